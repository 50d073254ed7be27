//! The triangles, rectangles and circles that people draw.

use std::f32::consts::{FRAC_PI_2, TAU};

use spell::Shape;
use vision::{Vec2, point};

use super::artist::{Artist, Stroke, arc, place};

/// The places in the outline of a circle.
const ROUND: usize = 48;

/// What the hand sets out to draw, about the origin and at any size.
pub fn outline(shape: Shape, artist: &mut Artist) -> Vec<Vec2> {
    let (skew, unusual) = (artist.unsteadiness, artist.between(0.0, 1.0).powi(2));
    let (places, turn) = match shape {
        Shape::Triangle => {
            let height = 1.73 * (1.0 + 1.5 * unusual).powf(artist.pick(&[-1.0, 1.0]));
            let apex = if artist.chance(0.15) { artist.between(-1.2, 1.2) } else { artist.slip(0.7) };
            let corners = [point(apex, -height), point(1.0, 0.0), point(-1.0, 0.0)];
            let turn = if artist.chance(0.5) { artist.slip(0.2) } else { artist.angle() };
            (corners.map(|at| at - point(apex, -height) * (1.0 / 3.0)).to_vec(), turn)
        }
        Shape::Rectangle => {
            let (long, lean, taper) = (1.0 + 2.4 * unusual, artist.slip(0.35) * skew, artist.slip(0.2) * skew);
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
            let corners =
                corners.map(|(x, y)| point(x * long + y * lean, y + x * y * taper) + artist.offset(0.3 * skew));
            let tilt = artist.pick(&[0.15, 0.15, 0.3, 0.55]);
            (corners.to_vec(), artist.slip(tilt) + artist.pick(&[0.0, FRAC_PI_2]))
        }
        Shape::Circle => {
            let waves = [(3.0, 0.065), (4.0, 0.03), (5.0, 0.014)];
            let mut waves = waves.map(|(times, most)| (times, artist.slip(most * 1.3) * skew, artist.angle())).to_vec();
            if artist.chance(0.25) {
                // A slow hand trembles, which leaves lumps far shallower than a flower's petals.
                let times = artist.count(7, 9) as f32;
                waves.extend([times, times + 2.0].map(|times| (times, artist.between(0.0, 0.022), artist.angle())));
            }
            let radius = |angle: f32| waves.iter().map(|(times, by, phase)| by * (angle * times + phase).sin()).sum();
            let start = artist.angle();
            let round = arc(start, start + TAU, ROUND + 1, |angle| 1.0 + f32::max(radius(angle), -0.5));
            let long = 1.0 + unusual * artist.between(0.3, 1.2);
            (round[..ROUND].iter().map(|at| point(at.x * long, at.y)).collect(), artist.angle())
        }
    };
    places.into_iter().map(|at| at.times(Vec2::towards(turn))).collect()
}

/// The strokes that come of it, about `size` across.
pub fn draw(shape: Shape, outline: &[Vec2], size: f32, artist: &mut Artist) -> Vec<Stroke> {
    let outline = place(outline, size);
    if shape == Shape::Circle { vec![circle(&outline, size, artist)] } else { artist.polygon(&outline, size) }
}

/// One stroke that falls short of its start or runs past it, and whose ends wind in or out.
fn circle(outline: &[Vec2], size: f32, artist: &mut Artist) -> Stroke {
    let past =
        artist.unsteadiness * if artist.chance(0.45) { artist.between(-4.0, 14.0) } else { artist.between(-1.5, 3.0) };
    let last = ROUND as f32 + past.round();
    let mut winds = [(); 2].map(|()| {
        let by = if artist.chance(0.4) { artist.between(-0.4, 0.3) } else { artist.slip(0.12) };
        (by * artist.unsteadiness, artist.between(4.0, 20.0))
    });
    if past > 2.0 && artist.chance(0.3) {
        // The pen lands well inside, and swings out to the line.
        winds[0] = (artist.between(-0.6, -0.25), artist.between(3.0, 8.0 + past));
    }
    let mut places: Vec<Vec2> = (0..=last as usize)
        .map(|index| {
            let ends = winds.iter().zip([index as f32, last - index as f32]);
            let wound: f32 = ends.map(|((by, over), far)| by * (1.0 - far / over).max(0.0).powi(2)).sum();
            outline[index % ROUND] * (1.0 + wound)
        })
        .collect();
    // The hand runs straight for a moment, here and there.
    for _ in 0..artist.pick(&[0, 0, 0, 1, 2, 3]) {
        let from = artist.count(1, places.len() - 7);
        places.drain(from..from + artist.count(2, 5));
    }
    artist.curve(&places, size)
}
