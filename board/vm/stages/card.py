"""The card: what is on it, what an owner edits, and what happens when it is wrecked."""

import random

import pytest

from box import Box
from disks import DATA, MIB, fat_stick
from machine import VirtFromUsb
from stages.play import wait_for_picture
from stages.saves import expect_saves, flash_with_saves, remove_released_files, score_a_point, stored_scores
from stages.sticks import SHARED, stick_in
from waiting import wait_for


def as_notepad(text: str) -> bytes:
    return text.replace("\n", "\r\n").encode("utf-8-sig")


@pytest.mark.boards("virt", "pc")
def test_sealed(box: Box) -> None:
    """Only the data partition can be written, nobody can log in, nothing listens, and no identity is shared."""
    mounts = [line.split() for line in box.run("grep ^/dev/ /proc/mounts").splitlines()]
    modes = {place: options[:2] for _, place, _, options, *_ in mounts}
    assert modes == {"/": "ro", "/boot/firmware": "ro", "/var": "rw"}, f"the card is mounted as {modes}"
    for what, command in {
        "swap": "tail -n +2 /proc/swaps",
        "accounts with a shell": "grep -v :/usr/sbin/nologin$ /etc/passwd",
        "accounts with a password": r"grep -v '^[^:]*:[!*]' /etc/shadow",
        "sockets": "tail -qn +2 /proc/net/{tcp,udp}{,6}",
        "ways in": "find /usr/*bin -name '*getty' -o -name 'ssh*' -o -name '*login' ! -name nologin -o -perm -4000",
        "keys and seeds": "find / -xdev -name '*.key' -o -name '*_key' -o -name random-seed",
        "a stored machine id": "mkdir -p /run/bare && mount --bind / /run/bare && cat /run/bare/etc/machine-id",
    }.items():
        found = box.machine.serial.attempt(command)[1]
        assert not found, f"the image has {what}: {found}"
    print(
        ", ".join(
            box.run("systemctl list-units --type=service --state=running --plain --no-legend | cut -d. -f1").split()
        )
    )


@pytest.mark.own_card
def test_settings(box: Box) -> None:
    """A setting saved by Notepad takes effect, and a mistake beside it shows on screen."""
    box.flash()
    text = f'{box.board.settings}\n[game]\npace = "untimed"\n[camera]\nrotation = 45\n'
    box.card.boot.write("spellbox.toml", as_notepad(text))
    box.switch_on()
    notice = box.next_event("notice").fields["text"]
    assert "rotation" in notice, f"the notice is: {notice}"
    box.screen("mistake")
    seconds = box.new_duel().fields["seconds"]
    assert seconds is None, f"an untimed round has {seconds} s"
    print(notice)


@pytest.mark.own_card
def test_language(box: Box) -> None:
    """A language's file that Notepad saved in `languages` gives the game its words."""
    box.flash()
    words = "Der Bericht liegt für dich bereit."
    box.card.boot.write("languages/de.ftl", as_notepad(f"language-name = Deutsch\nsystem-report-written = {words}\n"))
    box.card.boot.write("spellbox.toml", as_notepad(f'{box.board.settings}\n[game]\nlanguage = "de"\n'))
    box.switch_on()
    box.run("touch /run/spellbox-system/notices/report-written")
    notice = box.next_event("notice").fields["text"]
    assert notice == words, f"the notice is: {notice}"
    box.screen("language")
    print(words)


@pytest.mark.boards("pi3")
@pytest.mark.own_card
def test_wiring(box: Box) -> None:
    """Pins given in spellbox.toml reach the firmware's options, and nothing else on the FAT partition moves."""
    box.flash()
    boot = box.card.boot
    boot.write("spellbox.toml", b"[button]\npin = 3\n[buzzer]\nactive_low = true\n")
    box.switch_on()
    box.run("grep ' /boot/firmware vfat ro,' /proc/mounts")
    # Debian's device tree gives PWM to other pins, which must not make the buzzer count as passive.
    box.run("until [ -e /sys/class/pwm/pwmchip0 ]; do sleep 1; done")
    wait_for("the buzzer's line to rest high", box.machine.buzzer_is_on)
    box.pull_plug()
    lines = [line for line in boot.read("wiring.txt").decode().splitlines() if line.startswith("gpio")]
    assert lines == ["gpio=3=ip,pu", "gpio=12=op,dh"], f"wiring.txt has {lines}"
    assert boot.files() == box.bench.image.boot.files(), "the FAT partition has other files than it had"
    print(" ".join(lines))


@pytest.mark.own_card
def test_wrecked(box: Box) -> None:
    """A damaged data partition is repaired, and one beyond repair is set aside. Either way the game starts."""
    flash_with_saves(box)
    box.switch_on()
    expect_saves(box)
    remove_released_files(box)
    box.pull_plug()
    # Its superblock and group descriptors.
    box.card.overwrite(DATA, bytes(8192))
    box.switch_on()
    box.expect_notice("data-repaired")
    expect_saves(box)

    box.pull_plug()
    box.card.overwrite(DATA, random.Random(1).randbytes(MIB) * (box.card.place(DATA)[1] // MIB))
    wreck = box.card.checksum(DATA)
    box.switch_on()
    box.expect_notice("data-reset")
    score_a_point(box)
    box.next_event("round")
    scores = stored_scores(box)
    assert scores, "the scores were not saved on the spare partition"
    box.switch_on()
    wait_for_picture(box)
    assert stored_scores(box) == scores, "the next boot forgot the saves"
    assert not box.notices(), f"the next boot said {box.notices()}"
    assert box.card.checksum(DATA) == wreck, "the wreck was not left as it was"
    print("repaired with its saves; then set aside")


@pytest.mark.own_card
def test_usb_boot(box: Box) -> None:
    """Written to a USB disk, the image starts, finds its saves, and takes only another disk for a stick."""
    box.board = VirtFromUsb
    flash_with_saves(box)
    box.switch_on()
    expect_saves(box)
    box.run("until systemctl is-active --quiet spellbox-stick@sda{1,3}; do sleep 1; done")
    mounts = box.run("grep ^/dev/ /proc/mounts | cut -d ' ' -f 1,2 | sort").splitlines()
    assert mounts == ["/dev/sda1 /boot/firmware", "/dev/sda2 /", "/dev/sda3 /var"], f"the box has mounted {mounts}"
    assert not box.notices(), f"the box said {box.notices()}"
    stick = box.folder / "stick.img"
    fat_stick(stick, {})
    with stick_in(box, stick):
        assert box.run(f"readlink {SHARED}/stick") == "/run/media/sdb1"
    print(", ".join(mounts))
