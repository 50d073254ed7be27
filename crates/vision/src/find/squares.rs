//! Stage 2: dark patches that could be markers, at one level of the pyramid.
//!
//! A patch is outlined from its moments and not from its corners, which blur and distance round off. A marker that has
//! run into a shadow or a thumb is lost here, and found later from the card's other markers.

use crate::{
    bitmap::{Bitmap, TILE},
    blobs::{Blob, Blobs},
    find::{
        limits::{Faintest, Limits, TILE_LEVELS_UP, grain},
        placing::Placed,
        tuning,
    },
    geometry::{Affine, Vec2, point},
    plane::Area,
    pyramid::{Pyramid, scale_of},
};

/// The fourth complex moment of a square of unit variance. A disc's is 0.
const SQUARE_MOMENT: f32 = 2.4;

#[derive(Default)]
pub struct SquareFinder {
    pub blobs: Blobs,
    limits: Limits,
    dark: Bitmap,
    spans: Vec<[u32; 2]>,
}

impl SquareFinder {
    /// Squares within `region` of the frame, each as a map from marker cells about its centre to the frame.
    /// The `known` cards that have `least_known` markers are left out.
    pub fn find(
        &mut self,
        pyramid: &Pyramid,
        level: usize,
        region: Area,
        known: &[Placed],
        least_known: usize,
    ) -> Vec<Affine> {
        let whole = pyramid.area();
        let area = Area {
            left: (region.left >> level) / TILE * TILE,
            top: (region.top >> level) / TILE * TILE,
            right: region.right.min(whole.right) >> level,
            bottom: region.bottom.min(whole.bottom) >> level,
        };
        if area.width().min(area.height()) < *tuning::MARKER_BOX_PIXELS.start() {
            return Vec::new();
        }
        // Only full size can be had in part. The others show more of the table, by which its grain is judged.
        let plane = &*pyramid.part(level, area);
        let grain = grain(plane, if level == 0 { area } else { plane.area() });
        let faintest = Faintest::beside(known.iter().flat_map(|card| &card.markers));
        self.limits.find(&pyramid.whole(level + TILE_LEVELS_UP), area, grain, faintest);
        // A card that lies on a known one has a marker beyond its edge, from which the others are found.
        let (to_tiles, first_tile) =
            (scale_of(level + TILE_LEVELS_UP), point(area.left as f32, area.top as f32) * (TILE as f32).recip());
        for card in known.iter().filter(|card| card.markers.len() >= least_known) {
            self.limits.tiles.clear_inside(
                card.grown_corners(tuning::UNSEARCHED_SHARE).map(|corner| corner * to_tiles - first_tile),
            );
        }
        self.blobs.find(self.dark.mark_dark(plane, area, &self.limits.tiles));

        let mut squares = Vec::new();
        for blob in &self.blobs.all {
            if is_marker_sized(blob) && !blob.bounds.touches_edge_of(&area) {
                fill_rows(&self.blobs, blob, &mut self.spans);
                let corner = point(blob.bounds.left as f32, blob.bounds.top as f32);
                let square = fit_square(&self.spans).map(|fit| Affine { origin: fit.origin + corner, ..fit });
                squares.extend(square.map(|square| square.scaled(scale_of(level).recip())));
            }
        }
        squares
    }
}

fn is_marker_sized(blob: &Blob) -> bool {
    let (width, height) = (blob.bounds.width(), blob.bounds.height());
    let (short, long) = (width.min(height), width.max(height));
    // Turned by 45 degrees a marker fills half of its box, and its white cells and thinned edges halve that again.
    tuning::MARKER_BOX_PIXELS.contains(&long) && short * 3 > long && blob.pixels as usize * 5 > width * height
}

/// The blob's left and right ends in each row, from the corner of its box: the blob with its holes filled.
fn fill_rows(blobs: &Blobs, blob: &Blob, spans: &mut Vec<[u32; 2]>) {
    spans.clear();
    spans.resize(blob.bounds.height(), [u32::MAX, 0]);
    let left = blob.bounds.left as u32;
    for run in blobs.runs(blob) {
        let span = &mut spans[run.y as usize - blob.bounds.top];
        *span = [span[0].min(run.left - left), span[1].max(run.right - left)];
    }
}

/// The second moments give the patch's stretch. With that undone, the fourth says how square it is and how it is turned.
fn fit_square(spans: &[[u32; 2]]) -> Option<Affine> {
    let rows = || spans.iter().enumerate().map(|(y, span)| (y as f32 + 0.5, span[0] as f32, span[1] as f32));
    let (mut area, mut sum, mut xx, mut xy, mut yy) = (0.0, Vec2::default(), 0.0, 0.0, 0.0);
    for (y, left, right) in rows() {
        let (length, x) = (right - left, (left + right) / 2.0);
        area += length;
        sum = sum + point(x, y) * length;
        xx += length * (x * x + length * length / 12.0);
        xy += length * x * y;
        yy += length * (y * y + 1.0 / 12.0);
    }
    let mean = sum * area.recip();
    let spread = Affine::from_spread(
        mean,
        xx / area - mean.x * mean.x,
        xy / area - mean.x * mean.y,
        yy / area - mean.y * mean.y,
    );
    // A parallelogram's area is 12 times the square of its spread. A ragged patch has less.
    if area < 12.0 * tuning::LEAST_SOLIDITY * spread.scale().powi(2) || spread.stretch() > tuning::MOST_STRETCH {
        return None;
    }

    // Along a row, z^4 integrates to z^5 / (5 dz/dx).
    let fifth_power = |at: Vec2| {
        let z = spread.unmap(at);
        z.times(z).times(z.times(z)).times(z)
    };
    let ends = rows().map(|(y, left, right)| fifth_power(point(right, y)) - fifth_power(point(left, y)));
    let slope = spread.unmap(mean + point(1.0, 0.0));
    let moment = ends.fold(Vec2::default(), |sum, row| sum + row).times(point(slope.x, -slope.y))
        * (-5.0 * area * slope.length().powi(2)).recip();
    if moment.length() < SQUARE_MOMENT * tuning::LEAST_SQUARENESS {
        return None;
    }
    // Such a square has a side of the root of 12, and a marker has six cells to a side.
    let cell = Vec2::towards(moment.angle() / 4.0) * (12_f32.sqrt() / 6.0);
    Some(spread.after(&Affine { origin: Vec2::default(), x: cell, y: point(-cell.y, cell.x) }))
}
