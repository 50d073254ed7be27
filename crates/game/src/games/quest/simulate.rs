//! `spellbox simulate quest`.

use std::collections::BTreeMap;

use rules::{
    Difficulty,
    quest::{
        Cast, Stop, Terms,
        bots::{Bot, SEARCH_STAGES, best_rotation},
    },
};
use serde::Serialize;
use spell::Spell;
use words::Named;

use crate::games::Simulation;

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

pub fn run(simulation: &Simulation) -> anyhow::Result<()> {
    let terms = Terms { difficulty: simulation.difficulty.unwrap_or_default(), ..simulation.terms };
    let mut stages = (simulation.progress)("best spam", SEARCH_STAGES as u32);
    let rotation = best_rotation(simulation.seed, terms, move || _ = stages.next());

    let beginners = [Bot::Novice, Bot::Plain].into_iter().filter(|_| terms.difficulty == Difficulty::Gentle);
    for bot in [Bot::Random, Bot::Spam(rotation), Bot::Skilled].into_iter().chain(beginners) {
        let tally = tally(bot, terms, simulation);
        let text = if simulation.json { serde_json::to_string(&tally)? } else { describe(&tally) };
        text.lines().try_for_each(simulation.print)?;
    }
    Ok(())
}

fn tally(bot: Bot, terms: Terms, simulation: &Simulation) -> Tally {
    let mut tally = Tally { bot: bot.id(), runs: simulation.runs, ..Tally::default() };
    let (mut casts, mut foes, mut winning_rounds) = ([0.0; 12], 0.0, 0.0);
    for outcome in simulation.seeds(bot.id()).map(|seed| bot.play(seed, terms)) {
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
