//! Full-screen scenery behind battles and the story.

use std::sync::OnceLock;

use rules::campaign::Terrain;
use ui::{Canvas, Color, HEIGHT, Rect, WIDTH, dithered, palette::*};

use super::{
    brush::{Brush, Easel},
    ink::{bumps, scatter},
};

/// The row at which the ground meets the distance.
const HORIZON: i32 = 140;
/// The outline of a mass of leaves.
const CLUMP: &str = "-16,3! -15,-4 -10,-6! -7,-12 0,-11! 7,-12 11,-6! 16,-3 15,4! 11,9 5,8! -1,11 -6,8! -12,8";

/// The scene of a fight on this terrain. Fighters stand at row 180.
pub fn battle_backdrop(terrain: Terrain) -> &'static Canvas {
    static PAINTED: [OnceLock<Canvas>; 6] = [const { OnceLock::new() }; _];
    let (index, paint): (usize, fn(&mut Easel)) = match terrain {
        Terrain::Plain | Terrain::Road | Terrain::Village | Terrain::Shop | Terrain::Fort => (0, meadow),
        Terrain::Forest => (1, forest),
        Terrain::Desert => (2, desert),
        Terrain::Mountain | Terrain::Peak => (3, heights),
        Terrain::River | Terrain::Sea | Terrain::Bridge => (4, shore),
        Terrain::Gate | Terrain::Castle | Terrain::Wall | Terrain::Floor => (5, hall),
    };
    PAINTED[index].get_or_init(|| painted(paint))
}

/// A coast with a beacon tower on the right: dark at night, or lit at dawn.
pub fn story_backdrop(lit: bool) -> &'static Canvas {
    static PAINTED: [OnceLock<Canvas>; 2] = [const { OnceLock::new() }; _];
    PAINTED[usize::from(lit)].get_or_init(|| painted(|e| super::beacon::paint(e, lit)))
}

fn painted(paint: impl FnOnce(&mut Easel)) -> Canvas {
    let mut easel = Easel::new(WIDTH, HEIGHT, (0, 0));
    paint(&mut easel);
    easel.canvas
}

/// Fills rows with bands of colour, dithered where they meet.
pub fn bands(e: &mut Easel, rows: std::ops::Range<i32>, colors: &[Color]) {
    for y in rows.clone() {
        let along = (y - rows.start) as f32 / rows.len() as f32 * colors.len() as f32;
        let (row, band) = (Rect::new(0, y, WIDTH, 1), along as usize);
        e.canvas.fill(row, colors[band]);
        e.canvas.dither(row, colors[(band + 1).min(colors.len() - 1)], along.fract() * 2.5 - 1.5);
    }
}

/// Land whose rolling top edge lies about row `y`, down to row `bottom`.
pub fn ridge(e: &mut Easel, (y, bottom): (i32, i32), swell: f32, color: Color) {
    for x in 0..WIDTH {
        let phase = (x + y * 37) as f32;
        let top = y + (swell * ((phase / 47.0).sin() + 0.5 * (phase / 21.0).sin())) as i32;
        e.canvas.fill(Rect::new(x, top, 1, bottom - top), color);
    }
}

/// Calls `draw` at `count` scattered places in some rows, from the back to the front, with the nearness from 0 to 1.
pub fn strew(e: &mut Easel, rows: std::ops::Range<i32>, count: i32, draw: impl Fn(&mut Easel, f32)) {
    for index in 0..count {
        let near = index as f32 / count as f32;
        let x = scatter(index, rows.start + count) % WIDTH;
        e.placed((x as f32, (rows.start as f32 + near * rows.len() as f32).floor()), 0.0, 1.0, |e| draw(e, near));
    }
}

/// Draws one thing at several places, each given as x, y and scale.
pub fn each(e: &mut Easel, places: &[(i32, i32, f32)], draw: impl Fn(&mut Easel)) {
    for &(x, y, scale) in places {
        e.placed((x as f32, y as f32), 0.0, scale, &draw);
    }
}

