//! The thresholds for reading a card's window.
//!
//! A window pixel is about half a millimetre of a pocket card. Darkness is the share of the paper's light that a pixel
//! lacks, out of 255.

use std::ops::Range;

use spell::Ink;

// Window
/// The darkness of bare paper above which a window is smoothed.
pub const MOST_NOISE: u8 = 16;
/// A dark stripe that is wider than this, about 5 mm, is a shadow or a finger and not a line.
pub const WIDEST_LINE_PIXELS: i32 = 9;
/// The widest filled small shape, about 19 mm, as a percentage of the window.
pub const WIDEST_SHAPE_PERCENT: usize = 38;
/// Hollows that take up less of the window may be a small shape, which would drain into its own corners.
pub const LEAST_WASHED_SHARE: f32 = 0.06;
/// A line that takes this much of the light, out of 256, drains the colour beside it.
pub const LEAST_OUTLET_DARKNESS: u8 = 56;
/// The coloured share of a window at which its darkest primary is tried. A thin line gives 0.04.
pub const LEAST_COLOURED_SHARE: f32 = 0.015;

// Shapes
/// Ink must also be this many times the noise.
pub const INK_OVER_NOISE: f32 = 1.7;
/// Two cuts whose ink differs by less than this share are the same.
pub const SAME_CUT_WITHIN: f32 = 0.015;
/// What is under about 4 square millimetres is a speck of dirt.
pub const LEAST_MARK_PIXELS: u32 = 15;
/// A slip of the pen of up to 17 square millimetres beside the big shape is not a third shape.
pub const MOST_STRAY_PIXELS: u32 = 60;
/// The share of the window's side, at each edge, that may be covered or out of view.
pub const RIM_SHARE: f32 = 0.12;
/// The least area of what may be a big shape, in pixels. A flat triangle 20 mm long has 250.
pub const LEAST_BIG_AREA: f32 = 150.0;
/// A mark that this share of the rays meet is the big shape, whatever lies outside it.
pub const WHOLE_ALONE: f32 = 0.9;
/// The share of the rays that must meet a big shape in several pieces.
pub const LEAST_WHOLENESS: f32 = 0.75;
/// A mark that comes within this share of the big shape's radius belongs to its line.
pub const LINE_ZONE: f32 = 0.12;
/// How far apart the pieces of a small shape may be. Two eyes are further.
pub const MOST_SMALL_SPLIT_PIXELS: usize = 4;
/// How far from the big shape's middle the small one may lie, or a wide card's own, as a share of the way to its edge.
pub const MOST_OFF_CENTRE: f32 = 0.6;
/// Pixels in which a shape's edge fades to paper.
pub const EDGE_PIXELS: f32 = 2.5;
/// Pixels from a line's edge to paper that its blur and colour do not reach. A narrower gap hides nothing.
pub const CLEAR_OF_LINE_PIXELS: f32 = 6.0;

// Naming
/// The chance that the network may leave of a drawn shape being anything else.
pub const MOST_DOUBT: f32 = 0.2;
/// How far most of a printed line may wander from its place, as a share of its width.
pub const MOST_PRINT_WANDER: f32 = 0.25;
/// A strict cut may thin a printed line to this many millimetres.
pub const THINNEST_PRINT: f32 = 1.4;
/// Millimetres by which a printed small shape's edge may be out.
pub const MOST_SMALL_MISFIT: f32 = 0.75;
/// That misfit must be under this share of the next shape's.
pub const LEAST_SMALL_LEAD: f32 = 0.6;

// Ink
/// Black ink under a lamp of mixed colours stays below this strength.
pub const BLACK_MOST_STRENGTH: f32 = 0.16;
/// A thin coloured line in a JPEG stays above this strength.
pub const COLOUR_LEAST_STRENGTH: f32 = 0.24;
/// A line this many pixels of the frame wide has all of its own colour in its middle.
pub const FULL_COLOUR_PIXELS: f32 = 7.0;
/// Print is black if it takes from every primary this share of what its markers take.
pub const LEAST_BLACKNESS: f32 = 0.82;
/// Green from a heavy printer keeps this strength, even for a camera with no infrared filter.
pub const LEAST_PRINT_STRENGTH: f32 = 0.13;
/// Crayon leaves one primary under this share of another. The deck's own pictures are paler.
pub const CRAYON_SHARE: f32 = 0.8;
/// Under crayon, the next ink must fit this much worse than the best. Blue and purple are 0.4 apart.
pub const LEAST_INK_LEAD: f32 = 0.05;
/// Degrees round the colour wheel. Real blue pens reach 242, and violet ones begin at 246.
pub const HUES: [(Ink, Range<f32>); 4] =
    [(Ink::Red, -32.0..20.0), (Ink::Green, 75.0..181.0), (Ink::Blue, 181.0..244.0), (Ink::Purple, 244.0..316.0)];
/// On an overexposed card, these hues may be either blue or green.
pub const BURNT_OUT_HUES: Range<f32> = 170.0..183.0;

// Checks
/// A drawn big shape is 20 mm or more across. Under about 17.5 it may be a small one, alone.
pub const LEAST_BIG_PIXELS: usize = 33;
/// The widest gap in a drawn line, about 13 mm.
pub const WIDEST_GAP_PIXELS: f32 = 24.0;
/// The share of the rays that lie on a printed line which has been cut across.
pub const LEAST_FOLLOWED: f32 = 0.3;
/// The radius of the middle, where the big shape's is 2.
pub const MIDDLE_RADIUS: f32 = 0.8;
/// The share of a blank window that fingers may cover while a big shape would still show.
pub const MOST_BLANK_COVERED: f32 = 0.45;
/// A part of the window darker than this share of the dimmest marker's paper is covered.
pub const LEAST_WINDOW_LIGHT: f32 = 0.55;
/// So is a part whose red over blue is this many times the paper's.
pub const SKIN_WARMTH: f32 = 1.2;
/// Levels below white at which the sensor may have clipped.
pub const CLIPPED_WITHIN: f32 = 4.0;
/// Levels by which a spot of glare stands above the paper around it.
pub const GLARE_SPOT_ABOVE: f32 = 8.0;

// Hints
/// The share of the window that a hand must cover to be given as the cause of a refusal. Glare needs half.
pub const LEAST_HINTED_SHARE: f32 = 0.06;
/// Levels above black under which paper is too dark.
pub const DARK_PAPER: f32 = 24.0;
/// A marker's blur, in square cells, at which shapes begin to fail.
pub const BLURRED: f32 = 0.16;
