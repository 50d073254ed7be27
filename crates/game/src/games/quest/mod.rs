//! Quest: shows the scene that the run is waiting on, and saves the run whenever it moves on.

mod banners;
mod battle;
mod battle_state;
mod battle_view;
mod finale;
mod lineup;
mod looks;
mod map;
mod narration;
mod offers;
mod pair_view;
mod pause;
mod progress;
mod rebus;
mod request;
mod save;
mod simulate;
mod status;
mod tags;
#[cfg(test)]
mod tests;

use std::{cell::Cell, rc::Rc};

use art::{menus::Picture, tunes::Cue};
use rules::{
    Pace,
    quest::{Kit, Node, Rank, Run, Stop, Terms, book::Foe},
};
use serde::Serialize;
use serde_json::{Value, json};
use sound::{Music, Tune};
use spell::Spell;
use ui::{Answer, Canvas, Menu, Rect, input::Input, menu::MenuState, palette::BLACK};
use words::t;

use crate::{
    Stored,
    fight::{Phase, Rounds, hud, scores::Scores, take_seat},
    games::{Description, GameInfo, RunKind, record},
    players::{Player, Players},
    screen::{
        Consent, Context, Entry, Greeter, Guides, Next, Output, Phrase, PlayerCards, Screen,
        events::{FightEvent, Outcome},
    },
};
use battle::Battle;
use battle_state::BattleState;
use finale::Finale;
use lineup::Lineup;
use map::MapPage;
use pause::Pause;
use progress::Progress;
use request::Request;
pub use save::{PairSave, Party, Save};

pub const GAME: GameInfo = GameInfo {
    merge: |giver, receiver| {
        giver.merge_into(receiver, Progress::merged);
        if receiver.load::<Scores>().is_some() {
            Save::unlink_scores(giver);
        }
    },
    bots: Some(simulate::run),
    spoken_lines: narration::spoken_lines,
    records: &[record::<Save>(), record::<Progress>()],
    run: Some(RunKind {
        kind: Save::NAME,
        describe: |saves, key| describe("title-quest", Picture::Quest, saves.load_at(key)),
        campaign: |_, _| 0,
    }),
    has_scores: true,
    entry: Entry {
        id: "quest",
        name: "title-quest",
        picture: Picture::Quest,
        sign: Some(Spell::RENEWAL),
        open: |context, out| Box::new(QuestScreen::new(context, Party::Alone, out)),
    },
};

pub const GAME_FOR_TWO: GameInfo = GameInfo {
    merge: |_, _| {},
    bots: None,
    spoken_lines: Vec::new,
    records: &[record::<PairSave>()],
    run: Some(RunKind {
        kind: PairSave::NAME,
        describe: |saves, key| {
            describe("title-quest-for-two", Picture::QuestForTwo, saves.load_at::<PairSave>(key).map(|pair| pair.0))
        },
        campaign: |_, _| 0,
    }),
    has_scores: true,
    entry: Entry {
        id: "quest-for-two",
        name: "title-quest-for-two",
        picture: Picture::QuestForTwo,
        sign: Some(Spell::CHARGE),
        open: |context, out| Box::new(QuestScreen::new(context, Party::Two, out)),
    },
};

fn describe(game: &str, picture: Picture, erased: Option<Save>) -> Description {
    let progress = erased.map(|save| t!("family-act", number = save.run.act + 1));
    Description { game: t!(game), picture, progress: progress.unwrap_or_default(), title: None }
}

/// Seconds in which a new scene fades in.
const FADE_SECONDS: f32 = 0.25;
const ACT_TUNES: [Tune; 3] = [Tune::Forest, Tune::Caves, Tune::Citadel];

enum Scene {
    /// The run is not yet chosen, and is not saved. This is its seed.
    Lineup(Lineup, u64),
    Map(MapPage),
    Fight(Box<(Battle, Rounds)>),
    Choice(Menu<usize>),
    Finale(Finale),
}

