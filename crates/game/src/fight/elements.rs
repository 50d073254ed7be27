//! The panels of a fight with elements: a cast, what the elements do to it, and the foe's nature.

use std::cmp::Ordering;

use art::arena::{Icon, element_ramp};
use rules::quest::{Cast, potency};
use spell::{Effect, Element};
use ui::{
    Canvas, Color, Font, Rect,
    palette::{BLUE, GREEN, GREY, RED, WHITE},
    widgets,
};
use words::{Named, t};

use super::{hud, ring::inked};

/// Draws the foe's element, and the one that beats it.
pub fn nature_tag(canvas: &mut Canvas, area: Rect, nature: Element) {
    let weakness = conqueror(nature);
    widgets::panel(canvas, area, element_ramp(nature));
    canvas.blit_centred(Icon::of_element(nature).sprite(), area.left_part(22).centre());
    let words = t!("quest-fears", nature = nature.name(), weakness = weakness.name());
    canvas.write(&words, area.below(6), Font::Small.pen(WHITE).centred());
    canvas.blit_centred(Icon::of_element(weakness).sprite(), area.right_part(24).centre());
}

/// The element that beats this one.
pub fn conqueror(element: Element) -> Element {
    Element::ALL.into_iter().find(|other| other.beats() == element).expect("the elements form a circle")
}

/// What the elements do to a side's hit, in green if that is good for the hero.
pub fn element_note(side: usize, hit: Element, target: Option<Element>) -> Option<(String, Color)> {
    let Some(target) = target else { return Some((t!("quest-halved-by", element = conqueror(hit).name()), GREY[4])) };
    let (factor, colors) = match potency(hit, target) {
        Ordering::Greater => (1.5, [GREEN[4], RED[4]]),
        Ordering::Less => (0.5, [RED[4], GREEN[4]]),
        Ordering::Equal => return None,
    };
    let id = if side == 0 { "quest-against-foe" } else { "quest-against-you" };
    Some((t!(id, factor = words::tenths(factor), element = target.name()), colors[side]))
}

pub fn spell_panel(canvas: &mut Canvas, side: usize, cast: Cast, effect: Effect, note: Option<(String, Color)>) {
    widgets::panel(canvas, hud::FOOT[side], hud::SIDES[side]);
    let (area, ramp) = (hud::FOOT[side].inset(6), element_ramp(cast.element));
    let words = area.past(38);
    canvas.blit(&inked(cast), area.x, area.y);
    canvas.blit_centred(Icon::of_element(cast.element).sprite(), words.left_part(12).head(10).centre());
    let name = t!("quest-cast", element = cast.element.name(), spell = cast.spell.name());
    canvas.write(&name, words.padded(15, 1), Font::Body.pen(ramp[4]));
    if side == 0 {
        canvas.write(&effect.mana.to_string(), words.below(2), Font::Small.pen(BLUE[4]).right());
        canvas.blit_centred(Icon::Mana.sprite(), words.right_part(38).head(10).centre());
    }
    hud::effect(canvas, words.below(17), effect);
    if let Some((note, color)) = note {
        canvas.write(&note, words.foot(8), Font::Small.pen(color));
    }
}
