//! What a script shows to the camera, with no game.

use std::path::Path;

use anyhow::Context;
use game::{FRAME_RATE, rig::StagedCamera};
use ui::input::{Sight, SightRequest};
use vision::picture;

use super::{frames, locate, parse::Step, read};
use crate::app::rig::FilmedCamera;

/// Gives `frame` each virtual frame's seconds and what was seen in it. Steps that only a game could obey are passed over.
pub fn sights(
    path: &Path,
    request: SightRequest,
    mut frame: impl FnMut(f64, &[Sight]) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut camera = FilmedCamera::default();
    for (line, step) in read(path)? {
        let place = || format!("{}: line {line}", path.display());
        match step {
            Step::Show(file) => camera.show(picture::load(&locate(file, path)).with_context(place)?),
            Step::Hold(cards) => camera.hold(&cards),
            Step::Unplug => camera.unplug(),
            Step::Wait(_) | Step::Press(_) => {
                (0..frames(&step)).try_for_each(|_| frame(1.0 / FRAME_RATE, camera.sight(request).as_slice()))?;
            }
            _ => {}
        }
    }
    Ok(())
}
