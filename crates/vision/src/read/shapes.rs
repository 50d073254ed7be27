//! Stage 6: cuts a window into ink and paper, and finds the big shape and the small one.
//!
//! The costly mistake is to miss a small shape, since the big one alone is also a spell. So everything inside the big
//! shape must be accounted for, and its line must run all the way round: a finger cannot reach the middle without
//! crossing it.

use crate::{
    blobs::{Blob, Blobs},
    layouts::Style,
    plane::{Plane, part_of},
    read::{
        outline::{Outline, RAYS},
        window::Window,
    },
    tuning::TUNING,
};

/// Where the line between ink and paper is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// At half of the darkest ink nearby, which keeps lines that glare or a dry pen has made faint.
    Local,
    /// Close to the darkest ink of the window, which drops thin shadows and parts lines that blur has joined.
    Strict,
    /// Just above the noise, for a shape that glare has all but washed out or motion has spread thin.
    Faint,
}

/// What a window holds.
#[derive(Clone, Debug)]
pub enum Marks {
    /// No lines.
    Empty,
    /// One whole big shape, and at most one inside it. They have yet to be named.
    Shapes(Box<Outline>, Option<Box<Outline>>),
    /// Something reaches in from outside, or a line is missing.
    Hidden,
    /// Marks that are laid out as no spell is.
    Other,
}

#[derive(Default)]
pub struct ShapeFinder {
    /// 1 for ink and 0 for paper.
    pub mask: Plane,
    blobs: Blobs,
    scratch: Plane,
}

impl ShapeFinder {
    pub fn find(&mut self, window: &Window, style: Style, cut: Cut) -> opencv::Result<Marks> {
        let side = window.seen.width;
        // Out of 256: about a third of the darkest ink nearby, or half.
        let (floor, near_peak) = (faintest_ink(window, cut), if cut == Cut::Faint { 90 } else { 128 });
        let pairs = window.darkness.pixels.iter().zip(&window.peaks.pixels);
        for (flag, (&darkness, &peak)) in self.mask.reshape(side, side).pixels.iter_mut().zip(pairs) {
            *flag = u8::from(darkness > floor.max(part_of(peak, near_peak)));
        }
        self.scratch.reshape(side, side);

        let mut marks = self.marks(1);
        let at_edge = |mark: &Blob| mark.bounds.touches_edge_of(&window.seen.area());
        // The card's own coloured edges, or a thumb on a marker, may show at the rim.
        marks.retain(|mark| !at_edge(mark) || self.reach(mark) > TUNING.read.rim_share);
        let Some(&largest) = marks.iter().max_by_key(|mark| mark.bounds.width() * mark.bounds.height()) else {
            return Ok(Marks::Empty);
        };
        let failure = if marks.iter().any(at_edge) { Marks::Hidden } else { Marks::Other };
        let mut big = self.trace(&[largest])?.filter(|big| is_whole_big_shape(big, side));
        if big.is_some() {
            marks.retain(|mark| mark.bounds != largest.bounds);
        } else if self.is_bare_beside_hand(window, &marks)? {
            return Ok(Marks::Empty);
        } else {
            // A line in several pieces: lifted pen, streaky toner.
            marks.retain(|mark| !at_edge(mark));
            let Some(all) = self.trace(&marks)? else { return Ok(failure) };
            let (pieces, rest): (Vec<Blob>, _) = marks.iter().partition(|mark| self.is_on_line(mark, &all));
            big = self.trace(&pieces)?;
            marks = rest;
        }
        let Some(big) = big else { return Ok(failure) };
        if !is_whole_big_shape(&big, side) {
            return Ok(if is_big(&big, side) && big.hits().count() > RAYS / 2 { Marks::Hidden } else { failure });
        }

        let (mut inside, outside): (Vec<Blob>, Vec<Blob>) =
            marks.iter().partition(|mark| big.holds(mark.bounds.centre()));
        if outside.iter().any(|mark| !at_edge(mark) && mark.pixels > TUNING.read.most_stray_pixels) {
            return Ok(Marks::Other);
        }
        match style {
            Style::Outline if !is_line(&big) => return Ok(failure),
            Style::Outline => {
                inside.retain(|mark| mark.pixels > TUNING.read.most_stray_pixels || !self.is_on_line(mark, &big))
            }
            Style::Solid if !inside.is_empty() => return Ok(failure),
            Style::Solid => inside = self.marks(0).into_iter().filter(|hole| !at_edge(hole)).collect(),
        }
        self.with_small_shape(big, &inside)
    }

