//! Somebody with an unsteady hand, who plays the campaign by hero cards and watches the screen a moment late.

use std::f32::consts::TAU;

use game::{CampaignScreen, Destination, FRAME_RATE, Glance, Start, events::Mode};
use rand::{RngExt, SeedableRng};
use rules::{
    Dice,
    campaign::{Command, Order, Pos, UnitAction, UnitId},
};
use simulated::{HeldCard, Studio};
use spell::layout::CARD;
use spellbox::harness::Viewer;
use ui::{
    Canvas,
    input::{Place, SeenEmblem, Sight, SightRequest, Signals},
};
use vision::Reader;

/// Across and down from the middle of the view.
pub type Millimetres = [f32; 2];

/// As much of an A4 sheet as a 4:3 camera sees.
const VIEW: Millimetres = [280.0, 210.0];
const PIXELS: [usize; 2] = [400, 300];
/// From the camera to the table, in mm.
const CAMERA_HEIGHT: f32 = 273.0;
/// Where cards are put down, in turn. Two of the three are at the edge of the view.
pub const PLACES: [Millimetres; 3] = [[-103.0, 0.0], [103.0, -10.0], [0.0, 10.0]];
/// Millimetres in a second.
const SLIDING_SPEED: f32 = 160.0;
/// Frames that it takes to see what the screen shows, and to bring the next card to the table.
const REACTION_FRAMES: u32 = 7;
const FETCHING_FRAMES: u32 = 10;
/// How far the hand trembles each way, in mm and in degrees.
const TREMOR: f32 = 2.0;

#[derive(Clone, Copy)]
struct Card {
    number: u8,
    at: Millimetres,
    /// Millimetres above the table.
    lift: f32,
    turn: f32,
}

impl Card {
    fn held(self) -> HeldCard {
        let nearness = CAMERA_HEIGHT / (CAMERA_HEIGHT - self.lift);
        let centre = [0, 1].map(|axis| 0.5 + self.at[axis] * nearness / VIEW[axis]);
        HeldCard { centre, height: CARD[1] / VIEW[1] * nearness, turn: self.turn, ..HeldCard::emblem(self.number) }
    }

    /// How far its middle can go before it is 2 mm from the edge of the view.
    fn room(self, axis: usize) -> f32 {
        let sideways = (self.turn / 90.0).round() as usize % 2;
        (VIEW[axis] - CARD[(axis + sideways) % 2]) / 2.0 - 2.0
    }
}

pub struct Player {
    game: game::Game,
    studio: Studio,
    /// With none, the game is told exactly where the cards are, which is much quicker.
    reader: Option<Reader>,
    /// The last is the one in hand.
    cards: Vec<Card>,
    laid: usize,
    dice: Dice,
    hertz: [f32; 3],
    pub seconds: f32,
    pub taps: u32,
}

impl Player {
    /// At the first chapter's title.
    pub fn new(seed: u64, filmed: bool) -> Player {
        let mut dice = Dice::seed_from_u64(seed);
        let mut player = Player {
            game: game::Game::new(Start { first: Destination::with_id("campaign").unwrap(), seed, ..Start::default() }),
            studio: Studio::new(PIXELS[0], PIXELS[1], seed),
            reader: filmed.then(Reader::default),
            cards: Vec::new(),
            laid: 0,
            hertz: [(); 3].map(|()| dice.random_range(4.0..10.0)),
            dice,
            seconds: 0.0,
            taps: 0,
        };
        (0..2).for_each(|_| player.tap());
        player.taps = 0;
        player
    }

