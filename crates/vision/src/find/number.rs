//! Whether a card is an emblem, and which: the two number markers between its corner markers.
//!
//! A number is told by the steps in brightness between neighbouring cells, which a shadow or a slope of glare hardly
//! changes. An emblem's window may hold a spell's shapes, so a card that might be an emblem is never passed on as plain.

use std::{array::from_fn, ptr, sync::LazyLock};

use spell::layout::{CARD, MARKER_BITS, NUMBER_ORIGINS};

use crate::{
    find::{markers::Marker, placing::Placed, template::is_white, tuning},
    geometry::{Affine, Vec2, point},
    layouts::POCKET,
    pyramid::{Pyramid, scale_of},
    tuning::{CLEAR_CUT, LEAST_CELL_PIXELS, PALE_TRACE, SOLID_INK},
};

/// Cells along each side of a marker with a ring of paper round it.
const SIDE: usize = 8;

/// Pairs of neighbouring cells of which at least one is among the inner 16.
const STEPS: usize = 40;

/// A search moves in steps of a cell over this, and this many of them each way: curl moves a number by up to two cells.
const STEPS_TO_A_CELL: usize = 3;
const REACH: usize = 6;

/// Ids under this are the corner markers.
const FIRST_NUMBER: usize = 4;

/// Millimetres from a card's side to its element edge, and to the paper between that and the window.
const EDGE_AND_PAPER: [f32; 2] = [3.0, 5.2];

/// The steps of each marker of the dictionary: 1 up to white, -1 down to black, or 0.
static CODES: LazyLock<[[f32; STEPS]; MARKER_BITS.len()]> = LazyLock::new(|| {
    let white = |id, x: usize, y: usize| (2..6).contains(&x) && (2..6).contains(&y) && is_white(id, x - 2, y - 2);
    from_fn(|id| Cells(from_fn(|cell| f32::from(white(id, cell % SIDE, cell / SIDE)))).steps(|from, to| to - from))
});

/// What the places of a card's numbers say that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A spell or a blank: its window is to be read.
    Plain,
    Emblem(u8),
    /// It may be an emblem, but neither number can be read.
    Unknown,
    /// Its two numbers disagree.
    Contradictory,
}

/// What lies in the place of one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    /// Mostly paper.
    Bare,
    /// A thumb, a shadow, crayon, another card, or the frame's edge.
    Hidden,
    /// A dark square that is no clear number.
    Illegible,
    /// A number that counts only if the other copy agrees.
    Likely(u8),
    Sure(u8),
}

/// `cards` are all those in the frame, any of which may lie on this one.
pub fn kind_of(pyramid: &Pyramid, card: &Placed, cards: &[Placed]) -> Kind {
    use Place::{Bare, Hidden, Illegible, Likely, Sure};
    if !ptr::eq(card.layout, &POCKET) {
        return Kind::Plain;
    }
    match [0, 1].map(|copy| look(pyramid, card, cards, copy)) {
        [Sure(one) | Likely(one), Sure(other) | Likely(other)] if one == other => Kind::Emblem(one),
        [Sure(_), Sure(_)] => Kind::Contradictory,
        [Sure(_) | Likely(_), Sure(_) | Likely(_)] => Kind::Unknown,
        [Sure(number), _] | [_, Sure(number)] => Kind::Emblem(number),
        [Bare, Bare | Hidden] | [Hidden, Bare] => Kind::Plain,
        [Bare, Illegible] | [Illegible, Bare] | [Hidden, Hidden] if has_element_edge(pyramid, card) => Kind::Plain,
        _ => Kind::Unknown,
    }
}

