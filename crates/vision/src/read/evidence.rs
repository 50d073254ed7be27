//! What the checks may ask about a card, and the cause that is given to the player when one refuses it.

use crate::{
    Frame, Hint,
    find::{markers::Marker, placing::Placed},
    geometry::{SQUARE, Vec2, point},
    layouts::Style,
    plane::{Plane, quantile},
    read::{
        colour::Colour,
        outline::{Outline, RAYS},
        tuning,
        window::{Window, window_view},
    },
    reading::Refusal,
    tuning::{LEAST_CELL_PIXELS, PALE_TRACE, SAME_LIGHT},
};

/// The middle of a pocket card's green edge, in mm.
const GREEN_EDGE: Vec2 = point(31.5, 86.0);

/// Cells from a marker's centre to the paper round it.
const PAPER_RING: f32 = 3.5;

/// Places along each side of a window at which a hand is looked for.
const COVER_GRID: usize = 6;

/// One card, and its window as last flattened.
pub struct Evidence<'a> {
    pub frame: &'a Frame,
    pub card: &'a Placed,
    /// The cards in the frame, any of which may lie on this one.
    pub others: &'a [Placed],
    pub window: &'a Window,
}

/// What is wrong with the view of a card that could not be read, whatever is on it.
pub fn poor_view(frame: &Frame, card: &Placed) -> Option<Hint> {
    let faults = [
        (is_out_of_view(frame, card), Hint::OutOfView),
        (card.mean(|marker| marker.white) - f32::from(frame.black()) < tuning::DARK_PAPER, Hint::TooDark),
        (card.cell_pixels() < LEAST_CELL_PIXELS, Hint::TooFar),
        (card.mean(|marker| marker.blur) > tuning::BLURRED, Hint::Blurred),
    ];
    faults.into_iter().find(|fault| fault.0).map(|fault| fault.1)
}

pub fn is_out_of_view(frame: &Frame, card: &Placed) -> bool {
    let in_view =
        |at: Vec2| (0.0..frame.width() as f32).contains(&at.x) && (0.0..frame.height() as f32).contains(&at.y);
    !inner_corners(card).into_iter().all(|corner| in_view(window_view(card).map(corner)))
}

/// The corners of a window without its rim, in its own pixels.
fn inner_corners(card: &Placed) -> [Vec2; 4] {
    SQUARE.map(|corner| (corner * (0.5 - tuning::RIM_SHARE) + point(0.5, 0.5)) * card.layout.window_pixels as f32)
}

