//! The careful bot. It scores what each unit could do, in hit points, and does the best thing first.

use super::{
    danger::{Danger, Harm},
    errand,
};
use crate::campaign::{
    Command, Game, Goal, Pos, Purpose, Reach, Stat, Team, Terrain, Unit, UnitAction, UnitId, fight::Combatant,
    reach::Flood,
};

// What things are worth, in hit points of damage dealt.
const KILL: f32 = 18.0;
/// On top, for a kill that trains the lord or that takes a hunter off her or her ward.
const KILL_FOR_THE_LORD: f32 = 14.0;
const LOSS_OF_A_UNIT: f32 = 120.0;
const LOSS_OF_THE_LORD: f32 = 1500.0;
const ERRAND: f32 = 25.0;
/// For standing beside the ward, for each foe that could strike her.
const COVER: f32 = 5.0;
const POINT_OF_HARM: f32 = 0.4;
const POINT_OF_HEALING: f32 = 0.9;
const STEP_FORWARD: f32 = 1.0;
const STEP_TO_SAFETY: f32 = 2.0;
/// For each tile that a unit strays beyond `HUDDLE_TILES` from the middle of the company.
const STEP_ASTRAY: f32 = 0.7;
const HUDDLE_TILES: i32 = 2;
/// An enemy on the move within this distance of the company's middle is worth waiting for.
const ALARM_TILES: i32 = 13;
/// From this turn on it fears less and less, so that no stand-off lasts.
const BOLD_TURN: u32 = 25;

#[derive(Clone, Copy)]
struct Plan {
    unit: UnitId,
    to: Pos,
    action: UnitAction,
    score: f32,
}

fn best(plans: impl IntoIterator<Item = Plan>) -> Option<Plan> {
    plans.into_iter().reduce(|best, plan| if plan.score > best.score { plan } else { best })
}

pub fn command(game: &Game) -> Option<Command> {
    let battle = game.battle();
    if let Some(unit) = battle.shopper.and_then(|id| battle.unit(id)) {
        let action = errand::purchase(game, unit, unit.pos).map_or(UnitAction::Wait, |item| UnitAction::Buy { item });
        return Some(Command::Act { unit: unit.id, to: unit.pos, action });
    }
    let planner = Planner { game, danger: Danger::new(game) };
    let deeds = battle.waiting().filter(|unit| planner.near_business(unit)).filter_map(|unit| planner.deed(unit));
    let plan = best(deeds).filter(|plan| plan.score > 0.0).or_else(|| {
        // The sturdy move first, so that the frail can see where it is safe.
        planner.walk(battle.waiting().min_by_key(|unit| (unit.is_lord(), -unit.stats[Stat::Def]))?)
    })?;
    Some(Command::Act { unit: plan.unit, to: plan.to, action: plan.action })
}

struct Planner<'a> {
    game: &'a Game,
    danger: Danger<'a>,
}

