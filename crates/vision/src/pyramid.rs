//! Stage 1: the frame's brightness at full size, half size, a quarter and so on.
//!
//! Every later stage picks the level at which its subject is a handy size, so its cost does not grow with the picture,
//! and noise is averaged away for free. Full size would cost more than all the rest, and most frames need little of
//! it, so it is taken only where it is asked for.

use std::cell::{Ref, RefCell};

use crate::{
    Frame, bands,
    geometry::{Affine, SQUARE, Vec2},
    luma,
    plane::{Area, Plane},
    sampling,
};

/// Halving stops before a side gets shorter than this many pixels.
const SHORTEST_SIDE: usize = 4;

/// Full size is taken in whole blocks of this side.
const BLOCK: usize = 32;

/// A pyramid's memory, which is kept from frame to frame.
#[derive(Default)]
pub struct Planes {
    levels: Vec<RefCell<Plane>>,
    /// 1 for each block of level 0 that has been filled.
    taken: RefCell<Plane>,
}

/// Level `n` is the frame halved `n` times.
pub struct Pyramid<'a> {
    frame: &'a Frame,
    planes: &'a Planes,
    /// What each row of level 1 has been brightened by, in 256ths. It is empty unless bands have been taken out.
    row_gains: Vec<u16>,
}

impl<'a> Pyramid<'a> {
    /// The frame must be large enough to be halved once.
    pub fn build(frame: &'a Frame, planes: &'a mut Planes) -> Pyramid<'a> {
        let Planes { levels, taken } = planes;
        taken.get_mut().reshape(frame.width().div_ceil(BLOCK), frame.height().div_ceil(BLOCK));
        let halvings = (frame.width().min(frame.height()) / SHORTEST_SIDE).ilog2() as usize;
        levels.resize_with(halvings + 1, RefCell::default);
        levels[0].get_mut().reshape(frame.width(), frame.height());
        luma::take_halved(frame, levels[1].get_mut());
        let pyramid = Pyramid { frame, planes, row_gains: Vec::new() };
        pyramid.renew_other_levels();
        pyramid
    }

    /// Takes the bands of a flickering lamp out of every level, and says whether there were any.
    pub fn take_out_bands(&mut self) -> bool {
        let Some(gains) = bands::row_gains(&self.whole(1), self.frame.black()) else { return false };
        for (y, &gain) in gains.iter().enumerate() {
            bands::brighten(self.planes.levels[1].borrow_mut().row_mut(y), gain, self.frame);
        }
        self.row_gains = gains;
        self.renew_other_levels();
        true
    }

    /// Makes the coarser levels from level 1, and forgets level 0.
    fn renew_other_levels(&self) {
        self.planes.taken.borrow_mut().pixels.fill(0);
        for pair in self.planes.levels[1..].windows(2) {
            let (whole, mut half) = (pair[0].borrow(), pair[1].borrow_mut());
            luma::halve((&whole.pixels, whole.width), half.reshape(whole.width / 2, whole.height / 2));
        }
    }

    /// The size of each level, finest first.
    pub fn areas(&self) -> impl ExactSizeIterator<Item = Area> {
        self.planes.levels.iter().map(|plane| plane.borrow().area())
    }

    /// The whole frame.
    pub fn area(&self) -> Area {
        Area { left: 0, top: 0, right: self.frame.width(), bottom: self.frame.height() }
    }

    /// The coarsest level at which `length` pixels of the frame are still `at_least` pixels.
    pub fn level_for(&self, length: f32, at_least: f32) -> usize {
        (((length / at_least) as usize).max(1).ilog2() as usize).min(self.planes.levels.len() - 1)
    }

    pub fn whole(&self, level: usize) -> Ref<'a, Plane> {
        self.part(level, self.area())
    }

    /// A level of which only `area` of the frame may be read. Level 0 must be let go before it is asked for again.
    pub fn part(&self, level: usize, area: Area) -> Ref<'a, Plane> {
        if level == 0 {
            self.take(area);
        }
        self.planes.levels[level].borrow()
    }

    /// The same, for sampling anywhere between some points of the frame.
    pub fn within(&self, level: usize, corners: [Vec2; 4]) -> Ref<'a, Plane> {
        let span = |along: [f32; 4], size: usize| {
            let [low, high] = [f32::min, f32::max].map(|pick| along.into_iter().fold(along[0], pick) as usize);
            (low.min(size).saturating_sub(2), high.saturating_add(3).min(size))
        };
        let (left, right) = span(corners.map(|at| at.x), self.frame.width());
        let (top, bottom) = span(corners.map(|at| at.y), self.frame.height());
        self.part(level, Area { left, top, right, bottom })
    }

    /// [`sampling::sample`] at a level, with `grid` in the frame's pixels.
    pub fn sample(&self, level: usize, grid: &Affine, side: usize, samples: &mut [f32]) {
        let corners = SQUARE.map(|corner| grid.map(corner * (side as f32 / 2.0)));
        sampling::sample(&self.within(level, corners), &grid.scaled(scale_of(level)), side, samples);
    }

    /// Fills the blocks of level 0 that `area` touches, unless they have been.
    fn take(&self, area: Area) {
        let (whole, mut taken) = (self.area(), self.planes.taken.borrow_mut());
        let (first, end) = (area.left / BLOCK, area.right.div_ceil(BLOCK));
        for row in area.top / BLOCK..area.bottom.div_ceil(BLOCK) {
            let blocks = &mut taken.row_mut(row)[first..end];
            let is_empty = |&block: &u8| block == 0;
            let Some((from, to)) = blocks.iter().position(is_empty).zip(blocks.iter().rposition(is_empty)) else {
                continue;
            };
            blocks.fill(1);
            let strip = Area {
                left: (first + from) * BLOCK,
                top: row * BLOCK,
                right: ((first + to + 1) * BLOCK).min(whole.right),
                bottom: ((row + 1) * BLOCK).min(whole.bottom),
            };
            let mut plane = self.planes.levels[0].borrow_mut();
            luma::take(self.frame, strip, &mut plane);
            for y in strip.top..strip.bottom.min(2 * self.row_gains.len()) {
                bands::brighten(&mut plane.row_mut(y)[strip.left..strip.right], self.row_gains[y / 2], self.frame);
            }
        }
    }
}

