//! Says what has happened: in events, on the buzzer, and in a short message on screen.

use art::tunes::Cue;
use rules::campaign::{Battle, Blow, Event, Game, Team, Unit, UnitId};

use crate::screen::{Output, events::CampaignEvent};

const TOAST_SECONDS: f32 = 1.8;

/// A message that goes by itself.
#[derive(Default)]
pub struct Toast {
    text: String,
    seconds_left: f32,
}

impl Toast {
    pub fn text(&self) -> Option<&str> {
        (self.seconds_left > 0.0).then_some(&self.text)
    }

    pub fn pass_time(&mut self, dt: f32) {
        self.seconds_left -= dt;
    }

    pub fn say(&mut self, text: String) {
        *self = Toast { text, seconds_left: TOAST_SECONDS };
    }

    pub fn refuse(&mut self, reason: String, out: &mut Output) {
        out.buzz(Cue::Refusal);
        out.emit(CampaignEvent::Refused { reason: reason.clone() });
        self.say(reason);
    }
}

/// Emits an event and sounds its cue, just before it comes true in `battle`.
pub fn announce(event: &Event, game: &Game, battle: &Battle, out: &mut Output) {
    use CampaignEvent as Told;
    let name = |id: UnitId| battle.unit(id).map(|unit| game.campaign().name(unit).to_owned());
    let (chapter, team) = (game.chapter_number(), battle.phase);
    out.emit(match *event {
        Event::Dialogue { ref lines, .. } => {
            Told::Dialogue { name: lines[0].name.as_ref().map(String::from), text: lines[0].text.to_string() }
        }
        Event::PhaseBegan { team, turn } => Told::Phase { team, turn },
        Event::Walked { unit, ref path } => {
            Told::UnitMoved { unit: name(unit), team, from: path[0], to: path[path.len() - 1] }
        }
        Event::Acted { unit } => Told::UnitActed { unit: name(unit), team },
        Event::Arrived(ref unit) => Told::Arrived { unit: game.campaign().name(unit).to_owned(), team: unit.team },
        Event::Recruited { unit } => Told::Recruited { unit: name(unit) },
        Event::Visited { village } => Told::Visited { at: village },
        Event::Bought { unit, item, .. } => Told::Bought { unit: name(unit), item: item.id },
        Event::FightBegan { attacker, defender, .. } => {
            Told::Fight { attacker: name(attacker), defender: name(defender) }
        }
        Event::Cast { unit, spell, .. } => Told::Cast { by: name(unit), spell },
        Event::CastOnMap { spell, at } => Told::CastOnMap { spell, at },
        Event::Struck(it) => Told::Strike { by: name(it.by), hit: it.blow != Blow::Miss, damage: it.damage },
        Event::Healed { unit, amount, .. } => Told::Healed { unit: name(unit), amount },
        Event::Fell { unit } => Told::Fell { unit: name(unit) },
        Event::LevelUp { unit, .. } => Told::LevelUp { unit: name(unit) },
        Event::Found { unit, item } => Told::Found { unit: name(unit), item: item.id },
        Event::Sold { unit, price, .. } => Told::Sold { unit: name(unit), price },
        Event::Promoted { unit, .. } => Told::Promoted { unit: name(unit) },
        Event::Raided { at, .. } => Told::Raided { at },
        Event::Escaped { unit } => Told::Escaped { unit: name(unit) },
        Event::Gold(amount) => Told::Gold { amount },
        Event::Won if game.chapter().optional => Told::SideQuestWon { title: game.chapter().title.to_string() },
        Event::Won => Told::ChapterWon { chapter },
        Event::Lost => Told::GameOver { chapter },
        Event::Finished => Told::Finished,
        _ => return,
    });
    out.buzz(match event {
        Event::Struck(strike) if strike.damage > 0 => Cue::Hit,
        Event::Cast { .. } | Event::CastOnMap { .. } => Cue::Cast,
        Event::Arrived(Unit { team: Team::Player, .. }) => Cue::Reward,
        Event::Recruited { .. } | Event::LevelUp { .. } | Event::Gold(_) => Cue::Reward,
        Event::Found { .. } | Event::Promoted { .. } => Cue::Reward,
        Event::Won => Cue::Victory,
        Event::Lost => Cue::Defeat,
        _ => return,
    });
}