impl Planner<'_> {
    /// A quick test that spares most units the search for a deed.
    fn near_business(&self, unit: &Unit) -> bool {
        let heals = self.game.staves(unit).next().is_some();
        let matters = |other: &&Unit| other.team == Team::Enemy || (heals && other.wounds() > 0);
        self.game
            .battle()
            .units
            .iter()
            .filter(matters)
            .any(|other| other.pos.distance(unit.pos) <= unit.stats[Stat::Mov] + 2)
    }

    /// The cost of `harm` now, and of standing so through the enemy's phase.
    fn risk(&self, combatant: Combatant, hp: i32, mut harm: Harm, wounded: Option<(UnitId, f32)>) -> f32 {
        self.danger.add_to(&mut harm, combatant, wounded);
        let loss = if combatant.unit.is_lord() { LOSS_OF_THE_LORD } else { LOSS_OF_A_UNIT };
        let fear = 0.85_f32.powi(self.game.battle().turn.saturating_sub(BOLD_TURN).min(100) as i32);
        // A recruit who attacks may not survive the answer.
        let provokes =
            self.danger.hunters(combatant.at).any(|enemy| errand::recruitable(self.game, enemy) && enemy.holds);
        let rudeness = if provokes { POINT_OF_HARM * harm.mean() } else { 0.0 };
        (POINT_OF_HARM * harm.mean() + loss * harm.chance_to_fell(hp)) * fear + rudeness
    }

    /// The worth of taking up a tile from which a foe could strike the ward.
    fn cover(&self, at: Pos) -> f32 {
        let ward =
            self.game.battle().team(Team::Ally).find(|ally| self.game.is_vital(ally) && ally.pos.distance(at) == 1);
        ward.map_or(0.0, |ward| COVER * self.danger.hunters(ward.pos).count() as f32)
    }

    fn risk_at(&self, unit: &Unit, at: Pos) -> f32 {
        self.risk(Combatant { at, ..Combatant::of(unit) }, unit.hp, Harm::default(), None)
    }

    /// The unit's best attack, heal or talk.
    fn deed(&self, unit: &Unit) -> Option<Plan> {
        let (game, reach) = (self.game, self.game.reach(unit));
        let plan = |to, action, score| Plan { unit: unit.id, to, action, score };
        let mut plans = Vec::new();
        for (combatant, foe) in
            game.attacks(unit, reach.stops()).into_iter().filter(|(_, foe)| !errand::recruitable(game, foe))
        {
            let action = UnitAction::Attack { target: foe.id, slot: combatant.slot, spell: None };
            plans.push(plan(combatant.at, action, self.attack_score(combatant, foe)));
        }
        for (at, action, friend) in game.heals(unit, &reach).into_iter().filter(|(.., friend)| friend.wounds() >= 4) {
            plans.push(plan(at, action, POINT_OF_HEALING * friend.wounds() as f32 - self.risk_at(unit, at)));
        }
        for foe in game.battle().team(Team::Enemy).filter(|foe| game.talk(unit, foe).is_some()) {
            for at in foe.pos.neighbours().into_iter().filter(|&at| reach.can_stop(at)) {
                let risk =
                    self.risk(Combatant { at, ..Combatant::of(unit) }, unit.hp, Harm::default(), Some((foe.id, 0.0)));
                plans.push(plan(at, UnitAction::Talk { target: foe.id }, 2.0 * ERRAND - risk));
            }
        }
        let mut best = best(plans)?;
        // A unit with nowhere safe to go may as well fight.
        if best.score <= 0.0 && self.danger.hunters(unit.pos).next().is_some() {
            let mut risks = reach.stops().iter().map(|&at| self.risk_at(unit, at));
            best.score += risks.try_fold(f32::MAX, |least, risk| (risk > 0.0).then(|| least.min(risk))).unwrap_or(0.0);
        }
        Some(best)
    }

    fn attack_score(&self, combatant: Combatant, foe: &Unit) -> f32 {
        let forecast = self.game.fight(combatant, Combatant::of(foe)).forecast();
        let blows = forecast.attacker;
        let hit = blows.hit as f32 / 100.0;
        let (kill, unanswered) = match blows.damage {
            damage if damage >= foe.hp => (1.0 - (1.0 - hit).powi(blows.strikes), hit),
            damage if damage * blows.strikes >= foe.hp => (hit * hit, 0.0),
            _ => (0.0, 0.0),
        };
        let mut answer = Harm::default();
        if unanswered < 1.0 {
            answer.add(forecast.defender, 1.0 - unanswered);
        }
        let dealt = hit * (blows.damage * blows.strikes).min(foe.hp) as f32;
        // Among equals, spare the dearer weapon.
        let item = self.game.campaign().item(combatant.unit.bag[combatant.slot].id);
        let wear = item.price as f32 / item.uses as f32 / 100.0;
        let mut vital = self.game.battle().units.iter().filter(|unit| self.game.is_vital(unit));
        let hunts_lord = vital.any(|unit| self.danger.hunters(unit.pos).any(|enemy| enemy.id == foe.id));
        let prize = KILL + if hunts_lord || combatant.unit.is_lord() { KILL_FOR_THE_LORD } else { 0.0 };
        let risk = self.risk(combatant, combatant.unit.hp, answer, Some((foe.id, 1.0 - kill)));
        dealt + prize * kill + self.cover(combatant.at) - wear - risk
    }

    /// Where the unit goes if it does not fight, and what it does there.
    fn walk(&self, unit: &Unit) -> Option<Plan> {
        let (game, reach) = (self.game, self.game.reach(unit));
        if let Some(to) = self.way_home(unit, &reach) {
            return Some(Plan { unit: unit.id, to, action: UnitAction::Next, score: 0.0 });
        }
        let footing = game.footing(unit);
        let way = Flood::new(game.map(), &errand::goals(game, unit), i32::MAX, &footing);
        let company = game.battle().team(Team::Player);
        let mean = |part: fn(&Unit) -> i32| company.clone().map(part).sum::<i32>() / company.clone().count() as i32;
        let middle = Pos::new(mean(|unit| unit.pos.x), mean(|unit| unit.pos.y));
        let coming = |enemy: &Unit| enemy.is_on_the_move() && enemy.pos.distance(middle) <= ALARM_TILES;
        let escapes = game.chapter().goal == Goal::Escape;
        let alarmed = !escapes && errand::patient(game) && game.battle().team(Team::Enemy).any(coming);
        let free = errand::errand(game, unit).is_none();
        let huddles = errand::hunted(game) && errand::patient(game) && (free || unit.is_lord());
        let haste = if escapes {
            STEP_TO_SAFETY
        } else if alarmed && free {
            STEP_FORWARD / 4.0
        } else {
            STEP_FORWARD
        };
        let potion = self.potion(unit);
        best(reach.stops().iter().map(|&to| {
            let left = way.cost(to).map_or(0, |cost| cost - footing(to).unwrap_or(0));
            let astray = if huddles { (to.distance(middle) - HUDDLE_TILES).max(0) } else { 0 };
            let (action, gain, healed) = match game.map()[to] {
                // The castle is the lord's to stand on.
                Terrain::Castle if !unit.is_lord() && game.chapter().goal == Goal::Castle => {
                    (UnitAction::Wait, -ERRAND, 0)
                }
                _ if game.check_action(unit, to, UnitAction::Visit).is_ok() => (UnitAction::Visit, ERRAND, 0),
                Terrain::Shop => errand::purchase(game, unit, to)
                    .map_or((UnitAction::Wait, -5.0, 0), |item| (UnitAction::Buy { item }, ERRAND, 0)),
                Terrain::Fort if potion.is_none() => {
                    (UnitAction::Wait, POINT_OF_HEALING * game.chapter().forts_heal.min(unit.wounds()) as f32, 0)
                }
                _ => potion.map_or((UnitAction::Wait, 0.0, 0), |(slot, heals)| (UnitAction::Use { slot }, 0.0, heals)),
            };
            let risk = self.risk(Combatant { at: to, ..Combatant::of(unit) }, unit.hp + healed, Harm::default(), None);
            let score = gain + self.cover(to) - risk - haste * left as f32 - STEP_ASTRAY * astray as f32;
            Plan { unit: unit.id, to, action, score }
        }))
    }

    /// The castle or an exit, if the unit can take it now and nothing is left to wait for.
    fn way_home(&self, unit: &Unit, reach: &Reach) -> Option<Pos> {
        let game = self.game;
        let castle = reach.stops().iter().copied().find(|&at| game.check_action(unit, at, UnitAction::Next).is_ok())?;
        if game.chapter().goal == Goal::Escape {
            // The lord is not left to make her way alone.
            let lord = game.battle().unit(UnitId::LORD)?;
            return (unit.is_lord() || lord.pos.distance(castle) <= lord.stats[Stat::Mov]).then_some(castle);
        }
        let unfinished =
            !errand::hunted(game) && game.battle().team(Team::Player).any(|unit| errand::errand(game, unit).is_some());
        (!unfinished).then_some(castle)
    }

    /// A seal that would promote the unit, or a potion that it would get the whole good of: its slot, and what it heals.
    fn potion(&self, unit: &Unit) -> Option<(usize, i32)> {
        (0..unit.bag.len()).find_map(|slot| match self.game.campaign().usable(unit, slot)?.purpose {
            Purpose::Seal => self.game.check_action(unit, unit.pos, UnitAction::Use { slot }).ok().map(|()| (slot, 0)),
            Purpose::Potion { heals } if heals <= unit.wounds() => Some((slot, heals)),
            _ => None,
        })
    }
}
