//! Stage 3: tells which marker a square is, and locks on to it to a fraction of a pixel.
//!
//! Markers are compared with grey templates and never cut into bits, so blur, noise and glare lower a score gently. The
//! same lock finds a marker where its neighbours, or the last frame, say that it should be.

use std::array::from_fn;

use crate::{
    effort::{Effort, Work},
    find::{
        template::{PITCH, Patch, SAMPLES, SIDE, Templates, WAYS, dots, way},
        tuning,
    },
    geometry::{Affine, SQUARE, Vec2, point},
    pyramid::Pyramid,
    tuning::LEAST_CELL_PIXELS,
};

/// Places tried along each side of a search: 5 cells each way.
const SEARCH_PLACES: usize = 24;
const SEARCH_SIDE: usize = SEARCH_PLACES + SIDE - 1;

/// The most that one step of a lock may move a marker, in cells. Slopes say nothing about what lies further off.
const LONGEST_STEP: f32 = 0.7;

/// A lock has settled when its corners move less than this many cells.
const SETTLED: f32 = 0.1;

/// One of the four markers, found in a frame.
#[derive(Clone, Copy, Debug)]
pub struct Marker {
    pub id: usize,
    /// From cells about the marker's centre, upright, to the frame.
    pub place: Affine,
    /// Correlation with the template, up to 1.
    pub score: f32,
    /// The brightness of its paper.
    pub white: f32,
    /// How much darker its ink is.
    pub contrast: f32,
    /// The variance, in square cells, by which it is softer than the template in its softest direction.
    pub blur: f32,
}

impl Marker {
    /// Its corners in the frame.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        SQUARE.map(|corner| self.place.map(corner * 3.0)).map(|corner| [corner.x, corner.y])
    }

    /// Whether a point of the frame lies on this marker.
    pub fn covers(&self, at: Vec2) -> bool {
        let cells = self.place.unmap(at);
        cells.x.abs().max(cells.y.abs()) < 3.0
    }
}

/// Finds markers in one frame.
#[derive(Clone, Copy)]
pub struct MarkerFinder<'a> {
    pub pyramid: &'a Pyramid<'a>,
    pub templates: &'a Templates,
    /// Once this is spent, nothing more is found.
    pub effort: &'a Effort,
}

