"""An emulated computer, touched only as a real one can be: power, pins, keys, the screen and the serial port.

The emulator has no network and is reached through Unix sockets. It runs under `timeout`, so it stops by itself
even if the test is killed.
"""

import contextlib
import json
import os
import signal
import socket
import subprocess
import tempfile
import threading
from pathlib import Path
from typing import Any, ClassVar

from PIL import Image

from disks import Card
from serial_port import SerialPort
from waiting import PATIENCE, Failure, wait_for

SCREEN = (800, 480)
# The last of four, as spellbox-setup has it.
ISOLATED_CORE = 3
SPEAKER_RATE = 48000
LIFETIME = "90m"


class Machine:
    """One run of the emulator, from power on to power off. A subclass describes a board."""

    emulator: ClassVar[str] = "qemu-system-aarch64"
    options: ClassVar[str]
    kernel_options: ClassVar[str]
    # The settings that differ from the defaults.
    settings: ClassVar[str]
    screen_depth: ClassVar[int]
    # The buzzer's line, and the address of the register that holds each line's level.
    BUZZER: ClassVar[int]
    LEVELS: ClassVar[int]

    def __init__(self, boot_files: Path, disk: Path, log: Path, kernel_options: str) -> None:
        # A socket's path must be short, so these are not kept with the rest.
        self._folder = tempfile.TemporaryDirectory()
        self._pins_lock = threading.Lock()
        listeners = {name: self._listen(name) for name in ("qmp", "qtest", "serial")}
        command = ["timeout", LIFETIME, self.emulator, *self.options.split()]
        command += ["-accel", "tcg", "-nic", "none", "-display", "none", "-monitor", "none", "-no-reboot"]
        command += ["-qtest-log", "/dev/null", *self._load(boot_files, Card(disk), kernel_options)]
        command += ["-drive", f"file={disk},format=raw,if=none,id=disk"]
        # The emulator leaves this file alone until a speaker is plugged in.
        sound = log.with_name("speaker.wav")
        sound.write_bytes(b"")
        command += ["-audiodev", f"wav,id=speaker,path={sound},out.frequency={SPEAKER_RATE}"]
        for name in listeners:
            command += [f"-{name}", f"unix:{self._folder.name}/{name}"]
        self._process = subprocess.Popen(command, cwd=boot_files, stdin=subprocess.DEVNULL)
        self._qmp, self._qtest = (self._accept(listeners[name]).makefile("rw") for name in ("qmp", "qtest"))
        self.serial = SerialPort(self._accept(listeners["serial"]), log)
        self._qmp.readline()
        self.qmp("qmp_capabilities")

    @staticmethod
    def own_options(card: Card) -> str:
        """The kernel's options on the card, if the emulator must be handed them."""
        return card.boot.read("cmdline.txt").decode().strip()

    def _load(self, boot_files: Path, card: Card, kernel_options: str) -> list[str]:
        """The emulator's options that start Linux."""
        kernel_options += f" console=ttyAMA0 {self.kernel_options}"
        return ["-kernel", "kernel8.img", "-initrd", "initrd", "-append", kernel_options]

    def _listen(self, name: str) -> socket.socket:
        listener = socket.create_server(f"{self._folder.name}/{name}", family=socket.AF_UNIX)
        listener.settimeout(PATIENCE)
        return listener

    @staticmethod
    def _accept(listener: socket.socket) -> socket.socket:
        with listener:
            return listener.accept()[0]

    def qmp(self, command: str, **arguments: object) -> Any:
        print(json.dumps({"execute": command, "arguments": arguments}), file=self._qmp, flush=True)
        for line in self._qmp:
            reply = json.loads(line)
            if "error" in reply:
                raise Failure(f"the emulator refused {command}: {reply['error']['desc']}")
            if "return" in reply:
                return reply["return"]
        raise Failure("the emulator has stopped")

    def _pins(self, command: str) -> int:
        with self._pins_lock:
            print(command, file=self._qtest, flush=True)
            reply = self._qtest.readline().split()
        if reply[:1] != ["OK"]:
            raise Failure(f"the emulator refused {command}: {reply}")
        return int(reply[1], 16) if reply[1:] else 0

    def set_button(self, pressed: bool) -> None:
        """Pulls the button's line to ground, or lets the pull-up have it."""
        raise NotImplementedError

    def buzzer_is_on(self) -> bool:
        return bool(self._pins(f"readl {self.LEVELS:#x}") >> self.BUZZER & 1)

    def press_key(self, key: str) -> None:
        self.qmp("send-key", keys=[{"type": "qcode", "data": key}])

    def press_power_button(self) -> None:
        self.qmp("system_powerdown")

    def screen(self) -> Image.Image:
        dump = f"{self._folder.name}/screen.ppm"
        self.qmp("screendump", filename=dump)
        return Image.open(dump).convert("RGB")

    def disk_requests(self) -> int:
        """How many writes and flushes the disk has carried out."""
        stats = next(drive["stats"] for drive in self.qmp("query-blockstats") if drive["device"] == "disk")
        return int(stats["wr_operations"] + stats["flush_operations"])

    def slow_disk(self, writes_a_second: int) -> None:
        """Limits the disk's speed. 0 lifts the limit."""
        unlimited = dict.fromkeys(("bps", "bps_rd", "bps_wr", "iops", "iops_rd"), 0)
        self.qmp("block_set_io_throttle", device="disk", iops_wr=writes_a_second, **unlimited)

    def insert_stick(self, stick: Path) -> None:
        file = {"driver": "file", "filename": str(stick)}
        self.qmp("blockdev-add", **{"driver": "raw", "node-name": "stick", "file": file})
        self.qmp("device_add", driver="usb-storage", id="usb-stick", drive="stick", removable=True)

    def pull_stick(self) -> None:
        self.qmp("device_del", id="usb-stick")

        def released() -> bool:
            with contextlib.suppress(Failure):
                return self.qmp("blockdev-del", **{"node-name": "stick"}) is not None
            return False

        wait_for("the emulator to let go of the stick", released, every=0.2)

    def plug_speaker(self) -> None:
        """A USB speaker. It starts speaker.wav anew, beside the log, as 16-bit stereo at SPEAKER_RATE."""
        self.qmp("device_add", driver="usb-audio", id="usb-speaker", audiodev="speaker")

    def unplug_speaker(self) -> None:
        self.qmp("device_del", id="usb-speaker")

    def processor_seconds(self) -> float:
        """The processor time that the emulator has used, which depends less on the host's load than the clock."""
        emulator = int(Path(f"/proc/{self._process.pid}/task/{self._process.pid}/children").read_text())
        fields = Path(f"/proc/{emulator}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def is_on(self) -> bool:
        return self._process.poll() is None

    def pull_plug(self) -> None:
        """Kills the emulator: neither the guest nor the emulated disk gets to finish what it is doing."""
        if self.is_on():
            os.killpg(self._process.pid, signal.SIGKILL)
            wait_for("the emulator to end", lambda: not self.is_on())
        self._folder.cleanup()


class Virt(Machine):
    """QEMU's generic arm64 board: a 32-bit screen, a keyboard, USB, and a PL061 chip with eight lines."""

    options = (
        "-M virt -cpu cortex-a53 -smp 4 -m 512 -device virtio-blk-pci,drive=disk -device virtio-keyboard-pci "
        f"-device qemu-xhci -device virtio-gpu-pci,xres={SCREEN[0]},yres={SCREEN[1]}"
    )
    kernel_options = ""
    screen_depth = 32
    # Line 3 is the board's own power key.
    BUTTON, BUZZER = 4, 5
    settings = f'[gpio]\nchip = "9030000.pl061"\n[button]\npin = {BUTTON}\n[buzzer]\npin = {BUZZER}'
    LEVELS = 0x090303FC

    def set_button(self, pressed: bool) -> None:
        devices = self.qmp("qom-list", path="/machine/unattached")
        chip = next(device["name"] for device in devices if device["type"] == "child<pl061>")
        self._pins(f"set_irq_in /machine/unattached/{chip} unnamed-gpio-in {self.BUTTON} {int(not pressed)}")


class VirtFromUsb(Virt):
    """The same board, with its system on a USB disk."""

    options = Virt.options.replace("-device virtio-blk-pci,drive=disk", "") + " -device usb-storage,drive=disk"


class Pi3(Machine):
    """A Raspberry Pi 3B with a 16-bit screen, wired as the build guide says, on the default settings."""

    options = (
        "-M raspi3b -dtb pi3.dtb -device sd-card,drive=disk -global bcm2835-fb.bpp=16 "
        f"-global bcm2835-fb.xres={SCREEN[0]} -global bcm2835-fb.yres={SCREEN[1]}"
    )
    # The emulator has no HDMI, no firmware behind VCHIQ, and a watchdog that resets at once.
    kernel_options = "iomem=relaxed modprobe.blacklist=vc4,vchiq,bcm2835_wdt initcall_blacklist=bcm2835_wdt_driver_init"
    screen_depth = 16
    BUTTON, BUZZER = 17, 12
    settings = ""
    RAISE, LOWER, LEVELS = 0x3F20001C, 0x3F200028, 0x3F200034

    def set_button(self, pressed: bool) -> None:
        self._pins(f"writel {self.LOWER if pressed else self.RAISE:#x} {1 << self.BUTTON:#x}")
