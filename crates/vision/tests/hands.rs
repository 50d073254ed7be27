//! Cards as people leave them: drawn by hand, coloured in, streaked, heaped and dazzled.

mod spoilt;

use simulated::{Condition, Glare, HeldCard, Outcome, Room, Strip, Studio, Trial};
use spell::{Ink, Spell};
use vision::{Frame, Hint, PixelFormat, Reader, Stage};

/// How many of the first `scenes` under a condition are missed, and the seeds of those that are read wrongly.
fn failures(name: &str, scenes: u64) -> (usize, Vec<u64>) {
    let (condition, mut reader) = (Condition::named(name).unwrap(), Reader::default());
    let mut outcome = |seed| {
        let trial = Trial::new(&[condition], [640, 480], seed);
        trial.judge(&reader.read(&trial.shoot(PixelFormat::Yuyv)))
    };
    let outcomes: Vec<Outcome> = (0..scenes).map(&mut outcome).collect();
    let wrong = (0..scenes).filter(|&seed| outcomes[seed as usize] == Outcome::Wrong).collect();
    (outcomes.iter().filter(|&&outcome| outcome == Outcome::Missed).count(), wrong)
}

/// A blank card at 3 pixels to the millimetre, with a pen of `colour` run along strokes about the window's middle.
fn drawn(strokes: &[Vec<[f32; 2]>], colour: [u8; 3]) -> Frame {
    let card = HeldCard { height: 1.0, ..HeldCard::blank() };
    let mut picture = Studio::new(189, 264, 1).with_format(PixelFormat::Rgb).shoot(&[card]).to_image();
    for pair in strokes.iter().flat_map(|stroke| stroke.windows(2)) {
        for step in 0..=200 {
            let [x, y] = [0, 1].map(|axis| pair[0][axis] + (pair[1][axis] - pair[0][axis]) * step as f32 / 200.0);
            let [left, top] = [x + 31.5, y + 44.0].map(|mm| (mm * 3.0) as u32 - 1);
            (0..9).for_each(|dot| picture.put_pixel(left + dot % 3, top + dot / 3, image::Rgb(colour)));
        }
    }
    Frame::new(PixelFormat::Rgb, 189, 264, 189 * 3, picture.into_raw()).unwrap()
}

/// The spell that strokes in black pen are read as, or the hint that they get.
fn verdict(strokes: &[Vec<[f32; 2]>]) -> Result<String, Option<Hint>> {
    let reading = Reader::default().read(&drawn(strokes, [30; 3]));
    reading.cards.first().map(|card| card.spell.to_string()).ok_or(reading.hint)
}

fn at(radius: f32, degrees: i32) -> [f32; 2] {
    let (sin, cos) = (degrees as f32).to_radians().sin_cos();
    [radius * cos, radius * sin]
}

fn arc(radius: f32, degrees: i32) -> Vec<[f32; 2]> {
    (0..=degrees).step_by(5).map(|angle| at(radius, angle)).collect()
}

#[test]
fn most_peoples_spells_are_read_and_no_scrawl_is_cast() {
    let (missed, wrong) = failures("sketched", 36);
    assert!(missed <= 3 && wrong.is_empty(), "{missed} missed; wrong: {wrong:?}");
    assert_eq!(failures("scrawl", 36), (0, vec![]));
}

#[test]
fn the_usual_slips_of_a_pen_are_forgiven() {
    let overshot = [[[-19.0, 14.0], [19.0, 15.0]], [[17.0, 18.0], [-2.0, -18.0]], [[2.0, -18.0], [-16.0, 18.0]]];
    let oval = arc(20.0, 360).iter().map(|[x, y]| [*x, y * 0.62]).collect();
    let lap = |off: f32| arc(17.0 + off / 2.0, 360).iter().map(|[x, y]| [x + off, y - off]).collect::<Vec<_>>();
    let cases = [
        ("overshot corners", overshot.map(Vec::from).to_vec(), "triangle"),
        ("tall", vec![vec![[0.0, -21.0], [9.0, 20.0], [-9.0, 20.0], [0.0, -21.0]]], "triangle"),
        ("20 mm", vec![vec![[0.0, -9.0], [10.0, 8.0], [-10.0, 8.0], [0.0, -9.0]]], "triangle"),
        ("long", vec![vec![[-21.0, -8.0], [21.0, -8.0], [21.0, 8.0], [-21.0, 8.0], [-21.0, -8.0]]], "rectangle"),
        ("oval", vec![oval], "circle"),
        ("trembling", vec![(0..=360).step_by(3).map(|to| at(18.0 + 0.4 * at(1.0, 8 * to)[0], to)).collect()], "circle"),
        ("gone round three times", [0.0, 1.0, -1.2].map(lap).to_vec(), "circle"),
        ("gap", vec![arc(18.0, 340)], "circle"),
        ("tail", vec![[arc(17.0, 360), vec![[14.0, 6.0], [9.0, 9.0]]].concat()], "circle"),
    ];
    for (name, strokes, spell) in cases {
        assert_eq!(verdict(&strokes), Ok(spell.to_owned()), "{name}");
    }
}

