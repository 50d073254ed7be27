//! How long a whole enemy phase takes to plan and carry out, and how that grows with the map.
//!
//! It fails if a phase outlasts a frame, or if ten times the tiles cost more than twenty times the time.

#[path = "scenes/country.rs"]
mod country;

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use country::ranges;
use rules::campaign::{Command, Game, RuleOptions, Stage, Team, bot::Bot};

const FRAME: Duration = Duration::from_micros(33_333);
/// Linear growth would give 10, and quadratic 100.
const WORST_RATIO: f64 = 20.0;

/// The quickest of `tries`, since anything slower is the machine's doing.
fn time_phase(game: &Game, tries: u32) -> Duration {
    let once = |_| {
        let (mut game, start) = (game.clone(), Instant::now());
        while let Some(command) = game.computer_command().filter(|_| game.battle().phase == Team::Enemy) {
            black_box(game.play(command).unwrap());
        }
        start.elapsed()
    };
    (0..tries).map(once).min().unwrap()
}

/// The slowest enemy phase of each built-in chapter, as the careful bot plays it.
fn slowest_phases() -> Vec<(String, Duration)> {
    let mut game = Game::new(story::built_in(), RuleOptions::default(), 1);
    let mut slowest = vec![(String::new(), Duration::ZERO); game.campaign().chapters.len()];
    while game.battle().stage != Stage::Finished {
        let before = game.battle().phase;
        game.play(Bot::Careful.command(&game).unwrap_or(Command::Restart)).unwrap();
        if (before, game.battle().phase) == (Team::Player, Team::Enemy) {
            let place = game.campaign().chapters.iter().position(|chapter| chapter.id == game.chapter().id);
            let entry = &mut slowest[place.unwrap()];
            *entry = (game.chapter().title.to_string(), entry.1.max(time_phase(&game, 10)));
        }
    }
    slowest
}

fn main() {
    for (title, time) in slowest_phases() {
        println!("{title:28} slowest enemy phase {time:.2?}");
        assert!(time < FRAME);
    }
    for (name, blocked) in [("Winding path", false), ("No path", true)] {
        let [small, large] =
            [(32, 15), (96, 50)].map(|(width, height)| time_phase(&ranges(width, height, blocked), 30));
        let ratio = large.div_duration_f64(small);
        println!("{name:28} 480 tiles {small:.2?}, 4800 tiles {large:.2?}: {ratio:.1} times");
        assert!(small < FRAME && ratio < WORST_RATIO);
    }
}
