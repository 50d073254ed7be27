//! From a PDF to cards under the simulated camera: `pdftoppm` prints it, a printer spoils it, and it is cut up.

use std::{collections::HashMap, fs, process::Command};

use image::{Rgb, RgbImage, imageops};
use kit::{Deck, Options, Paper, Set};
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
        let shift = (OUT_OF_REGISTER * DENSITY) as u32;
        RgbImage::from_fn(face.width(), face.height(), |x, y| {
            let cover = face[(x, y)].0.map(|level| 1.0 - f32::from(level) / 255.0);
            let behind = reverse[((face.width() - 1 - x).saturating_sub(shift), y.saturating_sub(shift))];
            Rgb([0, 1, 2].map(|i| {
                let light = match self {
                    Printer::Colour => 1.0 - cover[i],
                    Printer::Grey => 1.0 - (0.3 * cover[0] + 0.59 * cover[1] + 0.11 * cover[2]),
                    Printer::Heavy => (1.0 - cover[i]) * (1.0 - 0.8 * cover[i]),
                    Printer::Fading => 1.0 - 0.6 * cover[i],
                    Printer::TwoSided => (1.0 - cover[i]) * (1.0 - SHOW_THROUGH * f32::from(255 - behind[i]) / 255.0),
                };
                (255.0 * light).round() as u8
            }))
        })
    }
}

fn rasterise(pdf: &[u8]) -> Vec<RgbImage> {
    let folder = tempfile::tempdir().unwrap();
    let mut pdftoppm = Command::new("pdftoppm");
    fs::write(folder.path().join("in.pdf"), pdf).unwrap();
    pdftoppm.args(["-r", &(DENSITY * 25.4).to_string(), "in.pdf", "page"]).current_dir(&folder);
    assert!(pdftoppm.status().expect("pdftoppm is missing: run `make setup`").success());
    (1..)
        .map_while(|page| Some(image::open(folder.path().join(format!("page-{page}.ppm"))).ok()?.into_rgb8()))
        .collect()
}

/// The piece of `page` with this top left corner, in mm from its middle, and this size.
pub fn cut(page: &RgbImage, [left, top]: [f32; 2], size: [f32; 2]) -> RgbImage {
    let [x, y] = [(page.width(), left), (page.height(), top)].map(|(side, at)| side as f32 / 2.0 + at * DENSITY);
    let [width, height] = size.map(|mm| (mm * DENSITY) as u32);
    imageops::crop_imm(page, x.round() as u32, y.round() as u32, width, height).to_image()
}

pub fn sheets(set: Set, ink: Ink, plain: bool, deck: Deck) -> Vec<RgbImage> {
    rasterise(&kit::pdf(set, &Options { paper: Paper::A4, ink, plain, deck, campaign: &story::built_in() }))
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
        if (left..right).contains(&x) && (top..bottom).contains(&y) {
            let paper = u32::from(pixel[0]);
            pixel.0 = deck::ink_colour(ink).map(|level| (paper + u32::from(level) * (255 - paper) / 255) as u8);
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
    kept(imageops::resize(&mat, 640, 480, imageops::Triangle))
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
        let (place, deck) = (spell.map_or(Spell::ALL.len(), Spell::index), (seed % 2) as usize);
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
