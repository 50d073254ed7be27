//! The thresholds for reading a card's window.
//!
//! A window pixel is about half a millimetre of a pocket card. Darkness is the share of the paper's light that a pixel
//! lacks, out of 255.

use std::ops::Range;

use spell::Ink;

pub struct ReadTuning {
    // Window
    /// A window is taken from the coarsest level that gives one of its pixels this many.
    pub least_window_pixel: f32,
    /// The darkness of bare paper above which a window is smoothed.
    pub most_noise: u8,
    /// A dark stripe that is wider than this, about 5 mm, is a shadow or a finger and not a line.
    pub widest_line_pixels: i32,
    /// Light that stays above this share of its brightest hides no ink.
    pub even_light: f32,
    /// The widest filled small shape, about 19 mm, as a percentage of the window.
    pub widest_shape_percent: usize,
    /// Hollows that take up less of the window may be a small shape, which would drain into its own corners.
    pub least_washed_share: f32,
    /// A line that takes this much of the light, out of 256, drains the colour beside it.
    pub least_outlet_darkness: u8,
    /// Colour that comes up to a line is paper, if it is no darker than this much of the line, out of 256.
    pub deepest_wash: u8,
    /// Two patches of paper are lit alike if the dimmer has this share of the light of the brighter.
    pub same_light: f32,
    /// The coloured share of a window at which its darkest primary is tried. A thin line gives 0.04.
    pub least_coloured_share: f32,

    // Shapes
    /// The least darkness that keeps a card from being blank. Creases and JPEG ripples stay under it.
    pub faintest_ink: u8,
    /// Ink must also be this many times the noise.
    pub ink_over_noise: f32,
    /// The clear cut, as a share of the darkest ink.
    pub clear_cut: f32,
    /// The same for the strict cut.
    pub strict_cut: f32,
    /// Two cuts whose ink differs by less than this share are the same.
    pub same_cut_within: f32,
    /// What is under about 4 square millimetres is a speck of dirt.
    pub least_mark_pixels: u32,
    /// A slip of the pen of up to 17 square millimetres beside the big shape is not a third shape.
    pub most_stray_pixels: u32,
    /// The share of the window's side, at each edge, that may be covered or out of view.
    pub rim_share: f32,
    /// The least area of what may be a big shape, in pixels. A flat triangle 20 mm long has 250.
    pub least_big_area: f32,
    /// A mark that this share of the rays meet is the big shape, whatever lies outside it.
    pub whole_alone: f32,
    /// The share of the rays that must meet a big shape in several pieces.
    pub least_wholeness: f32,
    /// A mark that comes within this share of the big shape's radius belongs to its line.
    pub line_zone: f32,
    /// How far apart the pieces of a small shape may be. Two eyes are further.
    pub most_small_split_pixels: usize,
    /// How far the small shape may lie off centre, as a share of the way to the big one.
    pub most_off_centre: f32,
    /// Pixels in which a shape's edge fades to paper.
    pub edge_pixels: f32,
    /// Pixels from a line's edge to paper that its blur and colour do not reach. A narrower gap hides nothing.
    pub clear_of_line_pixels: f32,

    // Naming
    /// The chance that the network may leave of a drawn shape being anything else.
    pub most_doubt: f32,
    /// The same after the first attempt.
    pub most_later_doubt: f32,
    /// How far most of a printed line may wander from its place, as a share of its width.
    pub most_print_wander: f32,
    /// A strict cut may thin a printed line to this many millimetres.
    pub thinnest_print: f32,
    /// Millimetres by which a printed small shape's edge may be out.
    pub most_small_misfit: f32,
    /// That misfit must be under this share of the next shape's.
    pub least_small_lead: f32,

    // Ink
    /// Black ink under a lamp of mixed colours stays below this strength.
    pub black_most_strength: f32,
    /// A thin coloured line in a JPEG stays above this strength.
    pub colour_least_strength: f32,
    /// A line this many pixels of the frame wide has all of its own colour in its middle.
    pub full_colour_pixels: f32,
    /// Print is black if it takes from every primary this share of what its markers take.
    pub least_blackness: f32,
    /// Green from a heavy printer keeps this strength, even for a camera with no infrared filter.
    pub least_print_strength: f32,
    /// Degrees round the colour wheel. Real blue pens reach 242, and violet ones begin at 246.
    pub hues: [(Ink, Range<f32>); 4],
    /// On an overexposed card, these hues may be either blue or green.
    pub burnt_out_hues: Range<f32>,

