//! Emblem cards, on frames from the simulated camera.

use simulated::{Condition, HeldCard, Room, Shadow, Studio, Style, Tear, Trial};
use spell::{Ink, Spell, layout};
use vision::{Frame, Hint, PixelFormat, Reader, Reading, photograph_window};

fn numbers(reading: &Reading) -> Vec<u8> {
    assert!(reading.cards.is_empty() && reading.blanks.is_empty(), "{reading:?}");
    let mut numbers: Vec<u8> = reading.emblems.iter().map(|emblem| emblem.number).collect();
    numbers.sort_unstable();
    numbers
}

/// An upright card at 3 pixels to the millimetre, and `paint`'s levels over it, by millimetres.
fn painted(card: HeldCard, paint: impl Fn(f32, f32) -> Option<u8>) -> Frame {
    let frame = Studio::new(189, 264, 1).with_format(PixelFormat::Grey).shoot(&[HeldCard { height: 1.0, ..card }]);
    let pixel = |(x, y)| paint((x as f32 + 0.5) / 3.0, (y as f32 + 0.5) / 3.0).unwrap_or(frame.rgb(x, y)[0]);
    Frame::new(PixelFormat::Grey, 189, 264, 189, (0..189 * 264).map(|at| pixel((at % 189, at / 189))).collect())
        .unwrap()
}

/// A thumb of this brightness on each of the numbers' places that `copies` names, `off` mm to the right of it.
fn thumbs(copies: &[usize], level: u8, off: f32) -> impl Fn(f32, f32) -> Option<u8> {
    move |x, y| {
        let mut centres = copies.iter().map(|&copy| layout::NUMBER_ORIGINS[copy].map(|mm| mm + 7.0));
        centres.any(|centre| (x - centre[0] - off).hypot(y - centre[1]) < 9.5 - off / 2.0).then_some(level)
    }
}

fn with_bolt(number: u8) -> HeldCard {
    HeldCard { spell: Some(Spell::BOLT), ..HeldCard::emblem(number) }
}

#[test]
fn every_number_is_read_from_either_copy_and_never_as_another() {
    let mut reader = Reader::default();
    for number in layout::EMBLEM_NUMBERS {
        let (copy, level) = (usize::from(number % 2), [30, 90, 170][usize::from(number % 3)]);
        assert_eq!(numbers(&reader.read(&painted(with_bolt(number), thumbs(&[copy], level, 0.0)))), [number]);
        for off in [0.0, 4.0, 7.0] {
            let read = numbers(&reader.read(&painted(with_bolt(number), thumbs(&[0, 1], level, off))));
            assert!(read.is_empty() || read == [number], "{number} as {read:?}");
        }
    }
}

#[test]
fn an_emblem_is_read_under_every_condition_and_its_picture_casts_nothing() {
    let unfit = ["felt pen", "wide layout", "sheet of nine"];
    let (mut reader, mut missed) = (Reader::default(), Vec::new());
    let conditions = Condition::EVERYDAY.into_iter().chain(Condition::HARD);
    let conditions = conditions.filter(|condition| !unfit.contains(&condition.name));
    for (condition, seed) in conditions.flat_map(|condition| [condition; 2]).zip(0..) {
        let (mut trial, number) = (Trial::new(&[condition], [640, 480], seed), 4 + (seed * 7 % 46) as u8);
        trial.cards.truncate(1);
        trial.cards[0].style = Style::Emblem(number);
        let read = numbers(&reader.read(&trial.shoot(PixelFormat::Yuyv)));
        assert!(read.is_empty() || read == [number], "{}: {number} as {read:?}", condition.name);
        missed.extend(read.is_empty().then_some(condition.name));
    }
    assert!(missed.len() <= 1, "{missed:?}");
}

#[test]
fn two_numbers_that_disagree_are_no_card() {
    let other = painted(with_bolt(21), |_, _| None);
    let lower_half = |x: f32, y: f32| (y > 44.0).then(|| other.rgb((x * 3.0) as usize, (y * 3.0) as usize)[0]);
    let reading = Reader::default().read(&painted(with_bolt(20), lower_half));
    assert_eq!((numbers(&reading), reading.hint), (vec![], Some(Hint::NotASpell)));
}

#[test]
fn a_spell_card_is_read_with_thumbs_where_numbers_would_be() {
    for (copies, level) in [(&[0][..], 40), (&[1], 150), (&[0, 1], 150)] {
        let reading = Reader::default().read(&painted(HeldCard::new(Spell::BOLT), thumbs(copies, level, 0.0)));
        assert_eq!((reading.cards.len(), reading.emblems.len()), (1, 0), "{copies:?}");
    }
}

