//! Text: its sizes, how it breaks into lines, and its drawing.

mod accents;
mod fitted;
mod glyph;
mod glyphs;
pub mod misfits;

use super::{
    Canvas, Rect,
    palette::{BLACK, Color},
};
use glyph::{Glyph, HEADROOM, ROWS};
use glyphs::Weight;

/// No glyph of any size reaches this many pixels from where it is placed.
const GLYPH_ROOM: i32 = 64;

/// The sizes of text. `y` is always the top of a capital letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// Thin, for details and hints. Capitals are 8 high.
    Small,
    /// Bold, for nearly everything. Capitals are 9 high.
    Body,
    /// Body at twice the size, for headings and for figures that are read from across a table.
    Large,
    /// Body at three times the size, for banners.
    Huge,
}

/// Whether the screen can show this letter.
pub fn has_glyph(letter: char) -> bool {
    Weight::Thin.glyph(letter).is_some()
}

impl Font {
    fn scale(self) -> i32 {
        match self {
            Font::Small | Font::Body => 1,
            Font::Large => 2,
            Font::Huge => 3,
        }
    }

    /// The height of a capital letter.
    pub fn cap_height(self) -> i32 {
        self.weight().cap_height() * self.scale()
    }

    /// The distance from one line to the next.
    pub fn line_height(self) -> i32 {
        if self == Font::Small { 12 } else { 14 * self.scale() }
    }

    fn weight(self) -> Weight {
        if self == Font::Small { Weight::Thin } else { Weight::Bold }
    }

    /// How wide `text` is in pixels.
    pub fn width(self, text: &str) -> i32 {
        self.weight().glyphs(text).map(|glyph| glyph.advance).sum::<i32>() * self.scale()
    }

    /// How high `text` is once it is wrapped to `width`.
    pub fn height(self, text: &str, width: i32) -> i32 {
        self.wrap(text, width).len() as i32 * self.line_height()
    }

    /// This font if `text` is no wider than `width` in it, and otherwise the next smaller one.
    pub fn or_smaller(self, text: &str, width: i32) -> Font {
        match self {
            _ if self.width(text) <= width => self,
            Font::Huge => Font::Large,
            Font::Large => Font::Body,
            Font::Body | Font::Small => Font::Small,
        }
    }

    /// Breaks `text` into lines no wider than `width`: between words, or inside one that is wider than a line.
    pub fn wrap(self, text: &str, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let (mut line, mut used) = (String::new(), 0);
            let mut end_line = |line: &mut String| lines.push(std::mem::take(line).trim_end().to_owned());
            for word in words(&paragraph.split_ascii_whitespace().collect::<Vec<_>>().join(" ")) {
                let mut needed = self.width(word.trim_end());
                for (letter, glyph) in word.chars().zip(self.weight().glyphs(word)) {
                    let advance = glyph.advance * self.scale();
                    if used > 0 && letter != ' ' && used + needed.max(advance) > width {
                        end_line(&mut line);
                        used = 0;
                    }
                    line.push(letter);
                    used += advance;
                    needed = 0;
                }
            }
            end_line(&mut line);
        }
        lines
    }

    /// This font in a colour, with a black edge, starting at `x`.
    pub fn pen(self, color: Color) -> Pen {
        Pen { font: self, color, edge: true, halves_left_of_x: 0 }
    }
}

/// The pieces between which a line may break. Hyphens and slashes hold, so that names and paths stay whole, and
/// so do the spaces inside French quotation marks.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let ends = unicode_linebreak::linebreaks(text).map(|(end, _)| end);
    let holds = |(before, after): (&str, &str)| {
        before.ends_with(|last: char| last.is_ascii_graphic()) || before.ends_with("« ") || after.starts_with('»')
    };
    let ends = ends.filter(move |&end| end == text.len() || !holds(text.split_at(end)));
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
}

/// Each bit `scale` times.
fn widened(bits: u16, scale: i32) -> u64 {
    if scale == 1 {
        return bits.into();
    }
    (0..16).filter(|place| bits >> place & 1 == 1).map(|place| ((1 << scale) - 1) << (place * scale)).sum()
}

/// A font, a colour and an alignment.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    font: Font,
    color: Color,
    edge: bool,
    halves_left_of_x: i32,
}

impl Pen {
    pub fn font(self) -> Font {
        self.font
    }

    /// Centres text on `x`.
    pub fn centred(self) -> Pen {
        Pen { halves_left_of_x: 1, ..self }
    }

    /// Ends text at `x`.
    pub fn right(self) -> Pen {
        Pen { halves_left_of_x: 2, ..self }
    }

    /// Leaves out the black edge, for dark text on a light ground.
    pub fn flat(self) -> Pen {
        Pen { edge: false, ..self }
    }
}

impl Canvas {
    /// Draws one line of text, and returns the `x` at which it ends.
    pub fn text(&mut self, text: &str, x: i32, y: i32, pen: Pen) -> i32 {
        self.measured_text(text, pen.font.width(text), x, y, pen)
    }

    fn measured_text(&mut self, text: &str, width: i32, x: i32, y: i32, pen: Pen) -> i32 {
        let (left, scale) = (x - width * pen.halves_left_of_x / 2, pen.font.scale());
        misfits::written(self, text, Rect::new(left, y, width, pen.font.cap_height()));
        // All the edges come first, so that none covers a letter.
        for edge in [true, false].into_iter().filter(|&edge| pen.edge || !edge) {
            let mut x = left;
            for glyph in pen.font.weight().glyphs(text) {
                // Somebody's own text may run far off the screen.
                if (-GLYPH_ROOM..self.width() + GLYPH_ROOM).contains(&x) && y < self.height() + GLYPH_ROOM {
                    self.glyph(glyph, (x, y - HEADROOM * scale), scale, edge, if edge { BLACK } else { pen.color });
                }
                x += glyph.advance * scale;
            }
        }
        left + width
    }

