//! Finds the mains frequency from the bands that a flickering lamp makes in the camera's picture.
//!
//! At 30 frames a second, 60 Hz mains flickers exactly four times a frame, so its bands stand still. Those of 50 Hz roll.
//! A striped cloth also stands still, so a frequency is only tried, and is kept if the bands then go.

use ui::input::{Input, Thumbnail};

/// The frames that are judged together. All must have bands, which a passing hand cannot feign.
const FRAMES: usize = 12;
/// The least ripple that counts as bands, as a share of the brightness.
const LEAST_DEPTH: f32 = 0.02;
/// The camera sees at least two bands in a frame. An edge or a shadow has fewer turns from light to dark.
const LEAST_CROSSINGS: usize = 4;
/// Rows to each side over which the lighting's slow changes are taken out.
const SMOOTHING_ROWS: usize = 4;
/// Seconds that a camera takes to start again and settle its exposure.
const RESTART_SECONDS: f64 = 5.0;

/// How much lighter each of the sensor's rows is than its neighbours.
struct Ripple(Vec<f32>);

impl Ripple {
    fn of(thumbnail: &Thumbnail, is_sideways: bool) -> Ripple {
        let (width, height) = (thumbnail.width, thumbnail.height());
        let (rows, row_step, count, step) =
            if is_sideways { (width, 1, height, width) } else { (height, width, width, 1) };
        // The median passes over a card or a hand.
        let level = |row: usize| {
            let mut cells: Vec<u8> = (0..count).map(|cell| thumbnail.cells[row * row_step + cell * step][0]).collect();
            f32::from(*cells.select_nth_unstable(count / 2).1).ln_1p()
        };
        let levels: Vec<f32> = (0..rows).map(level).collect();
        let ripple = |row: usize| {
            let around = &levels[row.saturating_sub(SMOOTHING_ROWS)..rows.min(row + SMOOTHING_ROWS + 1)];
            levels[row] - around.iter().sum::<f32>() / around.len() as f32
        };
        Ripple((0..rows).map(ripple).collect())
    }

    fn product(&self, other: &Ripple) -> f32 {
        self.0.iter().zip(&other.0).map(|(own, other)| own * other).sum::<f32>() / self.0.len() as f32
    }

    fn has_bands(&self) -> bool {
        let signs: Vec<bool> = self.0.iter().filter(|row| row.abs() > LEAST_DEPTH).map(|&row| row > 0.0).collect();
        signs.windows(2).filter(|pair| pair[0] != pair[1]).count() >= LEAST_CROSSINGS
    }
}

fn depth(ripples: &[Ripple]) -> f32 {
    (ripples.iter().map(|ripple| ripple.product(ripple)).sum::<f32>() / ripples.len() as f32).sqrt()
}

fn mains_hertz(ripples: &[Ripple]) -> u32 {
    let alike = ripples.windows(2).map(|pair| pair[0].product(&pair[1])).sum::<f32>() / (ripples.len() - 1) as f32;
    if alike > 0.8 * depth(ripples).powi(2) { 60 } else { 50 }
}

#[derive(Clone, Copy, Default)]
enum Stage {
    #[default]
    Watching,
    Trying {
        hertz: u32,
        since: f64,
        depth: f32,
    },
    Done(Option<u32>),
}

#[derive(Default)]
pub struct MainsWatch {
    stage: Stage,
    ripples: Vec<Ripple>,
    /// The number of the last frame that was looked at.
    seen: Option<u64>,
}

impl MainsWatch {
    /// The frequency that the camera should avoid for now, if not its own setting.
    pub fn wanted(&self) -> Option<u32> {
        if let Stage::Trying { hertz, .. } = self.stage { Some(hertz) } else { self.found() }
    }

    pub fn found(&self) -> Option<u32> {
        if let Stage::Done(hertz) = self.stage { hertz } else { None }
    }

    pub fn is_trying(&self) -> bool {
        matches!(self.stage, Stage::Trying { .. })
    }

    pub fn advance(&mut self, input: &Input, is_sideways: bool) {
        let is_looking = match self.stage {
            Stage::Watching => true,
            Stage::Trying { since, .. } => input.seconds > since + RESTART_SECONDS,
            Stage::Done(_) => false,
        };
        let Some(sight) = input.sight.as_ref().filter(|sight| is_looking && self.seen != Some(sight.number)) else {
            return;
        };
        self.seen = Some(sight.number);
        self.ripples.extend(sight.thumbnail.as_ref().map(|thumbnail| Ripple::of(thumbnail, is_sideways)));
        if self.ripples.len() < FRAMES {
            return;
        }
        let ripples = std::mem::take(&mut self.ripples);
        self.stage = match self.stage {
            Stage::Trying { hertz, depth: before, .. } => {
                Stage::Done((depth(&ripples) < before / 2.0).then_some(hertz))
            }
            _ if ripples.iter().all(Ripple::has_bands) => {
                Stage::Trying { hertz: mains_hertz(&ripples), since: input.seconds, depth: depth(&ripples) }
            }
            stage => stage,
        };
    }
}
