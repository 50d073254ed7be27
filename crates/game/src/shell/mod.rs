//! The whole box, a frame at a time: the screens that are open, what shows over them, and what outlives them.

mod greeting;
mod language;
mod narrator;
mod navigation;
mod overlay;
pub mod rig;
mod stack;
mod start;
mod time_limit;

use art::tunes::Cue;
use sound::{Effect, Sounds, SpeechCue, Volumes};
use spell::emblems;
use ui::{
    Canvas,
    input::{Action, Controller, Input, SightRequest, Signals, SpeakerState},
};

use crate::{
    Saves,
    games::{saved_games, trials},
    monsters,
    pages::{
        check,
        language::{Asking, Languages},
        setup::Setup,
        stick::{Stick, StickPage},
        title::Title,
        who,
    },
    players::{Options, Players, Preferences, SittingClock},
    screen::{
        Context, Greeter, Next, Order, Output, Screen, Seeds, SelfCheck,
        events::{Event, Line},
        guides,
        sound_effects::NewCards,
    },
    stick::{Job, JobKind, News},
};
pub use narrator::{IsRecorded, ScriptLine, spoken_lines};
use narrator::{Narration, Narrator};
use overlay::Overlay;
use stack::Stack;
pub use start::{Destination, InputRecorder, Start};

/// Frames in a second.
pub const FRAME_RATE: f64 = 30.0;
/// Seconds for which the key opens the stick's menu: on a Zero 2 W the stick takes the webcam's socket.
const KEY_SECONDS: f64 = 120.0;
/// Seconds after which a box that nobody touches stops its music.
const MUSIC_IDLE_SECONDS: f64 = 300.0;

/// What happened in one frame.
pub struct FrameOutput {
    pub events: Vec<Event>,
    /// What the buzzer should play.
    pub cues: Vec<Cue>,
    /// What the speaker should play.
    pub sounds: Sounds,
    pub(crate) seconds: f64,
}

impl FrameOutput {
    /// The events as they are printed.
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.events.iter().map(|event| Line::new(self.seconds, event))
    }
}

/// The open screens and everything round them.
pub struct Game {
    input: Input,
    out: Output,
    context: Context,
    saves: Saves,
    keep_options: Option<Box<dyn FnMut(Options)>>,
    languages: Languages,
    /// Whose language is being spoken: a player's card, or none for the box's.
    spoken_to: Option<u8>,
    /// What the box opens on, once it has a language.
    first: Destination,
    /// When the grown-up's key was last seen outside Set-up, in the input's seconds.
    key_seen: Option<f64>,
    stack: Stack,
    stick: Stick,
    /// What the program has yet to be asked.
    job: Option<Job>,
    sitting: SittingClock,
    overlay: Overlay,
    new_cards: NewCards,
    narrator: Narrator,
    recorder: Option<Box<dyn InputRecorder>>,
    canvas: Canvas,
}

impl Game {
    pub fn new(start: Start) -> Game {
        let Start { options, features, .. } = start;
        words::speak(start.languages.of_the_box(options.preferences.language));
        let players = Players::new(start.saves.clone(), options);
        if start.key_lost {
            players.ignore_key();
        }
        let is_new_box = !players.is_used() && !saved_games::anything(&start.saves);
        let context = Context {
            greeter: Greeter::new(players.clone()),
            players,
            seeds: Seeds::new(start.seed),
            features,
            library: start.library,
            built_in: None,
        };
        let mut game = Game {
            input: Input::default(),
            out: Output { mute: options.mute, ..Output::default() },
            stack: Stack::new(Box::new(Title::new(&context))),
            context,
            sitting: SittingClock::new(start.saves.clone()),
            saves: start.saves,
            keep_options: start.keep_options,
            languages: start.languages,
            spoken_to: None,
            first: start.first,
            key_seen: None,
            stick: Stick::default(),
            job: None,
            overlay: Overlay::new(features.can_power_off),
            new_cards: NewCards::default(),
            narrator: Narrator::new(start.is_recorded),
            recorder: start.recorder,
            canvas: Canvas::screen(),
        };
        game.open_first();
        // Only a box asks for its language, and only a box has parts that its maker has wired.
        let is_unchecked = game.languages.asking != Asking::Never && game.saves.load::<SelfCheck>().is_none();
        let first_page = match game.first {
            Destination::Title if features.greets_newcomers && is_new_box && is_unchecked => {
                Some(check::AT_FIRST_START)
            }
            Destination::Title if features.greets_newcomers && is_new_box => Some(trials::GAME.entry),
            Destination::Title if features.greets_newcomers && game.players().has_members() => Some(who::PAGE),
            _ => None,
        };
        if let Some(entry) = first_page {
            game.first = Destination::Entry(entry);
        }
        if game.needs_language(is_new_box) {
            game.ask_language();
        } else if first_page.is_some() {
            game.open(game.first.clone());
        }
        if start.awaits_camera {
            game.input.await_camera();
        }
        game
    }

    fn power_off(&mut self) {
        self.overlay.power_off();
        self.saves.flush();
        self.out.emit(Event::PowerOff);
    }

