//! The camera and the reader on the real clock, with no game.

use ui::input::{Sight, SightRequest, Signals};

use super::{FRAME_TIME, camera_threads::CameraThreads, threads::Threads};
use crate::devices::config::CameraConfig;

/// Gives `frame` the seconds that have passed and what has been seen in them, as often as the game would be given
/// them, until the program is told to stop. A camera that is missing or fails is logged and waited for.
pub fn sights(
    config: &CameraConfig,
    request: SightRequest,
    mut frame: impl FnMut(f64, &[Sight]) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut threads = Threads::new()?;
    let mut camera = CameraThreads::start(&mut threads, config, None, false, None)?;
    let clock = threads.clock.clone();
    let mut last = clock.now();
    while clock.goes_on() {
        let (now, mut signals) = (clock.now(), Signals::default());
        camera.gather(Vec::new(), request, now, &mut signals);
        frame((now - last).as_secs_f64(), &signals.sights)?;
        clock.pace(now, FRAME_TIME);
        last = now;
    }
    Ok(())
}
