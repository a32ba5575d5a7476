"""On paper, where the host keeps time and counts strays."""

import re

import pytest

STRAY = "Gone off the trail!"
TEAMS = "Ana+Ben,Cy+Di"


@pytest.mark.parametrize("players", ["Ana,Ben", "Ana,Ben,Cy,Di", "Ana+Ben+Cy"])
def test_a_team_loses_when_its_strays_equal_its_players(way2go, players):
    game, count = way2go(players), len(re.split("[,+]", players))
    assert game.say("Ready", *[STRAY] * (count - 1)).won is None
    ending = game.say(STRAY)
    assert (ending.last("stray").count, ending.won, ending.winner) == (count, False, None)


def test_it_keeps_time_from_ready_and_not_through_a_pause(way2go):
    game = way2go("Ana,Ben")
    game.say("/wait 30", "Ready", "/wait 50", "hang on", "/wait 600", "carry on", "/wait 15")
    assert game.say("How long has it been?").words == "1 minute 5 seconds gone."
    ending = game.say("We've finished!")
    assert (ending.won, ending.last("game-over").seconds) == (True, 65)
    assert "1 minute 5 seconds" in ending.words


@pytest.mark.parametrize(
    "talk",
    [
        *("left", "stop", "stop, stop, stop", "go up a bit", "wait", "keep going", "slower"),
        *("don't go off the trail", "you're nearly off the trail", "nearly finished"),
        *("have you finished your drink", "I caught a cold", "harder than I thought", "start"),
    ],
)
def test_directions_warnings_and_talk_are_ignored(way2go, talk):
    game = way2go("Ana,Ben")
    game.say("ready")
    assert game.say(talk).events == ["ignored"]


@pytest.mark.parametrize(
    "call", ["left left, stop, gone off the trail", "Oh no! Off the trail.", "you've gone off"]
)
def test_a_stray_is_heard_among_other_words(way2go, call):
    assert way2go("Ana,Ben").say("ready", call).last("stray").count == 1


def test_undo_takes_back_a_call_and_leaves_the_clock_running(way2go):
    game = way2go("Ana,Ben")
    game.say("ready", "/wait 10", STRAY, "/wait 5", "finished", "/wait 5")
    assert "taken back the finish" in game.say("undo").words
    assert game.say("undo", "score").words.endswith("No strays, in 20 seconds.")
    assert "no best" in game.say("my best").words


@pytest.mark.parametrize("trail", ["B", "hard-77"])
def test_the_trail_is_never_named_aloud(way2go, trail):
    game = way2go("Ana,Ben", trail=trail)
    asked = [
        "trail C",
        "the cards",
        "describe the trail",
        "my best",
        "rules",
        "ready",
        "where am I",
    ]
    said = game.opening.words + game.say(*asked, "finished", "my best", "again", "undo").words
    assert not re.search(r"\b[BC]\b|hard-|77", said)


def test_a_limit_warns_and_then_ends_the_run(way2go):
    game = way2go("Ana,Ben")
    assert "1 minute 30 seconds" in game.say("a limit of a minute and a half").words
    assert game.say("ready", "/wait 89.9").words == "Go! 30 seconds left. 10 seconds left."
    assert game.say("/wait 0.1").last("game-over").reason == "time"


@pytest.mark.parametrize(
    ("said", "seconds"),
    [
        ("two minute limit", 120),
        ("time limit 45 seconds", 45),
        ("set the limit to 1 minute 20", 80),
    ],
)
def test_limits_as_people_say_them(way2go, said, seconds):
    assert way2go("Ana,Ben").say(said).last("line-up").terms.limit == seconds


@pytest.mark.parametrize(
    "call",
    ["Cy finished", "Di: finished", "Finished, Cy and Di!", "Sigh finished", "team two finished"],
)
def test_the_first_team_to_finish_wins(way2go, call):
    assert way2go(TEAMS).say("ready", call).winner == "Cy+Di"


def test_a_call_with_no_name_keeps_its_time_while_the_host_asks(way2go):
    game = way2go(TEAMS)
    assert game.say("ready", "/wait 40", "finished").words.endswith("Which team?")
    ending = game.say("/wait 3", "Anna's").last("game-over")
    assert (ending.winner, ending.seconds) == ("Ana+Ben", 40)


