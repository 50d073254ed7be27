//! What the field tells the world outside the screen: its state, its events and the buzzer's cues.

use art::tunes::Cue;
use rules::campaign::{Blow, Event, Prospect, Team, Unit, UnitId};
use serde_json::{Value, json};

use super::{field::Field, list, menus::Page, steps::Step};
use crate::campaign::Context;

/// What is on screen, in a word.
pub fn mode(field: &Field) -> &'static str {
    match (field.playback.event(), field.steps.last()) {
        (Some(Event::Dialogue { .. }), _) => "dialogue",
        (Some(Event::LevelUp { .. }), _) => "level_up",
        (Some(Event::PhaseBegan { .. }), _) => "banner",
        (Some(_), _) if field.playback.fighters.is_some() => "battle",
        (None, None) if field.shown.phase == Team::Player => "map",
        (Some(_), _) | (None, None) => "animation",
        (None, Some(step)) => match step {
            Step::ChapterTitle { .. } => "chapter_title",
            Step::Inspect { .. } => "inspect",
            Step::Move { .. } => "move",
            Step::Walk { .. } => "walk",
            Step::Target { .. } => "target",
            Step::Victory => "victory",
            Step::End => "end",
            Step::Menu { page, .. } => match page {
                Page::Actions => "actions",
                Page::Tools => "weapon",
                Page::Forecast => "forecast",
                Page::Spells => "spells",
                Page::Bag => "bag",
                Page::Item => "item",
                Page::Shop => "shop",
                Page::Pause => "pause",
                Page::Panels => "panels",
                Page::Rules => "rules",
                Page::AskRestart => "ask_restart",
                Page::Defeat => "defeat",
            },
        },
    }
}

pub fn state(field: &Field) -> Value {
    let (game, battle) = (&field.game, &field.shown);
    let unit = |unit: &Unit| {
        let mut state = json!(unit);
        state["name"] = game.campaign().name(unit).into();
        state["acted"] = unit.acted.into();
        state
    };
    let menu = match field.steps.last() {
        Some(&Step::Menu { page, marked }) => list::state(&field.rows(page), marked),
        _ => Value::Null,
    };
    let side = |side: Prospect| {
        json!({
            "hp": side.hp, "hp_after": side.hp_after, "strikes": side.strikes,
            "damage": side.damage, "hit": side.hit, "critical": side.critical,
        })
    };
    let forecast = field.foreseen().map(|(plan, forecast)| {
        json!({ "attacker": side(forecast.attacker), "defender": side(forecast.defender), "spell": plan.spell })
    });
    json!({
        "mode": mode(field), "cursor": field.cursor, "menu": menu, "forecast": forecast,
        "selected": field.plan.map(|plan| plan.unit),
        "speech": field.playback.speech().map(|line| json!({ "name": line.name, "text": line.text })),
        "chapter": game.chapter_number(), "stage": battle.stage, "turn": battle.turn, "phase": battle.phase,
        "gold": battle.gold, "mana": battle.mana, "rewinds": game.rewinds(),
        "options": game.options(), "preferences": field.preferences, "enemy_frozen": field.enemy_frozen,
        "units": battle.units.iter().map(unit).collect::<Vec<_>>(),
    })
}

/// Emits an event, and sounds its cue, just before it comes true on screen.
pub fn announce(field: &Field, event: &Event, cx: &mut Context) {
    let (campaign, battle) = (field.game.campaign(), &field.shown);
    let name = |id: UnitId| battle.unit(id).map(|unit| campaign.name(unit));
    let chapter = field.game.chapter_number();
    let (event_name, fields) = match *event {
        Event::Dialogue { ref lines, .. } => ("dialogue", json!({ "name": lines[0].name, "text": lines[0].text })),
        Event::PhaseBegan { team, turn } => ("phase", json!({ "team": team, "turn": turn })),
        Event::Walked { unit, ref path } => {
            ("unit_moved", json!({ "unit": name(unit), "team": battle.phase, "from": path.first(), "to": path.last() }))
        }
        Event::Acted { unit } => ("unit_acted", json!({ "unit": name(unit), "team": battle.phase })),
        Event::Arrived(ref unit) => ("arrived", json!({ "unit": campaign.name(unit), "team": unit.team })),
        Event::Recruited { unit } => ("recruited", json!({ "unit": name(unit) })),
        Event::Visited { village } => ("visited", json!({ "at": village })),
        Event::Bought { unit, item, .. } => ("bought", json!({ "unit": name(unit), "item": item.id })),
        Event::FightBegan { attacker, defender, .. } => {
            ("fight", json!({ "attacker": name(attacker), "defender": name(defender) }))
        }
        Event::Cast { unit, spell, .. } => ("cast", json!({ "by": name(unit), "spell": spell })),
        Event::Struck(strike) => {
            ("strike", json!({ "by": name(strike.by), "hit": strike.blow != Blow::Miss, "damage": strike.damage }))
        }
        Event::Healed { unit, amount, .. } => ("healed", json!({ "unit": name(unit), "amount": amount })),
        Event::Fell { unit } => ("fell", json!({ "unit": name(unit) })),
        Event::LevelUp { unit, .. } => ("level_up", json!({ "unit": name(unit) })),
        Event::Gold(amount) => ("gold", json!({ "amount": amount })),
        Event::Won => ("chapter_won", json!({ "chapter": chapter })),
        Event::Lost => ("game_over", json!({ "chapter": chapter })),
        Event::Finished => ("finished", json!({})),
        _ => return,
    };
    cx.emit(event_name, fields);
    match event {
        Event::Struck(strike) if strike.damage > 0 => cx.buzz(Cue::Hit),
        Event::Cast { .. } => cx.buzz(Cue::Cast),
        Event::Arrived(Unit { team: Team::Player, .. }) => cx.buzz(Cue::Reward),
        Event::Recruited { .. } | Event::LevelUp { .. } | Event::Gold(_) => cx.buzz(Cue::Reward),
        Event::Won => cx.buzz(Cue::Victory),
        Event::Lost => cx.buzz(Cue::Defeat),
        _ => {}
    }
}
