//! What the trainer in `examples/train` needs, so that the network learns from just what the reader will show it.

pub use crate::read::{
    network::{FIRST_DENSE, LAYERS, NAMES, Network, Pass, Row, WIDTH, chances},
    profile::Profile,
};
use crate::{
    layouts::POCKET,
    read::{
        profile::Role,
        shapes::{Cut, ShapeFinder},
        window::{Filter, Window},
    },
};

/// The reader's stages from a pocket card's window to its shapes.
#[derive(Default)]
pub struct Tracer {
    window: Window,
    shapes: ShapeFinder,
}

impl Tracer {
    /// The side of a window, in pixels and in millimetres.
    pub fn side() -> (usize, f32) {
        (POCKET.window_pixels, POCKET.window_side)
    }

    /// The big shape in a grey window and the small one, if the reader would ask the network about them.
    /// If `broad`, the window is blurred as it is for the attempt at a broad line.
    pub fn profiles(&mut self, pixels: &[u8], broad: bool) -> opencv::Result<Option<(Profile, Option<Profile>)>> {
        self.window.load(pixels, if broad { Filter::BroadLine } else { Filter::Plain })?;
        for cut in [Cut::Clear, Cut::Faint] {
            self.shapes.cut(&self.window, cut);
            if let Ok(Some(shapes)) = self.shapes.sort(&self.window, POCKET.style)? {
                let small = shapes.small.map(|small| Profile::of(&small, Role::Small));
                return Ok(Some((Profile::of(&shapes.big, Role::Big), small)));
            }
        }
        Ok(None)
    }
}
