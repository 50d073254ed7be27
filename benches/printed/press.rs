//! From a PDF to cards under the simulated camera: `pdftoppm` prints it, a printer spoils it, and it is cut up.

use std::{collections::HashMap, fs, process::Command};

use image::{DynamicImage, Rgb, RgbImage, imageops};
use kit::{Deck, Paper, PrintOptions, Set};
use simulated::{HeldCard, Scan, Style};
use spell::{
    Ink, Spell,
    layout::{CARD, MAT},
};

/// Pixels to a millimetre.
const DENSITY: f32 = 6.0;
/// The share of the ink on the other side that shows through office paper, and how far out it may be, in mm.
const SHOW_THROUGH: f32 = 0.15;
const OUT_OF_REGISTER: f32 = 2.0;

/// The deck of the first release: black shapes on bare paper, edge to edge.
const FIRST_EDITION: &[u8] = include_bytes!("../../tests/fixtures/deck-first-edition.pdf");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Printer {
    Colour,
    Grey,
    /// Its dots spread, so that half cover prints as 70%.
    Heavy,
    /// It has 60% of the ink.
    Fading,
    /// In colour, on paper so thin that the other side shows.
    TwoSided,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Edition {
    First,
    Plain,
    Illustrated,
}

impl Printer {
    pub fn print(self, face: &RgbImage, reverse: &RgbImage) -> RgbImage {
        let toned = |light: fn(f32) -> f32| {
            let table: Vec<u8> = (0..=255_u8).map(|level| (255.0 * light(f32::from(level) / 255.0)) as u8).collect();
            let mut print = face.clone();
            print.iter_mut().for_each(|level| *level = table[usize::from(*level)]);
            print
        };
        match self {
            Printer::Colour => face.clone(),
            Printer::Grey => DynamicImage::from(face.clone()).grayscale().into_rgb8(),
            Printer::Heavy => toned(|light| light * (0.2 + 0.8 * light)),
            Printer::Fading => toned(|light| 0.4 + 0.6 * light),
            Printer::TwoSided => {
                let (mut print, behind) = (face.clone(), DynamicImage::from(reverse.clone()).fliph());
                let down_and_across = (OUT_OF_REGISTER * DENSITY) as usize * (face.width() as usize + 1) * 3;
                for (level, &behind) in print.iter_mut().skip(down_and_across).zip(behind.as_bytes()) {
                    *level -= (f32::from(*level) * SHOW_THROUGH * f32::from(255 - behind) / 255.0) as u8;
                }
                print
            }
        }
    }
}

fn rasterise(pdf: &[u8]) -> Vec<DynamicImage> {
    let folder = tempfile::tempdir().unwrap();
    let mut pdftoppm = Command::new("pdftoppm");
    fs::write(folder.path().join("in.pdf"), pdf).unwrap();
    pdftoppm.args(["-r", &(DENSITY * 25.4).to_string(), "in.pdf", "page"]).current_dir(&folder);
    assert!(pdftoppm.status().expect("pdftoppm is missing: run `make setup`").success());
    (1..).map_while(|page| image::open(folder.path().join(format!("page-{page}.ppm"))).ok()).collect()
}

/// The piece of `page` with this top left corner, in mm from its middle, and this size.
pub fn cut(page: &DynamicImage, [left, top]: [f32; 2], size: [f32; 2]) -> RgbImage {
    let [x, y] = [(page.width(), left), (page.height(), top)].map(|(side, at)| side as f32 / 2.0 + at * DENSITY);
    let [width, height] = size.map(|mm| (mm * DENSITY) as u32);
    page.crop_imm(x.round() as u32, y.round() as u32, width, height).into_rgb8()
}

pub fn sheets(set: Set, ink: Ink, plain: bool, deck: Deck) -> Vec<DynamicImage> {
    rasterise(&kit::pdf(set, &PrintOptions { paper: Paper::A4, ink, plain, deck, campaign: &story::built_in() }))
}

/// Every place on the sheets of a set.
pub fn cards(set: Set, ink: Ink, plain: bool, deck: Deck) -> Vec<RgbImage> {
    let sheets = sheets(set, ink, plain, deck);
    sheets.iter().flat_map(|sheet| kit::card_places().map(|place| cut(sheet, place, CARD))).collect()
}

/// The first edition was black alone, so its shapes are inked here.
fn first_edition(ink: Ink) -> Vec<RgbImage> {
    let places =
        (0..8_u8).map(|index| [(f32::from(index % 4) - 2.0) * CARD[0], (f32::from(index / 4) - 1.0) * CARD[1]]);
    let sheets = rasterise(FIRST_EDITION);
    let mut cards: Vec<_> = sheets.iter().flat_map(|it| places.clone().map(|place| cut(it, place, CARD))).collect();
    let [left, top, right, bottom] = spell::layout::WINDOW.map(|mm| (mm * DENSITY) as u32);
    for (x, y, pixel) in cards.iter_mut().flat_map(|card| card.enumerate_pixels_mut()) {
        let paper = u32::from(pixel.0[0]);
        if paper < 255 && (left..right).contains(&x) && (top..bottom).contains(&y) {
            pixel.0 =
                spell::layout::ink_colour(ink).map(|level| (paper + u32::from(level) * (255 - paper) / 255) as u8);
        }
    }
    cards
}

/// The mat's two sheets, taped together.
pub fn mat() -> &'static Scan {
    let mut mat = RgbImage::new((MAT[0] * DENSITY) as u32, (MAT[1] * DENSITY) as u32);
    for (side, page) in (0..).zip(sheets(Set::Mat, Ink::Black, false, Deck::Sun)) {
        let half = imageops::rotate90(&cut(&page, [-MAT[1] / 2.0, -MAT[0] / 4.0], [MAT[1], MAT[0] / 2.0]));
        imageops::replace(&mut mat, &half, side * i64::from(half.width()), 0);
    }
    kept(DynamicImage::from(mat).resize_exact(640, 480, imageops::Triangle).into_rgb8())
}

