//! The map: terrain, ranges, the path, units and the cursor.

use art::{
    arena::Icon,
    campaign::{Colours, MapTile, Range, TILE, draw_cursor, draw_range, draw_tiles, draw_unit, prepare_tiles},
};
use rules::campaign::{ActionKind, Command, Event, MapEffect, Pos, Reach, Stage, Team, Unit};
use ui::{
    Canvas, Font, Rect, dithered,
    palette::{BLACK, BLUE, CLEAR, GOLD, GREY},
};

use super::{sites, spells};
use crate::{
    games::campaign::{
        pictures,
        playback::{LOOK_SECONDS, WALKING_SPEED},
        prompts::{Lead, Prompt},
        scene::Scene,
    },
    screen::events::Page,
};

/// The most pixels by which a hero's picture overhangs its tile, and the rows of the base that it stands on.
const HERO_MARGIN: i32 = 12;
const BASE_HEIGHT: i32 = 7;

/// Gets the terrain ready while another page is showing.
pub fn prepare(scene: &Scene, seconds: f32) {
    prepare_tiles(&visible_tiles(scene), seconds);
}

fn visible_tiles(scene: &Scene) -> Vec<MapTile> {
    let (map, viewport) = (scene.game.map(), scene.viewport);
    let map_tile = |tile: Pos| {
        let near = |dx: i32, dy: i32| {
            map[Pos::new((tile.x + dx).clamp(0, map.width() - 1), (tile.y + dy).clamp(0, map.height() - 1))]
        };
        let kind_at = |dx, dy| pictures::tile_kind(near(dx, dy));
        MapTile::new(viewport.place(tile), kind_at, (tile.x, tile.y), scene.battle.visited.contains(&tile))
    };
    viewport.visible(map).map(map_tile).collect()
}

/// Returns false, with the canvas as it was, if the terrain needs another frame to be made.
#[must_use]
pub fn draw(canvas: &mut Canvas, scene: &Scene, seconds: f32) -> bool {
    if !draw_tiles(canvas, &visible_tiles(scene), seconds, |canvas| canvas.fill(Rect::SCREEN, GREY[0])) {
        return false;
    }
    let viewport = scene.viewport;
    let in_control = !scene.playback.is_busy() && scene.battle.phase == Team::Player;
    if in_control && scene.battle.stage == Stage::Playing {
        ranges(canvas, scene, seconds);
    }
    scene.battle.barriers.iter().for_each(|&(tile, _)| spells::barrier(canvas, scene, tile));
    paths(scene).iter().for_each(|path| arrow(canvas, scene, path));
    sites::draw(canvas, scene, seconds);
    let mut units: Vec<&Unit> = scene.battle.units.iter().collect();
    units.sort_by_key(|unit| (walk(scene, unit).is_some(), scene.tile_of(unit).y));
    units.into_iter().for_each(|one| unit(canvas, scene, one, seconds));
    sites::flag_units(canvas, scene, seconds);

    let (x, y) = viewport.place(scene.viewport.cursor);
    let pointed_out =
        scene.playback.speech().is_some_and(|line| scene.playback.speaker(line, scene.campaign).is_some());
    if in_control
        || pointed_out
        || scene.prompts.top().is_some()
        || matches!(scene.playback.event(), Some(Event::FightBegan { .. }))
    {
        draw_cursor(canvas, x, y, seconds);
    }
    if matches!(scene.prompts.top(), Some(Prompt::Move(_))) && scene.threat[viewport.cursor] {
        canvas.blit(Icon::Skull.sprite(), x + TILE - 9, y - 6);
    }
    if let Some(animation) = scene.playback.current().filter(|_| scene.playback.fighters().is_none()) {
        spells::animate(canvas, scene, animation, seconds);
    }
    true
}

/// The walks that are being weighed up.
fn paths(scene: &Scene) -> Vec<Vec<Pos>> {
    let path = |unit, to| scene.battle.unit(unit).map(|unit| scene.game.reach(unit).path(to));
    match scene.prompts.top() {
        Some(Prompt::Move(reach)) => vec![reach.path(scene.viewport.cursor)],
        Some(Prompt::Lead(lead)) => vec![lead.reach.path(lead.offer().to)],
        Some(Prompt::Blow(blow, _)) => path(blow.attacker, blow.from).into_iter().collect(),
        Some(Prompt::Follow(walks)) => {
            let walk = |&walk| if let Command::Act { unit, to, .. } = walk { path(unit, to) } else { None };
            walks.iter().filter_map(walk).collect()
        }
        _ => Vec::new(),
    }
}