impl Evidence<'_> {
    /// Gives a refusal the hint of another card, the view, glare or a hand, if one of those explains it.
    pub fn with_cause(&self, refusal: Refusal) -> Refusal {
        let middle = point(0.5, 0.5) * self.window.seen.width as f32;
        let cause = (self.lies_under_another(inner_corners(self.card).into_iter().chain([middle])))
            .then_some(Hint::Overlapped)
            .or_else(|| poor_view(self.frame, self.card))
            .or_else(|| self.is_dazzled().then_some(Hint::Glare))
            .or_else(|| (self.covered_share() > tuning::LEAST_HINTED_SHARE).then_some(Hint::Covered));
        Refusal { hint: cause.unwrap_or(refusal.hint), ..refusal }
    }

    /// Whether part of the window is burnt out while the rest of the card is not.
    fn is_dazzled(&self) -> bool {
        let brightest = quantile(self.window.seen.pixels.iter().copied(), 1.0 - tuning::LEAST_HINTED_SHARE / 2.0);
        !self.is_burnt_all_over() && f32::from(brightest) >= self.clipped()
    }

    /// The share of the window that is far darker or redder than the paper beside any marker, as skin is. A hand comes
    /// in from the rim, so what keeps clear of that counts for nothing.
    pub fn covered_share(&self) -> f32 {
        let window = self.window;
        let margins = self.card.markers.iter().map(|marker| self.paper_round(marker).warmth());
        let warmest = margins.fold(0.0, f32::max) * tuning::SKIN_WARMTH;
        let darkest = self.dimmest_paper() * window.gain * tuning::LEAST_WINDOW_LIGHT;
        let is_covered = |&[column, row]: &[usize; 2]| {
            let at = point(column as f32 + 0.5, row as f32 + 0.5) * (window.seen.width / COVER_GRID) as f32;
            let near = || SQUARE.iter().map(|&corner| at + corner * 2.0);
            let on_line = level(&window.darkness, near(), 1.0) > 255.0 * PALE_TRACE;
            f32::from(window.paper.at(at)) < darkest || !on_line && self.colour(near()).warmth() > warmest
        };
        let cells = (0..COVER_GRID * COVER_GRID).map(|index| [index % COVER_GRID, index / COVER_GRID]);
        let covered: Vec<[usize; 2]> = cells.filter(is_covered).collect();
        let at_rim = covered.as_flattened().iter().any(|&step| step == 0 || step == COVER_GRID - 1);
        if at_rim { covered.len() as f32 / (COVER_GRID * COVER_GRID) as f32 } else { 0.0 }
    }

    /// Whether another card lies over any of these places in the window.
    pub fn lies_under_another(&self, places: impl Iterator<Item = Vec2> + Clone) -> bool {
        let view = window_view(self.card);
        self.card.lies_under(self.others, places.map(move |at| view.map(at)))
    }

    pub fn is_line_under_a_card(&self, big: &Outline) -> bool {
        let line = (0..RAYS).step_by(3).map(|ray| big.along(ray, big.hull[ray]));
        self.lies_under_another(line.chain([big.frame.origin]))
    }

    /// Whether the paper is burnt out, and glare has paled a marker or the card's own green edge has all but gone.
    /// No ink is paler than that edge, least of all from a grey printer.
    pub fn may_lines_be_burnt_out(&self) -> bool {
        let edge = Colour::at(self.frame, &self.card.view, (-4..=4).map(|x| GREEN_EDGE + point(x as f32 * 2.0, 0.0)));
        let is_paled = |marker: &Marker| marker.white - marker.contrast > self.clipped() * PALE_TRACE;
        self.card.layout.style == Style::Outline
            && self.card.mean(|marker| marker.white) >= self.unclipped()
            && (self.card.markers.iter().any(is_paled) || edge.rgb.iter().all(|&level| level > 255.0 * SAME_LIGHT))
    }

    /// The brightness from which the sensor may have clipped.
    pub fn clipped(&self) -> f32 {
        f32::from(self.frame.white()) - tuning::CLIPPED_WITHIN
    }

    /// The brightness under which paper is clearly dimmer than a spot of glare.
    pub fn unclipped(&self) -> f32 {
        f32::from(self.frame.white()) - tuning::GLARE_SPOT_ABOVE
    }

    /// Whether the paper is burnt out at every marker, so that what is dimmer in the window is no sign of a spot.
    pub fn is_burnt_all_over(&self) -> bool {
        self.dimmest_paper() >= self.unclipped()
    }

    fn dimmest_paper(&self) -> f32 {
        self.card.markers.iter().map(|marker| marker.white).fold(f32::MAX, f32::min)
    }

    /// The mean colour at some places in the window.
    pub fn colour(&self, places: impl Iterator<Item = Vec2>) -> Colour {
        Colour::at(self.frame, &window_view(self.card), places)
    }

    pub fn paper_round(&self, marker: &Marker) -> Colour {
        let side =
            |corner: Vec2| [-0.6, -0.2, 0.2, 0.6].map(|along| corner.times(point(1.0 + along, along - 1.0)) * 0.5);
        Colour::at(self.frame, &marker.place.into(), SQUARE.into_iter().flat_map(side).map(|at| at * PAPER_RING))
    }
}

/// The value that `share` of a plane's pixels at `points` lie at or below.
pub fn level(plane: &Plane, points: impl Iterator<Item = Vec2>, share: f32) -> f32 {
    quantile(points.map(|at| plane.at(at)), share).into()
}
