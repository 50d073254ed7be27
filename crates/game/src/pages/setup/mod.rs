//! The set-up screen: what the camera sees and how well, a test of the button and buzzer, and the few settings that a
//! player changes.

mod built_in;
mod draw;
mod family;
mod more;
#[cfg(test)]
mod tests;
mod volume;

use art::{menus::Picture, tunes::Cue};
use serde::Serialize;
use serde_json::{Value, json};
use spell::{Spell, emblems};
use ui::{
    Canvas, Choice, Menu,
    input::{Input, Shown},
    menu::{Cursor, MenuState, signs},
};
use words::t;

use crate::{
    pages::language,
    players::{Options, Players, Row, SOUND_ROW},
    screen::{
        Context, Entry, Guides, Next, Order, Output, Phrase, PlayerCards, Screen,
        gauges::{Gauges, Speed},
    },
};
use family::FamilyPage;
use more::MorePage;
use volume::VolumePage;

pub const PAGE: Entry = Entry {
    id: "setup",
    name: "title-setup",
    picture: Picture::Setup,
    sign: Some(Spell::GAMBIT),
    open: |context, _| Box::new(Setup::new(context)),
};

#[derive(Clone, Copy)]
enum Pick {
    /// First, so that a tap of the button tries both the button and the buzzer.
    Test,
    Upright,
    Option(Row<Options>),
    Done,
    Family,
    Volume,
    Language,
    More,
}

/// The set-up screen.
pub struct Setup {
    players: Players,
    /// It waits for the grown-up's key.
    locked: bool,
    cursor: Cursor,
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
    fn new(Context { players, .. }: &Context) -> Setup {
        Setup {
            players: players.clone(),
            locked: players.is_locked(),
            cursor: Cursor::default(),
            gauges: Gauges::default(),
            taps: 0,
            tested_at: None,
        }
    }

    fn menu(&self) -> Menu<Pick> {
        Menu::with_cursor(&self.cursor, choices(self.players.box_options()))
    }

    /// `card` is the one that picked it, if a card did.
    fn carry_out(&mut self, pick: Pick, card: Option<Shown>, input: &Input, out: &mut Output) -> Next {
        let options = self.players.box_options();
        match pick {
            Pick::Done => return Next::Pop,
            Pick::Family => return Next::popup(|context| FamilyPage::tasks(&context.players)),
            Pick::Volume => return Next::popup(|context| VolumePage::new(context.players.clone())),
            Pick::More => return Next::popup(MorePage::new),
            Pick::Test => {
                self.tested_at = Some(input.seconds);
                out.buzz(Cue::Victory);
            }
            Pick::Language => out.order(Order::OtherLanguage),
            Pick::Upright => out.order(Order::SetOptions(options.upright_for(card))),
            Pick::Option(row) => out.order(Order::SetOptions(row.stepped(options))),
        }
        Next::Stay
    }
}

fn choices(options: Options) -> [Choice<Pick>; 8] {
    let degrees = t!("setup-upright.value", degrees = options.camera_rotation());
    [
        Choice::new(Pick::Test, t!("setup-test")).icon(Picture::Button).note(t!("setup-test.note")),
        Choice::new(Pick::Upright, t!("setup-upright"))
            .icon(Picture::Upright)
            .lasting()
            .detail(degrees)
            .note(t!("setup-upright.note")),
        SOUND_ROW.choice(Pick::Option(SOUND_ROW), &options),
        Choice::new(Pick::Volume, t!("setup-volume")).icon(Picture::Music).note(t!("setup-volume.note")),
        Choice::new(Pick::Family, t!("setup-family")).icon(Picture::Family).note(t!("setup-family.note")),
        language::choice(Pick::Language),
        Choice::new(Pick::More, t!("setup-more")).icon(Picture::Setup).note(t!("setup-more.note")),
        Choice::new(Pick::Done, t!("setup-done")).icon(Picture::Home).note(t!("setup-done.note")).back(),
    ]
}

impl Screen for Setup {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn enter(&mut self, input: &Input, _: &mut Output) -> Next {
        self.locked &= !input.shows_emblem(emblems::KEY);
        Next::Stay
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        self.update_beneath(input, out);
        if self.locked {
            let is_back = out.response.waiting_card(input).is_some_and(|card| card.spell == signs::BACK);
            out.response.has_menu = true;
            out.response.turn_page();
            self.locked = !input.shows_emblem(emblems::KEY);
            if !self.locked {
                out.buzz(Cue::Reward);
            }
            return if is_back || input.confirmed() || input.cancelled() { Next::Pop } else { Next::Stay };
        }
        let card = input.table.newest();
        let pick = out.pick(&mut self.menu(), input);
        pick.map_or(Next::Stay, |pick| self.carry_out(pick, card, input, out))
    }

    fn update_beneath(&mut self, input: &Input, out: &mut Output) {
        self.gauges.advance(input);
        self.taps += u32::from(input.tapped);
        if input.shows_emblem(emblems::KEY) && self.players.lock() {
            out.notices.push(t!("setup-key-taken"));
            out.buzz(Cue::Reward);
        }
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        if self.locked { draw::draw_lock(canvas, input) } else { draw::draw(self, canvas, input) }
    }

    fn player_cards(&self) -> PlayerCards {
        PlayerCards::Ignored
    }

    /// A grown-up who shortens the sitting is not thrown out for it.
    fn is_at_break(&self) -> bool {
        false
    }

    fn guides(&self) -> Guides {
        if self.locked { Guides::default() } else { Guides::exit_at(draw::EXIT) }
    }

    fn narration(&self, _: &Input) -> Vec<Phrase> {
        self.locked.then(|| Phrase::id("setup-locked").advice()).into_iter().collect()
    }

    fn state(&self) -> Value {
        let Gauges { light, focus, height, speed, .. } = &self.gauges;
        let [light, focus, height] = [light, focus, height].map(|gauge| gauge.advice.clone());
        let menu = self.menu().state();
        json!(SetupState { locked: self.locked, menu, taps: self.taps, light, focus, height, speed: *speed })
    }
}
