//! The status bar, and the panels that describe a tile, a unit or an item.

use art::{arena::Icon, campaign::coin_icon};
use rules::campaign::{Campaign, EXPERIENCE_PER_LEVEL, Goal, Item, MAX_MANA, Purpose, Stat, Team, Unit, UnitId};
use ui::{
    Canvas, Font, Rect, WIDTH,
    palette::{BLACK, GOLD, GREEN, GREY, MOSS, TEAL, WHITE},
    widgets::{self, PANEL},
};

use super::{
    fitted,
    furniture::{figure, name},
    item_icon, looks,
};
use crate::campaign::{camera::MAP_WINDOW, field::Field};

/// The width and height of each panel.
pub const TERRAIN: (i32, i32) = (88, 35);
pub const CARD: (i32, i32) = (140, 65);
pub const SHEET: (i32, i32) = (200, 153);
pub const ITEM: (i32, i32) = (156, 90);

/// How the chapter is won, in a few words.
pub fn objective(field: &Field) -> String {
    match (field.game.chapter().goal, field.shown.unit(UnitId::LORD)) {
        (Goal::HoldOut(1), _) => "Hold out for one turn".to_owned(),
        (Goal::HoldOut(turns), _) => format!("Hold out for {turns} turns"),
        (Goal::Castle, Some(lord)) => format!("Take {} to the castle", field.game.campaign().name(lord)),
        (Goal::Castle, None) => "Reach the castle".to_owned(),
    }
}

pub fn status_bar(canvas: &mut Canvas, field: &Field) {
    let battle = &field.shown;
    canvas.fill(Rect::new(0, 0, WIDTH, MAP_WINDOW.y), BLACK);
    canvas.fill(Rect::new(0, MAP_WINDOW.y - 1, WIDTH, 1), looks::team_ramp(battle.phase)[2]);
    let mut right = WIDTH - 3;
    if field.game.options().spells {
        widgets::bar(canvas, Rect::new(right - 44, 4, 44, 8), battle.mana as f32 / MAX_MANA as f32, PANEL);
        right -= 47;
    }
    let foes = battle.team(Team::Enemy).count();
    let tallies = [
        field.game.options().spells.then(|| (Icon::Mana.sprite(), battle.mana.to_string())),
        Some((coin_icon(), battle.gold.to_string())),
        Some((Icon::Skull.sprite(), foes.to_string())),
        Some((Icon::Hourglass.sprite(), format!("Turn {}", battle.turn))),
    ];
    for (icon, text) in tallies.into_iter().flatten() {
        canvas.text(&text, right, 3, Font::Body.pen(WHITE).right());
        right -= Font::Body.width(&text) + icon.width() + 2;
        canvas.blit(icon, right, 1);
        right -= 9;
    }
    canvas.blit(Icon::Banner.sprite(), 3, 1);
    name(canvas, &objective(field), Rect::new(19, 3, right - 19, 0), GOLD[3]);
}

pub fn terrain(canvas: &mut Canvas, field: &Field, area: Rect) {
    let ground = field.game.campaign().ground(field.game.map()[field.cursor]);
    widgets::panel(canvas, area, MOSS);
    let line = area.inset(7);
    name(canvas, &ground.name, Rect { y: area.y + 6, ..line }, WHITE);
    figure(canvas, "Avoid", ground.avoid, Rect { y: area.y + 20, ..line }, GOLD[3]);
}

/// Draws an item's icon, name and uses on one line.
pub fn item_line(canvas: &mut Canvas, campaign: &Campaign, item: Item, line: Rect) {
    let (kind, uses) = (campaign.item(item.id), item.uses.to_string());
    canvas.blit(item_icon(kind), line.x, line.y - 2);
    canvas.text(&uses, line.right(), line.y + 1, Font::Small.pen(GOLD[3]).right());
    let room = line.width - 18 - Font::Small.width(&uses);
    canvas.text(&fitted(Font::Small, &kind.name, room), line.x + 15, line.y + 1, Font::Small.pen(WHITE));
}

fn health_line(canvas: &mut Canvas, unit: &Unit, line: Rect) {
    canvas.blit(Icon::Heart.sprite(), line.x, line.y - 2);
    canvas.text(&format!("{}/{}", unit.hp, unit.stats[Stat::Hp]), line.right(), line.y, Font::Body.pen(WHITE).right());
    looks::health_bar(canvas, Rect::new(line.x + 15, line.y + 1, line.width - 58, 7), unit.hp as f32, unit);
}

/// The name on the first line, and the class and level on the second.
fn title_lines(canvas: &mut Canvas, campaign: &Campaign, unit: &Unit, line: Rect) {
    name(canvas, campaign.name(unit), line, GOLD[3]);
    let class = fitted(Font::Small, &campaign.class(unit.class).name, line.width - 32);
    let side = if unit.team == Team::Ally { "Ally" } else { "Foe" };
    let role = if unit.who.is_none() && unit.team != Team::Player { side } else { &class };
    canvas.text(role, line.x, line.y + 13, Font::Small.pen(GREY[4]));
    canvas.text(&format!("Lv {}", unit.level), line.right(), line.y + 13, Font::Small.pen(WHITE).right());
}

