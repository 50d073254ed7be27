//! A few of the camera's last frames, in memory only, for a report.
//!
//! They are kept all the time because on a Zero 2 W the webcam has been unplugged by the time that a stick is in.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use vision::Frame;

/// How far back they go.
pub const SPAN: Duration = Duration::from_secs(4);
/// Sixteen frames at the usual size, and fewer of larger ones, since a Zero has little memory.
const MOST_PIXELS: usize = 16 * 640 * 480;

#[derive(Clone, Default)]
pub struct Recent(Arc<Mutex<VecDeque<(Duration, Frame)>>>);

impl Recent {
    /// Keeps a copy of `frame` if one is due.
    pub fn offer(&self, frame: &Frame, now: Duration) {
        let room = (MOST_PIXELS / (frame.width() * frame.height())).clamp(1, 16);
        let mut frames = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if frames.back().is_none_or(|&(last, _)| now >= last + SPAN / room as u32) {
            frames.retain(|&(taken, _)| now < taken + SPAN);
            frames.push_back((now, frame.clone()));
        }
    }

    /// Oldest first.
    pub fn frames(&self) -> Vec<Frame> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).iter().map(|(_, frame)| frame.clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_seconds_are_kept_in_bounded_memory_at_any_size() {
        for (width, height, count) in [(320, 240, 16), (640, 480, 16), (1920, 1080, 2)] {
            let recent = Recent::default();
            for tick in 0..=200 {
                let frame = Frame::new(vision::PixelFormat::Grey, width, height, width, vec![tick; width * height]);
                recent.offer(&frame.unwrap(), Duration::from_millis(50) * tick.into());
            }
            let ticks: Vec<u8> = recent.frames().iter().map(|frame| frame.rgb(0, 0)[0]).collect();
            assert!(ticks.len() == count && ticks[0] > 120 && ticks[count - 1] == 200, "{ticks:?}");
        }
    }
}