pub struct QuestScreen {
    players: Players,
    greeter: Greeter,
    /// Whose run it is.
    player: Player,
    /// Whose drawing each half of the table shows, in Quest for two.
    seats: [Player; 2],
    party: Party,
    save: Save,
    scene: Scene,
    /// Seconds since the scene opened.
    age: f32,
    /// The heading of the pause page, from when that is wanted until it is opened.
    pause_wanted: Option<String>,
    /// What was chosen on the pause page.
    answer: Rc<Cell<Option<Request>>>,
    /// The rank that winning this run has opened.
    unlocked: Option<usize>,
}

#[derive(Serialize)]
struct QuestState {
    phase: &'static str,
    menu: Option<MenuState>,
    fight: Option<BattleState>,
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

impl QuestScreen {
    /// Offers to continue the saved run if there is one. A player who has yet to have the lessons goes straight into
    /// them, and anyone else chooses a hero.
    fn new(Context { players, greeter, seeds, .. }: &Context, party: Party, out: &mut Output) -> QuestScreen {
        let (player, seats) = (players.current(), players.seats());
        let saved = Save::load(&player, party);
        let pause_wanted = saved.is_some().then(|| t!("quest-welcome"));
        let age = if saved.is_some() { FADE_SECONDS } else { 0.0 };
        let (save, lineup) = match saved {
            Some(save) => {
                // A run from before progress was kept shows that its player has had the lessons.
                Progress::earn(&player.saves, &save.run);
                (save, None)
            }
            None => {
                let (progress, seed) = (Progress::load(&player.saves), seeds.draw());
                let terms = Terms { difficulty: player.preferences.difficulty, ..Terms::default() };
                let lessons = !progress.taught && party == Party::Alone;
                let highest = progress.highest_rank(terms.difficulty);
                let lineup = (!lessons).then(|| Scene::Lineup(Lineup::new(party, terms, highest), seed));
                (Save::afresh(seed, terms, lessons, player.preferences.pace), lineup)
            }
        };
        let scene = lineup.unwrap_or_else(|| scene(&save, &player, None, out));
        QuestScreen {
            scene,
            players: players.clone(),
            greeter: greeter.clone(),
            player,
            seats,
            party,
            save,
            age,
            pause_wanted,
            answer: Rc::default(),
            unlocked: None,
        }
    }

    fn move_on(&mut self, out: &mut Output) {
        out.response.turn_page();
        self.save.keep(&self.player.saves);
        self.scene = scene(&self.save, &self.player, self.unlocked, out);
        self.age = 0.0;
    }

    fn grant(&mut self, request: Request, out: &mut Output) -> Next {
        match request {
            Request::PlayOn => out.emit(FightEvent::Resume),
            Request::Retry => {
                out.emit(FightEvent::Retry);
                self.save.retry();
                self.move_on(out);
            }
            Request::GiveUp => {
                let (run, answer) = (self.save.run.clone(), self.answer.clone());
                let consent = Consent::new(&self.player);
                return Next::popup(|_| Pause::giving_up(run, answer, consent));
            }
            Request::Restart => {
                out.emit(FightEvent::Restart(Outcome::Score { score: self.save.run.score }));
                self.save.give_up(&self.player.saves);
                let party = self.party;
                return Next::replace(move |context, out| QuestScreen::new(context, party, out));
            }
            Request::Leave => return Next::Pop,
        }
        Next::Stay
    }

