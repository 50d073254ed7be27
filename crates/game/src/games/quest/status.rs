//! What the pages between fights share: the strip along the top and equipment in its socket.

use art::arena::Icon;
use rules::quest::{
    Run, Worn,
    book::{LEVELS, Slot},
};
use ui::{
    Canvas, Font, Rect,
    palette::{BLACK, GOLD, GREEN, GREY, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use super::looks;

/// Where the way out shows, under the strip.
pub const EXIT: (i32, i32) = (3, 34);
const SOCKET: i32 = 26;

/// Draws each hero's health, `title`, the score and the equipment.
pub fn strip(canvas: &mut Canvas, run: &Run, title: &str) {
    let area = Rect::SCREEN.padded(3, 1).head(32);
    widgets::panel(canvas, area, PANEL);
    canvas.blit_centred(Icon::Heart.sprite(), area.left_part(26).centre());
    let (bars, middle, score) = (area.past(22).left_part(84), area.past(106).left_part(226), area.past(329));
    let (top, height) = if run.partner_health.is_some() { (3, 13) } else { (9, 15) };
    for (side, (bar, health)) in bars.below(top).rows(height, 0).zip(run.healths()).enumerate() {
        let ramp = if run.partner_health.is_some() { looks::HALVES[side] } else { GREEN };
        widgets::bar(canvas, bar, health as f32 / run.max_health as f32, ramp);
        let health = t!("quest-health", health = health, most = run.max_health);
        canvas.write(&health, bar.below((height - 9) / 2), Font::Body.pen(WHITE).centred());
    }
    canvas.write(title, middle.below(11), Font::Body.pen(GOLD[3]).centred());
    canvas.blit_centred(Icon::Trophy.sprite(), score.left_part(20).centre());
    canvas.write(&run.score.to_string(), score.padded(20, 11), Font::Body.pen(GOLD[4]));
    for (place, slot) in area.right_part(86).below(3).columns(SOCKET, 1).zip(Slot::ALL) {
        socket(canvas, run.kit.in_slot(slot), place);
    }
}

/// Draws a slot in the top left of `room`, with its item and a stud for each level.
pub fn socket(canvas: &mut Canvas, worn: Option<Worn>, room: Rect) {
    let area = room.head(SOCKET).left_part(SOCKET);
    widgets::rounded(canvas, area, BLACK);
    widgets::rounded(canvas, area.inset(1), GREY[if worn.is_some() { 2 } else { 0 }]);
    let Some(worn) = worn else { return };
    canvas.blit(looks::item(worn.item), area.x + 2, area.y + 2);
    for level in 0..worn.level.min(LEVELS) as i32 {
        let stud = area.inset(2).foot(3).right_part(3).moved(-4 * level, 0);
        canvas.fill(stud.inset(-1), BLACK);
        canvas.fill(stud, GOLD[3]);
    }
}

/// Draws a row of stars, for a rank or a level.
pub fn stars(canvas: &mut Canvas, (x, y): (i32, i32), count: usize) {
    let count = count as i32;
    (0..count).for_each(|star| canvas.blit_centred(Icon::Star.sprite(), (x + 12 * star - 6 * (count - 1), y)));
}
