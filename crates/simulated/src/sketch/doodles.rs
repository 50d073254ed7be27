//! What else people draw. Most of these are near misses, since a scrawl is easy to turn away.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

use spell::Shape;
use vision::{Vec2, point};

use super::{
    artist::{Artist, Stroke, arc, bounds, place},
    shapes,
};

/// Figures of straight lines, as x and y of each corner on a grid from -9 to 9.
const CORNERED: [&[i8]; 10] = [
    &[0, -9, 8, -2, 8, 9, -8, 9, -8, -2],                // house
    &[0, -9, 9, -1, 6, -1, 6, 9, -6, 9, -6, -1, -9, -1], // house with eaves
    &[0, -9, 8, 1, 3, 1, 3, 9, -3, 9, -3, 1, -8, 1],     // arrow
    &[-9, -6, -4, 0, 0, -8, 4, 0, 9, -6, 8, 7, -8, 7],   // crown
    &[-1, -9, 6, -9, 2, -2, 6, -2, -4, 9, -1, 1, -6, 1], // lightning
    &[-3, -9, 3, -9, 3, -3, 9, -3, 9, 3, 3, 3, 3, 9, -3, 9, -3, 3, -9, 3, -9, -3, -3, -3], // cross
    &[-9, -9, 0, -9, 0, 0, 9, 0, 9, 9, -9, 9],           // step
    &[0, -9, 9, 9, 0, 2, -9, 9],                         // dart
    &[-8, -8, 8, 8, 8, -8, -8, 8],                       // bow tie
    &[-4, -6, 4, -6, 9, 6, -9, 6],                       // trapezium
];

/// A doodle about `size` across.
pub fn big(size: f32, artist: &mut Artist) -> Vec<Stroke> {
    match artist.count(0, 19) {
        0..=5 => {
            let sides = artist.pick(&[5, 5, 5, 5, 6, 6, 6, 6, 6, 7, 8]);
            // With so many sides, only a careful hand draws something other than a circle.
            artist.unsteadiness *= if sides > 6 { 0.3 } else { 0.8 };
            let corners = many_sided(sides, artist);
            let corners = posed(&corners, size, artist);
            artist.polygon(&corners, size * 0.55)
        }
        6..=7 => cornered(size, artist).0,
        8..=12 => rounded(size, artist).0,
        13..=17 => adorned(size, artist),
        _ => open(size, artist),
    }
}

/// A doodle to go inside a shape.
pub fn small(size: f32, pen: f32, artist: &mut Artist) -> Vec<Stroke> {
    artist.unsteadiness *= 0.7;
    let (mut strokes, outline) = match artist.count(0, 9) {
        0..=2 => cornered(size, artist),
        3..=4 => rounded(size, artist),
        5 => {
            let corners = many_sided(5, artist);
            let corners = posed(&corners, size, artist);
            (artist.polygon(&corners, size * 0.4), corners)
        }
        6..=7 => return open(size, artist),
        _ => return face(size, pen, artist),
    };
    if artist.chance(0.3) {
        strokes.push(artist.shade(&outline, pen));
    }
    strokes
}

/// `outline` squashed, turned and scaled.
fn posed(outline: &[Vec2], size: f32, artist: &mut Artist) -> Vec<Vec2> {
    let turn = if artist.chance(0.5) { artist.slip(0.3) } else { artist.angle() };
    let wide = artist.slip(0.5).exp();
    place(&outline.iter().map(|at| point(at.x * wide, at.y).times(Vec2::towards(turn))).collect::<Vec<_>>(), size)
}

fn many_sided(sides: usize, artist: &mut Artist) -> Vec<Vec2> {
    let (step, uneven) = (TAU / sides as f32, artist.between(0.3, 1.0));
    let corner = |index: usize| {
        Vec2::towards((index as f32 + artist.slip(0.3 * uneven)) * step - FRAC_PI_2)
            * (1.0 + artist.slip(0.17 * uneven))
    };
    (0..sides).map(corner).collect()
}

/// The strokes of a figure with corners, and its outline.
fn cornered(size: f32, artist: &mut Artist) -> (Vec<Stroke>, Vec<Vec2>) {
    let corners = match artist.count(0, 9) {
        0..=1 => {
            let (points, inner, mut outer) = (artist.count(4, 8), artist.between(0.35, 0.65), false);
            let mut star = arc(0.0, TAU, 2 * points + 1, |_| {
                outer = !outer;
                artist.slip(0.15) + if outer { 1.0 } else { inner }
            });
            star.pop();
            posed(&star, size, artist)
        }
        2..=3 => {
            // A diamond or a kite, which has to stand on its point.
            let (wide, waist) = (artist.between(0.55, 1.0), artist.pick(&[0.0, 0.0, -0.35]));
            let turn = Vec2::towards(artist.slip(FRAC_PI_4 / 6.0) + artist.pick(&[0.0, FRAC_PI_2]));
            let corners = [point(0.0, -1.0), point(wide, waist), point(0.0, 1.0), point(-wide, waist)];
            place(&corners.map(|at| at.times(turn)), size)
        }
        _ => {
            let grid = artist.pick(&CORNERED).as_chunks().0.iter();
            let corners: Vec<Vec2> = grid.map(|&[x, y]| point(x.into(), y.into()) + artist.offset(1.3)).collect();
            posed(&corners, size, artist)
        }
    };
    (artist.polygon(&corners, size * 0.5), corners)
}

