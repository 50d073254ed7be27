//! Seeded scenes with known answers, for the reader's tests and benchmarks.

use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use spell::{Ink, Spell, layout};
use vision::{Card, Frame, PixelFormat, Reading};

use super::{Band, Bar, Crayon, Glare, HeldCard, Room, Shadow, Strip, Studio, Style, Surface};

/// Degrees by which a card's turn may be misread.
const TURN_TOLERANCE: f32 = 15.0;

/// Something that rooms, printers, hands or cameras do.
#[derive(Clone, Copy)]
pub struct Condition {
    pub name: &'static str,
    apply: fn(&mut Trial),
}

/// How a reading compares with the truth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    /// Nothing wrong, but a card is left out, or its ink is unsure.
    Missed,
    /// A card that is not there, or with another spell, ink or turn.
    Wrong,
}

/// One scene.
pub struct Trial {
    pub room: Room,
    /// The card that the condition acts on, and any others.
    pub cards: Vec<HeldCard>,
    /// Whether part of that card's shapes or colour may be hidden, so that it may be missed.
    hidden: bool,
    size: [usize; 2],
    seed: u64,
    random: Pcg32,
}

const fn condition(name: &'static str, apply: fn(&mut Trial)) -> Condition {
    Condition { name, apply }
}

impl Condition {
    /// Those on which a cold read is timed.
    pub const EVERYDAY: [Condition; 6] = [
        condition("even", |trial| trial.cards[0].turn = trial.between(-4.0, 4.0)),
        condition("turned", |_| {}),
        condition("tilted", |trial| trial.tilt(30.0, 55.0)),
        condition("shadow", Trial::shadow),
        condition("glare", |trial| {
            let (centre, radius) = (trial.near_card(), trial.between(0.08, 0.25));
            trial.room.brightness = trial.between(0.6, 0.85);
            trial.room.glare = Some(Glare { centre, radius, strength: trial.between(0.3, 0.65) });
        }),
        condition("dim", |trial| trial.room.brightness = trial.between(0.12, 0.3)),
    ];

