//! A display list: fills, strokes and text, in millimetres, with `y` pointing down.
//!
//! Nothing here calls a sine or a cosine, whose last digit differs between machines and would change the PDF's bytes.

use tiny_skia::{Path, PathBuilder, Transform};

use super::lettering::Text;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// Bare paper.
pub const WHITE: Rgb = [255; 3];
/// Black ink alone.
pub const BLACK: Rgb = [0; 3];

/// How far along the way to the corner a cubic's handles lie when it stands in for a quarter circle.
const QUARTER_CIRCLE_HANDLE: f32 = 0.552_284_8;

/// One thing to paint, in one colour.
#[derive(Clone, Debug)]
pub enum Mark {
    Fill(Path),
    /// A line of this width centred on the path, with round ends and sharp corners.
    Stroke(Path, f32),
    /// The same with round corners.
    RoundStroke(Path, f32),
    Text(Text),
}

/// Marks, in the order in which they are painted.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub marks: Vec<(Mark, Rgb)>,
}

impl Drawing {
    /// Paints the inside of `path`.
    pub fn fill(&mut self, path: Path, colour: Rgb) {
        self.marks.push((Mark::Fill(path), colour));
    }

    /// Paints a line along `path`.
    pub fn stroke(&mut self, path: Path, width: f32, colour: Rgb) {
        self.marks.push((Mark::Stroke(path, width), colour));
    }

    /// Paints a straight line.
    pub fn line(&mut self, from: [f32; 2], to: [f32; 2], width: f32, colour: Rgb) {
        self.stroke(polyline(&[from, to]), width, colour);
    }

    /// Writes `text` with the middle of its baseline at `at`.
    pub fn text(&mut self, text: Text, at: [f32; 2], colour: Rgb) {
        self.marks.push((Mark::Text(Text { place: text.place.post_translate(at[0], at[1]), ..text }), colour));
    }

    /// Paints `other`, moved, turned or evenly scaled by `place`.
    pub fn add(&mut self, other: &Drawing, place: Transform) {
        let scale = (place.sx * place.sy - place.kx * place.ky).abs().sqrt();
        let moved = |path: &Path| path.clone().transform(place).expect("the place is finite");
        self.marks.extend(other.marks.iter().map(|(mark, colour)| {
            let mark = match mark {
                Mark::Fill(path) => Mark::Fill(moved(path)),
                Mark::Stroke(path, width) => Mark::Stroke(moved(path), width * scale),
                Mark::RoundStroke(path, width) => Mark::RoundStroke(moved(path), width * scale),
                Mark::Text(text) => Mark::Text(Text { place: text.place.post_concat(place), ..text.clone() }),
            };
            (mark, *colour)
        }));
    }
}

/// A closed path through `points`, of which there must be at least two.
pub fn polygon(points: &[[f32; 2]]) -> Path {
    let mut path = through(points);
    path.close();
    finish(path)
}

/// An open path through `points`, of which there must be at least two.
pub fn polyline(points: &[[f32; 2]]) -> Path {
    finish(through(points))
}

/// A rectangle, given as left, top, right and bottom, with corners of this radius.
pub fn rounded_box([left, top, right, bottom]: [f32; 4], radius: f32) -> Path {
    let handle = radius * (1.0 - QUARTER_CIRCLE_HANDLE);
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.close();
    finish(path)
}

/// A run of cubic curves from `start`: two handles and an end point each.
pub(super) fn curves(start: [f32; 2], cubics: &[[f32; 6]]) -> Path {
    let mut path = through(&[start]);
    for &[x1, y1, x2, y2, x, y] in cubics {
        path.cubic_to(x1, y1, x2, y2, x, y);
    }
    finish(path)
}

fn through(points: &[[f32; 2]]) -> PathBuilder {
    let mut path = PathBuilder::new();
    path.move_to(points[0][0], points[0][1]);
    points[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
    path
}

fn finish(path: PathBuilder) -> Path {
    path.finish().expect("the path has at least two points, all finite")
}
