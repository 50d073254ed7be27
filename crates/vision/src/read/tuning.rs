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

/// How closely shapes must follow the printed pocket card's. Lengths are in millimetres.
pub struct PrintLimits {
    /// How far the big shape may lie from its place: room for curl, and for a view fitted to two markers.
    pub most_shift: f32,
    /// How far its line may lie outside or inside the printed one as a whole.
    pub most_growth: f32,
    /// How far most of its line may wander from that. A hand wanders more.
    pub most_wander: f32,
    /// How far any of its ink may stand out from the line.
    pub most_bulge: f32,
    /// Pens are thinner than this.
    pub least_line: f32,
    /// No hand wanders less than this, so such a line is print even if a strict cut has thinned it to the second.
    pub exact_wander: f32,
    pub least_exact_line: f32,
    /// A detail of the picture, from corner to corner, and from the shapes' centre. A small shape reaches 7.
    pub longest_detail: f32,
    pub nearest_detail: f32,
    /// The share of the rays on a printed line, and the share well inside it, that show a printed shape cut across.
    pub least_followed: f32,
    pub least_cut_across: f32,
    /// How far bleeding ink or overexposure may move the whole edge of the small shape.
    pub most_spread: f32,
    /// Ink beyond the small shape's edge counts this many times as much as ink that is missing.
    pub excess_weight: f32,
    /// The mean distance of the small shape's edge from the printed one.
    pub most_small_misfit: f32,
    /// On a streaked card, the best misfit must be under this share of the next.
    pub streaked_lead: f32,
    /// Its ink must also reach this much further beyond each other shape than beyond its own.
    pub least_telling_reach: f32,
    /// A small shape that reaches this far beyond each printed one was drawn.
    pub least_drawn_excess: f32,
}

/// When a printed line's ink gets a second opinion, against the card's markers, and what that must show.
pub struct PrintedInkLimits {
    /// The strength under which either opinion is black.
    pub least_strength: f32,
    /// The standard error, and the line's width in pixels of the frame, beyond which it would be no better.
    pub most_error: f32,
    pub least_pixels: f32,
    /// Green from a heavy printer keeps this strength, even for a camera with no infrared filter.
    pub colour_strength: f32,
    /// Crayon over faded black is black under this strength, and refused above it.
    pub most_crayon_strength: f32,
    /// Print is faded if its markers take less than this share of the light.
    pub faded_darkness: f32,
    /// Crayon can lend faded black this strength, if it takes this share of a primary and is this near in hue.
    pub most_lent_strength: f32,
    pub least_crayon_depth: f32,
    pub most_lent_degrees: f32,
    /// Over the markers' darkness, that of a colour's brightest primary is below this range, and black's is above it.
    pub blackness: Range<f32>,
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
    /// Hollows that take up less of the window may be a small shape, which would drain into its own corners.
    pub least_washed_share: f32,
    /// A line that takes this much of the light, out of 256, drains the colour beside it.
    pub least_outlet_darkness: u8,
    /// Colour that comes up to a line is paper, if it is no darker than this much of the line, out of 256.
    pub deepest_wash: u8,
    /// A pixel has a colour if its darkest primary is under this much of its brightest, out of 256.
    pub most_colour_balance: u8,
    /// The coloured share of an overexposed window at which its darkest channel is tried. A thin line gives 0.04.
    pub least_coloured_by_ink: f32,
    /// The coloured share at which the brightest channel is tried. A coloured-in triangle gives 0.25.
    pub least_coloured_by_crayon: f32,
    /// A window with less noise than this gains nothing from more smoothing.
    pub least_noise_to_smooth: u8,

