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
use serde::Serialize;
use serde_json::{Value, json};
use spell::emblems;
use ui::{
    Canvas, Choice, Menu,
    input::{Input, Shown},
    menu::MenuState,
};
use words::t;

use crate::{
    pages::language,
    players::{Options, PACE_ROW, Players, Preferences, Row, SOUND_ROW},
    screen::{Context, Entry, Guides, Next, Order, Output, Screen},
    stick::Offer,
};
use built_in::BuiltInPage;
use family::FamilyPage;
use gauges::{Gauges, Speed};
use volume::VolumePage;

pub const PAGE: Entry = Entry {
    id: "setup",
    name: "title-setup",
    picture: Picture::Setup,
    sign: 6,
    open: |context, _| Box::new(Setup::new(context)),
};

#[derive(Clone, Copy)]
enum Pick {
    /// First, so that a tap of the button tries both the button and the buzzer.
    Test,
    Upright,
    Option(Row<Options>),
    Preference(Row<Preferences>),
    Done,
    Family,
    Volume,
    Language,
    /// Last, since only a box that has been updated has it.
    BuiltIn,
}

/// The set-up screen.
pub struct Setup {
    players: Players,
    /// It waits for the grown-up's key.
    locked: bool,
    marked: usize,
    /// The game that came with the image, if an update has taken its place.
    built_in: Option<Offer>,
    gauges: Gauges,
    /// Taps of the button since the screen opened.
    taps: u32,
    /// When the buzzer was last tested, in the input's seconds.
    tested_at: Option<f64>,
}

#[derive(Serialize)]
struct SetupState {
    locked: bool,
    menu: MenuState,
    taps: u32,
    light: String,
    focus: String,
    height: String,
    speed: Option<Speed>,
}

impl Setup {
    fn new(Context { players, built_in, .. }: &Context) -> Setup {
        Setup {
            players: players.clone(),
            locked: players.is_locked(),
            marked: 0,
            built_in: built_in.clone(),
            gauges: Gauges::default(),
            taps: 0,
            tested_at: None,
        }
    }

    fn menu(&self) -> Menu<Pick> {
        Menu::marked_at(self.marked, choices(&self.players, self.built_in.as_ref()))
    }

    /// `card` is the one that picked it, if a card did.
    fn carry_out(&mut self, pick: Pick, card: Option<Shown>, input: &Input, out: &mut Output) -> Next {
        let options = self.players.box_options();
        match pick {
            Pick::Done => return Next::Pop,
            Pick::Family => return Next::popup(|context| FamilyPage::tasks(&context.players)),
            Pick::Volume => return Next::popup(|context| VolumePage::new(context.players.clone())),
            Pick::BuiltIn => {
                let Some(offer) = self.built_in.clone() else { return Next::Stay };
                return Next::popup(|_| BuiltInPage::new(offer));
            }
            Pick::Test => {
                self.tested_at = Some(input.seconds);
                out.buzz(Cue::Victory);
            }
            Pick::Language => out.order(Order::OtherLanguage),
            Pick::Upright => {
                let camera_quarter_turns = (options.camera_quarter_turns + card.map_or(1, turns_to_upright)) % 4;
                out.order(Order::SetOptions(Options { camera_quarter_turns, ..options }));
            }
            Pick::Option(row) => out.order(Order::SetOptions(row.stepped(options))),
            Pick::Preference(row) => out.order(Order::SetPreferences(row.stepped(self.players.current().preferences))),
        }
        Next::Stay
    }
}

pub fn has_key(input: &Input) -> bool {
    // A camera that goes away leaves its last cards on the table.
    input.sight.is_some() && input.emblems.on_table().any(|shown| shown.number == emblems::KEY)
}

fn choices(players: &Players, built_in: Option<&Offer>) -> Vec<Choice<Pick>> {
    let options = players.box_options();
    let degrees = t!("setup-upright.value", degrees = options.camera_rotation());
    let mut choices = vec![
        Choice::new(Pick::Test, t!("setup-test")).icon(Picture::Button).note(t!("setup-test.note")),
        Choice::new(Pick::Upright, t!("setup-upright"))
            .icon(Picture::Upright)
            .lasting()
            .detail(degrees)
            .note(t!("setup-upright.note")),
        SOUND_ROW.choice(Pick::Option(SOUND_ROW), &options),
        PACE_ROW.choice(Pick::Preference(PACE_ROW), &players.current().preferences),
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
    fn name(&self) -> &'static str {
        "setup"
    }

    fn enter(&mut self, input: &Input, _: &mut Output) -> Next {
        self.locked &= !has_key(input);
        Next::Stay
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        self.update_beneath(input, out);
        if input.cancelled() {
            return Next::Pop;
        }
        if self.locked {
            out.response.turn_page();
            self.locked = !has_key(input);
            if !self.locked {
                out.buzz(Cue::Reward);
            }
            return if input.confirmed() { Next::Pop } else { Next::Stay };
        }
        if has_key(input) && self.players.lock() {
            out.notices.push(t!("setup-key-taken"));
            out.buzz(Cue::Reward);
        }
        let (card, mut menu) = (input.table.newest(), self.menu());
        let pick = out.pick(&mut menu, input);
        self.marked = menu.marked_index();
        pick.map_or(Next::Stay, |pick| self.carry_out(pick, card, input, out))
    }

    fn update_beneath(&mut self, input: &Input, _: &mut Output) {
        self.gauges.advance(input);
        self.taps += u32::from(input.tapped);
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        if self.locked { draw::draw_lock(canvas, input) } else { draw::draw(self, canvas, input) }
    }

    fn guides(&self) -> Guides {
        if self.locked { Guides::default() } else { Guides::exit_at(draw::exit_place()) }
    }

    fn state(&self) -> Value {
        let Gauges { light, focus, height, speed, .. } = &self.gauges;
        let [light, focus, height] = [light, focus, height].map(|gauge| gauge.advice.clone());
        let menu = self.menu().state();
        json!(SetupState { locked: self.locked, menu, taps: self.taps, light, focus, height, speed: *speed })
    }
}

/// The further quarter turns clockwise that would show this card upright.
fn turns_to_upright(card: Shown) -> u8 {
    (4 - (card.place.turn + 45) / 90 % 4) as u8
}
