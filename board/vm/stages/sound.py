"""Sound, as an emulated USB speaker plays it."""

import array
import base64
import json
from typing import Any

from box import BOOT_SECONDS, Box
from machine import SPEAKER_RATE
from waiting import wait_for

WAV_HEADER = 44
ADDITION = "/run/systemd/system/spellbox.service.d"
# With a seed and no clock, the duel sounds the same on the box as in a script.
DUEL = "/usr/bin/spellbox play duel --seed 1 --config /run/sound.toml"
# A starved emulator plays in fits and starts, so a sound is looked for in pieces of a hundredth of a second.
PIECE = SPEAKER_RATE // 100
SAME_SOUND, OTHER_SOUND = 0.5, 0.1
VOLUMES = ("music", "effects", "voice")


def signs(samples: "array.array[int]") -> bytes:
    """Which samples are above zero. That is the shape of a sound, whatever the speaker's own volume."""
    return bytes(sample > 0 for sample in samples)


def heard(box: Box) -> bytes:
    """The left channel so far. The file's header gets its lengths only when the emulator ends."""
    data = (box.folder / "speaker.wav").read_bytes()[WAV_HEADER:]
    return signs(array.array("h", data[: len(data) // 4 * 4])[::2])


def run_script(box: Box, steps: str) -> list[dict[str, Any]]:
    """Plays a script of the duel with no devices, and returns its events."""
    box.run(f"printf '{steps}' >/run/sound.script")
    printed = box.run(f"{DUEL} --script /run/sound.script --sound-out /run/sound.wav", BOOT_SECONDS)
    return [json.loads(line) for line in printed.splitlines() if line.startswith("{")]


def scripted(box: Box, start: float, end: float) -> list[bytes]:
    """The pieces of what the last script played between two times."""
    first, length = WAV_HEADER + 2 * round(start * SPEAKER_RATE), 2 * round((end - start) * SPEAKER_RATE)
    data = base64.b64decode(box.run(f"head -c {first + length} /run/sound.wav | tail -c {length} | base64 -w0"))
    shape = signs(array.array("h", data))
    pieces = [shape[at : at + PIECE] for at in range(0, len(shape), PIECE)]
    return [piece for piece in pieces if any(piece)]


def share_heard(box: Box, pieces: list[bytes], since: int) -> float:
    played = heard(box)[since:]
    return sum(piece in played for piece in pieces) / len(pieces)


def wait_to_hear(box: Box, what: str, pieces: list[bytes], since: int) -> float:
    wait_for(f"{what} (see speaker.wav)", lambda: share_heard(box, pieces, since) >= SAME_SOUND, every=2)
    return share_heard(box, pieces, since)


def start_duel(box: Box, only: str) -> None:
    """Has the service, in its own sandbox, play the duel with all but one of its volumes at 0."""
    silent = "".join(f"{volume} = 0\n" for volume in VOLUMES if volume != only)
    settings = f'{box.board.settings}\n[game]\npace = "untimed"\n[sound]\n{silent}'
    box.run(f"echo '{settings}' >/run/sound.toml && mkdir -p {ADDITION}")
    unit = f"[Service]\\nExecStart=\\nExecStart={DUEL} --data-dir /tmp/sound\\n"
    box.restart_game(f"printf '{unit}' >{ADDITION}/sound.conf && systemctl daemon-reload")


def end_duel(box: Box) -> None:
    box.restart_game(f"rm -r {ADDITION} && systemctl daemon-reload")


def wait_for_speaker(box: Box) -> None:
    wait_for("the speaker", lambda: any("speaker: QEMU" in line.text for line in box.since_start()))


def test_speaker(box: Box) -> None:
    """A USB speaker that comes late plays the duel's tune and a cast's effect, and play goes on when it is pulled."""
    box.plug_camera()
    box.show("table")
    start_duel(box, only="music")
    run_script(box, "unplug\\nwait 1.1\\n")
    tune = scripted(box, 0.1, 1.1)
    box.machine.plug_speaker()
    wait_for_speaker(box)
    of_tune = wait_to_hear(box, "the duel's tune", tune, 0)

    start_duel(box, only="effects")
    box.next_event("round")
    box.wait_for_reader()
    wait_for_speaker(box)
    run_script(box, "unplug\\nwait 1.5\\nhold triangle\\nwait 0.4\\n")
    bolt = scripted(box, 1.55, 1.9)
    assert share_heard(box, bolt, 0) < OTHER_SOUND, "the comparison finds Bolt before it is cast"
    since = len(heard(box))
    box.cast("triangle")
    of_bolt = wait_to_hear(box, "Bolt", bolt, since)

    process = box.service("MainPID")
    box.skip_journal()
    box.machine.unplug_speaker()
    box.next_line("a word on the speaker", lambda line: "speaker: " in line.text)
    box.cast("rectangle")
    assert box.service("MainPID") == process, "the game had to be restarted"
    end_duel(box)
    print(f"{of_tune:.0%} of the tune's first second and {of_bolt:.0%} of Bolt, as --sound-out writes them")


def test_speech(box: Box) -> None:
    """A printed card makes the box say its spell's name, and the speaker plays that line's recording."""
    box.plug_camera()
    box.show("table")
    box.machine.plug_speaker()
    start_duel(box, only="voice")
    box.next_event("round")
    box.wait_for_reader()
    wait_for_speaker(box)
    events = run_script(box, "unplug\\nwait 1.5\\nhold triangle\\nwait 1\\n")
    cast = next(event for event in events if event["event"] == "cast")
    line = next(event for event in events if event["event"] == "say" and event["t"] >= cast["t"])
    # A line that it cuts short has faded by then.
    pieces = scripted(box, line["t"] + 0.05, line["t"] + 0.35)
    assert share_heard(box, pieces, 0) < OTHER_SOUND, "the comparison finds the line before it is said"
    since = len(heard(box))
    box.cast("triangle")
    box.next_event("say", id=line["id"])
    share = wait_to_hear(box, f"the line '{line['text']}'", pieces, since)
    box.machine.unplug_speaker()
    end_duel(box)
    print(f"{share:.0%} of '{line['text']}', as --sound-out writes it")


def test_speaker_volume(box: Box) -> None:
    """A USB speaker that is muted and turned down is turned up when the system meets it."""
    control = "'Audio Output Volume Control'"
    box.machine.plug_speaker()
    box.run("until [ -e /dev/snd/controlC0 ]; do sleep 1; done; udevadm settle")
    box.run(f"amixer --card 0 set {control} 0% mute | grep -F '[0%]' | grep -F '[off]'")
    box.run("udevadm trigger --settle --action=add --subsystem-match=sound")
    level = box.run(f"amixer --card 0 --mapped-volume get {control} | tail -n 1")
    box.machine.unplug_speaker()
    assert "[80%]" in level and "[on]" in level, f"the speaker is at {level}"
    print(level)
