//! Fits one view of a card, flat or curled, to its markers.
//!
//! A curled card is still straight in one direction, and the straight lines through its markers lie in one plane. The
//! view is fitted to those, and the curl is then read from how the markers lean out of that plane.

use crate::{
    effort::{Effort, Work},
    find::{markers::Marker, tuning},
    geometry::{Affine, Homography, SQUARE, Vec2, point},
    layouts::Layout,
};

/// A marker's centre is known this much better than its corners are, as a weight.
const CENTRE_WEIGHT: f32 = 30.0;

/// A misfit under this leaves nothing for a curl to explain.
const CLOSE: f32 = 0.5;

/// The directions on a card along which it may be curled: none, lengthwise, or from side to side.
const CURL_DIRECTIONS: [Option<Vec2>; 3] = [None, Some(point(0.0, 1.0)), Some(point(1.0, 0.0))];

/// How a curl seems to move the places on a card. The default moves none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Curl {
    direction: Vec2,
    /// The shift of a place, over the square of its distance from the middle along `direction`.
    shift: Vec2,
}

impl Curl {
    /// The part of the card about `at`, with `unit` as its unit step, in the plane that the window lies nearest to.
    pub fn around(&self, layout: &Layout, at: Vec2, unit: f32) -> Affine {
        let along = (at - layout.size * 0.5).dot(self.direction);
        let step = |step: Vec2| (step + self.shift * (2.0 * along * step.dot(self.direction))) * unit;
        // Half of a big shape lies further out than this, and half nearer.
        let level = layout.window_side / 4.0;
        let origin = at + self.shift * (along * along - level * level);
        Affine { origin, x: step(point(1.0, 0.0)), y: step(point(0.0, 1.0)) }
    }
}

/// A view of a card that explains the place, size and turn of its markers.
pub struct Fit {
    pub view: Homography,
    pub curl: Curl,
    /// How far out the worst corner of a marker is, as a share of what a flat card allows.
    misfit: f32,
}

/// A way of fitting a view to some markers: [`close_flat_fit`] or [`best_fit`].
pub type Fitter = fn(&Layout, &[Marker], &Effort) -> opencv::Result<Option<Fit>>;

/// Fits a flat card, if that leaves little unexplained.
pub fn close_flat_fit(layout: &Layout, markers: &[Marker], effort: &Effort) -> opencv::Result<Option<Fit>> {
    let flat = if effort.affords(Work::Fit) { fit(layout, markers, None)? } else { None };
    Ok(flat.filter(|flat| flat.misfit < CLOSE))
}

/// Fits a flat card, and if that leaves much unexplained, tries a curled one.
pub fn best_fit(layout: &Layout, markers: &[Marker], effort: &Effort) -> opencv::Result<Option<Fit>> {
    let mut best: Option<Fit> = None;
    // A curl could explain nearly any two markers, even those of two cards.
    for &direction in &CURL_DIRECTIONS[..if markers.len() > 2 { CURL_DIRECTIONS.len() } else { 1 }] {
        if best.as_ref().is_some_and(|best| best.misfit < CLOSE) || !effort.affords(Work::Fit) {
            break;
        }
        let fits = best.into_iter().chain(fit(layout, markers, direction)?);
        best = fits.min_by(|one, other| one.misfit.total_cmp(&other.misfit));
    }
    Ok(best)
}

/// The fit of a card that is curled along `direction`, if it is close enough.
fn fit(layout: &Layout, markers: &[Marker], direction: Option<Vec2>) -> opencv::Result<Option<Fit>> {
    let mut pairs = Vec::with_capacity(20);
    for Marker { id, place, .. } in markers {
        let centre = layout.marker_centre(*id);
        pairs.push((centre, place.origin, CENTRE_WEIGHT));
        let corners = SQUARE.map(|corner| direction.map_or(corner, |along| corner - along * corner.dot(along)) * 3.0);
        pairs.extend(corners.map(|corner| (centre + corner * layout.cell, place.map(corner), 1.0)));
    }
    let Some(mut view) = Homography::fit(&pairs)? else { return Ok(None) };
    let mut curl = Curl::default();
    if let Some(direction) = direction {
        let shift = |marker: &Marker| {
            let centre = layout.marker_centre(marker.id);
            let lean = view.around(centre, layout.cell).unmap(marker.place.map(direction)) - direction;
            lean * (2.0 * (centre - layout.size * 0.5).dot(direction)).recip()
        };
        let sum = markers.iter().map(shift).fold(Vec2::default(), |sum, shift| sum + shift);
        curl = Curl { direction, shift: sum * (markers.len() as f32).recip() };
        let origin = layout.marker_centre(0) - curl.around(layout, layout.marker_centre(0), 1.0).origin;
        view = view.after(Affine { origin, x: point(1.0, 0.0), y: point(0.0, 1.0) }.into());
    }
    let misfits = markers.iter().flat_map(|marker| {
        let expected = curl.around(layout, layout.marker_centre(marker.id), layout.cell);
        SQUARE.map(|corner| (marker.place.unmap(view.map(expected.map(corner * 3.0))) - corner * 3.0).length())
    });
    let misfit = misfits.max_by(f32::total_cmp).unwrap_or_default() / layout.most_misfit_cells;
    // A parabola is only a rough model of a deep curl.
    let room = if direction.is_some() { 2.0 } else { 1.0 };
    let depths = layout.corners().map(|corner| view.depth(corner));
    let is_likely = depths.iter().all(|near| depths.iter().all(|far| *far < near * tuning::MOST_DEPTH_RATIO));
    Ok((misfit < room && is_likely).then_some(Fit { view, curl, misfit }))
}
