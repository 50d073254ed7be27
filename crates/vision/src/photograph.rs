//! A card's window as a flat, evenly lit colour picture.
//!
//! The window may hold anything, so the light is measured on the paper round it. Between two places on that rim which
//! are lit alike, the light is taken to be the same all the way. That follows the straight edge of a shadow.

use std::{array::from_fn, cmp::Ordering, f32::consts::PI};

use image::{Rgb, RgbImage};
use spell::layout::{CARD, WINDOW};

use crate::{
    Frame, Pose,
    geometry::{Homography, Vec2, point},
};

/// Places along each side of the window at which the light is worked out: about 1.5 mm apart.
const GRID: usize = 34;

/// Millimetres outside the window at which paper is looked for. The brightest has no marker, strip or picture in it.
const OUTSETS: [f32; 3] = [1.0, 2.0, 3.5];

/// A dark stretch of the rim up to twice this many places long is a marker or a thumb, and not the light.
const BRIDGED: usize = 6;

/// Lines through each place, along which the rim is consulted.
const DIRECTIONS: usize = 24;

/// Two ends of a line that differ by this share of their light count half as much as two that agree.
const ALIKE: f32 = 0.04;

/// Paper comes out this bright, so that noise on it is cut off at white.
const PAPER: f32 = 265.0;

type Colour = [f32; 3];

/// The window of the pocket card at `pose`, upright and unmirrored, with its paper white whatever the lamp.
/// The window is 51 x 49 mm, and fills the `size` asked for. `None` if part of it lies outside the frame.
///
/// Taking out a sharp shadow leaves a faint line along its edge, so whoever looks for faint lines `keeps_shadows`.
pub fn photograph_window(frame: &Frame, pose: &Pose, size: [u32; 2], keeps_shadows: bool) -> Option<RgbImage> {
    let card = [point(0.0, 0.0), point(CARD[0], 0.0), point(CARD[0], CARD[1]), point(0.0, CARD[1])];
    let pairs: [_; 4] = from_fn(|at| (card[at], point(pose.corners[at][0], pose.corners[at][1]), 1.0));
    let view = Homography::fit(&pairs).ok()??;
    let in_frame =
        |at: Vec2| (0.0..frame.width() as f32).contains(&at.x) && (0.0..frame.height() as f32).contains(&at.y);
    if !(0..4).all(|side| in_frame(view.map(in_window(on_rim(side * GRID))))) {
        return None;
    }
    let rim = light_on_rim(frame, &view);
    let ways: [Vec2; DIRECTIONS] = from_fn(|way| Vec2::towards((way as f32 + 0.5) * PI / DIRECTIONS as f32));
    let brightest = rim.iter().copied().max_by(brighter).unwrap_or_default();
    let light: Vec<Colour> = (0..(GRID + 1) * (GRID + 1))
        .map(|at| point((at % (GRID + 1)) as f32, (at / (GRID + 1)) as f32) * (GRID as f32).recip())
        .map(|at| if keeps_shadows { brightest } else { light_at(&rim, &ways, at) })
        .collect();
    let pixel_side = (WINDOW[2] - WINDOW[0]) / size[0] as f32;
    Some(RgbImage::from_fn(size[0], size[1], |x, y| {
        let at = point((x as f32 + 0.5) / size[0] as f32, (y as f32 + 0.5) / size[1] as f32);
        let (seen, light) = (mean_round(frame, &view, in_window(at), pixel_side), between(&light, at * GRID as f32));
        Rgb(from_fn(|channel| (PAPER * seen[channel] / light[channel].max(1.0)) as u8))
    }))
}

/// From 0 to 1 across and down the window, to millimetres on the card.
fn in_window(at: Vec2) -> Vec2 {
    point(WINDOW[0] + at.x * (WINDOW[2] - WINDOW[0]), WINDOW[1] + at.y * (WINDOW[3] - WINDOW[1]))
}

