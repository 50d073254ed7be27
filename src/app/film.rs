//! Records the screen as an animated GIF.

use std::{borrow::Cow, io::Write};

use ui::{
    Canvas, HEIGHT, WIDTH,
    palette::{CLEAR, RGB},
};

/// The film is this many times the canvas's size, since browsers blur what they enlarge.
const SCALE: i32 = 2;

/// A GIF being written.
pub struct Film<W: Write> {
    encoder: gif::Encoder<W>,
    last: Canvas,
}

impl<W: Write> Film<W> {
    pub fn new(out: W) -> anyhow::Result<Film<W>> {
        let mut encoder = gif::Encoder::new(out, (WIDTH * SCALE) as u16, (HEIGHT * SCALE) as u16, RGB.as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Film { encoder, last: Canvas::new(WIDTH, HEIGHT) })
    }

    /// Adds a frame that shows for `hundredths` of a second. Only what changed is stored.
    pub fn add(&mut self, screen: &Canvas, hundredths: u16) -> anyhow::Result<()> {
        let changed = |x, y| if screen.get(x, y) == self.last.get(x, y) { CLEAR } else { screen.get(x, y) };
        let changes = Canvas::from_fn(WIDTH, HEIGHT, changed).scaled(SCALE);
        self.last.clone_from(screen);
        Ok(self.encoder.write_frame(&gif::Frame {
            width: changes.width() as u16,
            height: changes.height() as u16,
            buffer: Cow::Owned(changes.pixels().iter().map(|color| color.0).collect()),
            transparent: Some(CLEAR.0),
            delay: hundredths,
            ..gif::Frame::default()
        })?)
    }

    /// Ends the file.
    pub fn finish(self) -> anyhow::Result<()> {
        Ok(self.encoder.into_inner()?.flush()?)
    }
}
