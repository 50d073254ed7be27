"""How long a boot takes."""

import time

import pytest

from box import Box
from stages.play import wait_for_picture
from stages.saves import FOLDER


def time_to_game(box: Box) -> tuple[float, float]:
    """Seconds on the clock, and of the host's processors."""
    box.pull_plug()
    start = time.monotonic()
    # The test's console would take time from the game, and at another point in each system's boot.
    box.plug_in("systemd.mask=test-console.service")
    wait_for_picture(box)
    return time.monotonic() - start, box.machine.processor_seconds()


@pytest.mark.plain
def test_speed(box: Box) -> None:
    """The time from power to the game's first screen, beside a plain Debian's with the package installed."""
    box.run(f"systemctl stop spellbox && rm -rf {FOLDER}/* && sync")
    plain = time_to_game(box)
    box.flash()
    image = time_to_game(box)
    print(
        "; ".join(
            f"{measure}: image {ours:.1f} s, plain Debian {theirs:.1f} s ({ours / theirs:.0%})"
            for measure, ours, theirs in zip(("clock", "processor"), image, plain, strict=True)
        )
    )
