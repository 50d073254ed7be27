//! The two layouts of card that are read, each in its own units.

use spell::layout;

use crate::geometry::{Affine, Vec2, point};

/// How the big shape is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// An outline, with the small shape inked inside it.
    Outline,
    /// Solid black, with the small shape as a hole.
    Solid,
}

#[derive(Debug)]
pub struct Layout {
    pub size: Vec2,
    /// The side of one of a marker's cells.
    pub cell: f32,
    /// Each marker's top left corner, by id.
    origins: [[f32; 2]; 4],
    /// How far a marker's corner may lie from where the card's view puts it: room for curl and a cheap lens.
    pub most_misfit_cells: f32,
    /// The centre of the square in which shapes are looked for.
    pub window_centre: Vec2,
    pub window_side: f32,
    /// The side of that square once rectified.
    pub window_pixels: usize,
    /// About what share of the window is bare paper.
    pub bare_share: f32,
    pub style: Style,
}

/// The layout that Spellbox prints, in millimetres.
pub static POCKET: Layout = Layout {
    size: point(layout::CARD[0], layout::CARD[1]),
    cell: layout::MARKER_SIDE / 6.0,
    origins: layout::MARKER_ORIGINS,
    most_misfit_cells: 0.8,
    window_centre: point((layout::WINDOW[0] + layout::WINDOW[2]) / 2.0, (layout::WINDOW[1] + layout::WINDOW[3]) / 2.0),
    window_side: layout::WINDOW[2] - layout::WINDOW[0],
    window_pixels: 96,
    bare_share: 0.85,
    style: Style::Outline,
};

/// The layout of older decks, in the pixels of their print files.
pub static WIDE: Layout = Layout {
    size: point(1920.0, 1080.0),
    cell: 100.0 / 6.0,
    origins: [[13.0, 10.0], [1805.0, 12.0], [12.0, 970.0], [1803.0, 967.0]],
    most_misfit_cells: 1.2,
    window_centre: point(960.0, 540.0),
    window_side: 1040.0,
    window_pixels: 144,
    bare_share: 0.55,
    style: Style::Solid,
};

impl Layout {
    /// Clockwise from the top left.
    pub fn corners(&self) -> [Vec2; 4] {
        [point(0.0, 0.0), point(self.size.x, 0.0), self.size, point(0.0, self.size.y)]
    }

    /// From the pixels of the rectified window to the layout's units.
    pub fn window(&self) -> Affine {
        let pixel = self.window_side / self.window_pixels as f32;
        let origin = self.window_centre - point(0.5, 0.5) * self.window_side;
        Affine { origin, x: point(pixel, 0.0), y: point(0.0, pixel) }
    }

    pub fn marker_centre(&self, id: usize) -> Vec2 {
        point(self.origins[id][0], self.origins[id][1]) + point(3.0, 3.0) * self.cell
    }
}
