//! Tells a card that is leaving the table, or coming down to it, from one that slides.
//!
//! A card grows as it rises. It also grows as it slides towards a slanted camera, but by just as much as its own
//! perspective foretells, so only the rest counts. Growth is a share of the card's size: 0.01 is 3 mm under a camera
//! that is 30 cm up.

use super::{Place, SMOOTHING};

/// Growth in a frame from which the card may be in the air.
const DOUBT_AT: f32 = 0.002;
/// Growth for each mm of travel that a wide lens explains.
const LENS_ERROR: f32 = 0.0007;
/// Growth without a pause from which it is in the air.
const CERTAIN_AT: f32 = 0.04;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lift {
    OnTheTable,
    InDoubt,
    InTheAir,
}

#[derive(Default)]
pub(super) struct LiftDetector {
    /// Growth in a frame, smoothed.
    growth_rate: f32,
    /// Millimetres of travel in a frame, smoothed.
    speed: f32,
    /// Growth since the card was last on the table.
    total: f32,
}

impl LiftDetector {
    /// Judges a move of `mm` from one frame to the next.
    pub fn follow(&mut self, before: &Place, now: &Place, mm: f32) -> Lift {
        let growth = growth(before, now);
        self.growth_rate += (growth - self.growth_rate) * SMOOTHING;
        self.speed += (mm - self.speed) * SMOOTHING;
        if self.growth_rate.abs() < DOUBT_AT.max(LENS_ERROR * self.speed) {
            self.total = 0.0;
            return Lift::OnTheTable;
        }
        self.total += growth;
        if self.total.abs() < CERTAIN_AT { Lift::InDoubt } else { Lift::InTheAir }
    }
}

/// A point or a line in homogeneous coordinates.
type Triple = [f32; 3];

/// The line through two points, or the point on two lines.
fn join(a: Triple, b: Triple) -> Triple {
    [0, 1, 2].map(|i| a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3])
}

fn area(place: &Place) -> f32 {
    let [a, b, c, d] = place.corners;
    ((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])).abs() / 2.0
}

/// How much larger the card is `now` than if it had slid there in its plane of `before`.
fn growth(before: &Place, now: &Place) -> f32 {
    let [a, b, c, d] = before.corners.map(|[x, y]| [x, y, 1.0]);
    let horizon = join(join(join(a, b), join(d, c)), join(join(a, d), join(b, c)));
    let nearness = |[x, y]: [f32; 2]| horizon[0] * x + horizon[1] * y + horizon[2];
    // On one plane, area goes with the cube of the distance from that plane's horizon.
    let foretold = area(before) * (nearness(now.centre()) / nearness(before.centre())).powi(3);
    let growth = (area(now) / foretold).sqrt() - 1.0;
    if growth.is_finite() { growth } else { 0.0 }
}
