//! Runs the window, shape and ink stages on one card, and decides: a spell, a blank, or a reason for neither.
//!
//! A clean card is settled at the first attempt. Only one that is not gets the others, each of which must pass every
//! check by itself.

use spell::{Ink, Shape};

use crate::{
    Card, Frame, Hint,
    effort::{Effort, Work},
    find::placing::Placed,
    layouts::Style,
    probe::{Probe, Stage},
    pyramid::Pyramid,
    read::{
        evidence::Evidence,
        outline::Outline,
        printed,
        shapes::{Cut, Marks, ShapeFinder, faintest_ink},
        window::{Channel, Window, coloured_share},
    },
    track::recall::{Content, Glimpse, Recollection},
    tuning::TUNING,
};

/// The cuts that are tried in turn on a window as the camera saw it.
const CUTS: [Cut; 4] = [Cut::Clear, Cut::Strict, Cut::Local, Cut::Faint];

/// The passes of smoothing that are added for a last attempt at a window with some noise.
const EXTRA_SMOOTHING: i32 = 2;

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
    /// Counts frames of play, so that each card in turn has the first call on a frame's effort.
    turn: usize,
}

impl Judge {
    /// Reads each card in full. `others` are all the cards in the frame, emblems included.
    pub fn judge(
        &mut self,
        frame: &Frame,
        pyramid: &Pyramid,
        cards: &[&Placed],
        others: &[Placed],
        probe: &mut Probe,
    ) -> opencv::Result<Vec<Verdict>> {
        let verdict = |content: Content| content.map(|(card, _)| card);
        let effort = Effort::new(usize::MAX);
        cards.iter().map(|card| Ok(self.read(frame, pyramid, card, others, &effort, probe)?.map(verdict))).collect()
    }

    /// Reads in full only the cards that look different from the last frame's, as far as `effort` allows.
    pub fn judge_again(
        &mut self,
        frame: &Frame,
        pyramid: &Pyramid,
        cards: &[&Placed],
        others: &[Placed],
        effort: &Effort,
        probe: &mut Probe,
    ) -> opencv::Result<Vec<Verdict>> {
        let (mut past, mut verdicts) = (std::mem::take(&mut self.recollections), Vec::new());
        self.turn = (self.turn + 1) % cards.len().max(1);
        for (card, waiting) in cards[self.turn..].iter().chain(&cards[..self.turn]).zip((0..cards.len()).rev()) {
            let glimpse = Glimpse::take(pyramid, card);
            let mut earlier = past.iter().position(|past| past.is_near(&glimpse)).map(|index| past.swap_remove(index));
            probe.finish(Stage::Window);
            // Two inks can be equally dark, so colour is never recalled.
            let evidence = Evidence { frame, card, others, window: &self.window };
            let same_ink = |content: &Content| content.iter().all(|(read, big)| evidence.ink(big) == Some(read.ink));
            let recalled = earlier.take_if(|earlier| earlier.recall(&glimpse) && same_ink(&earlier.content));
            probe.finish(Stage::Ink);
            let now = match recalled {
                Some(recalled) => Ok(recalled),
                None if !effort.affords(Work::Window) => {
                    // It is kept, so that the next full read can confirm it.
                    self.recollections.extend(earlier);
                    Err(Hint::Blurred)
                }
                None => {
                    let read = effort.lend(waiting, |spare| self.read(frame, pyramid, card, others, spare, probe))?;
                    let is_under_hand = || match read {
                        Err(Hint::Covered) => true,
                        // Where a shadow takes in the rest of a finger, its tip looks like a doodle.
                        Err(Hint::NotASpell) => {
                            Evidence { frame, card, others, window: &self.window }.covered_share() > 0.0
                        }
                        _ => false,
                    };
                    // The pointer is pushed about by a hand, and must not drop out under it.
                    if earlier.as_ref().is_some_and(|earlier| earlier.content.is_none()) && is_under_hand() {
                        Ok(Recollection::new(None, glimpse, None))
                    } else {
                        read.map(|read| Recollection::new(read, glimpse, earlier.as_ref()))
                    }
                }
            };
            verdicts.push(now.map(|now| {
                let spell = now.content.as_ref().map(|(read, _)| Card { pose: card.pose(), ..*read });
                self.recollections.push(now);
                spell
            }));
        }
        verdicts.rotate_right(self.turn);
        Ok(verdicts)
    }

