//! The box checks itself, in four steps that need no reading: the screen's edges, the button, the sound and the camera.
//!
//! Back skips a step. So does a minute with no answer, since the part that would give the answer may be the missing one.

mod draw;
#[cfg(test)]
mod tests;
mod wiring;

use art::{menus::Picture, tunes::Cue};
use serde::Serialize;
use serde_json::{Value, json};
use sound::Music;
use ui::{
    Answer, Canvas, Choice, Menu,
    input::{Input, RING_SECONDS},
    menu::{CardUse, Cursor, signs},
};
use words::t;

use crate::{
    games::{self, trials},
    players::{Options, Players},
    screen::{
        Entry, Guides, Next, Order, Output, Phrase, PlayerCards, Screen, SelfCheck,
        gauges::{Gauges, Grade, turns_to_upright},
    },
};

pub const PAGE: Entry = Entry {
    id: "check",
    name: "check",
    picture: Picture::Yes,
    sign: None,
    open: |context, _| Box::new(Check::new(&context.players, false)),
};
/// The same on a new box, where it leads on to the Trials.
pub const AT_FIRST_START: Entry = Entry { open: |context, _| Box::new(Check::new(&context.players, true)), ..PAGE };

/// The percentage by which one choice changes the margin.
const MARGIN_STEP: u8 = 2;
/// Seconds after which a part that has not answered is shown on the wiring.
const PATIENCE_SECONDS: f64 = 10.0;
const SKIP_SECONDS: f64 = 60.0;
/// Seconds for which a card lies under three good gauges before the check ends by itself.
const ADMIRING_SECONDS: f64 = 3.0;
/// Seconds between two playings of the tune.
const TUNE_SECONDS: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Edges,
    Button,
    Sound,
    Card,
}

