"""Sound, as an emulated USB speaker plays it."""

import array
import itertools
import statistics

from box import Box
from machine import SPEAKER_RATE
from waiting import expect

PITCH = 500
WAV_HEADER = 44
ADDITION = "/run/systemd/system/spellbox.service.d"


def heard(box: Box) -> "array.array[int]":
    """The left channel so far. The file's header gets its lengths only when the emulator ends."""
    data = (box.folder / "speaker.wav").read_bytes()[WAV_HEADER:]
    return array.array("h", data[: len(data) // 4 * 4])[::2]


def speaker(box: Box) -> str:
    """A tone, played through ALSA by the game's user inside its sandbox, comes out of a USB speaker."""
    box.machine.plug_speaker()
    box.run("until [ -e /dev/snd/pcmC0D0p ]; do sleep 1; done; udevadm settle")
    half = SPEAKER_RATE // PITCH // 2
    square = f'pack("s<*", ((9000) x {half}, (-9000) x {half}) x {3 * PITCH})'
    play = f"/dev/test/tools/aplay --format=S16_LE --rate={SPEAKER_RATE} /run/tone.raw"
    box.run(f"perl -e 'print {square}' >/run/tone.raw && mkdir -p {ADDITION}")
    box.restart_game(f"printf '[Service]\\nExecStartPre={play}' >{ADDITION}/tone.conf && systemctl daemon-reload")
    box.run(f"rm -r {ADDITION} && systemctl daemon-reload")
    rises = [at for at, (one, other) in enumerate(itertools.pairwise(heard(box))) if one < 0 < other]
    box.machine.unplug_speaker()
    expect(len(rises) > PITCH // 2, f"the speaker played {len(rises)} waves")
    pitch = SPEAKER_RATE / statistics.median(to - at for at, to in itertools.pairwise(rises))
    expect(round(pitch) == PITCH, f"a tone of {PITCH} Hz came out at {pitch:.0f} Hz")
    return f"{len(rises)} waves at {pitch:.0f} Hz"
