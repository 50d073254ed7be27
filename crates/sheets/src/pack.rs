//! Compresses each cell on its own, so that the game can unpack one without the rest of its sheet.

use std::collections::HashMap;

use crate::{Layout, palette::CLEAR};

/// Higher levels take far longer, and save little.
const LEVEL: u8 = 6;

/// A sheet, as `ui::Sheet::new` takes it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Packed {
    /// For each cell, row by row: the left, top, width and height of its visible part, and where that starts in `bytes`.
    pub cells: Vec<[usize; 5]>,
    /// Raw DEFLATE streams of palette indices. Cells that look the same share one.
    pub bytes: Vec<u8>,
}

pub fn pack(indices: &[u8], layout: &Layout) -> Packed {
    let (cell_width, cell_height) = layout.cell;
    let width = cell_width * layout.grid.0;
    let (mut packed, mut starts) = (Packed::default(), HashMap::new());
    for band in indices.chunks(width * cell_height) {
        for left in (0..width).step_by(cell_width) {
            let rows: Vec<_> = band.chunks(width).map(|row| &row[left..left + cell_width]).collect();
            let [x, y, across, down] = visible_part(&rows);
            let pixels: Vec<u8> = rows[y..y + down].iter().flat_map(|row| &row[x..x + across]).copied().collect();
            let start = *starts.entry(pixels).or_insert_with_key(|pixels| {
                let start = packed.bytes.len();
                packed.bytes.extend(miniz_oxide::deflate::compress_to_vec(pixels, LEVEL));
                start
            });
            packed.cells.push([x, y, across, down, start]);
        }
    }
    packed
}

/// Left, top, width and height.
fn visible_part(rows: &[&[u8]]) -> [usize; 4] {
    let visible = |&index: &u8| index != CLEAR;
    let spans = rows
        .iter()
        .enumerate()
        .filter_map(|(y, row)| Some([row.iter().position(visible)?, y, row.iter().rposition(visible)? + 1, y + 1]));
    let around = |a: [usize; 4], b: [usize; 4]| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]];
    let [left, top, right, bottom] = spans.reduce(around).unwrap_or_default();
    [left, top, right - left, bottom - top]
}