    /// The others under which a card should be read.
    pub const HARD: [Condition; 40] = [
        condition("night", |trial| (trial.room.brightness, trial.room.noise) = (trial.between(0.06, 0.1), 3.0)),
        condition("noisy", |trial| trial.room.noise = trial.between(10.0, 22.0)),
        condition("overexposed", |trial| trial.room.brightness = trial.between(1.4, 2.6)),
        condition("lamp colour", Trial::colours),
        condition("thin shadow", |trial| {
            trial.shadow();
            let edge = trial.room.shadow.take().map(|edge| Shadow { depth: edge.depth * 0.7, ..edge });
            trial.room.bar = edge.map(|edge| Bar { edge, width: trial.between(0.02, 0.1) });
        }),
        condition("flicker", |trial| {
            (trial.room.faults.flicker, trial.room.faults.bands) = (trial.between(0.2, 0.5), trial.between(3.0, 9.0));
        }),
        condition("far", |trial| trial.cards[0].height = trial.between(70.0, 120.0) / trial.size[1] as f32),
        condition("near", |trial| {
            let card = HeldCard { centre: [0.5; 2], turn: trial.between(-2.0, 2.0), ..trial.cards[0] };
            trial.cards[0] = HeldCard { height: trial.between(0.85, 1.02), tilt: [0.0; 2], ..card };
        }),
        condition("defocus", |trial| trial.room.defocus = trial.millimetres(0.5, 1.1)),
        condition("motion", |trial| {
            let (length, (sin, cos)) = (trial.millimetres(2.0, 4.5), trial.between(0.0, 7.0).sin_cos());
            trial.room.motion = [length * cos, length * sin];
        }),
        condition("wide lens", |trial| trial.room.faults.barrel = trial.between(0.15, 0.4)),
        condition("sharpened", |trial| {
            (trial.room.faults.sharpening, trial.room.faults.gamma) =
                (trial.between(1.5, 4.0), trial.between(-0.4, 0.8));
        }),
        condition("heavy JPEG", |trial| trial.room.faults.jpeg = Some(trial.random.random_range(12..30))),
        condition("mirrored", |trial| trial.room.mirrored = true),
        condition("two thumbs", |trial| {
            let first = trial.random.random_range(0..4);
            trial.cards[0].thumbs[first] = true;
            trial.cards[0].thumbs[first ^ trial.random.random_range(1..4)] = true;
        }),
        condition("felt pen", Trial::pen),
        condition("faded toner", |trial| trial.cards[0].wear.fade = trial.random.random_range(35..70)),
        condition("streaky toner", |trial| trial.cards[0].wear.streaks = Some(trial.seed)),
        condition("ink bleed", |trial| trial.cards[0].wear.bleed = trial.random.random_range(2..6)),
        condition("tinted paper", |trial| {
            let papers = [[255, 240, 190], [255, 205, 215], [200, 225, 255], [205, 240, 205], [205, 170, 125]];
            (trial.cards[0].wear.paper, trial.cards[0].ink) = (trial.pick(&papers), trial.pick(&Ink::ALL));
        }),
        condition("curled", |trial| {
            trial.tilt(0.0, 30.0);
            trial.cards[0].curl = trial.between(3.0, 7.0) * trial.pick(&[-1.0, 1.0]);
        }),
        condition("sleeve", |trial| (trial.cards[0].wear.sleeve, trial.cards[0].ink) = (true, trial.pick(&Ink::ALL))),
        condition("wide layout", |trial| {
            trial.cards[0] = HeldCard { style: Style::Wide, height: 0.42, centre: [0.5; 2], ..trial.cards[0] };
        }),
        condition("sheet of nine", Trial::sheet),
        condition("many at once", |trial| {
            trial.tilt(10.0, 40.0);
            trial.shadow();
            trial.colours();
            trial.pen();
            trial.cards[0].thumbs[trial.random.random_range(0..4)] = true;
            trial.room.faults.jpeg = Some(60);
        }),
        condition("backlit", |trial| {
            // The camera exposes for the window behind, which leaves the card grey.
            trial.room.surface = Surface::Plain([255; 3]);
            trial.cards[0].wear.paper = [trial.random.random_range(50..120); 3];
        }),
        condition("sketched", |trial| {
            (trial.cards[0].style, trial.cards[0].ink) = (Style::Sketched(trial.seed), trial.pick(&Ink::ALL));
        }),
        condition("crayon", |trial| trial.crayon(35..70, 0..25)),
        condition("scribbled in", |trial| trial.crayon(50..95, 40..100)),
        condition("dappled", |trial| trial.room.dapple = trial.between(0.25, 0.55)),
        condition("burnt-out colour", |trial| {
            (trial.room.brightness, trial.room.falloff) = (trial.between(2.0, 3.0), 0.0);
            trial.cards[0].ink = trial.pick(&[Ink::Blue, Ink::Blue, Ink::Green, Ink::Red, Ink::Purple]);
            // Beyond this, blue and green may both be pure cyan.
            trial.hidden = trial.room.brightness > 2.4;
        }),
        condition("infrared", |trial| {
            (trial.room.faults.infrared, trial.cards[0].ink) = (trial.between(0.2, 0.55), trial.pick(&Ink::ALL));
        }),
        condition("squeezed", |trial| trial.room.faults.squeeze = trial.between(0.1, 0.35)),
        condition("rolling shutter", |trial| {
            trial.cards[0].centre[0] = 0.5;
            trial.room.faults.skew = trial.between(0.05, 0.25) * trial.pick(&[-1.0, 1.0]);
        }),
        condition("cut tight", |trial| trial.cards[0].wear.trim = trial.random.random_range(10..23)),
        condition("off the edge", |trial| {
            let (height, turn) = (trial.cards[0].height, trial.between(-5.0, 5.0) + trial.pick(&[0.0, 180.0]));
            let centre = [0.5, height * trial.between(0.32, 0.45)];
            trial.cards[0] = HeldCard { centre, turn, ..trial.cards[0] };
        }),
        condition("curled far", |trial| {
            trial.tilt(10.0, 30.0);
            // The ends then meet at 50 to 80 degrees.
            trial.cards[0].curl = trial.between(10.0, 16.0) * trial.pick(&[-1.0, 1.0]);
            trial.cards[0].curled_lengthwise = true;
        }),
        condition("deep bands", |trial| {
            (trial.room.faults.flicker, trial.room.faults.bands) = (trial.between(0.5, 0.75), trial.between(5.0, 16.0));
        }),
        condition("laminated", |trial| {
            // The lamp shows as a small, hard spot. It keeps off the middle, where it could hide a small shape.
            let (HeldCard { centre, height, .. }, (sin, cos)) = (trial.cards[0], trial.between(0.0, 7.0).sin_cos());
            let far = height * trial.between(0.22, 0.4);
            let centre = [centre[0] + far * cos * trial.size[1] as f32 / trial.size[0] as f32, centre[1] + far * sin];
            trial.room.glare = Some(Glare { centre, radius: height * trial.between(0.03, 0.06), strength: 1.6 });
            (trial.cards[0].wear.sleeve, trial.room.brightness) = (true, trial.between(0.7, 0.9));
        }),
        condition("pencil", |trial| {
            (trial.cards[0].style, trial.cards[0].ink) = (Style::Pencilled(trial.seed), trial.pick(&Ink::ALL));
        }),
    ];