    /// Shows a message over any screen for a few seconds, and logs it.
    pub fn notify(&mut self, notice: String) {
        self.out.notices.push(notice);
    }

    /// Passes on what has happened to the USB stick, or to a job.
    pub fn tell(&mut self, news: News) {
        self.recorder.iter_mut().for_each(|recorder| recorder.news(&news));
        let news = match news {
            News::Packs { monsters, mistake } => {
                News::Done(JobKind::TakePacks, monsters::take_in(&self.saves, &monsters, mistake))
            }
            news => news,
        };
        if let News::BuiltIn(offer) = &news {
            self.context.built_in.clone_from(offer);
        }
        let open_page = self.stack.top_as().map(StickPage::page);
        if let News::Done(JobKind::Restore, Ok(_)) = news {
            // All that was read from the old saves must go, or the open screen would write its game back.
            self.saves.reload();
            self.players().reload();
            self.sitting = SittingClock::new(self.saves.clone());
            self.open(Destination::Title);
        }
        match self.stick.page_after(&news, open_page.as_ref(), &mut self.out) {
            Some(page) if self.is_in_stick_menu() => self.navigate(Next::replace(|_, _| page)),
            Some(page) => self.navigate(Next::dialog(page)),
            None => {}
        }
    }

    fn is_in_stick_menu(&self) -> bool {
        self.stack.top_as::<StickPage>().is_some()
    }

    /// What the stick's menu has asked for, and now waits to be told the end of.
    pub fn take_job(&mut self) -> Option<Job> {
        self.job.take()
    }

    /// Plays one frame of `dt` seconds.
    pub fn step(&mut self, dt: f64, mut signals: Signals) -> FrameOutput {
        if let Some(Err(reason)) = self.recorder.as_mut().map(|recorder| recorder.step(dt, &signals)) {
            self.recorder = None;
            self.notify(reason);
        }
        let (mut troubles, speaker) = (std::mem::take(&mut signals.troubles), signals.speaker);
        if signals.click.is_some() {
            // Menus learn their places as they are drawn, and a replay draws nothing otherwise.
            self.draw();
        }
        self.input.advance(dt, signals);
        let exit = guides::exit_area(self.stack.top().guides(), &self.input);
        if self.input.click.take_if(|&mut (x, y)| exit.is_some_and(|area| area.inset(-4).contains(x, y))).is_some() {
            self.input.actions.push(Action::Back);
        }
        if self.overlay.watch_button(&mut self.input) {
            self.power_off();
        }
        // On the title there is no game to get ready for.
        if self.screen::<Title>().is_some() && self.stack.top_as().is_some_and(StickPage::is_counting_down) {
            self.navigate(Next::Pop);
        }
        if self.input.shows_emblem(emblems::KEY) && (self.is_in_stick_menu() || self.screen::<Setup>().is_none()) {
            self.key_seen = Some(self.input.seconds);
        }
        if self.is_in_stick_menu() {
            let shown = self.key_seen.is_some_and(|seen| self.input.seconds - seen < KEY_SECONDS);
            self.stick.set_needs_key(self.players().is_locked() && !shown);
            // They would cover the menu, and the stick may well be in the camera's socket.
            troubles.clear();
        }
        if !self.overlay.pauses_play(&self.input) {
            self.keep_time_limit();
            self.watch_player_cards();
            self.update_screens();
            if self.spoken_to != self.players().current_number() {
                self.follow_language();
            }
        }

        let notices = [std::mem::take(&mut self.out.notices), self.saves.notices()].concat();
        for text in &notices {
            log::warn!("{text}");
            self.out.emit(Event::Notice { text: text.clone() });
        }
        self.overlay.advance(dt, notices, troubles);
        let speech = self.narrate(speaker);
        let (events, cues) = (std::mem::take(&mut self.out.events), std::mem::take(&mut self.out.cues));
        FrameOutput { events, cues, sounds: self.take_sounds(speech), seconds: self.input.seconds }
    }

