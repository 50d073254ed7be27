//! `spellbox cards`, from outside: the PDF is rasterised by `pdftoppm` and shown to `spellbox read`.

#[path = "../benches/printed/press.rs"]
mod press;

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use clap::ValueEnum;
use kit::{Deck, Set};
use press::{Edition, Press, Printer};
use serde_json::Value;
use simulated::{Condition, Crayon, Faults, HeldCard, Outcome, Room, Strip, Studio, Style, Surface, Trial};
use spell::{Ink, Spell};
use vision::{PixelFormat, Reader};

const SPELLBOX: &str = env!("CARGO_BIN_EXE_spellbox");
/// The resolution at which pages are rasterised, in dots to the inch.
const DPI: u8 = 100;

fn cards(out: &Path, flags: &[&str]) -> Output {
    Command::new(SPELLBOX).env("LANGUAGE", "en").args(["cards", "--out"]).arg(out).args(flags).output().unwrap()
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
fn a_page_of_spells_reads_when_the_paper_is_burnt_out() {
    let folder = tempfile::tempdir().unwrap();
    let mut pdftoppm = Command::new("pdftoppm");
    pdftoppm.args(["-singlefile", "-r", &DPI.to_string(), concat!(env!("CARGO_MANIFEST_DIR"), "/cards/deck.pdf")]);
    stdout(pdftoppm.arg(folder.path().join("page")).output().unwrap());
    let page = folder.path().join("page.ppm");
    let mut picture = image::open(&page).unwrap().into_rgb8();
    picture.iter_mut().for_each(|level| *level = ((f32::from(*level) - 16.0) * 1.165) as u8);
    picture.save(&page).unwrap();
    let line = stdout(Command::new(SPELLBOX).args(["read", "--json"]).arg(page).output().unwrap());
    let pages = [serde_json::from_slice::<Value>(&line).unwrap()];
    assert_eq!(listed(&pages, "cards").len(), 8);
}

#[test]
fn the_deck_reads_back_from_both_papers_in_colour_and_in_grey() {
    assert_whole_deck(&print_and_read(&["--paper", "a4"], &["-gray"]), "black");
    assert_whole_deck(&print_and_read(&["--paper", "letter", "--deck", "moon"], &[]), "black");
    assert_whole_deck(&print_and_read(&["--plain"], &[]), "black");
}

#[test]
fn a_coloured_deck_reads_back_in_its_ink_and_as_black_from_a_grey_printer() {
    for ink in ["red", "blue", "green", "purple"] {
        assert_whole_deck(&print_and_read(&["--ink", ink], &[]), ink);
    }
    assert_whole_deck(&print_and_read(&["--ink", "red"], &["-gray"]), "black");
}

#[test]
fn blanks_read_back_as_blanks() {
    let pages = print_and_read(&["--set", "blanks"], &[]);
    assert_eq!((pages.len(), listed(&pages, "cards").len(), listed(&pages, "blanks").len()), (1, 0, 8));
}

fn emblems(pages: &[Value]) -> Vec<u64> {
    let mut numbers: Vec<_> = listed(pages, "emblems").iter().map(|it| it["number"].as_u64().unwrap()).collect();
    numbers.sort();
    numbers
}

#[test]
fn the_kit_holds_two_decks_and_every_emblem_and_nothing_else_that_reads_as_a_card() {
    let pages = print_and_read(&["--set", "all", "--paper", "letter"], &[]);
    assert_eq!((listed(&pages, "cards").len(), listed(&pages, "blanks").len()), (24, 8));
    let heroes = 20..20 + story::built_in().heroes().count() as u64;
    assert_eq!(
        emblems(&pages),
        (4..=19).chain(heroes).chain([44; 32]).chain([45, 46, 47]).chain([48; 8]).collect::<Vec<_>>()
    );
}

/// Printing a campaign's heroes writes in its folder.
fn copy_of_a_campaign() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir("tests/fixtures/campaign-v1").unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    folder
}

/// The words on the cards that `flags` ask for.
fn printed_words(flags: &[&str]) -> String {
    poppler("pdftotext", &stdout(cards(Path::new("/dev/stdout"), flags)), &["-"])
}

