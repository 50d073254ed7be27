//! Spells on the map: the hand, what a cast would do, an announced blow, and the cast itself.

use art::{
    arena::{Icon, draw_spell},
    campaign::{Range, TILE, draw_range},
};
use rules::campaign::{AnnouncedBlow, Event, MapEffect, Pos};
use spell::Spell;
use ui::{
    Canvas, Font, Menu, Rect, WIDTH,
    input::Input,
    palette::{GOLD, GREEN, PURPLE, RED, WHITE},
    widgets::{self, CardSize},
};
use words::t;

use super::{
    forecast::{self, STRIP_HEIGHT},
    places::{GAP, camera_inset},
};
use crate::games::campaign::{
    playback::Animation,
    prompts::{BLOW_SECONDS, Pick},
    scene::Scene,
    viewport::MAP_WINDOW,
    wording,
};

/// The strip along the bottom, beside the camera's view.
fn strip(canvas: &mut Canvas, input: &Input) -> Rect {
    MAP_WINDOW.padded(0, GAP).left_part(WIDTH - camera_inset(canvas, false, input)).middle(369).foot(STRIP_HEIGHT)
}

/// The twelve cards, for a player who has none.
pub fn hand(canvas: &mut Canvas, menu: &Menu<Pick>, input: &Input) {
    let (area, marked) = (strip(canvas, input), menu.marked());
    forecast::hand(canvas, menu, area.moved(0, -STRIP_HEIGHT - GAP));
    if let Pick::Cast(spell) = marked.value {
        forecast::spell_strip(canvas, Some(spell), marked.refusal.as_deref(), &wording::map_effect(spell), area);
    }
}

/// What casting `spell` at the cursor would do, or why it cannot be done.
pub fn aim(canvas: &mut Canvas, scene: &Scene, spell: Spell, input: &Input) {
    let effects = scene.game.cast_effects(spell, scene.viewport.cursor);
    effects.iter().flatten().for_each(|event| _ = outcome(canvas, scene, event, 0));
    let (refusal, area) = (effects.err().map(wording::refusal), strip(canvas, input));
    forecast::spell_strip(canvas, Some(spell), refusal.as_deref(), &wording::map_effect(spell), area);
}

/// Marks the tile that an event touches, with a figure that has risen by `rise` pixels.
fn outcome(canvas: &mut Canvas, scene: &Scene, event: &Event, rise: i32) -> Option<()> {
    let tile_of = |unit| scene.battle.unit(unit).map(|unit| middle(scene, unit.pos));
    let ((x, y), text, color) = match *event {
        Event::Hurt { unit, amount } => (tile_of(unit)?, format!("-{amount}"), GOLD[3]),
        Event::Healed { unit, amount, .. } => (tile_of(unit)?, format!("+{amount}"), GREEN[4]),
        Event::Shielded { unit, spell: Some(_) } => {
            canvas.blit_centred(Icon::Shield.sprite(), tile_of(unit)?);
            return None;
        }
        Event::Barred { at, .. } => {
            barrier(canvas, scene, at);
            return None;
        }
        Event::Pushed { unit, to } => {
            canvas.line(tile_of(unit)?, middle(scene, to), 3, GOLD[3]);
            return None;
        }
        _ => return None,
    };
    ui::adrift(|| _ = canvas.text(&text, x, y - TILE / 2 - 6 - rise, Font::Body.pen(color).centred()));
    Some(())
}

fn middle(scene: &Scene, tile: Pos) -> (i32, i32) {
    let (x, y) = scene.viewport.place(tile);
    (x + TILE / 2, y + TILE / 2)
}

pub fn barrier(canvas: &mut Canvas, scene: &Scene, tile: Pos) {
    let (x, y) = scene.viewport.place(tile);
    let area = Rect::new(x, y, TILE, TILE).inset(1);
    canvas.dither(area, PURPLE[3], 0.5);
    canvas.frame(area, PURPLE[4]);
    canvas.blit_centred(Icon::Shield.sprite(), area.centre());
}

/// Draws a cast on the map, or what came of it.
pub fn animate(canvas: &mut Canvas, scene: &Scene, animation: &Animation, seconds: f32) {
    let progress = animation.progress();
    match animation.event {
        Event::CastOnMap { spell, at } => {
            let (x, y) = middle(scene, at);
            let from = if MapEffect::of(spell).damage > 0 { (x - 4 * TILE, y - 2 * TILE) } else { (x, y) };
            draw_spell(canvas, spell, None, from, (x, y), progress);
        }
        Event::Healed { .. } | Event::Hurt { .. } => {
            let (x, y) = scene.viewport.place(scene.viewport.cursor);
            let healed = matches!(animation.event, Event::Healed { .. });
            draw_range(canvas, x, y, if healed { Range::Heal } else { Range::Attack }, seconds);
            outcome(canvas, scene, &animation.event, (progress * 14.0) as i32);
        }
        _ => {}
    }
}

/// The fight that a foe is about to start, over the cards that would meet it and the time that is left.
pub fn announced_blow(canvas: &mut Canvas, scene: &Scene, blow: &AnnouncedBlow, seconds_left: f32, input: &Input) {
    let (Some(foe), Some(friend)) = (scene.battle.unit(blow.attacker), scene.battle.unit(blow.defender)) else {
        return;
    };
    let pair = [(friend, 0, blow.forecast.defender), (foe, 0, blow.forecast.attacker)];
    let area = forecast::sides(canvas, scene.campaign, pair, input);
    widgets::panel(canvas, area, PURPLE);
    let inside = area.padded(8, 5);
    let words = inside.left_part(170).below(2);
    canvas.write_name(&t!("cast-raise-shield"), words, WHITE);
    widgets::bar(canvas, words.below(14).head(9), seconds_left / BLOW_SECONDS, RED);
    for (&spell, place) in blow.shields.iter().zip(inside.past(186).columns(21, 8)) {
        canvas.blit(widgets::card(spell, CardSize::Small), place.x, place.y);
    }
}
