//! Tiled's `.tmx` format, which is read in one pass.

use anyhow::{Context, Result, bail, ensure};
use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::{DAMAGED_TILES, Map, Shift, TILE_OBJECT, USE_CSV, unpack};

pub fn read(text: &str) -> Result<Map> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut map = loop {
        match next(&mut reader)? {
            Event::Start(element) if element.name().as_ref() == b"map" => break empty_map(&element)?,
            Event::Start(_) => bail!("this is not a map from Tiled"),
            _ => {}
        }
    };
    // One for the map itself, and then one for each group that is open within it.
    let mut shifts = vec![Shift::default()];
    while let Some(&outer) = shifts.last() {
        let Some(element) = next_child(&mut reader)? else {
            shifts.pop();
            continue;
        };
        let shift = outer.plus([decimal(&element, "offsetx", 0.0)?, decimal(&element, "offsety", 0.0)?]);
        let is_visible = is_visible(&element)?;
        match element.name().as_ref() {
            b"objectgroup" if is_visible => ensure_no_tile_objects(&mut reader)?,
            b"tileset" => read_tile_set(&mut map, &element, &mut reader)?,
            b"layer" if is_visible => read_layer(&mut map, &element, shift, &mut reader)?,
            b"group" if is_visible => shifts.push(shift),
            _ => skip(&mut reader)?,
        }
    }
    Ok(map)
}

fn empty_map(map: &BytesStart) -> Result<Map> {
    let orientation = attribute(map, "orientation")?.unwrap_or_default();
    let is_infinite = attribute(map, "infinite")?.as_deref() == Some("1");
    Map::new(&orientation, is_infinite, size(map)?, [number(map, "tilewidth")?, number(map, "tileheight")?])
}

fn read_tile_set(map: &mut Map, tile_set: &BytesStart, reader: &mut Reader<&[u8]>) -> Result<()> {
    let first = number(tile_set, "firstgid")?;
    if let Some(source) = attribute(tile_set, "source")? {
        map.add_tile_set(first, &source)?;
    }
    while let Some(child) = next_child(reader)? {
        if child.name().as_ref() == b"tile" {
            let class = attribute(&child, "type")?.or(attribute(&child, "class")?);
            map.add_tile(first, number(&child, "id")?, class.as_deref());
        }
        skip(reader)?;
    }
    Ok(())
}

fn read_layer(map: &mut Map, layer: &BytesStart, shift: Shift, reader: &mut Reader<&[u8]>) -> Result<()> {
    while let Some(child) = next_child(reader)? {
        let text = text_within(reader)?;
        if child.name().as_ref() == b"data" {
            map.paint(size(layer)?, shift, |expected| tile_numbers(&child, &text, expected))?;
        }
    }
    Ok(())
}

fn ensure_no_tile_objects(reader: &mut Reader<&[u8]>) -> Result<()> {
    while let Some(object) = next_child(reader)? {
        ensure!(attribute(&object, "gid")?.is_none() || !is_visible(&object)?, TILE_OBJECT);
        skip(reader)?;
    }
    Ok(())
}

fn tile_numbers(data: &BytesStart, text: &str, expected: usize) -> Result<Vec<u32>> {
    match attribute(data, "encoding")?.as_deref() {
        Some("csv") => text.split(',').map(|tile| tile.trim().parse().context(DAMAGED_TILES)).collect(),
        Some("base64") => unpack(text, &attribute(data, "compression")?.unwrap_or_default(), expected),
        _ => bail!(USE_CSV),
    }
}

fn is_visible(element: &BytesStart) -> Result<bool> {
    Ok(attribute(element, "visible")?.as_deref() != Some("0") && decimal(element, "opacity", 1.0)? > 0.0)
}

fn size(element: &BytesStart) -> Result<[u32; 2]> {
    Ok([number(element, "width")?, number(element, "height")?])
}

fn decimal(element: &BytesStart, name: &str, default: f32) -> Result<f32> {
    Ok(attribute(element, name)?.and_then(|text| text.parse().ok()).unwrap_or(default))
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