    pub fn sees(&self) -> Glance<'_> {
        self.game.screen::<CampaignScreen>().and_then(CampaignScreen::glance).expect("a game is being played")
    }

    fn sight(&mut self, cards: &[Card]) -> Sight {
        let held: Vec<HeldCard> = cards.iter().map(|card| card.held()).collect();
        if let Some(reader) = &mut self.reader {
            let frame = self.studio.shoot(&held);
            return Viewer::default().sight(&frame, &reader.follow(&frame), SightRequest::default());
        }
        let seen = |(card, held): (&Card, &HeldCard)| {
            let corners =
                self.studio.corners(held).unwrap().map(|at| [0, 1].map(|axis| at[axis] / PIXELS[axis] as f32));
            SeenEmblem { number: card.number, place: Place { corners, turn: card.turn.rem_euclid(360.0) as u16 } }
        };
        Sight { emblems: cards.iter().zip(&held).map(seen).collect(), ..Sight::of_cards(Vec::new(), Canvas::new(1, 1)) }
    }

    fn frame(&mut self, button_down: bool) {
        let mut cards = self.cards.clone();
        let [x, y, turn] = self.hertz.map(|hertz| (TAU * hertz * self.seconds).sin() * TREMOR);
        if let Some(card) = cards.last_mut() {
            *card = Card { at: [card.at[0] + x, card.at[1] + y], turn: card.turn + turn, ..*card };
        }
        let sights = vec![self.sight(&cards)];
        self.game.step(1.0 / FRAME_RATE, Signals { sights, button_down, ..Signals::default() });
        self.seconds += 1.0 / FRAME_RATE as f32;
    }

    fn pause(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.frame(false));
    }

    fn tap(&mut self) {
        [true, true, true, false].into_iter().for_each(|down| self.frame(down));
        self.taps += 1;
    }

    /// Moves the card in hand, gently at both ends.
    fn carry(&mut self, frames: u32, to: impl Fn(Card) -> Card) {
        let from = self.cards.pop().unwrap();
        let to = to(from);
        self.cards.push(from);
        for frame in 1..=frames {
            let share = (1.0 - (TAU / 2.0 * frame as f32 / frames as f32).cos()) / 2.0;
            let between = |from: f32, to: f32| from + (to - from) * share;
            let at = [0, 1].map(|axis| between(from.at[axis], to.at[axis]));
            let card = Card { at, lift: between(from.lift, to.lift), turn: between(from.turn, to.turn), ..from };
            *self.cards.last_mut().unwrap() = card;
            self.frame(false);
        }
    }

    /// Slides by this much, or as far as the view allows.
    fn slide(&mut self, by: Millimetres) {
        let card = *self.cards.last().unwrap();
        let at = [0, 1].map(|axis| (card.at[axis] + by[axis]).clamp(-card.room(axis), card.room(axis)));
        let length = (at[0] - card.at[0]).hypot(at[1] - card.at[1]);
        self.carry(4 + (length / SLIDING_SPEED * FRAME_RATE as f32) as u32, |card| Card { at, ..card });
    }

    /// Puts a card down, and takes the oldest away if that would make four.
    pub fn lay(&mut self, number: u8, at: Millimetres) {
        self.cards.retain(|card| card.number != number);
        self.cards.drain(..self.cards.len().saturating_sub(2));
        self.pause(FETCHING_FRAMES);
        self.cards.push(Card { number, at, lift: 30.0, turn: self.dice.random_range(-3.0..3.0) });
        self.carry(6, |card| Card { lift: 0.0, ..card });
        self.pause(REACTION_FRAMES);
    }

    fn next_place(&mut self) -> Millimetres {
        self.laid += 1;
        PLACES[self.laid % PLACES.len()]
    }

    pub fn card_of(&self, unit: UnitId) -> u8 {
        let game = self.sees().game;
        let who = game.battle().unit(unit).unwrap().who;
        game.campaign().heroes().find(|(_, hero)| hero.who == who).unwrap().0
    }

    /// Slides until the cursor is on `tile`, misjudging each distance by up to a tenth.
    fn aim(&mut self, tile: Pos) {
        let left = |player: &Player| [tile.x - player.sees().cursor.x, tile.y - player.sees().cursor.y];
        for _ in 0..20 {
            let (tiles, card) = (left(self), *self.cards.last().unwrap());
            if tiles == [0, 0] {
                return;
            }
            let by = tiles.map(|tiles| tiles as f32 * 10.0 * self.dice.random_range(0.9..1.1));
            let beyond = |axis: usize| (card.at[axis] + by[axis]).abs() > card.room(axis) + 2.0;
            let back = [0, 1].map(|axis| if beyond(axis) { -by[axis].signum() } else { 0.0 });
            if (0..2).any(|axis| beyond(axis) && card.room(axis) - card.at[axis].abs() < 7.0) {
                // It is at the edge already, so it needs a run-up.
                self.slide(back.map(|way| way * 10.0));
                self.slide([0, 1].map(|axis| by[axis] - back[axis] * 10.0));
            } else {
                self.slide(by);
            }
            self.ride_the_edges(tile, back);
            self.pause(REACTION_FRAMES);
        }
        panic!("{tile:?} was not reached: {}", self.game.state());
    }

    /// Against an edge the cursor runs on by itself, in an even beat, until the card is drawn `back`.
    fn ride_the_edges(&mut self, tile: Pos, mut back: [f32; 2]) {
        let mut still_frames = 0;
        while back != [0.0; 2] && still_frames < 20 {
            let Glance { game, cursor, .. } = self.sees();
            if cursor == tile && game.battle().unit_at(tile).is_some() {
                return;
            }
            let left = [tile.x - cursor.x, tile.y - cursor.y];
            let arrived = [0, 1].map(|axis| if left[axis] as f32 * back[axis] >= 0.0 { back[axis] } else { 0.0 });
            if arrived == [0.0; 2] {
                self.frame(false);
            } else {
                self.slide(arrived.map(|way| way * 7.0));
                back = [0, 1].map(|axis| back[axis] - arrived[axis]);
            }
            still_frames = if self.sees().cursor == cursor { still_frames + 1 } else { 0 };
        }
    }

    /// Lays a hero's card at `place` and slides it to `tile`.
    pub fn lead_from(&mut self, place: Millimetres, unit: UnitId, tile: Pos) {
        self.lay(self.card_of(unit), place);
        for frame in 0..40 {
            self.watch();
            if self.sees().selected == Some(unit) {
                return self.aim(tile);
            }
            if frame == 20 {
                // It came down just where it had been lying.
                self.slide([0.0, -10.0]);
            }
            self.frame(false);
        }
        panic!("{unit:?} was not picked: {}", self.game.state());
    }

    /// Has a hero do whatever the game offers first at `tile`.
    pub fn send_from(&mut self, place: Millimetres, unit: UnitId, tile: Pos) {
        self.lead_from(place, unit, tile);
        self.tap();
    }

    pub fn send(&mut self, unit: UnitId, tile: Pos) {
        let place = self.next_place();
        self.send_from(place, unit, tile);
    }

    /// Has a hero do just this, turning the card as often as that takes.
    pub fn perform(&mut self, unit: UnitId, to: Pos, action: UnitAction) {
        let tile = match action {
            UnitAction::Attack { target, .. } | UnitAction::Heal { target, .. } | UnitAction::Talk { target } => {
                self.sees().game.battle().unit(target).unwrap().pos
            }
            _ => to,
        };
        let place = self.next_place();
        self.lead_from(place, unit, tile);
        for _ in 0..40 {
            if self.sees().offer == Some(Command::Act { unit, to, action }) {
                return self.tap();
            }
            // It needs room to turn in.
            let inwards = |at: f32, view: f32| at.clamp(56.0 - view / 2.0, view / 2.0 - 56.0);
            let turned = |card: Card| Card {
                at: [0, 1].map(|axis| inwards(card.at[axis], VIEW[axis])),
                turn: card.turn + 90.0,
                ..card
            };
            self.carry(12, turned);
            self.pause(REACTION_FRAMES);
            assert_eq!(self.sees().cursor, tile, "turning moved the target");
        }
        panic!("{action:?} from {to:?} is not on offer: {}", self.game.state());
    }

    pub fn order(&mut self, order: Order) {
        self.watch();
        let place = self.next_place();
        self.lay(order.number(), place);
        self.pause(REACTION_FRAMES);
        self.tap();
        self.cards.pop();
    }

    /// Watches until there is something to decide. Each box of dialogue and each new level takes two seconds and a tap.
    pub fn watch(&mut self) {
        loop {
            let (mode, frames) = (self.sees().mode, 3.0);
            let seconds = match mode {
                Mode::Dialogue | Mode::LevelUp => 2.0,
                Mode::ChapterTitle | Mode::Banner | Mode::Battle | Mode::Animation | Mode::Blow => frames / FRAME_RATE,
                _ => return,
            };
            // No hand is moving, so there is nothing to film.
            self.game.step(seconds, Signals::default());
            self.seconds += seconds as f32;
            if matches!(mode, Mode::Dialogue | Mode::LevelUp) {
                self.tap();
            }
        }
    }
}
