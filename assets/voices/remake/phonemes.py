"""Turns a line into the sounds that Kokoro takes."""

import re
from functools import cache
from types import SimpleNamespace

from lines import Line
from misaki.espeak import EspeakFallback, EspeakG2P
from misaki.zh import ZHG2P
from opencc import OpenCC

# Mandarin's dictionaries know which reading a character has only in simplified words.
SIMPLIFIER = OpenCC("tw2s")


@cache
def english(is_british: bool) -> EspeakFallback:
    return EspeakFallback(british=is_british)


@cache
def french() -> EspeakG2P:
    return EspeakG2P("fr-fr")


def phonemes(line: Line) -> str:
    # A word that is no sentence is mumbled unless it ends like one.
    text = line.respelt if re.search(r"[.!?…。！？」]$", line.respelt) else line.respelt.rstrip(" :：") + "."
    if line.language == "zh-TW":
        return str(ZHG2P()(SIMPLIFIER.convert(re.sub("[「」]", "", text)))[0])
    if line.language == "fr":
        return str(french()(text.replace("’", "'"))[0])
    return str(english(line.voice.startswith("b"))(SimpleNamespace(text=text))[0])
