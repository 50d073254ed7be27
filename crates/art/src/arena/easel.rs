//! Turns shapes into pixel art: lit from the top left, outlined, and moved by joints.
//!
//! Light is worked out after a shape has been placed, so a turned or mirrored part is still lit from the top left.

use tiny_skia::{FillRule, Mask, Point, Transform};
use ui::{
    Canvas, Color, Rect, dithered,
    palette::{BLACK, CLEAR, Ramp, WHITE},
};

use super::shapes::{Shape, places, real};

/// The places in a ramp that painting uses.
const EDGE: usize = 0;
const SHADOW: usize = 1;
const BASE: usize = 2;
const LIGHT: usize = 3;
const GLINT: usize = 4;

/// The ramp one shade lighter.
pub const fn pale(ramp: Ramp) -> Ramp {
    [ramp[1], ramp[2], ramp[3], ramp[4], WHITE]
}

/// The ramp one shade darker.
pub const fn deep(ramp: Ramp) -> Ramp {
    [BLACK, ramp[0], ramp[1], ramp[2], ramp[3]]
}

/// A ramp of only three colours, for things seen through haze.
pub const fn hazy(shadow: Color, base: Color, light: Color) -> Ramp {
    [shadow, shadow, base, light, light]
}

/// The pixels that a shape covers.
struct Stencil {
    area: Rect,
    mask: Mask,
}

impl Stencil {
    fn covers(&self, x: i32, y: i32) -> bool {
        self.area.contains(x, y)
            && self.mask.data()[((y - self.area.y) * self.area.width + x - self.area.x) as usize] > 127
    }

    fn pixels(&self) -> impl Iterator<Item = (i32, i32)> {
        cells(self.area).filter(|&(x, y)| self.covers(x, y))
    }

    fn borders(&self, x: i32, y: i32) -> bool {
        [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|(dx, dy)| self.covers(x + dx, y + dy))
    }

    /// Twice the area over the length of the edge: a disc's radius, or a tube's width.
    fn girth(&self) -> f32 {
        let edge = cells(self.area).filter(|&(x, y)| !self.covers(x, y) && self.borders(x, y)).count();
        2.0 * self.pixels().count() as f32 / edge.max(1) as f32
    }

    /// The shade of a covered pixel, by how near it is to the lit or the unlit edge.
    fn shade(&self, x: i32, y: i32, girth: f32) -> usize {
        let open = |reach: f32| !self.covers(x + (reach * 0.8).round() as i32, y + reach.round() as i32);
        if open((girth * 0.3).max(1.0)) {
            SHADOW
        } else if open(-(girth * 0.26).max(1.0)) {
            LIGHT
        } else {
            BASE
        }
    }
}

fn cells(area: Rect) -> impl Iterator<Item = (i32, i32)> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
}

/// A picture being painted, back to front.
pub struct Easel {
    pub canvas: Canvas,
    place: Transform,
    /// The part painted last and its girth, for the markings that go on it.
    part: Option<(Stencil, f32)>,
}

impl Easel {
    /// A see-through picture in which the point 0,0 lies at `origin`.
    pub fn new(width: i32, height: i32, origin: (i32, i32)) -> Easel {
        let place = Transform::from_translate(origin.0 as f32, origin.1 as f32);
        Easel { canvas: Canvas::new(width, height), place, part: None }
    }

    /// A sprite with the point 0,0 at its centre.
    pub fn sprite(width: i32, height: i32, paint: impl FnOnce(&mut Easel)) -> Canvas {
        let mut easel = Easel::new(width, height, (width / 2, height / 2));
        paint(&mut easel);
        easel.canvas
    }

    fn within(&mut self, change: Transform, paint: impl FnOnce(&mut Easel)) {
        let outer = self.place;
        self.place = outer.pre_concat(change);
        paint(self);
        self.place = outer;
    }

    /// Paints turned clockwise about `pivot`.
    pub fn turn(&mut self, pivot: (i32, i32), degrees: impl Into<f64>, paint: impl FnOnce(&mut Easel)) {
        self.within(Transform::from_rotate_at(real(degrees), pivot.0 as f32, pivot.1 as f32), paint);
    }

    /// Paints moved by whole pixels, so that details keep their form.
    pub fn shift(&mut self, right: impl Into<f64>, down: impl Into<f64>, paint: impl FnOnce(&mut Easel)) {
        self.within(Transform::from_translate(real(right).round(), real(down).round()), paint);
    }

    /// Paints stretched from the point 0,0. A negative factor mirrors.
    pub fn stretch(&mut self, across: impl Into<f64>, up: impl Into<f64>, paint: impl FnOnce(&mut Easel)) {
        self.within(Transform::from_scale(real(across), real(up)), paint);
    }

    /// Paints with the point 0,0 at `x`, `y`, scaled by `size`. A negative size mirrors.
    pub fn put(&mut self, x: i32, y: i32, size: f32, paint: impl FnOnce(&mut Easel)) {
        self.within(Transform::from_row(size, 0.0, 0.0, size.abs(), x as f32, y as f32), paint);
    }