#[test]
fn a_refused_drawing_gets_a_true_hint() {
    let sun = |from: f32| (0..8).map(move |ray| vec![at(from, ray * 45), at(21.0, ray * 45)]).chain([arc(12.0, 360)]);
    let to_the_rim = vec![vec![[-25.0, -20.0], [25.0, 20.0]], vec![[-25.0, 20.0], [25.0, -20.0]]];
    let cases = [
        ("a sun", sun(12.0).collect(), Hint::NotASpell),
        ("a sun with loose rays", sun(15.5).collect(), Hint::NotASpell),
        ("a cross to the rim", to_the_rim, Hint::NotASpell),
        ("an open circle", vec![arc(21.0, 312)], Hint::CloseTheGap),
        ("a tiny circle", vec![arc(6.0, 360)], Hint::DrawBigger),
    ];
    for (name, strokes, hint) in cases {
        assert_eq!(verdict(&strokes), Err(Some(hint)), "{name}");
    }
}

#[test]
fn any_pen_that_shows_casts_and_one_that_is_no_ink_is_unsure_and_black() {
    let pens = [
        ("violet", [75, 55, 175], "purple"),
        ("indigo", [45, 52, 160], "blue"),
        ("teal", [30, 150, 135], "green"),
        ("orange", [245, 135, 25], "unsure"),
        ("brown", [125, 80, 40], "unsure"),
        ("ochre", [170, 150, 10], "unsure"),
        ("yellow", [240, 232, 60], "unsure"),
        ("pencil", [180, 180, 184], "black"),
        ("pale green pencil", [170, 230, 175], "green"),
    ];
    for (name, colour, ink) in pens {
        let reading = Reader::default().read(&drawn(&[arc(18.0, 360)], colour));
        let read = Vec::from_iter(reading.cards.iter().map(|card| (card.spell, card.ink_id())));
        assert_eq!(read, [(Spell::MEND, ink)], "{name}: {:?}", reading.refused_by);
        assert!(ink != "unsure" || reading.cards[0].ink == Ink::Black, "{name}");
    }
}

#[test]
fn a_refusal_names_its_check_and_without_that_check_the_card_is_read() {
    let (card, circle) = (HeldCard::new(Spell::RENEWAL), || arc(12.0, 360));
    let shoot = |room: Room, card: HeldCard| {
        Studio::new(320, 240, 1).with_room(room).shoot(&[HeldCard { height: 0.8, ..card }])
    };
    let glare = Some(Glare { centre: [0.5; 2], radius: 0.1, strength: 3.0 });
    let rays = (0..8).map(|ray| vec![at(16.5, ray * 45), at(21.0, ray * 45)]);
    let cases = [
        ("too-small", drawn(&[arc(7.5, 360)], [30; 3])),
        ("stray-marks", drawn(&Vec::from_iter(rays.chain([circle()])), [30; 3])),
        ("burnt-out-middle", shoot(Room { brightness: 0.8, glare, ..Room::default() }, card)),
        ("blank-out-of-view", shoot(Room::default(), HeldCard { centre: [0.5, 0.95], ..HeldCard::blank() })),
        ("blank-covered", with_window_under_a_hand(card)),
    ];
    for (check, frame) in cases {
        let mut reader = Reader::default();
        assert_eq!(reader.read(&frame).refused_by, Some(check));
        reader.switch_off(Some(check));
        let reading = reader.read(&frame);
        assert_eq!((reading.cards.len() + reading.blanks.len(), reading.refused_by), (1, None), "{check}");
    }
}

/// Four fingers lie flat across the card, between its markers.
fn with_window_under_a_hand(card: HeldCard) -> Frame {
    let card = HeldCard { height: 1.0, ..card };
    let mut picture = Studio::new(189, 264, 1).with_format(PixelFormat::Rgb).shoot(&[card]).to_image();
    image::imageops::replace(&mut picture, &image::RgbImage::from_pixel(189, 156, image::Rgb([200, 145, 115])), 0, 55);
    Frame::new(PixelFormat::Rgb, 189, 264, 189 * 3, picture.into_raw()).unwrap()
}

#[test]
fn a_card_that_is_curled_either_way_is_read_once() {
    for (curl, curled_lengthwise, tilt) in
        [(13.0, true, [20.0, 0.0]), (-13.0, true, [0.0, 20.0]), (8.0, false, [0.0, 20.0])]
    {
        let mut studio = Studio::new(400, 300, 1);
        let mut read = |card| {
            Reader::default().read(&studio.shoot(&[HeldCard { curl, curled_lengthwise, tilt, height: 0.7, ..card }]))
        };
        let spells = Vec::from_iter(read(HeldCard::new(Spell::HAVEN)).cards.iter().map(|card| card.spell));
        let numbers = Vec::from_iter(read(HeldCard::emblem(30)).emblems.iter().map(|emblem| emblem.number));
        assert_eq!((spells, numbers), (vec![Spell::HAVEN], vec![30]), "{curl} mm");
    }
}

