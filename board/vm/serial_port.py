"""The host's end of guest/console: runs commands as root, and collects the game's journal."""

import base64
import contextlib
import itertools
import json
import re
import socket
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from waiting import PATIENCE, expect, wait_for


@dataclass
class Line:
    """A line of the journal, when it reached the host, and its fields if it is one of the game's events."""

    text: str
    time: float
    fields: dict[str, Any]


def _fields(text: str) -> dict[str, Any]:
    with contextlib.suppress(ValueError):
        return dict(json.loads(text[text.index("{") :]))
    return {}


class SerialPort:
    def __init__(self, connection: socket.socket, log: Path) -> None:
        self.journal: list[Line] = []
        self.ready = self.halted = False
        self._connection = connection
        self._log = log.open("a", buffering=1)
        self._open = True
        self._ids = itertools.count()
        self._replies: dict[int, tuple[int, str]] = {}
        threading.Thread(target=self._listen, daemon=True).start()

    def _note(self, text: str) -> None:
        print(time.strftime("%H:%M:%S"), text, file=self._log)

    def _listen(self) -> None:
        with contextlib.suppress(ConnectionError):
            for line in self._connection.makefile(errors="replace"):
                if reply := re.search(r"@@DONE (\d+) (\d+) (\S+)\n", line):
                    output = base64.b64decode(reply[3]).decode(errors="replace").strip()
                    self._replies[int(reply[1])] = int(reply[2]), output
                    continue
                self._note(line.rstrip())
                self.ready |= "@@READY" in line
                # The emulated Pi cannot switch itself off, and says so.
                self.halted |= "reboot: Power" in line
                if text := line.partition("@@LOG ")[2].rstrip():
                    self.journal.append(Line(text, time.monotonic(), _fields(text)))
        self._open = False

    def attempt(self, command: str, seconds: float = PATIENCE) -> tuple[int, str]:
        """Runs a shell command. Returns its exit status and its output."""
        number = next(self._ids)
        self._note(f"$ {command}")
        self._connection.sendall(b"%d %s\n" % (number, command.replace("\\", r"\\").replace("\n", r"\n").encode()))
        wait_for(f"`{command}`", lambda: number in self._replies or not self._open, seconds)
        expect(number in self._replies, f"the box went off during `{command}`")
        status, output = self._replies.pop(number)
        self._note(f"[{status}] {output[:4000]}")
        return status, output

    def run(self, command: str, seconds: float = PATIENCE) -> str:
        """Runs a shell command that must succeed. Returns its output."""
        status, output = self.attempt(command, seconds)
        expect(status == 0, f"`{command}` failed: {output}")
        return output
