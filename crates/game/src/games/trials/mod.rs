//! Trials: the way in for somebody who cannot read, and a ladder of puzzles after it.

mod draw;
mod hand;
mod ladder;
mod progress;
mod puzzle;
mod simulate;
#[cfg(test)]
mod tests;

use art::{
    arena::{Backdrop, Figure},
    menus::Picture,
};
use rules::{quest::Cast, round::Fighter, trials};
use serde::Serialize;
use serde_json::{Value, json};
use sound::{Music, Tune};
use ui::{Canvas, input::Input, palette::GOLD};
use words::t;

use crate::{
    fight::{Banner, Clock, Rounds, Stage, hud},
    games::{GameInfo, record},
    players::{Player, Players},
    screen::{Entry, Greeter, Greeting, Guides, Next, Output, Screen, events::FightEvent},
};
use ladder::{Ladder, LadderPick};
use progress::Progress;
use puzzle::Puzzle;

pub const GAME: GameInfo = GameInfo {
    bots: Some(simulate::run),
    records: &[record::<Progress>()],
    ..GameInfo::new(Entry {
        id: "trials",
        name: "title-trials",
        picture: Picture::Trials,
        sign: 7,
        open: |context, out| Box::new(TrialsScreen::new(context.players.clone(), out)),
    })
};

/// Seconds before the first round, while the figures walk on.
const READY_SECONDS: f64 = 0.8;
/// A land for each twelve trials.
const LANDS: [Backdrop; 4] = [Backdrop::Forest, Backdrop::Arena, Backdrop::Caves, Backdrop::Citadel];
const LAND_TUNES: [Tune; LANDS.len()] = [Tune::Forest, Tune::Map, Tune::Caves, Tune::Citadel];

fn land(trial: usize) -> usize {
    trial / 12 % LANDS.len()
}

enum Scene {
    Ladder(Ladder),
    Trial(usize, Box<(Puzzle, Rounds)>),
}

pub struct TrialsScreen {
    player: Player,
    greeter: Greeter,
    progress: Progress,
    scene: Scene,
}

#[derive(Serialize)]
struct TrialsState {
    phase: &'static str,
    trial: &'static str,
    number: usize,
    /// Won so far in this trial, and in all.
    stars: u8,
    total_stars: u32,
    #[serde(flatten)]
    attempt: Option<AttemptState>,
}

#[derive(Serialize)]
struct AttemptState {
    hero: Fighter,
    foe: Fighter,
    cards: usize,
    /// The card that the hand is showing.
    lesson: Option<Cast>,
}

fn figure(trial: &trials::Trial) -> Figure {
    Figure::from_id(&trial.foe).unwrap_or(Figure::Rival)
}

fn begin(index: usize, losses: u32, player: &Player, out: &mut Output) -> Scene {
    let trial = &trials::all()[index];
    out.response.turn_page();
    out.emit(FightEvent::Trial { trial: &trial.id, number: index + 1 });
    let stage = Stage::new(LANDS[land(index)], [Figure::Hero, figure(trial)]);
    let ready = Banner { words: t!("trials-number", number = index + 1), color: GOLD[3], seconds: READY_SECONDS };
    let rounds = Rounds::new(stage, Clock::new(None), ready).played_by(0, player);
    Scene::Trial(index, Box::new((Puzzle::new(trial, losses), rounds)))
}

impl TrialsScreen {
    /// A beginner goes straight into the first trial, and anybody else to the ladder.
    pub fn new(players: Players, out: &mut Output) -> TrialsScreen {
        let player = players.current();
        let progress: Progress = player.saves.load().unwrap_or_default();
        let scene = match progress.total() {
            0 => begin(0, 0, &player, out),
            _ => Scene::Ladder(Ladder::new(progress.suggestion())),
        };
        TrialsScreen { player, greeter: Greeter::new(players), progress, scene }
    }
}

impl Screen for TrialsScreen {
    fn name(&self) -> &'static str {
        "trials"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        let TrialsScreen { player, greeter, progress, scene } = self;
        if let Some(Greeting::Done { .. }) = greeter.update(input, out) {
            return Next::Replace(GAME.entry.opener());
        }
        if input.cancelled() {
            return Next::Pop;
        }
        let (index, losses) = match scene {
            Scene::Ladder(ladder) => match ladder.update(progress, input, out) {
                None => return Next::Stay,
                Some(LadderPick::Leave) => return Next::Pop,
                Some(LadderPick::Play(index)) => (index, 0),
            },
            Scene::Trial(index, playing) => {
                let (puzzle, rounds) = &mut **playing;
                let was_over = puzzle.attempt.is_over();
                rounds.update(puzzle, input, out);
                let (trial, stars) = (puzzle.attempt.trial, puzzle.stars());
                // Stars are stored as the last card is cast, so that neither leaving nor a power cut undoes them.
                if puzzle.attempt.is_over() && !was_over {
                    out.emit(FightEvent::TrialOver {
                        trial: &trial.id,
                        solved: stars > 0,
                        cards: puzzle.attempt.cards,
                        stars,
                    });
                    progress.award(trial, stars);
                    player.saves.save(progress);
                }
                let next = *index + 1;
                match (rounds.is_over() || input.confirmed() && puzzle.attempt.cards > 0, stars) {
                    (false, _) => return Next::Stay,
                    (true, 0) => (*index, puzzle.losses + 1),
                    _ if next < progress.open() && progress.stars(&trials::all()[next]) == 0 => (next, 0),
                    _ => {
                        out.response.turn_page();
                        *scene = Scene::Ladder(Ladder::new(*index));
                        return Next::Stay;
                    }
                }
            }
        };
        *scene = begin(index, losses, player, out);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        match &self.scene {
            Scene::Ladder(ladder) => ladder.draw(canvas, &self.player, &self.progress, input.animation_time()),
            Scene::Trial(index, playing) => draw::draw(canvas, &playing.1, &playing.0, index + 1, input),
        }
    }

    fn guides(&self) -> Guides {
        match self.scene {
            Scene::Ladder(_) => Guides::default(),
            Scene::Trial(..) => Guides::exit_at(hud::EXIT),
        }
    }

    fn music(&self) -> Option<Music> {
        Some(match self.scene {
            Scene::Ladder(_) => Tune::Title.into(),
            Scene::Trial(index, _) => LAND_TUNES[land(index)].into(),
        })
    }

    fn state(&self) -> Value {
        let (phase, index, attempt) = match &self.scene {
            Scene::Ladder(ladder) => ("ladder", ladder.marked, None),
            Scene::Trial(index, playing) => {
                let (puzzle, rounds) = &**playing;
                let ([hero, foe], lesson) = (puzzle.attempt.fighters, puzzle.lesson().map(|(_, cast)| cast));
                (rounds.phase().id(), *index, Some(AttemptState { hero, foe, cards: puzzle.attempt.cards, lesson }))
            }
        };
        let trial = &trials::all()[index];
        let (stars, total_stars) = (self.progress.stars(trial), self.progress.total());
        json!(TrialsState { phase, trial: &trial.id, number: index + 1, stars, total_stars, attempt })
    }
}
