//! Measures the light, the focus, the camera's height and the speed of the box, and says what to do about them.

use serde::{Deserialize, Serialize};
use spell::{
    Hint,
    layout::{CARD, MAT},
};
use ui::{
    input::{Input, Sight, TIME_SLACK},
    palette::{GOLD, GREEN, GREY, RED, Ramp},
};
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
/// The depth of table in view, in mats, outside which the camera is badly placed, and outside which it could be better.
const USABLE_VIEW: [f32; 2] = [0.55, 2.0];
const GOOD_VIEW: [f32; 2] = [0.85, 1.35];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    #[default]
    Unknown,
    Bad,
    Fair,
    Good,
}

impl Grade {
    pub fn ramp(self) -> Ramp {
        match self {
            Grade::Unknown => GREY,
            Grade::Bad => RED,
            Grade::Fair => GOLD,
            Grade::Good => GREEN,
        }
    }
}

#[derive(Clone, Default)]
pub struct Gauge {
    /// From 0 to 1.
    pub level: f32,
    pub grade: Grade,
    pub advice: String,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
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
    pub height: Gauge,
    /// `None` until there has been time to measure it.
    pub speed: Option<Speed>,
    tally: Tally,
    last_number: Option<u64>,
}

impl Gauges {
    pub fn advance(&mut self, input: &Input) {
        let no_camera = || Gauge { advice: t!("no-camera"), ..Gauge::default() };
        [self.light, self.focus, self.height] =
            [light, focus, height].map(|gauge| input.sight.as_ref().map_or_else(no_camera, gauge));

        let tally = &mut self.tally;
        tally.seconds += input.dt;
        tally.drawn += 1.0;
        if let Some(sight) = input.sight.as_ref().filter(|sight| Some(sight.number) != self.last_number) {
            tally.read +=
                self.last_number.replace(sight.number).map_or(1, |last| sight.number.saturating_sub(last)) as f64;
            tally.timed += 1.0;
            tally.read_seconds += sight.read_seconds;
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

/// A card's size is known, so its share of the picture says how much table is in view, whatever the lens.
fn height(sight: &Sight) -> Gauge {
    let Some(place) = sight.cards.iter().map(|card| &card.place).chain(&sight.blanks).next() else {
        return Gauge { advice: t!("setup-height-unknown"), ..Gauge::default() };
    };
    let [a, b, c, d] = place.corners;
    let share = ((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])).abs() / 2.0;
    let (width, height) = (sight.picture.width() as f32, sight.picture.height() as f32);
    let view = (CARD[0] * CARD[1] / share * width.min(height) / width.max(height)).sqrt() / MAT[1];
    let within = |[least, most]: [f32; 2]| (least..=most).contains(&view);
    let poor = if within(USABLE_VIEW) { Grade::Fair } else { Grade::Bad };
    let (grade, advice) = match view {
        _ if within(GOOD_VIEW) => (Grade::Good, t!("setup-height-good")),
        ..1.0 => (poor, t!("setup-height-low")),
        _ => (poor, t!("setup-height-high")),
    };
    Gauge { level: (view / USABLE_VIEW[1]).min(1.0), grade, advice }
}
