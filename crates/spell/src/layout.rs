//! Where things are on a printed card, in millimetres from its top left corner.
//! The deck prints from these figures and the reader looks for them.

use crate::{Ink, Shape};

/// Width and height: poker size.
pub const CARD: [f32; 2] = [63.0, 88.0];

/// The side of a marker, with its black border.
pub const MARKER_SIDE: f32 = 14.0;

/// The top left corner of each marker, by id: top left, top right, bottom left, bottom right.
pub const MARKER_ORIGINS: [[f32; 2]; 4] = [[3.5, 3.5], [45.5, 3.5], [3.5, 70.5], [45.5, 70.5]];

/// The top left corners of the two markers that give an emblem card's number.
pub const NUMBER_ORIGINS: [[f32; 2]; 2] = [[24.5, 3.5], [24.5, 70.5]];

/// ArUco's 4x4_50 dictionary, by id: rows from the top, most significant bit first, 1 for white.
pub const MARKER_BITS: [u16; 50] = [
    0xB532, 0x0F9A, 0x332D, 0x9946, 0x549E, 0x79CD, 0x9E2E, 0xC4F2, 0xFEDA, 0xCF56, 0xF991, 0x11A7, 0x0EB7, 0x2A0F,
    0x24B1, 0x263E, 0x4665, 0x6600, 0x6C5E, 0x76AF, 0x868B, 0xB02B, 0xCCD5, 0xDD82, 0xFE47, 0x9471, 0xACE4, 0xA554,
    0x2123, 0x346F, 0x4415, 0x57B2, 0x9ECF, 0xF0CB, 0x08AE, 0x0929, 0x1875, 0x04FF, 0x0DF6, 0x1C5A, 0x1718, 0x2A28,
    0x328C, 0x38B2, 0x24E8, 0x2EEB, 0x2D3F, 0x4B64, 0x502E, 0x5013,
];

/// Left, top, right and bottom of the window that holds only shapes and bare paper.
pub const WINDOW: [f32; 4] = [6.0, 19.5, 57.0, 68.5];

/// The width of a printed big shape's line.
pub const OUTLINE: f32 = 2.5;

/// How an ink is printed: dark enough to stand out from the paper in grey too.
pub const fn ink_colour(ink: Ink) -> [u8; 3] {
    match ink {
        Ink::Black => [0; 3],
        Ink::Red => [200, 30, 35],
        Ink::Blue => [25, 75, 190],
        Ink::Green => [15, 125, 60],
        Ink::Purple => [125, 40, 160],
    }
}

/// The centre of a printed big shape, and of the small one inside it.
pub const fn shape_centre(big: Shape) -> [f32; 2] {
    match big {
        Shape::Triangle => [31.5, 49.0],
        Shape::Rectangle | Shape::Circle => [31.5, 44.0],
    }
}

/// How far the middle of a big shape's line reaches: half a rectangle's width and height, or else the circumradius.
pub const fn big_reach(shape: Shape) -> [f32; 2] {
    match shape {
        Shape::Triangle => [23.0; 2],
        Shape::Rectangle => [20.0, 16.0],
        Shape::Circle => [19.0; 2],
    }
}

/// The same for the edge of a small shape, which is filled.
pub const fn small_reach(shape: Shape) -> [f32; 2] {
    match shape {
        Shape::Triangle => [7.0; 2],
        Shape::Rectangle => [5.5, 4.2],
        Shape::Circle => [5.5; 2],
    }
}

/// The numbers that an emblem card can bear. The dictionary's first four are the corner markers.
pub const EMBLEM_NUMBERS: std::ops::RangeInclusive<u8> = 4..=49;

/// The width and depth of the mat, which is what a camera should see.
pub const MAT: [f32; 2] = [300.0, 225.0];
