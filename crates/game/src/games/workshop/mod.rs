//! The Workshop: a child draws a monster, teaches it with cards and beats it, and it joins the family's ladder.

mod background;
mod bench;
mod draft;
mod ladder;
mod lifting;
mod sheet;
mod steps;
#[cfg(test)]
mod tests;
mod tiles;

use art::{arena::Backdrop, menus::Picture, tunes::Cue};
use rules::{
    round::Fighter,
    trials::{Design, Move},
};
use serde::Serialize;
use serde_json::{Value, json};
use sound::{Music, Tune};
use spell::emblems::{KEY, MONSTER};
use ui::{
    Canvas, Menu, Rect,
    input::Input,
    menu::MenuState,
    widgets::{self, PANEL},
};
use words::t;

use crate::{
    fight::{
        hud,
        puzzle::{self, tune_of},
    },
    games::{self, GameInfo, record},
    monsters::{self, Bests, Kept, Monster},
    players::Players,
    screen::{Entry, Guides, Next, Order, Output, Phrase, PlayerCards, Screen},
    stick::Job,
};
use bench::Bench;
use ladder::{Ladder, Pick};
use lifting::{Lifted, Lifting};

pub const GAME: GameInfo = GameInfo {
    merge: |giver, receiver| giver.merge_into(receiver, Bests::merged),
    spoken_lines,
    records: &[record::<Monster>(), monsters::FROM_A_PACK, record::<Bests>()],
    ..GameInfo::new(Entry {
        id: "workshop",
        name: "title-workshop",
        picture: Picture::Workshop,
        sign: None,
        open: |context, _| Box::new(WorkshopScreen::new(&context.players)),
    })
};

/// Where a monster card leads from the title.
pub const WITH_A_DRAWING: Entry = Entry {
    open: |context, out| {
        let mut screen = WorkshopScreen::new(&context.players);
        screen.begin_monster(out);
        Box::new(screen)
    },
    ..GAME.entry
};

/// The room between the sign for the way out and the camera's view.
const INSTRUCTION: Rect = Rect::new(104, 3, 268, 0);

/// Later monsters are passed over in silence, since a hundred numbers would take much of a language's room.
const MOST_SPOKEN_NUMBERS: usize = 20;

fn spoken_lines() -> Vec<(String, String)> {
    let number = |number: usize| (format!("workshop-number-{number}"), t!("workshop-number", number = number));
    let health = |hearts: i32| (format!("workshop-health-{hearts}"), steps::health_label(hearts));
    (1..=MOST_SPOKEN_NUMBERS).map(number).chain((1..=steps::MOST_HEARTS).map(health)).collect()
}

enum Scene {
    Ladder,
    Drawing(Lifting),
    Bench(Box<Bench>),
}

pub struct WorkshopScreen {
    players: Players,
    ladder: Ladder,
    scene: Scene,
    /// The grown-up's key has been shown since the screen opened.
    has_seen_key: bool,
}

#[derive(Serialize)]
struct WorkshopState<'a> {
    phase: &'static str,
    /// How many are on this player's ladder.
    monsters: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    menu: Option<MenuState>,
    #[serde(flatten)]
    open: Option<MonsterState<'a>>,
}

#[derive(Serialize)]
struct MonsterState<'a> {
    design: &'a Design,
    place: Backdrop,
    proved: bool,
    solution: Option<&'a [Move]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fighters: Option<[Fighter; 2]>,
}

impl WorkshopScreen {
    fn new(players: &Players) -> WorkshopScreen {
        WorkshopScreen {
            players: players.clone(),
            ladder: Ladder::at(None, players),
            scene: Scene::Ladder,
            has_seen_key: false,
        }
    }

    /// Why packs cannot be taken in or thrown out now.
    fn needs_key(&self) -> Option<String> {
        (self.players.is_locked() && !self.has_seen_key).then(|| t!("workshop-needs-key"))
    }

    fn begin_monster(&mut self, out: &mut Output) {
        if self.ladder.is_full() {
            out.buzz(Cue::Refusal);
            out.notices.push(t!("workshop-full"));
        } else {
            self.scene = Scene::Drawing(Lifting::new());
        }
    }

    fn update_ladder(&mut self, input: &Input, out: &mut Output) -> Next {
        // A pack comes in while the ladder is open.
        if monsters::count(&self.players.guest().saves) != self.ladder.count {
            self.ladder = Ladder::at(None, &self.players);
        }
        let by_card = out.response.use_emblem(input, |number| number == MONSTER).map(|_| Pick::New);
        match by_card.or_else(|| out.pick(&mut self.ladder.menu(self.needs_key()), input)) {
            None => {}
            Some(Pick::Leave) => return Next::Pop,
            Some(Pick::New) => self.begin_monster(out),
            Some(Pick::TakePacks) => out.order(Order::Job(Job::TakePacks)),
            Some(Pick::Turn(index)) => self.ladder.turn_to(index, &self.players),
            Some(Pick::Open(index)) => self.open(self.ladder.monsters[index].clone(), index + 1, false),
        }
        Next::Stay
    }

