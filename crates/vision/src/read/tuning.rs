//! The thresholds for reading a card's window.
//!
//! A window pixel is about half a millimetre of a pocket card. Darkness is the share of the paper's light that a pixel
//! lacks, out of 255.

use std::ops::Range;

use spell::Ink;

/// What an outline must measure to be named. Arrays are for a triangle, a rectangle and a circle. The gaps between one
/// shape's limits and the next one's are where the reader says nothing.
pub struct ShapeLimits {
    pub triangle_least_three: f32,
    pub rectangle_least_four: f32,
    pub circle_most_three: f32,
    pub circle_most_four: f32,
    /// A hexagon measures 0.06.
    pub circle_most_many: f32,
    pub most_misfit: [f32; 3],
    /// A heart measures 0.3.
    pub most_dent: f32,
    pub most_stretch: [f32; 3],
}

pub struct ReadTuning {
    // Window
    /// A window is taken from the coarsest level that gives one of its pixels this many.
    pub least_window_pixel: f32,
    /// The darkness of bare paper above which a window is smoothed.
    pub most_noise: u8,
    /// Levels between ink and paper under which a window is smoothed without first measuring its noise.
    pub noisy_contrast: f32,
    /// A dark stripe from outside that is wider than this, about 5 mm, is a shadow and not a line.
    pub widest_line_pixels: i32,
    /// The printed small shapes take up 0.04 of the window. Much more than that may be the work of such a rim.
    pub most_hollow_share: f32,
    /// The widest bright rim that sharpening draws beside a line.
    pub widest_rim_pixels: i32,
    /// Light that stays above this share of its brightest hides no ink.
    pub even_light: f32,
    /// The widest filled small shape, about 19 mm, as a percentage of the window.
    pub widest_shape_percent: usize,
    /// Paper this bright, as a share of most of the window's, has no hand over it.
    pub least_clear_light: f32,
    /// The side of the square in which the darkest ink nearby is looked for: wider than a blurred edge.
    pub peak_window_pixels: i32,

    // Shapes
    /// The least darkness that is ink. Creases and JPEG ripples stay under it.
    pub faintest_ink: u8,
    /// Ink must also be this many times the noise.
    pub ink_over_noise: f32,
    /// The strict cut, as a share of the darkest ink.
    pub strict_cut: f32,
    /// A blob of up to 4 square millimetres is dirt or noise.
    pub most_speck_pixels: u32,
    /// A slip of the pen of up to 17 square millimetres beside the big shape is not a third shape.
    pub most_stray_pixels: u32,
    /// A mark from outside that reaches no further in than this share of the window hides nothing.
    pub rim_share: f32,
    /// The big shape's share of the window. The printed triangle has 0.3.
    pub least_big_share: f32,
    /// The longest gap in a big shape: about 5 mm, or half of a child's finger.
    pub big_gap_rays: usize,
    /// The longest gap in a small shape that is drawn as a line.
    pub small_gap_rays: usize,
    /// A mark that reaches this share of the big shape's radius belongs to its line.
    pub line_zone: f32,
    /// A big shape's inner radius over its outer one. The printed triangle has 0.8, and less when blurred.
    pub least_hollowness: f32,
    /// The small shape's area over the big one's.
    pub small_share: Range<f32>,
    /// How far the small shape may lie off centre, where the big one's radius is 2.
    pub most_off_centre: f32,
    /// The big shape is large and sharp, so its limits are tight.
    pub big: ShapeLimits,
    /// Blur takes more from the small shape's corners.
    pub small: ShapeLimits,

    // Ink
    /// Black ink under a lamp of mixed colours stays below this strength.
    pub black_most_strength: f32,
    /// A thin coloured line in a JPEG stays above this strength.
    pub colour_least_strength: f32,
    /// The standard error of a strength above which more pixels are sampled.
    pub most_tint_error: f32,
    /// A line this many pixels of the frame wide has all of its own colour in its middle.
    pub full_colour_pixels: f32,
    /// Degrees round the colour wheel, with a gap between neighbours.
    pub hues: [(Ink, Range<f32>); 4],
    /// A small shape of these hues is skin or a coin.
    pub skin_hues: Range<f32>,

