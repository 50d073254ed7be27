//! `spellbox simulate trials`.

use serde_json::json;

use crate::games::Simulation;

pub fn run(simulation: &Simulation) -> anyhow::Result<()> {
    for (trial, number) in rules::trials::all().iter().zip(1..) {
        let [fewest, greedy] = [trial.solve(), trial.solve_greedily()].map(|casts| casts.map(|casts| casts.len()));
        if simulation.json {
            let solved = fewest.is_some();
            simulation.print(json!({
                "trial": trial.id, "number": number, "solved": solved, "fewest_cards": fewest, "greedy_cards": greedy
            }))?;
        } else {
            let [fewest, greedy] =
                [fewest, greedy].map(|cards| cards.map_or("loses".to_owned(), |cards| format!("needs {cards}")));
            simulation.print(format!("{number:2} {:16} the search {fewest}, the best forecast {greedy}", trial.id))?;
        }
    }
    Ok(())
}
