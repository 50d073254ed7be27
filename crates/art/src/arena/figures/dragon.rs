//! The last boss: a red dragon that blackens and burns from within when it is enraged.

use ui::palette::*;

use super::{Design, Pose};
use crate::arena::{easel::*, shapes::*};

pub const DESIGN: Design = Design { name: "Pyrrhax the Red", height: 132, shadow: 54, paint };

struct Colours {
    scales: Ramp,
    far_scales: Ramp,
    belly: Ramp,
    wings: Ramp,
}

const HORN: Ramp = [BROWN[0], STONE[3], STONE[4], WHITE, WHITE];

fn paint(e: &mut Easel, pose: Pose) {
    let colours = &match pose.enraged {
        false => Colours { scales: RED, far_scales: deep(RED), belly: pale(GOLD), wings: ORANGE },
        true => Colours { scales: GREY, far_scales: deep(GREY), belly: pale(ORANGE), wings: pale(RED) },
    };
    let flap = 7.0 * pose.lag + 14.0 * pose.strike.abs() - 60.0 * pose.fall;
    let slump = 1.4 * pose.sway + 5.0 * pose.fall;
    let upper = |e: &mut Easel, paint: &dyn Fn(&mut Easel)| {
        e.shift(0, slump, |e| e.turn((-8, -24), 7.0 * pose.lean() + 20.0 * pose.fall, paint));
    };
    upper(e, &|e| {
        e.put(-2, -68, 0.85, |e| e.turn((0, 0), 36.0 + flap, |e| wing(e, colours.far_scales, deep(colours.wings))))
    });
    e.turn((-24, -16), 4.0 * pose.lag - 8.0 * pose.fall, |e| {
        e.paint(
            poly("-84,-38 -79,-58 -67,-42 -75,-36").and(poly("-60,-16 -56,-27 -50,-17 -43,-29 -38,-20")),
            colours.belly,
        );
        e.paint(limb("-22,-22,14 -46,-11,9 -67,-14,6 -76,-28,3.5 -76,-40,2"), colours.scales);
    });
    e.shift(28, -1, |e| leg(e, colours.far_scales));
    upper(e, &|e| {
        e.put(18, -54, 0.9, |e| e.turn((0, 0), -20.0 - 30.0 * pose.gape(), |e| arm(e, colours.far_scales)));
        let (x, y) = (
            12.0 + 9.0 * pose.strike - 8.0 * pose.recoil + 16.0 * pose.fall,
            -98.0 + 10.0 * pose.strike.max(0.0) + pose.lag + 30.0 * pose.fall,
        );
        e.paint(
            blob("-34,-26 -25,-54 -8,-72 16,-68 27,-42 20,-14 -10,-7")
                .and(limb(&format!("2,-60,16 3,-80,11 {},{y},10", x - 3.0))),
            colours.scales,
        );
        e.mark(oval(16, -36, 17, 27).and(limb(&format!("14,-58,10 12,-80,6 {},{y},5", x + 5.0))), colours.belly);
        e.line(
            "3,-22 19,-21 / 0,-31 23,-30 / 0,-40 25,-39 / 2,-49 24,-48 / 5,-58 21,-57 / 6,-67 17,-66 / 7,-75 13,-74",
            colours.belly[0],
        );
        e.put(-12, -62, 1.0, |e| e.turn((0, 0), flap, |e| wing(e, colours.scales, colours.wings)));
        e.put(-1, -52, 1.0, |e| e.turn((0, 0), 4.0 * pose.lag - 35.0 * pose.gape(), |e| arm(e, colours.scales)));
        e.shift(x, y, |e| {
            e.turn((0, 0), 5.0 - 30.0 * pose.recoil - 12.0 * pose.strike.abs(), |e| head(e, pose, colours))
        });
    });
    leg(e, colours.scales);
}

fn wing(e: &mut Easel, bones: Ramp, skin: Ramp) {
    e.paint(blob("0,0! -16,-54! -48,-50 -72,-30! -58,-28 -54,-10! -42,-13 -34,3! -24,-1 -12,14!"), skin);
    for rib in ["-16,-54,1.5 -40,-35,1.2 -54,-10,0.7", "-16,-54,1.5 -28,-26,1.2 -34,3,0.7"] {
        e.soft(limb(rib), bones);
    }
    e.paint(poly("-19,-55 -13,-65 -13,-53"), HORN);
    e.paint(limb("0,0,5 -13,-22,3.5! -16,-54,3! -48,-50,2 -72,-30,0.8"), bones);
}

fn leg(e: &mut Easel, scales: Ramp) {
    e.paint(oval(-16, -24, 16, 17).and(limb("-16,-18,9 -21,-6,6")).and(blob("-28,0! -24,-9 -8,-9 -1,0!")), scales);
    e.line("-22,-29 -20,-27 -18,-29 / -15,-23 -13,-21 -11,-23 / -13,-32 -11,-30 -9,-32", scales[1]);
    for x in [-3, -9, -15] {
        e.shift(x, 0, |e| e.paint(blob("-1,-5! 3,-4 6,0! -1,0!"), HORN));
    }
}

fn arm(e: &mut Easel, scales: Ramp) {
    for y in [5, 9, 13] {
        e.shift(23, y, |e| e.paint(poly("0,-2 7,2 0,2"), HORN));
    }
    e.paint(limb("0,0,7 8,12,4.5! 20,9,5"), scales);
}

fn head(e: &mut Easel, pose: Pose, colours: &Colours) {
    let open = pose.gape().max(if pose.enraged { 0.35 } else { 0.0 });
    e.paint(limb("7,-14,3.5 2,-23,2.5 -6,-30,0.6"), HORN);
    e.paint(poly("-6,-8 -23,-6 -15,0 -22,7 -11,7 -13,15 0,8"), colours.wings);
    e.turn((2, 6), 2.0 + 34.0 * open, |e| {
        e.flat(poly("2,-6 32,6 2,10"), RED[0]);
        e.paint(poly("27,8 29,2 32,8").and(poly("19,8 21,3 23,8")), HORN);
        e.paint(blob("-5,4! 34,7! 31,14 6,17"), colours.scales);
        e.mark(slab(-6, 13, 42, 6), colours.belly);
    });
    if pose.strike > 0.5 {
        e.flat(blob(&format!("12,7! 34,6 50,{}! 45,12! 56,16! 44,19! 47,25! 30,17", 5.0 + 2.0 * pose.lag)), ORANGE[3]);
        e.flat(blob("16,8! 34,9 44,15! 31,14"), GOLD[4]);
    }
    e.paint(poly("31,3 33,11 36,3").and(poly("23,4 25,10 27,4")).and(poly("15,4 17,9 19,4")), HORN);
    e.paint(poly("29,-9 35,-18 36,-8"), HORN);
    e.paint(blob("-12,0 -8,-13 6,-18 17,-14 22,-9! 33,-11 40,-6 39,4! 20,5 8,4! -3,10"), colours.scales);
    e.flat(oval(34, -4, 2, 1.5), BLACK);
    e.paint(limb("-3,-12,4.5 -13,-18,3.5 -20,-22,2 -23,-30,0.6"), HORN);
    pose.eye(e, (11, -6), (6, 4), 1, pale(if pose.enraged { ORANGE } else { GREEN }));
    e.paint(limb("3,-13,1.5 11,-12,2 19,-8,1.5"), colours.far_scales);
}
