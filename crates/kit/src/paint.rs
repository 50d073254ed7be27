//! Strokes of the brush that every set shares.

use deck::{Drawing, Mark, Rgb, Text, WHITE, polygon, rounded_box};
use tiny_skia::{Path, StrokeDash, Transform};

/// Lettering and outlines.
pub const NAVY: Rgb = [38, 34, 84];
pub const CREAM: Rgb = [255, 250, 232];
pub const GOLD: Rgb = [255, 208, 64];
/// Guide lines, and pictures to colour in.
pub const PENCIL: Rgb = [165; 3];

/// From one line of text to the next, in ems.
const LEADING: f32 = 1.2;

/// Left, top, right and bottom.
pub type Area = [f32; 4];

pub fn grown([left, top, right, bottom]: Area, by: f32) -> Area {
    [left - by, top - by, right + by, bottom + by]
}

pub fn rectangle([left, top, right, bottom]: Area) -> Path {
    polygon(&[[left, top], [right, top], [right, bottom], [left, bottom]])
}

pub fn disc([x, y]: [f32; 2], radius: f32) -> Path {
    rounded_box(grown([x, y, x, y], radius), radius)
}

/// `colour` with this share of white mixed in.
pub fn tint(colour: Rgb, white: f32) -> Rgb {
    colour.map(|level| (f32::from(level) + f32::from(255 - level) * white) as u8)
}

/// Turns this many quarters clockwise about the origin, then moves it to `at`.
pub fn turned(quarters: usize, [x, y]: [f32; 2]) -> Transform {
    let [cos, sin] = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]][quarters % 4];
    Transform::from_row(cos, sin, -sin, cos, x, y)
}

pub trait Brush {
    /// Paints `other` at `scale`, with its origin at `at`.
    fn put(&mut self, other: &Drawing, at: [f32; 2], scale: f32);
    /// Fills `path`, and draws a line of this width round it.
    fn outlined(&mut self, path: Path, fill: Rgb, line: Rgb, width: f32);
    /// A line with round corners.
    fn pen(&mut self, path: Path, width: f32, colour: Rgb);
    fn dashed(&mut self, path: &Path, width: f32, colour: Rgb);
    /// A straight arrow whose head is four times as wide as its shaft.
    fn arrow(&mut self, from: [f32; 2], to: [f32; 2], width: f32, colour: Rgb);
    /// Text wrapped to fit `room`, a width and a height about `centre`, at `size` or the largest at which it does.
    fn paragraph(&mut self, words: &str, size: f32, room: [f32; 2], centre: [f32; 2], colour: Rgb);
    /// One line about `centre`, at `size` or the largest at which it fits `room`.
    fn label(&mut self, words: &str, size: f32, room: f32, centre: [f32; 2], colour: Rgb);
    /// One such line in white, with a rim of `colour`.
    fn title(&mut self, words: &str, size: f32, room: f32, centre: [f32; 2], colour: Rgb);
}

impl Brush for Drawing {
    fn put(&mut self, other: &Drawing, [x, y]: [f32; 2], scale: f32) {
        self.add(other, Transform::from_row(scale, 0.0, 0.0, scale, x, y));
    }

    fn outlined(&mut self, path: Path, fill: Rgb, line: Rgb, width: f32) {
        self.fill(path.clone(), fill);
        self.pen(path, width, line);
    }

    fn pen(&mut self, path: Path, width: f32, colour: Rgb) {
        self.marks.push((Mark::RoundStroke(path, width), colour));
    }

    fn dashed(&mut self, path: &Path, width: f32, colour: Rgb) {
        let dashes = StrokeDash::new(vec![1.0 + width * 2.0, 0.8 + width * 2.5], 0.0);
        self.pen(dashes.and_then(|dashes| path.dash(&dashes, 10.0)).expect("the path has a length"), width, colour);
    }

    fn arrow(&mut self, from: [f32; 2], to: [f32; 2], width: f32, colour: Rgb) {
        let [across, down] = [to[0] - from[0], to[1] - from[1]];
        let [x, y] = [across, down].map(|along| along * width / (across * across + down * down).sqrt());
        let neck = [to[0] - 3.0 * x, to[1] - 3.0 * y];
        self.line(from, neck, width, colour);
        let [left, right] = [-2.0, 2.0].map(|side| [neck[0] - side * y, neck[1] + side * x]);
        self.fill(polygon(&[left, to, right]), colour);
    }

    fn paragraph(&mut self, words: &str, size: f32, [width, height]: [f32; 2], [x, y]: [f32; 2], colour: Rgb) {
        let lines = Text::new(words, size).wrapped(width);
        let span = (lines.len() as f32 - 1.0) * size * LEADING;
        if span + size > height || lines.iter().any(|line| line.width() > width) {
            return self.paragraph(words, size * 0.95, [width, height], [x, y], colour);
        }
        for (index, line) in lines.iter().enumerate() {
            self.label(&line.words, size, width, [x, y - span / 2.0 + index as f32 * size * LEADING], colour);
        }
    }

    fn label(&mut self, words: &str, size: f32, room: f32, [x, y]: [f32; 2], colour: Rgb) {
        let text = Text::new(words, size).fitted(room);
        let baseline = y + text.cap_height() / 2.0;
        self.text(text, [x, baseline], colour);
    }

    fn title(&mut self, words: &str, size: f32, room: f32, [x, y]: [f32; 2], colour: Rgb) {
        let text = Text::new(words, size).fitted(room);
        let text = Text { place: Transform::from_translate(x, y + text.cap_height() / 2.0), ..text };
        if let Some(letters) = text.outline() {
            self.pen(letters, text.size * 0.2, colour);
        }
        self.text(text, [0.0; 2], WHITE);
    }
}
