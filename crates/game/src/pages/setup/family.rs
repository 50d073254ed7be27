//! Set-up's pages for players: the tasks, the list of who or what each can be done to, and the question before
//! somebody is forgotten for good.

mod tasks;

use std::rc::Rc;

use art::{menus::Picture, tunes::Cue};
use serde_json::{Value, json};
use ui::{Canvas, Choice, Color, Font, Menu, Rect, input::Input, palette::GOLD};
use words::t;

use super::draw::draw_backdrop;
use crate::{
    players::Players,
    screen::{Next, Output, Screen},
};
use tasks::{Subject, Task};

/// With Back and More, the twelve signs.
const PER_PAGE: usize = 10;

#[derive(Clone)]
enum Pick {
    Back,
    /// Opens a page of a task's subjects.
    List(Task, usize),
    Subject(Task, Subject, Rc<Canvas>),
    /// Says yes to the question before forgetting.
    Forget(Subject, Rc<Canvas>),
    Unlock,
}

pub struct FamilyPage {
    players: Players,
    /// It is the page of tasks, which the others open over.
    is_first: bool,
    heading: String,
    menu: Menu<Pick>,
}

impl FamilyPage {
    pub fn tasks(players: &Players) -> FamilyPage {
        let task = |task: Task| {
            let refusal = task.subjects(players).is_empty().then(|| t!("family-nobody"));
            Choice::new(Pick::List(task, 0), task.label()).icon(task.picture()).note(task.note()).unless(refusal)
        };
        let mut choices = vec![Choice::new(Pick::Back, t!("back")).icon(Picture::Back).note(t!("family-note"))];
        choices.extend([Task::Remove, Task::BringBack, Task::HandOver].map(task));
        if players.is_locked() {
            let unlock = Choice::new(Pick::Unlock, t!("family-unlock")).icon(Picture::Key);
            choices.push(unlock.note(t!("family-unlock.note")).lasting());
        }
        choices.push(task(Task::Forget));
        choices.extend((!players.unclaimed().is_empty()).then(|| task(Task::Unclaimed)));
        FamilyPage { players: players.clone(), is_first: true, heading: t!("setup-family"), menu: Menu::new(choices) }
    }

    fn list(task: Task, page: usize, players: &Players) -> FamilyPage {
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
        FamilyPage { players: players.clone(), is_first: false, heading: task.label(), menu: Menu::new(choices) }
    }

    fn question(subject: Subject, picture: Rc<Canvas>, players: &Players) -> FamilyPage {
        let no = Choice::new(Pick::Back, t!("family-forget.no")).icon(Picture::Back);
        let yes = Choice::new(Pick::Forget(subject, picture), t!("family-forget.yes")).lasting();
        let choices = [no, yes].map(|choice| choice.note(t!("family-forget.warning")));
        FamilyPage {
            players: players.clone(),
            is_first: false,
            heading: t!("family-forget.question"),
            menu: Menu::new(choices),
        }
    }
}

impl Screen for FamilyPage {
    fn name(&self) -> &'static str {
        "setup"
    }

    /// A task may have changed who there is to choose from.
    fn enter(&mut self, _: &Input, _: &mut Output) -> Next {
        if self.is_first {
            *self = FamilyPage::tasks(&self.players);
        }
        Next::Stay
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        let pick = input.cancelled().then_some(Pick::Back).or(out.pick(&mut self.menu, input));
        let list = |task, page| Next::replace(move |context, _| FamilyPage::list(task, page, &context.players));
        let (task, subject) = match pick {
            None => return Next::Stay,
            Some(Pick::Back) => return Next::Pop,
            Some(Pick::Unlock) => {
                self.players.unlock();
                out.buzz(Cue::Reward);
                return self.enter(input, out);
            }
            Some(Pick::List(task, page)) if self.is_first => {
                return Next::popup(move |context| FamilyPage::list(task, page, &context.players));
            }
            Some(Pick::List(task, page)) => return list(task, page),
            Some(Pick::Subject(Task::Unclaimed, Subject::Unclaimed(games, _), _)) => {
                return list(Task::HandOut(games), 0);
            }
            Some(Pick::Subject(Task::Forget, subject, picture)) => {
                return Next::replace(|context, _| FamilyPage::question(subject, picture, &context.players));
            }
            Some(Pick::Subject(task, subject, _)) => (task, subject),
            Some(Pick::Forget(subject, _)) => (Task::Forget, subject),
        };
        task.carry_out(&subject, &self.players);
        out.buzz(Cue::Reward);
        Next::Pop
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        draw_backdrop(canvas, input);
        canvas.recolor(Rect::SCREEN, Color::darker);
        canvas.write(&self.heading, Rect::SCREEN.below(34), Font::Large.pen(GOLD[3]).centred());
        // The tasks have long names, so only five go in a row.
        let margin = if self.is_first { 6 } else { 0 };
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

    fn state(&self) -> Value {
        json!({ "menu": self.menu.state() })
    }
}
