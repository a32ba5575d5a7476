import pytest

from tests.scripted import Scripted


@pytest.fixture
def way2go():
    """Solo practice on trail A, unless the flags say otherwise."""

    def play(players="Ana", **options):
        on_screen = "," not in players or options.get("role") in ("instructor", "pathfinder")
        return Scripted("way2go", players, **({"trail": "A"} if on_screen else {}) | options)

    return play
