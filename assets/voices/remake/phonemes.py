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
# The French words whose last letter is always heard before a vowel.
LINKING_WORDS = {
    *("les", "des", "ces", "mes", "tes", "ses", "nos", "vos", "leurs", "aux", "quelques", "deux", "trois", "petit"),
    *("ils", "elles", "nous", "vous", "dans", "sans", "sous", "très", "plus", "chez", "est", "sont", "quand", "tout"),
}


@cache
def english(is_british: bool) -> EspeakFallback:
    return EspeakFallback(british=is_british)


@cache
def french() -> EspeakG2P:
    return EspeakG2P("fr-fr")


def without_optional_liaisons(text: str) -> list[str]:
    """Cuts a text wherever eSpeak would make a liaison that few speakers do, as in "les cartes à jouer"."""

    def cut(word: re.Match[str]) -> str:
        return word[0] if word[1].lower() in LINKING_WORDS else f"{word[1]}|"

    return re.sub(r"(\w+[stx]) (?=[aeiouyhàâéèêîô])", cut, text, flags=re.IGNORECASE).split("|")


def phonemes(line: Line) -> str:
    # A word that is no sentence is mumbled unless it ends like one.
    text = line.respelt if re.search(r"[.!?…。！？」]$", line.respelt) else line.respelt.rstrip(" :：") + "."
    if line.language == "zh-TW":
        return str(ZHG2P()(SIMPLIFIER.convert(re.sub("[「」]", "", text)))[0])
    if line.language == "fr":
        return " ".join(french()(part)[0] for part in without_optional_liaisons(text.replace("’", "'")))
    sounds = english(line.voice.startswith("b"))(SimpleNamespace(text=text))[0]
    # Kokoro swallows the word "I" unless it has some stress, and eSpeak doubles an r between vowels.
    return re.sub(r"(?<!\S)I(?=[dlmv]?\b)", "ˌI", sounds).replace("ɹɹ", "ɹ")
