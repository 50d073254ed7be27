"""The lines that the box can say, and where the recording of each is kept."""

import json
import re
import subprocess
import tomllib
import zlib
from dataclasses import dataclass
from pathlib import Path

VOICES = Path(__file__).resolve().parent.parent
CAST = tomllib.loads((VOICES / "cast.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Line:
    language: str
    id: str
    text: str
    voice: str

    @property
    def path(self) -> Path:
        """The game finds a recording by the checksum in its name, so it never plays one of an earlier text."""
        return VOICES / self.language / f"{self.id}.{checksum(self.text)}.opus"

    @property
    def respelt(self) -> str:
        text = " ".join(self.text.split())
        for word, spelling in CAST[self.language]["respellings"].items():
            text = re.sub(rf"(?<![A-Za-zÀ-ÿ]){re.escape(word)}(?![A-Za-zÀ-ÿ])", spelling, text)
        return text


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def lines(program: str, language: str) -> list[Line]:
    """One line for each different text that `spellbox lines` prints."""
    printed = subprocess.run([program, "lines", "--json", "--language", language], check=True, stdout=subprocess.PIPE)
    cast = CAST[language]
    by_checksum: dict[str, Line] = {}
    for row in map(json.loads, printed.stdout.splitlines()):
        voice = cast.get("people", {}).get(row["speaker"], cast["narrator"])
        first = by_checksum.setdefault(checksum(row["text"]), Line(language, row["id"], row["text"], voice))
        if first.text != row["text"]:
            raise SystemExit(f"{first.id} and {row['id']} have the same checksum: reword one")
    return list(by_checksum.values())
