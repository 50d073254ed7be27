//! The whole box, a frame at a time: the screen that is open, what shows over it, and what outlives it.

mod overlay;
pub mod rig;
mod speaking;

use std::any::Any;

use art::tunes::Cue;
use sound::{Effect, Music, Sounds, Volumes};
use ui::{
    Canvas,
    input::{Input, SightRequest, Signals},
};

use crate::{
    Destination, Saves,
    games::{
        campaign::{CampaignScreen, Library, Picker},
        duel::DuelScreen,
        quest::{Party, QuestScreen},
        saved_games,
        trials::TrialsScreen,
        versus::VersusScreen,
    },
    pages::{
        help::Help,
        language::Languages,
        me::PlayerPage,
        scores::ScoresPage,
        setup::{Setup, has_key},
        stick::StickMenu,
        title::{Habits, Title},
    },
    players::{Player, Players},
    screen::{
        Guides, Next, Options, Output, Screen, Seeds,
        events::{Event, Line},
        guides, named_state,
        sound_effects::NewCards,
    },
    stick::{Job, JobKind, News},
};
use overlay::Overlay;

/// Frames in a second.
pub const FRAME_RATE: f64 = 30.0;
/// Seconds for which the key opens the stick's menu: on a Zero 2 W the stick takes the webcam's socket.
const KEY_SECONDS: f64 = 120.0;
/// Seconds after which a box that nobody touches stops its music.
const MUSIC_IDLE_SECONDS: f64 = 300.0;

/// What a box starts with.
#[derive(Default)]
pub struct Start {
    pub options: Options,
    pub saves: Saves,
    pub seed: u64,
    /// `--debug` was given.
    pub debug: bool,
    pub library: Option<Library>,
    pub languages: Languages,
}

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

/// A screen of any type.
trait OpenScreen: Any {
    fn name(&self) -> &'static str;
    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next;
    fn draw(&self, canvas: &mut Canvas, input: &Input);
    fn reword(&mut self);
    fn guides(&self) -> Guides;
    fn music(&self) -> Option<Music>;
    fn state(&self, seconds: f64) -> Line;
}

impl<S: Screen> OpenScreen for S {
    fn name(&self) -> &'static str {
        S::NAME
    }

    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next {
        Screen::update(self, input, out)
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        Screen::draw(self, canvas, input);
    }

    fn reword(&mut self) {
        Screen::reword(self);
    }

    fn guides(&self) -> Guides {
        Screen::guides(self)
    }

    fn music(&self) -> Option<Music> {
        Screen::music(self)
    }

    fn state(&self, seconds: f64) -> Line {
        Line::new(seconds, &named_state(self))
    }
}

/// Is given each frame's seconds and signals, until it gives the player a reason for stopping.
type Recorder = Box<dyn FnMut(f64, &Signals) -> Result<(), String>>;

/// The current screen and everything round it.
pub struct Game {
    input: Input,
    out: Output,
    options: Options,
    keep_options: Box<dyn FnMut(Options)>,
    saves: Saves,
    players: Players,
    seeds: Seeds,
    debug: bool,
    library: Option<Library>,
    habits: Habits,
    languages: Languages,
    /// Whose language is being spoken: a player's card, or none for the box's.
    spoken_to: Option<u8>,
    /// What the page that asks for a language leads to.
    first: Destination,
    /// When the grown-up's key was last seen outside Set-up, in the input's seconds.
    key_seen: Option<f64>,
    screen: Box<dyn OpenScreen>,
    stick: StickMenu,
    overlay: Overlay,
    new_cards: NewCards,
    recorder: Option<Recorder>,
    note_news: Box<dyn FnMut(&News)>,
    canvas: Canvas,
}