#[test]
fn somebody_s_own_campaign_gets_its_own_heroes_whose_cards_stay_right_when_another_is_added() {
    let copy = copy_of_a_campaign();
    let (folder, main) = (copy.path().to_str().unwrap(), copy.path().join("campaign.toml"));
    let edition = || spellbox::harness::campaign_folder::load(copy.path()).unwrap().fingerprint;
    let unprinted = edition();
    assert_eq!(emblems(&print_and_read(&["--set", "heroes", "--from", folder], &[])), [20, 21, 22, 46, 47]);
    assert_eq!(edition(), unprinted, "printing should not part a campaign from its saves");
    let card = |number: &str| stdout(cards(Path::new("/dev/stdout"), &["--only", number, "--from", folder]));
    let before = card("20,21,22");

    let text = fs::read_to_string(&main).unwrap().replacen("[cast", "[cast.kim]\nclass = 'mage'\n\n[cast", 1);
    fs::write(&main, text.replacen("company = [", "company = [\"kim\", ", 1)).unwrap();
    assert!(card("20,21,22") == before && poppler("pdftotext", &before, &["-"]).contains("Tilda"));
    assert!(printed_words(&["--only", "23", "--from", folder]).contains("Kim"));
    assert!(fs::read_to_string(copy.path().join("campaign.cards.toml")).unwrap().ends_with("\"kim\" = 23\n"));
}

#[test]
fn a_zipped_campaign_is_left_alone_and_its_author_is_given_the_lines_that_fix_its_numbers() {
    let (folder, original) = (tempfile::tempdir().unwrap(), "tests/goldens/saves/authors/campaigns/goat.zip");
    let zip = folder.path().join("goat.zip");
    fs::copy(original, &zip).unwrap();
    let output = cards(Path::new("/dev/stdout"), &["--set", "heroes", "--from", zip.to_str().unwrap()]);
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(said.contains("save this as campaign.cards.toml") && said.contains("[heroes]\n\"ada\" = 20\n"), "{said}");
    assert!(stdout(output).starts_with(b"%PDF") && fs::read(zip).unwrap() == fs::read(original).unwrap());
}

#[test]
fn each_numbered_card_reads_as_the_number_that_it_shows() {
    assert_eq!(emblems(&print_and_read(&["--set", "numbers"], &[])), (4..=49).collect::<Vec<_>>());
    let flags = ["--set", "numbers", "--only", "37,37"];
    assert_eq!(emblems(&print_and_read(&flags, &["-gray"])), [37, 37]);
    assert_eq!(printed_words(&flags).matches("37").count(), 8);
}

