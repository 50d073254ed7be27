//! The whole reader, on frames from the simulated camera.

use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;
use simulated::{
    Bar, Condition, Crayon, Faults, Glare, HeldCard, Outcome, Room, Shadow, Studio, Style, Surface, Trial,
};
use spell::{Ink, Shape, Spell, layout};
use vision::*;

const FORMATS: [PixelFormat; 4] = [PixelFormat::Yuyv, PixelFormat::Yuv420, PixelFormat::Rgb, PixelFormat::Grey];

fn studio(room: Room) -> Studio {
    Studio::new(640, 480, 1).with_room(room)
}

fn read(room: Room, card: HeldCard) -> Reading {
    Reader::default().read(&studio(room).shoot(&[card]))
}

fn spells(reading: &Reading) -> Vec<Spell> {
    reading.cards.iter().map(|card| card.spell).collect()
}

fn condition(name: &str) -> Condition {
    Condition::named(name).unwrap()
}

/// The seeds at which a scene under `conditions` is not read right.
fn failures(conditions: &[Condition], seeds: impl Iterator<Item = u64>) -> Vec<(u64, Outcome)> {
    let mut reader = Reader::default();
    let outcomes = seeds.map(|seed| {
        let trial = Trial::new(conditions, [640, 480], seed);
        (seed, trial.judge(&reader.read(&trial.shoot(FORMATS[seed as usize % 3]))))
    });
    outcomes.filter(|&(_, outcome)| outcome != Outcome::Right).collect()
}

/// A grey frame of an upright card at 3 pixels to the millimetre. `paint` gives the level at a place in millimetres,
/// from what the card has anywhere.
fn repainted(spell: Spell, paint: impl Fn(&dyn Fn((f32, f32)) -> u8, f32, f32) -> u8) -> Frame {
    let card = HeldCard { height: 1.0, ..HeldCard::new(spell) };
    let frame = Studio::new(189, 264, 1).with_format(PixelFormat::Grey).shoot(&[card]);
    let printed = |(x, y): (f32, f32)| frame.rgb((x * 3.0) as usize, (y * 3.0) as usize)[0];
    let pixel = |at: usize| paint(&printed, ((at % 189) as f32 + 0.5) / 3.0, ((at / 189) as f32 + 0.5) / 3.0);
    Frame::new(PixelFormat::Grey, 189, 264, 189, (0..189 * 264).map(pixel).collect()).unwrap()
}

/// The same card redrawn by `from`, which maps millimetres.
fn rearranged(spell: Spell, from: impl Fn(f32, f32) -> (f32, f32)) -> Frame {
    repainted(spell, |printed, x, y| printed(from(x, y)))
}

#[test]
fn every_spell_is_read_printed_drawn_and_wide() {
    for name in ["turned", "felt pen", "wide layout"] {
        assert_eq!(failures(&[condition(name)], 0..12), [], "{name}");
    }
}

#[test]
fn cards_are_read_under_every_condition() {
    for (condition, first) in Condition::all().zip((0..).step_by(3)) {
        assert_eq!(failures(&[condition], first..first + 3), [], "{}", condition.name);
    }
}

#[test]
fn no_doodle_is_a_spell_or_a_blank() {
    assert_eq!(failures(&[condition("doodle")], 0..32), []);
}

#[test]
fn a_card_beyond_reading_is_missed_and_never_misread() {
    for pair in [["far", "defocus"], ["night", "motion"], ["glare", "overexposed"], ["finger", "shadow"]] {
        let failed = failures(&pair.map(condition), 0..6);
        assert!(failed.iter().all(|&(_, outcome)| outcome == Outcome::Missed), "{pair:?}: {failed:?}");
    }
}

#[test]
fn a_shadow_neither_adds_a_small_shape_nor_swallows_one() {
    let edge = Shadow { through: [0.5; 2], towards: 30.0, depth: 0.6, softness: 0.01 };
    let stripe = Room { bar: Some(Bar { edge, width: 0.04 }), ..Room::default() };
    assert_eq!(spells(&read(stripe, HeldCard::new(Spell::MEND))), [Spell::MEND]);
    // Green ink in the light is as bright as paper in this shade.
    let green = HeldCard { ink: Ink::Green, ..HeldCard::new(Spell::PLATE) };
    assert_eq!(spells(&read(Room { shadow: Some(edge), ..Room::default() }, green)), [Spell::PLATE]);
}

