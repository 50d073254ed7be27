//! Recorded speech, as samples for the mixer: ours from `assets/voices`, and anybody's from the bytes of a file.
//!
//! This library is internal: any release may change it.

mod decoder;
mod home_made;
#[cfg(test)]
mod tests;

use std::ops::Range;

use sound::Speech;
use words::Language;

use decoder::Decoder;
pub use home_made::{ENDINGS, MAX_BYTES, MAX_SECONDS, prepare};

/// One language's recordings, end to end.
struct Pack {
    language: &'static str,
    /// The checksum of each text, in rising order, and the place of its recording.
    index: &'static [(u32, Range<usize>)],
    bytes: &'static [u8],
}

static PACKS: [Pack; 3] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

/// One of our own recordings.
#[derive(Clone, Copy)]
pub struct BuiltIn(&'static [u8]);

impl BuiltIn {
    /// The recording of just this text. A text that has been reworded has none, so a stale one is never played.
    pub fn find(language: Language, text: &str) -> Option<BuiltIn> {
        let pack = PACKS.iter().find(|pack| pack.language == language.to_string())?;
        let place = pack.index.binary_search_by_key(&crc32fast::hash(text.as_bytes()), |entry| entry.0).ok()?;
        Some(BuiltIn(&pack.bytes[pack.index[place].1.clone()]))
    }

    /// It is already trimmed, level and at the mixer's rate, so it is decoded as it plays.
    pub fn play(self) -> anyhow::Result<Speech> {
        Ok(Box::new(Decoder::open(self.0)?.map_while(Result::ok).flatten()))
    }
}