pub fn unit_card(canvas: &mut Canvas, field: &Field, unit: &Unit, area: Rect) {
    let campaign = field.game.campaign();
    widgets::panel(canvas, area, looks::team_ramp(unit.team));
    let line = |down| Rect { y: area.y + down, ..area.inset(7) };
    title_lines(canvas, campaign, unit, line(7));
    health_line(canvas, unit, line(33));
    match unit.bag.first() {
        Some(&item) => item_line(canvas, campaign, item, line(48)),
        None => _ = canvas.text("Unarmed", area.x + 7, area.y + 49, Font::Small.pen(GREY[3])),
    }
}

pub fn unit_sheet(canvas: &mut Canvas, field: &Field, unit: &Unit, area: Rect) {
    let (campaign, ramp) = (field.game.campaign(), looks::team_ramp(unit.team));
    widgets::panel(canvas, area, ramp);
    looks::face(canvas, campaign, unit, area.x + 5, area.y + 5);
    let line = |down| Rect::new(area.x + 78, area.y + down, area.width - 85, 0);
    title_lines(canvas, campaign, unit, line(7));
    health_line(canvas, unit, line(34));
    if unit.team == Team::Player {
        figure(canvas, "Exp", unit.experience, line(48), WHITE);
        let share = unit.experience as f32 / EXPERIENCE_PER_LEVEL as f32;
        widgets::bar(canvas, Rect::new(area.x + 100, area.y + 49, 68, 7), share, TEAL);
    }
    for (index, stat) in (0..).zip(&Stat::ALL[1..]) {
        let room = Rect::new(area.x + 7 + index % 2 * 42, area.y + 85 + index / 2 * 13, 36, 0);
        figure(canvas, stat.label(), unit.stats[*stat], room, WHITE);
    }
    let bag = Rect::new(area.x + 89, area.y + 63, area.width - 94, 59);
    widgets::rounded(canvas, bag, ramp[1]);
    for (index, &item) in (0..).zip(&unit.bag) {
        item_line(canvas, campaign, item, Rect::new(bag.x + 2, bag.y + 4 + 14 * index, bag.width - 5, 0));
    }
    if let Some(skill) = campaign.class(unit.class).skill {
        canvas.text(skill.name(), area.x + 7, area.y + 126, Font::Small.pen(GOLD[3]));
        canvas.text(&skill.summary(), area.x + 7, area.y + 138, Font::Small.pen(GREY[4]));
    } else {
        let families: Vec<&str> = campaign.class(unit.class).wields.iter().map(|family| &**family).collect();
        let families = fitted(Font::Small, &families.join(", "), area.width - 14);
        canvas.text("Wields", area.x + 7, area.y + 126, Font::Small.pen(GOLD[3]));
        canvas.text(&families, area.x + 7, area.y + 138, Font::Small.pen(GREY[4]));
    }
}

/// The weapon panel: one thing from the unit's bag, starting with the one in hand.
pub fn weapon(canvas: &mut Canvas, field: &Field, unit: &Unit, area: Rect) {
    if let Some(slot) = field.weapon_turns.checked_rem(unit.bag.len()) {
        item(canvas, field.game.campaign(), unit.bag[slot], area);
    }
}

pub fn item(canvas: &mut Canvas, campaign: &Campaign, item: Item, area: Rect) {
    let kind = campaign.item(item.id);
    let (near, far) = (kind.range.start(), kind.range.end());
    let range = ("Range", if near == far { near.to_string() } else { format!("{near}-{far}") });
    let (mut figures, remark) = match &kind.purpose {
        Purpose::Weapon(weapon) => {
            let numbers = [
                ("Might", weapon.might),
                ("Hit", weapon.hit),
                ("Weight", weapon.weight),
                ("Critical", weapon.critical),
            ];
            let prey: Vec<&str> = weapon.effective.iter().map(|&class| campaign.class(class).name.as_str()).collect();
            let remark = if prey.is_empty() { String::new() } else { format!("x3 against {}", prey.join(", ")) };
            (numbers.into_iter().map(|(label, number)| (label, number.to_string())).chain([range]).collect(), remark)
        }
        Purpose::Staff { heals } => (vec![("Heals", heals.to_string()), range], "Heals a friend".to_owned()),
        Purpose::Potion { heals } => (vec![("Heals", heals.to_string())], "Heals whoever drinks it".to_owned()),
    };
    // The panel shrinks to its words, towards the nearer edge of the screen.
    let spare = 12 * (2 - Font::Small.wrap(&remark, area.width - 14).len().min(2) as i32);
    let low = area.y > MAP_WINDOW.centre_y();
    let area = Rect { y: area.y + if low { spare } else { 0 }, height: area.height - spare, ..area };
    let inside = area.inset(7);
    widgets::panel(canvas, area, PANEL);
    canvas.blit(item_icon(kind), inside.x, inside.y - 2);
    name(canvas, &kind.name, Rect { x: inside.x + 16, width: inside.width - 16, ..inside }, GOLD[3]);
    figures.push(("Uses", item.uses.to_string()));
    for (index, (label, value)) in (0..).zip(figures) {
        let room = Rect::new(inside.x + index % 2 * 76, inside.y + 16 + index / 2 * 13, 66, 0);
        figure(canvas, label, value, room, WHITE);
    }
    canvas.paragraph(&remark, Rect { y: inside.y + 56, height: 20, ..inside }, Font::Small.pen(GREEN[4]));
}