    // Checks
    /// Lines fainter than this share of the markers' darkness are rubbed out, or show through from behind.
    pub least_ink_over_markers: f32,
    /// A drawn big shape is 20 mm or more across. Under about 17.5 it may be a small one, alone.
    pub least_big_pixels: usize,
    /// The widest gap in a drawn line, about 13 mm.
    pub widest_gap_pixels: f32,
    /// A line that is wider than this many millimetres was printed.
    pub widest_pen: f32,
    /// The share of the rays that lie on a printed line which has been cut across.
    pub least_followed: f32,
    /// The share that then lie well inside it.
    pub least_cut_across: f32,
    /// The radius of the middle, where the big shape's is 2.
    pub middle_radius: f32,
    /// The darkness that pale colour may give to bare paper, as a share of the line's.
    pub pale_trace: f32,
    /// A filled small shape's darkness over the line's. Shade has less, and a silver coin about 0.5.
    pub least_filled_darkness: f32,
    /// The share of a blank window that fingers may cover while a big shape would still show.
    pub most_blank_covered: f32,
    /// A part of the window darker than this share of the dimmest marker's paper is covered.
    pub least_window_light: f32,
    /// So is a part whose red over blue is this many times the paper's.
    pub skin_warmth: f32,
    /// Levels below white at which the sensor may have clipped.
    pub clipped_within: f32,
    /// Levels by which a spot of glare stands above the paper around it.
    pub glare_spot_above: f32,
    /// Ink this near to white vanishes in glare.
    pub washed_ink: f32,

    // Hints
    /// The share of the window that a hand must cover to be given as the cause of a refusal. Glare needs half.
    pub least_hinted_share: f32,
    /// Levels above black under which paper is too dark.
    pub dark_paper: f32,
    /// A marker's blur, in square cells, at which shapes begin to fail.
    pub blurred: f32,
}

pub const READ: ReadTuning = ReadTuning {
    // Window
    least_window_pixel: 0.85,
    most_noise: 16,
    widest_line_pixels: 9,
    even_light: 0.72,
    widest_shape_percent: 38,
    least_washed_share: 0.06,
    least_outlet_darkness: 56,
    deepest_wash: 170,
    same_light: 0.88,
    least_coloured_share: 0.015,

    // Shapes
    faintest_ink: 26,
    ink_over_noise: 1.7,
    clear_cut: 0.42,
    strict_cut: 0.68,
    same_cut_within: 0.015,
    least_mark_pixels: 15,
    most_stray_pixels: 60,
    rim_share: 0.12,
    least_big_area: 150.0,
    whole_alone: 0.9,
    least_wholeness: 0.75,
    line_zone: 0.12,
    most_small_split_pixels: 4,
    most_off_centre: 0.6,
    edge_pixels: 2.5,
    clear_of_line_pixels: 6.0,

    // Naming
    most_doubt: 0.2,
    most_later_doubt: 0.1,
    most_print_wander: 0.25,
    thinnest_print: 1.4,
    most_small_misfit: 0.75,
    least_small_lead: 0.6,

    // Ink
    black_most_strength: 0.16,
    colour_least_strength: 0.24,
    full_colour_pixels: 7.0,
    least_blackness: 0.82,
    least_print_strength: 0.13,
    hues: [(Ink::Red, -32.0..20.0), (Ink::Green, 75.0..181.0), (Ink::Blue, 181.0..244.0), (Ink::Purple, 244.0..316.0)],
    burnt_out_hues: 170.0..183.0,

    // Checks
    least_ink_over_markers: 0.1,
    least_big_pixels: 33,
    widest_gap_pixels: 24.0,
    widest_pen: 2.05,
    least_followed: 0.3,
    least_cut_across: 0.1,
    middle_radius: 0.8,
    pale_trace: 0.3,
    least_filled_darkness: 0.65,
    most_blank_covered: 0.45,
    least_window_light: 0.55,
    skin_warmth: 1.2,
    clipped_within: 4.0,
    glare_spot_above: 8.0,
    washed_ink: 0.9,

    // Hints
    least_hinted_share: 0.06,
    dark_paper: 24.0,
    blurred: 0.16,
};