impl Game {
    pub fn new(Start { options, saves, seed, debug, library, languages }: Start, first: Destination) -> Game {
        words::speak(languages.of_the_box(options.language));
        let mut game = Game {
            input: Input::default(),
            out: Output { mute: options.mute, ..Output::default() },
            options,
            keep_options: Box::new(drop),
            players: Players::new(saves.clone(), options.pace),
            stick: StickMenu::default(),
            saves,
            seeds: Seeds::new(seed),
            debug,
            library,
            habits: Habits::default(),
            languages,
            spoken_to: None,
            first: first.clone(),
            key_seen: None,
            screen: Box::new(Help),
            overlay: Overlay::default(),
            new_cards: NewCards::default(),
            recorder: None,
            note_news: Box::new(|_| {}),
            canvas: Canvas::screen(),
        };
        game.screen = game.make(first);
        game
    }

    /// Hands each screen what it needs.
    fn make(&mut self, destination: Destination) -> Box<dyn OpenScreen> {
        let Game { input, out, .. } = self;
        let (player, seeds) = (self.players.current(), self.seeds.clone());
        let players = self.players.clone();
        let options = Options { pace: player.pace, ..self.options };
        match destination {
            Destination::Title => Box::new(Title::new(players, seeds, self.habits, input)),
            Destination::Duel => Box::new(DuelScreen::new(seeds.draw(), &player)),
            Destination::Quest => Box::new(QuestScreen::new(players, Party::Alone, seeds, input, out)),
            Destination::QuestForTwo => Box::new(QuestScreen::new(players, Party::Two, seeds, input, out)),
            Destination::Versus => Box::new(VersusScreen::new(players)),
            Destination::Campaign => {
                match self.library.as_ref().map(|find| find()).filter(|found| !found.names.is_empty()) {
                    Some(listing) => Box::new(Picker::new(listing, input)),
                    None => self.make(Destination::BuiltInCampaign),
                }
            }
            Destination::BuiltInCampaign => {
                Box::new(CampaignScreen::new(story::built_in(), None, &player, seeds, self.debug, input, out))
            }
            Destination::CampaignFolder(campaign, folder) => {
                Box::new(CampaignScreen::new(campaign, Some(&folder), &player, seeds, self.debug, input, out))
            }
            Destination::Help => Box::new(Help),
            Destination::Scores => Box::new(ScoresPage::new(players, input)),
            Destination::Setup => Box::new(Setup::new(options, players, self.stick.built_in.clone(), input)),
            Destination::Trials => Box::new(TrialsScreen::new(players, input, out)),
            Destination::Player => Box::new(PlayerPage::new(players, options, input)),
        }
    }

    /// Has `keep` told whenever the player changes an option.
    pub fn on_options(&mut self, keep: impl FnMut(Options) + 'static) {
        self.keep_options = Box::new(keep);
    }

    /// Hands `recorder` all that the game is given from now on. The screen shows that it does.
    pub fn record_with(&mut self, recorder: impl FnMut(f64, &Signals) -> Result<(), String> + 'static) {
        self.recorder = Some(Box::new(recorder));
    }

    /// Has `note` told all that [`Game::tell`] is, for a recording.
    pub fn on_news(&mut self, note: impl FnMut(&News) + 'static) {
        self.note_news = Box::new(note);
    }

    /// Lets a long hold of the button shut the box down. Only the service can do that.
    pub fn allow_power_off(&mut self) {
        self.overlay.allow_power_off();
        self.habits.can_power_off = true;
        self.remake_title();
    }

    /// Starts a box that has never been played in the Trials, and each new player too.
    pub fn greet_newcomers(&mut self) {
        self.habits.greets_newcomers = true;
        self.remake_title();
        if self.screen::<Title>().is_some() && !self.has_been_played() {
            self.first = Destination::Trials;
            if !self.needs_language() {
                self.open(Destination::Trials);
            }
        }
    }

    fn has_been_played(&self) -> bool {
        self.players.is_used() || saved_games::anything(&self.saves)
    }

    fn remake_title(&mut self) {
        if self.screen::<Title>().is_some() {
            self.screen = self.make(Destination::Title);
        }
    }

