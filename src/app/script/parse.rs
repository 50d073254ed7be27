//! The text of a script, as steps.

use std::path::PathBuf;

use anyhow::{Context, anyhow, bail, ensure};
use game::{Destination, stick::Offer};
use simulated::{HeldCard, Medium, Style};
use spell::{Ink, Spell, layout::EMBLEM_NUMBERS};
use ui::input::Key;

/// The longest that one step may take, in seconds: a day.
const LONGEST_STEP_SECONDS: f64 = 86_400.0;
const STEPS: &str =
    "show, hold, hide, unplug, wait, key, press, click, open, shot, state, stick, pull, offer and built-in";

/// One line of a script.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Show(PathBuf),
    /// Cards under the simulated camera; none for `hide`.
    Hold(Vec<HeldCard>),
    Unplug,
    Wait(f64),
    Key(Key),
    Press(f64),
    /// From 0 to 1 across and down the screen.
    Click([f32; 2]),
    /// A screen, by a name that [`Destination::with_screen_name`] knows.
    Open(String),
    Shot(PathBuf),
    State,
    /// A folder that stands for a USB stick.
    Stick(PathBuf),
    Pull,
    /// An update on the stick.
    Offer(Offer),
    /// The game that came with the image, which an update has replaced.
    BuiltIn(Offer),
}

/// Every step with its line number, or the first mistake.
pub fn parse(text: &str) -> anyhow::Result<Vec<(usize, Step)>> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    lines.map(|(number, line)| Ok((number, step(line).with_context(|| format!("line {number}"))?))).collect()
}

fn step(line: &str) -> anyhow::Result<Step> {
    let (word, rest) =
        line.split_at(line.find(|letter: char| letter.is_whitespace() || letter == '#').unwrap_or(line.len()));
    let plain = rest.split('#').next().unwrap_or_default().trim().to_lowercase();
    let bare =
        |step| if plain.is_empty() { Ok(step) } else { Err(anyhow!("{word} takes nothing after it, not \"{plain}\"")) };
    Ok(match word.to_lowercase().as_str() {
        "show" => Step::Show(file(word, rest)?),
        "shot" => Step::Shot(file(word, rest)?),
        "hold" => Step::Hold(plain.split(',').map(card).collect::<Result<_, _>>()?),
        "hide" => bare(Step::Hold(Vec::new()))?,
        "unplug" => bare(Step::Unplug)?,
        "state" => bare(Step::State)?,
        "stick" => Step::Stick(file(word, rest).ok().context("stick needs the name of a folder")?),
        "pull" => bare(Step::Pull)?,
        "offer" | "built-in" if plain.is_empty() => bail!("{word} needs a version"),
        "offer" => Step::Offer(plain.as_str().into()),
        "built-in" => Step::BuiltIn(plain.as_str().into()),
        "wait" => Step::Wait(seconds(&plain)?),
        "press" => Step::Press(if plain.is_empty() { 0.0 } else { seconds(&plain)? }),
        "open" if Destination::with_screen_name(&plain).is_some() => Step::Open(plain),
        "open" => bail!("\"{plain}\" is not a screen; the screens are {}", Destination::screen_names().join(", ")),
        "click" => Step::Click(place(&plain)?),
        "key" => Step::Key(key(&plain)?),
        _ => bail!("\"{word}\" is not a step; the steps are {STEPS}"),
    })
}

/// A file's name may hold spaces, and a `#` that does not follow one. In quotes it may hold anything.
fn file(word: &str, rest: &str) -> anyhow::Result<PathBuf> {
    let name = match rest.trim().strip_prefix('"').and_then(|quoted| quoted.split_once('"')) {
        Some((name, _)) => name,
        None => {
            let comment = rest.match_indices('#').find(|&(at, _)| at == 0 || rest[..at].ends_with(char::is_whitespace));
            rest[..comment.map_or(rest.len(), |(at, _)| at)].trim()
        }
    };
    ensure!(!name.is_empty(), "{word} needs the name of a picture file");
    Ok(name.into())
}

fn seconds(text: &str) -> anyhow::Result<f64> {
    let number = text.parse().ok().filter(|seconds| (0.0..=LONGEST_STEP_SECONDS).contains(seconds));
    number
        .with_context(|| format!("\"{text}\" is not a number of seconds from 0 to {LONGEST_STEP_SECONDS}, such as 1.5"))
}

fn place(text: &str) -> anyhow::Result<[f32; 2]> {
    let share = |word: &str| word.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    let shares: Option<Vec<f32>> = text.split_whitespace().map(share).collect();
    shares.and_then(|shares| shares.try_into().ok()).context("click takes two numbers from 0 to 1, such as 0.5 0.25")
}

fn key(name: &str) -> anyhow::Result<Key> {
    let found = Key::all().into_iter().find(|key| key.id() == name);
    found.with_context(|| format!("\"{name}\" is not a key; the keys are {}", Key::all().map(Key::id).join(", ")))
}