    // Shapes
    /// The least darkness that is ink. Creases and JPEG ripples stay under it.
    pub faintest_ink: u8,
    /// Ink must also be this many times the noise.
    pub ink_over_noise: f32,
    /// The clear cut, as a share of the darkest ink.
    pub clear_cut: f32,
    /// The clear cut goes no higher than this, which pale colour stays under and a thin line does not.
    pub palest_ink: u8,
    /// Ink is at least this much of the darkest nearby, out of 256, which puts a blurred edge where it belongs.
    pub cut_near_peak: u8,
    /// The same for the faint cut.
    pub faint_cut_near_peak: u8,
    /// Two cuts whose ink differs by less than this share are the same.
    pub same_cut_within: f32,
    /// The strict cut, as a share of the darkest ink.
    pub strict_cut: f32,
    /// A speck is up to 4 square millimetres: dirt, a dot, or a scrap of a thin line.
    pub speck_pixels: Range<u32>,
    /// More specks than this are noise.
    pub most_specks: usize,
    /// A speck this dark, as a share of the darkest ink, was made with the pen.
    pub least_dot_darkness: f32,
    /// A slip of the pen of up to 17 square millimetres beside the big shape is not a third shape.
    pub most_stray_pixels: u32,
    /// A mark from outside that reaches no further in than this share of the window hides nothing.
    pub rim_share: f32,
    /// The least area of what may be a big shape, in pixels. A flat triangle 20 mm long has 250.
    pub least_big_area: f32,
    /// A mark that this share of the rays meet is the big shape, whatever lies outside it.
    pub whole_alone: f32,
    /// The share of the rays that must meet any shape.
    pub least_wholeness: f32,
    /// A mark that comes within these shares of the big shape's radius belongs to its line.
    pub line_zone: Range<f32>,
    /// So does one that keeps outside this share all the way.
    pub inner_stroke_zone: f32,
    /// A speck within this share of the small shape's radius belongs to it.
    pub small_zone: f32,
    /// No ink of a big shape comes nearer to its centre than this, where its radius is 2.
    pub least_hollow: f32,
    /// The most strokes, or strips between streaks, in a small shape.
    pub most_small_pieces: usize,
    /// How far apart those may be. Two eyes are further.
    pub most_small_split_pixels: usize,
    /// The small shape's area over the big one's.
    pub small_share: Range<f32>,
    /// How far the small shape may lie off centre, where the big one's radius is 2.
    pub most_off_centre: f32,

    // Naming
    /// The wide layout's big shape is large and sharp, so its limits are tight.
    pub big: ShapeLimits,
    /// Blur takes more from a printed small shape's corners.
    pub small: ShapeLimits,
    pub print: PrintLimits,
    /// The chance that the network may leave of a drawn shape being anything else.
    pub most_doubt: f32,
    /// The same after the first attempt.
    pub most_later_doubt: f32,
    /// A refused line with a gap in it is told to close that if it is this likely to be a shape.
    pub least_chance_for_hint: f32,
    /// A drawn big shape is 20 mm or more across. Under about 17.5 it may be a small one, alone.
    pub least_big_pixels: usize,
    /// Crayon that has slipped may leave this many marks outside a printed shape.
    pub most_strays_by_print: usize,
    /// A drawing may have this many strays and dots.
    pub most_strays_by_drawing: usize,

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
    pub printed_ink: PrintedInkLimits,
    /// A small shape of these hues is skin or a coin.
    pub skin_hues: Range<f32>,
    /// On an overexposed card, these hues may be blue or green that has burnt out towards cyan.
    pub burnt_blue_hues: Range<f32>,
    /// They are blue from the first of these, or from the second if green has burnt out too, which stops at 180.
    pub burnt_blue_from: [f32; 2],

    // Cover
    /// The longest gap in a printed big shape: about 5 mm, or half of a child's finger.
    pub printed_gap_rays: usize,
    /// The share of the rays that must meet it.
    pub printed_wholeness: f32,
    /// A gap of 3 mm lets nothing through that could hide a shape.
    pub harmless_gap_pixels: f32,
    /// The widest gap in a drawn line, about 13 mm, if it shows bare paper.
    pub widest_gap_pixels: f32,
    /// Bare paper in a gap is this bright, as a share of the paper along the dimmest part of the line.
    pub least_gap_light: f32,
    /// A band narrower than this, about 5 mm, cannot hide a whole small shape.
    pub narrowest_small_pixels: f32,