fn ranges(canvas: &mut Canvas, scene: &Scene, seconds: f32) {
    let (game, viewport) = (scene.game, scene.viewport);
    let planned = scene.planned();
    let (unit, reach): (Option<&Unit>, Option<&Reach>) = match scene.prompts.top() {
        _ if !scene.preferences.range_tiles => (None, None),
        Some(Prompt::Inspect(unit, reach)) => (scene.battle.unit(*unit), Some(reach)),
        Some(Prompt::Move(reach) | Prompt::Lead(Lead { reach, .. })) => (planned.map(|(unit, _)| unit), Some(reach)),
        Some(Prompt::Menu(Page::Actions, _)) => (planned.map(|(unit, _)| unit), None),
        _ => (None, None),
    };
    let mut marked: Vec<(Pos, Range)> = Vec::new();
    let strikes = unit.map(|unit| {
        let stand = [scene.tile_of(unit)];
        let from = reach.map_or(&stand[..], Reach::stops);
        let patients = from.iter().filter(|_| unit.team == Team::Player && scene.campaign.weapons(unit).count() == 0);
        let patients = patients.flat_map(|&tile| game.targets(unit, tile, ActionKind::Target));
        marked.extend(patients.filter_map(|id| Some((scene.battle.unit(id)?.pos, Range::Heal))));
        game.attack_range(unit, from)
    });
    if let (Some(Prompt::Target(targets)), Some((_, plan))) = (scene.prompts.top(), planned) {
        let kind = if plan.kind == ActionKind::Attack { Range::Attack } else { Range::Heal };
        marked.extend(targets.iter().filter_map(|&id| Some((scene.battle.unit(id)?.pos, kind))));
    }
    if let Some(Prompt::Cast(spell, tiles)) = scene.prompts.top() {
        let kind = match MapEffect::of(*spell) {
            MapEffect { damage: 1.., .. } => Range::Attack,
            MapEffect { heal: 1.., .. } => Range::Heal,
            _ => Range::Move,
        };
        marked.extend(tiles.iter().map(|&tile| (tile, kind)));
    }
    for tile in viewport.visible(game.map()) {
        let (x, y) = viewport.place(tile);
        let walkable = reach.is_some_and(|reach| reach.can_pass(tile)).then_some(Range::Move);
        let in_range = strikes.as_ref().is_some_and(|strikes| strikes[tile]).then_some(Range::Attack);
        let kind = marked.iter().find(|(at, _)| *at == tile).map(|&(_, kind)| kind).or(walkable).or(in_range);
        // Stripes go over blue tiles too, since that is where they matter.
        let threatened = scene.preferences.threat_range && scene.threat[tile] && kind != Some(Range::Attack);
        for kind in kind.into_iter().chain(threatened.then_some(Range::Threat)) {
            draw_range(canvas, x, y, kind, seconds);
        }
    }
}

fn arrow(canvas: &mut Canvas, scene: &Scene, path: &[Pos]) {
    let middle = |&tile: &Pos| {
        let (x, y) = scene.viewport.place(tile);
        (x + TILE / 2, y + TILE / 2)
    };
    let points: Vec<(i32, i32)> = path.iter().map(middle).collect();
    let [.., before, (x, y)] = points[..] else { return };
    let (dx, dy) = ((x - before.0).signum(), (y - before.1).signum());
    for (grow, color) in [(1, BLACK), (0, GOLD[3])] {
        for pair in points.windows(2) {
            let [(ax, ay), (bx, by)] = [pair[0], pair[1]];
            let shaft = Rect::new(ax.min(bx), ay.min(by), (ax - bx).abs() + 1, (ay - by).abs() + 1);
            canvas.fill(shaft.inset(-2 - grow), color);
        }
        let (wing, tip, base) = (7 + 2 * grow, 6 + 2 * grow, (x - dx * (1 + grow), y - dy * (1 + grow)));
        let wings = [1, -1].map(|side| (base.0 + side * dy * wing, base.1 + side * dx * wing));
        canvas.triangle([wings[0], wings[1], (x + dx * tip, y + dy * tip)], color);
    }
}