pub fn kept(picture: RgbImage) -> &'static Scan {
    Box::leak(Box::new(Scan(picture)))
}

/// Prints each deck and card when it is first asked for.
#[derive(Default)]
pub struct Press {
    decks: HashMap<(Edition, Ink, usize), Vec<RgbImage>>,
    backs: HashMap<(Edition, usize), RgbImage>,
    scans: HashMap<(Edition, Printer, Ink, usize, usize), &'static Scan>,
}

impl Press {
    /// `card` as this printer gives it. Even and odd `seed`s take the sun's deck and the moon's.
    pub fn printed(&mut self, card: HeldCard, edition: Edition, printer: Printer, seed: u64) -> HeldCard {
        let spell = match card.style {
            Style::Wide | Style::Emblem(_) => return card,
            Style::Printed => card.spell,
            _ => None,
        };
        let (place, deck) = (
            spell.map_or(Spell::ALL.len(), Spell::index),
            if edition == Edition::First { 0 } else { (seed % 2) as usize },
        );
        let (ink, plain) = (spell.map_or(Ink::Black, |_| card.ink), edition == Edition::Plain);
        let scan = self.scans.entry((edition, printer, ink, deck, place)).or_insert_with(|| {
            let faces = self.decks.entry((edition, ink, deck)).or_insert_with(|| match edition {
                Edition::First => first_edition(ink),
                _ => cards(Set::Spells, ink, plain, Deck::ALL[deck]),
            });
            let back = self.backs.entry((edition, deck)).or_insert_with(|| match edition {
                Edition::First => RgbImage::from_pixel(faces[0].width(), faces[0].height(), Rgb([255; 3])),
                _ => cards(Set::Backs, Ink::Black, plain, Deck::ALL[deck]).swap_remove(0),
            });
            kept(printer.print(&faces[place], back))
        });
        let ink = if printer == Printer::Grey && spell.is_some() { Ink::Black } else { card.ink };
        HeldCard { scan: Some(scan), ink, ..card }
    }
}
