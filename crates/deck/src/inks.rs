//! The colours in which spells are printed.

use spell::Ink;

use super::drawing::{BLACK, Rgb};

/// How an ink is printed: dark enough to stand out from the paper in grey too.
pub fn ink_colour(ink: Ink) -> Rgb {
    match ink {
        Ink::Black => BLACK,
        Ink::Red => [200, 30, 35],
        Ink::Blue => [25, 75, 190],
        Ink::Green => [15, 125, 60],
        Ink::Purple => [125, 40, 160],
    }
}
