//! Confirms that a card is one of the twelve printed spells, from a few hundred samples and with no flattening.
//!
//! Every sample must be ink where that print has ink, and paper where it has paper. So this never decides a hard case:
//! a shadow, a finger, a streak or a curl fails it, and the card goes on to the full attempts.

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
    // Each place on the line must be darker than the paper inside it, which turns most cards away within a few samples.
    let least_drop = evidence.card.darkness() * PALE_TRACE;
    let pairs = ring(big, 0.0).zip(ring(big, -clear));
    let pairs: Vec<(f32, f32)> =
        pairs.map(|(on, inside)| (on < inside * (1.0 - least_drop)).then_some((on, inside))).collect::<Option<_>>()?;
    let (ink, paper) =
        (float_quantile(pairs.iter().map(|pair| pair.0), 0.5), float_quantile(pairs.iter().map(|pair| pair.1), 0.5));
    let darkness = |light: f32| (paper - light) / (paper - ink);
    let is_ink = |light: f32| darkness(light) > 0.5;
    if !pairs.iter().all(|pair| is_ink(pair.0)) || ring(big, clear).any(is_ink) {
        return None;
    }

    let small = if is_ink(light(Vec2::default())) {
        let is_solid = |light: f32| darkness(light) > SOLID_INK;
        let fits = |small: Print| {
            ring(small, -tuning::MOST_SMALL_MISFIT).all(is_ink)
                && !ring(small, tuning::MOST_SMALL_MISFIT).any(is_ink)
                && ring(small, -OUTLINE).all(is_solid)
        };
        Some(Shape::ALL.into_iter().find(|&shape| fits(Print::small(shape)))?)
    } else {
        None
    };
    let mut rest = scattered(3 * RAYS).map(|(ray, share)| {
        let way = DIRECTIONS[ray];
        let from = small.map_or(0.0, |small| Print::small(small).radius(way, OUTLINE));
        light(way * (from + (big.radius(way, -clear) - from).max(0.0) * share))
    });
    // Where the paper is burnt out, glare may have taken a small shape away.
    let is_bare = |light: f32| darkness(light).abs() < PALE_TRACE && (small.is_some() || light < evidence.clipped());
    rest.all(is_bare).then_some(small)
}
