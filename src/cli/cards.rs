//! `spellbox cards`: the deck, or another set of the kit, as a PDF.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use kit::{Card, Contents, Deck, Paper, PrintOptions, Set};
use rules::campaign::{CARDS_FILE, Campaign, HERO_NUMBERS};
use spell::{Ink, Spell, layout::EMBLEM_NUMBERS};

use crate::{
    app::{campaign_folder, languages, store},
    terminal::warn,
};

/// The most cards that `--only` takes, which is more than the kit has.
const MOST_CARDS: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// The PDF to write
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
    /// What to print
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "spells", value_parser = one_of(&Set::ALL, Set::id))]
    set: Set,
    /// Print only these cards: a spell's id such as triangle+circle, blank, or an emblem's number
    #[arg(long, value_name = "ID,...", value_delimiter = ',', value_parser = card)]
    only: Vec<Card>,
    /// The size of the paper
    #[arg(long, ignore_case = true, default_value = "a4", value_parser = one_of(&Paper::ALL, Paper::id))]
    paper: Paper,
    /// The colour of the shapes. In Quest, a coloured card always has that colour's element
    #[arg(long, value_name = "COLOUR", ignore_case = true, default_value = "black", value_parser = one_of(&Ink::ALL, Ink::id))]
    ink: Ink,
    /// Use little ink: the pictures of spells and backs are outlines to colour in
    #[arg(long)]
    plain: bool,
    /// Which of the two decks: gold or violet [default: sun]
    #[arg(long, ignore_case = true, value_parser = one_of(&Deck::ALL, Deck::id))]
    deck: Option<Deck>,
    /// Print the heroes of the campaign in this folder
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    /// en, fr, zh-TW or a .ftl file [default: this computer's own, or English]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
}

fn one_of<T: Copy + Send + Sync>(all: &'static [T], id: fn(T) -> &'static str) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(id))
        .try_map(move |word| all.iter().copied().find(|&it| id(it).eq_ignore_ascii_case(&word)).ok_or("not a choice"))
}

fn card(id: &str) -> Result<Card, String> {
    let id = id.split_whitespace().collect::<String>().to_lowercase();
    let emblem = id.parse().ok().filter(|number| EMBLEM_NUMBERS.contains(number)).map(Card::Emblem);
    let spell = Spell::ALL.into_iter().find(|spell| spell.to_string() == id || spell.key() == id).map(Card::Spell);
    emblem.or(spell).or((id == "blank").then_some(Card::Blank)).ok_or_else(|| {
        let (first, last) = EMBLEM_NUMBERS.into_inner();
        format!("write a spell's id such as triangle+circle, blank, or an emblem's number from {first} to {last}")
    })
}

/// The cards that `--only` names. With the set of numbers, a number is that set's card and not the kit's.
fn chosen(only: Vec<Card>, set: Set, options: &PrintOptions) -> anyhow::Result<Vec<Card>> {
    ensure!(only.len() <= MOST_CARDS, "--only takes {MOST_CARDS} cards at most");
    let choose = |card| match (set, card) {
        (Set::Backs | Set::Guide | Set::Mat | Set::Box | Set::Stand, _) => {
            bail!("--only picks the faces of cards, and the set \"{}\" has none: leave out --set", set.id())
        }
        (Set::Numbers, Card::Emblem(number)) => Ok(Card::Numbered(number)),
        (_, Card::Emblem(number)) if !card.exists(options) => bail!(
            "no card of the kit has the number {number}: add --from DIR for your own campaign's hero, or --set numbers"
        ),
        _ => Ok(card),
    };
    only.into_iter().map(choose).collect()
}

