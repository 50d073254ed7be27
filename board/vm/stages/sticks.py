"""USB sticks: mounting, the report that needs no screen, and the menu."""

import contextlib
import json
import shlex
import time
from collections.abc import Iterator
from pathlib import Path

import pytest

from bench import REPO
from box import HOLD_SECONDS, TAP_SECONDS, Box
from disks import blank_stick, fat_stick
from pictures import MEND
from stages.saves import FOLDER, expect_saves, flash_with_saves, released, stored_scores
from waiting import PATIENCE, Failure, wait_for

SHARED = "/run/spellbox-system"
MOST_PRESSES = 16
# Ample for a starved reader to see a card.
KEY_SHOWN_SECONDS = 5


@contextlib.contextmanager
def stick_in(box: Box, stick: Path) -> Iterator[None]:
    """Puts the stick in and waits until the game is told of it. Afterwards it is pulled, with no warning."""
    box.skip_journal()
    box.machine.insert_stick(stick)
    box.run(f"until [ -e {SHARED}/stick ]; do sleep 1; done", 3 * PATIENCE)
    yield
    box.machine.pull_stick()
    box.run(f"while [ -L {SHARED}/stick ] || grep -q /run/media/ /proc/mounts; do sleep 1; done")


def test_report_file(box: Box) -> None:
    """An empty report.txt is filled in, with the doctor's word, the versions, and the logs of two boots."""
    box.run("echo 'said in the last boot' | systemd-cat && journalctl --sync")
    box.switch_on("modprobe.blacklist=virtio_gpu")
    stick = box.folder / "stick.img"
    fat = fat_stick(stick, {"report.txt": b""})
    with stick_in(box, stick):
        box.expect_notice("report-written")
    (box.folder / "report.txt").write_bytes(fat.read("report.txt"))
    report = fat.read("report.txt").decode(errors="replace")
    this_boot, _, last_boot = report.partition("===== Log of the last boot")
    for part in ("FAULT", "Built-in game: ", "IMAGE_VERSION=", "Linux version", "Started spellbox.service"):
        assert part in this_boot, f"report.txt lacks '{part}'"
    assert "said in the last boot" in last_boot, "report.txt lacks the last boot's log"
    box.run("modprobe virtio_gpu && systemctl is-active spellbox")
    print(f"{len(report.splitlines())} lines, with no screen or camera")


def test_stick_kinds(box: Box) -> None:
    """The game can write FAT and exFAT, from which nothing can run; another kind gets a notice."""
    stick, process = box.folder / "stick.img", box.service("MainPID")
    for kind in ("vfat", "exfat"):
        blank_stick(stick, kind)
        with stick_in(box, stick):
            options = box.run(f"findmnt --task {process} -no OPTIONS /run/media/sda").split(",")
            assert {"rw", "nosuid", "nodev", "noexec"} <= set(options), f"{kind} is mounted {options}"
            box.run(f"nsenter --mount --target {process} setpriv --reuid=spellbox touch {SHARED}/stick/Zoë")
    blank_stick(stick, "ext4")
    box.machine.insert_stick(stick)
    box.expect_notice("stick-unreadable")
    box.machine.pull_stick()
    assert box.service("MainPID") == process, "the game had to be restarted"
    box.restart_game()
    print("FAT and exFAT mounted; ext4 refused")


def choose(box: Box, page: str, choice: str) -> None:
    """Waits for a page of the stick's menu, marks the choice and picks it.

    With a camera, Mend moves the mark and a tap picks. With none, a tap moves it and a hold picks.
    """

    def shown() -> tuple[object, object]:
        events = [line.fields for line in box.machine.serial.journal if line.fields.get("event") == "stick"]
        return (events[-1]["page"], events[-1]["marked"]) if events else (None, None)

    def wait_for_change(before: tuple[object, object]) -> None:
        # A starved emulator can sleep through a press.
        with contextlib.suppress(Failure):
            wait_for("the menu to answer", lambda: shown() != before, 10)

    wait_for(f"the stick's page '{page}'", lambda: shown()[0] == page)
    for _ in range(MOST_PRESSES):
        before = shown()
        if before[0] != page:
            return
        is_marked = before[1] == choice
        uses_card = box.has_camera and not is_marked
        if uses_card:
            box.show(MEND)
        else:
            box.press(HOLD_SECONDS if is_marked and not box.has_camera else TAP_SECONDS)
        wait_for_change(before)
        if uses_card:
            box.clear_table()
    raise Failure(f"'{choice}' cannot be picked on the page '{page}'")


