//! The threads behind the stick's menu: one that watches the system, and one for each job.

use std::{
    path::PathBuf,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use game::{
    Game, SelfCheck,
    stick::{Job, News},
};
use ui::input::Signals;

use super::{
    recent::{self, Recent},
    threads::Threads,
};
use crate::{
    app::stick::{
        Observations, Worker,
        system::{Change, Watcher},
    },
    devices::{host, shielded},
};

const POLL_INTERVAL: Duration = Duration::from_millis(250);

/// The game loop's end of those threads. Nothing here waits.
pub struct StickPort {
    worker: Worker,
    recent: Recent,
    changes: Receiver<Change>,
    answers: (Sender<News>, Receiver<News>),
    /// Where the last stick was mounted.
    stick: PathBuf,
}

impl StickPort {
    /// Only the card image has a system to watch. Anywhere else the one job is the Workshop's, of taking packs in.
    pub fn start(threads: &mut Threads, worker: Worker, recent: Recent) -> anyhow::Result<StickPort> {
        let (sender, changes) = mpsc::channel();
        if let Some(mut watcher) = host::system_folder().map(Watcher::new) {
            threads.spawn("system", move |clock| {
                while clock.goes_on() {
                    watcher.poll().into_iter().for_each(|change| drop(sender.send(change)));
                    thread::sleep(POLL_INTERVAL);
                }
            })?;
        }
        Ok(StickPort { worker, recent, changes, answers: mpsc::channel(), stick: PathBuf::new() })
    }

    /// Starts the job that the game has asked for, and tells it what has happened.
    pub fn serve(&mut self, game: &mut Game, signals: &Signals) {
        if let Some(job) = game.take_job() {
            self.begin(job, signals, game.saves().load());
        }
        for change in self.changes.try_iter() {
            match change {
                Change::Stick(Some(stick)) => {
                    self.stick = stick;
                    game.tell(News::Inserted);
                }
                Change::Stick(None) => game.tell(News::Pulled),
                Change::Offer(offer) => game.tell(News::Offer(offer)),
                Change::BuiltIn(offer) => game.tell(News::BuiltIn(offer)),
                Change::Notice(text) => game.notify(text),
            }
        }
        self.answers.1.try_iter().for_each(|news| game.tell(news));
    }

    fn begin(&self, job: Job, signals: &Signals, self_check: Option<SelfCheck>) {
        let (worker, recent, stick) = (self.worker.clone(), self.recent.clone(), self.stick.clone());
        let (kind, answers) = (job.kind(), self.answers.0.clone());
        let (troubles, filming) = (signals.troubles.clone(), !signals.camera_away);
        let work = move || {
            let mut observed = Observations { troubles, frames: Vec::new(), self_check };
            if job == (Job::Report { pictures: true }) {
                thread::sleep(if filming { recent::SPAN } else { Duration::ZERO });
                observed.frames = recent.frames();
            }
            Ok(worker.run(job, &stick, observed))
        };
        // The menu waits for an answer, so it must get one whatever happens.
        let failed = move |error: String| News::Done(kind, Err(error));
        let answer = move || answers.send(shielded("stick", work).unwrap_or_else(|error| failed(error.to_string())));
        if let Err(error) = thread::Builder::new().name("stick".to_owned()).spawn(answer) {
            self.answers.0.send(failed(error.to_string())).ok();
        }
    }
}