pub fn cloud(e: &mut Easel, color: Color, underside: Color) {
    e.fill(underside, "-44,3! -30,-6 0,-10 34,-5 48,3! 0,5");
    e.fill(
        color,
        "-40,0! -33,-7 -24,-8! -18,-17 -7,-18! 3,-24 15,-19 18,-12! 28,-12 33,-6! 42,-1! 20,-2 8,1 -8,-2 -22,1",
    );
}

fn day_sky(e: &mut Easel) {
    bands(e, 0..HORIZON + 10, &[BLUE[3], BLUE[3], BLUE[4], BLUE[4]]);
    each(e, &[(70, 48, 1.2), (250, 30, 0.7), (400, 58, 1.4), (190, 74, 0.5)], |e| cloud(e, WHITE, GREY[4]));
}

/// Ground from the horizon down, streaked with a second colour that grows coarser towards the viewer.
fn ground(e: &mut Easel, top: i32, color: Color, streak: Color) {
    e.canvas.fill(Rect::new(0, top, WIDTH, HEIGHT), color);
    strew(e, top + 2..HEIGHT, 70, |e, near| {
        e.placed((0.0, 0.0), 0.0, 0.6 + near * 1.6, |e| e.fill(streak, "-18,0! -6,-1.2 8,-1 20,0! 4,1.2"));
    });
}

fn tufts(e: &mut Easel, color: Color) {
    strew(e, HORIZON + 8..HEIGHT, 90, |e, near| {
        e.placed((0.0, 0.0), 0.0, 0.8 + near, |e| e.line("-1,0 -3,-3 / 0,0 0,-4 / 1,0 3,-3", color));
    });
}

fn oak(e: &mut Easel, leaves: Color) {
    e.swell(BROWN[2], "-8,0! -4,-6 -4,-30! 4,-30! 4,-6 9,0!");
    for (x, y, color) in [
        (14, -32, leaves.darker()),
        (-15, -31, leaves.darker()),
        (11, -46, leaves),
        (-3, -55, leaves),
        (-12, -42, leaves),
    ] {
        each(e, &[(x, y, 1.0)], |e| e.swell(color, CLUMP));
    }
}

fn pine(e: &mut Easel, color: Color) {
    e.fill(
        color,
        "0,-44! 7,-30! 4,-30! 11,-17! 7,-17! 15,-3! 2,-3! 2,2! -2,2! -2,-3! -15,-3! -7,-17! -11,-17! -4,-30! -7,-30!",
    );
}

pub fn boat(e: &mut Easel) {
    e.fill(BROWN[1], "-11,-3! 12,-4! 8,1! -8,1!");
    e.swell(WHITE, "0,-24! 9,-6! -9,-5! -3,-14");
}

pub fn boulder(e: &mut Easel, color: Color) {
    e.swell(color, "-14,0! -11,-9! -3,-14! 7,-12! 14,-3! 13,1! 0,2!");
    e.patch(color.darker(), "3,-14! 1,-6! 5,3! 16,3! 16,-14!");
}

fn summit(e: &mut Easel, [lit, shade]: [Color; 2], snow: [Color; 2]) {
    e.fill(lit, "-80,0! -46,-30! -36,-32! -14,-58! 0,-72! 20,-50! 30,-46! 52,-22! 84,0!");
    e.fill(shade, "0,-72! 20,-50! 30,-46! 52,-22! 84,0! 14,0! 2,-20! 9,-34! -1,-50!");
    e.fill(snow[0], "0,-72! -14,-58! -26,-44! -15,-48! -12,-40! -5,-48! 3,-43! -1,-50!");
    e.fill(snow[1], "0,-72! 20,-50! 25,-48! 17,-42! 12,-48! 3,-43! -1,-50!");
}

