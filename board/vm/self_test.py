"""What a release checks on each image that it has built, of any flavour. Started by board/image/self-test.

Nothing is added to the image. Its programs run under qemu-user, and it is watched only through its screen.
"""

import math
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from PIL import Image

from bench import extract_boot_files, flavour_of
from box import BOOT_SECONDS
from disks import SYSTEM, Card, tool, unpack_image
from laptop import Laptop
from machine import Pi3
from pictures import SAME_SCREEN, likeness
from waiting import PATIENCE, wait_for

IMAGE = Path(os.environ["SPELLBOX_IMAGE"])
FLAVOUR = flavour_of(IMAGE)
BOARD, PROCESSOR = (Laptop, "x86_64") if FLAVOUR == "pc" else (Pi3, "aarch64")
LIBRARIES = f"usr/lib/{PROCESSOR}-linux-gnu"
CAMERA_PROGRAM = "usr/bin/rpicam-vid"
# Camera Modules 1, 2 and 3, and the High Quality Camera. The game gives each its own arguments.
SENSORS = ("ov5647", "imx219", "imx708", "imx477")
# The program says this only after it has accepted its arguments.
NO_CAMERA = "no cameras available"
# The console's brown, magenta and green, which a screen of 16 bits shows a little off.
SPLASH_COLOURS = ((170, 85, 0), (170, 0, 170), (0, 170, 0))

with_camera_modules = pytest.mark.skipif(FLAVOUR != "pi", reason="this flavour takes no camera module")
for_laptops = pytest.mark.skipif(FLAVOUR != "pc", reason="this flavour is not for a laptop")


@pytest.fixture(scope="module")
def card(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Card]:
    folder = tmp_path_factory.mktemp("image")
    yield unpack_image(IMAGE, folder / "card.img")
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def system(card: Card) -> Path:
    """The files of the system partition."""
    partition, root = card.path.with_name("system.erofs"), card.path.with_name("system")
    card.copy_out(SYSTEM, partition)
    tool("fsck.erofs", f"--extract={root}", partition)
    return root


def run(system: Path, program: str, *arguments: str | Path, **variables: str) -> subprocess.CompletedProcess[str]:
    """Runs one of the system's programs. It finds the system's files where there are any, and else the host's."""
    command = [shutil.which(f"qemu-{PROCESSOR}-static") or "", "-L", system, system / program, *arguments]
    return subprocess.run(command, env=variables, capture_output=True, text=True, timeout=PATIENCE)


def assert_libraries_resolve(system: Path, file: Path) -> None:
    [loader] = (system / LIBRARIES).glob("ld-linux-*")
    listed = run(system, f"{LIBRARIES}/{loader.name}", "--inhibit-cache", "--list", file)
    assert listed.returncode == 0 and "not found" not in listed.stdout, f"{file.name}: {listed.stdout}{listed.stderr}"
    # x86-64's loader lists itself, by the path that it was started with.
    found = re.findall(r"=> /(\S+)", listed.stdout.replace(str(system), ""))
    borrowed = [path for path in found if not (system / path).exists()]
    assert not borrowed, f"{file.name} finds {borrowed} only on this computer"


def test_the_card_holds_the_cards_to_print(card: Card) -> None:
    for name in (f"{kind}{language}.pdf" for kind in ("deck", "kit") for language in ("", "-fr", "-zh-TW")):
        assert card.boot.read(f"print/{name}").startswith(b"%PDF")


@pytest.mark.parametrize("program", ["usr/bin/spellbox", "usr/bin/amixer"])
def test_a_programs_libraries_resolve(system: Path, program: str) -> None:
    assert_libraries_resolve(system, system / program)


@for_laptops
def test_the_settings_suit_a_laptop(card: Card) -> None:
    settings = card.boot.read("spellbox.toml").decode().splitlines()
    chosen = sorted(line for line in settings if line.startswith(("faces =", "pin =")))
    assert chosen == ['faces = "player"', 'pin = "none"', 'pin = "none"']


@for_laptops
def test_the_system_has_no_driver_for_a_disk(system: Path) -> None:
    """Each such driver needs one of these, and the initramfs has those for USB."""
    cores = {"libata", "nvme-core", "mmc_core", "scsi_mod", "virtio_blk", "ufshcd-core"}
    [modules] = (system / "usr/lib/modules").iterdir()
    listed = (modules / "modules.dep").read_text() + (modules / "modules.builtin").read_text()
    drivers = set(re.findall(r"([\w-]+)\.ko", listed))
    assert "uvcvideo" in drivers and not drivers & cores, f"it has {drivers & cores}"


