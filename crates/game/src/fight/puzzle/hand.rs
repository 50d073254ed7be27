//! The hand that teaches with no words. Each act is a loop, drawn for the seconds since it began.

use art::{arena::Icon, menus::HandSprite};
use rules::quest::Cast;
use spell::Spell;
use ui::{
    Canvas, HEIGHT,
    palette::{BLACK, GOLD, WHITE},
    widgets::{self, CardSize},
};

use crate::fight::{
    hud,
    ring::{RING_CENTRE, RING_RADIUS, draw_ringed_card, turned_clockwise},
};

/// Where a card is picked up, at the player's right hand.
const OFF_TABLE: (i32, i32) = (hud::CAMERA.right() + 30, HEIGHT + 30);
const SLIDE_SECONDS: f32 = 0.9;
/// Seconds for which a card lies upright before it is turned.
const TURN_SECONDS: f32 = 0.6;
const STILL_SECONDS: f32 = 1.8;
const DRAW_SECONDS: f32 = 2.6;

/// Lays a card under the camera, turns it if `turns`, and holds it still while the ring fills.
pub fn show(canvas: &mut Canvas, cast: Cast, turns: bool, seconds: f32) {
    let quarters = if turns { cast.element.turn() / 90 } else { 0 };
    let still_from = SLIDE_SECONDS + if quarters > 0 { TURN_SECONDS } else { 0.0 };
    let seconds = seconds % (still_from + STILL_SECONDS);
    widgets::dial(canvas, RING_CENTRE, RING_RADIUS, (seconds - still_from) / (0.6 * STILL_SECONDS), GOLD[3]);
    let card = widgets::card(cast.spell, CardSize::Large);
    if turns {
        draw_ringed_card(canvas, cast, true, false);
    } else {
        canvas.blit_centred(card, RING_CENTRE);
    }
    let turned = if seconds < still_from { 0 } else { quarters };
    carry(canvas, &(0..turned).fold(card.clone(), |card, _| turned_clockwise(&card)), seconds / SLIDE_SECONDS);
}

/// Takes a card that has been cast out from under the camera.
pub fn take_away(canvas: &mut Canvas, spell: Spell, seconds: f32) {
    carry(canvas, widgets::card(spell, CardSize::Large), 1.6 - seconds % 2.0 / SLIDE_SECONDS);
}

/// Draws a spell on a blank card, and then shows it.
pub fn draw_spell(canvas: &mut Canvas, cast: Cast, seconds: f32) {
    let seconds = seconds % (DRAW_SECONDS + SLIDE_SECONDS + STILL_SECONDS);
    if seconds >= DRAW_SECONDS {
        return show(canvas, cast, false, seconds - DRAW_SECONDS);
    }
    let mut card = widgets::card(cast.spell, CardSize::Large).clone();
    // A blank card has no picture.
    card.recolor(card.area().inset(1), |color| if color == BLACK { BLACK } else { WHITE });
    let strokes = strokes(cast.spell);
    let drawn = ((1.15 * seconds / DRAW_SECONDS * strokes.len() as f32) as usize).min(strokes.len() - 1);
    strokes[drawn + 1..].iter().for_each(|&(x, y)| card.set(x, y, WHITE));
    let card = card.scaled(2);
    let (left, top) = (RING_CENTRE.0 - card.width() / 2, RING_CENTRE.1 - card.height() / 2);
    canvas.blit(&card, left, top);
    HandSprite::Drawing.draw(canvas, (left + 2 * strokes[drawn].0, top + 2 * strokes[drawn].1));
}

/// The pixels of a card's shapes as a pen would come to them: round the big one, and then the small.
fn strokes(spell: Spell) -> Vec<(i32, i32)> {
    let [card, big] = [spell, Spell { small: None, ..spell }].map(|spell| widgets::card(spell, CardSize::Large));
    let (inside, (middle_x, middle_y)) = (card.area().inset(2), card.area().centre());
    let pixels = (inside.y..inside.bottom()).flat_map(|y| (inside.x..inside.right()).map(move |x| (x, y)));
    let mut inked: Vec<_> = pixels.filter(|&(x, y)| card.get(x, y) == BLACK).collect();
    let clockwise = |x: i32, y: i32| (1000.0 * ((middle_x - x) as f32).atan2((y - middle_y) as f32)) as i32;
    inked.sort_by_key(|&(x, y)| (big.get(x, y) != BLACK, clockwise(x, y)));
    inked
}

/// The hand with a card, `share` of the way to the camera.
pub fn carry(canvas: &mut Canvas, card: &Canvas, share: f32) {
    let (to, to_go) = (hud::CAMERA.moved(0, -6).centre(), (1.0 - share.clamp(0.0, 1.0)).powi(2));
    let between = |to: i32, from: i32| to + ((from - to) as f32 * to_go) as i32;
    let (x, y) = (between(to.0, OFF_TABLE.0), between(to.1, OFF_TABLE.1));
    canvas.blit_centred(Icon::Camera.sprite(), (to.0, hud::CAMERA.y - 3));
    canvas.blit_centred(card, (x, y));
    HandSprite::Pointing.draw(canvas, (x + card.width() / 2, y + 10));
}
