//! Backdrops. Each is a still picture, painted once, and a few moving touches drawn over it.

mod camp;
mod caves;
mod citadel;
mod forest;
mod forge;
mod scenery;
mod tourney;
mod valley;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use ui::{Canvas, HEIGHT, WIDTH};

use super::easel::Easel;

/// A picture that fills the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Backdrop {
    Forest,
    Caves,
    Citadel,
    Arena,
    Camp,
    Forge,
    Title,
    Dawn,
}

/// Time wraps round after an hour, so that a box left on for weeks keeps its precision.
const LOOP_SECONDS: f32 = 3600.0;

/// What each backdrop's file gives.
struct Scene {
    paint: fn(&mut Easel),
    /// Draws what moves, at a time in seconds.
    animate: fn(&mut Canvas, f32),
}

impl Backdrop {
    fn scene(self) -> Scene {
        match self {
            Backdrop::Forest => forest::SCENE,
            Backdrop::Caves => caves::SCENE,
            Backdrop::Citadel => citadel::SCENE,
            Backdrop::Arena => tourney::SCENE,
            Backdrop::Camp => camp::SCENE,
            Backdrop::Forge => forge::SCENE,
            Backdrop::Title => valley::NIGHT,
            Backdrop::Dawn => valley::DAWN,
        }
    }

    /// Covers the screen with the backdrop as it looks at `seconds`.
    pub fn draw(self, canvas: &mut Canvas, seconds: f32) {
        const COUNT: usize = Backdrop::Dawn as usize + 1;
        static KEPT: [OnceLock<Canvas>; COUNT] = [const { OnceLock::new() }; COUNT];
        let still = KEPT[self as usize].get_or_init(|| {
            let mut easel = Easel::new(WIDTH, HEIGHT, (0, 0));
            (self.scene().paint)(&mut easel);
            easel.canvas
        });
        canvas.blit(still, 0, 0);
        (self.scene().animate)(canvas, seconds % LOOP_SECONDS);
    }
}
