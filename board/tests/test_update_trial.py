"""An update's trial leaves one game with its own saves, whole, whatever fails and whenever the power goes."""

import itertools
import shutil

from update_box import UpdateBox, update

# At the script's Nth change to the disk, either that step fails or the power goes. A cut `rm` is half done.
COUNTED = """
echo >>"$ROOT/steps"
mapfile steps <"$ROOT/steps"
PATH=${PATH#*:}
[ ${#steps[@]} != "${FAIL_AT:-}" ] || exit 1
[ ${#steps[@]} = "${CUT_AT:-}" ] || exec "${0##*/}" "$@"
[ "${0##*/}" != rm ] || find "${@:2}" -name face -delete
kill -KILL $PPID
exit 1
"""
OLD, NEW = ("built in", "old"), ("good", "saved by good")


class TrialTest(UpdateBox):
    def test_a_game_that_does_not_stay_up_gives_way_to_the_one_before_and_its_saves(self) -> None:
        self.install(update("1"))
        for game in ("broken", "crashing"):
            with self.subTest(game):
                (self.boot / "2.update").write_bytes(update("2", game))
                self.assertEqual((self.start(), self.game(), self.saves()), ({"update-failed": "2"}, *NEW))
                self.assertEqual(self.start(), {})

    def test_no_copy_of_the_saves_outlasts_the_trial(self) -> None:
        for game in ("good", "broken"):
            self.install(update("2", game))
            self.assertEqual(list(self.root.rglob("face")), [self.data / "face"])

    def outcomes(self, game: str, fault: str, programs: list[str]) -> set[tuple[str, ...]]:
        """Gives the fault at each use of these programs in turn. Returns the games and notices of the boots after."""
        for name in programs:
            self.stand_in(name, COUNTED)
        steps, file, seen = self.root / "steps", self.boot / "new.update", set()
        for step in itertools.count(1):
            shutil.rmtree(self.store)
            self.store.mkdir()
            self.write_saves("old")
            shutil.rmtree(self.program.parent, ignore_errors=True)
            (self.shared / ".interrupted").unlink(missing_ok=True)
            steps.write_text("")
            file.write_bytes(update("2", game))
            self.script("update", "card", **{fault: str(step)})
            if len(steps.read_text()) < step:
                self.assertTrue((self.store / "seen-on-card").exists(), "the last run did not get to the end")
                break
            self.take_notices()
            self.boot_up()
            self.assertIn((self.game(), self.saves()), [OLD, NEW], f"step {step}")
            self.assertEqual(list(self.root.rglob("face")), [self.data / "face"], f"step {step}")
            seen.add((self.game(), *self.take_notices()))
        return seen

    def test_a_cut_at_any_step_of_a_good_update(self) -> None:
        seen = self.outcomes("good", "CUT_AT", ["mv", "cp", "rm"])
        self.assertEqual(seen, {("built in",), ("built in", "update-interrupted"), ("good",)})

    def test_a_cut_at_any_step_of_the_fallback(self) -> None:
        seen = self.outcomes("broken", "CUT_AT", ["mv", "cp", "rm"])
        self.assertEqual(seen, {("built in",), ("built in", "update-interrupted")})

    def test_a_failure_of_any_copy_or_rename(self) -> None:
        seen = self.outcomes("broken", "FAIL_AT", ["mv", "cp"])
        self.assertEqual(seen, {("built in",), ("built in", "update-interrupted")})

    def test_saves_that_cannot_be_put_back_are_kept_through_boots_and_other_updates(self) -> None:
        self.stand_in("mv", '[[ $2 != */trial/saves ]] && PATH=${PATH#*:} exec mv "$@"')
        self.assertIn("update-saves-waiting", self.install(update("2", "broken")))
        self.assertEqual(self.start(), {"update-saves-waiting": ""})
        self.assertEqual(self.install(update("3")), {"update-no-room": ""})
        (self.programs / "mv").unlink()
        self.assertEqual((self.start(), self.game(), self.saves()), ({"update-interrupted": ""}, *OLD))
