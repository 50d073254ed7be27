//! The monsters that children draw for the Workshop. Each seed is another.

use std::f32::consts::TAU;

use deck::{Drawing, Rgb, WHITE, polygon};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use spell::{emblems::MONSTER, layout::WINDOW};
use strum::{IntoStaticStr, VariantArray};
use vision::{Vec2, point};

use super::sketch;

const COLOURS: [Rgb; 7] =
    [[225, 45, 50], [250, 140, 30], [250, 220, 40], [60, 175, 70], [50, 120, 225], [140, 70, 190], [240, 110, 180]];
const BLACK: Rgb = [25; 3];

/// What a monster is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Medium {
    /// Thin, pale and uneven lines, with no colour.
    Pencil,
    /// Thick, grainy lines, and colouring that strays over them.
    Crayon,
    /// Clean lines, with some parts coloured in.
    Felt,
}

impl Medium {
    pub const ALL: [Medium; Medium::VARIANTS.len()] = *Medium::VARIANTS.as_array().unwrap();

    /// Its word in a script.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

struct Child {
    medium: Medium,
    random: Pcg32,
    face: Drawing,
    /// The colour of the outlines.
    pen: Rgb,
    /// Millimetres on the card to one of the monster's own.
    scale: f32,
}

/// A monster card with a monster in its window.
pub(super) fn face(medium: Medium, seed: u64) -> Drawing {
    let mut random = Pcg32::seed_from_u64(seed);
    let [skin, trim] = [0, 3].map(|step| COLOURS[(seed as usize + step) % COLOURS.len()]);
    let pen = if seed % 3 == 2 { skin.map(|level| level / 3 * 2) } else { BLACK };
    let (scale, size) =
        (random.random_range(0.7..1.0), point(random.random_range(10.0..15.0), random.random_range(10.0..14.0)));
    let mut child = Child { medium, random, face: deck::emblem_face(MONSTER), pen, scale };
    let on_body = |turns: f32, out: f32| {
        let way = Vec2::towards(turns * TAU);
        point(way.x * (size.x + out), way.y * (size.y + out))
    };
    let horns = child.random.random_range(2..6);
    for horn in 0..horns {
        let turns = 0.62 + 0.26 * horn as f32 / (horns - 1) as f32;
        child.shape(&[on_body(turns - 0.03, 0.0), on_body(turns, 7.0), on_body(turns + 0.03, 0.0)], Some(trim));
    }
    for (arm, leg, way) in [(0.0, 0.18, 1.0), (0.5, 0.32, -1.0)] {
        let (hand, foot) =
            (on_body(arm, 5.0) + point(0.0, child.random.random_range(-6.0..3.0)), on_body(leg, 0.0) + point(way, 8.0));
        child.line(&[on_body(arm, 0.0), hand]);
        [-2.5, 0.0, 2.5].into_iter().for_each(|down| child.line(&[hand, hand + point(2.5 * way, down)]));
        child.line(&[on_body(leg, 0.0), foot, foot + point(4.0 * way, 0.0)]);
    }
    let body = child.blob(point(0.0, 0.0), size);
    child.shape(&body, (medium == Medium::Crayon || seed.is_multiple_of(2)).then_some(skin));
    let eyes = child.random.random_range(1..4);
    for eye in 0..eyes {
        let (centre, radius) = (point(7.0 * (eye as f32 - (eyes - 1) as f32 / 2.0), -4.0), 4.6 - 0.5 * eyes as f32);
        let white = child.blob(centre, point(radius, radius));
        child.shape(&white, Some(WHITE));
        let pupil = child.blob(centre + point(-0.6, 0.3), point(0.6, 0.6));
        child.line(&pupil);
    }
    child.shape(&[point(-7.0, 3.0), point(7.0, 3.0), point(4.5, 8.0), point(-4.5, 8.0)], Some(WHITE));
    let teeth: Vec<Vec2> =
        (0..7).map(|tooth| point(2.0 * tooth as f32 - 6.0, 3.0 + 3.0 * (tooth % 2) as f32)).collect();
    child.line(&teeth);
    child.face
}

impl Child {
    fn on_card(&self, at: Vec2) -> [f32; 2] {
        [(WINDOW[0] + WINDOW[2]) / 2.0 + at.x * self.scale, (WINDOW[1] + WINDOW[3]) / 2.0 + at.y * self.scale]
    }

    /// A lumpy oval.
    fn blob(&mut self, centre: Vec2, radii: Vec2) -> Vec<Vec2> {
        let phase = self.random.random_range(0.0..TAU);
        let corner = |step: i32| {
            let angle = step as f32 / 28.0 * TAU;
            let way = Vec2::towards(angle) * (1.0 + 0.06 * (3.0 * angle + phase).sin());
            centre + point(way.x * radii.x, way.y * radii.y)
        };
        (0..28).map(corner).collect()
    }

    /// An outline that stops a little short of where it began, round any colouring. White is paper that is left bare.
    fn shape(&mut self, outline: &[Vec2], colour: Option<Rgb>) {
        match colour.filter(|_| self.medium != Medium::Pencil) {
            Some(WHITE) => {
                self.face.fill(polygon(&outline.iter().map(|&at| self.on_card(at)).collect::<Vec<_>>()), WHITE)
            }
            Some(colour) => {
                let strokes = sketch::colouring(outline, 1.1, self.random.random());
                self.stroke(&strokes, 1.6, colour);
            }
            None => {}
        }
        let (first, last) = (outline[0], outline[outline.len() - 1]);
        let short = first + (last - first) * (1.2 / (last - first).length()).min(1.0);
        self.line(&[outline, &[short]].concat());
    }

    fn line(&mut self, points: &[Vec2]) {
        let (width, colour) = match self.medium {
            Medium::Pencil => (0.4, [95; 3]),
            Medium::Crayon => (1.5, self.pen),
            Medium::Felt => (0.9, self.pen),
        };
        self.stroke(points, width, colour);
    }

    /// Goes along `points` a millimetre at a time, pressing now harder and now more lightly.
    fn stroke(&mut self, points: &[Vec2], width: f32, colour: Rgb) {
        let lightest = [0.5, 0.55, 0.92][self.medium as usize];
        for pair in points.windows(2) {
            let steps = (pair[1] - pair[0]).length().ceil().max(1.0);
            for step in 0..steps as usize {
                let [from, to] =
                    [step, step + 1].map(|step| self.on_card(pair[0] + (pair[1] - pair[0]) * (step as f32 / steps)));
                let cover = self.random.random_range(lightest..1.0);
                self.face.line(from, to, width, colour.map(|level| 255 - (f32::from(255 - level) * cover) as u8));
            }
        }
    }
}
