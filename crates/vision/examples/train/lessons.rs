//! Sketches, painted as a camera would show a card's window and traced by the reader.

use anyhow::Result;
use opencv::{core::Size, imgproc, prelude::*};
use rand::RngExt;
use rand_pcg::Pcg32;
use simulated::Sketch;
use spell::{Shape, Spell};
use vision::{
    Vec2, point,
    training::{NAMES, Profile, Tracer},
};

const DOODLE_SHARE: f64 = 0.5;
/// The share of the spells that have something thin and pale across them.
const STREAKED_SHARE: f64 = 0.12;
/// The share of the drawings that are seen as in the attempt at a broad line.
const BROAD_SHARE: f64 = 0.15;

/// One figure, and the index of its name.
pub struct Lesson {
    pub profile: Profile,
    pub name: usize,
}

pub fn make(drawings: u64, random: &mut Pcg32) -> Result<Vec<Lesson>> {
    let (mut tracer, mut lessons) = (Tracer::default(), Vec::new());
    let grain: Vec<f32> = (0..1 << 16).map(|_| random.random::<f32>() - random.random::<f32>()).collect();
    for _ in 0..drawings {
        let doodle = random.random_bool(DOODLE_SHARE);
        let sketch = if doodle {
            Sketch::doodle(random.random())
        } else {
            let [big, small] = [(); 2].map(|()| Shape::ALL[random.random_range(0..3)]);
            Sketch::spell(Spell { big, small: random.random_bool(0.55).then_some(small) }, random.random())
        };
        let mut ink = paint(&sketch);
        if !doodle && random.random_bool(STREAKED_SHARE) {
            streak(&mut ink, random);
        }
        let Some((big, small)) = tracer.profiles(&film(&ink, &grain, random)?, random.random_bool(BROAD_SHARE))? else {
            continue;
        };
        // A big shape that has run together with what is inside it must not pass for one alone.
        let merged = sketch.small.is_some() && small.is_none();
        let figures = [Some((big, sketch.big.filter(|_| !merged))), small.map(|small| (small, sketch.small.flatten()))];
        lessons.extend(figures.into_iter().flatten().map(|(profile, name)| Lesson {
            profile,
            name: Shape::ALL.iter().position(|&shape| Some(shape) == name).unwrap_or(NAMES - 1),
        }));
    }
    Ok(lessons)
}

/// The share of each pixel that the pen covers.
fn paint(sketch: &Sketch) -> Vec<f32> {
    let (side, millimetres) = Tracer::side();
    let (scale, mut ink) = (side as f32 / millimetres, vec![0.0_f32; side * side]);
    let reach = sketch.pen * scale / 2.0 + 0.5;
    for pair in sketch.strokes.iter().flat_map(|stroke| stroke.windows(2)) {
        let [from, to] = [pair[0], pair[1]].map(|at| at * scale + point(0.5, 0.5) * (side - 1) as f32);
        let span = |one: f32, other: f32| {
            (one.min(other) - reach + 1.0) as usize..side.min((one.max(other) + reach + 1.0) as usize)
        };
        let (along, per_length) = (to - from, (to - from).dot(to - from).max(1e-6).recip());
        for y in span(from.y, to.y) {
            for x in span(from.x, to.x) {
                let at = point(x as f32, y as f32) - from;
                let off = at - along * (at.dot(along) * per_length).clamp(0.0, 1.0);
                ink[y * side + x] = ink[y * side + x].max((reach - off.dot(off).sqrt()).min(1.0));
            }
        }
    }
    ink
}

/// Wipes a thin band out of the ink.
fn streak(ink: &mut [f32], random: &mut Pcg32) {
    let side = Tracer::side().0;
    let (across, half) = (Vec2::towards(random.random_range(0.0..7.0)), random.random_range(0.5..2.2));
    let offset = across.dot(point(0.5, 0.5) * side as f32) + random.random_range(-14.0..14.0);
    for (index, ink) in ink.iter_mut().enumerate() {
        let off = (across.dot(point((index % side) as f32, (index / side) as f32)) - offset).abs();
        *ink *= (off - half + 0.5).clamp(0.0, 1.0);
    }
}

/// The window, through a lens and a sensor.
fn film(ink: &[f32], grain: &[f32], random: &mut Pcg32) -> Result<Vec<u8>> {
    let (side, mut blurred) = (Tracer::side().0 as i32, Mat::default());
    let blur = 0.5 + 1.4 * random.random::<f64>().powi(3);
    imgproc::gaussian_blur_def(&Mat::new_rows_cols_with_data(side, side, ink)?, &mut blurred, Size::new(9, 9), blur)?;
    let (darkness, noise) = (random.random_range(100.0..190.0), random.random_range(1.0..9.0));
    let pixels = blurred.data_typed::<f32>()?.iter().zip(&grain[random.random_range(0..grain.len() - ink.len())..]);
    Ok(pixels.map(|(ink, grain)| (210.0 - ink * darkness + grain * noise) as u8).collect())
}
