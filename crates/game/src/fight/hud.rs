//! The panels round the stage. Side 0 is on the left and side 1 on the right.

use art::arena::{Figure, Icon};
use rules::round::{Fighter, Refusal};
use spell::{Effect, Spell, duel_numbers};
use ui::{
    Canvas, Color, Font, Rect,
    input::Input,
    palette::{BLUE, GOLD, GREEN, GREY, RED, Ramp, WHITE},
    widgets::{self, CardSize, PANEL},
};
use words::{Named, t};

use super::Clock;
use crate::{
    players::{Portrait, Size},
    screen::inset,
};

/// The colour of each side's panels.
pub const SIDES: [Ramp; 2] = [PANEL, RED];

const TOP_ROW: Rect = Rect::SCREEN.padded(3, 2).head(49);
const FOOT_ROW: Rect = Rect::SCREEN.inset(3).foot(57);
/// The panels at the foot of the screen, one each side of the camera's inset.
pub const FOOT: [Rect; 2] = [FOOT_ROW.left_part(183), FOOT_ROW.right_part(183)];
/// Where the way out shows.
pub const EXIT: (i32, i32) = (FOOT_ROW.x, FOOT_ROW.y - 16);
pub const CAMERA: Rect = FOOT_ROW.foot(inset::HEIGHT).middle(inset::WIDTH);

/// What a figure is called.
pub fn name(figure: Figure) -> String {
    t!(&format!("figure-{}", figure.id()))
}

/// Draws the clock and the score between the fighters' panels.
pub fn clock_and_score(canvas: &mut Canvas, clock: Clock, score: u32) {
    let (between, score) = (TOP_ROW.middle(104), score.to_string());
    clock.draw(canvas, between.left_part(48).centre_x());
    let plaque = between.right_part(50);
    widgets::panel(canvas, plaque, GOLD);
    canvas.blit_centred(Icon::Trophy.sprite(), plaque.head(26).centre());
    let font = Font::Large.or_smaller(&score, plaque.width - 6);
    canvas.write(&score, plaque.moved(1, 33 - font.cap_height() / 2), font.pen(GOLD[4]).centred());
}

/// Draws a fighter's panel in its top corner.
pub fn fighter(canvas: &mut Canvas, side: usize, name: &str, portrait: Option<&Portrait>, fighter: &Fighter) {
    let mut area = [TOP_ROW.left_part(180), TOP_ROW.right_part(180)][side];
    widgets::panel(canvas, area, SIDES[side]);
    if let Some(picture) = portrait.map(|portrait| portrait.at(Size::Medium)) {
        canvas.blit(picture, area.x + 3, area.y + 3);
        area = area.past(picture.width());
    }
    canvas.write(name, area.padded(7, 6), Font::Body.pen(WHITE));

    let mut guards = area.padded(6, 5).head(8);
    if fighter.armour > 0 {
        let armour = fighter.armour.to_string();
        canvas.write(&armour, guards, Font::Body.pen(GREY[4]).right());
        guards.width -= Font::Body.width(&armour) + 15;
        canvas.blit_centred(Icon::Armour.sprite(), (guards.right() + 7, guards.centre_y()));
    }
    if let Some(shield) = fighter.shield {
        canvas.blit_centred(Icon::of_shield(shield).sprite(), guards.right_part(16).centre());
    }

    let (row, health) = (area.below(19).head(13), fighter.health as f32 / fighter.max_health as f32);
    let ramp = if health <= 0.3 { RED } else { GREEN };
    // A boss's four digits take room from the bar.
    let width = (area.width - 29 - Font::Large.width(&fighter.max_health.to_string())).min(106);
    gauge(canvas, row, Icon::Heart, width, health, ramp);
    canvas.write(&fighter.health.to_string(), row.padded(5, -3), Font::Large.pen(ramp[4]).right());

    let (row, most) = (area.below(35).head(9), duel_numbers().max_mana);
    let bar = gauge(canvas, row, Icon::Mana, area.width - 74, fighter.mana as f32 / most as f32, BLUE);
    // A notch where the dearest spells come within reach.
    canvas.fill(bar.padded(0, 1).past(bar.width * Spell::METEOR.effect().mana / most).left_part(1), BLUE[4]);
    canvas.write(&fighter.mana.to_string(), row.padded(6, 1), Font::Body.pen(BLUE[4]).right());
}

