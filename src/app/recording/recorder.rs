//! Writes a recording, on a thread of its own, so that a slow disk never holds up the game.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
    sync::{
        Arc, OnceLock,
        mpsc::{self, Receiver, Sender, SyncSender},
    },
    thread,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use game::{Game, InputRecorder, IsRecorded, Start, stick::News};
use sound::SpokenLine;
use ui::input::{SightRequest, Signals};
use vision::{Frame, picture};
use words::t;

use super::{
    campaigns,
    matroska::{Entry, Writer},
    note::{Note, Opening, Step, VERSION},
    saves,
};

/// The largest recording.
pub(super) const LIMIT_BYTES: u64 = 1_000_000_000;
/// Room for the container's header.
const HEADER_BYTES: u64 = 1000;
/// Pictures that may wait for the disk before the reader has to.
const WAITING_PICTURES: usize = 60;

/// Seconds of play after which the header is written without a first frame.
const CAMERA_START_SECONDS: f64 = 10.0;

enum Message {
    /// With the seconds of play that pass before the next.
    Entry(Entry, f64),
    /// The width and height of the picture that follows.
    Size((u32, u32)),
    /// To be dropped once all before it is written.
    Settle(#[expect(dead_code)] Sender<()>),
}

/// A recording that is being made. Clones add to the same one.
#[derive(Clone)]
pub struct Recorder {
    messages: Sender<Message>,
    /// Holds a token for each picture that waits.
    waiting: SyncSender<()>,
    /// Why it has ended, for the player.
    ended: Arc<OnceLock<String>>,
    request: SightRequest,
}

impl Recorder {
    /// Starts a new file. It declares the size of its first frame, or `size` if none comes at once.
    pub fn create(path: &Path, size: (u32, u32)) -> Result<Recorder> {
        let file = File::create_new(path).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => anyhow!("there is a file of that name already: move it, or choose another"),
            _ => error.into(),
        });
        file.and_then(|file| Recorder::start(file, size, LIMIT_BYTES))
            .with_context(|| format!("cannot record to {}", path.display()))
    }

    pub(super) fn start(out: impl Write + Send + 'static, size: (u32, u32), limit: u64) -> Result<Recorder> {
        let ((messages, inbox), (waiting, tokens)) = (mpsc::channel(), mpsc::sync_channel(WAITING_PICTURES));
        let recorder = Recorder { messages, waiting, ended: Arc::default(), request: SightRequest::default() };
        let ended = recorder.ended.clone();
        thread::Builder::new().name("recorder".into()).spawn(move || {
            if let Err(error) = write(out, size, &inbox, &tokens, limit) {
                ended.get_or_init(|| t!("recording-stopped", cause = error.root_cause().to_string()));
            }
        })?;
        recorder.note(&Note::Version(VERSION), 0.0);
        Ok(recorder)
    }

    /// Makes a game whose saves, campaigns, voices, stick and frames are noted.
    pub fn begin(&self, mut start: Start, mut opening: Opening) -> Game {
        opening.from = start.first.own_campaign().map(|(_, folder)| folder.display().to_string());
        opening.chapter = start.first.chapter();
        self.note(&Note::Opening(opening.clone()), 0.0);
        let recorder = self.clone();
        start.saves.watch(move |answer| {
            saves::notes(answer).into_iter().for_each(|note| recorder.note(&Note::Saves(note), 0.0));
        });
        let recorder = self.clone();
        let note = move |note: Note| recorder.note(&note, 0.0);
        start.is_recorded = start.is_recorded.map(|mut is_recorded| {
            let note = note.clone();
            Box::new(move |line: &SpokenLine| {
                let answer = is_recorded(line);
                note(Note::Recorded(answer));
                answer
            }) as IsRecorded
        });
        start.library = start.library.map(|library| campaigns::recorded(library, note));
        opening.open(Start { recorder: Some(Box::new(self.clone())), ..start })
    }

    /// Keeps a frame that is about to be read, and gives it back as it was kept. Reading that one makes a replay exact.
    pub fn keep(&mut self, frame: &Frame, request: SightRequest) -> Option<Frame> {
        self.waiting.send(()).ok().filter(|()| self.ended.get().is_none())?;
        if std::mem::replace(&mut self.request, request) != request {
            self.note(&Note::Request(request), 0.0);
        }
        let recorded = picture::encode_jpeg(frame).and_then(|jpeg| Ok((picture::decode_mjpeg(&jpeg)?, jpeg)));
        let stop = |error: anyhow::Error| self.ended.get_or_init(|| t!("recording-stopped", cause = error.to_string()));
        let (recorded, jpeg) = recorded.map_err(stop).ok()?;
        self.messages.send(Message::Size((recorded.width() as u32, recorded.height() as u32))).ok();
        self.messages.send(Message::Entry(Entry::Picture(jpeg), 0.0)).ok();
        Some(recorded)
    }

    /// Has all that was given written before the program ends, however it does.
    pub fn finish_on_drop(&self) -> Finishing {
        Finishing(self.clone())
    }

    /// Waits until all that has been given is in the file.
    pub(super) fn settle(&self) {
        let (sender, settled) = mpsc::channel();
        self.messages.send(Message::Settle(sender)).ok();
        settled.recv().ok();
    }

    fn note(&self, note: &Note, seconds: f64) {
        let json = serde_json::to_vec(note).expect("a note has only string keys");
        if self.ended.get().is_none() {
            self.messages.send(Message::Entry(Entry::Note(json), seconds)).ok();
        }
    }
}

impl InputRecorder for Recorder {
    fn step(&mut self, seconds: f64, signals: &Signals) -> Result<(), String> {
        let step = Step {
            seconds: seconds.to_string(),
            pictures: signals.sights.iter().map(|sight| sight.number).collect(),
            button: signals.button_down,
            actions: signals.actions.clone(),
            camera_away: signals.camera_away,
            click: signals.click,
            speaker: signals.speaker,
        };
        self.note(&Note::Step(step), seconds);
        self.ended.get().cloned().map_or(Ok(()), Err)
    }

    fn news(&mut self, news: &News) {
        self.note(&Note::Stick(news.clone()), 0.0);
    }
}

pub struct Finishing(Recorder);

impl Drop for Finishing {
    fn drop(&mut self) {
        self.0.settle();
    }
}

fn write(
    out: impl Write,
    mut size: (u32, u32),
    inbox: &Receiver<Message>,
    tokens: &Receiver<()>,
    limit: u64,
) -> Result<()> {
    // The header comes first, so the opening notes wait for the camera to say what it really sends.
    let (mut early, mut waited) = (Vec::new(), 0.0);
    for message in inbox {
        let is_decided = match message {
            Message::Entry(_, passed) => {
                waited += passed;
                waited > CAMERA_START_SECONDS
            }
            Message::Size(first) => {
                size = first;
                true
            }
            Message::Settle(_) => true,
        };
        early.push(message);
        if is_decided {
            break;
        }
    }
    let mut writer = Writer::new(out, size)?;
    let (mut bytes, mut seconds) = (HEADER_BYTES, 0.0);
    for message in early.into_iter().chain(inbox) {
        let Message::Entry(entry, passed) = message else { continue };
        bytes += entry.bytes();
        ensure!(bytes <= limit, t!("recording-full", megabytes = limit / 1_000_000));
        writer.add(Duration::from_secs_f64(seconds), &entry)?;
        seconds += passed;
        if matches!(entry, Entry::Picture(_)) {
            tokens.try_recv().ok();
        }
    }
    Ok(())
}
