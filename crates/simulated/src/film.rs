//! Seeded films of play, at 30 frames a second: a card is dealt, and then things happen to it or to the camera.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use spell::{Spell, layout::CARD};
use strum::VariantArray;
use vision::Frame;

use super::{Hand, HeldCard, Room, Studio, Surface, Tear};

/// The frames in 0.3 seconds, for which a card must be away to be shown again.
const AWAY_FRAMES: usize = 9;
/// A card that has come to rest in plain view must have acted within this many frames.
const SETTLING_FRAMES: usize = 4;

const SKINS: [[u8; 3]; 5] = [[240, 200, 178], [226, 168, 132], [190, 134, 96], [140, 92, 62], [84, 56, 42]];
const SURFACES: [Surface; 6] = [
    Surface::Wood,
    Surface::Wood,
    Surface::Carpet,
    Surface::Plain([225, 222, 215]),
    Surface::Plain([40, 42, 46]),
    Surface::Plain([50, 110, 80]),
];

/// Something that happens while a card lies on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Incident {
    FingerRests,
    FingerSlides,
    /// A hand hides the whole card for up to three seconds, and may nudge it.
    PalmRests,
    HandPasses,
    FocusHunts,
    ExposureSwings,
    LightsGoOut,
    FramesTear,
    /// A hand takes the card out of view for 0.3 seconds and brings it back.
    TakenAndPutBack,
    /// It is gone from one frame to the next, and is back in just the same place after 0.3 seconds.
    SnatchedAndPutBack,
    /// Another spell lies on it for a while.
    SpellLaidOnTop,
}

impl Incident {
    pub const ALL: [Incident; Incident::VARIANTS.len()] = *Incident::VARIANTS.as_array().unwrap();
}

/// A card that is shown, and so should act once.
#[derive(Clone, Debug)]
pub struct Showing {
    pub card: HeldCard,
    /// The frames in which it may do so, counted from 0.
    pub frames: RangeInclusive<usize>,
}

/// What is in front of the camera in one frame.
#[derive(Clone)]
struct Shot {
    cards: Vec<HeldCard>,
    hand: Option<Hand>,
    room: Room,
    tear: Option<Tear>,
}

/// One film, with what should act in it.
pub struct Film {
    pub showings: Vec<Showing>,
    shots: Vec<Shot>,
    /// How things stand between incidents.
    card: HeldCard,
    room: Room,
    skin: [u8; 3],
    size: [usize; 2],
    seed: u64,
    random: Pcg32,
}

impl Film {
    /// The seed picks the room, the hand, the card, which is a spell or an emblem, and how each incident goes.
    pub fn new(incidents: &[Incident], size: [usize; 2], seed: u64) -> Film {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut room = Room {
            surface: pick(&SURFACES, &mut random),
            brightness: random.random_range(0.45..1.05),
            lamp: pick(&[[1.0; 3], [1.0, 0.88, 0.7]], &mut random),
            noise: random.random_range(1.0..5.0),
            mirrored: random.random_ratio(1, 8),
            ..Room::default()
        };
        if random.random_ratio(1, 16) {
            (room.faults.flicker, room.faults.bands) = (random.random_range(0.1..0.3), random.random_range(3.0..9.0));
        }
        let (spell, emblem) = (pick(&Spell::ALL, &mut random), random.random_range(4..50));
        let card = HeldCard {
            centre: [random.random_range(0.35..0.65), random.random_range(0.42..0.58)],
            height: random.random_range(0.36..0.5),
            turn: random.random_range(0.0..360.0),
            ..if random.random_ratio(1, 5) { HeldCard::emblem(emblem) } else { HeldCard::new(spell) }
        };
        let skin = pick(&SKINS, &mut random);
        let mut film = Film { showings: Vec::new(), shots: Vec::new(), card, room, skin, size, seed, random };
        // In some films the card is there from the start, so the table under it has never been seen.
        if film.random.random_ratio(1, 4) {
            film.expect(card, SETTLING_FRAMES);
        } else {
            film.add(3, |shot, _| shot.cards.clear());
            film.deal();
        }
        for &incident in incidents {
            film.add(2 * SETTLING_FRAMES, |_, _| {});
            film.stage(incident);
        }
        film.add(2 * SETTLING_FRAMES, |_, _| {});
        film
    }

