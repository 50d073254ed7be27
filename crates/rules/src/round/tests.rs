use spell::Spell;

use super::*;

/// Far from both ends of the health bar, so that no cap hides a figure.
const MIDWAY: Fighter = Fighter { health: 100, max_health: 200, mana: 50, armour: 0, shield: None };

fn after(mut fighters: [Fighter; 2], spells: [Option<Spell>; 2]) -> [Fighter; 2] {
    resolve(&mut fighters, spells.map(|spell| spell.map(Spell::effect)));
    fighters
}

fn shielded(shield: Shield) -> Fighter {
    Fighter { shield: Some(shield), ..MIDWAY }
}

/// Worked out from the rules. A cell is the row's caster after meeting the column's: its change in health, then
/// `s`, `r` or `S` for a normal, reflecting or strong shield left standing, or `a` and the armour left.
const OUTCOMES: &str = "
            Bolt  Ward  Mend  Meteor Bastion Renewal Mirror Haven Charge Leech Plate Gambit
    Bolt    -30   0     0     -60    0       0       -30    0     -30    -30   0     -45
    Ward    0     0s    0s    -60    0s      0s      0s     0s    0      0     0s    -45
    Mend    0     30    30    -30    30      30      30     30    0      0     30    -15
    Meteor  -30   0     0     -60    0       0       0      0     -30    -30   0     -45
    Bastion 0     0S    0S    0      0S      0S      0S     0S    0      0     0S    0
    Renewal 30    60    60    0      60      60      60     60    30     30    60    15
    Mirror  0     0r    0r    -60    0r      0r      0r     0r    0      0     0r    -45
    Haven   30    30s   30s   -30    30s     30s     30s    30s   30     30    30s   -15
    Charge  0     0s    0s    -60    0s      0s      -30s   0s    0      0     0s    -45
    Leech   0     0     30    -30    0       30      -30    0     -30    0     30    -15
    Plate   0     0a30  0a30  -30    0a30    0a30    0a30   0a30  0      0     0a30  -15
    Gambit  -45   -15   -15   -75    -15     -15     -15    -15   -45    -45   -15   -60";

#[test]
fn every_pair_of_spells_has_its_outcome() {
    let rows: Vec<Vec<&str>> = OUTCOMES.trim().lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(rows[0].join(" ").to_lowercase(), Spell::ALL.map(Spell::key).join(" "));
    for (own, other) in Spell::ALL.into_iter().flat_map(|own| Spell::ALL.map(|other| (own, other))) {
        let [caster, _] = after([MIDWAY; 2], [Some(own), Some(other)]);
        let guard = match caster.shield {
            Some(Shield::Normal) => "s".to_owned(),
            Some(Shield::Reflecting) => "r".to_owned(),
            Some(Shield::Strong) => "S".to_owned(),
            None if caster.armour > 0 => format!("a{}", caster.armour),
            None => String::new(),
        };
        let cell = format!("{}{guard}", caster.health - MIDWAY.health);
        assert_eq!(cell, rows[1 + own.index()][1 + other.index()], "{} against {}", own.key(), other.key());
        assert_eq!(caster.mana, MIDWAY.mana - own.effect().mana + 25);
        assert_eq!(after([MIDWAY; 2], [Some(other), Some(own)])[1], caster, "the sides are alike");
    }
}

#[test]
fn only_a_strong_shield_replaces_a_strong_one() {
    let shield_after = |old, spell| after([shielded(old), MIDWAY], [Some(spell), None])[0].shield;
    assert_eq!(shield_after(Shield::Strong, Spell::MIRROR), Some(Shield::Strong));
    assert_eq!(shield_after(Shield::Reflecting, Spell::WARD), Some(Shield::Normal));
    assert_eq!(shield_after(Shield::Normal, Spell::BASTION), Some(Shield::Strong));
    assert_eq!(shield_after(Shield::Normal, Spell::MEND), Some(Shield::Normal));
}

#[test]
fn only_a_strong_shield_stops_reflected_damage() {
    let bolt_into_mirror = |own| after([shielded(own), MIDWAY], [Some(Spell::BOLT), Some(Spell::MIRROR)])[0];
    assert_eq!((bolt_into_mirror(Shield::Strong).health, bolt_into_mirror(Shield::Strong).shield), (100, None));
    assert_eq!(bolt_into_mirror(Shield::Reflecting).health, 70);
}

#[test]
fn armour_is_capped_and_does_not_soak_a_sacrifice() {
    let armoured = Fighter { armour: 45, ..MIDWAY };
    assert_eq!(after([armoured, MIDWAY], [Some(Spell::PLATE), None])[0].armour, 60);
    let [caster, target] = after([armoured, Fighter { armour: 30, ..MIDWAY }], [Some(Spell::GAMBIT), None]);
    assert_eq!((caster.health, caster.armour, target.health, target.armour), (85, 45, 85, 0));
}

#[test]
fn damage_and_healing_are_one_sum() {
    let mend_under_bolt =
        |health| after([Fighter { health, ..Fighter::fresh(100) }, MIDWAY], [Some(Spell::MEND), Some(Spell::BOLT)]);
    assert_eq!([mend_under_bolt(10)[0].health, mend_under_bolt(100)[0].health], [10, 100]);
}

#[test]
fn nobody_casts_what_they_cannot_pay_for() {
    assert_eq!(Fighter { mana: 49, ..MIDWAY }.check(&Spell::METEOR.effect()), Err(Refusal::Mana));
    assert_eq!(Fighter { health: 15, ..MIDWAY }.check(&Spell::GAMBIT.effect()), Err(Refusal::Health));
    assert_eq!(Fighter { health: 16, mana: 20, ..MIDWAY }.check(&Spell::GAMBIT.effect()), Ok(()));
}
