//! The box's one voice: which of the things that could be said is said, and when. `docs/speech.md` gives the rules.

mod attention;
mod library;
mod lines;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, VecDeque};

use art::tunes::Cue;
use sound::{SpeechCue, SpokenLine};
use ui::input::{Input, SpeakerState};

use crate::{
    Saves,
    players::Learnt,
    screen::{Output, Phrase, events::Event, speech::PhraseKind},
};
use attention::Attention;
pub use library::IsRecorded;
use library::LineLibrary;
pub use lines::{ScriptLine, spoken_lines};

/// Only facts are said twice within this time. After as long a silence, a player who is stuck is told again, once.
const REPEAT_SECONDS: f64 = 15.0;
/// A clock waits at least this long for a lesson, so that rounds last the same in every built-in language.
const LESSON_SECONDS: f64 = 9.0;
/// The breath between two lines.
const PAUSE_SECONDS: f64 = 0.12;
/// News that comes this soon after other news is part of it.
const SAME_MOMENT_SECONDS: f64 = 0.2;

/// A line that is being said, or waits its turn.
struct Item {
    phrase: Phrase,
    line: SpokenLine,
    /// It tells of something that has happened, and so stays true when the screen changes.
    is_news: bool,
}

/// What the screen wants said in one frame.
#[derive(Default)]
pub struct Narration {
    /// Each is said when it first comes up.
    pub prompts: Vec<Phrase>,
    /// All are said again when any of them changes.
    pub menu: Vec<Phrase>,
}

impl Narration {
    fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        self.prompts.iter().chain(&self.menu)
    }

    fn has(&self, phrase: &Phrase) -> bool {
        self.phrases().any(|own| own == phrase)
    }
}

pub struct Narrator {
    library: LineLibrary,
    attention: Attention,
    /// That of the frame before.
    narration: Narration,
    saying: Option<Item>,
    waiting: VecDeque<Item>,
    /// When each recent line began, by its id. All times are the input's seconds.
    said_at: HashMap<String, f64>,
    news_at: f64,
    /// When the latest line ended or was cut short, or the player last did something.
    quiet_since: f64,
    may_speak_from: f64,
    /// A lesson that is still on screen, and the time until which the clock waits for it.
    lesson: Option<(Phrase, f64)>,
    has_reminded: bool,
}

impl Narrator {
    pub fn new(is_recorded: Option<IsRecorded>) -> Narrator {
        Narrator {
            library: LineLibrary::new(is_recorded),
            attention: Attention::default(),
            narration: Narration::default(),
            saying: None,
            waiting: VecDeque::new(),
            said_at: HashMap::new(),
            news_at: f64::NEG_INFINITY,
            quiet_since: 0.0,
            may_speak_from: 0.0,
            lesson: None,
            has_reminded: false,
        }
    }

    /// Plays a frame in which nobody can hear, or wants to.
    pub fn stay_silent(&mut self, input: &Input, out: &mut Output) -> Option<SpeechCue> {
        self.attention.has_input(input);
        out.news.clear();
        out.is_teaching = false;
        self.narration = Narration::default();
        self.waiting.clear();
        self.saying.take().map(|_| SpeechCue::Hush)
    }

    /// Plays a frame. `saves` are those of the player who is listening.
    pub fn update(
        &mut self,
        narration: Narration,
        speaker: SpeakerState,
        saves: &Saves,
        input: &Input,
        out: &mut Output,
    ) -> Option<SpeechCue> {
        let now = input.seconds;
        if speaker == SpeakerState::Quiet && self.saying.take().is_some() {
            self.quiet_since = now;
            self.may_speak_from = now + PAUSE_SECONDS;
        }
        let was_saying = self.saying.is_some();
        if self.attention.has_input(input) {
            self.stop_for_input(now);
        }
        if input.confirmed() || out.cues.iter().any(|cue| matches!(cue, Cue::Select | Cue::Cast)) {
            self.note_practice(saves);
        }
        let hint = self.attention.due_hint(input).map(|hint| Phrase::id(format!("hint-{}", hint.id())).advice());
        self.take_news(std::mem::take(&mut out.news).into_iter().chain(hint).collect(), saves, now);
        self.follow(narration, saves, now);
        self.remind_if_stuck(now);

        self.lesson.take_if(|(lesson, until)| {
            let is_unsaid = self.saying.iter().chain(&self.waiting).any(|item| item.phrase == *lesson);
            !self.narration.has(lesson) || now >= *until && !is_unsaid
        });
        out.is_teaching = self.lesson.is_some();
        match self.begin_next(saves, now) {
            Some(line) => {
                out.emit(Event::Say { id: line.ids[0].clone(), text: line.text.clone() });
                Some(SpeechCue::Say(line))
            }
            None => (was_saying && self.saying.is_none()).then_some(SpeechCue::Hush),
        }
    }

