//! What a screen is: what it is opened with, what it is handed in each frame, and how it leads to another.

mod consent;
pub mod events;
pub mod footer;
pub mod gauges;
mod greeter;
pub mod guides;
pub mod inset;
pub mod library;
mod output;
mod seeds;
mod self_check;
pub mod sound_effects;
pub mod speech;

use std::any::Any;

use art::menus::Picture;
use serde_json::Value;
use sound::{Music, Tune};
use spell::Spell;
use ui::{Canvas, Choice, input::Input};
use words::t;

use crate::{players::Players, stick::Offer};
pub use consent::Consent;
pub use greeter::{Greeter, STILL_SECONDS};
pub use guides::Guides;
use library::Library;
pub use output::{Order, Output};
pub use seeds::Seeds;
pub use self_check::SelfCheck;
pub use speech::Phrase;

/// One game or page, on the shell's stack. It reads the input, and says in its [`Output`] what it has used.
/// Cards that are already in view when it comes to the top are ignored.
pub trait Screen: Any {
    /// Its name in events and in its state. A popup gives the name of the screen that it belongs to.
    fn name(&self) -> &'static str;

    /// Is called when it comes to the top: once it is opened, and again whenever a screen or a popup above it has closed.
    fn enter(&mut self, _input: &Input, _out: &mut Output) -> Next {
        Next::Stay
    }

    /// Moves on by one frame of `input.dt` seconds, while it is on top.
    fn update(&mut self, input: &Input, out: &mut Output) -> Next;

    /// Is called in place of [`Screen::update`] while one of its popups is open.
    fn update_beneath(&mut self, _input: &Input, _out: &mut Output) {}

    /// Paints the whole canvas. A dialog paints over what is there.
    fn draw(&self, canvas: &mut Canvas, input: &Input);

    /// Whether it is a popup that paints over its screen, as a dialog does.
    fn is_see_through(&self) -> bool {
        false
    }

    /// Is called before [`Screen::enter`] if the player has asked to go on with their game, and so wants no questions.
    fn resume(&mut self) {}

    /// What a player's card does here.
    fn player_cards(&self) -> PlayerCards {
        PlayerCards::OfferSwitch
    }

    /// Is called when a card has signed its player in, or the present player's saves have changed under it.
    fn player_changed(&mut self) -> Next {
        Next::Stay
    }

    /// Whether no fight or turn is under way, so that the sitting can end now.
    fn is_at_break(&self) -> bool {
        true
    }

    /// Whether the space bar means something here to a player at the keyboard. Otherwise it is the button.
    fn uses_space_bar(&self) -> bool {
        false
    }

    /// What the box should draw over it.
    fn guides(&self) -> Guides {
        Guides::default()
    }

    /// What should be playing. The menus share the title's tune, and a popup is not asked.
    fn music(&self) -> Option<Music> {
        Some(Tune::Title.into())
    }

    /// What a player who cannot see it needs to hear, besides its menu. Each phrase is said as it first comes up.
    fn narration(&self, _input: &Input) -> Vec<Phrase> {
        Vec::new()
    }

    /// The JSON object that a script's `state` step prints. A popup's fields are laid over its screen's.
    fn state(&self) -> Value;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayerCards {
    /// It makes it its owner's turn at once.
    SignIn,
    /// Another player's card asks whether to leave this screen for their own games.
    OfferSwitch,
    /// The shell leaves them to the screen.
    Ignored,
}

/// Makes a screen. The shell calls it once the present player's language is being spoken.
pub type Opener = Box<dyn FnOnce(&Context, &mut Output) -> Box<dyn Screen>>;

/// What a screen asks of the stack.
pub enum Next {
    Stay,
    /// Opens a screen over this one.
    Push(Opener),
    /// Opens a page that is part of this screen, so no `screen` event tells of it.
    Popup(Opener),
    /// Opens a box over whatever is on screen, which stands still and then goes on where it was.
    Dialog(Opener),
    /// Opens a screen, a popup or a dialog in place of this one.
    Replace(Opener),
    /// Goes back to what is beneath.
    Pop,
}

impl Next {
    pub fn popup<S: Screen>(open: impl FnOnce(&Context) -> S + 'static) -> Next {
        Next::Popup(Box::new(|context, _| Box::new(open(context))))
    }

    pub fn dialog(screen: impl Screen) -> Next {
        Next::Dialog(Box::new(|_, _| Box::new(screen)))
    }

    pub fn replace<S: Screen>(open: impl FnOnce(&Context, &mut Output) -> S + 'static) -> Next {
        Next::Replace(Box::new(|context, out| Box::new(open(context, out))))
    }
}

/// A screen that a menu or a script can open.
#[derive(Clone, Copy)]
pub struct Entry {
    /// What `spellbox play` and a script's `open` step call it.
    pub id: &'static str,
    /// The id of its name in the catalogue.
    pub name: &'static str,
    pub picture: Picture,
    /// The card that opens it from the title at once. No two have the same.
    pub sign: Option<Spell>,
    pub open: fn(&Context, &mut Output) -> Box<dyn Screen>,
}

impl Entry {
    /// Its row in a menu.
    pub fn choice<T>(self, value: T) -> Choice<T> {
        Choice::new(value, t!(self.name)).icon(self.picture)
    }

    pub fn opener(self) -> Opener {
        Box::new(self.open)
    }
}

/// What differs between a box, a desktop and a script.
#[derive(Clone, Copy, Default)]
pub struct Features {
    /// Only the service can shut the box down.
    pub can_power_off: bool,
    /// A box with players opens on their faces, and a new box and each new player start in the Trials.
    pub greets_newcomers: bool,
    /// `--debug` was given.
    pub debug: bool,
}

/// All that a screen can be opened with.
pub struct Context {
    pub players: Players,
    pub greeter: Greeter,
    pub seeds: Seeds,
    pub features: Features,
    pub library: Option<Library>,
    /// The game that came with the image, if an update has taken its place.
    pub built_in: Option<Offer>,
}

impl Context {
    /// For a game that may store nothing, so that the next start does not take the box for a new one.
    pub fn note_played(&self) {
        if self.features.greets_newcomers {
            self.players.note_use();
        }
    }
}
