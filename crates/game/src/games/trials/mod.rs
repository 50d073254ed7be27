//! Trials: the way in for somebody who cannot read, and a ladder of puzzles after it.

mod album;
mod journey;
mod places;
mod progress;
mod simulate;
#[cfg(test)]
mod tests;

use art::{arena::Figure, menus::Picture};
use rules::{quest::Cast, round::Fighter, trials};
use serde::Serialize;
use serde_json::{Value, json};
use sound::{Music, Tune};
use spell::Spell;
use ui::{Canvas, input::Input, menu::MenuState, palette::GOLD};
use words::t;

use crate::{
    fight::{
        Banner, Clock, Rounds, Stage, hud,
        puzzle::{self, Puzzle, READY_SECONDS, Struggle},
    },
    games::{self, GameInfo, record},
    players::Player,
    screen::{Entry, Guides, Next, Output, Phrase, PlayerCards, Screen, events::FightEvent},
};
use album::Album;
use journey::{Journey, Pick};
use places::{figure, place_of};
use progress::Progress;

pub const GAME: GameInfo = GameInfo {
    merge: |giver, receiver| giver.merge_into(receiver, Progress::merged),
    bots: Some(simulate::run),
    spoken_lines,
    records: &[record::<Progress>()],
    ..GameInfo::new(Entry {
        id: "trials",
        name: "title-trials",
        picture: Picture::Trials,
        sign: Some(Spell::HAVEN),
        open: |context, out| Box::new(TrialsScreen::new(context.players.current(), out)),
    })
};

fn spoken_lines() -> Vec<(String, String)> {
    let line = |number: usize| (format!("trials-number-{number}"), t!("trials-number", number = number));
    (1..=trials::all().len()).map(line).collect()
}

enum Scene {
    Ladder(Journey),
    Trial(usize, Box<(Puzzle, Rounds)>),
}

pub struct TrialsScreen {
    player: Player,
    progress: Progress,
    scene: Scene,
    /// The player has asked to go on, and so skips the ladder.
    is_resumed: bool,
}

#[derive(Serialize)]
struct TrialsState {
    phase: &'static str,
    trial: &'static str,
    number: usize,
    /// Won so far in this trial, and in all.
    stars: u8,
    total_stars: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    menu: Option<MenuState>,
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

fn begin(index: usize, struggle: Struggle, player: &Player, out: &mut Output) -> Scene {
    let trial = &trials::all()[index];
    out.response.turn_page();
    out.emit(FightEvent::Trial { trial: &trial.id, number: index + 1 });
    let stage = Stage::new(place_of(index), [Figure::Hero, figure(trial)]);
    let ready = Banner { words: t!("trials-number", number = index + 1), color: GOLD[3], seconds: READY_SECONDS };
    let rounds = Rounds::new(stage, Clock::new(None), ready).played_by(0, player);
    Scene::Trial(index, Box::new((Puzzle::new(trial, struggle), rounds)))
}

impl TrialsScreen {
    /// A beginner goes straight into the first trial, and anybody else to the ladder.
    fn new(player: Player, out: &mut Output) -> TrialsScreen {
        let progress: Progress = player.saves.load().unwrap_or_default();
        let scene = match progress.total() {
            0 => begin(0, Struggle::default(), &player, out),
            _ => Scene::Ladder(Journey::at(progress.suggestion(), &progress)),
        };
        TrialsScreen { player, progress, scene, is_resumed: false }
    }
}

impl Screen for TrialsScreen {
    fn name(&self) -> &'static str {
        "trials"
    }

    fn resume(&mut self) {
        self.is_resumed = true;
    }

    fn enter(&mut self, _: &Input, out: &mut Output) -> Next {
        if std::mem::take(&mut self.is_resumed) && matches!(self.scene, Scene::Ladder(_)) {
            self.scene = begin(self.progress.suggestion(), Struggle::default(), &self.player, out);
        }
        Next::Stay
    }

    /// A new box opens here, so this is where its first player draws her face.
    fn player_cards(&self) -> PlayerCards {
        if self.player.number.is_none() { PlayerCards::SignIn } else { PlayerCards::OfferSwitch }
    }

    fn player_changed(&mut self) -> Next {
        Next::Replace(games::opener(GAME.entry))
    }

    fn is_at_break(&self) -> bool {
        !matches!(&self.scene, Scene::Trial(_, playing) if playing.0.attempt.cards > 0)
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        let TrialsScreen { player, progress, scene, .. } = self;
        let (index, struggle) = match scene {
            Scene::Ladder(journey) => match out.pick(&mut journey.menu, input) {
                None => return Next::Stay,
                Some(Pick::Leave) => return Next::Pop,
                Some(Pick::Album) => {
                    let album = Album::new(progress);
                    return Next::popup(|_| album);
                }
                Some(Pick::Travel(trial)) => {
                    *journey = Journey::at(trial, progress);
                    return Next::Stay;
                }
                Some(Pick::Play(index)) => (index, Struggle::default()),
            },
            Scene::Trial(..) if input.cancelled() => return Next::Pop,
            Scene::Trial(index, playing) => {
                let (puzzle, rounds) = &mut **playing;
                let has_just_ended = puzzle.advance(rounds, input, out);
                let (trial, stars) = (&trials::all()[*index], puzzle.stars());
                // Stars are stored as the last card is cast, so that neither leaving nor a power cut undoes them.
                if has_just_ended {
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
                match (puzzle.is_finished(rounds, input), stars) {
                    (false, _) => return Next::Stay,
                    (true, 0) => (*index, puzzle.struggle.after_a_loss()),
                    _ if next < progress.open() && progress.stars(&trials::all()[next]) == 0 => {
                        (next, Struggle::default())
                    }
                    _ => {
                        out.response.turn_page();
                        *scene = Scene::Ladder(Journey::at(*index, progress));
                        return Next::Stay;
                    }
                }
            }
        };
        *scene = begin(index, struggle, player, out);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        match &self.scene {
            Scene::Ladder(journey) => journey.draw(canvas, &self.progress, input),
            Scene::Trial(index, playing) => puzzle::draw(canvas, &playing.1, &playing.0, index + 1, input),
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
            Scene::Trial(index, _) => puzzle::tune_of(place_of(index)).into(),
        })
    }

    fn narration(&self, input: &Input) -> Vec<Phrase> {
        match &self.scene {
            Scene::Trial(_, playing) => puzzle::narration(&playing.1, &playing.0, input),
            Scene::Ladder(_) => Vec::new(),
        }
    }

    fn state(&self) -> Value {
        let (phase, index, attempt) = match &self.scene {
            Scene::Ladder(journey) => ("ladder", journey.marked_trial(), None),
            Scene::Trial(index, playing) => {
                let (puzzle, rounds) = &**playing;
                let ([hero, foe], lesson) = (puzzle.attempt.fighters, puzzle.lesson().map(|(_, cast)| cast));
                (rounds.phase().id(), *index, Some(AttemptState { hero, foe, cards: puzzle.attempt.cards, lesson }))
            }
        };
        let trial = &trials::all()[index];
        let (stars, total_stars) = (self.progress.stars(trial), self.progress.total());
        let menu = if let Scene::Ladder(journey) = &self.scene { Some(journey.menu.state()) } else { None };
        json!(TrialsState { menu, phase, trial: &trial.id, number: index + 1, stars, total_stars, attempt })
    }
}
