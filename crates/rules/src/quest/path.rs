//! One act's map: columns of places, each joined to its neighbours in the next.

use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::book::{Act, Foe, Kind};
use crate::Dice;

/// The most places in a column.
const MOST_LANES: usize = 3;
/// More columns than any act has.
const MOST_COLUMNS: usize = 16;

/// What sort of fight a foe gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rank {
    /// The first fight, with lessons and no clock.
    Teacher,
    Common,
    /// Tougher, for a better reward.
    Elite,
    Boss,
}

/// A place on the map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Node {
    Fight { foe: &'static Foe, rank: Rank },
    Camp,
    Forge,
    Chest,
}

/// An act's places, and the way taken through them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    pub columns: Vec<Vec<Node>>,
    /// The lane taken in each column so far.
    pub trail: Vec<usize>,
}

impl Map {
    /// Without `lessons`, a chest takes the place of the act's teacher, and of the reward for beating it.
    pub(super) fn new(act: &Act, lessons: bool, dice: &mut Dice) -> Map {
        // Dealt in turn, so that no foe is on the map twice.
        let mut foes = act.foes.clone();
        foes.shuffle(dice);
        let mut foes = foes.into_iter();
        let mut fight = |rank| Node::Fight { foe: foes.next().expect("an act has a foe for each fight"), rank };
        let middle = act.columns.iter().map(|kinds| {
            let nodes = kinds.iter().map(|kind| match kind {
                Kind::Fight => fight(Rank::Common),
                Kind::Elite => fight(Rank::Elite),
                Kind::Camp => Node::Camp,
                Kind::Forge => Node::Forge,
                Kind::Chest => Node::Chest,
            });
            let mut nodes: Vec<Node> = nodes.collect();
            nodes.shuffle(dice);
            nodes
        });
        let middle: Vec<Vec<Node>> = middle.collect();
        let opening = |foe| if lessons { Node::Fight { foe, rank: Rank::Teacher } } else { Node::Chest };
        let first = act.teacher.map(|foe| vec![opening(foe)]);
        // Drawn with a copy of the dice, so that the number of bosses has no bearing on a seed's rewards.
        let boss = act.bosses.choose(&mut dice.clone()).expect("an act has bosses");
        let last = vec![Node::Fight { foe: boss, rank: Rank::Boss }];
        Map { columns: first.into_iter().chain(middle).chain([last]).collect(), trail: Vec::new() }
    }

    /// How far a place is from the map's middle line, in half lanes.
    pub fn offset(&self, column: usize, lane: usize) -> i32 {
        2 * lane as i32 + 1 - self.columns[column].len() as i32
    }

    /// The lanes of `column` that can be reached from a lane of the one before, or from the act's start.
    pub fn ways(&self, column: usize, from: Option<usize>) -> impl Iterator<Item = usize> {
        let from = from.map_or(0, |lane| self.offset(column - 1, lane));
        let lanes = self.columns.get(column).map_or(0, Vec::len);
        (0..lanes).filter(move |&lane| (self.offset(column, lane) - from).abs() <= 2)
    }

    /// The places that the hero can go to next, each with its lane.
    pub fn ahead(&self) -> Vec<(usize, Node)> {
        let column = self.trail.len();
        self.ways(column, self.trail.last().copied()).map(|lane| (lane, self.columns[column][lane])).collect()
    }

    /// Where the hero stands, once the act has begun.
    pub fn here(&self) -> Option<Node> {
        self.trail.last().map(|&lane| self.columns[self.trail.len() - 1][lane])
    }

    /// Whether the trail lies on the map, and the map can be walked to its end.
    pub(super) fn is_valid(&self) -> bool {
        self.columns.iter().all(|column| (1..=MOST_LANES).contains(&column.len()))
            && (self.trail.len()..=MOST_COLUMNS).contains(&self.columns.len())
            && self.trail.iter().zip(&self.columns).all(|(&lane, column)| lane < column.len())
    }
}
