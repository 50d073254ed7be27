//! How a fight should go, and the spell that may change it.

use art::arena::Icon;
use rules::campaign::{Campaign, ForecastSide, Stat, Unit};
use spell::Spell;
use ui::{
    Canvas, Font, Menu, Rect, WIDTH,
    input::Input,
    palette::{GOLD, GREEN, GREY, PURPLE, RED, WHITE},
    widgets::{self, CardSize},
};
use words::{Named, t};

use super::{
    panels::line_icon,
    places::{GAP, camera_inset, far_corner},
};
use crate::{
    games::campaign::{pictures, prompts::Pick, scene::Scene, viewport::MAP_WINDOW, wording},
    screen::events::Page,
};

const SIDE: (i32, i32) = (183, 78);
pub const STRIP_HEIGHT: i32 = 37;
/// The first row that the forecast may cover.
pub const TOP: i32 = MAP_WINDOW.bottom() - 2 * GAP - SIDE.1 - STRIP_HEIGHT;

pub fn draw(canvas: &mut Canvas, scene: &Scene, input: &Input) {
    let (Some((unit, _)), Some((plan, forecast))) = (scene.planned(), scene.forecast()) else { return };
    let Some(target) = scene.battle.unit(plan.target) else { return };
    let strip =
        sides(canvas, scene.campaign, [(unit, plan.slot, forecast.attacker), (target, 0, forecast.defender)], input);
    let words = |spell: Option<Spell>, without| spell.map_or_else(|| t!(without), wording::fight_effect);
    let menu = scene.prompts.menu();
    if let Some((Page::Spells, menu)) = menu
        && let Pick::Spell(spell) = menu.marked().value
    {
        hand(canvas, menu, strip.moved(0, -STRIP_HEIGHT - GAP));
        spell_strip(canvas, spell, menu.marked().refusal.as_deref(), &words(spell, "forecast-no-spell.summary"), strip);
    } else if menu.is_none_or(|(page, _)| page == Page::Forecast) && scene.game.options().spells {
        let invitation = if input.controller.can_show_cards() { "forecast-show-card" } else { "forecast-choose-spell" };
        spell_strip(canvas, plan.spell, None, &words(plan.spell, invitation), strip);
        if let Some(list) = menu.map(|(_, menu)| menu.list(None, input)) {
            list.draw(canvas, far_corner(scene.viewport, list.size()));
        }
    }
}

/// Draws two fighters, each with the slot of its weapon, and returns the room for a strip above them.
pub fn sides(canvas: &mut Canvas, campaign: &Campaign, pair: [(&Unit, usize, ForecastSide); 2], input: &Input) -> Rect {
    let free = MAP_WINDOW.padded(0, GAP).left_part(WIDTH - camera_inset(canvas, false, input));
    let both = free.middle(2 * SIDE.0 + GAP).foot(SIDE.1);
    for ((unit, slot, own), area) in pair.into_iter().zip(both.columns(SIDE.0, GAP)) {
        side(canvas, campaign, (unit, slot), own, area, input.animation_time());
    }
    both.head(STRIP_HEIGHT).moved(0, -STRIP_HEIGHT - GAP)
}

fn side(canvas: &mut Canvas, campaign: &Campaign, armed: (&Unit, usize), own: ForecastSide, area: Rect, seconds: f32) {
    let ((unit, slot), inside) = (armed, area.inset(7));
    widgets::panel(canvas, area, pictures::team_ramp(unit.team));
    canvas.write_name(campaign.name(unit), inside.left_part(112), GOLD[3]);
    if let Some(&item) = unit.bag.get(slot) {
        let (kind, room) = (campaign.item(item.id), area.padded(4, 23).past(97));
        line_icon(canvas, pictures::item_icon(kind), room.moved(-15, 6));
        canvas.write_fitted(&kind.name, room, Font::Small.pen(WHITE));
        canvas.write(&t!("item-uses-left", uses = item.uses), room.below(12), Font::Small.pen(GOLD[3]));
    }

    let color = match own.hp_after - own.hp {
        _ if own.hp_after == 0 => RED[3],
        ..0 => GOLD[3],
        0 => WHITE,
        1.. => GREEN[4],
    };
    let health = inside.below(18);
    let Rect { x, y, .. } = health.past(34);
    canvas.write(&own.hp.to_string(), health.left_part(30), Font::Large.pen(WHITE).right());
    canvas.triangle([(x, y + 4), (x, y + 14), (x + 6, y + 9)], GREY[4]);
    canvas.write(&own.hp_after.to_string(), health.past(45), Font::Large.pen(color));
    // The health at stake blinks.
    let hp = if seconds.fract() < 0.5 { own.hp } else { own.hp_after };
    pictures::health_bar(canvas, inside.past(114).head(9), hp.min(unit.stats[Stat::Hp]) as f32, unit);
    if own.hp_after == 0 {
        line_icon(canvas, Icon::Skull.sprite(), health.moved(63, 5));
    }
    odds(canvas, own, inside.below(42));
}

/// Damage, hit and critical side by side, each under its label, from the top of `area`.
pub fn odds(canvas: &mut Canvas, own: ForecastSide, area: Rect) {
    if own.strikes == 0 {
        canvas.write(&t!("forecast-cannot-strike"), area.below(7), Font::Body.pen(GREY[3]).centred());
        return;
    }
    let (label, color) = if own.effective { ("forecast-effective", GREEN[4]) } else { ("forecast-damage", WHITE) };
    let columns = [
        (label, t!("forecast-blows", damage = own.damage, strikes = own.strikes), color),
        ("forecast-hit", t!("forecast-percent", chance = own.hit), WHITE),
        ("forecast-critical", t!("forecast-percent", chance = own.critical), WHITE),
    ];
    for (sixths, (label, value, color)) in [1, 3, 5].into_iter().zip(columns) {
        let mut column = canvas.column(area.past(area.width * sixths / 6).left_part(0).padded(-area.width / 6, 0));
        column
            .line(&t!(label), Font::Small.pen(GREY[4]).centred())
            .gap(5)
            .line(&value, Font::Body.pen(color).centred());
    }
}

pub fn spell_strip(canvas: &mut Canvas, spell: Option<Spell>, refusal: Option<&str>, summary: &str, area: Rect) {
    widgets::panel(canvas, area, PURPLE);
    let Some(spell) = spell else {
        canvas.write(summary, area.below(14), Font::Body.pen(PURPLE[4]).centred());
        return;
    };
    let words = area.padded(8, 7).past(25);
    line_icon(canvas, widgets::card(spell, CardSize::Small), area.padded(6, 7));
    let end = canvas.write(&spell.name(), words, Font::Body.pen(GOLD[3]));
    canvas.text(refusal.unwrap_or_default(), end + 10, words.y + 1, Font::Small.pen(RED[4]));
    canvas.write(summary, words.below(14), Font::Body.pen(WHITE));
    line_icon(canvas, Icon::Mana.sprite(), words.right_part(62));
    canvas.write_figure(&t!("forecast-mana"), spell.effect().mana, words.right_part(47), WHITE);
}

/// The twelve cards in a row, and a gap for none.
pub fn hand(canvas: &mut Canvas, menu: &Menu<Pick>, area: Rect) {
    menu.draw_hand(canvas, area, &t!("forecast-no-spell.short"));
}
