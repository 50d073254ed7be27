//! Cuts a window into ink and paper, and sorts its marks into a big shape and a small one.
//!
//! The costly mistake is to miss a small shape, since the big one alone is also a spell. So everything inside the big
//! shape must be accounted for, and its line must run nearly all the way round: a finger cannot reach the middle
//! without crossing it.

use crate::{
    blobs::{Blob, Blobs},
    layouts::Style,
    plane::{Plane, part_of},
    read::{
        outline::{Outline, Tracing},
        printed,
        window::Window,
    },
    tuning::TUNING,
};

/// Where the line between ink and paper is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// Above pale colour, such as a printed illustration or light crayon.
    Clear,
    /// Close to the darkest ink of the window, which drops thin shadows and parts lines that blur has joined.
    Strict,
    /// At half of the darkest ink nearby, which keeps lines that glare or a dry pen has made faint.
    Local,
    /// Just above the noise, for a shape that glare has all but washed out or motion has spread thin.
    Faint,
}

/// What a window holds.
#[derive(Clone, Debug)]
pub enum Marks {
    /// No lines.
    Empty,
    Shapes(Box<Shapes>),
    /// Something reaches in from outside.
    Hidden,
    /// Marks that are laid out as no spell is.
    Other,
}

/// One big shape, and at most one inside it. They have yet to be named.
#[derive(Clone, Debug)]
pub struct Shapes {
    pub big: Outline,
    pub small: Option<Outline>,
    /// How many small marks lie outside the big shape.
    pub strays: usize,
    /// How many specks that belong to neither shape are as dark as ink.
    pub dots: usize,
}

/// The marks of a window, by where they lie.
#[derive(Default)]
struct Sorted {
    line: Vec<Blob>,
    inside: Vec<Blob>,
    outside: Vec<Blob>,
}

#[derive(Default)]
pub struct ShapeFinder {
    /// 1 for ink and 0 for paper.
    pub mask: Plane,
    cut_at: Plane,
    blobs: Blobs,
    scratch: Plane,
}

impl ShapeFinder {
    /// Makes the mask, and gives how many of its pixels are ink.
    pub fn cut(&mut self, window: &Window, cut: Cut) -> u32 {
        let (side, floor) = (window.seen.width, faintest_ink(window, cut));
        let near_peak = if cut == Cut::Faint { TUNING.read.faint_cut_near_peak } else { TUNING.read.cut_near_peak };
        for (level, &peak) in self.cut_at.reshape(side, side).pixels.iter_mut().zip(&window.peaks.pixels) {
            *level = floor.max(part_of(peak, near_peak));
        }
        let pairs = window.darkness.pixels.iter().zip(&self.cut_at.pixels);
        for (flag, (darkness, level)) in self.mask.reshape(side, side).pixels.iter_mut().zip(pairs) {
            *flag = u8::from(darkness > level);
        }
        self.scratch.reshape(side, side);
        count(&self.mask.pixels)
    }

