//! The art and the words that go with each id in the data files. A test finds them all, so no stand-in is ever seen.

use art::arena::{Backdrop, Figure, ItemArt};
use rules::quest::{
    Worn,
    book::{Act, Foe, Item, Slot},
};
use serde::de::{DeserializeOwned, IntoDeserializer, value::Error};
use ui::Canvas;
use words::t;

use crate::fight::hud;

fn named<T: DeserializeOwned>(id: &str) -> Result<T, Error> {
    T::deserialize(id.into_deserializer())
}

pub fn figure(foe: &Foe) -> Figure {
    named(&foe.id).unwrap_or(Figure::Rival)
}

pub fn foe_name(foe: &Foe) -> String {
    hud::name(figure(foe))
}

/// How to meet a foe in one of its phases, counted from 0.
pub fn tip(foe: &Foe, phase: usize) -> String {
    t!(&format!("figure-{}.tip-{}", foe.id, phase + 1))
}

pub fn lesson(id: &str) -> String {
    t!(&format!("lesson-{id}"))
}

pub fn backdrop(act: &Act) -> Backdrop {
    named(&act.id).unwrap_or(Backdrop::Arena)
}

pub fn act_name(act: &Act) -> String {
    t!(&format!("act-{}", act.id))
}

pub fn act_story(act: &Act) -> String {
    t!(&format!("act-{}.story", act.id))
}

pub fn item(item: &Item) -> &'static Canvas {
    named(&item.id).unwrap_or(ItemArt::Twig).sprite()
}

pub fn item_name(item: &Item) -> String {
    t!(&format!("equipment-{}", item.id))
}

/// What an item does at its level.
pub fn item_effect(worn: Worn) -> String {
    t!(&format!("equipment-{}.effect", worn.item.id), amount = worn.amount())
}

/// One of a slot's texts: its `name`, or what to say when it is `empty` or about to be `filled`.
pub fn slot(slot: Slot, text: &str) -> String {
    t!(&format!("slot-{}.{text}", slot.id()))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rules::quest::book::{self, LEVELS};
    use ui::Font;

    use super::*;
    use crate::quest::{battle_view::ADVICE_WIDTH, map::SHEET, pause::ITEM_TEXT_WIDTH};

    #[test]
    fn every_foe_item_and_act_has_its_own_art_and_words_that_fit_their_places() {
        let fits = |text: String, width, lines| assert!(Font::Small.wrap(&text, width).len() <= lines, "{text}");
        for foe in book::foes() {
            named::<Figure>(&foe.id).unwrap();
            (0..foe.phase_count()).for_each(|phase| fits(tip(foe, phase), ADVICE_WIDTH, 3));
        }
        book::path().lessons.iter().for_each(|it| fits(lesson(&it.id), ADVICE_WIDTH, 3));
        for act in &book::path().acts {
            named::<Backdrop>(&act.id).unwrap();
            fits(act_story(act), SHEET.width - 20, 1);
        }
        for item in book::items() {
            named::<ItemArt>(&item.id).unwrap();
            let effects: HashSet<String> = (1..=LEVELS).map(|level| item_effect(Worn { item, level })).collect();
            assert_eq!(effects.len(), LEVELS, "{} must say what each level does", item_name(item));
            effects.into_iter().for_each(|effect| fits(effect, ITEM_TEXT_WIDTH, 1));
        }
    }
}
