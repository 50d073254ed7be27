"""A Spellbox on the bench: an emulated machine, its disk, and what a player or an owner can do with it."""

import base64
import contextlib
import io
import itertools
import time
from collections.abc import Callable, Iterator

from PIL import Image

from bench import Bench
from disks import Card, sparse_copy
from machine import ISOLATED_CORE, Machine
from pictures import BASTION, GAMBIT, METEOR, MIRROR
from serial_port import Line
from waiting import PATIENCE, Failure, expect, wait_for

# On the plain Debian. The first would take the serial port, and the rest only lengthen the boot.
MASKED = (
    "serial-getty@ttyAMA0.service",
    *("e2scrub_reap.service", "ldconfig.service", "modprobe@.service", "systemd-random-seed.service"),
    *("systemd-journal-catalog-update.service", "dev-hugepages.mount", "sys-fs-fuse-connections.mount"),
    *("sys-kernel-debug.mount", "sys-kernel-tracing.mount"),
)
PLAIN_OPTIONS = f"disk=plain quiet rw isolcpus={ISOLATED_CORE}" + "".join(f" systemd.mask={unit}" for unit in MASKED)
KIT_OPTIONS = "rdinit=/test-init SYSTEMD_UNIT_PATH=/dev/test/units:"
BOOT_SECONDS = 900
# Well over the debouncing and well under a hold, which begins at 0.7 s.
TAP_SECONDS = 0.25
HOLD_SECONDS = 1.3
TAPS = 4
# More than the way from a new box's first screen to a game takes, with some steps slept through.
MOST_STEPS = 20
TITLE_CARDS = {"duel": BASTION, "campaign": METEOR, "setup": GAMBIT}
# The game says nothing when a card has gone, and only then can the same card act again.
CLEARING_SECONDS = 1.5


