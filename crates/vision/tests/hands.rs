//! Cards as people leave them: drawn by hand, coloured in, streaked, heaped and dazzled.

use simulated::{Condition, HeldCard, Outcome, Room, Strip, Studio, Trial};
use spell::{Ink, Spell};
use vision::{Frame, Hint, PixelFormat, Reader};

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
    let cases = [
        ("overshot corners", overshot.map(Vec::from).to_vec(), "triangle"),
        ("tall", vec![vec![[0.0, -21.0], [9.0, 20.0], [-9.0, 20.0], [0.0, -21.0]]], "triangle"),
        ("20 mm", vec![vec![[0.0, -9.0], [10.0, 8.0], [-10.0, 8.0], [0.0, -9.0]]], "triangle"),
        ("long", vec![vec![[-21.0, -8.0], [21.0, -8.0], [21.0, 8.0], [-21.0, 8.0], [-21.0, -8.0]]], "rectangle"),
        ("oval", vec![oval], "circle"),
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
    let in_ochre = Reader::default().read(&drawn(&[arc(18.0, 360)], [170, 150, 10]));
    assert_eq!(in_ochre.hint, Some(Hint::UnknownInk));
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
