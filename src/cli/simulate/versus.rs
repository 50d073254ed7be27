//! `spellbox simulate versus`.

use rules::versus::bots::Bot;
use serde_json::json;

use super::SimulationOptions;
use crate::terminal;

pub fn run(options: &SimulationOptions) -> anyhow::Result<()> {
    for bot in [Bot::Rush, Bot::Peek] {
        let wins: u32 = options.seeds(bot.id()).map(|seed| bot.wins_from_both_seats(Bot::FaceDown, seed)).sum();
        let (against, matches) = (Bot::FaceDown.id(), 2 * options.runs);
        let share = f64::from(wins) / f64::from(matches);
        if options.json {
            terminal::print(
                json!({"bot": bot.id(), "against": against, "runs": matches, "wins": wins, "win_rate": share}),
            )?;
        } else {
            let percent = 100.0 * share;
            terminal::print(format!(
                "{:5} won {wins} of {matches} matches against {against}: {percent:.1}%",
                bot.id()
            ))?;
        }
    }
    Ok(())
}