    /// Those that hide part of a shape. Its card may then be missed, but must not become another.
    pub const HIDING: [Condition; 9] = [
        condition("wide streaks", |trial| {
            let towards = trial.pick(&[0, 90]);
            let mut streak = |most: i16| Strip { width: 12, offset: trial.random.random_range(-most..most), towards };
            trial.cards[0].wear.strips = [55, 100, 200].map(|most| Some(streak(most)));
            trial.hidden = true;
        }),
        condition("string", |trial| {
            let [width, offset, towards] = [15..50, 0..90, 0..360].map(|range| trial.random.random_range(range));
            trial.cards[0].wear.strips[0] = Some(Strip { width: width as u8, offset, towards: towards as u16 });
            trial.hidden = true;
        }),
        condition("band of glare", |trial| {
            let (HeldCard { centre, height, .. }, far) = (trial.cards[0], trial.pick(&[0.07, 0.2]));
            let centre = centre.map(|at| at + height * trial.between(-far, far));
            let glare = Glare { centre, radius: height * trial.between(0.02, 0.08), strength: trial.between(0.6, 2.0) };
            (trial.room.band, trial.hidden) = (Some(Band { glare, across: trial.between(0.0, 180.0) }), true);
        }),
        condition("spot of glare", |trial| {
            let HeldCard { centre, height, .. } = trial.cards[0];
            let centre = centre.map(|at| at + height * trial.between(-0.05, 0.05));
            let glare = Glare { centre, radius: height * trial.between(0.05, 0.12), strength: trial.between(0.5, 2.0) };
            trial.room.brightness = trial.between(0.7, 0.9);
            (trial.room.glare, trial.hidden) = (Some(glare), true);
        }),
        condition("wide glare", |trial| {
            let HeldCard { centre, height, .. } = trial.cards[0];
            let centre = centre.map(|at| at + height * trial.between(-0.08, 0.08));
            let glare = Glare { centre, radius: height * trial.between(0.12, 0.5), strength: trial.between(0.7, 1.6) };
            trial.room.brightness = trial.between(0.7, 1.3);
            (trial.room.glare, trial.hidden) = (Some(glare), true);
        }),
        condition("faded in shade", |trial| {
            (trial.cards[0].wear.fade, trial.room.dapple) =
                (trial.random.random_range(30..55), trial.between(0.25, 0.55));
            trial.hidden = true;
        }),
        condition("faded in crayon", |trial| {
            trial.crayon(35..95, 0..80);
            (trial.cards[0].wear.fade, trial.hidden) = (trial.random.random_range(30..55), true);
        }),
        condition("card on top", |trial| trial.card_on_top(0.5)),
        condition("emblem on top", |trial| {
            trial.card_on_top(0.05);
            trial.cards[1].style = Style::Emblem(trial.random.random_range(layout::EMBLEM_NUMBERS));
        }),
    ];

