//! What the reader tells the player when it sees a card but no spell.

use strum::IntoStaticStr;

/// Why markers were seen but no spell was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Hint {
    Covered,
    TooDark,
    TooFar,
    Blurred,
    Glare,
    NotASpell,
    OutOfView,
    /// Another card lies on this one.
    Overlapped,
    /// A drawn shape would be a spell if its line met itself.
    CloseTheGap,
    /// A drawn shape would be a spell if it were larger.
    DrawBigger,
}

impl Hint {
    /// Its id in the catalogue of words.
    pub fn id(self) -> &'static str {
        self.into()
    }
}
