mod module;
mod usb;

use super::*;

fn next(feed: &mut Feed) -> anyhow::Result<Frame> {
    let waits = (0..1000).find_map(|_| feed.frame(Duration::ZERO).transpose());
    waits.expect("the stand-in neither sent a frame nor ended")
}
