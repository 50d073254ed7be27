//! A setting as a menu shows it.

use art::menus::Picture;
use ui::Choice;
use words::t;

/// One field of a `T`, which goes on to its next value each time that it is picked.
#[derive(Clone, Copy)]
pub struct Row<T> {
    /// The id of its name in the catalogue.
    pub name: &'static str,
    /// Its picture, its present value in words, and the sentence that explains it.
    pub describe: fn(&T) -> (Picture, String, String),
    pub step: fn(&mut T),
}

impl<T> Row<T> {
    pub fn choice<V>(&self, value: V, settings: &T) -> Choice<V> {
        let (picture, detail, note) = (self.describe)(settings);
        Choice::new(value, t!(self.name)).icon(picture).detail(detail).note(note)
    }

    pub fn stepped(&self, mut settings: T) -> T {
        (self.step)(&mut settings);
        settings
    }
}

/// The value that follows `now`. After the last comes the first.
pub fn next_value<T: Copy + PartialEq>(now: T, all: &[T]) -> T {
    let place = all.iter().position(|&value| value == now).unwrap_or(0);
    all[(place + 1) % all.len()]
}
