import pytest


def started(played):
    return [row["players"] for row in played.rows if row["event"] == "start"]


def test_a_table_sets_up_plays_and_plays_again(voicehost):
    lose = "we give up\nnext\nwe give up\nnext\nwe give up\n"
    typed = f"let's play You'll Never Guess\nAna, Ben and Cy\nyes\n{lose}yes please\n{lose}no\n"
    played = voicehost("--text --json", typed=typed)
    assert started(played) == [["Ana", "Ben", "Cy"]] * 2
    assert (played.returncode, played.rows[-2]["event"]) == (0, "quit")


@pytest.mark.parametrize(
    ("typed", "players"),
    [
        ("Um, we are Zoë, Mary Jane and 李明.\nyes", ["Zoë", "Mary Jane", "李明"]),
        ("just me\nit's just me, Ana\nyes", ["Ana"]),
        ("Hannah and Ken\nno\nhelp\nana ben and cy\nthat's right", ["Ana", "Ben", "Cy"]),
        ("Ana and Ana\nAna and Ben against Cy and Di\nyes", ["Ana+Ben", "Cy+Di"]),
        ("A, B, C, D, E, F and G\nyes", ["A+B", "C+D", "E+F+G"]),
    ],
)
def test_players_are_asked_for_when_not_given(voicehost, typed, players):
    assert started(voicehost("play never-guess --text --json", typed=typed)) == [players]


def test_an_unfinished_game_is_offered(voicehost):
    voicehost("play never-guess --players Ana,Ben --card rabbit --text", typed="can you fly")
    resumed = voicehost("--text --json", typed="yes")
    assert resumed.rows[0]["about"] == "resume"
    assert resumed.rows[-2]["player"] == "Ben"
    assert started(voicehost("--text --json", typed="no\nyes\nDi\nyes")) == [["Di"]]
