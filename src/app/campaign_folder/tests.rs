use std::{fs, io::Write, os::unix::fs::symlink};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{
    Compression,
    write::{GzEncoder, ZlibEncoder},
};
use game::Loading;
use rules::campaign::{Game, PictureUse, Pos, RuleOptions, Terrain, bot::Bot};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;
use crate::app::fuzzing::{fuzz, peak_bytes};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/example-campaign");

fn example_files() -> Vec<(String, Vec<u8>)> {
    let files = fs::read_dir(EXAMPLE).unwrap().map(Result::unwrap);
    files.map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap())).collect()
}

fn copy_example(to: &Path) {
    fs::create_dir_all(to).unwrap();
    example_files().into_iter().for_each(|(name, bytes)| fs::write(to.join(name), bytes).unwrap());
}

fn zip(path: &Path, files: impl IntoIterator<Item = (String, Vec<u8>)>) {
    let mut zip = ZipWriter::new(fs::File::create(path).unwrap());
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap();
}

/// The title or the mistake that the list is told.
fn told(loading: Option<Loading>) -> String {
    match loading.expect("an answer") {
        Loading::Titled { title, .. } => title,
        Loading::Refused { mistake, .. } => mistake,
        Loading::Loaded(loaded) => format!("{} is loaded", loaded.campaign.title),
    }
}

fn found(place: &Path) -> Vec<(String, String)> {
    let mut listing = library(vec![place.to_owned(), place.to_owned()], true)();
    listing.names.into_iter().map(|name| (name, told(listing.loader.poll()))).collect()
}

/// The mistakes in the example, once `file` has been changed.
fn mistakes(file: &str, change: impl Fn(String) -> String) -> String {
    let folder = tempfile::tempdir().unwrap();
    copy_example(folder.path());
    let text = String::from_utf8_lossy(&fs::read(folder.path().join(file)).unwrap()).into_owned();
    fs::write(folder.path().join(file), change(text)).unwrap();
    load(folder.path()).unwrap_err().to_string()
}

#[test]
fn the_example_has_its_map_from_tiled_and_pictures_of_its_own() {
    let campaign = load(Path::new(EXAMPLE)).unwrap();
    let map = &campaign.chapters[0].map;
    assert_eq!(
        [(0, 0), (4, 0), (7, 2), (12, 2)].map(|(x, y)| map[Pos::new(x, y)]),
        [Terrain::Forest, Terrain::Village, Terrain::Bridge, Terrain::Castle]
    );
    let sizes: Vec<_> =
        campaign.pictures.iter().map(|((purpose, _), own)| (*purpose, own.width, own.pixels.len())).collect();
    assert_eq!(sizes, [(PictureUse::Portrait, 64, 64 * 72), (PictureUse::Sprite, 24, 24 * 26)]);
}

