"""An update's file may be anybody's: nothing but the game's program may come out of it, and nothing in it may run."""

import gzip
import random
import re
import subprocess
import tarfile

from system import BOARD, SETPRIV
from update_box import LEVEL, UpdateBox, archive, member, release, update

RELEASE, COPYRIGHT, PROGRAM = member("release", release("2")), member("copyright"), member("spellbox", "good")


class UpdateFileTest(UpdateBox):
    def files(self) -> dict[str, bytes]:
        """All on the box."""
        found = (path for path in self.root.rglob("*") if path.is_file() and self.stick not in path.parents)
        return {str(path): path.read_bytes() for path in found}

    def assert_refused(self, cause: str, contents: list[bytes]) -> None:
        self.offer()
        before = self.files()
        for number, content in enumerate(contents):
            with self.subTest(number):
                self.assertEqual((self.offer(content), self.take_notices()), (None, {f"update-{cause}": "new.update"}))
                self.assertEqual(self.files(), before)

    def test_a_damaged_file_is_refused(self) -> None:
        good = update("2", "x" * 4000)
        flipped = good[:-6] + bytes([good[-6] ^ 1]) + good[-5:]
        self.assert_refused("damaged", [b"", good[:-1], flipped, random.Random(1).randbytes(5000)])

    def test_a_bad_file_on_the_card_is_named_once_and_hides_no_good_one(self) -> None:
        (self.boot / "3.update").write_bytes(update("3", level=LEVEL + 1))
        (self.boot / "2.update").write_bytes(update("2"))
        self.assertEqual(self.start(), {"update-unfit": "3.update", "update-done": "2"})
        self.assertEqual(self.start(), {})

    def test_a_file_for_the_other_processor_is_refused_as_that_whatever_its_level(self) -> None:
        levels = (LEVEL - 1, LEVEL, LEVEL + 1)
        self.assert_refused("wrong-processor", [update("2", level=level, processor="amd64") for level in levels])
        (self.stick / "new.update").unlink()
        (self.root / "usr/lib/spellbox/release").write_text(release("1.0", processor="amd64"))
        self.assert_refused("wrong-processor", [update("2"), (BOARD / "tests/fixtures/level-2.update").read_bytes()])
        self.assertEqual(self.install(update("2", processor="amd64")), {"update-done": "2"})

    def test_no_field_is_taken_for_a_command(self) -> None:
        command = "a[$(>$SPELLBOX_ROOT/ran)]"
        bad = [update(command), update("2", level=command), update("2", saves=command), update("2\x1b[2J")]
        self.assert_refused("damaged", bad)

    def test_anything_but_the_game_s_own_three_files_is_refused(self) -> None:
        extra = ["usr/libexec/spellbox/update", "../wiring", str(self.boot / "config.txt"), "spellbox", "spellbox.raw"]
        kinds = [tarfile.SYMTYPE, tarfile.LNKTYPE, tarfile.DIRTYPE, tarfile.FIFOTYPE, tarfile.CHRTYPE]
        sparse = member("spellbox", "x")
        sparse[0].pax_headers = {"GNU.sparse.size": str(1 << 40), "GNU.sparse.numblocks": "1", "GNU.sparse.map": "0,1"}
        programs = [
            *([PROGRAM, member(name, "theirs")] for name in extra),
            *([member("spellbox", kind=kind, link="release")] for kind in kinds),
            [sparse],
            [],
        ]
        self.assert_refused("foreign", [archive([RELEASE, COPYRIGHT, *rest]) for rest in programs])

    def test_a_file_that_unpacks_past_the_limit_is_refused(self) -> None:
        self.assert_refused("damaged", [update("2") + gzip.compress(bytes(1 << 20)) * 1000])

    def test_the_file_may_be_48_mib_and_what_it_holds_64(self) -> None:
        def padded(megabytes: int, level: int) -> bytes:
            return gzip.compress(gzip.decompress(update("2", "x" * (megabytes << 20))), level)

        self.assert_refused("damaged", [padded(48, level=0), padded(64, level=1)])
        self.assertEqual(self.offer(padded(63, level=1)), "2")

    def test_only_nobody_unpacks_it_and_only_the_program_and_its_description_come_out(self) -> None:
        self.stand_in("setpriv", f"export USER_OPTION=$1; {SETPRIV}")
        for name in ("tar", "gzip"):
            self.stand_in(name, f'echo "$USER_OPTION" >>"$ROOT/users"; PATH=${{PATH#*:}} exec {name} "$@"')
        self.install(archive([RELEASE, COPYRIGHT, member("spellbox", "good", mode=0o6777)]))
        self.assertEqual(set((self.root / "users").read_text().splitlines()), {"--reuid=65534"})
        self.assertEqual(sorted(file.name for file in self.program.parent.iterdir()), ["release", "spellbox"])
        self.assertEqual(self.program.stat().st_mode & 0o7777, 0o755)

    def test_a_box_takes_what_make_update_writes(self) -> None:
        for processor, name in (("arm64", "spellbox-7.update"), ("amd64", "spellbox-7-pc.update")):
            with self.subTest(processor):
                self.setUp()
                (self.root / "usr/lib/spellbox/release").write_text(release("1.0", processor=processor))
                self.make_update(processor)
                self.assertEqual([file.name for file in self.stick.iterdir()], [name])
                self.assertEqual((self.offer(), self.answer("yes"), self.game()), ("7", {"update-done": "7"}, "good"))
                described = self.program.with_name("release").read_text()
                self.assertEqual(described, release("7", saves=7, processor=processor))

    def make_update(self, processor: str) -> None:
        control = (BOARD / "package/control").read_text().replace("@ARCHITECTURE@", processor)
        control = re.sub("@[A-Z_]+@", "7", control)
        (self.folder("package/DEBIAN") / "control").write_text(re.sub("Depends:.*\n", "", control))
        (self.folder("package/usr/bin") / "spellbox").write_text("good")
        (self.folder("package/usr/share/doc/spellbox") / "copyright").touch()
        package = self.root / "package.deb"
        subprocess.check_output(["dpkg-deb", "--root-owner-group", "-Znone", "--build", self.root / "package", package])
        subprocess.check_output(["env", f"DIST={self.stick}", BOARD / "image/make-update", package])
