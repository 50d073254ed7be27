"""The size at which HDMI is driven, on the image and with the package."""

import re
import subprocess

from system import BOARD, SystemTest

# The sizes that each kind of screen lists, from the one that it prefers.
TELEVISION = ["3840x2160", "1920x1080", "1920x1080i", "1280x720", "640x480"]
OTHER_SCREENS = [
    ["800x480"],
    ["1920x1080", "1024x768"],
    # Linux lists the size that cmdline.txt asks for, though the screen did not.
    ["1024x600", "1280x720"],
    ["1920x480", "1280x720"],
    ["1080x1920", "1280x720"],
]
FLASHED = (BOARD / "image/boot-pi/cmdline.txt").read_bytes()


class VideoTest(SystemTest):
    def setUp(self) -> None:
        super().setUp()
        self.stand_in("mount", 'echo "$2" >>"$ROOT/mounts"')
        self.cmdline = self.boot / "cmdline.txt"
        self.cmdline.write_bytes(FLASHED)

    def connect(self, *screens: list[str]) -> None:
        for port, modes in enumerate(screens, 1):
            connector = self.folder(f"sys/class/drm/card1-HDMI-A-{port}")
            (connector / "status").write_text("connected\n" if modes else "disconnected\n")
            (connector / "modes").write_text("".join(f"{mode}\n" for mode in modes))

    def forced(self) -> list[str]:
        return re.findall(r"video=HDMI-A-(\S+)", self.cmdline.read_text())

    def start(self, *screens: list[str]) -> list[str]:
        """Starts the image with these screens on its ports. Returns what the next start will force."""
        length = self.cmdline.stat().st_size
        self.connect(*screens)
        self.assertEqual(self.script("video"), 0)
        self.assertEqual(self.cmdline.stat().st_size, length)
        return self.forced()

    def test_only_a_large_screen_that_lists_720p_gets_it(self) -> None:
        self.assertEqual(self.forced(), [])
        for screen in OTHER_SCREENS:
            with self.subTest(screen):
                self.assertEqual(self.start([], TELEVISION), ["2:1280x720@60"])
                self.assertEqual(self.start(TELEVISION, screen), ["1:1280x720@60"])
                self.assertEqual(self.start(screen, []), [])
        self.assertEqual(self.cmdline.read_bytes(), FLASHED)

    def test_the_same_television_on_or_off_leaves_the_card_alone(self) -> None:
        for screen in (TELEVISION, [], TELEVISION):
            self.assertEqual(self.start(screen), ["1:1280x720@60"])
        self.assertEqual((self.root / "mounts").read_text().split(), ["remount,rw", "remount,ro"])

    def test_an_owners_own_size_stays_in_a_file_from_notepad(self) -> None:
        self.cmdline.write_bytes(FLASHED.replace(b"none-A-1:1280x720@60", b"HDMI-A-1:1280x720@60D")[:-1] + b"\r\n")
        self.assertEqual(self.start(["800x480"], TELEVISION), ["1:1280x720@60D", "2:1280x720@60"])

    def test_the_package_follows_the_same_rule_unless_it_is_told_otherwise(self) -> None:
        (self.boot / "config.txt").touch()
        self.cmdline.write_text("root=/dev/mmcblk0p2\n")
        self.connect(["800x480"], TELEVISION)
        for options, forced in {(): ["2:1280x720@60"], ("--hdmi=auto",): [], (f"--boot={self.boot}",): []}.items():
            command = [str(BOARD / "spellbox-setup"), *options]
            subprocess.run(command, env={"SPELLBOX_ROOT": str(self.root)}, check=True, capture_output=True)
            self.assertEqual(self.forced(), forced, options)