fn meadow(e: &mut Easel) {
    day_sky(e);
    each(e, &[(130, 125, 0.7), (215, 125, 0.5), (340, 125, 0.6)], |e| summit(e, [GREY[4], GREY[3]], [WHITE, GREY[4]]));
    ridge(e, (116, HORIZON), 6.0, TEAL[3]);
    strew(e, 124..130, 34, |e, _| each(e, &[(0, 0, 0.35)], |e| pine(e, TEAL[2])));
    ridge(e, (130, HORIZON), 4.0, MOSS[4]);
    ground(e, HORIZON, MOSS[3], MOSS[4]);
    each(e, &[(84, 143, 0.55), (392, 142, 0.5), (30, 152, 1.3), (452, 150, 1.1)], |e| oak(e, GREEN[2]));
    tufts(e, MOSS[2]);
    strew(e, 150..HEIGHT, 36, |e, _| {
        e.line("-1,0 1,0 / 0,-1 0,1", WHITE);
        e.line("0,0", GOLD[3]);
    });
}

fn forest(e: &mut Easel) {
    bands(e, 0..HORIZON, &[TEAL[2], TEAL[3], TEAL[4], TEAL[4]]);
    strew(e, 128..134, 30, |e, _| each(e, &[(0, 0, 1.7)], |e| pine(e, TEAL[3])));
    strew(e, 138..144, 22, |e, near| each(e, &[(0, 0, 1.1 + near)], |e| pine(e, TEAL[2])));
    ground(e, HORIZON, MOSS[2], MOSS[3]);
    strew(e, HORIZON..146, 26, |e, _| e.swell(GREEN[2], "-15,2! -12,-6 -6,-7! 0,-12 7,-7! 13,-5 16,2!"));
    each(e, &[(104, 150, 0.8), (372, 149, 0.75), (26, 166, 1.4), (452, 164, 1.3)], |e| {
        e.swell(BROWN[1], "-20,2! -11,-8 -9,-60 -11,-200! 11,-200! 9,-70 11,-8 21,2! 6,0! 0,4! -6,0!");
        e.line("-3,-10 -2,-44 / 3,-52 2,-90 / -3,-84 -4,-120", BROWN[0]);
    });
    e.canvas.fill(Rect::new(0, 0, WIDTH, 14), GREEN[0]);
    for (row, color) in [(26, GREEN[1]), (8, GREEN[1]), (14, GREEN[2]), (-8, GREEN[2])] {
        for index in 0..16 {
            let (x, y) = (index * 32 + scatter(index, row) % 16 - 8, row + scatter(row, index) % 12);
            let droop = (x - WIDTH / 2).pow(2) * row.max(0) / 44_000;
            each(e, &[(x, y + droop, 1.5)], |e| e.swell(color, CLUMP));
        }
    }
    tufts(e, MOSS[1]);
}

fn desert(e: &mut Easel) {
    bands(e, 0..HORIZON, &[BLUE[3], BLUE[4], STONE[4], GOLD[4]]);
    e.canvas.disc((110, 46), 19, GOLD[4]);
    e.canvas.disc((110, 46), 15, WHITE);
    each(e, &[(385, 128, 1.2), (310, 126, 0.55), (40, 126, 0.7)], |e| {
        e.swell(SKIN[2], "-50,0! -32,-16! -28,-44! -8,-46! -6,-40! 22,-41! 27,-16! 48,0!");
        e.line("-27,-32 -4,-31 / 2,-24 24,-25 / -28,-17 8,-16", SKIN[1]);
    });
    ridge(e, (122, HORIZON), 6.0, SKIN[3]);
    ridge(e, (133, HORIZON + 6), 4.0, ORANGE[4]);
    ground(e, HORIZON + 2, ORANGE[4], SKIN[3]);
    each(e, &[(40, 162, 1.2), (440, 154, 0.8), (250, 140, 0.35)], |e| {
        e.swell(GREEN[2], "-4,0! -4,-14! -13,-18 -14,-31 -9,-31 -8,-22! -4,-21! -3,-42 3,-42 4,-27! 8,-28! 9,-36 14,-36 13,-24 4,-20! 4,0!");
    });
    each(e, &[(66, 166, 0.6), (462, 172, 1.0)], |e| boulder(e, SKIN[2]));
}

