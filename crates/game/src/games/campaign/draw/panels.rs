//! The status bar, and the panels that describe a tile, a unit or an item.

use art::{arena::Icon, campaign::coin_icon};
use rules::campaign::{
    Campaign, EXPERIENCE_PER_LEVEL, Goal, Ground, Item, MAX_MANA, Purpose, Role, Stat, Team, Unit, UnitId,
};
use ui::{
    Canvas, Font, Rect,
    palette::{BLACK, GOLD, GREEN, GREY, MOSS, TEAL, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use crate::games::campaign::{
    pictures::{self, item_icon},
    scene::Scene,
    viewport::MAP_WINDOW,
    wording,
};

/// The width and height of each panel.
pub const TERRAIN: (i32, i32) = (88, 35);
pub const CARD: (i32, i32) = (140, 65);
pub const SHEET: (i32, i32) = (200, 153);
pub const ITEM: (i32, i32) = (156, 90);

/// How the chapter is won, in a few words.
pub fn objective(scene: &Scene) -> String {
    let (chapter, campaign) = (scene.game.chapter(), scene.campaign);
    let ward = chapter.protects.map(|who| campaign.name_of(who));
    let bosses: Vec<&Unit> = scene.battle.units.iter().filter(|unit| unit.boss).collect();
    let goal = match (chapter.goal, scene.battle.unit(UnitId::LORD), ward) {
        (Goal::HoldOut(turns), _, Some(name)) => return t!("chapter-protect", name = name, turns = turns),
        (Goal::HoldOut(turns), ..) => t!("chapter-hold-out", turns = turns),
        (Goal::Castle, Some(lord), _) => t!("chapter-take-to-castle", name = campaign.name(lord)),
        (Goal::Castle, None, _) => t!("chapter-reach-castle"),
        (Goal::Boss, ..) if bosses.len() == 1 => t!("chapter-beat", name = campaign.name(bosses[0])),
        (Goal::Boss, ..) => t!("chapter-beat-bosses"),
        (Goal::Rout, ..) => t!("chapter-rout"),
        (Goal::Escape, ..) => t!("chapter-escape"),
    };
    match ward {
        Some(name) => t!("chapter-and-protect", goal = goal, name = name),
        None => goal,
    }
}

pub fn status_bar(canvas: &mut Canvas, scene: &Scene) {
    let (battle, bar, spells) = (scene.battle, Rect::SCREEN.head(MAP_WINDOW.y), scene.game.options().spells);
    canvas.fill(bar, BLACK);
    canvas.fill(bar.foot(1), pictures::team_ramp(battle.phase)[2]);
    let mut rest = bar.inset(3);
    if spells {
        widgets::bar(canvas, rest.right_part(44).padded(0, 1), battle.mana as f32 / MAX_MANA as f32, PANEL);
        rest.width -= 47;
    }
    let tallies = [
        spells.then(|| (Icon::Mana.sprite(), battle.mana.to_string())),
        Some((coin_icon(), battle.gold.to_string())),
        Some((Icon::Skull.sprite(), battle.team(Team::Enemy).count().to_string())),
        Some((Icon::Hourglass.sprite(), t!("chapter-turn", turn = battle.turn))),
    ];
    for (icon, text) in tallies.into_iter().flatten() {
        let tally = rest.right_part(icon.width() + 2 + Font::Body.width(&text));
        canvas.write(&text, tally, Font::Body.pen(WHITE).right());
        line_icon(canvas, icon, tally);
        rest.width -= tally.width + 9;
    }
    line_icon(canvas, Icon::Banner.sprite(), rest);
    canvas.write_name(&objective(scene), rest.past(16), GOLD[3]);
}

/// Draws an icon level with the text at the start of `line`.
pub fn line_icon(canvas: &mut Canvas, icon: &Canvas, line: Rect) {
    canvas.blit(icon, line.x, line.y - 2);
}

pub fn terrain(canvas: &mut Canvas, ground: &Ground, heals: i32, area: Rect) {
    let inside = area.padded(7, 6);
    widgets::panel(canvas, area, MOSS);
    canvas.write_name(&ground.name, inside, WHITE);
    if heals > 0 {
        canvas.write(&format!("+{heals}"), inside, Font::Body.pen(GREEN[4]).right());
        line_icon(canvas, Icon::Heart.sprite(), inside.right_part(30));
    }
    canvas.write_figure(&t!("tile-avoid"), ground.avoid, inside.below(14), GOLD[3]);
}

/// Draws an item's icon, name and uses on one line.
pub fn item_line(canvas: &mut Canvas, campaign: &Campaign, item: Item, line: Rect) {
    let (kind, uses, text) = (campaign.item(item.id), item.uses.to_string(), line.past(15).below(1));
    line_icon(canvas, item_icon(kind), line);
    canvas.write(&uses, text, Font::Small.pen(GOLD[3]).right());
    canvas.write_fitted(&kind.name, text.left_part(text.width - 1 - Font::Small.width(&uses)), Font::Small.pen(WHITE));
}

fn health_line(canvas: &mut Canvas, unit: &Unit, line: Rect) {
    line_icon(canvas, Icon::Heart.sprite(), line);
    canvas.write(&format!("{}/{}", unit.hp, unit.stats[Stat::Hp]), line, Font::Body.pen(WHITE).right());
    pictures::health_bar(canvas, line.left_part(line.width - 43).past(15).below(1).head(7), unit.hp as f32, unit);
}

/// The name on the first line, and the class and level on the second.
fn title_lines(canvas: &mut Canvas, campaign: &Campaign, unit: &Unit, room: Rect) {
    let role = match (unit.who, unit.team) {
        _ if unit.flees && unit.is_badly_hurt() => t!("unit-role-flees"),
        _ if unit.role == Role::Wait => t!("unit-role-waits"),
        _ if unit.role == Role::Raid => t!("unit-role-raids"),
        _ if matches!(unit.role, Role::Guard(_)) => t!("unit-role-guards"),
        (None, Team::Ally) => t!("unit-ally"),
        (None, Team::Enemy) => t!("unit-foe"),
        _ => campaign.class_name(unit).to_owned(),
    };
    canvas.write_name(campaign.name(unit), room, GOLD[3]);
    canvas.write_fitted(&role, room.below(13).left_part(room.width - 31), Font::Small.pen(GREY[4]));
    canvas.write(&t!("unit-level-short", level = unit.level), room.below(13), Font::Small.pen(WHITE).right());
}

pub fn unit_card(canvas: &mut Canvas, campaign: &Campaign, unit: &Unit, area: Rect) {
    let inside = area.inset(7);
    widgets::panel(canvas, area, pictures::team_ramp(unit.team));
    title_lines(canvas, campaign, unit, inside);
    health_line(canvas, unit, inside.below(26));
    match unit.bag.first() {
        Some(&item) => item_line(canvas, campaign, item, inside.foot(10)),
        None => _ = canvas.write(&t!("unit-unarmed"), inside.foot(9), Font::Small.pen(GREY[3])),
    }
}

pub fn unit_sheet(canvas: &mut Canvas, campaign: &Campaign, unit: &Unit, area: Rect) {
    let (ramp, class, inside) = (pictures::team_ramp(unit.team), campaign.class(unit.class), area.inset(7));
    widgets::panel(canvas, area, ramp);
    pictures::face(canvas, campaign, unit, area.inset(5));
    let beside_face = inside.past(pictures::FACE.0 + 3);
    title_lines(canvas, campaign, unit, beside_face);
    health_line(canvas, unit, beside_face.below(27));
    if unit.team == Team::Player {
        let (line, share) = (beside_face.below(41), unit.experience as f32 / EXPERIENCE_PER_LEVEL as f32);
        canvas.write_figure(&t!("unit-experience"), unit.experience, line, WHITE);
        widgets::bar(canvas, line.past(26).left_part(64).below(1).head(7), share, TEAL);
    }
    for (&stat, cell) in Stat::ALL[1..].iter().zip(inside.below(78).grid(2, (36, 13), 6)) {
        canvas.write_figure(&wording::stat(stat), unit.stats[stat], cell, WHITE);
    }
    let bag = area.inset(5).past(84).below(58).head(59);
    widgets::rounded(canvas, bag, ramp[1]);
    for (&item, line) in unit.bag.iter().zip(bag.padded(2, 4).left_part(bag.width - 5).rows(14, 0)) {
        item_line(canvas, campaign, item, line);
    }
    let wields = || {
        let families: Vec<String> = class.wields.iter().map(|family| t!(&format!("family-{family}"))).collect();
        [t!("unit-wields"), Font::Small.fitted(&families.join(&t!("list-separator")), inside.width)]
    };
    let [title, words] = class.skill.map_or_else(wields, wording::skill);
    canvas.column(inside.foot(20)).line(&title, Font::Small.pen(GOLD[3])).gap(4).line(&words, Font::Small.pen(GREY[4]));
}

/// The weapon panel, if it is wanted: one thing from the unit's bag, starting with the one in hand.
pub fn weapon(canvas: &mut Canvas, scene: &Scene, unit: &Unit, area: Rect) {
    let slot = scene.viewport.weapon_turns.checked_rem(unit.bag.len());
    if let Some(slot) = slot.filter(|_| scene.preferences.weapon_panel) {
        item(canvas, scene.campaign, unit.bag[slot], area);
    }
}

pub fn item(canvas: &mut Canvas, campaign: &Campaign, item: Item, area: Rect) {
    let kind = campaign.item(item.id);
    let (near, far) = (kind.range.start(), kind.range.end());
    let range = ("item-range", if near == far { near.to_string() } else { format!("{near}-{far}") });
    let figure = |id, number: i32| (id, number.to_string());
    let (mut figures, remark) = match &kind.purpose {
        Purpose::Weapon(weapon) => {
            let prey: Vec<&str> = weapon.effective.iter().map(|&class| campaign.class(class).name.as_str()).collect();
            let remark = (!prey.is_empty()).then(|| t!("item-effective", classes = prey.join(&t!("list-separator"))));
            let (might, hit) = (figure("item-might", weapon.might), figure("item-hit", weapon.hit));
            let (weight, critical) = (figure("item-weight", weapon.weight), figure("item-critical", weapon.critical));
            (
                vec![might, hit, weight, critical, range],
                remark.or_else(|| weapon.magic.then(|| t!("item-magic"))).unwrap_or_default(),
            )
        }
        Purpose::Staff { heals } => (vec![figure("item-heals", *heals), range], t!("item-staff")),
        Purpose::Potion { heals } => (vec![figure("item-heals", *heals)], t!("item-potion")),
        Purpose::Seal => (Vec::new(), t!("item-seal")),
    };
    figures.push(figure("item-uses", item.uses));
    // The panel shrinks to its words, towards the nearer edge of the screen.
    let height = area.height - 12 * (2 - Font::Small.wrap(&remark, area.inset(7).width).len().min(2) as i32);
    let area = if area.y > MAP_WINDOW.centre_y() { area.foot(height) } else { area.head(height) };
    let inside = area.inset(7);
    widgets::panel(canvas, area, PANEL);
    line_icon(canvas, item_icon(kind), inside);
    canvas.write_name(&kind.name, inside.past(16), GOLD[3]);
    for ((id, value), cell) in figures.into_iter().zip(inside.below(16).grid(2, (66, 13), 10)) {
        canvas.write_figure(&t!(id), value, cell, WHITE);
    }
    canvas.paragraph(&remark, inside.below(56).head(20), Font::Small.pen(GREEN[4]));
}

#[cfg(test)]
mod tests {
    use rules::campaign::Skill;

    use super::*;

    #[test]
    fn each_skill_fits_the_sheet_in_every_language() {
        let skills = [Skill::Bulwark, Skill::QuickDraw, Skill::Woodcraft, Skill::Pickpocket, Skill::Grace];
        for (language, _) in words::BUILT_IN {
            for line in words::speaking(language, || skills.map(wording::skill)).as_flattened() {
                assert!(Font::Small.width(line) <= SHEET.0 - 14, "{line}");
            }
        }
    }
}
