//! Connected patches of a two-colour picture, found from its runs.
//!
//! Rows are packed 64 pixels to a word, so the cost follows the number of runs and not of pixels. A frame of pure
//! noise is the worst case, at a run for every four pixels.

use multiversion::multiversion;

use crate::{
    geometry::{Vec2, point},
    plane::Area,
};

/// Marks the end of a blob's list of runs.
const NO_RUN: u32 = u32::MAX;

/// Each pruning takes one more pixel off every loose end.
const PRUNINGS: usize = 2;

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
    /// One row, a byte to the pixel.
    flags: Vec<u8>,
    /// The picture, a bit to the pixel, between two clear rows.
    words: Vec<u64>,
    spare: Vec<u64>,
}

impl Blobs {
    /// Finds the blobs in `area`. `fill` is given each row's y, and writes 1 or 0 for each pixel from the area's left.
    pub fn find(&mut self, area: Area, fill: impl FnMut(usize, &mut [u8])) {
        self.pack(area, fill);
        self.label(area);
    }

    /// The same, after clearing each pixel that has fewer than two set beside it. That is most of what noise sets, and
    /// none of a ring.
    pub fn find_without_specks(&mut self, area: Area, fill: impl FnMut(usize, &mut [u8])) {
        self.pack(area, fill);
        for _ in 0..PRUNINGS {
            self.prune();
        }
        self.label(area);
    }

    /// What finding these blobs and fitting squares to them costs, in the units of `effort.rs`.
    pub fn effort(&self) -> usize {
        self.runs.len() / 12
    }

    /// A blob's runs, from the bottom up.
    pub fn runs(&self, blob: &Blob) -> impl Iterator<Item = &Run> {
        std::iter::successors(self.runs.get(blob.last_run as usize), |run| self.runs.get(run.previous as usize))
    }

    fn pack(&mut self, area: Area, mut fill: impl FnMut(usize, &mut [u8])) {
        self.flags.clear();
        // At least one clear pixel follows each row, to end its last run.
        self.flags.resize((area.width() + 1).next_multiple_of(64), 0);
        let stride = self.flags.len() / 64;
        self.words.clear();
        self.words.resize((area.height() + 2) * stride, 0);
        for (y, words) in (area.top..area.bottom).zip(self.words[stride..].chunks_exact_mut(stride)) {
            fill(y, &mut self.flags[..area.width()]);
            pack_flags(&self.flags, bytemuck::cast_slice_mut(words));
        }
    }

    fn prune(&mut self) {
        let (stride, words) = (self.flags.len() / 64, &self.words);
        let length = words.len() - 2 * stride;
        let [up, before, here, after, down] =
            [0, stride - 1, stride, stride + 1, 2 * stride].map(|at| &words[at..][..length]);
        self.spare.clear();
        self.spare.resize(stride, 0);
        self.spare.extend((0..length).map(|at| {
            let (left, right) = (here[at] << 1 | before[at] >> 63, here[at] >> 1 | after[at] << 63);
            here[at] & (left & right | up[at] & down[at] | (left | right) & (up[at] | down[at]))
        }));
        self.spare.resize(words.len(), 0);
        std::mem::swap(&mut self.words, &mut self.spare);
    }

    fn label(&mut self, area: Area) {
        self.runs.clear();
        let mut above = 0;
        for row in 0..area.height() {
            let first = self.runs.len();
            self.add_runs(row, area);
            self.join_rows(above, first);
            above = first;
        }
        self.gather();
    }

    fn add_runs(&mut self, row: usize, area: Area) {
        let (stride, y, mut carry, mut start) = (self.flags.len() / 64, (area.top + row) as u32, 0, None);
        for (index, &word) in self.words[(row + 1) * stride..][..stride].iter().enumerate() {
            let mut edges = word ^ (word << 1 | carry);
            carry = word >> 63;
            while edges != 0 {
                let x = (area.left + index * 64) as u32 + edges.trailing_zeros();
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
        for below in first..self.runs.len() {
            let (Run { left, right, .. }, mut root) = (self.runs[below], below as u32);
            while let Some(&upper) = self.runs[..first].get(above).filter(|upper| upper.left < right) {
                if upper.right > left {
                    let other = self.root(upper.owner);
                    self.runs[root.max(other) as usize].owner = root.min(other);
                    root = root.min(other);
                    self.runs[above].owner = root;
                }
                if upper.right > right {
                    break;
                }
                above += 1;
            }
            self.runs[below].owner = root;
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

/// Gives each flag one bit of some little-endian words. It has no branch, since a picture would mislead the processor.
#[multiversion(targets("x86_64+avx2"))]
fn pack_flags(flags: &[u8], bits: &mut [u8]) {
    for (byte, &eight) in bits.iter_mut().zip(flags.as_chunks().0) {
        let ones = u64::from_le_bytes(eight);
        let twos = ones | ones >> 7;
        let fours = twos | twos >> 14;
        *byte = (fours | fours >> 28) as u8;
    }
}

#[cfg(test)]
mod tests {
    use opencv::{core, imgproc, prelude::*};
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::plane::Plane;

    #[test]
    fn specks_go_and_a_thin_ring_stays_wherever_it_lies_in_a_word() {
        let (mut blobs, area) = (Blobs::default(), Area { left: 0, top: 0, right: 130, bottom: 12 });
        for left in 0..120 {
            blobs.find_without_specks(area, |y, flags| {
                for (x, flag) in flags.iter_mut().enumerate() {
                    let ring = x.abs_diff(left + 4).max(y.abs_diff(4)) == 4;
                    *flag = u8::from(ring || y == 11 && x % 6 < 4);
                }
            });
            assert_eq!(blobs.all.iter().map(|blob| (blob.bounds.left, blob.pixels)).collect::<Vec<_>>(), [(left, 32)]);
        }
    }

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