    fn power_off(&mut self) {
        self.overlay.power_off();
        self.saves.flush();
        self.out.emit(Event::PowerOff);
    }

    /// Says that the camera has yet to start, so that cards already under it pick nothing in the first menu.
    pub fn await_camera(&mut self) {
        self.input.await_camera();
    }

    /// Shows a message over any screen for a few seconds, and logs it.
    pub fn notify(&mut self, notice: String) {
        self.out.notices.push(notice);
    }

    /// Passes on what has happened to the USB stick, or to a job.
    pub fn tell(&mut self, news: News) {
        (self.note_news)(&news);
        if let News::Done(JobKind::Restore, Ok(_)) = news {
            // All that was read from the old saves must go, or the open screen would write its game back.
            self.saves.reload();
            self.players.reload();
            self.open(Destination::Title);
        }
        self.stick.hear(news, &mut self.input, &mut self.out);
    }

    /// What the stick's menu has asked for, and now waits to be told the end of.
    pub fn take_job(&mut self) -> Option<Job> {
        self.stick.job.take()
    }

    /// Plays one frame of `dt` seconds.
    pub fn step(&mut self, dt: f64, mut signals: Signals) -> FrameOutput {
        if let Some(Err(reason)) = self.recorder.as_mut().map(|record| record(dt, &signals)) {
            self.recorder = None;
            self.notify(reason);
        }
        let mut troubles = std::mem::take(&mut signals.troubles);
        self.input.advance(dt, signals);
        if self.overlay.watch_button(&mut self.input) {
            self.power_off();
        }
        if self.screen::<Title>().is_some() {
            self.stick.skip_countdown();
        }
        if has_key(&self.input) && (self.stick.is_open() || self.screen::<Setup>().is_none()) {
            self.key_seen = Some(self.input.seconds);
        }
        if self.stick.is_open() {
            let shown = self.key_seen.is_some_and(|seen| self.input.seconds - seen < KEY_SECONDS);
            self.stick.needs_key = self.players.is_locked() && !shown;
            // They would cover the menu, and the stick may well be in the camera's socket.
            troubles.clear();
        }
        if !self.overlay.pauses_play(&self.input) {
            let front: &mut dyn OpenScreen = if self.stick.is_open() { &mut self.stick } else { &mut *self.screen };
            match front.update(&mut self.input, &mut self.out) {
                Next::Stay => {}
                Next::Open(destination) => self.open(destination),
                Next::Choose(options) => self.choose(options),
                Next::OtherLanguage => self.choose_language(self.languages.after(words::language())),
                Next::BeginIn(language) => {
                    self.choose_language(language);
                    self.open(self.first.clone());
                }
                Next::Ask(job) => self.stick.job = Some(job),
                Next::PowerOff => self.power_off(),
            }
            if self.spoken_to != self.players.current_number() {
                self.speak();
            }
        }

        let notices = [std::mem::take(&mut self.out.notices), self.saves.notices()].concat();
        for text in &notices {
            log::warn!("{text}");
            self.out.emit(Event::Notice { text: text.clone() });
        }
        self.overlay.advance(dt, notices, troubles);
        let (events, cues) = (std::mem::take(&mut self.out.events), std::mem::take(&mut self.out.cues));
        FrameOutput { events, cues, sounds: self.take_sounds(), seconds: self.input.seconds }
    }

    fn take_sounds(&mut self) -> Sounds {
        let mut effects = std::mem::take(&mut self.out.effects);
        // A card that acts at once is heard by what it does.
        if self.new_cards.has_one(&self.input) && effects.is_empty() {
            effects.push(Effect::Seen);
        }
        let attended = self.input.idle_for < MUSIC_IDLE_SECONDS && !self.overlay.pauses_play(&self.input);
        Sounds {
            effects,
            music: self.screen.music().filter(|_| attended),
            ring: std::mem::take(&mut self.out.ring).max(self.input.ring.map_or(0.0, |(_, share)| share)),
            volumes: if self.options.mute { Volumes::SILENT } else { self.options.volumes },
        }
    }

