//! Quest: shows the scene that the run is waiting on, and saves the run whenever it moves on.

mod aim;
mod battle;
mod battle_view;
mod chart;
mod finale;
mod looks;
mod offers;
mod pause;
mod save;
mod status;
#[cfg(test)]
mod tests;

use art::tunes::Cue;
use rules::quest::{Run, Stop};
use serde_json::{Value, json};
use ui::{Canvas, Rect, palette::BLACK};

use super::{Context, Next, Screen, menu::Menu};
use battle::Battle;
use chart::Chart;
use finale::Finale;
use pause::Pause;
use save::Save;

/// Quest's name in the score tables.
pub const GAME: &str = "quest";
/// Seconds in which a new scene fades in.
const FADE_SECONDS: f32 = 0.25;

enum Scene {
    Map(Chart),
    Fight(Box<Battle>),
    Choice(Menu<usize>),
    Finale(Finale),
}

/// What the pause page and the last page can ask for.
#[derive(Clone, Copy)]
enum Wish {
    PlayOn,
    Retry,
    /// Asks first.
    GiveUp,
    Restart,
    Leave,
}

/// The Quest game.
pub struct Quest {
    save: Save,
    scene: Scene,
    /// Seconds since the scene opened.
    age: f32,
    pause: Option<Pause>,
}

impl Quest {
    /// Offers to continue the saved run if there is one, and otherwise goes straight into a new one.
    pub fn new(cx: &mut Context) -> Quest {
        match Save::load(cx) {
            Some(save) => {
                Quest { pause: Some(Pause::new(cx, "Welcome back")), age: FADE_SECONDS, ..Quest::on(save, cx) }
            }
            None => Quest::afresh(cx),
        }
    }

    fn afresh(cx: &mut Context) -> Quest {
        let mut run = Run::new(cx.seed());
        if let [(lane, _)] = run.map.ahead()[..] {
            run.travel(lane);
        }
        Quest::on(Save::new(run, cx), cx)
    }

    fn on(save: Save, cx: &mut Context) -> Quest {
        Quest { scene: scene(&save, cx), save, age: 0.0, pause: None }
    }

    fn move_on(&mut self, cx: &mut Context) {
        self.save.keep(cx);
        (self.scene, self.age) = (scene(&self.save, cx), 0.0);
    }

    fn grant(&mut self, wish: Wish, cx: &mut Context) -> Next {
        match wish {
            Wish::PlayOn => {
                cx.emit("resume", json!({}));
                self.pause = None;
            }
            Wish::Retry => {
                cx.emit("retry", json!({}));
                self.save.retry();
                self.move_on(cx);
            }
            Wish::GiveUp => self.pause = Some(Pause::giving_up(cx)),
            Wish::Restart => {
                cx.emit("restart", json!({ "score": self.save.run.score }));
                cx.store.clear::<Save>();
                *self = Quest::afresh(cx);
            }
            Wish::Leave => return Next::Title,
        }
        Next::Stay
    }

    fn play(&mut self, cx: &mut Context) -> Option<Wish> {
        let run = &mut self.save.run;
        match &mut self.scene {
            Scene::Map(chart) => {
                run.travel(chart.menu.update(cx)?);
                cx.emit("travel", json!({ "to": run.map.here() }));
            }
            Scene::Choice(menu) => {
                let index = menu.update(cx)?;
                if let Stop::Choice { site, offers } = &run.stop {
                    cx.emit("take", json!({ "site": site, "offer": offers[index] }));
                }
                cx.buzz(Cue::Reward);
                run.take(index);
            }
            Scene::Fight(_) if cx.input.confirmed() => {
                cx.emit("pause", json!({}));
                self.pause = Some(Pause::new(cx, "Paused"));
                return None;
            }
            Scene::Fight(battle) => {
                let done = battle.update(cx);
                // The result is stored as the last blow is cast, so that neither leaving nor a power cut undoes it.
                if battle.fight.is_over() && matches!(run.stop, Stop::Fight { .. }) {
                    run.finish(&battle.fight);
                    if run.stop != Stop::Lost {
                        cx.emit("foe_down", json!({ "foe": battle.fight.foe, "score": run.score }));
                    }
                    self.save.record_score(cx);
                    self.save.keep(cx);
                }
                done.then_some(())?;
            }
            Scene::Finale(finale) => return finale.update(self.age, cx),
        }
        self.move_on(cx);
        None
    }
}

fn scene(save: &Save, cx: &mut Context) -> Scene {
    let run = &save.run;
    match (&run.stop, run.fight()) {
        (_, Some(fight)) => Scene::Fight(Box::new(Battle::new(fight, run.current_act(), cx))),
        (Stop::Choice { offers, .. }, _) => Scene::Choice(offers::menu(offers, cx)),
        (Stop::Won | Stop::Lost, _) => Scene::Finale(Finale::new(save, cx)),
        (Stop::Map | Stop::Fight { .. }, _) => Scene::Map(Chart::new(run, cx)),
    }
}

impl Screen for Quest {
    fn update(&mut self, cx: &mut Context) -> Next {
        self.age += cx.input.dt as f32;
        let wish = match &mut self.pause {
            _ if cx.input.cancelled() => Some(Wish::Leave),
            Some(pause) => pause.update(cx),
            None => self.play(cx),
        };
        wish.map_or(Next::Stay, |wish| self.grant(wish, cx))
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let run = &self.save.run;
        match (&self.pause, &self.scene) {
            (Some(pause), _) => pause.draw(canvas, run, cx),
            (None, Scene::Map(chart)) => chart.draw(canvas, run, cx),
            (None, Scene::Fight(battle)) => battle.draw(canvas, run.score, cx),
            (None, Scene::Choice(menu)) => offers::draw(canvas, menu, run, cx),
            (None, Scene::Finale(finale)) => finale.draw(canvas, &self.save, self.age, cx),
        }
        if self.age < FADE_SECONDS {
            canvas.dither(Rect::SCREEN, BLACK, 1.0 - self.age / FADE_SECONDS);
        }
    }

    fn state(&self) -> Value {
        let run = &self.save.run;
        let (phase, menu, fight) = match &self.scene {
            Scene::Map(chart) => ("map", chart.menu.state(), Value::Null),
            Scene::Fight(battle) => (battle.phase_name(), Value::Null, battle.state()),
            Scene::Choice(menu) => ("choice", menu.state(), Value::Null),
            Scene::Finale(finale) => {
                (if run.stop == Stop::Won { "ending" } else { "game_over" }, finale.menu.state(), Value::Null)
            }
        };
        let (phase, menu) = self.pause.as_ref().map_or((phase, menu), |pause| ("paused", pause.state()));
        json!({
            "screen": GAME, "phase": phase, "menu": menu, "fight": fight, "act": run.act + 1, "place": run.map.here(),
            "health": run.health, "max_health": run.max_health, "kit": run.kit, "score": run.score,
            "pace": self.save.pace,
        })
    }
}
