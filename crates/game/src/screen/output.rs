//! What a screen does in one frame, besides drawing.

use art::tunes::Cue;
use sound::Effect;
use ui::{
    Answer, Choice, Menu,
    input::{Input, Response},
};
use words::Language;

use crate::{
    players::{Options, Preferences},
    screen::{Phrase, events::Event, sound_effects, speech},
    stick::Job,
};

/// Something that a screen has the shell do, once its frame is over.
pub enum Order {
    /// Keep these options from now on.
    SetOptions(Options),
    /// Keep these as the present player's.
    SetPreferences(Preferences),
    /// Speak the next language from now on.
    OtherLanguage,
    /// Speak this language from now on, and go on to the box's first screen.
    BeginIn(Language),
    /// Have the program do this. How it went is shown as a notice.
    Job(Job),
    /// Close every screen, and make it the turn of this card's owner.
    SwitchTo(u8),
    /// Close the dialog on top, and take the new player to their first game.
    WelcomeNewcomer,
    PowerOff,
}

#[derive(Default)]
pub struct Output {
    pub(crate) response: Response,
    pub(crate) orders: Vec<Order>,
    pub(crate) events: Vec<Event>,
    pub(crate) cues: Vec<Cue>,
    /// What the speaker should begin.
    pub(crate) effects: Vec<Effect>,
    /// How full the fullest ring is, from 0 to 1.
    pub(crate) ring: f32,
    /// Messages that the player should see for a few seconds.
    pub(crate) notices: Vec<String>,
    /// What has just happened, to be said at once.
    pub(crate) news: Vec<Phrase>,
    /// What is to be said of the menu that is open.
    pub(crate) menu_phrases: Vec<Phrase>,
    pub(crate) mute: bool,
    /// A lesson is being spoken, so a round's clock must wait.
    pub(crate) is_teaching: bool,
}

impl Output {
    pub(crate) fn order(&mut self, order: Order) {
        self.orders.push(order);
    }

    /// Reports an event to scripts and the log, with any effect and words that go with it.
    pub(crate) fn emit(&mut self, event: impl Into<Event>) {
        let event = event.into();
        self.effects.extend(sound_effects::effect_of_event(&event));
        self.news.extend(speech::news_of_event(&event));
        self.events.push(event);
    }

    /// Lets a ring that is this full be heard.
    pub(crate) fn fill_ring(&mut self, share: f32) {
        self.ring = self.ring.max(share);
    }

    /// Sounds the buzzer, unless it is muted.
    pub(crate) fn buzz(&mut self, cue: Cue) {
        if !self.mute {
            self.cues.push(cue);
            self.emit(Event::Buzz { cue });
        }
    }

    /// Lets the player work a menu for one frame, and returns their answer unless that is refused.
    pub(crate) fn answer<T: Clone>(&mut self, menu: &mut Menu<T>, input: &Input) -> Option<Answer<T>> {
        let marked = menu.marked_index();
        match menu.update(input, &mut self.response) {
            Some(Answer::Picked(choice)) => self.accept(choice).map(Answer::Picked),
            Some(Answer::Back) => {
                self.response.turn_page();
                Some(Answer::Back)
            }
            None => {
                self.menu_phrases = speech::describe(menu, input);
                // The player's eyes are on the table.
                if menu.marked_index() != marked && input.controller.can_show_cards() {
                    self.buzz(Cue::Tick);
                }
                None
            }
        }
    }

    /// The same, where any way of going back picks the menu's own choice for that.
    pub(crate) fn pick<T: Clone>(&mut self, menu: &mut Menu<T>, input: &Input) -> Option<T> {
        match self.answer(menu, input)? {
            Answer::Picked(value) => Some(value),
            Answer::Back => menu.back().map(|choice| choice.value.clone()),
        }
    }

    fn accept<T: Clone>(&mut self, Choice { value, refusal, .. }: &Choice<T>) -> Option<T> {
        self.response.turn_page();
        self.buzz(if refusal.is_some() { Cue::Refusal } else { Cue::Select });
        refusal.is_none().then(|| value.clone())
    }
}