#[test]
fn an_emblem_with_both_numbers_hidden_is_reported_as_unread() {
    let reading = Reader::default().follow(&painted(with_bolt(7), thumbs(&[0, 1], 150, 0.0)));
    assert_eq!((reading.emblems.len(), reading.cards.len(), reading.unread.len()), (0, 0, 1));
}

#[test]
fn six_are_followed_at_once_as_steadily_as_blanks() {
    let (mut studio, mut reader) =
        (Studio::new(640, 480, 1).with_room(Room { noise: 5.0, ..Room::default() }), Reader::default());
    for frame in 0..16 {
        let card = |index: u8| HeldCard {
            centre: [0.2 + 0.28 * f32::from(index % 3) + 0.004 * frame as f32, 0.27 + 0.46 * f32::from(index / 3)],
            height: 0.32,
            turn: f32::from(index) * 55.0 + frame as f32,
            ..HeldCard::emblem(20 + index)
        };
        let cards = [0, 1, 2, 3, 4, 5].map(card);
        let reading = reader.follow(&studio.shoot(&cards));
        assert_eq!(numbers(&reading), [20, 21, 22, 23, 24, 25], "frame {frame}");
        for emblem in reading.emblems {
            let truth = studio.corners(&cards[usize::from(emblem.number) - 20]).unwrap();
            assert!(emblem.pose.corners.iter().zip(truth).all(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1]) < 0.5));
        }
    }
}

#[test]
fn a_window_is_photographed_flat_and_evenly_lit() {
    let drawn = HeldCard { spell: Some(Spell::LEECH), ink: Ink::Red, height: 0.6, ..HeldCard::emblem(5) };
    let photograph = |room: Room, card: HeldCard| {
        let frame = Studio::new(640, 480, 1).with_room(room).shoot(&[card]);
        photograph_window(&frame, &Reader::default().read(&frame).emblems[0].pose, [51, 49], false)
    };
    let clean = photograph(Room::default(), drawn).unwrap();
    let [red, green, _] = clean.get_pixel(25, 29).0;
    assert!(red > 180 && green < 90 && clean.get_pixel(3, 3).0.iter().all(|&level| level > 245));

    let shadow = Some(Shadow { through: [0.5; 2], towards: 20.0, depth: 0.55, softness: 0.03 });
    let room = Room { shadow, lamp: [1.0, 0.8, 0.55], brightness: 0.7, mirrored: true, ..Room::default() };
    let troubled = photograph(room, HeldCard { turn: 130.0, tilt: [25.0, 0.0], ..drawn }).unwrap();
    let unlike = clean.iter().zip(troubled.iter()).filter(|(one, other)| one.abs_diff(**other) > 40).count();
    assert!(unlike * 25 < clean.len(), "{unlike} of {}", clean.len());
    assert_eq!(photograph(Room::default(), HeldCard { centre: [0.5, 0.86], ..drawn }), None);
}

#[test]
fn an_emblem_that_lies_on_a_card_lends_it_neither_its_number_nor_its_picture() {
    let (mut studio, mut reader) = (Studio::new(400, 300, 1), Reader::default());
    for under in [HeldCard::new(Spell::WARD), HeldCard::new(Spell::RENEWAL), HeldCard::blank()] {
        // In mm. At 21 across, a number lies in the place of a corner marker, and at 67 down in that of the other number.
        for [across, down] in [[0.0, 20.0], [2.0, 67.0], [21.0, 0.0], [21.0, 21.0], [30.0, 5.0], [-8.0, -30.0]] {
            let under = HeldCard { centre: [0.45, 0.4], height: 0.44, ..under };
            let top = HeldCard { centre: [0.45 + across * 0.00375, 0.4 + down * 0.005], height: 0.44, ..with_bolt(9) };
            let reading = reader.read(&studio.shoot(&[under, top]));
            assert!(reading.cards.iter().all(|card| Some(card.spell) == under.spell), "{across}, {down}: {reading:?}");
            assert!(reading.blanks.is_empty() || under.spell.is_none(), "{across}, {down}: {reading:?}");
            assert_eq!(Vec::from_iter(reading.emblems.iter().map(|it| it.number)), [9], "{across}, {down}");
        }
    }
}

#[test]
fn a_tear_between_the_numbers_never_makes_another() {
    let (mut studio, mut reader) = (Studio::new(480, 360, 1), Reader::default());
    for number in layout::EMBLEM_NUMBERS {
        let frame = studio.shoot(&[HeldCard { turn: 18.0, height: 0.55, ..HeldCard::emblem(number) }]);
        for shift in [-0.12, -0.09, 0.09, 0.12] {
            let emblems = reader.read(&Tear { row: 0.48, shift }.apply(&frame)).emblems;
            assert!(emblems.iter().all(|emblem| emblem.number == number), "{number}, by {shift}: {emblems:?}");
        }
    }
}