    // Middle
    /// The radius of the middle, where the big shape's is 2.
    pub middle_radius: f32,
    /// The darkness that pale colour may give to a bare middle, as a share of the line's.
    pub pale_trace: f32,
    /// The same under glare, which makes a small shape as pale.
    pub glared_trace: f32,
    /// The darkness that is allowed however faint the line is.
    pub least_trace: f32,
    /// The darkness that is allowed, as a share of the faint cut.
    pub noise_trace: f32,
    /// The same where the paper is burnt out, when nothing more is allowed.
    pub burnt_out_trace: f32,
    /// The darkness that is allowed, over that just outside the shape.
    pub trace_over_outside: f32,
    /// The most that this may come to, as a share of the darkest ink.
    pub banded_trace: f32,
    /// A middle with less than this share of the light round it is shaded, coloured or covered.
    pub dim_middle: f32,
    /// It may be shade if it has this share of the light in the deepest shade outside.
    pub shade_within: f32,
    /// That shade must lie over this share of the paper round the shape. A pencil's shadow covers 0.07.
    pub least_shaded_share: f32,
    /// Shade is no darker than this share of the line.
    pub most_shade_over_ink: f32,
    /// The share of the light that an edge or a thin line takes away.
    pub least_step: f32,
    /// The share of its whole rise that the light makes across a crisp edge.
    pub least_step_share: f32,
    /// The share of the middle that noise may give thin lines.
    pub most_lined_share: f32,
    /// The share of the ways out from the centre that may cross a crisp edge. A coin against the line has more.
    pub most_walls: f32,
    /// The same in shade, whose own edge crosses up to half.
    pub most_walls_in_shade: f32,
    /// Pixels from the centre to a ring within any printed small shape, and to one just outside them all.
    pub centre_rings: [f32; 2],
    /// Glare is a spot or a band if this share of the paper round the shape is dimmer.
    pub spot_among: f32,
    /// Paper is at most this many times as bright as black ink.
    pub paper_over_ink: f32,
    /// Levels of glare that the markers are taken to have, as less cannot be measured.
    pub least_glare_at_markers: f32,
    /// Glare is a bell, whose logarithm falls with the square of the distance: 19 mm to the line, 40 to a marker.
    pub glare_growth: f32,

    // Verdict
    /// Pixels in which a shape's edge fades to paper.
    pub edge_pixels: f32,
    /// Pixels from a line's edge to paper that its blur and colour do not reach.
    pub clear_of_line_pixels: f32,
    /// A window is not known to be blank if noise would hide this share of the markers' darkness.
    pub most_blank_noise: f32,
    /// A marker whose contrast is under this share of its paper has glare on it.
    pub lifted_contrast: f32,
    /// The share of the window that must be burnt out for glare to be given as the reason for a refusal.
    pub least_dazzled_share: f32,
    /// A part of the window darker than this share of the dimmest marker's paper is covered.
    pub least_window_light: f32,
    /// So is a part whose red over blue is this many times the paper's.
    pub skin_warmth: f32,
    /// Lines fainter than this share of the markers' darkness are rubbed out, or show through from behind.
    pub least_ink_over_markers: f32,
    /// The darkness of a whole solid shape over the greatest nearby. The edge of a cover gives less, and glare does not.
    pub least_solid_evenness: f32,
    /// The darkness just outside the small shape, over its own.
    pub most_rim_darkness: f32,
    /// Shade with this share of the ink's depth may be taken for it.
    pub rival_shade: f32,
    /// In such shade, the share of a drawn small shape's edge at which the light must step up.
    pub least_edged_share: f32,
    /// A mark this many times as thick as the big shape's line is a patch.
    pub patch_over_line: f32,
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
    /// A coloured edge that is above this level in every primary shows that lines might not be seen.
    pub vanished_edge: f32,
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
    least_washed_share: 0.06,
    least_outlet_darkness: 56,
    deepest_wash: 170,
    most_colour_balance: 200,
    least_coloured_by_ink: 0.015,
    least_coloured_by_crayon: 0.15,
    least_noise_to_smooth: 3,

    // Shapes
    faintest_ink: 26,
    ink_over_noise: 1.7,
    clear_cut: 0.42,
    palest_ink: 66,
    cut_near_peak: 128,
    faint_cut_near_peak: 90,
    same_cut_within: 0.015,
    strict_cut: 0.68,
    speck_pixels: 3..15,
    most_specks: 24,
    least_dot_darkness: 0.6,
    most_stray_pixels: 60,
    rim_share: 0.12,
    least_big_area: 150.0,
    whole_alone: 0.9,
    least_wholeness: 0.75,
    line_zone: 0.88..1.12,
    inner_stroke_zone: 0.62,
    small_zone: 1.4,
    least_hollow: 0.2,
    most_small_pieces: 4,
    most_small_split_pixels: 4,
    small_share: 0.014..0.45,
    most_off_centre: 1.2,

