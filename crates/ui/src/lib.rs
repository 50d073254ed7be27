//! Palette, canvas, text and widgets. It knows no game.
//!
//! This library is internal: any release may change it.

mod canvas;
pub mod palette;
mod text;
pub mod widgets;

pub use canvas::{Canvas, HEIGHT, Rect, WIDTH, dithered};
pub use palette::Color;
pub use text::{Font, Pen};