    fn update_screens(&mut self) {
        let Game { input, out, stack, .. } = self;
        stack.beneath_popup().for_each(|screen| screen.update_beneath(input, out));
        let next = stack.top_mut().update(input, out);
        self.follow(next);
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::SetOptions(options) => self.set_options(options),
            Order::SetPreferences(preferences) => self.set_preferences(preferences),
            Order::OtherLanguage => self.choose_language(self.languages.after(words::language())),
            Order::BeginIn(language) => {
                self.choose_language(language);
                self.open(self.first.clone());
            }
            Order::Job(job) => self.job = Some(job),
            Order::SwitchTo(number) => {
                self.open(Destination::Title);
                self.sign_in(number);
            }
            Order::WelcomeNewcomer => self.welcome_newcomer(),
            Order::PowerOff => self.power_off(),
        }
    }

    fn narrate(&mut self, speaker: SpeakerState) -> Option<SpeechCue> {
        let (menu, Options { mute, volumes, .. }) = (std::mem::take(&mut self.out.menu_phrases), self.options());
        let can_be_heard = speaker != SpeakerState::Absent && !mute && volumes.voice > 0;
        let Some(player) = can_be_heard.then(|| self.players().current()).filter(|it| it.preferences.speech) else {
            return self.narrator.stay_silent(&self.input, &mut self.out);
        };
        let prompts =
            if self.overlay.pauses_play(&self.input) { Vec::new() } else { self.stack.top().narration(&self.input) };
        self.narrator.update(Narration { prompts, menu }, speaker, &player.saves, &self.input, &mut self.out)
    }

    fn take_sounds(&mut self, speech: Option<SpeechCue>) -> Sounds {
        let mut effects = std::mem::take(&mut self.out.effects);
        // A card that acts at once is heard by what it does.
        if self.new_cards.has_one(&self.input) && effects.is_empty() {
            effects.push(Effect::Seen);
        }
        let attended = self.input.idle_for < MUSIC_IDLE_SECONDS && !self.overlay.pauses_play(&self.input);
        Sounds {
            effects,
            music: self.stack.owner().music().filter(|_| attended),
            ring: std::mem::take(&mut self.out.ring).max(self.input.ring.map_or(0.0, |(_, share)| share)),
            speech,
            volumes: if self.options().mute { Volumes::SILENT } else { self.options().volumes },
        }
    }

    fn set_options(&mut self, options: Options) {
        self.players().set_box_options(options);
        self.keep_box_options();
        self.report_settings();
    }

    fn set_preferences(&mut self, preferences: Preferences) {
        let old_pace = self.players().current().preferences.pace;
        self.players().set_preferences(preferences);
        self.keep_box_options();
        if preferences.pace != old_pace {
            self.report_settings();
        }
    }

    fn report_settings(&mut self) {
        let options @ Options { mute, volumes, .. } = self.options();
        if std::mem::replace(&mut self.out.mute, mute) {
            // It is heard only if the sound has just been turned on.
            self.out.buzz(Cue::Select);
        }
        let pace = self.players().current().preferences.pace;
        self.out.emit(Event::Settings { mute, camera_rotation: options.camera_rotation(), pace, volumes });
    }

    fn keep_box_options(&mut self) {
        let options = self.options();
        self.keep_options.iter_mut().for_each(|keep| keep(options));
    }

    pub fn draw(&mut self) -> &Canvas {
        ui::new_layer();
        self.stack.visible().for_each(|screen| screen.draw(&mut self.canvas, &self.input));
        let player = self.players().has_members().then(|| self.players().current());
        guides::draw(&mut self.canvas, self.stack.top().guides(), player.as_ref(), &self.input);
        self.draw_time_warning();
        self.overlay.draw(&mut self.canvas, &self.input);
        if self.recorder.is_some() {
            overlay::draw_recording_badge(&mut self.canvas);
        }
        &self.canvas
    }

    pub fn screen_name(&self) -> &'static str {
        self.stack.owner().name()
    }

    /// The current screen's state, as it is printed.
    pub fn state(&self) -> Line {
        Line::new(self.input.seconds, &self.stack.state())
    }

    /// The current screen, if it is an `S`.
    pub fn screen<S: Screen>(&self) -> Option<&S> {
        self.stack.owner_as()
    }

    #[cfg(test)]
    pub(crate) fn screen_mut<S: Screen>(&mut self) -> &mut S {
        self.stack.owner_as_mut().expect("that screen is open")
    }

    pub fn players(&self) -> &Players {
        &self.context.players
    }

    /// What the camera should make of its next frame.
    pub fn sight_request(&self) -> SightRequest {
        SightRequest { window: self.input.emblems.wanted_window(), ..self.options().sight_request() }
    }

    /// Whether the space bar is a key now, and not the button. Somebody who plays by cards always needs the button.
    pub fn uses_space_bar(&self) -> bool {
        self.input.controller == Controller::Keyboard && self.stack.owner().uses_space_bar()
    }

    pub fn options(&self) -> Options {
        self.players().box_options()
    }

    pub fn saves(&self) -> &Saves {
        &self.saves
    }
}

#[cfg(test)]
mod tests {
    use ui::input::{Response, WindowRequest};

    use super::*;
    use crate::testing::{HeldCard, Rig, screen};

    #[test]
    fn an_emblem_reaches_the_screen_with_its_window_and_is_spent_when_another_opens() {
        let (mut rig, request) =
            (Rig::open(screen("help")), WindowRequest { number: 30, size: [30, 20], keeps_shadows: false });
        rig.hold(&[HeldCard::emblem(30)]);
        rig.wait(0.1);
        assert!(rig.game.input.emblems.window(request).is_none());
        let mut response = Response::default();
        response.wanted_window = Some(request);
        rig.game.input.apply(response);
        rig.frame(Signals::default());
        assert_eq!(rig.game.input.emblems.window(request).map(|window| window.width()), Some(30));
        let spent = |rig: &Rig| rig.game.input.emblems.on_table().map(|shown| shown.spent).collect::<Vec<_>>();
        assert_eq!(spent(&rig), [false]);
        rig.game.open(screen("scores"));
        assert_eq!(spent(&rig), [true]);
    }
}