    fn play(&mut self, input: &Input, out: &mut Output) -> Option<Request> {
        let run = &mut self.save.run;
        match &mut self.scene {
            Scene::Lineup(lineup, seed) => {
                let Answer::Picked(terms) = lineup.update(input, out)? else { return Some(Request::Leave) };
                out.emit(FightEvent::SetOut(terms));
                self.save = Save::afresh(*seed, terms, false, self.player.preferences.pace);
            }
            Scene::Map(page) => {
                let Answer::Picked(lane) = out.answer(&mut page.menu, input)? else { return Some(Request::Leave) };
                run.travel(lane);
                out.emit(FightEvent::Travel { to: run.map.here() });
            }
            Scene::Choice(menu) => {
                let Answer::Picked(index) = out.answer(menu, input)? else { return Some(Request::Leave) };
                if let Stop::Choice { site, offers } = &run.stop {
                    out.emit(FightEvent::Take { site: *site, offer: offers[index] });
                }
                out.buzz(Cue::Reward);
                run.take(index);
            }
            Scene::Fight(_) if input.cancelled() => return Some(Request::Leave),
            Scene::Fight(_) => self.fight(input, out).then_some(())?,
            Scene::Finale(finale) => return finale.update(self.age, input, out),
        }
        self.move_on(out);
        None
    }

    /// Plays a frame of the fight on screen. Returns whether its last banner has gone.
    fn fight(&mut self, input: &Input, out: &mut Output) -> bool {
        let awaits_tap = matches!(&self.scene, Scene::Fight(fight) if fight.0.awaits_tap());
        if input.confirmed() && !awaits_tap {
            self.pause(t!("quest-paused"), out);
            return false;
        }
        let Scene::Fight(fight) = &mut self.scene else { return false };
        let (battle, rounds) = &mut **fight;
        battle.advance(input);
        rounds.update(battle, input, out);
        let is_over = rounds.is_over();
        if !battle.fight.is_over() {
            if matches!(rounds.phase(), Phase::Banner(_)) && std::mem::take(&mut battle.unattended) {
                self.pause(t!("quest-away"), out);
            }
        } else if matches!(self.save.run.stop, Stop::Fight { .. }) {
            self.save.run.finish(&battle.fight);
            let foe = battle.fight.opponent.foe;
            self.keep_result(foe, out);
        }
        is_over
    }

    fn pause(&mut self, heading: String, out: &mut Output) {
        out.emit(FightEvent::Pause);
        self.pause_wanted = Some(heading);
    }

