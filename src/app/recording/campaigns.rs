//! The list of campaigns in a recording. All that the list was told is noted, so a replay needs none of the folders.

use std::{cell::RefCell, collections::VecDeque, rc::Rc, sync::Arc};

use anyhow::{Context, ensure};
use game::{CampaignLoader, Library, Listing, LoadedCampaign, Loading};

use super::note::{ListNote, Note};

/// Far more than one frame is ever told, since a list has two dozen campaigns.
const MOST_PER_FRAME: usize = 100;

/// The same library, with all that it tells the game handed to `note` too.
pub fn recorded(library: Library, note: impl Fn(Note) + Clone + 'static) -> Library {
    Box::new(move || {
        let Listing { names, loader } = library();
        note(Note::List(ListNote::Opened { names: names.clone() }));
        Listing { names, loader: Box::new(RecordedLoader { loader, note: note.clone() }) }
    })
}

struct RecordedLoader<F> {
    loader: Box<dyn CampaignLoader>,
    note: F,
}

impl<F: Fn(Note)> CampaignLoader for RecordedLoader<F> {
    fn load(&mut self, index: usize) {
        self.loader.load(index);
    }

    fn poll(&mut self) -> Option<Loading> {
        let loading = self.loader.poll()?;
        (self.note)(Note::List(match &loading {
            Loading::Titled { index, title } => ListNote::Titled { index: *index, title: title.clone() },
            Loading::Refused { index, mistake } => ListNote::Refused { index: *index, mistake: mistake.clone() },
            Loading::Loaded(LoadedCampaign { place, texts, .. }) => {
                ListNote::Loaded { place: place.display().to_string(), texts: texts.clone() }
            }
        }));
        Some(loading)
    }
}

/// What the list is about to be told in a replay. Clones share it.
#[derive(Clone, Default)]
pub struct ReplayedList(Rc<RefCell<Waiting>>);

#[derive(Default)]
struct Waiting {
    names: Vec<String>,
    answers: VecDeque<Loading>,
}

impl ReplayedList {
    pub fn add(&self, note: ListNote) -> anyhow::Result<()> {
        let Waiting { names, answers } = &mut *self.0.borrow_mut();
        let is_complete = answers.len() >= MOST_PER_FRAME || matches!(answers.back(), Some(Loading::Loaded(_)));
        ensure!(!is_complete, "the list of campaigns is told too much at once");
        match note {
            ListNote::Opened { names: listed } => {
                ensure!(listed.len() <= MOST_PER_FRAME, "the list of campaigns is too long");
                *names = listed;
            }
            ListNote::Titled { index, title } => answers.push_back(Loading::Titled { index, title }),
            ListNote::Refused { index, mistake } => answers.push_back(Loading::Refused { index, mistake }),
            ListNote::Loaded { place, texts } => {
                // A replay draws nothing, so the campaign does without its pictures.
                let campaign = story::load(|file| Ok(texts.get(file).cloned()));
                let campaign = Arc::new(campaign.with_context(|| format!("the campaign from {place} has mistakes"))?);
                answers.push_back(Loading::Loaded(LoadedCampaign { campaign, place: place.into(), texts }));
            }
        }
        Ok(())
    }

    pub fn library(&self) -> Library {
        let list = self.clone();
        Box::new(move || {
            let names = std::mem::take(&mut list.0.borrow_mut().names);
            Listing { names, loader: Box::new(list.clone()) }
        })
    }
}

impl CampaignLoader for ReplayedList {
    fn load(&mut self, _: usize) {}

    fn poll(&mut self) -> Option<Loading> {
        self.0.borrow_mut().answers.pop_front()
    }
}
