//! Canvas, text, layout, the one menu, and input as actions. It knows no game.
//!
//! This library is internal: any release may change it.

mod canvas;
mod column;
pub mod input;
mod layout;
pub mod menu;
pub mod palette;
mod sheet;
mod text;
pub mod widgets;

pub use canvas::{Canvas, dithered};
pub use column::Column;
pub use layout::{HEIGHT, Rect, WIDTH};
pub use menu::{Answer, Choice, Menu};
pub use palette::Color;
pub use sheet::Sheet;
pub use text::{
    Font, Pen, has_glyph,
    misfits::{Misfit, adrift, claim, misfits, new_layer},
};
