//! Hurries the computer's phase along, so that the players are never kept waiting for long.

use rules::campaign::{Battle, Stat, Team};

/// The seconds that a phase's moves share. With its banner, and a frame for each event, it then stays under 15.
const BUDGET_SECONDS: f32 = 11.5;
/// How many times as much of that a fight gets as a mere walk.
const FIGHT_WEIGHT: f32 = 5.0;
/// A unit may well fight if it is within this many tiles more than it can walk.
const LIKELY_REACH: i32 = 2;
/// With fewer seconds than this, nobody could raise a shield against a blow.
const SHORTEST_WARNING_SECONDS: f32 = 1.0;

#[derive(Default)]
pub struct Pacing {
    /// Whose phase is on screen, and for how many seconds it has been.
    phase: Option<(Team, f32)>,
}

impl Pacing {
    pub fn pass_time(&mut self, phase: Team, seconds: f32) {
        let so_far = self.phase.filter(|&(team, _)| team == phase).map_or(0.0, |(_, so_far)| so_far);
        self.phase = Some((phase, so_far + seconds));
    }

    /// The seconds that the next move in `battle` may take.
    pub fn allowance(&self, battle: &Battle, is_fight: bool) -> f32 {
        let weights = battle.team(battle.phase).filter(|unit| !unit.acted).map(|unit| {
            let mut foes =
                battle.units.iter().filter(|other| (other.team == Team::Enemy) != (unit.team == Team::Enemy));
            let may_fight = foes.any(|foe| foe.pos.distance(unit.pos) <= unit.stats[Stat::Mov] + LIKELY_REACH);
            if may_fight { FIGHT_WEIGHT } else { 1.0 }
        });
        let own = if is_fight { FIGHT_WEIGHT } else { 1.0 };
        let left = BUDGET_SECONDS - self.phase.map_or(0.0, |(_, so_far)| so_far);
        (left * own / weights.sum::<f32>().max(own)).max(f32::EPSILON)
    }

    /// The seconds for which the next blow may be announced, if there is time for that at all.
    pub fn warning_seconds(&self, battle: &Battle) -> Option<f32> {
        let has_time = self.phase.is_none_or(|(_, so_far)| so_far + SHORTEST_WARNING_SECONDS < BUDGET_SECONDS);
        has_time.then(|| (self.allowance(battle, true) * 0.7).max(SHORTEST_WARNING_SECONDS))
    }
}