    // Naming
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
    print: PrintLimits {
        most_shift: 3.0,
        most_growth: 1.2,
        most_wander: 0.65,
        most_bulge: 2.2,
        least_line: 2.05,
        exact_wander: 0.25,
        least_exact_line: 1.4,
        longest_detail: 6.5,
        nearest_detail: 8.5,
        least_followed: 0.3,
        least_cut_across: 0.1,
        most_spread: 0.45,
        excess_weight: 2.0,
        most_small_misfit: 0.8,
        streaked_lead: 0.6,
        least_telling_reach: 0.3,
        least_drawn_excess: 0.8,
    },
    most_doubt: 0.2,
    most_later_doubt: 0.03,
    least_chance_for_hint: 0.3,
    least_big_pixels: 33,
    most_strays_by_print: 3,
    most_strays_by_drawing: 1,

    // Ink
    black_most_strength: 0.16,
    colour_least_strength: 0.25,
    most_tint_error: 0.03,
    full_colour_pixels: 7.0,
    hues: [(Ink::Red, -28.0..35.0), (Ink::Green, 75.0..180.0), (Ink::Blue, 190.0..250.0), (Ink::Purple, 258.0..316.0)],
    printed_ink: PrintedInkLimits {
        least_strength: 0.1,
        most_error: 0.045,
        least_pixels: 2.5,
        colour_strength: 0.13,
        most_crayon_strength: 0.35,
        faded_darkness: 0.7,
        most_lent_strength: 0.55,
        least_crayon_depth: 0.3,
        most_lent_degrees: 35.0,
        blackness: 0.8..0.88,
    },
    skin_hues: 12.0..60.0,
    burnt_blue_hues: 168.0..195.0,
    burnt_blue_from: [175.0, 186.0],

    // Cover
    printed_gap_rays: 2,
    printed_wholeness: 0.75,
    harmless_gap_pixels: 6.0,
    widest_gap_pixels: 24.0,
    least_gap_light: 0.88,
    narrowest_small_pixels: 10.0,

    // Middle
    middle_radius: 0.8,
    pale_trace: 0.3,
    glared_trace: 0.14,
    least_trace: 18.0,
    noise_trace: 0.7,
    burnt_out_trace: 0.5,
    trace_over_outside: 1.4,
    banded_trace: 0.385,
    dim_middle: 0.8,
    shade_within: 0.85,
    least_shaded_share: 0.04,
    most_shade_over_ink: 0.72,
    least_step: 0.14,
    least_step_share: 0.55,
    most_lined_share: 0.02,
    most_walls: 0.35,
    most_walls_in_shade: 0.65,
    centre_rings: [5.0, 16.0],
    spot_among: 0.75,
    paper_over_ink: 12.0,
    least_glare_at_markers: 2.0,
    glare_growth: 0.3,

    // Verdict
    edge_pixels: 2.5,
    clear_of_line_pixels: 6.0,
    most_blank_noise: 0.6,
    lifted_contrast: 0.65,
    least_dazzled_share: 0.04,
    least_window_light: 0.55,
    skin_warmth: 1.2,
    least_ink_over_markers: 0.16,
    least_solid_evenness: 0.75,
    most_rim_darkness: 0.5,
    rival_shade: 0.6,
    least_edged_share: 0.85,
    patch_over_line: 1.5,
    least_small_darkness: 0.45,
    least_filled_darkness: 0.65,
    glare_over_paper: 1.06,
    most_blank_covered: 0.45,
    covered_hint_share: 0.3,
    clipped_within: 4.0,
    glare_spot_above: 14.0,
    washed_ink: 0.9,
    vanished_edge: 222.0,
    least_in_view: 0.8,
    dark_paper: 24.0,
    far_cell_pixels: 2.2,
    blurred: 0.16,
};
