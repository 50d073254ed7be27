//! Every threshold of the reader. Each folder's `tuning` gives its own, with their units and reasons.

use crate::{
    find::tuning::{FIND, FindTuning},
    read::tuning::{READ, ReadTuning},
    track::tuning::{TRACK, TrackTuning},
};

pub struct Tuning {
    pub find: FindTuning,
    pub read: ReadTuning,
    pub track: TrackTuning,
}

pub const TUNING: Tuning = Tuning { find: FIND, read: READ, track: TRACK };
