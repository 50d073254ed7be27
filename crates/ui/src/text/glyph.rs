//! One letter, as rows of bits.

/// Room above a capital letter, for accents.
pub const HEADROOM: i32 = 4;
pub const ROWS: usize = 18;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Glyph {
    /// From [`HEADROOM`] above a capital letter down. The lowest bit is the leftmost pixel.
    pub rows: [u16; ROWS],
    pub advance: i32,
}

/// The pixels of each row of a picture typed as `#` and `.`, with a space between rows.
pub fn typed_rows(art: &str) -> impl DoubleEndedIterator<Item = u16> {
    art.split(' ').map(|row| row.bytes().rev().fold(0, |bits, pixel| bits << 1 | u16::from(pixel == b'#')))
}