/// `copy` is 0 for the top number and 1 for the bottom one.
fn look(pyramid: &Pyramid, card: &Placed, cards: &[Placed], copy: usize) -> Place {
    let [x, y] = NUMBER_ORIGINS[copy];
    let mut expected = card.around(point(x, y) + point(3.0, 3.0) * POCKET.cell, POCKET.cell);
    let beside: Vec<&Marker> = card.markers.iter().filter(|marker| marker.id / 2 == copy).collect();
    if let [one, other] = beside[..] {
        // A tear slants the view of the whole card, and a slanted number can look like another.
        let along = |way: Vec2, step: Vec2| way * (step.length() / way.length());
        expected.x = along(one.place.x + other.place.x, expected.x);
        expected.y = along(one.place.y + other.place.y, expected.y);
    }
    if !pyramid.area().holds(expected.origin) || card.lies_under(cards, [expected.origin].into_iter()) {
        return Place::Hidden;
    }
    let cells = Cells::at(pyramid, &expected);
    let paper =
        beside.iter().map(|marker| marker.white).reduce(f32::min).unwrap_or_else(|| card.mean(|marker| marker.white));
    let darkness = card.darkness();
    if cells.is_bare(paper, darkness) {
        return Place::Bare;
    }
    match cells.read(darkness) {
        sure @ Place::Sure(_) => sure,
        _ => Cells::at(pyramid, &darkest_square_near(pyramid, &expected)).read(darkness),
    }
}

/// The shift of `guess` at which a marker's border stands out most from the ring of paper round it.
fn darkest_square_near(pyramid: &Pyramid, guess: &Affine) -> Affine {
    const PLACES: usize = 2 * REACH + 1;
    const FIELD: usize = (SIDE - 1) * STEPS_TO_A_CELL + PLACES;
    let grid = Affine { origin: guess.origin, ..guess.scaled((STEPS_TO_A_CELL as f32).recip()) };
    let level = pyramid.level_for(guess.scale(), LEAST_CELL_PIXELS);
    let (mut field, mut rises) = ([0.0; FIELD * FIELD], [[0.0; PLACES]; PLACES]);
    pyramid.sample(level, &grid, FIELD, &mut field);
    for (border, paper) in (0..4).flat_map(rim) {
        for (y, rises) in rises.iter_mut().enumerate() {
            let row =
                |cell: usize| &field[(cell / SIDE * FIELD + cell % SIDE) * STEPS_TO_A_CELL + y * FIELD..][..PLACES];
            rises.iter_mut().zip(row(paper).iter().zip(row(border))).for_each(|(rise, (to, from))| *rise += to - from);
        }
    }
    let rises = rises.as_flattened();
    let best = (0..rises.len()).max_by(|&one, &other| rises[one].total_cmp(&rises[other])).unwrap_or_default();
    let shift = point((best % PLACES) as f32, (best / PLACES) as f32) - point(1.0, 1.0) * REACH as f32;
    Affine { origin: grid.map(shift), ..*guess }
}

/// Each border cell on one side, and the paper next to it. The sides are top, bottom, left and right.
fn rim(side: usize) -> impl Iterator<Item = (usize, usize)> {
    let (border, paper) = if side.is_multiple_of(2) { (1, 0) } else { (SIDE - 2, SIDE - 1) };
    let cell = move |line: usize, along: usize| if side < 2 { line * SIDE + along } else { along * SIDE + line };
    (1..SIDE - 1).map(move |along| (cell(border, along), cell(paper, along)))
}

/// Whether either side of the card has the coloured strip that spells and blanks have, and emblems lack.
fn has_element_edge(pyramid: &Pyramid, card: &Placed) -> bool {
    let level = pyramid.level_for(card.cell_pixels(), LEAST_CELL_PIXELS);
    let (plane, scale) = (pyramid.within(level, card.corners()), scale_of(level));
    let pixel = |at: Vec2| f32::from(plane.at(card.around(at, 1.0).origin * scale));
    let light = |at: Vec2| [-1.5, 0.0, 1.5].map(|down| pixel(at + point(0.0, down))).iter().sum::<f32>();
    let most = 1.0 - card.darkness() * tuning::LEAST_RIM_STEP;
    [EDGE_AND_PAPER, EDGE_AND_PAPER.map(|x| CARD[0] - x)].into_iter().any(|[edge, paper]| {
        let heights = (0..10).map(|step| 24.0 + 4.4 * step as f32);
        heights.filter(|&y| light(point(edge, y)) < light(point(paper, y)) * most).count() > 5
    })
}

/// The brightness of a marker's cells and the paper round them, row by row.
struct Cells([f32; SIDE * SIDE]);

