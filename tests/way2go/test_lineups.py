from itertools import pairwise

import pytest

from voicehost.errors import InputError
from voicehost.games.way2go.lineups import levels, line_up

# From the rule sheet, and not from the product's own table.
SEES, PATHFINDERS = {4, 5, 6}, {1, 2, 3}
SENDS = {4: "speech", 5: "speech", 8: "speech", 9: "speech", 6: "touch", 7: "touch"}
EFFORT = {1: 0, 2: 1, 3: 0, 4: 0, 8: 0, 5: 2, 9: 2, 6: 4, 7: 4}
EVERY = [
    (players, level, extra)
    for players in range(2, 8)
    for level in levels(players)
    for extra in range(min(2, 8 - players))
]


def works(cards):
    first, *middle, last = cards
    reaches_the_pen = (SENDS[cards[-2]] == "touch") == (last == 3)
    blind_links = set(middle) <= {7, 8, 9} and 9 not in middle[:-1]
    return first in SEES and last in PATHFINDERS and blind_links and reaches_the_pen


@pytest.mark.parametrize(("players", "level", "extra"), EVERY)
def test_every_line_up_is_a_chain_that_works(players, level, extra):
    cards = line_up(players, level, extra)
    assert len(cards) == players + extra
    assert works(cards)
    assert cards.count(7) == line_up(players, level).count(7) + extra


@pytest.mark.parametrize("players", range(2, 8))
def test_each_level_is_harder_than_the_last(players):
    assert levels(players) == list(range(1, 6 if players == 2 else 8))
    efforts = [sum(map(EFFORT.get, line_up(players, level))) for level in levels(players)]
    assert all(easier < harder for easier, harder in pairwise(efforts))


def test_the_printed_line_ups_are_ours_too():
    assert (line_up(4, 5), line_up(4, 4)) == ((6, 7, 9, 1), (6, 7, 8, 1))


def seats(game):
    return [list(zip(t.players, t.cards, strict=True)) for t in game.table.game.state.teams]


def test_cards_are_dealt_counter_clockwise_and_explained_once(way2go):
    game = way2go("Ana,Ben,Cy,Di", level=5)
    assert seats(game) == [[("Di", 6), ("Cy", 7), ("Ben", 9), ("Ana", 1)]]
    assert "Di, card six: you see the trail" in game.opening.words
    assert "means left" in game.opening.words
    harder = game.say("next level").words
    assert "Di: card six." in harder
    assert "Ana, card two: you draw with your weaker hand" in harder
    assert "means left" not in harder
    assert game.say("swap seats").turn == "Ben"


def test_the_bigger_team_gives_its_extra_player_card_seven(way2go):
    game = way2go("Ana+Ben+Cy,Di+Ed+Flo+Gil", level=2)
    assert [[card for _, card in team] for team in seats(game)] == [[4, 9, 1], [4, 7, 9, 1]]


@pytest.mark.parametrize("people", ["Ana", "Ana,Ben", "Ana,Ben,Cy", "A,B,C,D,E,F"])
@pytest.mark.parametrize("role", ["instructor", "pathfinder", "link"])
def test_a_seated_host_never_has_to_touch_or_be_touched(way2go, people, role):
    playable = []
    for level in range(1, 8):
        try:
            (team,) = seats(way2go(people, role=role, level=level))
        except InputError:
            continue
        playable.append(level)
        place = [player for player, _ in team].index("Host")
        assert works([card for _, card in team])
        assert "touch" not in [SENDS.get(card) for _, card in team[max(place - 1, 0) : place + 1]]
    assert playable[:3] == ([] if (people, role) == ("Ana", "link") else [1, 2, 3])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--players Ana --role referee", "at least two of you"),
        ("--players Ana --board paper", "can't see paper"),
        ("--players Ana --level 5", "from 1 to 4"),
        ("--players A,B,C,D,E,F,G,H", "at most 7"),
        ("--players A+B,C", "at least two players"),
        ("--players A+B,C+D --role link", "Two teams need two boards"),
        ("--players Ana --trail Z", "Choose A, B, C or D"),
        ("--players Ana --card rabbit", "does not take --card"),
    ],
)
def test_an_impossible_set_up_is_refused_with_its_cure(voicehost, flags, message):
    refused = voicehost(f"play way2go --text {flags}")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert message in refused.stderr
