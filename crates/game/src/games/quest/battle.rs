//! One fight, of one hero or two. Each player's card fills a ring and is then ready, and the round is played once all are.

use art::tunes::Cue;
use rules::{
    Pace,
    quest::{Cast, Fight, FightRound, PerHero, Rank, book::Act},
};
use ui::input::Input;

use super::{
    banners::{self, EXCHANGE_SECONDS, RoundResult},
    looks,
};
use crate::{
    fight::{Aim, Cards, Clock, Contest, Exchange, Halves, Phase, Refused, Rounds, Stage},
    players::Player,
    screen::{
        Output,
        events::{Caster, FightEvent},
    },
};

/// Where each of two heroes stands.
pub const STANDS_AT: [i32; 2] = [58, 172];
pub const SIDES: [Caster; 2] = [Caster::Left, Caster::Right];
/// How many times longer a round is for two, who need to talk it over.
const TALKING_TIME: f64 = 1.5;

/// One player's part of the table.
#[derive(Default)]
pub struct Seat {
    pub aim: Aim,
    /// The card that will be cast. Another can take its place until every player has one.
    pub ready: Option<Cast>,
    pub refused: Option<Refused<Cast>>,
}

pub struct Battle {
    pub fight: Fight,
    /// The fight as the players should know it: it lags while a round is acted out.
    pub known: Fight,
    pub last: Option<FightRound>,
    pub seats: PerHero<Seat>,
    /// The round loop's stage has the hero who is aimed at, and this one has a partner.
    pub partner_stage: Option<Stage>,
    /// The last round ran out with no card ready or in view.
    pub unattended: bool,
    /// This is the first round of one of the foe's phases.
    pub is_tip_due: bool,
    /// There was a card in view in the last frame of the round.
    watched: bool,
    halves: Halves,
    /// With no clock there is time to think, so no card casts by itself.
    is_untimed: bool,
    full_clock: Clock,
}

impl Battle {
    /// A fight, and the loop that plays it.
    pub fn begin(fight: Fight, act: &Act, player: &Player, out: &mut Output) -> (Battle, Rounds) {
        let opening = banners::opening(&fight.opponent, act, out);
        let stage_of = |side: usize| {
            let figures = [looks::hero(fight.hands[side].hero), looks::figure(fight.opponent.foe)];
            let stage = Stage::new(looks::backdrop(act), figures);
            if fight.is_for_two() { stage.standing_at(STANDS_AT[side]) } else { stage }
        };
        let seconds = if fight.is_for_two() { act.seconds * TALKING_TIME } else { act.seconds };
        let is_timed = fight.opponent.rank != Rank::Teacher;
        let full_clock = Clock::new(player.preferences.pace.stretch(seconds).filter(|_| is_timed));
        let rounds = Rounds::new(stage_of(fight.target), full_clock, opening).played_by(0, player);
        let battle = Battle {
            known: fight.clone(),
            last: None,
            seats: fight.heroes.iter().map(|_| Seat::default()).collect(),
            partner_stage: fight.is_for_two().then(|| stage_of(1 - fight.target)),
            unattended: false,
            is_tip_due: true,
            watched: false,
            halves: Halves::default(),
            is_untimed: player.preferences.pace == Pace::Untimed,
            full_clock,
            fight,
        };
        (battle, rounds)
    }

    /// Moves on by a frame, in any phase, before the round loop does.
    pub fn advance(&mut self, input: &Input) {
        self.halves.watch(&input.table);
        if let Some(stage) = &mut self.partner_stage {
            stage.advance(input.dt);
        }
    }

    pub fn ready(&self) -> PerHero<Option<Cast>> {
        self.seats.iter().map(|seat| seat.ready).collect()
    }

    /// Whether the round could be played now, but only on a tap: at the untimed pace, or since a hero would fall.
    pub fn awaits_tap(&self) -> bool {
        self.is_untimed && self.forecast().is_some() || self.is_fatal()
    }

    /// Whether a hero would fall, if the round were played now.
    pub fn is_fatal(&self) -> bool {
        self.forecast().is_some_and(|round| {
            let falls = |side: usize| round.passes[side].after[0].has_fallen() && !self.fight.heroes[side].has_fallen();
            (0..self.seats.len()).any(falls)
        })
    }

    /// What the round would come to, once each standing hero has a card.
    fn forecast(&self) -> Option<FightRound> {
        let casts = match &self.seats[..] {
            [alone] => [alone.aim.cast()].into_iter().collect(),
            _ => self.ready(),
        };
        let is_missing = |side: usize| casts[side].is_none() && !self.fight.heroes[side].has_fallen();
        if self.fight.is_over() || (0..casts.len()).any(is_missing) {
            return None;
        }
        self.fight.forecast(&casts).ok()
    }

    /// What events call a side. A lone hero has none.
    fn side_name(&self, side: usize) -> Option<Caster> {
        self.fight.is_for_two().then_some(SIDES[side])
    }

