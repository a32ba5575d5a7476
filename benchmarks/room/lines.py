"""What the synthetic players say. The tuning side and the reporting side share no voice."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice, product
from random import Random

from audio_fixtures.voices import speak
from benchmarks.labelled import OURS, answered
from benchmarks.room.scenes import CARDS, Scene, is_a_move
from voicehost.games.way2go.directions import DIRECTIONS
from voicehost.speech.audio import RATE

VOICES = {"tune": ("ljspeech", "john"), "report": ("kristin", "norman", "cori")}
QUESTIONS = {"tune": "practice.tsv", "report": "fresh.tsv"}
STRETCHES = (1.0, 0.92, 1.08)
"""Each voice is also made higher and quicker, and lower and slower."""

COMMANDS = {
    "question due": "Repeat.|Say that again.|Help.|What's the score?|Score.|Whose turn is it?|"
    "Undo.|That's not what I said.|Pause.|Hang on a second.|Quit.|What are the letters?|"
    "What's been asked?|We give up.|I'm stumped.|Pass.",
    "guess due": "No guess.|No guess yet.|No.|I'll pass.|What do we know?",
    "between rounds": "Next.|Next round.|Why?|That was wrong.",
    "between runs": "Ready.|Again.|Next trail.|Harder.|Level three.|Teach me.",
}
GUESSES = ("{}.", "Is it a {}?", "I think it's a {}.", "My guess is {}.")


@dataclass(frozen=True)
class Line:
    kind: str
    scene: Scene
    text: str
    voice: str
    stretch: float


def lines(side: str, count: int) -> Iterator[Line]:
    """`count` open questions, as many commands and directions, and half as many guesses."""
    random = Random(1)
    commands = [(Scene(at), text) for at, texts in COMMANDS.items() for text in texts.split("|")]
    directions = [(Scene("run"), f"{word.capitalize()}.") for word in DIRECTIONS]
    animals = [word for word, card in CARDS.items() if card.prompt == CARDS["rabbit"].prompt]
    guesses = [(Scene("guess due"), way.format(word)) for way, word in product(GUESSES, animals)]
    said = {
        "direction": islice(cycle(directions), count // 4),
        "command": islice(cycle(commands), count - count // 4),
        "guess": random.sample(guesses, count // 2),
        "question": islice(_questions(side, random), count),
    }
    speakers = list(product(STRETCHES, VOICES[side]))
    for kind, pairs in said.items():
        for scene, text in pairs:
            shuffled = random.sample(speakers, len(speakers))
            stretch, voice = next((s for s in shuffled if not _babbles(s[1], text)), shuffled[0])
            yield Line(kind, scene, text, voice, stretch)


def _babbles(voice: str, text: str) -> bool:
    """Given a word or two, some Piper voices run on for seconds in no language."""
    count = len(text.split())
    return count <= 2 and len(speak(voice, text)) / RATE > 0.45 + 0.4 * count


def _questions(side: str, random: Random) -> Iterator[tuple[Scene, str]]:
    """Those that get a verdict when typed, so that any failure is the ears'."""
    rows = answered(OURS / QUESTIONS[side])
    for word, text, _ in random.sample(rows, len(rows)):
        if is_a_move((scene := Scene("question due", word)).read([text])):
            yield scene, text
