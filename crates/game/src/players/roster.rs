//! Who has a card, and where their saves are.
//!
//! Each player's files are on a numbered shelf, and shelf 0 is the files of a box with no players. Handing games over,
//! removing a player and bringing one back only change which shelf is whose, so each is one write and loses nothing.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use rules::Pace;
use serde::{Deserialize, Serialize, de::Error};
use spell::emblems;

use super::{
    Player,
    face::{Face, Portrait},
    player::{Preferences, ordinal},
};
use crate::{Saves, Stored};

/// Removed players who can still be brought back: as many as one menu shows.
const MOST_REMOVED: usize = 16;
/// No box comes near this many enrolments, so a file that does is damaged.
const MOST_SHELVES: u32 = 1_000_000;

/// Somebody who has shown a player card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub number: u8,
    /// The shelf that they were first given, where their face stays.
    face: u32,
    shelf: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(remote = "Self")]
struct Roster {
    /// In the order of their numbers.
    members: Vec<Member>,
    /// Latest first.
    removed: Vec<Member>,
    guest_shelf: u32,
    last_shelf: u32,
    /// The grown-up's key has been shown in Set-up.
    locked: bool,
}

impl Stored for Roster {
    const NAME: &'static str = "players";
    const VERSION: u32 = 1;
}

impl Serialize for Roster {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        Roster::serialize(self, out)
    }
}

impl<'de> Deserialize<'de> for Roster {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Roster, D::Error> {
        let roster = Roster::deserialize(from)?;
        let fits = |it: &Member| emblems::PLAYERS.contains(&it.number) && it.face.max(it.shelf) <= roster.last_shelf;
        let sound = (roster.guest_shelf..MOST_SHELVES).contains(&roster.last_shelf)
            && roster.members.is_sorted_by(|a, b| a.number < b.number)
            && roster.removed.len() <= MOST_REMOVED
            && roster.members.iter().chain(&roster.removed).all(fits);
        if sound { Ok(roster) } else { Err(D::Error::custom("the list of players does not hold together")) }
    }
}

/// Everybody on this box, and whose turn it is. Clones share them.
#[derive(Clone)]
pub struct Players(Rc<Shared>);

struct Shared {
    saves: Saves,
    current: Cell<Option<u8>>,
    /// Who sits on the right in Versus.
    rival: Cell<Option<u8>>,
    /// The settings say that the key is lost.
    key_ignored: Cell<bool>,
    /// The guest's pace, with which a new player starts.
    box_pace: Cell<Pace>,
    /// By the shelf of their face.
    portraits: RefCell<BTreeMap<u32, Rc<Portrait>>>,
}

impl Players {
    /// Starts with the guest.
    pub fn new(saves: Saves, box_pace: Pace) -> Players {
        Players(Rc::new(Shared {
            saves,
            current: None.into(),
            rival: None.into(),
            key_ignored: false.into(),
            box_pace: box_pace.into(),
            portraits: RefCell::default(),
        }))
    }

    fn roster(&self) -> Roster {
        self.0.saves.load().unwrap_or_default()
    }

    fn change(&self, change: impl FnOnce(&mut Roster)) {
        let mut roster = self.roster();
        change(&mut roster);
        roster.members.sort_by_key(|member| member.number);
        roster.removed.truncate(MOST_REMOVED);
        self.0.saves.save(&roster);
    }

    /// Goes back to the guest, as the saves have been replaced.
    pub(crate) fn forget(&self) {
        self.change_to(None);
        self.0.rival.set(None);
        self.0.portraits.borrow_mut().clear();
    }

    pub fn set_box_pace(&self, pace: Pace) {
        self.0.box_pace.set(pace);
    }

    pub fn members(&self) -> Vec<Member> {
        self.roster().members
    }

    /// Latest first.
    pub fn removed(&self) -> Vec<Member> {
        self.roster().removed
    }

    pub fn member(&self, number: u8) -> Option<Member> {
        self.members().into_iter().find(|member| member.number == number)
    }

    pub fn guest(&self) -> Player {
        let player = self.on_shelf(self.roster().guest_shelf);
        Player { pace: self.0.box_pace.get(), language: None, ..player }
    }

    pub fn player(&self, member: Member) -> Player {
        let draw = || Rc::new(Portrait::new(self.face(member).as_ref(), ordinal(member.number)));
        let portrait = self.0.portraits.borrow_mut().entry(member.face).or_insert_with(draw).clone();
        Player { number: Some(member.number), portrait: Some(portrait), ..self.on_shelf(member.shelf) }
    }