/// The stroke of a figure with curves, and its outline.
fn rounded(size: f32, artist: &mut Artist) -> (Vec<Stroke>, Vec<Vec2>) {
    let (some, phase) = (artist.between(0.0, 1.0), artist.angle());
    let turn = |shape: &dyn Fn(f32) -> Vec2| (0..=60).map(|step| shape(step as f32 / 60.0 * TAU)).collect::<Vec<_>>();
    let mut outline = match artist.count(0, 13) {
        // A heart, from a shallow notch to a deep one.
        0..=1 => turn(&|t| {
            let y = (3.5 + 2.5 * some) * (2.0 * t).cos() + 2.0 * (3.0 * t).cos() + (4.0 * t).cos() - 13.0 * t.cos();
            point(t.sin() * t.sin().abs().powf(0.5 + 1.5 * phase / TAU), y / 16.0)
        }),
        // A cloud or a flower.
        2..=3 => {
            let (lobes, depth) = (artist.count(4, 11) as f32, artist.between(0.14, 0.45));
            let lobe = |t: f32| ((t + 0.3 * some * (t + phase).sin()) * lobes / 2.0).sin().abs();
            let long = artist.between(1.0, 1.6);
            arc(0.0, TAU, 100, |t| 1.0 + depth * lobe(t)).iter().map(|at| point(at.x * long, at.y)).collect()
        }
        // A moon, from a half to a sliver.
        4..=5 => {
            turn(&|t| point(t.cos(), t.sin().abs() * if t < PI { 1.0 } else { (some * 0.9 - 0.2).max(0.0) } - 0.4))
        }
        // A leaf or an eye.
        6 => turn(&|t| point(t.cos(), t.sin() * t.sin().abs() * (0.35 + 0.3 * some))),
        // A drop.
        7 => turn(&|t| point(t.sin() * (t / 2.0).sin().abs().powf(0.8 + some) * 0.85, -t.cos())),
        // A fish.
        8 => {
            let mut body = arc(0.35, TAU - 0.35, 40, |_| 1.0);
            let fin = point(artist.between(1.4, 1.9), artist.between(0.6, 1.1));
            body.extend([point(fin.x, -fin.y), fin]);
            body.iter().map(|at| point(at.x - 0.3, at.y * 0.7)).collect()
        }
        // A skull, a bulb or a mushroom.
        9 => {
            let (neck, long) = (artist.between(0.4, 0.8), artist.between(1.3, 1.7));
            let mut head = arc(FRAC_PI_2 + neck, FRAC_PI_2 + TAU - neck, 40, |_| 1.0);
            head.extend([point(neck.sin(), long), point(-neck.sin(), long)]);
            head
        }
        // A bean, or a disc with a bite out of it.
        10 => arc(-PI, PI, 61, |t| 1.0 - (0.45 + 0.4 * some) * (-(t * (1.5 + phase / 3.0)).powi(2)).exp()),
        // A cloud or a bush of uneven puffs, which may have a flat foot.
        11..=12 => {
            let (puffs, long, foot) = (artist.count(5, 11), artist.between(1.0, 2.0), artist.pick(&[0.6, 2.0, 2.0]));
            let puffs: Vec<(Vec2, f32)> = (0..puffs)
                .map(|puff| {
                    let way = Vec2::towards(phase + (puff as f32 + artist.slip(0.4)) * TAU / puffs as f32);
                    (point(way.x * long, way.y) * 0.7, artist.between(1.9, 3.0) * long.sqrt() / puffs as f32)
                })
                .collect();
            let edge = |way: Vec2| {
                let reach = |&(centre, radius): &(Vec2, f32)| {
                    centre.dot(way) + (radius.powi(2) - centre.cross(way).powi(2)).sqrt()
                };
                way * puffs.iter().map(reach).fold(0.7 / point(way.x / long, way.y).length(), f32::max)
            };
            arc(0.0, TAU, 100, |_| 1.0).into_iter().map(edge).map(|at| point(at.x, at.y.min(foot))).collect()
        }
        // An arch, or a shield.
        _ => [arc(PI, TAU, 30, |_| 1.0), vec![point(1.0, 0.5 + some), point(-1.0, 0.5 + some)]].concat(),
    };
    outline.push(outline[0] + artist.offset(0.12));
    let outline = posed(&outline, size, artist);
    (vec![artist.curve(&outline, size * 0.8)], outline)
}

