//! The pixel art of Duel, Quest and Versus: figures, backdrops, spell effects, icons and equipment.
//!
//! Pictures are painted from shapes on an easel the first time that they are needed, and kept.

pub(super) mod easel;
mod effects;
mod figures;
mod icons;
mod items;
mod logo;
mod scenes;
pub(super) mod shapes;
#[cfg(test)]
mod tests;

pub use effects::{LANDS_AT, SHIELD_REACH, draw_block, draw_reflection, draw_shatter, draw_shield, draw_spell};
pub use figures::{Figure, Motion};
pub use icons::{Icon, element_ramp};
pub use items::ItemArt;
pub use logo::logo;
pub use scenes::Backdrop;

/// The row of the screen on which figures stand.
pub const FLOOR: i32 = 196;

/// A number from 0 to 1 that looks random, and is always the same for one `index` and `salt`.
fn scatter(index: i32, salt: i32) -> f32 {
    let mut bits = (index as u32).wrapping_mul(0x9e37_79b1) ^ (salt as u32).wrapping_mul(0x85eb_ca6b);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// A whole number in `range`, chosen as by [`scatter`].
pub(super) fn scatter_in(range: std::ops::Range<i32>, index: i32, salt: i32) -> i32 {
    range.start + (scatter(index, salt) * (range.end - range.start) as f32) as i32
}
