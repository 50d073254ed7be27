//! The thread that fetches and prepares each line's recording, so that neither the game nor the mixer waits for a file.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    mpsc::{self, Sender},
};

use sound::{Mixer, Speech, SpeechCue, SpokenLine};

use super::threads::{REST, Threads};
use crate::app::voices::Voices;

/// What has become of the line that was last asked for.
#[derive(Default)]
enum Progress {
    #[default]
    Over,
    Preparing,
    Ready(Speech),
    Playing,
}

/// That line's number and progress. Clones share them.
#[derive(Clone, Default)]
pub struct LatestLine(Arc<Mutex<(u64, Progress)>>);

impl LatestLine {
    fn lock(&self) -> MutexGuard<'_, (u64, Progress)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives the line up, and returns the number of the next.
    fn replace(&self, progress: Progress) -> u64 {
        let mut latest = self.lock();
        *latest = (latest.0 + 1, progress);
        latest.0
    }

    /// A line that has been given up meanwhile is dropped.
    fn deliver(&self, number: u64, speech: Speech) {
        let mut latest = self.lock();
        if latest.0 == number {
            latest.1 = Progress::Ready(speech);
        }
    }

    /// Has the mixer begin or end its line. The sound thread calls this before each period.
    pub fn keep_up(&self, mixer: &mut Mixer) {
        let (_, progress) = &mut *self.lock();
        *progress = match std::mem::take(progress) {
            Progress::Ready(speech) => {
                mixer.speak(speech);
                Progress::Playing
            }
            Progress::Playing if mixer.is_speaking() => Progress::Playing,
            Progress::Playing => Progress::Over,
            other => {
                mixer.hush();
                other
            }
        };
    }
}

/// The game loop's end of that thread. Nothing here waits for a file.
pub struct VoiceThread {
    pub latest: LatestLine,
    requests: Sender<(u64, SpokenLine)>,
}

impl VoiceThread {
    pub fn start(threads: &mut Threads, voices: Voices) -> anyhow::Result<VoiceThread> {
        let ((requests, wanted), latest) = (mpsc::channel::<(u64, SpokenLine)>(), LatestLine::default());
        let shared = latest.clone();
        threads.spawn("voice", move |clock| {
            while clock.goes_on() {
                if let Some((number, line)) = wanted.recv_timeout(REST).into_iter().chain(wanted.try_iter()).last() {
                    shared.deliver(number, voices.play(&line));
                }
            }
        })?;
        Ok(VoiceThread { latest, requests })
    }

    pub fn follow(&self, cue: SpeechCue) {
        match cue {
            SpeechCue::Say(line) => _ = self.requests.send((self.latest.replace(Progress::Preparing), line)),
            SpeechCue::Hush => _ = self.latest.replace(Progress::Over),
        }
    }

    pub fn is_talking(&self) -> bool {
        !matches!(self.latest.lock().1, Progress::Over)
    }
}

#[cfg(test)]
mod tests {
    use sound::RATE;

    use super::*;

    #[test]
    fn only_the_latest_line_is_played_and_it_is_over_when_the_mixer_has_said_it() {
        let (latest, mut mixer) = (LatestLine::default(), Mixer::default());
        let second = || Box::new(std::iter::repeat_n(0.1, RATE));
        let [given_up, wanted] = [(); 2].map(|()| latest.replace(Progress::Preparing));
        latest.deliver(given_up, second());
        latest.keep_up(&mut mixer);
        assert!(!mixer.is_speaking());
        latest.deliver(wanted, second());
        let is_over = [(); 4].map(|()| {
            latest.keep_up(&mut mixer);
            mixer.samples(2 * RATE / 5);
            matches!(latest.lock().1, Progress::Over)
        });
        assert_eq!(is_over, [false, false, false, true]);

        latest.deliver(latest.replace(Progress::Preparing), second());
        latest.keep_up(&mut mixer);
        latest.replace(Progress::Over);
        latest.keep_up(&mut mixer);
        assert!(!mixer.is_speaking());
    }
}
