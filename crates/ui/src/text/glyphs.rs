//! The shape of each letter, as rows of bits. `assets/fonts/README.md` says where they come from.

use std::sync::OnceLock;

use embedded_graphics::prelude::Point;
use u8g2_fonts::{
    FontRenderer, fonts,
    types::{FontColor, VerticalPosition},
};

use super::{
    accents,
    glyph::{Glyph, HEADROOM, ROWS, typed_rows},
};
use crate::{Canvas, palette::WHITE};

/// The width of a Chinese character.
const WIDE: i32 = 12;

/// The rows of a glyph in a table, and how many of them are above the baseline.
const TABLE_ROWS: usize = 13;
const TABLE_ASCENT: i32 = 11;
/// A table is sorted records: a letter's code in 2 bytes, its advance in 1, and each row in 2. All are little-endian.
const RECORD: usize = 3 + 2 * TABLE_ROWS;
static THIN_TABLE: &[u8] = include_bytes!("../../../../assets/fonts/screen-thin.bin");
static BOLD_TABLE: &[u8] = include_bytes!("../../../../assets/fonts/screen-bold.bin");

/// Replacements for the bold font's slashed zero, crossed seven and short slash, which are misread from across a table.
const PLAINER: [(char, &str); 3] = [
    ('0', ".####. ##..## ##..## ##..## ##..## ##..## ##..## ##..## .####."),
    ('7', "###### ....## ....## ...##. ...##. ..##.. ..##.. ..##.. ..##.."),
    ('/', "....#. ....#. ...#.. ...#.. ..#... .#.... .#.... #..... #....."),
];

/// What the thin font lacks for French, and the table has only in a cramped form.
const THIN_EXTRAS: [(char, &str); 6] = [
    ('œ', ".###.###. #...#...# #...##### #...#.... .###.####"),
    ('æ', "####.###. ....#...# .######## #...#.... .###.####"),
    ('Œ', "..####### .#..#.... #...#.... #...####. #...#.... #...#.... .#..#.... ..#######"),
    ('«', "..#..# .#..#. #..#.. .#..#. ..#..#"),
    ('»', "#..#.. .#..#. ..#..# .#..#. #..#.."),
    ('…', "#..#..#"),
];
const BOLD_EXTRAS: [(char, &str); 1] = [('…', "##.##.## ##.##.##")];

/// The Latin letters of each weight, once they have been decoded. All at once would take several frames.
static LATIN: [[OnceLock<Option<Glyph>>; 0x180]; 2] = [const { [const { OnceLock::new() }; 0x180] }; 2];

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Thin,
    Bold,
}

impl Weight {
    pub fn cap_height(self) -> i32 {
        [8, 9][self as usize]
    }

    /// The first row under the letters.
    pub fn baseline(self) -> usize {
        (HEADROOM + self.cap_height()) as usize
    }

    /// The glyphs of a line. A question mark stands for what no font has.
    pub fn glyphs(self, text: &str) -> impl Iterator<Item = Glyph> {
        let (mut letters, mut last) = (text.chars().peekable(), ' ');
        std::iter::from_fn(move || {
            let letter = letters.next()?;
            let doubled = std::mem::replace(&mut last, letter) == letter || letters.peek() == Some(&letter);
            // Chinese writes these twice, each a character wide and half way up.
            let letter = match letter {
                '…' if doubled => '⋯',
                '—' if doubled => '―',
                other => other,
            };
            self.glyph(letter).or_else(|| self.glyph('?'))
        })
    }

    pub fn glyph(self, letter: char) -> Option<Glyph> {
        let blank = |advance| Some(Glyph { advance, ..Glyph::default() });
        let half_way_up = |bits| {
            let rows = std::array::from_fn(|row| if row == ROWS / 2 - 1 { bits } else { 0 });
            Some(Glyph { rows, advance: WIDE })
        };
        let letter = match letter {
            '⋯' => return half_way_up(0x444),
            '―' => return half_way_up(0xfff),
            '‘' | '’' => '\'',
            '“' | '”' => '"',
            '\u{2010}'..='–' => '-',
            '\u{a0}' => ' ',
            '\u{2009}' | '\u{202f}' => return blank(2),
            '\u{3000}' => return blank(WIDE),
            '\u{ad}' | '\u{200b}' | '\u{2060}' => return blank(0),
            other => other,
        };
        match LATIN[self as usize].get(letter as usize) {
            Some(cached) => *cached.get_or_init(|| self.find(letter)),
            None => self.find(letter),
        }
    }

