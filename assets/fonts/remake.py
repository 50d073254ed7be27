"""Remakes the typefaces in this folder, other than Fredoka, from the packages that README.md names.

Usage: remake.py NODE_MODULES/@fontsource /usr/share/fonts/X11/misc
"""

import struct
import sys
import tempfile
import unicodedata
from pathlib import Path

import freetype
from fontTools import merge, subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).parent
# A glyph's rows of pixels, and how many of them are above the baseline. crates/ui/src/text/glyphs.rs has the same.
ROWS, ASCENT = 13, 11
ALPHABETS = [(0xA1, 0x2FF), (0x370, 0x52F), (0x1D00, 0x1FFF), (0x2010, 0x205E), (0x2070, 0x20BF), (0x2100, 0x2193)]
RARE = [(0x58F, 0x58F), (0xE3F, 0xE3F), (0x2212, 0x2212), (0x2660, 0x266F), (0x2C60, 0x2C7F), (0xA722, 0xA7CA)]
CHINESE = [(0x2015, 0x2015), (0x2027, 0x2027), (0x25A0, 0x2606), (0x3001, 0x312F), (0x4E00, 0x9FFF)]
WIDE_FORMS = [(0xFA0C, 0xFA0D), (0xFE30, 0xFE6B), (0xFF01, 0xFF65), (0xFFE0, 0xFFE6)]

Glyph = tuple[int, list[int]]


def codes(ranges: list[tuple[int, int]]) -> list[int]:
    return [code for first, last in ranges for code in range(first, last + 1)]


def draw(file: Path, size: int, wanted: list[int]) -> dict[int, Glyph]:
    """The advance and rows of each wanted glyph that the font has. A row's lowest bit is its leftmost pixel."""
    face = freetype.Face(str(file))
    face.set_pixel_sizes(0, size)
    glyphs = {}
    for code in filter(face.get_char_index, wanted):
        face.load_char(code, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_TARGET_MONO | freetype.FT_LOAD_NO_HINTING)
        slot, rows = face.glyph, [0] * ROWS
        data, pitch = slot.bitmap.buffer, slot.bitmap.pitch
        for y in range(slot.bitmap.rows):
            row = ASCENT - slot.bitmap_top + y
            for x in range(slot.bitmap.width):
                if data[y * pitch + x // 8] & 0x80 >> x % 8 and 0 <= row < ROWS and 0 <= slot.bitmap_left + x < 12:
                    rows[row] |= 1 << slot.bitmap_left + x
        if any(rows) and unicodedata.category(chr(code)) != "Mn":
            glyphs[code] = (slot.advance.x // 64, rows)
    return glyphs


def proportional(glyphs: dict[int, Glyph]) -> dict[int, Glyph]:
    """Gives each glyph of a fixed-width font one blank column, on its left, as the screen's own typefaces have."""
    trimmed = {}
    for code, (_, rows) in glyphs.items():
        left = min((row & -row).bit_length() - 1 for row in rows if row)
        trimmed[code] = (max(rows).bit_length() - left + 1, [row >> left << 1 for row in rows])
    return trimmed


def write_table(name: str, glyphs: dict[int, Glyph]) -> None:
    records = (struct.pack(f"<HB{ROWS}H", code, advance, *rows) for code, (advance, rows) in sorted(glyphs.items()))
    (HERE / name).write_bytes(b"".join(records))


def write_outlines(name: str, files: list[Path], wanted: list[int]) -> None:
    """Joins a family's web files into one TrueType file of the wanted letters, with no hints or layout tables."""
    options, left = subset.Options(hinting=False, layout_features=[], notdef_outline=True), set(wanted)
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "STAT", "vhea", "vmtx"]
    with tempfile.TemporaryDirectory() as folder:
        parts = []
        for file in files:
            font = TTFont(file)
            if own := left & font.getBestCmap().keys():
                left -= own
                subsetter = subset.Subsetter(options)
                subsetter.populate(unicodes=own)
                subsetter.subset(font)
                font.flavor = None
                parts.append(f"{folder}/{file.stem}.ttf")
                font.save(parts[-1])
        whole = merge.Merger().merge(parts)
        whole["post"].formatType = 3
        whole.save(HERE / name)


def common_big5() -> list[int]:
    """Big5's punctuation, its Bopomofo and its 5,401 common characters."""
    pairs = (code.to_bytes(2, "big").decode("cp950", "replace") for code in range(0xA140, 0xC67F))
    return [ord(text) for text in pairs if len(text) == 1 and ord(text) >= 0x2000 and text != "\ufffd"]


def main(fontsource: Path, x11: Path) -> None:
    pixel = next((fontsource / "fusion-pixel-12px-proportional-tc/files").glob("*.woff"))
    unifont = next((fontsource / "unifont/files").glob("*.woff"))
    letters = codes(ALPHABETS + RARE)
    rare = [code for code in letters if unicodedata.category(chr(code)) in ("Lu", "Ll", "Lo", "Sc")]
    thin = proportional(draw(unifont, 16, rare) | draw(x11 / "6x13.pcf.gz", 13, letters))
    wide = draw(pixel, 12, codes(CHINESE + WIDE_FORMS))
    write_table("screen-thin.bin", thin | {code: (it[0], [row << 1 for row in it[1]]) for code, it in wide.items()})
    write_table("screen-bold.bin", proportional(draw(x11 / "6x13B.pcf.gz", 13, letters)))

    scripts = ["latin", "latin-ext", "vietnamese", "greek", "greek-ext", "cyrillic", "cyrillic-ext"]
    rounded = [fontsource / f"m-plus-rounded-1c/files/m-plus-rounded-1c-{it}-700-normal.woff" for it in scripts]
    write_outlines("MPLUSRounded1c-Bold.ttf", rounded, letters)
    huninn = sorted((fontsource / "huninn/files").glob("*.woff"), key=lambda file: (-file.stat().st_size, file))
    write_outlines("Huninn-Regular.ttf", huninn, common_big5())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
