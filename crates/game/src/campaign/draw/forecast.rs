//! How a fight should go, and the spell that may change it.

use art::arena::Icon;
use rules::campaign::{Campaign, Prospect, Stat, Unit, spell_summary};
use spell::Spell;
use ui::input::Controller;
use ui::{
    Canvas, Color, Font, Rect, WIDTH,
    palette::{GOLD, GREEN, GREY, PURPLE, RED, WHITE},
    widgets::{self, CardSize},
};
use words::Named;

use super::{
    GAP, camera_inset, far_corner, fitted,
    furniture::{List, figure, name},
    item_icon, looks,
};
use crate::campaign::{
    camera::MAP_WINDOW,
    field::Field,
    menus::{Page, Pick},
};

const SIDE: (i32, i32) = (183, 78);
const STRIP_HEIGHT: i32 = 37;
/// The first row that the forecast may cover.
pub const TOP: i32 = MAP_WINDOW.bottom() - 2 * GAP - SIDE.1 - STRIP_HEIGHT;

pub fn draw(canvas: &mut Canvas, field: &Field, page: Page, mut list: List<Pick>, cx: &ui::input::Input) {
    let (Some((unit, _)), Some((plan, forecast))) = (field.planned(), field.foreseen()) else { return };
    let Some(target) = field.shown.unit(plan.target) else { return };
    let (campaign, width) = (field.game.campaign(), 2 * SIDE.0 + GAP);
    let x = (WIDTH - camera_inset(canvas, false, cx) - width) / 2;
    let own = Rect::new(x, MAP_WINDOW.bottom() - GAP - SIDE.1, SIDE.0, SIDE.1);
    side(canvas, campaign, (unit, plan.slot), forecast.attacker, own, cx);
    side(canvas, campaign, (target, 0), forecast.defender, Rect { x: own.right() + GAP, ..own }, cx);

    let strip = Rect::new(x, TOP, width, STRIP_HEIGHT);
    match (page, list.marked().pick) {
        (Page::Spells, Pick::Spell(spell)) => {
            hand(canvas, &list, Rect { y: strip.y - STRIP_HEIGHT - GAP, ..strip });
            let refusal = list.marked().refusal.map(|refusal| refusal.to_string());
            spell_strip(canvas, spell, refusal, "Fight without a spell", strip);
        }
        (Page::Forecast, _) if field.game.options().spells => {
            let invitation = match cx.controller {
                Controller::Cards => "Show a card to change this fight",
                _ => "Choose Spell, or show a card, to change this fight",
            };
            spell_strip(canvas, plan.spell, None, invitation, strip);
            // Here a shown card is a spell, not a choice.
            list.signs = false;
            let (width, height) = list.size();
            list.draw(canvas, far_corner(field, width, height, true));
        }
        _ => {}
    }
}

fn side(
    canvas: &mut Canvas,
    campaign: &Campaign,
    armed: (&Unit, usize),
    own: Prospect,
    area: Rect,
    cx: &ui::input::Input,
) {
    let ((unit, slot), inside) = (armed, area.inset(7));
    widgets::panel(canvas, area, looks::team_ramp(unit.team));
    name(canvas, campaign.name(unit), Rect { width: 112, ..inside }, GOLD[3]);
    if let Some(&item) = unit.bag.get(slot) {
        let (kind, x) = (campaign.item(item.id), inside.x + 94);
        canvas.blit(item_icon(kind), x - 15, inside.y + 20);
        canvas.text(&fitted(Font::Small, &kind.name, inside.right() + 3 - x), x, inside.y + 16, Font::Small.pen(WHITE));
        canvas.text(&format!("{} left", item.uses), x, inside.y + 28, Font::Small.pen(GOLD[3]));
    }

    let (y, after) = (inside.y + 18, own.hp_after.to_string());
    let color = match own.hp_after - own.hp {
        _ if own.hp_after == 0 => RED[3],
        ..0 => GOLD[3],
        0 => WHITE,
        1.. => GREEN[4],
    };
    canvas.text(&own.hp.to_string(), inside.x + 30, y, Font::Large.pen(WHITE).right());
    canvas.triangle([(inside.x + 34, y + 4), (inside.x + 34, y + 14), (inside.x + 40, y + 9)], GREY[4]);
    canvas.text(&after, inside.x + 45, y, Font::Large.pen(color));
    let bar = Rect::new(inside.x + 114, inside.y, inside.width - 114, 9);
    // The health at stake blinks.
    let hp = if cx.animation_time().fract() < 0.5 { own.hp } else { own.hp_after };
    looks::health_bar(canvas, bar, hp.min(unit.stats[Stat::Hp]) as f32, unit);
    if own.hp_after == 0 {
        canvas.blit(Icon::Skull.sprite(), inside.x + 63, y + 3);
    }
    odds(canvas, own, Rect { y: inside.y + 42, ..inside });
}

