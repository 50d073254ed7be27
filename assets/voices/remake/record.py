"""Records each line whose text, voice or respelling has changed, and deletes the recordings that no line needs.

usage: record.py SPELLBOX FOLDER_OF_KOKORO_VOICES [LANGUAGE...]
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import TypeAlias

import numpy as np
import onnxruntime
import pyloudnorm
from huggingface_hub import hf_hub_download
from lines import CAST, VOICES, Line, checksum, lines
from numpy.typing import NDArray
from phonemes import phonemes

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE = 24_000
# The game levels a family's recordings to the same.
LOUDNESS = -19.0
KILOBITS_PER_SECOND = 14
# As a share of the peak.
SILENCE = 0.02
SAMPLES_BEFORE, SAMPLES_AFTER = RATE // 50, RATE // 12

Samples: TypeAlias = NDArray[np.float32]


class Kokoro:
    def __init__(self, voices: Path) -> None:
        options = onnxruntime.SessionOptions()
        # Languages are recorded side by side, which is quicker than several threads on one line.
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)
        self.tokens = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())["model"]["vocab"]
        self.voices = voices

    def say(self, sounds: str, voice: str) -> Samples:
        tokens = [self.tokens[sound] for sound in sounds if sound in self.tokens]
        # A voice has a style for each length of line.
        styles = np.fromfile(self.voices / f"{voice}.bin", np.float32).reshape(-1, 1, 256)
        inputs = {"input_ids": [[0, *tokens, 0]], "style": styles[len(tokens)], "speed": np.ones(1, np.float32)}
        return np.ravel(self.session.run(None, inputs)[0])


def trimmed(samples: Samples) -> Samples:
    heard = np.flatnonzero(np.abs(samples) > SILENCE * np.abs(samples).max())
    return samples[max(heard[0] - SAMPLES_BEFORE, 0) : heard[-1] + SAMPLES_AFTER]


def levelled(samples: Samples) -> Samples:
    # The meter needs more than one short word gives it.
    loudness = pyloudnorm.Meter(RATE).integrated_loudness(np.tile(samples, 3))
    return np.asarray(samples * 10 ** ((LOUDNESS - loudness) / 20), np.float32)


def encode(samples: Samples, stamp: str, path: Path) -> None:
    raw = ["--raw", "--raw-rate", str(RATE), "--raw-chan", "1"]
    small = ["--speech", "--bitrate", str(KILOBITS_PER_SECOND), "--framesize", "60", "--padding", "0"]
    command = ["opusenc", "--quiet", *raw, *small, "--serial", "1", "--comment", stamp, "-", "-"]
    whole_numbers = (np.clip(samples, -1, 1) * 32767).astype("<i2")
    path.write_bytes(subprocess.run(command, input=whole_numbers.tobytes(), check=True, stdout=subprocess.PIPE).stdout)


def record(kokoro: Kokoro, line: Line) -> None:
    sounds = phonemes(line)
    # The stamp is a comment in the file, and tells what the recording was made from.
    stamp = f"SAID={checksum(line.voice + sounds)}"
    for same_text in line.path.parent.glob(f"*.{checksum(line.text)}.opus"):
        same_text.rename(line.path)
    if not line.path.exists() or stamp.encode() not in line.path.read_bytes():
        print(line.language, line.id, flush=True)
        encode(levelled(trimmed(kokoro.say(sounds, line.voice))), stamp, line.path)


def main(program: str, voices: str, *languages: str) -> None:
    kokoro = Kokoro(Path(voices))
    for language in languages or CAST:
        (VOICES / language).mkdir(exist_ok=True)
        wanted = lines(program, language)
        for line in wanted:
            record(kokoro, line)
        for stale in set((VOICES / language).glob("*.opus")) - {line.path for line in wanted}:
            stale.unlink()


if __name__ == "__main__":
    main(*sys.argv[1:])