    /// Follows one player's card, and returns whether it has just been refused. A lone hero has the whole view.
    fn watch_seat(&mut self, side: usize, input: &Input, out: &mut Output) -> bool {
        let by = self.side_name(side);
        let newest = if by.is_some() { self.halves.newest(side, &input.table) } else { input.table.newest() };
        let mut held = self.seats[side].aim.follow(newest, input, out);
        // A lone hero's card stays in the ring until the tap, so that it can still be turned.
        if by.is_none() && self.awaits_tap() {
            held = self.seats[side].aim.cast().filter(|_| input.confirmed());
        }
        let Some(cast) = held else { return false };
        let seat = &mut self.seats[side];
        if by.is_some() {
            self.halves.take(side, &input.table);
        } else {
            out.response.use_card(input);
        }
        seat.aim = Aim::default();
        if let Err(reason) = self.fight.check(side, cast) {
            let event = FightEvent::Refused { by, spell: cast.spell, element: Some(cast.element), reason };
            seat.refused = Refused::announce(cast, event, input, out);
            return true;
        }
        if let Some(by) = by {
            out.emit(FightEvent::Lock { by });
            out.buzz(Cue::Select);
        }
        seat.ready = Some(cast);
        seat.refused = None;
        false
    }

    /// The standing heroes who have no card ready.
    fn awaited(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&side| self.seats[side].ready.is_none() && !self.fight.heroes[side].has_fallen())
    }

    fn play(&mut self, out: &mut Output) -> Exchange {
        let casts = self.ready();
        let round = self.fight.play(&casts).expect("a card is checked before it is ready");
        self.seats.fill_with(Seat::default);
        let casters = (0..casts.len()).map(|side| self.side_name(side).unwrap_or(Caster::Hero));
        let foe_cast = round.passes[round.target].casts[1];
        for (by, cast) in casters.zip(casts.clone()).chain([(Caster::Foe, foe_cast)]) {
            if let Some(Cast { spell, element }) = cast {
                out.emit(FightEvent::Cast { by, spell, element: Some(element) });
            }
        }
        if round.covered {
            out.emit(FightEvent::Protect { by: SIDES[1 - round.target] });
        }
        out.buzz(if casts.iter().all(Option::is_none) { Cue::Timeout } else { Cue::Cast });

        let mut first = exchange(&round, round.target);
        if let Some(stage) = &mut self.partner_stage {
            // Both passes are acted at once, and all that the foe suffers shows on the one stage.
            let mut second = exchange(&round, 1 - round.target);
            first.reports[1].wounded += std::mem::take(&mut second.reports[1].wounded);
            first.reports[1].soaked += std::mem::take(&mut second.reports[1].soaked);
            stage.perform(second);
        }
        self.last = Some(round);
        first
    }
}

fn exchange(round: &FightRound, side: usize) -> Exchange {
    let mut exchange = Exchange::of(&round.passes[side], EXCHANGE_SECONDS);
    exchange.reports[0].healed += round.gifts[side];
    exchange.after[1] = round.foe;
    exchange
}

impl Contest for Battle {
    fn open_round(&mut self, out: &mut Output) -> Clock {
        let seconds = self.full_clock.seconds();
        out.emit(FightEvent::Round { seconds, number: None, intent: Some(self.fight.opponent.intent) });
        self.full_clock
    }

    fn take_cards(&mut self, input: &Input, out: &mut Output) -> Cards {
        self.watched = input.table.in_view().next().is_some();
        let mut is_refused = false;
        for side in 0..self.seats.len() {
            is_refused |= self.watch_seat(side, input, out);
        }
        if self.awaited().next().is_none() && (input.confirmed() || !self.awaits_tap()) {
            Cards::Played(self.play(out))
        } else if is_refused {
            Cards::Refused
        } else {
            Cards::Nothing
        }
    }

    fn time_out(&mut self, out: &mut Output) -> Exchange {
        self.awaited().for_each(|side| out.emit(FightEvent::Timeout { by: self.side_name(side) }));
        self.unattended = !self.watched && self.ready().iter().all(Option::is_none);
        self.play(out)
    }

    fn after_exchange(&mut self, stage: &mut Stage, out: &mut Output) -> Phase {
        let new_phase = self.fight.opponent.phase > self.known.opponent.phase;
        if let Some(partner_stage) = self.partner_stage.as_mut().filter(|_| self.fight.target != self.known.target) {
            std::mem::swap(stage, partner_stage);
        }
        self.known = self.fight.clone();
        self.is_tip_due = new_phase;
        stage.enraged = self.fight.opponent.phase > 0;
        let won = self.fight.is_won();
        let lost = self.fight.is_over() && !won;
        let revived = self.last.iter().flat_map(|round| &round.passes).any(|pass| pass.revived);
        let result = RoundResult { lost, won, revived, new_phase, unattended: self.unattended };
        banners::follow(result, &self.fight.opponent, out)
    }

    fn is_over(&self) -> bool {
        self.fight.is_over()
    }
}
