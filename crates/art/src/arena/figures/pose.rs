//! What a figure is doing in one frame, and the faces that go with it.

use std::f32::consts::TAU;

use ui::palette::{BLACK, PINK, RED, Ramp, WHITE};

use super::Motion;
use crate::arena::{
    easel::Easel,
    shapes::{blob, limb, oval},
};

/// The frames in each motion.
pub const FRAMES: usize = 8;

/// The look on a face.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Blinking,
    Fierce,
    Pained,
    Out,
}

/// The numbers that move a figure's joints.
#[derive(Clone, Copy)]
pub struct Pose {
    /// Breathing, from -1 to 1.
    pub sway: f32,
    /// The same a quarter turn later, for cloth and tails, which follow the body.
    pub lag: f32,
    /// From -1, wound up, to 1, at full stretch.
    pub strike: f32,
    /// From 0 to 1, knocked back.
    pub recoil: f32,
    /// From 0, upright, to 1, down.
    pub fall: f32,
    pub mood: Mood,
    pub enraged: bool,
}

impl Pose {
    pub fn of(motion: Motion, frame: usize, enraged: bool) -> Pose {
        const STRIKE: [f32; FRAMES] = [-0.6, -1.0, 0.7, 1.0, 1.0, 0.9, 0.55, 0.2];
        const RECOIL: [f32; FRAMES] = [0.7, 1.0, 1.0, 0.85, 0.7, 0.5, 0.3, 0.1];
        const FALL: [f32; FRAMES] = [0.0, 0.15, 0.45, 0.8, 1.0, 0.92, 1.0, 1.0];
        let (sway, cos) = (TAU * frame as f32 / FRAMES as f32).sin_cos();
        let rest = Pose { sway, lag: -cos, strike: 0.0, recoil: 0.0, fall: 0.0, mood: Mood::Calm, enraged };
        match motion {
            Motion::Idle => rest,
            Motion::Cast => Pose { sway: 0.0, strike: STRIKE[frame], mood: Mood::Fierce, ..rest },
            Motion::Hurt => Pose { sway: 0.0, recoil: RECOIL[frame], mood: Mood::Pained, ..rest },
            Motion::Fall => {
                let (fall, mood) = (FALL[frame], if frame < 3 { Mood::Pained } else { Mood::Out });
                Pose { sway: 0.0, lag: 0.0, recoil: 1.0 - fall, fall, mood, ..rest }
            }
        }
    }

    /// From -1, leaning back, to 1, leaning forward.
    pub fn lean(self) -> f32 {
        self.strike - self.recoil
    }

    /// From 0 to 1, how wide a mouth is open.
    pub fn gape(self) -> f32 {
        self.strike.max(self.recoil * 0.7).max(self.fall * 0.4)
    }

    /// Paints a figure that lunges, staggers, and falls on its back.
    pub fn standing(self, easel: &mut Easel, paint: impl FnOnce(&mut Easel)) {
        let forward = 4.0 * self.lean() + 16.0 * self.fall;
        easel.shift(forward, 0, |e| e.turn((0, 0), -88.0 * self.fall - 7.0 * self.recoil, paint));
    }

    /// Paints the body above `hips`, which breathes and leans.
    pub fn torso(self, easel: &mut Easel, hips: (i32, i32), paint: impl FnOnce(&mut Easel)) {
        easel.shift(0, self.sway * 1.2, |e| e.turn(hips, 9.0 * self.lean(), paint));
    }

    /// An eye that looks forward. `inward` is 1 if the nose is in front of it, and -1 if behind.
    pub fn eye(self, easel: &mut Easel, (x, y): (i32, i32), (w, h): (i32, i32), inward: i32, iris: Ramp) {
        let (w, h) = (w as f32, h as f32);
        easel.shift(x, y, |e| match self.mood {
            Mood::Calm | Mood::Fierce => {
                e.flat(oval(0, -0.6, w + 0.6, h + 0.6), BLACK);
                e.flat(oval(0, 0, w, h), WHITE);
                e.flat(oval(w * 0.33, 0.3, w * 0.7, h * 0.85), iris[2]);
                e.flat(oval(w * 0.36, -h * 0.15, w * 0.56, h * 0.62), BLACK);
                e.flat(oval(0.5, (-h * 0.5).floor() + 0.5, (w * 0.24).max(0.6), (h * 0.2).max(0.6)), WHITE);
            }
            Mood::Blinking => e.line(&format!("{0},0 {1},1 {2},1 {3},0", -w, 1.0 - w, w - 2.0, w - 1.0), BLACK),
            Mood::Pained => {
                let w = (w - 0.5) * inward as f32;
                e.flat(limb(&format!("{0},{1},0.8! {w},0,0.9! {0},{2},0.8", -w, -h * 0.7, h * 0.7)), BLACK);
            }
            Mood::Out => e.line(&format!("{0},{0} {1},{1} / {0},{1} {1},{0}", -w, w - 1.0), BLACK),
        });
    }

    /// Two eyes, the far one a little narrower, `apart` from each other.
    pub fn eyes(self, easel: &mut Easel, (x, y): (i32, i32), apart: i32, (w, h): (i32, i32), iris: Ramp) {
        self.eye(easel, (x, y), (w, h), 1, iris);
        self.eye(easel, (x + apart, y), (if w > 3 { w - 1 } else { w }, h), -1, iris);
    }

    /// Whether the eyes are open.
    pub fn staring(self) -> bool {
        matches!(self.mood, Mood::Calm | Mood::Fierce)
    }

    /// A mouth `half` as wide on each side of its middle: a smile, a shout or a wail.
    pub fn mouth(self, easel: &mut Easel, (x, y): (i32, i32), half: i32) {
        let w = half as f32;
        easel.shift(x, y, |e| match self.mood {
            Mood::Calm | Mood::Blinking => {
                let dip = (w / 2.0).floor();
                e.line(&format!("{},-1 {},{dip} {},{dip} {w},-1", -w, dip + 1.0 - w, w - dip - 1.0), RED[0]);
            }
            Mood::Fierce => {
                e.flat(blob(&format!("{0},-1! {w},-1! {1},{2} {3},{2}", -w, w * 0.5, w * 0.9, -w * 0.5)), RED[0]);
                e.flat(oval(0, w * 0.7, w * 0.5, w * 0.3), PINK[3]);
            }
            Mood::Pained | Mood::Out => {
                e.flat(oval(0, 1, w * 0.7, w * 0.6), RED[0]);
                e.flat(oval(0, 1.0 + w * 0.3, w * 0.45, w * 0.3), PINK[3]);
            }
        });
    }
}
