//! No frame may crash the reader. These are torn, shifted, noisy and half covered.
//!
//! They are small, and their cards fill them, so that nearly all the time goes on the code that a spoilt card reaches.

use std::{
    ops::Range,
    panic::{AssertUnwindSafe, catch_unwind},
};

use image::{Rgb, RgbImage, imageops};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use simulated::{HeldCard, Studio, Style};
use spell::{Ink, Spell};
use vision::{Frame, PixelFormat, Reader};

/// The frames that one reader is shown, so that it follows cards from each into the next.
const FRAMES_IN_A_FILM: usize = 8;

/// Clean pictures of each spell, in groups of one size and style.
fn clean_pictures() -> Vec<Vec<RgbImage>> {
    let styles: [fn(u64) -> Style; 5] =
        [|_| Style::Wide, |_| Style::Printed, Style::Sketched, Style::Scrawled, |seed| Style::Emblem(4 + seed as u8)];
    let picture = |style: Style, seed: u64| {
        let ([width, height], ink) =
            if style == Style::Wide { ([272, 160], Ink::Black) } else { ([104, 128], Ink::ALL[seed as usize % 5]) };
        let card = HeldCard { style, ink, height: 0.92, ..HeldCard::new(Spell::ALL[seed as usize]) };
        Studio::new(width, height, seed).with_format(PixelFormat::Rgb).shoot(&[card]).to_image()
    };
    styles.iter().map(|style| (0..12).map(|seed| picture(style(seed), seed)).collect()).collect()
}

/// Does one kind of harm to a random part of `picture`. A tear shows part of `other`.
fn spoil(picture: &mut RgbImage, other: &RgbImage, random: &mut Pcg32) {
    let (width, height) = picture.dimensions();
    let (left, top) = (random.random_range(0..width), random.random_range(0..height));
    let (across, down) = (random.random_range(1..=width - left), random.random_range(1..=height - top));
    let row_bytes = 3 * width as usize;
    let rows = top as usize * row_bytes..(top + down) as usize * row_bytes;
    let colour = Rgb(if random.random() { random.random() } else { [random.random(); 3] });
    let mut cover = |x: u32, y: u32, size: [u32; 2]| {
        imageops::replace(picture, &RgbImage::from_pixel(size[0], size[1], colour), x.into(), y.into());
    };
    match random.random_range(0..7) {
        0 => cover(left, top, [across, down]),
        1 => cover(left, 0, [random.random_range(1..6), height]),
        2 => cover(0, top, [width, random.random_range(1..6)]),
        3 => {
            for _ in 0..random.random_range(1..24) {
                let size = [(); 2].map(|()| random.random_range(1..6));
                cover(random.random_range(0..width), random.random_range(0..height), size);
            }
        }
        4 => (**picture)[rows.clone()].copy_from_slice(&other.as_raw()[rows]),
        5 => (**picture)[rows].rotate_left(3 * random.random_range(0..=across as usize)),
        _ => {
            let (strength, mut grain) = (random.random_range(1..5), [0_u8; 1021]);
            random.fill(&mut grain);
            for (level, &grain) in (**picture)[rows].iter_mut().zip(grain.iter().cycle()) {
                *level = level.saturating_add_signed(grain.cast_signed() >> strength);
            }
        }
    }
}

/// Shows the reader the film of each seed, and checks that a fair share of the cards were still found.
fn assert_survives(seeds: Range<u64>) {
    let (groups, mut reader) = (clean_pictures(), Reader::default());
    let (mut found, mut crashes) = (0, Vec::new());
    for seed in seeds.clone() {
        let mut random = Pcg32::seed_from_u64(seed);
        let group = &groups[random.random_range(0..groups.len())];
        for index in 0..FRAMES_IN_A_FILM {
            let mut picture = group[random.random_range(0..group.len())].clone();
            for _ in 0..random.random_range(1..4) {
                spoil(&mut picture, &group[random.random_range(0..group.len())], &mut random);
            }
            let (width, height) = (picture.width() as usize, picture.height() as usize);
            let frame = Frame::new(PixelFormat::Rgb, width, height, 3 * width, picture.into_raw()).unwrap();
            match catch_unwind(AssertUnwindSafe(
                || if index == 0 { reader.read(&frame) } else { reader.follow(&frame) },
            )) {
                Ok(reading) => found += usize::from(reading.markers.len() >= 2),
                Err(_) => crashes.push(seed),
            }
        }
    }
    assert_eq!(crashes, [0; 0], "the films of these seeds crash the reader");
    assert!(found * 2 > seeds.count() * FRAMES_IN_A_FILM, "only {found} frames reached a card");
}

#[test]
fn spoilt_frames_do_not_crash_the_reader() {
    assert_survives(0..40);
}

#[test]
#[ignore = "takes a quarter of an hour: see docs/reader.md"]
fn a_million_spoilt_frames_do_not_crash_the_reader() {
    const FILMS_IN_A_ROUND: u64 = 20_000 / FRAMES_IN_A_FILM as u64;
    for round in 0..50 {
        assert_survives(round * FILMS_IN_A_ROUND..(round + 1) * FILMS_IN_A_ROUND);
        println!("{} frames", (round + 1) * 20_000);
    }
}

/// The solid shape is in two pieces, and a speck of ink lies in its hole.
#[test]
fn a_torn_wide_card_with_a_speck_in_its_hole_is_no_other_spell() {
    let card = HeldCard { style: Style::Wide, height: 0.9, ..HeldCard::new(Spell::RENEWAL) };
    let clean = Studio::new(400, 240, 1).with_format(PixelFormat::Rgb).shoot(&[card]).to_image();
    for speck_x in (170..230).step_by(6) {
        let mut picture = clean.clone();
        imageops::replace(&mut picture, &RgbImage::from_pixel(400, 8, Rgb([235; 3])), 0, 146);
        imageops::replace(&mut picture, &RgbImage::from_pixel(4, 4, Rgb([20; 3])), speck_x, 148);
        imageops::replace(&mut picture, &RgbImage::from_pixel(4, 4, Rgb([20; 3])), speck_x, 118);
        let frame = Frame::new(PixelFormat::Rgb, 400, 240, 1200, picture.into_raw()).unwrap();
        assert!(Reader::default().read(&frame).cards.iter().all(|card| card.spell == Spell::RENEWAL));
    }
}
