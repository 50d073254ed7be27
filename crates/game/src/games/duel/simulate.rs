//! `spellbox simulate duel`.

use rules::duel::bots::Bot;
use serde_json::json;

use crate::games::Simulation;

pub fn run(simulation: &Simulation) -> anyhow::Result<()> {
    for bot in Bot::ALL {
        let mut scores: Vec<u32> = simulation.seeds(bot.id()).map(|seed| bot.play(seed)).collect();
        scores.sort_unstable();
        let (runs, median, best) = (scores.len(), scores[scores.len() / 2], scores[scores.len() - 1]);
        // A duel always ends in a fall, so a run counts as won if it beat a foe.
        let wins = scores.iter().filter(|&&score| score > 0).count();
        if simulation.json {
            let line = json!({"bot": bot.id(), "runs": runs, "wins": wins, "median_score": median, "best_score": best});
            simulation.print(line)?;
        } else {
            simulation.print(format!(
                "{:9} median score {median:2}, best {best:2}, beat a foe in {wins} of {runs} runs",
                bot.id()
            ))?;
        }
    }
    Ok(())
}
