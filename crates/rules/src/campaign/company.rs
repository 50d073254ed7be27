//! The company between chapters: who goes, and who goes on.

use std::cmp::Reverse;

use super::{Game, Refusal, Stage, Stat, Team, Unit, check::require};

impl Game {
    /// The company as the chapter began, the lord first, with those who are [resting](Unit::resting).
    pub fn company(&self) -> &[Unit] {
        &self.save.company
    }

    /// How many may go, if that leaves the player a choice.
    pub fn party_limit(&self) -> Option<usize> {
        let company = self.company();
        let most = self.chapter().party.min(company.len());
        (most < company.len() || company.iter().any(|unit| unit.resting)).then_some(most)
    }

    pub(super) fn check_choice(&self, member: usize) -> Result<(), Refusal> {
        let most = self.party_limit().filter(|_| self.battle().stage == Stage::Ready).ok_or(Refusal::NotNow)?;
        let resting = self.company().get(member).ok_or(Refusal::BadTarget)?.resting;
        require(member > 0, Refusal::LordMustGo)?;
        require(!resting || self.company().iter().filter(|unit| !unit.resting).count() < most, Refusal::PartyFull)
    }

    /// Picks a party that will do: the lord, those who have somebody to talk to, a healer, and then the strongest.
    pub(super) fn suggest_party(&mut self) {
        let (chapter, company) = (self.chapter(), self.company());
        let healer = company.iter().position(|unit| self.staves(unit).next().is_some());
        let mut members: Vec<usize> = (0..company.len()).collect();
        members.sort_by_key(|&member| {
            let unit = &company[member];
            let talks = chapter.talks.iter().any(|talk| Some(talk.by) == unit.who);
            let armed = self.campaign().weapons(unit).next().is_some();
            let strength =
                unit.stats[Stat::Hp] / 2 + unit.stats[Stat::Str] + unit.stats[Stat::Spd] + unit.stats[Stat::Def];
            Reverse((member == 0, talks, Some(member) == healer, armed, strength))
        });
        let most = chapter.party;
        for (rank, member) in members.into_iter().enumerate() {
            self.save.company[member].resting = rank >= most;
        }
    }

    /// Who goes on from this chapter, rested, the lord first.
    pub(super) fn survivors(&self) -> Vec<Unit> {
        let battle = self.battle();
        let returning = battle.fallen.iter().filter(|_| self.options().casual);
        let mut went: Vec<&Unit> =
            battle.team(Team::Player).chain(&battle.escaped).chain(&battle.benched).chain(returning).collect();
        went.sort_by_key(|unit| unit.id);
        // A stored battle may have no list of the benched, but those of them with names can be told by their absence.
        let took_part = |unit: &Unit| battle.everybody().any(|other| other.who == unit.who);
        let stayed = self.company().iter().filter(|unit| unit.resting || unit.who.is_some() && !took_part(unit));
        let rested = |unit: &Unit| Unit { hp: unit.stats[Stat::Hp], acted: false, shield: None, ..unit.clone() };
        went.into_iter().chain(stayed).map(rested).collect()
    }
}