impl Cells {
    fn at(pyramid: &Pyramid, place: &Affine) -> Cells {
        let level = pyramid.level_for(place.scale(), LEAST_CELL_PIXELS);
        let mut cells = Cells([0.0; SIDE * SIDE]);
        pyramid.sample(level, place, SIDE, &mut cells.0);
        cells
    }

    fn steps(&self, step: impl Fn(f32, f32) -> f32) -> [f32; STEPS] {
        from_fn(|index| {
            let (line, along) = (2 + index / 2 % 4, 1 + index / 8);
            let (from, next) = if index % 2 == 0 { (line * SIDE + along, 1) } else { (along * SIDE + line, SIDE) };
            step(self.0[from], self.0[from + next])
        })
    }

    /// How many border cells on one side are darker than the paper beside them, given the corner markers' `darkness`.
    fn clear_rim(&self, side: usize, darkness: f32) -> usize {
        let most = 1.0 - darkness * tuning::LEAST_RIM_STEP;
        rim(side).filter(|&(border, paper)| self.0[border] < self.0[paper] * most).count()
    }

    /// Whether this is `paper` with at most some lettering on it. Pale skin is nowhere quite as bright.
    fn is_bare(&self, paper: f32, darkness: f32) -> bool {
        let pale = self.0.iter().filter(|&&cell| cell > paper * (1.0 - darkness * PALE_TRACE));
        let inside = self.0.chunks(SIDE).skip(1).take(SIDE - 2).flat_map(|row| &row[1..SIDE - 1]);
        let white = inside.filter(|&&cell| cell > paper * tuning::LEAST_WHITE_LIGHT);
        pale.count() >= tuning::LEAST_BARE_CELLS
            && white.count() >= tuning::LEAST_WHITE_CELLS
            && !self.has_border(darkness)
    }

    /// Whether this is a dark square. One side may be lost to blur or a shadow.
    fn has_border(&self, darkness: f32) -> bool {
        (0..4).map(|side| self.clear_rim(side, darkness)).sum::<usize>() >= tuning::LEAST_SQUARE_RIM
    }

    fn read(&self, darkness: f32) -> Place {
        if !self.has_border(darkness) {
            return Place::Hidden;
        }
        // As shares of the light there. The added part keeps noise in the black cells from counting as steps.
        let floor = self.0.iter().sum::<f32>() / self.0.len() as f32 + 1.0;
        let steps = self.steps(|from, to| (to - from) / (from + to + floor));
        let dot = |one: &[f32; STEPS], other: &[f32; STEPS]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
        let (mut best, mut second) = ((0.0, 0), 0.0);
        for (id, code) in CODES.iter().enumerate() {
            let likeness = dot(code, &steps) / dot(code, code).sqrt();
            second = f32::max(second, likeness.min(best.0));
            best = if likeness > best.0 { (likeness, id) } else { best };
        }
        let (length, (likeness, id)) = (dot(&steps, &steps).sqrt(), best);
        let height = likeness / dot(&CODES[id], &CODES[id]).sqrt();
        let is_likely =
            likeness - second > length * tuning::LEAST_NUMBER_LEAD && height > darkness * tuning::LEAST_NUMBER_STEP;
        if id < FIRST_NUMBER || !is_likely {
            // A spell's name and signs can make the ring of a square, but a far paler one than a marker's.
            let ring = (0..4)
                .flat_map(rim)
                .fold([0.0; 2], |sums, (border, paper)| [sums[0] + self.0[border], sums[1] + self.0[paper]]);
            let pale = ring[0] > ring[1] * (1.0 - darkness * CLEAR_CUT);
            return if pale { Place::Hidden } else { Place::Illegible };
        }
        // One copy is enough only if each of the number's steps is there, and no other is nearly as high.
        let whole = CODES[id].iter().zip(steps).all(|(&code, step)| match code {
            0.0 => step.abs() < height * SOLID_INK,
            _ => code * step > height * PALE_TRACE,
        });
        if whole { Place::Sure(id as u8) } else { Place::Likely(id as u8) }
    }
}
