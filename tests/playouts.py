"""What the shared playout test needs to know of each game. A new game adds one entry."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from voicehost.games.way2go.directions import DIRECTIONS
from voicehost.games.way2go.state import Step
from voicehost.knowledge.decks import builtin_cards
from voicehost.language.grammar import grammar
from voicehost.table.inputs import PenTo


@dataclass(frozen=True)
class Playbook:
    flags: Callable[[Random], dict]
    """A random set-up."""
    utterance: Callable[[Random, object], str]
    """Something to say, legal or not. It may peek at the game, so that players sometimes win."""
    secrets: Callable[[object], set[str]]
    """Lower-case words that the table must not be told now, unless it has said them itself."""
    ways_on: tuple[str, ...]
    """At least one of these moves any unfinished game on."""
    stroke: Callable[[Random, object], PenTo | None] | None = None
    """For a game with a clock: what the pen does, if anything, as time passes."""


_OPENINGS = ["is it", "um, are you", "is it not", "our question is, is it"]
_TRAITS = ["alive", "red", "soft", "made of metal", "a mammal", "bigger than a dog", "in Europe"]
_OTHERS = [
    "do you have fur",
    "can you eat it",
    "does it start with B",
    "does it have an E in it",
    "is it my favourite animal",
    "what colour is it",
    "is it bigger than",
    "no guess",
    "no",
    "pass",
    "next",
    "we give up",
    "what are the letters",
    "what do we know",
    "what's been asked",
    "rules",
    "why",
    "that was wrong",
    "the last one",
    "you guess",
    "you present",
    "sometimes",
    "flurble",
    "a b c",
]
_PRESENTING = ("an animal", "a place", "yes", "no", "not sure", "B", "R as in river", "rabbit")


def _never_guess_flags(random):
    return {
        "players": random.choice(["Ana", "Ana,Ben", "Ana,Ben,Cy,Di,Zoë", "Ana+Ben,Cy+Di", "A+B,C"]),
        "spaces": random.randint(1, 3),
        "hard": random.random() < 0.3,
        "strict": random.random() < 0.3,
        "spelling": random.random() < 0.7,
        "originality": random.choice(["game", "prompt", "round"]),
        "guesser": random.choice([None, None, None, "easy", "hard"]),
    }


def _never_guess_utterance(random, game):
    kind = random.random()
    if game.state.step.is_presenters:
        return random.choice(_PRESENTING if kind < 0.9 else _OTHERS)
    if kind < 0.4:
        return f"{random.choice(_OPENINGS)} {random.choice(_TRAITS)}"
    if kind < 0.85:
        return random.choice(_OTHERS)
    card = (kind > 0.93 and game.state.round.secret) or random.choice(builtin_cards())
    return random.choice(["{}", "is it a {}", "our guess is {}"]).format(card.word.lower())


def _never_guess_secrets(game):
    state = game.state
    secret = len(state.movers) < len(state.rounds) and state.round.secret
    return {secret.word.lower()} if secret else set()


def _way2go_flags(random):
    players = random.choice(["Ana", "Ana", "Ana,Ben", "Ana,Ben,Cy,Zoë", "A+B,C+D", "A+B+C,D+E"])
    roles = ["referee"] if "+" in players else ["instructor", "pathfinder"]
    roles += ["link", "referee"] if players.startswith("Ana,") else []
    return {
        "players": players,
        "role": random.choice(roles),
        "level": random.randint(1, 3),
        "contest": random.choice(["race", "race" if players.startswith("Ana,") else "chase"]),
        "limit": random.choice([0, 0, 25]),
    }


def _way2go_utterance(random, game):
    phrases, kind = grammar("way2go"), random.random()
    if kind < 0.3:
        return random.choice(
            [*DIRECTIONS, *game.state.terms.code.words, "ready", "ready", "team two"]
        )
    intent = random.choice([intent for intent in phrases.intents if intent != "leave"])
    slot = random.choice(["two", "9", "B", "hard", "animals", "40 seconds", "wombat"])
    return random.choice(phrases.samples[intent]).replace("{words}", slot)


def _way2go_stroke(random, game):
    state, kind = game.state, random.random()
    if state.step is Step.RUN and state.on_screen and kind < 0.7:
        trail = state.trail
        return PenTo(trail.leg_at(trail.point_at(trail.progress(state.run.pen) + 0.01)).end)
    return PenTo((random.random(), random.random())) if kind > 0.9 else None


def _way2go_secrets(game):
    trail = game.state.trail
    return {trail.name.partition("-")[2]} - {""} if trail else set()


PLAYBOOKS = {
    "never-guess": Playbook(
        _never_guess_flags,
        _never_guess_utterance,
        _never_guess_secrets,
        ("pass", "next", "never mind", *_PRESENTING),
    ),
    "way2go": Playbook(
        _way2go_flags, _way2go_utterance, _way2go_secrets, ("ready", "I give up"), _way2go_stroke
    ),
}
