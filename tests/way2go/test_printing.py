import math
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.virtual_room import VOICEHOST
from voicehost.games.way2go.codes import code_files, read_code
from voicehost.games.way2go.directions import DIRECTIONS
from voicehost.games.way2go.lineups import CARDS, levels, line_up
from voicehost.games.way2go.trail_files import trail_called

SVG = "{http://www.w3.org/2000/svg}"
WIDTH, MARGIN = 595.28, 24
PIXELS_A_POINT = 4 / 3
SMALL_DISK = ("sh", "-c", 'ulimit -f 2; PYTHONDONTWRITEBYTECODE=1 exec "$0" "$@"', VOICEHOST)
"""The limit would cut Python's cached bytecode short too."""


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    folder = tmp_path / "desk"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def prints(voicehost):
    """Runs several commands side by side, since most of each one's time goes on starting."""

    def run(*commands):
        with ThreadPoolExecutor() as pool:
            return list(pool.map(lambda command: voicehost(f"print {command}"), commands))

    return run


def output_of(*command):
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def pages(pdf):
    text = output_of("pdftotext", "-raw", pdf, "-").removesuffix("\f")
    return [" ".join(page.split()) for page in text.split("\f")]


def texts(svg):
    return [text.text for text in ElementTree.parse(svg).iter(f"{SVG}text")]


def write_code(path, words):
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = (f'{way}: "{word}"\n' for way, word in zip(DIRECTIONS, words, strict=True))
    path.write_text("".join(lines), encoding="utf-8")


def in_a_browser(svg):
    browser = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    )
    picture = svg.with_suffix(".png")
    flags = "--headless --no-sandbox --disable-background-networking --window-size=900,1300"
    own = f"--user-data-dir={svg.parent / 'profile'}"
    output_of(browser, *flags.split(), own, f"--screenshot={picture}", svg.as_uri())
    return picture


def assert_ink_is_the_legal_ground(picture, trail):
    image = Image.open(picture).convert("RGB")
    side = (WIDTH - 2 * MARGIN) * PIXELS_A_POINT
    left = MARGIN * PIXELS_A_POINT
    # The start is the page's only green, which shows where the board lies.
    column = round(left + trail.points[0][0] * side)
    colours = [image.getpixel((column, y)) for y in range(image.height)]
    green = [y for y, (r, g, b) in enumerate(colours) if g > r + 40 and g > b + 20]
    top = (green[0] + green[-1]) / 2 - trail.points[0][1] * side
    for point in ((x / 100, y / 100) for x in range(1, 100, 2) for y in range(1, 100)):
        beyond = (math.dist(point, trail.leg_at(point).foot(point)) - trail.width / 2) * side
        colour = image.getpixel((int(left + point[0] * side), round(top + point[1] * side)))
        at_an_end = min(math.dist(point, trail.points[n]) for n in (0, -1)) < trail.width * 0.55
        if beyond > 2:
            assert colour == (255, 255, 255), point
        elif beyond < -5 and not at_an_end:
            assert 200 < min(colour) < 245, point


def test_trails_are_inked_on_their_legal_ground_and_nowhere_else(prints, desk):
    (desk / "a.PDF").write_text("old")
    own = desk / "Zoe\u0308<b>&(동물).yaml"
    own.write_text("width: 6\nstart: 3, 3\npath: right 94, down 94")
    lettered, chosen = prints(
        "trail --to a.PDF --force", f"trail hard {own.name} --seed 7 --to b.svg"
    )
    assert (lettered.stdout, chosen.stdout) == ("a.PDF\n", "b-1.svg\nb-2.svg\n")

    for letter, page in zip("ABCD", pages("a.PDF"), strict=True):
        grade = trail_called(letter, 0).grade.capitalize()
        wanted = [f"Trail {letter}", grade, "START", "FINISH", "Pathfinder sits here"]
        assert all(text in page for text in [*wanted, *DIRECTIONS[:4]])
    output_of("pdftoppm", "-r", "96", "-l", "1", "-singlefile", "a.PDF", "a")
    assert_ink_is_the_legal_ground("a.ppm", trail_called("A", 0))

    assert "Trail hard-5306" in texts("b-1.svg")
    assert_ink_is_the_legal_ground(in_a_browser(desk / "b-1.svg"), trail_called("hard-5306", 0))

    svg = ElementTree.parse("b-2.svg").getroot()
    assert (svg.get("width"), svg.get("height")) == ("210.0mm", "297.0mm")
    assert svg.findtext(f"{SVG}title") == "Way2Go trail Zoë<b>&(동물)"
    assert "Trail Zoë<b>&(동물)" in texts("b-2.svg")