    fn stencil(&self, shape: Shape) -> Option<Stencil> {
        /// Room round a shape for its outline and the shadow that it casts.
        const MARGIN: i32 = 4;
        let paths: Vec<_> = shape.0.into_iter().filter_map(|path| path.transform(self.place)).collect();
        let corners = paths.iter().flat_map(|path| path.points()).copied().collect::<Vec<_>>();
        let bounds = tiny_skia::Rect::from_points(&corners)?.round_out()?;
        let area = Rect::new(bounds.x(), bounds.y(), bounds.width() as i32, bounds.height() as i32).inset(-MARGIN);
        let mut mask = Mask::new(area.width as u32, area.height as u32)?;
        let into_mask = Transform::from_translate(-area.x as f32, -area.y as f32);
        // A path squeezed flat covers nothing, and filling it would log a warning.
        let solid = paths.iter().filter(|path| path.bounds().width().min(path.bounds().height()) > 0.01);
        solid.for_each(|path| mask.fill_path(path, FillRule::Winding, true, into_mask));
        Some(Stencil { area, mask })
    }

    /// A shaded part with an outline, which casts a little shadow on what is behind it.
    pub fn paint(&mut self, shape: Shape, ramp: Ramp) {
        const CASTS_SHADOW_FROM_GIRTH: f32 = 5.0;
        self.soft(shape, ramp);
        let Some((stencil, girth)) = &self.part else { return };
        for (x, y) in cells(stencil.area).filter(|&(x, y)| !stencil.covers(x, y)) {
            let behind = self.canvas.get(x, y);
            if stencil.borders(x, y) {
                self.canvas.set(x, y, if behind == CLEAR || behind == BLACK { BLACK } else { ramp[EDGE] });
            } else if *girth >= CASTS_SHADOW_FROM_GIRTH && stencil.covers(x - 1, y - 2) {
                self.canvas.set(x, y, behind.darker());
            }
        }
    }

    /// A shaded part with no outline.
    pub fn soft(&mut self, shape: Shape, ramp: Ramp) {
        self.part = self.stencil(shape).map(|stencil| {
            let girth = stencil.girth();
            stencil.pixels().for_each(|(x, y)| self.canvas.set(x, y, ramp[stencil.shade(x, y, girth)]));
            (stencil, girth)
        });
    }

    /// A part of polished metal, glass or jelly, whose lit edge shines.
    pub fn shiny(&mut self, shape: Shape, ramp: Ramp) {
        self.paint(shape, ramp);
        let Some((stencil, girth)) = &self.part else { return };
        let inset = 1 + (girth / 9.0) as i32;
        for (x, y) in stencil.pixels() {
            let lit = !stencil.covers(x - inset - 1, y - inset) && !stencil.covers(x - inset, y - inset - 1);
            if lit && (inset == 1 || stencil.covers(x - 1, y - 1)) && stencil.shade(x, y, *girth) == LIGHT {
                self.canvas.set(x, y, ramp[GLINT]);
            }
        }
    }

    /// A marking on the part painted last, which keeps that part's edge and shading.
    pub fn mark(&mut self, shape: Shape, ramp: Ramp) {
        let (Some(marking), Some((part, girth))) = (self.stencil(shape), &self.part) else { return };
        for (x, y) in marking.pixels().filter(|&(x, y)| part.covers(x, y)) {
            self.canvas.set(x, y, ramp[part.shade(x, y, *girth)]);
        }
    }

    /// One colour, with no outline.
    pub fn flat(&mut self, shape: Shape, color: Color) {
        self.tint(shape, 1.0, |_| color);
    }

    /// Changes an even `share` of the pixels under a shape, for light, shadow and mist.
    pub fn tint(&mut self, shape: Shape, share: f32, change: impl Fn(Color) -> Color) {
        let Some(stencil) = self.stencil(shape) else { return };
        for (x, y) in stencil.pixels().filter(|&(x, y)| dithered(x, y, share)) {
            self.canvas.set(x, y, change(self.canvas.get(x, y)));
        }
    }

    /// The pixel on which a point now falls.
    pub fn pixel_at(&self, (x, y): (f32, f32)) -> (i32, i32) {
        let mut point = Point::from_xy(x + 0.5, y + 0.5);
        self.place.map_point(&mut point);
        (point.x.floor() as i32, point.y.floor() as i32)
    }

    /// Lines one pixel wide through the points. A `/` lifts the pen, and a point alone is a dot.
    pub fn line(&mut self, points: &str, color: Color) {
        for stroke in points.split('/') {
            let pixels: Vec<_> = places(stroke).into_iter().map(|place| self.pixel_at(place)).collect();
            for (index, &pixel) in pixels.iter().enumerate() {
                self.canvas.line(pixels[index.saturating_sub(1)], pixel, 1, color);
            }
        }
    }
}
