//! The thread that mixes the game's sounds and feeds the speaker.

use std::{
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
    time::Duration,
};

use sound::{Mixer, Sounds};
use ui::input::SpeakerState;

use super::{
    supervisor::{Gauge, Health, Supervisor},
    threads::{REST, RunClock, Threads},
    voice_thread::{LatestLine, VoiceThread},
};
use crate::{
    app::{settings::Settings, voices::Voices},
    devices::{
        config::SpeakerTarget,
        speaker::{Outputs, PERIOD, Speaker},
    },
};

/// Frames that may wait for the thread. While it is stuck, later ones are dropped.
const WAITING_FRAMES: usize = 8;
/// An effect that has waited longer, as while a card was being opened, would only confuse.
const STALE: Duration = Duration::from_millis(250);
/// How often to look for an output that has come or gone.
const SURVEY_INTERVAL: Duration = Duration::from_secs(1);

/// The game loop's end of that thread. Nothing here waits.
pub struct SoundThread {
    frames: SyncSender<(Sounds, Duration)>,
    voice: VoiceThread,
    gauge: Gauge,
    /// The settings ask for one output. Otherwise a box with none at all is whole, since the buzzer is enough.
    is_required: bool,
}

impl SoundThread {
    pub fn start(
        threads: &mut Threads,
        settings: &Settings,
        voices: Voices,
        window: bool,
    ) -> anyhow::Result<SoundThread> {
        let ((frames, waiting), gauge) = (mpsc::sync_channel(WAITING_FRAMES), Gauge::default());
        let voice = VoiceThread::start(threads, voices)?;
        if settings.speaker != SpeakerTarget::None {
            let (settings, gauge, line) = (settings.clone(), gauge.clone(), voice.latest.clone());
            threads.spawn("sound", move |clock| {
                tend_speaker(
                    &clock,
                    &Outputs::of_this_machine(&settings.speaker, &settings.wiring, window),
                    gauge,
                    &waiting,
                    &line,
                )
            })?;
        }
        Ok(SoundThread { frames, voice, gauge, is_required: settings.speaker != SpeakerTarget::Auto })
    }

    pub fn play(&self, mut sounds: Sounds, now: Duration) {
        sounds.speech.take().into_iter().for_each(|cue| self.voice.follow(cue));
        self.frames.try_send((sounds, now)).ok();
    }

    pub fn trouble(&self) -> Option<String> {
        self.gauge.read().trouble().filter(|_| self.is_required)
    }

    pub fn state(&self) -> SpeakerState {
        match self.gauge.read() {
            Health::Working if self.voice.is_talking() => SpeakerState::Talking,
            Health::Working => SpeakerState::Quiet,
            _ => SpeakerState::Absent,
        }
    }
}

fn tend_speaker(
    clock: &RunClock,
    outputs: &Outputs,
    gauge: Gauge,
    frames: &Receiver<(Sounds, Duration)>,
    line: &LatestLine,
) {
    let supervisor = || {
        let outputs = outputs.clone();
        let open = move || Ok((Mixer::default(), Speaker::open(&outputs.list()?)?));
        Supervisor::new("speaker", gauge.clone(), open).describing(|(_, speaker)| speaker.output.name.clone())
    };
    let (mut speaker, mut survey) = (supervisor(), Survey::new(outputs.signature()));
    while clock.goes_on() {
        if survey.has_changed(clock.now(), || outputs.signature()) {
            speaker = supervisor();
        }
        let played = speaker.work(clock.now(), |(mixer, speaker)| {
            let mix = || {
                let fresh = frames.try_iter().filter(|(_, asked)| clock.now().saturating_sub(*asked) < STALE);
                fresh.for_each(|(sounds, _)| mixer.cue(&sounds));
                line.keep_up(mixer);
                mixer.samples(PERIOD)
            };
            speaker.play(mix).map(Some)
        });
        if played.is_none() {
            thread::sleep(REST);
        }
    }
}

/// Watches the outputs for a change that lasts. A television takes a moment before it accepts sound.
struct Survey {
    settled: Vec<String>,
    latest: Vec<String>,
    due: Duration,
}

impl Survey {
    fn new(signature: Vec<String>) -> Survey {
        Survey { settled: signature.clone(), latest: signature, due: Duration::ZERO }
    }

    fn has_changed(&mut self, now: Duration, signature: impl FnOnce() -> Vec<String>) -> bool {
        if now < self.due {
            return false;
        }
        self.due = now + SURVEY_INTERVAL;
        let lasts = std::mem::replace(&mut self.latest, signature()) == self.latest;
        lasts && std::mem::replace(&mut self.settled, self.latest.clone()) != self.latest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_counts_once_when_it_has_lasted_and_a_flicker_does_not() {
        let mut survey = Survey::new(vec!["a".to_owned()]);
        let changed = (0..).zip("abaabbbaa".chars()).map(|(second, seen)| {
            if survey.has_changed(Duration::from_secs(second), || vec![seen.to_string()]) { '!' } else { '.' }
        });
        assert_eq!(changed.collect::<String>(), ".....!..!");
    }
}
