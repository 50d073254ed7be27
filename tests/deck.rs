//! `spellbox cards`, from outside: the PDF is rasterised by `pdftoppm` and shown to `spellbox read`.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use serde_json::Value;
use spell::Spell;

const SPELLBOX: &str = env!("CARGO_BIN_EXE_spellbox");
/// The resolution at which pages are rasterised, in dots to the inch.
const DPI: u8 = 100;

fn cards(out: &Path, flags: &[&str]) -> Output {
    Command::new(SPELLBOX).args(["cards", "--out"]).arg(out).args(flags).output().unwrap()
}

fn stdout(output: Output) -> Vec<u8> {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn complaint(output: Output) -> String {
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

/// What the reader finds on each page of the deck that `flags` ask for.
fn print_and_read(flags: &[&str], raster_flags: &[&str]) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("deck.pdf");
    stdout(cards(&pdf, flags));
    let mut pdftoppm = Command::new("pdftoppm");
    pdftoppm.args(["-r", &DPI.to_string()]).args(raster_flags).arg(&pdf).arg(folder.path().join("page"));
    stdout(pdftoppm.output().expect("pdftoppm is missing: run `make setup`, or install poppler-utils"));
    fs::remove_file(pdf).unwrap();
    let pages = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let lines = stdout(Command::new(SPELLBOX).args(["read", "--json"]).args(pages).output().unwrap());
    serde_json::Deserializer::from_slice(&lines).into_iter().map(Result::unwrap).collect()
}

fn listed<'a>(pages: &'a [Value], list: &str) -> Vec<&'a Value> {
    pages.iter().flat_map(|page| page[list].as_array().unwrap()).collect()
}

/// Each spell is there once, upright, at true size and in `ink`, with four blanks.
fn assert_whole_deck(pages: &[Value], ink: &str) {
    let cards = listed(pages, "cards");
    let mut spells: Vec<Spell> = cards.iter().map(|card| card["spell"].as_str().unwrap().parse().unwrap()).collect();
    spells.sort_by_key(|spell| spell.index());
    assert_eq!(spells, Spell::ALL);
    assert_eq!(listed(pages, "blanks").len(), 4);
    for card in cards {
        assert_eq!(card["ink"], ink, "{card}");
        let mm = |corner: usize, axis: usize| card["corners"][corner][axis].as_f64().unwrap() * 25.4 / f64::from(DPI);
        let (width, height) = (mm(2, 0) - mm(0, 0), mm(2, 1) - mm(0, 1));
        assert!((width - 63.0).abs() < 1.0 && (height - 88.0).abs() < 1.0, "{width} x {height} mm: {card}");
    }
}

#[test]
fn the_deck_reads_back_from_both_papers_in_colour_and_in_grey() {
    for paper in ["a4", "letter"] {
        assert_whole_deck(&print_and_read(&["--paper", paper], &[]), "black");
        assert_whole_deck(&print_and_read(&["--paper", paper], &["-gray"]), "black");
    }
}

#[test]
fn a_coloured_deck_reads_back_in_its_ink_and_as_black_from_a_grey_printer() {
    for ink in ["red", "blue", "green", "purple"] {
        assert_whole_deck(&print_and_read(&["--ink", ink], &[]), ink);
        assert_whole_deck(&print_and_read(&["--ink", ink], &["-gray"]), "black");
    }
}

#[test]
fn blanks_read_back_as_blanks() {
    let pages = print_and_read(&["--blank"], &[]);
    assert_eq!((pages.len(), listed(&pages, "cards").len(), listed(&pages, "blanks").len()), (1, 0, 8));
}

#[test]
fn the_default_deck_is_the_committed_one_in_a_file_or_down_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    let (pdf, committed) = (folder.path().join("my deck.pdf"), include_bytes!("../cards/deck.pdf"));
    fs::write(&pdf, "an older deck").unwrap();
    stdout(cards(&pdf, &[]));
    assert!(fs::read(&pdf).unwrap() == committed, "cards/deck.pdf is out of date: run `make cards`");
    assert!(stdout(cards(Path::new("/dev/stdout"), &["--paper", "A4", "--ink", "Black"])) == committed);
}

#[test]
fn mistakes_are_named_with_their_cure_and_write_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("deck.pdf");
    assert!(complaint(cards(&pdf, &["--ink", "pink"])).contains("black, red, blue, green, purple"));
    assert!(complaint(cards(&pdf, &["--paper", "a3"])).contains("a4, letter"));
    assert!(complaint(cards(folder.path(), &[])).contains("is a folder"));
    assert!(complaint(cards(&folder.path().join("lost/deck.pdf"), &[])).contains("lost; create it first"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_write_that_fails_halfway_keeps_the_old_file_and_leaves_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("deck.pdf");
    fs::write(&pdf, "an older deck").unwrap();
    // A limit on the size of files stands in for a full disk.
    let script = r#"trap '' XFSZ; ulimit -f 8; exec "$0" cards --out "$1""#;
    let message = complaint(Command::new("sh").args(["-c", script, SPELLBOX]).arg(&pdf).output().unwrap());
    assert!(message.contains("cannot write") && message.contains("deck.pdf"), "{message}");
    assert_eq!(fs::read_to_string(&pdf).unwrap(), "an older deck");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
