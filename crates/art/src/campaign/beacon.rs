//! The beacon tower on its headland, behind the campaign's menu and its ending.

use ui::{HEIGHT, Rect, WIDTH, dithered, palette::*};

use super::{
    backdrops::{bands, boat, boulder, cloud, each, ridge, strew},
    brush::{Brush, Easel},
    ink::scatter,
};

const SEA_LEVEL: i32 = 178;
const LAMP: (i32, i32) = (392, 62);
const SUN_X: i32 = 96;

pub fn paint(e: &mut Easel, lit: bool) {
    if lit {
        dawn(e)
    } else {
        night(e)
    }
    // The path of the sun or the moon on the water.
    for y in (SEA_LEVEL + 1..HEIGHT).step_by(3) {
        let (spread, length) = (8 + (y - SEA_LEVEL) / 2, 6 + scatter(y, 1) % 18);
        let x = SUN_X + scatter(y, 2) % spread - spread / 2 - length / 2;
        e.canvas.fill(Rect::new(x, y, length, 1), if lit { GOLD[4] } else { BLUE[3] });
    }
    let shade = usize::from(lit);
    // The cliff is pillars of rock, lower towards the sea.
    for (row, top) in [(0, 166), (1, 206), (2, 240)] {
        for index in (0..9 + row).rev() {
            let x = 332 - row * 20 + index * 20 + scatter(index, row) % 7;
            let y = top + scatter(row, index) % 16 + (3 - index).max(0) * row * 4;
            each(e, &[(x, y, 1.0)], |e| {
                e.form(GREY[1 + shade], "-15,110! -13,6! -6,0! 8,1! 14,7! 15,110!");
                e.patch(GREY[shade], "5,7! 15,5! 15,110! 3,110! 7,30!");
                e.patch(GREY[2 + shade], "-14,6! -6,-1! 8,0! 13,6! 3,8!");
            });
        }
    }
    each(e, &[(254, 260, 1.2), (226, 252, 0.6)], |e| {
        e.fill(BLUE[3 + shade], "-20,1! 0,-3 20,1! 0,4");
        boulder(e, GREY[1 + shade]);
    });
    let turf = if lit { GREEN[2] } else { TEAL[1] };
    e.swell(
        turf,
        "314,176! 330,160 380,150 440,146 490,140! 490,184! 456,178! 440,186! 410,179! 384,187! 360,178! 338,184!",
    );
    each(e, &[(LAMP.0, 164, 1.0)], |e| tower(e, lit));
}

fn night(e: &mut Easel) {
    bands(e, 0..SEA_LEVEL, &[GREY[0], BLUE[0], BLUE[0], BLUE[1]]);
    strew(e, 0..140, 90, |e, _| e.line("0,0", GREY[3]));
    strew(e, 4..110, 9, |e, _| e.line("-1,0 1,0 / 0,-1 0,1", BLUE[4]));
    e.canvas.disc((SUN_X, 112), 14, GREY[4]);
    e.canvas.disc((SUN_X - 2, 110), 11, WHITE);
    each(e, &[(60, 132, 1.1), (250, 120, 0.9), (450, 100, 1.3)], |e| cloud(e, GREY[1], GREY[0]));
    ridge(e, (SEA_LEVEL - 1, SEA_LEVEL), 6.0, GREY[0]);
    bands(e, SEA_LEVEL..HEIGHT, &[BLUE[0], BLUE[0], GREY[0]]);
    ripples(e, BLUE[1]);
}

fn dawn(e: &mut Easel) {
    bands(e, 0..SEA_LEVEL, &[BLUE[1], PURPLE[2], PINK[2], RED[3], ORANGE[3], ORANGE[4]]);
    e.canvas.disc((SUN_X, SEA_LEVEL - 4), 22, GOLD[4]);
    each(e, &[(50, 128, 1.0), (240, 140, 0.8), (450, 118, 1.2)], |e| cloud(e, PINK[4], PINK[3]));
    for (x, y) in (0..130).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
        let (across, aside) = ((x - LAMP.0).abs() as f32, (y - LAMP.1).abs() as f32);
        let beam = (1.0 - aside / (5.0 + across * 0.12)) * (2.4 - across / 190.0).max(0.0);
        let glow = beam.max(1.6 - across.hypot(aside) / 22.0);
        if dithered(x, y, glow) {
            e.canvas.set(x, y, if dithered(x, y, glow - 0.8) { GOLD[4] } else { ORANGE[4] });
        }
    }
    bands(e, SEA_LEVEL..HEIGHT, &[PINK[3], PURPLE[2], BLUE[2], BLUE[1]]);
    ripples(e, BLUE[3]);
    each(e, &[(190, 196, 1.0), (232, 186, 0.6)], boat);
}

fn ripples(e: &mut Easel, color: Color) {
    strew(e, SEA_LEVEL + 3..HEIGHT, 120, |e, near| each(e, &[(0, 0, 0.5 + near * 2.0)], |e| e.line("-4,0 4,0", color)));
}

fn tower(e: &mut Easel, lit: bool) {
    let [wall, paint, iron, glass] =
        if lit { [STONE[4], RED[2], GREY[1], GOLD[4]] } else { [GREY[2], PURPLE[1], GREY[1], GREY[0]] };
    e.form(wall, "14,0! 14,-20! 54,-20! 54,-2!");
    e.form(paint, "10,-18! 16,-33! 50,-33! 59,-18!");
    e.form(glass, "34,-14! 43,-14! 43,-7! 34,-7!");
    e.form(wall, "-22,0! -13,-88! 13,-88! 22,0! 0,3");
    for y in [-72.0, -40.0] {
        e.placed((0.0, y), 0.0, 1.0, |e| {
            e.patch(paint, "-24,-1! 0,2 24,-1! 24,14! 0,17 -24,14!");
            e.patch(paint.darker(), "10,1! 24,-1! 24,14! 12,16!");
        });
    }
    each(e, &[(0, -72, 1.0), (0, -40, 1.0)], |e| e.form(glass, "-3,-4! -3,-9 0,-12 3,-9 3,-4!"));
    e.form(BROWN[1], "-6,2! -6,-10 0,-16 6,-10 6,2!");
    e.form(glass, "-10,-92! -10,-112! 10,-112! 10,-92!");
    if lit {
        e.fill(ORANGE[3], "0,-110! 6,-100 4,-93 -4,-93 -6,-100");
        e.fill(WHITE, "0,-105! 3,-98 0,-94 -3,-98");
    }
    e.line("-10,-112 -10,-92 / 9,-112 9,-92 / -18,-97 17,-97 / -18,-97 -18,-91 / 17,-97 17,-91 / -14,-97 -14,-91 / 13,-97 13,-91", iron);
    e.form(iron, "-19,-92! 19,-92! 14,-85! -14,-85!");
    e.form(paint, "-15,-111! -7,-120 0,-130! 7,-120 15,-111!");
}
