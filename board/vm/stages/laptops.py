"""The `pc` image: it starts under Secure Boot, and leaves the laptop as it was."""

import pytest

from box import BOOT_SECONDS, Box
from disks import fat_stick, sparse_copy, tool
from laptop import INTERNAL_DISKS, internal_disk
from stages.power import expect_card_unharmed
from stages.saves import score_a_point, stored_scores
from stages.sticks import SHARED, stick_in
from waiting import wait_for

pytestmark = pytest.mark.boards("pc")
GRUB = "EFI/BOOT/grubx64.efi"


def test_secure_boot(box: Box) -> None:
    """The kernel finds Secure Boot on, no unit has failed, and the game has no complaint about its settings."""
    said = box.run("dmesg | grep -o 'Secure boot enabled' && grep -F '[integrity]' /sys/kernel/security/lockdown")
    assert not (failed := box.run("systemctl --failed --no-legend")), f"units have failed: {failed}"
    log = box.run("journalctl --boot --output=cat --unit=spellbox")
    assert '"notice"' not in log, f"the game says {log}"
    print(said.splitlines()[0])


@pytest.mark.own_card
def test_unsigned(box: Box) -> None:
    """With one byte of GRUB changed the laptop refuses it, so it does check what the other stages start."""
    box.flash()
    grub = bytearray(box.card.boot.read(GRUB))
    grub[len(grub) // 2] ^= 1
    box.card.boot.write(GRUB, bytes(grub))
    log = box.folder / "serial.log"
    start = log.stat().st_size if log.exists() else 0
    box.plug_in()
    wait_for("the refusal", lambda: b"Security Violation" in log.read_bytes()[start:], BOOT_SECONDS, every=1)
    print("refused")


@pytest.mark.own_card
def test_internal_disks(box: Box) -> None:
    """Saves survive a power cut, and the SATA, NVMe and MMC disks, each a copy of the stick, stay byte for byte."""
    disks = [internal_disk(box.folder, kind) for kind in INTERNAL_DISKS]
    try:
        # A copy has the very identity that the system looks for, and file systems that it knows how to mount.
        for disk in disks:
            sparse_copy(box.bench.image.path, disk)
        box.start_image()
        score_a_point(box)
        box.next_event("round")
        scores = stored_scores(box)
        assert scores, "no scores were saved"
        box.cast("rectangle")
        box.switch_on()
        assert stored_scores(box)["runs"] >= scores["runs"], "the power cut lost the scores"
        controllers = box.run("cat /sys/bus/pci/devices/*/class").split()
        assert {"0x010601", "0x010802", "0x080501"} <= set(controllers), f"the laptop has only {controllers}"
        assert (seen := box.run("ls /sys/block")) == "sda", f"the system sees the disks {seen}"
        box.pull_plug()
        expect_card_unharmed(box)
        for disk in disks:
            tool("cmp", box.bench.image.path, disk)
    finally:
        for disk in disks:
            disk.unlink(missing_ok=True)
    print(f"scores kept; {', '.join(INTERNAL_DISKS)} unchanged")


def test_card_reader(box: Box) -> None:
    """A second stick is mounted, but not once the firmware says that it is built in."""
    stick = box.folder / "stick.img"
    fat_stick(stick, {})
    wanted = "udevadm test /sys/class/block/sdb1 2>&1 | grep -c SYSTEMD_WANTS=spellbox-stick || true"
    with stick_in(box, stick):
        assert box.run(f"readlink {SHARED}/stick") == "/run/media/sdb1"
        assert box.run(wanted) != "0"
        # The emulator's firmware describes no port as fixed, so the kernel's word on it is covered over.
        mark = box.run("realpath /sys/block/sdb/device/../../../../removable")
        box.run(f"echo fixed >/run/fixed && mount --bind /run/fixed {mark}")
        assert box.run(f"{wanted}; umount {mark}") == "0", "a built-in card reader would be mounted"
    box.restart_game()
    print("mounted, and left alone as a built-in reader")


def test_own_speaker(box: Box) -> None:
    """The laptop's own speaker, which Linux starts muted, plays the game."""
    box.new_duel()
    sound = box.folder / "speaker.wav"
    start = sound.stat().st_size
    box.cast("triangle")
    wait_for("a sound (see speaker.wav)", lambda: len(set(sound.read_bytes()[start:])) > 100, every=1)
    print(box.run("amixer --mapped-volume get Master | tail -n 1"))
