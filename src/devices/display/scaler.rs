//! Scales the indexed canvas into a screen's memory, at any size, depth and rotation, keeping its shape.
//!
//! Each canvas pixel becomes a block of whole screen pixels, and the one column or row that straddles two blocks is
//! blended, so that every stroke of a letter has the same weight. Only rows that changed are written, and the screen's
//! memory is never read, since it is often uncached.

use std::ops::Range;

use anyhow::ensure;
use ui::{Canvas, palette::RGB};

use super::format::Layout;

/// A straddling pixel is blended in eighths.
const SHARES: usize = 8;
/// Bytes in the widest block, which limits the scale to 16 at 32 bits.
const WIDEST_BLOCK: usize = 64;

/// Where a canvas pixel's block starts along one axis.
#[derive(Clone, Copy)]
struct Edge {
    at: u32,
    /// The eighths of that first screen pixel that belong to the block before.
    share: u8,
}

/// The edge of each of `source` pixels spread over `target`, and the edge after the last.
fn edges(source: usize, target: usize) -> Vec<Edge> {
    let edge = |index: usize| {
        let eighths = (index * target * SHARES + source / 2) / source;
        Edge { at: (eighths / SHARES) as u32, share: (eighths % SHARES) as u8 }
    };
    (0..=source).map(edge).collect()
}

/// Every colour of the palette, in the screen's format.
struct ColourTables {
    /// A colour repeated over the widest block.
    blocks: [[u8; WIDEST_BLOCK]; 256],
    /// So many eighths of a colour.
    parts: [[u32; 256]; SHARES],
    /// The first four bytes of its block, less that part. Adding any colour's part overflows no channel.
    rests: [[u32; 256]; SHARES],
}

impl ColourTables {
    fn new(layout: &Layout) -> Box<ColourTables> {
        let format = layout.format;
        let blocks = RGB.map(|rgb| {
            let pixel = format.opaque(rgb).to_le_bytes();
            std::array::from_fn(|byte| pixel[byte % format.bytes])
        });
        let parts: [[u32; 256]; SHARES] = std::array::from_fn(|share| RGB.map(|rgb| format.part(rgb, share, SHARES)));
        let head = |block: &[u8; WIDEST_BLOCK]| u32::from_le_bytes([block[0], block[1], block[2], block[3]]);
        let rests = parts.map(|parts| std::array::from_fn(|color| head(&blocks[color]) - parts[color]));
        Box::new(ColourTables { blocks, parts, rests })
    }

    /// Writes each block `BLOCK` bytes wide, whatever its true width: the next one covers the excess.
    fn stretch<const BLOCK: usize>(&self, colors: &[u8], columns: &[Edge], row: &mut [u8]) {
        let mut before = 0;
        for (&color, edge) in colors.iter().zip(columns) {
            let (color, share) = (usize::from(color), usize::from(edge.share) % SHARES);
            let block = &mut row[edge.at as usize..edge.at as usize + BLOCK];
            block.copy_from_slice(&self.blocks[color][..BLOCK]);
            block[..4].copy_from_slice(&(self.rests[share][color] + self.parts[share][before]).to_le_bytes());
            before = color;
        }
    }
}

/// Draws canvases of one size on one screen.
pub struct Scaler {
    layout: Layout,
    quarter_turns: u8,
    canvas_size: (i32, i32),
    /// The picture on the screen: left, top, width and height.
    picture: [usize; 4],
    /// In bytes.
    columns: Vec<Edge>,
    rows: Vec<Edge>,
    tables: Box<ColourTables>,
    /// The canvas, turned.
    colors: Vec<u8>,
    /// What the screen holds; empty until the first frame.
    shown: Vec<u8>,
    /// Screen rows for a canvas row, for the one above it, and for their blend.
    scratch: [Vec<u32>; 3],
}

impl Scaler {
    /// For canvases of `canvas_size`, turned clockwise by `quarter_turns`. Fails if the layout cannot be drawn on.
    pub fn new(canvas_size: (i32, i32), layout: Layout, quarter_turns: u8) -> anyhow::Result<Scaler> {
        Scaler::with_margin(canvas_size, layout, quarter_turns, 0)
    }

    /// The same, leaving at least `percent` of the screen empty at each edge.
    pub fn with_margin(
        canvas_size: (i32, i32),
        layout: Layout,
        quarter_turns: u8,
        percent: u8,
    ) -> anyhow::Result<Scaler> {
        layout.check()?;
        ensure!(canvas_size.0 > 0 && canvas_size.1 > 0, "the canvas is empty");
        let (width, height) = (canvas_size.0 as usize, canvas_size.1 as usize);
        let (across, down) = if quarter_turns % 2 == 1 { (height, width) } else { (width, height) };
        let room = |side: usize| side.saturating_sub(2 * (side * usize::from(percent)).div_ceil(100)) as f64;
        let scale = (room(layout.width) / across as f64).min(room(layout.height) / down as f64);
        let scale = scale.min((WIDEST_BLOCK / 4) as f64);
        let [width, height] = [across, down].map(|side| ((side as f64 * scale).round() as usize).max(1));
        let bytes = layout.format.bytes;
        let in_bytes = |edge: Edge| Edge { at: edge.at * bytes as u32, ..edge };
        Ok(Scaler {
            layout,
            quarter_turns: quarter_turns % 4,
            canvas_size,
            picture: [(layout.width - width) / 2, (layout.height - height) / 2, width, height],
            columns: edges(across, width).into_iter().map(in_bytes).collect(),
            rows: edges(down, height),
            tables: ColourTables::new(&layout),
            colors: Vec::new(),
            shown: Vec::new(),
            scratch: std::array::from_fn(|_| vec![0; (width * bytes + WIDEST_BLOCK).div_ceil(4)]),
        })
    }

