//! Quest: shows the scene that the run is waiting on, and saves the run whenever it moves on.

mod banners;
mod battle;
mod battle_view;
mod finale;
mod lineup;
mod looks;
mod map;
mod offers;
mod pair;
mod pair_view;
mod pause;
mod progress;
mod rebus;
mod request;
mod save;
mod status;
mod tags;
#[cfg(test)]
mod tests;

use art::tunes::Cue;
use rules::{
    Pace,
    quest::{Kit, Node, Rank, Run, Stop, Terms, book::Foe},
};
use serde::Serialize;
use sound::{Music, Tune};
use spell::emblems;
use ui::{Canvas, Menu, Rect, input::Input, menu::MenuState, palette::BLACK};
use words::t;

use crate::{
    Destination,
    fight::{Phase, Rounds, hud, side_of},
    players::{Player, Players},
    screen::{
        Guides, Next, Output, Screen, Seeds,
        events::{FightEvent, Outcome},
    },
};
use battle::{Battle, BattleState};
use finale::Finale;
use lineup::Lineup;
use map::MapPage;
use pair::{PairBattle, PairState};
use pause::Pause;
pub use progress::Progress;
use request::Request;
pub use save::{PairSave, Party, Save};

/// Seconds in which a new scene fades in.
const FADE_SECONDS: f32 = 0.25;
const ACT_TUNES: [Tune; 3] = [Tune::Forest, Tune::Caves, Tune::Citadel];

enum Scene {
    /// The run is not yet chosen, and is not saved. This is its seed.
    Lineup(Lineup, u64),
    Map(MapPage),
    Fight(Box<(Battle, Rounds)>),
    Pair(Box<(PairBattle, Rounds)>),
    Choice(Menu<usize>),
    Finale(Finale),
}

pub struct QuestScreen {
    players: Players,
    /// Whose run it is.
    player: Player,
    /// Whose drawing each half of the table shows, in Quest for two.
    seats: [Player; 2],
    party: Party,
    seeds: Seeds,
    save: Save,
    scene: Scene,
    /// Seconds since the scene opened.
    age: f32,
    pause: Option<Pause>,
    /// The rank that winning this run has opened.
    unlocked: Option<usize>,
}

#[derive(Serialize)]
pub struct QuestState {
    phase: &'static str,
    menu: Option<MenuState>,
    fight: Option<FightState>,
    act: usize,
    place: Option<Node>,
    health: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    partner_health: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<[Option<u8>; 2]>,
    max_health: i32,
    kit: Kit,
    score: u32,
    pace: Pace,
    #[serde(flatten)]
    terms: Terms,
}

#[derive(Serialize)]
#[serde(untagged)]
enum FightState {
    Alone(BattleState),
    Two(PairState),
}

impl QuestScreen {
    /// Offers to continue the saved run if there is one. A player who has yet to have the lessons goes straight into
    /// them, and anyone else chooses a hero.
    pub fn new(players: Players, party: Party, seeds: Seeds, input: &mut Input, out: &mut Output) -> QuestScreen {
        let (player, seats) = (players.current(), players.seats());
        let saved = Save::load(&player, party);
        let pause = saved.is_some().then(|| Pause::new(t!("quest-welcome"), input));
        let age = if saved.is_some() { FADE_SECONDS } else { 0.0 };
        let (save, lineup) = match saved {
            Some(save) => {
                // A run from before progress was kept shows that its player has had the lessons.
                Progress::earn(&player.saves, &save.run);
                (save, None)
            }
            None => {
                let (progress, seed) = (Progress::load(&player.saves), seeds.draw());
                let terms = Terms { difficulty: player.difficulty, ..Terms::default() };
                let lessons = !progress.taught && party == Party::Alone;
                let highest = progress.highest_rank(terms.difficulty);
                let lineup = (!lessons).then(|| Scene::Lineup(Lineup::new(party, terms, highest, input), seed));
                (Save::afresh(seed, terms, lessons, player.pace), lineup)
            }
        };
        let scene = lineup.unwrap_or_else(|| scene(&save, &player, None, input, out));
        QuestScreen { scene, players, player, seats, party, seeds, save, age, pause, unlocked: None }
    }

    /// A player's card seats them in the half where it lies. If they sat in the other, the two change places.
    fn take_seat(&mut self, input: &mut Input, out: &mut Output) {
        let Some(shown) = input.emblems.take(|number| emblems::PLAYERS.contains(&number)) else { return };
        let Some(member) = self.players.member(shown.number) else { return };
        let side = side_of(&shown.place);
        if self.seats[1 - side].number == Some(member.number) {
            self.seats.swap(0, 1);
        }
        self.seats[side] = self.players.player(member);
        out.buzz(Cue::Select);
    }

