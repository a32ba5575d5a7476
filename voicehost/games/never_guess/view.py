"""You'll Never Guess on the table's page. The word appears only when its round is over."""

from typing import Any

from voicehost.games.never_guess.state import State, Step
from voicehost.language.guesses import WORD_LENGTH
from voicehost.language.names import HOST
from voicehost.table.view import View

_CHOICES = {
    Step.ASK: ("What do we know?", "Pass"),
    Step.GUESS: ("What do we know?", "No guess"),
    Step.BETWEEN_ROUNDS: ("Next", "Why?"),
    Step.CHOOSE: ("An animal", "A place", "Eating", "Wearing", "Holding", "Opening"),
    Step.REPLY: ("Yes", "No", "Sometimes", "Not sure"),
    Step.JUDGE: ("Yes", "No"),
}


def view_of(state: State) -> View:
    playing = len(state.movers) < len(state.rounds)
    waiting_for = state.round.presenter if state.step.is_presenters else state.player
    return {
        "scene": "never-guess",
        "round": len(state.rounds),
        "prompt": state.round.prompt,
        "tiles": _tiles(state),
        "die": {"number": state.round.die, "rolls": state.rolls_made} if state.round.die else None,
        "spaces": state.rules.spaces,
        "pawns": [{"player": p, "spaces": state.spaces(p)} for p in (*state.players, HOST)],
        "turn": {"player": waiting_for, "step": state.step.name.lower()} if playing else None,
        "questions": [
            {"round": entry.round, "echo": entry.answer.echo, "verdict": entry.answer.verdict.value}
            for entry in state.log
        ],
        "wrong": list(dict.fromkeys(state.round.wrong_guesses)),
        "winner": state.movers[-1] if state.won else None,
        "choices": _CHOICES.get(state.step, ()),
    }


def _tiles(state: State) -> list[dict[str, Any]]:
    earned = {clue.position - 1: clue.letter for clue in state.round.clues}
    word = state.round.word if len(state.round.word) == WORD_LENGTH else ""
    return [
        {"letter": word[place] if word else earned.get(place), "earned": place in earned}
        for place in range(WORD_LENGTH)
    ]
