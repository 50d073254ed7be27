use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use spell::{Ink, Spell, layout};
use vision::{Frame, PixelFormat};

use super::*;

const FORMATS: [PixelFormat; 4] = [PixelFormat::Yuyv, PixelFormat::Yuv420, PixelFormat::Rgb, PixelFormat::Grey];

/// Even light on a grey table, with no noise.
fn clean() -> Room {
    Room { surface: Surface::Plain([120; 3]), falloff: 0.0, noise: 0.0, ..Room::default() }
}

fn studio(room: Room) -> Studio {
    Studio::new(320, 240, 1).with_room(room)
}

/// A card filmed at 2 pixels to the millimetre.
fn near(spell: Spell) -> HeldCard {
    HeldCard { height: 176.0 / 240.0, ..HeldCard::new(spell) }
}

/// The colour at a place on an untilted card, in mm.
fn colour_at(studio: &mut Studio, card: HeldCard, [x, y]: [f32; 2]) -> [u8; 3] {
    let [origin, right, _, down] = studio.corners(&card).unwrap();
    let [across, along] = [x / card.size()[0], y / card.size()[1]];
    let [x, y] = [0, 1].map(|i| origin[i] + (right[i] - origin[i]) * across + (down[i] - origin[i]) * along);
    studio.shoot(&[card]).rgb(x as usize, y as usize)
}

fn greens(frame: &Frame) -> Vec<i32> {
    (0..frame.height()).flat_map(|y| (0..frame.width()).map(move |x| frame.rgb(x, y)[1].into())).collect()
}

#[test]
fn a_seed_gives_the_same_frames_and_each_frame_has_new_noise() {
    let film = |seed| {
        let mut studio = Studio::new(160, 120, seed);
        [(); 2].map(|()| studio.shoot(&[HeldCard::new(Spell::BOLT)]))
    };
    let frames = film(1);
    assert!(frames == film(1) && frames != film(2) && frames[0] != frames[1]);
}

#[test]
fn markers_show_their_bits_at_any_turn_and_in_a_mirror() {
    for (turn, mirrored) in [(0.0, false), (90.0, false), (217.0, false), (30.0, true)] {
        let mut studio = studio(Room { mirrored, ..clean() });
        let card = HeldCard { turn, ..near(Spell::WARD) };
        let bits = layout::MARKER_ORIGINS.map(|[x, y]| {
            (0..16_u8).fold(0, |bits, cell| {
                let [across, down] = [cell % 4, cell / 4].map(|at| (f32::from(at) + 1.5) * layout::MARKER_SIDE / 6.0);
                bits << 1 | u16::from(colour_at(&mut studio, card, [x + across, y + down])[1] > 128)
            })
        });
        assert_eq!(bits, layout::MARKER_BITS[..4], "{turn} {mirrored}");
    }
}

#[test]
fn turn_is_clockwise_a_mirror_swaps_sides_and_tilt_shrinks_the_far_edge() {
    let corners = |room, card| studio(room).corners(&card).unwrap().map(|corner| corner.map(|at| at.round() as i32));
    let card = near(Spell::WARD);
    assert_eq!(corners(clean(), card), [[97, 32], [223, 32], [223, 208], [97, 208]]);
    assert_eq!(corners(clean(), HeldCard { turn: 90.0, ..card })[0], [248, 57]);
    assert_eq!(corners(Room { mirrored: true, ..clean() }, card)[0], [223, 32]);
    let [a, b, c, d] = corners(clean(), HeldCard { tilt: [50.0, 0.0], ..card });
    assert!(b[0] - a[0] < 110 && c[0] - d[0] > 150, "the top is further away");
    let [a, b, c, d] = corners(clean(), HeldCard { tilt: [0.0, 50.0], ..card });
    assert!(c[1] - b[1] < 160 && d[1] - a[1] > 200, "the right is further away");
}

#[test]
fn every_format_carries_the_ink() {
    let card = HeldCard { ink: Ink::Red, ..near(Spell::RENEWAL) };
    for format in FORMATS {
        let seen = colour_at(&mut studio(clean()).with_format(format), card, [31.5, 44.0]);
        let expected = if format == PixelFormat::Grey { [93; 3] } else { [191, 50, 54] };
        assert!((0..3).all(|i| seen[i].abs_diff(expected[i]) <= 3), "{format:?}: {seen:?}");
    }
}

#[test]
fn fingers_cover_what_they_are_asked_to() {
    let mut studio = studio(clean());
    let card = HeldCard { thumbs: [false, true, false, false], finger: true, ..near(Spell::RENEWAL) };
    let mut is_skin =
        |place| matches!(colour_at(&mut studio, card, place), [red, _, blue] if red.saturating_sub(blue) > 30);
    assert_eq!(layout::MARKER_ORIGINS.map(|[x, y]| is_skin([x + 7.0, y + 7.0])), card.thumbs);
    assert!(is_skin([31.5, 44.0]));
}

#[test]
fn a_wide_card_has_a_solid_shape_with_a_hole() {
    let (mut studio, card) = (studio(clean()), HeldCard { style: Style::Wide, ..HeldCard::new(Spell::RENEWAL) });
    let [x, y] = card.size().map(|mm| mm / 2.0);
    assert_eq!([0.0, 20.0, 45.0].map(|out| colour_at(&mut studio, card, [x + out, y])[1] > 128), [true, false, true]);
}

