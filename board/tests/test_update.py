"""Runs the image's update script, with stand-ins for systemd. An extension here is a word: how its game behaves."""

import io
import itertools
import random
import shutil
import tarfile
from pathlib import Path

from system import SystemTest

FIXTURE = Path(__file__).parent / "fixtures/level-1.update"
SYSEXT = """
release=$ROOT/usr/lib/extension-release.d/extension-release.spellbox
if [ "$1" = unmerge ]; then unlink "$release"; exit; fi
grep -qx ignored "$ROOT/run/extensions/spellbox.raw" || cat "$ROOT/run/extensions/spellbox.raw" >"$release"
"""
# Every new game rewrites the saves as it starts.
SYSTEMCTL = """
game=$(cat "$ROOT/usr/lib/extension-release.d/extension-release.spellbox")
scores=$ROOT/var/lib/spellbox/scores
case $1 in
    start) [ "$2" = --no-block ] || { echo "saved by $game" >"$scores"; [ "$game" != broken ]; } ;;
    show) if [ "$game" = crashing ]; then echo "$RANDOM$RANDOM"; else echo same; fi ;;
esac
"""
# Cuts the power before the script's Nth change to the disk.
COUNTED = """
echo >>"$ROOT/steps"
[ "$(wc -l <"$ROOT/steps")" != "${CUT_AT:-}" ] || { kill -KILL $PPID; exit 1; }
PATH=${PATH#*:} exec "${0##*/}" "$@"
"""


def update(version: str, game: str = "good", level: int = 1) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, text in {
            "release": f"SYSEXT_LEVEL={level}\nSYSEXT_VERSION_ID={version}\n",
            "spellbox.raw": game,
        }.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return packed.getvalue()


class UpdateTest(SystemTest):
    def setUp(self) -> None:
        super().setUp()
        for name, script in {"systemd-sysext": SYSEXT, "systemctl": SYSTEMCTL}.items():
            self.stand_in(name, script)
        for name in ("modprobe", "sleep", "sync"):
            self.stand_in(name, "")
        (self.folder("etc") / "os-release").write_text("SYSEXT_LEVEL=1\n")
        self.merged = self.folder("usr/lib/extension-release.d") / "extension-release.spellbox"
        self.scores = self.folder("var/lib/spellbox") / "scores"
        self.scores.write_text("old")
        self.store = self.folder("var/lib/spellbox-update/answered").parent
        self.stick, self.answers = self.folder("stick"), self.folder("run/spellbox")

    def start(self, **variables: str) -> dict[str, str]:
        """Boots the box, and returns its notices."""
        for lost in (self.merged, self.shared / ".interrupted"):
            lost.unlink(missing_ok=True)
        self.assertEqual(self.script("update", "boot"), 0)
        (self.root / "steps").write_text("")
        self.script("update", "card", **variables)
        return self.take_notices()

    def game(self) -> str:
        return self.merged.read_text() if self.merged.exists() else "built in"

    def offer(self) -> str | None:
        self.assertEqual(self.script("update", "offer", self.stick), 0)
        offer = self.shared / "update-offer"
        return offer.read_text().strip() if offer.exists() else None

    def answer(self, word: str) -> None:
        (self.answers / f"update-{word}").touch()
        self.assertEqual(self.script("update", "answer"), 0)
        self.assertEqual(list(self.answers.iterdir()), [])

    def test_the_newest_file_is_applied_once_and_older_ones_never(self) -> None:
        (self.boot / "spellbox-0.9.update").write_bytes(update("0.9", "older"))
        (self.boot / "spellbox-0.10 (1).UPDATE").write_bytes(update("0.10"))
        (self.boot / "._spellbox-0.11.update").write_bytes(b"what a Mac leaves")
        self.assertEqual(self.start(), {"update-done": "0.10"})
        self.assertEqual((self.start(), self.game()), ({}, "good"))

    def test_the_first_released_format_is_still_taken(self) -> None:
        shutil.copy(FIXTURE, self.stick)
        self.assertEqual(self.offer(), "0.1.0")

    def test_a_bad_file_is_named_once_and_changes_nothing(self) -> None:
        good = update("2", "x" * 4000)
        for cause, content in [
            ("damaged", b""),
            ("damaged", good[:-1]),
            ("damaged", good[:60].ljust(len(good), b"\0")),
            ("damaged", good[:-6] + bytes([good[-6] ^ 1]) + good[-5:]),
            ("damaged", random.Random(1).randbytes(5000)),
            ("damaged", update("2\x1b[2J")),
            ("unfit", update("2", level=2)),
        ]:
            with self.subTest(cause, start=content[:8]):
                (self.boot / "new.update").write_bytes(content)
                self.assertEqual(self.start(), {f"update-{cause}": "new.update"})
                self.assertEqual((self.start(), self.game(), self.scores.read_text()), ({}, "built in", "old"))
        (self.boot / "new.update").write_bytes(good)
        self.assertEqual(self.start(), {"update-done": "2"})

    def test_a_game_that_does_not_stay_up_gives_way_to_the_one_before_and_its_saves(self) -> None:
        (self.boot / "1.update").write_bytes(update("1"))
        self.start()
        for game in ("broken", "crashing", "ignored"):
            with self.subTest(game):
                (self.boot / "2.update").write_bytes(update("2", game))
                self.assertEqual(self.start(), {"update-failed": "2"})
                self.assertEqual((self.game(), self.scores.read_text()), ("good", "saved by good\n"))
                self.assertEqual(self.start(), {})

    def test_a_cut_at_any_step_leaves_one_game_with_its_own_saves(self) -> None:
        for name in ("mv", "cp", "rm", "mkdir"):
            self.stand_in(name, COUNTED)
        file, old, seen = self.boot / "new.update", ("built in", "old"), set()
        for game in ("good", "broken"):
            for step in itertools.count(1):
                shutil.rmtree(self.store)
                self.folder("var/lib/spellbox-update/answered")
                self.scores.write_text("old")
                file.write_bytes(update("2", game))
                if self.start(CUT_AT=str(step)):
                    break
                file.unlink()
                notices = self.start()
                state = self.game(), self.scores.read_text()
                self.assertIn(state, [old, ("good", "saved by good\n")], f"{game}, step {step}")
                seen.add((state[0], *notices))
        self.assertEqual(seen, {("built in",), ("built in", "update-interrupted"), ("good",)})

    def test_a_stick_waits_for_a_yes_and_may_be_pulled_first(self) -> None:
        (self.stick / "new.update").write_bytes(update("2"))
        self.assertEqual((self.offer(), self.game()), ("2", "built in"))
        (self.stick / "new.update").unlink()
        self.answer("yes")
        self.assertEqual((self.take_notices(), self.game()), ({"update-done": "2"}, "good"))

    def test_a_no_holds_for_sticks_and_the_card_overrules_it(self) -> None:
        (self.stick / "new.update").write_bytes(update("2"))
        self.offer()
        self.answer("no")
        self.assertEqual((self.offer(), self.game()), (None, "built in"))
        shutil.copy(self.stick / "new.update", self.boot)
        self.assertEqual(self.start(), {"update-done": "2"})

    def test_an_installed_update_that_rots_is_dropped_and_can_be_applied_again(self) -> None:
        (self.stick / "new.update").write_bytes(update("2"))
        self.offer()
        self.answer("yes")
        self.take_notices()
        (self.store / "current.update").write_bytes(update("2")[:-4] + b"rot!")
        self.assertEqual((self.start(), self.game()), ({"update-lost": ""}, "built in"))
        self.assertEqual((self.start(), self.offer()), ({}, "2"))
