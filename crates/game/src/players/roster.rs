//! Everybody on this box, whose turn it is, and what Set-up can do to them. Each change is one transaction.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use super::{
    LastGame, Options, Player, Preferences,
    face::{Face, Portrait},
    membership::{Household, MOST_REMOVED, Member, Membership, Roster, Unclaimed, face_checksum, is_game},
    player::ordinal,
};
use crate::{
    Saves,
    saves::{GUEST, Key, Record},
};

/// Everybody on this box, and whose turn it is. Clones share them.
#[derive(Clone)]
pub struct Players(Rc<Shared>);

struct Shared {
    saves: Saves,
    /// What the saves say, which is read again after each change.
    roster: RefCell<Roster>,
    current: Cell<Option<u8>>,
    /// Who sits on the left and on the right in a game for two.
    seats: Cell<[Option<u8>; 2]>,
    /// The settings say that the key is lost.
    key_ignored: Cell<bool>,
    box_options: Cell<Options>,
    /// By their player's key.
    portraits: RefCell<BTreeMap<u32, Rc<Portrait>>>,
}

impl Players {
    /// Starts with the guest.
    pub fn new(saves: Saves, box_options: Options) -> Players {
        let roster = Roster::read(&saves.records()).into();
        Players(Rc::new(Shared {
            saves,
            roster,
            current: None.into(),
            seats: Cell::default(),
            key_ignored: false.into(),
            box_options: box_options.into(),
            portraits: RefCell::default(),
        }))
    }

    /// Does `work` as one transaction.
    fn change(&self, work: impl FnOnce()) {
        self.0.saves.atomically(work);
        self.0.roster.replace(Roster::read(&self.0.saves.records()));
    }

    fn change_household(&self, change: impl FnOnce(&mut Household)) {
        let mut household = self.0.roster.borrow().household;
        self.change(|| {
            change(&mut household);
            self.0.saves.save(&household);
        });
    }

    fn saves_of(&self, key: u32) -> Saves {
        self.0.saves.of_player(key)
    }

    /// Goes back to the guest, as the saves have been replaced.
    pub(crate) fn reload(&self) {
        self.change(|| {});
        self.change_to(None);
        self.0.seats.take();
        self.0.portraits.borrow_mut().clear();
    }

    pub fn box_options(&self) -> Options {
        self.0.box_options.get()
    }

    pub(crate) fn set_box_options(&self, options: Options) {
        self.0.box_options.set(options);
    }

    /// Stores the present player's preferences. The guest's pace and language become the box's.
    pub(crate) fn set_preferences(&self, chosen: Preferences) {
        let player = self.current();
        player.saves.save(&chosen);
        if player.number.is_none() {
            let mut options = self.box_options();
            options.preferences.pace = chosen.pace;
            options.preferences.language = chosen.language.or(options.preferences.language);
            self.set_box_options(options);
        }
    }

    pub fn members(&self) -> Vec<Member> {
        self.0.roster.borrow().members.clone()
    }

    /// Whoever opened a game last, and that game.
    pub(crate) fn last_to_play(&self) -> Option<(Player, LastGame)> {
        let games = self.everybody().into_iter().filter_map(|player| Some((player.saves.load::<LastGame>()?, player)));
        games.max_by_key(|(last, _)| last.order).map(|(last, player)| (player, last))
    }

    /// Notes that the present player has opened this game.
    pub(crate) fn note_game(&self, game: &str) {
        let current = self.current();
        let order = match self.last_to_play() {
            Some((player, last)) if player.number == current.number => last.order,
            Some((_, last)) => last.order.saturating_add(1),
            None => 0,
        };
        current.saves.save(&LastGame { game: game.to_owned(), order });
    }

    pub fn has_members(&self) -> bool {
        !self.0.roster.borrow().members.is_empty()
    }

    /// Latest first.
    pub fn removed(&self) -> Vec<Member> {
        self.0.roster.borrow().removed.clone()
    }

    pub fn unclaimed(&self) -> Vec<Unclaimed> {
        self.0.roster.borrow().unclaimed.clone()
    }

