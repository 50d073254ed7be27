//! What a chapter adds to its map: chests, raided villages, the goal's flags, and the badges that tell of a unit's role.

use art::campaign::{Badge, SiteMark, TILE};
use rules::campaign::{Goal, Pos, Role, Unit};
use ui::{
    Canvas, Font,
    palette::{BLACK, GOLD, WHITE},
};
use words::t;

use crate::games::campaign::scene::Scene;

/// What lies under the units.
pub fn draw(canvas: &mut Canvas, scene: &Scene, seconds: f32) {
    let (chapter, battle) = (scene.game.chapter(), scene.battle);
    let mut put = |mark: SiteMark, tile: Pos, lift: i32| {
        let (x, y) = scene.viewport.place(tile);
        canvas.blit(mark.sprite(), x, y - lift);
    };
    for site in &chapter.sites {
        match (site.chest, battle.visited.contains(&site.at)) {
            (true, false) => put(SiteMark::Chest, site.at, 0),
            (true, true) => put(SiteMark::EmptyChest, site.at, 0),
            _ if battle.raided.contains(&site.at) => put(SiteMark::Flames, site.at, 4 + bob(seconds * 3.0) / 2),
            _ => {}
        }
    }
    chapter.exits.iter().for_each(|&exit| put(SiteMark::Exit, exit, bob(seconds)));
    if chapter.goal == Goal::Castle {
        scene.game.goal_tiles().into_iter().for_each(|castle| flag(canvas, scene, castle, &t!("tile-goal"), seconds));
    } else if let Some(&exit) = chapter.exits.get(chapter.exits.len() / 2) {
        let top = chapter.exits.iter().filter(|other| other.x == exit.x).min_by_key(|other| other.y);
        flag(canvas, scene, *top.unwrap_or(&exit), &t!("tile-goal"), seconds);
    }
}

/// What goes over them: a flag on whoever must be beaten or guarded.
pub fn flag_units(canvas: &mut Canvas, scene: &Scene, seconds: f32) {
    if scene.playback.is_busy() {
        return;
    }
    for unit in &scene.battle.units {
        if unit.boss && scene.game.chapter().goal == Goal::Boss {
            flag(canvas, scene, unit.pos, &t!("tile-goal"), seconds);
        } else if scene.game.is_vital(unit) && !unit.is_lord() {
            flag(canvas, scene, unit.pos, &t!("tile-ward"), seconds);
        }
    }
}

/// Beside the unit whose tile has its top left corner at `x`, `y`.
pub fn badges(canvas: &mut Canvas, unit: &Unit, x: i32, y: i32) {
    let role = match unit.role {
        Role::Wait => Some(Badge::Waiting),
        Role::Guard(_) => Some(Badge::Guard),
        Role::Raid => Some(Badge::Raider),
        Role::Hunt | Role::Stalk => unit.promoted.then_some(Badge::Promoted),
    };
    role.into_iter().for_each(|badge| canvas.blit(badge.sprite(), x - 4, y - 5));
    if unit.drops.is_some() {
        canvas.blit(Badge::Loot.sprite(), x + TILE - 10, y + TILE - 15);
    }
}

fn bob(seconds: f32) -> i32 {
    (2.0 * (seconds * 4.0).sin()).round() as i32
}

/// A bobbing pointer over a tile.
fn flag(canvas: &mut Canvas, scene: &Scene, tile: Pos, words: &str, seconds: f32) {
    let (x, y) = scene.viewport.place(tile);
    flag_at(canvas, x + TILE / 2, y, words, seconds);
}

/// The same over any point of the screen.
pub fn flag_at(canvas: &mut Canvas, x: i32, y: i32, words: &str, seconds: f32) {
    let y = y - 9 + bob(seconds);
    canvas.triangle([(x - 6, y - 1), (x + 6, y - 1), (x, y + 6)], BLACK);
    canvas.triangle([(x - 4, y), (x + 4, y), (x, y + 4)], GOLD[3]);
    ui::adrift(|| _ = canvas.text(words, x, y - 11, Font::Small.pen(WHITE).centred()));
}
