//! `spellbox simulate versus`.

use rules::versus::bots::Bot;
use serde_json::json;

use crate::games::Simulation;

pub fn run(simulation: &Simulation) -> anyhow::Result<()> {
    for bot in [Bot::Rush, Bot::Peek] {
        let wins: u32 = simulation.seeds(bot.id()).map(|seed| bot.wins_from_both_seats(Bot::FaceDown, seed)).sum();
        let (against, matches) = (Bot::FaceDown.id(), 2 * simulation.runs);
        let share = f64::from(wins) / f64::from(matches);
        if simulation.json {
            simulation.print(
                json!({"bot": bot.id(), "against": against, "runs": matches, "wins": wins, "win_rate": share}),
            )?;
        } else {
            let percent = 100.0 * share;
            simulation
                .print(format!("{:5} won {wins} of {matches} matches against {against}: {percent:.1}%", bot.id()))?;
        }
    }
    Ok(())
}
