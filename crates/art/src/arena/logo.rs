//! The game's name in golden letters, with a spell card for its O.

use std::sync::LazyLock;

use ui::{Canvas, palette::*};

use super::{easel::*, effects::twinkle, shapes::*};

/// Each letter's centre and strokes. A stroke is typed as for [`limb`], without the radius.
const LETTERS: [(i32, &str); 7] = [
    (-110, "9,-14 0,-18 -9,-12 -6,-3 6,2 10,11 1,18 -11,14"),
    (-78, "-8,15 -8,-15 / -10,-15 2,-15 9,-8 3,1 -8,2 / -11,15 -3,15"),
    (-47, "8,-15! -8,-15! -8,15! 8,15 / -8,0 3,0"),
    (-17, "-7,-15! -7,15! 8,15! 8,11 / -10,-15 -4,-15"),
    (12, "-7,-15! -7,15! 8,15! 8,11 / -10,-15 -4,-15"),
    (42, "-8,15 -8,-15 / -10,-15 2,-15 7,-9 1,-1 -8,-1 / 1,-1 9,6 4,15 -10,15"),
    (110, "-9,-15 10,16 / 9,-15 -10,16"),
];

/// The logo, 264 by 60 pixels.
pub fn logo() -> &'static Canvas {
    static LOGO: LazyLock<Canvas> = LazyLock::new(|| {
        let mut logo = Easel::sprite(264, 60, |e| {
            let all = |radius: f32| LETTERS.iter().map(|&(x, strokes)| letter(x, strokes, radius)).collect::<Shape>();
            e.shift(1, 1, |e| e.paint(all(7.0), deep(PURPLE)));
            e.flat(all(4.5), BLACK);
            e.shift(0, -2, |e| {
                e.shiny(all(4.3), [BLACK, GOLD[2], GOLD[3], GOLD[4], WHITE]);
                e.mark(slab(-132, 2, 264, 30), pale(ORANGE));
                e.mark(slab(-132, 12, 264, 30), ORANGE);
            });
            e.shift(76, -1, card);
        });
        for (at, reach) in [((12, 12), 5), ((226, 6), 5), ((122, 12), 3), ((254, 44), 3)] {
            twinkle(&mut logo, at, reach, GOLD[4]);
        }
        logo
    });
    &LOGO
}

fn letter(centre: i32, strokes: &str, radius: f32) -> Shape {
    let stroke = |points: &str| {
        let knots = points.split_whitespace().zip(places(points));
        let corner = |word: &str| if word.ends_with('!') { "!" } else { "" };
        let typed = knots.map(|(word, (x, y))| format!("{},{y},{radius}{} ", x + centre as f32, corner(word)));
        limb(&typed.collect::<Vec<_>>().concat())
    };
    strokes.split('/').map(stroke).collect()
}

fn card(e: &mut Easel) {
    e.turn((0, 0), 9, |e| {
        e.paint(slab(-17, -23, 36, 50), deep(PURPLE));
        e.paint(slab(-16, -23, 32, 46), [BLACK, STONE[4], WHITE, WHITE, WHITE]);
        e.shiny(oval(0, 0, 13, 14), BLUE);
        e.flat(oval(0, 0, 7, 8), WHITE);
        e.flat(poly("0,-5 5,4 -5,4"), RED[2]);
        for (x, y) in [(-14, -21), (10, -21), (-14, 17), (10, 17)] {
            e.flat(slab(x, y, 4, 4), BLACK);
        }
    });
}