    /// Draws a glyph's own pixels, or those that are beside them.
    fn glyph(&mut self, glyph: Glyph, (x, y): (i32, i32), scale: i32, edge: bool, color: Color) {
        // With a blank column on the left and two blank rows at each end, for the edge.
        let mut rows = [0; 3 * ROWS + 4];
        let rows = &mut rows[..scale as usize * ROWS + 4];
        for (same, &bits) in rows[2..].chunks_exact_mut(scale as usize).zip(&glyph.rows).filter(|(_, bits)| **bits != 0)
        {
            same.fill(widened(bits, scale) << 1);
        }
        for (row, near) in (y - 1..).zip(rows.windows(3)) {
            let bits = if edge { (near[0] | near[1] << 1 | near[1] >> 1 | near[2]) & !near[1] } else { near[1] };
            if bits != 0 {
                self.set_bits(x - 1, row, bits, color);
            }
        }
    }

    /// Draws one line along the top of `area`, aligned in it as the pen is, and returns the `x` at which it ends.
    pub fn write(&mut self, text: &str, area: Rect, pen: Pen) -> i32 {
        let width = pen.font.width(text);
        misfits::too_wide(text, width, area.width);
        self.measured_text(text, width, area.x + area.width * pen.halves_left_of_x / 2, area.y, pen)
    }

    /// Draws text wrapped to the width of `area`, as many lines as fit, and returns the `y` of the next line.
    pub fn paragraph(&mut self, text: &str, area: Rect, pen: Pen) -> i32 {
        let (lines, pitch) = (pen.font.wrap(text, area.width), pen.font.line_height());
        let room = ((area.height - pen.font.cap_height() + pitch) / pitch).max(0) as usize;
        misfits::too_long(text, lines.len(), room);
        for (line, row) in lines.iter().zip(area.rows(pitch, 0)).take(room) {
            self.write(line, row, pen);
        }
        area.y + lines.len().min(room) as i32 * pitch
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::palette::WHITE;

    #[test]
    fn a_capital_starts_at_y_and_is_as_high_as_stated() {
        for font in [Font::Small, Font::Body, Font::Large, Font::Huge] {
            let mut canvas = Canvas::new(40, 60);
            canvas.text("H", 0, 10, font.pen(WHITE));
            let rows: Vec<i32> = (0..60).filter(|&y| (0..40).any(|x| canvas.get(x, y) == WHITE)).collect();
            assert_eq!(rows, (10..10 + font.cap_height()).collect::<Vec<_>>(), "{font:?}");
        }
    }

    #[test]
    fn wrapped_lines_fit_and_lose_no_letter() {
        let text = "The camera /dev/v4l/by-id/usb-a-very-long-name-video-index0 is busy";
        let lines = Font::Body.wrap(text, 120);
        assert!(lines.iter().all(|line| Font::Body.width(line) <= 120), "{lines:?}");
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    }

    #[test]
    fn a_line_breaks_between_chinese_words_but_never_before_a_mark_or_at_a_fixed_space() {
        let wrapped = |text, sample| Font::Body.wrap(text, Font::Body.width(sample)).join("|");
        assert_eq!(wrapped("你好。再見", "你好再見"), "你好。再|見");
        assert_eq!(wrapped("你好再見。", "你好再見"), "你好再|見。");
        assert_eq!(wrapped("Oh  la la !", "Oh la la"), "Oh la|la !");
        assert_eq!(wrapped("Pay 5\u{a0}gold", "Pay 5 g"), "Pay|5\u{a0}gold");
        assert_eq!(wrapped("他說「你好」", "他說「"), "他說|「你|好」");
        assert_eq!(wrapped("Il dit « oui »", "Il dit « o"), "Il dit|« oui »");
        assert_eq!(wrapped("« Il dit oui »", "« Il dit oui"), "« Il dit|oui »");
    }

    #[test]
    fn the_edge_is_the_outline_of_the_letters_at_every_size() {
        for font in [Font::Small, Font::Body, Font::Large, Font::Huge] {
            let [mut edged, mut flat] = [(); 2].map(|()| Canvas::new(200, 70));
            edged.text("Éœ龜ж…", 5, 15, font.pen(WHITE));
            flat.text("Éœ龜ж…", 4, 14, font.pen(WHITE).flat());
            let outlined = flat.outlined(BLACK);
            assert!(edged == Canvas::from_fn(200, 70, |x, y| outlined.get(x, y)), "{font:?}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_text_wraps_to_its_width_whole_and_draws_anywhere(
            text in "([a-zé ,.«»你好。「」…😀]|\\PC){0,60}", width in 40..200, x in -80..80, y in -60..60
        ) {
            let lines = Font::Large.wrap(&text, width);
            prop_assert!(lines.iter().all(|line| Font::Large.width(line) <= width));
            let letters = |text: &str| text.split_whitespace().collect::<String>();
            prop_assert_eq!(letters(&lines.concat()), letters(&text));
            Canvas::new(40, 20).text(&text, x, y, Font::Huge.pen(WHITE));
        }
    }
}
