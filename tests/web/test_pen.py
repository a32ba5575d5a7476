"""Trail A starts at (0.12, 0.86) and goes up, and is 0.12 wide."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.web.tours import TRAIL_A

SOLO = "play way2go --players Ana --trail A"
MOUSE_PIXELS = 1400


class Mouse:
    def __init__(self, table, x, y):
        self.mouse, self.x, self.y = table.page.mouse, x, y
        self.mouse.move(x, y)

    def move(self, across, down):
        """In board units."""
        self.x += round(across * MOUSE_PIXELS)
        self.y += round(down * MOUSE_PIXELS)
        self.mouse.move(self.x, self.y, steps=3)


def is_locked(table, locked=True):
    table.page.wait_for_function(
        "locked => Boolean(document.pointerLockElement) === locked", arg=locked
    )


def strokes(table):
    return [message for message in table.sent if "pen" in message]


def words(table):
    return [message["say"] for message in table.sent if "say" in message]


def test_a_masked_player_draws_with_the_mouse_strays_finishes_and_goes_again(sit):
    table = sit(SOLO, reduced_motion="no-preference")
    page = table.page
    expect(page.get_by_role("list", name="Ability cards")).to_contain_text("Draw with a mask on")
    expect(page.locator("#trail")).to_have_attribute("stroke-width", "120")
    hand = Mouse(table, 200, 700)
    page.keyboard.press("Enter")
    expect(page.locator("#direction")).to_have_text("Up")
    is_locked(table)
    table.shows("Esc frees the mouse")

    hand.move(0, -0.2)
    table.pen_is_at(0.12, 0.66)
    hand.move(0.061, 0)
    table.shows("Strays: 1 of 2")
    table.pen_is_at(0.12, 0.66)
    expect(page.locator("#strays")).to_be_visible()

    page.evaluate(
        """() => new MutationObserver(() => window.replayed ||= board.ariaBusy === "true")
            .observe(board, { attributes: true })"""
    )
    table.host.type("/wait 1")
    for (x, y), (to_x, to_y) in pairwise([(0.12, 0.66), *TRAIL_A[1:]]):
        hand.move(to_x - x, to_y - y)
        table.pen_is_at(to_x, to_y, within=0.065)
    table.shows("Ana wins!")

    board, line = page.locator("#board"), page.locator("#line")
    assert page.evaluate("replayed")
    expect(board).to_have_attribute("aria-busy", "false")
    whole = line.get_attribute("d")
    assert whole.count("M") == 2
    begun = table.button("Replay").evaluate(
        "button => (button.click(), document.getElementById('line').getAttribute('d'))"
    )
    assert begun.startswith("M120 860")
    assert len(begun) < len(whole)

    page.keyboard.press("Enter")
    expect(table.button("Ready")).to_be_visible()
    expect(board).to_have_attribute("aria-busy", "false")
    table.pen_is_at(0.12, 0.86)
    is_locked(table)


def test_a_free_mouse_draws_but_not_by_leaving_and_coming_back(sit):
    table = sit(SOLO)
    table.say("ready")
    hand = Mouse(table, 20, 700)
    hand.move(0, -0.1)
    table.pen_is_at(0.12, 0.76)
    table.page.mouse.move(-50, 560)
    hand = Mouse(table, 1200, 300)
    hand.move(0, -0.1)
    table.pen_is_at(0.12, 0.66)
    table.shows("Strays: 0 of 2")

    box = table.button("Start again").bounding_box()
    table.page.mouse.move(-50, 160)
    hand = Mouse(table, round(box["x"]) + 20, round(box["y"]) + 20)
    table.page.mouse.click(hand.x, hand.y)
    is_locked(table)
    hand.move(0, -0.1)
    table.pen_is_at(0.12, 0.56)
    assert words(table) == []
    table.say("I give up", "you draw")
    is_locked(table, False)


def test_a_finger_may_lift_and_come_down_anywhere(sit):
    table = sit(SOLO)
    screen = table.page.context.new_cdp_session(table.page)
    side = table.page.locator("#board").bounding_box()["width"]

    def touch(kind, *fingers):
        points = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(fingers)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    touch("Start", (300, 560))
    touch("Move", (300, 500))
    table.say("ready")
    touch("Move", (300, 500 - 0.2 * side))
    touch("End")
    table.pen_is_at(0.12, 0.66)

    box = table.button("Start again").bounding_box()
    touch("Start", (box["x"] + 20, box["y"] + 20))
    touch("End")

    touch("Start", (1200, 600))
    touch("Start", (1200, 600), (900, 200))
    touch("Move", (1200, 600 - 0.1 * side), (500, 100))
    touch("End")
    table.pen_is_at(0.12, 0.56)
    table.shows("Strays: 0 of 2")
    assert [stroke["fresh"] for stroke in strokes(table)] == [True, True]
    assert words(table) == []
    assert table.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    is_locked(table, False)


def test_arrow_keys_draw_and_the_keyboard_still_reaches_every_control(sit):
    table = sit(SOLO, own_clock=True)
    page, keys = table.page, table.page.keyboard
    table.stop_the_clock()
    table.write("ready")
    for key in ("Up", "Up", "Up", "Right"):
        keys.press(f"Arrow{key}")
    page.clock.run_for(50)
    table.pen_is_at(0.13, 0.83)
    assert [stroke["pen"][0] for stroke in strokes(table) if stroke["fresh"]][-1] == [0.01, 0]

    keys.type("tme")
    keys.press("ArrowLeft")
    keys.press("ArrowLeft")
    keys.type("i")
    keys.press("Enter")
    table.hears("time")
    assert all(across >= 0 for stroke in strokes(table) for across, _ in stroke["pen"])

    reached = []
    for _ in range(6):
        keys.press("Shift+Tab")
        reached.append(page.evaluate("document.activeElement.textContent"))
    assert reached == ["Start again", "Slower", "Faster", "Where am I", "Time", "Hide the trail"]

    keys.press("Space")
    expect(page.get_by_role("switch", name="Hide the trail")).to_be_checked()
    expect(page.locator("#trail")).to_be_hidden()
    table.shows("The trail is hidden")
    keys.press("Space")
    expect(page.get_by_role("switch")).not_to_be_checked()
    expect(page.locator("#trail")).to_be_visible()

    before = len(strokes(table))
    keys.down("ArrowUp")
    page.clock.run_for(1180)
    page.evaluate("dispatchEvent(new Event('blur'))")
    page.clock.run_for(500)
    table.write("where am I")
    held = strokes(table)[before:]
    assert round(sum(down for stroke in held for _, down in stroke["pen"]), 2) == -0.09
    assert [stroke["fresh"] for stroke in held] == [True] + [False] * (len(held) - 1)


def test_people_steer_the_host_by_buttons_and_keys(sit):
    table = sit(f"{SOLO} --role pathfinder --code animals")
    table.button("Ready").click()
    table.button("Monkey").click()
    expect(table.page.locator("#direction")).to_have_text("Up")
    table.host.type("/wait 8.4")
    table.pen_is_at(0.12, 0.44)

    table.page.keyboard.press("ArrowRight")
    table.hears("lion")
    table.host.type("/wait 2")
    table.page.keyboard.press("Space")
    expect(table.page.locator("#direction")).to_have_text("Stop")
    table.pen_is_at(0.22, 0.44)
    assert words(table) == ["ready", "monkey", "lion", "turtle"]
    assert strokes(table) == []
    is_locked(table, False)
