//! What a screen has made of one frame's input. A screen never changes the input: the shell hands this back to it.

use spell::Spell;

use super::{Input, Shown, ShownEmblem, WindowRequest};

#[derive(Default)]
pub struct Response {
    card_used: bool,
    page_turned: bool,
    used_emblems: Vec<u64>,
    /// A menu is open.
    pub has_menu: bool,
    /// A card that a menu is waiting on, and how full its ring is, from 0 to 1.
    pub ring: Option<(Spell, f32)>,
    /// The window that the camera should photograph. Ask in every frame until it comes.
    pub wanted_window: Option<WindowRequest>,
    /// Cards that lie against an edge of the view stop stepping, until they are pushed there again.
    pub stops_pushing: bool,
    /// The press of the button that is under way counts for nothing.
    pub ignores_press: bool,
}

impl Response {
    /// The newest spell card that is waiting to be acted on.
    pub fn waiting_card(&self, input: &Input) -> Option<Shown> {
        input.table.newest().filter(|_| !self.card_used && !self.page_turned)
    }

    /// Acts on that card. Older ones that were waiting no longer count.
    pub fn use_card(&mut self, input: &Input) -> Option<Shown> {
        let shown = self.waiting_card(input)?;
        self.card_used = true;
        Some(shown)
    }

    /// Acts on the newest emblem in view that has not been acted on, and whose number is `wanted`.
    pub fn use_emblem(&mut self, input: &Input, wanted: impl Fn(u8) -> bool) -> Option<ShownEmblem> {
        let is_waiting = |shown: &ShownEmblem| !shown.spent && !shown.hidden && !self.used_emblems.contains(&shown.id);
        let shown = input.emblems.on_table().filter(is_waiting).find(|shown| wanted(shown.number))?;
        self.used_emblems.push(shown.id);
        Some(shown)
    }

    /// Sets aside every emblem on the table that has this number, even one that is under a hand.
    pub fn ignore_emblems(&mut self, input: &Input, number: u8) {
        self.used_emblems.extend(input.emblems.on_table().filter(|shown| shown.number == number).map(|shown| shown.id));
    }

    /// Says that the screen shows something else now, which the spell cards on the table were not meant for.
    pub fn turn_page(&mut self) {
        self.page_turned = true;
    }
}

impl Input {
    pub fn apply(&mut self, response: Response) {
        if response.page_turned {
            self.table.spend_all();
        } else if response.card_used {
            self.table.take_newest();
        }
        response.used_emblems.into_iter().for_each(|id| self.emblems.spend(id));
        self.emblems.want_window(response.wanted_window);
        self.ring = response.ring;
        self.is_in_menu = response.has_menu;
        if response.stops_pushing {
            self.pieces.stop_pushing();
        }
        if response.ignores_press {
            self.swallow_press();
        }
    }

    /// Ignores every card that is on the table now, until it is shown again.
    pub fn spend_all(&mut self) {
        self.table.spend_all();
        self.emblems.spend_all();
    }
}
