//! The box checks itself, in four steps that need no reading: the screen's edges, the button, the sound and the camera.
//!
//! Back skips a step. So does a minute with no answer, since the part that would give the answer may be the missing one.

mod draw;
mod mains;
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
        gauges::{Gauges, Grade},
    },
};
use mains::MainsWatch;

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
    mains: MainsWatch,
    /// The box's setting when the check began.
    former_mains_hertz: Option<u32>,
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
            mains: MainsWatch::default(),
            former_mains_hertz: players.box_options().mains_hertz,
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
            // The camera is away for a moment when it is restarted.
            Step::Card => input.sight.is_none() && !self.mains.is_trying(),
        }
    }

    /// The id of any advice under the step's picture.
    fn note(&self, input: &Input) -> Option<&'static str> {
        match (self.step, self.is_part_missing(input)) {
            (Step::Button, true) => Some("check-button.missing"),
            (Step::Sound, true) => Some("check-sound.missing"),
            (Step::Card, true) => Some("check-card.missing"),
            (Step::Card, false) if self.players.box_options().camera_faces_player => Some("check-card.held"),
            (Step::Card, false) => Some("check-card.upright"),
            _ => None,
        }
    }

    /// Takes the camera's turn from the first card that lies still, and the gauges from any card. Returns whether all is well.
    fn measure_card(&mut self, input: &Input, out: &mut Output) -> bool {
        let Some(card) = input.table.newest().filter(|card| card.still_for >= RING_SECONDS) else { return false };
        if self.results.card_is_read != Some(true) {
            out.order(Order::SetOptions(self.players.box_options().upright_for(Some(card))));
            out.buzz(Cue::Reward);
        }
        let Gauges { light, focus, height, .. } = &self.gauges;
        let (light, focus, height) = (light.grade, focus.grade, height.grade);
        self.results = SelfCheck { card_is_read: Some(true), light, focus, height, ..self.results };
        let is_good = [light, focus, height].iter().all(|&grade| grade == Grade::Good);
        card.still_for > ADMIRING_SECONDS && is_good && !self.mains.is_trying()
    }

    /// Has the camera avoid this frequency, or else the one that it began with.
    fn set_mains(&self, hertz: Option<u32>, out: &mut Output) {
        let (options, mains_hertz) = (self.players.box_options(), hertz.or(self.former_mains_hertz));
        if options.mains_hertz != mains_hertz {
            out.order(Order::SetOptions(Options { mains_hertz, ..options }));
        }
    }

    /// Plays a frame of the step, and returns whether it is over.
    fn update_step(&mut self, input: &Input, out: &mut Output) -> bool {
        let is_back_shown = out.response.waiting_card(input).is_some_and(|card| card.spell == signs::BACK);
        match self.step {
            Step::Edges => self.update_edges(input, out),
            Step::Button => self.update_button(input, out) || is_back_shown,
            Step::Sound => self.update_sound(input, out),
            Step::Card => {
                let is_missing = self.is_part_missing(input);
                self.results.card_is_read = self.results.card_is_read.max(is_missing.then_some(false));
                is_back_shown || self.measure_card(input, out) || self.answer(input, out).is_some()
            }
        }
    }

    fn answer(&self, input: &Input, out: &mut Output) -> Option<Answer<Pick>> {
        out.answer(&mut self.menu()?, input)
    }

    fn update_edges(&mut self, input: &Input, out: &mut Output) -> bool {
        let options = self.players.box_options();
        let margin = options.screen_margin.unwrap_or(input.screen_margin);
        let changed = match self.answer(input, out) {
            None => return false,
            Some(Answer::Picked(Pick::Smaller)) => (margin + MARGIN_STEP).min(Options::WIDEST_MARGIN),
            Some(Answer::Picked(Pick::Larger)) => margin.saturating_sub(MARGIN_STEP),
            Some(answer) => {
                self.results.screen_margin = matches!(answer, Answer::Picked(_)).then_some(margin);
                return true;
            }
        };
        out.order(Order::SetOptions(Options { screen_margin: Some(changed), ..options }));
        false
    }

    fn update_button(&mut self, input: &Input, out: &mut Output) -> bool {
        out.response.has_menu = input.sight.is_some();
        let is_pressed = input.tapped || input.button_held_for().is_some();
        self.results.button_works = (is_pressed || self.is_part_missing(input)).then_some(is_pressed);
        is_pressed || input.confirmed() || input.cancelled()
    }

    fn update_sound(&mut self, input: &Input, out: &mut Output) -> bool {
        if self.age % TUNE_SECONDS < input.dt || self.age <= input.dt {
            out.buzz(Cue::Victory);
        }
        match self.answer(input, out) {
            Some(Answer::Picked(Pick::No)) => {
                self.results.sound_is_heard = Some(false);
                self.cursor.mark(0);
                false
            }
            Some(Answer::Picked(Pick::Yes)) => {
                self.results.sound_is_heard = Some(true);
                true
            }
            answer => answer.is_some(),
        }
    }
}

impl Screen for Check {
    fn name(&self) -> &'static str {
        "check"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        self.age += input.dt;
        self.gauges.advance(input);
        self.mains.advance(input, self.players.box_options().camera_quarter_turns % 2 == 1);
        self.set_mains(self.mains.wanted(), out);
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
                let mains_hertz = self.mains.found();
                self.set_mains(mains_hertz, out);
                self.players.guest().saves.save(&SelfCheck { speed: self.gauges.speed, mains_hertz, ..self.results });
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
