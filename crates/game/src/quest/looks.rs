//! The art that the data files name by id. A test keeps every id known, so the stand-ins here are never seen.

use art::arena::{Backdrop, Figure, ItemArt};
use rules::quest::book::{Act, Foe, Item};
use serde::de::{DeserializeOwned, IntoDeserializer, value::Error};
use ui::Canvas;

fn named<T: DeserializeOwned>(id: &str) -> Result<T, Error> {
    T::deserialize(id.into_deserializer())
}

pub fn figure(foe: &Foe) -> Figure {
    named(&foe.look).unwrap_or(Figure::Rival)
}

pub fn name(foe: &Foe) -> &str {
    foe.name.as_deref().unwrap_or(figure(foe).name())
}

pub fn backdrop(act: &Act) -> Backdrop {
    named(&act.look).unwrap_or(Backdrop::Arena)
}

pub fn item(item: &Item) -> &'static Canvas {
    named(&item.look).unwrap_or(ItemArt::Twig).sprite()
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, hash::Hash};

    use super::*;
    use rules::quest::book;

    fn all_known_and_different<'a, T: DeserializeOwned + Eq + Hash>(ids: impl ExactSizeIterator<Item = &'a String>) {
        assert_eq!(ids.len(), ids.map(|id| named::<T>(id).unwrap()).collect::<HashSet<_>>().len());
    }

    #[test]
    fn every_foe_item_and_act_has_its_own_art() {
        all_known_and_different::<Figure>(book::foes().iter().map(|foe| &foe.look));
        all_known_and_different::<ItemArt>(book::items().iter().map(|item| &item.look));
        all_known_and_different::<Backdrop>(book::path().acts.iter().map(|act| &act.look));
    }
}