impl Step {
    /// The id of its heading.
    fn question(self) -> &'static str {
        match self {
            Step::Edges => "check-edges",
            Step::Button => "check-button",
            Step::Sound => "check-sound",
            Step::Card => "check-card",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pick {
    Yes,
    No,
    Smaller,
    Larger,
    Next,
}

struct Check {
    players: Players,
    leads_to_trials: bool,
    step: Step,
    /// Seconds since the step began.
    age: f64,
    results: SelfCheck,
    gauges: Gauges,
    cursor: Cursor,
}

impl Check {
    fn new(players: &Players, leads_to_trials: bool) -> Check {
        Check {
            players: players.clone(),
            leads_to_trials,
            step: Step::Edges,
            age: 0.0,
            results: SelfCheck::default(),
            gauges: Gauges::default(),
            cursor: Cursor::default(),
        }
    }

    /// The button's step has none: any press is its answer.
    fn menu(&self) -> Option<Menu<Pick>> {
        let yes = Choice::new(Pick::Yes, t!("check-yes")).icon(Picture::Yes);
        let next = Choice::new(Pick::Next, t!("check-next")).icon(Picture::Next);
        let choices = match self.step {
            Step::Edges => vec![
                yes,
                Choice::new(Pick::Smaller, t!("check-edges.smaller")).icon(Picture::Smaller),
                Choice::new(Pick::Larger, t!("check-edges.larger")).icon(Picture::Larger),
            ],
            Step::Button => return None,
            Step::Sound if self.results.sound_is_heard == Some(false) => vec![next, yes],
            Step::Sound => vec![yes, Choice::new(Pick::No, t!("check-no")).icon(Picture::No)],
            // Any card at all is there to be measured.
            Step::Card => {
                return Some(Menu::with_cursor(&self.cursor, [next]).with_card_use(CardUse::Ignored).without_exit());
            }
        };
        Some(Menu::with_cursor(&self.cursor, choices))
    }

    /// Whether the step's part has failed to answer, so that the wiring is shown.
    fn is_part_missing(&self, input: &Input) -> bool {
        match self.step {
            Step::Edges => false,
            Step::Button => self.age > PATIENCE_SECONDS,
            Step::Sound => self.results.sound_is_heard == Some(false),
            Step::Card => input.sight.is_none(),
        }
    }

    /// The id of any advice under the step's picture.
    fn note(&self, input: &Input) -> Option<&'static str> {
        match (self.step, self.is_part_missing(input)) {
            (Step::Button, true) => Some("check-button.missing"),
            (Step::Sound, true) => Some("check-sound.missing"),
            (Step::Card, true) => Some("check-card.missing"),
            (Step::Card, false) => Some("check-card.upright"),
            _ => None,
        }
    }

    fn change_margin(&self, change: impl Fn(u8) -> u8, input: &Input, out: &mut Output) {
        let options = self.players.box_options();
        let margin = change(options.screen_margin.unwrap_or(input.screen_margin)).min(Options::WIDEST_MARGIN);
        out.order(Order::SetOptions(Options { screen_margin: Some(margin), ..options }));
    }

    /// Takes the camera's turn from the first card that lies still, and the gauges from any card. Returns whether all is well.
    fn measure_card(&mut self, input: &Input, out: &mut Output) -> bool {
        let Some(card) = input.table.newest().filter(|card| card.still_for >= RING_SECONDS) else { return false };
        if self.results.card_is_read != Some(true) {
            let options = self.players.box_options();
            let camera_quarter_turns = (options.camera_quarter_turns + turns_to_upright(card)) % 4;
            out.order(Order::SetOptions(Options { camera_quarter_turns, ..options }));
            out.buzz(Cue::Reward);
        }
        let Gauges { light, focus, height, .. } = &self.gauges;
        let (light, focus, height) = (light.grade, focus.grade, height.grade);
        self.results = SelfCheck { card_is_read: Some(true), light, focus, height, ..self.results };
        card.still_for > ADMIRING_SECONDS && [light, focus, height].iter().all(|&grade| grade == Grade::Good)
    }

    /// Plays a frame of the step, and returns whether it is over.
    fn update_step(&mut self, input: &Input, out: &mut Output) -> bool {
        let is_back_shown = out.response.waiting_card(input).is_some_and(|card| card.spell == signs::BACK);
        let Some(mut menu) = self.menu() else {
            out.response.has_menu = input.sight.is_some();
            let is_pressed = input.tapped || input.button_held_for().is_some();
            self.results.button_works = (is_pressed || self.is_part_missing(input)).then_some(is_pressed);
            return is_pressed || is_back_shown || input.confirmed() || input.cancelled();
        };
        let is_time_for_tune = self.age % TUNE_SECONDS < input.dt || self.age <= input.dt;
        if self.step == Step::Sound && is_time_for_tune {
            out.buzz(Cue::Victory);
        }
        if self.step == Step::Card {
            self.results.card_is_read = self.results.card_is_read.max(input.sight.is_none().then_some(false));
            if is_back_shown || self.measure_card(input, out) {
                return true;
            }
        }
        match (self.step, out.answer(&mut menu, input)) {
            (_, None) => return false,
            (_, Some(Answer::Picked(Pick::Smaller))) => self.change_margin(|margin| margin + MARGIN_STEP, input, out),
            (_, Some(Answer::Picked(Pick::Larger))) => {
                self.change_margin(|margin| margin.saturating_sub(MARGIN_STEP), input, out)
            }
            (_, Some(Answer::Picked(Pick::No))) => {
                self.results.sound_is_heard = Some(false);
                self.cursor.mark(0);
            }
            (Step::Edges, Some(Answer::Picked(_))) => {
                self.results.screen_margin =
                    Some(self.players.box_options().screen_margin.unwrap_or(input.screen_margin));
                return true;
            }
            (_, Some(Answer::Picked(Pick::Yes))) => {
                self.results.sound_is_heard = Some(true);
                return true;
            }
            (_, Some(Answer::Picked(Pick::Next) | Answer::Back)) => return true,
        }
        false
    }
}

impl Screen for Check {
    fn name(&self) -> &'static str {
        "check"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        self.age += input.dt;
        self.gauges.advance(input);
        let is_unanswered = self.age.min(input.idle_for) > SKIP_SECONDS;
        if !self.update_step(input, out) && !is_unanswered {
            return Next::Stay;
        }
        // A press that answered one step must not answer the next.
        out.response.ignores_press = true;
        out.response.turn_page();
        self.age = 0.0;
        self.cursor = Cursor::default();
        self.step = match self.step {
            Step::Edges => Step::Button,
            Step::Button => Step::Sound,
            Step::Sound => Step::Card,
            Step::Card => {
                self.players.guest().saves.save(&SelfCheck { speed: self.gauges.speed, ..self.results });
                return if self.leads_to_trials { Next::Replace(games::opener(trials::GAME.entry)) } else { Next::Pop };
            }
        };
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        draw::draw(self, canvas, input);
    }

    fn player_cards(&self) -> PlayerCards {
        PlayerCards::Ignored
    }

    fn guides(&self) -> Guides {
        Guides::NONE
    }

    /// The tune that is being listened for must be the only one.
    fn music(&self) -> Option<Music> {
        None
    }

    fn narration(&self, input: &Input) -> Vec<Phrase> {
        [Some(self.step.question()), self.note(input)].into_iter().flatten().map(|id| Phrase::id(id).advice()).collect()
    }

    fn state(&self) -> Value {
        json!({ "step": self.step, "menu": self.menu().map(|menu| menu.state()), "results": self.results })
    }
}