    fn move_on(&mut self, input: &mut Input, out: &mut Output) {
        self.save.keep(&self.player.saves);
        (self.scene, self.age) = (scene(&self.save, &self.player, self.unlocked, input, out), 0.0);
    }

    fn grant(&mut self, request: Request, input: &mut Input, out: &mut Output) -> Next {
        match request {
            Request::PlayOn => {
                out.emit(FightEvent::Resume);
                self.pause = None;
            }
            Request::Retry => {
                out.emit(FightEvent::Retry);
                self.save.retry();
                self.move_on(input, out);
            }
            Request::GiveUp => self.pause = Some(Pause::giving_up(input)),
            Request::Restart => {
                out.emit(FightEvent::Restart(Outcome::Score { score: self.save.run.score }));
                self.save.give_up(&self.player.saves);
                let afresh = QuestScreen::new(self.players.clone(), self.party, self.seeds.clone(), input, out);
                *self = QuestScreen { seats: self.seats.clone(), ..afresh };
            }
            Request::Leave => return Next::Open(Destination::Title),
        }
        Next::Stay
    }

    fn play(&mut self, input: &mut Input, out: &mut Output) -> Option<Request> {
        let run = &mut self.save.run;
        match &mut self.scene {
            Scene::Lineup(lineup, seed) => {
                let terms = lineup.update(input, out)?;
                out.emit(FightEvent::SetOut(terms));
                self.save = Save::afresh(*seed, terms, false, self.player.pace);
            }
            Scene::Map(page) => {
                run.travel(out.accept(page.menu.update(input))?);
                out.emit(FightEvent::Travel { to: run.map.here() });
            }
            Scene::Choice(menu) => {
                let index = out.accept(menu.update(input))?;
                if let Stop::Choice { site, offers } = &run.stop {
                    out.emit(FightEvent::Take { site: *site, offer: offers[index] });
                }
                out.buzz(Cue::Reward);
                run.take(index);
            }
            Scene::Fight(_) | Scene::Pair(_) => self.fight(input, out).then_some(())?,
            Scene::Finale(finale) => return finale.update(self.age, input, out),
        }
        self.move_on(input, out);
        None
    }

    /// Plays a frame of the fight on screen. Returns whether its last banner has gone.
    fn fight(&mut self, input: &mut Input, out: &mut Output) -> bool {
        if input.confirmed() {
            self.hold(t!("quest-paused"), input, out);
            return false;
        }
        let run = &mut self.save.run;
        let undecided = matches!(run.stop, Stop::Fight { .. });
        let (rounds, decided, foe, unattended) = match &mut self.scene {
            Scene::Fight(fight) => {
                let (battle, rounds) = &mut **fight;
                rounds.update(battle, input, out);
                if undecided && battle.fight.is_over() {
                    run.finish(&battle.fight);
                }
                (rounds, battle.fight.is_over(), battle.fight.opponent.foe, &mut battle.unattended)
            }
            Scene::Pair(fight) => {
                let (battle, rounds) = &mut **fight;
                battle.advance(input);
                rounds.update(battle, input, out);
                if undecided && battle.fight.is_over() {
                    run.finish_pair(&battle.fight);
                }
                (rounds, battle.fight.is_over(), battle.fight.opponent.foe, &mut battle.unattended)
            }
            _ => return false,
        };
        let is_over = rounds.is_over();
        if !decided && matches!(rounds.phase(), Phase::Banner(_)) && std::mem::take(unattended) {
            self.hold(t!("quest-away"), input, out);
        } else if undecided && decided {
            self.keep_result(foe, out);
        }
        is_over
    }

    fn hold(&mut self, heading: String, input: &mut Input, out: &mut Output) {
        out.emit(FightEvent::Pause);
        self.pause = Some(Pause::new(heading, input));
    }

    /// Stores a fight's result as the last blow is cast, so that neither leaving nor a power cut undoes it.
    fn keep_result(&mut self, foe: &'static Foe, out: &mut Output) {
        let (run, saves) = (&self.save.run, &self.player.saves);
        if run.stop != Stop::Lost {
            out.emit(FightEvent::FoeDown { foe: Some(foe), score: run.score });
        }
        self.unlocked = saves.atomically(|| {
            self.save.record_score(saves);
            self.save.keep(saves);
            Progress::earn(saves, &self.save.run)
        });
        if let Some(rank) = self.unlocked {
            out.emit(FightEvent::RankUnlocked { rank });
        }
    }
}