fn heights(e: &mut Easel) {
    day_sky(e);
    each(e, &[(170, 150, 1.2), (320, 150, 1.4)], |e| summit(e, [GREY[4], GREY[3]], [WHITE, GREY[4]]));
    each(e, &[(50, 150, 1.7), (440, 150, 1.5)], |e| summit(e, [GREY[3], GREY[2]], [WHITE, GREY[4]]));
    strew(e, 142..148, 26, |e, near| each(e, &[(0, 0, 0.3 + near * 0.3)], |e| pine(e, TEAL[1])));
    ridge(e, (144, 154), 3.0, STONE[3]);
    ground(e, 150, STONE[3], STONE[2]);
    strew(e, 152..HEIGHT, 24, |e, near| each(e, &[(0, 0, 0.2 + near * 0.4)], |e| boulder(e, STONE[3])));
    each(e, &[(18, 168, 2.4), (58, 170, 1.0), (462, 166, 2.0)], |e| boulder(e, STONE[2]));
}

fn shore(e: &mut Easel) {
    day_sky(e);
    each(e, &[(410, 104, 1.0), (350, 104, 0.35)], |e| e.swell(TEAL[2], "-60,2! -34,-12 -8,-22 20,-18 50,-6 74,2!"));
    bands(e, 104..160, &[BLUE[2], BLUE[2], BLUE[3], TEAL[3]]);
    strew(e, 106..150, 80, |e, near| each(e, &[(0, 0, 0.5 + near * 1.5)], |e| e.line("-4,0 4,0", BLUE[4])));
    each(e, &[(110, 108, 1.0)], boat);
    for (drop, color) in [(0, WHITE), (3, SKIN[3]), (9, ORANGE[4])] {
        for x in 0..WIDTH {
            let top = 152 + drop + ((x as f32 / 26.0).sin() * 2.5 + bumps(x, drop, 9) * 1.5) as i32;
            e.canvas.fill(Rect::new(x, top, 1, 20), color);
        }
    }
    ground(e, 168, ORANGE[4], SKIN[3]);
    each(e, &[(22, 164, 1.9), (56, 166, 0.8), (456, 160, 1.3)], |e| boulder(e, GREY[2]));
}

fn hall(e: &mut Easel) {
    const FLOOR: i32 = 146;
    e.canvas = Canvas::from_fn(WIDTH, HEIGHT, |x, y| {
        if y < FLOOR {
            let along = x + y / 12 % 2 * 14;
            let brick = if along % 28 == 0 || y % 12 == 11 { GREY[1] } else { GREY[2] };
            return if dithered(x, y, 1.0 - y as f32 / 50.0) { brick.darker() } else { brick };
        }
        let distance = 1.0 / (y - 70) as f32;
        let square = ((x - WIDTH / 2) as f32 * distance * 2.6).floor() + (distance * 900.0).floor();
        STONE[2 + (square as i32 & 1) as usize - usize::from(y < FLOOR + 3)]
    });
    each(e, &[(120, 100, 1.0), (240, 100, 1.0), (360, 100, 1.0)], |e| {
        e.form(GREY[3], "-19,3! -19,-44 0,-68! 19,-44 19,3!");
        e.form(BLUE[4], "-14,-2! -14,-43 0,-61! 14,-43 14,-2!");
        e.line("0,-60 0,-3 / -14,-22 13,-22 / -14,-42 13,-42", GREY[1]);
    });
    each(e, &[(60, 152, 1.0), (180, 152, 1.0), (300, 152, 1.0), (420, 152, 1.0)], |e| {
        e.form(GREY[3], "-12,-160! 12,-160! 12,-8! -12,-8!");
        e.form(GREY[3], "-16,-10! 16,-10! 16,0! -16,0!");
        e.form(PURPLE[2], "-10,-134! 10,-134! 10,-82! 0,-90! -10,-82!");
        e.patch(GOLD[3], "0,-122! 5,-110! 0,-100! -5,-110!");
        e.limb(GOLD[2], ((-13.0, -134.0), 1.5), ((13.0, -134.0), 1.5));
    });
    e.form(PURPLE[1], "-9,168! 490,168! 490,192! -9,192!");
    e.line("0,171 480,171 / 0,188 480,188", GOLD[2]);
}
