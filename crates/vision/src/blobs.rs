//! Connected patches of a two-colour picture, found from its runs.
//!
//! The cost follows the number of runs and not of pixels. A frame of pure noise is the worst case, at a run for every
//! four pixels. No processor can foresee a picture, so each step is written to branch as seldom as it can.

use fearless_simd::{Level, dispatch};

use crate::{
    bitmap::Bitmap,
    geometry::{Vec2, point},
    plane::Area,
};

/// Marks the end of a blob's list of runs.
const NO_RUN: u32 = u32::MAX;

/// So many edges are taken from a word at once, whether or not it has them.
const EDGES_AT_ONCE: usize = 4;

/// Set pixels side by side in one row. `right` lies just outside.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub y: u32,
    pub left: u32,
    pub right: u32,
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
    /// For each word of the bitmap, the bits at which a run starts or has ended, and how many of those come before it.
    words: Vec<(u64, u32)>,
    /// The words that have any.
    busy: Vec<u32>,
    /// The place of each of those bits, counted from the start of the bitmap. Each pair is a run.
    edges: Vec<u32>,
    /// Each run's label. A blob that has several tops starts with a label for each.
    labels: Vec<u32>,
    /// For each label, itself or an earlier one of the same blob. In the end it is the blob's index.
    parents: Vec<u32>,
}

impl Blobs {
    pub fn find(&mut self, bitmap: &Bitmap) {
        // Not every x86 can count bits in one instruction.
        dispatch!(Level::new(), _ => {
            let runs = self.list_edges(bitmap);
            self.label(runs, bitmap.stride as u32 * 64);
        });
        self.gather(bitmap);
    }

    /// What finding these blobs and fitting squares to them costs, in the units of `effort.rs`.
    pub fn effort(&self) -> usize {
        self.runs.len() / 12
    }

    /// A blob's runs, from the bottom up.
    pub fn runs(&self, blob: &Blob) -> impl Iterator<Item = &Run> {
        std::iter::successors(self.runs.get(blob.last_run as usize), |run| self.runs.get(run.previous as usize))
    }

    /// Gives the number of runs.
    #[inline(always)]
    fn list_edges(&mut self, bitmap: &Bitmap) -> usize {
        let (words, busy) = (grown(&mut self.words, bitmap.words.len()), grown(&mut self.busy, bitmap.words.len()));
        let (mut carry, mut count, mut busy_count) = (0, 0, 0);
        for (index, (&pixels, word)) in bitmap.words.iter().zip(&mut *words).enumerate() {
            let bits = pixels ^ (pixels << 1 | carry);
            (*word, busy[busy_count]) = ((bits, count), index as u32);
            (carry, count, busy_count) = (pixels >> 63, count + bits.count_ones(), busy_count + usize::from(bits != 0));
        }
        let edges = grown(&mut self.edges, count as usize + EDGES_AT_ONCE);
        for &index in &busy[..busy_count] {
            let (mut bits, mut next) = words[index as usize];
            while bits != 0 {
                for edge in &mut edges[next as usize..][..EDGES_AT_ONCE] {
                    (*edge, bits) = (index * 64 + bits.trailing_zeros(), bits & bits.wrapping_sub(1));
                }
                next += EDGES_AT_ONCE as u32;
            }
        }
        count as usize / 2
    }

    /// Gives each run the label of the first that it touches in the row above, and joins the labels of any others.
    #[inline(always)]
    fn label(&mut self, count: usize, row_bits: u32) {
        let (runs, labels) = (self.edges.as_chunks::<2>().0, grown(&mut self.labels, count));
        let (parents, mut label_count) = (grown(&mut self.parents, count), 0);
        for (index, run) in runs[..count].iter().enumerate() {
            let [left, right] = [run[0] - row_bits, run[1] - row_bits];
            let (bits, before) = self.words[left as usize / 64];
            // The first run that ends beyond `left`. At the latest, it is this one.
            let mut above = (before + (bits << (63 - left % 64)).count_ones()) as usize / 2;
            let touches = runs[above][0] < right;
            parents[label_count as usize] = label_count;
            labels[index] = std::hint::select_unpredictable(touches, labels[above], label_count);
            label_count += u32::from(!touches);
            while runs[index.min(above + 1)][0] < right {
                above += 1;
                let [one, other] = [root(parents, labels[above]), root(parents, labels[index])];
                parents[one.max(other) as usize] = one.min(other);
                labels[index] = one.min(other);
            }
        }
        self.labels.truncate(count);
        self.parents.truncate(label_count as usize);
    }

