//! The illustrations in `assets/kit`, and the screens' pixel art, as drawings.

use std::collections::BTreeSet;

use art::arena::Icon;
use deck::{Drawing, Rgb, WHITE};
use tiny_skia::{PathBuilder, Rect};
use ui::{Canvas, Color, palette::CLEAR};
use usvg::{Group, Node, Paint, Tree};

use crate::paint::{Brush, PENCIL};

/// An SVG file's pixels in a millimetre.
const PIXELS_PER_MM: f32 = 96.0 / 25.4;
/// A line that is paler than this is a highlight, not an outline.
const HIGHLIGHT: u8 = 180;

macro_rules! files {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../../../assets/kit/", $name, ".svg")))),*] };
}

const FILES: [(&str, &str); 19] = files!(
    "bolt" "ward" "mend" "meteor" "bastion" "renewal" "mirror" "haven" "charge" "leech" "plate" "gambit"
    "sun" "moon" "key" "follow" "hold" "button" "pencil"
);

/// The illustration of this name. A `plain` one is only its outlines, to colour in.
pub fn illustration(name: &str, plain: bool) -> Drawing {
    let (_, file) = FILES.iter().find(|(known, _)| *known == name).expect("each illustration is listed");
    let tree = Tree::from_str(file, &Default::default(), &Default::default()).expect("an illustration is sound SVG");
    let mut picture = Drawing::default();
    trace(tree.root(), plain, &mut picture);
    picture
}

fn trace(group: &Group, plain: bool, picture: &mut Drawing) {
    for node in group.children() {
        let path = match node {
            Node::Group(group) => {
                trace(group, plain, picture);
                continue;
            }
            Node::Path(path) => path,
            _ => panic!("an illustration holds only paths"),
        };
        let (mut part, line) = (Drawing::default(), path.stroke().map(|line| (flat(line.paint()), line.width().get())));
        if let Some(fill) = path.fill().map(|fill| flat(fill.paint())) {
            // White still hides the lines behind it, and eyes stay.
            let is_dark = fill.iter().all(|&level| level < PENCIL[0]);
            part.fill(path.data().clone(), if plain && !is_dark { WHITE } else { fill });
        }
        if let Some((colour, width)) = line {
            let outline = if colour.iter().all(|&level| level > HIGHLIGHT) { WHITE } else { PENCIL };
            part.pen(path.data().clone(), width, if plain { outline } else { colour });
        }
        picture.add(&part, path.abs_transform().post_scale(PIXELS_PER_MM.recip(), PIXELS_PER_MM.recip()));
    }
}

fn flat(paint: &Paint) -> Rgb {
    let Paint::Color(colour) = paint else { panic!("an illustration has only flat colours") };
    [colour.red, colour.green, colour.blue]
}

/// Pixel art about the origin, a millimetre to a pixel.
pub fn pixels(canvas: &Canvas) -> Drawing {
    // Each colour also lies under all that are lighter, so that no hairline of paper shows between two.
    let rank = |color: Color| (color.rgb().map(u32::from).iter().sum::<u32>(), color.rgb());
    let layers: BTreeSet<_> = canvas.pixels().iter().filter(|&&color| color != CLEAR).map(|&it| rank(it)).collect();
    let (width, height) = (canvas.width() as f32, canvas.height() as f32);
    let mut picture = Drawing::default();
    for layer in layers {
        let (mut runs, inked) = (PathBuilder::new(), |color: Color| color != CLEAR && rank(color) >= layer);
        for (y, row) in canvas.pixels().chunks(canvas.width() as usize).enumerate() {
            let mut x = -width / 2.0;
            for run in row.chunk_by(|&one, &next| inked(one) == inked(next)) {
                if inked(run[0]) {
                    runs.push_rect(Rect::from_xywh(x, y as f32 - height / 2.0, run.len() as f32, 1.0).expect("a run"));
                }
                x += run.len() as f32;
            }
        }
        picture.fill(runs.finish().expect("the colour is in the picture"), layer.1);
    }
    picture
}

/// Paints one of the screens' icons, `side` mm square.
pub fn icon(drawing: &mut Drawing, icon: Icon, centre: [f32; 2], side: f32) {
    drawing.put(&pixels(icon.sprite()), centre, side / icon.sprite().height() as f32);
}
