//! What the pause page and the last page can ask of the quest.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    PlayOn,
    Retry,
    /// Asks first.
    GiveUp,
    Restart,
    Leave,
}
