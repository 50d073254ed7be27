//! The cursor, the range tiles and the small icons.

use std::sync::LazyLock;

use ui::{Canvas, palette::*};

use super::{
    Arm, TILE, frame_at,
    sheets::{BADGES, CURSOR, ICONS, RANGES, SITES},
};

/// What a marked tile means. Each has its own pattern as well as its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Range {
    /// Blue, plain, in a whole frame.
    Move,
    /// Red, with a cross.
    Attack,
    /// Green, with a plus.
    Heal,
    /// Purple, with stripes that crawl.
    Threat,
}

/// Tints the tile whose top left corner is `x`, `y`. Draw it after the terrain and before the units.
pub fn draw_range(canvas: &mut Canvas, x: i32, y: i32, kind: Range, seconds: f32) {
    static TINTS: LazyLock<[[Color; 256]; 4]> = LazyLock::new(|| {
        // Pale ground takes a deeper shade, or the tint would be lost on it.
        [BLUE, RED, TEAL, PURPLE].map(|[_, dark, middle, light, _]| {
            std::array::from_fn(|index| Color(index as u8).tinted([dark, dark, middle, middle, light]))
        })
    });
    let tints = &TINTS[kind as usize];
    // Only every other pixel changes, so the ground shows through.
    for row in 1..TILE - 1 {
        for column in (1 + row % 2..TILE - 1).step_by(2) {
            let (x, y) = (x + column, y + row);
            canvas.set(x, y, tints[usize::from(canvas.get(x, y).0)]);
        }
    }
    canvas.blit(RANGES.cell(frame_at(seconds, 6.0, RANGES.columns()), kind as usize), x, y);
}

/// Draws four pulsing brackets round the tile whose top left corner is `x`, `y`.
pub fn draw_cursor(canvas: &mut Canvas, x: i32, y: i32, seconds: f32) {
    let cursor = CURSOR.cell(frame_at(seconds, 3.0, CURSOR.columns()), 0);
    let margin = (cursor.width() - TILE) / 2;
    canvas.blit(cursor, x - margin, y - margin);
}

/// A kind of weapon, 13 pixels square.
pub fn arm_icon(arm: Arm) -> &'static Canvas {
    ICONS.cell(arm as usize, 0)
}

/// A potion, 13 pixels square.
pub fn potion_icon() -> &'static Canvas {
    ICONS.cell(5, 0)
}

/// A gold coin, 13 pixels square.
pub fn coin_icon() -> &'static Canvas {
    ICONS.cell(6, 0)
}

/// A small picture for an item or beside a unit, in the order of `badges.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    Tome,
    Seal,
    Waiting,
    Guard,
    Raider,
    Loot,
    Promoted,
}

impl Badge {
    /// 13 pixels square.
    pub fn sprite(self) -> &'static Canvas {
        BADGES.cell(self as usize, 0)
    }
}

/// What can lie on a tile, in the order of `sites.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteMark {
    Chest,
    EmptyChest,
    Exit,
    /// On the roof of a village that has been raided.
    Flames,
}

impl SiteMark {
    /// The size of a tile.
    pub fn sprite(self) -> &'static Canvas {
        SITES.cell(self as usize, 0)
    }
}
