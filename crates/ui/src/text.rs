//! Text. Glyphs are decoded once and then drawn as sprites.

use std::sync::OnceLock;

use embedded_graphics::prelude::Point;
use u8g2_fonts::{
    FontRenderer, fonts,
    types::{FontColor, VerticalPosition},
};

use super::{
    Canvas, Rect,
    palette::{BLACK, Color, WHITE},
};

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

struct Glyph {
    face: Canvas,
    edge: Canvas,
    advance: i32,
}

/// Room above a capital letter in a glyph's sprite, for accents.
const HEADROOM: i32 = 4;

/// Replacements for the bold font's slashed zero, crossed seven and short slash, which are misread from across a table.
const PLAINER: [(char, &str); 3] = [
    ('0', ".####. ##..## ##..## ##..## ##..## ##..## ##..## ##..## .####."),
    ('7', "###### ....## ....## ...##. ...##. ..##.. ..##.. ..##.. ..##.."),
    ('/', "....#. ....#. ...#.. ...#.. ..#... .#.... .#.... #..... #....."),
];

/// Latin-1 in each font. Decoding them all at once would take several frames.
static GLYPHS: [[OnceLock<Glyph>; 256]; 4] = [const { [const { OnceLock::new() }; 256] }; 4];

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
        if self == Font::Small { 8 } else { 9 * self.scale() }
    }

    /// The distance from one line to the next.
    pub fn line_height(self) -> i32 {
        if self == Font::Small { 12 } else { 14 * self.scale() }
    }

    /// Where the font has no such glyph, a plainer font's stands in.
    fn decode(self, letter: char) -> Glyph {
        let own = match self {
            Font::Small => FontRenderer::new::<fonts::u8g2_font_HelvetiPixel_tr>(),
            _ => FontRenderer::new::<fonts::u8g2_font_Born2bSportyV2_tf>(),
        };
        let plain = FontRenderer::new::<fonts::u8g2_font_6x12_tf>();
        let baseline = Point::new(0, HEADROOM + self.cap_height() / self.scale());
        let mut face = Canvas::new(14, 18);
        let drawn = [(&own, letter), (&plain, letter), (&own, '?')].into_iter().find_map(|(font, letter)| {
            font.render(letter, baseline, VerticalPosition::Baseline, FontColor::Transparent(WHITE), &mut face).ok()
        });
        let mut advance = drawn.map_or(0, |size| size.advance.x);
        if let Some((_, art)) = PLAINER.iter().find(|&&(plain, _)| plain == letter && self != Font::Small) {
            let art = Canvas::from_ascii(art, &[('#', WHITE)]);
            face = Canvas::from_fn(face.width(), face.height(), |x, y| art.get(x - 1, y - HEADROOM));
            advance = art.width() + 1;
        }
        let face = Canvas::from_fn(advance + 1, face.height(), |x, y| face.get(x, y)).scaled(self.scale());
        Glyph { edge: face.outlined(BLACK), face, advance: advance * self.scale() }
    }

    fn glyph(self, letter: char) -> &'static Glyph {
        // Word processors turn quotes and dashes into these.
        let letter = match letter {
            '\u{2018}' | '\u{2019}' => '\'',
            '\u{201c}' | '\u{201d}' => '"',
            '\u{2013}' | '\u{2014}' => '-',
            '\u{2026}' => '.',
            '\u{a0}' => ' ',
            other => other,
        };
        let code = u8::try_from(letter).unwrap_or(b'?');
        GLYPHS[self as usize][usize::from(code)].get_or_init(|| self.decode(code.into()))
    }

    /// How wide `text` is in pixels.
    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|letter| self.glyph(letter).advance).sum()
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
                for letter in word.chars() {
                    let advance = self.glyph(letter).advance;
                    if used > 0 && letter != ' ' && used + needed.max(advance) > width {
                        end_line(&mut line);
                        used = 0;
                    }
                    line.push(letter);
                    (used, needed) = (used + advance, 0);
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

/// The pieces between which a line may break. Hyphens and slashes hold, so that names and paths stay whole.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let ends = unicode_linebreak::linebreaks(text).map(|(end, _)| end);
    let ends = ends.filter(|&end| end == text.len() || !text[..end].ends_with(|last: char| last.is_ascii_graphic()));
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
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
        let width = pen.font.width(text);
        let left = x - width * pen.halves_left_of_x / 2;
        let top = y - HEADROOM * pen.font.scale();
        let placed = || {
            text.chars().map(|letter| pen.font.glyph(letter)).scan(left, |x, glyph| {
                *x += glyph.advance;
                Some((glyph, *x - glyph.advance))
            })
        };
        if pen.edge {
            placed().for_each(|(glyph, x)| self.blit(&glyph.edge, x - 1, top - 1));
        }
        placed().for_each(|(glyph, x)| self.blit_recolored(&glyph.face, x, top, |_| pen.color));
        left + width
    }

    /// Draws one line along the top of `area`, aligned in it as the pen is, and returns the `x` at which it ends.
    pub fn write(&mut self, text: &str, area: Rect, pen: Pen) -> i32 {
        self.text(text, area.x + area.width * pen.halves_left_of_x / 2, area.y, pen)
    }

    /// Draws text wrapped to the width of `area`, as many lines as fit, and returns the `y` of the next line.
    pub fn paragraph(&mut self, text: &str, area: Rect, pen: Pen) -> i32 {
        let mut y = area.y;
        for line in pen.font.wrap(text, area.width) {
            if y + pen.font.cap_height() > area.bottom() {
                break;
            }
            self.write(&line, Rect { y, ..area }, pen);
            y += pen.font.line_height();
        }
        y
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
    }
}