def test_a_team_that_runs_out_of_strays_loses_at_once(way2go):
    game = way2go(TEAMS)
    assert game.say("ready", f"Ana: {STRAY}", f"Cy: {STRAY}").won is None
    assert game.say("Ben's team has gone off the trail").winner == "Cy+Di"


def test_the_chasers_start_after_twenty_seconds_and_win_by_catching_up(way2go):
    game = way2go(TEAMS, contest="chase", first="Cy")
    assert game.say("ready", "/wait 19.9").words == "Cy and Di, go!"
    assert game.say("caught").refusal == "illegal"
    assert game.say(STRAY).last("stray").team == "Cy+Di"
    assert game.say("/wait 0.1").words == "Ana and Ben, go!"
    assert game.say("Caught you!").winner == "Ana+Ben"
    assert game.say("swap seats", "ready", "/wait 30", "finished").winner == "Ana+Ben"


def test_in_a_chase_a_team_may_stray_once_more_than_it_has_members(way2go):
    game = way2go(TEAMS, contest="chase")
    assert game.say("ready", "/wait 20", *[f"Cy: {STRAY}"] * 3).won is None
    assert game.say(f"Cy: {STRAY}").winner == "Ana+Ben"


@pytest.mark.parametrize(
    "talk", ["well done", "okay, next one", "harder", "you're going off the trail"]
)
def test_cheering_and_warnings_end_no_run(way2go, talk):
    assert way2go(TEAMS).say("ready", f"{talk}, Di", talk).events[-2:] == ["ignored"] * 2


@pytest.mark.parametrize("said", ["just stop", "Host, stop!", "sorry, stop", "stop it"])
def test_no_way_of_saying_stop_pauses_a_run(way2go, said):
    assert way2go("Ana,Ben").say("ready", said).events[-1] == "ignored"
    assert way2go(role="pathfinder").say("ready", said).directions == ["stop"]


@pytest.mark.parametrize(
    ("call", "event"),
    [
        ("Oops, she's gone off the trail again", "stray"),
        ("off the line", "stray"),
        ("Yay, finished, finished!", "finish"),
        ("we did it", "finish"),
    ],
)
def test_calls_as_people_make_them(way2go, call, event):
    assert event in way2go("Ana,Ben").say("ready", call).events


def test_either_team_can_give_up(way2go):
    assert way2go(TEAMS).say("ready", "Cy: we give up").winner == "Ana+Ben"
    assert way2go(TEAMS).say("ready", "we give up", "Ben").winner == "Cy+Di"


def test_two_calls_can_wait_for_names_but_not_for_long(way2go):
    game = way2go(TEAMS)
    assert game.say("ready", STRAY, STRAY, "Cy, left", "Ana").words.endswith("the other?")
    assert game.say("Cy").last("stray").team == "Cy+Di"
    assert game.say("finished", "/wait 20", "Ana").won is None


def test_undo_cannot_turn_back_the_limit_and_takes_no_stray_instead(way2go):
    game = way2go("Ana,Ben", limit=60)
    game.say("ready", STRAY, "/wait 61", "undo", "/wait 1")
    assert game.say("score").words.startswith("One stray")


def test_the_chasers_still_start_after_a_false_finish(way2go):
    game = way2go(TEAMS, contest="chase")
    assert (
        "Cy and Di, go!"
        in game.say("ready", "/wait 18", "finished", "/wait 3", "undo", "/wait 1").words
    )


@pytest.mark.parametrize(
    ("call", "team"),
    [
        ("Shivon strayed", "Siobhán+Ольга"),
        ("Olga: gone off the trail", "Siobhán+Ольга"),
        ("Shiv Vaughn strayed", "Siobhán+Ольга"),
        ("Liming strayed", "李明+प्रिया"),
        ("प्रिया strayed", "李明+प्रिया"),
    ],
)
def test_a_team_is_known_by_the_sound_of_a_name(way2go, call, team):
    game = way2go("Siobhán+Ольга,李明+प्रिया")
    assert game.say("ready", "/wait 60", call).last("stray").team == team


def test_a_long_name_does_not_swallow_the_next_word(way2go):
    game = way2go("Alexandra+Ben,Cy+Di")
    assert game.say("ready", "/wait 60", "Alexandra never strayed").all("stray") == []
