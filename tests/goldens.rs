//! Every screen, pinned. Each script in `tests/goldens` must print its `.jsonl` file and shoot the pictures beside it.
//! No picture may read as a card, since the camera may see the screen.
//!
//! A script's first line is `# spellbox ARGUMENTS`, with paths from that folder. `make goldens` renews them all, and
//! `make goldens ONLY=quest` those whose name begins so.

#[path = "goldens/command.rs"]
mod command;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::Mutex,
    thread,
};

use command::{FOLDER, files};
use image::RgbImage;
use vision::{Frame, PixelFormat, Reader};

/// Where what a script really gave is left, to be looked at.
const RESULTS: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/goldens");

/// Pixels by which a screen with a photographed face may differ in the Pi's build, which rounds otherwise.
const FACE_SLACK: usize = if cfg!(target_arch = "aarch64") { 8 } else { 0 };

/// Plays a script in an empty folder, and leaves its pictures and its output there.
fn play(script: &Path) -> PathBuf {
    let name = script.file_stem().unwrap();
    let folder = Path::new(RESULTS).join(name);
    fs::remove_dir_all(&folder).ok();
    let output = command::prepare(Command::new(env!("CARGO_BIN_EXE_spellbox")), script, &folder).output().unwrap();
    assert!(output.status.success(), "{}: {}", script.display(), String::from_utf8_lossy(&output.stderr));
    fs::write(folder.join(name).with_extension("jsonl"), output.stdout).unwrap();
    folder
}

fn picture(path: &Path) -> Option<RgbImage> {
    Some(image::open(path).ok()?.into_rgb8())
}

fn are_alike(one: &Path, other: &Path, slack: usize) -> bool {
    picture(one).zip(picture(other)).is_some_and(|(one, other)| {
        one.dimensions() == other.dimensions()
            && one.pixels().zip(other.pixels()).filter(|(a, b)| a != b).count() <= slack
    })
}

/// Saves with a palette, which takes half the room.
fn save_small(picture: &RgbImage, path: &Path) {
    let mut colours: Vec<[u8; 3]> = picture.pixels().map(|pixel| pixel.0).collect();
    colours.sort_unstable();
    colours.dedup();
    let index = |pixel: &image::Rgb<u8>| u8::try_from(colours.binary_search(&pixel.0).unwrap()).unwrap();
    let mut encoder = png::Encoder::new(fs::File::create(path).unwrap(), picture.width(), picture.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(colours.as_flattened());
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header().unwrap().write_image_data(&picture.pixels().map(index).collect::<Vec<_>>()).unwrap();
}

/// Whether a camera that faced this screen, from far or near, would find a card on it.
fn shows_a_card(screen: &RgbImage, reader: &mut Reader) -> bool {
    [1, 3].into_iter().any(|zoom| {
        let [width, height] = [screen.width(), screen.height()].map(|side| side as usize * zoom);
        let widen = |row: image::buffer::Pixels<image::Rgb<u8>>| -> Vec<u8> {
            row.flat_map(|pixel| std::iter::repeat_n(pixel.0, zoom)).collect::<Vec<_>>().into_flattened()
        };
        let bytes = screen.rows().map(|row| widen(row).repeat(zoom)).collect::<Vec<_>>().concat();
        let reading = reader.read(&Frame::new(PixelFormat::Rgb, width, height, width * 3, bytes).unwrap());
        !(reading.cards.is_empty() && reading.blanks.is_empty() && reading.emblems.is_empty())
    })
}

/// What a script gave that differs from its goldens, or nothing once they have been renewed.
fn differences(script: &Path, renew: bool) -> Vec<PathBuf> {
    let folder = play(script);
    let golden = |result: &Path| Path::new(FOLDER).join(result.file_name().unwrap());
    let (mut shots, mut printed) = (files(&folder, "png"), files(&folder, "jsonl"));
    assert!(!shots.is_empty(), "{} shoots nothing", script.display());
    let mut reader = Reader::default();
    for shot in &shots {
        assert!(!shows_a_card(&picture(shot).unwrap(), &mut reader), "{} reads as a card", shot.display());
    }
    let has_face = ["players.script", "who-first.script", "workshop.script"].iter().any(|name| script.ends_with(name));
    let slack = if has_face { FACE_SLACK } else { 0 };
    shots.retain(|shot| !are_alike(shot, &golden(shot), slack));
    printed.retain(|printed| fs::read(printed).ok() != fs::read(golden(printed)).ok());
    if renew {
        shots.drain(..).for_each(|shot| save_small(&picture(&shot).unwrap(), &golden(&shot)));
        printed.drain(..).try_for_each(|printed| fs::copy(&printed, golden(&printed)).map(drop)).unwrap();
    }
    [shots, printed].concat()
}

#[test]
fn every_script_gives_its_goldens() {
    let (renew, only) = (env::var_os("RENEW").is_some(), env::var("ONLY").unwrap_or_default());
    let (scripts, wrong) = (Mutex::new(command::scripts(&only)), Mutex::new(Vec::new()));
    let next = || scripts.lock().unwrap().pop();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while let Some(script) = next() {
                    let found = differences(&script, renew);
                    wrong.lock().unwrap().extend(found);
                }
            });
        }
    });
    let wrong = wrong.into_inner().unwrap();
    assert!(wrong.is_empty(), "these differ from their goldens; if they should, run `make goldens`: {wrong:#?}");
}
