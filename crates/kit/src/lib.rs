//! All that is printed: the illustrated cards, and the guide, mat, box and stand that go with them.
//!
//! Each set is a list of pages, and a page is a [`Drawing`] in millimetres about its middle, so it suits either paper.
//!
//! This library is internal: any release may change it.

mod card;
mod emblems;
mod frame;
mod guide;
mod mat;
mod paint;
mod pdf;
mod pictures;
mod sheet;
mod spells;
mod stand;
#[cfg(test)]
mod tests;
mod trading;
mod tuck_box;

use std::collections::BTreeSet;

pub use card::Card;
use deck::{Drawing, Mark, Rgb, Text};
use rules::campaign::Campaign;
pub use sheet::{CARDS as CARDS_ON_A_SHEET, Paper, card_places};
use spell::{Ink, Spell, layout::EMBLEM_NUMBERS};
use strum::{IntoStaticStr, VariantArray};
pub use trading::TradingCard;

/// A part of the kit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Set {
    Spells,
    Blanks,
    Backs,
    Players,
    Heroes,
    Numbers,
    Monsters,
    Guide,
    Mat,
    Box,
    Stand,
    All,
}

impl Set {
    pub const ALL: [Set; Set::VARIANTS.len()] = *Set::VARIANTS.as_array().unwrap();

    /// Its word on the command line.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// One of the two decks, which differ in the colour of their rims and backs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Deck {
    Sun,
    Moon,
}

impl Deck {
    pub const ALL: [Deck; Deck::VARIANTS.len()] = *Deck::VARIANTS.as_array().unwrap();

    /// Its word on the command line.
    pub fn id(self) -> &'static str {
        self.into()
    }

    fn colour(self) -> Rgb {
        [[255, 212, 84], [176, 160, 250]][self as usize]
    }

    fn deep_colour(self) -> Rgb {
        [[214, 120, 20], [96, 76, 200]][self as usize]
    }
}

/// How to print.
#[derive(Clone, Copy)]
pub struct PrintOptions<'a> {
    pub paper: Paper,
    /// The colour of the spells' shapes.
    pub ink: Ink,
    /// Spells and backs as outlines to colour in.
    pub plain: bool,
    pub deck: Deck,
    /// Whose heroes to print.
    pub campaign: &'a Campaign,
}

/// What to print.
#[derive(Clone, Copy)]
pub enum Contents<'a> {
    Set(Set),
    /// Those of these that [exist](Card::exists), in this order.
    Cards(&'a [Card]),
}

impl From<Set> for Contents<'_> {
    fn from(set: Set) -> Self {
        Contents::Set(set)
    }
}

impl Contents<'_> {
    /// In this thread's language.
    fn pages(self, options: &PrintOptions) -> Vec<Drawing> {
        let options = &PrintOptions { campaign: &story::translated(options.campaign), ..*options };
        match self {
            Contents::Set(set) => pages(set, options),
            Contents::Cards(cards) => {
                sheet::fronts(&Vec::from_iter(cards.iter().filter_map(|card| card.face(options))))
            }
        }
    }
}

/// A set, or some cards, as a PDF.
pub fn pdf<'a>(contents: impl Into<Contents<'a>>, options: &PrintOptions) -> Vec<u8> {
    pdf::write(&contents.into().pages(options), options.paper.size())
}

/// Sheets of trading cards as a PDF, on A4.
pub fn trading_cards(cards: &[TradingCard]) -> Vec<u8> {
    pdf::write(&sheet::fronts(&cards.iter().map(trading::card).collect::<Vec<_>>()), Paper::A4.size())
}

/// The letters of the whole kit, in this thread's language, that its typefaces lack.
pub fn missing_letters(campaign: &Campaign) -> BTreeSet<char> {
    missing_letters_in(
        Set::All,
        &PrintOptions { paper: Paper::A4, ink: Ink::Black, plain: false, deck: Deck::Sun, campaign },
    )
}

/// The same, of one set or of some cards.
pub fn missing_letters_in<'a>(contents: impl Into<Contents<'a>>, options: &PrintOptions) -> BTreeSet<char> {
    let pages = contents.into().pages(options);
    let marks = pages.iter().flat_map(|page| &page.marks);
    marks
        .filter_map(|(mark, _)| if let Mark::Text(text) = mark { Some(text) } else { None })
        .flat_map(Text::missing_letters)
        .collect()
}

fn pages(set: Set, options: &PrintOptions) -> Vec<Drawing> {
    let deck_sheets = Spell::ALL.len().div_ceil(sheet::CARDS);
    match set {
        Set::Spells => {
            let mut faces: Vec<_> = Spell::ALL.map(|spell| spells::card(spell, options)).into();
            faces.resize(deck_sheets * sheet::CARDS, spells::blank(options));
            sheet::fronts(&faces)
        }
        Set::Blanks => sheet::fronts(&vec![spells::blank(options); sheet::CARDS]),
        Set::Backs => vec![sheet::backs(&emblems::back(options)); deck_sheets],
        Set::Players => sheet::fronts(&emblems::players()),
        Set::Heroes => sheet::fronts(&emblems::heroes(options.campaign)),
        Set::Numbers => sheet::fronts(&EMBLEM_NUMBERS.map(emblems::numbered).collect::<Vec<_>>()),
        Set::Monsters => sheet::fronts(&vec![emblems::monster(); sheet::CARDS]),
        Set::Guide => vec![guide::page()],
        Set::Mat => mat::pages(),
        Set::Box => vec![tuck_box::page()],
        Set::Stand => stand::pages(),
        Set::All => {
            // Each sheet of spells is followed by its back, for a printer that does both sides.
            let decks = Deck::ALL.into_iter().flat_map(|deck| {
                let [fronts, backs] =
                    [Set::Spells, Set::Backs].map(|set| pages(set, &PrintOptions { deck, ..*options }));
                fronts.into_iter().zip(backs).flat_map(<[Drawing; 2]>::from)
            });
            let emblems = sheet::fronts(&[emblems::players(), emblems::heroes(options.campaign)].concat());
            let rest = [Set::Monsters, Set::Guide, Set::Mat, Set::Box, Set::Stand];
            decks.chain(emblems).chain(rest.into_iter().flat_map(|set| pages(set, options))).collect()
        }
    }
}
