//! Seeded drawings as people make them: spells with crooked sides, tails and gaps, and doodles that are no spell.
//!
//! The reader's network is trained on these alone, and the simulated camera films them.

mod artist;
mod doodles;
mod shapes;

use artist::{Artist, Stroke, place};
use spell::{Shape, Spell};
use vision::{Vec2, point};

/// How far a drawing may reach from the middle of the window, in mm.
const ROOM: f32 = 22.5;

/// What a person would call one figure of a drawing: a shape, or `None` for anything else.
pub type Name = Option<Shape>;

/// The strokes to and fro with which the person of this seed colours in `outline`.
pub(crate) fn colouring(outline: &[Vec2], pitch: f32, seed: u64) -> Stroke {
    Artist::new(seed).shade(outline, pitch)
}

/// How many more times the person of this seed goes round a big figure. Two in thirteen do so at all.
fn further_laps(seed: u64) -> u64 {
    (seed % 13).saturating_sub(10)
}

/// A drawing, in millimetres from the middle of a card's window.
pub struct Sketch {
    pub strokes: Vec<Stroke>,
    /// The width of the pen.
    pub pen: f32,
    pub big: Name,
    /// What is inside the big figure, if anything is.
    pub small: Option<Name>,
}

impl Sketch {
    /// `spell`, as the person of this seed draws it.
    pub fn spell(spell: Spell, seed: u64) -> Sketch {
        let mut artist = Artist::new(seed);
        // Some big shapes leave no room for a small one, and are drawn again.
        loop {
            let size = if spell.small.is_some() { artist.between(33.0, 45.0) } else { artist.between(19.5, 45.0) };
            let outline = shapes::outline(spell.big, &mut artist);
            let mut strokes = shapes::draw(spell.big, &outline, size, &mut artist);
            for _ in 0..further_laps(seed) {
                let lap = shapes::draw(spell.big, &outline, size, &mut artist);
                strokes.extend(artist.misplace(lap, size, if spell.big == Shape::Circle { 0.16 } else { 0.08 }));
            }
            let mut sketch = Sketch::of(strokes, size, &mut artist);
            sketch.big = Some(spell.big);
            let Some(shape) = spell.small else { return sketch };
            let (outline, size) = (shapes::outline(shape, &mut artist), artist.between(8.0, 17.0));
            let mut small = shapes::draw(shape, &outline, size, &mut artist);
            if artist.chance(0.5) {
                small.push(artist.shade(&place(&outline, size), sketch.pen));
            }
            if sketch.put_inside(small, Some(shape), &mut artist) {
                return sketch;
            }
        }
    }

    /// Something that nobody would take for a spell.
    pub fn doodle(seed: u64) -> Sketch {
        let mut artist = Artist::new(seed);
        if artist.chance(0.75) {
            let size = artist.between(24.0, 45.0);
            let mut strokes = doodles::big(size, &mut artist);
            if further_laps(seed) > 0 {
                strokes.extend(artist.misplace(strokes.clone(), size, 0.08));
            }
            return Sketch::of(strokes, size, &mut artist);
        }
        loop {
            let (shape, size) = (artist.pick(&Shape::ALL), artist.between(33.0, 45.0));
            let outline = shapes::outline(shape, &mut artist);
            let mut sketch = Sketch::of(shapes::draw(shape, &outline, size, &mut artist), size, &mut artist);
            sketch.big = Some(shape);
            let small = doodles::small(artist.between(11.0, 22.0), sketch.pen, &mut artist);
            if sketch.put_inside(small, None, &mut artist) {
                return sketch;
            }
        }
    }

    /// Strokes about `size` across, moved to anywhere that they fit.
    fn of(mut strokes: Vec<Stroke>, size: f32, artist: &mut Artist) -> Sketch {
        let [low, high] = artist::bounds(strokes.iter().flatten());
        let half = (high - low) * 0.5;
        let scale = (ROOM / half.x.max(half.y)).min(1.0);
        let [x, y] = [half.x, half.y].map(|half| (ROOM - half * scale) * artist.between(-0.9, 0.9));
        strokes.iter_mut().flatten().for_each(|at| *at = (*at - low - half) * scale + point(x, y));
        Sketch { strokes, pen: artist.between(0.5, (size / 11.0).min(2.2)), big: None, small: None }
    }

    /// Adds `small` where it is clear of the other strokes, shrinking it a little if need be.
    fn put_inside(&mut self, small: Vec<Stroke>, name: Name, artist: &mut Artist) -> bool {
        let line: Vec<Vec2> = self.strokes.iter().flatten().step_by(2).copied().collect();
        let middle = line.iter().fold(Vec2::default(), |sum, &at| sum + at) * (line.len() as f32).recip();
        let clearance = self.pen + artist.between(1.3, 2.5);
        for scale in [1.0, 0.9, 0.8, 0.8, 0.7, 0.7] {
            let centre = middle + artist.offset(3.0);
            let moved = |&at: &Vec2| centre + at * scale;
            let clear = |at: Vec2| line.iter().all(|&on| (on - at).dot(on - at) > clearance * clearance);
            let [low, high] = artist::bounds(small.iter().flatten());
            if (high - low).length() * scale > 9.0 && small.iter().flatten().step_by(2).map(moved).all(clear) {
                self.strokes.extend(small.iter().map(|stroke| stroke.iter().map(moved).collect()));
                self.small = Some(name);
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sketch_stays_in_the_window() {
        for seed in 0..600 {
            for sketch in [Sketch::spell(Spell::ALL[seed as usize % 12], seed), Sketch::doodle(seed)] {
                assert!(sketch.strokes.concat().iter().all(|at| at.x.abs() < 24.5 && at.y.abs() < 24.5), "{seed}");
            }
        }
    }
}
