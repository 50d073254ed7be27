//! `spellbox read` as a user runs it, and the reader beside stock ArUco.

#[path = "../benches/stock/mod.rs"]
mod stock;

use std::{ffi::OsStr, fs, os::unix::ffi::OsStrExt, path::Path, process::Command};

use serde_json::{Value, json};
use simulated::{HeldCard, Studio, Trial};
use spell::{Ink, Spell, layout};
use vision::{PixelFormat, Reader};

fn save_card(path: &Path, card: HeldCard) {
    let picture = Studio::new(320, 240, 1).shoot(&[card]).to_image();
    picture.save_with_format(path, image::ImageFormat::Png).unwrap();
}

fn read() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_spellbox"));
    command.arg("read");
    command
}

#[test]
fn json_has_a_line_for_each_picture_and_a_bad_one_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let paths =
        [&b"card \xFF\n.jpg"[..], b"missing.png", b"blank"].map(|name| folder.path().join(OsStr::from_bytes(name)));
    save_card(&paths[0], HeldCard { ink: Ink::Blue, turn: 90.0, ..HeldCard::new(Spell::LEECH) });
    save_card(&paths[2], HeldCard::blank());
    let output = read().arg("--json").args(&paths).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("missing.png"));

    let lines = String::from_utf8(output.stdout).unwrap();
    let lines: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [card, missing, blank] = &lines[..] else { panic!("{lines:?}") };
    let seen = ["spell", "ink", "turn"].map(|field| &card["cards"][0][field]);
    assert_eq!(json!(seen), json!(["triangle+circle", "blue", 90]));
    assert!(card["ms"].as_f64().unwrap() > 0.0 && card["cards"][0]["corners"][3][1].is_number());
    assert!(missing["cards"] == json!([]) && missing["ms"] == 0.0 && missing["error"].is_string());
    assert!(blank["cards"] == json!([]) && blank["blanks"][0]["turn"] == 0);
}

#[test]
fn json_names_the_check_that_refused_a_card() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("finger.png");
    save_card(&picture, HeldCard { finger: true, ..HeldCard::new(Spell::HAVEN) });
    let answer: Value = serde_json::from_slice(&read().arg("--json").arg(&picture).output().unwrap().stdout).unwrap();
    assert_eq!(json!([answer["cards"], answer["refused_by"]]), json!([[], "broken-print"]));
}

#[test]
fn an_emblem_is_listed_apart_in_json_and_in_words() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("emblem.png");
    save_card(&picture, HeldCard { spell: Some(Spell::BOLT), turn: 90.0, ..HeldCard::emblem(45) });
    let answer: Value = serde_json::from_slice(&read().arg("--json").arg(&picture).output().unwrap().stdout).unwrap();
    let seen = ["number", "turn", "mirrored"].map(|field| &answer["emblems"][0][field]);
    assert_eq!(json!([seen, answer["cards"], answer["blanks"]]), json!([[45, 90, false], [], []]));
    assert!(answer["emblems"][0]["corners"][3][1].is_number());
    let words = String::from_utf8(read().arg(&picture).output().unwrap().stdout).unwrap();
    assert!(words.ends_with("emblem 45, turned 90 degrees\n"), "{words}");
}

#[test]
fn annotate_draws_every_stage_and_keeps_pictures_of_one_name_apart() {
    let folder = tempfile::tempdir().unwrap();
    let (picture, notes) = (folder.path().join("card.png"), folder.path().join("new/notes"));
    save_card(&picture, HeldCard::new(Spell::BOLT));
    let output = read().arg("--annotate").args([&notes, &picture, &picture]).output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("(triangle) in black ink"));
    for name in ["card.1-squares-level-1", "card.2-cards", "card.3-window-01", "card-2.2-cards"] {
        assert!(image::load_from_memory(&fs::read(notes.join(format!("{name}.png"))).unwrap()).is_ok());
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("card.png");
    save_card(&picture, HeldCard::blank());
    let (_, pipe) = std::io::pipe().unwrap();
    let output = read().arg(&picture).stdout(pipe).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn the_program_names_no_opencv_module_but_core_and_imgproc() {
    let program = fs::read(env!("CARGO_BIN_EXE_spellbox")).unwrap();
    let names = program.split(|&byte| byte == 0).filter_map(|text| text.strip_prefix(b"libopencv_"));
    let mut modules: Vec<_> = names.filter_map(|name| str::from_utf8(name).ok()?.split('.').next()).collect();
    modules.sort_unstable();
    modules.dedup();
    assert_eq!(modules, ["core", "imgproc"]);
}

#[test]
fn stock_aruco_sees_the_same_markers_in_the_same_places() {
    let folder = tempfile::tempdir().unwrap();
    let mut stock = stock::Stock::start(None, folder.path()).unwrap();
    assert!(stock.version.starts_with(|first: char| first.is_ascii_digit()));
    for seed in 0..4 {
        let mut trial = Trial::new(&[], [640, 480], seed);
        // Seen square on, a marker's place follows from the card's corners by proportion.
        trial.cards[0].tilt = [0.0; 2];
        let frame = trial.shoot(PixelFormat::Grey);
        let [origin, right, _, down] = Reader::default().read(&frame).cards[0].pose.corners;
        let (_, markers) = stock.detect(&(&frame).into(), None).unwrap();
        for (id, [x, y]) in layout::MARKER_ORIGINS.into_iter().enumerate() {
            let marker = markers.iter().find(|marker| marker[0] == id as f64).expect("stock finds each marker");
            for axis in 0..2 {
                let step = |to: [f32; 2], mm: f32, side: usize| (to[axis] - origin[axis]) * mm / layout::CARD[side];
                let ours = origin[axis] + step(right, x, 0) + step(down, y, 1);
                // Stock gives the middle of the corner's pixel, and counts from the middle of the first.
                let off = f64::from(ours) - (marker[1 + axis] + 0.5);
                assert!(off.abs() < 2.0, "seed {seed}, marker {id}: {off}");
            }
        }
    }
}
