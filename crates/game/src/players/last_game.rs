//! The game that each player last opened, and who on the box played last.

use serde::{Deserialize, Serialize};

use super::{Player, Players};
use crate::Stored;

#[derive(Serialize, Deserialize)]
pub struct LastGame {
    /// The game's id.
    pub game: String,
    /// Whoever played last has the highest. A box has no clock to date it by.
    order: u32,
}

impl Stored for LastGame {
    const NAME: &'static str = "last-game";
    const VERSION: u32 = 1;
}

impl Players {
    /// Whoever opened a game last, and that game.
    pub(crate) fn last_to_play(&self) -> Option<(Player, LastGame)> {
        let games = self.everybody().into_iter().filter_map(|player| Some((player.saves.load::<LastGame>()?, player)));
        games.max_by_key(|(last, _)| last.order).map(|(last, player)| (player, last))
    }

    /// Notes that the present player has opened this game.
    pub(crate) fn note_game(&self, game: &str) {
        let current = self.current();
        let order = match self.last_to_play() {
            Some((player, last)) if player.number == current.number => last.order,
            Some((_, last)) => last.order.saturating_add(1),
            None => 0,
        };
        current.saves.save(&LastGame { game: game.to_owned(), order });
    }
}
