//! Runs the window, shape and ink stages on one card, and decides: a spell, a blank, or a reason for neither.
//!
//! A clean card is settled at the first attempt. Only one that is not gets the others, each of which must pass every
//! check by itself.

use crate::{
    Card, Frame, Hint,
    find::placing::Placed,
    probe::{Probe, Stage},
    pyramid::Pyramid,
    read::{
        evidence::Evidence,
        shapes::{Cut, Marks, ShapeFinder, faintest_ink},
        window::Window,
    },
    track::recall::{Content, Glimpse, Recollection},
    tuning::TUNING,
};

/// Extra smoothing, and where to cut.
const ATTEMPTS: [(i32, Cut); 4] = [(0, Cut::Local), (0, Cut::Strict), (0, Cut::Faint), (2, Cut::Local)];

/// The most that a noisy window is smoothed before the first attempt.
const MOST_SMOOTHING: i32 = 4;

/// The spell on a card, nothing for a blank one, or why it is neither.
pub type Verdict = Result<Option<Card>, Hint>;

#[derive(Default)]
pub struct Judge {
    window: Window,
    shapes: ShapeFinder,
    /// What was read in the last frame of play.
    recollections: Vec<Recollection>,
}

impl Judge {
    /// Reads each card in full.
    pub fn judge(
        &mut self,
        frame: &Frame,
        pyramid: &Pyramid,
        cards: &[Placed],
        probe: &mut Probe,
    ) -> opencv::Result<Vec<Verdict>> {
        let verdict = |content: Content| content.map(|(card, _)| card);
        cards.iter().map(|card| Ok(self.read(frame, pyramid, card, probe)?.map(verdict))).collect()
    }

    /// Reads in full only the cards that look different from the last frame's.
    pub fn judge_again(
        &mut self,
        frame: &Frame,
        pyramid: &Pyramid,
        cards: &[Placed],
        probe: &mut Probe,
    ) -> opencv::Result<Vec<Verdict>> {
        let (mut past, mut verdicts) = (std::mem::take(&mut self.recollections), Vec::new());
        for card in cards {
            let glimpse = Glimpse::take(pyramid, card);
            let mut earlier = past.iter().position(|past| past.is_near(&glimpse)).map(|index| past.swap_remove(index));
            probe.finish(Stage::Window);
            // Two inks can be equally dark, so colour is never recalled.
            let evidence = Evidence { frame, card, window: &self.window };
            let same_ink =
                |content: &Content| content.iter().all(|(read, big)| evidence.tint(big).ink() == Some(read.ink));
            let recalled = earlier.take_if(|earlier| earlier.recall(&glimpse) && same_ink(&earlier.content));
            probe.finish(Stage::Ink);
            let now = match recalled {
                Some(recalled) => Ok(recalled),
                None => match self.read(frame, pyramid, card, probe)? {
                    // The pointer is pushed about by a hand, and must not drop out under it.
                    Err(Hint::Covered) if earlier.as_ref().is_some_and(|earlier| earlier.content.is_none()) => {
                        Ok(Recollection::new(None, glimpse, None))
                    }
                    read => read.map(|read| Recollection::new(read, glimpse, earlier.as_ref())),
                },
            };
            verdicts.push(now.map(|now| {
                let spell = now.content.as_ref().map(|(read, _)| Card { pose: card.pose(), ..*read });
                self.recollections.push(now);
                spell
            }));
        }
        Ok(verdicts)
    }

    fn read(
        &mut self,
        frame: &Frame,
        pyramid: &Pyramid,
        card: &Placed,
        probe: &mut Probe,
    ) -> opencv::Result<Result<Content, Hint>> {
        self.window.rectify(pyramid, card)?;
        let mut smoothing = i32::from(card.mean(|marker| marker.contrast) < TUNING.read.noisy_contrast);
        self.window.flatten(card, smoothing)?;
        while self.window.noise > TUNING.read.most_noise && smoothing < MOST_SMOOTHING {
            smoothing += 1 + i32::from(self.window.noise > 2 * TUNING.read.most_noise);
            self.window.flatten(card, smoothing)?;
        }

        let mut first_answer = None;
        for (extra, cut) in ATTEMPTS {
            if extra > 0 {
                self.window.flatten(card, smoothing + extra)?;
            }
            probe.finish(Stage::Window);
            let marks = self.shapes.find(&self.window, card.layout.style, cut)?;
            probe.finish(Stage::Shapes);
            let evidence = Evidence { frame, card, window: &self.window };
            let content = match &marks {
                Marks::Shapes(big, small) => {
                    evidence.spell(big, small.as_deref()).map(|read| Some((read, big.clone())))
                }
                Marks::Empty if first_answer.is_none() => evidence.blank().map(|()| None),
                Marks::Hidden => Err(Hint::Covered),
                Marks::Empty | Marks::Other => Err(Hint::NotASpell),
            };
            probe.finish(Stage::Ink);
            probe.note(|notes| notes.attempt(&evidence, &self.shapes.mask, &marks, &content));
            // A window that seems blank may yet hold lines that haze has made faint.
            let traces = self.window.ink > faintest_ink(&self.window, Cut::Faint).saturating_mul(2);
            match content {
                Ok(content) if content.is_some() || !traces => return Ok(Ok(content)),
                content => first_answer = first_answer.or(Some(content)),
            }
        }
        let excuse = |hint| Evidence { frame, card, window: &self.window }.excuse().unwrap_or(hint);
        Ok(first_answer.unwrap_or(Err(Hint::NotASpell)).map_err(excuse))
    }
}
