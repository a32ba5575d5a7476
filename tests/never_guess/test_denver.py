"""The rule sheet's example, through the installed command."""

import re
import shlex
from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr

GAME = "play never-guess --players Ana,Ben,Cy --card DENVER --rolls 6,4,1 --json"
TYPED = """Is it a city?
No guess yet
Is it in the United States?
No guess
Is it on the east coast?
Does it have cold winters?
Denver
"""
EXPECTED = [
    ("round", "Where am I?"),
    ("turn", "Ana"),
    ("answer", "yes"),
    ("clue", 6, "R"),
    ("turn", "Ben"),
    ("answer", "yes"),
    ("clue", 4, "V"),
    ("turn", "Cy"),
    ("answer", "no"),
    ("turn", "Ana"),
    ("answer", "yes"),
    ("clue", 1, "D"),
    ("guess", "Ana", True),
    ("round-over", "DENVER", "Ana"),
]
FIELDS = {
    "round": ["prompt"],
    "turn": ["player"],
    "answer": ["verdict"],
    "clue": ["position", "letter"],
    "guess": ["player", "correct"],
    "round-over": ["word", "mover"],
    "stumped": ["player"],
    "refused": ["reason"],
    "ignored": ["text"],
}


def story(rows):
    return [(r["event"], *(r[f] for f in FIELDS[r["event"]])) for r in rows if r["event"] in FIELDS]


def test_typed(voicehost):
    played = voicehost(f"{GAME} --text", typed=TYPED)
    assert (played.returncode, story(played.rows)) == (0, EXPECTED)


def test_from_a_recording(voicehost, recordings):
    played = voicehost(f"{GAME} --audio", recordings / "denver.flac")
    assert (played.returncode, story(played.rows)) == (0, EXPECTED)


@pytest.mark.parametrize(("name", "rate", "channels"), [("a.wav", 44_100, 2), ("a.ogg", 22_050, 1)])
def test_from_other_kinds_of_recording(voicehost, recordings, tmp_path, name, rate, channels):
    samples = soxr.resample(*soundfile.read(recordings / "denver.flac"), rate)
    soundfile.write(tmp_path / name, np.tile(samples[:, None], channels), rate)
    assert story(voicehost(f"{GAME} --audio", tmp_path / name).rows) == EXPECTED


def test_the_readme_opens_with_a_real_game(voicehost):
    readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
    command, *transcript = re.search(r"```console\n(.*?)```", readme, re.DOTALL)[1].splitlines()
    typed = "".join(f"{line[2:]}\n" for line in transcript if line.startswith("> "))
    played = voicehost("", *shlex.split(command)[2:], typed=typed)
    assert played.stdout.split() == " ".join(transcript).split()
