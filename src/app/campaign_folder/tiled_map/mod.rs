//! Turns a map from the Tiled editor into the rows of letters that a chapter would otherwise hold.
//!
//! The XML is read in one pass, and only the tile sets and tile layers are looked at. No other file is opened, and no
//! size that the map states is used until it has been checked.

use std::{collections::BTreeMap, io::Read, path::Path};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};
use rules::campaign::{MAX_SIDE, Terrain};

/// The tile set that comes with the program. Its tiles are in the order of [`Terrain::LEGEND`].
const TILE_SET: &str = "spellbox.tsx";
/// A packed layer takes a few bytes of the file, and far longer to paint.
const MOST_LAYERS: usize = 100;
/// The top four bits of a tile's number say how it is flipped or turned.
const TILE_BITS: u32 = 0x0FFF_FFFF;
/// In pixels.
const HALF_A_TILE: f32 = 12.0;
const USE_CSV: &str = "in Map Properties, set Tile Layer Format to CSV";

/// Upper layers cover lower ones, and a cell with no tile is a plain.
pub fn rows(text: &str) -> Result<String> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut map = loop {
        match next(&mut reader)? {
            Event::Start(element) if element.name().as_ref() == b"map" => break Map::new(&element)?,
            Event::Start(_) => bail!("this is not a map from Tiled"),
            _ => {}
        }
    };
    // The map itself, and then each group within it.
    let mut open_elements = 1;
    while open_elements > 0 {
        match next(&mut reader)? {
            Event::Start(element) => {
                let is_visible = attribute(&element, "visible")?.as_deref() != Some("0");
                if is_visible && matches!(element.name().as_ref(), b"layer" | b"group") {
                    ensure_in_place(&element)?;
                }
                match element.name().as_ref() {
                    b"objectgroup" if is_visible => ensure_no_tile_objects(&mut reader)?,
                    b"tileset" => map.read_tile_set(&element, &mut reader)?,
                    b"layer" if is_visible => map.read_layer(&element, &mut reader)?,
                    b"group" if is_visible => open_elements += 1,
                    _ => skip(&mut reader)?,
                }
            }
            Event::End(_) => open_elements -= 1,
            _ => {}
        }
    }
    ensure!(map.layers > 0, "the map has no tile layer that is visible: paint one with {TILE_SET}");
    Ok(map.letters.iter().map(String::from_iter).collect::<Vec<_>>().join("\n"))
}

struct Map {
    letters: Vec<Vec<char>>,
    /// The letter of the terrain that each tile's number stands for.
    legend: BTreeMap<u32, char>,
    layers: usize,
}

impl Map {
    fn new(element: &BytesStart) -> Result<Map> {
        let is_orthogonal = attribute(element, "orientation")?.as_deref() == Some("orthogonal");
        let is_infinite = attribute(element, "infinite")?.as_deref() == Some("1");
        ensure!(is_orthogonal && !is_infinite, "make the map Orthogonal, and not Infinite");
        let (width, height) = size(element, "the map")?;
        Ok(Map { letters: vec![vec!['.'; width]; height], legend: BTreeMap::new(), layers: 0 })
    }

    /// A tile set that is embedded in the map names each tile's terrain as its class.
    fn read_tile_set(&mut self, tile_set: &BytesStart, reader: &mut Reader<&[u8]>) -> Result<()> {
        let first = number(tile_set, "firstgid")?;
        if let Some(source) = attribute(tile_set, "source")? {
            let is_ours = Path::new(&source).file_name().is_some_and(|name| name.eq_ignore_ascii_case(TILE_SET));
            ensure!(is_ours, "a map may use only the tile set {TILE_SET}");
            self.legend.extend((first..=TILE_BITS).zip(Terrain::LEGEND.map(|(_, _, letter)| letter)));
        }
        while let Some(child) = next_child(reader)? {
            if child.name().as_ref() == b"tile" {
                let class = attribute(&child, "type")?.or(attribute(&child, "class")?);
                let terrain = Terrain::LEGEND.into_iter().find(|(_, id, _)| class.as_deref() == Some(id));
                let tile = first.saturating_add(number(&child, "id")?);
                self.legend.extend(terrain.map(|(_, _, letter)| (tile, letter)));
            }
            skip(reader)?;
        }
        Ok(())
    }

    fn read_layer(&mut self, layer: &BytesStart, reader: &mut Reader<&[u8]>) -> Result<()> {
        self.layers += 1;
        ensure!(self.layers <= MOST_LAYERS, "a map may have {MOST_LAYERS} layers");
        let (width, height) = size(layer, "a layer")?;
        while let Some(child) = next_child(reader)? {
            if child.name().as_ref() != b"data" {
                skip(reader)?;
                continue;
            }
            let tiles = tile_numbers(&child, &text_within(reader)?, width * height)?;
            ensure!(
                tiles.len() == width * height,
                "a layer of {width} by {height} has too {} tiles: save the map from Tiled again",
                if tiles.len() < width * height { "few" } else { "many" }
            );
            self.paint(&tiles, width)?;
            return skip(reader);
        }
        Ok(())
    }

