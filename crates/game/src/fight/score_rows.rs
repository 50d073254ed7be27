//! The drawing of one table of scores.

use art::arena::Icon;
use serde::Serialize;
use ui::{
    Canvas, Font, Rect,
    palette::{GOLD, GREY},
    widgets::{self, PANEL},
};

use super::scores::{Entry, PLACES};
use crate::players::{Player, Size};

/// The width of a table's panel, where it stands alone.
pub const TABLE_WIDTH: i32 = 196;

/// A score, and whose it is.
#[derive(Clone, Serialize)]
pub struct Row {
    #[serde(flatten)]
    pub entry: Entry,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<u8>,
    #[serde(skip)]
    owner: Player,
}

impl Row {
    pub fn new(entry: Entry, owner: &Player) -> Row {
        Row { entry, player: owner.number, owner: owner.clone() }
    }
}

/// Draws a table's places down from the top of `area`, with the entry of run `lit` picked out.
pub fn draw_table(canvas: &mut Canvas, area: Rect, owner: &Player, table: &[Entry], lit: Option<u32>) {
    draw_rows(canvas, area.padded(12, 0), &table.iter().map(|&entry| Row::new(entry, owner)).collect::<Vec<_>>(), lit);
}

pub fn draw_rows(canvas: &mut Canvas, area: Rect, table: &[Row], lit: Option<u32>) {
    for (place, row) in (0..PLACES).zip(area.rows(20, 2)) {
        let (entry, badge) = (table.get(place), row.left_part(24));
        let ramp = if entry.is_some_and(|row| Some(row.entry.run) == lit) { GOLD } else { PANEL };
        widgets::rounded(canvas, row, ramp[1]);
        if place == 0 && entry.is_some() {
            canvas.blit_centred(Icon::Crown.sprite(), badge.centre());
        } else {
            canvas.write(&(place + 1).to_string(), badge.below(5), Font::Body.pen(GREY[4]).centred());
        }
        if let Some(Row { entry: Entry { score, .. }, owner, .. }) = entry {
            canvas.blit_centred(owner.picture(Size::Small), row.past(26).left_part(18).centre());
            canvas.write(&owner.name(), row.past(50).below(6), Font::Small.pen(GREY[4]));
            canvas.write(&score.to_string(), row.padded(8, 5), Font::Body.pen(GOLD[4]).right());
        }
    }
}