#[test]
fn a_card_held_against_a_window_is_read_near_and_far() {
    assert_eq!(failures(&[condition("backlit")], 0..12), []);
    assert_eq!(failures(&["backlit", "far"].map(condition), 0..6), []);
}

#[test]
fn a_sheen_on_a_solid_shape_is_no_cover() {
    let glare = Some(Glare { centre: [0.58, 0.46], radius: 0.15, strength: 0.55 });
    for spell in [Spell::BOLT, Spell::WARD, Spell::MEND, Spell::HAVEN] {
        let card = HeldCard { style: Style::Wide, height: 0.42, ..HeldCard::new(spell) };
        assert_eq!(spells(&read(Room { brightness: 0.8, glare, ..Room::default() }, card)), [spell]);
        assert_eq!(spells(&read(Room::default(), HeldCard { finger: true, ..card })), []);
    }
}

#[test]
fn a_grey_disc_on_a_card_is_no_small_circle() {
    let on_disc = |x: f32, y: f32| (x - 31.5).hypot(y - 44.0) < 8.0;
    let with_disc = |grey: u8| {
        let frame = repainted(Spell::MEND, |printed, x, y| if on_disc(x, y) { grey } else { printed((x, y)) });
        spells(&Reader::default().read(&frame))
    };
    assert_eq!(with_disc(40), [Spell::RENEWAL]);
    assert_eq!(with_disc(125), []);
}

#[test]
fn a_thin_black_line_under_a_coloured_lamp_plays_as_black() {
    let mut studio =
        studio(Room { lamp: [1.0, 0.7, 0.4], defocus: 0.8, ..Room::default() }).with_format(PixelFormat::Yuv420);
    for seed in 0..6 {
        let card = HeldCard { height: 0.25, style: Style::HandDrawn(seed), turn: 20.0, ..HeldCard::new(Spell::MEND) };
        let inks: Vec<Ink> = Reader::default().read(&studio.shoot(&[card])).cards.iter().map(|card| card.ink).collect();
        assert_eq!(inks, [Ink::Black], "seed {seed}");
    }
}

#[test]
fn a_thin_red_line_under_a_dim_warm_lamp_is_never_another_colour() {
    let room = Room {
        lamp: [1.0, 0.7, 0.4],
        brightness: 0.35,
        faults: Faults { jpeg: Some(60), ..Faults::default() },
        ..Room::default()
    };
    let mut studio = Studio::new(320, 240, 1).with_room(room);
    for seed in 0..8 {
        let card = HeldCard { ink: Ink::Red, style: Style::HandDrawn(seed), height: 0.6, ..HeldCard::new(Spell::MEND) };
        let read = Reader::default().read(&studio.shoot(&[card])).cards[0];
        assert!(read.ink == Ink::Red || read.unsure_ink, "{read:?}");
    }
}

#[test]
fn a_green_shape_is_green_whichever_crayon_colours_it_in() {
    for seed in 0..16 {
        let mut card = HeldCard { ink: Ink::Green, ..HeldCard::new(Spell::MEND) };
        card.wear.crayon = Some(Crayon { seed, pressure: 50, patchiness: 10 });
        let inks = Vec::from_iter(read(Room::default(), card).cards.iter().map(|card| card.ink));
        assert_eq!(inks, [Ink::Green], "seed {seed}");
    }
}

#[test]
fn heavy_crayon_over_a_pen_or_faded_print_never_makes_another_ink() {
    let (mut studio, mut reader, mut right) = (Studio::new(400, 300, 1), Reader::default(), 0);
    for (seed, ink) in (0..60).zip(Ink::ALL.into_iter().cycle()) {
        let mut card = HeldCard { ink, height: 0.8, ..HeldCard::new(Spell::ALL[seed as usize % 12]) };
        (card.style, card.wear.fade) = if seed % 2 == 0 { (Style::HandDrawn(seed), 0) } else { (Style::Printed, 30) };
        card.wear.crayon = Some(Crayon { seed, pressure: 80, patchiness: 20 });
        for read in reader.read(&studio.shoot(&[card])).cards {
            assert!(read.unsure_ink || read.ink == ink, "seed {seed}: {ink:?} was read as {:?}", read.ink);
            right += usize::from(!read.unsure_ink);
        }
    }
    assert!(right >= 45, "{right} of 60");
}

