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
    screen::{Next, Output, Screen, footer},
};
use tasks::{Subject, Task};

#[derive(Clone)]
enum Pick {
    Back,
    /// Opens the list of a task's subjects.
    List(Task),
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
            Choice::new(Pick::List(task), task.label()).icon(task.picture()).note(task.note()).unless(refusal)
        };
        let mut choices = vec![Choice::new(Pick::Back, t!("back")).icon(Picture::Back).back().note(t!("family-note"))];
        choices.extend([Task::Remove, Task::BringBack, Task::HandOver].map(task));
        if players.is_locked() {
            let unlock = Choice::new(Pick::Unlock, t!("family-unlock")).icon(Picture::Key);
            choices.push(unlock.note(t!("family-unlock.note")).lasting());
        }
        choices.push(task(Task::Forget));
        choices.extend((!players.unclaimed().is_empty()).then(|| task(Task::Unclaimed)));
        FamilyPage { players: players.clone(), is_first: true, heading: t!("setup-family"), menu: Menu::new(choices) }
    }

    fn list(task: Task, players: &Players) -> FamilyPage {
        let subjects = task.subjects(players);
        let mut choices = vec![Choice::new(Pick::Back, t!("back")).icon(Picture::Back).back().note(task.note())];
        for subject in &subjects {
            let choice = subject.choice(task, players, |picture| Pick::Subject(task, subject.clone(), picture));
            choices.push(if task.acts_at_once() { choice.lasting() } else { choice });
        }
        FamilyPage { players: players.clone(), is_first: false, heading: task.label(), menu: Menu::new(choices) }
    }

    fn question(subject: Subject, picture: Rc<Canvas>, players: &Players) -> FamilyPage {
        let no = Choice::new(Pick::Back, t!("family-forget.no")).icon(Picture::Back).back();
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
        let pick = out.pick(&mut self.menu, input);
        let (task, subject) = match pick {
            None => return Next::Stay,
            Some(Pick::Back) => return Next::Pop,
            Some(Pick::Unlock) => {
                self.players.unlock();
                out.buzz(Cue::Reward);
                return self.enter(input, out);
            }
            Some(Pick::List(task)) => {
                return Next::popup(move |context| FamilyPage::list(task, &context.players));
            }
            Some(Pick::Subject(Task::Unclaimed, Subject::Unclaimed(games, _), _)) => {
                return Next::replace(move |context, _| FamilyPage::list(Task::HandOut(games), &context.players));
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
        canvas.write_heading(&self.heading, Rect::SCREEN.padded(106, 34), Font::Large, GOLD[3]);
        // The tasks have long names, so only five go in a row.
        let margin = if self.is_first { 6 } else { 0 };
        self.menu.draw_grid(
            canvas,
            Rect::SCREEN.padded(margin, 0).below(88).head(158),
            input.animation_time(),
            &|pick| match pick {
                Pick::Subject(_, _, picture) | Pick::Forget(_, picture) => Some(picture),
                _ => None,
            },
        );
        footer::draw(canvas, &self.menu, input);
    }

    fn state(&self) -> Value {
        json!({ "menu": self.menu.state() })
    }
}
