//! The shop: its wares, the marked one's numbers, and the shopper's bag.

use art::campaign::{coin_icon, portrait};
use rules::campaign::{BAG_SLOTS, Item, Refusal};
use ui::{
    Canvas, Font, Rect,
    palette::{BROWN, GOLD, GREY, WHITE},
    widgets,
};

use super::{
    GAP, camera_inset, dim,
    furniture::{List, name},
    looks, panels,
};
use crate::campaign::{field::Field, menus::Pick};

const COUNTER: Rect = Rect::new(GAP, 19, 474, 86);
const WARES: Rect = Rect::new(GAP, COUNTER.bottom() + GAP, 210, 145);

pub fn draw(canvas: &mut Canvas, field: &Field, list: List<Pick>, cx: &ui::input::Input) {
    let (Some((unit, _)), campaign) = (field.planned(), field.game.campaign()) else { return };
    dim(canvas);
    widgets::panel(canvas, COUNTER, BROWN);
    portrait("merchant").into_iter().for_each(|face| looks::framed(canvas, face, COUNTER.x + 5, COUNTER.y + 5, BROWN));
    let patter = match (list.marked().pick, list.marked().refusal) {
        (_, Some(Refusal::BagFull)) => "Your bag is full, friend.",
        (_, Some(_)) => "A fine choice, but your purse is too light.",
        (Pick::Buy(_), _) if field.shown.shopper.is_some() => "Thank you kindly! Anything else?",
        (Pick::Buy(_), _) => "Welcome! What will it be?",
        _ => "Off already? That will end your turn.",
    };
    let words = Rect::new(COUNTER.x + 82, COUNTER.y + 36, 220, 30);
    canvas.text("Armory", words.x, COUNTER.y + 9, Font::Large.pen(GOLD[3]));
    canvas.paragraph(patter, words, Font::Body.pen(WHITE));
    canvas.blit(coin_icon(), words.x, COUNTER.y + 66);
    canvas.text(&format!("{} gold", field.shown.gold), words.x + 17, COUNTER.y + 68, Font::Body.pen(GOLD[3]));

    let bag = Rect::new(COUNTER.right() - 161, COUNTER.y + 5, 156, 76);
    widgets::rounded(canvas, bag, BROWN[1]);
    name(canvas, campaign.name(unit), bag.inset(4), GOLD[3]);
    for slot in 0..BAG_SLOTS {
        let line = Rect::new(bag.x + 4, bag.y + 19 + 14 * slot as i32, bag.width - 9, 0);
        match unit.bag.get(slot) {
            Some(&item) => panels::item_line(canvas, campaign, item, line),
            None => _ = canvas.text("Free slot", line.x + 15, line.y + 1, Font::Small.pen(GREY[3])),
        }
    }

    list.draw(canvas, Rect { height: list.size().1.min(WARES.height), ..WARES });
    if let Pick::Buy(id) = list.marked().pick {
        let area = Rect::new(WARES.right() + GAP, WARES.y, panels::ITEM.0, panels::ITEM.1);
        panels::item(canvas, campaign, Item { id, uses: campaign.item(id).uses }, area);
    }
    camera_inset(canvas, false, cx);
}
