"""From the settings to the pins during a boot, against a firmware that reads its options as documented."""

import fnmatch
import re
import subprocess

from system import BOARD, SCRIPTS, SETPRIV, SystemTest

# In place of `spellbox settings FILE`. These tests write their files as it would list them.
SPELLBOX = 'cat "$2"'


def pins_at_boot(options: str) -> dict[int, str]:
    """What `gpio=` lines make of each pin: driven or pulled, high or low."""
    states = {"op,dl": "driven low", "op,dh": "driven high", "ip,pu": "pulled high", "ip,pd": "pulled low"}
    return {int(pin): states[state] for pin, state in re.findall(r"^gpio=(\d+)=(.*)$", options, re.MULTILINE)}


class WiringTest(SystemTest):
    def setUp(self) -> None:
        super().setUp()
        self.stand_in("spellbox", SPELLBOX)
        self.stand_in("mount", 'echo "$2" >>"$ROOT/mounts"')
        self.file = self.boot / "wiring.txt"
        defaults = subprocess.check_output([BOARD / "spellbox-setup", "--boot", self.boot, "--show-wiring"])
        self.file.write_bytes(subprocess.check_output([SCRIPTS / "wiring", "format"], input=defaults))

    def start(self, *settings: str) -> str:
        (self.boot / "spellbox.toml").write_text("\n".join(settings))
        self.assertEqual(self.script("wiring", "apply"), 0)
        self.assertEqual(self.file.stat().st_size, 512)
        return self.file.read_text()

    def test_the_buzzer_is_silent_and_the_button_is_up_during_the_boot(self) -> None:
        for settings, pins in {
            (): {17: "pulled high", 12: "driven low"},
            ("buzzer.active_low = true",): {17: "pulled high", 12: "driven high"},
            ("button.pin = 3", 'button.wired_to = "3v3"', "buzzer.pin = 22"): {3: "pulled low", 22: "driven low"},
            ('button.pin = "none"', 'buzzer.pin = "none"'): {},
        }.items():
            with self.subTest(settings):
                self.assertEqual(pins_at_boot(self.start(*settings)), pins)
        self.assertEqual(self.take_notices(), {})

    def test_the_card_is_written_only_when_the_wiring_has_changed(self) -> None:
        self.start("button.pin = 17", 'game.pace = "relaxed"')
        self.assertFalse((self.root / "mounts").exists())
        self.start("button.pin = 4")
        self.start("button.pin = 4")
        self.assertEqual((self.root / "mounts").read_text().split(), ["remount,rw", "remount,ro"])

    def test_the_options_do_not_come_from_the_user_that_an_update_runs_as(self) -> None:
        self.stand_in("setpriv", f'echo "$1" >>"$ROOT/users"; {SETPRIV}')
        self.start("button.pin = 4")
        self.assertEqual((self.root / "users").read_text().split(), ["--reuid=65534"])

    def test_a_passive_buzzer_gets_pwm_and_asks_for_one_restart(self) -> None:
        (self.folder("boot/firmware/overlays") / "pwm.dtbo").touch()
        for notices in ({"restart-needed": ""}, {}):
            self.assertIn("\ndtoverlay=pwm,pin=18,func=2\n", self.start('buzzer.kind = "passive"', "buzzer.pin = 18"))
            self.assertEqual(self.take_notices(), notices)

    def test_the_game_may_open_a_dma_heap(self) -> None:
        # As the kernel announces it. With no rule, udev leaves it to root alone.
        device = {"SUBSYSTEM": "dma_heap", "KERNEL": "linux,cma", "ACTION": "add"}
        node = {"GROUP": "root", "MODE": "0600"}
        for rule in (BOARD.parent / "systemd/60-spellbox.rules").read_text().splitlines():
            tests = re.findall(r'(\w+)=="(.*?)"', rule)
            if tests and all(fnmatch.fnmatch(device[key], pattern) for key, pattern in tests):
                node.update(re.findall(r'(\w+)="(.*?)"', rule))
        service = (BOARD.parent / "systemd/spellbox.service").read_text()
        self.assertIn(node["GROUP"], re.findall(r"SupplementaryGroups=(.*)", service)[0].split())
        self.assertEqual(node["MODE"], "0660")
