//! Units as they stand and walk on the map.

mod sprites;

use std::sync::OnceLock;

use ui::{Canvas, Color, palette::*};

use super::{
    Colours, Look, TILE,
    ink::{frame_at, team_sprite},
};

/// One frame of a unit.
#[derive(Clone, Copy)]
struct Step {
    /// Which legs: 0 stands, 1 and 2 stride.
    legs: usize,
    wings: usize,
    /// How far the body sinks, in pixels.
    dip: i32,
}

const fn step(legs: usize, wings: usize, dip: i32) -> Step {
    Step { legs, wings, dip }
}

const LOOP: usize = 4;
/// The idle loop, then the walking loop.
const STEPS: [Step; 2 * LOOP] = [
    step(0, 0, 0),
    step(0, 1, 0),
    step(0, 2, 1),
    step(0, 1, 1),
    step(1, 0, 1),
    step(0, 1, 0),
    step(2, 2, 0),
    step(0, 1, 1),
];
/// Figures stand this many pixels above their tile's edge, so that the base shows.
const LIFT: i32 = 2;

/// Draws a unit on the tile whose top left corner is `x`, `y`. It reaches two pixels into the tile above.
///
/// A spent unit stands still.
#[expect(clippy::too_many_arguments, reason = "each is a plain, independent fact about one sprite")]
pub fn draw_unit(
    canvas: &mut Canvas,
    x: i32,
    y: i32,
    look: Look,
    colours: Colours,
    walking: bool,
    facing_left: bool,
    seconds: f32,
) {
    type Frames = [[Canvas; 2]; STEPS.len()];
    static FRAMES: [[OnceLock<Frames>; 4]; Look::ALL.len()] = [const { [const { OnceLock::new() }; 4] }; _];
    let frames = FRAMES[look as usize][colours as usize].get_or_init(|| {
        STEPS.map(|step| {
            let right = unit(look, colours, step);
            let left = right.mirrored();
            [right, left]
        })
    });
    let frame = match (walking, colours) {
        (true, _) => LOOP + frame_at(seconds, 10.0, LOOP),
        (false, Colours::Spent) => 0,
        (false, _) => frame_at(seconds, 4.0, LOOP),
    };
    canvas.blit(&frames[frame][usize::from(facing_left)], x, y - LIFT);
}

fn unit(look: Look, colours: Colours, step: Step) -> Canvas {
    let mut canvas = Canvas::new(TILE, TILE + LIFT);
    let base = team_sprite(base(colours), colours);
    canvas.blit(&base, 0, canvas.height() - base.height());
    let figure = figure(look, colours, step).outlined(BLACK);
    canvas.blit_recolored(&figure, 0, 0, |color| colours.wash(color));
    canvas
}

/// Each team stands on its own shape: a ring, a spiked plate or a square.
fn base(colours: Colours) -> &'static str {
    match colours {
        Colours::Player => {
            ".....44444444444444..... ...441111111111111144... ..w111111111111111111w..
             ..ww1111111111111111ww.. ...1www1111111111www1... .....11wwwwwwwwww11....."
        }
        Colours::Enemy => {
            "..#..................#.. .#3##################3#. ..#320000000000000023#.. ##33000000000000000033##
             .##332000000000000233##. #3333#3333#33#3333#3333# .####.####.##.####.####."
        }
        Colours::Ally => {
            ".0000000000000000000000. .0441111111111111111440. .0411111111111111111140.
             .0411111111111111111140. .0444444444444444444440. .0000000000000000000000."
        }
        Colours::Spent => {
            ".....aaaaaaaaaaaaaa..... ...aaaaaaaaaaaaaaaaaa... ...aaaaaaaaaaaaaaaaaa... .....aaaaaaaaaaaaaa..... ."
        }
    }
}

fn figure(look: Look, colours: Colours, step: Step) -> Canvas {
    let mut canvas = Canvas::new(TILE - 2, TILE - 2);
    let mut add = |art: &str, y: i32, change: fn(Color) -> Color| {
        canvas.blit_recolored(&team_sprite(art, colours), 0, y, change);
    };
    let same: fn(Color) -> Color = |color| color;
    match look {
        Look::Cavalier | Look::Paladin => {
            let hide = if look == Look::Paladin { whitened } else { same };
            add(sprites::HOOVES[step.legs], 18, hide);
            add(sprites::HORSE, 6 + step.dip, hide);
        }
        Look::Flier => add(sprites::HERON, 4 + step.dip, same),
        _ => add(sprites::LEGS[step.legs], 19, same),
    }
    add(body(look), step.dip + i32::from(look == Look::Flier), same);
    if look == Look::Flier {
        add(sprites::WINGS[step.wings], 7 + step.dip, same);
    }
    canvas
}

fn whitened(color: Color) -> Color {
    if BROWN.contains(&color) { color.tinted(GREY).lighter() } else { color }
}

fn body(look: Look) -> &'static str {
    match look {
        Look::Lord => sprites::LORD,
        Look::Thief => sprites::THIEF,
        Look::Mercenary => sprites::MERCENARY,
        Look::Cavalier => sprites::CAVALIER,
        Look::Paladin => sprites::PALADIN,
        Look::Knight => sprites::KNIGHT,
        Look::Flier => sprites::FLIER,
        Look::Archer => sprites::ARCHER,
        Look::Hunter => sprites::HUNTER,
        Look::Fighter => sprites::FIGHTER,
        Look::Pirate => sprites::PIRATE,
        Look::Healer => sprites::HEALER,
    }
}
