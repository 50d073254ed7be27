//! The monsters that have been made on this box, or taken in from packs.
//!
//! Each is one record of its maker's, so it is handed over, backed up and forgotten with the rest of them. Its key's
//! `campaign` is its number, which no other monster on the box has.

mod bests;
mod drawing;

use art::arena::{Backdrop, Figure, Motion};
use rules::trials::{Design, Move};
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use ui::{Canvas, HEIGHT, WIDTH};
use words::t;

use crate::{
    Key, Record, Records, Saves, Stored,
    players::{Player, Players, present_keys},
    saves::{GUEST, PACK_MONSTER},
};
pub(crate) use bests::Bests;
pub use drawing::Drawing;

/// The most that a box keeps.
pub const MOST: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    Figure(Figure),
    Drawing(Drawing),
}

impl Look {
    /// The monster at rest, with no margin.
    pub fn picture(&self) -> Canvas {
        match self {
            Look::Drawing(drawing) => drawing.picture(),
            Look::Figure(figure) => {
                let mut stage = Canvas::new(WIDTH, HEIGHT);
                figure.draw(&mut stage, WIDTH / 2, art::arena::FLOOR, Motion::Idle, 0.0, false);
                stage.trimmed()
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Monster {
    /// The checksum of its first look, which tells it from others of the same design even once it is redrawn.
    serial: u32,
    pub look: Look,
    pub place: Backdrop,
    #[serde(deserialize_with = "within_limits")]
    pub design: Design,
    /// A win with the fewest cards. It is empty until its maker has beaten it.
    pub solution: Vec<Move>,
}

impl Stored for Monster {
    const NAME: &'static str = "monster";
    const VERSION: u32 = 1;
}

/// One from a pack is the box's, and so is never handed over with the guest's games.
pub(crate) const FROM_A_PACK: (&str, u32) = (PACK_MONSTER, Monster::VERSION);

fn within_limits<'de, D: Deserializer<'de>>(from: D) -> Result<Design, D::Error> {
    Some(Design::deserialize(from)?).filter(Design::is_within_limits).ok_or_else(|| D::Error::custom("past a limit"))
}

fn checksum(value: &impl Serialize) -> u32 {
    crc32fast::hash(&serde_json::to_vec(value).expect("a monster has only string keys"))
}

impl Monster {
    pub fn new(look: Look, place: Backdrop, design: Design, solution: Vec<Move>) -> Monster {
        Monster { serial: checksum(&look), look, place, design, solution }
    }

    /// Whether others may see it.
    pub(crate) fn is_proved(&self) -> bool {
        !self.solution.is_empty()
    }

    /// Whether it looks and fights the same.
    pub fn is_twin_of(&self, other: &Monster) -> bool {
        self.design == other.design && self.look == other.look
    }

    /// What stars are kept under. Another design is another puzzle.
    fn puzzle_id(&self) -> u32 {
        checksum(&(self.serial, &self.design))
    }
}

/// A monster in the saves.
#[derive(Clone)]
pub(crate) struct Kept {
    pub key: Key,
    pub monster: Monster,
    /// One from a pack has none.
    pub maker: Option<Player>,
}

impl Kept {
    /// Stores a new monster, unless the box is full.
    pub fn add(monster: Monster, maker: &Player) -> Option<Kept> {
        let key = Key { campaign: next_number(&maker.saves), ..maker.saves.key::<Monster>() };
        let kept = (count(&maker.saves) < MOST).then(|| Kept { key, monster, maker: Some(maker.clone()) })?;
        kept.save(&maker.saves);
        Some(kept)
    }

    pub fn save(&self, saves: &Saves) {
        saves.put(self.key.clone(), Some(Record::of(&self.monster)));
    }

    pub fn is_made_by(&self, player: &Player) -> bool {
        self.maker.as_ref().is_some_and(|maker| maker.number == player.number)
    }
}

pub(crate) fn is_monster(key: &Key) -> bool {
    key.kind == Monster::NAME || key.kind == PACK_MONSTER
}

/// Those of removed players count too, since they may be brought back.
pub(crate) fn count(saves: &Saves) -> usize {
    saves.records().keys().filter(|key| is_monster(key)).count()
}

fn next_number(saves: &Saves) -> u32 {
    saves.records().keys().filter(|key| is_monster(key)).map(|key| key.campaign).max().unwrap_or(0) + 1
}

fn all(records: &Records) -> impl Iterator<Item = (&Key, Monster)> {
    records
        .iter()
        .filter(|(key, _)| is_monster(key))
        .take(MOST)
        .filter_map(|(key, record)| Some((key, record.parse()?)))
}

/// Those that everybody may see: the proved ones of the guest, of each present player, and from packs.
pub fn shared(records: &Records) -> Vec<Monster> {
    let present = present_keys(records);
    all(records).filter(|(key, it)| it.is_proved() && present.contains(&key.player)).map(|(_, it)| it).collect()
}

/// Those that the present player may see: her own that she has yet to beat, and then the shared from the quickest to beat.
pub(crate) fn ladder(players: &Players) -> Vec<Kept> {
    let (everybody, current) = (players.everybody(), players.current());
    let kept = |(key, monster): (&Key, Monster)| {
        let owner = everybody.iter().find(|player| player.saves.key::<Monster>().player == key.player)?;
        Some(Kept { key: key.clone(), monster, maker: (key.kind == Monster::NAME).then(|| owner.clone()) })
    };
    let mut ladder: Vec<Kept> = all(&current.saves.records()).filter_map(kept).collect();
    ladder.retain(|kept| kept.monster.is_proved() || kept.is_made_by(&current));
    ladder.sort_by_key(|kept| (kept.monster.solution.len(), kept.key.campaign));
    ladder
}

/// Stores those of `monsters` that the box lacks, all at once. Returns what to tell the player, with any `mistake` in a pack.
pub(crate) fn take_in(saves: &Saves, monsters: &[Monster], mistake: Option<String>) -> Result<String, String> {
    let (known, room) = (shared(&saves.records()), MOST.saturating_sub(count(saves)));
    let new: Vec<_> = monsters.iter().filter(|new| !known.iter().any(|old| old.is_twin_of(new))).collect();
    saves.atomically(|| {
        for (monster, campaign) in new.iter().take(room).zip(next_number(saves)..) {
            saves.put(
                Key { player: GUEST, kind: PACK_MONSTER.to_owned(), campaign, erased: 0 },
                Some(Record::of(*monster)),
            );
        }
    });
    let taken = t!("workshop-taken", count = new.len().min(room));
    match mistake.or_else(|| (new.len() > room).then(|| t!("workshop-full"))) {
        Some(trouble) => Err(format!("{taken} {trouble}")),
        None => Ok(taken),
    }
}
