"""Updates, from the card and from a stick."""

from box import Box
from disks import fat_stick
from stages.card import KEEPSAKE, flash_with_keepsake, has_keepsake
from stages.play import wait_for_picture
from stages.sticks import SHARED, choose, stick_in
from waiting import expect

SPOILS_SAVES = f"#!/bin/sh\necho spoilt >{KEEPSAKE}\nexit 1\n"


def running_version(box: Box) -> str:
    """The update that the running game sees laid over the system, if any."""
    box.run("until systemctl is-active --quiet spellbox; do sleep 1; done")
    process = f"/proc/{box.service('MainPID')}"
    box.run(f"cmp {process}/exe /usr/bin/spellbox")
    release = f"{process}/root/usr/lib/extension-release.d/extension-release.spellbox"
    return box.run(f"[ ! -e {release} ] || sed -n s/^SYSEXT_VERSION_ID=//p {release}")


def expect_quiet_boot(box: Box, version: str) -> None:
    """Boots, and expects this version with its saves and no word of any update."""
    box.switch_on()
    box.run("while systemctl is-active --quiet spellbox-update; do sleep 1; done")
    wait_for_picture(box)
    expect(not box.notices(), f"the box said {box.notices()}")
    expect(running_version(box) == version and has_keepsake(box), f"the box has lost {version} or its saves")


def update(box: Box) -> str:
    """An update on the card survives a power cut, is applied, keeps the saves, and is not applied again."""
    flash_with_keepsake(box)
    box.card.boot.write("spellbox-9.1.update", box.bench.update("9.1"))
    box.plug_in()
    box.wait_for_console()
    box.run("until [ -e /usr/lib/extension-release.d ]; do sleep 0.5; done", 600)
    box.switch_on()
    box.expect_notice("update-interrupted")
    expect(running_version(box) == "", "after the cut, the old game is not the one that runs")
    box.switch_on()
    box.expect_notice("update-done")
    expect_quiet_boot(box, "9.1")
    return "cut short, then applied once"


def bad_updates(box: Box) -> str:
    """Half a file, a damaged file, a wrong file and a game that does not start each leave the old game, once."""
    flash_with_keepsake(box)
    good = box.bench.update("9.1")
    half = len(good) // 2
    for name, content in {
        "half": good[:half],
        "flipped": good[:half] + bytes([good[half] ^ 1]) + good[half + 1 :],
        "deb": box.bench.package.read_bytes(),
        "broken": box.bench.update("9.2", SPOILS_SAVES),
    }.items():
        box.card.boot.write(f"{name}.update", content)
    box.switch_on()
    box.expect_notice("update-failed")
    said = box.notices()
    expect([text.split()[1] for text in said] == 3 * ["update-damaged"] + ["update-failed"], f"the box said {said}")
    expect(running_version(box) == "" and has_keepsake(box), "the old game or its saves did not come back")
    expect_quiet_boot(box, "")
    return "three refused, one undone"


def stick_update(box: Box) -> str:
    """An update on a stick waits for a yes, and is then not offered again."""
    stick = box.folder / "stick.img"
    fat_stick(stick, {"spellbox-9.3.update": box.bench.update("9.3")})
    box.restart_game()
    with stick_in(box, stick):
        expect(box.run(f"cat {SHARED}/update-offer") == "9.3", "the update is not offered")
        expect(running_version(box) == "", "the update did not wait for a yes")
        choose(box, "update", "yes")
        box.next_line("the trial", lambda line: line.text == "trying 9.3")
    box.expect_notice("update-done")
    expect(running_version(box) == "9.3", "the new game is not running")
    with stick_in(box, stick):
        box.run(f"[ ! -e {SHARED}/update-offer ]")
    box.restart_game()
    return "applied, with the stick pulled halfway"
