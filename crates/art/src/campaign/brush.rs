//! Shorthand for painting on the arena's easel, in which a part is one colour and one typed outline.

use std::f32::consts::PI;

use ui::{Canvas, Color, palette::*};

use crate::arena::shapes::{blob, oval, poly};

pub use crate::arena::easel::Easel;

/// Across and down, in pixels.
pub type Point = (f32, f32);

/// Outlines are typed as for [`blob`].
pub trait Brush {
    /// Paints with the origin moved to `at`, turned clockwise by `degrees` and enlarged by `scale`.
    fn placed(&mut self, at: Point, degrees: f32, scale: f32, paint: impl FnOnce(&mut Easel));
    /// A shaded part with an outline.
    fn form(&mut self, color: Color, outline: &str);
    /// A shaded part that melts into what it covers.
    fn swell(&mut self, color: Color, outline: &str);
    /// An oval part.
    fn ball(&mut self, color: Color, centre: Point, radii: Point);
    /// A straight part with round ends, each given as a centre and a radius.
    fn limb(&mut self, color: Color, from: (Point, f32), to: (Point, f32));
    /// An area of one colour.
    fn fill(&mut self, color: Color, outline: &str);
    /// An area of one colour that stays within the latest part.
    fn patch(&mut self, color: Color, outline: &str);
    /// Lines that are left out when the picture is painted small.
    fn details(&mut self, lines: &str, color: Color);
    /// Whether outlines now come out much smaller than they were typed.
    fn is_small(&self) -> bool;
}

impl Brush for Easel {
    fn placed(&mut self, at: Point, degrees: f32, scale: f32, paint: impl FnOnce(&mut Easel)) {
        self.shift(at.0, at.1, |e| e.turn((0, 0), degrees, |e| e.stretch(scale, scale, paint)));
    }

    fn form(&mut self, color: Color, outline: &str) {
        self.paint(blob(outline), around(color));
    }

    fn swell(&mut self, color: Color, outline: &str) {
        self.soft(blob(outline), around(color));
    }

    fn ball(&mut self, color: Color, centre: Point, radii: Point) {
        self.paint(oval(centre.0, centre.1, radii.0, radii.1), around(color));
    }

    fn limb(&mut self, color: Color, from: (Point, f32), to: (Point, f32)) {
        // One outline paints faster than a tube of discs, and a fighter has a dozen limbs.
        let ((x1, y1), (x2, y2)) = (from.0, to.0);
        let start = (x2 - x1).atan2(y1 - y2);
        let end = |((x, y), radius): (Point, f32), start: f32| {
            let angles = (0..=6u8).map(move |step| start + f32::from(step) * PI / 6.0);
            angles.map(move |angle| format!("{:.1},{:.1} ", x + angle.cos() * radius, y + angle.sin() * radius))
        };
        self.paint(poly(&end(from, start).chain(end(to, start + PI)).collect::<String>()), around(color));
    }

    fn fill(&mut self, color: Color, outline: &str) {
        self.flat(blob(outline), color);
    }

    fn patch(&mut self, color: Color, outline: &str) {
        self.mark(blob(outline), [color; 5]);
    }

    fn details(&mut self, lines: &str, color: Color) {
        if !self.is_small() {
            self.line(lines, color);
        }
    }

    fn is_small(&self) -> bool {
        let (from, to) = (self.pixel_at((0.0, 0.0)), self.pixel_at((100.0, 0.0)));
        ((to.0 - from.0) as f32).hypot((to.1 - from.1) as f32) < 75.0
    }
}

/// The ramp with this colour in its middle. The palest shades get no highlight, which would be plain white.
fn around(color: Color) -> Ramp {
    let (shadow, light) = (color.darker(), color.lighter());
    match light {
        WHITE => [shadow.darker().darker(), shadow, color, color, color],
        _ => [shadow.darker(), shadow, color, light, light],
    }
}

/// The picture with its outline closed round the parts that were painted without one.
pub fn inked(picture: &Canvas) -> Canvas {
    let coloured = |x, y| !matches!(picture.get(x, y), CLEAR | BLACK);
    Canvas::from_fn(picture.width(), picture.height(), |x, y| match picture.get(x, y) {
        CLEAR if coloured(x - 1, y) || coloured(x + 1, y) || coloured(x, y - 1) || coloured(x, y + 1) => BLACK,
        color => color,
    })
}
