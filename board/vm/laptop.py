"""An emulated x86-64 laptop, whose own firmware starts the image from a USB disk, with Secure Boot on."""

import re
import shutil
from pathlib import Path

from disks import Card
from machine import SCREEN, Machine

GRUB_SETTINGS, INITRAMFS = "EFI/debian/grub.cfg", "EFI/debian/initramfs"
# This build enforces Secure Boot, and its variables hold Microsoft's keys, as a laptop's do.
FIRMWARE, VARIABLES = "/usr/share/OVMF/OVMF_CODE_4M.ms.fd", "/usr/share/OVMF/OVMF_VARS_4M.ms.fd"
# Each kind of disk that a laptop has inside.
INTERNAL_DISKS = {
    "sata": "-device ide-hd,drive=sata",
    "nvme": "-device nvme,serial=1,drive=nvme",
    "mmc": "-device sdhci-pci -device sd-card,drive=mmc",
}


def internal_disk(folder: Path, kind: str) -> Path:
    """The laptop has this disk if a stage has made the file."""
    return folder / f"internal-{kind}.img"


class Laptop(Machine):
    """It has no pins. R is its button, and its settings are the image's own."""

    emulator = "qemu-system-x86_64"
    options = (
        "-M q35,smm=on -smp 2 -m 1024 -global driver=cfi.pflash01,property=secure,value=on "
        f"-drive if=pflash,format=raw,readonly=on,file={FIRMWARE} -drive if=pflash,format=raw,file=variables.fd "
        "-device qemu-xhci -device usb-storage,drive=disk,removable=on,bootindex=0 "
        # GRUB would drive QEMU's VGA card itself, behind the firmware's back, as it can no laptop's.
        f"-vga none -device bochs-display,xres={SCREEN[0]},yres={SCREEN[1]} "
        "-device intel-hda -device hda-output,audiodev=speaker"
    )
    screen_depth = 32
    settings = ""

    @staticmethod
    def own_options(card: Card) -> str:
        return ""

    def _load(self, boot_files: Path, card: Card, kernel_options: str) -> list[str]:
        """The test's kit and options go on the stick, in the two files that Secure Boot does not check."""
        shutil.copy(VARIABLES, boot_files / "variables.fd")
        if kernel_options:
            settings = (boot_files / "grub.cfg").read_text()
            settings = re.sub("(?m)^linux .*", rf"\g<0> {kernel_options} console=ttyS0", settings)
            card.boot.write(GRUB_SETTINGS, settings.encode())
            card.boot.write(INITRAMFS, (boot_files / "initrd").read_bytes())
        options = []
        for kind, devices in INTERNAL_DISKS.items():
            if (disk := internal_disk(card.path.parent, kind)).exists():
                options += ["-drive", f"file={disk},format=raw,if=none,id={kind}", *devices.split()]
        return options

    def set_button(self, pressed: bool) -> None:
        key = {"down": pressed, "key": {"type": "qcode", "data": "r"}}
        self.qmp("input-send-event", events=[{"type": "key", "data": key}])
