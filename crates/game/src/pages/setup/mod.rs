//! The set-up screen: what the camera sees and how well, a test of the button and buzzer, and the few settings that a
//! player changes.

mod built_in;
mod draw;
mod family;
mod gauges;
#[cfg(test)]
mod tests;
mod volume;

use art::{menus::Picture, tunes::Cue};
use rules::Pace;
use serde::Serialize;
use spell::emblems;
use ui::{
    Canvas, Choice, Menu,
    input::{Input, Shown},
    menu::MenuState,
};
use words::t;

use crate::{
    Destination,
    pages::language,
    players::{Players, pace_picture},
    screen::{Guides, Next, Options, Output, Screen},
    stick::{Job, Offer},
};
use built_in::BuiltInPage;
use family::FamilyPage;
use gauges::{Gauges, Speed};
use volume::VolumePage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pick {
    /// First, so that a tap of the button tries both the button and the buzzer.
    Test,
    Upright,
    Sound,
    Pace,
    Done,
    Family,
    Volume,
    Language,
    /// Last, since only a box that has been updated has it.
    BuiltIn,
}

/// A page that lies over the first one.
enum Page {
    Family(FamilyPage),
    Volume(VolumePage),
    BuiltIn(BuiltInPage),
}

/// The set-up screen.
pub struct Setup {
    options: Options,
    players: Players,
    /// It waits for the grown-up's key.
    locked: bool,
    menu: Menu<Pick>,
    page: Option<Page>,
    /// The game that came with the image, if an update has taken its place.
    built_in: Option<Offer>,
    gauges: Gauges,
    /// Taps of the button since the screen opened.
    taps: u32,
    /// When the buzzer was last tested, in the input's seconds.
    tested_at: Option<f64>,
}

#[derive(Serialize)]
pub struct SetupState {
    locked: bool,
    menu: MenuState,
    taps: u32,
    light: String,
    focus: String,
    height: String,
    speed: Option<Speed>,
}

impl Setup {
    pub fn new(options: Options, players: Players, built_in: Option<Offer>, input: &mut Input) -> Setup {
        let locked = players.is_locked() && !has_key(input);
        Setup {
            options,
            players,
            locked,
            page: None,
            menu: Menu::new(input, choices(options, built_in.as_ref())),
            built_in,
            gauges: Gauges::default(),
            taps: 0,
            tested_at: None,
        }
    }

    /// Plays a frame of the open page, which stays open unless the player leaves it.
    fn update_page(&mut self, mut page: Page, input: &mut Input, out: &mut Output) -> Next {
        let (left, next) = match &mut page {
            Page::Family(family) => (family.update(&self.players, input, out), Next::Stay),
            Page::Volume(volume) => {
                let before = self.options;
                let left = volume.update(&mut self.options.volumes, input, out);
                (left, if self.options == before { Next::Stay } else { Next::Choose(self.options) })
            }
            Page::BuiltIn(question) => match question.update(input, out) {
                Some(true) => (true, Next::Ask(Job::RemoveUpdate)),
                answer => (answer.is_some(), Next::Stay),
            },
        };
        self.page = (!left).then_some(page);
        next
    }
}

pub fn has_key(input: &Input) -> bool {
    // A camera that goes away leaves its last cards on the table.
    input.sight.is_some() && input.emblems.on_table().any(|shown| shown.number == emblems::KEY)
}

fn choices(options: Options, built_in: Option<&Offer>) -> Vec<Choice<Pick>> {
    let pace = |attribute| t!(&format!("pace-{}.{attribute}", options.pace.id()));
    let degrees = t!("setup-upright.value", degrees = options.camera_rotation());
    let (sound, speaker) = if options.mute {
        (t!("setup-sound.off"), Picture::SoundOff)
    } else {
        (t!("setup-sound.on"), Picture::SoundOn)
    };
    let mut choices = vec![
        Choice::new(Pick::Test, t!("setup-test")).icon(Picture::Button).note(t!("setup-test.note")),
        Choice::new(Pick::Upright, t!("setup-upright"))
            .icon(Picture::Upright)
            .lasting()
            .detail(degrees)
            .note(t!("setup-upright.note")),
        Choice::new(Pick::Sound, t!("setup-sound")).icon(speaker).detail(sound).note(t!("setup-sound.note")),
        Choice::new(Pick::Pace, t!("setup-pace"))
            .icon(pace_picture(options.pace))
            .detail(pace("value"))
            .note(pace("note")),
        Choice::new(Pick::Done, t!("setup-done")).icon(Picture::Home).note(t!("setup-done.note")),
        Choice::new(Pick::Family, t!("setup-family")).icon(Picture::Family).note(t!("setup-family.note")),
        Choice::new(Pick::Volume, t!("setup-volume")).icon(Picture::Music).note(t!("setup-volume.note")),
        language::choice(Pick::Language),
    ];
    choices.extend(built_in.map(|offer| {
        Choice::new(Pick::BuiltIn, t!("setup-built-in")).detail(&offer.version).note(t!("setup-built-in.note"))
    }));
    choices
}