/// The path along which a unit is walking, and how many tiles it has gone.
fn walk<'a>(scene: &'a Scene, walker: &Unit) -> Option<(&'a [Pos], f32)> {
    if let Some(animation) = scene.playback.current()
        && let Event::Walked { unit, path } = &animation.event
    {
        return (*unit == walker.id).then(|| (&path[..], (animation.seconds - LOOK_SECONDS).max(0.0) * WALKING_SPEED));
    }
    let Prompt::Walk(path, tiles_walked) = scene.prompts.top()? else { return None };
    (scene.prompts.plan?.unit == walker.id).then_some((path, *tiles_walked))
}

fn unit(canvas: &mut Canvas, scene: &Scene, unit: &Unit, seconds: f32) {
    let look = story::costume(scene.campaign, unit);
    let spent = unit.acted && unit.team == scene.battle.phase;
    let colours = if spent { Colours::Spent } else { pictures::colours(unit.team) };
    if let Some((path, walked)) = walk(scene, unit) {
        let [from, to] = [0, 1].map(|ahead| scene.viewport.place(path[(walked as usize + ahead).min(path.len() - 1)]));
        let between = |from: i32, to: i32| from + ((to - from) as f32 * walked.fract()) as i32;
        let leftwards = if from.0 == to.0 { path[path.len() - 1].x < path[0].x } else { to.0 < from.0 };
        return draw_unit(
            canvas,
            between(from.0, to.0),
            between(from.1, to.1),
            look,
            colours,
            true,
            leftwards,
            seconds,
        );
    }
    let (x, y) = scene.viewport.place(scene.tile_of(unit));
    let (chosen, facing_left) = (scene.prompts.plan.is_some_and(|plan| plan.unit == unit.id), unit.team == Team::Enemy);
    let solid = scene.playback.current().and_then(|animation| match &animation.event {
        Event::Fell { unit: gone } | Event::Escaped { unit: gone } if *gone == unit.id => {
            Some(1.0 - animation.progress())
        }
        Event::Arrived(new) if new.id == unit.id => Some(animation.seconds * 2.5),
        _ => None,
    });
    if let Some(solid) = solid {
        let mut sprite = Canvas::new(2 * TILE, 2 * TILE);
        draw_unit(&mut sprite, TILE / 2, TILE / 2, look, colours, false, facing_left, seconds);
        let ghost = |x, y| if dithered(x, y, solid) { sprite.get(x, y).lighter() } else { CLEAR };
        return canvas.blit(&Canvas::from_fn(2 * TILE, 2 * TILE, ghost), x - TILE / 2, y - TILE / 2);
    }
    if let Some(ramp) = pictures::hero_ramp(scene.campaign, unit) {
        let mut sprite = Canvas::new(TILE + 2 * HERO_MARGIN, TILE + HERO_MARGIN);
        draw_unit(&mut sprite, HERO_MARGIN, HERO_MARGIN, look, colours, chosen, facing_left, seconds);
        // The base stays blue, which says whose side they are on.
        let own_colour = |color| BLUE.iter().position(|&blue| blue == color).map_or(color, |shade| ramp[shade]);
        sprite.recolor(sprite.area().head(sprite.height() - BASE_HEIGHT), own_colour);
        canvas.blit(&sprite, x - HERO_MARGIN, y - HERO_MARGIN);
        let initial: String = scene.campaign.name(unit).chars().take(1).collect();
        ui::adrift(|| _ = canvas.text(&initial, x + TILE + 1, y + TILE - 12, Font::Body.pen(ramp[4]).right()));
    } else {
        draw_unit(canvas, x, y, look, colours, chosen, facing_left, seconds);
    }
    if unit.wounds() > 0 {
        pictures::health_bar(canvas, Rect::new(x + 2, y + TILE - 3, TILE - 4, 4), unit.hp as f32, unit);
    }
    sites::badges(canvas, unit, x, y);
    if unit.shield.is_some() {
        canvas.blit(Icon::Shield.sprite(), x - 4, y + 7);
    }
    if unit.boss {
        canvas.blit(Icon::Skull.sprite(), x + TILE - 10, y - 5);
    }
}