    fn read(
        &mut self,
        frame: &Frame,
        pyramid: &Pyramid,
        card: &Placed,
        others: &[Placed],
        effort: &Effort,
        probe: &mut Probe,
    ) -> opencv::Result<Result<Content, Hint>> {
        let (layout, tuning, Judge { window, shapes, .. }) = (card.layout, &TUNING.read, self);
        window.rectify(pyramid, card);
        let mut smoothing = i32::from(card.mean(|marker| marker.contrast) < tuning.noisy_contrast);
        window.flatten(layout, smoothing)?;
        while window.noise > tuning.most_noise && smoothing < MOST_SMOOTHING {
            smoothing += 1 + i32::from(window.noise > 2 * tuning.most_noise);
            window.flatten(layout, smoothing)?;
        }

        let mut case = Case { frame, card, others, shapes, probe, first_answer: None, suspect: None, print: None };
        let (mut inked, mut blank): (Vec<u32>, _) = (Vec::new(), false);
        for cut in CUTS {
            // A cut that keeps much the same ink as another would give the same answer.
            let ink = case.shapes.cut(window, cut);
            if inked.iter().all(|&other| other.abs_diff(ink) as f32 > other as f32 * tuning.same_cut_within)
                && (inked.is_empty() || effort.affords(Work::Retry))
            {
                inked.push(ink);
                if let Some(read) = case.attempt(window)? {
                    return Ok(Ok(Some(read)));
                }
            }
            // A window that seems blank may yet hold lines that haze has made faint.
            blank = matches!(case.first_answer, Some(Ok(None)))
                && window.ink <= faintest_ink(window, Cut::Faint).saturating_mul(2);
            if blank {
                break;
            }
        }
        let evidence = Evidence { frame, card, others, window };
        let excuse = if matches!(case.first_answer, Some(Ok(_))) { None } else { evidence.excuse() };
        let (channel, least_coloured) = if evidence.is_overexposed() {
            (Channel::Darkest, tuning.least_coloured_by_ink)
        } else {
            (Channel::Brightest, if blank { f32::MAX } else { tuning.least_coloured_by_crayon })
        };
        if !blank && window.noise >= tuning.least_noise_to_smooth && effort.affords(Work::Retry) {
            window.flatten(layout, smoothing + EXTRA_SMOOTHING)?;
            case.shapes.cut(window, Cut::Local);
            if let Some(read) = case.attempt(window)? {
                return Ok(Ok(Some(read)));
            }
        }
        if layout.style == Style::Outline
            && least_coloured < 1.0
            && coloured_share(frame, card) > least_coloured
            && effort.affords(Work::Window)
        {
            window.recolour(frame, card, channel);
            window.flatten(layout, smoothing.max(1))?;
            case.shapes.cut(window, if channel == Channel::Darkest { Cut::Clear } else { Cut::Strict });
            if channel == Channel::Darkest && matches!(case.first_answer, Some(Ok(None))) {
                case.first_answer = None;
            }
            if let Some(read) = case.attempt(window)? {
                return Ok(Ok(Some(read)));
            }
        }
        Ok(case.first_answer.unwrap_or(Err(Hint::NotASpell)).map_err(|hint| excuse.unwrap_or(hint)))
    }
}

/// The attempts at one card.
struct Case<'a> {
    frame: &'a Frame,
    card: &'a Placed,
    others: &'a [Placed],
    shapes: &'a mut ShapeFinder,
    probe: &'a mut Probe,
    /// What is said of the card if no attempt finds a spell.
    first_answer: Option<Result<Content, Hint>>,
    /// What was first taken for a small shape.
    suspect: Option<Outline>,
    /// The printed shape that a refused attempt saw. A fainter cut can join its pieces to the picture round them.
    print: Option<Shape>,
}

impl Case<'_> {
    /// Tries to read a spell from the latest cut.
    fn attempt(&mut self, window: &Window) -> opencv::Result<Content> {
        self.probe.finish(Stage::Window);
        let marks = self.shapes.sort(window, self.card.layout.style)?;
        self.probe.finish(Stage::Shapes);
        let evidence = Evidence { frame: self.frame, card: self.card, others: self.others, window };
        let first = self.first_answer.is_none();
        let content = match &marks {
            Marks::Shapes(shapes) => {
                // Each attempt is one more chance for a doodle, so the later ones are stricter.
                let most_doubt = if first { TUNING.read.most_doubt } else { TUNING.read.most_later_doubt };
                let read = evidence.spell(shapes, most_doubt, self.suspect.as_ref());
                let read = read.and_then(|read| self.agreed(read));
                if read.is_err() && self.card.layout.style == Style::Outline {
                    self.print = self.print.or_else(|| printed::big_shape(&shapes.big));
                }
                self.suspect = self.suspect.take().or_else(|| shapes.small.clone());
                read.map(|read| Some((read, Box::new(shapes.big.clone()))))
            }
            Marks::Empty if first => evidence.blank().map(|()| None),
            Marks::Hidden if evidence.covered_share() > 0.0 => Err(Hint::Covered),
            Marks::Empty | Marks::Hidden | Marks::Other => Err(Hint::NotASpell),
        };
        self.probe.finish(Stage::Ink);
        self.probe.note(|notes| notes.attempt(&evidence, &self.shapes.mask, &marks, &content));
        match content {
            Ok(Some(read)) => return Ok(Some(read)),
            content if first => self.first_answer = Some(content),
            // A finger's own outline confuses one cut, and another shows the gap that it makes.
            Err(Hint::Covered) if matches!((&marks, &self.first_answer), (Marks::Shapes(_), Some(Err(_)))) => {
                self.first_answer = Some(content)
            }
            _ => {}
        }
        Ok(None)
    }

    /// Refuses a card that goes against what an earlier attempt saw.
    fn agreed(&self, read: Card) -> Result<Card, Hint> {
        if self.print.is_some_and(|print| print != read.spell.big) {
            Err(Hint::NotASpell)
        } else if read.ink != Ink::Black && matches!(self.first_answer, Some(Err(Hint::UnknownInk))) {
            // A colour between two inks falls to either side by chance.
            Err(Hint::UnknownInk)
        } else {
            Ok(read)
        }
    }
}
