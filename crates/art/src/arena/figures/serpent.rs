//! The caves' boss: a sea serpent in a golden crown, which darkens to purple when it is enraged.

use ui::palette::*;

use super::{Design, Pose};
use crate::arena::{easel::*, shapes::*};

pub const DESIGN: Design = Design { name: "Queen Undertow", height: 130, shadow: 52, paint };

struct Colours {
    scales: Ramp,
    belly: Ramp,
    fins: Ramp,
}

fn paint(e: &mut Easel, pose: Pose) {
    let colours = &match pose.enraged {
        false => Colours { scales: [TEAL[0], TEAL[2], TEAL[3], TEAL[4], WHITE], belly: pale(GOLD), fins: PINK },
        true => Colours { scales: pale(PURPLE), belly: pale(PINK), fins: pale(ORANGE) },
    };
    e.soft(oval(-14, -1, 60, 6), pale(BLUE));
    e.turn((-62, -4), 7.0 * pose.lag - 50.0 * pose.fall, |e| {
        e.paint(blob("-68,-28! -79,-38 -80,-52! -72,-45! -67,-56! -64,-45! -56,-49! -60,-35"), colours.fins);
        e.paint(limb("-62,-7,6 -68,-18,5 -67,-32,3"), colours.scales);
    });
    e.shift(0, pose.lag + 1.0, |e| {
        e.paint(poly("-52,-20 -53,-36 -44,-33 -39,-46 -32,-36 -22,-42 -21,-30 -12,-28 -20,-16"), colours.fins);
        e.shiny(limb("-48,-8,7 -45,-22,8 -34,-29,8 -24,-22,8.5 -21,-9,9"), colours.scales);
        e.mark(oval(-35, -12, 9, 12), colours.belly);
    });
    let head_at = (
        6.0 + 2.0 * pose.lag + 17.0 * pose.strike - 20.0 * pose.recoil + 20.0 * pose.fall,
        -100.0 + 2.0 * pose.sway + 12.0 * pose.strike.max(0.0) + 80.0 * pose.fall,
    );
    neck(e, pose, head_at, colours);
    e.shift(head_at.0, head_at.1, |e| {
        e.turn((0, 0), 6.0 - 28.0 * pose.recoil - 8.0 * pose.strike, |e| head(e, pose, colours))
    });
    for (index, x) in [-66, -55, -44, -28, -16, -3, 9, 22].into_iter().enumerate() {
        let heave = if index % 2 == 0 { pose.sway } else { pose.lag };
        e.soft(oval(x, -1, 7, 3.5 + heave), pale(pale(BLUE)));
    }
}

fn neck(e: &mut Easel, pose: Pose, (x, y): (f32, f32), colours: &Colours) {
    let spine = [
        (6.0, -12.0, 13.0),
        (15.0 - 22.0 * pose.fall, y * 0.34 - 4.0, 13.0),
        (x * 0.4 - 8.0, y * 0.68 - 14.0 * pose.fall, 11.0),
        (x - 3.0, y, 10.0),
    ];
    let along = |forward: f32, girth: f32| {
        limb(&spine.map(|(x, y, radius)| format!("{},{y},{}", x + forward, radius * girth)).join(" "))
    };
    for pair in spine.windows(2) {
        for share in [0.25, 0.75] {
            let (x, y) = (pair[0].0 + (pair[1].0 - pair[0].0) * share, pair[0].1 + (pair[1].1 - pair[0].1) * share);
            e.shift(x, y, |e| e.paint(poly("-4,-9 -24,-8 -17,-1 -19,5 -4,9"), colours.fins));
        }
    }
    e.shiny(along(0.0, 1.0), colours.scales);
    e.mark(along(9.0, 0.7), colours.belly);
    let plates: Shape = (1..18).map(|row| slab(-40, -6 * row, 100, 1)).collect();
    let (belly, plate_edge) = (colours.belly, colours.belly[1]);
    e.tint(plates, 1.0, |color| if belly[1..4].contains(&color) { plate_edge.darker() } else { color });
    for (x, y, _) in spine {
        e.shift(x - 4.0, y, |e| e.line("-3,-4 -1,-2 1,-4 / -1,2 1,4 3,2", colours.scales[1]));
    }
}

fn head(e: &mut Easel, pose: Pose, colours: &Colours) {
    e.turn((-6, 0), 5.0 * pose.lag + 14.0 * pose.gape(), |e| {
        e.paint(blob("-4,-10! -26,-24! -23,-14 -35,-8! -26,-2 -31,10! -20,8 -17,19! -2,8!"), pale(colours.fins));
        e.line("-8,-6 -24,-21 / -8,-3 -32,-8 / -8,1 -28,9 / -6,5 -16,16", colours.fins[1]);
    });
    e.turn((2, 5), 4.0 + 32.0 * pose.gape() + if pose.enraged { 8.0 } else { 0.0 }, |e| {
        e.flat(poly("2,-6 29,5 2,9"), RED[1]);
        e.paint(limb("10,5,1.5 24,4,1.2 36,6,0.8"), RED);
        e.paint(blob("-4,4! 32,6! 27,12 4,15"), colours.belly);
    });
    e.paint(poly("27,2 29,12 32,2").and(poly("18,3 20,9 22,3")), pale(pale(STONE)));
    e.shiny(blob("-12,0 -8,-13 6,-17 18,-12 24,-8! 35,-7 37,2! 20,4 8,3! -3,10"), colours.scales);
    e.line("31,-4 33,-3", BLACK);
    e.shiny(poly("-6,-13 -10,-27 -3,-22 2,-31 7,-22 14,-26 12,-15"), pale(GOLD));
    e.shiny(oval(2, -19, 2.5, 2.5), pale(RED));
    pose.eye(e, (12, -6), (6, 5), 1, if pose.enraged { RED } else { pale(ORANGE) });
    e.flat(limb("3,-13,0.8 11,-12,1.3 20,-8,1.3"), colours.scales[0]);
}