/// The rim's places run clockwise from the window's top left corner.
fn on_rim(place: usize) -> Vec2 {
    let along = (place % GRID) as f32 / GRID as f32;
    [point(along, 0.0), point(1.0, along), point(1.0 - along, 1.0), point(0.0, 1.0 - along)][place / GRID]
}

fn brighter(one: &Colour, other: &Colour) -> Ordering {
    brightness(*one).total_cmp(&brightness(*other))
}

fn light_on_rim(frame: &Frame, view: &Homography) -> Vec<Colour> {
    let paper = |place: usize| {
        let outwards = [point(0.0, -1.0), point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0)][place / GRID];
        let tried = OUTSETS.map(|outset| mean_round(frame, view, in_window(on_rim(place)) + outwards * outset, 1.0));
        tried.into_iter().max_by(brighter).unwrap_or_default()
    };
    let near = |place: usize| (0..=2 * BRIDGED).map(move |step| (place + 4 * GRID + step - BRIDGED) % (4 * GRID));
    let seen: Vec<Colour> = (0..4 * GRID).map(paper).collect();
    let spread: Vec<Colour> = (0..4 * GRID).filter_map(|at| near(at).map(|at| seen[at]).max_by(brighter)).collect();
    (0..4 * GRID).filter_map(|at| near(at).map(|at| spread[at]).min_by(brighter)).collect()
}

fn light_at(rim: &[Colour], ways: &[Vec2], at: Vec2) -> Colour {
    let reach = |way: Vec2| {
        let room = |at: f32, way: f32| if way > 0.0 { 1.0 - at } else { at } / way.abs().max(1e-6);
        let (across, down) = (room(at.x, way.x), room(at.y, way.y));
        let end = at + way * across.min(down);
        let round = match (across < down, way.x > 0.0, way.y > 0.0) {
            (false, _, false) => end.x,
            (true, true, _) => 1.0 + end.y,
            (false, _, true) => 3.0 - end.x,
            (true, false, _) => 4.0 - end.y,
        };
        (rim[(round * GRID as f32 + 0.5) as usize % rim.len()], across.min(down) + 1e-3)
    };
    let (mut sum, mut weights) = ([0.0; 3], 0.0);
    for &way in ways {
        let ((ahead, to_ahead), (behind, to_behind)) = (reach(way), reach(way * -1.0));
        let unlike = (brightness(ahead) - brightness(behind)) / (brightness(ahead) + brightness(behind) + 1.0) * 2.0;
        let weight = (1.0 + (unlike / ALIKE).powi(4)).recip();
        let light = mix(ahead, behind, to_ahead / (to_ahead + to_behind));
        (sum, weights) = (from_fn(|channel| sum[channel] + light[channel] * weight), weights + weight);
    }
    sum.map(|sum| sum / weights)
}

/// The mean colour of a square of `side` millimetres on the card.
fn mean_round(frame: &Frame, view: &Homography, centre: Vec2, side: f32) -> Colour {
    let square = view.around(centre, side);
    let samples = (square.scale().ceil() as usize).clamp(2, 6);
    let mut sum = [0; 3];
    for index in 0..samples * samples {
        let [x, y] = [index % samples, index / samples].map(|step| (step as f32 + 0.5) / samples as f32 - 0.5);
        let at = square.map(point(x, y));
        let rgb = frame.unclipped_rgb((at.x as usize).min(frame.width() - 1), (at.y as usize).min(frame.height() - 1));
        sum = from_fn(|channel| sum[channel] + rgb[channel]);
    }
    sum.map(|sum| sum as f32 / (samples * samples) as f32)
}

fn between(grid: &[Colour], at: Vec2) -> Colour {
    let corner = at.y as usize * (GRID + 1) + at.x as usize;
    let row = |first: usize| mix(grid[first], grid[first + 1], at.x.fract());
    mix(row(corner), row(corner + GRID + 1), at.y.fract())
}

fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    from_fn(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

fn brightness(colour: Colour) -> f32 {
    colour.iter().sum()
}