#[test]
fn every_hand_draws_differently_and_inside_the_window() {
    let [left, top, right, bottom] = layout::WINDOW;
    let printed = deck::blank_face().marks.len();
    let mut lefts = std::collections::HashSet::new();
    for seed in 0..120 {
        for (mark, _) in &handling::drawn_face(Spell::ALL[seed % 12], Ink::Black, seed as u64).marks[printed..] {
            if let deck::Mark::Stroke(path, pen) = mark {
                let ink = path.bounds().outset(pen / 2.0, pen / 2.0).unwrap();
                assert!(ink.left() > left && ink.top() > top && ink.right() < right && ink.bottom() < bottom, "{seed}");
                lefts.insert(ink.left().to_bits());
            }
        }
    }
    assert!(lefts.len() >= 120);
}

#[test]
fn light_does_what_the_room_says() {
    let table = |room: Room, x| studio(room).with_format(PixelFormat::Rgb).shoot(&[]).rgb(x, 120);
    assert_eq!(table(Room { brightness: 0.5, lamp: [1.0, 0.8, 0.5], ..clean() }, 9), [60, 48, 30]);
    let shadow = Some(Shadow { through: [0.5; 2], towards: 0.0, depth: 0.75, softness: 0.1 });
    assert_eq!([100, 220].map(|x| table(Room { shadow, ..clean() }, x)[0]), [120, 30]);
    let glare = Some(Glare { centre: [0.25, 0.5], radius: 0.1, strength: 0.4 });
    assert_eq!([80, 240].map(|x| table(Room { glare, ..clean() }, x)[0]), [222, 120]);
}

#[test]
fn noise_has_the_deviation_asked_for() {
    let levels = greens(&studio(Room { noise: 8.0, ..clean() }).with_format(PixelFormat::Grey).shoot(&[]));
    let variance = levels.iter().map(|level| (level - 120).pow(2)).sum::<i32>() as f32 / levels.len() as f32;
    assert!((variance.sqrt() - 8.0).abs() < 0.3, "{variance}");
}

#[test]
fn blur_softens_edges_across_its_direction_only() {
    let steepest = |room, step: usize| {
        let levels = greens(&studio(room).with_format(PixelFormat::Grey).shoot(&[near(Spell::WARD)]));
        levels.iter().zip(&levels[step..]).map(|(a, b)| (a - b).abs()).max().unwrap()
    };
    let (moving, unfocused) = (Room { motion: [9.0, 0.0], ..clean() }, Room { defocus: 2.0, ..clean() });
    assert!(steepest(moving, 1) < 30 && steepest(moving, 320) > 120);
    assert!(steepest(unfocused, 1) < 50 && steepest(unfocused, 320) < 50);
}

#[test]
fn filming_only_round_a_card_gives_the_same_frame_as_filming_it_all() {
    let room = Room { surface: Surface::Carpet, defocus: 1.0, motion: [5.0, -3.0], ..clean() };
    let card = HeldCard { turn: 20.0, ..HeldCard::new(Spell::LEECH) };
    // Specks in two corners stretch the part that is filmed again over the whole frame.
    let [first, last] = [0.0, 1.0].map(|at| HeldCard { centre: [at; 2], height: 0.01, ..card });
    for format in FORMATS {
        let mut studio = studio(room).with_format(format);
        let (whole, part) = (studio.shoot(&[first, card, last]), studio.shoot(&[card]));
        assert!((20..220).all(|y| (0..320).all(|x| whole.rgb(x, y) == part.rgb(x, y))), "{format:?}");
    }
}

#[test]
fn any_pose_at_any_size_is_filmed_and_leaves_no_trace() {
    let mut random = Pcg32::seed_from_u64(7);
    for format in FORMATS.repeat(10) {
        let (width, height) = (random.random_range(1..70), random.random_range(1..70));
        let mut studio = Studio::new(width, height, 3).with_room(Room { defocus: 0.7, ..clean() }).with_format(format);
        let empty = studio.shoot(&[]);
        for height in [0.0, 0.01, 0.5, 9.0, f32::NAN] {
            let [x, y, turn, up, right] = [(); 5].map(|()| random.random_range(-1.0..2.0));
            let tilt = [up * 90.0, right * 90.0];
            studio.shoot(&[HeldCard { centre: [x, y], height, turn: turn * 360.0, tilt, ..HeldCard::blank() }]);
        }
        assert!(studio.shoot(&[]) == empty, "{format:?} at {width}x{height}");
    }
}

#[test]
fn noise_stops_at_black_and_white_and_spares_the_next_byte() {
    for (level, noise) in (0..=u8::MAX).flat_map(|level| (i8::MIN..=i8::MAX).map(move |noise| (level, noise))) {
        let [levels, noises] = [level, noise.cast_unsigned()].map(|byte| u64::from_le_bytes([byte; 8]));
        assert_eq!(sensor::add_saturating(levels, noises).to_le_bytes(), [level.saturating_add_signed(noise); 8]);
    }
}
