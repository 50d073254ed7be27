//! Connected patches of a two-colour picture, found from its runs.
//!
//! Rows are packed 64 pixels to a word, so the cost follows the number of runs and not of pixels. A frame of pure
//! noise is the worst case, at a run for every four pixels.

use crate::{
    geometry::{Vec2, point},
    plane::Area,
};

/// Marks the end of a blob's list of runs.
const NO_RUN: u32 = u32::MAX;

/// Set pixels side by side in one row. `right` lies just outside.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub y: u32,
    pub left: u32,
    pub right: u32,
    /// An earlier run of the same blob while rows are being joined, and afterwards the blob's index.
    owner: u32,
    /// The blob's previous run.
    previous: u32,
}

impl Run {
    /// The centres of its first and last pixels.
    pub fn ends(&self) -> [Vec2; 2] {
        [self.left, self.right - 1].map(|x| point(x as f32 + 0.5, self.y as f32 + 0.5))
    }
}

/// Set pixels that are joined by their sides.
#[derive(Clone, Copy, Debug)]
pub struct Blob {
    pub bounds: Area,
    pub pixels: u32,
    last_run: u32,
}

/// The blobs of one picture. Its memory is kept from frame to frame.
#[derive(Default)]
pub struct Blobs {
    pub all: Vec<Blob>,
    runs: Vec<Run>,
    flags: Vec<u8>,
}

impl Blobs {
    /// Finds the blobs in `area`. `fill` is given each row's y, and writes 1 or 0 for each pixel from the area's left.
    pub fn find(&mut self, area: Area, mut fill: impl FnMut(usize, &mut [u8])) {
        self.runs.clear();
        self.flags.clear();
        // At least one clear pixel follows each row, to end its last run.
        self.flags.resize((area.width() + 1).next_multiple_of(64), 0);
        let mut above = 0;
        for y in area.top..area.bottom {
            fill(y, &mut self.flags[..area.width()]);
            let first = self.runs.len();
            self.add_runs(y as u32, area.left as u32);
            self.join_rows(above, first);
            above = first;
        }
        self.gather();
    }

    /// A blob's runs, from the bottom up.
    pub fn runs(&self, blob: &Blob) -> impl Iterator<Item = &Run> {
        std::iter::successors(self.runs.get(blob.last_run as usize), |run| self.runs.get(run.previous as usize))
    }

    fn add_runs(&mut self, y: u32, left: u32) {
        let (mut carry, mut start) = (0, None);
        for (index, flags) in self.flags.as_chunks::<64>().0.iter().enumerate() {
            // The multiplication gathers the low bits of eight bytes in the top byte.
            let pack = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            let word =
                flags.as_chunks().0.iter().enumerate().fold(0, |word, (at, eight)| word | pack(eight) << (8 * at));
            let mut edges = word ^ (word << 1 | carry);
            carry = word >> 63;
            while edges != 0 {
                let x = left + index as u32 * 64 + edges.trailing_zeros();
                edges &= edges - 1;
                match start.take() {
                    None => start = Some(x),
                    Some(left) => {
                        self.runs.push(Run { y, left, right: x, owner: self.runs.len() as u32, previous: NO_RUN });
                    }
                }
            }
        }
    }

    /// Joins the runs from `first` on with those that they touch in the row before, which starts at `above`.
    fn join_rows(&mut self, mut above: usize, first: usize) {
        let mut below = first;
        while above < first && below < self.runs.len() {
            let (upper, lower) = (self.runs[above], self.runs[below]);
            if upper.left.max(lower.left) < upper.right.min(lower.right) {
                let (one, other) = (self.root(upper.owner), self.root(lower.owner));
                let root = one.min(other);
                self.runs[one.max(other) as usize].owner = root;
                self.runs[above].owner = root;
                self.runs[below].owner = root;
            }
            above += usize::from(upper.right <= lower.right);
            below += usize::from(lower.right <= upper.right);
        }
    }

    fn root(&self, mut run: u32) -> u32 {
        while self.runs[run as usize].owner != run {
            run = self.runs[run as usize].owner;
        }
        run
    }

    /// An owner always comes before the runs that name it, so one pass forwards settles them all.
    fn gather(&mut self) {
        self.all.clear();
        for index in 0..self.runs.len() {
            let Run { y, left, right, owner, .. } = self.runs[index];
            let bounds = Area { left: left as usize, top: y as usize, right: right as usize, bottom: y as usize + 1 };
            if owner as usize == index {
                self.runs[index].owner = self.all.len() as u32;
                self.all.push(Blob { bounds, pixels: right - left, last_run: owner });
            } else {
                let owner = self.runs[owner as usize].owner;
                let blob = &mut self.all[owner as usize];
                (self.runs[index].owner, self.runs[index].previous) = (owner, blob.last_run);
                *blob = Blob {
                    bounds: blob.bounds.with(bounds),
                    pixels: blob.pixels + right - left,
                    last_run: index as u32,
                };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use opencv::{core, imgproc, prelude::*};
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::plane::Plane;

    #[test]
    fn random_pictures_give_the_blobs_that_opencv_finds() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        let mut blobs = Blobs::default();
        for width in [1, 7, 63, 64, 65, 128, 150] {
            let pixels = (0..width * 40).map(|_| u8::from(random.random_bool(0.55))).collect();
            let plane = Plane { width, height: 40, pixels };
            blobs.find(plane.area(), |y, flags| flags.copy_from_slice(plane.row(y)));
            let describe = |blob: &Blob| {
                assert_eq!(blobs.runs(blob).map(|run| run.right - run.left).sum::<u32>(), blob.pixels);
                let area = blob.bounds;
                [area.left, area.top, area.width(), area.height(), blob.pixels as usize].map(|value| value as i32)
            };
            let mut ours: Vec<[i32; 5]> = blobs.all.iter().map(describe).collect();

            let (mut labels, mut stats, mut centres) = (Mat::default(), Mat::default(), Mat::default());
            let picture = plane.mat().unwrap();
            imgproc::connected_components_with_stats(&picture, &mut labels, &mut stats, &mut centres, 4, core::CV_32S)
                .unwrap();
            let mut theirs = stats.data_typed::<i32>().unwrap().as_chunks::<5>().0[1..].to_vec();
            ours.sort_unstable();
            theirs.sort_unstable();
            assert_eq!(ours, theirs, "{width} wide");
        }
    }
}