    // Verdict
    /// A part of the window darker than this share of the dimmest marker's paper is covered.
    pub least_window_light: f32,
    /// So is a part whose red over blue is this many times the paper's.
    pub skin_warmth: f32,
    /// Lines fainter than this share of the markers' darkness are rubbed out, or show through from behind.
    pub least_ink_over_markers: f32,
    /// What a thin shadow may leave in a bare middle, as a share of the ink's darkness.
    pub most_middle_darkness: f32,
    /// The darkness of a whole solid shape over the greatest nearby. The edge of a cover gives less, and glare does not.
    pub least_solid_evenness: f32,
    /// The darkness just outside the small shape, over its own.
    pub most_rim_darkness: f32,
    /// The small shape's darkness over the big one's, unless glare explains less.
    pub least_small_darkness: f32,
    /// The same for a filled one, which blur lightens less than the big one's line. A silver coin has about 0.5.
    pub least_filled_darkness: f32,
    /// Paper this many times brighter than that around it has glare on it.
    pub glare_over_paper: f32,
    /// The share of a blank window that fingers may cover while a big shape would still show.
    pub most_blank_covered: f32,
    /// The covered share at which that is given as the reason for a refusal.
    pub covered_hint_share: f32,
    /// Levels below white at which the sensor may have clipped.
    pub clipped_within: f32,
    /// Levels by which a spot of glare stands above the paper around it.
    pub glare_spot_above: f32,
    /// Ink this near to white vanishes in glare.
    pub washed_ink: f32,
    /// The share of the window's side that must lie in the frame.
    pub least_in_view: f32,
    /// Levels above black under which paper is too dark.
    pub dark_paper: f32,
    /// A card with smaller cells than this is too far off.
    pub far_cell_pixels: f32,
    /// A marker's blur, in square cells, at which shapes begin to fail.
    pub blurred: f32,
}

pub const READ: ReadTuning = ReadTuning {
    // Window
    least_window_pixel: 0.85,
    most_noise: 16,
    noisy_contrast: 45.0,
    widest_line_pixels: 9,
    most_hollow_share: 0.07,
    widest_rim_pixels: 7,
    even_light: 0.72,
    widest_shape_percent: 38,
    least_clear_light: 0.9,
    peak_window_pixels: 9,

    // Shapes
    faintest_ink: 26,
    ink_over_noise: 1.7,
    strict_cut: 0.68,
    most_speck_pixels: 14,
    most_stray_pixels: 60,
    rim_share: 0.12,
    least_big_share: 0.085,
    big_gap_rays: 2,
    small_gap_rays: 6,
    line_zone: 0.85,
    least_hollowness: 0.52,
    small_share: 0.018..0.36,
    most_off_centre: 0.9,
    big: ShapeLimits {
        triangle_least_three: 0.18,
        rectangle_least_four: 0.08,
        circle_most_three: 0.065,
        circle_most_four: 0.05,
        circle_most_many: 0.036,
        most_misfit: [0.075, 0.06, 0.055],
        most_dent: 0.17,
        most_stretch: [1.7, 2.1, 1.35],
    },
    small: ShapeLimits {
        triangle_least_three: 0.165,
        rectangle_least_four: 0.075,
        circle_most_three: 0.085,
        circle_most_four: 0.048,
        circle_most_many: 0.044,
        most_misfit: [0.095, 0.08, 0.072],
        most_dent: 0.22,
        most_stretch: [1.8, 2.2, 1.35],
    },

    // Ink
    black_most_strength: 0.16,
    colour_least_strength: 0.25,
    most_tint_error: 0.03,
    full_colour_pixels: 7.0,
    hues: [(Ink::Red, -28.0..35.0), (Ink::Green, 75.0..180.0), (Ink::Blue, 190.0..250.0), (Ink::Purple, 258.0..324.0)],
    skin_hues: 12.0..60.0,

    // Verdict
    least_window_light: 0.55,
    skin_warmth: 1.2,
    least_ink_over_markers: 0.16,
    most_middle_darkness: 0.2,
    least_solid_evenness: 0.75,
    most_rim_darkness: 0.5,
    least_small_darkness: 0.45,
    least_filled_darkness: 0.65,
    glare_over_paper: 1.06,
    most_blank_covered: 0.45,
    covered_hint_share: 0.3,
    clipped_within: 4.0,
    glare_spot_above: 14.0,
    washed_ink: 0.9,
    least_in_view: 0.8,
    dark_paper: 24.0,
    far_cell_pixels: 2.2,
    blurred: 0.16,
};
