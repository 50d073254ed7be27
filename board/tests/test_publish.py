"""What a release gets when some of it has not been built, with a program in place of `gh`."""

import os
import re
import subprocess
from pathlib import Path

from system import BOARD, SystemTest

VERSION = re.findall(r'^version = "(.*)"', (BOARD.parent / "Cargo.toml").read_text(), re.MULTILINE)[0]
GH = """
case $2 in
    view) [ -e "$DIST/../notes" ] ;;
    create) [ ! -e "$DIST/../notes" ] && echo "${@: -1}" >"$DIST/../notes" ;;
    edit) echo "${@: -1}" >"$DIST/../notes" ;;
    upload) cp "${@:5}" "$DIST/../release" ;;
esac
"""


class PublishTest(SystemTest):
    def setUp(self) -> None:
        super().setUp()
        self.stand_in("gh", GH)
        self.dist, self.release = self.folder("dist"), self.folder("release")

    def build_image(self, flavour: str, checksum: str, passed: str) -> None:
        for ending, text in {"": "", ".sha256": checksum, ".passed": passed}.items():
            Path(f"{self.dist}/spellbox-{flavour}.img.xz{ending}").write_text(text)

    def publish(self, tag: str = f"v{VERSION}") -> int:
        variables = {"DIST": str(self.dist), "PATH": f"{self.programs}:{os.environ['PATH']}"}
        return subprocess.run([BOARD / "publish", tag], env=variables, capture_output=True).returncode

    def test_whatever_was_built_is_published_and_the_rest_can_follow(self) -> None:
        self.build_image("debian", "new", passed="new")
        self.assertEqual(self.publish(), 0)
        published = {file.name for file in self.release.iterdir()}
        self.assertLessEqual({"spellbox-debian.img.xz", "spellbox-debian.img.xz.sha256", "deck-fr.pdf"}, published)
        notes = (self.root / "notes").read_text()
        self.assertIn("spellbox-pi.img.xz could not be built", notes)
        self.assertNotIn("spellbox-debian", notes)

        self.build_image("pi", "new", passed="an earlier image's")
        self.assertEqual(self.publish(), 0)
        self.assertTrue((self.release / "spellbox-pi.img.xz").exists())
        self.assertIn("spellbox-pi.img.xz has not passed its self-test", (self.root / "notes").read_text())

    def test_no_release_is_made_of_nothing_or_under_another_version(self) -> None:
        self.assertEqual(self.publish(), 1)
        self.build_image("debian", "new", passed="new")
        self.assertEqual(self.publish("v0.0.1"), 1)
        self.assertFalse((self.root / "notes").exists())
