"""The campaign, played with the box's own hardware: a blank card is the pointer, and the button confirms."""

import contextlib
import time

from box import Box
from serial_port import Line
from waiting import Failure

# More than the menus and the opening story take.
MOST_TAPS = 80


def mode(box: Box) -> str | None:
    """What the campaign last said that it shows."""
    modes = [line.fields["name"] for line in box.unread() if line.fields.get("event") == "mode"]
    return modes[-1] if modes else None


def slide(box: Box, to: str) -> None:
    """Puts the blank card down, lets it settle, and slides it."""
    for picture in ("table", "blank", to):
        box.show(picture)
        # The pointer ignores a card that is still landing, and says nothing when it has landed.
        time.sleep(3)


def step_right(box: Box) -> Line:
    for _ in range(3):
        slide(box, "blank-right")
        with contextlib.suppress(Failure):
            return box.next_event("cursor", seconds=10)
    raise Failure("sliding the blank card did not move the cursor")


def test_campaign(box: Box) -> None:
    """A card opens the campaign, and a blank card and the button move a unit one tile to the right."""
    box.plug_camera()
    box.show("table")
    box.restart_game("rm -rf /var/lib/spellbox/*")
    box.open_from_title("campaign")

    # The first choice of each menu leads to a new game, and the first tap on the map picks up a unit.
    for _ in range(MOST_TAPS):
        if mode(box) == "move":
            break
        box.press()
        time.sleep(3 if mode(box) == "map" else 1)
    assert mode(box) == "move", f"tapping ended in '{mode(box)}', with no unit picked up"
    box.skip_journal()

    cursor = step_right(box).fields["at"]
    box.screen("campaign")
    box.tap_for("mode", name="actions")
    # Wait is the last action, and the mark stops there.
    slide(box, "blank-down")
    moved = box.tap_for("unit_moved").fields
    start, end = moved["from"], moved["to"]
    assert end == cursor == [start[0] + 1, start[1]], f"the cursor went to {cursor}, and the move was {moved}"
    box.show("table")
    box.restart_game()
    print(f"{moved['unit']} from {start} to {end}")
