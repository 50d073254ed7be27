//! A picture as a camera delivers it.

/// How a frame's bytes are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PixelFormat {
    /// One byte of brightness a pixel.
    Grey,
    /// Red, green and blue bytes.
    Rgb,
    /// Y, U, Y, V for each two pixels, from USB cameras.
    Yuyv,
    /// A plane of Y, then planes of U and V at half the width, height and stride, from Pi camera modules.
    Yuv420,
}

/// Which levels of brightness stand for black and white.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levels {
    /// 16 and 235, as most USB cameras send their YUV.
    Limited,
    /// 0 and 255, as in grey and RGB, and in the YUV of Pi camera modules.
    Full,
}

/// One picture, unconverted, so that the reader touches only the bytes that it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    width: usize,
    height: usize,
    stride: usize,
    format: PixelFormat,
    levels: Levels,
    bytes: Vec<u8>,
}

impl Frame {
    /// Wraps `bytes`, whose rows start `stride` bytes apart. Fails if they are too few for that size.
    /// YUV is taken to have limited levels.
    pub fn new(
        format: PixelFormat,
        width: usize,
        height: usize,
        stride: usize,
        bytes: Vec<u8>,
    ) -> anyhow::Result<Frame> {
        let (row, needed) = match format {
            PixelFormat::Grey => (width, stride * height),
            PixelFormat::Rgb => (width * 3, stride * height),
            PixelFormat::Yuyv => (width.next_multiple_of(2) * 2, stride * height),
            PixelFormat::Yuv420 => (width.next_multiple_of(2), stride * height + stride / 2 * height.div_ceil(2) * 2),
        };
        anyhow::ensure!(width > 0 && height > 0, "the frame is empty");
        anyhow::ensure!(stride >= row, "rows of {stride} bytes cannot hold {width} pixels of {format:?}");
        anyhow::ensure!(bytes.len() >= needed, "the frame is cut short: {} of {needed} bytes", bytes.len());
        Ok(Frame { width, height, stride, format, levels: Levels::Full, bytes }.with_levels(Levels::Limited))
    }

    /// The same bytes, from a camera whose YUV has these levels. Grey and RGB are always full.
    pub fn with_levels(self, levels: Levels) -> Frame {
        if self.is_yuv() { Frame { levels, ..self } } else { self }
    }

    /// Which levels stand for black and white.
    pub fn levels(&self) -> Levels {
        self.levels
    }

    /// Width in pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Height in pixels.
    pub fn height(&self) -> usize {
        self.height
    }

    /// How the bytes are laid out.
    pub fn format(&self) -> PixelFormat {
        self.format
    }

    /// The bytes of the first plane, and how many of them each row takes.
    pub(super) fn rows(&self) -> (&[u8], usize) {
        (&self.bytes[..self.stride * self.height], self.stride)
    }

    /// The brightness that stands for no light.
    pub(super) fn black(&self) -> u8 {
        if self.levels == Levels::Full { 0 } else { 16 }
    }

    /// The brightness at which the sensor clips.
    pub(super) fn white(&self) -> u8 {
        if self.levels == Levels::Full { 255 } else { 235 }
    }

    /// The whole frame, to be saved or encoded.
    pub fn to_image(&self) -> image::RgbImage {
        image::RgbImage::from_fn(self.width as u32, self.height as u32, |x, y| self.rgb(x as usize, y as usize).into())
    }

    /// The colour of one pixel.
    #[inline(always)]
    pub fn rgb(&self, x: usize, y: usize) -> [u8; 3] {
        // An array's `map` is not always inlined, and then costs more than the conversion.
        let [red, green, blue] = self.unclipped_rgb(x, y);
        [clipped(red), clipped(green), clipped(blue)]
    }

    /// The colours where `columns` cross `rows`, row by row. It is several times quicker than asking for each.
    pub fn rgb_grid(&self, columns: &[usize], rows: &[usize]) -> Vec<[u8; 3]> {
        let mut pixels = self.stored_grid(columns, rows);
        if self.is_yuv() {
            // Taken byte by byte, and not as arrays, the pixels vectorise.
            for [y, u, v] in &mut pixels {
                let [red, green, blue] = self.levels.rgb(*y, *u, *v);
                (*y, *u, *v) = (clipped(red), clipped(green), clipped(blue));
            }
        }
        pixels
    }

    /// A pixel's colour before it is cut off at black and white. Cutting off noise would tint the mean of a dark patch.
    #[inline(always)]
    pub(super) fn unclipped_rgb(&self, x: usize, y: usize) -> [i32; 3] {
        let [first, second, third] = self.stored(x, y);
        if self.is_yuv() { self.levels.rgb(first, second, third) } else { [first.into(), second.into(), third.into()] }
    }

