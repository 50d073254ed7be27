//! Versus: two players under one camera. Cards are locked in unseen, and shown only when both are cast.

mod covers;
mod draw;
mod simulate;
#[cfg(test)]
mod tests;

use art::{
    arena::{Backdrop, Figure},
    menus::Picture,
    tunes::Cue,
};
use rules::{
    quest,
    round::{Fighter, Refusal},
    versus::{self, BOUTS_TO_WIN, Match, Round, SUDDEN_DEATH_ROUND, Verdict},
};
use serde::Serialize;
use serde_json::{Value, json};
use sound::{Music, Tune};
use spell::{duel_numbers, emblems};
use ui::{
    Canvas, Color,
    input::Input,
    palette::{GOLD, RED, WHITE},
};
use words::t;

use crate::{
    fight::{Banner, Cards, Clock, Contest, Exchange, Halves, Phase, Refused, Rounds, Stage, hud, take_seat},
    games::GameInfo,
    players::{Player, Players},
    screen::{
        Entry, Guides, Next, Output, Screen,
        events::{Caster, Event, FightEvent, Outcome},
    },
};
use covers::Covers;

pub const GAME: GameInfo = GameInfo {
    bots: Some(simulate::run),
    ..GameInfo::new(Entry {
        id: "versus",
        name: "title-versus",
        picture: Picture::Versus,
        sign: 2,
        open: |context, _| {
            context.note_played();
            Box::new(VersusScreen::new(context.players.clone()))
        },
    })
};

const SIDES: [Caster; 2] = [Caster::Left, Caster::Right];
const FIGURES: [Figure; 2] = [Figure::Hero, Figure::Rival];
/// Seconds for which a banner holds up the match.
const BANNER_SECONDS: f64 = 1.8;
/// Seconds in which a round is acted out: time for both players to see both cards.
const EXCHANGE_SECONDS: f64 = 1.4;

/// One match.
pub struct VersusScreen {
    players: Players,
    rounds: Rounds,
    bout: Bout,
}

#[derive(Default)]
struct Bout {
    game: Match,
    seats: [Player; 2],
    covers: Covers,
    /// Which sides are covered in this frame.
    hidden: [bool; 2],
    halves: Halves,
    last: Option<Round>,
    refused: [Option<Refused<Refusal>>; 2],
    /// A card has been locked in, so the players have not gone.
    attended: bool,
}

#[derive(Serialize)]
struct VersusState {
    phase: &'static str,
    round: u32,
    wins: [u32; 2],
    left: Fighter,
    right: Fighter,
    locked: [bool; 2],
    covered: [bool; 2],
    stage: versus::Stage,
    players: [Option<u8>; 2],
    winner: Option<Caster>,
    #[serde(flatten)]
    clock: Clock,
}

impl VersusScreen {
    pub fn new(players: Players) -> VersusScreen {
        let seats = players.seats();
        VersusScreen::before_bout(Match::new(seats.each_ref().map(|seat| seat.preferences.handicap)), players)
    }

    fn before_bout(game: Match, players: Players) -> VersusScreen {
        let words = match game.wins {
            wins if wins == [BOUTS_TO_WIN - 1; 2] => t!("versus-final-bout"),
            [left, right] => t!("versus-ready", bout = left + right + 1),
        };
        let mut bout = Bout { game, seats: players.seats(), ..Bout::default() };
        bout.covers.sweep();
        let rounds = Rounds::new(Stage::new(Backdrop::Arena, FIGURES), bout.clock(), banner(words, GOLD[3]));
        VersusScreen { rounds: rounds.played_by(0, &bout.seats[0]).played_by(1, &bout.seats[1]), bout, players }
    }
}

fn banner(words: String, color: Color) -> Banner {
    Banner { words, color, seconds: BANNER_SECONDS }
}

impl Bout {
    fn clock(&self) -> Clock {
        let paces = self.seats.iter().map(|seat| seat.preferences.pace);
        let slower = paces.max().unwrap_or_default();
        Clock::new(slower.stretch(duel_numbers().first_round_seconds))
    }

    /// Until the first card of a match, a player's card seats them in the half where it lies.
    fn takes_seats(&self) -> bool {
        !self.attended && self.game.wins == [0; 2]
    }

    fn next_stage(&mut self, time_up: bool, out: &mut Output) -> Option<Clock> {
        let seconds = self.game.next_stage(time_up)?;
        let counting = self.game.stage == versus::Stage::Counting;
        out.emit(if counting { FightEvent::Count } else { FightEvent::Reveal });
        out.buzz(if counting { Cue::Tick } else { Cue::Reward });
        Some(Clock::new(Some(seconds)))
    }

    fn verdict(&self) -> Option<Verdict> {
        self.last?.verdict
    }

    fn take_card(&mut self, side: usize, input: &Input, out: &mut Output) {
        let Some(spell) = self.halves.take(side, &input.table).filter(|_| self.game.may_lock(side)) else { return };
        if let Err(why) = self.game.lock(side, spell) {
            let (by, reason) = (Some(SIDES[side]), quest::Refusal::Cost(why));
            self.refused[side] =
                Refused::announce(why, FightEvent::Refused { by, spell, element: None, reason }, input, out);
        } else {
            self.attended = true;
            out.emit(FightEvent::Lock { by: SIDES[side] });
            out.buzz(Cue::Select);
        }
    }

