//! A drawing's way from the paper to its first fight.

use std::{cell::RefCell, rc::Rc};

use game::{Destination, Game, Records, Saves, Start, Storage, Transaction, monsters::Monster};
use simulated::{Hand, HeldCard, Medium, Room, Shadow, Studio, Style};
use spell::Spell;
use spellbox::harness::Rig;
use ui::{Canvas, palette::CLEAR};

/// A card on the mat, as a share of the view's height.
const CARD_HEIGHT: f32 = 0.4;
/// How long a child is given to find a card, and to look at a page before she taps.
const SEARCH_SECONDS: f64 = 2.0;
const LOOK_SECONDS: f64 = 1.5;
const CARRYING_FRAMES: u32 = 10;

fn drawn(medium: Medium, seed: u64) -> HeldCard {
    HeldCard { style: Style::Monster(medium, seed), height: CARD_HEIGHT, turn: 25.0 * seed as f32, ..HeldCard::blank() }
}

#[derive(Clone, Default)]
struct Disk(Rc<RefCell<Records>>);

impl Storage for Disk {
    fn read(&mut self) -> Records {
        self.0.borrow().clone()
    }

    fn commit(&mut self, transaction: Transaction) {
        transaction.apply_to(&mut self.0.borrow_mut());
    }
}

fn open(first: Destination, room: Room, disk: &Disk) -> Rig {
    let mut rig = Rig::new(Game::new(Start { first, saves: Saves::new(disk.clone()), ..Start::default() }));
    (rig.camera.studio, rig.camera.lazy) = (Studio::new(640, 480, 0).with_room(room), true);
    rig.wait(0.2);
    rig
}

/// A hand slides a card from the table's near edge to its middle, or back.
fn carry(rig: &mut Rig, card: HeldCard, is_coming: bool) {
    for frame in 0..CARRYING_FRAMES {
        let y = 0.5 + 0.8 * (if is_coming { CARRYING_FRAMES - frame } else { frame }) as f32 / CARRYING_FRAMES as f32;
        let hand = Hand { tip: [0.5, y + 0.15], arm: 80.0, millimetre: 0.005, is_open: false, skin: [190, 134, 96] };
        let picture = rig.camera.studio.shoot_with_hand(&[HeldCard { centre: [0.5, y], ..card }], Some(hand));
        rig.camera.show(picture);
        rig.frame(Default::default());
    }
    rig.hold(if is_coming { std::slice::from_ref(&card) } else { &[] });
}

fn tap(rig: &mut Rig) {
    rig.wait(LOOK_SECONDS);
    rig.press(0.15);
}

#[test]
fn a_finished_drawing_is_fought_within_a_minute_with_every_choice_made() {
    let mut rig = open(Destination::Title, Room::default(), &Disk::default());
    let show = |rig: &mut Rig, spell: Spell, turn: f32| {
        let card = HeldCard { height: CARD_HEIGHT, turn, ..HeldCard::new(spell) };
        rig.wait(SEARCH_SECONDS);
        carry(rig, card, true);
        rig.wait(1.0);
        carry(rig, card, false);
    };
    carry(&mut rig, drawn(Medium::Pencil, 0), true);
    rig.until("lifted", 3.0);
    carry(&mut rig, drawn(Medium::Pencil, 0), false);
    tap(&mut rig);
    let moves = [Spell::BOLT, Spell::WARD, Spell::MEND, Spell::BOLT, Spell::LEECH, Spell::PLATE];
    moves.into_iter().for_each(|spell| show(&mut rig, spell, 0.0));
    tap(&mut rig);
    show(&mut rig, Spell::BOLT, 180.0);
    // These go on from the nature, and choose the strength and the place.
    (0..3).for_each(|_| tap(&mut rig));
    [Spell::BOLT, Spell::METEOR, Spell::WARD].into_iter().for_each(|spell| show(&mut rig, spell, 0.0));
    (0..2).for_each(|_| tap(&mut rig));
    let (seconds, state) = (rig.until("round", 2.0).t, rig.state());
    println!("{seconds} s");
    let design = &state["design"];
    let chosen = ["moves", "cards"].map(|list| design[list].as_array().unwrap().len());
    assert!(seconds < 60.0 && chosen == [6, 3] && design["nature"] == "earth", "{seconds}: {design}");
}

fn lifted(card: HeldCard, room: Room) -> Canvas {
    let disk = Disk::default();
    let mut rig = open(Destination::with_id("workshop").unwrap(), room, &disk);
    rig.hold(&[card]);
    assert_eq!(rig.until("lifted", 3.0).fields["found"], true);
    rig.press(0.1);
    let records = disk.0.borrow();
    let (_, record) = records.iter().find(|(key, _)| key.kind == "monster").unwrap();
    serde_json::from_str::<Monster>(&record.json).unwrap().look.picture()
}

/// The share of their pixels that both cover, of those that either does, once they are the same size.
fn overlap(one: &Canvas, other: &Canvas) -> f32 {
    let covers = |picture: &Canvas, at: i32| {
        picture.get(at % 100 * picture.width() / 100, at / 100 * picture.height() / 100) != CLEAR
    };
    let count = |least: usize| {
        (0..10_000).filter(|&at| [one, other].iter().filter(|it| covers(it, at)).count() >= least).count()
    };
    count(2) as f32 / count(1) as f32
}

/// It leaves `monsters.png` in Cargo's folder for tests, to be looked at.
#[test]
fn a_warm_lamp_and_its_shadow_leave_a_monster_its_shape_in_any_pen() {
    let mut sheet = Canvas::from_fn(6 * 120, 4 * 110, |_, _| ui::palette::GREEN[1]);
    let mut overlaps = Vec::new();
    for (column, (medium, seed)) in (0..).zip(Medium::ALL.into_iter().flat_map(|medium| [(medium, 3), (medium, 4)])) {
        let in_daylight = lifted(drawn(medium, seed), Room::default());
        sheet.blit(&in_daylight, 120 * column, 0);
        for (row, (towards, depth, softness)) in
            (1..).zip([(30.0, 0.4, 0.1), (200.0, 0.55, 0.05), (100.0, 0.35, 0.015)])
        {
            let shadow = Some(Shadow { through: [0.51, 0.49], towards, depth, softness });
            let under_lamp = lifted(drawn(medium, seed), Room { shadow, lamp: [1.0, 0.85, 0.6], ..Room::default() });
            sheet.blit(&under_lamp, 120 * column, 110 * row);
            overlaps.push(overlap(&in_daylight, &under_lamp));
        }
    }
    let picture = image::RgbImage::from_fn(720, 440, |x, y| sheet.get(x as i32, y as i32).rgb().into());
    picture.save(concat!(env!("CARGO_TARGET_TMPDIR"), "/monsters.png")).unwrap();
    assert!(overlaps.iter().all(|&share| share > 0.8), "{overlaps:?}");
}
