//! One person who draws, and how their pen strays from the line that they mean.

use std::f32::consts::{PI, TAU};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use vision::{Vec2, point};

/// The places that the pen passes through without being lifted.
pub type Stroke = Vec<Vec2>;

/// Millimetres between the places of a stroke.
const STEP: f32 = 0.7;

pub struct Artist {
    random: Pcg32,
    /// From 0 for a ruler and compasses to 1 for a small child.
    pub unsteadiness: f32,
}

impl Artist {
    pub fn new(seed: u64) -> Artist {
        let mut random = Pcg32::seed_from_u64(seed);
        Artist { unsteadiness: (random.random_range(-0.08_f32..1.0)).max(0.0), random }
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.random.random::<f32>()
    }

    pub fn count(&mut self, least: usize, most: usize) -> usize {
        self.random.random_range(least..=most)
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.random.random::<f32>() < share
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.count(0, choices.len() - 1)]
    }

    /// Up to `most` either way, and usually much less.
    pub fn slip(&mut self, most: f32) -> f32 {
        (self.between(-most, most) + self.between(-most, most)) / 2.0
    }

    pub fn offset(&mut self, most: f32) -> Vec2 {
        point(self.slip(most), self.slip(most))
    }

    pub fn angle(&mut self) -> f32 {
        self.between(0.0, TAU)
    }

    /// Goes round `corners` in one stroke or several, whose ends overshoot or fall short. `size` scales the mistakes.
    pub fn polygon(&mut self, corners: &[Vec2], size: f32) -> Vec<Stroke> {
        let (count, first) = (corners.len(), self.count(0, corners.len() - 1));
        let (lifting, slip) = (self.pick(&[0.0, 0.0, 0.3, 0.8]), size * self.unsteadiness);
        let mut paths = vec![vec![corners[first]]];
        for index in 1..=count {
            let corner = corners[(first + index) % count];
            let lifted = index < count && self.chance(lifting);
            let miss = if lifted || index == count { self.offset(slip * 0.07) } else { Vec2::default() };
            paths.last_mut().expect("there is one from the start").push(corner + miss);
            paths.extend(lifted.then(|| vec![corner]));
        }
        if self.chance(0.12) {
            // Round the first corner once more.
            let again = corners[first] + (corners[(first + 1) % count] - corners[first]) * self.between(0.1, 0.7);
            paths.last_mut().expect("there is one from the start").push(again + self.offset(slip * 0.08));
        }
        let overshoot = self.pick(&[0.24, 0.24, 0.45]);
        for path in &mut paths {
            for (end, before) in [(0, 1), (path.len() - 1, path.len() - 2)] {
                let side = path[end] - path[before];
                let beyond = slip * if self.chance(0.25) { self.between(-0.15, overshoot) } else { self.slip(0.07) };
                path[end] = path[end] + side * (beyond / side.length().max(0.1)).clamp(-0.25, 0.5);
            }
        }
        paths.iter().map(|path| self.lines(path, size)).collect()
    }

    /// Straight lines from corner to corner, as near as this hand gets to them.
    pub fn lines(&mut self, corners: &[Vec2], size: f32) -> Stroke {
        let mut path = vec![corners[0]];
        let habit = self.slip(0.06) * self.pick(&[1.0, 1.0, 2.0]);
        for pair in corners.windows(2) {
            let (side, steps) = (pair[1] - pair[0], ((pair[1] - pair[0]).length() / STEP).ceil().max(1.0));
            let [bow, swerve] = [habit + self.slip(0.1), self.slip(0.04)].map(|share| share * self.unsteadiness);
            path.extend((1..=steps as usize).map(|step| {
                let along = step as f32 / steps;
                pair[0] + side.times(point(along, bow * (along * PI).sin() + swerve * (along * TAU).sin()))
            }));
        }
        // A quick hand cuts some corners more than others.
        let (rounding, phase) = (self.between(0.0, 1.0).powi(2) * size * 0.13 / STEP, self.angle());
        let rounded = (0..path.len()).map(|index| {
            let here = rounding * (0.6 + 0.4 * (phase + index as f32 * STEP / size * 3.0).sin());
            let reach = (here.round() as usize).min(index).min(path.len() - 1 - index);
            let sum = path[index - reach..=index + reach].iter().fold(Vec2::default(), |sum, &at| sum + at);
            sum * ((2 * reach + 1) as f32).recip()
        });
        self.tremble(rounded.collect(), size)
    }

    /// A curve through closely spaced `places`.
    pub fn curve(&mut self, places: &[Vec2], size: f32) -> Stroke {
        let mut path = vec![places[0]];
        for pair in places.windows(2) {
            let steps = ((pair[1] - pair[0]).length() / STEP).round().max(1.0);
            path.extend((1..=steps as usize).map(|step| pair[0] + (pair[1] - pair[0]) * (step as f32 / steps)));
        }
        self.tremble(path, size)
    }

    /// Adds a slow wander and a quick tremor, and now and then the hook of a pen that lands while moving.
    fn tremble(&mut self, mut path: Stroke, size: f32) -> Stroke {
        for (wavelength, most) in [(1.3, 0.03), (0.6, 0.014), (0.25, 0.006)] {
            let (towards, phase) = (Vec2::towards(self.angle()), self.angle());
            let height = self.between(0.0, most) * size * self.unsteadiness;
            let pace = TAU * STEP / (wavelength * size * self.between(0.7, 1.4));
            for (index, at) in path.iter_mut().enumerate() {
                *at = *at + towards * (height * (phase + index as f32 * pace).sin());
            }
        }
        if self.chance(0.15 * self.unsteadiness) {
            let hook = Vec2::towards(self.angle()) * (size * self.between(0.03, 0.11));
            path.insert(0, path[0] + hook);
        }
        path
    }

    /// Puts another lap of a figure `size` across a little off the first, by up to `stray` of that size.
    pub fn misplace(&mut self, mut lap: Vec<Stroke>, size: f32, stray: f32) -> Vec<Stroke> {
        let (shift, squeeze) = (self.offset(size * stray / 2.0), point(1.0, 1.0) + self.offset(stray));
        lap.iter_mut().flatten().for_each(|at| *at = point(at.x * squeeze.x, at.y * squeeze.y) + shift);
        lap
    }

    /// Colours in `outline` with strokes to and fro, which may leave slivers of paper.
    pub fn shade(&mut self, outline: &[Vec2], pen: f32) -> Stroke {
        let (along, pitch) = (Vec2::towards(self.angle()), pen * self.between(0.5, 1.15));
        let flat: Vec<Vec2> = outline.iter().map(|at| at.times(point(along.x, -along.y))).collect();
        let [low, high] = bounds(flat.iter());
        let mut path = Vec::new();
        for row in 0..((high.y - low.y) / pitch) as usize {
            let y = low.y + (row as f32 + 0.5) * pitch;
            let sides = flat.iter().zip(flat.iter().cycle().skip(1)).filter(|(from, to)| (from.y < y) != (to.y < y));
            let cuts = sides.map(|(from, to)| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
            let (left, right) = cuts.fold((f32::MAX, f32::MIN), |(left, right), x| (left.min(x), right.max(x)));
            let ends = if row % 2 == 0 { [left, right] } else { [right, left] };
            path.extend(ends.map(|x| point(x + self.slip(0.8) * self.unsteadiness, y).times(along)));
        }
        path
    }
}

/// The least and the greatest x and y.
pub fn bounds<'a>(places: impl Iterator<Item = &'a Vec2>) -> [Vec2; 2] {
    places.fold([point(f32::MAX, f32::MAX), point(f32::MIN, f32::MIN)], |[low, high], at| {
        [point(low.x.min(at.x), low.y.min(at.y)), point(high.x.max(at.x), high.y.max(at.y))]
    })
}

/// `outline`, scaled about the origin to be `size` across.
pub fn place(outline: &[Vec2], size: f32) -> Vec<Vec2> {
    let [low, high] = bounds(outline.iter());
    outline.iter().map(|&at| at * (size / (high.x - low.x).max(high.y - low.y))).collect()
}

/// `count` places from one angle to another, each at its own radius.
pub fn arc(from: f32, to: f32, count: usize, mut radius: impl FnMut(f32) -> f32) -> Vec<Vec2> {
    let angles = (0..count).map(|index| from + (to - from) * index as f32 / (count - 1) as f32);
    angles.map(|angle| Vec2::towards(angle) * radius(angle)).collect()
}