    fn play(&mut self, out: &mut Output) -> Exchange {
        let round @ Round { spells, reports, after, .. } = self.game.play();
        for (by, spell) in SIDES.into_iter().zip(spells) {
            let cast = spell.map(|spell| FightEvent::Cast { by, spell, element: None });
            out.emit(cast.unwrap_or(FightEvent::Timeout { by: Some(by) }));
        }
        out.buzz(if spells.contains(&None) { Cue::Timeout } else { Cue::Cast });
        self.last = Some(round);
        self.refused = [None; 2];
        Exchange { spells, elements: [None; 2], reports, after, seconds: EXCHANGE_SECONDS }
    }
}

impl Contest for Bout {
    fn open_round(&mut self, out: &mut Output) -> Clock {
        if self.last.is_some() {
            self.covers.sweep();
        }
        out.emit(FightEvent::Round { seconds: self.clock().seconds(), number: Some(self.game.round), intent: None });
        self.clock()
    }

    fn take_cards(&mut self, input: &Input, out: &mut Output) -> Cards {
        if input.sight.is_none() {
            return Cards::Nothing;
        }
        for (side, by) in SIDES.into_iter().enumerate() {
            self.take_card(side, input, out);
            let before = self.game.covered[side];
            self.game.cover(side, self.hidden[side] && self.game.may_lock(side));
            if self.game.covered[side] && !before {
                out.emit(FightEvent::Cover { by });
                out.buzz(Cue::Select);
            }
        }
        if self.game.is_ready() {
            return Cards::Played(self.play(out));
        }
        self.next_stage(false, out).map_or(Cards::Nothing, Cards::NewClock)
    }

    fn go_on(&mut self, out: &mut Output) -> Option<Clock> {
        self.next_stage(true, out)
    }

    fn time_out(&mut self, out: &mut Output) -> Exchange {
        self.play(out)
    }

    fn after_exchange(&mut self, _: &mut Stage, out: &mut Output) -> Phase {
        let (winner, cue, banner) = match self.verdict() {
            None if self.game.round != SUDDEN_DEATH_ROUND => return Phase::Round,
            None => {
                out.emit(FightEvent::SuddenDeath);
                out.buzz(Cue::Hit);
                return Phase::Banner(banner(t!("versus-sudden-death"), RED[3]));
            }
            Some(Verdict::Won(side)) => {
                let words = t!("versus-wins-bout", name = hud::name(FIGURES[side]));
                (Some(SIDES[side]), Cue::Victory, banner(words, GOLD[3]))
            }
            Some(Verdict::DoubleFall) => (None, Cue::Defeat, banner(t!("versus-both-fall"), WHITE)),
        };
        let outcome = Outcome::Winner { winner, wins: self.game.wins };
        out.emit(FightEvent::BoutOver(outcome));
        out.buzz(cue);
        if self.game.winner().is_none() {
            return Phase::Banner(banner);
        }
        out.emit(FightEvent::GameOver(outcome));
        Phase::Over
    }

    fn is_over(&self) -> bool {
        self.verdict().is_some()
    }
}

impl Screen for VersusScreen {
    fn name(&self) -> &'static str {
        "versus"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        let VersusScreen { rounds, bout, players } = self;
        if input.cancelled() {
            return Next::Pop;
        }
        if input.tapped || bout.game.winner().is_some() && input.confirmed() {
            out.emit(FightEvent::Restart(Outcome::Wins { wins: bout.game.wins }));
            return Next::Replace(GAME.entry.opener());
        }
        if bout.takes_seats()
            && let Some(number) = take_seat(players, input, out)
        {
            out.emit(Event::Player { number: Some(number) });
            out.buzz(Cue::Select);
            *self = VersusScreen::new(players.clone());
            return Next::Stay;
        }
        bout.halves.watch(&input.table);
        bout.hidden = bout.covers.watch(input);
        let was_choosing = matches!(rounds.phase(), Phase::Round);
        rounds.update(bout, input, out);
        if was_choosing && !matches!(rounds.phase(), Phase::Round) {
            // A back that is still there is a spare pile, not the next round's card.
            out.response.ignore_emblems(input, emblems::BACK);
        }
        if rounds.is_over() && bout.game.winner().is_none() {
            if !bout.attended {
                return Next::Pop;
            }
            bout.game.next_bout();
            // A card thrown down too late for the last bout must not open this one.
            out.response.turn_page();
            *self = VersusScreen::before_bout(bout.game.clone(), players.clone());
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        draw::draw(canvas, &self.rounds, &self.bout, input);
    }

    fn guides(&self) -> Guides {
        Guides::exit_at(hud::EXIT)
    }

    fn music(&self) -> Option<Music> {
        let is_won = self.rounds.is_over() && self.bout.game.winner().is_some();
        Some(if is_won { Tune::Victory } else { Tune::Battle }.into())
    }

    fn state(&self) -> Value {
        let (game, phase, clock) = (&self.bout.game, self.rounds.phase().id(), self.rounds.clock());
        let ([left, right], winner) = (game.fighters, game.winner().map(|side| SIDES[side]));
        let Match { round, wins, covered, stage, .. } = *game;
        let players = self.bout.seats.each_ref().map(|seat| seat.number);
        json!(VersusState {
            phase,
            round,
            wins,
            left,
            right,
            locked: game.locked(),
            covered,
            stage,
            players,
            winner,
            clock
        })
    }
}
