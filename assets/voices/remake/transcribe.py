"""Has Whisper write down every recording, and prints the lines that it heard worst and each language's error rate.

usage: transcribe.py SPELLBOX FOLDER_OF_WHISPER [LANGUAGE...]

English and French are compared word by word, and Chinese syllable by syllable with no tones. Homophones are equal.
"""

import json
import re
import sys
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import jiwer
import numpy as np
from faster_whisper import WhisperModel, decode_audio
from lines import CAST, Line, lines
from num2words import num2words
from numpy.typing import NDArray
from phonemes import SIMPLIFIER, english, french
from pypinyin import lazy_pinyin

RATE = 16_000
# Whisper takes as long over one word as over 30 seconds, so several lines are heard at once.
MOST_SECONDS = 20
GAP = np.zeros(RATE // 2, np.float32)
WORST_LINES = 40
DIGITS = "零一二三四五六七八九"

Samples = NDArray[np.float32]


def in_words(number: str, language: str) -> str:
    if language != "zh-TW":
        return f" {num2words(int(number), lang=language)} "
    places = zip(reversed(number), ["", "十", "百", "千"], strict=False)
    said = "".join(reversed([DIGITS[int(digit)] + place for digit, place in places if digit != "0"]))
    return re.sub("^一十", "十", said) or DIGITS[0]


@cache
def sound_of(word: str, language: str) -> str:
    backend = french().backend if language == "fr" else english(False).backend
    sounds = re.sub(r"\(.*?\)|[ˈˌː^ -]", "", backend.phonemize([word])[0])
    # French spelling tells é from è, and speech hardly does.
    return sounds.replace("ɛ", "e") or word


def units(text: str, language: str) -> list[str]:
    text = re.sub(r"\d+", lambda number: in_words(number[0], language), text.lower().replace("’", "'"))
    if language == "zh-TW":
        return list(lazy_pinyin(re.sub(r"\W", "", SIMPLIFIER.convert(text))))
    return [sound_of(word, language) for word in re.findall(r"\w[\w']*", text)]


def batches(spoken: list[Line]) -> Iterator[list[tuple[Line, Samples]]]:
    batch: list[tuple[Line, Samples]] = []
    # In the catalogue's order, lines that are nearly the same would follow each other, and Whisper drops repeats.
    for line in sorted(spoken, key=lambda line: zlib.crc32(line.id.encode())):
        samples = np.concatenate([decode_audio(str(line.path), RATE), GAP])
        if batch and len(samples) + sum(len(earlier) for _, earlier in batch) > MOST_SECONDS * RATE:
            yield batch
            batch = []
        batch.append((line, samples))
    yield batch


class Listener:
    """Remembers what it has heard, so that only new recordings take time."""

    def __init__(self, folder: Path) -> None:
        self.model = WhisperModel(str(folder), compute_type="int8", cpu_threads=1)
        self.memory = folder / "heard"
        self.memory.mkdir(exist_ok=True)

    def hear(self, samples: Samples, language: str) -> str:
        file = self.memory / f"{language}-{len(samples)}-{zlib.crc32(samples.tobytes()):08x}.json"
        if not file.exists():
            options = {"beam_size": 1, "temperature": 0, "without_timestamps": True, "max_new_tokens": 160}
            segments, _ = self.model.transcribe(samples, language=language[:2], **options)
            file.write_text(json.dumps(" ".join(segment.text for segment in segments)))
        return str(json.loads(file.read_text()))


def errors_of_each(said: list[list[str]], heard: list[str]) -> list[int]:
    """Shares the substitutions, deletions and insertions of a batch among its lines."""
    owners = [index for index, line in enumerate(said) for _ in line]
    errors = [0] * len(said)
    for chunk in jiwer.process_words(" ".join(map(" ".join, said)), " ".join(heard)).alignments[0]:
        if chunk.type == "insert":
            errors[owners[max(chunk.ref_start_idx - 1, 0)]] += chunk.hyp_end_idx - chunk.hyp_start_idx
        elif chunk.type != "equal":
            for index in owners[chunk.ref_start_idx : chunk.ref_end_idx]:
                errors[index] += 1
    return errors


def report(listener: Listener, program: str, language: str) -> None:
    results: list[tuple[int, int, Line, str]] = []
    for batch in batches(lines(program, language)):
        heard = listener.hear(np.concatenate([samples for _, samples in batch]), language)
        said = [units(line.text, language) for line, _ in batch]
        errors = errors_of_each(said, units(heard, language))
        results += [(wrong, len(own), line, heard) for wrong, own, (line, _) in zip(errors, said, batch, strict=True)]
    for wrong, count, line, heard in sorted(results, key=lambda result: -result[0])[:WORST_LINES]:
        print(f"{wrong} of {count}: {line.id} ({line.voice}) = {line.respelt}\n    among:{heard}")
    wrong, count = sum(result[0] for result in results), sum(result[1] for result in results)
    print(f"{language}: {wrong / count:.1%} wrong, of {count} in {len(results)} lines")


def main(program: str, whisper: str, *languages: str) -> None:
    listener = Listener(Path(whisper))
    for language in languages or CAST:
        report(listener, program, language)


if __name__ == "__main__":
    main(*sys.argv[1:])
