use proptest::{
    prelude::*,
    sample::{Index, select},
};

use super::*;
use crate::properties::cases;

const CHAPTER: &str = r#"title = "One"
map = '''
..V.#
.S..C
'''
start = [[1, 1]]
enemies = [
  { class = "pirate", at = [4, 1], items = ["iron_axe"] },
  { who = "rogue", at = [4, 2] },
]
village = [{ at = [3, 1], gold = 5 }]
shop = [{ at = [2, 2], stock = ["potion"] }]
talk = [{ by = "hero", to = "rogue" }]
[[scene]]
when = "turn 2"
lines = ["hero: Hello."]
"#;

fn complaint(files: &[(&str, &str)]) -> String {
    load(&[files, &[("one.toml", CHAPTER)]].concat()).map(drop).unwrap_err().to_string()
}

#[test]
fn each_mistake_in_a_chapter_is_named_once_with_its_line() {
    let cases = [
        (".S..C\n", ".S..C\n...\n", "5: row 3 of the map has 3 tiles, but the others have 5"),
        (".S..C", ".S?.C", "4: unknown tile '?' in column 3: the tiles are . plain, = road"),
        (
            ".S..C",
            ".S.~C",
            "4: the castle at [5, 2] cannot be reached by Hero from [1, 1]\none.toml:9: Rogue cannot stand",
        ),
        (".S..C", ".S...", "2: the map has no castle (C)"),
        (".S..C", ".SV.C", "4: the village at [3, 2] needs a [[village]] with at = [3, 2]"),
        ("iron_axe", "iorn_axe", "8: unknown item \"iorn_axe\": did you mean \"iron_axe\"?"),
        ("iron_axe", "iron_bow", "8: Pirate cannot use the Iron bow"),
        ("pirate", "dragon", "8: unknown class \"dragon\": choose from lord, thief"),
        ("[4, 1]", "[5, 1]", "8: Pirate cannot stand on the wall at [5, 1]"),
        ("[4, 1]", "[0, 1]", "8: [0, 1] is off the map, which runs from [1, 1] to [5, 2]"),
        ("[4, 1]", "[1, 1]", "8: two units start at [1, 1]"),
        ("[4, 1]", "4", "8: a place is written [column, row]"),
        ("items =", "itmes =", "8: unknown key \"itmes\": did you mean \"items\"?"),
        ("[4, 2]", "[4, 2], level = 3", "9: \"level\" cannot go with \"who\""),
        ("[[1, 1]]", "[1, 1]", "6: \"start\" is a list of places"),
        ("[3, 1]", "[4, 1]", "11: [4, 1] is a plain tile, not a village: did you mean [3, 1]?"),
        ("gold = 5", "gold = \"five\"", "11: \"gold\" must be a whole number from 0 to 999999"),
        ("gold = 5", "recruit = \"hero\"", "11: \"hero\" may be in the company already"),
        ("to = \"rogue\"", "to = \"friend\"", "13: \"friend\" is not among this chapter's enemies"),
        ("by = \"hero\"", "by = \"friend\"", "13: \"friend\" is not in the company by now"),
        ("turn 2", "turn two", "15: \"turn\" needs a number"),
        ("turn 2", "vicotry", "15: unknown moment \"vicotry\": did you mean \"victory\"?"),
        ("hero: ", "herp: ", "16: unknown speaker \"herp\": did you mean \"hero\"?"),
        ("hero: ", "", "16: a line must start with who says it"),
        ("Hello", "Snow ☃", "16: the game's font has no '☃'"),
        (
            "One",
            "一二三四五六七八九十一二三四五六七",
            "1: this text has 34 letters, since a Chinese character counts as two",
        ),
        ("title = \"One\"", "", "1: \"title\" is missing"),
        ("Hello.", "{story-lost}", "16: there is no built-in text \"story-lost\""),
        ("\"turn 2\"", "“turn “2””", "15: "),
    ];
    for (right, wrong, expected) in cases {
        let said = complaint(&[("one.toml", &CHAPTER.replacen(right, wrong, 1))]);
        assert!(said.starts_with(&format!("one.toml:{expected}")), "{wrong}: {said}");
        assert_eq!(said.lines().count(), expected.lines().count(), "{said}");
        assert_eq!(said.contains("straight quotes"), wrong.contains('“'), "{said}");
    }
}

