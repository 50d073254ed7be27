//! Writes the box's monsters to a stick, as a pack or as trading cards, and reads other people's packs.

use std::{
    io::{self, Cursor, Write},
    path::{Path, PathBuf},
};

use game::{
    monsters::{self, Look, Monster},
    stick::{JobKind, News},
};
use image::{ImageFormat, RgbaImage};
use kit::TradingCard;
use rawzip::ZipArchiveWriter;
use rules::trials::pack::{self, Entry};
use ui::{Canvas, palette::CLEAR};
use words::t;

use crate::{
    app::{
        campaign_folder::pack::{FOLDER, find_packs, load_a_stranger_s},
        store::Disk,
    },
    terminal::escaped,
};

const PACK_STEM: &str = "spellbox-monsters-";
const CARDS_STEM: &str = "spellbox-trading-cards-";
/// Of a mistake, on the screen.
const MOST_LETTERS: usize = 180;

/// Writes a new zip file where another box will look for it, and returns its path on the stick.
pub fn write_pack(monsters: &[Monster], disk: &dyn Disk, stick: &Path) -> io::Result<String> {
    let folder = match disk.list(stick)?.into_iter().find(|name| name.eq_ignore_ascii_case(FOLDER)) {
        Some(folder) => folder,
        None => disk.make_folder(&stick.join(FOLDER)).and_then(|()| disk.sync(stick)).map(|()| FOLDER.to_owned())?,
    };
    let zip = zipped(monsters).map_err(io::Error::other)?;
    Ok(format!("{folder}/{}", disk.add_numbered_file(&stick.join(&folder), PACK_STEM, ".zip", &zip)?))
}

/// A pack holds nothing of the monsters' makers.
fn zipped(monsters: &[Monster]) -> anyhow::Result<Vec<u8>> {
    let (mut zip, mut entries) = (ZipArchiveWriter::new(Vec::new()), Vec::new());
    let mut add = |name: &str, bytes: &[u8]| {
        let (mut entry, config) = zip.new_file(name).start()?;
        let mut writer = config.wrap(&mut entry);
        writer.write_all(bytes)?;
        let (_, written) = writer.finish()?;
        anyhow::Ok(entry.finish(written)?)
    };
    for (Monster { look, place, design, .. }, number) in monsters.iter().zip(1..) {
        let (id, file) = (format!("monster-{number}"), format!("monster-{number}.png"));
        let foe = match look {
            Look::Figure(figure) => figure.id().to_owned(),
            Look::Drawing(drawing) => add(&file, &png(&drawing.picture())?).map(|_| file)?,
        };
        entries.push(Entry { id, foe, place: place.id().to_owned(), design: design.clone() });
    }
    add(pack::FILE, pack::write(&entries).as_bytes())?;
    Ok(zip.finish()?)
}

fn png(picture: &Canvas) -> anyhow::Result<Vec<u8>> {
    let pixel = |x: u32, y: u32| {
        let color = picture.get(x as i32, y as i32);
        let [red, green, blue] = color.rgb();
        [red, green, blue, if color == CLEAR { 0 } else { u8::MAX }].into()
    };
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_fn(picture.width() as u32, picture.height() as u32, pixel)
        .write_to(&mut bytes, ImageFormat::Png)?;
    Ok(bytes.into_inner())
}

/// Writes a new folder, and returns its name. Each sheet is a PDF of its own, so that only one is ever in memory.
pub fn write_trading_cards(monsters: &[Monster], disk: &dyn Disk, stick: &Path) -> io::Result<String> {
    let sheet = |(monsters, number): (&[Monster], usize)| {
        let cards = monsters.iter().map(|Monster { look, design, solution, .. }| TradingCard {
            picture: look.picture(),
            design,
            fewest_cards: solution.len(),
        });
        (format!("sheet-{number:02}.pdf"), kit::trading_cards(&cards.collect::<Vec<_>>()))
    };
    disk.add_numbered(stick, CARDS_STEM, monsters.chunks(kit::CARDS_ON_A_SHEET).zip(1..).map(sheet))
}

/// The game stores them itself, since it holds the saves.
pub fn read_packs(places: &[PathBuf]) -> News {
    let (packs, mut monsters, mut mistake) = (find_packs(places), Vec::<Monster>::new(), None);
    if packs.is_empty() {
        return News::Done(JobKind::TakePacks, Err(t!("workshop-no-packs")));
    }
    for path in packs {
        match load_a_stranger_s(&path) {
            Ok(loaded) => {
                for monster in loaded {
                    // So many fill any box, even one that has half of them already.
                    if monsters.len() <= 2 * monsters::MOST && !monsters.iter().any(|known| known.is_twin_of(&monster))
                    {
                        monsters.push(monster);
                    }
                }
            }
            Err(lines) => {
                let above = format!("{}/", path.parent().unwrap_or(&path).display());
                mistake.get_or_insert(escaped(lines[0].replace(&above, "")).chars().take(MOST_LETTERS).collect());
            }
        }
    }
    News::Packs { monsters, mistake }
}
