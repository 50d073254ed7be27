//! The checks for what may hide part of a shape: a finger, glare, or another card.

use crate::{
    find::markers::Marker,
    geometry::Vec2,
    read::{
        evidence::{Evidence, level},
        naming::Named,
        outline::{Gap, Outline},
        printed, tuning,
    },
    tuning::SAME_LIGHT,
};

/// The least share of its paper's light that black ink reflects.
const BLACK_INK: f32 = 1.0 / 12.0;

/// Glare is a bell, whose logarithm falls with the square of the distance: 19 mm to the line, and 40 to a marker.
const GLARE_GROWTH: f32 = 19.0 * 19.0 / (40.0 * 40.0 - 19.0 * 19.0);

/// Print has no gaps of its own, and a finger cannot reach the middle without making one. Glare is checked apart.
pub fn is_print_broken(evidence: &Evidence, named: &Named) -> bool {
    let big = named.big;
    named.printed
        && big.gaps_over(tuning::WIDEST_LINE_PIXELS as f32).any(|gap| !is_glaring(evidence, across(gap, big), big))
}

/// The edge of another card closes what is left of a print into a new shape. It hides a marker too.
pub fn is_print_cut_across(evidence: &Evidence, named: &Named) -> bool {
    !named.printed && evidence.card.markers.len() < 4 && printed::is_cut_across(named.big)
}

/// A gap in a drawn line must show bare paper, and not a finger.
pub fn is_gap_covered(evidence: &Evidence, named: &Named) -> bool {
    let (big, paper) = (named.big, &evidence.window.paper);
    !named.printed
        && big
            .gaps_over(tuning::CLEAR_OF_LINE_PIXELS)
            .any(|gap| level(paper, across(gap, big), 0.5) < level(paper, big.on_line(), 0.2) * SAME_LIGHT)
}

pub fn is_gap_too_wide(_: &Evidence, named: &Named) -> bool {
    !named.printed && named.big.gaps_over(tuning::WIDEST_GAP_PIXELS).next().is_some()
}

/// Something straight and pale that made two gaps may touch the small shape, or be hiding one.
pub fn may_band_hide_small_shape(_: &Evidence, named: &Named) -> bool {
    let gaps: Vec<Gap> = named.big.gaps_over(tuning::CLEAR_OF_LINE_PIXELS).collect();
    let hides = |one: &Gap, other: &Gap| {
        let (along, width) = (other.middle - one.middle, one.width.min(other.width));
        let off = |at: Vec2| along.cross(at - one.middle).abs() / along.length();
        match named.small {
            Some(small) => small.around(tuning::EDGE_PIXELS).any(|at| off(at) < width / 2.0),
            None => width > tuning::WIDEST_LINE_PIXELS as f32 && off(named.big.frame.origin) < width,
        }
    };
    gaps.iter().enumerate().any(|(index, one)| gaps[..index].iter().any(|other| hides(one, other)))
}

/// What glare leaves of one small shape can look like a drawing of another.
pub fn has_glare_on_small_shape(evidence: &Evidence, named: &Named) -> bool {
    let is_touched = |small: &Outline| is_glaring(evidence, small.around(tuning::EDGE_PIXELS), named.big);
    let is_spoilt_print = || named.printed && has_glare_in_middle(evidence, named.big);
    named.small_is_drawn && (named.small.is_some_and(is_touched) || is_spoilt_print())
}

/// A small shape may have vanished under glare. Paper that is burnt out all over still shows its ink.
pub fn is_middle_burnt_out(evidence: &Evidence, named: &Named) -> bool {
    let (big, seen) = (named.big, &evidence.window.seen);
    let is_spot = || !evidence.is_burnt_all_over() && level(seen, big.beside(), 0.75) < evidence.unclipped();
    named.small.is_none()
        && level(seen, big.middle(), 0.3) >= evidence.clipped()
        && (is_spot() || ink_in_middle(evidence, named) > f32::from(evidence.frame.white()) * SAME_LIGHT)
}

/// How bright ink would be in the middle of the card, going by how glare rises from the markers to the big shape.
fn ink_in_middle(evidence: &Evidence, &Named { big, printed, .. }: &Named) -> f32 {
    let (card, lightest) = (evidence.card, level(&evidence.window.seen, big.on_line(), 0.9));
    // Overexposure pales a pen or a colour more than the markers, so only black print can then be compared with them.
    let is_black_print = printed && evidence.tint(big).strength < tuning::BLACK_MOST_STRENGTH;
    if !is_black_print && card.markers.iter().any(|marker| marker.white >= evidence.clipped()) {
        return lightest;
    }
    let ink = |marker: &Marker| (marker.white - marker.contrast).max(marker.white * BLACK_INK);
    let black = card.markers.iter().map(ink).fold(f32::MAX, f32::min);
    // Glare lifts every primary, and coloured ink leaves one dark.
    let at_line = (evidence.colour(big.on_line()).rgb.into_iter().fold(f32::MAX, f32::min) - black).max(0.0);
    let at_markers = (card.mean(ink) - black).max(1.0);
    lightest.max(black + at_line * (at_line / at_markers).powf(GLARE_GROWTH))
}

/// Whether the paper in the middle of `big` is burnt out, or brighter than most round it.
pub fn has_glare_in_middle(evidence: &Evidence, big: &Outline) -> bool {
    let window = evidence.window;
    let light = level(&window.paper, big.middle(), 0.5);
    light * SAME_LIGHT > level(&window.paper, big.beside(), 0.8) || light >= evidence.clipped() * window.gain
}

/// Whether some of `places` are burnt out, and most of the paper round the big shape is not.
fn is_glaring(evidence: &Evidence, places: impl Iterator<Item = Vec2>, big: &Outline) -> bool {
    let seen = &evidence.window.seen;
    level(seen, places, 0.8) >= evidence.clipped() && level(seen, big.beside(), 0.5) < evidence.unclipped()
}

/// Points on a short path through the middle of a gap, from outside the shape to inside it.
fn across(gap: Gap, big: &Outline) -> impl Iterator<Item = Vec2> {
    (-2..=2).map(move |step| gap.middle + (big.frame.origin - gap.middle) * (step as f32 / 20.0))
}