#[test]
fn a_row_of_dots_along_one_side_of_a_small_rectangle_is_not_that_rectangle() {
    let ([x, y], [across, down]) = (layout::shape_centre(Spell::WARD.big), layout::small_reach(Shape::Rectangle));
    let is_dot = |at: f32, height: f32| at.abs() < across && at.rem_euclid(3.5) < 2.4 && (height + down).abs() < 1.1;
    let frame = repainted(
        Spell::WARD,
        |printed, at, height| if is_dot(at - x, height - y) { 30 } else { printed((at, height)) },
    );
    assert_eq!(spells(&Reader::default().read(&frame)), []);
}

#[test]
fn a_spot_of_glare_is_not_levelled_away_with_the_rows_of_a_chequered_cloth() {
    let mut reader = Reader::default();
    for (seed, spell) in (0..).zip(Spell::ALL.into_iter().filter(|spell| spell.small.is_some())) {
        for (height, brightness) in [(0.4, 0.7), (0.45, 0.8), (0.5, 0.9)] {
            let glare = Some(Glare { centre: [0.5; 2], radius: 0.11 * height, strength: 2.0 });
            let room = Room { surface: Surface::Chessboard, brightness, glare, ..Room::default() };
            let card = HeldCard { height, turn: 20.0 * seed as f32, ..HeldCard::new(spell) };
            let read = spells(&reader.read(&Studio::new(640, 480, seed).with_room(room).shoot(&[card])));
            assert!(read.iter().all(|&read| read == spell), "{spell} at {height} was read as {read:?}");
        }
    }
}

#[test]
fn what_a_spot_of_glare_leaves_of_a_small_rectangle_is_no_triangle() {
    let (card, mut reader) = (HeldCard { height: 0.7, ..HeldCard::new(Spell::BASTION) }, Reader::default());
    for (off, radius) in [0.02, 0.025, 0.03, 0.035].into_iter().flat_map(|off| [0.04, 0.05, 0.06].map(|it| (off, it))) {
        for strength in [0.8, 1.2, 1.6] {
            let glare = Some(Glare { centre: [0.5 + off * 0.75, 0.5 + off], radius, strength });
            let frame =
                Studio::new(400, 300, 1).with_room(Room { brightness: 0.8, glare, ..Room::default() }).shoot(&[card]);
            assert_ne!(spells(&reader.read(&frame)), [Spell::MIRROR], "{glare:?}");
        }
    }
}

#[test]
fn a_picture_is_read_under_bands_that_are_deep_enough_to_hide_its_markers() {
    let faults = Faults { flicker: 0.75, bands: 14.0, ..Faults::default() };
    let room = Room { surface: Surface::Plain([120; 3]), faults, ..Room::default() };
    let mut studio = Studio::new(480, 360, 1).with_room(room);
    for turn in [0.0, 30.0, 90.0] {
        let card = HeldCard { turn, ..HeldCard::new(Spell::PLATE) };
        assert_eq!(spells(&Reader::default().read(&studio.shoot(&[card]))), [Spell::PLATE], "{turn}");
    }
}

#[test]
fn in_play_a_card_is_read_in_every_frame_under_deep_bands_that_stand_still() {
    let card = HeldCard { turn: 30.0, ..HeldCard::new(Spell::PLATE) };
    let faults = Faults { flicker: 0.75, bands: 14.0, ..Faults::default() };
    let room = Room { surface: Surface::Plain([120; 3]), faults, ..Room::default() };
    let (frame, mut reader) = (Studio::new(480, 360, 1).with_room(room).shoot(&[card]), Reader::default());
    let read: Vec<Vec<Spell>> = (0..20).map(|_| spells(&reader.follow(&frame))).collect();
    assert_eq!(read[2..], [[Spell::PLATE]; 18]);
}

#[test]
fn a_striped_cloth_is_not_taken_for_bands() {
    let card = repainted(Spell::LEECH, |printed, x, y| printed((x, y)));
    let pixel = |at: usize| match [at % 1000, at / 1000] {
        [x @ 400..589, y @ 48..312] => card.rgb(x - 400, y - 48)[0],
        [_, y] => [40, 200][y / 14 % 2],
    };
    let frame = Frame::new(PixelFormat::Grey, 1000, 360, 1000, (0..1000 * 360).map(pixel).collect()).unwrap();
    let (empty, mut reader) =
        (Frame::new(PixelFormat::Grey, 64, 48, 64, vec![90; 64 * 48]).unwrap(), Reader::default());
    assert_eq!(spells(&reader.read(&frame)), [Spell::LEECH]);
    // After an empty frame, the next has its stripes taken out.
    reader.follow(&empty);
    let read: Vec<Vec<Spell>> = (0..8).map(|_| spells(&reader.follow(&frame))).collect();
    assert_eq!(read[1..], [[Spell::LEECH]; 7]);
}

