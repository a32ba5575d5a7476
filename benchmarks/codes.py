"""Chooses the code languages' words, and measures them beside plain words. All speech is synthetic.

python -m benchmarks.codes           measures the codes that are shipped
python -m benchmarks.codes --choose  prints the best five words of each theme
"""

import argparse
from itertools import combinations
from statistics import fmean

import numpy as np
import soxr

from audio_fixtures.voices import speak
from voicehost.games import GAMES
from voicehost.games.way2go.codes import PLAIN, Code, code_called, code_files, difference, warnings
from voicehost.games.way2go.directions import DIRECTIONS
from voicehost.language.lexicon import pronouncing_dictionary
from voicehost.language.text import words
from voicehost.rooms.recording import RecordingRoom
from voicehost.speech.audio import FRAME, RATE, silence
from voicehost.speech.ears import open_ears
from voicehost.table.history import Move
from voicehost.table.inputs import Expectation, Patience
from voicehost.table.moment import Moment

THEMES = {
    "animals": "tiger monkey eagle rabbit spider zebra chicken turtle donkey lion puppy llama",
    "food": "pizza apple coffee butter honey bacon pepper cookie carrot noodle cheese olive",
    "music": "piano guitar banjo trumpet fiddle opera disco tango cello organ music reggae",
    "space": "rocket planet comet venus saturn orbit pluto moon meteor laser shuttle alien",
}
CHOOSING_VOICES = ("en-us", "ljspeech", "john", "en-gb+f3")
"""The first two are the host's own, whose words players have to make out."""
MEASURING_VOICES = ("kristin", "en-gb-scotland+m3", "en-029+f2", "en-us+f4", "en-gb-x-rp+m2")
MANNERS = ((1.0, 30), (0.88, 10))
"""A word's length as a share of the usual, and the decibels by which it is above the noise."""


def recording(voice: str, word: str, length: float, decibels: float) -> np.ndarray:
    spoken = soxr.resample(speak(voice, f"{word.capitalize()}."), RATE, RATE * length)
    samples = np.concatenate([silence(0.4), spoken, silence(0.4)])
    noise = np.convolve(np.random.default_rng(0).normal(size=len(samples)), np.ones(8), "same")
    noise *= spoken.std() / noise.std() / 10 ** (decibels / 20)
    return (samples + noise).astype(np.float32)


def least_difference(five: tuple[str, ...]) -> float:
    return min(difference(*pair) for pair in combinations(five, 2))


def stressed_vowel(word: str) -> str:
    return next(phone for phone in pronouncing_dictionary()[word].split() if phone[-1] == "1")


def choose() -> None:
    """In noise, people keep a word's stressed vowel longest, so no two may share one."""
    ears, anything = open_ears("whisper"), Expectation(lambda _: Patience.COMPLETE)
    for theme, listed in THEMES.items():
        heard, seconds = {}, {}
        for word in listed.split():
            takes = [recording(v, word, *manner) for v in CHOOSING_VOICES for manner in MANNERS]
            heard[word] = fmean(words(ears.transcribe(t, anything).text) == [word] for t in takes)
            seconds[word] = fmean(map(len, takes)) / RATE - 0.8
        allowed = [
            five
            for five in combinations(sorted(heard, key=seconds.get, reverse=True), 5)
            if len(set(map(stressed_vowel, five))) == len({word[0] for word in five}) == 5
            and least_difference(five) >= 0.6
        ]
        # A long word makes a late call, and the shortest of all is kept for "stop".
        allowed.sort(key=lambda five: sum(seconds[word] - heard[word] for word in five))
        best = next(five for five in allowed if not any(warnings(Code(theme, five))))
        print(theme, dict(zip(DIRECTIONS, best, strict=True)), [heard[word] for word in best])


def measure() -> None:
    ears, game, usual = open_ears("whisper"), GAMES["way2go"].boxed(None), None
    print("| Code | Least difference | Heard right | Taken for another | Ratio to plain |")
    print("|---|---|---|---|---|")
    for code in (PLAIN, *map(code_called, code_files())):
        options = {} if code == PLAIN else {"code": code.name}
        moment, results = Moment(Move(game, game.rehearsal(options)).after), []
        for direction in DIRECTIONS:
            for voice in MEASURING_VOICES:
                for manner in MANNERS:
                    samples = recording(voice, code.word(direction), *manner)
                    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
                    texts = RecordingRoom(frames, ears).utterances(moment.expectation())
                    readings = [r for r in map(moment.read, texts) if r.intent == "direction"]
                    results.append(readings[-1].value == direction if readings else None)
        right, wrong = (results.count(outcome) / len(results) for outcome in (True, False))
        usual = usual or right
        apart = least_difference(code.words)
        print(f"| {code.name} | {apart:.2f} | {right:.0%} | {wrong:.0%} | {right / usual:.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choose", action="store_true")
    choose() if parser.parse_args().choose else measure()