#[test]
fn mistakes_in_several_files_are_all_named() {
    let main = CAMPAIGN.replace("\"two\"", "\"three\"").replace("flier", "flyer");
    let items = format!("{ITEMS}wand = {{ family = \"staff\", uses = 3, price = 1 }}");
    let said = complaint(&[
        ("campaign.toml", &main),
        ("items.toml", &items),
        ("one.toml", &CHAPTER.replace("potion", "lotion")),
    ]);
    let expected = [
        "items.toml:4: \"heals\" is missing",
        "campaign.toml:5: there is no file three.toml in this folder",
        "campaign.toml:9: unknown class \"flyer\": did you mean \"flier\"?",
        "one.toml:12: unknown item \"lotion\": did you mean \"potion\"?",
    ];
    assert_eq!(said.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_table_that_is_not_toml_is_the_only_thing_blamed() {
    let said = complaint(&[("items.toml", &ITEMS.replacen('}', "", 1))]);
    assert!(said.starts_with("items.toml:") && said.lines().count() == 1, "{said}");
}

#[test]
fn a_newer_version_a_path_and_anything_past_the_limits_are_refused() {
    let main = |right, wrong: &str| complaint(&[("campaign.toml", &CAMPAIGN.replace(right, wrong))]);
    assert_eq!(
        main("version = 1", "version = 3\nmusic = 1"),
        "campaign.toml:1: version 3 needs a newer Spellbox: this one reads version 2"
    );
    assert!(main("\"two\"", "\"../two\"").starts_with("campaign.toml:5: \"../two\" cannot be an id"));
    assert!(main("\"two\"", &"\"two\",".repeat(50)).contains("\"chapters\" has 51 entries: the limit is 50"));
    let chapter = |right, wrong: String| complaint(&[("one.toml", &CHAPTER.replace(right, &wrong))]);
    assert_eq!(chapter("..V.#", ".".repeat(101)), "one.toml:2: the map is 101 by 2: the limit is 100 by 100");
    assert_eq!(chapter("Hello.", "o".repeat(161)), "one.toml:16: this text has 161 letters: the limit is 160");
    assert!(chapter("\"hero: Hello.\"", "1,".repeat(9000)).ends_with("stopped after 100 mistakes"));
}

#[test]
fn names_and_punctuation_are_read_as_people_type_them() {
    let typed = CHAPTER
        .replace("iron_axe", "Iron Axe")
        .replace("when ", "When\u{a0}")
        .replace("\"turn 2\"", "“turn 2”")
        .replace("hero: Hello.", "Hero :  It’s “late”, Zoe\u{308}…")
        .replace("\n..V.#", "\n\n  ..V.# \t");
    let campaign = load(&[("one.toml", &typed)]).unwrap();
    let chapter = &campaign.chapters[0];
    assert_eq!(chapter.arrivals[0].unit.bag[0].id, id("iron_axe"));
    assert_eq!(&*chapter.scenes[0].1[0].text, "It's \"late\", Zoë...");
    assert_eq!(chapter.map, load(&[("one.toml", CHAPTER)]).unwrap().chapters[0].map);
}

#[test]
fn only_a_whole_text_in_braces_comes_from_the_catalogue() {
    let said =
        |words| load(&[("one.toml", &CHAPTER.replace("Hello.", words))]).unwrap().chapters[0].scenes[0].1.clone();
    assert_eq!(&*said("{story-one-well-met}")[0].text, "Well met");
    for own in ["{sighs}", "See {story-one-well-met}", "story-one-well-met"] {
        assert_eq!(&*said(own)[0].text, own);
    }
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn any_slip_of_the_keys_is_refused_or_can_be_played(
        file in 0..3_usize,
        place: Index,
        cut in 0..2_usize,
        slip in select(&["", "0", "9", "99", "-", " ", "\n", "#", "é", "\"", "”", "[]", "~", "C", ","][..]),
    ) {
        let mut files = [CHAPTER, CAMPAIGN, ITEMS].map(str::to_owned);
        let place = place.index(files[file].len() - 1);
        files[file].replace_range(place..place + cut, slip);
        match load(&[("one.toml", &files[0]), ("campaign.toml", &files[1]), ("items.toml", &files[2])]) {
            Err(mistakes) => prop_assert!(mistakes.all().first().is_some_and(|first| first.line.is_some())),
            Ok(campaign) => {
                let campaign = Arc::new(campaign);
                let mut game = Game::new(campaign.clone(), RuleOptions::default(), 1);
                bot::Bot::Careful.play_chapter(&mut game);
                prop_assert_eq!(Game::resume(campaign, game.save().clone()).err(), None);
            }
        }
    }
}
