//! The open monster in its place, beside all that has been chosen for it and the solver's verdict.

use art::{
    arena::{Backdrop, FLOOR, Icon, Motion},
    menus::Picture,
};
use rules::trials::{Design, Verdict};
use spell::Spell;
use ui::{
    Canvas, Font, Rect,
    input::Input,
    palette::{BLACK, GOLD, GREEN, GREY, RED, WHITE},
    widgets::{self, CardSize, PANEL},
};

use super::{
    draft::Draft,
    steps::{MOST_MOVES, Step, heart_health},
};
use crate::{fight::puzzle::draw_stars, players::Size};

const SHEET: Rect = Rect::new(4, 42, 182, 156);
const STANDS_AT: i32 = 370;
/// The width of the picture at the head of each row.
const HEAD: i32 = 34;

/// Paints the whole canvas. The row that `step` changes is lit.
pub fn draw(canvas: &mut Canvas, draft: &Draft, place: Backdrop, step: Option<Step>, input: &Input) {
    let (design, seconds) = (draft.design(), input.animation_time());
    place.draw(canvas, seconds);
    draft.stand_in.draw(canvas, STANDS_AT, FLOOR, Motion::Idle, seconds);
    widgets::panel(canvas, SHEET, PANEL);
    let rows: Vec<Rect> = SHEET.inset(4).rows(36, 1).take(4).collect();
    let lit = |steps: &[Step], ramp: ui::palette::Ramp| {
        if step.is_some_and(|step| steps.contains(&step)) { GOLD[1] } else { ramp[0] }
    };

    widgets::rounded(canvas, rows[0], lit(&[Step::Strength, Step::Nature], RED));
    let face = draft.kept.maker.as_ref().map_or(Icon::Chest.sprite(), |maker| maker.picture(Size::Small));
    canvas.blit_centred(face, rows[0].left_part(HEAD).centre());
    draw_health(canvas, rows[0].past(HEAD), design.foe_health);
    if let Some(nature) = design.nature {
        canvas.blit_centred(&Icon::of_element(nature).sprite().scaled(2), rows[0].right_part(34).centre());
    }

    widgets::rounded(canvas, rows[1], lit(&[Step::Moves], RED));
    canvas.blit_centred(Picture::Ogre.sprite(), rows[1].left_part(HEAD).centre());
    let moves: Vec<_> = design.moves.iter().map(|it| it.0.map(|it| it.spell)).collect();
    draw_slots(canvas, rows[1].past(HEAD), &moves, MOST_MOVES);

    widgets::rounded(canvas, rows[2], if step == Some(Step::Cards) { GOLD[1] } else { PANEL[1] });
    canvas.blit_centred(Picture::Play.sprite(), rows[2].left_part(HEAD).centre());
    let cards: Vec<_> = design.cards.iter().map(|it| Some(it.spell)).collect();
    draw_slots(canvas, rows[2].past(HEAD), &cards, Design::MOST_HERO_CARDS);

    draw_verdict(canvas, rows[3], draft.verdict.as_ref());
}

fn draw_health(canvas: &mut Canvas, room: Rect, health: i32) {
    let hearts = (health as u32).div_ceil(heart_health() as u32) as usize;
    for place in room.head(20).columns(13, 0).take(hearts.min(8)) {
        canvas.blit_centred(Icon::Heart.sprite(), place.centre());
    }
    canvas.write(&health.to_string(), room.padded(2, 22), Font::Body.pen(WHITE));
}

/// `None` is a rest. More than there are slots for, which only a pack can have, overlap.
fn draw_slots(canvas: &mut Canvas, room: Rect, spells: &[Option<Spell>], slots: usize) {
    let (count, (width, height)) = (spells.len().max(slots), CardSize::Small.size());
    let pitch = ((room.width - width - 2) / (count as i32 - 1)).min(width + 2);
    for (index, place) in room.padded(0, 4).head(height).columns(width, pitch - width).take(count).enumerate() {
        widgets::rounded(canvas, place, BLACK);
        match spells.get(index) {
            Some(&Some(spell)) => canvas.blit(widgets::card(spell, CardSize::Small), place.x, place.y),
            Some(None) => canvas.blit_centred(Icon::Rest.sprite(), place.centre()),
            None => widgets::rounded(canvas, place.inset(1), GREY[1]),
        }
    }
}

/// A tick, with a card for each that three stars allow; or a cross, with a skull.
fn draw_verdict(canvas: &mut Canvas, row: Rect, verdict: Option<&Verdict>) {
    let (head, rest) = (row.left_part(HEAD).centre(), row.past(HEAD));
    let Some(verdict) = verdict else { return canvas.blit_centred(&Icon::Hourglass.sprite().scaled(2), head) };
    let Verdict::Beatable(solution) = verdict else {
        widgets::rounded(canvas, row, RED[1]);
        canvas.blit_centred(Picture::No.sprite(), head);
        let sign = if *verdict == Verdict::Unbeatable { Icon::Skull } else { Icon::Hourglass };
        return canvas.blit_centred(&sign.sprite().scaled(2), rest.centre());
    };
    widgets::rounded(canvas, row, GREEN[0]);
    canvas.blit_centred(Picture::Yes.sprite(), head);
    draw_stars(canvas, rest.head(18), 3, 1, 14);
    for place in rest.foot(18).middle_columns(solution.len().min(rules::trials::MOST_CARDS), 11) {
        canvas.blit_centred(Icon::Card.sprite(), place.centre());
    }
}