    fn stop_for_input(&mut self, now: f64) {
        self.saying = None;
        self.waiting.clear();
        self.lesson = None;
        self.quiet_since = now;
        self.may_speak_from = now;
        self.has_reminded = false;
    }

    /// The player has done what was being asked of them.
    fn note_practice(&mut self, saves: &Saves) {
        let is_taught = |phrase: &&Phrase| matches!(phrase.kind, PhraseKind::Instruction | PhraseKind::Lesson);
        for line in self.narration.phrases().filter(is_taught).filter_map(|phrase| self.library.recorded_line(phrase)) {
            practise(&line, saves);
        }
    }

    /// News takes the place of the line that is being said, and of older news.
    fn take_news(&mut self, mut news: Vec<Phrase>, saves: &Saves, now: f64) {
        // Both players may have cast the same spell.
        news.dedup();
        let items: Vec<Item> = news.iter().filter_map(|phrase| self.admit(phrase, true, saves, now)).collect();
        if items.is_empty() {
            return;
        }
        if now - std::mem::replace(&mut self.news_at, now) > SAME_MOMENT_SECONDS {
            self.saying = None;
            self.waiting.retain(|item| !item.is_news);
            self.may_speak_from = now;
        }
        self.waiting.extend(items);
        self.waiting.make_contiguous().sort_by_key(|item| !item.is_news);
    }

    /// Drops the lines that the screen no longer wants, and queues those that it has begun to want.
    fn follow(&mut self, narration: Narration, saves: &Saves, now: f64) {
        let new_prompts = narration.prompts.iter().filter(|phrase| !self.narration.prompts.contains(phrase));
        let new_menu = if narration.menu == self.narration.menu { &[][..] } else { &narration.menu[..] };
        let new: Vec<&Phrase> = new_prompts.chain(new_menu).collect();
        let is_wanted = |item: &Item| item.is_news || narration.has(&item.phrase) && !new.contains(&&item.phrase);
        self.waiting.retain(is_wanted);
        let items: Vec<Item> = new.iter().filter_map(|phrase| self.admit(phrase, false, saves, now)).collect();
        if !items.is_empty() {
            self.saying.take_if(|item| !is_wanted(item));
        }
        if let Some(item) = items.iter().find(|item| item.phrase.kind == PhraseKind::Lesson) {
            self.lesson = Some((item.phrase.clone(), now + LESSON_SECONDS));
        }
        self.waiting.extend(items);
        self.narration = narration;
    }

    fn remind_if_stuck(&mut self, now: f64) {
        let is_silent = self.saying.is_none() && self.waiting.is_empty();
        if !is_silent || self.has_reminded || now - self.quiet_since < REPEAT_SECONDS {
            return;
        }
        self.has_reminded = true;
        // A story's line, or a result, asks for nothing.
        let reminders = self.narration.prompts.iter().filter(|phrase| phrase.kind != PhraseKind::Fact);
        for phrase in reminders.chain(&self.narration.menu).filter(|phrase| phrase.kind != PhraseKind::Introduction) {
            let item = |line| Item { phrase: phrase.clone(), line, is_news: false };
            self.waiting.extend(self.library.recorded_line(phrase).map(item));
        }
    }

    /// The phrase's line, unless it has none or would nag.
    fn admit(&mut self, phrase: &Phrase, is_news: bool, saves: &Saves, now: f64) -> Option<Item> {
        let line = self.library.recorded_line(phrase)?;
        let is_known = || saves.load::<Learnt>().is_some_and(|learnt| learnt.knows(&line.ids[0]));
        let would_nag = match phrase.kind {
            PhraseKind::Fact => false,
            PhraseKind::Advice => self.is_recent(&line, now),
            _ => self.is_recent(&line, now) || is_known(),
        };
        (!would_nag).then(|| Item { phrase: phrase.clone(), line, is_news })
    }

    fn is_recent(&self, line: &SpokenLine, now: f64) -> bool {
        self.said_at.get(&line.ids[0]).is_some_and(|began| now - began < REPEAT_SECONDS)
    }

    fn begin_next(&mut self, saves: &Saves, now: f64) -> Option<SpokenLine> {
        if self.saying.is_some() || now < self.may_speak_from {
            return None;
        }
        // Two choices may have the same note.
        while self.waiting.front().is_some_and(|it| it.phrase.kind != PhraseKind::Fact && self.is_recent(&it.line, now))
        {
            self.waiting.pop_front();
        }
        let Item { phrase, line, .. } = self.saying.insert(self.waiting.pop_front()?);
        if phrase.kind == PhraseKind::Introduction {
            practise(line, saves);
        }
        self.said_at.retain(|_, began| now - *began < REPEAT_SECONDS);
        self.said_at.insert(line.ids[0].clone(), now);
        Some(line.clone())
    }
}

fn practise(line: &SpokenLine, saves: &Saves) {
    let mut learnt: Learnt = saves.load().unwrap_or_default();
    if learnt.practise(&line.ids[0]) {
        saves.save(&learnt);
    }
}
