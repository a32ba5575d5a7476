"""Real speakers and real noise, none of which is from a game."""

from collections.abc import Mapping
from pathlib import Path

import jiwer

from benchmarks.labelled import rows
from benchmarks.room.acoustics import LivingRoom, clean, recorded
from benchmarks.room.contenders import listen
from benchmarks.room.scenes import Scene, is_a_move
from benchmarks.tables import share, table
from voicehost.games.way2go.directions import DIRECTIONS
from voicehost.language.text import words
from voicehost.speech.audio import RATE
from voicehost.speech.listener import Listener
from voicehost.table.game import COMMAND

_DIGITS = "zero one two three four five six seven eight nine ten"
_NUMBER = {str(number): word for number, word in enumerate(_DIGITS.split())}
_NOISE_LEVELS = (0.003, 0.01, 0.03, 0.06, 0.1)
"""Two minutes of each. A player's voice is at about 0.07."""


def direction_words(folder: Path, listeners: Mapping[str, Listener]) -> None:
    scene, clips = Scene("run"), _clips(folder, sentences=False)
    directions = sum(text in DIRECTIONS for text, _ in clips)
    right, wrong, others = [], [], []
    for listener in listeners.values():
        taken = []
        for text, stream in clips:
            heard = listen(listener, stream, scene.moment.expectation())
            reading = scene.read([each.text for each in heard.utterances])
            taken.append((text, reading.value if reading.intent == "direction" else None))
        right.append(share(way == text for text, way in taken if text in DIRECTIONS))
        wrong.append(share(way not in (None, text) for text, way in taken if text in DIRECTIONS))
        others.append(share(way is not None for text, way in taken if text not in DIRECTIONS))
    results = {
        f"Direction words, right ({directions})": right,
        "Taken for another direction": wrong,
        f"Other words, taken for one ({len(clips) - directions})": others,
    }
    table("Real speakers' words", listeners, results)


def table_talk(folder: Path, listeners: Mapping[str, Listener]) -> None:
    scene, clips = Scene("question due"), _clips(folder, sentences=True)
    costs, replies, errors = [], [], []
    for listener in listeners.values():
        heard = [listen(listener, stream, scene.moment.expectation()) for _, stream in clips]
        sure = [scene.read(each.texts) for each in heard]
        texts = [[utterance.text for utterance in each.utterances] for each in heard]
        costs.append(share(is_a_move(r) and r.intent != COMMAND for r in sure))
        replies.append(share(bool(r.events) or r.intent == COMMAND for r in map(scene.read, texts)))
        said, got = [text for text, _ in clips], [" ".join(each) for each in texts]
        errors.append(f"{jiwer.wer(_plain(said), _plain(got)):.1%}")
    results = {"Cost a turn": costs, "Drew a reply": replies, "Word error rate": errors}
    table(f"Real speakers' sentences ({len(clips)})", listeners, results)


def noise(room: LivingRoom, listeners: Mapping[str, Listener]) -> None:
    streams = [room.noise(120 * RATE, level) for level in _NOISE_LEVELS]
    results = {}
    for scene in (Scene("question due"), Scene("guess due"), Scene("run")):
        results[scene.name.capitalize()] = [
            str(sum(_replies(listener, stream, scene) for stream in streams))
            for listener in listeners.values()
        ]
    table("Replies in ten minutes of noise", listeners, results)


def _replies(listener: Listener, stream, scene: Scene) -> int:
    heard = listen(listener, stream, scene.moment.expectation()).utterances
    readings = (scene.moment.read(each.text) for each in heard)
    return sum(bool(r.events) or r.intent in (COMMAND, "direction") for r in readings)


def _clips(folder: Path, *, sentences: bool) -> list:
    listed = rows(folder / "transcripts.tsv")
    chosen = [row for row in listed if row["file"].startswith("words/") != sentences]
    return [(row["text"], clean(recorded(folder / row["file"]))) for row in chosen]


def _plain(texts: list[str]) -> list[str]:
    """Without case, punctuation or hesitation sounds, and with 0 to 10 written as words."""
    return [" ".join(_NUMBER.get(word, word) for word in words(text)) for text in texts]
