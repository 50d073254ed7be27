//! Walls, gates and bridges, which are built to meet their neighbours.

use rules::campaign::Terrain;
use ui::{Canvas, Rect, palette::*};

use super::{Ground, Patch, TILE};
use crate::campaign::ink::{shaded, sprite};

const GATE: &str = "
    AAAAAAA..........AAAAAAA
    AdAdAdAAAAAAAAAAAAdAdAdA
    AdddddAddAddAddAdAdddddA
    AcccccAddddddddddAcccccA
    AaaaaaAccccGGccccAaaaaaA
    AdcccbAbbbGYgGbbbAdcccbA
    AdcccbAbddcggcddbAdcccbA
    AdcAcbAddAAAAAAddAdcAcbA
    AdcAcbAdAbAbbAbAcAdcAcbA
    AdcccbAAbbbbbbbbAAdcccbA
    AbbbbaAAAbAbbAbAAAbbbbaA
    AdcbcbAAAcAccAcAAAdcbcbA
    AdcbcbAUUUUUUUUUUAdcbcbA
    AbbbbaAUUUUUUUUUUAbbbbaA
    AdcccbAuuuuuuuuuuAdcccbA
    AdcccbAuuuuuuuuuuAdcccbA
    AbbbbaAuvvvuvvvuvAbbbbaA
    AdcbcbAvvvvvvvvvvAdcbcbA
    AdcbcbAvVVvVVVvVVAdcbcbA
    AbbbbaAvVVVVVVVVVAbbbbaA
    AdcccbAvvvvvvvvvvAdcccbA
    AccbbaAVWWWVVWWWVAccbbaA
    AbbbaaAVVVVVVVVVVAbbbaaA
    AAAAAAAvvvvvvvvvvAAAAAAA";

const BANNER: &str = "gGGGGGg .qqqqe. .qqGqe. .qGYGe. .qqGqe. .qqqqe. .qq.qe. .q...e.";
const TORCH: &str = "...R... ..RGr.. ..RYR.. ..rYr.. ..dcb.. ...n... ...n... ...m...";

pub fn draw(tile: &mut Canvas, patch: &Patch) {
    match patch.terrain(0, 0) {
        Terrain::Wall => {
            *tile = wall(patch);
            if patch.terrain(0, 1) != Terrain::Wall && patch.place.0 % 2 == 0 {
                let hanging = if patch.place.0 % 4 == 0 { BANNER } else { TORCH };
                tile.blit(&sprite(hanging), 9, 14);
            }
        }
        Terrain::Gate => tile.blit(&sprite(GATE), 0, 0),
        Terrain::Bridge => bridge(tile, patch),
        _ => {
            let shade_left = if patch.terrain(-1, 0) == Terrain::Wall { 3 } else { 0 };
            tile.recolor(Rect::new(0, 0, shade_left, TILE), shaded);
            if patch.terrain(0, -1) == Terrain::Wall {
                tile.recolor(Rect::new(shade_left, 0, TILE, 3), shaded);
            }
        }
    }
}

fn wall(patch: &Patch) -> Canvas {
    const FACE_HEIGHT: i32 = 11;
    const PARAPET: i32 = 4;
    let is_wall = |dx, dy| patch.terrain(dx, dy) == Terrain::Wall;
    // Whether a pixel, perhaps of a neighbour, is on the top of the wall rather than on its face.
    let on_top = |x: i32, y: i32| {
        let (dx, dy) = (x.div_euclid(TILE), y.div_euclid(TILE));
        is_wall(dx, dy) && (y.rem_euclid(TILE) < TILE - FACE_HEIGHT || is_wall(dx, dy + 1))
    };
    let within =
        |x, y, reach: i32| [-reach, reach].iter().any(|dx| !on_top(x + dx, y - reach) || !on_top(x + dx, y + reach));
    Canvas::from_fn(TILE, TILE, |x, y| {
        if !on_top(x, y) {
            let at_end = (x == 0 && !is_wall(-1, 0)) || (x == TILE - 1 && !is_wall(1, 0));
            return match () {
                _ if at_end || y == TILE - 1 => GREY[0],
                _ if y % 4 == 1 || (x + (y + 2) / 4 * 4) % 8 == 0 => GREY[1],
                _ => GREY[2],
            };
        }
        let runs_across = !on_top(x, y - PARAPET) || !on_top(x, y + PARAPET);
        let in_gap = (if runs_across { x } else { y } + 1) % 6 < 2;
        match () {
            _ if within(x, y, 1) => GREY[0],
            _ if within(x, y, PARAPET) => GREY[if in_gap { 2 } else { 4 }],
            _ if !on_top(x - PARAPET - 1, y) || !on_top(x, y - PARAPET - 1) => GREY[2],
            _ => GREY[3],
        }
    })
}

fn bridge(tile: &mut Canvas, patch: &Patch) {
    // A road counts most, and land more than another bridge, so that a wide bridge still crosses its river.
    let footing = |dx, dy| match (patch.terrain(dx, dy), patch.ground(dx, dy)) {
        (Terrain::Bridge, _) => 2,
        (Terrain::Road | Terrain::Gate, _) => 5,
        (_, Ground::Water) => 0,
        _ => 3,
    };
    let across = footing(-1, 0) + footing(1, 0) >= footing(0, -1) + footing(0, 1);
    let widened = |side| patch.terrain(if across { 0 } else { side }, if across { side } else { 0 }) == Terrain::Bridge;
    let (near, far) = (if widened(-1) { -9 } else { 2 }, if widened(1) { TILE + 9 } else { TILE - 4 });
    *tile = Canvas::from_fn(TILE, TILE, |x, y| {
        let (along, aside) = if across { (x, y) } else { (y, x) };
        let post = matches!(along % 12, 0 | 1 | 11);
        match (aside - near).min(far - aside) {
            -1 if post => BROWN[0],
            ..0 if aside > far && aside <= far + 2 => tile.get(x, y).darker(),
            ..0 => tile.get(x, y),
            0 | 1 if post => BROWN[4],
            0 => BROWN[0],
            1 => BROWN[3],
            2 => BROWN[1],
            _ if along % 4 == 3 => BROWN[2],
            _ if along % 4 == 0 => BROWN[4],
            _ => BROWN[3],
        }
    });
}
