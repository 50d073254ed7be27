"""licences.py [CARGO-OPTION...]: prints the licences of the crates that go into the program, for its copyright file."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

NOTICE = re.compile("licen[cs]e|unlicense|copying|copyright|notice", re.IGNORECASE)
PREFACE = """
==> Libraries <==
The program holds Rust's standard library (MIT OR Apache-2.0) and the crates below, unchanged. The source of each is
published in Rust's registry of crates, under that name and version. Through opusic-sys it holds libopus, whose licence
is that crate's, and through libsqlite3-sys it holds SQLite, which is in the public domain.
"""


def linked_crates(metadata: Any) -> list[Any]:
    """Other people's crates that the program is linked with. Macros and build scripts stay out of it."""
    crates = {crate["id"]: crate for crate in metadata["packages"]}
    needs = {node["id"]: node["deps"] for node in metadata["resolve"]["nodes"]}
    found, waiting = set(), [metadata["resolve"]["root"]]
    while waiting:
        crate = waiting.pop()
        if crate not in found and not any("proc-macro" in target["kind"] for target in crates[crate]["targets"]):
            found.add(crate)
            waiting += [it["pkg"] for it in needs[crate] if any(use["kind"] is None for use in it["dep_kinds"])]
    return [crates[crate] for crate in sorted(found) if crates[crate]["source"]]


def notices(folder: Path) -> list[str]:
    """The texts of a crate's licence files, which some keep in a folder."""
    named = [path for path in folder.iterdir() if NOTICE.match(path.name)]
    files = [file for path in named for file in (path.iterdir() if path.is_dir() else [path])]
    return [file.read_text(errors="replace").strip("\n") for file in sorted(files)]


def describe(crates: list[Any]) -> str:
    """A line for each crate, and then each different text once."""
    lines, texts = [PREFACE], {}
    holders: dict[str, list[str]] = defaultdict(list)
    for crate in crates:
        name, own = f"{crate['name']} {crate['version']}", notices(Path(crate["manifest_path"]).parent)
        if not (crate["license"] or own):
            sys.exit(f"board: the crate {name} states no licence")
        # With no file to say whose it is, the manifest's authors are credited.
        authors = "" if own or not crate["authors"] else f", by {', '.join(crate['authors'])}"
        lines.append(f"{name}: {crate['license'] or 'see its text'}{authors}")
        for text in own:
            words = " ".join(text.split())
            texts[words] = text
            holders[words].append(name)
    lines += [f"\n==> {', '.join(holders[words])} <==\n{text}" for words, text in texts.items()]
    return "\n".join(lines)


if __name__ == "__main__":
    command = ["cargo", "metadata", "--locked", "--format-version=1", *sys.argv[1:]]
    print(describe(linked_crates(json.loads(subprocess.check_output(command)))))