    /// Those under which no spell must be reported.
    pub const NO_SPELL: [Condition; 7] = [
        condition("pushed blank", |trial| (trial.cards[0].spell, trial.cards[0].finger) = (None, true)),
        condition("blank", |trial| trial.cards[0].spell = None),
        condition("finger", |trial| trial.cards[0].finger = true),
        condition("finger on pen", |trial| {
            trial.pen();
            trial.cards[0].finger = true;
        }),
        condition("rubbed out", |trial| {
            (trial.cards[0].spell, trial.cards[0].style) = (None, Style::RubbedOut(trial.seed))
        }),
        condition("doodle", |trial| (trial.cards[0].spell, trial.cards[0].style) = (None, Style::Doodle(trial.seed))),
        condition("scrawl", |trial| (trial.cards[0].spell, trial.cards[0].style) = (None, Style::Scrawled(trial.seed))),
    ];

    /// Every condition.
    pub fn all() -> impl Iterator<Item = Condition> {
        Condition::EVERYDAY.into_iter().chain(Condition::HARD).chain(Condition::HIDING).chain(Condition::NO_SPELL)
    }

    pub fn named(name: &str) -> Option<Condition> {
        Condition::all().find(|condition| condition.name == name)
    }
}

impl Trial {
    /// A card at any place and turn, over any table, under all of `conditions`. Seeds go through the spells in turn.
    pub fn new(conditions: &[Condition], size: [usize; 2], seed: u64) -> Trial {
        let name = conditions.iter().flat_map(|condition| condition.name.bytes());
        let random =
            Pcg32::seed_from_u64(name.fold(seed, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into())));
        let cards = vec![HeldCard::new(Spell::ALL[seed as usize % Spell::ALL.len()])];
        let mut trial = Trial { room: Room::default(), cards, hidden: false, size, seed, random };
        let plain = [Surface::Plain([25; 3]), Surface::Plain([215; 3])];
        trial.room.surface = trial.pick(&[Surface::Wood, Surface::Carpet, Surface::Chessboard, plain[0], plain[1]]);
        trial.room.brightness = trial.between(0.7, 1.05);
        let height = trial.between(0.36, 0.62);
        let room = [0.5 - 0.66 * height * size[1] as f32 / size[0] as f32, 0.5 - 0.66 * height];
        let centre = room.map(|room| 0.5 + room * trial.between(-1.0, 1.0));
        trial.cards[0] = HeldCard { height, centre, turn: trial.between(0.0, 360.0), ..trial.cards[0] };
        trial.tilt(0.0, 12.0);
        conditions.iter().for_each(|condition| (condition.apply)(&mut trial));
        trial
    }

    /// Films the scene.
    pub fn shoot(&self, format: PixelFormat) -> Frame {
        self.studio(format).shoot(&self.cards)
    }

    /// The scene's camera and room, to film other cards in.
    pub fn studio(&self, format: PixelFormat) -> Studio {
        Studio::new(self.size[0], self.size[1], self.seed).with_room(self.room).with_format(format)
    }

    /// Compares what was read with what was filmed.
    pub fn judge(&self, reading: &Reading) -> Outcome {
        let plain = || self.cards.iter().filter(|card| !matches!(card.style, Style::Emblem(_)));
        let mut unread: Vec<&HeldCard> = plain().filter(|card| card.spell.is_some() && !card.finger).collect();
        for read in &reading.cards {
            let Some(index) = unread.iter().rposition(|card| self.matches(read, card)) else { return Outcome::Wrong };
            // A card whose ink is unsure has not been misread, but neither has it been read in full.
            if !read.unsure_ink {
                unread.swap_remove(index);
            }
        }
        unread.retain(|&card| !(self.hidden && std::ptr::eq(card, &self.cards[0])));
        let blanks =
            plain().filter(|card| card.spell.is_none() && !matches!(card.style, Style::Doodle(_) | Style::Scrawled(_)));
        match reading.blanks.len().cmp(&blanks.count()) {
            std::cmp::Ordering::Greater => Outcome::Wrong,
            std::cmp::Ordering::Equal if unread.is_empty() => Outcome::Right,
            _ => Outcome::Missed,
        }
    }

    fn matches(&self, read: &Card, card: &HeldCard) -> bool {
        let off = (f32::from(read.pose.turn) - card.turn + 180.0).rem_euclid(360.0) - 180.0;
        // Seen askew from off the camera's axis, a tilted card does look turned.
        let tolerance = TURN_TOLERANCE + card.tilt[0].hypot(card.tilt[1]) / 4.0;
        (Some(read.spell), read.pose.mirrored) == (card.spell, self.room.mirrored)
            && (read.unsure_ink || read.ink == card.ink)
            && off.abs() <= tolerance
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        self.random.random_range(low..high)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.random_range(0..choices.len())]
    }

    /// A length on the card, in pixels.
    fn millimetres(&mut self, low: f32, high: f32) -> f32 {
        self.between(low, high) * self.cards[0].height * self.size[1] as f32 / layout::CARD[1]
    }

    fn near_card(&mut self) -> [f32; 2] {
        let HeldCard { centre, height, .. } = self.cards[0];
        centre.map(|at| at + height * self.between(-0.25, 0.25))
    }

    fn tilt(&mut self, least: f32, most: f32) {
        let tilt = self.between(least, most) * self.pick(&[-1.0, 1.0]);
        self.cards[0].tilt = self.pick(&[[tilt, 0.0], [0.0, tilt]]);
    }

    fn shadow(&mut self) {
        let (through, towards, depth) = (self.near_card(), self.between(0.0, 360.0), self.between(0.4, 0.75));
        self.room.shadow = Some(Shadow { through, towards, depth, softness: self.between(0.01, 0.1) });
    }

    fn colours(&mut self) {
        self.room.lamp = self.pick(&[[1.0, 0.85, 0.6], [1.0, 0.7, 0.4], [0.75, 0.85, 1.0], [0.85, 1.0, 0.8]]);
        self.cards[0].ink = self.pick(&Ink::ALL);
    }

    fn pen(&mut self) {
        (self.cards[0].style, self.cards[0].ink) = (Style::HandDrawn(self.seed), self.pick(&Ink::ALL));
    }

    fn crayon(&mut self, pressure: Range<u8>, patchiness: Range<u8>) {
        let [pressure, patchiness] = [pressure, patchiness].map(|range| self.random.random_range(range));
        self.cards[0].wear.crayon = Some(Crayon { seed: self.seed, pressure, patchiness });
    }

    /// Another card lies over the first, and leaves about `least` of it in view or more.
    fn card_on_top(&mut self, least: f32) {
        let under = HeldCard { centre: [0.5; 2], height: self.between(0.3, 0.38), tilt: [0.0; 2], ..self.cards[0] };
        let (way, far) = self.pick(&[(0.0, 0.72), (90.0, 0.95), (180.0, 0.72), (270.0, 0.95)]);
        let ((sin, cos), far) =
            ((under.turn + way).to_radians().sin_cos(), under.height * far * self.between(least, 0.85));
        let centre = [0.5 + far * cos * self.size[1] as f32 / self.size[0] as f32, 0.5 + far * sin];
        let (spell, turn) = (Some(self.pick(&Spell::ALL)), (under.turn + self.between(-25.0, 25.0)).rem_euclid(360.0));
        (self.cards, self.hidden) = (vec![under, HeldCard { spell, centre, turn, ..under }], true);
    }

    /// Nine different cards, edge to edge.
    fn sheet(&mut self) {
        let (height, turn) = (self.between(0.22, 0.26), self.between(0.0, 360.0));
        let (sin, cos) = turn.to_radians().sin_cos();
        let aspect = self.size[0] as f32 / self.size[1] as f32;
        let card = |index: usize| {
            let x = ((index % 3) as f32 - 1.0) * height * layout::CARD[0] / layout::CARD[1];
            let y = ((index / 3) as f32 - 1.0) * height;
            let centre = [0.5 + (x * cos - y * sin) / aspect, 0.5 + x * sin + y * cos];
            HeldCard { centre, height, turn, ..HeldCard::new(Spell::ALL[(self.seed as usize + index) % 12]) }
        };
        self.cards = (0..9).map(card).collect();
    }
}
