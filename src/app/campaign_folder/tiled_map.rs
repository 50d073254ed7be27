//! Turns a map from the Tiled editor into the rows of letters that a chapter would otherwise hold.

use std::{
    io::{self, Cursor},
    path::Path,
};

use anyhow::{Context, ensure};
use rules::campaign::{MAX_SIDE, Terrain};
use tiled::{LayerType, Loader, Orientation};

/// The program's own copy stands for the author's, so that a map opens no other file.
const TILE_SET: (&str, &str) = ("spellbox.tsx", include_str!("../../../assets/example-campaign/spellbox.tsx"));
/// No XML text can name this, so a map cannot open itself again.
const MAP_NAME: &str = "\0.tmx";
/// Each can hold another, and the parser's stack has an end.
const MOST_NESTED: usize = 100;

/// Upper layers cover lower ones, and a cell with no tile is a plain.
pub fn rows(text: &str) -> anyhow::Result<String> {
    // A few packed kilobytes could unpack to gigabytes.
    ensure!(!text.contains("compression="), "in Map Properties, set Tile Layer Format to CSV");
    ensure!(
        text.matches("<group").chain(text.matches("<properties")).count() <= MOST_NESTED,
        "it has too many groups or properties"
    );
    let open = |path: &Path| match path.file_name().and_then(|name| name.to_str()) {
        Some(MAP_NAME) => Ok(Cursor::new(text.to_owned())),
        Some(name) if name.eq_ignore_ascii_case(TILE_SET.0) => Ok(Cursor::new(TILE_SET.1.to_owned())),
        _ => Err(io::Error::other(format!("a map may use only the tile set {}", TILE_SET.0))),
    };
    let map = Loader::with_reader(open).load_tmx_map(MAP_NAME)?;
    ensure!(map.orientation == Orientation::Orthogonal && !map.infinite(), "make the map Orthogonal, and not Infinite");
    let (width, height) = (map.width as usize, map.height as usize);
    ensure!(width.max(height) <= MAX_SIDE, "the map is {width} by {height}: the limit is {MAX_SIDE} by {MAX_SIDE}");

    let mut letters = vec![vec!['.'; width]; height];
    let mut layers: Vec<_> = map.layers().collect();
    layers.reverse();
    while let Some(layer) = layers.pop() {
        match layer.layer_type() {
            _ if !layer.visible => {}
            LayerType::Group(group) => layers.extend(group.layers().collect::<Vec<_>>().into_iter().rev()),
            LayerType::Tiles(tiles) => {
                for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
                    let Some(tile) = tiles.get_tile(x as i32, y as i32) else { continue };
                    let class = tile.get_tile().map(|tile| tile.user_type.clone());
                    let terrain = Terrain::LEGEND.into_iter().find(|(_, id, _)| class.as_deref() == Some(id));
                    letters[y][x] = terrain
                        .with_context(|| format!("the tile at [{}, {}] is not from {}", x + 1, y + 1, TILE_SET.0))?
                        .2;
                }
            }
            _ => {}
        }
    }
    Ok(letters.iter().map(String::from_iter).collect::<Vec<_>>().join("\n"))
}