class Box:
    def __init__(self, board: type[Machine], bench: Bench) -> None:
        self.board = board
        self.bench = bench
        self.folder = bench.folder
        self.card = Card(bench.folder / "card.img")
        # Whether the card holds the plain Debian and not the image.
        self.is_plain = False
        self._machine: Machine | None = None
        self.has_camera = False
        self._read_up_to = 0

    @property
    def machine(self) -> Machine:
        assert self._machine, "the box has not been switched on"
        return self._machine

    def flash(self) -> None:
        """Writes the image to the card, and gives it this board's pins as an owner would."""
        self.pull_plug()
        self.is_plain = False
        sparse_copy(self.bench.image.path, self.card.path)
        if self.board.settings:
            self.card.boot.write("spellbox.toml", self.board.settings.encode())

    def start_image(self) -> None:
        self.flash()
        self.switch_on()

    def start_plain(self) -> None:
        """Boots a fresh plain Debian, and installs the package."""
        self.pull_plug()
        self.is_plain = True
        sparse_copy(self.bench.plain_disk(), self.card.path)
        self.switch_on()
        self.install()

    def plug_in(self, kernel_options: str = "") -> None:
        """Gives it power, with no camera plugged in."""
        self.pull_plug()
        own = PLAIN_OPTIONS if self.is_plain else self.board.own_options(self.card)
        options = f"{own} {KIT_OPTIONS} {kernel_options}"
        self._machine = self.board(self.bench.boot_files, self.card.path, self.folder / "serial.log", options)
        self.has_camera, self._read_up_to = False, 0

    def wait_for_console(self) -> None:
        machine = self.machine
        wait_for("the box to boot", lambda: machine.serial.ready or not machine.is_on(), BOOT_SECONDS)
        expect(machine.is_on(), "the emulator stopped during the boot")
        # The emulated chips have no pull-ups.
        machine.set_button(pressed=False)

    def wait_until_up(self) -> None:
        self.wait_for_console()
        self.run("while [[ $(systemctl is-system-running) != @(running|degraded) ]]; do sleep 2; done", BOOT_SECONDS)

    def switch_on(self, kernel_options: str = "") -> None:
        """Boots, and waits until systemd has finished."""
        self.plug_in(kernel_options)
        self.wait_until_up()

    def wait_until_halted(self) -> None:
        wait_for("the box to halt", lambda: self.machine.serial.halted, 3 * PATIENCE)

    def pull_plug(self) -> None:
        if self._machine:
            self._machine.pull_plug()

    def run(self, command: str, seconds: float = PATIENCE) -> str:
        return self.machine.serial.run(command, seconds)

    def service(self, name: str) -> str:
        """One of systemd's properties of the game's service."""
        return self.run(f"systemctl show --value --property={name} spellbox")

    def install(self) -> None:
        self.run("DEBIAN_FRONTEND=noninteractive apt-get install -y /dev/test/spellbox.deb", BOOT_SECONDS)
        if self.board.settings:
            self.run(f"echo '{self.board.settings}' >/etc/spellbox.toml && systemctl restart spellbox")
        self.run("sync")

    def restart_game(self, meanwhile: str = "true") -> None:
        """Stops the game, runs a command, and starts it again."""
        self.run(f"systemctl stop spellbox && {meanwhile}")
        self.skip_journal()
        self.run("systemctl start spellbox")

    def plug_camera(self) -> None:
        if not self.has_camera:
            self.run("bash /dev/test/camera plug")
            self.has_camera = True

    def unplug_camera(self) -> None:
        self.run("bash /dev/test/camera unplug")
        self.has_camera = False

    def show(self, picture: str) -> None:
        self.run(f"bash /dev/test/camera show {picture}")

    def clear_table(self) -> None:
        self.show("table")
        time.sleep(CLEARING_SECONDS)

    def press(self, seconds: float = TAP_SECONDS) -> None:
        self.machine.set_button(pressed=True)
        time.sleep(seconds)
        self.machine.set_button(pressed=False)

    def skip_journal(self) -> None:
        """Makes the waits below ignore all that the game has logged so far."""
        self._read_up_to = len(self.machine.serial.journal)

    def unread(self) -> list[Line]:
        return self.machine.serial.journal[self._read_up_to :]

    def next_line(self, what: str, fits: Callable[[Line], object], seconds: float = PATIENCE) -> Line:
        """Waits for a line of the journal, and skips all up to it."""
        found = wait_for(what, lambda: [at for at, line in enumerate(self.unread()) if fits(line)], seconds)
        self._read_up_to += found[0] + 1
        return self.machine.serial.journal[self._read_up_to - 1]

    def next_event(self, *names: str, seconds: float = PATIENCE, **fields: object) -> Line:
        """Waits for an event with one of these names and with these fields."""
        return self.next_line(
            f"the event {' or '.join(names)} {fields or ''}",
            lambda line: line.fields.get("event") in names and fields.items() <= line.fields.items(),
            seconds,
        )

    def expect_notice(self, name: str, seconds: float = 3 * PATIENCE) -> None:
        """Waits for the system to give this notice, and for the game to take it."""
        self.next_line(f"the notice {name}", lambda line: line.text.startswith(f"notice: {name}"), seconds)
        self.run(f"while [ -e /run/spellbox-system/notices/{name} ]; do sleep 1; done")

    def notices(self) -> list[str]:
        """Those that the system has given since the boot."""
        return [line.text for line in self.machine.serial.journal if line.text.startswith("notice: ")]

    def tap_for(self, event: str, **fields: object) -> Line:
        """Taps the button until this event comes. A starved emulator can sleep through a whole tap."""
        for _ in range(TAPS):
            self.skip_journal()
            self.press()
            with contextlib.suppress(Failure):
                return self.next_event(event, seconds=10, **fields)
        raise Failure(f"{TAPS} taps of the button brought no event {event} {fields or ''}")

    def since_start(self) -> Iterator[Line]:
        """The journal since the game last started, from the newest line."""
        lines = reversed(self.machine.serial.journal)
        return itertools.takewhile(lambda line: not line.text.startswith("Starting spellbox.service"), lines)

    def wait_for_reader(self) -> None:
        wait_for("the reader", lambda: any("reader: ready" in line.text for line in self.since_start()))

    def open_screen(self) -> str:
        opened = (line.fields["name"] for line in self.since_start() if line.fields.get("event") == "screen")
        return str(next(opened, "title"))

    def open_from_title(self, name: str) -> None:
        """Leaves whatever is open, and picks a screen by its card. The guest plays, unless somebody has signed in."""
        self.plug_camera()
        self.wait_for_reader()
        for _ in range(MOST_STEPS):
            screen = self.open_screen()
            if screen == name:
                return
            self.skip_journal()
            # A hold would pick a player if the camera were not yet running. On a sleeping title, a card only wakes it.
            if screen in ("title", "who"):
                self.show(TITLE_CARDS[name] if screen == "title" else MIRROR)
            else:
                self.press(HOLD_SECONDS)
            with contextlib.suppress(Failure):
                # A hold skips one step of a new box's check, and no event tells of that.
                self.next_event("screen", seconds=1 if screen == "check" else 10)
            self.clear_table()
        raise Failure(f"the way to '{name}' ended on the screen '{self.open_screen()}'")

    def wake(self) -> None:
        """Left alone, the title gives way to a demonstration. A short hold wakes it, or leads back to it."""
        self.press(HOLD_SECONDS)

    def new_duel(self) -> Line:
        """From any screen, gets to the opening of a run's first round, with an empty table."""
        self.plug_camera()
        self.show("table")
        self.open_from_title("duel")
        self.tap_for("screen", name="duel")
        return self.next_event("round")

    def cast(self, spell: str) -> None:
        """Shows a card, expects the hero to cast its spell, and takes it away."""
        self.skip_journal()
        self.show(spell)
        cast = self.next_event("cast", by="hero").fields["spell"]
        expect(cast == spell, f"the card {spell} cast {cast}")
        self.show("table")

    def screen(self, name: str) -> Image.Image:
        """The screen's picture, of which a copy is left under this name."""
        picture = self.machine.screen()
        picture.save(self.folder / f"{name}.png", compress_level=1)
        return picture

    def drawn_without_devices(self, screen: str) -> Image.Image:
        """What a script draws 2 s after it opens a screen. As on a new box, the title can continue the Trials."""
        self.run(f"printf 'open trials\\nopen {screen}\\nwait 2\\nshot /run/shot.png\\n' >/run/shot.script")
        self.run("spellbox --script /run/shot.script")
        return Image.open(io.BytesIO(base64.b64decode(self.run("base64 -w0 /run/shot.png"))))