    fn with_small_shape(&mut self, big: Outline, inside: &[Blob]) -> opencv::Result<Marks> {
        if inside.is_empty() {
            return Ok(Marks::Shapes(Box::new(big), None));
        }
        let small = self.trace(inside)?.filter(|small| {
            inside.len() == 1
                && TUNING.read.small_share.contains(&(small.area / big.area))
                && small.longest_gap() <= TUNING.read.small_gap_rays
                && big.frame.unmap(small.frame.origin).length() < TUNING.read.most_off_centre
        });
        Ok(small.map_or(Marks::Other, |small| Marks::Shapes(Box::new(big), Some(Box::new(small)))))
    }

    /// The blobs of ink (1) or of paper (0) that are more than specks.
    fn marks(&mut self, colour: u8) -> Vec<Blob> {
        let mask = &self.mask;
        self.blobs.find(mask.area(), |y, flags| {
            flags.iter_mut().zip(mask.row(y)).for_each(|(flag, &pixel)| *flag = u8::from(pixel == colour));
        });
        self.blobs.all.iter().filter(|blob| blob.pixels > TUNING.read.most_speck_pixels).copied().collect()
    }

    fn trace(&mut self, pieces: &[Blob]) -> opencv::Result<Option<Outline>> {
        Outline::trace(&self.blobs, pieces, &mut self.scratch)
    }

    /// How far a mark reaches in from the window's edge, as a share of the window's side.
    fn reach(&self, mark: &Blob) -> f32 {
        let side = self.mask.width as u32;
        let depths = self.blobs.runs(mark).map(|run| run.right.min(side - run.left).min(run.y + 1).min(side - run.y));
        depths.max().unwrap_or(0) as f32 / side as f32
    }

    /// Whether the only marks are on or beside a hand, as when fingers push a blank card, with most of it in view.
    fn is_bare_beside_hand(&mut self, window: &Window, marks: &[Blob]) -> opencv::Result<bool> {
        window.clear_paper(&mut self.scratch)?;
        let count = |flags: &[u8]| flags.iter().map(|&flag| u32::from(flag)).sum::<u32>();
        let on_paper = |mark: &Blob| {
            let runs = self.blobs.runs(mark);
            runs.map(|run| count(&self.scratch.row(run.y as usize)[run.left as usize..run.right as usize])).sum::<u32>()
        };
        // A bright nail passes for paper, so a little of a finger's outline may lie on it.
        let beside_hand = |mark: &Blob| on_paper(mark) < TUNING.read.most_stray_pixels.min(mark.pixels);
        let clear_share = count(&self.scratch.pixels) as f32 / self.scratch.pixels.len() as f32;
        Ok(marks.iter().all(beside_hand) && clear_share > 1.0 - TUNING.read.most_blank_covered)
    }

    /// Whether a mark reaches the outer part of `big`.
    fn is_on_line(&self, mark: &Blob, big: &Outline) -> bool {
        self.blobs.runs(mark).flat_map(|run| run.ends()).any(|end| {
            let centre = big.frame.origin;
            !big.holds(centre + (end - centre) * TUNING.read.line_zone.recip())
        })
    }
}

/// The least darkness that counts as ink.
pub fn faintest_ink(window: &Window, cut: Cut) -> u8 {
    let least = match cut {
        Cut::Local => TUNING.read.faintest_ink,
        Cut::Strict => TUNING.read.faintest_ink.max((f32::from(window.ink) * TUNING.read.strict_cut) as u8),
        Cut::Faint => TUNING.read.faintest_ink / 3,
    };
    least.max((f32::from(window.noise) * TUNING.read.ink_over_noise) as u8)
}

fn is_big(outline: &Outline, side: usize) -> bool {
    outline.area > (side * side) as f32 * TUNING.read.least_big_share
}

fn is_whole_big_shape(outline: &Outline, side: usize) -> bool {
    is_big(outline, side) && outline.longest_gap() <= TUNING.read.big_gap_rays && outline.hits().count() * 5 >= RAYS * 4
}

/// Whether the shape is a line all the way round, with nothing grown on to its inner side.
fn is_line(big: &Outline) -> bool {
    big.hits().all(|(_, inner, outer)| inner > outer * TUNING.read.least_hollowness)
}
