//! A game and the player's preferences, which are saved whenever either changes.

use rules::Difficulty;
use rules::campaign::{Command, Event, Game, Refusal, RuleOptions};

use super::{
    save_slot::SaveSlot,
    saves::{Preferences, Saved},
};

pub struct Playthrough {
    game: Game,
    preferences: Preferences,
    slot: SaveSlot,
    /// Saving waits until the story has been told, so that a power cut in the middle tells it again.
    telling_story: bool,
}

impl Playthrough {
    /// Nothing is saved until a command is played or [`Playthrough::story_told`] is called.
    pub fn new(game: Game, preferences: Preferences, slot: SaveSlot) -> Playthrough {
        Playthrough { game, preferences, slot, telling_story: true }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn preferences(&self) -> Preferences {
        self.preferences
    }

    pub fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.game.play(command)?;
        // These roll no dice, so playing them twice gives no second chance.
        self.telling_story = matches!(command, Command::Begin | Command::Proceed);
        self.save();
        Ok(events)
    }

    /// Says that all that has happened has been shown.
    pub fn story_told(&mut self) {
        if std::mem::take(&mut self.telling_story) {
            self.save();
        }
    }

    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.preferences = preferences;
        self.save();
    }

    pub fn set_options(&mut self, options: RuleOptions) {
        self.game.set_options(options);
        self.save();
    }

    pub fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.game.set_difficulty(difficulty);
        self.save();
    }

    fn save(&self) {
        if !self.telling_story {
            self.slot.save(&Saved { game: self.game.save().clone(), preferences: self.preferences });
        }
    }
}
