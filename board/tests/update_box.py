"""A box for the image's update script, with stand-ins for systemd. A game here is a word that says how it behaves."""

import io
import tarfile
from collections.abc import Sequence

from system import SystemTest

LEVEL = 2
# Every new game rewrites the saves as it starts.
SYSTEMCTL = """
[[ $1 != stop && $2 != --no-block ]] || exit 0
game=$(<"$ROOT/run/spellbox-game/spellbox")
case $1 in
    start) echo "saved by $game" | tee "$ROOT"/var/lib/spellbox/{scores,face} && [ "$game" != broken ] ;;
    show) if [ "$game" = crashing ]; then echo "$RANDOM$RANDOM"; else echo same; fi ;;
esac
"""

Member = tuple[tarfile.TarInfo, bytes]


def member(name: str, content: str = "", kind: bytes = tarfile.REGTYPE, link: str = "", mode: int = 0o644) -> Member:
    info = tarfile.TarInfo(name)
    info.size, info.type, info.linkname, info.mode = len(content), kind, link, mode
    return info, content.encode()


def archive(members: Sequence[Member]) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1) as tar:
        for info, content in members:
            tar.addfile(info, io.BytesIO(content))
    return packed.getvalue()


def release(version: str, level: int | str = LEVEL, saves: int | str = 1, processor: str = "arm64") -> str:
    return f"SYSEXT_LEVEL={level}\nSYSEXT_VERSION_ID={version}\nSAVES_VERSION={saves}\nARCHITECTURE={processor}\n"


def update(
    version: str, game: str = "good", level: int | str = LEVEL, saves: int | str = 1, processor: str = "arm64"
) -> bytes:
    return archive(
        [member("release", release(version, level, saves, processor)), member("copyright"), member("spellbox", game)]
    )


class UpdateBox(SystemTest):
    """Its own game is version 1.0, and reads version 1 of the saves."""

    def setUp(self) -> None:
        super().setUp()
        self.stand_in("systemctl", SYSTEMCTL)
        for name in ("sleep", "sync"):
            (self.programs / name).symlink_to("/bin/true")
        (self.folder("usr/lib/spellbox") / "release").write_text(release("1.0"))
        self.program = self.root / "run/spellbox-game/spellbox"
        self.data = self.folder("var/lib/spellbox")
        self.write_saves("old")
        self.store = self.folder("var/lib/spellbox-update")
        self.stick, self.answers = self.folder("stick"), self.folder("run/spellbox")

    def write_saves(self, text: str) -> None:
        for name in ("scores", "face"):
            (self.data / name).write_text(text)

    def saves(self) -> str:
        """What both files of the saves say."""
        scores, face = ((self.data / name).read_text().strip() for name in ("scores", "face"))
        self.assertEqual(scores, face)
        return scores

    def boot_up(self, **variables: str) -> None:
        for lost in (".interrupted", "update-offer"):
            (self.shared / lost).unlink(missing_ok=True)
        # As `card` does.
        self.folder("var/lib/spellbox")
        self.script("update", "boot", **variables)

    def start(self, **variables: str) -> dict[str, str]:
        """Boots the box, lets it look at its card, and returns its notices."""
        self.boot_up()
        self.script("update", "card", **variables)
        return self.take_notices()

    def game(self) -> str:
        return self.program.read_text() if self.program.exists() else "built in"

    def told(self, name: str) -> str | None:
        return (self.shared / name).read_text().strip() if (self.shared / name).exists() else None

    def offer(self, content: bytes | None = None) -> str | None:
        """Puts the stick in, with this file on it, and returns what the game is offered."""
        if content is not None:
            (self.stick / "new.update").write_bytes(content)
        (self.shared / "update-offer").unlink(missing_ok=True)
        self.assertEqual(self.script("update", "offer", self.stick), 0)
        return self.told("update-offer")

    def answer(self, word: str) -> dict[str, str]:
        (self.answers / f"update-{word}").touch()
        self.assertEqual(self.script("update", "answer"), 0)
        self.assertEqual(list(self.answers.iterdir()), [])
        return self.take_notices()

    def install(self, content: bytes) -> dict[str, str]:
        self.assertIsNotNone(self.offer(content))
        return self.answer("yes")
