import shutil
from pathlib import Path

import pytest

from tests.way2go.strokes import OWN_CODE
from voicehost.errors import InputError
from voicehost.games.way2go.codes import code_called, code_files, read_code, warnings
from voicehost.games.way2go.directions import DIRECTIONS


@pytest.fixture
def changed(tmp_path):
    def code(old, new):
        path = tmp_path / "mine.yaml"
        path.write_text(Path(OWN_CODE).read_text().replace(old, new), encoding="utf-8")
        return path

    return code


def test_there_are_four_codes_with_no_word_in_common_and_none_alike():
    codes = [code_called(name) for name in code_files()]
    assert len({word for code in codes for word in code.words}) == 20
    assert not [warning for code in codes for warning in warnings(code)]


@pytest.mark.parametrize(
    ("word", "warning"),
    [
        ("paper", '"pepper" and "paper" sound alike'),
        ("mutton", '"mutton" and "button" sound alike'),
        ("lift", '"lift" and "left" sound alike'),
        ("paws", '"paws" and "pause" sound alike'),
        ("zorblax", "not in my dictionary"),
    ],
)
def test_a_risky_word_is_warned_of_and_still_playable(way2go, changed, word, warning):
    path = changed("window", word)
    assert any(warning in found for found in warnings(read_code(path)))
    game = way2go(role="pathfinder", code=str(path))
    assert f'"{word}"' in game.opening.words
    assert game.say("ready", word).directions == ["right"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version: 1", "version: 2", "Update voicehost"),
        ("window", "pepper", "line 3: 'pepper' is used twice"),
        ("window", "two words", "Use one word"),
        ("window", "<b>", "Use one word"),
        ("window", "", "Use one word"),
        ("window", "pause", "means something else"),
        ("stop: jungle", "", "has no 'stop'"),
    ],
)
def test_a_faulty_code_is_refused_with_its_cause(changed, old, new, message):
    with pytest.raises(InputError, match=message):
        read_code(changed(old, new))


def test_a_users_code_is_checked_listed_and_asked_for_by_name(voicehost, way2go, changed, home):
    (row,) = voicehost("code check --json", changed("window", "paper")).rows
    assert (row["words"]["right"], len(row["warnings"]) > 0) == ("paper", True)
    (home / "codes").mkdir(parents=True)
    shutil.copy(OWN_CODE, home / "codes" / "Kitchen.yaml")
    (home / "codes" / "broken.yaml").write_text("left: [")
    listed = voicehost("code list --json")
    assert (listed.returncode, len(listed.rows)) == (2, 6)
    assert "Pepper means left" in way2go().say("let's use the kitchen code").words


def test_the_drill_returns_to_a_missed_word_until_it_is_right_twice(way2go):
    game = way2go(code=OWN_CODE)
    asked = [game.say("teach me").last("drill").direction]
    reply = game.say(next(way for way in DIRECTIONS if way != asked[0]))
    assert f"means {asked[0]}" in reply.words
    while reply.all("drill"):
        asked.append(reply.last("drill").direction)
        reply = game.say(asked[-1])  # "stop" is an answer here, and no pause
    assert asked[3] == asked[0]
    assert (asked.count(asked[0]), set(asked)) == (3, set(DIRECTIONS))
    assert "You know all five" in reply.words
    assert game.say("ready").directions


def test_whoever_gives_the_code_is_asked_for_its_words(way2go):
    game = way2go(role="pathfinder", code=OWN_CODE)
    direction = game.say("drill me").last("drill").direction
    assert game.table.view()["code"] is None
    assert game.say("stop").events == ["ignored"]
    assert game.say(code_called(OWN_CODE).word(direction)).last("drill-answer").correct
    assert "Watch out for" in game.say("I forget", "that's enough").words
