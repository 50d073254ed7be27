"""What a run needs on the host: the unpacked image, its boot files with the test's kit, and update files."""

import io
import os
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import pictures
from disks import Card, tool

HERE = Path(__file__).parent
REPO = HERE.parents[1]
# An emulated SD card's size is a power of two.
CARD_BYTES = 2 << 30


class Bench:
    def __init__(self, cache: Path, folder: Path, image: Path, package: Path) -> None:
        self.folder, self.package = folder, package
        self._cache = cache
        self.boot_files = folder / "boot"
        self.image = Card(folder / "image.img")
        shutil.rmtree(folder, ignore_errors=True)
        self.boot_files.mkdir(parents=True)

        tool("sha256sum", "--check", f"{image.name}.sha256", folder=image.parent)
        with self.image.path.open("wb") as unpacked:
            subprocess.run(["xz", "--decompress", "--stdout", image], stdout=unpacked, check=True)
        os.truncate(self.image.path, CARD_BYTES)

        # QEMU runs no Pi firmware, so it is handed what the firmware would load from the card.
        boot = self.image.boot
        (self.boot_files / "kernel8.img").write_bytes(boot.read("kernel8.img"))
        (self.boot_files / "initrd").write_bytes(boot.read("initramfs8") + self._kit(cache / "kit"))
        (self.boot_files / "pi3.dtb").write_bytes(boot.read("bcm2837-rpi-3-b.dtb"))
        _do_as_firmware(self.boot_files / "pi3.dtb")

    def plain_disk(self) -> Path:
        """The plain Debian's disk. It takes long to make, so that waits until a stage needs it."""
        tool(HERE / "prepare", "plain")
        return self._cache / "plain/disk.img"

    def _kit(self, tools: Path) -> bytes:
        """An initramfs to follow the image's: the console, the camera with its pictures, and the package."""
        with tempfile.TemporaryDirectory() as name:
            root = Path(name)
            kit = shutil.copytree(tools, root / "test", symlinks=True)
            (kit / "units/sysinit.target.wants").mkdir(parents=True)
            (kit / "units/sysinit.target.wants/test-console.service").symlink_to("../test-console.service")
            shutil.copy(HERE / "guest/test-console.service", kit / "units")
            shutil.copy(HERE / "guest/console", kit)
            shutil.copy(HERE / "guest/camera", kit)
            shutil.copy(self.package, kit / "spellbox.deb")
            shutil.copy(HERE / "guest/init", root / "test-init")
            for picture, frame in pictures.camera_frames(REPO / "cards").items():
                (kit / f"{picture}.yuv").write_bytes(frame)
            files = tool("find", ".", "-mindepth", "1", folder=root)
            return tool("cpio", "--create", "--format=newc", "--owner=0:0", given=files, folder=root)

    def update(self, version: str, program: str | None = None, saves_version: int | None = None) -> bytes:
        """The update that `make update` would write, had the package this version, and this script as its game."""
        with tempfile.TemporaryDirectory() as name:
            tree, package = Path(name, "tree"), Path(name, "package.deb")
            tool("dpkg-deb", "--raw-extract", self.package, tree)
            tool("sed", "-i", f"s/^Version: .*/Version: {version}/", tree / "DEBIAN/control")
            if saves_version:
                tool("sed", "-i", f"/^Spellbox-Saves-Version:/s/ .*/ {saves_version}/", tree / "DEBIAN/control")
            if program:
                (tree / "usr/bin/spellbox").write_text(program)
            tool("dpkg-deb", "-Znone", "--build", tree, package)
            made = tool("env", f"DIST={name}", REPO / "board/image/make-update", package)
            return Path(made.decode().strip()).read_bytes()

    def update_with_extra_file(self, name: str) -> bytes:
        """A sound update, but for one more file."""
        packed = io.BytesIO()
        with (
            tarfile.open(fileobj=io.BytesIO(self.update("9.9", "#!/bin/sh"))) as sound,
            tarfile.open(fileobj=packed, mode="w:gz") as longer,
        ):
            for member in sound:
                longer.addfile(member, sound.extractfile(member))
            longer.addfile(tarfile.TarInfo(name))
        return packed.getvalue()


def _do_as_firmware(tree: Path) -> None:
    """Describes the screen that the firmware would hand over, and keeps Bluetooth off the serial port."""
    screen = "/framebuffer@3c100000"
    tool("fdtput", "-r", tree, "/soc/serial@7e201000/bluetooth")
    tool("fdtput", "-c", tree, screen)
    for kind, *words in (
        ("s", "compatible", "simple-framebuffer"),
        ("x", "reg", "3c100000", "bb800"),
        ("i", "width", "800"),
        ("i", "height", "480"),
        ("i", "stride", "1600"),
        ("s", "format", "r5g6b5"),
    ):
        tool("fdtput", f"-t{kind}", tree, screen, *words)
