//! Vision, from the camera's bytes to the game's sight, at 640 x 480.

use std::path::PathBuf;

use anyhow::Result;
use simulated::{HeldCard, Room, Studio, Surface};
use spell::Spell;
use spellbox::harness::Viewer;
use ui::input::{Sight, SightRequest, WindowRequest};
use vision::{Frame, PixelFormat, Reader, picture};

use crate::{FRAME_BUDGET, Table, WORST_FRAME, counted, goals::Goal, scenes};

const SIZE: [usize; 2] = [640, 480];
/// The median frame with one card in play.
const ONE_CARD: Goal = Goal::reached(1.5);
/// The median frame of six cards, with decoding. That alone takes 7 million, half of it in the Huffman codes.
const SIX_FROM_MJPEG: Goal = Goal { target: 7.0, guard: 11.0 };
/// The worst frame on the camera's thread. Heavy noise makes a JPEG several times as long.
const DECODING: Goal = Goal { guard: 14.0, ..WORST_FRAME };
/// Frames of each scene: more than lie between two searches of the whole picture.
const FRAMES: usize = 20;

pub fn count(table: &mut Table, pictures: &[PathBuf]) -> Result<()> {
    table.heading("Vision");
    for format in [PixelFormat::Yuyv, PixelFormat::Yuv420] {
        let mut frames = Vec::new();
        for (_, surface, spell) in scenes::TABLES {
            let mut studio = studio(surface).with_format(format);
            let clip = (0..scenes::CLIP_FRAMES).map(|number| studio.shoot(&[scenes::passing_card(spell, number)]));
            frames.extend(watch(clip, Ok)?.0);
        }
        let name = format!("one card in play, {format:?}");
        let median = table.add(&name, frames, WORST_FRAME, "");
        table.hold_to(ONE_CARD, &format!("the median frame of {name}"), median);
    }

    let spell = |index: usize| HeldCard::new(Spell::ALL[2 * index + index % 2]);
    let drawn = |index: usize| HeldCard { style: simulated::Style::HandDrawn(index as u64), ..spell(index) };
    let emblem = |index: usize| HeldCard { spell: Some(Spell::LEECH), ..HeldCard::emblem(4 + 8 * index as u8) };
    let kinds: [(&str, &dyn Fn(usize) -> HeldCard); 3] =
        [("spells", &spell), ("drawings", &drawn), ("emblems", &emblem)];
    for (name, card) in kinds {
        let mut studio = studio(Surface::Wood);
        let frames: Vec<Frame> = (0..FRAMES).map(|number| studio.shoot(&six(card, number))).collect();
        let seen = both_ways(table, &format!("six {name}"), &frames)?;
        table.shortfalls.require(seen.iter().all(|&seen| seen == 6), format!("of six {name}, {seen:?} were read"));
    }

    let given = pictures.iter().map(|path| Ok((path.display().to_string(), picture::load(path)?)));
    let worst = scenes::worst_frames(SIZE)?.into_iter().map(|(name, frame)| (name.to_owned(), frame));
    for (name, frame) in worst.chain(given.collect::<Result<Vec<_>>>()?) {
        // Each is shown in turn with itself upside down, so that nothing is ever still or known.
        let mut turned = frame.to_image();
        image::imageops::rotate180_in_place(&mut turned);
        let turned = Frame::new(PixelFormat::Rgb, frame.width(), frame.height(), frame.width() * 3, turned.into_raw())?;
        let frames = [&frame, &frame, &frame, &turned, &frame, &turned].map(as_camera_sends);
        let frames = frames.into_iter().collect::<Result<Vec<_>>>()?;
        table.add(&name, watch(frames.iter().cloned(), Ok)?.0, WORST_FRAME, "");
        let jpeg = scenes::as_mjpeg(&frames[0])?;
        let (decoded, cost) = counted(|| picture::decode_mjpeg(&jpeg));
        table.add(&format!("  decoding {name}"), decoded.map(|_| vec![cost])?, DECODING, "on the camera's thread");
    }
    Ok(())
}

fn studio(surface: Surface) -> Studio {
    Studio::new(SIZE[0], SIZE[1], 1).with_room(Room { surface, ..Room::default() })
}

fn as_camera_sends(frame: &Frame) -> Result<Frame> {
    picture::decode_mjpeg(&picture::encode_jpeg(frame)?)
}

/// Six cards that are all there in the first frame, slide about for half of the scene, and then rest.
fn six(card: &dyn Fn(usize) -> HeldCard, number: usize) -> Vec<HeldCard> {
    let slid = number.min(FRAMES / 2) as f32;
    let place = |index: usize| HeldCard {
        centre: [0.18 + 0.3 * (index % 3) as f32 + 0.004 * slid, 0.27 + 0.46 * (index / 3) as f32],
        turn: 6.0 * index as f32 - 20.0 + slid,
        height: 0.36,
        ..card(index)
    };
    (0..6).map(place).collect()
}

/// Counts a scene from a camera that sends raw frames and from one that sends MJPEG. Gives the cards in their last frames.
fn both_ways(table: &mut Table, name: &str, frames: &[Frame]) -> Result<[usize; 2]> {
    let (raw, last_raw) = watch(frames.iter().cloned(), Ok)?;
    table.add(name, raw, WORST_FRAME, "");
    let jpegs = frames.iter().map(scenes::as_mjpeg).collect::<Result<Vec<_>>>()?;
    let size = format!("{} kB", jpegs[0].len() / 1000);
    let (compressed, last_compressed) = watch(jpegs.into_iter(), |jpeg| picture::decode_mjpeg(&jpeg))?;
    // Decoding has a thread of its own, so the two together are held only to the whole budget.
    let median = table.add(&format!("{name}, with decoding MJPEG"), compressed, FRAME_BUDGET, &size);
    table.hold_to(SIX_FROM_MJPEG, &format!("the median frame of {name} from MJPEG"), median);
    Ok([last_raw, last_compressed].map(|sight| sight.map_or(0, |sight| sight.cards.len() + sight.emblems.len())))
}

/// The cost of each frame, and the last sight. Now and then the game asks for the window of emblem 4.
fn watch<T>(sent: impl Iterator<Item = T>, decode: fn(T) -> Result<Frame>) -> Result<(Vec<u64>, Option<Sight>)> {
    let (mut reader, mut viewer, mut costs, mut last) = (Reader::default(), Viewer::default(), Vec::new(), None);
    for (number, bytes) in sent.enumerate() {
        let window = (number % 8 == 2).then_some(WindowRequest { number: 4, size: [96, 96], keeps_shadows: false });
        let request = SightRequest { window, ..SightRequest::default() };
        let (sight, cost) =
            counted(|| decode(bytes).map(|frame| viewer.sight(&frame, &reader.follow(&frame), request)));
        last = Some(sight?);
        costs.push(cost);
    }
    Ok((costs, last))
}
