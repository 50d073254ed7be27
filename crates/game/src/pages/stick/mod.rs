//! The menu that a USB stick opens. It lies over the open screen, which stands still and then goes on where it was.
//!
//! On a Zero 2 W the stick takes the webcam's socket, so here the button does it all: a tap moves, and a hold picks.

mod draw;
mod pages;
#[cfg(test)]
mod tests;

use art::tunes::Cue;
use serde::Serialize;
use serde_json::{Value, json};
use ui::{
    Canvas, Menu,
    input::{Action, Input},
    menu::MenuState,
};

use words::t;

use self::pages::Page;
use crate::{
    screen::{Guides, Next, Output, Screen, events::Event},
    stick::{Job, JobKind, News, Offer, Pick},
};

/// Seconds between the menu's closing and a game's clock running again.
const RESUME_SECONDS: f64 = 3.0;

#[derive(Default)]
pub(crate) struct StickMenu {
    page: Page,
    menu: Option<Menu<Pick>>,
    inserted: bool,
    offer: Option<Offer>,
    /// The box is locked, and the grown-up's key has not been shown lately.
    pub needs_key: bool,
    /// What the program has yet to be asked.
    pub job: Option<Job>,
}

#[derive(Serialize)]
struct State {
    page: &'static str,
    menu: Option<MenuState>,
}

impl StickMenu {
    pub fn is_open(&self) -> bool {
        !matches!(self.page, Page::Closed)
    }

    /// For where there is no game to get ready for.
    pub fn skip_countdown(&mut self) {
        if let Page::Resuming(_) = self.page {
            self.page = Page::Closed;
        }
    }

    pub fn hear(&mut self, news: News, input: &mut Input, out: &mut Output) {
        let working = match &self.page {
            Page::Working(job) => Some(job.kind()),
            _ => None,
        };
        let page = match news {
            // No game may save until a restore is over, whatever becomes of the stick.
            News::Inserted | News::Pulled if working == Some(JobKind::Restore) => {
                self.inserted = news == News::Inserted;
                None
            }
            News::Inserted => {
                self.inserted = true;
                Some(self.first_page())
            }
            News::Pulled => {
                self.inserted = false;
                self.is_open().then_some(Page::Resuming(RESUME_SECONDS))
            }
            News::Offer(offer) => {
                self.offer = offer;
                matches!(self.page, Page::Menu | Page::Update(_)).then(|| self.first_page())
            }
            News::BuiltIn(_) => None,
            News::Found(found) => (working == Some(JobKind::FindBackups)).then_some(Page::Backups(found)),
            News::Done(job, outcome) => {
                let (Ok(text) | Err(text)) = outcome.clone();
                out.emit(Event::StickDone { job, ok: outcome.is_ok(), text: text.clone() });
                out.buzz(if outcome.is_ok() { Cue::Reward } else { Cue::Refusal });
                if working == Some(job) && self.inserted {
                    Some(Page::Outcome(outcome))
                } else {
                    out.notices.push(text);
                    (working == Some(job)).then_some(Page::Resuming(RESUME_SECONDS))
                }
            }
        };
        if let Some(page) = page {
            self.turn_to(page, input, out);
        }
    }

    fn first_page(&self) -> Page {
        self.offer.clone().filter(|offer| !offer.quiet).map_or(Page::Menu, Page::Update)
    }

    fn turn_to(&mut self, page: Page, input: &mut Input, out: &mut Output) {
        // A press that began on another page must not pick on this one.
        input.swallow_press();
        let choices = page.choices(self.offer.is_some());
        self.menu = (!choices.is_empty()).then(|| Menu::new(input, choices).upright());
        if let Page::Working(job) = &page {
            self.job = Some(job.clone());
        }
        self.page = page;
        self.announce(out);
    }

    fn announce(&self, out: &mut Output) {
        out.emit(Event::Stick { page: self.page.id(), marked: self.menu.as_ref().map(|menu| menu.marked().value) });
    }

    /// The page that a choice leads to. `index` is its place in the menu.
    fn after(&self, pick: Pick, index: usize) -> Page {
        let page = match (&self.page, pick) {
            (_, Pick::PlayOn) => Page::Resuming(RESUME_SECONDS),
            (_, Pick::BackUp) => Page::Working(Job::BackUp),
            (_, Pick::Restore) => Page::Working(Job::FindBackups),
            (_, Pick::Update) => self.offer.clone().map_or(Page::Menu, Page::Update),
            (Page::Menu, Pick::Report) => Page::Report,
            (_, Pick::Report | Pick::ReportWithPictures) => {
                Page::Working(Job::Report { pictures: pick != Pick::Report })
            }
            (Page::Backups(found), Pick::Backup | Pick::Undo) => match &found[index].refusal {
                Some(refusal) => Page::Outcome(Err(refusal.clone())),
                None => Page::Restore(found[index].clone()),
            },
            (Page::Restore(backup), Pick::Yes) => Page::Working(Job::Restore(backup.clone())),
            (Page::Update(_), Pick::Yes | Pick::Never) => Page::Working(Job::Update { wanted: pick == Pick::Yes }),
            _ => Page::Menu,
        };
        match page {
            Page::Working(job) if self.needs_key && job.needs_key() => Page::Outcome(Err(t!("stick-needs-key"))),
            page => page,
        }
    }
}

impl Screen for StickMenu {
    fn name(&self) -> &'static str {
        "stick"
    }

    fn update(&mut self, input: &mut Input, out: &mut Output) -> Next {
        let Some(menu) = &mut self.menu else {
            // Cards that are shown meanwhile are not meant for the game underneath.
            input.table.spend_all();
            if let Page::Resuming(left) = self.page {
                self.page = if left > input.dt { Page::Resuming(left - input.dt) } else { Page::Closed };
            }
            return Next::Stay;
        };
        let (before, count) = (menu.marked_index(), menu.choices().len());
        let picked = if input.actions.contains(&Action::StepOut) {
            Some(menu.marked())
        } else if input.tapped && count > 1 {
            menu.mark((before + 1) % count);
            None
        } else {
            menu.update(input)
        };
        let (pick, index) = (out.accept(picked), menu.marked_index());
        let way_out = if let Page::Menu = self.page { Pick::PlayOn } else { Pick::Back };
        match pick.or(input.cancelled().then_some(way_out)) {
            Some(pick) => self.turn_to(self.after(pick, index), input, out),
            None if index != before => {
                out.buzz(Cue::Tick);
                self.announce(out);
            }
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        draw::draw(&self.page, self.menu.as_ref(), canvas, input);
    }

    /// Here a hold picks, and is no way out.
    fn guides(&self) -> Guides {
        Guides { exit: None, camera: true }
    }

    fn state(&self) -> Value {
        json!(State { page: self.page.id(), menu: self.menu.as_ref().map(Menu::state) })
    }
}
