//! Where a card lies. The card is its own ruler, so distances on the table are known whatever the camera's height.

use spell::layout::CARD;

/// Where a card lies, as the player sees the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// Each from 0 to 1, across and down the view.
    pub corners: [[f32; 2]; 4],
    /// Degrees clockwise from upright.
    pub turn: u16,
}

impl Place {
    /// From 0 to 1, across and down the view.
    pub fn centre(&self) -> [f32; 2] {
        [0, 1].map(|axis| self.corners.iter().map(|corner| corner[axis]).sum::<f32>() / 4.0)
    }

    /// How far apart two places' centres are, as a share of the view.
    pub fn distance(&self, other: &Place) -> f32 {
        let ([x, y], [other_x, other_y]) = (self.centre(), other.centre());
        (x - other_x).hypot(y - other_y)
    }

    /// The width and height of the camera's view at the card's distance, in mm.
    pub(super) fn view_size(&self) -> [f32; 2] {
        let [across, down] = self.millimetre();
        [0, 1].map(|axis| across[axis].hypot(down[axis]).max(f32::EPSILON).recip())
    }

    /// The way from this place's centre to another's, in mm across and down the view.
    pub(super) fn step_mm(&self, other: &Place) -> [f32; 2] {
        let (from, to, view) = (self.centre(), other.centre(), self.view_size());
        [0, 1].map(|axis| (to[axis] - from[axis]) * view[axis])
    }

    pub(super) fn distance_mm(&self, other: &Place) -> f32 {
        let [x, y] = self.step_mm(other);
        x.hypot(y)
    }

    /// The degrees between two places' turns, from 0 to 180.
    pub fn degrees_to(&self, other: &Place) -> u16 {
        let turned = self.turn.abs_diff(other.turn) % 360;
        turned.min(360 - turned)
    }

    /// The farthest that any corner is from the same corner of `other`, in mm.
    pub(super) fn corner_shift_mm(&self, other: &Place) -> f32 {
        let [width, height] = self.view_size();
        let pairs = self.corners.iter().zip(other.corners);
        pairs.map(|(from, to)| ((to[0] - from[0]) * width).hypot((to[1] - from[1]) * height)).fold(0.0, f32::max)
    }

    /// A point of the view, in mm across and down the card from its middle.
    pub(super) fn on_card_mm(&self, point: [f32; 2]) -> [f32; 2] {
        let ([across, down], centre) = (self.millimetre(), self.centre());
        let cross = |a: [f32; 2], b: [f32; 2]| a[0] * b[1] - a[1] * b[0];
        let step = [point[0] - centre[0], point[1] - centre[1]];
        [cross(step, down), cross(across, step)].map(|area| area / cross(across, down))
    }

    /// Whether a point of the view is on the card.
    pub(super) fn contains(&self, point: [f32; 2]) -> bool {
        self.on_card_mm(point).iter().zip(CARD).all(|(mm, side)| mm.abs() <= side / 2.0)
    }

    /// The steps in the view that a millimetre across the card and a millimetre down it make.
    fn millimetre(&self) -> [[f32; 2]; 2] {
        let [a, b, c, d] = self.corners;
        let across = [0, 1].map(|axis| (b[axis] - a[axis] + c[axis] - d[axis]) / (2.0 * CARD[0]));
        let down = [0, 1].map(|axis| (d[axis] - a[axis] + c[axis] - b[axis]) / (2.0 * CARD[1]));
        [across, down]
    }
}
