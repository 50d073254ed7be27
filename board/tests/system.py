"""A folder that stands for the image's root, with stand-ins for the programs that its scripts call."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BOARD = Path(__file__).parents[1]
SCRIPTS = BOARD / "image/root/usr/libexec/spellbox"
SETPRIV = 'while [[ $1 = --* ]]; do shift; done; exec "$@"'


class SystemTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="a box ")
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.programs = self.folder("stand-ins")
        self.boot, self.shared = self.folder("boot/firmware"), self.folder("run/spellbox-system")
        self.folder("run/spellbox-system/notices")
        self.stand_in("setpriv", SETPRIV)

    def folder(self, path: str) -> Path:
        (self.root / path).mkdir(parents=True, exist_ok=True)
        return self.root / path

    def stand_in(self, name: str, script: str) -> None:
        (self.programs / name).write_text(f"#!/bin/bash\nROOT=$SPELLBOX_ROOT\n{script}\n")
        (self.programs / name).chmod(0o755)

    def script(self, name: str, *arguments: str | Path, **variables: str) -> int:
        variables |= {"SPELLBOX_ROOT": str(self.root), "PATH": f"{self.programs}:{BOARD}:{os.environ['PATH']}"}
        command = [SCRIPTS / name, *arguments]
        return subprocess.run(command, env=variables, capture_output=True, timeout=60).returncode

    def take_notices(self) -> dict[str, str]:
        notices = {file.name: file.read_text().strip() for file in (self.shared / "notices").iterdir()}
        for name in notices:
            (self.shared / "notices" / name).unlink()
        return notices
