//! Recordings of play: what the camera saw and the controls did, kept so that it can be played again to the same events.

mod campaigns;
mod matroska;
mod note;
mod recorder;
mod replay;
mod saves;
#[cfg(test)]
mod tests;

use std::{path::Path, time::Duration};

use anyhow::Context;
use vision::{Frame, picture};

pub use matroska::is_recording;
use matroska::{Entry, Reader};
pub use note::Opening;
pub use recorder::Recorder;
pub use replay::Replay;

/// The camera's frames in a recording, each with its time.
pub fn frames(path: &Path) -> anyhow::Result<impl Iterator<Item = anyhow::Result<(Duration, Frame)>>> {
    let place = || format!("cannot read {}", path.display());
    let pictures = Reader::open(path).with_context(place)?.filter_map(|entry| match entry {
        Ok((time, Entry::Picture(jpeg))) => Some(picture::decode_mjpeg(&jpeg).map(|frame| (time, frame))),
        Ok((_, Entry::Note(_))) => None,
        Err(error) => Some(Err(error)),
    });
    Ok(pictures.map(move |frame| frame.with_context(place)))
}
