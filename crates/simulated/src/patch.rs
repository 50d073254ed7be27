//! A part of a frame in the making. Only the part that cards cover is made again for each frame.

/// A rectangle of a frame's pixels. `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Region {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Region {
    pub fn whole(width: usize, height: usize) -> Region {
        Region { left: 0, top: 0, right: width, bottom: height }
    }

    pub fn width(self) -> usize {
        self.right - self.left
    }

    pub fn height(self) -> usize {
        self.bottom - self.top
    }

    /// The smallest region that holds both.
    pub fn union(self, other: Region) -> Region {
        Region {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Grows by at least `margin` within `frame`, to even edges, since pixels share their colour in pairs.
    pub fn grown(self, margin: usize, frame: Region) -> Region {
        Region {
            left: self.left.saturating_sub(margin) & !1,
            top: self.top.saturating_sub(margin) & !1,
            right: (self.right + margin).next_multiple_of(2).min(frame.right),
            bottom: (self.bottom + margin).next_multiple_of(2).min(frame.bottom),
        }
    }
}

/// The red, green and blue of each pixel in a region, with 255 for white.
#[derive(Clone)]
pub(super) struct Patch {
    pub region: Region,
    pub pixels: Vec<[f32; 3]>,
}

impl Patch {
    /// Asks `paint` for the pixel at each `x` and `y` of the frame that lies in `region`.
    pub fn from_fn(region: Region, mut paint: impl FnMut(usize, usize) -> [f32; 3]) -> Patch {
        let mut pixels = Vec::with_capacity(region.width() * region.height());
        for y in region.top..region.bottom {
            for x in region.left..region.right {
                pixels.push(paint(x, y));
            }
        }
        Patch { region, pixels }
    }

    /// A copy of `part`, which must lie within this patch.
    pub fn cut(&self, part: Region) -> Patch {
        let mut pixels = Vec::with_capacity(part.width() * part.height());
        (part.top..part.bottom).for_each(|y| pixels.extend_from_slice(self.row(part, y)));
        Patch { region: part, pixels }
    }

    /// The pixels of `part` in the frame's row `y`.
    pub fn row(&self, part: Region, y: usize) -> &[[f32; 3]] {
        &self.pixels[self.row_start(part, y)..][..part.width()]
    }

    /// The same, to paint on.
    pub fn row_mut(&mut self, part: Region, y: usize) -> &mut [[f32; 3]] {
        let start = self.row_start(part, y);
        &mut self.pixels[start..][..part.width()]
    }

    fn row_start(&self, part: Region, y: usize) -> usize {
        (y - self.region.top) * self.region.width() + part.left - self.region.left
    }
}
