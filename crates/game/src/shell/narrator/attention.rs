//! Tells when the player has done something, and when the camera's advice has stood for long enough to be said.

use spell::Hint;
use ui::input::Input;

const HINT_SECONDS: f64 = 1.5;
/// A dark room or a stray card would otherwise be talked about all night.
const MOST_HINTS_UNANSWERED: u8 = 2;

#[derive(Default)]
pub struct Attention {
    /// The id of the newest card that has been shown.
    newest_card: Option<u64>,
    was_button_down: bool,
    hint: Option<Hint>,
    hint_seconds: f64,
    hints_unanswered: u8,
}

impl Attention {
    /// Whether a key, a press, a click or a new card has come in this frame. A card that only lies there, or trembles, is none.
    pub fn has_input(&mut self, input: &Input) -> bool {
        let spells = input.table.in_view().map(|shown| shown.id);
        let newest = spells.chain(input.emblems.on_table().map(|shown| shown.id)).max();
        let is_new_card = newest > self.newest_card;
        self.newest_card = self.newest_card.max(newest);
        let is_down = input.button_held_for().is_some();
        let is_pressed = !std::mem::replace(&mut self.was_button_down, is_down) && is_down;
        let has_input = is_new_card || is_pressed || input.click.is_some() || !input.menu_actions().is_empty();
        if has_input {
            self.hints_unanswered = 0;
        }
        has_input
    }

    /// The hint that has, in this frame, stood for long enough. One about a second card is not wanted while another reads.
    pub fn due_hint(&mut self, input: &Input) -> Option<Hint> {
        let sight = input.sight.as_ref().filter(|sight| sight.cards.is_empty() && sight.emblems.is_empty());
        let hint = sight.and_then(|sight| sight.hint);
        let before = if std::mem::replace(&mut self.hint, hint) == hint { self.hint_seconds } else { 0.0 };
        self.hint_seconds = before + input.dt;
        let is_due = before < HINT_SECONDS && self.hint_seconds >= HINT_SECONDS;
        let due = hint.filter(|_| is_due && self.hints_unanswered < MOST_HINTS_UNANSWERED);
        self.hints_unanswered += u8::from(due.is_some());
        due
    }
}
