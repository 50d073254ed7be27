"""Picks the stages, and gives each a box in the state that its marks ask for. A boot is slow, so boxes are shared."""

import signal
from collections.abc import Iterator
from pathlib import Path

import pytest

from bench import Bench
from box import Box
from laptop import Laptop
from machine import Pi3, Virt

BOARDS = {"virt": Virt, "pi3": Pi3, "pc": Laptop}
# The boards that take the `debian` image.
BOTH = ("virt", "pi3")
# Stages that can share a box run one after another.
ORDER = ("plain", "first", "shared", "own_card")


def pytest_addoption(parser: pytest.Parser) -> None:
    for path in ("--cache", "--image", "--package"):
        parser.addoption(path, type=Path)
    parser.addoption("--board", choices=[*BOARDS, "both"])
    parser.addoption("--stage", action="append", default=[])


def pytest_configure() -> None:
    # The fixtures must still stop the emulator.
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def stage_name(stage: pytest.Function) -> str:
    return stage.originalname.removeprefix("test_").replace("_", "-")


def board_name(stage: pytest.Function) -> str:
    return str(stage.callspec.params["board"])


def start_of(stage: pytest.Item) -> str:
    return next((mark for mark in ORDER if stage.get_closest_marker(mark)), "shared")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    mark = metafunc.definition.get_closest_marker("boards")
    metafunc.parametrize("board", mark.args if mark else ["virt"])


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Function]) -> None:
    board, names = config.getoption("board"), config.getoption("stage")
    boards = BOTH if board == "both" else [board] if board else BOARDS
    stages = [stage for stage in items if board_name(stage) in boards]
    known = [stage_name(stage) for stage in stages]
    for name in names:
        if name not in known:
            raise pytest.UsageError(f"{board} has no stage '{name}', only: {' '.join(dict.fromkeys(known))}")

    def place(stage: pytest.Function) -> tuple[int, int]:
        on_board = names.index(stage_name(stage)) if names else ORDER.index(start_of(stage))
        return list(BOARDS).index(board_name(stage)), on_board

    items[:] = sorted((stage for stage in stages if not names or stage_name(stage) in names), key=place)


def pytest_report_collectionfinish(config: pytest.Config, items: list[pytest.Function]) -> list[str]:
    """Describes the stages for `run --help`."""
    described = {stage_name(stage): stage.function.__doc__ for stage in items}
    return [f"  {name:18}{about}" for name, about in described.items()] if config.getoption("collectonly") else []


@pytest.fixture(scope="session")
def bench(pytestconfig: pytest.Config) -> Bench:
    cache, board, image, package = map(pytestconfig.getoption, ("cache", "board", "image", "package"))
    folder = cache / f"run-{board}"
    print(f"\nThe serial log and the screen dumps go to {folder}")
    return Bench(cache, folder, image, package)


@pytest.fixture(scope="session")
def left_running() -> Iterator[list[Box]]:
    """The box that the last stage left fit for another, if any."""
    boxes: list[Box] = []
    yield boxes
    for box in boxes:
        box.pull_plug()


@pytest.fixture
def box(request: pytest.FixtureRequest, board: str, bench: Bench, left_running: list[Box]) -> Iterator[Box]:
    start, failures = start_of(request.node), request.session.testsfailed
    box = left_running.pop() if left_running else None
    if not (box and box.board is BOARDS[board] and start == ("plain" if box.is_plain else "shared")):
        if box:
            box.pull_plug()
        box = Box(BOARDS[board], bench)
        try:
            if start == "plain":
                box.start_plain()
            elif start != "own_card":
                box.start_image()
        except BaseException:
            box.pull_plug()
            raise
    yield box
    # A failed stage leaves the box in any state, and so does one that flashes a card.
    if request.session.testsfailed == failures and start != "own_card" and box.is_plain == (start == "plain"):
        left_running.append(box)
    else:
        box.pull_plug()


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    """A whole run takes hours, so a failure is explained at once."""
    if report.failed:
        print(f"\n{report.longreprtext}", flush=True)
