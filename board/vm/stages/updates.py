"""Updates, from the card and from a stick, and the way back from one."""

import pytest

from bench import HERE, REPO
from box import BOOT_SECONDS, Box
from disks import fat_stick
from pictures import HAVEN, METEOR, PLATE
from stages.play import wait_for_picture
from stages.saves import FOLDER, expect_saves, flash_with_saves
from stages.sticks import SHARED, choose, show_key, stick_in

SPOILS_SAVES = f"#!/bin/sh\nrm {FOLDER}/*.json*\necho spoilt | tee {FOLDER}/saves.db {FOLDER}/saves-copy.db\nexit 1\n"
UPDATED_GAME = "/run/spellbox-game"
STORE = "/var/lib/spellbox-update"


def running_version(box: Box) -> str:
    """The version of the update whose program the service runs, or nothing for the image's own game."""
    box.run("until systemctl is-active --quiet spellbox; do sleep 1; done")
    program = box.run(f"readlink /proc/{box.service('MainPID')}/exe")
    if program == "/usr/bin/spellbox":
        return ""
    assert program == f"{UPDATED_GAME}/spellbox", f"the service runs {program}"
    return box.run(f"sed -n s/^SYSEXT_VERSION_ID=//p {UPDATED_GAME}/release")


def expect_game(box: Box, version: str) -> None:
    """Expects this version with the released saves, of which no trial has left a copy."""
    assert (found := running_version(box)) == version, f"the box runs '{found}', not '{version}'"
    expect_saves(box)
    box.run(f"[ ! -e {STORE}/trial ]")


def boot_quietly(box: Box) -> None:
    """Boots, and expects no word of any update."""
    box.switch_on()
    box.run("while systemctl is-active --quiet spellbox-update; do sleep 1; done", BOOT_SECONDS)
    wait_for_picture(box)
    assert not box.notices(), f"the box said {box.notices()}"


@pytest.mark.own_card
def test_update(box: Box) -> None:
    """An update on the card survives a power cut, is applied, keeps the saves, and is not applied again."""
    flash_with_saves(box)
    box.card.boot.write("spellbox-9.1.update", box.bench.update("9.1"))
    box.plug_in()
    box.wait_for_console()
    box.run(f"until [ -e {UPDATED_GAME}/release ]; do sleep 0.5; done", BOOT_SECONDS)
    box.switch_on()
    box.expect_notice("update-interrupted")
    expect_game(box, "")
    box.switch_on()
    box.expect_notice("update-done")
    expect_game(box, "9.1")
    boot_quietly(box)
    expect_game(box, "9.1")
    print("cut short, then applied once")


@pytest.mark.own_card
def test_bad_updates(box: Box) -> None:
    """Damaged, wrong and outdated files, and a game that spoils the saves and dies, each leave the old game, once."""
    flash_with_saves(box)
    good = box.bench.update("9.1")
    half = len(good) // 2
    # The box tries them from the last name to the first.
    files = {
        "6-half": (good[:half], "damaged"),
        "5-flipped": (good[:half] + bytes([good[half] ^ 1]) + good[half + 1 :], "damaged"),
        "4-deb": (box.bench.package.read_bytes(), "damaged"),
        "3-script": (box.bench.update_with_extra_file("usr/libexec/spellbox/wiring"), "foreign"),
        "2-extension": ((REPO / "board/tests/fixtures/level-1.update").read_bytes(), "too-old"),
        "1-broken": (box.bench.update("9.2", SPOILS_SAVES), "failed"),
    }
    for name, (content, _) in files.items():
        box.card.boot.write(f"{name}.update", content)
    box.switch_on()
    box.expect_notice("update-failed")
    said = [text.split()[1] for text in box.notices()]
    assert said == [f"update-{cause}" for _, cause in files.values()], f"the box said {said}"
    expect_game(box, "")
    box.run("while systemctl is-active --quiet spellbox-update; do sleep 1; done")
    boot_quietly(box)
    expect_game(box, "")
    print("five refused, one undone")


