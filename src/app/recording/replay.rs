//! Plays a recording again: its pictures through the reader, and its steps through the game.

use std::{cell::RefCell, collections::VecDeque, path::Path, rc::Rc};

use anyhow::{Context, Result, bail, ensure};
use game::{Destination, IsRecorded, Saves, Start, events::Line, stick::News};
use ui::input::{Sight, SightRequest, Signals};
use vision::picture;

use super::{
    campaigns::ReplayedList,
    matroska::{Entry, Reader},
    note::{Note, Opening, Step, VERSION},
    saves::ReplayedSaves,
};
use crate::app::viewer::Viewer;

/// Far more pictures than ever lie between two steps.
const WAITING_SIGHTS: usize = 256;
/// Far more lines than one step ever wants to say.
const MOST_LINES_PER_STEP: usize = 1000;
/// No frame of play is longer.
const LONGEST_STEP_SECONDS: f64 = 1.0;

/// Something that the game is given.
enum Cause {
    Step(Step),
    Stick(News),
}

pub struct Replay {
    pub opening: Opening,
    entries: Reader,
    saves: ReplayedSaves,
    version: u32,
    list: ReplayedList,
    /// Whether each line that the game is about to ask after had a recording. A replay needs none of them.
    recorded: Rc<RefCell<VecDeque<bool>>>,
    reader: vision::Reader,
    viewer: Viewer,
    request: SightRequest,
    sights: VecDeque<Sight>,
}

impl Replay {
    /// Reads a recording as far as its opening.
    pub fn open(path: &Path) -> Result<Replay> {
        let mut replay = Replay {
            opening: Opening::default(),
            entries: Reader::open(path)?,
            saves: ReplayedSaves::default(),
            version: VERSION,
            list: ReplayedList::default(),
            recorded: Rc::default(),
            reader: vision::Reader::default(),
            viewer: Viewer::default(),
            request: SightRequest::default(),
            sights: VecDeque::new(),
        };
        let first = replay.advance()?;
        if replay.version == 1 {
            replay.saves.add_from_version_1(path)?;
        }
        match first {
            Some(Note::Opening(opening)) => Ok(Replay { opening, ..replay }),
            _ => bail!("it holds no play, but `spellbox read` can tell what its pictures show"),
        }
    }

    /// Plays it to the end, from the screen that it opened on, and hands over each event.
    pub fn play(mut self, first: Destination, mut tell: impl FnMut(Line) -> Result<()>) -> Result<()> {
        let Some(mut cause) = self.next_cause()? else { return Ok(()) };
        let (saves, library) = (Saves::new(self.saves.clone()), Some(self.list.library()));
        let recorded = self.recorded.clone();
        let is_recorded: Option<IsRecorded> = Some(Box::new(move |_| recorded.borrow_mut().pop_front() == Some(true)));
        let mut game = self.opening.open(Start { first, saves, library, is_recorded, ..Start::default() });
        loop {
            // The saves and campaigns that were read because of this cause are noted after it.
            self.recorded.borrow_mut().clear();
            let next = self.next_cause();
            match cause {
                Cause::Step(step) => {
                    let (seconds, signals) = self.signals(step)?;
                    game.step(seconds, signals).lines().try_for_each(&mut tell)?;
                }
                Cause::Stick(news) => game.tell(news),
            }
            match next? {
                Some(next) => cause = next,
                None => return Ok(()),
            }
        }
    }

    /// Gives `frame` the seconds of each step and what the game saw in it, and plays no game.
    pub fn sights(mut self, mut frame: impl FnMut(f64, &[Sight]) -> Result<()>) -> Result<()> {
        while let Some(cause) = self.next_cause()? {
            if let Cause::Step(step) = cause {
                let (seconds, signals) = self.signals(step)?;
                frame(seconds, &signals.sights)?;
            }
        }
        Ok(())
    }

    fn signals(&mut self, step: Step) -> Result<(f64, Signals)> {
        let seconds = step.seconds.parse().ok().filter(|seconds| (0.0..=LONGEST_STEP_SECONDS).contains(seconds));
        // A picture that the game was too slow to be given is passed over.
        let mut sight = |&number: &u64| std::iter::from_fn(|| self.sights.pop_front()).find(|it| it.number == number);
        let sights = step.pictures.iter().map(&mut sight).collect::<Option<_>>();
        let (seconds, sights) = seconds.zip(sights).context("the recording is damaged: a step does not fit in it")?;
        let Step { actions, button: button_down, camera_away, click, speaker, .. } = step;
        Ok((seconds, Signals { sights, actions, button_down, camera_away, click, speaker, ..Signals::default() }))
    }

    fn next_cause(&mut self) -> Result<Option<Cause>> {
        match self.advance()? {
            Some(Note::Step(step)) => Ok(Some(Cause::Step(step))),
            Some(Note::Stick(news)) => Ok(Some(Cause::Stick(news))),
            Some(_) => bail!("the recording is damaged: it opens twice"),
            None => Ok(None),
        }
    }

    /// Takes in everything up to the next opening, step or news of the stick, and gives that.
    fn advance(&mut self) -> Result<Option<Note>> {
        for entry in &mut self.entries {
            let (time, entry) = entry?;
            let damaged = || format!("the recording is damaged at {:.1} seconds", time.as_secs_f64());
            match entry {
                Entry::Picture(jpeg) => {
                    let frame = picture::decode_mjpeg(&jpeg).with_context(damaged)?;
                    self.sights.push_back(self.viewer.sight(&frame, &self.reader.follow(&frame), self.request));
                    self.sights.drain(..self.sights.len().saturating_sub(WAITING_SIGHTS));
                }
                Entry::Note(json) => match serde_json::from_slice(&json).with_context(damaged)? {
                    Note::Version(version) => {
                        ensure!(version <= VERSION, "a newer Spellbox made it: update this one");
                        self.version = version;
                    }
                    Note::Saves(note) => self.saves.add(note),
                    Note::Saved { .. } => {}
                    Note::List(note) => self.list.add(note).with_context(damaged)?,
                    Note::Recorded(answer) => {
                        ensure!(self.recorded.borrow().len() < MOST_LINES_PER_STEP, damaged());
                        self.recorded.borrow_mut().push_back(answer);
                    }
                    Note::Request(request) => self.request = request,
                    note => return Ok(Some(note)),
                },
            }
        }
        Ok(None)
    }
}
