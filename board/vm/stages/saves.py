"""Scores on a disk that loses power, fills up or turns read-only."""

import json
from functools import partial
from typing import Any

from box import Box
from waiting import Failure, expect, wait_for

FOLDER = "/var/lib/spellbox"
CUTS = 10
# Drawing is most of the emulator's work. This also shows that the box plays with no screen at boot.
NO_SCREEN = "modprobe.blacklist=virtio_gpu"
# Slow enough for word of the point to reach the host while the save has hardly begun.
WRITES_A_SECOND = 1


def score_a_point(box: Box) -> None:
    """Returns as the game begins to save. A strong attack fells the first foe, unless it happens to heal or block."""
    for _ in range(20):
        box.new_duel()
        box.show("triangle+triangle")
        box.next_event("cast", by="hero")
        if box.next_event("foe_down", "round").fields["event"] == "foe_down":
            return
    raise Failure("20 strong attacks felled no foe")


def stored_scores(box: Box) -> dict[str, Any]:
    """The scores on the disk. A cut between a save's two renames leaves only the previous copy."""
    text = box.run(f"cat {FOLDER}/scores.json 2>/dev/null || cat {FOLDER}/scores.json.previous")
    try:
        return dict(json.loads(text)["data"])
    except ValueError as error:
        raise Failure(f"the scores are damaged: {text!r}") from error


def save_once_more(box: Box, before: dict[str, Any] | None) -> tuple[dict[str, Any], int]:
    """Has the game add a run to the scores, which proves that it could open them.

    Returns the new scores, and how many requests to the disk the save took.
    """
    # Nothing but the game may write to the disk, so that a cut can be aimed at a save.
    box.run("journalctl --relinquish-var && sync")
    start = box.machine.disk_requests()
    score_a_point(box)
    # The next round opens a second later, long after a save on a disk at full speed.
    box.next_event("round")
    runs = before["runs"] + 1 if before else 1
    wait_for(f"run {runs} in the scores", lambda: stored_scores(box)["runs"] >= runs, every=1)
    requests = box.machine.disk_requests() - start
    after = stored_scores(box)
    for table, entries in (before or {}).get("tables", {}).items():
        expect(all(entry in after["tables"][table] for entry in entries), f"{before} became {after}")
    notices = [line.text for line in box.machine.serial.journal if line.fields.get("event") == "notice"]
    expect(not notices, f"the game complained: {notices}")
    return after, requests


def power_cuts(box: Box) -> str:
    """After each of 10 power cuts, spread over the course of a save, the game opens its scores and adds to them."""
    box.run(f"systemctl stop spellbox && rm -f {FOLDER}/scores.* && sync")
    box.switch_on(NO_SCREEN)
    scores, requests = save_once_more(box, None)
    outcomes: list[str] = []
    for _ in range(2 * CUTS):
        box.run("sync")
        box.machine.slow_disk(WRITES_A_SECOND)
        start = box.machine.disk_requests()
        score_a_point(box)
        aim = 1 + len(outcomes) * (requests - 2) // CUTS
        done = wait_for("the save", partial(requests_since, box, start, aim), every=0.002)
        box.pull_plug()
        box.switch_on(NO_SCREEN)
        found = stored_scores(box)
        expect(found == scores or found["runs"] == scores["runs"] + 1, f"{scores} became {found}")
        # A cut that may have come after the save's end does not count.
        if done < requests or found == scores:
            outcomes.append(f"{done}/{requests} {'old' if found == scores else 'new'}")
            print(f"{'':7}cut {len(outcomes)}: {outcomes[-1]}", flush=True)
        scores, requests = save_once_more(box, found)
        if len(outcomes) == CUTS:
            break
    expect(len(outcomes) == CUTS, f"only {len(outcomes)} cuts came during a save")
    box.run("modprobe virtio_gpu")
    return "the scores opened after each cut (above: the save's disk requests done, and the scores found)"


def requests_since(box: Box, start: int, at_least: int) -> int | None:
    done = box.machine.disk_requests() - start
    return done if done >= at_least else None


def bad_disk(box: Box) -> str:
    """With no room for saves, or a read-only disk, the service starts, gives a notice and plays on."""
    notices = []
    for spoil, mend in (
        (f"mount -t tmpfs -o size=4k full {FOLDER} && fallocate -l 4k {FOLDER}/filler", f"umount {FOLDER}"),
        (f"mount --bind -o ro {FOLDER} {FOLDER}", f"umount {FOLDER}"),
    ):
        box.restart_game(spoil)
        score_a_point(box)
        notices.append(box.next_event("notice").fields["text"])
        box.cast("triangle")
        box.restart_game(mend)
    return " / ".join(notices)
