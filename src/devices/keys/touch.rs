//! Finds where a finger comes down on a touch screen.

use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode, PropType};

pub struct TouchScreen {
    /// The travel of the two axes.
    travel: [RangeInclusive<i32>; 2],
    /// The kernel tells only of changes, so this is kept from touch to touch.
    place: [i32; 2],
    /// A finger has come down, and the report that gives its place has yet to end.
    is_landing: bool,
}

impl TouchScreen {
    /// `None` for any other device.
    pub fn of(device: &Device) -> Option<TouchScreen> {
        let axis = |wanted| device.get_absinfo().ok()?.find(|&(axis, _)| axis == wanted).map(|(_, about)| about);
        let axes = [axis(Axis::ABS_X)?, axis(Axis::ABS_Y)?];
        let feels = device.supported_keys()?.contains(KeyCode::BTN_TOUCH);
        // A laptop's touchpad has the same axes, but moves a pointer.
        let is_touchpad = device.properties().contains(PropType::POINTER);
        (feels && !is_touchpad)
            .then(|| TouchScreen::new(axes.map(|it| it.minimum()..=it.maximum()), axes.map(|it| it.value())))
    }

    pub fn new(travel: [RangeInclusive<i32>; 2], place: [i32; 2]) -> TouchScreen {
        TouchScreen { travel, place, is_landing: false }
    }

    /// Gives the place of a new touch, from 0 to 1 across and down.
    pub fn translate(&mut self, event: InputEvent) -> Option<[f32; 2]> {
        match event.destructure() {
            EventSummary::AbsoluteAxis(_, Axis::ABS_X, value) => self.place[0] = value,
            EventSummary::AbsoluteAxis(_, Axis::ABS_Y, value) => self.place[1] = value,
            EventSummary::Key(_, KeyCode::BTN_TOUCH, 1) => self.is_landing = true,
            EventSummary::Synchronization(..) if std::mem::take(&mut self.is_landing) => {
                return Some([0, 1].map(|axis| self.share(axis)));
            }
            _ => {}
        }
        None
    }

    fn share(&self, axis: usize) -> f32 {
        let (low, high) = (*self.travel[axis].start() as f32, *self.travel[axis].end() as f32);
        (self.place[axis] as f32 - low) / (high - low).max(1.0)
    }
}
