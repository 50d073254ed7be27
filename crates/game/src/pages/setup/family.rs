//! Set-up's pages for players: the tasks, the list of who or what each can be done to, and the question before
//! somebody is forgotten for good.

mod tasks;

use std::rc::Rc;

use art::{menus::Picture, tunes::Cue};
use ui::{Canvas, Choice, Color, Font, Menu, Rect, input::Input, menu::MenuState, palette::GOLD};
use words::t;

use super::draw::draw_backdrop;
use crate::{players::Players, screen::Output};
use tasks::{Subject, Task};

/// With Back and More, the twelve signs.
const PER_PAGE: usize = 10;

#[derive(Clone)]
enum Pick {
    Leave,
    /// Goes back to the tasks.
    Back,
    /// Opens a page of a task's subjects.
    List(Task, usize),
    Subject(Task, Subject, Rc<Canvas>),
    /// Says yes to the question before forgetting.
    Forget(Subject, Rc<Canvas>),
    Unlock,
}

pub struct FamilyPage {
    heading: String,
    /// The first choice is the way back.
    menu: Menu<Pick>,
}

impl FamilyPage {
    pub fn new(players: &Players, input: &mut Input) -> FamilyPage {
        let task = |task: Task| {
            let refusal = task.subjects(players).is_empty().then(|| t!("family-nobody"));
            Choice::new(Pick::List(task, 0), task.label()).icon(task.picture()).note(task.note()).unless(refusal)
        };
        let mut choices = vec![Choice::new(Pick::Leave, t!("back")).icon(Picture::Back).note(t!("family-note"))];
        choices.extend([Task::Remove, Task::BringBack, Task::HandOver].map(task));
        if players.is_locked() {
            let unlock = Choice::new(Pick::Unlock, t!("family-unlock")).icon(Picture::Key);
            choices.push(unlock.note(t!("family-unlock.note")).lasting());
        }
        choices.push(task(Task::Forget));
        choices.extend((!players.unclaimed().is_empty()).then(|| task(Task::Unclaimed)));
        FamilyPage { heading: t!("setup-family"), menu: Menu::new(input, choices) }
    }

    fn list(task: Task, page: usize, players: &Players, input: &mut Input) -> FamilyPage {
        let subjects = task.subjects(players);
        let mut choices = vec![Choice::new(Pick::Back, t!("back")).icon(Picture::Back).note(task.note())];
        for subject in subjects.iter().skip(page * PER_PAGE).take(PER_PAGE) {
            let choice = subject.choice(task, players, |picture| Pick::Subject(task, subject.clone(), picture));
            choices.push(if task.acts_at_once() { choice.lasting() } else { choice });
        }
        let pages = subjects.len().div_ceil(PER_PAGE);
        if pages > 1 {
            choices.push(Choice::new(Pick::List(task, (page + 1) % pages), t!("family-more")).icon(Picture::Next));
        }
        FamilyPage { heading: task.label(), menu: Menu::new(input, choices) }
    }

    fn question(subject: Subject, picture: Rc<Canvas>, input: &mut Input) -> FamilyPage {
        let no = Choice::new(Pick::Back, t!("family-forget.no")).icon(Picture::Back);
        let yes = Choice::new(Pick::Forget(subject, picture), t!("family-forget.yes")).lasting();
        let choices = [no, yes].map(|choice| choice.note(t!("family-forget.warning")));
        FamilyPage { heading: t!("family-forget.question"), menu: Menu::new(input, choices) }
    }

    /// Returns whether the page has been left.
    pub fn update(&mut self, players: &Players, input: &mut Input, out: &mut Output) -> bool {
        let way_back = input.cancelled().then(|| self.menu.choices()[0].value.clone());
        let Some(pick) = way_back.or(out.accept(self.menu.update(input))) else { return false };
        let mut done = |input: &mut Input| {
            out.buzz(Cue::Reward);
            FamilyPage::new(players, input)
        };
        *self = match pick {
            Pick::Leave => return true,
            Pick::Back => FamilyPage::new(players, input),
            Pick::List(task, page) => FamilyPage::list(task, page, players, input),
            Pick::Subject(Task::Forget, subject, picture) => FamilyPage::question(subject, picture, input),
            Pick::Subject(Task::Unclaimed, Subject::Unclaimed(games, _), _) => {
                FamilyPage::list(Task::HandOut(games), 0, players, input)
            }
            Pick::Subject(task, subject, _) => {
                task.carry_out(&subject, players);
                done(input)
            }
            Pick::Forget(subject, _) => {
                Task::Forget.carry_out(&subject, players);
                done(input)
            }
            Pick::Unlock => {
                players.unlock();
                done(input)
            }
        };
        false
    }

    pub fn draw(&self, canvas: &mut Canvas, input: &Input) {
        draw_backdrop(canvas, input);
        canvas.recolor(Rect::SCREEN, Color::darker);
        canvas.write(&self.heading, Rect::SCREEN.below(34), Font::Large.pen(GOLD[3]).centred());
        // The tasks have long names, so only five go in a row.
        let margin = if let Pick::Leave = self.menu.choices()[0].value { 6 } else { 0 };
        self.menu.draw_grid(
            canvas,
            Rect::SCREEN.padded(margin, 0).below(88).head(166),
            input.animation_time(),
            |pick| match pick {
                Pick::Subject(_, _, picture) | Pick::Forget(_, picture) => Some(picture),
                _ => None,
            },
        );
        self.menu.draw_note(canvas);
    }

    pub fn state(&self) -> MenuState {
        self.menu.state()
    }
}