    fn on_shelf(&self, shelf: u32) -> Player {
        let saves = self.0.saves.shelf(shelf);
        let Preferences { pace, difficulty, handicap, language } = saves.load().unwrap_or_default();
        let pace = pace.unwrap_or(self.0.box_pace.get());
        Player { number: None, portrait: None, saves, pace, difficulty, handicap, language }
    }

    /// The guest, then each member.
    pub fn everybody(&self) -> Vec<Player> {
        std::iter::once(self.guest()).chain(self.members().into_iter().map(|member| self.player(member))).collect()
    }

    /// The card of the player whose turn it is.
    pub(crate) fn current_number(&self) -> Option<u8> {
        self.0.current.get()
    }

    pub fn current(&self) -> Player {
        let member = self.0.current.get().and_then(|number| self.member(number));
        member.map_or_else(|| self.guest(), |member| self.player(member))
    }

    /// The two in Versus: whoever's turn it is, and their rival. With none seated, that is a stranger with no handicap.
    pub fn seats(&self) -> [Player; 2] {
        let own = self.current();
        let rival =
            self.0.rival.get().filter(|&number| Some(number) != own.number).and_then(|number| self.member(number));
        let rival = rival.map_or(Player { pace: own.pace, ..Player::default() }, |member| self.player(member));
        [own, rival]
    }

    /// Seats a card's owner on one side of Versus. If they sat on the other, the two change places.
    pub fn seat(&self, side: usize, number: u8) {
        self.enrol(number);
        let seats = [&self.0.current, &self.0.rival];
        let displaced = seats[side].replace(Some(number));
        if seats[1 - side].get() == Some(number) {
            seats[1 - side].set(displaced.filter(|&other| other != number));
        }
    }

    /// Makes it the turn of a card's owner, or of the guest.
    pub fn change_to(&self, number: Option<u8>) {
        number.into_iter().for_each(|number| self.enrol(number));
        if self.0.current.replace(number) != number {
            self.0.rival.set(None);
        }
    }

    fn enrol(&self, number: u8) {
        if self.member(number).is_none() {
            self.change(|roster| {
                roster.last_shelf += 1;
                roster.members.push(Member { number, face: roster.last_shelf, shelf: roster.last_shelf });
            });
        }
    }

    pub fn face(&self, member: Member) -> Option<Face> {
        self.0.saves.shelf(member.face).load()
    }

    pub fn set_face(&self, member: Member, face: &Face) {
        self.0.saves.shelf(member.face).save(face);
        self.0.portraits.borrow_mut().remove(&member.face);
    }

    pub fn remove(&self, member: Member) {
        self.0.current.set(self.0.current.get().filter(|&number| number != member.number));
        self.change(|roster| {
            roster.members.retain(|&other| other != member);
            roster.removed.insert(0, member);
        });
    }

    /// Whoever has since taken the same card is removed in their place.
    pub fn bring_back(&self, member: Member) {
        self.change(|roster| {
            roster.removed.retain(|&other| other != member);
            roster.removed.splice(..0, roster.members.extract_if(.., |other| other.number == member.number));
            roster.members.push(member);
        });
    }

    /// Gives a member the guest's games, and the guest theirs, so that doing it again undoes it.
    pub fn swap_with_guest(&self, member: Member) {
        self.guest().keep_preferences();
        self.change(|roster| {
            for other in roster.members.iter_mut().filter(|other| **other == member) {
                std::mem::swap(&mut other.shelf, &mut roster.guest_shelf);
            }
        });
    }

    /// Whether what only a grown-up should do needs the key.
    pub fn is_locked(&self) -> bool {
        self.roster().locked && !self.0.key_ignored.get()
    }

    /// Lifts the lock for as long as the box runs.
    pub fn ignore_key(&self) {
        self.0.key_ignored.set(true);
    }

    /// Whether anybody has yet chosen a game or shown a player card.
    pub(crate) fn is_used(&self) -> bool {
        self.0.saves.load::<Roster>().is_some()
    }

    pub(crate) fn note_use(&self) {
        if !self.is_used() {
            self.change(|_| {});
        }
    }

    /// Makes the key needed from now on. Returns whether that is news.
    pub fn lock(&self) -> bool {
        let news = !self.roster().locked && !self.0.key_ignored.get();
        if news {
            self.change(|roster| roster.locked = true);
        }
        news
    }

    pub fn unlock(&self) {
        self.change(|roster| roster.locked = false);
    }
}
