//! The checks that stand between shapes in a window and a spell, and the reason given when they fail.

use spell::{Ink, Spell};

use crate::{
    Card, Frame, Hint,
    find::{markers::Marker, placing::Placed},
    geometry::{SQUARE, Vec2, point},
    layouts::Style,
    plane::{Plane, quantile},
    read::{
        ink::{Colour, Tint},
        outline::{Outline, RAYS},
        shapes::{Cut, faintest_ink},
        window::{Window, window_view},
    },
    tuning::TUNING,
};

/// Window pixels from a line's edge to paper that its blur and colour do not reach.
const CLEAR_OF_LINE: f32 = 6.0;

/// Window pixels in which a shape's edge fades to paper.
const EDGE_WIDTH: f32 = 2.5;

/// What is wrong with the view of a card that could not be read, whatever is on it.
pub fn poor_view(frame: &Frame, card: &Placed) -> Option<Hint> {
    let (window, side) = (window_view(card), card.layout.window_pixels as f32);
    let in_view = |corner: &Vec2| {
        let Vec2 { x, y } = window.map((*corner * TUNING.read.least_in_view + point(1.0, 1.0)) * (side / 2.0));
        (0.0..frame.width() as f32).contains(&x) && (0.0..frame.height() as f32).contains(&y)
    };
    let faults = [
        (!SQUARE.iter().all(in_view), Hint::OutOfView),
        (card.mean(|marker| marker.white) - f32::from(frame.black()) < TUNING.read.dark_paper, Hint::TooDark),
        (card.cell_pixels() < TUNING.read.far_cell_pixels, Hint::TooFar),
        (card.mean(|marker| marker.blur) > TUNING.read.blurred, Hint::Blurred),
    ];
    faults.into_iter().find(|fault| fault.0).map(|fault| fault.1)
}

/// One card, and its window as last flattened.
pub struct Evidence<'a> {
    pub frame: &'a Frame,
    pub card: &'a Placed,
    pub window: &'a Window,
}

