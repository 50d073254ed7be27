//! Tries each device through the same code as the game. Nothing is drawn on the screen.

use std::time::{Duration, Instant};

use art::tunes::Cue;
use game::Options;
use sound::{Effect, Mixer, RATE, Sounds};
use vision::Reader;
use words::Named;

use super::Finding;
use crate::{
    app::settings::Settings,
    devices::{
        self, Absent,
        camera::Feed,
        config::{CameraConfig, ScreenConfig, SpeakerTarget, Wiring},
        display,
        gpio::{Button, Buzzer},
        keys,
        speaker::{Outputs, PERIOD, Speaker},
    },
};

/// How long the camera is watched.
const WATCH_TIME: Duration = Duration::from_secs(2);
/// Frames a second below which a card takes noticeably long to cast.
const SLOW_RATE: f64 = 12.0;

/// Runs `trial`. A missing device is only a note, `if_absent`, where that is given.
fn attempt(topic: &str, if_absent: Option<&str>, trial: impl FnOnce() -> anyhow::Result<String>) -> Finding {
    match (devices::shielded(topic, trial), if_absent) {
        (Err(error), Some(note)) if error.is::<Absent>() => Finding::Note(note.to_owned()),
        (outcome, _) => Finding::of(outcome),
    }
}

/// The finding, and whether the screen is a window.
pub fn screen(config: &ScreenConfig) -> (Finding, bool) {
    let mut window = false;
    let finding = attempt("screen", None, || {
        let mut screen = display::open(config)?;
        window = screen.window().is_some();
        Ok(screen.name())
    });
    (finding, window)
}

pub fn camera(config: &CameraConfig, window: bool) -> Vec<Finding> {
    let mut notes = Vec::new();
    let finding = attempt("camera", window.then_some("None, so cards are held from the window's tray"), || {
        let (mut feed, mut reader, start) = (Feed::open(config)?, Reader::default(), Instant::now());
        let (mut arrivals, mut reading) = (Vec::new(), Default::default());
        while arrivals.last().zip(arrivals.first()).is_none_or(|(&last, &first)| last < first + WATCH_TIME) {
            if let Some(frame) = feed.frame(start.elapsed())? {
                arrivals.push(start.elapsed());
                reading = reader.follow(&frame);
            }
        }
        let rate = (arrivals.len() - 1) as f64 / (arrivals[arrivals.len() - 1] - arrivals[0]).as_secs_f64();
        if rate < SLOW_RATE {
            notes.push(Finding::Note("It is slow: add light, or set a smaller [camera] size".to_owned()));
        }
        notes
            .extend(reading.cards.iter().map(|card| Finding::Good(format!("It reads the card {}", card.spell.name()))));
        notes.extend(reading.hint.map(|hint| Finding::Note(format!("The reader says: {}", hint.name()))));
        Ok(format!("{}, at {rate:.0} frames a second", feed.name()))
    });
    [finding].into_iter().chain(notes).collect()
}

pub fn button(wiring: &Wiring) -> Finding {
    let Some(pin) = wiring.button_pin else { return Finding::Note("Set to none".to_owned()) };
    attempt("button", Some("No Pi header here. R on a keyboard is the button"), || {
        Button::open(wiring, pin)
            .map(|_| format!("GPIO{pin}, at rest. Press it on the set-up screen to test its wires"))
    })
}

pub fn buzzer(Settings { wiring, options: Options { mute, .. }, .. }: &Settings) -> Finding {
    let Some(pin) = wiring.buzzer_pin else { return Finding::Note("Set to none".to_owned()) };
    attempt("buzzer", Some("No Pi header here"), || {
        let mut buzzer = Buzzer::open(wiring, pin)?;
        if *mute {
            return Ok(format!("GPIO{pin}, {}. It is muted", buzzer.drive));
        }
        buzzer.play(Cue::Victory.tune(), std::thread::sleep)?;
        Ok(format!("GPIO{pin}, {}. If you heard no tune just now, check its wires and [buzzer] kind", buzzer.drive))
    })
}

pub fn speaker(
    Settings { speaker: target, wiring, options: Options { mute, volumes, .. }, .. }: &Settings,
    window: bool,
) -> Finding {
    if *target == SpeakerTarget::None {
        return Finding::Note("Set to none".to_owned());
    }
    let if_absent = (*target == SpeakerTarget::Auto).then_some("None found, so there is no music. A buzzer is enough");
    attempt("speaker", if_absent, || {
        let mut speaker = Speaker::open(&Outputs::of_this_machine(target, wiring, window).list()?)?;
        let name = speaker.output.name.clone();
        if *mute || volumes.effects == 0 {
            return Ok(format!("{name}. Its effects are turned off"));
        }
        let mut mixer = Mixer::default();
        // A television takes about a second to wake to a new sound, so the first is silence.
        for effects in [Vec::new(), vec![Effect::Victory]] {
            mixer.cue(&Sounds { effects, volumes: *volumes, ..Sounds::default() });
            (0..RATE / PERIOD).try_for_each(|_| speaker.play(|| mixer.samples(PERIOD)))?;
        }
        Ok(format!("{name}. If you heard no fanfare just now, check its volume and [sound] device"))
    })
}

/// Nothing needs a keyboard, so nothing here is a fault.
pub fn keys() -> Vec<Finding> {
    let found = devices::shielded("keys", || Ok(keys::survey())).unwrap_or_else(|error| vec![Err(error)]);
    let finding =
        |found: anyhow::Result<String>| found.map_or_else(|error| Finding::Note(error.to_string()), Finding::Good);
    let mut findings: Vec<Finding> = found.into_iter().map(finding).collect();
    findings.dedup();
    findings
        .extend(findings.is_empty().then(|| Finding::Good("No keyboard or gamepad, and none is needed".to_owned())));
    findings
}
