"""What a run needs on the host: the unpacked image, its boot files with the test's kit, and update files."""

import io
import shutil
import tarfile
import tempfile
from pathlib import Path

import pictures
from disks import Card, tool, unpack_image
from laptop import GRUB_SETTINGS, INITRAMFS

HERE = Path(__file__).parent
REPO = HERE.parents[1]
# The Pi 3B's device tree, as Raspberry Pi names it and as Debian does.
PI3_TREES = ("bcm2710-rpi-3-b.dtb", "bcm2837-rpi-3-b.dtb")


class Bench:
    def __init__(self, cache: Path, folder: Path, image: Path, package: Path) -> None:
        self.folder, self.package = folder, package
        self._cache = cache
        self.boot_files = folder / "boot"
        shutil.rmtree(folder, ignore_errors=True)
        self.boot_files.mkdir(parents=True)

        self.image = unpack_image(image, folder / "image.img")
        extract_boot_files(self.image, self.boot_files)
        with (self.boot_files / "initrd").open("ab") as initrd:
            initrd.write(self._kit(cache / f"kit-{flavour_of(image)}"))

    def plain_disk(self) -> Path:
        """The plain Debian's disk. It takes long to make, so that waits until a stage needs it."""
        tool(HERE / "prepare", "plain", "debian")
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

    def update(
        self, version: str, program: str | None = None, saves_version: int | None = None, processor: str | None = None
    ) -> bytes:
        """The update that `make update` would write, had the package this version, and this script as its game."""
        with tempfile.TemporaryDirectory() as name:
            tree, package = Path(name, "tree"), Path(name, "package.deb")
            tool("dpkg-deb", "--raw-extract", self.package, tree)
            tool("sed", "-i", f"s/^Version: .*/Version: {version}/", tree / "DEBIAN/control")
            if saves_version:
                tool("sed", "-i", f"/^Spellbox-Saves-Version:/s/ .*/ {saves_version}/", tree / "DEBIAN/control")
            if processor:
                tool("sed", "-i", f"s/^Architecture: .*/Architecture: {processor}/", tree / "DEBIAN/control")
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


def flavour_of(image: Path) -> str:
    return image.name.removeprefix("spellbox-").removesuffix(".img.xz")


def extract_boot_files(card: Card, folder: Path) -> None:
    """QEMU runs no Pi firmware, so it is handed what that would load. A laptop's files get the kit added."""
    if GRUB_SETTINGS in card.boot.files():
        (folder / "grub.cfg").write_bytes(card.boot.read(GRUB_SETTINGS))
        (folder / "initrd").write_bytes(card.boot.read(INITRAMFS))
        return
    (folder / "kernel8.img").write_bytes(card.boot.read("kernel8.img"))
    (folder / "initrd").write_bytes(card.boot.read("initramfs8"))
    tree = next(name for name in PI3_TREES if name in card.boot.files())
    (folder / "pi3.dtb").write_bytes(card.boot.read(tree))
    _do_as_firmware(folder / "pi3.dtb")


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