#[test]
fn glare_that_burns_out_the_whole_window_gives_no_other_spell_and_no_blank() {
    for (radius, strength) in [(0.1, 1.2), (0.12, 1.2), (0.16, 1.5), (0.24, 1.4)] {
        let glare = Some(Glare { centre: [0.51, 0.5], radius, strength });
        let mut studio = Studio::new(320, 240, 1).with_room(Room { brightness: 1.2, glare, ..Room::default() });
        let reading =
            Reader::default().read(&studio.shoot(&[HeldCard { height: 0.6, ..HeldCard::new(Spell::GAMBIT) }]));
        assert_eq!((spells(&reading), reading.blanks.len(), reading.markers.len()), (vec![], 0, 4), "{radius}");
    }
}

#[test]
fn a_small_card_is_found_beside_a_large_one() {
    let large = HeldCard { centre: [0.3, 0.5], height: 0.7, ..HeldCard::new(Spell::WARD) };
    let small = HeldCard { centre: [0.8, 0.5], height: 0.28, turn: 30.0, ..HeldCard::new(Spell::LEECH) };
    let reading = Reader::default().read(&studio(Room::default()).shoot(&[large, small]));
    assert_eq!(spells(&reading), [Spell::WARD, Spell::LEECH]);
}

#[test]
fn a_card_that_fills_the_frame_is_read_whatever_the_coarsest_level() {
    for height in [190, 380, 480, 720, 760] {
        let card = HeldCard { height: 1.35, turn: 90.0, ..HeldCard::new(Spell::WARD) };
        let frame = Studio::new(height * 16 / 9, height, 1).shoot(&[card]);
        assert_eq!(spells(&Reader::default().read(&frame)), [Spell::WARD], "{height} pixels high");
    }
}

#[test]
fn a_card_bent_by_the_lens_is_one_card() {
    assert_eq!(failures(&["wide layout", "wide lens"].map(condition), 0..4), []);
}

#[test]
fn the_bright_rims_of_a_sharpened_picture_are_no_shape() {
    let room = Room { brightness: 0.7, faults: Faults { sharpening: 4.0, ..Faults::default() }, ..Room::default() };
    for spell in [Spell::BOLT, Spell::MEND] {
        assert_eq!(spells(&read(room, HeldCard { height: 0.3, ..HeldCard::new(spell) })), [spell]);
    }
}

#[test]
fn markers_out_of_their_places_are_no_card() {
    let count = |frame: Frame| Reader::default().read(&frame).cards.len();
    assert_eq!(count(rearranged(Spell::LEECH, |x, y| (x, y))), 1);
    let shift = layout::MARKER_ORIGINS[1][0] - layout::MARKER_ORIGINS[0][0];
    let swapped = |x: f32, y: f32| match (x, y) {
        (..21.0, 69.0..) => (x + shift, y),
        (42.0.., 69.0..) => (x - shift, y),
        _ => (x, y),
    };
    assert_eq!(count(rearranged(Spell::LEECH, swapped)), 0);
}

#[test]
fn hints_name_the_cause() {
    let (room, card) = (Room::default(), HeldCard::new(Spell::HAVEN));
    let glare = Some(Glare { centre: [0.5; 2], radius: 0.09, strength: 2.0 });
    let star = HeldCard { style: Style::Doodle(0), ..card };
    let cases = [
        (room, card, None),
        (room, HeldCard { height: 0.0, ..card }, None),
        (room, HeldCard { finger: true, ..card }, Some(Hint::Covered)),
        (room, HeldCard { thumbs: [true, true, true, false], ..card }, Some(Hint::Covered)),
        (room, star, Some(Hint::NotASpell)),
        (room, HeldCard { centre: [0.5, 1.0], ..card }, Some(Hint::OutOfView)),
        (room, HeldCard { height: 0.15, ..star }, Some(Hint::TooFar)),
        (Room { motion: [12.0, 0.0], ..room }, star, Some(Hint::Blurred)),
        (Room { brightness: 0.01, ..room }, card, Some(Hint::TooDark)),
        (Room { brightness: 0.8, glare, ..room }, card, Some(Hint::Glare)),
    ];
    for (index, (room, card, hint)) in cases.into_iter().enumerate() {
        assert_eq!(read(room, card).hint, hint, "case {index}");
    }
}

