//! Elements, rests, patterns and each item's perk.

use spell::Spell;

use super::*;
use crate::round;

/// The hero's health, armour and mana, and the foe's health, after these cards.
fn after(mut fight: Fight, cards: &[&str]) -> [i32; 4] {
    for text in cards {
        fight.play(&[card(text)]).unwrap();
    }
    let [hero, foe] = [fight.heroes[0], fight.foe];
    [hero.health, hero.armour, hero.mana, foe.health]
}

#[test]
fn a_card_s_element_meets_the_foe_s_nature_one_way_and_its_spell_the_other() {
    let losses = ["bolt fire", "bolt water", "bolt earth", "bolt air"].map(|text| {
        let [hero, .., foe] = after(fight(&[], &["bolt fire"]), &[text]);
        (100 - hero, 200 - foe)
    });
    assert_eq!(losses, [(30, 30), (15, 15), (30, 30), (45, 45)]);
}

#[test]
fn with_no_card_the_hero_takes_the_announced_hit() {
    let round = fight(&[], &["meteor"]).play(&[None]).unwrap().passes[0];
    assert_eq!((round.casts, round.after[0].health), ([None, card("meteor earth")], 40));
}

#[test]
fn a_two_shape_card_rests_and_a_plain_one_does_not() {
    let mut fight = fight(&[], &["rest"]);
    fight.play(&[card("haven")]).unwrap();
    for _ in 0..book::path().numbers.rest_rounds {
        assert_eq!(fight.play(&[card("haven water")]), Err(Refusal::Resting));
        fight.play(&[card("mend")]).unwrap();
    }
    assert!(fight.play(&[card("haven")]).is_ok());
    fight.heroes[0].mana = 45;
    assert_eq!(fight.play(&[card("meteor")]), Err(Refusal::Cost(round::Refusal::Mana)));
}

#[test]
fn study_and_the_hourglass_shorten_a_rest_but_never_to_nothing() {
    let mut kit = Kit { studied: vec![Spell::LEECH], ..Kit::default() };
    let rests = |kit: &Kit| [Spell::BOLT, Spell::LEECH, Spell::MIRROR].map(|spell| kit.rest_rounds(spell, 0));
    assert_eq!(rests(&kit), [0, 3, 6]);
    kit.wear(Worn { level: 3, ..item("hourglass") });
    assert_eq!(rests(&kit), [0, 1, 3]);
}

#[test]
fn fury_grows_with_each_lap_and_a_new_phase_starts_afresh() {
    let mut fight = fight_with(
        Kit::default(),
        "{ nature = 'earth', power = 100, fury = 50, pattern = ['bolt', 'rest'] },
         { below = 50, nature = 'air', shifts = true, power = 200, fury = 0, pattern = ['bolt water'] }",
    );
    let mut hits = Vec::new();
    for text in ["ward", "bolt air", "ward", "bolt air", "charge", "ward"] {
        hits.push((
            fight.opponent.intent.map_or(0, |intent| intent.effect.damage),
            fight.opponent.phase,
            fight.opponent.nature.id(),
        ));
        fight.play(&[card(text)]).unwrap();
    }
    let earth = |damage| (damage, 0, "earth");
    assert_eq!(hits, [earth(30), earth(0), earth(45), earth(0), earth(60), (60, 1, "water")]);
}

#[test]
fn each_item_bends_its_rule() {
    // The item, the foe's one move, the cards, then the outcome without the item and with it.
    type Case = (&'static str, &'static str, &'static [&'static str], [i32; 4], [i32; 4]);
    let cases: [Case; 15] = [
        ("twig", "rest", &["bolt", "ward", "charge"], [100, 0, 65, 140], [100, 10, 65, 130]),
        ("ember", "rest", &["bolt", "ward", "ward", "ward"], [100, 0, 70, 170], [100, 0, 70, 146]),
        ("tide", "rest", &["ward water", "ward"], [100, 0, 60, 200], [100, 0, 75, 200]),
        ("thorn", "rest", &["ward earth", "ward"], [100, 0, 60, 200], [100, 15, 60, 200]),
        ("gale", "mirror", &["bolt air"], [55, 0, 55, 200], [100, 0, 55, 147]),
        ("fang", "bolt", &["bolt", "bolt", "bolt"], [10, 0, 65, 110], [10, 0, 65, 95]),
        ("cloak", "bolt", &["ward", "bolt", "bolt"], [40, 0, 65, 140], [40, 0, 65, 130]),
        ("mail", "rest", &["ward", "charge", "bolt"], [100, 0, 65, 140], [100, 20, 65, 140]),
        ("mantle", "bolt", &["mend"], [100, 0, 55, 200], [100, 10, 55, 200]),
        ("bramble", "bolt", &["ward", "mend"], [100, 0, 60, 200], [100, 0, 60, 185]),
        ("silk", "rest", &["ward"], [100, 0, 55, 200], [100, 0, 61, 200]),
        ("shell", "meteor", &["ward"], [40, 0, 55, 200], [100, 0, 35, 200]),
        ("ring", "rest", &["meteor", "bolt"], [100, 0, 30, 110], [100, 0, 45, 110]),
        ("prism", "rest", &["bolt", "bolt", "bolt earth"], [100, 0, 65, 110], [100, 0, 65, 102]),
        ("clover", "rest", &["bolt", "bolt", "bolt", "bolt"], [100, 0, 70, 80], [100, 0, 70, 65]),
    ];
    for (id, step, cards, without, with) in cases {
        assert_eq!([after(fight(&[], &[step]), cards), after(fight(&[id], &[step]), cards)], [without, with], "{id}");
    }
}

#[test]
fn the_moonstone_makes_a_dear_spell_fail() {
    let intent = |items| {
        let mut fight = fight(items, &["bolt", "meteor"]);
        fight.play(&[card("bolt")]).unwrap();
        fight.opponent.intent.map(|intent| intent.cast.spell)
    };
    assert_eq!([intent(&[]), intent(&["moon"])], [Some(Spell::METEOR), None]);
}

#[test]
fn the_feather_undoes_one_fall() {
    let mut fight = fight(&["feather"], &["bolt"]);
    assert_eq!([(); 5].map(|()| fight.play(&[None]).unwrap().heroes()[0].health), [70, 40, 10, 20, 0]);
}
