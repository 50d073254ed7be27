//! What the pages between fights share: the strip along the top, equipment in its socket, and a choice's frame.

use art::arena::Icon;
use rules::quest::{
    Run, Worn,
    book::{LEVELS, Slot},
};
use spell::Spell;
use ui::{
    Canvas, Font, Rect,
    palette::{BLACK, GOLD, GREEN, GREY, WHITE},
    widgets::{self, CardSize, PANEL},
};
use words::t;

use super::looks;

const SOCKET: i32 = 26;

/// Draws the hero's health, `title`, the score and the equipment.
pub fn strip(canvas: &mut Canvas, run: &Run, title: &str) {
    let area = Rect::SCREEN.padded(3, 1).head(32);
    widgets::panel(canvas, area, PANEL);
    canvas.blit_centred(Icon::Heart.sprite(), area.left_part(26).centre());
    let (bar, middle, score) =
        (area.past(22).left_part(84).below(9).head(15), area.past(106).left_part(226), area.past(329));
    widgets::bar(canvas, bar, run.health as f32 / run.max_health as f32, GREEN);
    let health = t!("quest-health", health = run.health, most = run.max_health);
    canvas.write(&health, bar.below(3), Font::Body.pen(WHITE).centred());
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

/// Draws a choice's panel with the card that picks it, and returns the room beside the card.
pub fn choice(canvas: &mut Canvas, area: Rect, sign: Spell, marked: bool) -> Rect {
    widgets::panel(canvas, area, PANEL);
    if marked {
        (1..3).for_each(|margin| canvas.frame(area.inset(margin), GOLD[4 - margin as usize]));
    }
    let card = widgets::card(sign, CardSize::Large);
    canvas.blit(card, area.x + 6, area.centre_y() - card.height() / 2);
    area.padded(6, 4).past(38).below(3)
}
