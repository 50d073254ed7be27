//! The tray's emblem cards: one number is chosen at a time, and several cards can lie on the table.

use simulated::HeldCard;
use spell::{Ink, Spell, layout::EMBLEM_NUMBERS};

use super::MOVING_HEIGHT;

/// The first number of each kind of emblem, and the kind's id in the catalogue.
const KINDS: [(u8, &str); 5] = [(4, "player"), (20, "hero"), (44, "back"), (45, "key"), (46, "order")];
/// Where cards are laid down, in turn.
const SPOTS: [[f32; 2]; 6] = [[0.2, 0.27], [0.8, 0.27], [0.2, 0.73], [0.8, 0.73], [0.5, 0.27], [0.5, 0.73]];

pub struct EmblemRack {
    pub chosen: u8,
    /// The card that was laid at each spot, and where and how it lies now.
    laid: [Option<(u8, HeldCard)>; SPOTS.len()],
}

impl Default for EmblemRack {
    fn default() -> EmblemRack {
        EmblemRack { chosen: *EMBLEM_NUMBERS.start(), laid: Default::default() }
    }
}

impl EmblemRack {
    pub fn kind(&self) -> &'static str {
        KINDS.iter().rfind(|kind| kind.0 <= self.chosen).map_or("", |kind| kind.1)
    }

    /// Chooses the next number, or the first of the next kind.
    pub fn choose_next(&mut self, kind: bool) {
        let mut later = EMBLEM_NUMBERS.filter(|&number| number > self.chosen);
        let next = later.find(|&number| !kind || KINDS.iter().any(|kind| kind.0 == number));
        self.chosen = next.unwrap_or(*EMBLEM_NUMBERS.start());
    }

    /// Picks the chosen card up, or lays it down if there is room. A player's has a drawing in `ink`.
    pub fn toggle(&mut self, ink: Ink) {
        let spell = (self.kind() == "player").then_some(Spell::ALL[usize::from(self.chosen) % Spell::ALL.len()]);
        if let Some(spot) = self.spot() {
            self.laid[spot] = None;
        } else if let Some(spot) = self.laid.iter().position(Option::is_none) {
            let card =
                HeldCard { spell, ink, centre: SPOTS[spot], height: MOVING_HEIGHT, ..HeldCard::emblem(self.chosen) };
            self.laid[spot] = Some((self.chosen, card));
        }
    }

    /// Where the chosen card was laid, if it is down.
    pub fn spot(&self) -> Option<usize> {
        self.laid.iter().position(|laid| laid.is_some_and(|(number, _)| number == self.chosen))
    }

    /// The chosen card, if it is down.
    pub fn in_hand(&mut self) -> Option<&mut HeldCard> {
        self.laid[self.spot()?].as_mut().map(|(_, card)| card)
    }

    pub fn cards(&self) -> impl Iterator<Item = HeldCard> {
        self.laid.iter().flatten().map(|&(_, card)| card)
    }
}
