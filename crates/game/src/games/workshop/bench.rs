//! One monster's pages: what can be done with it, each of its steps, and the fight against it.

use art::{arena::Figure, menus::Picture};
use rules::trials::Verdict;
use ui::{
    Canvas, Menu,
    input::Input,
    menu::{Cursor, MenuState},
    palette::GOLD,
};
use words::t;

use super::{
    draft::Draft,
    lifting::{Lifted, Lifting},
    sheet,
    steps::{Exit, Step, StepPage},
    tiles,
};
use crate::{
    fight::{
        Banner, Clock, Rounds, Stage,
        puzzle::{self, Puzzle, READY_SECONDS, Struggle},
    },
    monsters::{Bests, Kept},
    players::Player,
    screen::{Output, events::WorkshopEvent},
};

#[derive(Clone, Copy)]
enum Pick {
    Fight,
    Redraw,
    Change(Step),
    Remove,
    Back,
}

enum Page {
    Choices,
    Redrawing(Lifting),
    Step(Box<StepPage>),
    /// The question before it is removed.
    Removing(Menu<bool>),
    Fight(Box<(Puzzle, Rounds)>),
}

pub struct Bench {
    pub draft: Draft,
    player: Player,
    /// Its place on the ladder, from 1.
    number: usize,
    page: Page,
    /// It has just been drawn, so each step leads to the next.
    is_new: bool,
    cursor: Cursor,
    /// Why a monster from a pack cannot be removed now.
    pub needs_key: Option<String>,
}

impl Bench {
    pub fn new(kept: Kept, number: usize, player: Player, is_new: bool) -> Bench {
        let draft = Draft::open(kept, &player.saves);
        let mut bench =
            Bench { draft, player, number, page: Page::Choices, is_new, cursor: Cursor::default(), needs_key: None };
        bench.go_to(is_new.then_some(Step::ALL[0]));
        bench
    }

    fn go_to(&mut self, step: Option<Step>) {
        self.is_new &= step.is_some();
        self.page = step.map_or(Page::Choices, |step| Page::Step(Box::new(StepPage::new(step, &self.draft))));
        self.cursor.mark(0);
    }

    fn menu(&self) -> Menu<Pick> {
        let no_fight = match self.draft.verdict {
            None => Some(t!("workshop-solving")),
            Some(Verdict::Beatable(_)) => None,
            Some(_) => Some(t!(self.instruction().unwrap_or_default())),
        };
        let mut choices = vec![tiles::choice(Pick::Fight, t!("workshop-fight"), Picture::Versus).unless(no_fight)];
        let remove = tiles::choice(Pick::Remove, t!("workshop-remove"), Picture::Bin);
        if self.draft.kept.is_made_by(&self.player) {
            choices.push(tiles::choice(Pick::Redraw, t!("workshop-redraw"), Picture::Pencil));
            choices.extend(Step::ALL.map(|step| step.choice(Pick::Change(step))));
            choices.push(remove);
        } else if self.draft.kept.maker.is_none() {
            choices.push(remove.unless(self.needs_key.clone()));
        }
        choices.push(tiles::back(Pick::Back));
        Menu::with_cursor(&self.cursor, choices)
    }

    /// Moves on by a frame. Returns whether the player has gone back to the ladder.
    pub fn update(&mut self, input: &Input, out: &mut Output) -> bool {
        self.draft.update(out);
        match &mut self.page {
            Page::Choices => match out.pick(&mut self.menu(), input) {
                None => {}
                Some(Pick::Back) => return true,
                Some(Pick::Fight) => self.fight(Struggle::default(), out),
                Some(Pick::Redraw) => self.page = Page::Redrawing(Lifting::new()),
                Some(Pick::Change(step)) => self.go_to(Some(step)),
                Some(Pick::Remove) => {
                    let no = tiles::choice(false, t!("workshop-keep"), Picture::No).back();
                    self.page = Page::Removing(Menu::new([
                        no,
                        tiles::choice(true, t!("workshop-remove"), Picture::Bin).lasting(),
                    ]));
                }
            },
            Page::Redrawing(lifting) => {
                let Some(lifted) = lifting.update(input, out) else { return false };
                if let Lifted::Kept(look) = lifted {
                    self.draft.redraw(look);
                }
                self.go_to(None);
            }
            Page::Step(page) => {
                let Some(exit) = page.update(&mut self.draft, input, out) else { return false };
                let next = (page.step as usize).checked_add_signed(if exit == Exit::Onward { 1 } else { -1 });
                out.response.turn_page();
                self.go_to(next.and_then(|next| Step::ALL.get(next).copied()).filter(|_| self.is_new));
            }
            Page::Removing(menu) => match out.pick(menu, input) {
                Some(true) => {
                    self.draft.remove(out);
                    return true;
                }
                Some(false) => self.go_to(None),
                None => {}
            },
            Page::Fight(_) => return self.update_fight(input, out),
        }
        false
    }

