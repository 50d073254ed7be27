//! Bots that play the player's side. They know what a player can see, never the dice, and cast no spells.

mod careful;
mod danger;
mod errand;

use super::{Command, Game, Goal, Stage, Team, Terrain, UnitAction, UnitId, reach::Flood};

/// A bot that has not won by now has lost.
const TURN_LIMIT: u32 = 60;

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Weighs each fight and each tile, heals, visits, recruits and shops.
    Careful,
    /// Runs the lord at the castle alone and fights whatever is in her way.
    Rusher,
}

impl Bot {
    /// What to play next, in any phase and between chapters. There is nothing once the game is lost or finished.
    pub fn command(self, game: &Game) -> Option<Command> {
        match game.battle().stage {
            Stage::Ready => Some(Command::Begin),
            Stage::Won => Some(Command::Proceed),
            Stage::Lost | Stage::Finished => None,
            Stage::Playing if game.battle().phase != Team::Player => game.computer_command(),
            Stage::Playing if self == Bot::Careful => careful::command(game),
            Stage::Playing => Some(rush(game).unwrap_or(Command::EndPhase)),
        }
    }

    /// Plays the present chapter to its end, and says whether it was won.
    pub fn play_chapter(self, game: &mut Game) -> bool {
        while game.battle().stage != Stage::Won && game.battle().turn <= TURN_LIMIT {
            let Some(command) = self.command(game) else { break };
            game.play(command).expect("bots give only commands that pass the check");
        }
        game.battle().stage == Stage::Won
    }
}

fn rush(game: &Game) -> Option<Command> {
    let lord = game.battle().waiting().find(|unit| unit.is_lord())?;
    let reach = game.reach(lord);
    let goals: Vec<_> = match game.chapter().goal {
        Goal::Castle => game.map().find(Terrain::Castle).collect(),
        Goal::HoldOut(_) => game.battle().team(Team::Enemy).map(|foe| foe.pos).collect(),
    };
    let way = Flood::new(game.map(), &goals, i32::MAX, game.footing(lord));
    let farthest = reach.stops().iter().copied().min_by_key(|&tile| way.cost(tile).unwrap_or(i32::MAX))?;
    let (to, action) = match game.check_action(lord, farthest, UnitAction::Next) {
        Ok(()) => (farthest, UnitAction::Next),
        Err(_) => game.best_attack(lord, &reach).unwrap_or((farthest, UnitAction::Wait)),
    };
    Some(Command::Act { unit: UnitId::LORD, to, action })
}