/// One of the three shapes, made into something else by what is joined to it.
fn adorned(size: f32, artist: &mut Artist) -> Vec<Stroke> {
    let (kind, shape) =
        (artist.count(0, 8), artist.pick(&[Shape::Triangle, Shape::Rectangle, Shape::Circle, Shape::Circle]));
    let body = size * if kind < 3 { artist.between(0.45, 0.75) } else { 1.0 };
    let outline = shapes::outline(shape, artist);
    let mut strokes = shapes::draw(shape, &outline, body, artist);
    let line = strokes.concat();
    let on_line = |turns: f32| line[(turns.rem_euclid(1.0) * (line.len() - 1) as f32) as usize];
    let start = artist.between(0.0, 1.0);
    let outwards = |at: Vec2, by: f32| at * (1.0 + by / at.length().max(1.0));
    let second = |centre: Vec2, size: f32, artist: &mut Artist| {
        let shape = artist.pick(&Shape::ALL);
        let outline = shapes::outline(shape, artist);
        let mut strokes = shapes::draw(shape, &outline, size, artist);
        if artist.chance(0.4) {
            strokes.push(artist.shade(&place(&outline, size), 0.7));
        }
        // It is moved until it touches the line.
        let pairs = strokes[0].iter().flat_map(|&at| line.iter().step_by(3).map(move |&on| on - at - centre));
        let shift = centre + pairs.min_by(|one, other| one.dot(*one).total_cmp(&other.dot(*other))).unwrap_or_default();
        strokes.iter().map(|stroke| stroke.iter().map(|&at| at + shift).collect()).collect::<Vec<Stroke>>()
    };
    match kind {
        // A sun.
        0 => {
            let (rays, gap) = (artist.count(5, 12), artist.pick(&[0.0, 0.0, 2.5]));
            for ray in 0..rays {
                let from = on_line(start + (ray as f32 + artist.slip(0.3)) / rays as f32);
                let to = outwards(from, gap + size * artist.between(0.09, 0.25)) + artist.offset(1.5);
                strokes.push(artist.lines(&[outwards(from, gap), to], body));
            }
        }
        // A balloon, a flag or a tree.
        1 => {
            let to = outwards(on_line(start), body * artist.between(0.55, 1.0)) + artist.offset(5.0);
            strokes.push(artist.lines(&[on_line(start), to], size));
        }
        // A snowman, or a house with a roof.
        2 => strokes.extend(second(outwards(on_line(start), body * 0.4), body * artist.between(0.5, 1.0), artist)),
        // A small shape that touches the big one, and so cannot be named.
        3..=4 => strokes.extend(second(on_line(start) * 0.2, size * artist.between(0.25, 0.45), artist)),
        // A can, a box or a ball.
        5..=6 => {
            let (from, to) = (on_line(start), on_line(start + artist.between(0.22, 0.4)));
            let sag = (from + to) * -artist.between(0.05, 0.35);
            let seam = (0..=12).map(|step| step as f32 / 12.0).map(|t| from + (to - from) * t + sag * (t * PI).sin());
            strokes.push(artist.curve(&seam.collect::<Vec<_>>(), size));
        }
        // A window, a wheel or a leaf with veins.
        _ => {
            let (spokes, hub) = (artist.count(2, 5), artist.offset(size * 0.2));
            let ends = (0..spokes).map(|spoke| on_line(start + spoke as f32 / spokes as f32));
            strokes.extend(ends.map(|end| artist.lines(&[hub, end], size)));
        }
    }
    strokes
}

/// Letters, spirals and scrawls.
fn open(size: f32, artist: &mut Artist) -> Vec<Stroke> {
    let places = match artist.count(0, 4) {
        0 => arc(0.0, TAU * artist.between(0.4, 0.78), 40, |_| 1.0),
        1 => {
            let turns = TAU * artist.between(1.7, 3.0);
            arc(0.0, turns, 90, |angle| 0.15 + angle / turns)
        }
        2 => {
            let shape = artist.pick(&[Shape::Triangle, Shape::Rectangle]);
            shapes::outline(shape, artist)
        }
        _ => {
            let places: Vec<Vec2> =
                (0..artist.count(5, 10)).map(|_| Vec2::towards(artist.angle()) + artist.offset(0.9)).collect();
            let [low, high] = bounds(places.iter());
            places.iter().map(|&at| at - (low + high) * 0.5).collect()
        }
    };
    let places = posed(&places, size, artist);
    vec![if places.len() > 10 { artist.curve(&places, size) } else { artist.lines(&places, size) }]
}

/// Two eyes, and perhaps a mouth.
fn face(size: f32, pen: f32, artist: &mut Artist) -> Vec<Stroke> {
    let (eye, apart) = (artist.between(0.3, 2.5), size * artist.between(0.15, 0.3) + pen);
    let moved = |places: Vec<Vec2>, by: Vec2| places.into_iter().map(|at| at + by).collect::<Stroke>();
    let mut strokes: Vec<Stroke> = [-1.0, 1.0]
        .map(|side| moved(arc(0.0, TAU, 12, |_| eye), point(side * (apart + eye / 2.0), -size * 0.25)))
        .into();
    if artist.chance(0.7) {
        let mouth = arc(0.4, PI - 0.4, 16, |_| size * 0.45);
        strokes.push(artist.curve(&mouth, size));
    }
    strokes
}