    fn fight(&mut self, struggle: Struggle, out: &mut Output) {
        let (Kept { key, monster, .. }, Some(solution)) = (&self.draft.kept, self.draft.solution()) else { return };
        out.response.turn_page();
        out.emit(WorkshopEvent::MonsterFight { number: key.campaign });
        // The hand never shows a maker how to beat her own monster, until she has.
        let struggle = if monster.is_proved() { struggle } else { Struggle::unaided() };
        let mut stage = Stage::new(monster.place, [Figure::Hero, Figure::Rival]);
        stage.stand_in(self.draft.stand_in.clone());
        let ready =
            Banner { words: t!("workshop-number", number = self.number), color: GOLD[3], seconds: READY_SECONDS };
        let rounds = Rounds::new(stage, Clock::new(None), ready).played_by(0, &self.player);
        self.page = Page::Fight(Box::new((Puzzle::new(&monster.design.trial(solution), struggle), rounds)));
    }

    fn update_fight(&mut self, input: &Input, out: &mut Output) -> bool {
        let Page::Fight(fight) = &mut self.page else { return false };
        let (puzzle, rounds) = &mut **fight;
        // A win is stored as the last card is cast, so that neither leaving nor a power cut undoes it.
        if !input.cancelled() && puzzle.advance(rounds, input, out) {
            let (number, cards, stars) = (self.draft.kept.key.campaign, puzzle.attempt.cards, puzzle.stars());
            out.emit(WorkshopEvent::MonsterOver { number, solved: stars > 0, cards, stars });
            if stars > 0 {
                self.player.saves.atomically(|| {
                    self.draft.prove();
                    Bests::award(&self.player.saves, &self.draft.kept.monster, stars);
                });
            }
        }
        if input.cancelled() || puzzle.is_finished(rounds, input) {
            out.response.turn_page();
            let struggle = puzzle.struggle.after_a_loss();
            match puzzle.stars() {
                0 if input.cancelled() => self.go_to(None),
                0 => self.fight(struggle, out),
                _ => return true,
            }
        }
        false
    }

    pub fn puzzle(&self) -> Option<&(Puzzle, Rounds)> {
        if let Page::Fight(fight) = &self.page { Some(fight) } else { None }
    }

    /// The id of the text that says what to do. A fight has none.
    pub fn instruction(&self) -> Option<&'static str> {
        Some(match (&self.page, &self.draft.verdict) {
            (Page::Fight(_), _) => return None,
            (Page::Redrawing(lifting), _) => lifting.instruction(),
            (Page::Step(page), _) => page.step.instruction(),
            (Page::Removing(_), _) => "workshop-removing",
            (Page::Choices, Some(Verdict::Unbeatable)) => "workshop-unbeatable",
            (Page::Choices, Some(Verdict::TooTangled)) => "workshop-tangled",
            (Page::Choices, _) if self.draft.kept.monster.is_proved() => "workshop-challenge",
            (Page::Choices, _) => "workshop-prove",
        })
    }

    /// The page's word in the screen's state, and its menu if it has one.
    pub fn phase(&self) -> (&'static str, Option<MenuState>) {
        match &self.page {
            Page::Choices => ("monster", Some(self.menu().state())),
            Page::Redrawing(lifting) => ("drawing", lifting.menu().map(Menu::state)),
            Page::Step(page) => (page.step.into(), page.menu.as_ref().map(Menu::state)),
            Page::Removing(menu) => ("removing", Some(menu.state())),
            Page::Fight(fight) => (fight.1.phase().id(), None),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let place = self.draft.kept.monster.place;
        match &self.page {
            Page::Choices => {
                let menu = self.menu();
                let step = if let Pick::Change(step) = menu.marked().value { Some(step) } else { None };
                sheet::draw(canvas, &self.draft, place, step, input);
                tiles::draw_menu(canvas, &menu, input);
            }
            Page::Removing(menu) => {
                sheet::draw(canvas, &self.draft, place, None, input);
                canvas.blit_centred(&Picture::Bin.sprite().scaled(2), crate::fight::ring::RING_CENTRE);
                tiles::draw_menu(canvas, menu, input);
            }
            Page::Redrawing(lifting) => lifting.draw(canvas, place, input),
            Page::Step(page) => page.draw(canvas, &self.draft, input),
            Page::Fight(fight) => puzzle::draw(canvas, &fight.1, &fight.0, self.number, input),
        }
    }
}
