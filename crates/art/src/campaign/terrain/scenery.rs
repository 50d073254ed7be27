//! What stands up from the map: trees, mountains and buildings. They may lean a little into the next tile.

use ui::{Canvas, Sheet};

use super::{Ground, Surroundings, TILE, TileKind};
use crate::{
    campaign::sheets::{BUILDINGS, MOUNTAINS, TREES},
    noise::luck_at,
};

/// Draws everything that reaches into this tile, from the back to the front.
pub fn draw(tile: &mut Canvas, near: &Surroundings) {
    let mut standing: Vec<_> = (-1..=1).flat_map(|dy| (-1..=1).flat_map(move |dx| pieces(near, dx, dy))).collect();
    standing.sort_by_key(|&(_, x, y)| (y, x));
    for (piece, x, y) in standing {
        tile.blit(piece, x - piece.width() / 2, y - piece.height());
    }
}

/// What stands on one of the nine tiles, each with the middle of its foot.
fn pieces(near: &Surroundings, dx: i32, dy: i32) -> Vec<(&'static Canvas, i32, i32)> {
    let terrain = near.terrain(dx, dy);
    let luck = |salt: i32| luck_at((near.place.0 + dx) * 8 + salt, near.place.1 + dy);
    let high = |terrain| matches!(terrain, TileKind::Mountain | TileKind::Peak);
    let joins = |other| other == terrain || (high(other) && high(terrain));
    let (joins_right, joins_below) =
        (dx < 1 && joins(near.terrain(dx + 1, dy)), dy < 1 && joins(near.terrain(dx, dy + 1)));
    // Some spots are used only to close the gap to a like neighbour.
    let plant = |sheet: &'static Sheet, row: usize, spots: &[(i32, i32, bool)]| {
        let used = (0..).zip(spots).filter(|(_, spot)| spot.2);
        let shape = |salt| sheet.cell(luck(salt) as usize % sheet.columns(), row);
        used.map(|(salt, &(x, y, _))| (shape(salt), x + luck(salt + 4) % 3 - 1, y)).collect()
    };
    let range = [(12, 24, true), (24, 19, joins_right), (9, 35, joins_below)];
    let pieces = match terrain {
        TileKind::Forest => plant(&TREES, 0, &[(12, 14, true), (6, 23, true), (18, 24, true), (24, 14, joins_right)]),
        TileKind::Mountain if near.ground(dx, dy) == Ground::Sand => plant(&MOUNTAINS, 1, &range),
        TileKind::Mountain => plant(&MOUNTAINS, 0, &range),
        TileKind::Peak => plant(&MOUNTAINS, 2, &range[..2]),
        TileKind::Village if (dx, dy) == (0, 0) => vec![(BUILDINGS.cell(usize::from(near.shut), 0), 12, 22)],
        TileKind::Shop => vec![(BUILDINGS.cell(2, 0), 12, 22)],
        TileKind::Fort => vec![(BUILDINGS.cell(3, 0), 12, 23)],
        TileKind::Castle => vec![(BUILDINGS.cell(4, 0), 12, 24)],
        _ => Vec::new(),
    };
    pieces.into_iter().map(|(piece, x, y)| (piece, dx * TILE + x, dy * TILE + y)).collect()
}
