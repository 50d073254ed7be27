//! Two of the fonts that every PDF reader has, with the widths needed to centre text and make it fit.

/// A standard PDF font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Typeface {
    Serif,
    Sans,
}

/// The advance of each printable ASCII character in Times-Bold, in thousandths of an em.
const SERIF_WIDTHS: [u16; 95] = [
    250, 333, 555, 500, 500, 1000, 833, 278, 333, 333, 500, 570, 250, 333, 250, 278, 500, 500, 500, 500, 500, 500, 500,
    500, 500, 500, 333, 333, 570, 570, 570, 500, 930, 722, 667, 722, 722, 667, 611, 778, 778, 389, 500, 778, 667, 944,
    722, 778, 611, 778, 722, 556, 667, 722, 722, 1000, 722, 722, 667, 333, 278, 333, 581, 500, 333, 500, 556, 444, 556,
    444, 333, 500, 556, 278, 333, 556, 278, 833, 556, 500, 556, 556, 444, 389, 333, 556, 500, 722, 500, 500, 444, 394,
    220, 394, 520,
];

/// The same for Helvetica-Bold.
const SANS_WIDTHS: [u16; 95] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556,
    556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833,
    722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556, 278, 556, 611, 556, 611,
    556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389,
    280, 389, 584,
];

impl Typeface {
    pub const ALL: [Typeface; 2] = [Typeface::Serif, Typeface::Sans];

    /// The font's name in a PDF.
    pub fn name(self) -> &'static str {
        match self {
            Typeface::Serif => "Times-Bold",
            Typeface::Sans => "Helvetica-Bold",
        }
    }

    /// The height of a capital letter, in ems.
    pub fn cap_height(self) -> f32 {
        match self {
            Typeface::Serif => 0.676,
            Typeface::Sans => 0.718,
        }
    }

    /// The length of `words`, in ems.
    pub fn width(self, words: &str) -> f32 {
        let widths = match self {
            Typeface::Serif => &SERIF_WIDTHS,
            Typeface::Sans => &SANS_WIDTHS,
        };
        printable(words).map(|letter| f32::from(widths[usize::from(letter - b' ')])).sum::<f32>() / 1000.0
    }

    /// `size`, or less if that is needed for `words` to be no longer than `room`.
    pub fn fitted(self, words: &str, size: f32, room: f32) -> f32 {
        size.min(room / self.width(words))
    }
}

/// `words` as printable ASCII, with a question mark for any other character.
pub(super) fn printable(words: &str) -> impl Iterator<Item = u8> {
    words.chars().map(|letter| if (' '..='~').contains(&letter) { letter as u8 } else { b'?' })
}
