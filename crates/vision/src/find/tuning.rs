//! The thresholds for finding markers and placing cards. A cell is a sixth of a marker's side.

use std::ops::RangeInclusive;

// Squares
/// A level with more pixels than this is not searched: a marker that needs it is a speck in the picture.
pub const MOST_LEVEL_PIXELS: usize = 13_000_000;
/// The side of the local mean, in tiles of 4 pixels: about one marker.
pub const MEAN_WINDOW_TILES: i32 = 5;
/// A dark pixel lies under the local mean by this much out of 256, which a marker under glare still does.
pub const LEAST_DARKNESS: u8 = 16;
/// Once a card is found, a dark pixel must have this share of its markers' contrast, as a card in a third of the light does.
pub const NEIGHBOUR_CONTRAST: f32 = 0.11;
/// Beside a card with brighter paper than this, no other is taken to be backlit.
pub const BACKLIT_PAPER: f32 = 140.0;
/// So much of a known card's width and height is left out of a search: its markers, and not its neighbour's.
pub const UNSEARCHED_SHARE: f32 = 0.9;
/// The longer side of a marker's box at a level. Each marker fits this at two levels or more.
pub const MARKER_BOX_PIXELS: RangeInclusive<usize> = 9..=56;
/// A square's area, as a share of a parallelogram's with its spread.
pub const LEAST_SOLIDITY: f32 = 0.86;
/// From 0 for a disc to 1 for a square. Blur rounds a marker this far.
pub const LEAST_SQUARENESS: f32 = 0.3;
/// A tilt of 70 degrees.
pub const MOST_STRETCH: f32 = 3.0;
/// A level finds nearly every card whose cells are this large in it.
pub const SURE_CELL_PIXELS: f32 = 1.7;
/// In one picture, cards are looked for down to this share of the size of the smallest one found.
pub const SMALLEST_NEIGHBOUR: f32 = 0.25;
/// The same, for cards so small that only the full-size level would find them.
pub const SMALLEST_NEIGHBOUR_AT_FULL_SIZE: f32 = 0.7;
/// Levels above black under which a whole frame is too dark.
pub const DARK_FRAME: u8 = 10;

// Markers
/// A lock from half a cell away settles in about four.
pub const MOST_LOCK_STEPS: usize = 7;
/// The score of a marker found where it was expected, and the correlation of a square's cells that earns a lock.
pub const LEAST_SCORE: f32 = 0.62;
/// The score of a marker that nothing else vouches for.
pub const LEAST_SCORE_UNPROMPTED: f32 = 0.76;
/// The score at which a lone marker is surely one, and earns the player a hint.
pub const LEAST_SCORE_FOR_HINT: f32 = 0.93;
/// How far perspective can change a cell's sides, or a marker's distance, from one end of a card to the other.
pub const MOST_UNLIKENESS: f32 = 0.55;

// Placing
/// Forty cards. No more are looked for in one picture.
pub const MOST_MARKERS: usize = 160;
/// What one picture may spend on placing its markers, in the units of `effort.rs`, and on identifying those in each
/// 640 x 480 pixels of it. Placing forty cards takes about a third, each with a marker hidden.
pub const PICTURE_EFFORT: usize = 18_000;
/// The distance of a card's far corner over that of its near one.
pub const MOST_DEPTH_RATIO: f32 = 2.5;

// Numbers
/// Of the 64 cells in and round a number's place. A marker leaves at most 40 of them white.
pub const LEAST_BARE_CELLS: usize = 44;
/// So many of the 36 cells in that place must also be white.
pub const LEAST_WHITE_CELLS: usize = 12;
/// A white cell has this share of the brightness of the paper at the corners.
pub const LEAST_WHITE_LIGHT: f32 = 0.85;
/// The step from a border cell or an element edge to the paper beside it, over the corner markers' darkness.
pub const LEAST_RIM_STEP: f32 = 0.2;
/// Of the 24 such steps, those that make a square.
pub const LEAST_SQUARE_RIM: usize = 18;
/// The lead of a number's correlation over the next number's.
pub const LEAST_NUMBER_LEAD: f32 = 0.08;
/// The mean step from black to white, over the markers' darkness. Sharp print gives 0.6, and show-through far less.
pub const LEAST_NUMBER_STEP: f32 = 0.12;
