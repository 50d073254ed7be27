//! Which picture stands for each thing in the rules.

use art::campaign::{Arm, Badge, Colours, TileKind, arm_icon, draw_unit, potion_icon};
use rules::campaign::{Campaign, HERO_NUMBERS, ItemKind, Purpose, Stat, Team, Terrain, Unit};
use ui::{
    Canvas, Rect,
    palette::{BLACK, BLUE, BROWN, GOLD, GREEN, ORANGE, PINK, PURPLE, RED, Ramp, STONE, TEAL},
    widgets,
};

/// The size of a framed portrait.
pub const FACE: (i32, i32) = (68, 76);

pub fn colours(team: Team) -> Colours {
    match team {
        Team::Player => Colours::Player,
        Team::Enemy => Colours::Enemy,
        Team::Ally => Colours::Ally,
    }
}

pub fn tile_kind(terrain: Terrain) -> TileKind {
    match terrain {
        Terrain::Plain => TileKind::Plain,
        Terrain::Road => TileKind::Road,
        Terrain::Forest => TileKind::Forest,
        Terrain::Desert => TileKind::Desert,
        Terrain::Mountain => TileKind::Mountain,
        Terrain::Peak => TileKind::Peak,
        Terrain::River => TileKind::River,
        Terrain::Sea => TileKind::Sea,
        Terrain::Bridge => TileKind::Bridge,
        Terrain::Village => TileKind::Village,
        Terrain::Shop => TileKind::Shop,
        Terrain::Fort => TileKind::Fort,
        Terrain::Gate => TileKind::Gate,
        Terrain::Castle => TileKind::Castle,
        Terrain::Wall => TileKind::Wall,
        Terrain::Floor => TileKind::Floor,
    }
}

pub fn team_ramp(team: Team) -> Ramp {
    match team {
        Team::Player => BLUE,
        Team::Enemy => RED,
        Team::Ally => GREEN,
    }
}

/// The colour by which a member of the company is known on the map. Red and green are the other teams'.
pub fn hero_ramp(campaign: &Campaign, unit: &Unit) -> Option<Ramp> {
    const RAMPS: [Ramp; 8] = [BLUE, GOLD, PURPLE, PINK, TEAL, ORANGE, STONE, BROWN];
    let who = unit.who.filter(|_| unit.team == Team::Player)?;
    let (number, _) = campaign.heroes().find(|(_, hero)| hero.who == Some(who))?;
    Some(RAMPS[usize::from(number - HERO_NUMBERS.start()) % RAMPS.len()])
}

/// How an item is held. A family that the art does not know is drawn by its range.
pub fn arm(item: &ItemKind) -> Option<Arm> {
    match (&item.purpose, &*item.family) {
        (Purpose::Potion { .. } | Purpose::Seal, _) => None,
        (Purpose::Staff { .. }, _) | (_, "tome") => Some(Arm::Staff),
        (_, "lance") => Some(Arm::Lance),
        (_, "axe") => Some(Arm::Axe),
        (_, family) if family == "bow" || *item.range.start() > 1 => Some(Arm::Bow),
        _ => Some(Arm::Sword),
    }
}

pub fn item_icon(item: &ItemKind) -> &'static Canvas {
    match &item.purpose {
        Purpose::Seal => Badge::Seal.sprite(),
        Purpose::Weapon(weapon) if weapon.magic => Badge::Tome.sprite(),
        _ => arm(item).map_or_else(potion_icon, arm_icon),
    }
}

/// A bar that turns gold at half health and red at a quarter.
pub fn health_bar(canvas: &mut Canvas, area: Rect, hp: f32, unit: &Unit) {
    let share = hp / unit.stats[Stat::Hp] as f32;
    let ramp = [RED, GOLD, GREEN][usize::from(share > 0.25) + usize::from(share > 0.5)];
    widgets::bar(canvas, area, share, ramp);
}

/// Draws a picture standing in a frame of the size [`FACE`], at the top left of `room`.
pub fn framed(canvas: &mut Canvas, picture: &Canvas, room: Rect, ramp: Ramp) {
    let area = room.left_part(FACE.0).head(FACE.1);
    widgets::rounded(canvas, area, BLACK);
    canvas.fill(area.inset(1), GOLD[2]);
    let inside = area.inset(2);
    canvas.fill(inside, ramp[1]);
    canvas.dither(inside.head(inside.height * 2 / 3), ramp[2], 0.25);
    canvas.dither(inside.head(inside.height / 3), ramp[2], 0.5);
    canvas.blit(picture, inside.centre_x() - picture.width() / 2, inside.bottom() - picture.height());
}

/// Draws a unit's portrait in a frame, or its map sprite if it has none.
pub fn face(canvas: &mut Canvas, campaign: &Campaign, unit: &Unit, room: Rect) {
    let ramp = team_ramp(unit.team);
    match campaign.portrait(unit).and_then(|id| story::portrait(campaign, id)) {
        Some(picture) => framed(canvas, &picture, room, ramp),
        None => {
            let mut sprite = Canvas::new(28, 32);
            draw_unit(&mut sprite, 2, 3, story::costume(campaign, unit), colours(unit.team), false, false, 0.0);
            framed(canvas, &sprite.scaled(2), room, ramp);
        }
    }
}
