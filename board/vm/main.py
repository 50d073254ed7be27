"""Runs the stages on emulated boxes. Started by `run`."""

import argparse
import signal
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bench import Bench
from box import Box
from machine import Pi3, Virt
from stages import campaign, card, play, power, saves, service, sound, speed, sticks, updates
from waiting import Failure


@dataclass
class Stage:
    test: Callable[[Box], str]
    # How to get the box that it is given. None if it flashes its own card.
    start: Callable[[Box], None] | None = Box.start_image

    @property
    def name(self) -> str:
        return self.test.__name__.replace("_", "-")


PLAYING = [Stage(test) for test in (play.screen, service.core, play.cast, play.button, play.buzzer)]
ON_VIRT = [
    *(Stage(test, Box.start_plain) for test in (service.console, service.package, speed.speed)),
    *map(Stage, (service.boot, card.sealed)),
    *PLAYING,
    *map(Stage, (play.keyboard, play.camera, play.display, campaign.campaign, service.killed, service.frozen)),
    Stage(sound.speaker),
    *map(Stage, (sticks.report_file, sticks.stick_kinds, sticks.stick_menu, updates.stick_update)),
    *map(Stage, (saves.bad_disk, service.shutdown)),
    *(Stage(test, None) for test in (card.settings, card.language, updates.update, updates.bad_updates)),
    *(Stage(test, None) for test in (sticks.locked_stick, updates.strangers_update, updates.going_back)),
    *(Stage(test, None) for test in (card.wrecked, saves.damaged_saves, power.import_cuts, power.power_cuts)),
    Stage(saves.released_saves, None),
]
ON_PI3 = [Stage(card.wiring, None), Stage(service.boot), *PLAYING]
BOARDS = {"virt": (Virt, ON_VIRT), "pi3": (Pi3, ON_PI3)}


def parse_arguments() -> argparse.Namespace:
    described = {stage.name: stage.test.__doc__ for stage in ON_VIRT + ON_PI3}
    parser = argparse.ArgumentParser(
        prog="board/vm/run",
        epilog="stages:\n" + "\n".join(f"  {name:18}{about}" for name, about in described.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    for path in ("--cache", "--image", "--package"):
        parser.add_argument(path, type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("board", choices=[*BOARDS, "both"])
    parser.add_argument("stages", nargs="*", default=[], help="the stages to run; all of them if none is named")
    arguments = parser.parse_args()
    arguments.boards = list(BOARDS) if arguments.board == "both" else [arguments.board]
    known = dict.fromkeys(stage.name for board in arguments.boards for stage in BOARDS[board][1])
    for name in arguments.stages:
        if name not in known:
            parser.error(f"{arguments.board} has no stage '{name}', only: {' '.join(known)}")
    return arguments


def run(stages: list[Stage], box: Box) -> list[bool]:
    results: list[bool] = []
    running = None
    for stage in stages:
        began = time.monotonic()
        try:
            if stage.start and stage.start != running:
                stage.start(box)
            passed, report = True, stage.test(box)
        except (Failure, OSError) as failure:
            passed, report = False, str(failure)
        # A failed stage leaves the box in any state, so the next one gets a new box.
        running = stage.start if passed and box.is_plain == (stage.start == Box.start_plain) else None
        print(f"{'ok' if passed else 'FAILED':7}{stage.name:18}{time.monotonic() - began:4.0f} s  {report}", flush=True)
        results.append(passed)
    return results


def main() -> int:
    arguments = parse_arguments()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("stopped"))
    folder = arguments.cache / f"run-{arguments.board}"
    print(f"The serial log and the screen dumps go to {folder}", flush=True)
    bench = Bench(arguments.cache, folder, arguments.image, arguments.package)
    results: list[bool] = []
    for name in arguments.boards:
        board, stages = BOARDS[name]
        known = {stage.name: stage for stage in stages}
        print(board.__doc__, flush=True)
        box = Box(board, bench)
        try:
            results += run([known[name] for name in arguments.stages or known if name in known], box)
        finally:
            box.pull_plug()
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