def test_every_code_prints_four_to_a_page_and_long_words_fit(voicehost, home):
    for name in ("a1", "a2", "a3", "a4"):
        write_code(home / "codes" / f"{name}.yaml", ["w" * 20, "crème", "<bat>&", "(ox", "piñata"])
    voicehost("print code --to all.pdf")

    printed = pages("all.pdf")
    assert len(printed) == math.ceil(len(code_files()) / 4)
    for place, code in enumerate(map(read_code, code_files().values())):
        rows = " ".join(f"{way} {code.word(way)}" for way in DIRECTIONS)
        assert f"{code.name.capitalize()} {rows}" in printed[place // 4]
    boxes = output_of("pdftotext", "-bbox", "all.pdf", "-")
    long_words = re.findall(r'xMin="([\d.]+)".*xMax="([\d.]+)".*>w{20}<', boxes)
    assert len(long_words) == 4
    for left, right in long_words:
        assert float(right) < (WIDTH / 2 if float(left) < WIDTH / 2 else WIDTH - MARGIN) - 9


def test_the_cards_give_every_duty_and_every_line_up(voicehost):
    voicehost("print cards --paper letter --to cards.pdf")
    assert "612 x 792 pts" in output_of("pdfinfo", "cards.pdf")
    cards, table = pages("cards.pdf")
    for number, card in CARDS.items():
        assert f"{number} {card.role.capitalize()} You {card.duty}." in cards
    for players in range(2, 8):
        rows = (f"Level{n}{''.join(map(str, line_up(players, n)))}" for n in levels(players))
        assert f"{players}players{''.join(rows)}" in table.replace(" ", "")


def test_a_refusal_gives_the_cause_and_the_cure_and_changes_nothing(prints, desk):
    (desk / "old-2.svg").write_text("mine")
    (desk / "broken.yaml").write_text("width: 12\nstart: 20, 20\npath: sideways 30")
    write_code(desk / "zoo.yaml", ["tiger", "원숭이", "eagle", "dolphin", "spider"])
    before = {path: path.read_bytes() for path in desk.iterdir()}
    refusals = {
        "cards --to x.png": "format of 'x.png'.*.pdf or .svg",
        "cards --to lost/x.pdf": "no folder lost. Make it",
        "cards --to old.svg": "old-2.svg already exists. Add --force",
        "trail A broken.yaml --to x.pdf": "broken.yaml, line 3.*Write each",
        "code zoo.yaml --to x.pdf": "'원숭이'. Print to a .svg",
    }
    for done, message in zip(prints(*refusals), refusals.values(), strict=True):
        assert (done.returncode, done.stdout) == (2, "")
        assert re.search(message, done.stderr)
    assert {path: path.read_bytes() for path in desk.iterdir()} == before


def test_a_write_that_fails_keeps_the_old_file(voicehost, desk):
    (desk / "x.pdf").write_text("mine")
    done = voicehost("print cards --to x.pdf --force", launcher=SMALL_DISK)
    assert done.returncode == 2
    assert "x.pdf cannot be written" in done.stderr
    assert [path.read_text() for path in desk.iterdir()] == ["mine"]
