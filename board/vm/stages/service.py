"""The service: starting, confinement, the vision core, the watchdog, the console, shutting down and the package."""

import re

import pytest

from box import BOOT_SECONDS, Box
from disks import DATA, tool
from machine import ISOLATED_CORE
from stages.play import wait_for_screen
from waiting import wait_for

# Stops one thread and leaves the rest running, through ptrace (call 117 on arm64): seize, interrupt, then reap.
STOP_THREAD = "syscall(117, 0x4206, $t, 0, 0) or syscall(117, 0x4207, $t, 0, 0); 1 while waitpid($t, 0x40000000) > 0"


def threads(box: Box) -> list[tuple[str, str, set[int]]]:
    """The game's threads: each one's id, name and the cores that it may use."""
    status = box.run(f"cat /proc/{box.service('MainPID')}/task/*/status | grep -E '^(Name|Pid|Cpus_allowed):'")
    return [
        (thread, name.strip(), {core for core in range(8) if int(mask, 16) >> core & 1})
        for name, thread, mask in re.findall(r"Name:\s(.*)\nPid:\s(\d+)\nCpus_allowed:\s(\w+)", status)
    ]


@pytest.mark.boards("virt", "pi3")
@pytest.mark.first
def test_boot(box: Box) -> None:
    """systemd starts the game at boot, with no camera there, as an unprivileged user with no network."""
    state = [box.service(name) for name in ("Type", "ActiveState", "NRestarts")]
    assert state == ["notify", "active", "0"], f"the service is {state}"
    assert not (failed := box.run("systemctl --failed --no-legend")), f"units have failed: {failed}"
    process = box.service("MainPID")
    assert box.run(f"ps -o user= -p {process}") == "spellbox", "the game does not run as its own user"
    status = box.run(f"cat /proc/{process}/status").splitlines()
    for line in ("CapBnd:\t0000000000000000", "NoNewPrivs:\t1", "Seccomp:\t2"):
        assert line in status, f"the game's status lacks {line}"
    box.run(f"[ $(readlink /proc/{process}/ns/net) != $(readlink /proc/1/ns/net) ]")
    box.run(f"findmnt --task {process} -no OPTIONS / | grep ^ro,")
    box.plug_camera()
    wait_for_screen(box, "title")
    print(box.run("systemd-analyze security --offline=true spellbox.service | grep -o 'exposure level.*[0-9]'"))


@pytest.mark.boards("virt", "pi3")
def test_core(box: Box) -> None:
    """The vision thread is alone on its core."""
    box.new_duel()
    box.cast("triangle")
    own = ISOLATED_CORE
    game = threads(box)
    assert [cores for _, name, cores in game if name == "vision"] == [{own}], f"vision is not pinned: {game}"
    assert [name for _, name, cores in game if own in cores] == ["vision"], f"vision's core is shared: {game}"
    # Every core has kernel threads of its own, which are process 2's children.
    listed = [line.split(maxsplit=2) for line in box.run("ps -eL -o psr=,ppid=,comm=").splitlines()]
    on_core = [name for core, parent, name in listed if int(core) == own and parent != "2"]
    assert on_core == ["vision"], f"core {own} runs {on_core}"
    print(f"core {own}, with {len(game) - 1} other threads kept off it")


def comes_back(box: Box, harm: str, cause: str) -> None:
    process = box.service("MainPID")
    box.skip_journal()
    box.run(harm)
    box.next_line(f"systemd to report '{cause}'", lambda line: f"Failed with result '{cause}'" in line.text)
    box.next_line("the game to start again", lambda line: line.text.startswith("Started spellbox"))
    assert box.service("MainPID") not in (process, "0"), "there is no new process"
    box.new_duel()
    box.cast("triangle")


def test_killed(box: Box) -> None:
    """A killed game comes back and plays."""
    comes_back(box, f"kill -KILL {box.service('MainPID')}", "signal")
    print("came back")


def test_frozen(box: Box) -> None:
    """The watchdog brings the game back when all of it freezes, and when only one of its two loops does."""
    comes_back(box, f"kill -STOP {box.service('MainPID')}", "watchdog")
    for loop in ("vision", "spellbox"):
        thread = min(int(thread) for thread, name, _ in threads(box) if name == loop)
        comes_back(box, f"setsid -f perl -e '$t = {thread}; {STOP_THREAD}' &>/dev/null", "watchdog")
    print("came back three times")


@pytest.mark.plain
def test_console(box: Box) -> None:
    """The console cannot draw over the game, and comes back with its login prompt when the game is stopped."""

    def shows_console() -> bool:
        # Nothing in the game is this colour over a large area.
        box.run(r"printf '\e[45m\e[2J' >/dev/tty1")
        picture = box.screen("console")
        return picture.tobytes().count(bytes((170, 0, 170))) > picture.width * picture.height / 2

    def login_runs() -> bool:
        return box.machine.serial.attempt("systemctl is-active getty@tty1")[0] == 0

    box.run("systemctl restart spellbox")
    # Held still, so that the game cannot paint over what the console draws.
    box.run("systemctl kill --signal=STOP spellbox")
    assert not shows_console(), "the console draws over the game"
    box.run("systemctl kill --signal=CONT spellbox")
    assert not login_runs(), "a login prompt runs under the game"
    box.run("systemctl stop spellbox")
    assert box.service("Result") == "success", "the game did not stop cleanly"
    wait_for("the login prompt", login_runs, every=1)
    wait_for("the console on the screen", shows_console, every=1)
    box.run("systemctl start spellbox")
    assert not login_runs(), "the login prompt stayed"
    box.plug_camera()
    wait_for_screen(box, "title")
    print("silenced, given back and taken again")


def expect_clean_halt(box: Box) -> None:
    box.wait_until_halted()
    header = tool("dumpe2fs", "-h", box.card.ext4(DATA)).decode()
    assert "needs_recovery" not in header, "the disk was not unmounted"
    box.switch_on()
    print("off, with a clean disk")


def test_shutdown(box: Box) -> None:
    """Holding the button shuts the box down cleanly."""
    box.new_duel()
    box.machine.set_button(pressed=True)
    box.next_event("power_off")
    expect_clean_halt(box)


@pytest.mark.boards("virt", "pc")
def test_power_button(box: Box) -> None:
    """A short press of the board's own power button shuts the box down cleanly."""
    box.run("until pgrep -u nobody -x dd; do sleep 1; done")
    box.machine.press_power_button()
    expect_clean_halt(box)


@pytest.mark.plain
def test_package(box: Box) -> None:
    """An upgrade keeps the settings and restarts the game; purging stops it and keeps the saves."""
    process = box.service("MainPID")
    box.run("echo '# mine' >>/etc/spellbox.toml && touch /var/lib/spellbox/mine")
    box.run("apt-get install -y --reinstall /dev/test/spellbox.deb", BOOT_SECONDS)
    box.run("grep -x '# mine' /etc/spellbox.toml && systemctl is-active spellbox")
    assert box.service("MainPID") != process, "the old program is still running"
    box.run("apt-get purge -y spellbox", BOOT_SECONDS)
    box.run("! pgrep -x spellbox && rm /var/lib/spellbox/mine")
    assert not (left := box.run("find /etc /usr/lib/systemd -name '*spellbox*'")), f"purging left {left}"
    box.install()
    print("upgraded, purged and installed again")
