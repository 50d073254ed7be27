"""The card: what is on it, what an owner edits, and what happens when it is wrecked or loses power."""

import random

from box import BOOT_SECONDS, Box
from disks import BOOT, DATA, MIB, SYSTEM, tool
from stages.play import wait_for_picture
from stages.saves import FOLDER
from waiting import expect, wait_for

PULLS = 5 * ["first boot"] + ["later boot"] + 7 * ["running", "later boot"]
KEEPSAKE = f"{FOLDER}/keepsake"


def flash_with_keepsake(box: Box) -> None:
    box.flash()
    box.card.add_save("keepsake", b"mine")


def leave_keepsake(box: Box) -> None:
    box.run(f"echo mine >{KEEPSAKE} && sync")


def has_keepsake(box: Box) -> bool:
    return box.machine.serial.attempt(f"cat {KEEPSAKE}") == (0, "mine")


def sealed(box: Box) -> str:
    """Only the data partition can be written, nobody can log in, nothing listens, and no identity is shared."""
    mounts = [line.split() for line in box.run("grep ^/dev/ /proc/mounts").splitlines()]
    modes = {place: options[:2] for _, place, _, options, *_ in mounts}
    expect(modes == {"/": "ro", "/boot/firmware": "ro", "/var": "rw"}, f"the card is mounted as {modes}")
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
        expect(not found, f"the image has {what}: {found}")
    return ", ".join(
        box.run("systemctl list-units --type=service --state=running --plain --no-legend | cut -d. -f1").split()
    )


def settings(box: Box) -> str:
    """A setting saved by Notepad takes effect, and a mistake beside it shows on screen."""
    box.flash()
    text = f'{box.board.settings}\n[game]\npace = "untimed"\n[camera]\nrotation = 45\n'
    box.card.boot.write("spellbox.toml", text.replace("\n", "\r\n").encode("utf-8-sig"))
    box.switch_on()
    notice = box.next_event("notice").fields["text"]
    expect("rotation" in notice, f"the notice is: {notice}")
    box.screen("mistake")
    seconds = box.new_duel().fields["seconds"]
    expect(seconds is None, f"an untimed round has {seconds} s")
    return str(notice)


def wiring(box: Box) -> str:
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
    expect(lines == ["gpio=3=ip,pu", "gpio=12=op,dh"], f"wiring.txt has {lines}")
    expect(boot.files() == box.bench.image.boot.files(), "the FAT partition has other files than it had")
    return " ".join(lines)


def wrecked(box: Box) -> str:
    """A damaged data partition is repaired, and one beyond repair is set aside. Either way the game starts."""
    flash_with_keepsake(box)
    # Its superblock and group descriptors.
    box.card.overwrite(DATA, bytes(8192))
    box.switch_on()
    box.expect_notice("data-repaired")
    expect(has_keepsake(box), "the repair lost the saves")

    box.pull_plug()
    box.card.overwrite(DATA, random.Random(1).randbytes(MIB) * (box.card.place(DATA)[1] // MIB))
    wreck = box.card.checksum(DATA)
    box.switch_on()
    box.expect_notice("data-reset")
    leave_keepsake(box)
    box.switch_on()
    wait_for_picture(box)
    expect(has_keepsake(box) and not box.notices(), f"the next boot forgot the saves, or said {box.notices()}")
    expect(box.card.checksum(DATA) == wreck, "the wreck was not left as it was")
    return "repaired with its saves; then set aside"


def boot_to_first_write(box: Box) -> None:
    """Nothing is written while the kernel starts, so a cut before this could do no harm."""
    box.plug_in()
    wait_for("the first write", box.machine.disk_requests, BOOT_SECONDS)


def run_for(box: Box, processor_seconds: float) -> None:
    end = box.machine.processor_seconds() + processor_seconds
    wait_for("the moment of the cut", lambda: box.machine.processor_seconds() >= end, BOOT_SECONDS)


def plug_pulls(box: Box) -> str:
    """After each of 20 cuts at random moments, first boots included, it boots, and the system is unchanged."""
    seed = random.randrange(1000)
    chance = random.Random(seed)
    box.flash()
    boot_to_first_write(box)
    # Moments are in the emulator's processor time, so that a change in the host's load does not shift them.
    start = box.machine.processor_seconds()
    wait_for_picture(box)
    to_title = box.machine.processor_seconds() - start
    for number, when in enumerate(PULLS, 1):
        if when == "first boot":
            box.flash()
        if when != "running":
            boot_to_first_write(box)
        moment = chance.uniform(0, 1.3 * to_title)
        run_for(box, moment)
        box.plug_in()
        wait_for_picture(box)
        box.wait_for_console()
        cut = f"cut {number} ({when}, {moment:.1f} s)"
        expect(when == "first boot" or has_keepsake(box), f"{cut} of seed {seed} lost the saves")
        leave_keepsake(box)
        expect(not box.notices(), f"{cut} of seed {seed} led to {box.notices()}")
        print(f"{'':7}{cut}", flush=True)
    box.pull_plug()
    expect(box.card.checksum(SYSTEM) == box.bench.image.checksum(SYSTEM), "the system partition has changed")
    start, length = box.card.place(BOOT)
    fat = box.folder / "boot.vfat"
    tool("dd", f"if={box.card.path}", f"of={fat}", "bs=1M", f"skip={start // MIB}", f"count={length // MIB}")
    checked = tool("sh", "-c", 'fsck.vfat -n "$0" | grep -viE "dirty|^fsck|unchanged|clusters$|^$" || true', fat)
    expect(not checked, f"the FAT partition is damaged: {checked.decode()}")
    return f"seed {seed}; the game shows {to_title:.1f} s after the first write"
