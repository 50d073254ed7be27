//! What the reader tells the player when it sees a card but no spell.

/// Why markers were seen but no spell was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        match self {
            Hint::Covered => "covered",
            Hint::TooDark => "too-dark",
            Hint::TooFar => "too-far",
            Hint::Blurred => "blurred",
            Hint::Glare => "glare",
            Hint::NotASpell => "not-a-spell",
            Hint::OutOfView => "out-of-view",
            Hint::Overlapped => "overlapped",
            Hint::CloseTheGap => "close-the-gap",
            Hint::DrawBigger => "draw-bigger",
        }
    }
}