    /// The screen's own typefaces come first, and then the tables.
    fn find(self, letter: char) -> Option<Glyph> {
        match self {
            Weight::Thin => (self.typed(&THIN_EXTRAS, letter))
                .or_else(|| letter.is_ascii().then(|| self.decode::<fonts::u8g2_font_HelvetiPixel_tr>(letter))?)
                .or_else(|| accents::accented(letter, self.baseline(), |base| self.glyph(base))),
            Weight::Bold => (self.typed(&PLAINER, letter).or_else(|| self.typed(&BOLD_EXTRAS, letter)))
                .or_else(|| (letter <= 'ſ').then(|| self.decode::<fonts::u8g2_font_Born2bSportyV2_te>(letter))?)
                .or_else(|| self.look_up(BOLD_TABLE, letter)),
        }
        .or_else(|| self.look_up(THIN_TABLE, letter))
    }

    /// It stands on the baseline, after one blank column.
    fn typed(self, arts: &[(char, &str)], letter: char) -> Option<Glyph> {
        let (_, art) = arts.iter().find(|(own, _)| *own == letter)?;
        let mut glyph = Glyph { advance: art.split(' ').next()?.len() as i32 + 1, ..Glyph::default() };
        for (row, bits) in glyph.rows[..self.baseline()].iter_mut().rev().zip(typed_rows(art).rev()) {
            *row = bits << 1;
        }
        Some(glyph)
    }

    fn decode<F: u8g2_fonts::Font>(self, letter: char) -> Option<Glyph> {
        let (mut face, origin) = (Canvas::new(14, ROWS as i32), Point::new(0, self.baseline() as i32));
        let (position, ink) = (VerticalPosition::Baseline, FontColor::Transparent(WHITE));
        let advance = FontRenderer::new::<F>().render(letter, origin, position, ink, &mut face).ok()?.advance.x;
        let row = |y: usize| (0..=advance).filter(|&x| face.get(x, y as i32) == WHITE).map(|x| 1 << x).sum();
        Some(Glyph { rows: std::array::from_fn(row), advance })
    }

    fn look_up(self, table: &[u8], letter: char) -> Option<Glyph> {
        let (records, code) = (table.as_chunks::<RECORD>().0, u16::try_from(letter).ok()?);
        let place = records.binary_search_by_key(&code, |record| u16::from_le_bytes([record[0], record[1]])).ok()?;
        let mut glyph = Glyph { advance: records[place][2].into(), ..Glyph::default() };
        // A Chinese character is as far down in either weight, so that it keeps clear of the line above.
        let baseline = if glyph.advance >= WIDE { Weight::Bold.baseline() } else { self.baseline() };
        for (row, &bytes) in
            glyph.rows[baseline - TABLE_ASCENT as usize..].iter_mut().zip(records[place][3..].as_chunks().0)
        {
            *row = u16::from_le_bytes(bytes);
        }
        Some(glyph)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_letter_of_the_promised_alphabets_has_ink_and_the_french_ones_differ() {
        let alphabets = ('À'..='ɏ').chain('Ά'..='ώ').chain('Ѐ'..='ԯ').chain('Ḁ'..='ῼ').filter(|it| it.is_alphabetic());
        for weight in [Weight::Thin, Weight::Bold] {
            for letter in
                alphabets.clone().chain("€£¥₩₽₹₴₺฿¢«»‹›„¿¡°·•，。、！？：；「」『』（）《》～ㄅㄩ偷羊賊牠龜鬱".chars())
            {
                assert!(weight.glyph(letter).is_some_and(|glyph| glyph.rows != [0; ROWS]), "{letter}");
            }
            let french: Vec<_> = weight.glyphs("aàâæcçeéèêëiîïoôœuùûüyÿAÀÂCÇEÉÈÊËIÎÏOÔŒUÙÛÜYŸ?").collect();
            assert!(french.iter().enumerate().all(|(place, glyph)| !french[..place].contains(glyph)));
            assert_eq!(['😀', 'ش', '\u{7}'].map(|letter| weight.glyph(letter)), [None; 3]);
        }
    }

    #[test]
    fn dots_and_dashes_are_a_character_wide_only_in_pairs() {
        let advances = |text| Weight::Bold.glyphs(text).map(|glyph| glyph.advance == WIDE).collect::<Vec<_>>();
        assert_eq!(advances("…a……—a——"), [false, false, true, true, false, false, true, true]);
    }
}
