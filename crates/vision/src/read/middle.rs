//! A big shape alone is a spell only if a small one would have been seen.

use crate::{
    Hint,
    find::markers::Marker,
    geometry::{Vec2, point},
    layouts::Style,
    plane::{Plane, quantile},
    read::{
        evidence::{Evidence, level},
        ink::Colour,
        outline::{Outline, RAYS},
        shapes::{Cut, faintest_ink},
        window::{Window, window_view},
    },
    tuning::TUNING,
};

/// Pixels from a line's middle to the paper on both sides of it, and across a crisp edge.
const THIN: f32 = 3.0;

/// Points over the part of a big shape where a small one would be.
pub fn middle(big: &Outline) -> Vec<Vec2> {
    let clear = TUNING.read.edge_pixels / big.frame.scale();
    let place = |index: usize| {
        let ray = index * 23 % RAYS;
        let room = big.crossings[ray].filter(|hit| hit.inner > 0.0).map_or(f32::MAX, |hit| hit.inner - clear);
        big.along(ray, TUNING.read.middle_radius.min(room.max(0.0)) * (index as f32 / (2 * RAYS) as f32).sqrt())
    };
    (0..2 * RAYS).map(place).collect()
}

impl Evidence<'_> {
    /// `suspect` is what an earlier attempt took for a small shape.
    pub fn check_middle_is_bare(&self, big: &Outline, suspect: Option<&Outline>) -> Result<(), Hint> {
        let (Window { darkness, peaks, seen, smooth, paper, .. }, tuning) = (self.window, &TUNING.read);
        let places = middle(big);
        let middle = || places.iter().copied();
        if self.card.layout.style == Style::Solid {
            let evenness = |at: Vec2| (255.0 * f32::from(darkness.at(at)) / f32::from(peaks.at(at).max(1))) as u8;
            let even = f32::from(quantile(middle().map(evenness), 0.03)) > 255.0 * tuning.least_solid_evenness;
            return if even { Ok(()) } else { Err(Hint::NotASpell) };
        }
        let darkest = level(darkness, middle(), 0.9).max(suspect.map_or(0.0, |it| level(darkness, it.on_line(), 0.5)));
        let (line, noise) = (level(darkness, big.on_line(), 0.2), f32::from(faintest_ink(self.window, Cut::Faint)));
        let glare = self.has_glare_in(&places, big);
        let allowed = if level(seen, middle(), 0.8) >= self.clipped() {
            noise * tuning.burnt_out_trace
        } else {
            let trace = (line * if glare { tuning.glared_trace } else { tuning.pale_trace }).max(tuning.least_trace);
            // Flicker bands and thin shadows leave as much outside the shape as in it.
            let outside = level(darkness, self.beside(big), 0.92) * tuning.trace_over_outside;
            trace.max(noise * tuning.noise_trace).max(outside.min(f32::from(self.window.ink) * tuning.banded_trace))
        };
        let (marked, dimmest) = (darkest > allowed, level(smooth, middle(), 0.05));
        if marked || dimmest < level(paper, self.beside(big), 0.5) * tuning.dim_middle {
            // Shade is as deep outside the shape as in it. Crayon comes up to the line. Neither has an edge all round.
            let shaded = dimmest > self.deepest_shade(big) * tuning.shade_within;
            let walls = if shaded { tuning.most_walls_in_shade } else { tuning.most_walls };
            let excused = shaded && !glare && darkest < line * tuning.most_shade_over_ink && !self.has_lines(&places);
            if marked && !excused || (marked || !shaded) && self.walled_share(big) > walls {
                return Err(Hint::NotASpell);
            }
        }
        if level(darkness, middle(), 0.5) > noise.max(line * tuning.pale_trace)
            && self.warmth(middle()) > self.warmth(self.beside(big)) * tuning.skin_warmth
        {
            return Err(Hint::Covered);
        }
        let white = f32::from(self.frame.white());
        let vanished = level(seen, middle(), 0.3) >= self.clipped();
        let spot = !self.is_burnt_all_over()
            && level(seen, self.beside(big), tuning.spot_among) < white - tuning.glare_spot_above;
        if vanished && (spot || self.ink_in_middle(big) > white * tuning.washed_ink) {
            Err(Hint::Glare)
        } else {
            Ok(())
        }
    }

    /// Whether the paper at `places` is burnt out or brighter than most round `big`. Sun between shadows is neither.
    pub fn has_glare_in(&self, places: &[Vec2], big: &Outline) -> bool {
        let light = level(&self.window.paper, places.iter().copied(), 0.5);
        light > level(&self.window.paper, self.beside(big), 0.8) * TUNING.read.glare_over_paper
            || light >= self.clipped() * self.window.gain
    }

    /// Whether the centre of a printed shape is darker than what is round it, in the window's own brightness.
    pub fn has_dark_centre(&self, big: &Outline) -> bool {
        let ring = |pixels: f32| (0..RAYS).map(move |ray| big.along(ray, big.length(ray, pixels)));
        let [centre, round] = TUNING.read.centre_rings.map(|pixels| level(&self.window.luma, ring(pixels), 0.5));
        centre < round * TUNING.read.dim_middle
    }

    /// The light in the darkest shade outside `big`.
    fn deepest_shade(&self, big: &Outline) -> f32 {
        let further = big.around(2.0 * TUNING.read.clear_of_line_pixels);
        level(&self.window.smooth, self.beside(big).chain(further), TUNING.read.least_shaded_share)
    }

    /// Whether anything at `places` is darker than both of its sides, as a pen's line is and a patch of shade is not.
    fn has_lines(&self, places: &[Vec2]) -> bool {
        let light = |at: Vec2| f32::from(self.window.smooth.at(at));
        let on_line = |&&at: &&Vec2| {
            let sides = |by: Vec2| light(at + by).min(light(at - by));
            light(at) < sides(point(THIN, 0.0)).max(sides(point(0.0, THIN))) * (1.0 - TUNING.read.least_step)
        };
        places.iter().filter(on_line).count() as f32 > places.len() as f32 * TUNING.read.most_lined_share
    }

    /// The share of the ways out from the centre on which the light steps up sharply before the line is reached.
    fn walled_share(&self, big: &Outline) -> f32 {
        let walled = |&(ray, inner): &(usize, f32)| {
            let pixel = big.length(ray, 1.0);
            let steps = (inner / pixel - TUNING.read.edge_pixels) as usize;
            has_step(&self.window.smooth, (0..steps).map(|step| big.along(ray, step as f32 * pixel)))
        };
        let rays: Vec<_> = big.hits().step_by(3).map(|(ray, hit)| (ray, hit.inner)).collect();
        rays.iter().filter(|ray| walled(ray)).count() as f32 / rays.len() as f32
    }

    /// How bright ink would be in the middle of the card, going by how glare rises from the markers to the big shape.
    fn ink_in_middle(&self, big: &Outline) -> f32 {
        let lightest = level(&self.window.seen, big.on_line(), 0.9);
        if self.card.markers.iter().any(|marker| marker.white >= self.clipped()) {
            return lightest;
        }
        let ink = |marker: &Marker| (marker.white - marker.contrast).max(marker.white / TUNING.read.paper_over_ink);
        let black = self.card.markers.iter().map(ink).fold(f32::MAX, f32::min);
        // Glare lifts every primary, and coloured ink leaves one dark.
        let line = Colour::at(self.frame, &window_view(self.card), big.on_line()).rgb;
        let at_line = (line.into_iter().fold(f32::MAX, f32::min) - black).max(0.0);
        let at_markers = (self.card.mean(ink) - black).max(TUNING.read.least_glare_at_markers);
        lightest.max(black + at_line * (at_line / at_markers).powf(TUNING.read.glare_growth))
    }
}

/// Whether the light along `path` makes most of its rise within a few pixels, and stays up.
fn has_step(plane: &Plane, path: impl Iterator<Item = Vec2>) -> bool {
    let light: Vec<f32> = path.map(|at| f32::from(plane.at(at))).collect();
    let Some(&last) = light.last() else { return false };
    let rise = last - light.iter().copied().fold(f32::MAX, f32::min);
    let step = light.windows(THIN as usize + 1).map(|near| near[THIN as usize] - near[0]).fold(0.0, f32::max);
    rise > last * TUNING.read.least_step && step > rise * TUNING.read.least_step_share
}
