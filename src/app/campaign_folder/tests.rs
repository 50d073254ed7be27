use std::{fs, io::Write, os::unix::fs::symlink};

use game::Loading;
use rules::campaign::{PictureUse, Pos, Terrain};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;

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

#[test]
fn the_tile_set_has_every_terrain() {
    let tiles: Vec<String> = (1..=16).map(|tile| tile.to_string()).collect();
    let map = format!(
        r#"<map version="1.8" orientation="orthogonal" width="16" height="1" tilewidth="24" tileheight="24">
        <tileset firstgid="1" source="../elsewhere/spellbox.tsx"/>
        <group><layer width="16" height="1"><data encoding="csv">{}</data></layer></group></map>"#,
        tiles.join(",")
    );
    assert_eq!(tiled_map::rows(&map).unwrap(), String::from_iter(Terrain::LEGEND.map(|(_, _, letter)| letter)));
}

#[test]
fn a_bad_map_or_picture_is_named_with_its_cause() {
    let replace = |old: &'static str, new: &'static str| move |text: String| text.replace(old, new);
    for (file, old, new, cause) in [
        ("ford.tmx", "spellbox.tsx", "other.tsx", "only the tile set spellbox.tsx"),
        ("ford.tmx", r#"encoding="csv""#, r#"encoding="base64" compression="zlib""#, "CSV"),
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
