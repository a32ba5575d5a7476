import math
from itertools import combinations, pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicehost.errors import InputError
from voicehost.games.way2go.trail import GRADES, gap
from voicehost.games.way2go.trail_files import LETTERS, lettered, read_trail, trail_called
from voicehost.games.way2go.trail_maker import make_trail

A = lettered("A")
SAMPLE = Path(__file__).with_name("trail-v1.yaml")


def off_centre(trail, point):
    """Worked out afresh, as the interface defines it."""
    distances = []
    for (ax, ay), (bx, by) in pairwise(trail.points):
        share = ((point[0] - ax) * (bx - ax) + (point[1] - ay) * (by - ay)) / math.dist(
            (ax, ay), (bx, by)
        ) ** 2
        share = min(max(share, 0), 1)
        distances.append(math.dist(point, (ax + share * (bx - ax), ay + share * (by - ay))))
    return min(distances)


def test_the_four_trails_rise_through_the_grades():
    assert tuple(lettered(letter).grade for letter in LETTERS) == GRADES


@pytest.mark.parametrize("grade", GRADES)
def test_generated_trails_are_passable_apart_on_the_board_and_all_different(grade):
    trails = [make_trail(grade, number) for number in range(60)]
    assert len({trail.points for trail in trails}) == 60
    for trail in trails:
        outcomes = [trail.stroke(*leg).outcome for leg in pairwise(trail.points)]
        assert outcomes == ["on"] * (len(outcomes) - 1) + ["finish"]
        assert trail.width <= 0.12 and len(trail.points) - 2 >= 6
        assert all(trail.width / 2 < side < 1 - trail.width / 2 for p in trail.points for side in p)
        apart = [gap(a, b) for a, b in combinations(trail.legs, 2) if b.number > a.number + 1]
        assert min(apart) > trail.width + 0.04
        assert trail_called(trail.name, 0) == trail


def test_a_named_trail_stays_the_same_in_every_release():
    assert make_trail("easy", 1).points[:3] == ((0.9, 0.283), (0.712, 0.283), (0.712, 0.9))


def test_a_fast_stroke_that_jumps_to_another_stretch_strays_at_the_first_edge():
    landing = A.stroke((0.12, 0.7), (0.37, 0.7))
    assert off_centre(A, (0.37, 0.7)) == pytest.approx(0)
    assert (landing.outcome, landing.at) == ("stray", pytest.approx((0.18, 0.7)))


def test_a_stroke_that_cuts_a_corner_strays_but_one_that_shaves_it_does_not():
    assert A.stroke((0.12, 0.6), (0.3, 0.44)).outcome == "stray"
    assert A.stroke((0.12, 0.52), (0.2, 0.44)).outcome == "on"


def test_the_finish_cannot_be_jumped_to_and_need_not_be_stopped_at():
    assert A.stroke(A.points[0], A.points[-1]).outcome == "stray"
    assert A.stroke(A.points[-2], (0.88, 0.99)).outcome == "finish"


def test_the_very_edge_is_on_the_trail():
    assert A.stroke((0.12, 0.8), (0.18, 0.8)).outcome == "on"
    assert A.stroke((0.18, 0.8), (0.18, 0.6)).outcome == "on"
    assert A.stroke((0.12, 0.8), (0.1801, 0.8)).outcome == "stray"


@given(st.sampled_from(LETTERS), st.floats(0, 0.95), *[st.floats(-0.4, 0.4)] * 2)
def test_a_stroke_is_judged_as_if_it_were_drawn_in_tiny_steps(letter, progress, dx, dy):
    trail = lettered(letter)
    x, y = start = trail.point_at(progress)
    landing = trail.stroke(start, (x + dx, y + dy))
    (end_x, end_y), half = landing.at, trail.width / 2
    path = [(x + (end_x - x) * n / 50, y + (end_y - y) * n / 50) for n in range(51)]
    assert max(off_centre(trail, point) for point in path) <= half + 1e-6
    if landing.outcome == "stray":
        assert off_centre(trail, landing.at) == pytest.approx(half)
    elif landing.outcome == "finish":
        assert math.dist(landing.at, trail.points[-1]) <= half + 1e-6
    else:
        assert landing.at == (x + dx, y + dy)


def test_a_version_1_trail_opens():
    trail = read_trail(SAMPLE)
    assert (trail.points, trail.width) == (((0.2, 0.8), (0.2, 0.55), (0.45, 0.55)), 0.2)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version: 1", "version: 2", "Update voicehost"),
        ("width: 20", "width: 0.2", "hundredths of the board"),
        ("width: 20", "widht: 20", "Did you mean 'width'"),
        ("start: 20, 80", "", "has no 'start'"),
        ("start: 20, 80", "start: 5, 80", "the start is off the board"),
        ("up 25", "north 25", "line 5: 'north 25' is not a stretch"),
        ("up 25", "up 5", "too short"),
        ("up 25", "up nan", "I can't read 'nan'"),
        ("right 25", "down 25", "no turn"),
        ("right 25", "right 75", "the end of 'right 75' is off the board"),
        ("right 25", "right 20, down 25", "stretches 1 and 3 run into each other"),
    ],
)
def test_a_faulty_trail_is_refused_with_its_cause(tmp_path, old, new, message):
    (path := tmp_path / "mine.yaml").write_text(SAMPLE.read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        read_trail(path)