#[test]
fn a_printed_spell_is_the_same_whether_confirmed_as_a_known_print_or_read_in_full() {
    let (mut studio, mut reader) = (Studio::new(320, 240, 1), Reader::default());
    for (spell, ink) in Spell::ALL.into_iter().zip(Ink::ALL.into_iter().cycle()) {
        let frame = studio.shoot(&[HeldCard { ink, height: 0.7, turn: 20.0, ..HeldCard::new(spell) }]);
        for (switched_off, is_flattened) in [(None, false), (Some("known-print"), true)] {
            reader.switch_off(switched_off);
            assert_eq!(
                Vec::from_iter(reader.read(&frame).cards.iter().map(|card| (card.spell, card.ink))),
                [(spell, ink)]
            );
            assert_eq!(!reader.time_in(Stage::Window).is_zero(), is_flattened, "{spell}");
        }
    }
}

#[test]
fn nothing_that_hides_part_of_a_shape_changes_its_name() {
    for condition in Condition::HIDING {
        assert_eq!(failures(condition.name, 12).1, [], "{}", condition.name);
    }
}

#[test]
fn a_card_under_another_is_told_so() {
    let under = HeldCard { centre: [0.4, 0.5], ..HeldCard::new(Spell::WARD) };
    let top = HeldCard { centre: [0.56, 0.52], turn: 8.0, ..HeldCard::new(Spell::LEECH) };
    let reading = Reader::default().read(&Studio::new(640, 480, 1).shoot(&[under, top]));
    assert_eq!(Vec::from_iter(reading.cards.iter().map(|card| card.spell)), [Spell::LEECH]);
    assert_eq!(reading.hint, Some(Hint::Overlapped));
}

#[test]
fn a_card_laid_askew_on_another_is_read_at_once_and_takes_none_of_its_markers() {
    let (mut studio, under) = (Studio::new(400, 300, 1), HeldCard { height: 0.6, ..HeldCard::new(Spell::WARD) });
    let alone = studio.shoot(&[under]);
    for (mm, turn) in [(6.0, 34.0), (14.0, -30.0), (20.0, -15.0), (20.0, 25.0)] {
        for way in [0, 70, 160, 250] {
            let [across, down] = at(mm * under.height / 88.0, way);
            let top = HeldCard { spell: Some(Spell::LEECH), centre: [0.5 + across * 0.75, 0.5 + down], turn, ..under };
            let (pile, mut reader) = (studio.shoot(&[under, top]), Reader::default());
            for (frame, spell) in [(&alone, Spell::WARD), (&pile, Spell::LEECH), (&pile, Spell::LEECH)] {
                let read = Vec::from_iter(reader.follow(frame).cards.iter().map(|card| card.spell));
                assert_eq!(read, [spell], "{mm} mm towards {way}, turned {turn}");
            }
        }
    }
}

#[test]
fn a_small_circle_between_two_streaks_is_still_a_circle() {
    let mut card = HeldCard::new(Spell::RENEWAL);
    card.wear.strips = [-48, 48, 150].map(|offset| Some(Strip { width: 12, offset, towards: 0 }));
    let reading = Reader::default().read(&Studio::new(640, 480, 1).shoot(&[card]));
    assert_eq!(Vec::from_iter(reading.cards.iter().map(|card| card.spell)), [Spell::RENEWAL]);
}

#[test]
fn shade_and_crayon_are_not_ink() {
    for name in ["dappled", "crayon", "scribbled in"] {
        let (missed, wrong) = failures(name, 12);
        assert!(missed <= 1 && wrong.is_empty(), "{name}: {missed} missed; wrong: {wrong:?}");
    }
}

#[test]
fn overexposed_blue_is_neither_green_nor_blank() {
    let card = HeldCard { ink: Ink::Blue, ..HeldCard::new(Spell::LEECH) };
    for brightness in [2.0, 2.5, 3.0, 3.5, 4.0] {
        let mut studio = Studio::new(640, 480, 1).with_room(Room { brightness, ..Room::default() });
        let reading = Reader::default().read(&studio.shoot(&[card]));
        let right = reading.cards.iter().filter(|read| (read.spell, read.ink) == (Spell::LEECH, Ink::Blue)).count();
        assert!(reading.blanks.is_empty() && right == reading.cards.len(), "{brightness}: {reading:?}");
        assert!(right == 1 || brightness > 2.5, "{brightness}: {reading:?}");
    }
}