    fn open(&mut self, kept: Kept, number: usize, is_new: bool) {
        self.scene = Scene::Bench(Box::new(Bench::new(kept, number, self.players.current(), is_new)));
    }

    /// The id of the text that says what to do on this page.
    fn instruction(&self) -> Option<&'static str> {
        match &self.scene {
            Scene::Ladder if self.ladder.monsters.is_empty() => Some("workshop-draw"),
            Scene::Ladder => Some("workshop-ladder"),
            Scene::Drawing(lifting) => Some(lifting.instruction()),
            Scene::Bench(bench) => bench.instruction(),
        }
    }

    fn bench(&self) -> Option<&Bench> {
        if let Scene::Bench(bench) = &self.scene { Some(bench) } else { None }
    }

    fn phase(&self) -> (&'static str, Option<MenuState>) {
        match &self.scene {
            Scene::Ladder => ("ladder", Some(self.ladder.menu(self.needs_key()).state())),
            Scene::Drawing(lifting) => ("drawing", lifting.menu().map(Menu::state)),
            Scene::Bench(bench) => bench.phase(),
        }
    }
}

impl Screen for WorkshopScreen {
    fn name(&self) -> &'static str {
        "workshop"
    }

    fn player_cards(&self) -> PlayerCards {
        if matches!(self.scene, Scene::Bench(_)) { PlayerCards::OfferSwitch } else { PlayerCards::SignIn }
    }

    /// A drawing that has yet to be kept goes to whoever signs in.
    fn player_changed(&mut self) -> Next {
        if matches!(self.scene, Scene::Bench(_)) {
            return Next::Replace(games::opener(GAME.entry));
        }
        self.players.note_game(GAME.entry.id);
        self.ladder = Ladder::at(None, &self.players);
        Next::Stay
    }

    fn is_at_break(&self) -> bool {
        self.bench().and_then(Bench::puzzle).is_none_or(|(puzzle, _)| puzzle.attempt.cards == 0)
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        self.has_seen_key |= input.shows_emblem(KEY);
        let needs_key = self.needs_key();
        if !matches!(self.scene, Scene::Ladder) {
            // A monster card that is still lying there must not begin another monster.
            out.response.ignore_emblems(input, MONSTER);
        }
        match &mut self.scene {
            Scene::Ladder => return self.update_ladder(input, out),
            Scene::Drawing(lifting) => match lifting.update(input, out) {
                None => {}
                Some(Lifted::GivenUp) => self.scene = Scene::Ladder,
                Some(Lifted::Kept(look)) => {
                    let monster = Monster::new(look, Backdrop::Arena, Design::default(), Vec::new());
                    match Kept::add(monster, &self.players.current()) {
                        Some(kept) => self.open(kept, self.ladder.monsters.len() + 1, true),
                        None => out.notices.push(t!("workshop-full")),
                    }
                }
            },
            Scene::Bench(bench) => {
                bench.needs_key = needs_key;
                if bench.update(input, out) {
                    self.ladder = Ladder::at(Some(&bench.draft.kept.key), &self.players);
                    self.scene = Scene::Ladder;
                }
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        match &self.scene {
            Scene::Ladder => self.ladder.draw(canvas, &self.ladder.menu(self.needs_key()), input),
            Scene::Drawing(lifting) => lifting.draw(canvas, Backdrop::Arena, input),
            Scene::Bench(bench) => bench.draw(canvas, input),
        }
        if let Some(id) = self.instruction() {
            widgets::note(canvas, &t!(id), INSTRUCTION, PANEL);
        }
    }

    fn guides(&self) -> Guides {
        match (self.instruction(), self.phase().1) {
            (None, _) => Guides::exit_at(hud::EXIT),
            (_, None) => Guides::exit_at((3, 3)),
            _ => Guides::default(),
        }
    }

    fn music(&self) -> Option<Music> {
        let fighting = self.bench().filter(|bench| bench.puzzle().is_some());
        Some(fighting.map_or(Tune::Title, |bench| tune_of(bench.draft.kept.monster.place)).into())
    }

    fn narration(&self, input: &Input) -> Vec<Phrase> {
        match self.bench().and_then(Bench::puzzle) {
            Some((puzzle, rounds)) => puzzle::narration(rounds, puzzle, input),
            None => self.instruction().map(|id| Phrase::id(id).advice()).into_iter().collect(),
        }
    }

    fn state(&self) -> Value {
        let open = self.bench().map(|bench| {
            let monster = &bench.draft.kept.monster;
            MonsterState {
                design: &monster.design,
                place: monster.place,
                proved: monster.is_proved(),
                solution: bench.draft.solution(),
                fighters: bench.puzzle().map(|(puzzle, _)| puzzle.attempt.fighters),
            }
        });
        let (phase, menu) = self.phase();
        json!(WorkshopState { phase, monsters: self.ladder.monsters.len(), menu, open })
    }
}
