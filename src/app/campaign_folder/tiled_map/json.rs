//! Tiled's `.tmj` format.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{DAMAGED_TILES, Map, Shift, TILE_OBJECT, unpack};

#[derive(Deserialize)]
struct MapFile<'a> {
    orientation: String,
    #[serde(default)]
    infinite: bool,
    width: u32,
    height: u32,
    tilewidth: u32,
    tileheight: u32,
    tilesets: Vec<TileSet>,
    #[serde(borrow)]
    layers: Vec<Layer<'a>>,
}

#[derive(Deserialize)]
struct TileSet {
    firstgid: u32,
    source: Option<String>,
    #[serde(default)]
    tiles: Vec<Tile>,
}

#[derive(Deserialize)]
struct Tile {
    id: u32,
    /// Only Tiled 1.9 calls it a class here.
    #[serde(rename = "type", alias = "class")]
    class: Option<String>,
}

/// Tiles, objects, a picture, or a group of other layers.
#[derive(Deserialize)]
struct Layer<'a> {
    #[serde(rename = "type")]
    kind: String,
    visible: Option<bool>,
    opacity: Option<f32>,
    offsetx: Option<f32>,
    offsety: Option<f32>,
    width: Option<u32>,
    height: Option<u32>,
    compression: Option<String>,
    /// A list of numbers, or a text in Base64.
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    #[serde(default)]
    objects: Vec<Object>,
    #[serde(default, borrow)]
    layers: Vec<Layer<'a>>,
}

#[derive(Deserialize)]
struct Object {
    gid: Option<u32>,
    visible: Option<bool>,
}

pub fn read(text: &str) -> Result<Map> {
    let file: MapFile = serde_json::from_str(text).context("this is not a whole map from Tiled: save it again")?;
    let mut map =
        Map::new(&file.orientation, file.infinite, [file.width, file.height], [file.tilewidth, file.tileheight])?;
    for TileSet { firstgid, source, tiles } in file.tilesets {
        source.map_or(Ok(()), |source| map.add_tile_set(firstgid, &source))?;
        tiles.iter().for_each(|tile| map.add_tile(firstgid, tile.id, tile.class.as_deref()));
    }
    paint(&mut map, &file.layers, Shift::default())?;
    Ok(map)
}

/// The parser has limited how deep groups go.
fn paint(map: &mut Map, layers: &[Layer], outer: Shift) -> Result<()> {
    for layer in layers.iter().filter(|layer| layer.visible != Some(false) && layer.opacity != Some(0.0)) {
        let shift = outer.plus([layer.offsetx, layer.offsety].map(Option::unwrap_or_default));
        ensure!(layer.objects.iter().all(|object| object.gid.is_none() || object.visible == Some(false)), TILE_OBJECT);
        if layer.kind == "tilelayer" {
            let size = [layer.width, layer.height].map(Option::unwrap_or_default);
            map.paint(size, shift, |expected| tile_numbers(layer, expected))?;
        }
        paint(map, &layer.layers, shift)?;
    }
    Ok(())
}

fn tile_numbers(layer: &Layer, expected: usize) -> Result<Vec<u32>> {
    let data = layer.data.context(DAMAGED_TILES)?.get();
    match serde_json::from_str::<String>(data) {
        Ok(text) => unpack(&text, layer.compression.as_deref().unwrap_or_default(), expected),
        Err(_) => serde_json::from_str(data).context(DAMAGED_TILES),
    }
}
