//! The heroes and foes. Each is painted facing right with its feet at 0,0, and its frames are kept once painted.

mod crab;
mod dragon;
mod goblin;
mod harpy;
mod imp;
mod knight;
mod pose;
mod serpent;
mod skeleton;
mod slime;
mod toadstool;
mod treant;
mod wisp;
mod wizards;
mod wolf;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use ui::{
    Canvas, Color, Rect,
    palette::{BLACK, CLEAR, WHITE},
};

use super::{easel::Easel, effects};
use pose::{FRAMES, Mood, Pose};

/// Someone who stands on the stage. The hero faces right, and everyone else left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    Hero,
    Rival,
    Slime,
    Toadstool,
    Wolf,
    Goblin,
    Crab,
    Wisp,
    Skeleton,
    Imp,
    Harpy,
    Knight,
    Treant,
    Serpent,
    Dragon,
}

/// What a figure is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Idle,
    Cast,
    Hurt,
    Fall,
}

/// What each figure's file gives.
struct Design {
    name: &'static str,
    height: i32,
    /// Half the width of the shadow on the ground.
    shadow: i32,
    paint: fn(&mut Easel, Pose),
}

/// A painted pose, cut down to what is visible.
struct Frame {
    sprite: Canvas,
    /// The sprite's top left corner, measured from the feet.
    corner: (i32, i32),
}

/// Slow enough to read as breathing.
const IDLE_FRAMES_PER_SECOND: f32 = 7.0;
/// A figure blinks once in this many idle frames.
const BLINK_EVERY: usize = 3 * FRAMES;
/// The share of Hurt or Fall in which the figure flashes white.
const FLASH_UNTIL: f32 = 0.1;
/// The share of Fall after which a foe has gone in a puff of smoke.
const GONE_AT: f32 = 0.78;

impl Figure {
    /// The bosses, in the order of their acts.
    pub const BOSSES: [Figure; 3] = [Figure::Treant, Figure::Serpent, Figure::Dragon];
    const COUNT: usize = Figure::Dragon as usize + 1;

    fn design(self) -> Design {
        match self {
            Figure::Hero => wizards::HERO,
            Figure::Rival => wizards::RIVAL,
            Figure::Slime => slime::DESIGN,
            Figure::Toadstool => toadstool::DESIGN,
            Figure::Wolf => wolf::DESIGN,
            Figure::Goblin => goblin::DESIGN,
            Figure::Crab => crab::DESIGN,
            Figure::Wisp => wisp::DESIGN,
            Figure::Skeleton => skeleton::DESIGN,
            Figure::Imp => imp::DESIGN,
            Figure::Harpy => harpy::DESIGN,
            Figure::Knight => knight::DESIGN,
            Figure::Treant => treant::DESIGN,
            Figure::Serpent => serpent::DESIGN,
            Figure::Dragon => dragon::DESIGN,
        }
    }

    /// The figure's name on screen.
    pub fn name(self) -> &'static str {
        self.design().name
    }

    /// Pixels from the floor to the top of the figure at rest.
    pub fn height(self) -> i32 {
        self.design().height
    }

    /// Draws the figure and its shadow with its feet at `x`, `y`.
    ///
    /// `t` is seconds for [`Motion::Idle`], and progress from 0 to 1 for the others. A fallen wizard stays lying down,
    /// and a fallen foe vanishes. `enraged` is a boss's look in its later phases, and changes no one else.
    pub fn draw(self, canvas: &mut Canvas, x: i32, y: i32, motion: Motion, t: f32, enraged: bool) {
        let vanishing = motion == Motion::Fall && !matches!(self, Figure::Hero | Figure::Rival);
        if !(vanishing && t >= GONE_AT) {
            let pace = if vanishing { 1.0 / GONE_AT } else { 1.0 };
            let frame = self.frame(motion, t * pace, enraged && Figure::BOSSES.contains(&self));
            let (left, top) = (x + frame.corner.0, y + frame.corner.1);
            draw_shadow(canvas, x, y, self.design().shadow);
            if matches!(motion, Motion::Hurt | Motion::Fall) && t < FLASH_UNTIL {
                canvas.blit_recolored(&frame.sprite, left, top, |color| if color == BLACK { color } else { WHITE });
            } else {
                canvas.blit(&frame.sprite, left, top);
            }
        }
        if vanishing {
            let size = self.height() / 2;
            effects::draw_smoke(
                canvas,
                (x + size / 4, y - size / 2),
                size,
                (t - GONE_AT) / (1.0 - GONE_AT) * 0.7 + 0.3,
            );
        }
    }

    fn frame(self, motion: Motion, t: f32, enraged: bool) -> &'static Frame {
        /// The frames of four motions, and a blink.
        const POSES: usize = 4 * FRAMES + 1;
        static KEPT: [[[OnceLock<Frame>; POSES]; 2]; Figure::COUNT] =
            [const { [const { [const { OnceLock::new() }; POSES] }; 2] }; Figure::COUNT];
        let step = match motion {
            // Each figure starts elsewhere in the loop, so that two on stage do not move as one.
            Motion::Idle => (t * IDLE_FRAMES_PER_SECOND) as usize % BLINK_EVERY + 3 * self as usize + 1,
            _ => ((t * FRAMES as f32) as usize).min(FRAMES - 1),
        };
        let mut pose = Pose::of(motion, step % FRAMES, enraged);
        let mut slot = motion as usize * FRAMES + step % FRAMES;
        if motion == Motion::Idle && step.is_multiple_of(BLINK_EVERY) {
            (pose.mood, slot) = (Mood::Blinking, POSES - 1);
        }
        KEPT[self as usize][usize::from(enraged)][slot].get_or_init(|| self.paint(pose))
    }

    fn paint(self, pose: Pose) -> Frame {
        /// Where the feet are on an easel with room for the largest boss in any pose.
        const FEET: (i32, i32) = (140, 170);
        let mut easel = Easel::new(2 * FEET.0, FEET.1 + 70, FEET);
        easel.stretch(if self == Figure::Hero { 1 } else { -1 }, 1, |e| (self.design().paint)(e, pose));
        let seen = visible_area(&easel.canvas);
        let sprite = Canvas::from_fn(seen.width, seen.height, |x, y| easel.canvas.get(seen.x + x, seen.y + y));
        // Whatever a fall turns below the floor is lifted to lie on it.
        let sunk = if pose.fall > 0.0 { (seen.bottom() - FEET.1 - 6).max(0) } else { 0 };
        Frame { sprite, corner: (seen.x - FEET.0, seen.y - FEET.1 - sunk) }
    }
}

fn visible_area(canvas: &Canvas) -> Rect {
    let (mut left, mut top, mut right, mut bottom) = (canvas.width(), canvas.height(), 0, 0);
    for (y, row) in (0..).zip(canvas.pixels().chunks(canvas.width() as usize)) {
        let seen = |color: &Color| *color != CLEAR;
        if let (Some(first), Some(last)) = (row.iter().position(seen), row.iter().rposition(seen)) {
            (left, top, right, bottom) = (left.min(first as i32), top.min(y), right.max(last as i32 + 1), y + 1);
        }
    }
    Rect::new(left, top, (right - left).max(0), (bottom - top).max(0))
}

fn draw_shadow(canvas: &mut Canvas, x: i32, y: i32, half_width: i32) {
    for (row, percent) in (y - 3..).zip([55, 80, 95, 100, 95, 80, 55]) {
        let half = half_width * percent / 100;
        canvas.recolor(Rect::new(x - half, row, 2 * half, 1), Color::darker);
    }
}
