//! What a grown-up can do to the players, and to whom.

use std::rc::Rc;

use art::menus::Picture;
use ui::{Canvas, Choice, Font, Rect, palette::GOLD};
use words::t;

use crate::{
    games::saved_games::{self, ErasedRun},
    players::{Member, Players, Size, Unclaimed},
};

/// The width and height of an erased run's picture, with its progress underneath.
const RUN_PICTURE: (i32, i32) = (42, 44);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Remove,
    BringBack,
    HandOver,
    Forget,
    /// Chooses unclaimed games, to hand them out.
    Unclaimed,
    /// Chooses who gets these.
    HandOut(Unclaimed),
}

/// Who or what a task is done to.
#[derive(Clone)]
pub enum Subject {
    Guest,
    Member(Member),
    /// With the number that it is shown by.
    Unclaimed(Unclaimed, usize),
    /// With the name of its player.
    Run(ErasedRun, String),
}

impl Task {
    fn id(self) -> &'static str {
        match self {
            Task::Remove => "family-remove",
            Task::BringBack => "family-bring-back",
            Task::HandOver => "family-hand-over",
            Task::Forget => "family-forget",
            Task::Unclaimed => "family-unclaimed",
            Task::HandOut(_) => "family-hand-out",
        }
    }

    pub fn label(self) -> String {
        t!(self.id())
    }

    pub fn note(self) -> String {
        t!(&format!("{}.note", self.id()))
    }

    pub fn picture(self) -> Picture {
        match self {
            Task::Remove => Picture::Bin,
            Task::BringBack => Picture::BringBack,
            Task::HandOver | Task::HandOut(_) => Picture::Gift,
            Task::Forget => Picture::No,
            Task::Unclaimed => Picture::Player,
        }
    }

    /// Whether picking a subject does the task, and does not lead to another page.
    pub fn acts_at_once(self) -> bool {
        !matches!(self, Task::Forget | Task::Unclaimed)
    }

    pub fn subjects(self, players: &Players) -> Vec<Subject> {
        let members = || players.members().into_iter().map(Subject::Member);
        let removed = || players.removed().into_iter().map(Subject::Member);
        let unclaimed = || players.unclaimed().into_iter().zip(1..).map(|(games, n)| Subject::Unclaimed(games, n));
        let runs = || {
            players.everybody().into_iter().flat_map(|player| {
                ErasedRun::all(&player.saves).into_iter().map(move |run| Subject::Run(run, player.name()))
            })
        };
        match self {
            Task::Remove | Task::HandOver => members().collect(),
            Task::BringBack => removed().chain(runs()).collect(),
            Task::Forget => members().chain(removed()).chain(unclaimed()).collect(),
            Task::Unclaimed => unclaimed().collect(),
            Task::HandOut(_) => members().chain([Subject::Guest]).collect(),
        }
    }

    pub fn carry_out(self, subject: &Subject, players: &Players) {
        match (self, subject) {
            (Task::Remove, &Subject::Member(member)) => players.remove(member),
            (Task::BringBack, &Subject::Member(member)) => players.bring_back(member),
            (Task::BringBack, Subject::Run(run, _)) => run.bring_back(),
            (Task::HandOver, &Subject::Member(member)) => saved_games::hand_over(players, member),
            (Task::Forget, &Subject::Member(member)) => players.forget(member),
            (Task::Forget, &Subject::Unclaimed(games, _)) => players.forget_unclaimed(games),
            (Task::HandOut(games), &Subject::Member(member)) => players.hand_out(games, Some(member)),
            (Task::HandOut(games), Subject::Guest) => players.hand_out(games, None),
            _ => unreachable!("a task is only given its own subjects"),
        }
    }
}

impl Subject {
    /// Its row in a task's list. `value` is given the subject's picture.
    pub fn choice<T>(&self, task: Task, players: &Players, value: impl FnOnce(Rc<Canvas>) -> T) -> Choice<T> {
        let choice = |picture: &Canvas, label| Choice::new(value(Rc::new(picture.clone())), label).note(task.note());
        match self {
            Subject::Guest => choice(Picture::Guest.sprite(), t!("guest")),
            &Subject::Member(member) => {
                let player = players.player(member);
                let choice = choice(player.picture(Size::Medium), player.name());
                // A removed player may share their number with a present one.
                let is_removed = task == Task::Forget && players.removed().contains(&member);
                if is_removed { choice.detail(t!("family-removed")) } else { choice }
            }
            &Subject::Unclaimed(games, number) => {
                let portrait = players.unclaimed_portrait(games, number.try_into().unwrap_or(u8::MAX));
                choice(portrait.at(Size::Medium), t!("family-unclaimed.one", number = number))
            }
            Subject::Run(run, player) => {
                let run = run.describe();
                let choice = choice(&run_picture(run.picture, &run.progress), run.game).detail(player);
                Choice { note: run.title.unwrap_or(choice.note), ..choice }
            }
        }
    }
}

fn run_picture(game: Picture, progress: &str) -> Canvas {
    let (width, height) = RUN_PICTURE;
    let (mut picture, area) = (Canvas::new(width, height), Rect::new(0, 0, width, height));
    picture.blit_centred(game.sprite(), area.head(game.sprite().height()).centre());
    picture.write(progress, area.foot(9), Font::Small.pen(GOLD[4]).centred());
    picture
}