def show_key(box: Box) -> None:
    box.plug_camera()
    box.show("key")
    # The game says nothing when it opens a camera that had been missing, or when it sees the key.
    box.run(f"until ls -l /proc/{box.service('MainPID')}/fd | grep -q /dev/video0; do sleep 1; done")
    time.sleep(KEY_SHOWN_SECONDS)


def finish(box: Box, job: str) -> None:
    done = box.next_event("stick_done", seconds=5 * PATIENCE, job=job).fields
    assert done["ok"], f"{job} failed: {done['text']}"
    box.screen(job)
    choose(box, "outcome", "ok")


def test_stick_menu(box: Box) -> None:
    """A backup, a restore of it on an emptied box, and a report with pictures."""
    scores = (REPO / "tests/fixtures/scores-v1.json").read_text()
    box.restart_game(f"rm -rf {FOLDER}/* && echo {shlex.quote(scores)} >{FOLDER}/scores.json")
    stick = box.folder / "stick.img"
    fat = fat_stick(stick, {})
    with stick_in(box, stick):
        choose(box, "menu", "back_up")
        finish(box, "back_up")
    box.restart_game(f"rm -r {FOLDER}/*")
    with stick_in(box, stick):
        choose(box, "menu", "restore")
        choose(box, "backups", "backup")
        choose(box, "restore", "yes")
        finish(box, "restore")
        box.plug_camera()
        choose(box, "menu", "report")
        choose(box, "report", "report_with_pictures")
        finish(box, "report")
    assert stored_scores(box) == json.loads(scores)["data"], "the scores did not come back"
    frames = [name for name in fat.files() if name.endswith(".png")]
    assert frames, "the report has no pictures"
    assert b"Linux version" in fat.read("spellbox-report-1/report.txt"), "the report lacks the system's log"
    box.restart_game()
    print(f"scores restored; a report with {len(frames)} pictures")


@pytest.mark.own_card
def test_locked_stick(box: Box) -> None:
    """On a locked box, a stick gets no picture and changes nothing until the printed key is shown."""
    flash_with_saves(box)
    box.switch_on()
    expect_saves(box)
    stick = box.folder / "stick.img"
    given = {"report.txt": b"", "spellbox-99.update": box.bench.update("99", "#!/bin/sh")}
    fat = fat_stick(stick, given)
    with stick_in(box, stick):
        box.expect_notice("report-written")
        for steps in (
            [("update", "yes")],
            [("menu", "update"), ("update", "never")],
            [("menu", "back_up")],
            [("menu", "restore")],
            [("menu", "report"), ("report", "report_with_pictures")],
        ):
            for page, choice in steps:
                choose(box, page, choice)
            choose(box, "outcome", "ok")
        box.run(f"grep -x 99 {SHARED}/update-offer")
    jobs = [line.fields for line in box.machine.serial.journal if line.fields.get("event") == "stick_done"]
    assert not jobs and set(fat.files()) == set(given), f"with no key the box did {jobs}, and wrote {fat.files()}"
    drawn = [row for row in released("player-1-face")["rows"] if row.strip(".")]
    assert not any(row.encode() in fat.read("report.txt") for row in drawn), "report.txt holds a child's drawing"

    with stick_in(box, stick):
        show_key(box)
        choose(box, "update", "never")
        finish(box, "update")
        show_key(box)
        choose(box, "menu", "back_up")
        finish(box, "back_up")
        box.run(f"until grep -x '99 quiet' {SHARED}/update-offer; do sleep 1; done")
    faces = [name for name in fat.files() if name.endswith("face.json")]
    assert len(faces) == 2, f"the backup has the faces {faces}"
    print("five jobs refused; with the key, an update declined and a backup made")
