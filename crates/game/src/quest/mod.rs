//! Quest: shows the scene that the run is waiting on, and saves the run whenever it moves on.

mod battle;
mod battle_view;
mod finale;
mod looks;
mod map;
mod offers;
mod pause;
mod save;
mod status;
#[cfg(test)]
mod tests;
mod wish;

use art::tunes::Cue;
use rules::{
    Pace,
    quest::{Kit, Node, Run, Stop},
};
use serde::Serialize;
use ui::{Canvas, Menu, Rect, input::Input, menu::MenuState, palette::BLACK};
use words::t;

use crate::{
    Destination, Screen,
    events::{FightEvent, Outcome},
    fight::{Rounds, hud},
    output::Output,
    players::Player,
    screen::{Guides, Next},
    seeds::Seeds,
};
use battle::{Battle, BattleState};
use finale::Finale;
use map::MapPage;
use pause::Pause;
pub use save::Save;
use wish::Wish;

/// Seconds in which a new scene fades in.
const FADE_SECONDS: f32 = 0.25;

enum Scene {
    Map(MapPage),
    Fight(Box<(Battle, Rounds)>),
    Choice(Menu<usize>),
    Finale(Finale),
}

pub struct QuestScreen {
    player: Player,
    seeds: Seeds,
    save: Save,
    scene: Scene,
    /// Seconds since the scene opened.
    age: f32,
    pause: Option<Pause>,
}

#[derive(Serialize)]
pub struct QuestState {
    phase: &'static str,
    menu: Option<MenuState>,
    fight: Option<BattleState>,
    act: usize,
    place: Option<Node>,
    health: i32,
    max_health: i32,
    kit: Kit,
    score: u32,
    pace: Pace,
}

impl QuestScreen {
    /// Offers to continue the saved run if there is one, and otherwise goes straight into a new one.
    pub fn new(player: Player, seeds: Seeds, input: &mut Input, out: &mut Output) -> QuestScreen {
        let saved = Save::load(&player.saves, player.pace);
        let pause = saved.is_some().then(|| Pause::new(t!("quest-welcome"), input));
        let age = if saved.is_some() { FADE_SECONDS } else { 0.0 };
        let save = saved.unwrap_or_else(|| Save::afresh(seeds.draw(), player.pace));
        QuestScreen { scene: scene(&save, &player, input, out), player, seeds, save, age, pause }
    }

    fn move_on(&mut self, input: &mut Input, out: &mut Output) {
        self.save.keep(&self.player.saves);
        (self.scene, self.age) = (scene(&self.save, &self.player, input, out), 0.0);
    }

    fn grant(&mut self, wish: Wish, input: &mut Input, out: &mut Output) -> Next {
        match wish {
            Wish::PlayOn => {
                out.emit(FightEvent::Resume);
                self.pause = None;
            }
            Wish::Retry => {
                out.emit(FightEvent::Retry);
                self.save.retry();
                self.move_on(input, out);
            }
            Wish::GiveUp => self.pause = Some(Pause::giving_up(input)),
            Wish::Restart => {
                out.emit(FightEvent::Restart(Outcome::Score { score: self.save.run.score }));
                self.player.saves.erase::<Save>();
                *self = QuestScreen::new(self.player.clone(), self.seeds.clone(), input, out);
            }
            Wish::Leave => return Next::Open(Destination::Title),
        }
        Next::Stay
    }

    fn play(&mut self, input: &mut Input, out: &mut Output) -> Option<Wish> {
        let run = &mut self.save.run;
        match &mut self.scene {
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
            Scene::Fight(_) if input.confirmed() => {
                out.emit(FightEvent::Pause);
                self.pause = Some(Pause::new(t!("quest-paused"), input));
                return None;
            }
            Scene::Fight(fight) => {
                let (battle, rounds) = &mut **fight;
                rounds.update(battle, input, out);
                // The result is stored as the last blow is cast, so that neither leaving nor a power cut undoes it.
                if battle.fight.is_over() && matches!(run.stop, Stop::Fight { .. }) {
                    run.finish(&battle.fight);
                    if run.stop != Stop::Lost {
                        out.emit(FightEvent::FoeDown { foe: Some(battle.fight.foe), score: run.score });
                    }
                    self.save.record_score(&self.player.saves);
                    self.save.keep(&self.player.saves);
                }
                rounds.is_over().then_some(())?;
            }
            Scene::Finale(finale) => return finale.update(self.age, input, out),
        }
        self.move_on(input, out);
        None
    }
}

fn scene(save: &Save, player: &Player, input: &mut Input, out: &mut Output) -> Scene {
    let run = &save.run;
    match (&run.stop, run.fight()) {
        (_, Some(fight)) => Scene::Fight(Box::new(Battle::begin(fight, run.current_act(), player, input, out))),
        (Stop::Choice { offers, .. }, _) => Scene::Choice(offers::menu(offers, input)),
        (Stop::Won | Stop::Lost, _) => Scene::Finale(Finale::new(run, save.scores(&player.saves).best(), input, out)),
        (Stop::Map | Stop::Fight { .. }, _) => Scene::Map(MapPage::new(run, input)),
    }
}

impl Screen for QuestScreen {
    const NAME: &'static str = "quest";
    type State = QuestState;

    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next {
        self.age += input.dt as f32;
        let wish = match &mut self.pause {
            _ if input.cancelled() => Some(Wish::Leave),
            Some(pause) => out.accept(pause.menu.update(input)),
            None => self.play(input, out),
        };
        wish.map_or(Next::Stay, |wish| self.grant(wish, input, out))
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let run = &self.save.run;
        match (&self.pause, &self.scene) {
            (Some(pause), _) => pause.draw(canvas, run, input),
            (None, Scene::Map(page)) => page.draw(canvas, run, input.animation_time()),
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
            (None, Scene::Fight(_)) => Guides::exit_at(hud::EXIT),
            _ => Guides::default(),
        }
    }

    fn state(&self) -> QuestState {
        let run @ &Run { act, health, max_health, score, .. } = &self.save.run;
        let (phase, menu, fight) = match &self.scene {
            Scene::Map(page) => ("map", Some(page.menu.state()), None),
            Scene::Fight(fight) => (fight.1.phase().id(), None, Some(fight.0.state(fight.1.clock()))),
            Scene::Choice(menu) => ("choice", Some(menu.state()), None),
            Scene::Finale(finale) if run.stop == Stop::Won => ("ending", Some(finale.menu.state()), None),
            Scene::Finale(finale) => ("game_over", Some(finale.menu.state()), None),
        };
        let (phase, menu) = self.pause.as_ref().map_or((phase, menu), |pause| ("paused", Some(pause.menu.state())));
        let (place, kit, pace) = (run.map.here(), run.kit.clone(), self.save.pace);
        QuestState { phase, menu, fight, act: act + 1, place, health, max_health, kit, score, pace }
    }
}
