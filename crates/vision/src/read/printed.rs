//! Knows a printed pocket card's shapes by their size and place.
//!
//! Print is exact, so what is missing from a shape can be told from what never was there. That keeps a streak or a band
//! of glare from turning one shape into another.

use spell::Shape;

use crate::{
    geometry::{Vec2, point},
    layouts::POCKET,
    plane::Area,
    read::{
        measures::Measures,
        outline::{Outline, RAYS},
    },
    tuning::TUNING,
};

/// The width of a big shape's line, in millimetres, as are all lengths here.
const LINE: f32 = 2.5;

/// A printed shape: the middle of a big one's line, or the edge of a small one.
#[derive(Clone, Copy)]
enum Print {
    Triangle { inradius: f32 },
    Rectangle { half: Vec2 },
    Circle { radius: f32 },
}

/// Each of [`Shape::ALL`], with a big one's centre.
const BIG: [(Print, Vec2); 3] = [
    (Print::Triangle { inradius: 11.5 }, point(31.5, 49.0)),
    (Print::Rectangle { half: point(20.0, 16.0) }, point(31.5, 44.0)),
    (Print::Circle { radius: 19.0 }, point(31.5, 44.0)),
];
const SMALL: [Print; 3] =
    [Print::Triangle { inradius: 3.5 }, Print::Rectangle { half: point(5.5, 4.2) }, Print::Circle { radius: 5.5 }];

impl Print {
    /// How far a place lies outside this shape, which is centred on the origin.
    fn beyond(self, at: Vec2) -> f32 {
        match self {
            Print::Triangle { inradius } => at.y.max(at.x.abs() * 0.75_f32.sqrt() - at.y / 2.0) - inradius,
            Print::Rectangle { half } => (at.x.abs() - half.x).max(at.y.abs() - half.y),
            Print::Circle { radius } => at.length() - radius,
        }
    }
}

/// What is inside a printed big shape.
pub enum Inside {
    Printed(Shape),
    /// It reaches beyond every printed small shape, so it was added by hand.
    Drawn,
    /// It may be what is left of a printed one.
    Doubtful,
}

/// The printed big shape that `big` is, if it is one. It may have gaps.
pub fn big_shape(big: &Outline) -> Option<Shape> {
    let (tuning, centre) = (&TUNING.read.print, on_card(big.frame.origin));
    let fits = |&(print, place): &(Print, Vec2)| {
        if (centre - place).length() > tuning.most_shift {
            return false;
        }
        let edges = edges(big, print, centre);
        let middles = edges.iter().map(|[inner, outer]| (inner + outer) / 2.0);
        let (growth, reach) = (part(middles.clone(), 0.5), LINE / 2.0 + tuning.most_bulge);
        let wander = part(middles.map(|off| (off - growth).abs()), 0.85);
        let least_line = if wander < tuning.exact_wander { tuning.least_exact_line } else { tuning.least_line };
        growth.abs() < tuning.most_growth
            && wander < tuning.most_wander
            && part(edges.iter().map(|[inner, outer]| outer - inner), 0.5) > least_line
            && edges.iter().flatten().all(|off| (off - growth).abs() < reach)
    };
    BIG.iter().position(fits).map(|index| Shape::ALL[index])
}

/// Whether a mark inside a printed shape is too small to be a drawn one, and too far out to be part of a printed one.
/// It is then a detail of the card's picture, such as an eye.
pub fn is_detail(mark: Area, big: &Outline) -> bool {
    let (tuning, corner) = (&TUNING.read.print, |x: usize, y: usize| on_card(point(x as f32, y as f32)));
    (corner(mark.right, mark.bottom) - corner(mark.left, mark.top)).length() < tuning.longest_detail
        && (on_card(mark.centre()) - on_card(big.frame.origin)).length() > tuning.nearest_detail
}

