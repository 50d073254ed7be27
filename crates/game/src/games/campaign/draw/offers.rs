//! What a tap would do, while a hero's card or an order card leads.

use art::{arena::Icon, campaign::TILE};
use rules::campaign::{ActionKind, UnitAction};
use ui::{
    Canvas, Font, Rect,
    palette::{GOLD, GREY, RED, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use super::{panels::line_icon, places::GAP};
use crate::{
    games::campaign::{
        pictures::item_icon,
        prompts::{Lead, Pick},
        scene::Scene,
        viewport::MAP_WINDOW,
        wording,
    },
    screen::events::Page,
};

/// A tag over the cursor. It is red, and bears a skull, if the hero would end up in a foe's reach.
pub fn tag(canvas: &mut Canvas, scene: &Scene, lead: &Lead) {
    let Some((unit, plan)) = scene.planned() else { return };
    let tool = |slot: usize| item_icon(scene.campaign.item(unit.bag[slot].id));
    let named = |kind| wording::action(scene.game, kind, plan.to);
    let (icon, label) = match lead.offer().pick {
        Pick::Act(UnitAction::Attack { slot, .. }) => (tool(slot), named(ActionKind::Attack)),
        Pick::Act(UnitAction::Heal { .. }) => (Icon::Heart.sprite(), t!("offer-heal")),
        Pick::Act(UnitAction::Talk { .. }) => (Icon::Star.sprite(), named(ActionKind::Talk)),
        Pick::Act(UnitAction::Next) => (Icon::Crown.sprite(), named(ActionKind::Next)),
        Pick::Act(UnitAction::Visit) => (Icon::Chest.sprite(), named(ActionKind::Visit)),
        Pick::Open(Page::Shop) => (Icon::Anvil.sprite(), named(ActionKind::Armory)),
        Pick::Open(_) => (Icon::Book.sprite(), t!("offer-more")),
        _ if plan.to == unit.pos => (Icon::Hourglass.sprite(), named(ActionKind::Wait)),
        _ => (Icon::Banner.sprite(), t!("offer-go")),
    };
    let count = t!("offer-count", place = lead.marked + 1, offers = lead.offers.len());
    let is_dangerous = scene.threat[plan.to];
    let width = if is_dangerous { 50 } else { 34 } + Font::Body.width(&label) + Font::Small.width(&count);

    // Clear of both the hero and what it is aimed at.
    let [(x, aimed), (_, stood)] = [scene.viewport.cursor, plan.to].map(|tile| scene.viewport.place(tile));
    let (room, above) = (MAP_WINDOW.inset(GAP), aimed.min(stood) - 26);
    let y = if above < room.y { aimed.max(stood) + TILE + GAP } else { above };
    // Not `clamp`, since a translator's words may be wider than the room.
    let area = Rect::new((x + (TILE - width) / 2).min(room.right() - width).max(room.x), y, width, 21);
    let mut inside = area.inset(6);
    widgets::panel(canvas, area, if is_dangerous { RED } else { PANEL });
    if is_dangerous {
        line_icon(canvas, Icon::Skull.sprite(), inside);
        inside = inside.past(16);
    }
    line_icon(canvas, icon, inside);
    canvas.write(&label, inside.past(16), Font::Body.pen(if lead.marked == 0 { GOLD[4] } else { WHITE }));
    canvas.write(&count, inside.below(1), Font::Small.pen(GREY[4]).right());
}
