//! Measures the light, the focus and the speed of the box, and says what to do about them.

use spell::Hint;
use ui::input::{Input, Sight, TIME_SLACK};
use words::t;

/// Seconds over which speeds are averaged.
const SPEED_SECONDS: f64 = 1.0;
/// The brightest part of the picture, from 0 to 1, below which cards start to be lost in noise.
const DARK: f32 = 0.25;
const DIM: f32 = 0.42;
/// The share of the picture that may be burnt out: more than a card fills.
const MOST_BURNT: f32 = 0.4;
/// The sharpness of edges about five and about three and a half pixels wide.
const BLURRED: f32 = 0.21;
const SOFT: f32 = 0.29;
/// The sharpness of a good lens, which fills the gauge.
const CRISP: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grade {
    #[default]
    Unknown,
    Bad,
    Fair,
    Good,
}

#[derive(Clone, Default)]
pub struct Gauge {
    /// From 0 to 1.
    pub level: f32,
    pub grade: Grade,
    pub advice: String,
}

#[derive(Clone, Copy, serde::Serialize)]
pub struct Speed {
    /// Frames drawn in a second.
    pub screen_fps: f64,
    /// Frames read in a second.
    pub camera_fps: f64,
    /// The mean time to read one.
    pub read_ms: f64,
}

/// What has been counted towards the next [`Speed`].
#[derive(Default)]
struct Tally {
    seconds: f64,
    drawn: f64,
    read: f64,
    timed: f64,
    read_seconds: f64,
}

#[derive(Default)]
pub struct Gauges {
    pub light: Gauge,
    pub focus: Gauge,
    /// `None` until there has been time to measure it.
    pub speed: Option<Speed>,
    tally: Tally,
    last_number: Option<u64>,
}

impl Gauges {
    pub fn advance(&mut self, input: &Input) {
        let no_camera = || Gauge { advice: t!("no-camera"), ..Gauge::default() };
        (self.light, self.focus) =
            input.sight.as_ref().map_or_else(|| (no_camera(), no_camera()), |sight| (light(sight), focus(sight)));

        let tally = &mut self.tally;
        (tally.seconds, tally.drawn) = (tally.seconds + input.dt, tally.drawn + 1.0);
        if let Some(sight) = input.sight.as_ref().filter(|sight| Some(sight.number) != self.last_number) {
            tally.read +=
                self.last_number.replace(sight.number).map_or(1, |last| sight.number.saturating_sub(last)) as f64;
            (tally.timed, tally.read_seconds) = (tally.timed + 1.0, tally.read_seconds + sight.read_seconds);
        }
        if tally.seconds + TIME_SLACK >= SPEED_SECONDS {
            let Tally { seconds, drawn, read, timed, read_seconds } = std::mem::take(tally);
            let [screen_fps, camera_fps] = [drawn, read].map(|frames| (frames / seconds).round());
            self.speed = Some(Speed { screen_fps, camera_fps, read_ms: 1000.0 * read_seconds / timed.max(1.0) });
        }
    }
}

fn light(sight: &Sight) -> Gauge {
    let mut greens: Vec<u8> = sight.picture.pixels().iter().map(|color| color.rgb()[1]).collect();
    let burnt = greens.iter().filter(|&&green| green == u8::MAX).count() as f32 / greens.len() as f32;
    // Not the very brightest, which may be a glint.
    let rank = greens.len() * 97 / 100;
    let level = f32::from(*greens.select_nth_unstable(rank).1) / 255.0;
    let (grade, advice) = match sight.hint {
        Some(Hint::Glare) => (Grade::Bad, t!("setup-light-glare")),
        _ if level < DARK || sight.hint == Some(Hint::TooDark) => (Grade::Bad, t!("setup-light-dark")),
        _ if level < DIM => (Grade::Fair, t!("setup-light-dim")),
        _ if burnt > MOST_BURNT => (Grade::Fair, t!("setup-light-bright")),
        _ => (Grade::Good, t!("setup-light-good")),
    };
    Gauge { level, grade, advice }
}

fn focus(sight: &Sight) -> Gauge {
    let (grade, advice) = match sight.sharpness {
        None => (Grade::Unknown, t!("setup-focus-unknown")),
        Some(..BLURRED) => (Grade::Bad, t!("setup-focus-blurred")),
        Some(..SOFT) => (Grade::Fair, t!("setup-focus-soft")),
        Some(_) => (Grade::Good, t!("setup-focus-sharp")),
    };
    Gauge { level: sight.sharpness.unwrap_or(0.0) / CRISP, grade, advice }
}
