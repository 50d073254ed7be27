//! What a player no longer needs to be told.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Stored;

/// How often a thing is done, or a name heard, before it is taken to be known.
const TIMES_TO_LEARN: u8 = 3;

#[derive(Default, Serialize, Deserialize)]
pub struct Learnt {
    /// By the id of the spoken line.
    times: BTreeMap<String, u8>,
}

impl Stored for Learnt {
    const NAME: &'static str = "learnt";
    const VERSION: u32 = 1;
}

impl Learnt {
    pub fn knows(&self, id: &str) -> bool {
        self.times.get(id).is_some_and(|&times| times >= TIMES_TO_LEARN)
    }

    /// Counts one more time. Returns whether that has changed anything.
    pub fn practise(&mut self, id: &str) -> bool {
        let is_new = !self.knows(id);
        *self.times.entry(id.to_owned()).or_default() += u8::from(is_new);
        is_new
    }
}