pub fn run(Args { out, set, only, paper, ink, plain, deck, from, language }: Args) -> anyhow::Result<()> {
    let flags: [(&str, bool, &[Set]); 4] = [
        ("--ink", ink != Ink::Black, &[Set::Spells, Set::All]),
        ("--plain", plain, &[Set::Spells, Set::Blanks, Set::Backs, Set::All]),
        ("--deck", deck.is_some(), &[Set::Spells, Set::Blanks, Set::Backs]),
        ("--from", from.is_some(), &[Set::Heroes, Set::All]),
    ];
    // Single cards may come from any set.
    let unused = flags.into_iter().find(|(_, given, sets)| *given && !sets.contains(&set) && only.is_empty());
    if let Some((flag, _, sets)) = unused {
        let sets: Vec<_> = sets.iter().map(|set| set.id()).collect();
        bail!("{flag} changes nothing in the set \"{}\": it goes with --set {}", set.id(), sets.join(", "));
    }
    if out.is_dir() {
        bail!("{} is a folder: give --out a file, such as {}", out.display(), out.join("deck.pdf").display());
    }
    if let Some(folder) = out.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        bail!("cannot write {}: there is no folder {}; create it first", out.display(), folder.display());
    }
    languages::add_found(None, store::default_folder().as_deref()).iter().for_each(|it| log::warn!("{}", it.worded()));
    let language = language.as_deref().map_or_else(|| Ok(languages::of_the_desktop()), languages::given)?;
    let campaign = from.as_deref().map_or_else(|| Ok(story::built_in()), campaign_folder::load)?;
    let options = PrintOptions { paper, ink, plain, deck: deck.unwrap_or(Deck::Sun), campaign: &campaign };
    let cards = chosen(only, set, &options)?;
    let contents = if cards.is_empty() { Contents::Set(set) } else { Contents::Cards(&cards) };
    let missing = String::from_iter(words::speaking(language, || kit::missing_letters_in(contents, &options)));
    if !missing.is_empty() {
        bail!(
            "the printed typefaces lack {missing}, which would come out as boxes: use other letters, or another --language"
        );
    }
    let pdf = words::speaking(language, || kit::pdf(contents, &options));
    replace(&out, &pdf).with_context(|| format!("cannot write {} (try another place for --out)", out.display()))?;
    warn(format!("Wrote {}. Print it at 100% (actual size), on matt paper or card.", out.display()));
    let is_hero = |card: &Card| matches!(card, Card::Emblem(number) if HERO_NUMBERS.contains(number));
    if let Some(folder) = from.filter(|_| !campaign.cards_are_fixed && (cards.is_empty() || cards.iter().any(is_hero)))
    {
        fix_numbers(&folder, &campaign);
    }
    Ok(())
}

/// Notes the heroes' numbers in the campaign's folder. Where that cannot be done, the cards are still good.
fn fix_numbers(folder: &Path, campaign: &Campaign) {
    let (path, text) = (folder.join(CARDS_FILE), campaign.cards_file());
    let written = if folder.is_dir() { replace(&path, text.as_bytes()) } else { Err(io::Error::other("it is zipped")) };
    match written {
        Ok(()) => warn(format!("Wrote {}, which keeps these cards right when the cast changes.", path.display())),
        Err(error) => {
            warn(format!("warning: cannot note the cards' numbers in {}: {error}.", folder.display()));
            warn(format!("To keep them right when the cast changes, save this as {CARDS_FILE}, beside campaign.toml:"));
            text.lines().filter(|line| !line.starts_with('#')).for_each(warn);
        }
    }
}

/// Writes beside `path` and then renames, so that a failure leaves whatever was there before.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        // A pipe or a device must be written to, not replaced.
        Some(old) if !old.is_file() => return fs::write(path, bytes),
        Some(old) if old.permissions().readonly() => return Err(io::Error::other("the file is read-only")),
        _ => {}
    }
    // A link stays a link.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = path.with_file_name(format!(".spellbox-cards-{}.tmp", std::process::id()));
    let mut file = File::create(&draft)?;
    let written = file
        .write_all(bytes)
        .and_then(|()| old.map_or(Ok(()), |old| file.set_permissions(old.permissions())))
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&draft, &path));
    if written.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft);
    }
    written
}
