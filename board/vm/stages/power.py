"""Power cuts. The store's own tests cut at every step of a save: these show that the system lives through them too."""

import random
from typing import Any

import pytest

from box import BOOT_SECONDS, Box
from disks import SYSTEM
from stages.play import wait_for_picture
from stages.saves import FOLDER, expect_saves, flash_with_saves, remove_released_files, score_a_point, stored_scores
from waiting import wait_for

# Mixed, so that a fault of any one kind shows in the first minutes.
CUTS = (
    3 * ["first boot", "saving", "later boot", "running"]
    + 2 * ["first boot", "later boot", "running"]
    + ["later boot", "running"]
)
# Slow enough for word of the point to reach the host while the save has hardly begun.
WRITES_A_SECOND = 2


def boot_to_first_write(box: Box) -> None:
    """Nothing is written while the kernel starts, so a cut before this could do no harm."""
    box.plug_in()
    wait_for("the first write", box.machine.disk_requests, BOOT_SECONDS)


def run_for(box: Box, processor_seconds: float) -> str:
    end = box.machine.processor_seconds() + processor_seconds
    wait_for("the moment of the cut", lambda: box.machine.processor_seconds() >= end, BOOT_SECONDS)
    return f"{processor_seconds:.1f} s"


def wait_for_request(box: Box, number: int) -> None:
    wait_for("the disk's request at which to cut", lambda: box.machine.disk_requests() >= number, every=0.002)


def run_into_save(box: Box, chance: random.Random) -> tuple[str, dict[str, Any]]:
    """Counts the disk's requests in one save, and returns partway through the next, with the scores from before it."""
    machine = box.machine
    box.new_duel()
    # Nothing but the game may write to the disk, so that a cut can be aimed at a save.
    box.run("journalctl --relinquish-var && sync")
    start = machine.disk_requests()
    score_a_point(box)
    # The next round opens a second later, long after a save on a disk at full speed.
    box.next_event("round")
    requests = machine.disk_requests() - start
    scores = stored_scores(box)

    box.run("sync")
    machine.slow_disk(WRITES_A_SECOND)
    start, aim = machine.disk_requests(), chance.randrange(1, requests)
    score_a_point(box)
    wait_for_request(box, start + aim)
    return f"request {machine.disk_requests() - start} of {requests}", scores


def expect_card_unharmed(box: Box) -> None:
    assert box.card.checksum(SYSTEM) == box.bench.image.checksum(SYSTEM), "the system partition has changed"
    box.card.check_fat()


def expect_no_notice(box: Box, cut: str) -> None:
    # Asked for, since the lines on the serial port may lag.
    log = box.run("journalctl --sync && journalctl --boot --output=cat --unit='spellbox*'")
    notices = [line for line in log.splitlines() if "notice" in line]
    assert "Started spellbox.service" in log and not notices, f"{cut} led to {notices or log}"


@pytest.mark.own_card
def test_power_cuts(box: Box) -> None:
    """After each of 20 cuts at random moments, in boots, play and saves, it boots with its saves and system whole."""
    seed = random.randrange(1000)
    print(f"{'':7}seed {seed}")
    chance = random.Random(seed)
    flash_with_saves(box)
    boot_to_first_write(box)
    # Moments are in the emulator's processor time, so that a change in the host's load does not shift them.
    start = box.machine.processor_seconds()
    box.wait_until_up()
    boot_seconds = box.machine.processor_seconds() - start
    for number, when in enumerate(CUTS, 1):
        scores = None
        if when == "first boot":
            box.pull_plug()
            expect_card_unharmed(box)
            flash_with_saves(box)
        if when == "saving":
            moment, scores = run_into_save(box, chance)
        else:
            if when != "running":
                boot_to_first_write(box)
            moment = run_for(box, chance.uniform(0, boot_seconds))
        box.plug_in()
        wait_for_picture(box)
        box.wait_for_console()
        cut = f"cut {number} ({when}, {moment})"
        print(f"{'':7}{cut}")
        found = expect_saves(box)["scores"]
        if scores:
            assert found == scores or found["runs"] == scores["runs"] + 1, f"{cut} turned {scores} into {found}"
            print(f"{'':9}left the {'old' if found == scores else 'new'} scores")
        remove_released_files(box)
        expect_no_notice(box, cut)
    box.pull_plug()
    expect_card_unharmed(box)
    print(f"{len(CUTS)} cuts, and a boot after each")


@pytest.mark.own_card
def test_import_cuts(box: Box) -> None:
    """Cuts while an earlier release's saves are being taken in lose none of them, and bring no notice."""
    # Nothing but the game may write to the disk, so that a cut can be aimed.
    as_released = f"systemctl stop spellbox && rm -f {FOLDER}/saves* && journalctl --relinquish-var && sync"
    flash_with_saves(box)
    box.switch_on()
    box.run(as_released)
    start = box.machine.disk_requests()
    box.run("systemctl start spellbox")
    whole = expect_saves(box)
    requests = box.machine.disk_requests() - start
    aims = [requests * fifths // 5 for fifths in (1, 2, 3)]
    for aim in aims:
        box.run(as_released)
        box.machine.slow_disk(WRITES_A_SECOND)
        end = box.machine.disk_requests() + aim
        box.run("systemctl start --no-block spellbox")
        wait_for_request(box, end)
        box.switch_on()
        assert expect_saves(box) == whole, f"a cut at request {aim} changed the saves"
        expect_no_notice(box, f"a cut at request {aim}")
    print(f"at requests {aims} of {requests}")
