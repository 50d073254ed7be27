//! Walls, gates and bridges, which are built to meet their neighbours.

use ui::{Canvas, Rect, palette::*};

use super::{Ground, Surroundings, TILE, TileKind};
use crate::campaign::{shaded, sheets::MASONRY};

/// Columns of the sheet.
const GATE: usize = 0;
const BANNER: usize = 1;
const TORCH: usize = 2;

pub fn draw(tile: &mut Canvas, near: &Surroundings) {
    match near.terrain(0, 0) {
        TileKind::Wall => {
            *tile = wall(near);
            if near.terrain(0, 1) != TileKind::Wall && near.place.0 % 2 == 0 {
                let hanging = if near.place.0 % 4 == 0 { BANNER } else { TORCH };
                tile.blit(MASONRY.cell(hanging, 0), 0, 0);
            }
        }
        TileKind::Gate => tile.blit(MASONRY.cell(GATE, 0), 0, 0),
        TileKind::Bridge => bridge(tile, near),
        _ => {
            let shade_left = if near.terrain(-1, 0) == TileKind::Wall { 3 } else { 0 };
            tile.recolor(Rect::new(0, 0, shade_left, TILE), shaded);
            if near.terrain(0, -1) == TileKind::Wall {
                tile.recolor(Rect::new(shade_left, 0, TILE, 3), shaded);
            }
        }
    }
}

fn wall(near: &Surroundings) -> Canvas {
    const FACE_HEIGHT: i32 = 11;
    const PARAPET: i32 = 4;
    let is_wall = |dx, dy| near.terrain(dx, dy) == TileKind::Wall;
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

fn bridge(tile: &mut Canvas, near: &Surroundings) {
    // A road counts most, and land more than another bridge, so that a wide bridge still crosses its river.
    let footing = |dx, dy| match (near.terrain(dx, dy), near.ground(dx, dy)) {
        (TileKind::Bridge, _) => 2,
        (TileKind::Road | TileKind::Gate, _) => 5,
        (_, Ground::Water) => 0,
        _ => 3,
    };
    let across = footing(-1, 0) + footing(1, 0) >= footing(0, -1) + footing(0, 1);
    let widened = |side| near.terrain(if across { 0 } else { side }, if across { side } else { 0 }) == TileKind::Bridge;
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
