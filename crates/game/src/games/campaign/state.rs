//! What a script's `state` step prints. The JSON of these types is a released interface.

use rules::Difficulty;
use rules::campaign::{Command, ForecastSide, Game, Pos, RuleOptions, Stage, Team, Unit, UnitId};
use serde::Serialize;
use spell::Spell;
use ui::menu::MenuState;

use super::{
    prompts::{Lead, Offer, Pick},
    saves::Preferences,
    scene::Scene,
    start_menu::{StartMenu, StartPage},
};
use crate::screen::events::Mode;

/// What a player sees at a glance, and so what a bot that holds cards plays by.
pub struct Glance<'a> {
    pub game: &'a Game,
    pub mode: Mode,
    pub cursor: Pos,
    pub selected: Option<UnitId>,
    /// What a tap would have a hero do.
    pub offer: Option<Command>,
}

impl<'a> Glance<'a> {
    pub(super) fn at(scene: &Scene<'a>) -> Glance<'a> {
        let offer = match (scene.prompts.plan, scene.prompts.lead().map(Lead::offer)) {
            (Some(plan), Some(Offer { pick: Pick::Act(action), .. })) => Some(plan.command(action)),
            _ => None,
        };
        let selected = scene.prompts.plan.map(|plan| plan.unit);
        Glance { game: scene.game, mode: scene.mode(), cursor: scene.viewport.cursor, selected, offer }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum State {
    Menu { mode: StartPage, menu: MenuState, problem: Option<String> },
    Play(Box<PlayState>),
}

#[derive(Serialize)]
pub struct PlayState {
    mode: Mode,
    cursor: Pos,
    menu: Option<MenuState>,
    forecast: Option<ForecastState>,
    selected: Option<UnitId>,
    /// Where a hero that is led by its card would stand.
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Pos>,
    speech: Option<Speech>,
    chapter: usize,
    stage: Stage,
    turn: u32,
    phase: Team,
    gold: i32,
    mana: i32,
    rewinds: u32,
    options: RuleOptions,
    difficulty: Difficulty,
    preferences: Preferences,
    enemy_frozen: bool,
    units: Vec<UnitState>,
}

#[derive(Serialize)]
struct ForecastState {
    attacker: ForecastSide,
    defender: ForecastSide,
    spell: Option<Spell>,
}

#[derive(Serialize)]
struct Speech {
    name: Option<String>,
    text: String,
}

#[derive(Serialize)]
struct UnitState {
    name: String,
    /// A save leaves this out when it is false.
    acted: bool,
    #[serde(flatten)]
    unit: Unit,
}

impl State {
    pub fn of_menu(start: &StartMenu) -> State {
        let problem = start.saved.as_ref().and_then(|saved| saved.as_ref().err()).cloned();
        State::Menu { mode: start.page, menu: start.menu.state_with_details(), problem }
    }

    pub fn of_play(scene: &Scene) -> State {
        let Scene { game, battle, .. } = scene;
        let unit = |unit: &Unit| UnitState {
            name: scene.campaign.name(unit).to_owned(),
            acted: unit.acted,
            unit: Unit { acted: false, ..unit.clone() },
        };
        State::Play(Box::new(PlayState {
            mode: scene.mode(),
            cursor: scene.viewport.cursor,
            menu: scene.prompts.menu().map(|(_, menu)| menu.state_with_details()),
            forecast: scene.forecast().map(|(plan, forecast)| ForecastState {
                attacker: forecast.attacker,
                defender: forecast.defender,
                spell: plan.spell,
            }),
            selected: scene.prompts.plan.map(|plan| plan.unit),
            to: scene.prompts.lead().map(|lead| lead.offer().to),
            speech: scene
                .playback
                .speech()
                .map(|line| Speech { name: line.name.as_ref().map(String::from), text: line.text.to_string() }),
            chapter: game.chapter_number(),
            stage: battle.stage,
            turn: battle.turn,
            phase: battle.phase,
            gold: battle.gold,
            mana: battle.mana,
            rewinds: game.rewinds(),
            options: game.options(),
            difficulty: game.difficulty(),
            preferences: scene.preferences,
            enemy_frozen: scene.enemy_frozen,
            units: battle.units.iter().map(unit).collect(),
        }))
    }
}
