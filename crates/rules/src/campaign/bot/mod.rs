//! Bots that play the player's side. They know what a player can see, never the dice, and cast no spells.

mod careful;
mod danger;
mod errand;
mod reckless;
mod survey;

pub use survey::{Survey, Tally};

use super::{Command, Game, Stage, Team};

/// A bot that has not won by now has lost.
const TURN_LIMIT: u32 = 60;

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Weighs each fight and each tile, heals, visits, recruits and shops.
    Careful,
    /// Runs the lord at the goal alone and fights whatever is in her way.
    Rusher,
    /// Sends everybody at the nearest foe.
    Charger,
}

impl Bot {
    /// What to play next, in any phase and between chapters. There is nothing once the game is lost or finished.
    pub fn command(self, game: &Game) -> Option<Command> {
        match game.battle().stage {
            Stage::Ready => Some(Command::Begin),
            Stage::Won => Some(Command::Proceed),
            Stage::Lost | Stage::Finished => None,
            Stage::Playing if game.battle().phase != Team::Player => game.computer_command(),
            Stage::Playing => match self {
                Bot::Careful => careful::command(game),
                Bot::Rusher => Some(reckless::rush(game).unwrap_or(Command::EndPhase)),
                Bot::Charger => reckless::charge(game),
            },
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
