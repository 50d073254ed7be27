//! In play: reads in full only the cards that look different from the last frame's, as far as the effort allows.

use crate::{
    Card, Frame, Hint,
    effort::{Effort, Work},
    find::placing::Placed,
    probe::{Probe, Stage},
    pyramid::Pyramid,
    read::{
        evidence::Evidence,
        verdict::{Content, Verdict, WindowReader},
    },
    reading::Refusal,
    track::recall::{Glimpse, Recollection},
};

const OUT_OF_EFFORT: Refusal = Refusal { check: "out-of-effort", hint: Hint::Blurred };

#[derive(Default)]
pub struct Rereader {
    /// What was read in the last frame.
    recollections: Vec<Recollection>,
    /// Counts frames, so that each card in turn has the first call on a frame's effort.
    turn: usize,
}

impl Rereader {
    /// Gives a verdict on each of `cards`. `others` are all the cards in the frame, emblems included.
    pub fn read(
        &mut self,
        windows: &mut WindowReader,
        frame: &Frame,
        pyramid: &Pyramid,
        (cards, others): (&[&Placed], &[Placed]),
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
            let evidence = Evidence { frame, card, others, window: &windows.window };
            let same_ink = |content: &Content| {
                content.iter().all(|(read, big)| evidence.ink(big) == (!read.unsure_ink).then_some(read.ink))
            };
            let recalled = earlier.take_if(|earlier| earlier.recall(&glimpse) && same_ink(&earlier.content));
            probe.finish(Stage::Ink);
            let now = match recalled {
                Some(recalled) => Ok(recalled),
                None if !effort.affords(Work::Window) => {
                    // It is kept, so that the next full read can confirm it.
                    self.recollections.extend(earlier);
                    Err(OUT_OF_EFFORT)
                }
                None => {
                    let read =
                        effort.lend(waiting, |spare| windows.read(frame, pyramid, card, others, spare, probe))?;
                    let is_under_hand = || match read.as_ref().map_err(|refusal| refusal.hint) {
                        Err(Hint::Covered) => true,
                        // Where a shadow takes in the rest of a finger, its tip looks like a doodle.
                        Err(Hint::NotASpell) => {
                            Evidence { frame, card, others, window: &windows.window }.covered_share() > 0.0
                        }
                        _ => false,
                    };
                    // A blank is pushed about by a hand. It must go on being read, and the player be given no hint.
                    if earlier.as_ref().is_some_and(|earlier| earlier.content.is_none()) && is_under_hand() {
                        Ok(Recollection::new(None, glimpse, None))
                    } else {
                        read.map(|read| Recollection::new(read, glimpse, earlier.as_ref()))
                    }
                }
            };
            verdicts.push(now.map(|now| {
                let content = now.content.clone().map(|(read, big)| (Card { pose: card.pose(), ..read }, big));
                self.recollections.push(now);
                content
            }));
        }
        verdicts.rotate_right(self.turn);
        Ok(verdicts)
    }
}