    /// Sorts the marks of the last cut.
    pub fn sort(&mut self, window: &Window, style: Style) -> opencv::Result<Marks> {
        let (mut marks, specks) = self.marks(1);
        let at_edge = |mark: &Blob| mark.bounds.touches_edge_of(&window.seen.area());
        // The card's own coloured edges, or a thumb on a marker, may show at the rim.
        marks.retain(|mark| !at_edge(mark) || self.reach(mark) > TUNING.read.rim_share);
        let Some(&largest) = marks.iter().max_by_key(|mark| mark.bounds.width() * mark.bounds.height()) else {
            return Ok(Marks::Empty);
        };
        let failure = if marks.iter().any(at_edge) { Marks::Hidden } else { Marks::Other };
        let alone = self.trace(window, &[largest])?.filter(|big| big.wholeness() > TUNING.read.whole_alone);
        if alone.as_ref().is_none_or(|big| !is_big(big)) && self.is_bare_beside_hand(window, &marks) {
            return Ok(Marks::Empty);
        }
        // One straight piece of a broken line is whole too, but it is not hollow.
        let (mut big, mut sorted) = match alone.filter(|big| style == Style::Solid || is_line(big)) {
            Some(big) => {
                marks.retain(|mark| mark.bounds != largest.bounds);
                // What reaches in from outside but leaves the line whole is a thin shadow, unless it goes right in.
                marks.retain(|mark| !at_edge(mark) || big.locate(mark.bounds.centre()).1 < 1.0);
                let mut sorted = self.by_place(&marks, &big);
                sorted.line.push(largest);
                (big, sorted)
            }
            // A line in several pieces: lifted pen, streaky toner.
            None => {
                marks.retain(|mark| !at_edge(mark));
                let Some(all) = self.trace(window, &marks)? else { return Ok(failure) };
                let sorted = self.by_place(&marks, &all);
                (all, sorted)
            }
        };
        let fills_gap = |speck: &&Blob| {
            let (ray, far) = big.locate(speck.bounds.centre());
            big.crossings[ray].is_none() && TUNING.read.line_zone.contains(&far)
        };
        let (mending, specks): (Vec<&Blob>, Vec<&Blob>) = specks.iter().partition(fills_gap);
        if sorted.line.len() != big.pieces || !mending.is_empty() {
            sorted.line.extend(mending);
            let Some(line) = self.trace(window, &sorted.line)? else { return Ok(failure) };
            big = line;
        }
        if !is_big(&big) || big.wholeness() < TUNING.read.least_wholeness {
            return Ok(failure);
        }
        if sorted.outside.iter().any(|mark| mark.pixels > TUNING.read.most_stray_pixels) {
            return Ok(Marks::Other);
        }
        match style {
            Style::Outline if !is_line(&big) => return Ok(failure),
            Style::Outline => {
                let is_detail = |mark: &Blob| printed::is_detail(mark.bounds, &big);
                if sorted.inside.iter().any(is_detail) && printed::big_shape(&big).is_some() {
                    sorted.inside.retain(|mark| !is_detail(mark));
                }
            }
            Style::Solid if !sorted.inside.is_empty() => return Ok(failure),
            Style::Solid => sorted.inside = self.marks(0).0.into_iter().filter(|hole| !at_edge(hole)).collect(),
        }
        if big.pieces > 1 {
            // What broke the line may have cut slivers off the small shape.
            let is_sliver = |speck: &&Blob| sorted.inside.iter().any(|piece| are_near(speck, piece));
            let slivers: Vec<&Blob> = specks.iter().copied().filter(is_sliver).collect();
            sorted.inside.extend(slivers);
        }
        let small = self.trace(window, &sorted.inside)?.filter(|small| self.is_small(small, &sorted.inside, &big));
        if small.is_none() && !sorted.inside.is_empty() || style == Style::Solid && sorted.inside.len() > 1 {
            return Ok(Marks::Other);
        }
        let is_dot = |speck: &&&Blob| {
            let (at, zone) = (speck.bounds.centre(), &TUNING.read.line_zone);
            f32::from(window.darkness.at(at)) > f32::from(window.ink) * TUNING.read.least_dot_darkness
                && !at_edge(speck)
                && !zone.contains(&big.locate(at).1)
                && small.as_ref().is_none_or(|small| small.locate(at).1 > TUNING.read.small_zone)
        };
        let dots = specks.iter().filter(is_dot).count();
        Ok(Marks::Shapes(Box::new(Shapes { big, small, strays: sorted.outside.len(), dots })))
    }

    fn by_place(&self, marks: &[Blob], big: &Outline) -> Sorted {
        let (mut sorted, zone) = (Sorted::default(), &TUNING.read.line_zone);
        for mark in marks {
            let (nearest, furthest) = self.extent(mark, big);
            if nearest > zone.end {
                sorted.outside.push(*mark);
            } else if furthest > zone.start || nearest > TUNING.read.inner_stroke_zone {
                sorted.line.push(*mark);
            } else {
                sorted.inside.push(*mark);
            }
        }
        sorted
    }

    /// How near to the centre of `shape` a mark comes, and how far from it: 1 on its hull.
    fn extent(&self, mark: &Blob, shape: &Outline) -> (f32, f32) {
        let every = 1 + mark.pixels as usize / 100;
        let ends = self.blobs.runs(mark).step_by(every).flat_map(|run| run.ends()).map(|end| shape.locate(end).1);
        ends.fold((f32::MAX, 0.0), |(nearest, furthest), far| (nearest.min(far), furthest.max(far)))
    }

    /// Whether `pieces`, traced as `small`, are one shape of a likely size and place.
    fn is_small(&self, small: &Outline, pieces: &[Blob], big: &Outline) -> bool {
        let belongs = |piece: &Blob| {
            pieces.iter().filter(|other| are_near(piece, other)).count() > 1
                && self.extent(piece, small).1 > TUNING.read.inner_stroke_zone
        };
        (pieces.len() == 1 || pieces.len() <= TUNING.read.most_small_pieces && pieces.iter().all(belongs))
            && TUNING.read.small_share.contains(&(small.area / big.area))
            && small.wholeness() >= TUNING.read.least_wholeness
            && big.frame.unmap(small.frame.origin).length() < TUNING.read.most_off_centre
    }

