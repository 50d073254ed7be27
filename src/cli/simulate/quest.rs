//! `spellbox simulate quest`.

use std::collections::BTreeMap;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};
use rules::{
    Difficulty,
    quest::{
        Cast, Stop, Terms,
        book::{self, Hero},
        bots::{Bot, SEARCH_STAGES, best_rotation},
    },
};
use serde::Serialize;
use spell::Spell;
use words::Named;

use super::SimulationOptions;
use crate::terminal;

/// The terms of the runs.
#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Quest")]
pub struct Choices {
    /// How many of the ranks' rules apply [default: 0]
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=book::odds().ranks.len() as i64))]
    rank: Option<u8>,
    /// Who plays [default: quillon]
    #[arg(long, value_parser = any_hero())]
    hero: Option<&'static Hero>,
    /// Play Quest for two, with this hero on the right
    #[arg(long, value_parser = any_hero())]
    partner: Option<&'static Hero>,
}

fn any_hero() -> impl TypedValueParser<Value = &'static Hero> {
    let named = |id: String| book::heroes().iter().find(|hero| hero.id == id).expect("the id was checked");
    PossibleValuesParser::new(book::heroes().iter().map(|hero| hero.id.as_str())).map(named)
}

/// One bot's results.
#[derive(Default, Serialize)]
struct Tally {
    bot: &'static str,
    runs: u32,
    wins: u32,
    mean_foes_beaten: f64,
    /// `None` if no run was won.
    mean_rounds_to_win: Option<f64>,
    /// Each spell's share of all casts, from 0 to 1.
    spell_shares: BTreeMap<Spell, f64>,
    /// How many runs each foe ended.
    fell_to: BTreeMap<&'static str, u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rotation: Vec<Cast>,
}

pub fn run(options: &SimulationOptions, difficulty: Difficulty, choices: &Choices) -> anyhow::Result<()> {
    let terms = Terms {
        hero: choices.hero.unwrap_or(Terms::default().hero),
        partner: choices.partner,
        difficulty,
        rank: choices.rank.unwrap_or(0).into(),
    };
    let style = ProgressStyle::with_template("best spam    {wide_bar} {pos}/{len}")?;
    let bar = ProgressBar::new(SEARCH_STAGES as u64).with_style(style);
    let rotation = best_rotation(options.seed, terms, || bar.inc(1));
    bar.finish_and_clear();

    let beginners = [Bot::Novice, Bot::Plain].into_iter().filter(|_| terms.difficulty == Difficulty::Gentle);
    for bot in [Bot::Random, Bot::Spam(rotation), Bot::Skilled].into_iter().chain(beginners) {
        let tally = tally(bot, terms, options);
        let text = if options.json { serde_json::to_string(&tally)? } else { describe(&tally) };
        text.lines().try_for_each(terminal::print)?;
    }
    Ok(())
}

fn tally(bot: Bot, terms: Terms, options: &SimulationOptions) -> Tally {
    let mut tally = Tally { bot: bot.id(), runs: options.runs, ..Tally::default() };
    let (mut casts, mut foes, mut winning_rounds) = ([0.0; 12], 0.0, 0.0);
    for outcome in options.seeds(bot.id()).map(|seed| bot.play(seed, terms)) {
        casts.iter_mut().zip(outcome.casts).for_each(|(sum, count)| *sum += f64::from(count));
        foes += f64::from(outcome.run.foes_beaten);
        if outcome.run.stop == Stop::Won {
            tally.wins += 1;
            winning_rounds += f64::from(outcome.run.rounds);
        }
        if let Some((foe, _)) = outcome.fell_to {
            *tally.fell_to.entry(&foe.id).or_default() += 1;
        }
    }
    let ratio = |part: f64, whole: f64| (part / whole.max(1.0) * 1e4).round() / 1e4;
    tally.mean_foes_beaten = ratio(foes, tally.runs.into());
    tally.mean_rounds_to_win = (tally.wins > 0).then(|| ratio(winning_rounds, tally.wins.into()));
    tally.spell_shares = Spell::ALL.into_iter().zip(casts.map(|count| ratio(count, casts.iter().sum()))).collect();
    if let Bot::Spam(rotation) = bot {
        tally.rotation = rotation;
    }
    tally
}

fn describe(tally: &Tally) -> String {
    let Tally { bot, runs, wins, mean_foes_beaten, .. } = tally;
    let percent = 100.0 * f64::from(*wins) / f64::from(*runs);
    let mut text =
        format!("{bot:8} won {wins} of {runs} runs ({percent:.1}%), beating {mean_foes_beaten:.1} foes a run");
    if let Some(rounds) = tally.mean_rounds_to_win {
        text += &format!("; a win took {rounds:.0} rounds");
    }
    let rotation = tally.rotation.iter().map(|cast| format!("{} {}", cast.element.name(), cast.spell.name()));
    let shares = Spell::ALL.map(|spell| format!("{} {:.1}%", spell.name(), 100.0 * tally.spell_shares[&spell]));
    let falls = tally.fell_to.iter().map(|(foe, runs)| format!("{foe} {runs}"));
    for (label, parts) in [("rotation", rotation.collect()), ("casts", shares.to_vec()), ("fell to", falls.collect())] {
        if !parts.is_empty() {
            text += &format!("\n  {label}: {}", parts.join(", "));
        }
    }
    text
}