/// Whether `big` follows a printed line for some way and then cuts across it, as the edge of another card does.
pub fn is_cut_across(big: &Outline) -> bool {
    let tuning = &TUNING.read.print;
    BIG.iter().any(|&(print, centre)| {
        let edges = edges(big, print, centre);
        let share = |test: &dyn Fn(f32, f32) -> bool| {
            edges.iter().filter(|[inner, outer]| test(*inner, *outer)).count() as f32 / RAYS as f32
        };
        let follows = |inner: f32, outer: f32| {
            (inner + outer).abs() / 2.0 < tuning.most_growth && outer - inner > tuning.least_line
        };
        share(&follows) > tuning.least_followed && share(&|inner, _| inner < -2.0 * LINE) > tuning.least_cut_across
    })
}

/// Names what is inside a printed big shape.
pub fn small_shape(big: &Outline, small: &Outline) -> Inside {
    let (tuning, centre) = (&TUNING.read.print, on_card(big.frame.origin));
    // A streak or a band cannot reach the small shape without breaking the big one.
    let streaked = big.pieces > 1 || big.longest_gap() > 0 || small.pieces > 1;
    let radii = if streaked { small.hull.map(|radius| radius + 0.4 / small.frame.scale()) } else { small.radii() };
    let edge: Vec<Vec2> = (0..RAYS).map(|ray| on_card(small.along(ray, radii[ray])) - centre).collect();
    let fits = SMALL.map(|print| {
        let beyond = edge.iter().map(|&at| print.beyond(at));
        let spread = part(beyond.clone(), 0.6).clamp(-tuning.most_spread, tuning.most_spread);
        let mean = |side: f32| beyond.clone().map(|off| ((off - spread) * side).max(0.0)).sum::<f32>() / RAYS as f32;
        // Ink may be hidden, but not added.
        (mean(-1.0) + mean(1.0) * tuning.excess_weight, part(beyond, 0.9))
    });
    let mut order = [0, 1, 2];
    order.sort_by(|&one, &other| fits[one].0.total_cmp(&fits[other].0));
    let (shape, [best, second, _]) = (Shape::ALL[order[0]], order.map(|index| fits[index].0));
    let agreed = if streaked {
        // A circle without its caps is much like a rectangle without its corners, so those must show.
        let reach = |print: Print| edge.iter().map(|&at| print.beyond(at)).fold(f32::MIN, f32::max);
        let outreaches = |&rival: &usize| reach(SMALL[rival]) - reach(SMALL[order[0]]) > tuning.least_telling_reach;
        best < second * tuning.streaked_lead && (shape == Shape::Triangle || order[1..].iter().all(outreaches))
    } else {
        Measures::of(small).name(&TUNING.read.small).is_some_and(|(measured, _)| measured == shape)
    };
    if agreed && best < tuning.most_small_misfit {
        Inside::Printed(shape)
    } else if !streaked && (!small.is_filled() || fits.iter().all(|&(_, excess)| excess > tuning.least_drawn_excess)) {
        Inside::Drawn
    } else {
        Inside::Doubtful
    }
}

/// How far the inner and outer edges of a line lie outside `print`, along each ray that meets it.
fn edges(big: &Outline, print: Print, centre: Vec2) -> Vec<[f32; 2]> {
    let beyond = |ray: usize, radius: f32| print.beyond(on_card(big.along(ray, radius)) - centre);
    big.hits().map(|(ray, hit)| [beyond(ray, hit.inner), beyond(ray, hit.outer)]).collect()
}

/// From the window's pixels to the card's millimetres.
fn on_card(at: Vec2) -> Vec2 {
    POCKET.window_centre + (at * (POCKET.window_pixels as f32).recip() - point(0.5, 0.5)) * POCKET.window_side
}

/// The value that `share` of some others lie below.
fn part(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.collect();
    let rank = (values.len() as f32 * share) as usize;
    if values.is_empty() { f32::MAX } else { *values.select_nth_unstable_by(rank, f32::total_cmp).1 }
}
