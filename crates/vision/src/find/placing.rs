//! Stage 4: gathers markers into cards. One marker says where the other three should be, and two are enough.
//!
//! Every card bears the same four markers, so the danger is to pair those of neighbouring cards. A set counts only if
//! one view of a card explains the place, size and turn of all its markers.

use std::{collections::VecDeque, ptr};

use crate::{
    Pose,
    effort::Effort,
    find::{
        fitting::{Curl, Fit, Fitter, best_fit, close_flat_fit},
        markers::{Marker, MarkerFinder, is_alike},
        tuning,
    },
    geometry::{Affine, Homography, Vec2, point},
    layouts::{Layout, POCKET, WIDE},
    tuning::ASTRAY_CELLS,
};

/// A card whose place in the frame is known.
#[derive(Clone, Debug)]
pub struct Placed {
    pub layout: &'static Layout,
    /// From the layout's units to the frame. On a curled card it is true of the window.
    pub view: Homography,
    curl: Curl,
    pub markers: Vec<Marker>,
}

/// Moves every marker of `loose` that is part of a card into `cards`. The first `tried` have been here before.
pub fn place_cards(
    finder: MarkerFinder,
    loose: &mut Vec<Marker>,
    tried: usize,
    cards: &mut Vec<Placed>,
) -> opencv::Result<()> {
    let mut seeds: Vec<Seed> =
        (0..).zip(&*loose).map(|(index, &marker)| Seed { marker, is_new: index >= tried }).collect();
    seeds.sort_by(|one, other| other.marker.score.total_cmp(&one.marker.score));
    // Pocket cards go first: the markers of a whole sheet of them can line up like one wide card.
    for layout in [&POCKET, &WIDE] {
        let mut placing = Placing { finder, loose, cards, free: Vec::new() };
        let unfinished = placing.place_flat_cards(layout, seeds.clone())?;
        unfinished.into_iter().try_for_each(|card| placing.finish(card))?;
    }
    Ok(())
}

/// A marker from which a card is looked for.
#[derive(Clone, Copy)]
struct Seed {
    marker: Marker,
    /// Whether the frame has yet to be searched for its partners.
    is_new: bool,
}

/// The placing of one layout's cards. A curl can explain a marker of the card beneath as well as a card's own, so flat
/// cards take their markers first.
struct Placing<'a> {
    finder: MarkerFinder<'a>,
    loose: &'a mut Vec<Marker>,
    cards: &'a mut Vec<Placed>,
    /// The loose markers, and those that have turned up in searches and belong to no card yet.
    free: Vec<Marker>,
}

impl Placing<'_> {
    /// Places each card that has three markers or more in a flat view. Gives the single markers and pairs that are left.
    fn place_flat_cards(&mut self, layout: &'static Layout, seeds: Vec<Seed>) -> opencv::Result<Vec<Placed>> {
        self.free.clone_from(self.loose);
        let (mut seeds, mut unfinished) = (VecDeque::from(seeds), Vec::<Placed>::new());
        while let Some(Seed { marker, is_new }) = seeds.pop_front().filter(|_| !self.finder.effort.is_spent()) {
            if self.cards.iter().chain(&unfinished).any(|card| card.has_marker_at(marker.place.origin)) {
                continue;
            }
            let mut card = Placed::from_one(layout, marker);
            card.gather(&self.free, close_flat_fit, self.finder.effort)?;
            // From a marker that is still alone, a second search would go as the first did.
            if is_new || card.markers.len() > 1 {
                for marker in card.complete(self.finder, close_flat_fit, self.cards)? {
                    if !self.free.iter().any(|known| known.covers(marker.place.origin)) {
                        self.free.push(marker);
                        seeds.push_front(Seed { marker, is_new: true });
                    }
                }
            }
            if card.markers.len() > 2 { self.accept(card)? } else { unfinished.push(card) }
        }
        Ok(unfinished)
    }

    /// Lets a card take any free marker that a curl or a lens explains, and accepts it if it then has two.
    fn finish(&mut self, mut card: Placed) -> opencv::Result<()> {
        let is_taken = |marker: &Marker| self.cards.iter().any(|other| other.has_marker_at(marker.place.origin));
        if card.markers.iter().any(is_taken) {
            return Ok(());
        }
        let flat_markers = card.markers.len();
        card.gather(&self.free, best_fit, self.finder.effort)?;
        if card.markers.len() > flat_markers {
            card.complete(self.finder, best_fit, self.cards)?;
        }
        // Blur shrinks markers, so two of a pocket card can loosely fit one end of a wide card.
        let is_card =
            card.markers.len() > 2 || flat_markers == 2 || card.markers.len() == 2 && ptr::eq(card.layout, &POCKET);
        if is_card { self.accept(card) } else { Ok(()) }
    }

    fn accept(&mut self, card: Placed) -> opencv::Result<()> {
        if card.is_contradicted(self.loose) {
            return Ok(());
        }
        for markers in [&mut *self.loose, &mut self.free] {
            markers.retain(|marker| !card.has_marker_at(marker.place.origin));
        }
        // A curl or a lens can bend a card so far that neither end finds the other. It is still one card.
        match self.cards.iter_mut().find(|other| other.is_other_half_of(&card)) {
            Some(half) => card.markers.iter().try_for_each(|&marker| half.add(marker, best_fit, self.finder.effort))?,
            None => self.cards.push(card),
        }
        Ok(())
    }
}

