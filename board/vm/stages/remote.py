"""A television's remote control. The camera's driver has an HDMI-CEC adapter at each end of its looped cable."""

from box import Box
from waiting import wait_for

TELEVISION, BOX = "cec0", "cec1"
# The box's address on the bus, as the first player there.
PLAYER = 4
WATCHED = "/run/television.log"


def television(box: Box, options: str) -> str:
    return box.run(f"cec-ctl --device /dev/{TELEVISION} --skip-info {options}")


def ask(box: Box, question: str, answer: str) -> None:
    wait_for(f"the answer '{answer}'", lambda: answer in television(box, f"--to {PLAYER} --{question}"), every=1)


def press(box: Box, key: str) -> None:
    box.skip_journal()
    television(box, f"--to {PLAYER} --user-control-pressed ui-cmd={key} --user-control-released")


def test_remote(box: Box) -> None:
    """The box names itself to a television, takes its input, answers it, and its remote works the title's menu."""
    box.open_from_title("duel")
    box.run(f"systemctl stop spellbox-remote@{TELEVISION}")
    # Otherwise the television's adapter would be a keyboard of the box's too.
    television(box, "--tv --no-rc-passthrough")
    box.run(f"setsid -f stdbuf -oL cec-ctl --device /dev/{TELEVISION} --monitor &>{WATCHED}")
    box.run(f"until grep -q 'State Change' {WATCHED}; do sleep 1; done; systemctl restart spellbox-remote@{BOX}")
    box.run(f"until grep -q IMAGE_VIEW_ON {WATCHED} && grep -q ACTIVE_SOURCE {WATCHED}; do sleep 1; done")
    box.run("pkill -x cec-ctl; until pgrep -x cec-follower; do sleep 1; done")
    ask(box, "give-osd-name", "name: Spellbox")
    ask(box, "give-device-power-status", "pwr-state: on")
    ask(box, "menu-request menu-req=query", "menu-state: activated")

    press(box, "back")
    box.next_event("screen", name="title")
    press(box, "down")
    press(box, "select")
    opened = box.next_event("screen").fields["name"]
    # The mark starts on Continue, which leads back to the duel.
    assert opened == "trials", f"Down and OK opened '{opened}'"
    box.new_duel()
    print(f"Back left the duel; Down and OK opened '{opened}'")
