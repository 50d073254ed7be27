//! A camera and a disk for tests. The camera sees cards exactly, with no pictures, so tests need no reader.

mod listening;

use std::{cell::RefCell, rc::Rc};

use rules::Pace;
use serde_json::Value;
use spell::{Ink, Spell, layout::CARD};
use ui::{
    Canvas,
    input::{PICTURE_SIZE, Place, SeenCard, SeenEmblem, Sight, SightRequest, Thumbnail},
    palette::{BLACK, WHITE},
};

use crate::{
    Destination, Features, Game, Record, Records, Saves, Start, Storage, Transaction,
    players::{Options, Preferences},
    save_files::{SaveFiles, restored},
    shell::rig::StagedCamera,
};

pub type Rig = crate::shell::rig::Rig<ExactCamera>;

/// The game or page with this id.
pub fn screen(id: &str) -> Destination {
    Destination::with_id(id).unwrap()
}

/// Fails unless all that `draw` writes on a screen fits, in every built-in language.
pub fn assert_fits(mut draw: impl FnMut(&mut ui::Canvas)) {
    for (language, _) in words::BUILT_IN {
        let misfits = words::speaking(language, || ui::misfits(|| draw(&mut ui::Canvas::screen())));
        assert!(misfits.is_empty(), "in {language}: {misfits:?}");
    }
}

impl Rig {
    /// What plays in the next frame.
    pub fn tune(&mut self) -> Option<sound::Tune> {
        self.frame(Default::default()).sounds.music.map(|music| music.tune)
    }

    /// The card that picks the choice whose text has this id. If it has none, the mark is first moved on to it.
    pub fn sign_of(&mut self, id: &str) -> Spell {
        let label = words::find(id).unwrap_or_else(|| id.to_owned());
        let choices = self.state()["menu"]["choices"].take();
        let place = choices.as_array().and_then(|choices| choices.iter().position(|choice| *choice == label));
        self.sign_at(place.unwrap_or_else(|| panic!("no {label} in {}", self.state())))
    }

    pub fn sign_at(&mut self, place: usize) -> Spell {
        for _ in 0..=place {
            if let Ok(sign) = serde_json::from_value(self.state()["menu"]["signs"][place].take()) {
                return sign;
            }
            self.flash(ui::menu::signs::NEXT);
        }
        panic!("no card picks choice {place} in {}", self.state())
    }

    /// Holds a card for long enough to fill a ring, and takes it away.
    pub fn show(&mut self, card: HeldCard) {
        self.hold(&[card]);
        self.wait(0.9);
        self.hold(&[]);
        self.wait(0.4);
    }

    /// Picks choices one after another by their cards. Each is the id of a text, or else the label itself.
    pub fn choose(&mut self, ids: &[&str]) {
        for id in ids {
            let sign = self.sign_of(id);
            self.show(HeldCard::new(sign));
        }
    }

    /// A box that has just been switched on, as a household's is.
    pub fn switch_on(disk: &MemoryStorage, options: Options) -> Rig {
        let features = Features { greets_newcomers: true, ..Features::default() };
        Rig::new(Game::new(Start { saves: disk.saves(), features, options, seed: 1, ..Start::default() }))
    }

    /// A box on default options that stores only in memory.
    pub fn open(first: Destination) -> Rig {
        Rig::open_with(first, Pace::Normal, Saves::default())
    }

    /// The same, on a box that a long hold can shut down.
    pub fn able_to_power_off(first: Destination) -> Rig {
        let features = Features { can_power_off: true, ..Features::default() };
        Rig::new(Game::new(Start { first, features, seed: 1, ..Start::default() }))
    }

    pub fn open_with(first: Destination, pace: Pace, saves: Saves) -> Rig {
        let options = Options { preferences: Preferences { pace, ..Preferences::default() }, ..Options::default() };
        Rig::new(Game::new(Start { first, options, saves, seed: 1, ..Start::default() }))
    }
}

/// A card on the table.
#[derive(Clone, Copy)]
pub struct HeldCard {
    /// `None` is a blank card.
    pub spell: Option<Spell>,
    /// An emblem card's number. Its window shows a black cross.
    pub emblem: Option<u8>,
    pub ink: Ink,
    /// From 0 to 1 across and down the view.
    pub centre: [f32; 2],
    /// As a share of the view's.
    pub height: f32,
    /// Degrees clockwise.
    pub turn: f32,
}

impl HeldCard {
    pub fn new(spell: Spell) -> HeldCard {
        HeldCard { spell: Some(spell), ..HeldCard::blank() }
    }

