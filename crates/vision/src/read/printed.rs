//! Knows a printed pocket card's shapes by their size and place. Lengths here are in millimetres.
//!
//! Print is exact, so what is missing from a shape can be told from what never was there. That keeps a streak or a band
//! of glare from turning one shape into another.

use spell::{
    Shape,
    layout::{self, OUTLINE},
};

use crate::{
    geometry::{Vec2, point},
    layouts::POCKET,
    plane::float_quantile,
    read::{
        outline::{Outline, RAYS},
        tuning,
    },
};

/// A printed shape about the origin: the middle of a big one's line, or the edge of a small one.
#[derive(Clone, Copy)]
pub struct Print {
    shape: Shape,
    reach: [f32; 2],
}

impl Print {
    pub fn big(shape: Shape) -> Print {
        Print { shape, reach: layout::big_reach(shape) }
    }

    pub fn small(shape: Shape) -> Print {
        Print { shape, reach: layout::small_reach(shape) }
    }

    /// Two ways of measuring how far out a place lies, each with what it gives on the shape.
    fn gauges(self, at: Vec2) -> [(f32, f32); 2] {
        let [across, down] = self.reach;
        match self.shape {
            Shape::Triangle => [(at.y, down / 2.0), (at.x.abs() * 0.75_f32.sqrt() - at.y / 2.0, down / 2.0)],
            Shape::Rectangle => [(at.x.abs(), across), (at.y.abs(), down)],
            Shape::Circle => [(at.length(), down); 2],
        }
    }

    /// How far a place lies outside the shape.
    fn beyond(self, at: Vec2) -> f32 {
        let [one, other] = self.gauges(at).map(|(far, edge)| far - edge);
        one.max(other)
    }

    /// How far one must go in a `direction` to be `beyond` the shape by so much.
    pub fn radius(self, direction: Vec2, beyond: f32) -> f32 {
        let [one, other] = self.gauges(direction).map(|(far, edge)| far / (edge + beyond));
        one.max(other).recip()
    }
}

/// The centre of a big shape on the card.
pub fn centre_of(big: Shape) -> Vec2 {
    let [x, y] = layout::shape_centre(big);
    point(x, y)
}

/// The printed big shape that `big` is, if it is one. It may have gaps.
pub fn big_shape(big: &Outline) -> Option<Shape> {
    followed_shape(big, tuning::THINNEST_PRINT)
}

/// Whether `big` lies just where a printed line does. Faded print can be as thin as a pen, so its width is not asked.
pub fn may_be_print(big: &Outline) -> bool {
    followed_shape(big, 0.0).is_some()
}

/// The big shape that `big` follows, with a line of over `least_width` millimetres.
fn followed_shape(big: &Outline, least_width: f32) -> Option<Shape> {
    Shape::ALL.into_iter().find(|&shape| {
        let edges = edges(big, shape, on_card(big.frame.origin));
        let middles = edges.iter().map(|[inner, outer]| (inner + outer) / 2.0);
        let growth = float_quantile(middles.clone(), 0.5);
        let wander = float_quantile(middles.map(|off| (off - growth).abs()), 0.85);
        // A pen is thinner than print, and a hand wanders more.
        let width = float_quantile(edges.iter().map(|[inner, outer]| outer - inner), 0.5);
        growth.abs() < OUTLINE / 2.0 && width > least_width && wander < width.min(OUTLINE) * tuning::MOST_PRINT_WANDER
    })
}

/// Whether `big` follows a printed line for some way and then cuts across it.
pub fn is_cut_across(big: &Outline) -> bool {
    Shape::ALL.into_iter().any(|shape| {
        let edges = edges(big, shape, centre_of(shape));
        let follows =
            |[inner, outer]: &&[f32; 2]| (inner + outer).abs() < OUTLINE && outer - inner > tuning::THINNEST_PRINT;
        let cuts = |[inner, _]: &&[f32; 2]| *inner < -2.0 * OUTLINE;
        edges.iter().filter(follows).count() as f32 > RAYS as f32 * tuning::LEAST_FOLLOWED
            && edges.iter().filter(cuts).count() as f32 > RAYS as f32 * (1.0 - tuning::WHOLE_ALONE)
    })
}

/// A streak or a band cannot reach the small shape without breaking the big one.
pub fn is_streaked(big: &Outline, small: &Outline) -> bool {
    big.pieces > 1 || big.wholeness() < 1.0 || small.pieces > 1
}

/// The printed small shape that lies inside a printed big one, if one fits far better than the others.
pub fn small_shape(big: &Outline, small: &Outline) -> Option<Shape> {
    let centre = on_card(big.frame.origin);
    // The hull bridges streaks. It runs through the centres of pixels, and so lies about half of one within the edge.
    let bridged = || small.hull.map(|radius| radius + 0.4 / small.frame.scale());
    let radii = if is_streaked(big, small) { bridged() } else { small.radii() };
    let edge: Vec<Vec2> = (0..RAYS).map(|ray| on_card(small.along(ray, radii[ray])) - centre).collect();
    // Bleeding ink or overexposure moves the whole edge.
    let most_spread = tuning::MOST_SMALL_MISFIT / 2.0;
    let mut misfits = Shape::ALL.map(|shape| {
        let beyond = edge.iter().map(|&at| Print::small(shape).beyond(at));
        let spread = float_quantile(beyond.clone(), 0.6).clamp(-most_spread, most_spread);
        (beyond.map(|off| (off - spread).abs()).sum::<f32>() / RAYS as f32, shape)
    });
    misfits.sort_by(|one, other| one.0.total_cmp(&other.0));
    let [(best, shape), (second, _), _] = misfits;
    // A row of marks along one side of a shape lies on its edge too.
    let is_central = (on_card(small.frame.origin) - centre).length() < OUTLINE;
    (is_central && best < tuning::MOST_SMALL_MISFIT && best < second * tuning::LEAST_SMALL_LEAD).then_some(shape)
}

/// How far the inner and outer edges of a line lie outside a printed big shape, along each ray that meets it.
fn edges(big: &Outline, shape: Shape, centre: Vec2) -> Vec<[f32; 2]> {
    let beyond = |ray: usize, radius: f32| Print::big(shape).beyond(on_card(big.along(ray, radius)) - centre);
    big.hits().map(|(ray, hit)| [beyond(ray, hit.inner), beyond(ray, hit.outer)]).collect()
}

/// From the window's pixels to the card's millimetres.
fn on_card(at: Vec2) -> Vec2 {
    POCKET.window().map(at)
}
