//! Backdrops. Each is a still picture, and a few moving touches that are placed to suit it.

mod touches;

use serde::{Deserialize, Serialize};
use ui::{Canvas, Rect, Sheet, palette::*};

use super::sheets::backdrops::*;
use crate::noise::scatter_in;
use touches::{drift, fire, ripples, scattered};

/// A picture that fills the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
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
/// The open water in the title's valley, by night and at dawn.
const LAKE: Rect = Rect::new(135, 153, 200, 22);

impl Backdrop {
    /// Every backdrop, with the plainest first.
    pub const ALL: [Backdrop; 8] = {
        use Backdrop::*;
        [Arena, Forest, Camp, Caves, Forge, Title, Citadel, Dawn]
    };

    /// The id by which files name it.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Covers the screen with the backdrop as it looks at `seconds`.
    pub fn draw(self, canvas: &mut Canvas, seconds: f32) {
        let (still, animate): (&Sheet, fn(&mut Canvas, f32)) = match self {
            Backdrop::Forest => (&FOREST, forest),
            Backdrop::Caves => (&CAVES, caves),
            Backdrop::Citadel => (&CITADEL, citadel),
            Backdrop::Arena => (&ARENA, arena),
            Backdrop::Camp => (&CAMP, camp),
            Backdrop::Forge => (&FORGE, forge),
            Backdrop::Title => (&TITLE, title),
            Backdrop::Dawn => (&DAWN, dawn),
        };
        canvas.blit(still.picture(), 0, 0);
        animate(canvas, seconds % LOOP_SECONDS);
    }
}

fn forest(canvas: &mut Canvas, seconds: f32) {
    drift(canvas, seconds, 14, 70..190, 1.5, GOLD[4]);
}

fn caves(canvas: &mut Canvas, seconds: f32) {
    const WATERLINE: i32 = 150;
    const WATERFALL: Rect = Rect::new(196, 44, 20, WATERLINE - 44);
    const CLEAR_OF_THE_ROOF: i32 = 60;
    ripples(canvas, seconds, Rect::new(60, WATERLINE + 3, 360, 18), BLUE[3]);
    for index in 0..WATERFALL.width {
        let y = CLEAR_OF_THE_ROOF + (scatter_in(0..84, index, 13) + (seconds * 60.0) as i32).rem_euclid(84);
        canvas.fill(Rect::new(WATERFALL.x + index, y, 1, 7), BLUE[4]);
    }
    for index in 0..6 {
        let radius = 3.5 + 1.5 * (7.0 * seconds + 2.0 * index as f32).sin();
        canvas.disc((WATERFALL.x - 3 + 5 * index, WATERLINE), radius as i32, [WHITE, BLUE[4]][index as usize % 2]);
    }
    drift(canvas, seconds, 10, 80..180, 4.0, TEAL[4]);
}

fn citadel(canvas: &mut Canvas, seconds: f32) {
    const BRAZIERS: [i32; 2] = [178, 302];
    BRAZIERS.into_iter().for_each(|x| fire(canvas, (x, 158), 22, seconds));
    [(210, 106), (256, 100)].into_iter().for_each(|at| fire(canvas, at, 10, seconds));
    drift(canvas, seconds, 18, 40..200, 16.0, ORANGE[3]);
}

fn arena(canvas: &mut Canvas, seconds: f32) {
    const BRAZIERS: [i32; 2] = [196, 284];
    BRAZIERS.into_iter().for_each(|x| fire(canvas, (x, 153), 20, seconds));
    for (rate, color) in [(-9.0, PINK[3]), (-13.0, GOLD[3])] {
        drift(canvas, seconds - rate, 9, 50..180, rate, color);
    }
}

fn camp(canvas: &mut Canvas, seconds: f32) {
    const FIRE: (i32, i32) = (240, 190);
    fire(canvas, FIRE, 38, seconds);
    drift(canvas, seconds, 10, 110..190, 1.0, GREEN[4]);
}

fn forge(canvas: &mut Canvas, seconds: f32) {
    const FURNACE: (i32, i32) = (356, 164);
    const ANVIL: (i32, i32) = (240, 196);
    for (across, height) in [(-15, 26), (15, 28), (0, 40)] {
        fire(canvas, (FURNACE.0 + across, FURNACE.1), height, seconds);
    }
    for index in 0..5 {
        let age = (seconds + index as f32 / 5.0).fract();
        let (across, up) = (scatter_in(-30..30, index, 1) as f32 * age, 80.0 * age * (1.0 - age));
        canvas.fill(Rect::new(ANVIL.0 + 3 + across as i32, ANVIL.1 - 53 - up as i32, 2, 2), GOLD[3]);
    }
}

fn title(canvas: &mut Canvas, seconds: f32) {
    /// Seconds from one shooting star to the next.
    const STAR_EVERY: f32 = 7.0;
    ripples(canvas, seconds, LAKE, PURPLE[3]);
    drift(canvas, seconds, 14, 130..260, 2.0, GOLD[4]);
    let flight = (seconds % STAR_EVERY * 160.0) as i32 - 500;
    if (0..90).contains(&flight) {
        canvas.line((470 - flight, 4 + flight / 2), (458 - flight, 10 + flight / 2), 1, WHITE);
    }
}

fn dawn(canvas: &mut Canvas, seconds: f32) {
    ripples(canvas, seconds, LAKE, WHITE);
    for (index, x, y) in scattered(5, 50..100, 7) {
        let x = (x + (seconds * 12.0) as i32).rem_euclid(500) - 10;
        let flap = (2.5 * (6.0 * seconds + index as f32).sin()) as i32;
        [-4, 4].into_iter().for_each(|side| canvas.line((x, y), (x + side, y - 1 - flap), 1, PURPLE[1]));
    }
}
