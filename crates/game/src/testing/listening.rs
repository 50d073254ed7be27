//! A box with a speaker, for tests of what is said.

use std::collections::HashSet;

use sound::SpokenLine;
use ui::input::Signals;

use super::Rig;
use crate::{Game, Start, shell::rig::StagedSpeaker, spoken_lines};

/// About the pace of the English recordings.
const SECONDS_A_LETTER: f64 = 0.065;
/// No line follows another after so many frames of silence.
const SILENT_FRAMES: u32 = 8;

impl Rig {
    /// A box that has a recording of each line that `spellbox lines` lists, and of no other.
    pub fn with_speaker(start: Start) -> Rig {
        let ids: HashSet<String> = spoken_lines().into_iter().map(|line| line.id).collect();
        let is_recorded = Box::new(move |line: &SpokenLine| ids.contains(&line.ids[0]));
        let mut rig = Rig::new(Game::new(Start { is_recorded: Some(is_recorded), ..start }));
        rig.speaker = Some(StagedSpeaker::new(|line| SECONDS_A_LETTER * line.text.len() as f64));
        rig
    }

    /// Waits for silence, and takes the ids of the lines that have begun since this was last called.
    pub fn listen(&mut self) -> Vec<String> {
        let mut silent_frames = 0;
        while silent_frames < SILENT_FRAMES {
            self.frame(Signals::default());
            silent_frames = if self.is_talking() { 0 } else { silent_frames + 1 };
        }
        self.take_said()
    }

    pub fn take_said(&mut self) -> Vec<String> {
        let said = self.events.extract_if(.., |line| line.event == "say");
        said.map(|line| line.fields["id"].as_str().unwrap().to_owned()).collect()
    }

    pub fn is_talking(&self) -> bool {
        self.speaker.as_ref().is_some_and(StagedSpeaker::is_talking)
    }
}