@with_camera_modules
def test_the_cameras_libraries_and_modules_resolve(system: Path) -> None:
    assert_libraries_resolve(system, system / CAMERA_PROGRAM)
    for name in ("ipa_rpi_vc4.so", "ipa_rpi_pisp.so"):
        [module] = (system / LIBRARIES / "libcamera").rglob(name)
        assert_libraries_resolve(system, module)
        # libcamera runs an unsigned module in new namespaces, which the game's sandbox forbids.
        assert module.with_suffix(".so.sign").exists(), f"{name} is not signed"


def games_arguments(system: Path, sensor: str, folder: Path) -> list[str]:
    """Has the image's game find this sensor, and notes how it starts the camera's program."""
    subdevice = system / "sys/class/video4linux/v4l-subdev0"
    subdevice.mkdir(parents=True, exist_ok=True)
    (subdevice / "name").write_text(sensor)
    recorder, noted, settings = folder / "rpicam-vid", folder / "arguments", folder / "spellbox.toml"
    recorder.write_text(f'#!/bin/sh\necho "$@" >"{noted}"\n')
    recorder.chmod(0o755)
    settings.write_text('[camera]\ndevice = "pi"\n[sound]\ndevice = "none"\n')
    run(system, "usr/bin/spellbox", "doctor", "--config", settings, "--data-dir", folder, PATH=str(folder))
    shutil.rmtree(system / "sys/class")
    return noted.read_text().split()


@with_camera_modules
@pytest.mark.parametrize("sensor", SENSORS)
def test_the_cameras_program_accepts_the_games_arguments(system: Path, sensor: str, tmp_path: Path) -> None:
    arguments = games_arguments(system, sensor, tmp_path)
    assert "--mode" in arguments, "the game did not see the sensor"
    assert NO_CAMERA in run(system, CAMERA_PROGRAM, *arguments).stderr
    assert NO_CAMERA not in run(system, CAMERA_PROGRAM, *arguments, "--no-such-option").stderr


def first_screen(system: Path, language: str, folder: Path) -> Image.Image:
    """What the image's game draws in a script."""
    script, shot = folder / "first.script", folder / f"{language}.png"
    script.write_text(f"unplug\nwait 2\nshot {shot}\n")
    done = run(system, "usr/bin/spellbox", "--language", language, "--script", script)
    assert done.returncode == 0, done.stderr
    return Image.open(shot)


def shows_splash(screen: Image.Image) -> bool:
    """Whether it holds the three shapes on black, and not just a firmware's logo."""
    counts = screen.getcolors(8) or []

    def area(colour: tuple[int, ...]) -> int:
        return sum(count for count, own in counts if isinstance(own, tuple) and math.dist(own, colour) < 13)

    return all(area(colour) > 1000 for colour in SPLASH_COLOURS)


def test_it_reaches_the_language_screen(card: Card, system: Path, tmp_path: Path) -> None:
    asking, title = (first_screen(system, language, tmp_path) for language in ("ask", "en"))
    extract_boot_files(card, tmp_path)
    machine = BOARD(tmp_path, card.path, tmp_path / "serial.log", BOARD.own_options(card))

    # The emulator's processor time at each look that found the three shapes.
    lit: list[float] = []

    def look() -> Image.Image | None:
        # The emulated chip has no pull-ups, and a held button would pick a language.
        machine.set_button(pressed=False)
        screen = machine.screen()
        if is_splash := shows_splash(screen):
            lit.append(machine.processor_seconds())
        screen.save(tmp_path / ("splash.png" if is_splash else "screen.png"), compress_level=1)
        return screen if likeness(screen, asking) >= SAME_SCREEN else None

    try:
        screen = wait_for(f"the language screen (see {tmp_path})", look, BOOT_SECONDS, every=0.5)
        seconds = machine.processor_seconds()
    finally:
        machine.pull_plug()
    # The two have the same backdrop.
    assert likeness(screen, asking) > likeness(screen, title), "the box shows the title, and has asked for no language"
    print(f"{likeness(screen, asking):.0%} like the language screen")
    assert lit, "the three shapes were not shown before the game"
    print(f"a picture after {lit[0]:.1f} s of the processor, and the game after {seconds:.1f} s")
