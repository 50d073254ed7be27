//! A foe that has only one picture, which is bent and stretched to act as the others do.

use std::f32::consts::{PI, TAU};

use ui::Canvas;

use super::{
    LANDS_AT,
    figures::{Motion, draw_acting},
};

const BREATH_SECONDS: f32 = 1.6;

/// How the picture is bent about its feet.
struct Pose {
    /// Pixels to the right, and up.
    shift: (f32, f32),
    /// Times its own width and height.
    stretch: (f32, f32),
    /// Pixels to the right for each pixel up.
    lean: f32,
}

impl Pose {
    fn of(motion: Motion, t: f32) -> Pose {
        let arc = |from: f32, to: f32| (PI * ((t - from) / (to - from)).clamp(0.0, 1.0)).sin();
        match motion {
            // It only ever grows, since shrinking would drop its thin lines.
            Motion::Idle => {
                let (breath, sway) = (0.5 + 0.5 * (TAU * t / BREATH_SECONDS).sin(), (PI * t / BREATH_SECONDS).sin());
                Pose { shift: (0.0, 0.0), stretch: (1.03 - 0.03 * breath, 1.0 + 0.05 * breath), lean: 0.03 * sway }
            }
            Motion::Cast => {
                let (crouch, lunge) = (arc(0.0, 0.4 * LANDS_AT), arc(0.4 * LANDS_AT, 1.0));
                let stretch = (1.0 + 0.1 * crouch, 1.0 - 0.12 * crouch + 0.06 * lunge);
                Pose { shift: (6.0 * crouch - 26.0 * lunge, 7.0 * lunge), stretch, lean: 0.14 * crouch - 0.22 * lunge }
            }
            Motion::Hurt => {
                let (recoil, shudder) = (1.0 - t, (3.0 * TAU * t).sin());
                Pose {
                    shift: (recoil * (12.0 + 3.0 * shudder), 0.0),
                    stretch: (1.0, 1.0 - 0.08 * recoil),
                    lean: 0.25 * recoil,
                }
            }
            Motion::Fall => {
                Pose { shift: (14.0 * t, 0.0), stretch: (1.0 + 0.2 * t, 1.0 - 0.75 * t * t), lean: 0.9 * t }
            }
        }
    }
}

/// Draws `picture` as [`Figure::draw`](super::Figure::draw) does a foe, with the middle of its foot at `x`, `y`.
pub fn draw_puppet(canvas: &mut Canvas, picture: &Canvas, (x, y): (i32, i32), motion: Motion, t: f32) {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    draw_acting(canvas, (x, y), (picture.width() * 2 / 5, picture.height()), (motion, t), true, |t| {
        let Pose { shift, stretch, lean } = Pose::of(motion, t);
        let tall = (height * stretch.1).round() as i32;
        let half = (width * stretch.0 / 2.0 + lean.abs() * tall as f32).ceil() as i32 + 1;
        let bent = Canvas::from_fn(2 * half, tall, |across, down| {
            let from_middle = (across - half) as f32 + 0.5 - (lean * (tall - down) as f32).round();
            picture.get(
                (from_middle / stretch.0 + width / 2.0).floor() as i32,
                (2 * down + 1) * picture.height() / (2 * tall),
            )
        });
        (bent, (shift.0 as i32 - half, 2 - tall - shift.1 as i32))
    });
}
