"""Cards and sticks, as a laptop sees them when they are out of the box."""

import hashlib
import os
import struct
import subprocess
from pathlib import Path

from waiting import expect

BOOT, SYSTEM, DATA, SPARE = 1, 2, 3, 4
SECTOR = 512
MIB = 1 << 20
# An emulated SD card's size is a power of two.
CARD_BYTES = 2 << 30
FAT32_MOUNTED_MARK = 65


def tool(*command: str | Path, given: bytes = b"", folder: Path | None = None) -> bytes:
    """Runs a program of the host's, which must succeed. Returns its output."""
    done = subprocess.run(command, input=given, cwd=folder, capture_output=True)
    expect(done.returncode == 0, f"{command[0]} failed: {(done.stderr or done.stdout).decode(errors='replace')}")
    return done.stdout


def sparse_copy(source: Path, target: Path) -> None:
    tool("cp", "--sparse=always", source, target)


class Fat:
    """A FAT file system that starts somewhere in a file."""

    def __init__(self, path: Path, offset: int) -> None:
        self._place = f"{path}@@{offset}"

    def read(self, name: str) -> bytes:
        return tool("mcopy", "-i", self._place, f"::{name}", "-")

    def write(self, name: str, content: bytes) -> None:
        tool("mcopy", "-o", "-i", self._place, "-", f"::{name}", given=content)

    def files(self) -> list[str]:
        listed = tool("mdir", "-/", "-b", "-i", self._place).decode().splitlines()
        return [name.removeprefix("::/") for name in listed if not name.endswith("/")]


class Card:
    def __init__(self, path: Path) -> None:
        self.path = path

    def place(self, partition: int) -> tuple[int, int]:
        """Where a partition starts and how long it is, in bytes."""
        with self.path.open("rb") as card:
            start, length = struct.unpack_from("<8xII", card.read(SECTOR), 430 + 16 * partition)
        return start * SECTOR, length * SECTOR

    @property
    def boot(self) -> Fat:
        return Fat(self.path, self.place(BOOT)[0])

    def ext4(self, partition: int) -> str:
        """The name by which e2fsprogs know a partition."""
        return f"{self.path}?offset={self.place(partition)[0]}"

    def add_saves(self, folder: Path) -> None:
        """Makes a folder's files the saves of a card that has never been started."""
        steps = "mkdir lib\nmkdir lib/spellbox\ncd lib/spellbox\n"
        steps += "".join(f"write {file.name} {file.name}\n" for file in folder.iterdir())
        tool("debugfs", "-w", "-f", "-", self.ext4(DATA), given=steps.encode(), folder=folder)

    def checksum(self, partition: int) -> str:
        start, length = self.place(partition)
        with self.path.open("rb") as card:
            card.seek(start)
            return hashlib.sha256(card.read(length)).hexdigest()

    def copy_out(self, partition: int, copy: Path) -> None:
        start, length = self.place(partition)
        units = ("bs=1M", "iflag=skip_bytes,count_bytes")
        tool("dd", f"if={self.path}", f"of={copy}", *units, f"skip={start}", f"count={length}")

    def check_fat(self) -> None:
        """Fails if a laptop's disk check would find damage. The mere mark that it was mounted is none."""
        copy = self.path.with_name("boot.vfat")
        self.copy_out(BOOT, copy)
        with copy.open("r+b") as fat:
            fat.seek(FAT32_MOUNTED_MARK)
            fat.write(b"\0")
        tool("fsck.vfat", "-n", copy)

    def overwrite(self, partition: int, content: bytes) -> None:
        """Writes over the start of a partition."""
        with self.path.open("r+b") as card:
            card.seek(self.place(partition)[0])
            card.write(content)


def unpack_image(image: Path, card: Path) -> Card:
    """Writes a packed image to a card, once its checksum is found to be right."""
    tool("sha256sum", "--check", f"{image.name}.sha256", folder=image.parent)
    with card.open("wb") as unpacked:
        subprocess.run(["xz", "--decompress", "--stdout", image], stdout=unpacked, check=True)
    os.truncate(card, CARD_BYTES)
    return Card(card)


def blank_stick(path: Path, kind: str) -> None:
    """A stick with no partition table, formatted as vfat, exfat or ext4."""
    with path.open("wb") as stick:
        stick.truncate(256 * MIB)
    tool(f"mkfs.{kind}", path)


def fat_stick(path: Path, files: dict[str, bytes]) -> Fat:
    """A stick as it is sold, with one FAT32 partition."""
    length = 255 * MIB
    entry = struct.pack("<4xB3xII", 0x0C, MIB // SECTOR, length // SECTOR)
    with path.open("wb") as stick:
        stick.write(bytes(446) + entry + bytes(48) + b"\x55\xaa")
        stick.truncate(MIB + length)
    tool("mkfs.vfat", "-F32", f"--offset={MIB // SECTOR}", path)
    fat = Fat(path, MIB)
    for name, content in files.items():
        fat.write(name, content)
    return fat
