//! What the box found when it last checked itself. The report on a stick holds it.

use serde::{Deserialize, Serialize};

use super::gauges::{Grade, Speed};
use crate::{Stored, saves::SELF_CHECK};

/// An answer is `None` where its step was skipped.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct SelfCheck {
    /// The percentage of each edge that had to be left empty.
    pub(crate) screen_margin: Option<u8>,
    pub(crate) button_works: Option<bool>,
    pub(crate) sound_is_heard: Option<bool>,
    pub(crate) card_is_read: Option<bool>,
    /// The frequency that took a lamp's bands out of the picture, if it had any.
    pub(crate) mains_hertz: Option<u32>,
    pub(crate) light: Grade,
    pub(crate) focus: Grade,
    pub(crate) height: Grade,
    pub(crate) speed: Option<Speed>,
}

impl Stored for SelfCheck {
    const NAME: &'static str = SELF_CHECK;
    const VERSION: u32 = 1;
}