    fn paint(&mut self, tiles: &[u32], width: usize) -> Result<()> {
        for (y, (letters, tiles)) in self.letters.iter_mut().zip(tiles.chunks(width)).enumerate() {
            for (x, (letter, &tile)) in letters.iter_mut().zip(tiles).enumerate().filter(|(_, (_, tile))| **tile != 0) {
                let strange = || format!("the tile at [{}, {}] is not from {TILE_SET}", x + 1, y + 1);
                *letter = *self.legend.get(&(tile & TILE_BITS)).with_context(strange)?;
            }
        }
        Ok(())
    }
}

/// Tiled would show a shifted layer's tiles on other squares than the game does.
fn ensure_in_place(layer: &BytesStart) -> Result<()> {
    for name in ["offsetx", "offsety"] {
        let pixels: f32 = attribute(layer, name)?.and_then(|text| text.parse().ok()).unwrap_or(0.0);
        ensure!(
            pixels.abs() < HALF_A_TILE,
            "a layer is shifted by {pixels} pixels: in its properties, set both offsets to 0"
        );
    }
    Ok(())
}

/// Tiled would show such a tile, and the game would not. Other objects are only the author's notes.
fn ensure_no_tile_objects(reader: &mut Reader<&[u8]>) -> Result<()> {
    while let Some(object) = next_child(reader)? {
        ensure!(
            attribute(&object, "gid")?.is_none(),
            "a tile lies on an object layer: delete it, and paint it on a tile layer"
        );
        skip(reader)?;
    }
    Ok(())
}

/// The numbers in a layer's `data`. Unpacking stops as soon as there are more than `expected`.
fn tile_numbers(data: &BytesStart, text: &str, expected: usize) -> Result<Vec<u32>> {
    let damaged = "a layer's tiles cannot be read";
    match attribute(data, "encoding")?.as_deref() {
        Some("csv") => text.split(',').map(|tile| tile.trim().parse().context(damaged)).collect(),
        Some("base64") => {
            let packed = BASE64_STANDARD.decode(text.trim()).context(damaged)?;
            let unpacked: Box<dyn Read> = match attribute(data, "compression")?.as_deref() {
                None | Some("") => Box::new(&packed[..]),
                Some("zlib") => Box::new(ZlibDecoder::new(&packed[..])),
                Some("gzip") => Box::new(GzDecoder::new(&packed[..])),
                Some(_) => bail!(USE_CSV),
            };
            let mut bytes = Vec::new();
            unpacked.take(4 * (expected as u64 + 1)).read_to_end(&mut bytes).context(damaged)?;
            Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
        }
        _ => bail!(USE_CSV),
    }
}

fn size(element: &BytesStart, what: &str) -> Result<(usize, usize)> {
    let (width, height) = (number(element, "width")? as usize, number(element, "height")? as usize);
    ensure!(width.max(height) <= MAX_SIDE, "{what} is {width} by {height}: the limit is {MAX_SIDE} by {MAX_SIDE}");
    ensure!(width.min(height) > 0, "{what} is empty");
    Ok((width, height))
}

fn number(element: &BytesStart, name: &str) -> Result<u32> {
    let number = attribute(element, name)?.and_then(|text| text.parse().ok());
    number.with_context(|| format!("a {name} is missing or is no whole number: save the map from Tiled again"))
}

fn attribute(element: &BytesStart, name: &str) -> Result<Option<String>> {
    let attribute = element.try_get_attribute(name).context("the map's XML is damaged")?;
    Ok(attribute.map(|attribute| String::from_utf8_lossy(&attribute.value).into_owned()))
}

fn next<'a>(reader: &mut Reader<&'a [u8]>) -> Result<Event<'a>> {
    match reader.read_event() {
        Ok(Event::Eof) => bail!("the map is cut short: save it from Tiled again"),
        Ok(event) => Ok(event),
        Err(error) => bail!("the map's XML is damaged: {error}"),
    }
}

/// The next element within the one that is open, or `None` once that has closed.
fn next_child<'a>(reader: &mut Reader<&'a [u8]>) -> Result<Option<BytesStart<'a>>> {
    loop {
        match next(reader)? {
            Event::Start(child) => return Ok(Some(child)),
            Event::End(_) => return Ok(None),
            _ => {}
        }
    }
}

/// Reads to the end of the element that is open, and gives all the text in it.
fn text_within(reader: &mut Reader<&[u8]>) -> Result<String> {
    let (mut text, mut open_elements) = (String::new(), 1);
    while open_elements > 0 {
        match next(reader)? {
            Event::Start(_) => open_elements += 1,
            Event::End(_) => open_elements -= 1,
            Event::Text(part) => text += &part.decode()?,
            Event::CData(part) => text += &part.decode()?,
            _ => {}
        }
    }
    Ok(text)
}

/// Passes over the rest of the element that is open.
fn skip(reader: &mut Reader<&[u8]>) -> Result<()> {
    text_within(reader).map(drop)
}
