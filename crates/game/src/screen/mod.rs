//! What a screen is. Each is made with what it needs, such as the saves, and is then handed only input and output.

pub mod events;
mod greeter;
pub mod guides;
pub mod inset;
mod options;
mod output;
mod seeds;
pub mod sound_effects;

use std::{path::PathBuf, sync::Arc};

use rules::campaign::Campaign;
use serde::Serialize;
use sound::{Music, Tune};
use ui::{Canvas, input::Input};
use words::Language;

use crate::stick::Job;
pub use greeter::{Greeter, Greeting};
pub use guides::Guides;
pub use options::Options;
pub use output::Output;
pub use seeds::Seeds;

/// One game or page. Cards already in view when it opens are ignored.
pub trait Screen: 'static {
    /// Its name in events and in its state.
    const NAME: &'static str;
    /// What a script's `state` step prints, and what bots play by.
    type State: Serialize;

    /// Moves on by one frame of `input.dt` seconds.
    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next;

    /// Paints the whole canvas.
    fn draw(&self, canvas: &mut Canvas, input: &Input);

    /// Makes again the texts that it keeps, as the language has changed while it is open.
    fn reword(&mut self) {}

    /// What the box should draw over it.
    fn guides(&self) -> Guides {
        Guides::default()
    }

    /// What should be playing. The menus share the title's tune.
    fn music(&self) -> Option<Music> {
        Some(Tune::Title.into())
    }

    fn state(&self) -> Self::State;
}

/// What a screen asks for at the end of a frame.
pub enum Next {
    Stay,
    Open(Destination),
    /// Stay, and keep these options from now on.
    Choose(Options),
    /// Stay, and speak the next language from now on.
    OtherLanguage,
    /// Speak this language from now on, and go on to the box's first screen.
    BeginIn(Language),
    /// Stay, and have the program do this.
    Ask(Job),
    PowerOff,
}

/// A screen that can be opened. Screens name each other only by this.
#[derive(Clone)]
pub enum Destination {
    Title,
    Duel,
    Quest,
    QuestForTwo,
    Versus,
    /// The list of campaigns, or the built-in one if there is no other.
    Campaign,
    BuiltInCampaign,
    /// A campaign that was loaded from this folder.
    CampaignFolder(Arc<Campaign>, PathBuf),
    Help,
    Scores,
    Setup,
    Trials,
    Player,
}

/// A screen's state under the screen's name.
#[derive(Serialize)]
pub struct NamedState<S> {
    screen: &'static str,
    #[serde(flatten)]
    state: S,
}

pub fn named_state<S: Screen>(screen: &S) -> NamedState<S::State> {
    NamedState { screen: S::NAME, state: screen.state() }
}
