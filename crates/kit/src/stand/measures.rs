//! The stand's sizes, and what follows from them: what each camera sees, and how far it can lean.
//!
//! In mm from the middle of the mat: `x` to the right, `y` away from the player, `z` up.

use spell::layout::MAT;

/// The lens above the mat.
pub const HEIGHT: f32 = 300.0;
/// The thickness of the cardboard.
pub const BOARD: f32 = 4.0;
/// The `y` of the tower's face.
pub const SETBACK: f32 = 150.0;

/// The arm is a tray, and the camera lies in it, so no part of it hangs below the lens.
pub const ARM_WIDTH: f32 = 100.0;
pub const ARM_WALL: f32 = 35.0;
/// The `y` of its two ends.
pub const ARM: [f32; 2] = [-35.0, SETBACK + TOWER_TOP_DEPTH];

pub const TOWER_WIDTH: f32 = ARM_WIDTH + 2.0 * BOARD;
pub const TOWER_HEIGHT: f32 = HEIGHT + ARM_WALL - BOARD;
pub const TOWER_DEPTH: f32 = 125.0;
pub const TOWER_TOP_DEPTH: f32 = 60.0;
/// The flaps by which the tower is glued down.
pub const FOOT: f32 = 22.0;

/// The box that holds the button and the buzzer: width, depth and height.
pub const POD: [f32; 3] = [70.0, 80.0, 48.0];
/// Left, near, right and far edges of the base. It runs under the mat, and so under the camera.
pub const BASE: [f32; 4] = [-160.0, -125.0, 160.0, SETBACK + TOWER_DEPTH];

/// Heavy for a webcam and light for cardboard, which is the worst case: in grams, and grams to a square millimetre.
pub const CAMERA_WEIGHT: f32 = 200.0;
const BOARD_WEIGHT: f32 = 450e-6;

/// A camera, with the vertical field of view that is published for it, in degrees.
pub struct Camera {
    pub name: &'static str,
    degrees: f32,
}

pub const CAMERAS: [Camera; 3] = [
    Camera { name: "Camera Module 3", degrees: 41.0 },
    Camera { name: "Logitech C920", degrees: 43.3 },
    Camera { name: "Camera Module 2", degrees: 48.8 },
];

impl Camera {
    /// The width and depth of table in a 4:3 picture. A wider picture adds only width.
    pub fn view(&self) -> [f32; 2] {
        let depth = 2.0 * HEIGHT * (self.degrees / 2.0).to_radians().tan();
        [depth * MAT[0] / MAT[1], depth]
    }

    /// From the picture's far edge to the tower and the pod. The view narrows upwards, so this is the least gap.
    pub fn clearance(&self) -> f32 {
        SETBACK - self.view()[1] / 2.0
    }
}

/// The degrees by which the stand must be tilted, the easiest way, before it falls. The Pi and the pod, which lie low
/// and would help, are left out.
pub fn tipping_angle() -> f32 {
    let [left, near, right, far] = BASE;
    let sides = (TOWER_DEPTH + TOWER_TOP_DEPTH) * TOWER_HEIGHT;
    // Weight, `y` and `z`.
    let parts = [
        [CAMERA_WEIGHT, 0.0, HEIGHT + ARM_WALL / 2.0],
        [BOARD_WEIGHT * (ARM_WIDTH + 2.0 * ARM_WALL) * (ARM[1] - ARM[0]), (ARM[0] + ARM[1]) / 2.0, HEIGHT],
        [BOARD_WEIGHT * (TOWER_WIDTH * HEIGHT + sides), SETBACK + TOWER_TOP_DEPTH / 2.0, HEIGHT / 2.0],
        [BOARD_WEIGHT * (right - left) * (far - near), (near + far) / 2.0, 0.0],
    ];
    let weight: f32 = parts.iter().map(|part| part[0]).sum();
    let [y, z] = [1, 2].map(|axis| parts.iter().map(|part| part[0] * part[axis]).sum::<f32>() / weight);
    [y - near, far - y, right, -left].into_iter().fold(f32::MAX, f32::min).atan2(z).to_degrees()
}