impl Placed {
    /// The pocket card that a lone marker would belong to.
    pub fn guess(marker: Marker) -> Placed {
        Placed::from_one(&POCKET, marker)
    }

    fn from_one(layout: &'static Layout, marker: Marker) -> Placed {
        let to_cells =
            Affine { origin: layout.marker_centre(marker.id) * -1.0, x: point(1.0, 0.0), y: point(0.0, 1.0) };
        let view = marker.place.after(&to_cells.scaled(layout.cell.recip())).into();
        Placed { layout, view, curl: Curl::default(), markers: vec![marker] }
    }

    /// The ids of the markers other than its first, each with the cells from that one, nearest first.
    fn others(&self) -> [(usize, f32); 3] {
        let (layout, first) = (self.layout, self.markers[0].id);
        let distance = |id: usize| (layout.marker_centre(id) - layout.marker_centre(first)).length() / layout.cell;
        let mut others = [1, 2, 3].map(|step| (first ^ step, distance(first ^ step)));
        others.sort_by(|one, other| one.1.total_cmp(&other.1));
        others
    }

    /// Adds those of the markers already seen that it lacks, and that fit with its own.
    fn gather(&mut self, loose: &[Marker], fitter: Fitter, effort: &Effort) -> opencv::Result<()> {
        // One fit of all the likeliest usually does, and spares a fit for each.
        let likeliest = self.others().into_iter().filter_map(|other| self.nearest(loose, other));
        let markers: Vec<Marker> = self.markers.iter().copied().chain(likeliest).collect();
        if markers.len() > self.markers.len() + 1 {
            self.refit(markers, close_flat_fit, effort)?;
        }
        for other in self.others() {
            if let Some(marker) = self.nearest(loose, other) {
                self.add(marker, fitter, effort)?;
            }
        }
        Ok(())
    }

    /// The one of `loose` that is likeliest to be its marker `id`, if it lacks that.
    fn nearest(&self, loose: &[Marker], (id, distance): (usize, f32)) -> Option<Marker> {
        let expected = self.lacks(id).then(|| self.expected(id))?;
        let off = |marker: &Marker| expected.unmap(marker.place.origin).length();
        let near = loose.iter().filter(|marker| {
            marker.id == id && off(marker) < distance * tuning::MOST_UNLIKENESS && is_alike(&expected, &marker.place)
        });
        near.min_by(|one, other| off(one).total_cmp(&off(other))).copied()
    }

    /// Looks for the markers that it lacks, and gives those that it found but could not fit. Those of `cards` are taken.
    fn complete(&mut self, finder: MarkerFinder, fitter: Fitter, cards: &[Placed]) -> opencv::Result<Vec<Marker>> {
        let mut misfits = Vec::new();
        for (id, _) in self.others() {
            // Three markers say just where the fourth is, so a search would only find the thumb that hides it.
            let find = if self.markers.len() < 3 { MarkerFinder::find_near } else { MarkerFinder::lock };
            if self.lacks(id)
                && let Some(marker) = find(&finder, id, &self.expected(id))
                && !cards.iter().any(|card| card.has_marker_at(marker.place.origin))
            {
                self.add(marker, fitter, finder.effort)?;
                misfits.extend(self.lacks(id).then_some(marker));
            }
        }
        Ok(misfits)
    }

    /// Takes in a marker, unless no view explains it together with the others.
    fn add(&mut self, marker: Marker, fitter: Fitter, effort: &Effort) -> opencv::Result<()> {
        self.refit([&self.markers[..], &[marker]].concat(), fitter, effort)
    }