    pub(super) fn is_yuv(&self) -> bool {
        matches!(self.format, PixelFormat::Yuyv | PixelFormat::Yuv420)
    }

    /// One pixel's Y, U and V, or in a frame that is not YUV its red, green and blue.
    #[inline(always)]
    pub(super) fn stored(&self, x: usize, y: usize) -> [u8; 3] {
        stored_in(self.format, self.planes_at(y), x)
    }

    /// The same where `columns` cross `rows`, row by row.
    fn stored_grid(&self, columns: &[usize], rows: &[usize]) -> Vec<[u8; 3]> {
        use PixelFormat::{Grey, Rgb, Yuv420, Yuyv};
        let mut pixels = Vec::with_capacity(columns.len() * rows.len());
        for planes in rows.iter().map(|&y| self.planes_at(y)) {
            // Each format gets a loop of its own, so that the choice is not made again for every pixel.
            match self.format {
                Grey => pixels.extend(columns.iter().map(|&x| stored_in(Grey, planes, x))),
                Rgb => pixels.extend(columns.iter().map(|&x| stored_in(Rgb, planes, x))),
                Yuyv => pixels.extend(columns.iter().map(|&x| stored_in(Yuyv, planes, x))),
                Yuv420 => pixels.extend(columns.iter().map(|&x| stored_in(Yuv420, planes, x))),
            }
        }
        pixels
    }

    /// One of the three [`Frame::stored`] channels in each square block of an even `side`, row by row, as the mean of
    /// four of its pixels.
    pub(super) fn block_means(&self, channel: usize, side: usize) -> Vec<u8> {
        // Where the channel is in the bytes of a pair of pixels, and how many those are.
        let (offset, pair_bytes) = match self.format {
            PixelFormat::Grey => (0, 2),
            PixelFormat::Rgb => (channel, 6),
            PixelFormat::Yuyv => ([0, 1, 3][channel], 4),
            PixelFormat::Yuv420 => (0, [2, 1, 1][channel]),
        };
        let quarters = [side / 4, 3 * side / 4];
        let [left, right] = quarters.map(|x| x / 2 * pair_bytes + offset);
        let (across, down) = (self.width / side, self.height / side);
        let mut means = Vec::with_capacity(across * down);
        for top in (0..down).map(|row| row * side) {
            let [upper, lower] = quarters.map(|y| self.planes_at(top + y)[channel].chunks_exact(side / 2 * pair_bytes));
            let sum = |block: &[u8]| u16::from(block[left]) + u16::from(block[right]);
            means.extend(upper.zip(lower).take(across).map(|(upper, lower)| ((sum(upper) + sum(lower)) / 4) as u8));
        }
        means
    }

    /// The bytes from the start of row `y` in each plane. A format with one plane has the same three times.
    #[inline(always)]
    fn planes_at(&self, y: usize) -> [&[u8]; 3] {
        let row = &self.bytes[y * self.stride..];
        if self.format != PixelFormat::Yuv420 {
            return [row; 3];
        }
        let u = self.stride * self.height + y / 2 * (self.stride / 2);
        [row, &self.bytes[u..], &self.bytes[u + self.stride / 2 * self.height.div_ceil(2)..]]
    }
}

#[inline(always)]
fn stored_in(format: PixelFormat, [row, u, v]: [&[u8]; 3], x: usize) -> [u8; 3] {
    match format {
        PixelFormat::Grey => [row[x]; 3],
        PixelFormat::Rgb => row.as_chunks().0[x],
        PixelFormat::Yuyv => {
            let pair: &[u8; 4] = &row.as_chunks().0[x / 2];
            [pair[x % 2 * 2], pair[1], pair[3]]
        }
        PixelFormat::Yuv420 => [row[x], u[x / 2], v[x / 2]],
    }
}

#[inline(always)]
fn clipped(level: i32) -> u8 {
    level.clamp(0, 255) as u8
}

impl Levels {
    /// BT.601, which is what cameras send.
    #[inline(always)]
    fn rgb(self, y: u8, u: u8, v: u8) -> [i32; 3] {
        let (y, u, v) = (i32::from(y), i32::from(u) - 128, i32::from(v) - 128);
        let (y, [red, green, blue]) = match self {
            Levels::Limited => (298 * (y - 16), [409 * v, -100 * u - 208 * v, 516 * u]),
            Levels::Full => (256 * y, [359 * v, -88 * u - 183 * v, 454 * u]),
        };
        [(y + red + 128) >> 8, (y + green + 128) >> 8, (y + blue + 128) >> 8]
    }
}
