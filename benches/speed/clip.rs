//! A clip of play: cards arrive, move about, rest and leave, over several tables.

use anyhow::Result;
use simulated::{HeldCard, Room, Studio, Surface};
use spell::Spell;
use vision::{PixelFormat, Reader};

use crate::{race::Race, stock::Stock};

/// The frames at which a card has arrived, stops moving about, starts to leave and has gone, and the next one's start.
/// It is in motion for two thirds of its stay.
const CUES: [usize; 5] = [8, 20, 32, 40, 46];

const TABLES: [(&str, Surface, Spell); 3] = [
    ("wood", Surface::Wood, Spell::LEECH),
    ("carpet", Surface::Carpet, Spell::WARD),
    ("bare", Surface::Plain([170; 3]), Spell::GAMBIT),
];

/// Stock is far quicker on a bare table than on a grainy one, so each is also reported alone.
pub fn ratios_by_table(race: &Race) -> String {
    let ratio =
        |index: usize| format!("{} {:.1}x", TABLES[index].0, race.ratio_over(index * CUES[4]..(index + 1) * CUES[4]));
    (0..TABLES.len()).map(ratio).collect::<Vec<_>>().join(", ")
}

/// The times, and the most frames that any card was wholly in view before two readings in a row named it.
pub fn play(stock: &mut Stock, size: [usize; 2], format: PixelFormat) -> Result<(Race, usize)> {
    let (mut race, mut slowest) = (Race::default(), 0);
    for (_, surface, spell) in TABLES {
        let mut studio =
            Studio::new(size[0], size[1], 1).with_room(Room { surface, ..Room::default() }).with_format(format);
        let (mut reader, mut waited, mut agreed) = (Reader::default(), 0, 0);
        for number in 0..CUES[4] {
            let card = held(spell, number);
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

fn held(spell: Spell, number: usize) -> HeldCard {
    let through = |from: usize, to: usize| ((number as f32 - from as f32) / (to - from) as f32).clamp(0.0, 1.0);
    let (arrived, wandered, left) = (through(0, CUES[0]), through(CUES[0], CUES[1]), through(CUES[2], CUES[3]));
    let tremble = (number as f32 * 2.1).sin() * 0.001;
    HeldCard {
        centre: [-0.25 + 0.65 * arrived + 0.15 * wandered + 0.75 * left, 0.55 - 0.1 * wandered + tremble],
        turn: -20.0 + 15.0 * arrived + 25.0 * wandered,
        tilt: [25.0 - 15.0 * wandered, 0.0],
        thumbs: [false, false, true, false],
        ..HeldCard::new(spell)
    }
}
