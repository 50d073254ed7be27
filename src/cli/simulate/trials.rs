//! `spellbox simulate trials`.

use serde_json::json;

use super::SimulationOptions;
use crate::terminal;

pub fn run(options: &SimulationOptions) -> anyhow::Result<()> {
    for (trial, number) in rules::trials::all().iter().zip(1..) {
        let [fewest, greedy] = [trial.solve(), trial.solve_greedily()].map(|casts| casts.map(|casts| casts.len()));
        if options.json {
            let solved = fewest.is_some();
            terminal::print(json!({
                "trial": trial.id, "number": number, "solved": solved, "fewest_cards": fewest, "greedy_cards": greedy
            }))?;
        } else {
            let [fewest, greedy] =
                [fewest, greedy].map(|cards| cards.map_or("loses".to_owned(), |cards| format!("needs {cards}")));
            terminal::print(format!("{number:2} {:16} the search {fewest}, the best forecast {greedy}", trial.id))?;
        }
    }
    Ok(())
}