/// A map of one row.
fn tiled(width: usize, within: &str) -> String {
    format!(r#"<map orientation="orthogonal" width="{width}" height="1" tilewidth="24" tileheight="24">{within}</map>"#)
}

fn layer(width: usize, format: &str, data: &str) -> String {
    format!(r#"<layer width="{width}" height="1"><properties/><data {format}>{data}</data></layer>"#)
}

fn packed(mut packer: impl Write, tiles: &[u32]) {
    tiles.iter().for_each(|tile| packer.write_all(&tile.to_le_bytes()).unwrap());
}

/// The same sixteen tiles in each way that Tiled can write them, with the tile set named and with it embedded.
fn maps_of_every_terrain() -> Vec<String> {
    let tiles: Vec<u32> = (1..=16).collect();
    let [mut plain, mut zlib, mut gzip] = [const { Vec::new() }; 3];
    packed(&mut plain, &tiles);
    packed(ZlibEncoder::new(&mut zlib, Compression::fast()), &tiles);
    packed(GzEncoder::new(&mut gzip, Compression::fast()), &tiles);
    let flipped: Vec<String> = tiles.iter().map(|tile| (tile | 1 << 31).to_string()).collect();
    let layers = [
        layer(16, r#"encoding="csv""#, &flipped.join(",")),
        layer(16, r#"encoding="base64""#, &BASE64_STANDARD.encode(plain)),
        layer(16, r#"encoding="base64" compression="zlib""#, &BASE64_STANDARD.encode(zlib)),
        layer(16, r#"encoding="base64" compression = 'gzip'"#, &BASE64_STANDARD.encode(gzip)),
    ];
    let embedded = fs::read_to_string(Path::new(EXAMPLE).join("spellbox.tsx")).unwrap();
    let embedded = embedded.split_once('\n').unwrap().1.replace("<tileset", r#"<tileset firstgid="1""#);
    let tile_sets = [r#"<tileset firstgid="1" source="../elsewhere/Spellbox.tsx"/>"#, &embedded];
    let hidden = format!(r#"<group visible="0">{}</group><objectgroup/>"#, layer(1, r#"encoding="csv""#, "15"));
    let maps = |set| layers.each_ref().map(|layer| tiled(16, &format!("{set}<group>{layer}</group>{hidden}")));
    tile_sets.into_iter().flat_map(maps).collect()
}

#[test]
fn the_tile_set_has_every_terrain_however_a_map_is_written() {
    for map in maps_of_every_terrain() {
        assert_eq!(tiled_map::rows(&map).unwrap(), String::from_iter(Terrain::LEGEND.map(|(_, _, letter)| letter)));
    }
}

/// The example's map, as Tiled 1.8.2 saved it in each of its formats.
fn maps_saved_by_tiled() -> Vec<PathBuf> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/tiled")).unwrap();
    let mut paths: Vec<_> = folder.map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths
}

#[test]
fn a_map_is_the_same_in_every_format_that_tiled_saves() {
    let (folder, original) = (tempfile::tempdir().unwrap(), load(Path::new(EXAMPLE)).unwrap());
    copy_example(folder.path());
    let chapter = fs::read_to_string(folder.path().join("ford.toml")).unwrap();
    assert_eq!(maps_saved_by_tiled().len(), 8);
    for saved in maps_saved_by_tiled() {
        let name = saved.file_name().unwrap().to_str().unwrap().replace("csv.tmj", "CSV.JSON");
        fs::copy(&saved, folder.path().join(&name)).unwrap();
        fs::write(folder.path().join("ford.toml"), chapter.replace("ford.tmx", &name)).unwrap();
        assert_eq!(load(folder.path()).unwrap().chapters[0].map, original.chapters[0].map, "{name}");
    }
}

/// A map of two tiles, in JSON. `TILES` stands for the keys of a layer that has a forest and then nothing.
fn tiled_json(layers: &str) -> String {
    let layers = layers.replace("TILES", r#""type":"tilelayer","width":2,"height":1,"data":[3,0]"#);
    format!(
        r#"{{"orientation":"orthogonal","width":2,"height":1,"tilewidth":24,"tileheight":24,"layers":[{layers}],
        "tilesets":[{{"firstgid":1,"source":"spellbox.tsj"}}]}}"#
    )
}

#[test]
fn a_json_map_shows_what_tiled_shows_or_is_refused_with_the_cure() {
    let sea = r#""type":"tilelayer","width":2,"height":1,"data":[8,8]"#;
    let deep = r#"{"type":"group","layers":["#.repeat(9000);
    for (layers, expected) in [
        (format!(r#"{{{sea}}},{{"type":"group","layers":[{{TILES}}]}}"#), "t~"),
        (format!(r#"{{TILES}},{{{sea},"visible":false}},{{{sea},"opacity":0}}"#), "t."),
        (r#"{TILES},{"type":"objectgroup","objects":[{"name":"a note"},{"gid":8,"visible":false}]}"#.into(), "t."),
        (r#"{"type":"group","offsetx":24,"layers":[{TILES,"offsetx":-24}]}"#.into(), "t."),
        (r#"{"type":"group","offsety":8,"layers":[{TILES,"offsety":8}]}"#.into(), "a layer is shifted by 16 pixels"),
        (r#"{TILES},{"type":"objectgroup","objects":[{"gid":8}]}"#.into(), "a tile lies on an object layer"),
        (r#"{"type":"tilelayer","width":4000000000,"height":1}"#.into(), "a layer is 4000000000 by 1"),
        (r#"{"type":"tilelayer","width":2,"height":1,"data":[1]}"#.into(), "a layer of 2 by 1 has too few"),
        (["{TILES}"; 101].join(","), "a map may have 100 layers"),
        ([r#"{"type":""}"#; 21_000].join(","), "the map has no tile layer"),
        (deep, "this is not a whole map"),
    ] {
        let map = tiled_json(&layers);
        let (said, bytes) = peak_bytes(|| tiled_map::rows(&map).unwrap_or_else(|error| error.to_string()));
        assert!(said.starts_with(expected) && bytes < 10 << 20, "{said}, in {bytes} bytes, for {expected}");
    }
}

/// A gigabyte of zeros in Zstandard and Base64, whose header asks for a window of this many bytes.
fn zstd_bomb(window: u32) -> String {
    let header = [0x28, 0xb5, 0x2f, 0xfd, 0, (window.ilog2() as u8 - 10) << 3];
    let run_of_zeros = (128_u32 << 10 << 3 | 2).to_le_bytes();
    BASE64_STANDARD.encode([&header[..], &run_of_zeros.repeat(8192)].concat())
}

#[test]
fn no_size_that_a_map_states_is_taken_at_its_word() {
    let mut bomb = Vec::new();
    ZlibEncoder::new(&mut bomb, Compression::fast()).write_all(&vec![0; 4 << 20]).unwrap();
    let one_tile = layer(1, r#"encoding="csv""#, "1");
    for (within, cause) in [
        (format!(r#"<tileset firstgid="1" tilecount="4000000000"><image/></tileset>{one_tile}"#), "is not from"),
        (layer(1, r#"encoding="base64" compression ="zlib""#, &BASE64_STANDARD.encode(bomb)), "too many tiles"),
        (layer(1, r#"encoding="csv""#, "0").repeat(101), "100 layers"),
        (layer(1, r#"encoding="base64" compression="zstd""#, &zstd_bomb(128 << 10)), "too many tiles"),
        (layer(1, r#"encoding="base64" compression="zstd""#, &zstd_bomb(64 << 20)), "cannot be read"),
        ("<group>".repeat(30_000), "XML is damaged"),
    ] {
        let map = tiled(1, &within);
        let (refusal, bytes) = peak_bytes(|| tiled_map::rows(&map).unwrap_err().to_string());
        assert!(refusal.contains(cause) && bytes < 1 << 20, "{refusal}, in {bytes} bytes");
    }
}

#[test]
fn a_zip_file_or_folder_with_too_many_files_is_refused_before_their_names_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("many.zip");
    let mut archive = rawzip::ZipArchiveWriter::new(std::io::BufWriter::new(fs::File::create(&path).unwrap()));
    (0..70_000).for_each(|number| _ = archive.new_dir(&*format!("{number}/")).create().unwrap());
    archive.finish().unwrap();
    let (refusal, bytes) = peak_bytes(|| format!("{:#}", load(&path).unwrap_err()));
    assert!(refusal.ends_with("a zip file may hold 2000 files") && bytes < 1 << 20, "{refusal}, in {bytes} bytes");

    (0..2000).for_each(|number| fs::write(folder.path().join(number.to_string()), "").unwrap());
    assert!(load(folder.path()).unwrap_err().to_string().ends_with("may hold 2000 files"));
}

/// The example in a folder, with its files renamed. Their names are written by `encode`, with no word of how.
fn zip_with_names(path: &Path, [top, chapter, map, portrait]: [&str; 4], encode: &dyn Fn(&str) -> Vec<u8>) {
    let renamed = |text: &str| {
        let text = text.replace("\"ford\"", &format!("\"{chapter}\"")).replace("ford.toml", &format!("{chapter}.toml"));
        text.replace("ford.tmx", &format!("{map}.tmx")).replace("nibbles.png", &format!("{portrait}.png"))
    };
    let (mut files, mut names) = (Vec::new(), Vec::new());
    let mut originals = example_files();
    originals.sort();
    for (index, (name, bytes)) in originals.into_iter().enumerate() {
        let encoded = encode(&format!("{top}/{}", renamed(&name)));
        // The writer takes only UTF-8, so each name is put in afterwards.
        let stand_in = format!("{index:@<width$}", width = encoded.len() - 1) + "!";
        files.push((stand_in.clone(), str::from_utf8(&bytes).map_or(bytes.clone(), |text| renamed(text).into_bytes())));
        names.push((stand_in, encoded));
    }
    zip(path, files);
    let mut bytes = fs::read(path).unwrap();
    for (stand_in, encoded) in names {
        while let Some(at) = bytes.windows(encoded.len()).position(|name| name == stand_in.as_bytes()) {
            bytes[at..at + encoded.len()].copy_from_slice(&encoded);
        }
    }
    fs::write(path, bytes).unwrap();
}

#[test]
fn the_names_in_a_zip_file_are_read_as_each_system_writes_them() {
    use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS};
    use oem_cp::code_table::{ENCODING_TABLE_CP437, ENCODING_TABLE_CP850, ENCODING_TABLE_CP866};

    type Encode = Box<dyn Fn(&str) -> Vec<u8>>;
    let dos = |table| -> Encode { Box::new(move |name| oem_cp::encode_string_checked(name, table).unwrap()) };
    let windows =
        |encoding: &'static Encoding| -> Encode { Box::new(move |name| encoding.encode(name).0.into_owned()) };
    let cases: [(_, Encode); 12] = [
        (["Chèvre", "gué", "河", "Zoë"], Box::new(|name| name.into())),
        // macOS stores an accent apart from its letter.
        (["goat", "gué", "がけ", "Zoë"], Box::new(|name| name.nfd().collect::<String>().into())),
        (["Chèvre", "gué", "forêt", "Zoë"], dos(&ENCODING_TABLE_CP437)),
        (["Bjørn", "Île", "São", "Ève"], dos(&ENCODING_TABLE_CP850)),
        (["goat", "ford", "ford", "Søren"], dos(&ENCODING_TABLE_CP850)),
        (["Коза", "брод", "карта", "Зоя"], dos(&ENCODING_TABLE_CP866)),
        // In Big5, 功 and 許 each end in the byte of a backslash.
        (["成功", "第一章", "地圖", "許"], windows(BIG5)),
        (["goat", "ford", "ford", "羊"], windows(BIG5)),
        (["偷羊賊", "ford", "ford", "nibbles"], windows(BIG5)),
        (["偷羊贼", "第一章", "地图", "小明"], windows(GBK)),
        // In GBK, 茅 has the bytes that é has in UTF-8.
        (["goat", "茅", "ford", "nibbles"], windows(GBK)),
        (["やぎ", "表", "ちず", "ソラ"], windows(SHIFT_JIS)),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (names @ [top, chapter, ..], encode) in cases {
        let path = folder.path().join(format!("{top}.zip"));
        zip_with_names(&path, names, &encode);
        let zipped = Folder::open(&path).unwrap();
        zipped.load().unwrap_or_else(|mistakes| panic!("{names:?}: {mistakes}"));
        let shown: String = zipped.shown(&format!("{chapter}.toml")).nfc().collect();
        assert!(shown.ends_with(&format!(".zip/{top}/{chapter}.toml")) && zipped.unused().count() == 0, "{shown}");
    }
}

#[test]
fn a_bad_map_or_picture_is_named_with_its_cause() {
    let replace = |old: &'static str, new: &'static str| move |text: String| text.replace(old, new);
    for (file, old, new, cause) in [
        ("ford.tmx", "spellbox.tsx", "other.tsx", "only the tile set spellbox.tsx"),
        ("ford.tmx", r#"encoding="csv""#, "", "CSV"),
        ("ford.tmx", "4,4,8,8", "4", "a layer of 14 by 5 has too few tiles"),
        ("ford.tmx", "4,4,8,8", "4,4,8,17", "the tile at [14, 5] is not from spellbox.tsx"),
        ("ford.tmx", r#"Ground" width="14""#, r#"Ground" width="2000000000""#, "the limit is 100 by 100"),
        ("ford.tmx", "<layer", r#"<layer visible="0""#, "no tile layer"),
        ("ford.tmx", "</map>", "", "cut short"),
        ("ford.tmx", "orthogonal", "isometric", "Orthogonal"),
        ("ford.toml", "ford.tmx", "../ford.tmx", "there is no file"),
        ("campaign.toml", "nibbles.png", "../nibbles.png", "campaign.toml:"),
        ("campaign.toml", "nibbles.png", "gone.png", "gone.png: there is no such file"),
        ("goat.png", "PNG", "GIF", "goat.png: "),
    ] {
        let mistakes = mistakes(file, replace(old, new));
        assert!(mistakes.contains(cause), "{new}: {mistakes}");
    }
}

#[test]
fn folders_and_zip_files_are_found_however_they_were_packed_and_a_broken_one_says_why() {
    let place = tempfile::tempdir().unwrap();
    let campaigns = place.path().join("Campaigns");
    ["a", "b/b", "broken", "linked"].iter().for_each(|name| copy_example(&campaigns.join(name)));
    fs::write(campaigns.join("README.txt"), "").unwrap();
    fs::write(campaigns.join("broken/ford.toml"), "title = 'x'\nmap = '?'\nstart = [[1, 1]]").unwrap();
    fs::remove_file(campaigns.join("linked/ford.toml")).unwrap();
    symlink(Path::new(EXAMPLE).join("ford.toml"), campaigns.join("linked/ford.toml")).unwrap();
    zip(&campaigns.join("c.ZIP"), example_files());
    let in_a_folder = example_files().into_iter().map(|(name, bytes)| (format!("goat/{name}"), bytes));
    zip(&campaigns.join("d.zip"), in_a_folder.chain([("__MACOSX/goat/._campaign.toml".to_owned(), vec![0])]));
    zip(&campaigns.join("huge.zip"), [("campaign.toml".to_owned(), vec![b' '; MAX_FILE_BYTES as usize + 1])]);
    zip(&campaigns.join("outside.zip"), [("../campaign.toml".to_owned(), Vec::new())]);
    fs::write(campaigns.join("torn.zip"), "PK").unwrap();

    let expected = [
        ("a", "The Goat Thief"),
        ("b", "The Goat Thief"),
        ("broken", "broken/ford.toml:2: unknown tile '?'"),
        ("c.ZIP", "The Goat Thief"),
        ("d.zip", "The Goat Thief"),
        ("huge.zip", "too large"),
        ("linked", "this is a link"),
        ("outside.zip", "this file is missing"),
        ("torn.zip", "cannot read torn.zip"),
    ];
    let found = found(place.path());
    assert_eq!(found.len(), expected.len());
    for ((name, text), (expected_name, words)) in found.into_iter().zip(expected) {
        assert!(name == expected_name && text.contains(words), "{name}: {text}");
    }
}

#[test]
fn a_large_campaign_is_listed_by_its_title_and_read_only_once_it_is_picked() {
    let place = tempfile::tempdir().unwrap();
    let folder = place.path().join("campaigns/large");
    copy_example(&folder);
    let main = fs::read_to_string(folder.join("campaign.toml")).unwrap();
    fs::write(folder.join("campaign.toml"), format!("{main}\n#{}", "-".repeat(LISTING_WORK as usize))).unwrap();
    let chapter = fs::read_to_string(folder.join("ford.toml")).unwrap();
    fs::write(folder.join("ford.toml"), chapter.replace("pirate", "pirat")).unwrap();

    let mut loader = library(vec![place.path().to_owned()], true)().loader;
    assert_eq!(told(loader.poll()), "The Goat Thief");
    assert!(loader.poll().is_none());
    loader.load(0);
    assert!(told(loader.poll()).contains("unknown class \"pirat\""));
    fs::write(folder.join("ford.toml"), chapter).unwrap();
    loader.load(0);
    assert_eq!(told(loader.poll()), "The Goat Thief is loaded");
}

#[test]
fn fuzz_campaigns() {
    let built_in = Path::new(env!("CARGO_MANIFEST_DIR")).join("campaign");
    let mut files: Vec<_> = fs::read_dir(built_in).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    let originals: Vec<_> = files.iter().map(|path| fs::read(path).unwrap()).collect();
    fuzz("campaigns", &originals, 40, |changed, bytes| {
        let read = |name: &str| {
            let Some(index) = files.iter().position(|path| path.ends_with(name)) else { return Ok(None) };
            let bytes = if index == changed { bytes } else { &originals[index] };
            let bytes = text_file::bytes_of(Ok(bytes), &files[index], MAX_FILE_BYTES);
            let file = bytes.and_then(|bytes| text_file::from_bytes(&bytes, &files[index]));
            file.map(|file| Some(file.text)).map_err(|error| error.to_string())
        };
        let Ok(campaign) = story::load(read) else { return false };
        // Whatever loads must also play.
        let mut game = Game::new(Arc::new(campaign), RuleOptions::default(), 1);
        for _ in 0..40 {
            let Some(command) = Bot::Charger.command(&game) else { break };
            game.play(command).unwrap();
        }
        true
    });
}

#[test]
fn fuzz_zip_files() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("goat.zip");
    let originals = ["", "goat/"].map(|inside| {
        let mut files = example_files();
        files.sort();
        zip(&path, files.into_iter().map(|(name, bytes)| (format!("{inside}{name}"), bytes)));
        fs::read(&path).unwrap()
    });
    zip_with_names(&path, ["成功", "第一章", "地圖", "許"], &|name| {
        encoding_rs::BIG5.encode(name).0.into_owned()
    });
    let originals = [&originals[..], &[fs::read(&path).unwrap()]].concat();
    fuzz("zip-files", &originals, 150, |_, bytes| {
        fs::write(&path, bytes).unwrap();
        load(&path).is_ok()
    });
}

#[test]
fn fuzz_maps() {
    let example = fs::read_to_string(Path::new(EXAMPLE).join("ford.tmx")).unwrap();
    let saved = maps_saved_by_tiled().into_iter().map(|path| fs::read_to_string(path).unwrap());
    let originals = maps_of_every_terrain().into_iter().chain([example]).chain(saved);
    let originals: Vec<_> = originals.map(String::into_bytes).collect();
    fuzz("maps", &originals, 1000, |_, bytes| tiled_map::rows(&String::from_utf8_lossy(bytes)).is_ok());
}

/// Damage to Base64 text seldom gets as far as the unpacker.
#[test]
fn fuzz_zstandard_layers() {
    let saved = fs::read_to_string(maps_saved_by_tiled().pop().unwrap()).unwrap();
    let text = saved.split_once("\"zstd\">").unwrap().1.split_whitespace().next().unwrap();
    fuzz("zstandard-layers", &[BASE64_STANDARD.decode(text).unwrap()], 2000, |_, bytes| {
        tiled_map::rows(&saved.replace(text, &BASE64_STANDARD.encode(bytes))).is_ok()
    });
}

pub(super) fn portrait(bytes: &[u8]) -> anyhow::Result<ui::Canvas> {
    picture::sprite(&decode::decode(bytes)?, picture::Use::Campaign(PictureUse::Portrait))
}

#[test]
fn fuzz_pictures() {
    let originals = ["goat.png", "nibbles.png"].map(|name| fs::read(Path::new(EXAMPLE).join(name)).unwrap());
    fuzz("pictures", &originals, 300, |_, bytes| portrait(&with_checksums_mended(bytes)).is_ok());
}

#[test]
fn a_picture_whose_palette_ends_within_a_colour_is_refused() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(vec![0; 4]);
    encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
    let refusal = portrait(&bytes).unwrap_err().to_string();
    assert!(refusal.contains("Save it as a PNG"), "{refusal}");
}

/// A PNG file in which damage gets past the checksum of each chunk, to the decoder behind it.
fn with_checksums_mended(png: &[u8]) -> Vec<u8> {
    let (mut png, mut at) = (png.to_vec(), 8);
    while let Some(&length) = png.get(at..).and_then(|rest| rest.first_chunk()) {
        let end = at + 8 + u32::from_be_bytes(length) as usize;
        if end + 4 <= png.len() {
            let checksum = crc32fast::hash(&png[at + 4..end]);
            png[end..end + 4].copy_from_slice(&checksum.to_be_bytes());
        }
        at = end + 4;
    }
    png
}

#[test]
fn files_may_be_in_subfolders_and_a_zip_file_may_have_backslashes() {
    let place = tempfile::tempdir().unwrap();
    let moved = |(name, bytes): (String, Vec<u8>)| match &*name {
        "ford.tmx" => ("Maps/ford.tmx".to_owned(), bytes),
        "ford.toml" => (name, String::from_utf8(bytes).unwrap().replace("ford.tmx", "maps/ford.tmx").into_bytes()),
        _ => (name, bytes),
    };
    let files: Vec<_> = example_files().into_iter().map(moved).collect();
    fs::create_dir_all(place.path().join("campaigns/a/Maps")).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(place.path().join("campaigns/a").join(name), bytes).unwrap());
    zip(
        &place.path().join("campaigns/b.zip"),
        files.into_iter().map(|(name, bytes)| (format!("b/{name}").replace('/', "\\"), bytes)),
    );
    fs::write(place.path().join("campaigns/c.7z"), "7z").unwrap();
    let title = load(Path::new(EXAMPLE)).unwrap().title.to_string();
    let told: Vec<String> = found(place.path()).into_iter().map(|(_, told)| told).collect();
    assert_eq!(told, [&title, &title, "c.7z is not a zip file: pack the campaign as a zip file, or unpack it"]);
}

#[test]
fn a_map_that_tiled_shows_otherwise_than_the_game_would_is_refused_with_the_cure() {
    let shifted = mistakes("ford.tmx", |text| text.replacen("<layer ", "<layer offsetx=\"24\" ", 1));
    assert!(shifted.contains("set both offsets to 0"), "{shifted}");
    let nudged_twice = mistakes("ford.tmx", |text| {
        text.replace("<layer ", "<group offsety='8'><layer offsety='8' ").replace("</layer>", "</layer></group>")
    });
    assert!(nudged_twice.contains("shifted by 16 pixels"), "{nudged_twice}");
    let see_through = mistakes("ford.tmx", |text| text.replace("<layer ", "<layer opacity='0' "));
    assert!(see_through.contains("no tile layer that is visible"), "{see_through}");
    let with_object = |object: &str| {
        let map = fs::read_to_string(Path::new(EXAMPLE).join("ford.tmx")).unwrap();
        tiled_map::rows(&map.replace("</map>", &format!("<objectgroup>{object}</objectgroup></map>")))
    };
    assert!(with_object("<object name='a note'><point/></object>").is_ok());
    assert!(with_object("<object gid='2'/>").unwrap_err().to_string().contains("paint it on a tile layer"));
}

#[test]
fn a_large_drawing_in_thin_lines_keeps_them_when_it_is_shrunk() {
    let folder = tempfile::tempdir().unwrap();
    copy_example(folder.path());
    let cross =
        image::RgbaImage::from_fn(640, 720, |x, y| image::Rgba([0, 0, 0, if x == 333 || y == 77 { 255 } else { 0 }]));
    cross.save(folder.path().join("nibbles.png")).unwrap();
    let campaign = load(folder.path()).unwrap();
    let (_, portrait) = campaign.pictures.iter().find(|(_, picture)| *picture.file == *"nibbles.png").unwrap();
    let mut rows = portrait.pixels.chunks(portrait.width as usize).skip(2).take(60);
    assert!(portrait.width > 60 && rows.all(|row| row.contains(&ui::palette::BLACK.0)));
}
