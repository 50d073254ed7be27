//! A card in front of a pinhole camera: where it falls in the frame, and painting it there.

use super::{
    card::HeldCard,
    patch::{Patch, Region},
    texture::Texture,
};

/// The focal length in frame heights: a webcam's view, about 42 degrees from top to bottom.
const FOCAL_LENGTH: f32 = 1.3;

/// A card squeezed to less than this share of its size in some direction gets four samples a pixel, against aliasing.
const SQUEEZED: f32 = 0.75;

type Vector = [f32; 3];

/// The homography from millimetres on a card to pixels of the frame.
pub(super) struct Projection {
    /// What a step right on the card, a step down, and its top left corner give, in homogeneous pixels.
    columns: [Vector; 3],
    /// What the bow of a curled card adds at its middle, in the same terms.
    bow: Option<Vector>,
    /// The axis of the card along which the bow runs, and the card's length along it in mm.
    span: (usize, f32),
    /// Pixels to a millimetre at the card's centre, before any tilt.
    pub scale: f32,
    frame: Region,
    squeezed: bool,
}

impl Projection {
    pub fn new(card: &HeldCard, frame: Region, mirrored: bool) -> Projection {
        let (size, width, height) = (card.size(), frame.width() as f32, frame.height() as f32);
        let scale = card.height * height / size[1];
        let (sin, cos) = card.turn.to_radians().sin_cos();
        let [(sin_up, cos_up), (sin_right, cos_right)] = card.tilt.map(|angle| angle.to_radians().sin_cos());
        let project = |[x, y, z]: Vector| {
            let x = if mirrored { -x } else { x };
            let (y, away) = (y * cos_up + z * sin_up, z * cos_up - y * sin_up);
            let (x, away) = (x * cos_right - away * sin_right, x * sin_right + away * cos_right);
            let depth = away * scale / (FOCAL_LENGTH * height);
            [x * scale + depth * width / 2.0, y * scale + depth * height / 2.0, depth]
        };
        let (right, down) = (project([cos, sin, 0.0]), project([-sin, cos, 0.0]));
        let bow = (card.curl != 0.0).then(|| project([0.0, 0.0, -card.curl]));
        let axis = usize::from(card.curled_lengthwise);
        let centre = [card.centre[0] * width, card.centre[1] * height, 1.0];
        let corner = [0, 1, 2].map(|i| centre[i] - right[i] * size[0] / 2.0 - down[i] * size[1] / 2.0);
        Projection {
            columns: [right, down, corner],
            bow,
            span: (axis, size[axis]),
            scale,
            frame,
            squeezed: (cos_up * cos_right).abs() < SQUEEZED,
        }
    }

    /// Where the corners of a box on the card fall, clockwise from its top left. `None` if one is behind the camera.
    pub fn corners(&self, [left, top, right, bottom]: [f32; 4]) -> Option<[[f32; 2]; 4]> {
        let [across, down, corner] = self.columns;
        let points = [[left, top], [right, top], [right, bottom], [left, bottom]]
            .map(|[x, y]| [0, 1, 2].map(|i| across[i] * x + down[i] * y + corner[i]));
        points.iter().all(|point| point[2] > 0.0).then(|| points.map(|[x, y, depth]| [x / depth, y / depth]))
    }

    /// The part of the frame that `texture` may cover, if any.
    pub fn region(&self, texture: &Texture) -> Option<Region> {
        let Some(corners) = self.corners(texture.extent()) else { return Some(self.frame) };
        let span = |axis: usize, limit: usize| {
            let values = corners.map(|corner| corner[axis]).into_iter();
            let (low, high) = (values.clone().fold(f32::MAX, f32::min), values.fold(f32::MIN, f32::max));
            (low as usize, (high.ceil() as usize).min(limit))
        };
        let ((left, right), (top, bottom)) = (span(0, self.frame.right), span(1, self.frame.bottom));
        (left < right && top < bottom).then_some(Region { left, top, right, bottom })
    }

    /// Paints `texture` over `region` of the patch.
    pub fn paint(&self, texture: &Texture, region: Region, patch: &mut Patch) {
        let [to_x, to_y, to_depth] = self.inverse();
        let bow =
            self.bow.map(|bow| [to_x, to_y, to_depth].map(|row| row[0] * bow[0] + row[1] * bow[1] + row[2] * bow[2]));
        let sample = |x: f32, y: f32| {
            let apply = |row: Vector| row[0] * x + row[1] * y + row[2];
            let depth = 1.0 / apply(to_depth);
            let flat = [apply(to_x) * depth, apply(to_y) * depth];
            let [x, y] = bow.map_or(flat, |bow| on_curled_card(flat, bow, self.span));
            if depth > 0.0 { texture.sample(x, y) } else { [0.0; 4] }
        };
        let spots: &[[f32; 2]] =
            if self.squeezed { &[[0.4, 0.15], [0.85, 0.4], [0.6, 0.85], [0.15, 0.6]] } else { &[[0.5, 0.5]] };
        let share = 1.0 / spots.len() as f32;
        for y in region.top..region.bottom {
            for (x, pixel) in (region.left..).zip(patch.row_mut(region, y)) {
                let mut sum = [0.0; 4];
                for spot in spots {
                    let [red, green, blue, alpha] = sample(x as f32 + spot[0], y as f32 + spot[1]);
                    sum = [sum[0] + red, sum[1] + green, sum[2] + blue, sum[3] + alpha];
                }
                let behind = 1.0 - sum[3] * share / 255.0;
                let blend = |channel: usize| pixel[channel] * behind + sum[channel] * share;
                *pixel = [blend(0), blend(1), blend(2)];
            }
        }
    }

    /// The rows of the homography from pixels back to the card.
    fn inverse(&self) -> [Vector; 3] {
        let cross = |a: Vector, b: Vector| [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i]);
        let [a, b, c] = self.columns;
        let rows = [cross(b, c), cross(c, a), cross(a, b)];
        let determinant: f32 = (0..3).map(|i| a[i] * rows[0][i]).sum();
        rows.map(|row| row.map(|term| term / determinant))
    }
}

/// Where the ray that meets a flat card at `flat` meets a curled one. Each round corrects for the height at the last.
fn on_curled_card(flat: [f32; 2], bow: Vector, (along, length): (usize, f32)) -> [f32; 2] {
    (0..5).fold(flat, |at, _| {
        let height = (1.0 - (2.0 * at[along] / length - 1.0).powi(2)).max(0.0);
        [0, 1].map(|axis| flat[axis] * (1.0 + bow[2] * height) - bow[axis] * height)
    })
}