#[test]
fn corners_are_right_to_half_a_pixel_and_steady_on_a_blank_card() {
    for mirrored in [false, true] {
        let (mut studio, mut reader) = (studio(Room { mirrored, noise: 5.0, ..Room::default() }), Reader::default());
        let card = HeldCard { turn: 33.0, tilt: [20.0, 0.0], height: 0.4, ..HeldCard::blank() };
        let off = |one: [[f32; 2]; 4], other: [[f32; 2]; 4]| {
            one.iter().zip(other).map(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1])).fold(0.0, f32::max)
        };
        let first = reader.follow(&studio.shoot(&[card])).blanks[0];
        assert_eq!(first.mirrored, mirrored);
        assert!(off(first.corners, studio.corners(&card).unwrap()) < 0.5);
        for _ in 0..20 {
            assert!(off(reader.follow(&studio.shoot(&[card])).blanks[0].corners, first.corners) < 0.25);
        }
    }
}

#[test]
fn a_blank_card_is_not_lost_under_a_hand_and_its_shadow() {
    let shadow = Some(Shadow { through: [0.5; 2], towards: 30.0, depth: 0.6, softness: 0.05 });
    let (mut studio, mut reader) = (studio(Room { shadow, ..Room::default() }), Reader::default());
    for finger in [false, true, true] {
        assert_eq!(reader.follow(&studio.shoot(&[HeldCard { finger, ..HeldCard::blank() }])).blanks.len(), 1);
    }
}

#[test]
fn a_swap_a_finger_or_a_new_ink_is_noticed_in_the_very_next_frame() {
    let (mut studio, mut reader) = (studio(Room::default()), Reader::default());
    let plain = HeldCard::new(Spell::MEND);
    let mut cards: Vec<HeldCard> = [Spell::RENEWAL, Spell::PLATE, Spell::GAMBIT].map(HeldCard::new).into();
    cards.extend([
        plain,
        HeldCard { finger: true, ..plain },
        HeldCard::blank(),
        plain,
        HeldCard { turn: 90.0, ..plain },
    ]);
    cards.extend(Ink::ALL.map(|ink| HeldCard { ink, ..plain }));
    cards.push(HeldCard { height: 0.0, spell: None, ..plain });
    for card in cards {
        let expected = card.spell.filter(|_| !card.finger).map(|spell| (spell, card.ink));
        for _ in 0..4 {
            let reading = reader.follow(&studio.shoot(&[card]));
            assert_eq!(reading.cards.first().map(|card| (card.spell, card.ink)), expected, "{card:?}");
        }
    }
}

#[test]
fn a_small_shape_that_is_added_in_thin_pen_is_noticed_in_the_very_next_frame() {
    let [x, y] = layout::shape_centre(Spell::MEND.big);
    let ring = |across: f32, down: f32| ((across - x).hypot(down - y) - 5.0).abs() < 0.35;
    let frame =
        |pen: bool| repainted(Spell::MEND, |printed, x, y| if pen && ring(x, y) { 60 } else { printed((x, y)) });
    let mut reader = Reader::default();
    for _ in 0..4 {
        assert_eq!(spells(&reader.follow(&frame(false))), [Spell::MEND]);
    }
    assert_eq!(spells(&reader.follow(&frame(true))), [Spell { small: Some(Shape::Circle), ..Spell::MEND }]);
}

#[test]
fn a_new_card_is_found_by_its_third_frame_whenever_it_comes() {
    let resting = HeldCard { centre: [0.25, 0.5], ..HeldCard::new(Spell::WARD) };
    let mut studio = studio(Room::default());
    for (height, others, frames) in [(0.4, &[][..], 1), (0.4, &[resting], 2), (0.16, &[], 2), (0.16, &[resting], 3)] {
        let new = HeldCard { centre: [0.7, 0.4], height, turn: 50.0, ..HeldCard::new(Spell::CHARGE) };
        let (before, after) = (studio.shoot(others), studio.shoot(&[others, &[new]].concat()));
        for wait in 4..10 {
            let mut reader = Reader::default();
            (0..wait).for_each(|_| drop(reader.follow(&before)));
            let found = (1..9).find(|_| reader.follow(&after).cards.len() == others.len() + 1);
            assert!(found.is_some_and(|found| found <= frames), "{height} after {wait}: {found:?}");
        }
    }
}

