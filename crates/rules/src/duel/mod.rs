//! Duel: one foe after another, against a shrinking clock, until the hero falls.

pub mod bots;

use rand::{SeedableRng, seq::IndexedRandom};
use spell::{Spell, duel_numbers};

use super::{
    Dice,
    round::{self, Fighter, Refusal, Report},
};

/// A run of the duel.
#[derive(Clone, Debug)]
pub struct Duel {
    /// The hero, then the foe.
    pub fighters: [Fighter; 2],
    /// Foes beaten.
    pub score: u32,
    dice: Dice,
}

/// A round that has been played. Each pair is the hero, then the foe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    pub spells: [Option<Spell>; 2],
    pub reports: [Report; 2],
    /// The fighters as the round left them, before a new foe arrives.
    pub after: [Fighter; 2],
}

impl Duel {
    pub fn new(seed: u64) -> Duel {
        let fighters = [duel_numbers().hero_health, duel_numbers().foe_health].map(Fighter::fresh);
        Duel { fighters, score: 0, dice: Dice::seed_from_u64(seed) }
    }

    /// The time that a round gives at the normal pace.
    pub fn round_seconds(&self) -> f64 {
        duel_numbers().first_round_seconds * duel_numbers().clock_factor.powf(self.score.into())
    }

    pub fn is_over(&self) -> bool {
        self.fighters[0].has_fallen()
    }

    /// Plays the hero's spell, or `None` if time ran out, against the foe's. A refused spell changes nothing.
    pub fn play(&mut self, spell: Option<Spell>) -> Result<Round, Refusal> {
        if let Some(spell) = spell {
            self.fighters[0].check(&spell.effect())?;
        }
        let spells = [spell, affordable(&self.fighters[1]).choose(&mut self.dice).copied()];
        let reports = round::resolve(&mut self.fighters, spells.map(|spell| spell.map(Spell::effect)));
        let after = self.fighters;
        if after[1].has_fallen() {
            self.score += 1;
            if !self.is_over() {
                self.fighters[1] = Fighter::fresh(duel_numbers().foe_health);
            }
        }
        Ok(Round { spells, reports, after })
    }
}

/// The spells that `fighter` can pay for.
pub(crate) fn affordable(fighter: &Fighter) -> Vec<Spell> {
    Spell::ALL.into_iter().filter(|spell| fighter.check(&spell.effect()).is_ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first seed's duel in which `setup` and one Gambit lead to `wanted`.
    fn gambit_until(setup: impl Fn(&mut Duel), wanted: impl Fn(&Round) -> bool) -> (Duel, Round) {
        let played = (0..200).map(Duel::new).map(|mut duel| {
            setup(&mut duel);
            let round = duel.play(Some(Spell::GAMBIT)).unwrap();
            (duel, round)
        });
        played.into_iter().find(|(_, round)| wanted(round)).expect("some seed gives that round")
    }

    #[test]
    fn a_kill_scores_shortens_the_clock_and_brings_a_fresh_foe() {
        let (duel, round) = gambit_until(|duel| duel.fighters[1].health = 5, |round| round.after[1].has_fallen());
        assert_eq!((duel.score, duel.fighters), (1, [round.after[0], Fighter::fresh(60)]));
        assert!((duel.round_seconds() - 7.2).abs() < 1e-9);
    }

    #[test]
    fn if_both_fall_the_point_counts_and_the_run_ends() {
        let weaken = |duel: &mut Duel| duel.fighters.iter_mut().for_each(|fighter| fighter.health = 20);
        let (duel, _) = gambit_until(weaken, |round| round.after.iter().all(Fighter::has_fallen));
        assert_eq!((duel.score, duel.is_over()), (1, true));
    }

    #[test]
    fn a_refused_card_changes_nothing() {
        let mut duel = Duel::new(1);
        duel.fighters[0].mana = 30;
        let mut untouched = duel.clone();
        assert_eq!(duel.play(Some(Spell::METEOR)), Err(Refusal::Mana));
        assert_eq!(duel.play(None), untouched.play(None));
    }

    #[test]
    fn the_foe_casts_all_twelve_spells_but_only_when_it_can_pay() {
        let mut cast = std::collections::BTreeSet::new();
        for mut duel in (0..50).map(Duel::new) {
            while !duel.is_over() {
                let foe = duel.fighters[1];
                let spell = duel.play(None).unwrap().spells[1].expect("the foe casts even after a timeout");
                assert_eq!(foe.check(&spell.effect()), Ok(()));
                cast.insert(spell);
            }
        }
        assert_eq!(cast.len(), 12);
    }
}
