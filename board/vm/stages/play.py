"""Playing: cards, screen, buzzer, button and keys, and devices that come and go."""

import itertools
import math
import time

import pytest

from box import BOOT_SECONDS, Box
from pictures import OTHER_SCREEN, SAME_SCREEN, likeness
from waiting import wait_for

ROUND_SECONDS = 8
UNPLUGS = 5


def wait_for_picture(box: Box) -> None:
    """Waits until the game has drawn: the console before it is nearly all black."""

    def is_lit() -> bool:
        picture = box.machine.screen()
        return picture.convert("L").histogram()[0] < picture.width * picture.height / 2

    wait_for("a picture on the screen", is_lit, BOOT_SECONDS, every=0.1)


def wait_for_screen(box: Box, name: str) -> float:
    """Waits until the screen dump looks like the title or the duel."""
    canvas = box.drawn_without_devices(name)

    def look() -> float | None:
        if name == "title":
            box.wake()
        share = likeness(box.screen(name), canvas)
        return share if share >= SAME_SCREEN else None

    return wait_for(f"the {name} on the screen (see {name}.png)", look, every=0.5)


@pytest.mark.boards("virt", "pi3", "pc")
def test_cast(box: Box) -> None:
    """Printed cards, entering through V4L2, cast their spells."""
    box.new_duel()
    box.cast("rectangle")
    box.cast("triangle")
    print("rectangle, then triangle")


@pytest.mark.boards("virt", "pi3", "pc")
def test_screen(box: Box) -> None:
    """The screen dump shows the duel, at the board's depth."""
    depth = int(box.run("cat /sys/class/graphics/fb0/bits_per_pixel"))
    assert depth == box.board.screen_depth, f"the screen has {depth} bits"
    title = box.drawn_without_devices("title")
    box.new_duel()
    as_duel, as_title = wait_for_screen(box, "duel"), likeness(box.screen("duel"), title)
    assert as_title < OTHER_SCREEN, "the comparison cannot tell the duel from the title"
    print(f"{depth} bits, {as_duel:.0%} like the duel and {as_title:.0%} like the title")


@pytest.mark.boards("virt", "pi3")
def test_buzzer(box: Box) -> None:
    """A timeout raises the buzzer's line for longer than a tick does, and the line falls again."""
    box.new_duel()
    samples: list[tuple[float, bool]] = []

    def sample_until(event: str) -> bool:
        samples.append((time.monotonic(), box.machine.buzzer_is_on()))
        return any(line.fields.get("event") == event for line in box.unread())

    def seconds_on(start: float, end: float) -> float:
        return sum(to - at for (at, on), (to, _) in itertools.pairwise(samples) if on and start <= at < end)

    wait_for("the round to time out", lambda: sample_until("timeout"), every=0.005)
    timeout = box.next_event("timeout").time
    wait_for("the next round", lambda: sample_until("round"), every=0.005)
    wait_for("the buzzer to stop", lambda: not box.machine.buzzer_is_on())
    # The last tick comes a second before the timeout, and the journal lags a little behind the line.
    before, after = seconds_on(0, timeout - 0.6), seconds_on(timeout - 0.6, math.inf)
    assert after > 0.25 and after > before, f"the line was high for {before:.2f} s before, {after:.2f} s at the timeout"
    print(f"high for {after:.2f} s at the timeout, and {before:.2f} s in the round before")


@pytest.mark.boards("virt", "pi3")
def test_button(box: Box) -> None:
    """The button's line restarts the duel, and nothing else does."""
    box.new_duel()
    first = box.next_event("timeout", "restart").fields["event"]
    assert first == "timeout", "the duel restarted with the button left alone"
    box.tap_for("restart")
    box.next_event("round")
    print("restarted")


@pytest.mark.boards("virt", "pc")
def test_keyboard(box: Box) -> None:
    """R and the space bar on a keyboard are the button."""
    for key in ("r", "spc"):
        box.new_duel()
        box.machine.press_key(key)
        box.next_event("restart")
    print("restarted")


def test_camera(box: Box) -> None:
    """The camera goes away, the round's clock stops, and play goes on when it returns."""
    box.new_duel()
    process = box.service("MainPID")
    box.skip_journal()
    box.unplug_camera()
    complaint = box.next_line("a word on the camera", lambda line: "camera: " in line.text).text
    box.screen("no-camera")
    # Here the time itself is under test.
    time.sleep(3 * ROUND_SECONDS)
    assert all(line.fields.get("event") != "timeout" for line in box.unread()), "the clock ran with no camera"
    box.plug_camera()
    box.cast("triangle")
    assert box.service("MainPID") == process, "the game had to be restarted"
    print(complaint)


def test_display(box: Box) -> None:
    """The screen goes away, play goes on, and the picture returns with the screen."""
    process = box.service("MainPID")
    driver = "/sys/bus/virtio/drivers/virtio_gpu"
    device = box.run(f"basename {driver}/virtio*")
    # Several times, since the danger is to lose the screen in the middle of a frame.
    for _ in range(UNPLUGS):
        box.new_duel()
        box.run(f"echo {device} >{driver}/unbind && [ ! -e /dev/fb0 ]")
        box.cast("triangle")
        box.run(f"echo {device} >{driver}/bind")
        share = wait_for_screen(box, "duel")
    assert box.service("MainPID") == process, "the game had to be restarted"
    print(f"{share:.0%} like the duel after {UNPLUGS} removals")
