"""Has Whisper write down every recording, and prints the lines that it heard worst and each language's error rate.

usage: transcribe.py SPELLBOX FOLDER_OF_WHISPER [LANGUAGE...]

A word is wrong if any of its sounds was heard wrongly or not at all, or another was heard within it or after it.
So homophones are equal, even across words. For Chinese the unit is the syllable, with no tone.
"""

import json
import re
import subprocess
import sys
import zlib
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from typing import TypeAlias

import jiwer
import numpy as np
from faster_whisper import WhisperModel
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
# French spelling tells these vowels apart, and speech hardly does. A mute e comes and goes.
FRENCH_TWINS = str.maketrans({"ɛ": "e", "ɔ": "o", "œ": "ø", "ə": None})
PERCENT = {"en": " percent ", "fr": " pour cent ", "zh-TW": ""}
PLUS = {"en": " plus ", "fr": " plus ", "zh-TW": "加"}
DIGITS = "零一二三四五六七八九"

Samples: TypeAlias = NDArray[np.float32]
# How many words of a line were heard wrongly, how many it has, the line, and all that was heard with it.
Result = tuple[int, int, Line, str]


def in_words(number: str, language: str) -> str:
    if language != "zh-TW":
        return f" {num2words(int(number), lang=language)} "
    places = zip(reversed(number), ["", "十", "百", "千"], strict=False)
    said = "".join(reversed([DIGITS[int(digit)] + place for digit, place in places if digit != "0"]))
    return re.sub("^一十", "十", said) or DIGITS[0]


@cache
def sounds_of(word: str, language: str) -> list[str]:
    backend = french().backend if language == "fr" else english(False).backend
    sounds = re.sub(r"\(.*?\)|[ˈˌː^ -]", "", backend.phonemize([word])[0])
    if language == "fr":
        sounds = sounds.replace("œ̃", "ɛ̃").translate(FRENCH_TWINS)
    return list(sounds or word)


def words(text: str, language: str) -> list[list[str]]:
    """Each word as its sounds."""
    text = text.replace("%", PERCENT[language]).replace("+", PLUS[language])
    text = re.sub(r"\d+", lambda number: in_words(number[0], language), text.lower().replace("’", "'"))
    if language == "zh-TW":
        return [[syllable] for syllable in lazy_pinyin(re.sub(r"\W", "", SIMPLIFIER.convert(text)))]
    return [sounds_of(word, language) for word in re.findall(r"\w[\w']*", text)]


def decoded(recording: Path) -> Samples:
    command = ["opusdec", "--quiet", "--float", "--rate", str(RATE), str(recording), "-"]
    return np.frombuffer(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout, np.float32)


def batches(spoken: list[Line]) -> Iterator[list[tuple[Line, Samples]]]:
    batch: list[tuple[Line, Samples]] = []
    # In the catalogue's order, lines that are nearly the same would follow each other, and Whisper drops repeats.
    for line in sorted(spoken, key=lambda line: zlib.crc32(line.id.encode())):
        samples = np.concatenate([decoded(line.path), GAP])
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
            options = {"beam_size": 1, "temperature": 0, "without_timestamps": True, "max_new_tokens": 300}
            segments, _ = self.model.transcribe(samples, language=language[:2], **options)
            file.write_text(json.dumps(" ".join(segment.text for segment in segments)))
        return str(json.loads(file.read_text()))


def wrong_words(said: list[list[str]], heard: list[list[str]]) -> set[int]:
    """The places, among those that were said, of the words that were not heard rightly."""
    owners = [place for place, word in enumerate(said) for _ in word]
    reference, hypothesis = (" ".join(chain.from_iterable(text)) for text in (said, heard))
    wrong: set[int] = set()
    for chunk in jiwer.process_words(reference, hypothesis).alignments[0]:
        if chunk.type == "insert":
            wrong.add(owners[max(chunk.ref_start_idx - 1, 0)])
        elif chunk.type != "equal":
            wrong.update(owners[chunk.ref_start_idx : chunk.ref_end_idx])
    return wrong


def judged(listener: Listener, batch: list[tuple[Line, Samples]], language: str) -> list[Result]:
    heard = listener.hear(np.concatenate([samples for _, samples in batch]), language)
    said, heard_words = [words(line.respelt, language) for line, _ in batch], words(heard, language)
    all_said = list(chain.from_iterable(said))
    # Whisper may stop after a batch's first line, or repeat itself, which says nothing of the recordings.
    if len(batch) > 1 and not 0.9 < sum(map(len, heard_words)) / sum(map(len, all_said)) < 1.15:
        half = len(batch) // 2
        return judged(listener, batch[:half], language) + judged(listener, batch[half:], language)
    owners = [place for place, line in enumerate(said) for _ in line]
    errors = Counter(owners[place] for place in wrong_words(all_said, heard_words))
    return [(errors[place], len(said[place]), line, heard) for place, (line, _) in enumerate(batch)]


def report(listener: Listener, program: str, language: str) -> None:
    results = [result for batch in batches(lines(program, language)) for result in judged(listener, batch, language)]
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
