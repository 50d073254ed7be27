//! A two-colour picture, packed 64 pixels to a word.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

use crate::{
    plane::{Area, Plane},
    vectors::load,
};

/// The side, in pixels, of the tiles that share a limit.
pub const TILE: usize = 4;

/// Each pruning takes one more pixel off every loose end.
const PRUNINGS: usize = 2;

/// Its memory is kept from frame to frame.
#[derive(Default)]
pub struct Bitmap {
    /// The part of a plane that it was made from.
    pub area: Area,
    /// The words in a row. At least one clear pixel follows each, to end its last run.
    pub stride: usize,
    /// The rows, between two clear ones.
    pub words: Vec<u64>,
    spare: Vec<u64>,
}

impl Bitmap {
    /// Sets the pixels that have one `colour`.
    pub fn mark_equal(&mut self, plane: &Plane, colour: u8) -> &Bitmap {
        dispatch!(Level::new(), simd => self.pack(plane.area(), #[inline(always)] |y, words| {
            let pixels = &plane.pixels[y * plane.width..];
            for (x, word) in (0..).step_by(64).zip(words) {
                *word = load::<_, u8x64<_>>(simd, &pixels[x..]).simd_eq(colour).to_bitmask();
            }
        }));
        self
    }

    /// Sets the pixels of `area` that are darker than `limits`, which has one for each of its whole tiles.
    ///
    /// Then it clears each that has fewer than two set beside it. That is most of what noise sets, and none of a ring.
    pub fn mark_dark(&mut self, plane: &Plane, area: Area, limits: &Plane) -> &Bitmap {
        let tiled = Area { right: area.right.min(area.left + limits.width * TILE), ..area };
        dispatch!(Level::new(), simd => {
            let tile_of_pixel = u8x64::from_fn(simd, |pixel| (pixel / TILE) as u8);
            self.pack(tiled, #[inline(always)] |y, words| {
                let tiles = &limits.pixels[(y / TILE).min(limits.height - 1) * limits.width..];
                let pixels = &plane.pixels[(area.top + y) * plane.width + area.left..];
                for (x, word) in (0..).step_by(64).zip(words) {
                    let tiles = u8x64::block_splat(load::<_, u8x16<_>>(simd, &tiles[x / TILE..]));
                    let limits = tiles.swizzle_dyn_within_blocks(tile_of_pixel);
                    *word = load::<_, u8x64<_>>(simd, &pixels[x..]).simd_lt(limits).to_bitmask();
                }
            });
            for _ in 0..PRUNINGS {
                self.prune();
            }
        });
        self
    }

    /// `fill` is given each row of `area`, counted from its top, and that row's words. Bits beyond its end may be anything.
    #[inline(always)]
    fn pack(&mut self, area: Area, fill: impl Fn(usize, &mut [u64])) {
        (self.area, self.stride) = (area, area.width() / 64 + 1);
        self.words.clear();
        self.words.resize((area.height() + 2) * self.stride, 0);
        for (y, words) in self.words.chunks_exact_mut(self.stride).skip(1).take(area.height()).enumerate() {
            fill(y, &mut words[..area.width().div_ceil(64)]);
            words[self.stride - 1] &= (1 << (area.width() % 64)) - 1;
        }
    }

    #[inline(always)]
    fn prune(&mut self) {
        let (stride, words) = (self.stride, &self.words);
        let length = words.len() - 2 * stride;
        let [up, before, here, after, down] =
            [0, stride - 1, stride, stride + 1, 2 * stride].map(|at| &words[at..][..length]);
        self.spare.clear();
        self.spare.resize(words.len(), 0);
        for (at, kept) in self.spare[stride..][..length].iter_mut().enumerate() {
            let (left, right) = (here[at] << 1 | before[at] >> 63, here[at] >> 1 | after[at] << 63);
            *kept = here[at] & (left & right | up[at] & down[at] | (left | right) & (up[at] | down[at]));
        }
        std::mem::swap(&mut self.words, &mut self.spare);
    }
}