#[test]
fn lost_cards_are_printed_alone() {
    let pages = print_and_read(&["--only", "Triangle+circle, bolt,blank,5,21,44,45,47", "--ink", "blue"], &[]);
    let mut spells: Vec<_> =
        listed(&pages, "cards").iter().map(|it| format!("{} {}", it["spell"], it["ink"])).collect();
    spells.sort();
    assert_eq!(spells, [r#""triangle" "blue""#, r#""triangle+circle" "blue""#]);
    assert_eq!((pages.len(), listed(&pages, "blanks").len(), emblems(&pages)), (1, 1, vec![5, 21, 44, 45, 47]));
    let whole_set = stdout(cards(Path::new("/dev/stdout"), &["--set", "players"]));
    let each = "45,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19";
    assert!(stdout(cards(Path::new("/dev/stdout"), &["--only", each])) == whole_set);
}

/// What one of poppler's programs says of a PDF.
fn poppler(program: &str, pdf: &[u8], more: &[&str]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, pdf).unwrap();
    String::from_utf8(stdout(Command::new(program).arg(file.path()).args(more).output().unwrap())).unwrap()
}

#[test]
fn the_committed_files_are_up_to_date_and_small_and_hold_their_fonts() {
    for (name, language, set) in [
        ("kit", "en", "all"),
        ("kit-fr", "fr", "all"),
        ("kit-zh-TW", "zh-TW", "all"),
        ("deck-fr", "fr", "spells"),
        ("deck-zh-TW", "zh-TW", "spells"),
    ] {
        let pdf = stdout(cards(Path::new("/dev/stdout"), &["--set", set, "--language", language]));
        assert!(pdf == fs::read(format!("cards/{name}.pdf")).unwrap(), "{name}.pdf is out of date: run `make cards`");
        assert!(pdf.len() < 10_000_000);
        let fonts = poppler("pdffonts", &pdf, &[]);
        let embedded: Vec<_> = fonts.lines().skip(2).map(|line| line.split_whitespace().rev().nth(4)).collect();
        assert!(!embedded.is_empty() && embedded.iter().all(|&it| it == Some("yes")), "{fonts}");
    }
}

#[test]
fn french_and_chinese_cards_read() {
    for language in ["fr", "zh-TW"] {
        assert_whole_deck(&print_and_read(&["--language", language], &[]), "black");
    }
}

/// `cargo bench --bench printed` does this under every condition.
#[test]
fn old_and_new_cards_from_every_printer_read_on_the_mat() {
    let (mut press, mut reader, mat) = (Press::default(), Reader::default(), press::mat());
    for (seed, printer) in (0..12).zip(Printer::value_variants().iter().copied().cycle()) {
        let mut trial = Trial::new(&[Condition::EVERYDAY[seed as usize % 4]], [640, 480], seed);
        trial.room.surface = Surface::Scan(mat);
        for edition in [Edition::First, Edition::Illustrated] {
            trial.cards[0] = press.printed(trial.cards[0], edition, printer, seed);
            let outcome = trial.judge(&reader.read(&trial.shoot(PixelFormat::Yuyv)));
            assert_eq!(outcome, Outcome::Right, "{edition:?} from {printer:?}, seed {seed}");
        }
    }
}

#[test]
fn a_printer_s_faults_and_a_card_s_picture_change_neither_its_spell_nor_its_ink() {
    let (mut press, mut reader, room) = (Press::default(), Reader::default(), Room::default());
    let (card, green) = (HeldCard::new(Spell::MEND), HeldCard { ink: Ink::Green, ..HeldCard::new(Spell::BASTION) });
    let mut faded = card;
    faded.wear.fade = 55;
    let infrared = Room { faults: Faults { infrared: 0.55, ..Faults::default() }, ..room };
    let cases = [
        ("dark green with no infrared filter", Printer::Heavy, green, infrared),
        ("dark green under a blue lamp", Printer::Heavy, green, Room { lamp: [0.75, 0.85, 1.0], ..room }),
        ("eyes as dark as the line", Printer::Heavy, HeldCard { ink: Ink::Green, ..card }, room),
        ("pale element edges", Printer::Fading, faded, room),
    ];
    for (name, printer, card, room) in cases {
        let printed = press.printed(card, Edition::Illustrated, printer, 1);
        let reading =
            reader.read(&Studio::new(400, 300, 1).with_room(room).shoot(&[HeldCard { height: 0.8, ..printed }]));
        let read = Vec::from_iter(reading.cards.iter().map(|read| (Some(read.spell), read.ink)));
        assert_eq!(read, [(card.spell, card.ink)], "{name}");
    }
    // The seed picks the crayon's colour, so these take in every one.
    for seed in 0..16 {
        let mut crayoned = HeldCard { height: 0.8, ..HeldCard::new(Spell::METEOR) };
        crayoned.wear.crayon = Some(Crayon { seed, pressure: 90, patchiness: 20 });
        let crayoned = press.printed(crayoned, Edition::Illustrated, Printer::Fading, 1);
        let reading = reader.read(&Studio::new(400, 300, 1).shoot(&[crayoned]));
        assert!(reading.cards.iter().all(|read| read.ink == Ink::Black), "crayon {seed}: {reading:?}");
    }
    let burnt_out = press.printed(green, Edition::Illustrated, Printer::Grey, 1);
    for brightness in [2.4, 2.6, 2.8, 3.0] {
        let mut studio = Studio::new(400, 300, 1).with_room(Room { brightness, falloff: 0.0, ..room });
        assert_eq!(reader.read(&studio.shoot(&[burnt_out])).blanks, [], "{brightness}");
    }
}

/// Films `card` a few times, each with other noise. It may be refused, but must not be read as another.
fn assert_never_misread(card: HeldCard, room: Room, seed: u64) {
    let mut studio = Studio::new(320, 240, seed).with_room(room);
    for _ in 0..3 {
        let cards = Reader::default().read(&studio.shoot(&[HeldCard { height: 0.85, ..card }])).cards;
        assert!(cards.iter().all(|read| (Some(read.spell), read.ink) == (card.spell, card.ink)), "{cards:?}, {seed}");
    }
}

#[test]
fn crayon_and_dappled_shade_never_make_faded_print_another_card() {
    let mut press = Press::default();
    // The seed picks the crayon's colour, and where the shade falls.
    for (spell, seed) in Spell::ALL.into_iter().zip(0..) {
        let mut faded = press.printed(HeldCard::new(spell), Edition::Illustrated, Printer::Fading, 0);
        assert_never_misread(faded, Room { dapple: 0.5, ..Room::default() }, seed);
        faded.wear.crayon = Some(Crayon { seed, pressure: 70, patchiness: 30 });
        assert_never_misread(faded, Room::default(), seed);
    }
}

#[test]
fn a_line_that_string_has_broken_is_not_joined_to_the_picture_round_it() {
    let mut press = Press::default();
    for (spell, towards) in Spell::ALL.into_iter().zip((0..).step_by(30)) {
        let mut card = press.printed(HeldCard::new(spell), Edition::Illustrated, Printer::Grey, 1);
        card.wear.strips[0] = Some(Strip { width: 45, offset: 50, towards });
        assert_never_misread(card, Room::default(), 1);
    }
}

#[test]
fn a_back_that_is_2_mm_out_with_a_spell_showing_through_is_a_back() {
    let (backs, mut reader) = (press::sheets(Set::Backs, Ink::Black, false, Deck::Moon), Reader::default());
    let mut studio = Studio::new(640, 480, 1).with_room(Room { surface: Surface::Wood, ..Room::default() });
    let errors = [[-2.0, 0.0], [2.0, 0.0], [0.0, -2.0], [0.0, 2.0], [1.4, 1.4], [-1.4, -1.4]].into_iter().cycle();
    for (front, [across, down]) in press::cards(Set::Spells, Ink::Black, false, Deck::Moon).iter().zip(errors) {
        let [left, top] = kit::card_places()[1];
        let back = press::cut(&backs[0], [left + across, top + down], spell::layout::CARD);
        let scan = Some(press::kept(Printer::TwoSided.print(&back, front)));
        let card = HeldCard { style: Style::Emblem(44), scan, ..HeldCard::new(Spell::BOLT) };
        let reading = reader.read(&studio.shoot(&[card]));
        let numbers: Vec<_> = reading.emblems.iter().map(|emblem| emblem.number).collect();
        assert_eq!((numbers, reading.cards.len(), reading.blanks.len()), (vec![44], 0, 0), "{across}, {down} mm out");
    }
}

#[test]
fn the_default_deck_is_the_committed_one_in_a_file_or_down_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    let (pdf, committed) = (folder.path().join("my deck.pdf"), fs::read("cards/deck.pdf").unwrap());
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
    assert!(complaint(cards(&pdf, &["--set", "lid"])).contains("players, heroes, numbers"));
    assert!(complaint(cards(&pdf, &["--from", "."])).contains("it goes with --set heroes"));
    assert!(complaint(cards(&pdf, &["--set", "heroes", "--from", "absent"])).contains("absent is not a folder"));
    assert!(
        complaint(cards(&pdf, &["--only", "bolt,star"])).contains("'star' for '--only <ID,...>': write a spell's id")
    );
    assert!(complaint(cards(&pdf, &["--only", "3"])).contains("number from 4 to 49"));
    assert!(complaint(cards(&pdf, &["--only", "43"])).contains("no card of the kit has the number 43"));
    assert!(complaint(cards(&pdf, &["--only", "5", "--set", "mat"])).contains("leave out --set"));
    assert!(complaint(cards(&pdf, &["--only", &["5"; 101].join(",")])).contains("100 cards at most"));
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