    /// The canvas pixel under a screen pixel. It may lie outside the canvas.
    pub fn canvas_point(&self, x: f32, y: f32) -> (i32, i32) {
        let [left, top, width, height] = self.picture.map(|value| value as f32);
        let on_picture = [(x - left) / width, (y - top) / height];
        let [x, y] = (0..self.quarter_turns).fold(on_picture, |[x, y], _| [y, 1.0 - x]);
        ((x * self.canvas_size.0 as f32).floor() as i32, (y * self.canvas_size.1 as f32).floor() as i32)
    }

    /// Brings `screen` up to date, and gives the span of its bytes that holds every change. It must be the same memory
    /// each time, and as large as the layout says.
    pub fn draw(&mut self, canvas: &Canvas, screen: &mut [u8]) -> Range<usize> {
        assert_eq!((canvas.width(), canvas.height()), self.canvas_size, "a scaler is for one size of canvas");
        turn(canvas, self.quarter_turns, &mut self.colors);
        let mut written = self.shown.is_empty().then(|| self.clear(screen));
        let (across, bytes) = (self.columns.len() - 1, self.layout.format.bytes);
        let [left, top, width, _] = self.picture;
        let mut put = |y: u32, row: &[u32]| {
            let start = (top + y as usize) * self.layout.stride + left * bytes;
            screen[start..start + width * bytes].copy_from_slice(&bytemuck::cast_slice(row)[..width * bytes]);
            let span = written.get_or_insert(start..start);
            span.end = span.end.max(start + width * bytes);
        };
        let stretch = match width.div_ceil(across) * bytes {
            ..=8 => ColourTables::stretch::<8>,
            9..=16 => ColourTables::stretch::<16>,
            _ => ColourTables::stretch::<WIDEST_BLOCK>,
        };
        let colors = |y: usize| &self.colors[y * across..][..across];
        let [this, above, blended] = &mut self.scratch;
        let (mut above_changed, mut stretched) = (false, None);
        for (y, pair) in self.rows.windows(2).enumerate() {
            let changed = self.shown.get(y * across..(y + 1) * across) != Some(colors(y));
            let (mut lines, share) = (pair[0].at..pair[1].at, pair[0].share);
            let straddles = share > 0 && y > 0 && !lines.is_empty();
            if changed || (straddles && above_changed) {
                std::mem::swap(this, above);
                stretch(&self.tables, colors(y), &self.columns, bytemuck::cast_slice_mut(this));
                if straddles {
                    if stretched != Some(y - 1) {
                        stretch(&self.tables, colors(y - 1), &self.columns, bytemuck::cast_slice_mut(above));
                    }
                    blend(above, this, share, self.layout.format.lowest_bits(), blended);
                    put(lines.start, blended);
                    lines.start += 1;
                }
                lines.filter(|_| changed).for_each(|line| put(line, this));
                stretched = Some(y);
            }
            above_changed = changed;
        }
        std::mem::swap(&mut self.shown, &mut self.colors);
        written.unwrap_or_default()
    }

    fn clear(&self, screen: &mut [u8]) -> Range<usize> {
        let Layout { width, height, stride, format } = self.layout;
        let black = format.opaque([0; 3]).to_le_bytes()[..format.bytes].repeat(width);
        screen.chunks_mut(stride).take(height).for_each(|row| row[..black.len()].copy_from_slice(&black));
        0..self.layout.length()
    }
}

/// The canvas's colours, row by row once it is turned clockwise.
fn turn(canvas: &Canvas, quarter_turns: u8, turned: &mut Vec<u8>) {
    let (pixels, width) = (canvas.pixels(), canvas.width() as usize);
    turned.clear();
    if quarter_turns % 2 == 1 {
        (0..width).for_each(|x| turned.extend(pixels.chunks_exact(width).rev().map(|row| row[x].0)));
    } else {
        turned.extend(pixels.iter().map(|color| color.0));
    }
    if quarter_turns >= 2 {
        turned.reverse();
    }
}

/// Mixes `share` eighths of `above` into `below` by three averagings, which need not unpack the channels.
fn blend(above: &[u32], below: &[u32], share: u8, lowest_bits: u32, blended: &mut [u32]) {
    let average = |one: u32, other: u32| (one & other).wrapping_add(((one ^ other) & !lowest_bits) >> 1);
    let [first, second, third] = [1, 2, 4].map(|bit| if share & bit == 0 { below } else { above });
    let sources = below.iter().zip(first).zip(second).zip(third);
    for (word, (((&below, &first), &second), &third)) in blended.iter_mut().zip(sources) {
        *word = average(average(average(below, first), second), third);
    }
}
