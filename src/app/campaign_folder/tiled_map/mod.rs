//! Turns a map from the Tiled editor into the rows of letters that a chapter would otherwise hold.
//!
//! [`xml`] and [`json`] read its two formats, and this paints what they find. Only the tile sets and tile layers are
//! looked at. No other file is opened, and no size that the map states is used until it has been checked.

mod json;
mod xml;

use std::{collections::BTreeMap, io::Read, path::Path};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use rules::campaign::{MAX_SIDE, Terrain};
use ruzstd::decoding::StreamingDecoder;

/// The tile set that comes with the program. Its tiles are in the order of [`Terrain::LEGEND`].
const TILE_SET: &str = "spellbox.tsx";
/// A packed layer takes a few bytes of the file, and far longer to paint.
const MOST_LAYERS: usize = 100;
/// The top four bits of a tile's number say how it is flipped or turned.
const TILE_BITS: u32 = 0x0FFF_FFFF;
/// Zstandard unpacks a whole window before it gives a byte. Tiled's is no larger than the layer.
const MOST_WINDOW_BYTES: u64 = 128 << 10;
const USE_CSV: &str = "in Map Properties, set Tile Layer Format to CSV";
const DAMAGED_TILES: &str = "a layer's tiles cannot be read";
/// Tiled would show such a tile, and the game would not. Other objects are only the author's notes.
const TILE_OBJECT: &str = "a tile lies on an object layer: delete it, and paint it on a tile layer";

/// Upper layers cover lower ones, and a cell with no tile is a plain.
pub fn rows(text: &str) -> Result<String> {
    let map = if text.trim_start().starts_with('{') { json::read(text)? } else { xml::read(text)? };
    ensure!(map.layers > 0, "the map has no tile layer that is visible: paint one with {TILE_SET}");
    Ok(map.letters.iter().map(String::from_iter).collect::<Vec<_>>().join("\n"))
}

/// How far a layer is drawn from its place, in pixels across and down. Those of the groups round it add to its own.
#[derive(Clone, Copy, Default)]
struct Shift([f32; 2]);

impl Shift {
    fn plus(self, [across, down]: [f32; 2]) -> Shift {
        Shift([self.0[0] + across, self.0[1] + down])
    }
}

struct Map {
    letters: Vec<Vec<char>>,
    /// The letter of the terrain that each tile's number stands for.
    legend: BTreeMap<u32, char>,
    /// The width and height of a square of its grid.
    square_pixels: [u32; 2],
    layers: usize,
}

impl Map {
    fn new(orientation: &str, is_infinite: bool, size: [u32; 2], square_pixels: [u32; 2]) -> Result<Map> {
        ensure!(orientation == "orthogonal" && !is_infinite, "make the map Orthogonal, and not Infinite");
        let [width, height] = checked_size(size, "the map")?;
        Ok(Map { letters: vec![vec!['.'; width]; height], legend: BTreeMap::new(), square_pixels, layers: 0 })
    }

    /// A tile set that is in a file of its own, in either format. Its tiles are numbered from `first`.
    fn add_tile_set(&mut self, first: u32, source: &str) -> Result<()> {
        let is_ours = Path::new(source).file_stem().is_some_and(|name| name.eq_ignore_ascii_case("spellbox"));
        ensure!(is_ours, "a map may use only the tile set {TILE_SET}");
        self.legend.extend((first..=TILE_BITS).zip(Terrain::LEGEND.map(|(_, _, letter)| letter)));
        Ok(())
    }

    /// A tile set that is embedded in the map names each tile's terrain as its class.
    fn add_tile(&mut self, first: u32, id: u32, class: Option<&str>) {
        let terrain = Terrain::LEGEND.into_iter().find(|&(_, id, _)| class == Some(id));
        self.legend.extend(terrain.map(|(_, _, letter)| (first.saturating_add(id), letter)));
    }

    /// `tiles` is told how many there should be, and gives their numbers.
    fn paint(&mut self, size: [u32; 2], shift: Shift, tiles: impl FnOnce(usize) -> Result<Vec<u32>>) -> Result<()> {
        self.layers += 1;
        ensure!(self.layers <= MOST_LAYERS, "a map may have {MOST_LAYERS} layers");
        // Tiled would show a shifted layer's tiles on other squares than the game does.
        for (pixels, square) in shift.0.into_iter().zip(self.square_pixels) {
            ensure!(
                pixels.abs() < square.max(1) as f32 / 2.0,
                "a layer is shifted by {pixels} pixels: in its properties and its group's, set both offsets to 0"
            );
        }
        let [width, height] = checked_size(size, "a layer")?;
        let tiles = tiles(width * height)?;
        ensure!(
            tiles.len() == width * height,
            "a layer of {width} by {height} has too {} tiles: save the map from Tiled again",
            if tiles.len() < width * height { "few" } else { "many" }
        );
        for (y, (letters, tiles)) in self.letters.iter_mut().zip(tiles.chunks(width)).enumerate() {
            for (x, (letter, &tile)) in letters.iter_mut().zip(tiles).enumerate().filter(|(_, (_, tile))| **tile != 0) {
                let strange = || format!("the tile at [{}, {}] is not from {TILE_SET}", x + 1, y + 1);
                *letter = *self.legend.get(&(tile & TILE_BITS)).with_context(strange)?;
            }
        }
        Ok(())
    }
}

/// The tiles' numbers in a layer's Base64 text. Unpacking stops as soon as there are more than `expected`.
fn unpack(text: &str, compression: &str, expected: usize) -> Result<Vec<u32>> {
    let packed = BASE64_STANDARD.decode(text.trim()).context(DAMAGED_TILES)?;
    let unpacked: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        "zstd" => {
            Box::new(StreamingDecoder::new_with_max_window_size(&packed[..], MOST_WINDOW_BYTES).context(DAMAGED_TILES)?)
        }
        _ => bail!(USE_CSV),
    };
    let mut bytes = Vec::new();
    unpacked.take(4 * (expected as u64 + 1)).read_to_end(&mut bytes).context(DAMAGED_TILES)?;
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}

fn checked_size(size: [u32; 2], what: &str) -> Result<[usize; 2]> {
    let [width, height] = size.map(|side| side as usize);
    ensure!(width.max(height) <= MAX_SIDE, "{what} is {width} by {height}: the limit is {MAX_SIDE} by {MAX_SIDE}");
    ensure!(width.min(height) > 0, "{what} is empty");
    Ok([width, height])
}
