//! A clip of play: cards arrive, move about, rest and leave, over several tables.

use anyhow::Result;
use simulated::{Room, Studio};
use vision::{PixelFormat, Reader};

use crate::{
    race::Race,
    scenes::{CLIP_FRAMES, TABLES, passing_card},
    stock::Stock,
};

/// Stock is far quicker on a bare table than on a grainy one, so each is also reported alone.
pub fn ratios_by_table(race: &Race) -> String {
    let ratio = |index: usize| {
        format!("{} {:.1}x", TABLES[index].0, race.ratio_over(index * CLIP_FRAMES..(index + 1) * CLIP_FRAMES))
    };
    (0..TABLES.len()).map(ratio).collect::<Vec<_>>().join(", ")
}

/// The times, and the most frames that any card was wholly in view before two readings in a row named it.
pub fn play(stock: &mut Stock, size: [usize; 2], format: PixelFormat) -> Result<(Race, usize)> {
    let (mut race, mut slowest) = (Race::default(), 0);
    for (_, surface, spell) in TABLES {
        let mut studio =
            Studio::new(size[0], size[1], 1).with_room(Room { surface, ..Room::default() }).with_format(format);
        let (mut reader, mut waited, mut agreed) = (Reader::default(), 0, 0);
        for number in 0..CLIP_FRAMES {
            let card = passing_card(spell, number);
            let reading = race.run(stock, &mut reader, Reader::follow, &studio.shoot(&[card]))?;
            let inside = |corner: &[f32; 2]| (0..2).all(|axis| (0.0..size[axis] as f32).contains(&corner[axis]));
            if agreed < 2 {
                waited += usize::from(studio.corners(&card).is_some_and(|corners| corners.iter().all(inside)));
                agreed = if reading.cards.iter().any(|card| card.spell == spell) { agreed + 1 } else { 0 };
            }
        }
        slowest = slowest.max(waited);
    }
    Ok((race, slowest))
}
