//! Cuts a window into ink and paper, and sorts its marks into a big shape and a small one.
//!
//! The costly mistake is to miss a small shape, since the big one alone is also a spell. So everything inside the big
//! shape must be accounted for, and its line must run nearly all the way round: a finger cannot reach the middle
//! without crossing it.

use crate::{
    Hint,
    bitmap::Bitmap,
    blobs::{Blob, Blobs},
    layouts::Style,
    plane::{Plane, part_of},
    read::{
        outline::{Outline, Tracing},
        tuning,
        window::Window,
    },
    reading::Refusal,
    tuning::{CLEAR_CUT, FAINTEST_INK, SOLID_INK},
};

const NO_BIG_SHAPE: Refusal = Refusal { check: "no-big-shape", hint: Hint::NotASpell };
const MARKS_OUTSIDE: Refusal = Refusal { check: "marks-outside", hint: Hint::NotASpell };
const MARKS_INSIDE: Refusal = Refusal { check: "marks-inside", hint: Hint::NotASpell };

/// Where the line between ink and paper is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// Above pale colour, such as a printed illustration or light crayon.
    Clear,
    /// Close to the darkest ink of the window, which drops thin shadows and parts lines that blur has joined.
    Strict,
    /// Just above the noise, for a pencil, or a line that glare has all but washed out.
    Faint,
}

impl Cut {
    /// The least darkness that counts as ink.
    pub fn floor(self, window: &Window) -> u8 {
        let of_ink = |share: f32| (f32::from(window.ink) * share) as u8;
        let least = match self {
            Cut::Clear => of_ink(CLEAR_CUT).max(FAINTEST_INK),
            Cut::Strict => of_ink(SOLID_INK).max(FAINTEST_INK),
            Cut::Faint => FAINTEST_INK / 3,
        };
        least.max((f32::from(window.noise) * tuning::INK_OVER_NOISE) as u8)
    }
}

/// One big shape, and at most one inside it. They have yet to be named.
#[derive(Clone, Debug)]
pub struct Shapes {
    pub big: Outline,
    pub small: Option<Outline>,
    /// How many small marks lie outside the big shape.
    pub strays: usize,
}

/// The shapes in a window, or nothing if it has no lines.
pub type Sorted = Result<Option<Shapes>, Refusal>;

#[derive(Default)]
pub struct ShapeFinder {
    /// 1 for ink and 0 for paper.
    pub mask: Plane,
    cut_at: Plane,
    bitmap: Bitmap,
    blobs: Blobs,
    scratch: Plane,
}