    pub(crate) fn open(&mut self, destination: Destination) {
        if self.habits.greets_newcomers && matches!(destination, Destination::Duel | Destination::Versus) {
            // These two may store nothing, yet the box has been played.
            self.players.note_use();
        }
        self.speak();
        self.screen = self.make(destination);
        self.input.table.spend_all();
        self.input.emblems.spend_all();
        self.out.emit(Event::Screen { name: self.screen.name() });
    }

    /// The pace is the present player's. The rest, and the guest's pace, are the box's.
    fn choose(&mut self, chosen: Options) {
        let mut options = Options { language: self.options.language, ..chosen };
        let player = Player { pace: chosen.pace, ..self.players.current() };
        if player.number.is_some() {
            player.keep_preferences();
            options.pace = self.options.pace;
        }
        (self.keep_options)(options);
        self.players.set_box_pace(options.pace);
        self.out.mute = options.mute;
        if std::mem::replace(&mut self.options, options).mute {
            // Heard only if this choice turned the sound on.
            self.out.buzz(Cue::Select);
        }
        let Options { mute, pace, volumes, .. } = chosen;
        self.out.emit(Event::Settings { mute, camera_rotation: options.camera_rotation(), pace, volumes });
    }

    pub fn draw(&mut self) -> &Canvas {
        self.screen.draw(&mut self.canvas, &self.input);
        let mut signs = self.screen.guides();
        if self.stick.is_open() {
            Screen::draw(&self.stick, &mut self.canvas, &self.input);
            signs = Screen::guides(&self.stick);
        }
        guides::draw(&mut self.canvas, signs, &self.input);
        self.overlay.draw(&mut self.canvas, &self.input);
        if self.recorder.is_some() {
            overlay::draw_recording_badge(&mut self.canvas);
        }
        &self.canvas
    }

    pub fn screen_name(&self) -> &'static str {
        self.screen.name()
    }

    /// The current screen's state, as it is printed.
    pub fn state(&self) -> Line {
        let front: &dyn OpenScreen = if self.stick.is_open() { &self.stick } else { &*self.screen };
        front.state(self.input.seconds)
    }

    /// The current screen, if it is an `S`.
    pub fn screen<S: Screen>(&self) -> Option<&S> {
        (&*self.screen as &dyn Any).downcast_ref()
    }

    #[cfg(test)]
    pub(crate) fn screen_mut<S: Screen>(&mut self) -> &mut S {
        (&mut *self.screen as &mut dyn Any).downcast_mut().expect("that screen is open")
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    /// What the camera should make of its next frame.
    pub fn sight_request(&self) -> SightRequest {
        SightRequest { quarter_turns: self.options.camera_quarter_turns, window: self.input.emblems.wanted_window() }
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn saves(&self) -> &Saves {
        &self.saves
    }
}

#[cfg(test)]
mod tests {
    use ui::input::WindowRequest;

    use super::*;
    use crate::testing::{HeldCard, Rig};

    #[test]
    fn an_emblem_reaches_the_screen_with_its_window_and_is_spent_when_another_opens() {
        let (mut rig, request) = (Rig::open(Destination::Help), WindowRequest { number: 7, size: [30, 20] });
        rig.hold(&[HeldCard::emblem(7)]);
        rig.wait(0.1);
        assert!(rig.game.input.emblems.window(request).is_none());
        rig.frame(Signals::default());
        assert_eq!(rig.game.input.emblems.window(request).map(|window| window.width()), Some(30));
        let spent = |rig: &Rig| rig.game.input.emblems.on_table().map(|shown| shown.spent).collect::<Vec<_>>();
        assert_eq!(spent(&rig), [false]);
        rig.game.open(Destination::Scores);
        assert_eq!(spent(&rig), [true]);
    }
}
