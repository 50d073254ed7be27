//! The marks, and the paper that they enclose or nearly do.

use crate::plane::Plane;

/// A gap in an outline is bridged up to twice this share of the drawing's size.
const GAP_REACH: f32 = 0.028;

/// All that cannot be reached from the picture's edge without crossing a wall, and the walls.
pub fn enclosed(walls: &Plane<bool>) -> Plane<bool> {
    let mut unreached = walls.map(|is_wall| !is_wall);
    unreached.take_reached((0..walls.cells.len()).filter(|&at| walls.is_on_edge(at)), usize::MAX);
    walls.like(|at| walls.cells[at] || unreached.cells[at])
}

pub fn of(drawn: &Plane<bool>) -> Plane<bool> {
    let size = drawn.bounds().map_or(0, |bounds| bounds.width.max(bounds.height));
    let reach = (size as f32 * GAP_REACH).ceil() as usize;
    // Thickened marks close their gaps. The outside then takes back what thickening took from it, and no more.
    let thick = enclosed(&drawn.spread(reach, bool::max));
    let mut paper = drawn.map(|is_drawn| !is_drawn);
    let outside = (0..thick.cells.len()).filter(|&at| !thick.cells[at] || thick.is_on_edge(at));
    paper.take_reached(outside, 2 * reach + 1);
    drawn.like(|at| drawn.cells[at] || paper.cells[at])
}
