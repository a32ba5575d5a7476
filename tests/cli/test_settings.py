import json
from pathlib import Path

import pytest

from voicehost import settings
from voicehost.cli.choosing import choose
from voicehost.errors import HostError

SAMPLE = Path(__file__).with_name("settings-v1.json").read_text(encoding="utf-8")


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_is_read_however_an_editor_saved_it(file, encoding):
    file.write_text(SAMPLE, encoding=encoding, newline="\r\n")
    assert settings.load() == settings.Settings(microphone="Zoë's Headset: USB Audio (hw:1,0)")


def test_a_rewrite_keeps_keys_that_it_does_not_know(file):
    file.write_text('{"version": 1, "rate": {"Ana": 300}}')
    settings.remember(speaker="Shelf")
    assert json.loads(file.read_text()) == {"version": 1, "rate": {"Ana": 300}, "speaker": "Shelf"}
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"version": 2, "speaker": {"name": "Shelf"}}', "newer voicehost"),
        (b'{"version": 1,\n"speaker": Shelf}', "line 2 is not JSON"),
        (b'{"version": 1, "speaker": 3}', '"speaker"'),
        (b'{"version": 1, "speaker": "Zo\xeb"}', "UTF-8"),
        (b"[]", '"version"'),
        (b"", "not JSON"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_kept_and_play_goes_on(file, content, cause):
    file.write_bytes(content)
    with pytest.raises(HostError, match=cause):
        settings.remember(speaker="Shelf")
    chosen = choose("default", None)
    assert (chosen.microphone, chosen.speaker) == (None, None)
    assert str(file) in chosen.problem
    assert file.read_bytes() == content


def test_a_home_that_cannot_be_written_is_no_reason_not_to_play(home):
    home.write_text("A file in its place stops even the superuser.")
    assert choose(None, None).problem is None
    assert "can't write" in choose("default", None).problem
