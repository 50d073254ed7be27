//! The whole map at once, in small.

use std::collections::HashMap;

use art::{
    arena::Icon,
    campaign::{TILE, draw_tile},
};
use rules::campaign::Pos;
use ui::{
    Canvas, Rect,
    palette::{BLACK, GOLD, RED, WHITE},
};
use words::t;

use super::sites;
use crate::games::campaign::{pictures, scene::Scene};

/// Draws it as large as it fits in the middle of `room`.
pub fn draw(canvas: &mut Canvas, scene: &Scene, room: Rect, seconds: f32) {
    let tiles = scene.game.map();
    let side = (room.width / tiles.width()).min(room.height / tiles.height()).clamp(1, TILE);
    let (width, height) = (side * tiles.width(), side * tiles.height());
    let area = room.middle(width).below((room.height - height) / 2).head(height);
    let cell = |tile: Pos| Rect::new(area.x + tile.x * side, area.y + tile.y * side, side, side);
    canvas.fill(area.inset(-2), BLACK);
    canvas.frame(area.inset(-1), GOLD[2]);

    let mut small_tiles = HashMap::new();
    for tile in tiles.tiles() {
        let small = small_tiles.entry(tiles[tile].id()).or_insert_with(|| {
            let mut full = Canvas::new(TILE, TILE);
            draw_tile(&mut full, 0, 0, |_, _| pictures::tile_kind(tiles[tile]), (0, 0), false, 0.0);
            Canvas::from_fn(side, side, |x, y| full.get((x * TILE + TILE / 2) / side, (y * TILE + TILE / 2) / side))
        });
        canvas.blit(small, cell(tile).x, cell(tile).y);
        if scene.preferences.threat_range && scene.threat[tile] {
            canvas.dither(cell(tile), RED[2], 0.25);
        }
    }
    for chest in scene.game.chapter().sites.iter().filter(|site| site.chest && !scene.battle.visited.contains(&site.at))
    {
        canvas.blit_centred(Icon::Chest.sprite(), cell(chest.at).centre());
    }
    for unit in &scene.battle.units {
        let (centre, radius) = (cell(unit.pos).centre(), (side * 2 / 5).max(1));
        canvas.disc(centre, radius + 1, BLACK);
        canvas.disc(centre, radius, WHITE);
        canvas.disc(centre, radius - 1, pictures::team_ramp(unit.team)[2]);
        let badge = if unit.is_lord() { Some(Icon::Crown) } else { unit.boss.then_some(Icon::Skull) };
        badge.into_iter().for_each(|badge| canvas.blit_centred(badge.sprite(), centre));
    }
    let goals = scene.game.goal_tiles();
    goals.iter().for_each(|&tile| canvas.frame(cell(tile), GOLD[3]));
    if let Some(&tile) = goals.first() {
        sites::flag_at(canvas, cell(tile).centre_x(), cell(tile).y, &t!("tile-goal"), seconds);
    }
}