    pub fn blank() -> HeldCard {
        HeldCard { spell: None, emblem: None, ink: Ink::Black, centre: [0.5; 2], height: 0.5, turn: 0.0 }
    }

    pub fn emblem(number: u8) -> HeldCard {
        HeldCard { emblem: Some(number), ..HeldCard::blank() }
    }

    fn place(self, quarter_turns: u8) -> Place {
        let ((sin, cos), shape) = (self.turn.to_radians().sin_cos(), PICTURE_SIZE.1 as f32 / PICTURE_SIZE.0 as f32);
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].map(|[x, y]| {
            let [x, y] = [x * self.height * CARD[0] / CARD[1], y * self.height];
            let corner = [self.centre[0] + (x * cos - y * sin) * shape, self.centre[1] + x * sin + y * cos];
            (0..quarter_turns).fold(corner, |[x, y], _| [1.0 - y, x])
        });
        Place { corners, turn: (self.turn.rem_euclid(360.0) as u16 + 90 * u16::from(quarter_turns)) % 360 }
    }
}

#[derive(Default)]
pub struct ExactCamera {
    cards: Vec<HeldCard>,
    away: bool,
    covered: bool,
}

impl ExactCamera {
    /// Sees only darkness, as under a hand, until it is next given something to see.
    pub fn cover(&mut self) {
        self.cards = Vec::new();
        self.covered = true;
    }
}

impl StagedCamera for ExactCamera {
    type Card = HeldCard;

    fn card(spell: Spell) -> HeldCard {
        HeldCard::new(spell)
    }

    fn hold(&mut self, cards: &[HeldCard]) {
        self.cards = cards.to_vec();
        self.away = false;
        self.covered = false;
    }

    fn unplug(&mut self) {
        self.away = true;
    }

    fn sight(&mut self, SightRequest { quarter_turns, window, .. }: SightRequest) -> Option<Sight> {
        let mut sight = Sight::of_cards(Vec::new(), Canvas::new(PICTURE_SIZE.0, PICTURE_SIZE.1));
        sight.thumbnail = self.covered.then(|| Thumbnail { width: 1, cells: vec![[0, 128, 128]] }.into());
        for card in &self.cards {
            let place = card.place(quarter_turns);
            match (card.emblem, card.spell) {
                (Some(number), _) => sight.emblems.push(SeenEmblem { number, place }),
                (None, Some(spell)) => sight.cards.push(SeenCard { spell, ink: card.ink, place }),
                (None, None) => sight.blanks.push(place),
            }
        }
        sight.window =
            window.filter(|wanted| sight.emblems.iter().any(|seen| seen.number == wanted.number)).map(|wanted| {
                let [width, height] = wanted.size.map(u32::from);
                let ink = |x, y| if x == width / 2 || y == height / 2 { BLACK } else { WHITE };
                (wanted, image::RgbImage::from_fn(width, height, |x, y| ink(x, y).rgb().into()))
            });
        (!self.away).then_some(sight)
    }
}

/// Saves that outlast a box. Clones share them.
#[derive(Clone, Default)]
pub struct MemoryStorage {
    /// The released files that it started with.
    files: SaveFiles,
    pub records: Rc<RefCell<Records>>,
    pub transactions: Rc<RefCell<Vec<Transaction>>>,
    /// The paths at which a campaign is to be found.
    pub campaigns: Rc<RefCell<Vec<String>>>,
}

impl MemoryStorage {
    /// Adds a file as a release stored it, such as a fixture.
    pub fn with(mut self, name: &str, file: &str) -> MemoryStorage {
        let file: Value = serde_json::from_str(file).unwrap();
        let record =
            Record { version: file["version"].as_u64().unwrap() as u32, json: file["data"].to_string().into() };
        self.files.whole.insert(name.to_owned(), record);
        self.records.replace(restored(&Records::new(), &self.files.incoming()));
        self
    }

    /// The saves of a box that has just been switched on.
    pub fn saves(&self) -> Saves {
        Saves::new(self.clone())
    }
}

impl Storage for MemoryStorage {
    fn read(&mut self) -> Records {
        self.records.borrow().clone()
    }

    fn commit(&mut self, transaction: Transaction) {
        transaction.apply_to(&mut self.records.borrow_mut());
        self.transactions.borrow_mut().push(transaction);
    }

    fn has_campaign_at(&mut self, path: &str) -> bool {
        self.campaigns.borrow().iter().any(|present| present == path)
    }
}
