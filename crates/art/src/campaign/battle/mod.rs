//! The figures and missiles of the battle screen.

mod arms;
mod figure;
mod mounts;
mod pose;

use std::{cell::RefCell, collections::HashMap};

pub use pose::{BLOW, RELEASE};

use super::{
    Arm, Colours, Look,
    brush::{Brush, Easel, inked},
    ink::{frame_at, shaded},
};
use figure::Figure;
use pose::Pose;
use ui::{Canvas, Rect, dithered, palette::*};

/// What a battle figure is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stance {
    Idle,
    /// Winds up, lands the blow at [`BLOW`] and returns. A blade reaches about 65 pixels in front of the feet.
    Strike,
    /// Hops back and returns.
    Dodge,
    /// Flashes, reels and recovers.
    Hurt,
    /// Sinks down and fades to nothing.
    Fall,
}

/// The room for any pose, around the feet.
pub(super) const STAGE: Rect = Rect::new(-92, -124, 184, 134);
const IDLE_FRAMES: usize = 8;
/// Steps in any other stance. [`RELEASE`] and [`BLOW`] each fall on one.
const STEPS: usize = 20;
/// Both sides of a few fights, in at most 7 MB.
const MOST_FRAMES_KEPT: usize = 256;

/// All that one picture of a fighter depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Frame {
    look: Look,
    colours: Colours,
    weapon: Option<Arm>,
    stance: Stance,
    step: usize,
    facing_left: bool,
}

impl Frame {
    fn progress(self) -> f32 {
        self.step as f32 / if self.stance == Stance::Idle { IDLE_FRAMES } else { STEPS } as f32
    }

    fn pose(self) -> Pose {
        Pose::at(self.stance, self.weapon, self.progress())
    }

    fn paint(self) -> Canvas {
        let Frame { look, colours, weapon, stance, .. } = self;
        let t = self.progress();
        let streak = stance == Stance::Strike && (BLOW..BLOW + 0.08).contains(&t);
        let mut easel = Easel::new(STAGE.width, STAGE.height, (-STAGE.x, -STAGE.y));
        let figure = Figure { look, colours, weapon, pose: self.pose(), streak };
        easel.stretch(if self.facing_left { -1 } else { 1 }, 1, |e| figure.draw(e));
        let picture = inked(&easel.canvas);
        Canvas::from_fn(STAGE.width, STAGE.height, |x, y| match picture.get(x, y) {
            CLEAR => CLEAR,
            _ if stance == Stance::Fall && dithered(x, y, t * 2.0 - 1.0) => CLEAR,
            color if stance == Stance::Hurt && t < 0.15 && color != BLACK => WHITE,
            color => colours.wash(color),
        })
    }
}

thread_local! {
    static KEPT: RefCell<HashMap<Frame, Canvas>> = RefCell::default();
}

/// Draws a fighter and its shadow with the feet at `x`, `y`: about 70 pixels tall on foot, and 87 mounted.
///
/// `t` is seconds for [`Stance::Idle`], and otherwise progress from 0 to 1.
#[expect(clippy::too_many_arguments, reason = "each is a plain, independent fact about one sprite")]
pub fn draw_fighter(
    canvas: &mut Canvas,
    x: i32,
    y: i32,
    look: Look,
    colours: Colours,
    weapon: Option<Arm>,
    stance: Stance,
    t: f32,
    facing_left: bool,
) {
    let steps = ((t * STEPS as f32) as usize).min(STEPS);
    let step = match stance {
        Stance::Idle => frame_at(t, 7.0, IDLE_FRAMES),
        Stance::Strike => steps,
        // Both fighters move at once, so the one that is struck paints only half as many pictures.
        _ => steps / 2 * 2,
    };
    let frame = Frame { look, colours, weapon, stance, step, facing_left };
    let forwards = if facing_left { -1 } else { 1 };
    let solid = if stance == Stance::Fall { (2.0 - 2.0 * frame.progress()).min(1.0) } else { 1.0 };
    let radius = if matches!(look, Look::Cavalier | Look::Paladin) { 27.0 } else { 18.0 };
    shadow(canvas, x + forwards * frame.pose().shift.0 as i32, y, radius * solid);
    KEPT.with_borrow_mut(|kept| {
        if kept.len() > MOST_FRAMES_KEPT {
            kept.clear();
        }
        canvas.blit(kept.entry(frame).or_insert_with(|| frame.paint()), x + STAGE.x, y + STAGE.y);
    });
}

fn shadow(canvas: &mut Canvas, x: i32, y: i32, radius: f32) {
    for row in -3..=3 {
        let half = (radius * (1.0 - (row as f32 / 3.6).powi(2)).sqrt()) as i32;
        canvas.recolor(Rect::new(x - half, y + row, 2 * half, 1), shaded);
    }
}

/// Draws an arrow, a thrown weapon or a staff's light on its arc from `from` to `to`, at `progress` from 0 to 1.
pub fn draw_missile(canvas: &mut Canvas, arm: Arm, from: (i32, i32), to: (i32, i32), progress: f32) {
    const REACH: i32 = 36;
    let t = progress.clamp(0.0, 1.0);
    let (across, down) = ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
    let rise = across.abs() * if arm == Arm::Bow { 0.25 } else { 0.6 };
    let heading = (down - rise * (1.0 - 2.0 * t)).atan2(across.abs()).to_degrees();
    let mut easel = Easel::new(2 * REACH, 2 * REACH, (0, 0));
    let spins = matches!(arm, Arm::Sword | Arm::Axe | Arm::Staff);
    easel.placed((REACH as f32, REACH as f32), if spins { t * 720.0 } else { heading }, 1.0, |e| match arm {
        Arm::Bow => arms::arrow(e),
        Arm::Staff => e.fill(GOLD[4], arms::STAR),
        _ => e.placed((-10.0, 0.0), 0.0, 0.8, |e| arms::draw(e, arm, STONE, 0.0)),
    });
    let picture = inked(&easel.canvas);
    let picture = if across < 0.0 { picture.mirrored() } else { picture };
    let (x, y) = (from.0 + (across * t) as i32, from.1 + (down * t - rise * t * (1.0 - t)) as i32);
    canvas.blit(&picture, x - REACH, y - REACH);
}
