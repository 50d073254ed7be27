//! The thresholds for finding markers and placing cards. A cell is a sixth of a marker's side.

use std::ops::RangeInclusive;

pub struct FindTuning {
    // Squares
    /// A level with more pixels than this is not searched: a marker that needs it is a speck in the picture.
    pub most_level_pixels: usize,
    /// The side of the local mean, in tiles of 4 pixels: about one marker.
    pub mean_window_tiles: i32,
    /// A dark pixel lies under the local mean by this much out of 256, which a marker under glare still does.
    pub least_darkness: u8,
    /// Once a card is found, that rises to this share of its markers' darkness.
    pub neighbour_darkness: f32,
    /// And to this share of their contrast in levels, which a card in a third of the light still has.
    pub neighbour_contrast: f32,
    /// Beside a card with brighter paper than this, no other is taken to be backlit.
    pub backlit_paper: f32,
    /// Ink on a backlit card is under this much of the local mean, out of 256. With none so dark, paper is not sought.
    pub backlit_ink_over_mean: u8,
    /// And under this much of its own paper, even in a tile that it shares with paper.
    pub backlit_ink_over_paper: u8,
    /// So much of a known card's width and height is left out of a search: its markers, and not its neighbour's.
    pub unsearched_share: f32,
    /// The longer side of a marker's box at a level. Each marker fits this at two levels or more.
    pub marker_box_pixels: RangeInclusive<usize>,
    /// A square's area, as a share of a parallelogram's with its spread.
    pub least_solidity: f32,
    /// From 0 for a disc to 1 for a square. Blur rounds a marker this far.
    pub least_squareness: f32,
    /// A tilt of 70 degrees.
    pub most_stretch: f32,
    /// A level finds nearly every card whose cells are this large in it.
    pub sure_cell_pixels: f32,
    /// In one picture, cards are looked for down to this share of the size of the smallest one found.
    pub smallest_neighbour: f32,
    /// The same, for cards so small that only the full-size level would find them.
    pub smallest_neighbour_at_full_size: f32,
    /// Levels above black under which a whole frame is too dark.
    pub dark_frame: u8,

    // Markers
    /// A marker is sampled at the coarsest level that gives a cell this many pixels.
    pub least_cell_pixels: f32,
    /// The correlation in a search that earns a lock.
    pub least_search_likeness: f32,
    /// A lock from half a cell away settles in about four.
    pub most_lock_steps: usize,
    /// The score of a marker found where it was expected, and the correlation of a square's cells that earns a lock.
    pub least_score: f32,
    /// The score of a marker that nothing else vouches for.
    pub least_score_unprompted: f32,
    /// The score at which a lone marker is surely one, and earns the player a hint.
    pub least_score_for_hint: f32,
    /// How far perspective can change a cell's sides, or a marker's distance, from one end of a card to the other.
    pub most_unlikeness: f32,

    // Placing
    /// Forty cards. No more are looked for in one picture.
    pub most_markers: usize,
    /// What may be spent on telling which squares of 640 x 480 pixels are markers, in the units of `effort.rs`.
    pub identifying_effort: usize,
    /// And on placing them, in a picture of any size. Forty cards take about half, each with a marker hidden.
    pub placing_effort: usize,
    /// The distance of a card's far corner over that of its near one.
    pub most_depth_ratio: f32,
    /// A marker this near to its place, yet not in it, is misplaced. The next card's is 27 cells off or more.
    pub astray_cells: f32,

    // Numbers
    /// A cell that is under this share of the markers' darkness is paper.
    pub most_bare_darkness: f32,
    /// Of the 64 cells in and round a number's place. A marker leaves at most 40 of them white.
    pub least_bare_cells: usize,
    /// And of the 36 in that place, so many have this share of the brightness of the paper at the corners.
    pub least_white_cells: usize,
    pub least_white_light: f32,
    /// The step from a border cell or an element edge to the paper beside it, over the corner markers' darkness.
    pub least_rim_step: f32,
    /// Of the 24 such steps, those that make a square.
    pub least_square_rim: usize,
    /// And its lead over the next number's.
    pub least_number_lead: f32,
    /// The mean step from black to white, over the markers' darkness. Sharp print gives 0.6, and show-through far less.
    pub least_number_step: f32,
    /// For one copy to be enough, each step that the number has is at least this share of the mean.
    pub least_whole_step: f32,
    /// And each that it has not is under this.
    pub most_stray_step: f32,
    /// A square that is no number may yet be one if its border has this share of the markers' darkness.
    pub least_border_darkness: f32,
}

pub const FIND: FindTuning = FindTuning {
    // Squares
    most_level_pixels: 13_000_000,
    mean_window_tiles: 5,
    least_darkness: 16,
    neighbour_darkness: 0.27,
    neighbour_contrast: 0.11,
    backlit_paper: 140.0,
    backlit_ink_over_mean: 170,
    backlit_ink_over_paper: 205,
    unsearched_share: 0.9,
    marker_box_pixels: 9..=56,
    least_solidity: 0.86,
    least_squareness: 0.3,
    most_stretch: 3.0,
    sure_cell_pixels: 1.7,
    smallest_neighbour: 0.25,
    smallest_neighbour_at_full_size: 0.7,
    dark_frame: 10,

    // Markers
    least_cell_pixels: 2.2,
    least_search_likeness: 0.45,
    most_lock_steps: 7,
    least_score: 0.62,
    least_score_unprompted: 0.76,
    least_score_for_hint: 0.93,
    most_unlikeness: 0.55,

    // Placing
    most_markers: 160,
    identifying_effort: 25_000,
    placing_effort: 12_000,
    most_depth_ratio: 2.5,
    astray_cells: 14.0,

    // Numbers
    most_bare_darkness: 0.3,
    least_bare_cells: 44,
    least_white_cells: 12,
    least_white_light: 0.85,
    least_rim_step: 0.2,
    least_square_rim: 18,
    least_number_lead: 0.08,
    least_number_step: 0.12,
    least_whole_step: 0.25,
    most_stray_step: 0.65,
    least_border_darkness: 0.45,
};
