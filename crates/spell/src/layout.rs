//! Where things are on a printed card, in millimetres from its top left corner.
//! The deck prints from these figures and the reader looks for them.

/// Width and height: poker size.
pub const CARD: [f32; 2] = [63.0, 88.0];

/// The side of a marker, with its black border.
pub const MARKER_SIDE: f32 = 14.0;

/// The top left corner of each marker, by id: top left, top right, bottom left, bottom right.
pub const MARKER_ORIGINS: [[f32; 2]; 4] = [[3.5, 3.5], [45.5, 3.5], [3.5, 70.5], [45.5, 70.5]];

/// Ids 0 to 3 of ArUco's 4x4_50 dictionary: rows from the top, most significant bit first, 1 for white.
pub const MARKER_BITS: [u16; 4] = [0xB532, 0x0F9A, 0x332D, 0x9946];

/// Left, top, right and bottom of the window that holds only shapes and bare paper.
pub const WINDOW: [f32; 4] = [6.0, 19.5, 57.0, 68.5];