    /// Its frames, each filmed when it is asked for.
    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        // A studio takes long to set up, and a film comes back to the same few rooms.
        let mut studios: Vec<(Room, Studio)> = Vec::new();
        self.shots.iter().map(move |shot| {
            let index = studios.iter().position(|(room, _)| *room == shot.room).unwrap_or_else(|| {
                studios.push((shot.room, Studio::new(self.size[0], self.size[1], self.seed).with_room(shot.room)));
                studios.len() - 1
            });
            let frame = studios[index].1.shoot_with_hand(&shot.cards, shot.hand);
            shot.tear.map(|tear| tear.apply(&frame)).unwrap_or(frame)
        })
    }

    fn stage(&mut self, incident: Incident) {
        let (card, long) = (self.card, self.random.random_range(12..30));
        match incident {
            Incident::FingerRests => {
                let finger = self.hand(false, 1.0);
                self.push(finger, 0.0, long);
            }
            Incident::FingerSlides => {
                let finger = self.hand(false, 1.0);
                self.push(finger, 30.0, long);
            }
            Incident::PalmRests => {
                let nearness = self.random.random_range(1.25..1.5);
                let (palm, nudge) = (self.palm(nearness), pick(&[0.0, 0.0, 5.0], &mut self.random));
                self.push(palm, nudge, if nudge == 0.0 { 3 * long } else { long });
            }
            Incident::HandPasses => {
                let nearness = self.random.random_range(1.3..2.0);
                let palm = self.palm(nearness);
                let sideways = self.step(palm.arm + 90.0, 150.0);
                self.add(2 * long, |shot, through| {
                    shot.hand = Some(Hand { tip: moved(palm.tip, sideways, 2.0 * through - 1.0), ..palm });
                });
            }
            Incident::FocusHunts => {
                let most = self.random.random_range(1.5..3.5) * card.height * self.size[1] as f32 / CARD[1];
                self.add(long + 12, |shot, through| shot.room.defocus = most * swing(through));
            }
            Incident::ExposureSwings => {
                let most: f32 = pick(&[0.05, 0.15, 3.0, 5.0, 9.0], &mut self.random);
                self.add(long + 12, |shot, through| shot.room.brightness *= most.powf(swing(through)));
            }
            Incident::LightsGoOut => self.add(3 * long, |shot, _| shot.room.brightness = 0.0),
            Incident::FramesTear => {
                for _ in 0..long / 2 {
                    let row = card.centre[1] + card.height * self.random.random_range(-0.5..0.5);
                    let tear = Tear { row, shift: self.random.random_range(-0.2..0.2) };
                    let frames = self.random.random_range(1..6);
                    self.add(frames, |shot, _| shot.tear = Some(tear));
                }
            }
            Incident::TakenAndPutBack => {
                let hand = self.holding_hand();
                self.slide_hand(hand, [1.0, 0.0], false);
                self.slide_hand(hand, [0.0, 1.0], true);
                self.add(AWAY_FRAMES, |shot, _| shot.cards.clear());
                self.deal();
            }
            Incident::SnatchedAndPutBack => {
                self.add(AWAY_FRAMES, |shot, _| shot.cards.clear());
                self.expect(card, SETTLING_FRAMES);
            }
            Incident::SpellLaidOnTop => {
                // One that has only just been lifted would still be the same showing.
                let is_new = |&spell: &Spell| self.showings.iter().all(|shown| shown.card.spell != Some(spell));
                let others: Vec<Spell> = Spell::ALL.into_iter().filter(is_new).collect();
                let (way, mm) = (self.random.random_range(0.0..360.0), self.random.random_range(2.0..35.0));
                let top = HeldCard {
                    centre: moved(card.centre, self.step(way, mm), 1.0),
                    height: card.height,
                    turn: card.turn + self.random.random_range(-40.0..40.0),
                    ..HeldCard::new(pick(&others, &mut self.random))
                };
                self.expect(top, 2);
                self.add(long, |shot, _| shot.cards.push(top));
            }
        }
    }

    /// A hand brings the card in and lets go of it.
    fn deal(&mut self) {
        let (hand, first) = (self.holding_hand(), self.shots.len());
        self.slide_hand(hand, [1.0, 0.0], true);
        self.slide_hand(hand, [0.0, 1.0], false);
        self.showings.push(Showing { card: self.card, frames: first..=self.shots.len() + SETTLING_FRAMES });
    }

    /// `hand` comes in, moves the card by `mm` over so many frames, and goes.
    fn push(&mut self, hand: Hand, mm: f32, frames: usize) {
        let (from, way) = (self.card.centre, self.random.random_range(0.0..360.0));
        let step = self.step(way, mm);
        self.slide_hand(hand, [1.0, 0.0], false);
        self.add(frames, |shot, through| {
            shot.cards[0].centre = moved(from, step, through);
            shot.hand = Some(Hand { tip: moved(hand.tip, step, through), ..hand });
        });
        self.card.centre = moved(from, step, 1.0);
        self.slide_hand(Hand { tip: moved(hand.tip, step, 1.0), ..hand }, [0.0, 1.0], false);
    }

    /// Moves a hand along its arm, gently at both ends. It is in its place at 0, and out of view at 1.
    fn slide_hand(&mut self, hand: Hand, [from, to]: [f32; 2], with_card: bool) {
        let out = self.step(hand.arm, 1.2 * CARD[1] / self.card.height + CARD[1] / 2.0);
        let frames = self.random.random_range(6..12);
        self.add(frames, |shot, through| {
            let share = from + (to - from) * through * through * (3.0 - 2.0 * through);
            shot.hand = Some(Hand { tip: moved(hand.tip, out, share), ..hand });
            shot.cards[0].centre = moved(shot.cards[0].centre, out, if with_card { share } else { 0.0 });
        });
    }

    /// A hand whose fingertip is on the card's middle. `nearness` is how much larger it looks for being above the table.
    fn hand(&mut self, is_open: bool, nearness: f32) -> Hand {
        let (arm, millimetre) = (self.random.random_range(0.0..360.0), nearness * self.card.height / CARD[1]);
        Hand { tip: self.card.centre, arm, millimetre, is_open, skin: self.skin }
    }

    /// An open hand whose palm is over the card.
    fn palm(&mut self, nearness: f32) -> Hand {
        let hand = self.hand(true, nearness);
        let tip = moved(hand.tip, self.step(hand.arm, 115.0 * nearness), -1.0);
        Hand { tip: moved(tip, self.step(hand.arm + 90.0, 22.0 * nearness), -1.0), ..hand }
    }

    /// A hand that has the card by its edge, or has its fingers right across it.
    fn holding_hand(&mut self) -> Hand {
        let (is_open, from_middle) = (self.random.random(), self.random.random_range(0.0..40.0));
        let hand = self.hand(is_open, 1.0);
        Hand { tip: moved(hand.tip, self.step(hand.arm, from_middle), 1.0), ..hand }
    }

    /// So many mm on the table, towards `degrees` clockwise from the right, as shares of the frame's width and height.
    fn step(&self, degrees: f32, mm: f32) -> [f32; 2] {
        let ((sin, cos), length) = (degrees.to_radians().sin_cos(), mm * self.card.height / CARD[1]);
        [cos * length * self.size[1] as f32 / self.size[0] as f32, sin * length]
    }

    /// Notes that `card` must act within the next `frames`.
    fn expect(&mut self, card: HeldCard, frames: usize) {
        self.showings.push(Showing { card, frames: self.shots.len()..=self.shots.len() + frames - 1 });
    }

    /// Adds frames of the lying card. `change` is given each, and its way through them, which ends at 1.
    fn add(&mut self, frames: usize, change: impl Fn(&mut Shot, f32)) {
        for frame in 1..=frames {
            let mut shot = Shot { cards: vec![self.card], hand: None, room: self.room, tear: None };
            change(&mut shot, frame as f32 / frames as f32);
            self.shots.push(shot);
        }
    }
}

fn pick<T: Copy>(choices: &[T], random: &mut Pcg32) -> T {
    *choices.choose(random).expect("there are choices")
}

fn moved(from: [f32; 2], step: [f32; 2], share: f32) -> [f32; 2] {
    [0, 1].map(|axis| from[axis] + step[axis] * share)
}

/// Goes from a third up to 1 and back in steps, as a camera's focus and exposure do, and is at 1 for half of the time.
fn swing(through: f32) -> f32 {
    ((0.5 - (through - 0.5).abs()) * 8.0).ceil().clamp(1.0, 3.0) / 3.0
}