#[test]
fn the_bound_on_effort_leaves_room_for_nine_cards_on_a_busy_table() {
    let place = |index: usize| [0.2 + 0.3 * (index % 3) as f32, 0.18 + 0.32 * (index / 3) as f32];
    let cards: [_; 9] =
        std::array::from_fn(|at| HeldCard { centre: place(at), height: 0.28, ..HeldCard::new(Spell::ALL[at]) });
    for surface in [Surface::Chessboard, Surface::Carpet] {
        let (mut studio, mut reader) = (studio(Room { surface, ..Room::default() }), Reader::default());
        let counts: Vec<usize> = (0..20).map(|_| reader.follow(&studio.shoot(&cards)).cards.len()).collect();
        assert_eq!(counts[3..], [9; 17]);
    }
}

#[test]
fn the_bound_on_effort_leaves_room_for_forty_cards_in_a_picture_each_with_a_marker_hidden() {
    let card = repainted(Spell::BOLT, |printed, x, y| if x < 20.0 && y < 20.0 { 200 } else { printed((x, y)) });
    let (width, height) = (card.width() * 8, card.height() * 5);
    let pixel = |at: usize| card.rgb(at % width % card.width(), at / width % card.height())[0];
    let sheet = Frame::new(PixelFormat::Grey, width, height, width, (0..width * height).map(pixel).collect()).unwrap();
    let reading = Reader::default().read(&sheet);
    assert_eq!((spells(&reading), reading.markers.len()), (vec![Spell::BOLT; 40], 120));
}

#[test]
fn a_card_is_followed_through_sudden_moves() {
    let (mut studio, mut reader, mut random) = (studio(Room::default()), Reader::default(), Pcg32::seed_from_u64(2));
    let mut card = HeldCard { height: 0.4, ..HeldCard::new(Spell::MIRROR) };
    for number in 0..24 {
        let jerk = [0.01, 0.05, 0.25][number % 3];
        card.centre = card.centre.map(|at| (at + random.random_range(-jerk..jerk)).clamp(0.3, 0.7));
        card.turn += random.random_range(-jerk..jerk) * 200.0;
        assert_eq!(spells(&reader.follow(&studio.shoot(&[card]))), [Spell::MIRROR], "frame {number}");
    }
}

#[test]
fn a_card_is_read_at_any_picture_size_and_in_any_format() {
    let mut reader = Reader::default();
    for ([width, height], format) in [[71, 97], [333, 251], [201, 777], [1501, 1127]].into_iter().zip(FORMATS) {
        let room = Room { surface: Surface::Plain([90; 3]), ..Room::default() };
        let card = HeldCard { height: (1.3 * width as f32 / height as f32).min(0.95), ..HeldCard::new(Spell::LEECH) };
        let frame = Studio::new(width, height, 1).with_room(room).with_format(format).shoot(&[card]);
        assert_eq!(spells(&reader.read(&frame)), [Spell::LEECH], "{width}x{height}");
        assert_eq!(spells(&reader.follow(&frame)), [Spell::LEECH], "{width}x{height}");
    }
}

#[test]
fn random_frames_of_any_shape_hold_no_card() {
    let (mut reader, mut random) = (Reader::default(), Pcg32::seed_from_u64(3));
    for format in FORMATS.repeat(40) {
        let [width, height] = [(); 2].map(|()| 2_f32.powf(random.random_range(0.0..8.5)) as usize);
        let stride = width.next_multiple_of(2) * 3 + 2 * random.random_range(0..9);
        let mut bytes = vec![0; stride * (height + 1) * 2];
        for _ in 0..2 {
            random.fill_bytes(&mut bytes);
            let frame = Frame::new(format, width, height, stride, bytes.clone()).unwrap();
            let reading = reader.follow(&frame);
            assert!(reading.cards.is_empty() && reading.blanks.is_empty());
            // Unlike the others, this passes on an error from OpenCV.
            reader.annotate(&frame).unwrap();
        }
    }
}
