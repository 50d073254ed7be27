//! What is checked before any picture is decoded: its size, and that a JPEG is not cut short.

use std::io::BufRead;

use anyhow::{Result, ensure};

/// The largest picture that is read. The "50 megapixel" and "64 megapixel" sensors of phones give a little under this.
pub const MAX_MEGAPIXELS: u64 = 65;

pub fn check_size(width: u32, height: u32) -> Result<()> {
    ensure!(
        u64::from(width) * u64::from(height) <= MAX_MEGAPIXELS * 1_000_000,
        "the picture is too large: {width} x {height} is over the limit of {MAX_MEGAPIXELS} megapixels, so scale it down"
    );
    Ok(())
}

/// Whether the end marker is there. Segments are stepped over, as an EXIF thumbnail has an end marker of its own,
/// and whatever follows the end is allowed, as phones append films and cameras pad their buffers.
pub fn jpeg_is_whole(bytes: &[u8]) -> bool {
    let mut rest = bytes;
    // Skipping is many times quicker than looking at each byte, and every frame of a camera comes through here.
    while rest.skip_until(0xFF).is_ok() {
        let step = match *rest {
            [0xD9, ..] => return true,
            // A stuffed zero, a restart, the start or a fill byte: none has a length.
            [0x00 | 0x01 | 0xD0..=0xD8 | 0xFF, ..] => 0,
            [_, high, low, ..] => 1 + usize::from(u16::from_be_bytes([high, low])),
            _ => return false,
        };
        rest = rest.get(step..).unwrap_or_default();
    }
    false
}
