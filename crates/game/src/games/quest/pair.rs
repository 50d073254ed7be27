//! A fight for two. Each player's card fills a ring and is then ready, and the round is played when both are.

use art::tunes::Cue;
use rules::{
    quest::{Cast, Intent, Opponent, PairFight, PairRound, book::Act},
    round::Fighter,
};
use serde::Serialize;
use spell::Element;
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

/// Where each hero stands.
pub const STANDS_AT: [i32; 2] = [58, 172];
const SIDES: [Caster; 2] = [Caster::Left, Caster::Right];
/// How many times longer a round is for two, who need to talk it over.
const TALKING_TIME: f64 = 1.5;

/// One player's half of the table.
#[derive(Default)]
pub struct Seat {
    pub aim: Aim,
    /// The card that will be cast. Another can take its place until both players have one.
    pub ready: Option<Cast>,
    pub refused: Option<Refused<Cast>>,
}

pub struct PairBattle {
    pub fight: PairFight,
    /// The fight as the players should know it: it lags while a round is acted out.
    pub known: PairFight,
    pub last: Option<PairRound>,
    pub seats: [Seat; 2],
    /// The round loop's stage has the hero who is aimed at, and this one has the other.
    pub beside: Stage,
    /// The last round ran out with no card ready or in view.
    pub unattended: bool,
    /// There was a card in view in the last frame of the round.
    watched: bool,
    halves: Halves,
    full_clock: Clock,
}

#[derive(Serialize)]
pub struct PairState {
    heroes: [Fighter; 2],
    foe: Fighter,
    nature: Element,
    intent: Option<Intent>,
    target: Caster,
    boss_phase: usize,
    cards: [Option<Cast>; 2],
    ready: [Option<Cast>; 2],
    #[serde(flatten)]
    clock: Clock,
}

impl PairBattle {
    /// A fight, and the loop that plays it.
    pub fn begin(fight: PairFight, act: &Act, player: &Player, out: &mut Output) -> (PairBattle, Rounds) {
        let opening = banners::opening(&fight.opponent, act, out);
        let [stage, beside] = [fight.target, 1 - fight.target].map(|side| {
            let figures = [looks::hero(fight.hands[side].hero), looks::figure(fight.opponent.foe)];
            Stage::new(looks::backdrop(act), figures).standing_at(STANDS_AT[side])
        });
        let full_clock = Clock::new(player.preferences.pace.stretch(act.seconds * TALKING_TIME));
        let battle = PairBattle {
            known: fight.clone(),
            fight,
            last: None,
            seats: Default::default(),
            beside,
            unattended: false,
            watched: false,
            halves: Halves::default(),
            full_clock,
        };
        (battle, Rounds::new(stage, full_clock, opening))
    }

    /// Moves on by a frame, in any phase, before the round loop does.
    pub fn advance(&mut self, input: &Input) {
        self.halves.watch(&input.table);
        self.beside.advance(input.dt);
    }

    fn ready(&self) -> [Option<Cast>; 2] {
        self.seats.each_ref().map(|seat| seat.ready)
    }

    fn watch_seat(&mut self, side: usize, input: &Input, out: &mut Output) {
        let (seat, by) = (&mut self.seats[side], SIDES[side]);
        let Some(cast) = seat.aim.follow(self.halves.newest(side, &input.table), input, out) else { return };
        self.halves.take(side, &input.table);
        seat.aim = Aim::default();
        match self.fight.check(side, cast) {
            Ok(_) => {
                out.emit(FightEvent::Lock { by });
                out.buzz(Cue::Select);
                (seat.ready, seat.refused) = (Some(cast), None);
            }
            Err(reason) => {
                let event =
                    FightEvent::Refused { by: Some(by), spell: cast.spell, element: Some(cast.element), reason };
                seat.refused = Refused::announce(cast, event, input, out);
            }
        }
    }

    /// The standing heroes who have no card ready.
    fn awaited(&self) -> impl Iterator<Item = usize> {
        (0..2).filter(|&side| self.seats[side].ready.is_none() && !self.fight.heroes[side].has_fallen())
    }

    fn play(&mut self, out: &mut Output) -> Exchange {
        let casts = self.ready();
        let round = self.fight.play(casts).expect("a card is checked before it is ready");
        (self.last, self.seats) = (Some(round), Default::default());
        let foe = round.passes[round.target].casts[1];
        for (by, cast) in SIDES.into_iter().zip(casts).chain([(Caster::Foe, foe)]) {
            if let Some(Cast { spell, element }) = cast {
                out.emit(FightEvent::Cast { by, spell, element: Some(element) });
            }
        }
        if round.covered {
            out.emit(FightEvent::Protect { by: SIDES[1 - round.target] });
        }
        out.buzz(if casts == [None; 2] { Cue::Timeout } else { Cue::Cast });

        // Both passes are acted at once, and all that the foe suffers shows on the one stage.
        let [mut first, mut second] = [round.target, 1 - round.target].map(|side| exchange(&round, side));
        first.reports[1].wounded += std::mem::take(&mut second.reports[1].wounded);
        first.reports[1].soaked += std::mem::take(&mut second.reports[1].soaked);
        self.beside.perform(second);
        first
    }

    pub fn state(&self, clock: Clock) -> PairState {
        let PairFight { heroes, foe, target, opponent: Opponent { nature, intent, phase, .. }, .. } = self.fight;
        let (cards, ready) = (self.seats.each_ref().map(|seat| seat.aim.cast()), self.ready());
        PairState { heroes, foe, nature, intent, target: SIDES[target], boss_phase: phase + 1, cards, ready, clock }
    }
}

fn exchange(round: &PairRound, side: usize) -> Exchange {
    let mut exchange = Exchange::of(&round.passes[side], EXCHANGE_SECONDS);
    exchange.reports[0].healed += round.gifts[side];
    exchange.after[1] = round.foe();
    exchange
}

impl Contest for PairBattle {
    fn open_round(&mut self, out: &mut Output) -> Clock {
        let seconds = self.full_clock.seconds();
        out.emit(FightEvent::Round { seconds, number: None, intent: Some(self.fight.opponent.intent) });
        self.full_clock
    }

    fn take_cards(&mut self, input: &Input, out: &mut Output) -> Cards {
        self.watched = input.table.in_view().next().is_some();
        (0..2).for_each(|side| self.watch_seat(side, input, out));
        if self.awaited().next().is_some() { Cards::Nothing } else { Cards::Played(self.play(out)) }
    }

    fn time_out(&mut self, out: &mut Output) -> Exchange {
        self.awaited().for_each(|side| out.emit(FightEvent::Timeout { by: Some(SIDES[side]) }));
        self.unattended = !self.watched && self.ready() == [None; 2];
        self.play(out)
    }

    fn after_exchange(&mut self, stage: &mut Stage, out: &mut Output) -> Phase {
        let new_phase = self.fight.opponent.phase > self.known.opponent.phase;
        if self.fight.target != self.known.target {
            std::mem::swap(stage, &mut self.beside);
        }
        self.known = self.fight.clone();
        stage.enraged = self.fight.opponent.phase > 0;
        let (lost, won) = (self.fight.heroes.iter().all(Fighter::has_fallen), self.fight.foe.has_fallen());
        let revived = self.last.is_some_and(|round| round.passes.iter().any(|pass| pass.revived));
        banners::follow(
            RoundResult { lost, won, revived, new_phase, unattended: self.unattended },
            &self.fight.opponent,
            out,
        )
    }

    fn is_over(&self) -> bool {
        self.fight.is_over()
    }
}
