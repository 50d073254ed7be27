//! What the careful bot expects of the enemy's next phase.

use crate::campaign::{
    ForecastSide, Game, Grid, Pos, Stat, Team, Unit, UnitId,
    fight::{Combatant, TRIPLE},
    reach::Flood,
};

/// Which enemies could hit each tile.
pub struct Danger<'a> {
    game: &'a Game,
    enemies: Vec<&'a Unit>,
    /// A bit for each of `enemies`.
    marks: Grid<u64>,
}

/// What one unit stands to lose.
#[derive(Clone, Copy, Default)]
pub struct Harm {
    mean: f32,
    variance: f32,
    /// If every blow hits.
    most: f32,
    /// The chance of a critical, and the most that one would add.
    critical: (f32, f32),
}

impl Harm {
    /// Adds the blows of one side of a fight, which come with the chance `share`.
    pub fn add(&mut self, blows: ForecastSide, share: f32) {
        let (hit, damage, strikes) = (blows.hit as f32 / 100.0 * share, blows.damage as f32, blows.strikes as f32);
        self.mean += strikes * hit * damage;
        self.variance += strikes * hit * (1.0 - hit) * damage * damage;
        self.most += strikes * damage;
        self.critical.0 += strikes * hit * blows.critical as f32 / 100.0;
        self.critical.1 = self.critical.1.max(damage * (TRIPLE - 1) as f32);
    }

    pub fn mean(&self) -> f32 {
        self.mean
    }

    /// Roughly, the chance that it takes all of `hp`.
    pub fn chance_to_fell(&self, hp: i32) -> f32 {
        let without_critical = |hp: f32| match (self.mean - hp + 0.5) / (self.variance.sqrt() + 0.1) {
            _ if self.most < hp => 0.0,
            // The logistic curve that is nearest to the normal one.
            deviations => 1.0 / (1.0 + (-1.7 * deviations).exp()),
        };
        let (chance, extra) = (self.critical.0.min(1.0), self.critical.1);
        without_critical(hp as f32) * (1.0 - chance) + without_critical(hp as f32 - extra) * chance
    }
}

impl<'a> Danger<'a> {
    pub fn new(game: &'a Game) -> Danger<'a> {
        let enemies: Vec<&Unit> = game.battle().team(Team::Enemy).take(u64::BITS as usize).collect();
        // Only those who have acted are sure to stay in the enemy's way.
        let mut walls = game.map().like(false);
        game.battle().team(Team::Player).for_each(|unit| walls[unit.pos] = unit.acted);
        let mut marks = game.map().like(0);
        for (index, enemy) in enemies.iter().enumerate() {
            let (footing, mov) = (game.footing(enemy), if enemy.holds { 0 } else { enemy.stats[Stat::Mov] });
            let walk = Flood::new(game.map(), &[enemy.pos], mov, |tile| {
                footing(tile).filter(|_| !walls[tile] && enemy.may_roam(tile))
            });
            game.each_in_range(enemy, &walk.tiles, |tile| marks[tile] |= 1 << index);
        }
        Danger { game, enemies, marks }
    }

    /// The enemies who could hit `at`.
    pub fn hunters(&self, at: Pos) -> impl Iterator<Item = &'a Unit> {
        let marks = self.marks[at];
        self.enemies.iter().enumerate().filter(move |(index, _)| marks >> index & 1 == 1).map(|(_, enemy)| *enemy)
    }

    /// Adds to `harm` what they would do to a unit there. `wounded` is one that lives to do it only with some chance.
    pub fn add_to(&self, harm: &mut Harm, combatant: Combatant, wounded: Option<(UnitId, f32)>) {
        let campaign = self.game.campaign();
        for enemy in self.hunters(combatant.at) {
            let share = wounded.filter(|(id, _)| *id == enemy.id).map_or(1.0, |(_, lives)| lives);
            let Some((slot, weapon)) = campaign.weapons(enemy).next() else { continue };
            // Only the distance matters to the attacker's tile, so any at that distance will do.
            let distance = *weapon.range.start();
            let mut tiles = [(distance, 0), (-distance, 0)]
                .into_iter()
                .map(|(x, y)| Pos::new(combatant.at.x + x, combatant.at.y + y));
            if let Some(at) = tiles.find(|&tile| self.game.map().get(tile).is_some()) {
                harm.add(
                    self.game.fight(Combatant { unit: enemy, at, slot, spell: None }, combatant).forecast().attacker,
                    share,
                );
            }
        }
    }
}