/// What a frame's coordinates are multiplied by at a level.
pub fn scale_of(level: usize) -> f32 {
    1.0 / (1_usize << level) as f32
}

#[cfg(test)]
mod tests {
    use rand::{Rng, RngExt, SeedableRng};

    use super::*;
    use crate::{PixelFormat, geometry::point};

    #[test]
    fn each_level_is_true_to_the_frame_wherever_it_is_first_sampled() {
        let (mut random, mut planes) = (rand_pcg::Pcg32::seed_from_u64(1), Planes::default());
        for format in [PixelFormat::Grey, PixelFormat::Rgb, PixelFormat::Yuyv, PixelFormat::Yuv420].repeat(8) {
            let [width, height] = [(); 2].map(|()| random.random_range(24..160_usize));
            let stride = width.next_multiple_of(2) * 3 + 2;
            let mut bytes = vec![0; stride * height * 2];
            random.fill_bytes(&mut bytes);
            let frame = Frame::new(format, width, height, stride, bytes).unwrap();
            let luma = |at: usize| match frame.stored(at % width, at / width).map(f32::from) {
                [red, green, blue] if format == PixelFormat::Rgb => {
                    (0.299 * red + 0.587 * green + 0.114 * blue + 0.5) as u8
                }
                [luma, ..] => luma as u8,
            };
            let truth = Plane { width, height, pixels: (0..width * height).map(luma).collect() };
            let pyramid = Pyramid::build(&frame, &mut planes);
            for _ in 0..6 {
                let mut step = |most: f32| point(random.random_range(-most..most), random.random_range(-most..most));
                let grid = Affine { origin: point(60.0, 60.0) + step(110.0), x: step(4.0), y: step(4.0) };
                let [mut ours, mut wanted] = [[0.0; 25]; 2];
                pyramid.sample(0, &grid, 5, &mut ours);
                sampling::sample(&truth, &grid, 5, &mut wanted);
                assert!(
                    ours.iter().zip(wanted).all(|(ours, wanted)| (ours - wanted).abs() <= 1.0),
                    "{format:?} {grid:?}"
                );
            }
            let half = pyramid.whole(1);
            for (at, &pixel) in half.pixels.iter().enumerate() {
                let corner = 2 * (at / half.width * width + at % half.width);
                let sum: i32 = [0, 1, width, width + 1].map(|by| i32::from(truth.pixels[corner + by])).iter().sum();
                assert!((4 * i32::from(pixel) - sum).abs() <= 8, "{format:?} {width} x {height} at {at}");
            }
        }
    }
}
