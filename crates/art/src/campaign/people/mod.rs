//! Portraits for the story.

mod company;
mod dress;
pub(super) mod face;
pub(super) mod heads;
mod strangers;

use std::sync::OnceLock;

use ui::Canvas;

use super::brush::{Easel, inked};

const WIDTH: i32 = 64;
const HEIGHT: i32 = 72;

type Painter = fn(&mut Easel);

const CAST: [(&str, Painter); 21] = [
    ("wren", company::wren),
    ("aldous", company::aldous),
    ("bram", company::bram),
    ("odile", company::odile),
    ("pip", company::pip),
    ("hodge", company::hodge),
    ("sunniva", company::sunniva),
    ("kestrel", company::kestrel),
    ("marlo", company::marlo),
    ("yara", company::yara),
    ("fenn", company::fenn),
    ("barnacle", company::barnacle),
    ("grull", strangers::grull),
    ("vask", strangers::vask),
    ("sirocco", strangers::sirocco),
    ("morrow", strangers::morrow),
    ("regent", strangers::regent),
    ("villager", strangers::villager),
    ("elder", strangers::elder),
    ("merchant", strangers::merchant),
    ("soldier", strangers::soldier),
];

/// The id of every portrait.
pub const PORTRAITS: &[&str] = &{
    let mut ids = [""; CAST.len()];
    let mut index = 0;
    while index < ids.len() {
        ids[index] = CAST[index].0;
        index += 1;
    }
    ids
};

/// Head and shoulders facing right, 64 by 72 pixels, on a see-through ground.
pub fn portrait(id: &str) -> Option<&'static Canvas> {
    static PAINTED: [OnceLock<Canvas>; CAST.len()] = [const { OnceLock::new() }; _];
    let index = PORTRAITS.iter().position(|&known| known == id)?;
    Some(PAINTED[index].get_or_init(|| {
        let mut easel = Easel::new(WIDTH, HEIGHT, (0, 0));
        CAST[index].1(&mut easel);
        inked(&easel.canvas)
    }))
}
