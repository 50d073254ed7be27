"""How long a boot takes."""

import time

from box import Box
from stages.play import wait_for_picture, wait_for_screen


def time_to_title(box: Box) -> tuple[float, float]:
    """Seconds on the clock, and of the host's processors."""
    box.pull_plug()
    start = time.monotonic()
    box.plug_in()
    wait_for_picture(box)
    taken = time.monotonic() - start, box.machine.processor_seconds()
    box.wait_until_up()
    box.plug_camera()
    wait_for_screen(box, "title")
    return taken


def speed(box: Box) -> str:
    """The time from power to the title, beside a plain Debian's with the package installed."""
    box.start_plain()
    box.run("systemctl --no-block poweroff")
    box.wait_until_halted()
    plain = time_to_title(box)
    box.flash()
    image = time_to_title(box)
    return "; ".join(
        f"{measure}: image {ours:.1f} s, plain Debian {theirs:.1f} s ({ours / theirs:.0%})"
        for measure, ours, theirs in zip(("clock", "processor"), image, plain, strict=True)
    )