/// `SPELL`, `blank`, `emblem NUMBER` or `monster MEDIUM NUMBER`, then any of `INK`, `at X Y`, `turn DEGREES` and `size HEIGHT`.
/// An emblem also takes a spell, as the picture in its window.
fn card(text: &str) -> anyhow::Result<HeldCard> {
    let mut words = text.split_whitespace();
    let mut card = match words.next().context("hold needs a spell, blank, or emblem NUMBER")? {
        "blank" => HeldCard::blank(),
        "emblem" => {
            let number =
                words.next().and_then(|text| text.parse().ok()).filter(|number| EMBLEM_NUMBERS.contains(number));
            let (first, last) = EMBLEM_NUMBERS.into_inner();
            HeldCard::emblem(number.with_context(|| format!("emblem takes a number from {first} to {last}"))?)
        }
        "monster" => {
            let medium = words.next().and_then(|word| Medium::ALL.into_iter().find(|medium| medium.id() == word));
            let drawing = medium.zip(words.next().and_then(|text| text.parse().ok()));
            let (medium, seed) = drawing.context("monster takes pencil, crayon or felt, and then any whole number")?;
            HeldCard { style: Style::Monster(medium, seed), ..HeldCard::blank() }
        }
        id => HeldCard::new(id.parse().map_err(anyhow::Error::msg)?),
    };
    while let Some(word) = words.next() {
        let mut number = |range: std::ops::RangeInclusive<f32>| {
            let number = words.next().and_then(|text| text.parse().ok()).filter(|number| range.contains(number));
            number.with_context(|| format!("{word} takes numbers from {} to {}", range.start(), range.end()))
        };
        match (word, Ink::ALL.into_iter().find(|ink| ink.id() == word)) {
            ("at", _) => card.centre = [number(0.0..=1.0)?, number(0.0..=1.0)?],
            ("turn", _) => card.turn = number(0.0..=360.0)?,
            ("size", _) => card.height = number(0.05..=1.0)?,
            (_, Some(ink)) => card.ink = ink,
            _ if matches!(card.style, Style::Emblem(_)) && word.parse::<Spell>().is_ok() => {
                card.spell = word.parse().ok()
            }
            (_, None) => bail!("\"{word}\" is not an ink, at X Y, turn DEGREES or size HEIGHT"),
        }
    }
    Ok(card)
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

    use super::*;

    #[test]
    fn steps_are_read_as_people_type_them() {
        let text = "# a duel\n\n  Show my cards/no#1.jpg  # first\nWAIT\t1.5#s\nkey F2\npress\npress 0.8\nshot \"a #2.png\"\nhide\nstate";
        let expected = [
            (3, Step::Show("my cards/no#1.jpg".into())),
            (4, Step::Wait(1.5)),
            (5, Step::Key(Key::F2)),
            (6, Step::Press(0.0)),
            (7, Step::Press(0.8)),
            (8, Step::Shot("a #2.png".into())),
            (9, Step::Hold(Vec::new())),
            (10, Step::State),
        ];
        assert_eq!(parse(text).unwrap(), expected);
    }

    #[test]
    fn hold_places_several_cards() {
        let bolt = HeldCard { ink: Ink::Red, centre: [0.25, 0.5], turn: 90.0, ..HeldCard::new(Spell::BOLT) };
        assert_eq!(
            step("hold triangle red at 0.25 0.5 turn 90, blank").unwrap(),
            Step::Hold(vec![bolt, HeldCard::blank()])
        );
    }

    #[test]
    fn hold_takes_emblems_and_a_picture_for_their_windows() {
        let hero = HeldCard { centre: [0.25, 0.5], turn: 90.0, height: 0.3, ..HeldCard::emblem(20) };
        let player = HeldCard { spell: Some(Spell::BOLT), ink: Ink::Red, ..HeldCard::emblem(4) };
        let line = "hold Emblem 20 at 0.25 0.5 turn 90 size 0.3, emblem 4 red triangle";
        assert_eq!(step(line).unwrap(), Step::Hold(vec![hero, player]));
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        let mistakes = [
            ("jump", "\"jump\" is not a step"),
            ("wait", "\"\" is not a number of seconds"),
            ("wait -1", "\"-1\" is not a number of seconds"),
            ("wait nan", "\"nan\" is not a number of seconds"),
            ("press 1e99", "\"1e99\" is not a number of seconds"),
            ("open attic", "\"attic\" is not a screen; the screens are title, trials, quest,"),
            ("click 0.5", "click takes two numbers"),
            ("click 240 100", "click takes two numbers"),
            ("key f9", "\"f9\" is not a key"),
            ("show # nothing", "show needs the name"),
            ("hide now", "hide takes nothing"),
            ("hold star", "\"star\" is not a spell"),
            ("hold emblem 3", "emblem takes a number from 4 to 49"),
            ("hold emblem", "emblem takes a number"),
            ("hold monster chalk 1", "monster takes pencil, crayon or felt"),
            ("hold circle at 2", "at takes numbers from 0 to 1"),
        ];
        for (line, complaint) in mistakes {
            let error = format!("{:#}", parse(&format!("state\n{line}")).unwrap_err());
            assert!(error.starts_with("line 2: ") && error.contains(complaint), "{error}");
        }
    }

    const PIECES: &[&str] =
        &["show", "hold", "wait", "key", " ", " ", "\t", "#", "\"", ",", "é", "at", "0.5", "circle", "up"];

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(5000) })]

        #[test]
        fn any_jumble_gives_one_step_or_names_its_line(pieces in vec(select(PIECES), 0..7)) {
            let line = pieces.concat();
            match parse(&line) {
                Ok(steps) => prop_assert_eq!(steps.is_empty(), line.trim().starts_with('#') || line.trim().is_empty()),
                Err(error) => prop_assert_eq!(error.to_string(), "line 1"),
            }
        }

        #[test]
        fn a_wait_means_the_same_however_it_is_typed(seconds in 0.0..=LONGEST_STEP_SECONDS, word in "[ \t]*(wait|Wait|WAIT)[ \t]+", rest in " *(#.*)?") {
            prop_assert_eq!(parse(&format!("\n{word}{seconds}{rest}")).unwrap(), [(2, Step::Wait(seconds))]);
        }
    }
}
