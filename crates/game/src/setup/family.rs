//! Set-up's page for players: remove one, bring back a player or an erased game, or hand over the guest's games.

use art::{menus::Picture, tunes::Cue};
use ui::{Canvas, Choice, Color, Font, Menu, Rect, input::Input, menu::MenuState, palette::GOLD};
use words::t;

use super::draw::draw_backdrop;
use crate::{
    output::Output,
    players::{Member, Player, Players, Size},
    saved_games::{self, Run},
};

/// With Back and More, the twelve signs.
const PER_PAGE: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Remove,
    BringBack,
    HandOver,
}

impl Task {
    fn choice(self) -> Choice<Pick> {
        let (id, picture) = match self {
            Task::Remove => ("family-remove", Picture::Bin),
            Task::BringBack => ("family-bring-back", Picture::BringBack),
            Task::HandOver => ("family-hand-over", Picture::Gift),
        };
        Choice::new(Pick::List(self, 0), t!(id)).icon(picture).note(t!(&format!("{id}.note")))
    }

    /// Who or what it can be done to.
    fn subjects(self, players: &Players) -> Vec<Choice<Pick>> {
        let members = if self == Task::BringBack { players.removed() } else { players.members() };
        let member = |member| {
            let player = players.player(member);
            Choice::new(Pick::Member(self, member, player.clone()), player.name())
        };
        let mut subjects: Vec<_> = members.into_iter().map(member).collect();
        for player in players.everybody().iter().filter(|_| self == Task::BringBack) {
            for run in saved_games::RUNS.into_iter().filter(|run| (run.is_erased)(&player.saves)) {
                let choice = Choice::new(Pick::Run(run, player.clone()), t!(run.name));
                subjects.push(choice.icon(run.picture).detail(player.name()));
            }
        }
        subjects.into_iter().map(|choice| choice.lasting().note(self.choice().note)).collect()
    }
}

#[derive(Clone)]
enum Pick {
    Back,
    /// Opens a page of a task's subjects.
    List(Task, usize),
    Member(Task, Member, Player),
    Run(Run, Player),
    Unlock,
}

pub struct FamilyPage {
    task: Option<Task>,
    menu: Menu<Pick>,
}

fn back() -> Choice<Pick> {
    Choice::new(Pick::Back, t!("back")).icon(Picture::Back)
}

impl FamilyPage {
    pub fn new(players: &Players, input: &mut Input) -> FamilyPage {
        let tasks = [Task::Remove, Task::BringBack, Task::HandOver];
        let tasks =
            tasks.map(|task| task.choice().unless(task.subjects(players).is_empty().then(|| t!("family-nobody"))));
        let unlock = Choice::new(Pick::Unlock, t!("family-unlock")).icon(Picture::Key).note(t!("family-unlock.note"));
        let choices = [back().note(t!("family-note"))]
            .into_iter()
            .chain(tasks)
            .chain(players.is_locked().then(|| unlock.lasting()));
        FamilyPage { task: None, menu: Menu::new(input, choices) }
    }

    fn list(task: Task, page: usize, players: &Players, input: &mut Input) -> FamilyPage {
        let subjects = task.subjects(players);
        let pages = subjects.len().div_ceil(PER_PAGE);
        let more = (pages > 1)
            .then(|| Choice::new(Pick::List(task, (page + 1) % pages), t!("family-more")).icon(Picture::Next));
        let shown = subjects.into_iter().skip(page * PER_PAGE).take(PER_PAGE);
        let choices = [back().note(task.choice().note)].into_iter().chain(shown).chain(more);
        FamilyPage { task: Some(task), menu: Menu::new(input, choices) }
    }

    /// Returns whether the page has been left.
    pub fn update(&mut self, players: &Players, input: &mut Input, out: &mut Output) -> bool {
        let Some(pick) = input.cancelled().then_some(Pick::Back).or(out.accept(self.menu.update(input))) else {
            return false;
        };
        let done = !matches!(pick, Pick::Back | Pick::List(..));
        match pick {
            Pick::Back if self.task.is_none() => return true,
            Pick::Back => {}
            Pick::List(task, page) => {
                *self = FamilyPage::list(task, page, players, input);
                return false;
            }
            Pick::Member(Task::Remove, member, _) => players.remove(member),
            Pick::Member(Task::BringBack, member, _) => players.bring_back(member),
            Pick::Member(Task::HandOver, member, _) => players.swap_with_guest(member),
            Pick::Run(run, player) => (run.bring_back)(&player.saves),
            Pick::Unlock => players.unlock(),
        }
        if done {
            out.buzz(Cue::Reward);
        }
        *self = FamilyPage::new(players, input);
        false
    }

    pub fn draw(&self, canvas: &mut Canvas, input: &Input) {
        draw_backdrop(canvas, input);
        canvas.recolor(Rect::SCREEN, Color::darker);
        let heading = self.task.map_or(t!("setup-family"), |task| task.choice().label);
        canvas.write(&heading, Rect::SCREEN.below(34), Font::Large.pen(GOLD[3]).centred());
        self.menu.draw_grid(canvas, Rect::SCREEN.below(88).head(166), input.animation_time(), |pick| match pick {
            Pick::Member(_, _, player) => Some(player.picture(Size::Medium)),
            _ => None,
        });
        self.menu.draw_note(canvas);
    }

    pub fn state(&self) -> MenuState {
        self.menu.state()
    }
}
