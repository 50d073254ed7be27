//! Confirms that a card is one of the twelve printed spells, from a few hundred samples and with no flattening.
//!
//! Every sample must be ink where that print has ink, and paper where it has paper. So this never decides a hard case:
//! a sharp shadow, a finger, a streak or a curl fails it, and the card goes on to the full attempts.

use std::sync::LazyLock;

use spell::{Shape, Spell, layout::OUTLINE};

use crate::{
    geometry::{Affine, Vec2},
    layouts::{POCKET, Style},
    plane::float_quantile,
    pyramid::{Pyramid, scale_of},
    read::{
        evidence::Evidence,
        outline::{Crossing, DIRECTIONS, Outline, RAYS, scattered},
        printed::{Print, centre_of},
        tuning,
    },
    tuning::{LEAST_WINDOW_PIXEL, PALE_TRACE, SOLID_INK},
};

/// The outline of each of [`Shape::ALL`] as a printed big shape. Its radii are in millimetres.
static OUTLINES: LazyLock<[Outline; 3]> = LazyLock::new(|| {
    Shape::ALL.map(|shape| {
        let window = POCKET.window();
        let radii = |beyond: f32| DIRECTIONS.map(|direction| Print::big(shape).radius(direction, beyond));
        let (inner, hull) = (radii(-OUTLINE / 2.0), radii(OUTLINE / 2.0));
        let crossings = std::array::from_fn(|ray| {
            Some(Crossing { inner: inner[ray], outer: hull[ray], ink: hull[ray] - inner[ray], crispness: 1.0 })
        });
        let frame = Affine { origin: window.unmap(centre_of(shape)), ..window.scaled(window.scale().powi(-2)) };
        Outline { frame, area: 0.0, bounds: Default::default(), pieces: 1, crossings, hull }
    })
});

/// The spell that is printed on a card and its big shape's outline, if there is no doubt of it.
pub fn confirm(pyramid: &Pyramid, evidence: &Evidence) -> Option<(Spell, &'static Outline)> {
    let card = evidence.card;
    if card.layout.style != Style::Outline {
        return None;
    }
    let level = pyramid.level_for(card.cell_pixels() / POCKET.cell, LEAST_WINDOW_PIXEL);
    let plane = pyramid.within(level, card.corners());
    let (spell, outline) = Shape::ALL.into_iter().zip(&*OUTLINES).find_map(|(big, outline)| {
        let light = |at: Vec2| plane.between(card.view.map(centre_of(big) + at) * scale_of(level));
        Some((Spell { big, small: small_shape_within(big, light, evidence)? }, outline))
    })?;
    (!evidence.is_line_under_a_card(outline) && !evidence.is_ink_burnt_out(outline)).then_some((spell, outline))
}

/// If `light`, by millimetres from the centre, shows the printed shape `big`: the small shape inside it, if any.
fn small_shape_within(big: Shape, light: impl Fn(Vec2) -> f32 + Copy, evidence: &Evidence) -> Option<Option<Shape>> {
    let big = Print::big(big);
    let ring = |print: Print, beyond: f32| {
        DIRECTIONS.iter().step_by(2).map(move |&way| light(way * print.radius(way, beyond)))
    };
    let clear = tuning::CLEAR_OF_LINE_PIXELS * POCKET.window().scale();
    // Each place on the line must be darker than the paper on both sides, which turns most cards away in a few samples.
    let pale = 1.0 - evidence.card.darkness() * PALE_TRACE;
    let pairs = ring(big, 0.0).zip(ring(big, -clear)).zip(ring(big, clear));
    let pairs = pairs.map(|((on, inside), outside)| (on < inside.min(outside) * pale).then_some((on, inside)));
    let (inks, papers): (Vec<f32>, Vec<f32>) = pairs.collect::<Option<_>>()?;
    let dimmest = papers.iter().copied().fold(f32::MAX, f32::min);
    let [ink, paper] = [inks, papers].map(|lights| float_quantile(lights.into_iter(), 0.5));

    let (centre, solid) = (light(Vec2::default()), 1.0 - (1.0 - ink / paper) * SOLID_INK);
    let fits = |small: Print| {
        let edges = ring(small, -tuning::MOST_SMALL_MISFIT).zip(ring(small, tuning::MOST_SMALL_MISFIT));
        edges.zip(ring(small, -OUTLINE).zip(ring(small, OUTLINE))).all(|((within, beyond), (deep, paper))| {
            (within..beyond).contains(&centre.midpoint(paper)) && centre.max(deep) < paper * solid
        })
    };
    let small = Shape::ALL.into_iter().find(|&shape| fits(Print::small(shape)));
    let mut rest = scattered(3 * RAYS).map(|(ray, share)| {
        let way = DIRECTIONS[ray];
        let from = small.map_or(0.0, |small| Print::small(small).radius(way, OUTLINE));
        light(way * (from + (big.radius(way, -clear) - from).max(0.0) * share))
    });
    // Shade or glare could hide a small shape, so only even light can show that there is none.
    let is_bare = |light: f32| match small {
        Some(_) => light > dimmest * pale,
        None => (paper - light).abs() < (paper - ink) * PALE_TRACE && light < evidence.clipped(),
    };
    rest.all(is_bare).then_some(small)
}
