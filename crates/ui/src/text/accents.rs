//! The thin typeface has only ASCII, so its accented letters are put together here, in its own style.

use super::glyph::{Glyph, typed_rows};

const ABOVE: [(char, &str); 11] = [
    ('\u{300}', "#.. .#."),
    ('\u{301}', "..# .#."),
    ('\u{302}', ".#. #.#"),
    ('\u{303}', ".#.# #.#."),
    ('\u{304}', "###"),
    ('\u{306}', "#..# .##."),
    ('\u{307}', "#"),
    ('\u{308}', "#.#"),
    ('\u{30a}', ".#. #.# .#."),
    ('\u{30b}', ".#..# #..#."),
    ('\u{30c}', "#.# .#."),
];
const BELOW: [(char, &str); 4] =
    [('\u{323}', ". #"), ('\u{326}', "... .#. #.."), ('\u{327}', ".#. ##."), ('\u{328}', "..#. ..##")];

/// The glyph of a letter that is an ASCII one with a single accent. `plain` gives the ASCII ones.
pub fn accented(letter: char, baseline: usize, plain: impl Fn(char) -> Option<Glyph>) -> Option<Glyph> {
    let mut parts = Vec::new();
    // No later letter is Latin, and Chinese is spared the search.
    (letter <= 'ỹ').then(|| unicode_normalization::char::decompose_canonical(letter, |part| parts.push(part)))?;
    let &[base @ 'A'..='z', accent] = &parts[..] else { return None };
    let mut glyph = plain(base)?;
    let art = |marks: &[(char, &'static str)]| marks.iter().find(|(own, _)| *own == accent).map(|(_, art)| *art);
    let (art, top) = match art(&ABOVE) {
        Some(art) => {
            if matches!(base, 'i' | 'j') {
                // The accent takes the place of the dot.
                glyph.rows[..baseline - 5].fill(0);
            }
            let top = glyph.rows.iter().position(|&row| row != 0)?;
            (art, top.checked_sub(typed_rows(art).count() + 1)?)
        }
        None => (art(&BELOW)?, baseline),
    };
    let ink = glyph.rows.iter().fold(0, |all, row| all | row);
    let (left, right) = (ink.trailing_zeros() as i32, 16 - ink.leading_zeros() as i32);
    let from = ((left + right - art.split(' ').next()?.len() as i32) / 2).max(0);
    glyph.rows[top..].iter_mut().zip(typed_rows(art)).for_each(|(row, bits)| *row |= bits << from);
    Some(glyph)
}