    /// The blobs of ink (1) or of paper (0), and the specks. A host of specks is noise, and none is given.
    fn marks(&mut self, colour: u8) -> (Vec<Blob>, Vec<Blob>) {
        let mask = &self.mask;
        self.blobs.find(mask.area(), |y, flags| {
            flags.iter_mut().zip(mask.row(y)).for_each(|(flag, &pixel)| *flag = u8::from(pixel == colour));
        });
        let blobs = self.blobs.all.iter().filter(|blob| blob.pixels >= TUNING.read.speck_pixels.start);
        let (marks, specks): (_, Vec<Blob>) = blobs.partition(|blob| blob.pixels >= TUNING.read.speck_pixels.end);
        (marks, if specks.len() > TUNING.read.most_specks { Vec::new() } else { specks })
    }

    fn trace(&mut self, window: &Window, pieces: &[Blob]) -> opencv::Result<Option<Outline>> {
        let ShapeFinder { cut_at, blobs, scratch, .. } = self;
        Tracing { darkness: &window.darkness, cut_at, blobs, scratch }.trace(pieces)
    }

    /// How far a mark reaches in from the window's edge, as a share of the window's side.
    fn reach(&self, mark: &Blob) -> f32 {
        let side = self.mask.width as u32;
        let depths = self.blobs.runs(mark).map(|run| run.right.min(side - run.left).min(run.y + 1).min(side - run.y));
        depths.max().unwrap_or(0) as f32 / side as f32
    }

    /// Whether the only marks are on or beside a hand, as when fingers push a blank card, with most of it in view.
    fn is_bare_beside_hand(&mut self, window: &Window, marks: &[Blob]) -> bool {
        window.clear_paper(&mut self.scratch);
        let on_paper = |mark: &Blob| {
            let runs = self.blobs.runs(mark);
            runs.map(|run| count(&self.scratch.row(run.y as usize)[run.left as usize..run.right as usize])).sum::<u32>()
        };
        // A bright nail passes for paper, so a little of a finger's outline may lie on it.
        let beside_hand = |mark: &Blob| on_paper(mark) < TUNING.read.most_stray_pixels.min(mark.pixels);
        let clear_share = count(&self.scratch.pixels) as f32 / self.scratch.pixels.len() as f32;
        // A hand comes in from the rim, and crayon inside a shape does not.
        let (clear, last) = (&self.scratch, self.scratch.width - 1);
        let at_rim =
            (0..last).any(|at| [(at, 0), (at, last), (0, at), (last, at)].iter().any(|&(x, y)| clear.row(y)[x] == 0));
        at_rim && marks.iter().all(beside_hand) && clear_share > 1.0 - TUNING.read.most_blank_covered
    }
}

/// The least darkness that counts as ink.
pub fn faintest_ink(window: &Window, cut: Cut) -> u8 {
    let (tuning, of_ink) = (&TUNING.read, |share: f32| (f32::from(window.ink) * share) as u8);
    let least = match cut {
        Cut::Clear => of_ink(tuning.clear_cut).clamp(tuning.faintest_ink, tuning.palest_ink),
        Cut::Strict => of_ink(tuning.strict_cut).max(tuning.faintest_ink),
        Cut::Local => tuning.faintest_ink,
        Cut::Faint => tuning.faintest_ink / 3,
    };
    least.max((f32::from(window.noise) * tuning.ink_over_noise) as u8)
}

fn count(flags: &[u8]) -> u32 {
    flags.iter().map(|&flag| u32::from(flag)).sum()
}

/// Whether two marks are close enough to be parts of one small shape.
fn are_near(one: &Blob, other: &Blob) -> bool {
    let (one, other) = (one.bounds, other.bounds);
    let across = one.left.max(other.left).saturating_sub(one.right.min(other.right));
    across.max(one.top.max(other.top).saturating_sub(one.bottom.min(other.bottom)))
        <= TUNING.read.most_small_split_pixels
}

fn is_big(outline: &Outline) -> bool {
    outline.area > TUNING.read.least_big_area
}

/// Whether the shape is a line round an empty middle.
fn is_line(big: &Outline) -> bool {
    big.hits().all(|(_, hit)| hit.inner > TUNING.read.least_hollow)
}
