//! The pixel formats that the game can take from a V4L2 camera.

use vision::PixelFormat;

/// A pixel format that the game reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coding {
    pub fourcc: [u8; 4],
    /// `None` is JPEG.
    pub raw: Option<PixelFormat>,
}

impl Coding {
    pub const YUYV: Coding = Coding { fourcc: *b"YUYV", raw: Some(PixelFormat::Yuyv) };
    pub const MJPEG: Coding = Coding { fourcc: *b"MJPG", raw: None };
    pub const GREY: Coding = Coding { fourcc: *b"GREY", raw: Some(PixelFormat::Grey) };
    pub const BEST_FIRST: [Coding; 6] = [
        Coding::YUYV,
        Coding { fourcc: *b"YU12", raw: Some(PixelFormat::Yuv420) },
        Coding { fourcc: *b"RGB3", raw: Some(PixelFormat::Rgb) },
        Coding::MJPEG,
        Coding { fourcc: *b"JPEG", raw: None },
        Coding::GREY,
    ];
}