    /// Takes these markers for its own, if a view explains them.
    fn refit(&mut self, markers: Vec<Marker>, fitter: Fitter, effort: &Effort) -> opencv::Result<()> {
        if let Some(Fit { view, curl, .. }) = fitter(self.layout, &markers, effort)? {
            *self = Placed { layout: self.layout, view, curl, markers };
        }
        Ok(())
    }

    /// Whether a missing marker is not hidden but wrong: another is in its place, or it stands a little way off.
    fn is_contradicted(&self, loose: &[Marker]) -> bool {
        (0..4).filter(|&id| self.lacks(id)).any(|id| {
            let expected = self.expected(id);
            loose.iter().any(|marker| {
                let off = expected.unmap(marker.place.origin).length();
                let astray = marker.id == id && is_alike(&expected, &marker.place);
                off < 2.0 && !astray || astray && (2.0..ASTRAY_CELLS).contains(&off)
            })
        })
    }

    /// Two that have the same marker are two cards, one on the other.
    fn is_other_half_of(&self, other: &Placed) -> bool {
        let window = self.view.around(self.layout.window_centre, self.layout.window_side);
        window.unmap(other.view.map(other.layout.window_centre)).length() < 1.0
            && other.markers.iter().all(|marker| self.lacks(marker.id))
    }

    fn lacks(&self, id: usize) -> bool {
        self.markers.iter().all(|marker| marker.id != id)
    }

    fn expected(&self, id: usize) -> Affine {
        self.around(self.layout.marker_centre(id), self.layout.cell)
    }

    /// From the part of the card about `at` to the frame, with `unit` as its unit step. It follows any curl.
    pub fn around(&self, at: Vec2, unit: f32) -> Affine {
        let curled = self.curl.around(self.layout, at, unit);
        self.view.around(curled.origin, 1.0).after(&Affine { origin: Vec2::default(), ..curled })
    }

    pub fn has_marker_at(&self, at: Vec2) -> bool {
        self.markers.iter().any(|marker| marker.covers(at))
    }

    /// Whether another of `cards` lies over it at any of these places in the frame.
    pub fn lies_under(&self, cards: &[Placed], places: impl Iterator<Item = Vec2> + Clone) -> bool {
        cards.iter().filter(|other| !ptr::eq(*other, self)).any(|other| {
            let corners = other.corners();
            places.clone().any(|at| holds(&corners, at)) && signs_above(other, self) >= signs_above(self, other)
        })
    }

    /// The card's corners in the frame, clockwise from its own top left.
    pub fn corners(&self) -> [Vec2; 4] {
        self.layout.corners().map(|corner| self.view.map(corner))
    }

    /// The same, this many times as far from its centre.
    pub fn grown_corners(&self, growth: f32) -> [Vec2; 4] {
        let centre = self.view.map(self.layout.size * 0.5);
        self.corners().map(|corner| centre + (corner - centre) * growth)
    }

    /// The size of a marker's cell at the card's centre, in pixels of the frame.
    pub fn cell_pixels(&self) -> f32 {
        self.view.around(self.layout.size * 0.5, self.layout.cell).scale()
    }

    /// The mean over the card's markers of one of their measures.
    pub fn mean(&self, measure: impl Fn(&Marker) -> f32) -> f32 {
        self.markers.iter().map(measure).sum::<f32>() / self.markers.len() as f32
    }

    /// The share of the paper's light that its markers' ink takes.
    pub fn darkness(&self) -> f32 {
        self.mean(|marker| marker.contrast / marker.white)
    }

    pub fn pose(&self) -> Pose {
        let centre = self.view.around(self.layout.size * 0.5, 1.0);
        let turn = (centre.turn().round() as i32).rem_euclid(360) as u16;
        Pose { corners: self.corners().map(|corner| [corner.x, corner.y]), turn, mirrored: centre.mirrored() }
    }
}

/// How many markers say that `upper` lies on `lower`: its own that show there, and those of `lower` that it hides.
fn signs_above(upper: &Placed, lower: &Placed) -> usize {
    let (upper_corners, lower_corners) = (upper.corners(), lower.corners());
    let shown = upper.markers.iter().filter(|marker| holds(&lower_corners, marker.place.origin));
    let missing = (0..4).filter(|&id| lower.markers.iter().all(|marker| marker.id != id));
    shown.count() + missing.filter(|&id| holds(&upper_corners, lower.view.map(lower.layout.marker_centre(id)))).count()
}

fn holds(corners: &[Vec2; 4], at: Vec2) -> bool {
    let sides = [0, 1, 2, 3].map(|side| (corners[(side + 1) % 4] - corners[side]).cross(at - corners[side]));
    sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0)
}