impl Evidence<'_> {
    /// Names the shapes and their ink.
    pub fn spell(&self, big: &Outline, small: Option<&Outline>) -> Result<Card, Hint> {
        let markers = self.card.markers.iter().map(|marker| marker.contrast / marker.white).fold(1.0, f32::min);
        if f32::from(self.window.ink) < 255.0 * markers * TUNING.read.least_ink_over_markers {
            return Err(Hint::NotASpell);
        }
        let (big_shape, mut room) = big.measure().name(&TUNING.read.big).ok_or(Hint::NotASpell)?;
        let mut spell = Spell { big: big_shape, small: None };
        if let Some(small) = small {
            let (small_shape, small_room) = small.measure().name(&TUNING.read.small).ok_or(Hint::NotASpell)?;
            self.check_small_is_ink(big, small)?;
            (spell.small, room) = (Some(small_shape), room.min(small_room));
        } else {
            self.check_middle_is_bare(big)?;
        }
        let ink = self.tint(big).ink().ok_or(Hint::NotASpell)?;
        if self.card.layout.style == Style::Solid && ink != Ink::Black {
            return Err(Hint::Covered);
        }
        let confidence = self.card.mean(|marker| marker.score) * (0.5 + room).min(1.0);
        Ok(Card { spell, ink, pose: self.card.pose(), confidence })
    }

    /// A smudge, a coin, or the darker half of a shape is not a small shape.
    fn check_small_is_ink(&self, big: &Outline, small: &Outline) -> Result<(), Hint> {
        if self.card.layout.style == Style::Solid {
            return Ok(());
        }
        let Window { darkness, paper, .. } = self.window;
        let ink = level(darkness, on_line(small), 0.5);
        let glare = || {
            let light = level(paper, middle(big), 0.5);
            // Against most of the paper round it, since a patch of sun between shadows is no glare.
            light > level(paper, beside(big), 0.8) * TUNING.read.glare_over_paper
                || light >= self.clipped() * self.window.gain
        };
        let filled = small.hits().all(|(_, inner, _)| inner == 0.0);
        let least = if filled { TUNING.read.least_filled_darkness } else { TUNING.read.least_small_darkness };
        let faint = ink < level(darkness, on_line(big), 0.2) * least;
        let rim = small.hits().map(|(ray, _, outer)| small.along(ray, outer + EDGE_WIDTH / small.frame.scale()));
        if faint && !glare() || level(darkness, rim, 0.75) > ink * TUNING.read.most_rim_darkness {
            return Err(Hint::NotASpell);
        }
        let is_skin = |tint: Tint| tint.ink() != Some(Ink::Black) && TUNING.read.skin_hues.contains(&tint.hue);
        if filled && is_skin(self.tint(small)) && !is_skin(self.tint(big)) { Err(Hint::Covered) } else { Ok(()) }
    }

    /// A big shape alone is a spell only if a small one would have been seen.
    fn check_middle_is_bare(&self, big: &Outline) -> Result<(), Hint> {
        let Window { darkness, peaks, seen, .. } = self.window;
        if self.card.layout.style == Style::Solid {
            let evenness = |at: Vec2| (255.0 * f32::from(darkness.at(at)) / f32::from(peaks.at(at).max(1))) as u8;
            let even = f32::from(quantile(middle(big).map(evenness), 0.03)) > 255.0 * TUNING.read.least_solid_evenness;
            return if even { Ok(()) } else { Err(Hint::NotASpell) };
        }
        let darkest = level(darkness, middle(big), 0.9);
        let (white, burnt_out) = (f32::from(self.frame.white()), level(seen, middle(big), 0.8) >= self.clipped());
        let trace =
            (f32::from(self.window.ink) * TUNING.read.most_middle_darkness).max(TUNING.read.faintest_ink.into());
        // Flicker bands and thin shadows leave as much outside the shape as in it.
        let outside = (level(darkness, beside(big), 0.92) * 2.0).min(f32::from(self.window.ink) * 0.55);
        let noise = f32::from(faintest_ink(self.window, Cut::Faint));
        if darkest > if burnt_out { noise * 0.5 } else { noise.max(trace).max(outside) * 0.7 } {
            return Err(Hint::NotASpell);
        }
        let warmth =
            |points: &mut dyn Iterator<Item = Vec2>| Colour::at(self.frame, &window_view(self.card), points).warmth();
        if level(darkness, middle(big), 0.5) > noise
            && warmth(&mut middle(big)) > warmth(&mut beside(big)) * TUNING.read.skin_warmth
        {
            return Err(Hint::Covered);
        }
        let vanished = level(seen, middle(big), 0.3) >= self.clipped();
        let spot = level(seen, beside(big), 0.9) < white - TUNING.read.glare_spot_above;
        if vanished && (spot || self.ink_in_middle(big) > white * TUNING.read.washed_ink) {
            Err(Hint::Glare)
        } else {
            Ok(())
        }
    }

    /// How bright ink would be in the middle of the card, going by how glare rises from the markers to the big shape.
    fn ink_in_middle(&self, big: &Outline) -> f32 {
        let lightest = level(&self.window.seen, on_line(big), 0.9);
        if self.card.markers.iter().any(|marker| marker.white >= self.clipped()) {
            return lightest;
        }
        let ink = |marker: &Marker| (marker.white - marker.contrast).max(marker.white / 12.0);
        let black = self.card.markers.iter().map(ink).fold(f32::MAX, f32::min);
        // Glare lifts every primary, and coloured ink leaves one dark.
        let line =
            Colour::at(self.frame, &window_view(self.card), on_line(big)).rgb.into_iter().fold(f32::MAX, f32::min);
        let (at_line, at_markers) = ((line - black).max(0.0), (self.card.mean(ink) - black).max(2.0));
        // Glare is a bell, whose logarithm falls with the square of the distance: 19 mm to the line, 40 to a marker.
        lightest.max(black + at_line * (at_line / at_markers).powf(0.3))
    }

    /// The brightness from which the sensor may have clipped.
    fn clipped(&self) -> f32 {
        f32::from(self.frame.white()) - TUNING.read.clipped_within
    }

    /// A window with no lines is blank only if lines would have been seen.
    pub fn blank(&self) -> Result<(), Hint> {
        let ink = 255.0 * self.card.mean(|marker| marker.contrast / marker.white);
        if poor_view(self.frame, self.card) == Some(Hint::OutOfView) {
            Err(Hint::OutOfView)
        } else if f32::from(faintest_ink(self.window, Cut::Local)) > ink * 0.6 {
            Err(Hint::TooDark)
        } else if self.covered_share() > TUNING.read.most_blank_covered {
            Err(Hint::Covered)
        } else {
            Ok(())
        }
    }

    /// Why the card could not be read, if the light, the view or a hand explains it.
    pub fn excuse(&self) -> Option<Hint> {
        let hint = poor_view(self.frame, self.card).or_else(|| self.is_dazzled().then_some(Hint::Glare));
        hint.or_else(|| (self.covered_share() > TUNING.read.covered_hint_share).then_some(Hint::Covered))
    }

    /// The share of the window that is far darker or redder than the paper beside any marker, as skin is.
    fn covered_share(&self) -> f32 {
        let layout = self.card.layout;
        let margins = self.card.markers.iter().map(|marker| self.round_marker(marker, 3.5).warmth());
        let warmest = margins.fold(0.0, f32::max) * TUNING.read.skin_warmth;
        let dimmest = self.dimmest_paper() * self.window.gain;
        let (view, pitch) = (window_view(self.card), layout.window_pixels as f32 / 6.0);
        let covered =
            (0..36).map(|index| point((index % 6) as f32 + 0.5, (index / 6) as f32 + 0.5) * pitch).filter(|&at| {
                let near = SQUARE.iter().map(|&corner| at + corner * 2.0);
                f32::from(self.window.paper.at(at)) < dimmest * TUNING.read.least_window_light
                    || Colour::at(self.frame, &view, near).warmth() > warmest
            });
        covered.count() as f32 / 36.0
    }

    /// Whether part of the window is burnt out while the rest of the card is not, or a marker's black is washed out.
    fn is_dazzled(&self) -> bool {
        let seen = |share| f32::from(quantile(self.window.seen.pixels.iter().copied(), share));
        let spot = self.dimmest_paper() < f32::from(self.frame.white()) - TUNING.read.glare_spot_above;
        let lifted = self.card.markers.iter().any(|marker| marker.contrast < marker.white * 0.65);
        (spot || lifted) && seen(0.96) >= self.clipped()
    }

    fn dimmest_paper(&self) -> f32 {
        self.card.markers.iter().map(|marker| marker.white).fold(f32::MAX, f32::min)
    }

    /// The colour of `shape`. Where noise leaves it in doubt, it is taken again from more pixels.
    pub fn tint(&self, shape: &Outline) -> Tint {
        let view = window_view(self.card);
        let radial = shape.hits().map(|(_, inner, outer)| outer - inner).sum::<f32>() / RAYS as f32;
        // The line as cut is a pixel or so wider than it was drawn.
        let width = radial * view.around(shape.frame.origin, shape.frame.scale()).scale() - 1.0;
        let black = || {
            let markers = self.card.markers.iter();
            let taken = markers.map(|marker| self.round_marker(marker, 3.5).less(self.round_marker(marker, 2.5)));
            taken.fold([0.0; 3], |sum, taken| [0, 1, 2].map(|channel| sum[channel] + taken[channel]))
        };
        let places: [Vec<Vec2>; 2] = [on_line(shape).collect(), beside(shape).collect()];
        let from = |offsets: &[Vec2]| {
            let [ink, paper] = places.each_ref().map(|points| {
                Colour::at(self.frame, &view, offsets.iter().flat_map(|&by| points.iter().map(move |&at| at + by)))
            });
            Tint::new(ink, paper, width, black)
        };
        let quick = from(&[Vec2::default()]);
        if quick.error < TUNING.read.most_tint_error { quick } else { from(&SQUARE.map(|corner| corner * 0.7)) }
    }

    /// The colour of a square ring this many cells from a marker's centre: its border at 2.5, and paper at 3.5.
    fn round_marker(&self, marker: &Marker, cells: f32) -> Colour {
        let side =
            |corner: Vec2| [-0.6, -0.2, 0.2, 0.6].map(|along| corner.times(point(1.0 + along, along - 1.0)) * 0.5);
        Colour::at(self.frame, &marker.place.into(), SQUARE.into_iter().flat_map(side).map(|at| at * cells))
    }
}

/// The value that `share` of a plane's pixels at `points` lie at or below.
fn level(plane: &Plane, points: impl Iterator<Item = Vec2>, share: f32) -> f32 {
    quantile(points.map(|at| plane.at(at)), share).into()
}

/// Points along the middle of a shape's line.
fn on_line(shape: &Outline) -> impl Iterator<Item = Vec2> {
    shape.hits().map(|(ray, inner, outer)| shape.along(ray, (inner.max(outer * 0.6) + outer) / 2.0))
}

/// Points on the paper just outside a shape.
fn beside(shape: &Outline) -> impl Iterator<Item = Vec2> {
    shape.hits().map(|(ray, _, outer)| shape.along(ray, outer + CLEAR_OF_LINE / shape.frame.scale()))
}

/// Points over the part of a big shape where a small one would be.
fn middle(big: &Outline) -> impl Iterator<Item = Vec2> {
    (0..2 * RAYS).map(|index| big.along(index * 23 % RAYS, 0.8 * (index as f32 / (2 * RAYS) as f32).sqrt()))
}
