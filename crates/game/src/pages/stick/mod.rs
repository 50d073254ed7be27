//! The menu that a USB stick opens. Each page is a dialog over the open screen, which stands still and then goes on where it was.

mod draw;
mod pages;
#[cfg(test)]
mod tests;

use std::{cell::RefCell, rc::Rc};

use art::tunes::Cue;
use serde::Serialize;
use serde_json::{Value, json};
use ui::{Answer, Canvas, Menu, input::Input, menu::MenuState};

use words::t;

use self::pages::Page;
use crate::{
    screen::{Guides, Next, Order, Output, Screen, events::Event},
    stick::{Job, JobKind, News, Offer, Pick},
};

/// Seconds between the menu's closing and a game's clock running again.
const RESUME_SECONDS: f64 = 3.0;

/// What the box knows of the stick. Clones share it.
#[derive(Clone, Default)]
pub struct Stick(Rc<RefCell<Known>>);

#[derive(Default)]
struct Known {
    inserted: bool,
    offer: Option<Offer>,
    /// The box is locked, and the grown-up's key has not been shown lately.
    needs_key: bool,
}

pub struct StickPage {
    stick: Stick,
    page: Page,
    menu: Option<Menu<Pick>>,
}

#[derive(Serialize)]
struct State {
    page: &'static str,
    menu: Option<MenuState>,
}

impl Stick {
    pub fn set_needs_key(&self, needs_key: bool) {
        self.0.borrow_mut().needs_key = needs_key;
    }

    /// Takes in the news, and returns the page that it leads to from the one that is `open`.
    pub fn page_after(&self, news: &News, open: Option<&Page>, out: &mut Output) -> Option<StickPage> {
        let working = match open {
            Some(Page::Working(job)) => Some(job.kind()),
            _ => None,
        };
        match news {
            News::Inserted | News::Pulled => self.0.borrow_mut().inserted = *news == News::Inserted,
            News::Offer(offer) => self.0.borrow_mut().offer.clone_from(offer),
            _ => {}
        }
        let page = match news {
            // No game may save until a restore is over, whatever becomes of the stick.
            News::Inserted | News::Pulled if working == Some(JobKind::Restore) => None,
            News::Inserted => Some(self.first_page()),
            News::Pulled => open.map(|_| Page::Resuming(RESUME_SECONDS)),
            News::Offer(_) => matches!(open, Some(Page::Menu | Page::Update(_))).then(|| self.first_page()),
            News::BuiltIn(_) | News::Packs { .. } => None,
            News::Found(found) => (working == Some(JobKind::FindBackups)).then(|| Page::Backups(found.clone())),
            &News::Done(job, ref outcome) => {
                let (Ok(text) | Err(text)) = outcome.clone();
                out.emit(Event::StickDone { job, ok: outcome.is_ok(), text: text.clone() });
                out.buzz(if outcome.is_ok() { Cue::Reward } else { Cue::Refusal });
                if working == Some(job) && self.0.borrow().inserted {
                    Some(Page::Outcome(outcome.clone()))
                } else {
                    out.notices.push(text);
                    (working == Some(job)).then_some(Page::Resuming(RESUME_SECONDS))
                }
            }
        };
        page.map(|page| self.open(page))
    }

    fn offer(&self) -> Option<Offer> {
        self.0.borrow().offer.clone()
    }

    fn first_page(&self) -> Page {
        self.offer().filter(|offer| !offer.quiet).map_or(Page::Menu, Page::Update)
    }

    fn open(&self, page: Page) -> StickPage {
        let menu = page.menu(self.offer().is_some());
        StickPage { stick: self.clone(), page, menu }
    }
}

impl StickPage {
    pub fn page(&self) -> Page {
        self.page.clone()
    }

    pub fn is_counting_down(&self) -> bool {
        matches!(self.page, Page::Resuming(_))
    }

    fn announce(&self, out: &mut Output) {
        out.emit(Event::Stick { page: self.page.id(), marked: self.menu.as_ref().map(|menu| menu.marked().value) });
    }

    /// The page that a choice leads to. `index` is its place in the menu.
    fn after(&self, pick: Pick, index: usize) -> Page {
        let page = match (&self.page, pick) {
            (_, Pick::PlayOn) => Page::Resuming(RESUME_SECONDS),
            (_, Pick::BackUp) => Page::Working(Job::BackUp),
            (_, Pick::CheckFiles) => Page::Working(Job::CheckFiles),
            (_, Pick::Monsters) => Page::Monsters,
            (_, Pick::WritePack) => Page::Working(Job::WritePack),
            (_, Pick::WriteTradingCards) => Page::Working(Job::WriteTradingCards),
            (_, Pick::TakePacks) => Page::Working(Job::TakePacks),
            (_, Pick::Restore) => Page::Working(Job::FindBackups),
            (_, Pick::Update) => self.stick.offer().map_or(Page::Menu, Page::Update),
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
            Page::Working(job) if self.stick.0.borrow().needs_key && job.needs_key() => {
                Page::Outcome(Err(t!("stick-needs-key")))
            }
            page => page,
        }
    }
}

impl Screen for StickPage {
    fn name(&self) -> &'static str {
        "stick"
    }

    fn enter(&mut self, _: &Input, out: &mut Output) -> Next {
        // A press that began on another page must not pick on this one.
        out.response.ignores_press = true;
        if let Page::Working(job) = &self.page {
            out.order(Order::Job(job.clone()));
        }
        self.announce(out);
        Next::Stay
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        if let Page::Resuming(seconds_left) = &mut self.page {
            *seconds_left -= input.dt;
            return if *seconds_left > 0.0 { Next::Stay } else { Next::Pop };
        }
        let Some(menu) = &mut self.menu else { return Next::Stay };
        let before = menu.marked_index();
        let pick = out.answer(menu, input).map(|answer| match answer {
            Answer::Picked(pick) => pick,
            Answer::Back => menu.back().map_or(Pick::Back, |choice| choice.value),
        });
        let index = menu.marked_index();
        match pick {
            Some(pick) => {
                let page = self.stick.open(self.after(pick, index));
                return Next::replace(|_, _| page);
            }
            None if index != before => self.announce(out),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        draw::draw(&self.page, self.menu.as_ref(), canvas, input);
    }

    fn guides(&self) -> Guides {
        Guides::NONE
    }

    fn state(&self) -> Value {
        json!(State { page: self.page.id(), menu: self.menu.as_ref().map(Menu::state) })
    }
}
