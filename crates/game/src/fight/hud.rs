//! The panels round the stage. Side 0 is on the left and side 1 on the right.

use art::arena::Icon;
use rules::round::{Fighter, Refusal};
use spell::{Spell, duel_numbers};
use ui::{
    Canvas, Color, Font, Rect, WIDTH,
    palette::{BLUE, GOLD, GREEN, GREY, RED, Ramp, WHITE},
    widgets::{self, CardSize, PANEL},
};
use words::Named;

use super::Clock;
use crate::{input::Input, screens::inset};

/// The colour of each side's panels.
pub const SIDES: [Ramp; 2] = [PANEL, RED];

/// The panels at the foot of the screen, one each side of the camera's inset.
pub const FOOT: [Rect; 2] = [Rect::new(3, 210, 183, 57), Rect::new(WIDTH - 186, 210, 183, 57)];

/// Draws both fighters' panels in the top corners.
pub fn fighters(canvas: &mut Canvas, names: [&str; 2], fighters: [Fighter; 2]) {
    (0..2).for_each(|side| fighter(canvas, side, names[side], &fighters[side]));
}

/// Draws the clock and the score between those panels.
pub fn clock_and_score(canvas: &mut Canvas, clock: &Clock, score: u32) {
    clock.draw(canvas, 212);
    let (plaque, score) = (Rect::new(242, 2, 50, 49), score.to_string());
    widgets::panel(canvas, plaque, GOLD);
    icon(canvas, Icon::Trophy, plaque.centre_x(), plaque.y + 13);
    let font = if Font::Large.width(&score) <= plaque.width - 6 { Font::Large } else { Font::Body };
    canvas.text(&score, plaque.centre_x() + 1, plaque.y + 33 - font.cap_height() / 2, font.pen(GOLD[4]).centred());
}

fn fighter(canvas: &mut Canvas, side: usize, name: &str, fighter: &Fighter) {
    let area = Rect::new([3, WIDTH - 183][side], 2, 180, 49);
    widgets::panel(canvas, area, SIDES[side]);
    canvas.text(name, area.x + 7, area.y + 6, Font::Body.pen(WHITE));

    let mut right = area.right() - 6;
    if fighter.armour > 0 {
        let armour = fighter.armour.to_string();
        canvas.text(&armour, right, area.y + 5, Font::Body.pen(GREY[4]).right());
        right -= Font::Body.width(&armour) + 15;
        icon(canvas, Icon::Armour, right + 7, area.y + 9);
    }
    if let Some(shield) = fighter.shield {
        icon(canvas, Icon::of_shield(shield), right - 8, area.y + 9);
    }

    let health = fighter.health as f32 / fighter.max_health as f32;
    let ramp = if health <= 0.3 { RED } else { GREEN };
    icon(canvas, Icon::Heart, area.x + 12, area.y + 25);
    let figure = fighter.health.to_string();
    // A boss's four digits take room from the bar.
    let width = (area.width - 29 - Font::Large.width(&fighter.max_health.to_string())).min(106);
    widgets::bar(canvas, Rect::new(area.x + 21, area.y + 19, width, 13), health, ramp);
    canvas.text(&figure, area.right() - 5, area.y + 16, Font::Large.pen(ramp[4]).right());

    let (mana, most) = (Rect::new(area.x + 21, area.y + 35, 106, 9), duel_numbers().max_mana);
    icon(canvas, Icon::Mana, area.x + 12, area.y + 39);
    widgets::bar(canvas, mana, fighter.mana as f32 / most as f32, BLUE);
    // A notch where the dearest spells come within reach.
    let dearest = Spell::METEOR.effect().mana;
    canvas.fill(Rect { x: mana.x + mana.width * dearest / most, width: 1, ..mana.inset(1) }, BLUE[4]);
    canvas.text(&fighter.mana.to_string(), area.right() - 6, area.y + 36, Font::Body.pen(BLUE[4]).right());
}

/// Draws an icon centred on a point.
pub fn icon(canvas: &mut Canvas, icon: Icon, x: i32, y: i32) {
    let sprite = icon.sprite();
    canvas.blit(sprite, x - sprite.width() / 2, y - sprite.height() / 2);
}

/// Draws the camera's inset between the two panels at the foot.
pub fn camera(canvas: &mut Canvas, input: &Input) {
    inset::draw(canvas, (WIDTH - inset::WIDTH) / 2, FOOT[0].bottom() - inset::HEIGHT, input);
}

/// Draws a card with its name, cost and effect, from the top left of `area`.
pub fn spell(canvas: &mut Canvas, area: Rect, spell: Spell) {
    canvas.blit(widgets::card(spell, CardSize::Large), area.x, area.y);
    let left = area.x + 38;
    canvas.text(&spell.name(), left, area.y + 3, Font::Body.pen(GOLD[3]));
    icon(canvas, Icon::Mana, area.right() - 22, area.y + 7);
    canvas.text(&spell.effect().mana.to_string(), area.right(), area.y + 3, Font::Body.pen(BLUE[4]).right());
    for (line, phrase) in (0..).zip(words::phrases(spell.effect())) {
        canvas.text(&phrase, left, area.y + 19 + line * Font::Small.line_height(), Font::Small.pen(WHITE));
    }
}

/// Draws a panel at the foot with a heading and a line or two under it.
pub fn message(canvas: &mut Canvas, side: usize, heading: &str, color: Color, detail: &str) {
    let area = FOOT[side];
    widgets::panel(canvas, area, SIDES[side]);
    canvas.text(heading, area.centre_x(), area.y + 10, Font::Body.pen(color).centred());
    canvas.paragraph(detail, Rect { y: area.y + 26, height: 24, ..area.inset(8) }, Font::Small.pen(GREY[4]).centred());
}

/// Draws a panel at the foot with the card that a side cast, or says that it cast none in time.
pub fn cast(canvas: &mut Canvas, side: usize, cast: Option<Spell>) {
    let Some(cast) = cast else {
        return message(canvas, side, "Too slow!", RED[4], "Show a card before the clock runs out.");
    };
    widgets::panel(canvas, FOOT[side], SIDES[side]);
    spell(canvas, FOOT[side].inset(6), cast);
}

/// Why a card was refused, in a few words.
pub fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Mana => "Not enough mana!",
        Refusal::Health => "Too weak for that!",
    }
}

/// Draws large words over the middle of the stage.
pub fn banner(canvas: &mut Canvas, text: &str, color: Color) {
    let band = Rect::new(0, 76, WIDTH, 30);
    canvas.recolor(band, |color| color.darker().darker().darker());
    canvas.text(text, WIDTH / 2, band.y + 6, Font::Large.pen(color).centred());
}
