//! What the pages between fights share: the strip along the top, equipment in its socket, and a choice's frame.

use art::arena::Icon;
use rules::quest::{
    Run, Worn,
    book::{LEVELS, Slot},
};
use spell::Spell;
use ui::{
    Canvas, Font, Rect, WIDTH,
    palette::{BLACK, GOLD, GREEN, GREY, WHITE},
    widgets::{self, CardSize, PANEL},
};

use super::looks;
use crate::screens::fight::hud;

/// Draws the hero's health, `title`, the score and the equipment.
pub fn strip(canvas: &mut Canvas, run: &Run, title: &str) {
    widgets::panel(canvas, Rect::new(3, 1, WIDTH - 6, 32), PANEL);
    hud::icon(canvas, Icon::Heart, 16, 17);
    let bar = Rect::new(25, 10, 84, 15);
    widgets::bar(canvas, bar, run.health as f32 / run.max_health as f32, GREEN);
    canvas.text(&format!("{} / {}", run.health, run.max_health), bar.centre_x(), 13, Font::Body.pen(WHITE).centred());
    canvas.text(title, 222, 12, Font::Body.pen(GOLD[3]).centred());
    hud::icon(canvas, Icon::Trophy, 342, 17);
    canvas.text(&run.score.to_string(), 352, 12, Font::Body.pen(GOLD[4]));
    for (x, slot) in (391..).step_by(27).zip(Slot::ALL) {
        socket(canvas, run.kit.in_slot(slot), x, 4);
    }
}

/// Draws a slot, 26 pixels square, with its item and a stud for each level.
pub fn socket(canvas: &mut Canvas, worn: Option<Worn>, x: i32, y: i32) {
    widgets::rounded(canvas, Rect::new(x, y, 26, 26), BLACK);
    widgets::rounded(canvas, Rect::new(x + 1, y + 1, 24, 24), GREY[if worn.is_some() { 2 } else { 0 }]);
    let Some(worn) = worn else { return };
    canvas.blit(looks::item(worn.item), x + 2, y + 2);
    for level in 0..worn.level.min(LEVELS) as i32 {
        let stud = Rect::new(x + 21 - 4 * level, y + 21, 3, 3);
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
    Rect::new(area.x + 44, area.y + 7, area.width - 50, area.height - 11)
}