    fn gather(&mut self, &Bitmap { area, stride, .. }: &Bitmap) {
        // A parent always comes before the labels that name it, so one pass forwards settles them all.
        let mut count = 0;
        for label in 0..self.parents.len() {
            let parent = self.parents[label] as usize;
            self.parents[label] = if parent == label { count } else { self.parents[parent] };
            count += u32::from(parent == label);
        }
        let nowhere = Area { left: usize::MAX, top: usize::MAX, right: 0, bottom: 0 };
        self.all.clear();
        self.all.resize(count as usize, Blob { bounds: nowhere, pixels: 0, last_run: NO_RUN });
        self.runs.clear();
        let (runs, row_bits) = (self.edges.as_chunks().0.iter().zip(&self.labels), stride as u32 * 64);
        let (all, parents) = (&mut self.all[..], &self.parents[..]);
        self.runs.extend(runs.enumerate().map(|(index, (&[start, end], &label))| {
            let (left, y) = (area.left as u32 + start % row_bits, area.top as u32 + start / row_bits - 1);
            let (right, blob) = (left + end - start, &mut all[parents[label as usize] as usize]);
            let bounds = Area { left: left as usize, top: y as usize, right: right as usize, bottom: y as usize + 1 };
            (blob.bounds, blob.pixels) = (blob.bounds.with(bounds), blob.pixels + end - start);
            Run { y, left, right, previous: std::mem::replace(&mut blob.last_run, index as u32) }
        }));
    }
}

/// The first `length` values, which may be left from an earlier picture.
#[inline(always)]
fn grown<T: Clone + Default>(values: &mut Vec<T>, length: usize) -> &mut [T] {
    values.resize(values.len().max(length), T::default());
    &mut values[..length]
}

/// It halves the way there as it goes, so that no picture can make that long.
#[inline(always)]
fn root(parents: &mut [u32], mut label: u32) -> u32 {
    while parents[label as usize] != label {
        parents[label as usize] = parents[parents[label as usize] as usize];
        label = parents[label as usize];
    }
    label
}

#[cfg(test)]
mod tests {
    use opencv::{core, imgproc, prelude::*};
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::{bitmap::TILE, plane::Plane};

    #[test]
    fn specks_go_and_a_thin_ring_stays_wherever_it_lies_in_a_word() {
        let (mut blobs, area) = (Blobs::default(), Area { left: 0, top: 0, right: 130, bottom: 12 });
        for left in 0..120 {
            let is_dark = |x: usize, y: usize| x.abs_diff(left + 4).max(y.abs_diff(4)) == 4 || y == 11 && x % 6 < 4;
            let pixels = (0..130 * 12).map(|at| if is_dark(at % 130, at / 130) { 99 } else { 100 }).collect();
            let limits = Plane { width: 32, height: 3, pixels: vec![100; 96] };
            blobs.find(Bitmap::default().mark_dark(&Plane { width: 130, height: 12, pixels }, area, &limits));
            assert_eq!(blobs.all.iter().map(|blob| (blob.bounds.left, blob.pixels)).collect::<Vec<_>>(), [(left, 32)]);
        }
    }

    #[test]
    fn each_pixel_is_held_to_the_limit_of_its_own_tile() {
        let (mut blobs, area) = (Blobs::default(), Area { left: 8, top: 4, right: 150, bottom: 20 });
        let plane = Plane { width: 150, height: 20, pixels: vec![100; 3000] };
        for tile in 0..35 * 4 {
            let limits =
                Plane { width: 35, height: 4, pixels: (0..140).map(|at| 100 + u8::from(at == tile)).collect() };
            blobs.find(Bitmap::default().mark_dark(&plane, area, &limits));
            let (left, top) = (8 + tile % 35 * TILE, 4 + tile / 35 * TILE);
            let found: Vec<Area> = blobs.all.iter().map(|blob| blob.bounds).collect();
            assert_eq!(found, [Area { left, top, right: left + TILE, bottom: top + TILE }]);
        }
    }

    #[test]
    fn random_pictures_give_the_blobs_that_opencv_finds() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        let mut blobs = Blobs::default();
        for width in [1, 7, 63, 64, 65, 128, 150] {
            let pixels = (0..width * 40).map(|_| u8::from(random.random_bool(0.55))).collect();
            let plane = Plane { width, height: 40, pixels };
            blobs.find(Bitmap::default().mark_equal(&plane, 1));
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