fn scene(save: &Save, player: &Player, unlocked: Option<usize>, input: &mut Input, out: &mut Output) -> Scene {
    let (run, act) = (&save.run, save.run.current_act());
    match (&run.stop, run.fight(), run.pair_fight()) {
        (_, Some(fight), _) => Scene::Fight(Box::new(Battle::begin(fight, act, player, input, out))),
        (_, _, Some(fight)) => Scene::Pair(Box::new(PairBattle::begin(fight, act, player, input, out))),
        (Stop::Choice { offers, .. }, ..) => Scene::Choice(offers::menu(offers, input)),
        (Stop::Won | Stop::Lost, ..) => {
            Scene::Finale(Finale::new(run, save.scores(&player.saves).best(), unlocked, input, out))
        }
        (Stop::Map | Stop::Fight { .. }, ..) => Scene::Map(MapPage::new(run, input)),
    }
}

impl Screen for QuestScreen {
    const NAME: &'static str = "quest";
    type State = QuestState;

    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next {
        self.age += input.dt as f32;
        if self.party == Party::Two {
            self.take_seat(input, out);
        }
        let request = match &mut self.pause {
            _ if input.cancelled() => Some(Request::Leave),
            Some(pause) => out.accept(pause.menu.update(input)),
            None => self.play(input, out),
        };
        request.map_or(Next::Stay, |request| self.grant(request, input, out))
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let run = &self.save.run;
        match (&self.pause, &self.scene) {
            (Some(pause), _) => pause.draw(canvas, run, input),
            (None, Scene::Map(page)) => page.draw(canvas, run, input),
            (None, Scene::Lineup(lineup, _)) => lineup.draw(canvas, input),
            (None, Scene::Pair(fight)) => fight.0.draw(canvas, &fight.1, run, &self.seats, input),
            (None, Scene::Fight(fight)) => fight.0.draw(canvas, &fight.1, run.score, input),
            (None, Scene::Choice(menu)) => offers::draw(canvas, menu, run, input),
            (None, Scene::Finale(finale)) => {
                finale.draw(canvas, &self.save, &self.player, self.age, input.animation_time())
            }
        }
        if self.age < FADE_SECONDS {
            canvas.dither(Rect::SCREEN, BLACK, 1.0 - self.age / FADE_SECONDS);
        }
    }

    fn guides(&self) -> Guides {
        match (&self.pause, &self.scene) {
            (None, Scene::Fight(_) | Scene::Pair(_)) => Guides::exit_at(hud::EXIT),
            (None, Scene::Choice(_)) => Guides::exit_at(status::EXIT),
            (None, Scene::Map(_)) => Guides { exit: Some(status::EXIT), ..Guides::default() },
            _ => Guides::default(),
        }
    }

    fn music(&self) -> Option<Music> {
        let run = &self.save.run;
        let tune = match &self.scene {
            Scene::Lineup(..) => Tune::Title,
            Scene::Fight(fight) if fight.0.fight.opponent.rank == Rank::Boss => Tune::Boss,
            Scene::Pair(fight) if fight.0.fight.opponent.rank == Rank::Boss => Tune::Boss,
            Scene::Finale(_) if run.stop == Stop::Won => Tune::Victory,
            Scene::Finale(_) => Tune::Defeat,
            _ => ACT_TUNES[run.act % ACT_TUNES.len()],
        };
        Some(tune.into())
    }

    fn state(&self) -> QuestState {
        let run @ &Run { terms, act, health, partner_health, max_health, score, .. } = &self.save.run;
        let (phase, menu, fight) = match &self.scene {
            Scene::Map(page) => ("map", Some(page.menu.state()), None),
            Scene::Fight(fight) => {
                (fight.1.phase().id(), None, Some(FightState::Alone(fight.0.state(fight.1.clock()))))
            }
            Scene::Pair(fight) => (fight.1.phase().id(), None, Some(FightState::Two(fight.0.state(fight.1.clock())))),
            Scene::Lineup(lineup, _) => (lineup.phase(), Some(lineup.menu.state()), None),
            Scene::Choice(menu) => ("choice", Some(menu.state()), None),
            Scene::Finale(finale) if run.stop == Stop::Won => ("ending", Some(finale.menu.state()), None),
            Scene::Finale(finale) => ("game_over", Some(finale.menu.state()), None),
        };
        let (phase, menu) = self.pause.as_ref().map_or((phase, menu), |pause| ("paused", Some(pause.menu.state())));
        let (place, kit, pace) = (run.map.here(), run.kit.clone(), self.save.pace);
        QuestState {
            phase,
            menu,
            fight,
            act: act + 1,
            place,
            health,
            partner_health,
            players: (self.party == Party::Two).then(|| self.seats.each_ref().map(|seat| seat.number)),
            max_health,
            kit,
            score,
            pace,
            terms,
        }
    }
}
