//! The size and place of the shapes that make a spell.

use spell::{Shape, layout};
use tiny_skia::Path;

use super::drawing::{polygon, rounded_box};

/// Half the base of an equilateral triangle whose circumradius is 1.
const HALF_BASE: f32 = 0.866_025_4;

/// A shape with a size and a place.
#[derive(Clone, Copy, Debug)]
pub struct SpellShape {
    pub shape: Shape,
    pub centre: [f32; 2],
    /// Half a rectangle's width and height. For the other shapes, the circumradius twice over.
    pub reach: [f32; 2],
}

impl SpellShape {
    /// A card's big shape: the middle of its outline.
    pub fn big(shape: Shape) -> SpellShape {
        SpellShape { shape, centre: layout::shape_centre(shape), reach: layout::big_reach(shape) }
    }

    /// The small shape on the same centre as this one.
    pub fn small(self, shape: Shape) -> SpellShape {
        SpellShape { shape, reach: layout::small_reach(shape), ..self }
    }

    /// The same shape, `factor` times as wide and high.
    pub fn scaled(self, factor: f32) -> SpellShape {
        SpellShape { reach: self.reach.map(|reach| reach * factor), ..self }
    }

    /// The corners, clockwise. A circle has none.
    pub fn corners(self) -> Vec<[f32; 2]> {
        let unit: &[[f32; 2]] = match self.shape {
            Shape::Triangle => &[[0.0, -1.0], [HALF_BASE, 0.5], [-HALF_BASE, 0.5]],
            Shape::Rectangle => &[[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]],
            Shape::Circle => &[],
        };
        unit.iter().map(|[x, y]| [self.centre[0] + x * self.reach[0], self.centre[1] + y * self.reach[1]]).collect()
    }

    /// The area inside the outline.
    pub fn area(self) -> f32 {
        let unit = match self.shape {
            Shape::Triangle => 1.5 * HALF_BASE,
            Shape::Rectangle => 4.0,
            Shape::Circle => std::f32::consts::PI,
        };
        unit * self.reach[0] * self.reach[1]
    }

    /// The outline.
    pub fn path(self) -> Path {
        let ([x, y], [radius, _]) = (self.centre, self.reach);
        match self.shape {
            Shape::Circle => rounded_box([x - radius, y - radius, x + radius, y + radius], radius),
            _ => polygon(&self.corners()),
        }
    }
}
