//! What the benchmarks show the reader.

use anyhow::Result;
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use rand::{Rng, SeedableRng};
use simulated::{HeldCard, Room, Studio, Surface};
use spell::{Spell, layout::MARKER_BITS};
use vision::{Frame, PixelFormat};

/// The frames at which a card has arrived, stops moving about, starts to leave and has gone.
const CUES: [usize; 4] = [8, 20, 32, 40];
/// The frames of one card's clip.
pub const CLIP_FRAMES: usize = 46;

pub const TABLES: [(&str, Surface, Spell); 3] = [
    ("wood", Surface::Wood, Spell::LEECH),
    ("carpet", Surface::Carpet, Spell::WARD),
    ("bare", Surface::Plain([170; 3]), Spell::GAMBIT),
];

/// A card that arrives, moves about, rests and leaves. It is in motion for two thirds of its stay.
pub fn passing_card(spell: Spell, number: usize) -> HeldCard {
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

/// Frames with no card, in which the search has the most to do.
pub fn worst_frames([width, height]: [usize; 2]) -> Result<Vec<(&'static str, Frame)>> {
    let mut snow = vec![0; width * height];
    rand_pcg::Pcg32::seed_from_u64(1).fill_bytes(&mut snow);
    let film = |surface, brightness, noise| {
        Studio::new(width, height, 1).with_room(Room { surface, brightness, noise, ..Room::default() }).shoot(&[])
    };
    let paint = |is_dark: fn(usize, usize) -> bool| {
        let pixels = (0..width * height).map(|at| if is_dark(at % width, at / width) { 30 } else { 220 });
        Frame::new(PixelFormat::Grey, width, height, width, pixels.collect())
    };
    Ok(vec![
        ("empty table", film(Surface::Plain([170; 3]), 1.0, 1.0)),
        ("empty table, dark", film(Surface::Plain([170; 3]), 0.1, 2.0)),
        ("sensor noise", film(Surface::Plain([170; 3]), 0.3, 12.0)),
        ("pure noise", Frame::new(PixelFormat::Grey, width, height, width, snow)?),
        ("carpet", film(Surface::Carpet, 1.0, 2.0)),
        ("carpet, dim", film(Surface::Carpet, 0.2, 2.0)),
        ("chessboard", film(Surface::Chessboard, 1.0, 2.0)),
        ("fine chessboard", paint(|x, y| (x / 12 + y / 12).is_multiple_of(2))?),
        ("a wall of markers", paint(|x, y| is_marker_ink(x / 5, y / 5))?),
        ("a wall of tiny markers", paint(|x, y| is_marker_ink(x / 2, y / 2))?),
    ])
}

/// Whether a cell is black, on a wall that is tiled with the four corner markers.
fn is_marker_ink(x: usize, y: usize) -> bool {
    let (bits, [column, row]) = (MARKER_BITS[x / 8 % 2 + y / 8 % 2 * 2], [x % 8, y % 8]);
    let within = |cells: std::ops::Range<usize>| cells.contains(&column) && cells.contains(&row);
    within(1..7) && !(within(2..6) && bits >> (15 - (row - 2) * 4 - (column - 2)) & 1 == 1)
}

/// A frame as a webcam compresses it.
pub fn as_mjpeg(frame: &Frame) -> Result<Vec<u8>> {
    let mut jpeg = Vec::new();
    let mut encoder = Encoder::new(&mut jpeg, 80);
    encoder.set_sampling_factor(SamplingFactor::R_4_2_2);
    encoder.encode(&frame.to_image(), frame.width() as u16, frame.height() as u16, ColorType::Rgb)?;
    Ok(jpeg)
}