impl ShapeFinder {
    /// Makes the mask, and gives how many of its pixels are ink.
    pub fn cut(&mut self, window: &Window, cut: Cut) -> u32 {
        let (side, floor) = (window.seen.width, cut.floor(window));
        // A blurred edge belongs at half of the darkest ink nearby. The faint cut also keeps the weak parts of a stroke.
        let near_peak = if cut == Cut::Faint { u8::MAX / 3 } else { u8::MAX / 2 };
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
    pub fn sort(&mut self, window: &Window, style: Style) -> opencv::Result<Sorted> {
        let at_edge = |mark: &Blob| mark.bounds.touches_edge_of(&window.seen.area());
        let mut marks = self.label(1);
        // The card's own coloured edges, or a thumb on a marker, may show at the rim.
        marks.retain(|mark| !at_edge(mark) || self.reach(mark) > tuning::RIM_SHARE);
        let Some(&largest) = marks.iter().max_by_key(|mark| mark.bounds.width() * mark.bounds.height()) else {
            return Ok(Ok(None));
        };
        let alone = self.trace(window, &[largest])?.filter(|big| big.wholeness() > tuning::WHOLE_ALONE);
        if alone.as_ref().is_none_or(|big| !is_big(big)) && self.is_bare_beside_hand(window, &marks) {
            return Ok(Ok(None));
        }
        // One straight piece of a broken line is whole too, but it is not hollow.
        let alone = alone.filter(|big| style == Style::Solid || big.is_hollow());
        // What reaches in from outside is a thin shadow, or else it leaves a gap for the checks to find.
        marks.retain(|mark| !at_edge(mark) || alone.is_some() && mark.bounds == largest.bounds);
        let Some(rough) = (if alone.is_some() { alone } else { self.trace(window, &marks)? }) else {
            return Ok(Err(NO_BIG_SHAPE));
        };
        let [line, inside, outside] = self.by_place(&marks, &rough);
        let big = if line.len() == rough.pieces { Some(rough) } else { self.trace(window, &line)? };
        let Some(big) = big.filter(|big| is_big(big) && big.wholeness() >= tuning::LEAST_WHOLENESS) else {
            return Ok(Err(NO_BIG_SHAPE));
        };
        if outside.iter().any(|mark| mark.pixels > tuning::MOST_STRAY_PIXELS) {
            return Ok(Err(MARKS_OUTSIDE));
        }

        // Labelling the holes makes every blob so far stale, so nothing but `inside` is used from here on.
        let (strays, inside) = match style {
            Style::Solid if !inside.is_empty() => return Ok(Err(MARKS_INSIDE)),
            Style::Solid => (outside.len(), self.label(0).into_iter().filter(|hole| !at_edge(hole)).collect()),
            Style::Outline if big.pieces > 1 => (outside.len(), self.with_slivers(inside)),
            Style::Outline => (outside.len(), inside),
        };
        let is_one_shape =
            |piece: &Blob| inside.len() == 1 || inside.iter().filter(|it| are_near(piece, it)).count() > 1;
        let is_central = |small: &Outline| big.locate(small.frame.origin).1 < tuning::MOST_OFF_CENTRE;
        let small = self.trace(window, &inside)?.filter(|small| is_central(small) && inside.iter().all(is_one_shape));
        Ok(if small.is_none() && !inside.is_empty() {
            Err(MARKS_INSIDE)
        } else {
            Ok(Some(Shapes { big, small, strays }))
        })
    }

    /// The marks that are on the line of `big`, those inside it, and those outside it.
    fn by_place(&self, marks: &[Blob], big: &Outline) -> [Vec<Blob>; 3] {
        let [mut line, mut inside, mut outside] = [const { Vec::new() }; 3];
        for mark in marks {
            let every = 1 + mark.pixels as usize / 100;
            let ends = self.blobs.runs(mark).step_by(every).flat_map(|run| run.ends()).map(|end| big.locate(end).1);
            let (nearest, furthest) = ends.fold((f32::MAX, 0.0_f32), |(low, high), far| (low.min(far), high.max(far)));
            if nearest > 1.0 + tuning::LINE_ZONE {
                outside.push(*mark);
            } else if furthest > 1.0 - tuning::LINE_ZONE {
                line.push(*mark);
            } else {
                inside.push(*mark);
            }
        }
        [line, inside, outside]
    }

    /// Adds the specks that lie beside `pieces`. Whatever broke the big shape may have cut slivers off the small one.
    fn with_slivers(&self, pieces: Vec<Blob>) -> Vec<Blob> {
        let specks = self.blobs.all.iter().filter(|blob| (3..tuning::LEAST_MARK_PIXELS).contains(&blob.pixels));
        specks.filter(|speck| pieces.iter().any(|piece| are_near(speck, piece))).chain(&pieces).copied().collect()
    }

    /// The blobs of ink (1) or of paper (0) that are larger than specks.
    fn label(&mut self, colour: u8) -> Vec<Blob> {
        self.blobs.find(self.bitmap.mark_equal(&self.mask, colour));
        self.blobs.all.iter().filter(|blob| blob.pixels >= tuning::LEAST_MARK_PIXELS).copied().collect()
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
        let beside_hand = |mark: &Blob| on_paper(mark) < tuning::MOST_STRAY_PIXELS.min(mark.pixels);
        let clear_share = count(&self.scratch.pixels) as f32 / self.scratch.pixels.len() as f32;
        // A hand comes in from the rim, and crayon inside a shape does not.
        let (clear, last) = (&self.scratch, self.scratch.width - 1);
        let at_rim =
            (0..last).any(|at| [(at, 0), (at, last), (0, at), (last, at)].iter().any(|&(x, y)| clear.row(y)[x] == 0));
        at_rim && marks.iter().all(beside_hand) && clear_share > 1.0 - tuning::MOST_BLANK_COVERED
    }
}

fn count(flags: &[u8]) -> u32 {
    flags.iter().map(|&flag| u32::from(flag)).sum()
}

/// Whether two marks are close enough to be parts of one small shape.
fn are_near(one: &Blob, other: &Blob) -> bool {
    let (one, other) = (one.bounds, other.bounds);
    let across = one.left.max(other.left).saturating_sub(one.right.min(other.right));
    across.max(one.top.max(other.top).saturating_sub(one.bottom.min(other.bottom))) <= tuning::MOST_SMALL_SPLIT_PIXELS
}

fn is_big(outline: &Outline) -> bool {
    outline.area > tuning::LEAST_BIG_AREA
}
