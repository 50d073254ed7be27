mod data;
mod fights;
mod pairs;
mod runs;
mod terms;

use super::{
    book::{Move, Odds},
    *,
};
use crate::round::Fighter;

/// A card written as in the data files. It is upright unless an element is given.
fn card(text: &str) -> Option<Cast> {
    let Move { spell, element } = text.to_owned().try_into().unwrap();
    Some(Cast { spell, element: element.unwrap_or(spell::Element::Fire) })
}

fn item(id: &str) -> Worn {
    Worn { item: book::items().iter().find(|item| item.id == id).unwrap(), level: 1 }
}

/// A foe of 200 health whose phases are written in `phases`.
fn dummy(phases: &str) -> (Opponent, Fighter) {
    let text = format!("id = 'dummy'\nhealth = 200\nphase = [{phases}]");
    Opponent::new(Box::leak(Box::new(toml_fields::embedded("dummy", &text))), Rank::Common, Odds::default(), 1)
}

fn hand(kit: Kit) -> Hand {
    Hand::new(Terms::default().hero, kit, 0)
}

fn fight_with(kit: Kit, phases: &str) -> Fight {
    Fight::new([(Fighter::fresh(100), hand(kit))], dummy(phases))
}

/// A new player's run.
fn first_run(seed: u64) -> Run {
    Run::new(seed, Terms::default(), true)
}

/// A fight with an earth foe, which neither fears nor resists an upright card.
fn fight(items: &[&str], pattern: &[&str]) -> Fight {
    let mut kit = Kit::default();
    items.iter().for_each(|id| kit.wear(item(id)));
    fight_with(kit, &format!("{{ nature = 'earth', power = 100, fury = 0, pattern = {pattern:?} }}"))
}
