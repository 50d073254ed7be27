//! The set-up screen: what the camera sees and how well, a test of the button and buzzer, and the few settings that a
//! player changes.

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
    Destination, Options, Screen, language,
    output::Output,
    players::{Players, pace_picture},
    screen::{Guides, Next},
};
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
}

/// The set-up screen.
pub struct Setup {
    options: Options,
    players: Players,
    /// It waits for the grown-up's key.
    locked: bool,
    menu: Menu<Pick>,
    family: Option<FamilyPage>,
    volume: Option<VolumePage>,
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
    pub fn new(options: Options, players: Players, input: &mut Input) -> Setup {
        let locked = players.is_locked() && !has_key(input);
        Setup {
            options,
            players,
            locked,
            family: None,
            volume: None,
            menu: Menu::new(input, choices(options)),
            gauges: Gauges::default(),
            taps: 0,
            tested_at: None,
        }
    }
}

pub fn has_key(input: &Input) -> bool {
    // A camera that goes away leaves its last cards on the table.
    input.sight.is_some() && input.emblems.on_table().any(|shown| shown.number == emblems::KEY)
}

fn choices(options: Options) -> [Choice<Pick>; 8] {
    let pace = |attribute| t!(&format!("pace-{}.{attribute}", options.pace.id()));
    let degrees = t!("setup-upright.value", degrees = options.camera_rotation());
    let (sound, speaker) = if options.mute {
        (t!("setup-sound.off"), Picture::SoundOff)
    } else {
        (t!("setup-sound.on"), Picture::SoundOn)
    };
    [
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
    ]
}

impl Screen for Setup {
    const NAME: &'static str = "setup";
    type State = SetupState;

    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next {
        self.gauges.advance(input);
        self.taps += u32::from(input.tapped);
        if let Some(page) = &mut self.volume {
            let before = self.options;
            if page.update(&mut self.options.volumes, input, out) {
                self.volume = None;
            }
            return if self.options == before { Next::Stay } else { Next::Choose(self.options) };
        }
        if input.cancelled() && self.family.is_none() {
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
        if let Some(family) = &mut self.family {
            if family.update(&self.players, input, out) {
                self.family = None;
            }
            return Next::Stay;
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
                self.family = Some(FamilyPage::new(&self.players, input));
                return Next::Stay;
            }
            Some(Pick::Volume) => {
                self.volume = Some(VolumePage::new(input));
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
        self.menu.refresh(choices(self.options));
        Next::Choose(self.options)
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        match (&self.family, &self.volume) {
            _ if self.locked => draw::draw_lock(canvas, input),
            (Some(family), _) => family.draw(canvas, input),
            (_, Some(volume)) => volume.draw(self.options, canvas, input),
            (None, None) => draw::draw(self, canvas, input),
        }
    }

    fn reword(&mut self) {
        self.menu.refresh(choices(self.options));
    }

    fn guides(&self) -> Guides {
        if self.locked || self.family.is_some() || self.volume.is_some() {
            Guides::default()
        } else {
            Guides::exit_at((104, 5))
        }
    }

    fn state(&self) -> SetupState {
        let Gauges { light, focus, height, speed, .. } = &self.gauges;
        let [light, focus, height] = [light, focus, height].map(|gauge| gauge.advice.clone());
        let page = self.family.as_ref().map(FamilyPage::state).or(self.volume.as_ref().map(VolumePage::state));
        SetupState {
            locked: self.locked,
            menu: page.unwrap_or(self.menu.state()),
            taps: self.taps,
            light,
            focus,
            height,
            speed: *speed,
        }
    }
}

/// The further quarter turns clockwise that would show this card upright.
fn turns_to_upright(card: Shown) -> u8 {
    (4 - (card.place.turn + 45) / 90 % 4) as u8
}