    pub fn member(&self, number: u8) -> Option<Member> {
        self.members().into_iter().find(|member| member.number == number)
    }

    pub fn guest(&self) -> Player {
        self.with_key(GUEST)
    }

    pub fn player(&self, member: Member) -> Player {
        let draw = || Rc::new(Portrait::new(self.face(member).as_ref(), ordinal(member.number)));
        let portrait = self.0.portraits.borrow_mut().entry(member.key).or_insert_with(draw).clone();
        Player { number: Some(member.number), portrait: Some(portrait), ..self.with_key(member.key) }
    }

    /// The owner of a card, who is shown by its number if the box has not met them.
    pub(crate) fn owner_of(&self, card: u8) -> Player {
        let stranger = || Player {
            number: Some(card),
            portrait: Some(Rc::new(Portrait::new(None, ordinal(card)))),
            ..Player::default()
        };
        self.member(card).map_or_else(stranger, |member| self.player(member))
    }

    /// Their face, if they have one, or else this number.
    pub(crate) fn unclaimed_portrait(&self, games: Unclaimed, number: u8) -> Portrait {
        Portrait::new(self.saves_of(games.key).load().as_ref(), number)
    }

    fn with_key(&self, key: u32) -> Player {
        let saves = self.saves_of(key);
        let preferences = Preferences::resolve(saves.load(), self.box_options().preferences, key == GUEST);
        Player { number: None, portrait: None, saves, preferences }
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

    /// The two at the table. An empty seat on the left is the guest's, and on the right a stranger's with no handicap.
    pub fn seats(&self) -> [Player; 2] {
        let [left, right] = self.0.seats.get().map(|seat| Some(self.player(self.member(seat?)?)));
        let left = left.unwrap_or_else(|| self.guest());
        let preferences = Preferences { pace: left.preferences.pace, ..Preferences::default() };
        [left, right.unwrap_or(Player { preferences, ..Player::default() })]
    }

    /// Seats a card's owner on one side of the table. If they sat on the other, the two change places.
    pub fn seat(&self, side: usize, number: u8) {
        self.enrol(number);
        let mut seats = self.0.seats.get();
        if seats[1 - side] == Some(number) {
            seats.swap(0, 1);
        }
        seats[side] = Some(number);
        self.0.seats.set(seats);
    }

    /// Makes it the turn of a card's owner, or of the guest. They sit on the left.
    pub fn change_to(&self, number: Option<u8>) {
        number.into_iter().for_each(|number| self.enrol(number));
        if self.0.current.replace(number) != number {
            self.0.seats.set([number, None]);
        }
    }

    pub(crate) fn enrol(&self, card: u8) {
        if self.member(card).is_none() {
            self.change_household(|household| {
                household.last_player += 1;
                self.saves_of(household.last_player).save(&Membership { card, removed: None, first_face: None });
            });
        }
    }

    fn change_membership(&self, key: u32, change: impl FnOnce(&mut Membership)) {
        let saves = self.saves_of(key);
        if let Some(mut membership) = saves.load() {
            change(&mut membership);
            saves.save(&membership);
        }
    }

    pub fn face(&self, member: Member) -> Option<Face> {
        self.saves_of(member.key).load()
    }

    pub fn set_face(&self, member: Member, face: &Face) {
        self.change(|| {
            self.saves_of(member.key).save(face);
            self.change_membership(member.key, |membership| {
                membership.first_face.get_or_insert(face_checksum(&Record::of(face)));
            });
        });
        self.0.portraits.borrow_mut().remove(&member.key);
    }

    /// They can be brought back until [`MOST_REMOVED`] others have been removed, and are then forgotten.
    pub fn remove(&self, member: Member) {
        self.sign_out(member);
        self.change(|| {
            self.mark_removed(member);
            self.removed().iter().skip(MOST_REMOVED - 1).for_each(|oldest| self.forget_key(oldest.key));
        });
    }

    fn sign_out(&self, member: Member) {
        if self.member(member.number) == Some(member) {
            let without_them = |seat: Option<u8>| seat.filter(|&number| number != member.number);
            self.0.current.update(without_them);
            self.0.seats.update(|seats| seats.map(without_them));
        }
    }

    fn mark_removed(&self, member: Member) {
        let order = self.0.roster.borrow().last_removal.saturating_add(1);
        self.change_membership(member.key, |membership| membership.removed = Some(order));
    }

    /// Whoever has since taken the same card is removed in their place.
    pub fn bring_back(&self, member: Member) {
        self.change(|| {
            self.member(member.number).into_iter().for_each(|successor| self.mark_removed(successor));
            self.change_membership(member.key, |membership| membership.removed = None);
        });
    }

    /// Deletes a present or removed player's face and games, with no way back.
    pub fn forget(&self, member: Member) {
        self.sign_out(member);
        self.change(|| self.forget_key(member.key));
    }

    pub fn forget_unclaimed(&self, games: Unclaimed) {
        self.change(|| self.forget_key(games.key));
    }

    fn forget_key(&self, key: u32) {
        // The household's record must hold the highest key, or this one might be given out again.
        self.0.saves.save(&self.0.roster.borrow().household);
        self.saves_of(key).forget_player();
        self.0.portraits.borrow_mut().remove(&key);
    }

    /// Gives unclaimed games to a member, or to the guest. Any that they had become unclaimed in their place.
    pub fn hand_out(&self, games: Unclaimed, to: Option<Member>) {
        let (saves, receiver) = (&self.0.saves, to.map_or(GUEST, |member| member.key));
        self.change(|| {
            if self.saves_of(games.key).keys().iter().any(is_game) {
                self.swap_games(games.key, receiver);
            }
            let preferences = Key::of::<Preferences>(games.key);
            if !saves.records().contains_key(&preferences.for_player(receiver)) {
                saves.put(preferences.for_player(receiver), saves.put(preferences, None));
            }
            if let Some(member) = to.filter(|&member| self.face(member).is_none())
                && let Some(face) = self.saves_of(games.key).load()
            {
                self.set_face(member, &face);
            }
            let left = self.saves_of(games.key).keys();
            if !left.iter().any(is_game) {
                saves.save(&self.0.roster.borrow().household);
                left.into_iter().for_each(|key| drop(saves.put(key, None)));
            }
        });
    }

    /// Each keeps their own face and preferences.
    fn swap_games(&self, one: u32, other: u32) {
        let saves = &self.0.saves;
        let take_games = |player| {
            let keys = self.saves_of(player).keys().into_iter().filter(is_game);
            keys.map(|key| (key.clone(), saves.put(key, None))).collect::<Vec<_>>()
        };
        for (games, receiver) in [(take_games(one), other), (take_games(other), one)] {
            for (key, record) in games {
                saves.put(key.for_player(receiver), record);
            }
        }
    }

    /// Whether what only a grown-up should do needs the key.
    pub fn is_locked(&self) -> bool {
        self.0.roster.borrow().household.locked && !self.0.key_ignored.get()
    }

    /// Whether the key has never been shown in Set-up, and is not said to be lost.
    pub(crate) fn awaits_key(&self) -> bool {
        !self.0.roster.borrow().household.locked && !self.0.key_ignored.get()
    }

    /// Lifts the lock for as long as the box runs.
    pub fn ignore_key(&self) {
        self.0.key_ignored.set(true);
    }

    /// Whether anybody has yet chosen a game or shown a player card.
    pub(crate) fn is_used(&self) -> bool {
        self.0.saves.records().contains_key(&Key::of::<Household>(GUEST))
    }

    pub(crate) fn note_use(&self) {
        if !self.is_used() {
            self.change_household(|_| {});
        }
    }

    /// Makes the key needed from now on. Returns whether that is news.
    pub fn lock(&self) -> bool {
        let news = self.awaits_key();
        if news {
            self.change_household(|household| household.locked = true);
        }
        news
    }

    pub fn unlock(&self) {
        self.change_household(|household| household.locked = false);
    }
}
