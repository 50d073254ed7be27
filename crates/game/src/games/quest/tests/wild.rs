//! Whatever a toddler does, Quest neither crashes nor sticks. The cards go straight to the game, for speed.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rules::Dice;
use spell::Ink;
use ui::input::{Controller, Key, Place, SeenCard, Sight, Signals};

use super::*;
use crate::testing::screen;

/// Seconds in a frame: long ones, to cover more play.
const DT: f64 = 0.1;

fn seeing(cards: &[SeenCard]) -> Signals {
    let picture = Canvas::new(96, 72);
    let sight = Sight::of_cards(cards.to_vec(), picture);
    Signals { sights: vec![sight], ..Signals::default() }
}

fn seen(spell: Spell, ink: Ink, turn: u16) -> SeenCard {
    SeenCard { spell, ink, place: Place { corners: [[0.5; 2]; 4], turn } }
}

#[test]
fn random_input_always_leaves_a_run_that_can_be_ended() {
    for seed in 0..9 {
        let mut dice = Dice::seed_from_u64(seed);
        let run = run_until(|run| u64::from(run.foes_beaten) > seed);
        let mut game = continuing(run, Pace::ALL[seed as usize % 3]).game;
        let quest = if seed % 3 == 1 { screen("quest-for-two") } else { screen("quest") };
        game.open(quest.clone());
        for _ in 0..150 {
            let (spell, ink) = (*Spell::ALL.choose(&mut dice).unwrap(), *Ink::ALL.choose(&mut dice).unwrap());
            let cards = [seen(spell, ink, dice.random_range(0..360)), seen(Spell::ALL[seed as usize % 3], ink, 0)];
            let (count, deed) = (dice.random_range(0..=2), dice.random_range(0..12));
            let key = Key::all().choose(&mut dice).map(|key| (Controller::Keyboard, key.action()));
            for frame in 0..dice.random_range(1..20) {
                let actions = key.filter(|_| deed == 0 && frame == 0).into_iter().collect();
                game.step(
                    DT,
                    Signals { actions, button_down: deed == 1, camera_away: deed == 2, ..seeing(&cards[..count]) },
                );
            }
            game.draw();
            if game.screen::<QuestScreen>().is_none() {
                game.open(quest.clone());
            }
        }
        // Bolt goes on from every page but the partner's, where it may be taken, and wins or loses every fight.
        let ended = (0..20_000).any(|frame| {
            let spell =
                if game.state().fields["phase"] == "partner" { Spell::ALL[frame / 20 % 3] } else { Spell::BOLT };
            // A card that is still in the ring by then is waiting for a tap.
            let button_down = frame % 20 == 17 && game.state().fields["phase"] == "round";
            game.step(
                DT,
                Signals { button_down, ..seeing(&[seen(spell, Ink::Black, 0)][..usize::from(frame % 20 >= 5)]) },
            );
            game.state().fields["phase"] == "game_over"
        });
        assert!(ended, "seed {seed} stuck at {}", game.state());
    }
}