impl MarkerFinder<'_> {
    /// The marker that a square is, whichever way up or round it lies.
    pub fn identify(&self, square: &Affine) -> Option<Marker> {
        self.pay(Work::Glance)?;
        let mut cells = [0.0; 36];
        self.pyramid.sample(self.pyramid.level_for(square.scale(), LEAST_CELL_PIXELS), square, 6, &mut cells);
        let inner: [f32; 16] = from_fn(|cell| cells[cell / 4 * 6 + cell % 4 + 7]);
        let mean = inner.iter().sum::<f32>() / 16.0;
        let border = (cells.iter().sum::<f32>() - mean * 16.0) / 20.0;
        let spread = (inner.iter().map(|cell| (cell - mean).powi(2)).sum::<f32>() / 16.0).sqrt();
        // About half of the inner cells are white, so their mean stands a whole deviation above the border.
        if mean - border < spread * 0.4 || spread < 0.5 {
            return None;
        }

        self.pay(Work::Guess)?;
        let mut likenesses = [0.0; WAYS];
        for (cell, signs) in inner.iter().zip(&self.templates.signs) {
            let share = (cell - mean) / (16.0 * spread);
            likenesses.iter_mut().zip(signs).for_each(|(likeness, sign)| *likeness += share * sign);
        }
        let mut guesses: Vec<(f32, usize)> =
            likenesses.into_iter().zip(0..).filter(|guess| guess.0 > tuning::LEAST_SCORE).collect();
        guesses.sort_by(|one, other| other.0.total_cmp(&one.0));
        let locked = guesses
            .iter()
            .take(2)
            .map(|guess| way(guess.1))
            .filter_map(|(id, turn)| self.lock(id, &square.after(&turn)));
        locked.filter(|marker| marker.score > tuning::LEAST_SCORE_UNPROMPTED).max_by(|a, b| a.score.total_cmp(&b.score))
    }

    /// Marker `id`, if it lies within a few cells of `guess` and is of about that size and turn.
    pub fn find_near(&self, id: usize, guess: &Affine) -> Option<Marker> {
        if !self.pyramid.area().holds(guess.origin) {
            return None;
        }
        let direct = self.lock(id, guess);
        if direct.is_some_and(|marker| marker.score > tuning::LEAST_SCORE_UNPROMPTED) {
            return direct;
        }
        let searched = self.search(id, guess).and_then(|place| self.lock(id, &place));
        direct.into_iter().chain(searched).max_by(|one, other| one.score.total_cmp(&other.score))
    }

    /// Slides, turns and stretches `guess` until the frame matches the template (Lucas and Kanade's method).
    pub fn lock(&self, id: usize, guess: &Affine) -> Option<Marker> {
        let (template, mut place, mut patch) = (&self.templates.by_id[id], *guess, [0.0; SAMPLES]);
        for step in 1..=tuning::MOST_LOCK_STEPS {
            self.pay(Work::LockStep)?;
            self.sample(guess.scale(), &place, SIDE, &mut patch);
            let [even, across, down] = dots(&patch, self.templates.lighting.each_ref());
            let mean = even / SIDE as f32;
            patch.iter_mut().for_each(|value| *value -= mean);
            let [variation, shared] = dots(&patch, [&patch, &template.pattern]);
            let length = (variation - across * across - down * down).max(1.0).sqrt();
            let (likeness, contrast) = (shared / length, length / template.strength);
            // A true marker gains on every step, so one that is still poor can be given up early.
            if likeness < (0.15 * step as f32).min(tuning::LEAST_SCORE) {
                return None;
            }

            let amounts = |first: usize| dots::<3>(&patch, from_fn(|look| &template.amounts[first + look]));
            let movements = [amounts(0), amounts(3)];
            let amount = |look: usize| movements.as_flattened()[look] / contrast;
            let [shift, x, y] = [0, 2, 4].map(|look| point(amount(look), amount(look + 1)));
            let moved = shift.length() + 3.0 * (x.length() + y.length());
            let back = -(LONGEST_STEP / shift.length().max(1.5 * (x.length() + y.length()))).min(1.0);
            let (x, y) = (point(1.0, 0.0) + x * back, point(0.0, 1.0) + y * back);
            place = place.after(&Affine { origin: shift * back, x, y });
            if moved < SETTLED || step == tuning::MOST_LOCK_STEPS {
                let score = likeness.min(self.code_likeness(id, &patch));
                let [xx, yy, xy] = amounts(6).map(|amount| amount / contrast);
                let blur = xx + yy + point(xx - yy, xy).length();
                let white = mean + contrast * 0.55;
                let found = score > tuning::LEAST_SCORE && is_alike(guess, &place);
                return found.then_some(Marker { id, place, score, white, contrast, blur });
            }
        }
        None
    }

    /// Correlation over the inner cells alone: any dark square matches the border.
    fn code_likeness(&self, id: usize, patch: &Patch) -> f32 {
        let mask = &self.templates.inner;
        let inner: Patch = from_fn(|index| patch[index] * mask[index]);
        let [squares, sum, shared] = dots(&inner, [&inner, mask, &self.templates.by_id[id].code]);
        shared / (squares - sum * sum / self.templates.inner_samples).max(1.0).sqrt()
    }

    /// The shift of `guess` that correlates best, judged on every other sample of the template.
    fn search(&self, id: usize, guess: &Affine) -> Option<Affine> {
        self.pay(Work::Search)?;
        let mut field = [0.0; SEARCH_SIDE * SEARCH_SIDE];
        self.sample(guess.scale(), guess, SEARCH_SIDE, &mut field);
        const TAPS: usize = SAMPLES / 4;
        let offset = |tap: usize, side: usize| tap / (SIDE / 2) * 2 * side + tap % (SIDE / 2) * 2;
        let mut weights: [f32; TAPS] = from_fn(|tap| self.templates.by_id[id].pattern[offset(tap, SIDE)]);
        let mean = weights.iter().sum::<f32>() / TAPS as f32;
        weights.iter_mut().for_each(|weight| *weight -= mean);
        let length = weights.iter().map(|weight| weight * weight).sum::<f32>().sqrt();

        // The sum and the sum of squares under one row of taps, at each place in each row of the field.
        let row_totals: [[[f32; SEARCH_PLACES]; 2]; SEARCH_SIDE] = from_fn(|y| {
            let mut totals = [[0.0; SEARCH_PLACES]; 2];
            for tap in 0..SIDE / 2 {
                for (x, &value) in field[y * SEARCH_SIDE + 2 * tap..][..SEARCH_PLACES].iter().enumerate() {
                    totals[0][x] += value;
                    totals[1][x] += value * value;
                }
            }
            totals
        });
        let mut best = (0.0, None);
        for y in 0..SEARCH_PLACES {
            let [mut products, mut sums, mut squares] = [[0.0; SEARCH_PLACES]; 3];
            for (tap, weight) in weights.iter().enumerate() {
                let row = &field[y * SEARCH_SIDE + offset(tap, SEARCH_SIDE)..][..SEARCH_PLACES];
                products.iter_mut().zip(row).for_each(|(product, value)| *product += weight * value);
            }
            for tap in 0..SIDE / 2 {
                let [row_sums, row_squares] = &row_totals[y + 2 * tap];
                sums.iter_mut().zip(row_sums).for_each(|(sum, value)| *sum += value);
                squares.iter_mut().zip(row_squares).for_each(|(sum, value)| *sum += value);
            }
            for x in 0..SEARCH_PLACES {
                let likeness = products[x] / (length * (squares[x] - sums[x] * sums[x] / TAPS as f32).max(4.0).sqrt());
                if likeness > best.0 {
                    best = (likeness, Some(point(x as f32, y as f32)));
                }
            }
        }
        let middle = (SEARCH_PLACES - 1) as f32 / 2.0;
        best.1.map(|at| Affine { origin: guess.map((at - point(middle, middle)) * PITCH), ..*guess })
    }

    fn pay(&self, work: Work) -> Option<()> {
        self.effort.affords(work).then_some(())
    }

    fn sample(&self, cell: f32, place: &Affine, side: usize, samples: &mut [f32]) {
        let level = self.pyramid.level_for(cell, LEAST_CELL_PIXELS);
        self.pyramid.sample(level, &Affine { origin: place.origin, ..place.scaled(PITCH) }, side, samples);
    }
}

/// Whether two markers are as near in size and turn as the two ends of a tilted card are.
pub fn is_alike(one: &Affine, other: &Affine) -> bool {
    let differs = |step: Vec2, unit: Vec2| (one.unmap(one.origin + step) - unit).length();
    differs(other.x, point(1.0, 0.0)).max(differs(other.y, point(0.0, 1.0))) < tuning::MOST_UNLIKENESS
}