@pytest.mark.boards("virt", "pc")
def test_wrong_processor(box: Box) -> None:
    """An update for the other kind of box is not offered, and the screen says which file it is and why."""
    other = {"aarch64": "amd64", "x86_64": "arm64"}[box.run("uname -m")]
    stick = box.folder / "stick.img"
    fat_stick(stick, {"other.update": box.bench.update("9.4", "#!/bin/sh", processor=other)})
    box.restart_game()
    with stick_in(box, stick):
        box.run(f"[ ! -e {SHARED}/update-offer ]")
        assert "notice: update-wrong-processor other.update" in box.notices(), f"the box said {box.notices()}"
        said = box.next_line("the game's notice", lambda line: "other.update" in line.fields.get("text", ""))
        box.screen("wrong-processor")
    assert "wrong-processor" not in said.fields["text"], "the game has no words for the notice"
    box.restart_game()
    print(said.fields["text"])


@pytest.mark.boards("virt", "pc")
def test_stick_update(box: Box) -> None:
    """An update on a stick waits for a yes, and is then not offered again."""
    stick = box.folder / "stick.img"
    fat_stick(stick, {"spellbox-9.3.update": box.bench.update("9.3")})
    box.restart_game()
    with stick_in(box, stick):
        assert box.run(f"cat {SHARED}/update-offer") == "9.3", "the update is not offered"
        assert running_version(box) == "", "the update did not wait for a yes"
        choose(box, "update", "yes")
        box.next_line("the trial", lambda line: line.text == "trying 9.3")
    box.expect_notice("update-done")
    assert running_version(box) == "9.3", "the new game is not running"
    with stick_in(box, stick):
        box.run(f"[ ! -e {SHARED}/update-offer ]")
    box.restart_game()
    print("applied, with the stick pulled halfway")


@pytest.mark.own_card
def test_strangers_update(box: Box) -> None:
    """A stranger's program runs only in the sandbox, through boots and reports; the real update then replaces it."""
    flash_with_saves(box)
    box.card.boot.write("spellbox-99.update", box.bench.update("99", (HERE / "guest/strangers-game").read_text()))
    box.switch_on()
    box.expect_notice("update-done")
    boot_quietly(box)
    stick = box.folder / "stick.img"
    fat = fat_stick(stick, {"report.txt": b"", "spellbox-9.1.update": box.bench.update("9.1")})
    with stick_in(box, stick):
        box.expect_notice("report-written")
        assert (offer := box.run(f"cat {SHARED}/update-offer")) == "9.1 older", f"the offer is '{offer}'"
        choose(box, "update", "later")
        choose(box, "menu", "report")
        choose(box, "report", "report")
        box.next_event("stick_done", seconds=BOOT_SECONDS, job="report", ok=True)
        notes = box.run(f"cat {FOLDER}/strangers-notes").splitlines()
        assert set(notes) == {"ran as spellbox in 0::/system.slice/spellbox.service"}, f"the program says {notes}"
        assert not (owned := box.run(f"find {STORE} ! -user root")), f"the game has come to own {owned}"
        choose(box, "outcome", "ok")
        show_key(box)
        choose(box, "menu", "update")
        box.screen("older")
        choose(box, "update", "yes")
        box.expect_notice("update-older")
    assert b"SYSEXT_VERSION_ID=99" in fat.read("report.txt"), "the report does not name the installed update"
    boot_quietly(box)
    expect_game(box, "9.1")
    print(f"{len(notes)} runs, all as spellbox in its service; replaced by an older file")


@pytest.mark.own_card
def test_going_back(box: Box) -> None:
    """With the key and printed cards, Set-up removes an update, which the file on the card does not bring back."""
    flash_with_saves(box)
    box.card.boot.write("spellbox-9.1.update", box.bench.update("9.1", saves_version=999))
    box.switch_on()
    box.expect_notice("update-done")
    offer = box.run(f"cat {SHARED}/built-in-offer")
    assert offer.endswith(" older cannot-read-saves"), f"the image's own game is offered as '{offer}'"
    box.open_from_title("setup")
    # The key, then the cards on More and on Original game.
    for card, cue in (("key", "reward"), (PLATE, "select"), (HAVEN, "select")):
        box.skip_journal()
        box.show(card)
        box.next_event("buzz", cue=cue)
    box.show("table")
    box.screen("going-back")
    box.show(METEOR)
    box.expect_notice("update-removed")
    expect_game(box, "")
    boot_quietly(box)
    expect_game(box, "")
    print(f"offered as '{offer}', and removed")
