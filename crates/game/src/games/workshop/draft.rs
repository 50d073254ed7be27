//! The monster that is open in the Workshop, and what the solver says of it. Each change is stored at once.

use std::rc::Rc;

use art::{arena::Backdrop, tunes::Cue};
use rules::trials::{Design, Move, Verdict};

use super::background::Background;
use crate::{
    Saves,
    fight::StandIn,
    monsters::{Kept, Look},
    screen::{Output, events::WorkshopEvent},
};

pub struct Draft {
    pub kept: Kept,
    pub stand_in: Rc<StandIn>,
    /// `None` while the solver is at work.
    pub verdict: Option<Verdict>,
    solver: Background<Verdict>,
    /// The design that was last beaten, and its solution, so that a change which is undone needs no new proof.
    proved: Option<(Design, Vec<Move>)>,
    saves: Saves,
}

impl Draft {
    pub fn open(kept: Kept, saves: &Saves) -> Draft {
        let (monster, stand_in) = (&kept.monster, StandIn::new(&kept.monster.look, kept.maker.as_ref()));
        let proved = monster.is_proved().then(|| (monster.design.clone(), monster.solution.clone()));
        let mut draft =
            Draft { kept, stand_in, verdict: None, solver: Background::idle(), proved, saves: saves.clone() };
        draft.judge();
        draft
    }

    pub fn design(&self) -> &Design {
        &self.kept.monster.design
    }

    /// A win with the fewest cards, once one is known.
    pub fn solution(&self) -> Option<&[Move]> {
        if let Some(Verdict::Beatable(solution)) = &self.verdict { Some(solution) } else { None }
    }

    fn judge(&mut self) {
        let design = self.design().clone();
        let proof = self.proved.as_ref().filter(|(proved, _)| *proved == design).map(|(_, solution)| solution.clone());
        self.kept.monster.solution = proof.clone().unwrap_or_default();
        self.solver = if proof.is_some() { Background::idle() } else { Background::start(move || design.solve()) };
        self.verdict = proof.map(Verdict::Beatable);
    }

    pub fn update(&mut self, out: &mut Output) {
        if let Some(verdict) = self.solver.poll() {
            self.verdict = Some(verdict);
            out.emit(WorkshopEvent::Verdict { cards: self.solution().map(<[Move]>::len) });
            if self.solution().is_none() {
                out.buzz(Cue::Timeout);
            }
        }
    }

    /// Others no longer see it, until its maker has beaten the new design.
    pub fn redesign(&mut self, design: Design) {
        if design != *self.design() {
            self.kept.monster.design = design;
            self.judge();
            self.kept.save(&self.saves);
        }
    }

    pub fn redraw(&mut self, look: Look) {
        self.stand_in = StandIn::new(&look, self.kept.maker.as_ref());
        self.kept.monster.look = look;
        self.kept.save(&self.saves);
    }

    pub fn move_to(&mut self, place: Backdrop) {
        self.kept.monster.place = place;
        self.kept.save(&self.saves);
    }

    /// Notes that it has been beaten, and so lets others see it.
    pub fn prove(&mut self) {
        self.proved = self.solution().map(|solution| (self.design().clone(), solution.to_vec()));
        self.judge();
        self.kept.save(&self.saves);
    }

    pub fn remove(&self, out: &mut Output) {
        self.saves.put(self.kept.key.clone(), None);
        out.emit(WorkshopEvent::MonsterRemoved { number: self.kept.key.campaign });
    }
}
