//! What a fight shows under its top panels, for one hero or two: rests, advice and the foe's tags.

use art::arena::Icon;
use rules::quest::{Hand, Opponent, Rank, Refusal};
use spell::Spell;
use ui::{
    Canvas, Font, Rect,
    palette::{GREY, ORANGE, Ramp, WHITE},
    widgets::{self, CardSize},
};
use words::t;

use super::looks;
use crate::fight::{elements::nature_tag, hud};

/// Pixels across a line of a lesson or a tip.
pub const ADVICE_WIDTH: i32 = 184;
const ROW: Rect = Rect::SCREEN.padded(3, 59);

/// The resting cards from `x` on, `pitch` apart, soonest back first, each with its rounds left.
pub fn draw_resting(canvas: &mut Canvas, hand: &Hand, x: i32, pitch: i32) {
    let mut resting = Spell::ALL.map(|spell| (hand.resting(spell), spell));
    resting.sort();
    for (step, (rounds, spell)) in (0..).zip(resting.into_iter().filter(|(rounds, _)| *rounds > 0)) {
        let place = ROW.past(x + step * pitch).left_part(21);
        canvas.blit_recolored(widgets::card(spell, CardSize::Small), place.x, place.y, |color| color.darker().darker());
        canvas.disc((place.centre_x(), place.y + 30), 6, GREY[0]);
        canvas.write(&rounds.to_string(), place.moved(1, 26), Font::Body.pen(WHITE).centred());
    }
}

/// How to meet the foe, until its pattern has gone round once.
pub fn tip(opponent: &Opponent) -> Option<String> {
    opponent.is_phase_new().then(|| looks::tip(opponent.foe, opponent.phase))
}

pub fn draw_advice(canvas: &mut Canvas, advice: &str, ramp: Ramp) {
    let area = ROW.middle(ADVICE_WIDTH + 14).head(9 + Font::Small.height(advice, ADVICE_WIDTH));
    widgets::panel(canvas, area, ramp);
    canvas.paragraph(advice, area.padded(7, 0).below(7), Font::Small.pen(WHITE).centred());
}

pub fn draw_foe(canvas: &mut Canvas, opponent: &Opponent, burning: i32) {
    let area = ROW.right_part(134).head(21);
    nature_tag(canvas, area, opponent.nature);
    let tags = [
        (opponent.rank == Rank::Elite).then(|| (Icon::Skull, t!("quest-tag-elite"))),
        (opponent.fury() > 0).then(|| (Icon::StrongHit, t!("quest-tag-fury", percent = opponent.fury()))),
        (burning > 0).then(|| (Icon::Campfire, t!("quest-tag-burning", rounds = burning))),
    ];
    for (row, (icon, words)) in area.below(area.height + 1).rows(14, 1).zip(tags.into_iter().flatten()) {
        let tag = row.right_part(Font::Small.width(&words) + 21);
        widgets::rounded(canvas, tag, GREY[0]);
        canvas.blit_centred(icon.sprite(), tag.right_part(16).centre());
        canvas.write(&words, tag.padded(4, 3), Font::Small.pen(ORANGE[4]));
    }
}

/// Why a card was refused, as a picture and in words.
pub fn refusal_cause(hand: &Hand, spell: Spell, why: Refusal) -> (Icon, String) {
    match why {
        Refusal::Cost(why @ rules::round::Refusal::Mana) => (Icon::Mana, hud::refusal(why)),
        Refusal::Cost(why) => (Icon::BrokenHeart, hud::refusal(why)),
        Refusal::Resting => (Icon::Rest, t!("quest-resting", rounds = hand.resting(spell))),
    }
}
