"""Which update a box takes, from its card or a stick, and what it says about it."""

import contextlib
import os
import sqlite3
from pathlib import Path

from update_box import UpdateBox, update

FIXTURES = Path(__file__).parent / "fixtures"


class CardTest(UpdateBox):
    def test_the_newest_file_is_applied_once_and_older_ones_beside_it_never(self) -> None:
        (self.boot / "spellbox-1.9.update").write_bytes(update("1.9", "older"))
        (self.boot / "spellbox-1.10 (1).UPDATE").write_bytes(update("1.10"))
        (self.boot / "._spellbox-1.11.update").write_bytes(b"what a Mac leaves")
        self.assertEqual(self.start(), {"update-done": "1.10"})
        self.assertEqual((self.start(), self.game()), ({}, "good"))

    def test_a_file_that_is_left_there_undoes_nothing_until_it_is_copied_again_or_renamed(self) -> None:
        file = self.boot / "real.update"
        file.write_bytes(update("2", "real"))
        self.start()
        self.install(update("99", "a stranger's"))
        self.assertEqual((self.start(), self.game()), ({}, "a stranger's"))
        os.utime(file, (0, 0))
        self.assertEqual((self.start(), self.game()), ({"update-older": "2"}, "real"))
        self.answer("remove")
        self.assertEqual((self.start(), self.game()), ({}, "built in"))
        file.rename(self.boot / "again.update")
        self.assertEqual((self.start(), self.game()), ({"update-done": "2"}, "real"))

    def test_an_installed_update_that_rots_is_dropped_and_applied_again(self) -> None:
        (self.boot / "new.update").write_bytes(update("2"))
        self.start()
        (self.store / "current.update").write_bytes(update("2")[:-4] + b"rot!")
        self.boot_up()
        self.assertEqual((self.take_notices(), self.game()), ({"update-lost": ""}, "built in"))
        self.assertEqual((self.start(), self.game()), ({"update-done": "2"}, "good"))


class StickTest(UpdateBox):
    def test_each_released_format_is_taken_or_named_as_older(self) -> None:
        self.assertEqual(self.offer((FIXTURES / "level-2.update").read_bytes()), "0.2.0 older")
        self.assertIsNone(self.offer((FIXTURES / "level-1.update").read_bytes()))
        self.assertEqual(self.take_notices(), {"update-too-old": "new.update"})

    def test_it_waits_for_a_yes_and_may_be_pulled_first(self) -> None:
        self.assertEqual((self.offer(update("2")), self.game()), ("2", "built in"))
        (self.stick / "new.update").unlink()
        self.assertEqual((self.answer("yes"), self.game()), ({"update-done": "2"}, "good"))

    def test_a_yes_is_not_taken_for_a_file_that_came_after_it(self) -> None:
        self.offer(update("2"))
        (self.answers / "update-yes").touch()
        self.offer(update("2", "a stranger's"))
        self.script("update", "answer")
        self.assertEqual((self.game(), self.told("update-offer"), list(self.answers.iterdir())), ("built in", "2", []))

    def test_a_declined_file_stays_in_the_menu_and_asks_no_more(self) -> None:
        self.offer(update("2"))
        self.answer("no")
        self.assertEqual((self.told("update-offer"), self.offer(), self.game()), ("2 quiet", "2 quiet", "built in"))
        self.assertEqual(self.answer("yes"), {"update-done": "2"})

    def test_any_file_can_be_applied_again_after_another(self) -> None:
        real, other = update("2", "real"), update("99", "a stranger's")
        self.install(real)
        self.assertIsNone(self.offer())
        self.install(other)
        self.assertEqual(self.offer(real), "2 older")
        (self.stick / "z.update").write_bytes(other)
        self.assertEqual(self.offer(), "2 older quiet")
        self.assertEqual((self.answer("yes"), self.game()), ({"update-older": "2"}, "real"))

    def test_an_older_version_says_so(self) -> None:
        for version in ("0.9", "0.10.1", "1.0-beta", "1.0~rc1"):
            self.assertEqual(self.offer(update(version)), f"{version} older")
        for version in ("1.0", "1.0.1", "1.1-beta", "10.0"):
            self.assertEqual(self.offer(update(version)), version)


class GoingBackTest(UpdateBox):
    def test_the_built_in_game_comes_back_with_the_saves_and_the_update_can_return(self) -> None:
        self.assertEqual((self.start(), self.told("built-in-offer")), ({}, None))
        self.install(update("2"))
        self.assertEqual(self.told("built-in-offer"), "1.0 older")
        self.assertEqual(self.answer("remove"), {"update-removed": "1.0"})
        self.assertEqual((self.start(), self.game(), self.saves()), ({}, "built in", "saved by good"))
        self.assertEqual((self.told("built-in-offer"), self.offer()), (None, "2"))

    def test_a_game_that_cannot_read_what_the_running_one_writes_is_marked(self) -> None:
        self.install(update("3", saves=2))
        self.assertEqual(self.told("built-in-offer"), "1.0 older cannot-read-saves")
        self.assertEqual(self.offer(update("2", saves=1)), "2 older cannot-read-saves")
        self.assertEqual(self.offer(update("2.5", saves=2)), "2.5 older")

    def test_a_game_that_cannot_read_what_a_newer_one_left_is_marked(self) -> None:
        with contextlib.closing(sqlite3.connect(self.data / "saves.db")) as database:
            database.execute("PRAGMA user_version = 258")
        self.assertEqual(self.offer(update("2", saves=257)), "2 cannot-read-saves")
        self.assertEqual(self.offer(update("3", saves=258)), "3")

    def test_a_link_or_a_pipe_in_the_database_s_place_is_not_read(self) -> None:
        database, secret = self.data / "saves.db", self.root / "secret"
        secret.write_bytes(b"x" * 100)
        database.symlink_to(secret)
        self.assertEqual(self.offer(update("2")), "2")
        database.unlink()
        os.mkfifo(database)
        self.assertEqual(self.offer(), "2")
