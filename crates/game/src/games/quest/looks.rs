//! The art and the words that go with each id in the data files. A test finds them all, so no stand-in is ever seen.

use art::arena::{Backdrop, Figure, ItemArt};
use rules::quest::{
    Worn,
    book::{Act, Foe, Hero, Item, Slot},
};
use serde::de::{DeserializeOwned, IntoDeserializer, value::Error};
use ui::{
    Canvas,
    palette::{PURPLE, Ramp, TEAL},
};
use words::t;

use crate::fight::hud;

/// The colour of each half of the table, in Quest for two.
pub const HALVES: [Ramp; 2] = [TEAL, PURPLE];

fn named<T: DeserializeOwned>(id: &str) -> Result<T, Error> {
    T::deserialize(id.into_deserializer())
}

pub fn hero(hero: &Hero) -> Figure {
    Figure::from_id(&hero.id).unwrap_or(Figure::Hero)
}

pub fn hero_name(hero: &Hero) -> String {
    hud::name(self::hero(hero))
}

pub fn hero_rules(hero: &Hero) -> String {
    t!(&format!("hero-rules-{}", hero.id))
}

/// The rule that a rank adds.
pub fn rank_rule(rank: usize) -> String {
    t!(&format!("rank-rule-{rank}"))
}

pub fn figure(foe: &Foe) -> Figure {
    Figure::from_id(&foe.id).unwrap_or(Figure::Rival)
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

/// One of a slot's texts: what to say when it is `empty` or about to be `filled`.
pub fn slot(slot: Slot, text: &str) -> String {
    t!(&format!("slot-{}.{text}", slot.id()))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rules::quest::book::{self, LEVELS};
    use ui::Font;

    use super::*;
    use crate::games::quest::{
        lineup::{HERO_TEXT_WIDTH, RANK_TEXT_WIDTH},
        map::SHEET,
        offers::TITLE_WIDTH,
        pause::ITEM_TEXT_WIDTH,
        rebus::Rebus,
        tags::ADVICE_WIDTH,
    };

    #[test]
    fn every_foe_item_and_act_has_its_own_art_and_words_that_fit_their_places() {
        words::BUILT_IN.into_iter().for_each(|(language, _)| words::speaking(language, check_art_and_words));
    }

    fn check_art_and_words() {
        let mut too_long = Vec::new();
        let mut fits = |text: String, width, lines| {
            too_long.extend((Font::Small.wrap(&text, width).len() > lines).then_some(text))
        };
        for foe in book::foes() {
            Figure::from_id(&foe.id).unwrap();
            (0..foe.phase_count()).for_each(|phase| fits(tip(foe, phase), ADVICE_WIDTH, 3));
        }
        for hero in book::heroes() {
            Figure::from_id(&hero.id).unwrap();
            fits(hero_rules(hero), HERO_TEXT_WIDTH, 3);
        }
        (0..=book::odds().ranks.len()).for_each(|rank| fits(rank_rule(rank), RANK_TEXT_WIDTH, 5));
        assert!(book::odds().ranks.iter().all(|&rank| Rebus::of_rank(rank).len() == 1));
        book::path().lessons.iter().for_each(|it| fits(lesson(&it.id), ADVICE_WIDTH, 3));
        for act in &book::path().acts {
            named::<Backdrop>(&act.id).unwrap();
            fits(act_story(act), SHEET.width - 20, 1);
        }
        for item in book::items() {
            named::<ItemArt>(&item.id).unwrap();
            let rebus = Rebus::of_item(Worn { item, level: LEVELS });
            assert!(Font::Body.width(&item_name(item)) + rebus.width() < TITLE_WIDTH, "{}", item.id);
            let same = |other: &&'static Item| Rebus::of_item(Worn { item: other, level: LEVELS }) == rebus;
            assert_eq!(book::items().iter().filter(same).count(), 1);
            let effects: HashSet<String> = (1..=LEVELS).map(|level| item_effect(Worn { item, level })).collect();
            assert_eq!(effects.len(), LEVELS, "{} must say what each level does", item_name(item));
            effects.into_iter().for_each(|effect| fits(effect, ITEM_TEXT_WIDTH, 1));
        }
        assert_eq!(too_long, [""; 0]);
    }
}
