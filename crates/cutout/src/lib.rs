//! Lifts a drawing off a photograph of its paper, as an outlined sprite in the art's colours.
//!
//! It takes three steps, a file each: [`marks`] tells the pen from the paper and its shadows, [`silhouette`] adds the
//! paper that the marks enclose, and [`paint`] shrinks that to a sprite.
//!
//! This library is internal: any release may change it.

mod marks;
mod paint;
mod plane;
mod silhouette;
#[cfg(test)]
mod tests;

use image::{
    RgbImage,
    imageops::{self, FilterType},
};
use ui::Canvas;

use marks::Marks;
pub use paint::art_color;

/// A photograph that is shorter than this is doubled, so that a line has a middle and two edges.
const SMALLEST_SIDE: u32 = 200;

/// Why nothing was lifted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The paper holds only dirt.
    Blank,
    /// The picture is coloured all over.
    NoPaper,
}

/// The drawing in `photograph`, as large as fits in a width and a height. The work grows with the photograph's area.
pub fn cut(photograph: &RgbImage, room: (i32, i32)) -> Result<Canvas, Failure> {
    let (width, height) = photograph.dimensions();
    let marks = if width.max(height) < SMALLEST_SIDE {
        Marks::find(&imageops::resize(photograph, 2 * width, 2 * height, FilterType::CatmullRom))
    } else {
        Marks::find(photograph)
    }?;
    let body = silhouette::of(&marks.drawn);
    paint::sprite(&marks, &body, room).ok_or(Failure::Blank)
}
