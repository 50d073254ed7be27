"""Runs spellbox-setup on a stand-in boot folder."""

import itertools
import subprocess
import tempfile
import unittest
from pathlib import Path

SETUP = Path(__file__).parents[1] / "spellbox-setup"
CONFIG = b"dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[cm5]\ndtoverlay=dwc2,dr_mode=host\n"
CMDLINE = b"console=serial0,115200 console=tty1 root=PARTUUID=1234abcd-02 rootfstype=ext4 rootwait\n"
# In place of `spellbox settings FILE`. These tests give their settings as it would list them.
WITH_SPELLBOX = 'spellbox() { cat; }; . "$0" "$@"'
PASSIVE = 'buzzer.kind = "passive"\n'


class SetupTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="boot files ")
        self.addCleanup(folder.cleanup)
        self.boot = Path(folder.name)
        self.config, self.cmdline = self.boot / "config.txt", self.boot / "cmdline.txt"
        self.write(CONFIG, CMDLINE)

    def write(self, config: bytes, cmdline: bytes) -> None:
        self.config.write_bytes(config)
        self.cmdline.write_bytes(cmdline)

    def read(self) -> tuple[bytes, bytes]:
        return self.config.read_bytes(), self.cmdline.read_bytes()

    def setup(self, *options: str, settings: str = "", status: int = 0) -> str:
        command: list[str | Path] = ["bash", "-c", WITH_SPELLBOX, SETUP, "--boot", self.boot, *options]
        done = subprocess.run(command, input=settings, capture_output=True, text=True, timeout=60)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else done.stdout

    def added_options(self) -> list[str]:
        added = self.config.read_bytes().removeprefix(CONFIG).decode()
        return [line for line in added.splitlines() if line and not line.startswith("#")]

    def test_defaults_apply_to_every_model_and_keep_one_command_line(self) -> None:
        self.setup()
        self.assertEqual(self.added_options(), ["[all]", "gpio=17=ip,pu", "gpio=12=op,dl", "disable_splash=1"])
        self.assertEqual(self.read()[1], CMDLINE[:-1] + b" quiet loglevel=3 logo.nologo consoleblank=0 isolcpus=3\n")

    def test_a_passive_buzzer_gets_pwm_in_place_of_analogue_audio(self) -> None:
        self.setup("--config=box.toml", settings=f"{PASSIVE}button.pin = 3\nbuzzer.pin = 18")
        self.assertEqual(
            self.added_options()[1:5],
            ["gpio=3=ip,pu", "dtoverlay=pwm,pin=18,func=2", "dtoverlay=", "dtparam=audio=off"],
        )

    def test_a_second_run_changes_nothing(self) -> None:
        self.setup()
        once = self.read()
        self.assertIn("Nothing to change", self.setup())
        self.assertEqual(self.read(), once)

    def test_a_run_replaces_the_one_before_and_the_backup_stays_the_original(self) -> None:
        self.setup()
        plain = self.read()
        self.setup("--config=box.toml", "--hdmi", "1280X720", settings=PASSIVE)
        self.assertIn(b" video=HDMI-A-1:1280x720@60D\n", self.read()[1])
        self.setup()
        self.assertEqual(self.read(), plain)
        backups = [path.read_bytes() for path in sorted(self.boot.glob("*.before-spellbox"))]
        self.assertEqual(backups, [CMDLINE, CONFIG])

    def test_undo_restores_every_byte_however_the_lines_end(self) -> None:
        for line_end, last in itertools.product([b"\n", b"\r\n"], [b"", b"\n", b" \n\n"]):
            with self.subTest(line_end=line_end, last=last):
                config, cmdline = ((text[:-1] + last).replace(b"\n", line_end) for text in (CONFIG, CMDLINE))
                self.write(config, cmdline)
                self.setup()
                self.assertIn(b"isolcpus=3", self.read()[1].splitlines()[0])
                self.setup("--undo")
                self.assertEqual(self.read(), (config, cmdline))

    def test_undo_keeps_later_edits_even_from_a_windows_editor(self) -> None:
        self.setup()
        config, cmdline = self.read()
        self.write((config + b"dtparam=spi=on\n").replace(b"\n", b"\r\n"), b"first " + cmdline[:-1] + b" last\n")
        self.setup("--undo")
        self.assertEqual(self.added_options()[-2:], ["[all]", "dtparam=spi=on"])
        self.assertNotIn(b"gpio", self.read()[0])
        self.assertEqual(self.read()[1], b"first " + CMDLINE[:-1] + b" last\n")

    def test_the_owners_own_words_are_neither_overridden_nor_undone(self) -> None:
        own = CMDLINE[:-1] + b" quiet isolcpus=2 video=DSI-1:800x480\n"
        self.write(CONFIG, own)
        self.assertIn("already sets isolcpus", self.setup("--hdmi", "800x480"))
        added = b" loglevel=3 logo.nologo consoleblank=0 video=HDMI-A-1:800x480@60D\n"
        self.assertEqual(self.read()[1], own[:-1] + added)
        self.setup("--undo")
        self.assertEqual(self.read(), (CONFIG, own))

    def test_a_dry_run_and_a_needless_undo_write_nothing(self) -> None:
        self.assertIn("+gpio=17=ip,pu", self.setup("--dry-run"))
        self.assertIn("Nothing to change", self.setup("--undo"))
        self.assertEqual(self.read(), (CONFIG, CMDLINE))
        self.assertEqual(len(list(self.boot.iterdir())), 2)

    def test_bad_options_are_named_and_nothing_is_written(self) -> None:
        for options, cause in {
            "--hdmi": "needs a value",
            "--hdmi big": "such as 1280x720",
            "--udno": "unknown option '--udno'",
            "--boot /nowhere": "no /nowhere/config.txt",
        }.items():
            with self.subTest(options):
                self.assertIn(cause, self.setup(*options.split(), status=1))
                self.assertEqual(self.read(), (CONFIG, CMDLINE))

    def test_impossible_wiring_is_named_and_nothing_is_written(self) -> None:
        for settings, cause in {"button.pin = 12": "share GPIO12", f"{PASSIVE}buzzer.pin = 22": "a PWM pin"}.items():
            with self.subTest(settings):
                self.assertIn(cause, self.setup("--config=box.toml", settings=settings, status=1))
                self.assertEqual(self.read(), (CONFIG, CMDLINE))

    def test_damaged_files_are_left_alone(self) -> None:
        self.setup()
        cut_short = self.read()[0].split(b"disable_splash")[0]
        for config, cmdline, cause in [
            (CONFIG, b"\n" + CMDLINE, "no root="),
            (CONFIG.decode().encode("utf-16"), CMDLINE, "not plain text"),
            (cut_short, CMDLINE, "has lost the line"),
        ]:
            with self.subTest(cause):
                self.write(config, cmdline)
                self.assertIn(cause, self.setup(status=1))
                self.assertEqual(self.read(), (config, cmdline))

    def test_a_full_disk_loses_nothing(self) -> None:
        (self.boot / "config.txt.new").symlink_to("/dev/full")
        self.assertIn("cannot write", self.setup(status=1))
        self.assertEqual(self.read(), (CONFIG, CMDLINE))
