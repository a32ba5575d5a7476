import csv
import io
from pathlib import Path

import pytest

from voicehost.errors import InputError
from voicehost.knowledge.decks import read_deck
from voicehost.knowledge.oracle import answer
from voicehost.knowledge.questions import read_question

SAMPLE = Path(__file__).with_name("sample-v1.csv")
TEXT = SAMPLE.read_text(encoding="utf-8")


@pytest.fixture
def read(tmp_path):
    def from_content(content, name=SAMPLE.name):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_deck(path)

    return from_content


def rewritten(**dialect):
    written = io.StringIO()
    csv.writer(written, **dialect).writerows(csv.reader(io.StringIO(TEXT)))
    return written.getvalue()


def test_the_version_1_sample_still_reads():
    wombat, puffin, eclair = read_deck(SAMPLE)
    assert (wombat.word, wombat.kinds) == ("WOMBAT", ("mammal", "animal"))
    assert (puffin.grade, puffin.measure("weight")) == ("hard", (1.5, 1.5))
    assert (puffin.fact("can", "dig"), puffin.fact("has", "tooth")) == ("sometimes", "no")
    assert (eclair.word, eclair.prompt) == ("ECLAIR", "What am I baking?")


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("Does it dig burrows?", "yes"),
        ("Are you from Australia?", "yes"),
        ("Does it not dig burrows?", "no"),
        ("Does it come from Austria?", "unsure"),
    ],
)
def test_a_fact_written_as_a_sentence_answers_its_rewordings(question, verdict):
    wombat = read_deck(SAMPLE)[0]
    assert answer(wombat, read_question(question, wombat.prompt)).verdict == verdict


SAVED = {
    "semicolons": rewritten(delimiter=";"),
    "semicolons and decimal commas": rewritten(delimiter=";").replace("1.5", "1,5"),
    "tabs in UTF-16": rewritten(delimiter="\t").encode("utf-16"),
    "every cell quoted": rewritten(quoting=csv.QUOTE_ALL),
    "old Mac line ends": rewritten(lineterminator="\r"),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "Windows-1252": TEXT.encode("cp1252"),
    "capitals": TEXT.replace("word,prompt", "WORD,Prompt").replace("wombat", "WOMBAT"),
    "empty rows": TEXT.replace("\n", "\n,,,,\n\n"),
    "a title": f"Our deck, word by word,,\n\n{TEXT}",
    "a separator line": f"sep=;\n{rewritten(delimiter=';')}",
    "a full stop": TEXT.replace("hard", "Hard."),
    "empty columns": TEXT.replace("\n", ",,\n"),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved_it_reads_the_same(read, way):
    assert read(SAVED[way]) == read_deck(SAMPLE)


def test_a_spreadsheet_is_known_by_its_content_too(read):
    assert read(TEXT, "sample-v1.txt") == read_deck(SAMPLE)


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("wombat,mammal\n", "line 1: there is no header row"),
        ("word,kind,kind\n", "line 1: two columns are called 'kind'"),
        ("word," + ",".join(map(str, range(99))), "line 1: there are over 64 columns"),
        (TEXT.replace('"orange feet, no teeth"', "a,b,c,d,e"), "line 3: "),
        (TEXT.replace("mammal", "mamal"), "line 2: there is no kind 'mamal'"),
        (TEXT.replace(",1\n", ",2\n"), "Update voicehost"),
        (b"PK\x03\x04", "Save it as CSV"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_problem_is_told_with_its_line(read, content, told):
    with pytest.raises(InputError, match=told):
        read(content)


def test_deck_check_lists_every_problem(voicehost, tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("word,prompt,kind,size\ncat,Where am I?,city,\nwombat,Who?,mamal,30\n")
    checked = voicehost("deck check --json", path)
    assert (checked.returncode, [row["line"] for row in checked.rows]) == (2, [2, 3, 3])
    assert all(row["cure"] and "mine.csv" in row["error"] for row in checked.rows)


def test_deck_check_says_what_the_host_would_not_know(voicehost):
    checked = voicehost("deck check --json", SAMPLE)
    wombat, puffin, _ = checked.rows
    assert checked.returncode == 0
    assert "Can it swim?" in wombat["unknown"]
    assert "Can it fly?" not in puffin["unknown"]
    assert "With no size" in " ".join(wombat["remarks"])