impl Screen for Setup {
    const NAME: &'static str = "setup";
    type State = SetupState;

    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next {
        self.gauges.advance(input);
        self.taps += u32::from(input.tapped);
        if let Some(page) = self.page.take() {
            return self.update_page(page, input, out);
        }
        if input.cancelled() {
            return Next::Open(Destination::Title);
        }
        if self.locked {
            input.table.spend_all();
            self.locked = !has_key(input);
            if !self.locked {
                out.buzz(Cue::Reward);
            }
            return if input.confirmed() { Next::Open(Destination::Title) } else { Next::Stay };
        }
        if has_key(input) && self.players.lock() {
            out.notices.push(t!("setup-key-taken"));
            out.buzz(Cue::Reward);
        }
        let (card, Options { mute, camera_quarter_turns: turns, pace, .. }) = (input.table.newest(), &mut self.options);
        match out.accept(self.menu.update(input)) {
            None => return Next::Stay,
            Some(Pick::Done) => return Next::Open(Destination::Title),
            Some(Pick::Language) => return Next::OtherLanguage,
            Some(Pick::Family) => {
                self.page = Some(Page::Family(FamilyPage::new(&self.players, input)));
                return Next::Stay;
            }
            Some(Pick::Volume) => {
                self.page = Some(Page::Volume(VolumePage::new(input)));
                return Next::Stay;
            }
            Some(Pick::BuiltIn) => {
                self.page = self.built_in.clone().map(|offer| Page::BuiltIn(BuiltInPage::new(offer, input)));
                return Next::Stay;
            }
            Some(Pick::Test) => {
                self.tested_at = Some(input.seconds);
                out.buzz(Cue::Victory);
                return Next::Stay;
            }
            Some(Pick::Upright) => *turns = (*turns + card.map_or(1, turns_to_upright)) % 4,
            Some(Pick::Sound) => *mute ^= true,
            Some(Pick::Pace) => *pace = Pace::ALL[(*pace as usize + 1) % Pace::ALL.len()],
        }
        self.reword();
        Next::Choose(self.options)
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        match &self.page {
            _ if self.locked => draw::draw_lock(canvas, input),
            Some(Page::Family(family)) => family.draw(canvas, input),
            Some(Page::Volume(volume)) => volume.draw(self.options, canvas, input),
            Some(Page::BuiltIn(question)) => question.draw(canvas, input),
            None => draw::draw(self, canvas, input),
        }
    }

    fn reword(&mut self) {
        self.menu.refresh(choices(self.options, self.built_in.as_ref()));
    }

    fn guides(&self) -> Guides {
        if self.locked || self.page.is_some() { Guides::default() } else { Guides::exit_at(draw::exit_place()) }
    }

    fn state(&self) -> SetupState {
        let Gauges { light, focus, height, speed, .. } = &self.gauges;
        let [light, focus, height] = [light, focus, height].map(|gauge| gauge.advice.clone());
        let menu = match &self.page {
            Some(Page::Family(family)) => family.state(),
            Some(Page::Volume(volume)) => volume.state(),
            Some(Page::BuiltIn(question)) => question.state(),
            None => self.menu.state(),
        };
        SetupState { locked: self.locked, menu, taps: self.taps, light, focus, height, speed: *speed }
    }
}

/// The further quarter turns clockwise that would show this card upright.
fn turns_to_upright(card: Shown) -> u8 {
    (4 - (card.place.turn + 45) / 90 % 4) as u8
}
