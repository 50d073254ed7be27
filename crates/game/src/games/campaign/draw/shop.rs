//! The shop: its wares, the marked one's numbers, and the shopper's bag.

use art::campaign::{coin_icon, portrait};
use rules::campaign::{BAG_SLOTS, Item};
use ui::{
    Canvas, Font, Menu, Rect,
    input::Input,
    palette::{BROWN, GOLD, GREY, WHITE},
    widgets,
};
use words::t;

use super::{
    panels,
    places::{GAP, camera_inset, dim},
};
use crate::games::campaign::{pictures, prompts::Pick, scene::Scene, viewport::MAP_WINDOW};

const COUNTER: Rect = MAP_WINDOW.inset(GAP).head(pictures::FACE.1 + 10);
const WARES: Rect = MAP_WINDOW.inset(GAP).below(COUNTER.height + GAP).left_part(210);

pub fn draw(canvas: &mut Canvas, scene: &Scene, menu: &Menu<Pick>, input: &Input) {
    let Some((unit, _)) = scene.planned() else { return };
    let (campaign, marked, inside) = (scene.campaign, menu.marked(), COUNTER.inset(5));
    dim(canvas);
    widgets::panel(canvas, COUNTER, BROWN);
    portrait("merchant").into_iter().for_each(|face| pictures::framed(canvas, face, inside, BROWN));
    let patter = match (marked.value, &marked.refusal) {
        (_, Some(_)) if unit.bag.len() == BAG_SLOTS => t!("armory-bag-full"),
        (_, Some(_)) => t!("armory-too-dear"),
        (Pick::Sell(_) | Pick::Open(_), _) => t!("armory-selling"),
        (Pick::Back, _) => t!("armory-thanks"),
        (Pick::Buy(_), _) if scene.battle.shopper.is_some() => t!("armory-thanks"),
        (Pick::Buy(_), _) => t!("armory-welcome"),
        _ => t!("armory-goodbye"),
    };
    let words = inside.past(pictures::FACE.0 + 9).left_part(220).below(4);
    canvas.write(&t!("armory-title"), words, Font::Large.pen(GOLD[3]));
    canvas.paragraph(&patter, words.below(27).head(30), Font::Body.pen(WHITE));
    panels::line_icon(canvas, coin_icon(), words.foot(13));
    canvas.write(&t!("armory-gold", gold = scene.battle.gold), words.foot(13).past(17), Font::Body.pen(GOLD[3]));

    let bag = inside.right_part(156);
    widgets::rounded(canvas, bag, BROWN[1]);
    canvas.write_name(campaign.name(unit), bag.inset(4), GOLD[3]);
    for (slot, line) in (0..BAG_SLOTS).zip(bag.inset(4).below(15).left_part(bag.width - 9).rows(14, 0)) {
        match unit.bag.get(slot) {
            Some(&item) => panels::item_line(canvas, campaign, item, line),
            None => _ = canvas.write(&t!("bag-free-slot"), line.past(15).below(1), Font::Small.pen(GREY[3])),
        }
    }

    menu.list(None, input).draw(canvas, WARES);
    let shown = match marked.value {
        Pick::Buy(id) => Some(Item { id, uses: campaign.item(id).uses }),
        Pick::Sell(slot) => unit.bag.get(slot).copied(),
        _ => None,
    };
    if let Some(item) = shown {
        let area = WARES.moved(WARES.width + GAP, 0).left_part(panels::ITEM.0).head(panels::ITEM.1);
        panels::item(canvas, campaign, item, area);
    }
    camera_inset(canvas, false, input);
}