/// Damage, hit and critical side by side, each under its label, from the top of `area`.
pub fn odds(canvas: &mut Canvas, own: Prospect, area: Rect) {
    if own.strikes == 0 {
        canvas.text("Cannot strike", area.centre_x(), area.y + 7, Font::Body.pen(GREY[3]).centred());
        return;
    }
    let damage = if own.strikes > 1 { format!("{} x{}", own.damage, own.strikes) } else { own.damage.to_string() };
    let strong = if own.effective { GREEN[4] } else { WHITE };
    let columns = [
        (if own.effective { "Effective!" } else { "Damage" }, damage, strong),
        ("Hit", format!("{}%", own.hit), WHITE),
        ("Critical", format!("{}%", own.critical), WHITE),
    ];
    for (index, (label, value, color)) in (0..).zip(columns) {
        let x = area.x + area.width * (2 * index + 1) / 6;
        canvas.text(label, x, area.y, Font::Small.pen(GREY[4]).centred());
        canvas.text(&value, x, area.y + 13, Font::Body.pen(color).centred());
    }
}

fn spell_strip(canvas: &mut Canvas, spell: Option<Spell>, refusal: Option<String>, without: &str, area: Rect) {
    widgets::panel(canvas, area, PURPLE);
    let Some(spell) = spell else {
        canvas.text(without, area.centre_x(), area.y + 14, Font::Body.pen(PURPLE[4]).centred());
        return;
    };
    canvas.blit(widgets::card(spell, CardSize::Small), area.x + 6, area.y + 5);
    let end = canvas.text(&spell.name(), area.x + 33, area.y + 7, Font::Body.pen(GOLD[3]));
    canvas.text(&refusal.unwrap_or_default(), end + 10, area.y + 8, Font::Small.pen(RED[4]));
    canvas.text(&spell_summary(spell), area.x + 33, area.y + 21, Font::Body.pen(WHITE));
    canvas.blit(Icon::Mana.sprite(), area.right() - 70, area.y + 5);
    figure(canvas, "Mana", spell.effect().mana, Rect::new(area.right() - 55, area.y + 7, 47, 0), WHITE);
}

/// The twelve cards in a row, and a gap for none.
fn hand(canvas: &mut Canvas, list: &List<Pick>, area: Rect) {
    widgets::panel(canvas, area, PURPLE);
    let pitch = (area.width - 12) / list.rows.len() as i32;
    for (index, row) in list.rows.iter().enumerate() {
        let lift = if index == list.marked { 4 } else { 0 };
        let place = Rect::new(area.x + 12 + pitch * index as i32, area.y + 5 - lift, 21, 27);
        if index == list.marked {
            widgets::rounded(canvas, place.inset(-2), GOLD[3]);
        }
        if let Pick::Spell(Some(spell)) = row.pick {
            let shade = |color: Color| if row.refusal.is_some() { color.darker().darker().darker() } else { color };
            canvas.blit_recolored(widgets::card(spell, CardSize::Small), place.x, place.y, shade);
        } else {
            widgets::rounded(canvas, place, PURPLE[1]);
            canvas.text("No", place.centre_x(), place.y + 9, Font::Small.pen(WHITE).centred());
        }
    }
}