/// Draws an icon and a bar from the left of `row`, and returns the bar's place.
fn gauge(canvas: &mut Canvas, row: Rect, icon: Icon, width: i32, share: f32, ramp: Ramp) -> Rect {
    let bar = row.past(21).left_part(width);
    canvas.blit_centred(icon.sprite(), row.left_part(24).centre());
    widgets::bar(canvas, bar, share, ramp);
    bar
}

/// Draws a card with its name, cost and effect, from the top left of `area`.
pub fn spell(canvas: &mut Canvas, area: Rect, spell: Spell) {
    canvas.blit(widgets::card(spell, CardSize::Large), area.x, area.y);
    let words = area.past(38).below(3);
    canvas.write(&spell.name(), words, Font::Body.pen(GOLD[3]));
    canvas.blit_centred(Icon::Mana.sprite(), (words.right() - 22, words.y + 4));
    canvas.write(&spell.effect().mana.to_string(), words, Font::Body.pen(BLUE[4]).right());
    let lines = Icon::of_effect(spell.effect()).into_iter().zip(words::phrases(spell.effect()));
    for (row, ((icon, _), phrase)) in words.below(14).rows(13, 1).zip(lines) {
        canvas.blit(icon.sprite(), row.x, row.y);
        canvas.write(&phrase, row.past(16).below(3), Font::Small.pen(WHITE));
    }
}

/// Draws what a spell does as a row of signs and amounts, from the top left of `row`.
pub fn effect(canvas: &mut Canvas, mut row: Rect, effect: Effect) {
    for (icon, amount) in Icon::of_effect(effect) {
        let amount = amount.map_or(String::new(), |amount| amount.to_string());
        canvas.blit(icon.sprite(), row.x, row.y);
        canvas.write(&amount, row.past(15).below(2), Font::Body.pen(WHITE));
        row = row.past(21 + Font::Body.width(&amount));
    }
}

/// Draws a panel at the foot with a heading and a line or two under it.
pub fn message(canvas: &mut Canvas, side: usize, heading: &str, color: Color, detail: &str) {
    widgets::panel(canvas, FOOT[side], SIDES[side]);
    let mut column = canvas.column(FOOT[side].padded(8, 7));
    column.gap(3).line(heading, Font::Body.pen(color).centred());
    column.gap(7).paragraph(detail, Font::Small.pen(GREY[4]).centred());
}

/// Draws a panel at the foot with the card that a side cast, or says that it cast none in time.
pub fn cast(canvas: &mut Canvas, side: usize, cast: Option<Spell>) {
    let Some(cast) = cast else {
        return message(canvas, side, &t!("fight-too-slow"), RED[4], &t!("fight-too-slow.detail"));
    };
    widgets::panel(canvas, FOOT[side], SIDES[side]);
    spell(canvas, FOOT[side].inset(6), cast);
}

/// Why a card was refused, in a few words.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Mana => t!("fight-no-mana"),
        Refusal::Health => t!("fight-no-health"),
    }
}

/// Draws large words over the middle of the stage.
pub fn banner(canvas: &mut Canvas, text: &str, color: Color) {
    let band = Rect::SCREEN.below(76).head(30);
    canvas.recolor(band, |color| color.darker().darker().darker());
    canvas.write(text, band.below(6), Font::Large.pen(color).centred());
}

/// How to start a new Duel or Versus game, on the device in use.
pub fn restart_hint(input: &Input) -> String {
    t!("fight-restart-hint", controller = input.controller.id())
}
