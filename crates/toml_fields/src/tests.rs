use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

const CLEAN: &str = "title = \"The Ford\"\nhold_out = 3\nmap = '''\n==B=\n.t#.\n'''\nlines = [\n  \"ada: Go!\",\n]\n";

#[derive(Debug, PartialEq)]
struct Chapter(String, i32, String, Vec<String>);

fn chapter(text: &str) -> Result<Chapter, Mistakes> {
    let mistakes = RefCell::default();
    let chapter = read("f", text, &mistakes, |top| {
        top.table(&["title", "hold_out", "map", "lines"])?;
        let text = |field: Field| field.text().map(str::to_owned);
        let lines = top.each("lines", 9).into_iter().filter_map(text).collect();
        Some(Chapter(text(top.need("title")?)?, top.need("hold_out")?.number(1..=9)?, text(top.need("map")?)?, lines))
    });
    let mistakes = mistakes.into_inner();
    chapter.filter(|_| mistakes.all().is_empty()).ok_or(mistakes)
}

#[test]
fn a_slip_with_one_meaning_changes_nothing() {
    for typed in [
        CLEAN.replace("\"The Ford\"", "The Ford # no quotes"),
        CLEAN.replace("Ford\"", "Ford”"),
        CLEAN.replace(" \"", " “").replace('"', "”").replace("= '''", "= ‘’’").replace('\'', "’"),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace(" = ", "\u{3000}=\u{3000}"),
        format!("```toml\n{CLEAN}```"),
        CLEAN.replace('3', "\"3\""),
        CLEAN.replace('3', "３"),
        CLEAN.replace("title", "Title").replace("hold_out", "HOLD-OUT"),
    ] {
        assert_eq!(chapter(&typed).unwrap(), chapter(CLEAN).unwrap(), "{typed}");
    }
}

#[test]
fn mending_one_line_leaves_the_quotes_within_another() {
    let typed = CLEAN.replace("\"The Ford\"", "“The Ford”").replace("Go!", "“Go!”");
    assert_eq!(chapter(&typed).unwrap().3, ["ada: “Go!”"]);
}

#[test]
fn a_mistake_is_named_at_its_own_line_and_not_at_a_slip_before_it() {
    let said = |right, wrong| chapter(&CLEAN.replace("\"The Ford\"", "Ford").replace(right, wrong)).unwrap_err();
    assert_eq!(said("= 3", "= [3").all()[0].line, Some(3));
    assert_eq!(said("hold_out", "Title = 'B'\nhold_out").to_string(), "f:2: \"title\" is already set on line 1");
    assert_eq!(said("lines", "liens").to_string(), "f:7: unknown key \"liens\": did you mean \"lines\"?");
    assert!(said("\"ada: Go!\"", "“ada: “Go!””").to_string().ends_with("use straight quotes (\"), not curly ones"));
}

#[test]
#[should_panic(expected = "cards/f.toml:2: invalid type")]
fn an_embedded_file_names_its_line() {
    embedded::<std::collections::BTreeMap<String, u8>>("cards/f.toml", "a = 1\nb = true");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(2000) })]

    #[test]
    fn any_damage_is_read_or_blamed_on_a_line_that_is_there(
        at in 0..CLEAN.len() - 3,
        cut in 0..3_usize,
        litter in "[\\[\\]{}=\"'#.,\n 1aé“’\\\\\u{a0}]{0,4}",
    ) {
        let text = [&CLEAN[..at], &litter, &CLEAN[at + cut..]].concat();
        if let Err(mistakes) = chapter(&text) {
            prop_assert!(!mistakes.all().is_empty());
            for mistake in mistakes.all() {
                prop_assert!((1..=text.lines().count()).contains(&mistake.line.unwrap()), "{mistakes}");
            }
        }
    }
}

#[test]
fn a_small_file_that_would_take_much_memory_is_refused_before_it_is_parsed() {
    let dotted: String = (0..200).map(|key| format!("k{key}{} = 1\n", ".a".repeat(60))).collect();
    for (rest, limit) in [
        (dotted, "6000 lists and tables"),
        (format!("more = [{}]", "{a=1},".repeat(7000)), "6000 lists and tables"),
        (format!("more = [{}]", "1,".repeat(40_000)), "60000 keys"),
    ] {
        let mistakes = chapter(&format!("{CLEAN}{rest}")).unwrap_err().to_string();
        assert!(mistakes.contains(limit), "{mistakes}");
    }
}

#[test]
fn the_dots_of_a_large_map_between_curly_quotes_are_no_tables() {
    let rows = format!("{}\n", ".".repeat(100)).repeat(100);
    assert_eq!(chapter(&CLEAN.replace("==B=\n.t#.\n", &rows).replace('\'', "’")).unwrap().2, rows);
}
