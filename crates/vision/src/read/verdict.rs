//! Decides what is on one card: a spell, nothing, or something that is refused.
//!
//! A clean print is confirmed from a few hundred samples. Any other card goes through the [`ATTEMPTS`] until one gives
//! a spell that passes every check. If none does, the first attempt has the last word.

use spell::{Ink, Spell};

use crate::{
    Card, Frame,
    effort::{Effort, Work},
    find::placing::Placed,
    plane::Plane,
    probe::{Probe, Stage},
    pyramid::Pyramid,
    read::{
        attempts::ATTEMPTS,
        checks::{BLANK_CHECKS, SPELL_CHECKS, apply},
        evidence::Evidence,
        known_prints,
        naming::name,
        outline::Outline,
        shapes::{ShapeFinder, Shapes, Sorted},
        tuning,
        window::Window,
    },
    reading::Refusal,
};

const KNOWN_PRINT: &str = "known-print";

/// A spell and the outline that it was read from, or nothing for a blank card.
pub type Content = Option<(Card, Box<Outline>)>;

pub type Verdict = Result<Content, Refusal>;

/// The name of each attempt and check, for [`crate::Reader::switch_off`].
pub fn rule_names() -> impl Iterator<Item = &'static str> {
    let checks = SPELL_CHECKS.iter().map(|check| check.name).chain(BLANK_CHECKS.iter().map(|check| check.name));
    [KNOWN_PRINT].into_iter().chain(ATTEMPTS.iter().map(|attempt| attempt.name)).chain(checks)
}

/// What an attempt saw on the way to its verdict.
pub struct Workings {
    pub card: Placed,
    pub window: Window,
    pub mask: Plane,
    pub shapes: Sorted,
}

#[derive(Default)]
pub struct WindowReader {
    /// Each attempt by name, while pictures of them are wanted.
    pub log: Option<Vec<(&'static str, Verdict, Option<Workings>)>>,
    pub window: Window,
    shapes: ShapeFinder,
    /// An attempt or a check that is left out, to measure what it earns.
    pub switched_off: Option<&'static str>,
}

impl WindowReader {
    /// Reads `card`, with as many retries as `effort` allows. `others` are all the cards in the frame.
    pub fn read(
        &mut self,
        frame: &Frame,
        pyramid: &Pyramid,
        card: &Placed,
        others: &[Placed],
        effort: &Effort,
        probe: &mut Probe,
    ) -> opencv::Result<Verdict> {
        let evidence = Evidence { frame, card, others, window: &self.window };
        if self.switched_off != Some(KNOWN_PRINT)
            && let Some((spell, big)) = known_prints::confirm(pyramid, &evidence)
        {
            let read = card_with(&evidence, spell, big, 1.0);
            probe.finish(Stage::Shapes);
            let verdict = Ok(Some((read, Box::new(big.clone()))));
            self.log.iter_mut().for_each(|log| log.push((KNOWN_PRINT, verdict.clone(), None)));
            return Ok(verdict);
        }
        self.window.rectify(pyramid, card);
        let (mut first, mut ink_counts) = (None, Vec::new());
        for attempt in ATTEMPTS.iter().filter(|attempt| self.switched_off != Some(attempt.name)) {
            let is_retry = first.is_some();
            if is_retry && !(attempt.applies)(&Evidence { frame, card, others, window: &self.window }) {
                continue;
            }
            if is_retry && !effort.affords(Work::Retry) {
                break;
            }
            self.window.flatten(frame, card, attempt.filter)?;
            // A cut that keeps much the same ink as an earlier one would give the same answer.
            let count = self.shapes.cut(&self.window, attempt.cut) as f32;
            if ink_counts.iter().any(|&earlier: &f32| (count - earlier).abs() <= earlier * tuning::SAME_CUT_WITHIN) {
                continue;
            }
            ink_counts.push(count);
            probe.finish(Stage::Window);

            let evidence = Evidence { frame, card, others, window: &self.window };
            let shapes = self.shapes.sort(&self.window, card.layout.style)?;
            probe.finish(Stage::Shapes);
            let verdict = match &shapes {
                Ok(Some(shapes)) => self.spell(&evidence, shapes, is_retry),
                Ok(None) => apply(&BLANK_CHECKS, &evidence, &(), self.switched_off).map(|()| None),
                Err(refusal) => Err(*refusal),
            };
            probe.finish(Stage::Ink);
            if let Some(log) = &mut self.log {
                let (window, mask) = (self.window.clone(), self.shapes.mask.clone());
                log.push((attempt.name, verdict.clone(), Some(Workings { card: card.clone(), window, mask, shapes })));
            }
            match verdict {
                Ok(Some(_)) => return Ok(verdict),
                _ if is_retry => {}
                _ => first = Some(verdict.map_err(|refusal| evidence.with_cause(refusal))),
            }
        }
        Ok(first.expect("the first attempt is always made"))
    }

    fn spell(&self, evidence: &Evidence, shapes: &Shapes, is_retry: bool) -> Verdict {
        // Each attempt is one more chance for a doodle, so the later ones are stricter.
        let most_doubt = tuning::MOST_DOUBT / if is_retry { 2.0 } else { 1.0 };
        let named = name(shapes, evidence.card.layout.style, most_doubt)?;
        apply(&SPELL_CHECKS, evidence, &named, self.switched_off)?;
        Ok(Some((card_with(evidence, named.spell, &shapes.big, named.room), Box::new(shapes.big.clone()))))
    }
}

/// `room` is how far the shapes were from being refused, from 0 to 1.
fn card_with(evidence: &Evidence, spell: Spell, big: &Outline, room: f32) -> Card {
    let (card, ink) = (evidence.card, evidence.ink(big));
    let confidence = card.mean(|marker| marker.score) * (0.5 + room).min(1.0);
    Card { spell, ink: ink.unwrap_or(Ink::Black), unsure_ink: ink.is_none(), pose: card.pose(), confidence }
}