    fn open_pause_if_wanted(&mut self) -> Next {
        let Some(heading) = self.pause_wanted.take() else { return Next::Stay };
        let (run, answer) = (self.save.run.clone(), self.answer.clone());
        Next::popup(|_| Pause::new(heading, run, answer))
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

fn scene(save: &Save, player: &Player, unlocked: Option<usize>, out: &mut Output) -> Scene {
    let (run, act) = (&save.run, save.run.current_act());
    match (&run.stop, run.fight()) {
        (_, Some(fight)) => Scene::Fight(Box::new(Battle::begin(fight, act, player, out))),
        (Stop::Choice { offers, .. }, _) => Scene::Choice(offers::menu(offers)),
        (Stop::Won | Stop::Lost, _) => {
            Scene::Finale(Finale::new(run, save.scores(&player.saves).best(), unlocked, out))
        }
        (Stop::Map | Stop::Fight { .. }, _) => Scene::Map(MapPage::new(run)),
    }
}

impl Screen for QuestScreen {
    fn name(&self) -> &'static str {
        "quest"
    }

    fn enter(&mut self, _: &Input, out: &mut Output) -> Next {
        match self.answer.take() {
            Some(request) => self.grant(request, out),
            None => self.open_pause_if_wanted(),
        }
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        self.update_beneath(input, out);
        match self.play(input, out) {
            Some(request) => self.grant(request, out),
            None => self.open_pause_if_wanted(),
        }
    }

    fn update_beneath(&mut self, input: &Input, out: &mut Output) {
        self.age += input.dt as f32;
        if self.party == Party::Two && take_seat(&self.players, &self.greeter, input, out).is_some() {
            self.seats = self.players.seats();
        }
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let run = &self.save.run;
        match &self.scene {
            Scene::Map(page) => page.draw(canvas, run, input),
            Scene::Lineup(lineup, _) => lineup.draw(canvas, input),
            Scene::Fight(fight) if self.party == Party::Two => {
                fight.0.draw_for_two(canvas, &fight.1, run, &self.seats, input)
            }
            Scene::Fight(fight) => fight.0.draw_alone(canvas, &fight.1, run.score, input),
            Scene::Choice(menu) => offers::draw(canvas, menu, run, input),
            Scene::Finale(finale) => finale.draw(canvas, &self.save, &self.player, self.age, input),
        }
        if self.age < FADE_SECONDS {
            canvas.dither(Rect::SCREEN, BLACK, 1.0 - self.age / FADE_SECONDS);
        }
    }

    fn resume(&mut self) {
        self.pause_wanted = None;
    }

    fn player_cards(&self) -> PlayerCards {
        if self.party == Party::Two { PlayerCards::Ignored } else { PlayerCards::OfferSwitch }
    }

    fn is_at_break(&self) -> bool {
        !matches!(&self.scene, Scene::Fight(fight) if fight.0.fight.rounds > 0)
    }

    fn guides(&self) -> Guides {
        match &self.scene {
            Scene::Fight(_) => Guides::exit_at(hud::EXIT),
            Scene::Choice(_) => Guides::exit_at(status::EXIT),
            Scene::Map(_) => Guides::exit_at(status::EXIT),
            Scene::Lineup(..) | Scene::Finale(_) => Guides::exit_at((3, 3)),
        }
    }

    fn music(&self) -> Option<Music> {
        let run = &self.save.run;
        let tune = match &self.scene {
            Scene::Lineup(..) => Tune::Title,
            Scene::Fight(fight) if fight.0.fight.opponent.rank == Rank::Boss => Tune::Boss,
            Scene::Finale(_) if run.stop == Stop::Won => Tune::Victory,
            Scene::Finale(_) => Tune::Defeat,
            _ => ACT_TUNES[run.act % ACT_TUNES.len()],
        };
        Some(tune.into())
    }

    fn narration(&self, input: &Input) -> Vec<Phrase> {
        let run = &self.save.run;
        match (&self.scene, &run.stop) {
            (Scene::Fight(fight), _) if matches!(fight.1.phase(), Phase::Round) => {
                fight.0.narration(run.foes_beaten == 0, input)
            }
            (Scene::Lineup(lineup, _), _) => vec![Phrase::id(lineup.question_id()).advice()],
            (Scene::Map(_), _) => {
                // The first act begins with a fight or a chest, and only then shows its map.
                let is_new_act = run.map.trail.len() <= usize::from(run.act == 0);
                let story = is_new_act.then(|| Phrase::shown(looks::act_story(run.current_act())).introduction());
                story.into_iter().chain([Phrase::id("say-path").advice()]).collect()
            }
            (Scene::Choice(_), Stop::Choice { site, .. }) => {
                let [_, question] = offers::site_texts(*site);
                vec![Phrase::id(question).advice()]
            }
            (Scene::Finale(finale), _) => finale.narration(run),
            _ => Vec::new(),
        }
    }

    fn state(&self) -> Value {
        let run @ &Run { terms, act, health, partner_health, max_health, score, .. } = &self.save.run;
        let (phase, menu, fight) = match &self.scene {
            Scene::Map(page) => ("map", Some(page.menu.state()), None),
            Scene::Fight(fight) => (fight.1.phase().id(), None, Some(BattleState::of(&fight.0, fight.1.clock()))),
            Scene::Lineup(lineup, _) => (lineup.phase(), Some(lineup.menu.state()), None),
            Scene::Choice(menu) => ("choice", Some(menu.state()), None),
            Scene::Finale(finale) if run.stop == Stop::Won => ("ending", Some(finale.menu.state()), None),
            Scene::Finale(finale) => ("game_over", Some(finale.menu.state()), None),
        };
        let (place, kit, pace) = (run.map.here(), run.kit.clone(), self.save.pace);
        json!(QuestState {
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
        })
    }
}
