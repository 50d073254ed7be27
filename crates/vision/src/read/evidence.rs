//! The checks that stand between shapes in a window and a spell, and the reason given when they fail.

use spell::Ink;

use crate::{
    Card, Frame, Hint,
    find::{markers::Marker, placing::Placed},
    geometry::{SQUARE, Vec2, point},
    layouts::Style,
    plane::{Plane, quantile},
    read::{
        ink::{Colour, Tint},
        middle::middle,
        naming::name,
        outline::Outline,
        shapes::{Cut, Shapes, faintest_ink},
        window::{Channel, Window, window_view},
    },
    tuning::TUNING,
};

/// The middle of a pocket card's green edge, and how far below the window's centre there is paper near it, in mm.
const EARTH_EDGE: Vec2 = point(31.5, 86.0);
const EDGE_TO_PAPER: f32 = 24.0;

/// Cells from a marker's centre to the middle of its black border, and to the paper round it.
pub const BORDER_RING: f32 = 2.5;
pub const PAPER_RING: f32 = 3.5;

/// Places along each side of a window at which a hand is looked for.
const COVER_GRID: usize = 6;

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
    /// The cards in the frame, any of which may lie on this one.
    pub others: &'a [Placed],
    pub window: &'a Window,
}

impl Evidence<'_> {
    /// Names the shapes and their ink. `suspect` is what an earlier attempt took for a small shape.
    pub fn spell(&self, shapes: &Shapes, most_doubt: f32, suspect: Option<&Outline>) -> Result<Card, Hint> {
        let (big, style) = (&shapes.big, self.card.layout.style);
        let markers = self.card.markers.iter().map(|marker| marker.contrast / marker.white).fold(1.0, f32::min);
        if f32::from(self.window.ink) < 255.0 * markers * TUNING.read.least_ink_over_markers {
            return Err(Hint::NotASpell);
        }
        let named = name(shapes, style, most_doubt).map_err(|hint| self.what_hides(shapes).unwrap_or(hint))?;
        self.check_uncovered(shapes, &named)?;
        match &shapes.small {
            Some(small) => self.check_small_is_ink(big, small)?,
            None => self.check_middle_is_bare(big, suspect)?,
        }
        if let Some((small, doubt)) = shapes.small.as_ref().zip(named.small_doubt)
            && self.may_be_shade(big, small, doubt)
        {
            return Err(Hint::NotASpell);
        }
        let ink = self.ink(big).ok_or_else(|| if self.is_overexposed() { Hint::Glare } else { Hint::UnknownInk })?;
        if style == Style::Solid && ink != Ink::Black {
            return Err(Hint::Covered);
        }
        // That channel sees through colour, and would see through a coloured small shape as well.
        if self.window.channel == Channel::Brightest
            && (!named.printed || ink != Ink::Black || shapes.small.is_none() && self.has_dark_centre(big))
        {
            return Err(Hint::NotASpell);
        }
        let confidence = self.card.mean(|marker| marker.score) * (0.5 + named.room).min(1.0);
        Ok(Card { spell: named.spell, ink, pose: self.card.pose(), confidence })
    }

    /// A smudge, a coin, or the darker half of a shape is not a small shape.
    fn check_small_is_ink(&self, big: &Outline, small: &Outline) -> Result<(), Hint> {
        if self.card.layout.style == Style::Solid {
            return Ok(());
        }
        let (darkness, tuning, filled) = (&self.window.darkness, &TUNING.read, small.is_filled());
        let ink = level(darkness, small.on_line(), 0.5);
        let least = if filled { tuning.least_filled_darkness } else { tuning.least_small_darkness };
        let faint = ink < level(darkness, big.on_line(), 0.2) * least;
        let rim = level(darkness, small.around(tuning.edge_pixels), 0.75);
        if faint && !self.has_glare_in(&middle(big), big) || rim > ink * tuning.most_rim_darkness {
            return Err(Hint::NotASpell);
        }
        let is_skin = |tint: Tint| tint.ink() != Some(Ink::Black) && tuning.skin_hues.contains(&tint.hue);
        if filled && is_skin(self.tint(small)) && !is_skin(self.tint(big)) { Err(Hint::Covered) } else { Ok(()) }
    }

    /// The brightness from which the sensor may have clipped.
    pub fn clipped(&self) -> f32 {
        f32::from(self.frame.white()) - TUNING.read.clipped_within
    }

    /// A window with no lines is blank only if lines would have been seen.
    pub fn blank(&self) -> Result<(), Hint> {
        let ink = 255.0 * self.card.darkness();
        if poor_view(self.frame, self.card) == Some(Hint::OutOfView) {
            Err(Hint::OutOfView)
        } else if f32::from(faintest_ink(self.window, Cut::Local)) > ink * TUNING.read.most_blank_noise {
            Err(Hint::TooDark)
        } else if self.is_overexposed() && self.card.layout.style == Style::Outline && self.is_green_burnt_out() {
            Err(Hint::Glare)
        } else if self.lies_under_another([point(0.5, 0.5) * self.window.seen.width as f32].into_iter()) {
            Err(Hint::Overlapped)
        } else if self.covered_share() > TUNING.read.most_blank_covered {
            Err(Hint::Covered)
        } else {
            Ok(())
        }
    }

    /// Whether the card's own green edge has all but gone. No ink is paler, least of all from a grey printer.
    fn is_green_burnt_out(&self) -> bool {
        self.across(EARTH_EDGE).rgb.iter().all(|&level| level > TUNING.read.vanished_edge)
    }

    /// The colour along 16 mm of the card about a place on it.
    fn across(&self, at: Vec2) -> Colour {
        Colour::at(self.frame, &self.card.view, (-4..=4).map(|x| at + point(x as f32 * 2.0, 0.0)))
    }

    /// Why the card could not be read, if another card, the light, the view or a hand explains it.
    pub fn excuse(&self) -> Option<Hint> {
        let half = self.window.seen.width as f32 / 2.0;
        let inner_corners = SQUARE.map(|corner| (corner * TUNING.read.least_in_view + point(1.0, 1.0)) * half);
        if self.lies_under_another(inner_corners.into_iter().chain([point(half, half)])) {
            return Some(Hint::Overlapped);
        }
        let hint = poor_view(self.frame, self.card).or_else(|| self.is_dazzled().then_some(Hint::Glare));
        hint.or_else(|| (self.covered_share() > TUNING.read.covered_hint_share).then_some(Hint::Covered))
    }

    /// The share of the window that is far darker or redder than the paper beside any marker, as skin is. A hand comes
    /// in from the rim, so what keeps clear of that counts for nothing.
    pub fn covered_share(&self) -> f32 {
        let (tuning, window) = (&TUNING.read, self.window);
        let margins = self.card.markers.iter().map(|marker| self.round_marker(marker, PAPER_RING).warmth());
        let warmest = margins.fold(0.0, f32::max) * tuning.skin_warmth;
        let darkest = self.dimmest_paper() * window.gain * tuning.least_window_light;
        let (view, pitch) = (window_view(self.card), window.seen.width as f32 / COVER_GRID as f32);
        let is_covered = |&[column, row]: &[usize; 2]| {
            let at = point(column as f32 + 0.5, row as f32 + 0.5) * pitch;
            let near = || SQUARE.iter().map(|&corner| at + corner * 2.0);
            let on_line = level(&window.darkness, near(), 1.0) > f32::from(tuning.palest_ink);
            f32::from(window.paper.at(at)) < darkest
                || !on_line && Colour::at(self.frame, &view, near()).warmth() > warmest
        };
        let cells = (0..COVER_GRID * COVER_GRID).map(|index| [index % COVER_GRID, index / COVER_GRID]);
        let covered: Vec<[usize; 2]> = cells.filter(is_covered).collect();
        let at_rim = covered.as_flattened().iter().any(|&step| step == 0 || step == COVER_GRID - 1);
        if at_rim { covered.len() as f32 / (COVER_GRID * COVER_GRID) as f32 } else { 0.0 }
    }

    /// Whether part of the window is burnt out while the rest of the card is not, or a marker's black is washed out.
    fn is_dazzled(&self) -> bool {
        let seen = |share| f32::from(quantile(self.window.seen.pixels.iter().copied(), share));
        let spot = self.dimmest_paper() < f32::from(self.frame.white()) - TUNING.read.glare_spot_above;
        let lifted =
            self.card.markers.iter().any(|marker| marker.contrast < marker.white * TUNING.read.lifted_contrast);
        (spot || lifted) && seen(1.0 - TUNING.read.least_dazzled_share) >= self.clipped()
    }

    fn dimmest_paper(&self) -> f32 {
        self.card.markers.iter().map(|marker| marker.white).fold(f32::MAX, f32::min)
    }

    /// Points on the paper just outside a shape.
    pub fn beside(&self, shape: &Outline) -> impl Iterator<Item = Vec2> {
        shape.around(TUNING.read.clear_of_line_pixels)
    }

    pub fn warmth(&self, places: impl Iterator<Item = Vec2>) -> f32 {
        Colour::at(self.frame, &window_view(self.card), places).warmth()
    }

    /// Whether the card's paper is burnt out all over.
    pub fn is_overexposed(&self) -> bool {
        self.card.mean(|marker| marker.white) >= self.clipped() - TUNING.read.glare_spot_above
    }

    /// Whether that holds at every marker, so that what is dimmer in the window is a picture, and no sign of a spot.
    pub fn is_burnt_all_over(&self) -> bool {
        self.dimmest_paper() >= f32::from(self.frame.white()) - TUNING.read.glare_spot_above
    }

    /// The ink that `shape` is drawn in, unless it lies between two.
    pub fn ink(&self, shape: &Outline) -> Option<Ink> {
        let tint = self.tint(shape);
        if !self.may_be_burnt_blue(tint.hue) || tint.ink() == Some(Ink::Black) {
            return self.checked_ink(shape, tint).filter(|&ink| ink == Ink::Black || !self.may_be_crayon(shape, tint));
        }
        // Blue burns out to cyan. So does green in yet more light, but then so has the card's own green edge.
        let [edge, paper] =
            [EARTH_EDGE, self.card.layout.window_centre + point(0.0, EDGE_TO_PAPER)].map(|at| self.across(at));
        let green = Tint::new(edge, paper, f32::MAX, || paper.rgb);
        let burnt = green.strength > TUNING.read.colour_least_strength && green.hue > TUNING.read.burnt_blue_hues.start;
        (tint.is_sure() && tint.hue > TUNING.read.burnt_blue_from[usize::from(burnt)]).then_some(Ink::Blue)
    }

    pub fn may_be_burnt_blue(&self, hue: f32) -> bool {
        self.is_overexposed() && TUNING.read.burnt_blue_hues.contains(&hue)
    }

    /// The width of a line in pixels of the frame. As cut, it is a pixel or so wider than it was drawn.
    pub fn width_of(&self, line: &Outline) -> f32 {
        line.line_width() * window_view(self.card).around(line.frame.origin, 1.0).scale() - 1.0
    }

    /// The colour of `shape`. Where noise leaves it in doubt, it is taken again from more pixels.
    pub fn tint(&self, shape: &Outline) -> Tint {
        let (view, width) = (window_view(self.card), self.width_of(shape));
        let black = || {
            let markers = self.card.markers.iter();
            let taken = markers
                .map(|marker| self.round_marker(marker, PAPER_RING).less(self.round_marker(marker, BORDER_RING)));
            taken.fold([0.0; 3], |sum, taken| [0, 1, 2].map(|channel| sum[channel] + taken[channel]))
        };
        let places: [Vec<Vec2>; 2] = [shape.on_line().collect(), self.beside(shape).collect()];
        let from = |offsets: &[Vec2]| {
            let [ink, paper] = places.each_ref().map(|points| {
                Colour::at(self.frame, &view, offsets.iter().flat_map(|&by| points.iter().map(move |&at| at + by)))
            });
            Tint::new(ink, paper, width, black)
        };
        let quick = from(&[Vec2::default()]);
        if quick.error < TUNING.read.most_tint_error { quick } else { from(&SQUARE.map(|corner| corner * 0.7)) }
    }

    /// The colour of a square ring this many cells from a marker's centre.
    pub fn round_marker(&self, marker: &Marker, cells: f32) -> Colour {
        let side =
            |corner: Vec2| [-0.6, -0.2, 0.2, 0.6].map(|along| corner.times(point(1.0 + along, along - 1.0)) * 0.5);
        Colour::at(self.frame, &marker.place.into(), SQUARE.into_iter().flat_map(side).map(|at| at * cells))
    }
}

/// The value that `share` of a plane's pixels at `points` lie at or below.
pub fn level(plane: &Plane, points: impl Iterator<Item = Vec2>, share: f32) -> f32 {
    quantile(points.map(|at| plane.at(at)), share).into()
}
