//! One match, from taking seats to the winner's face.

use std::{cell::Cell, rc::Rc};

use art::arena::Backdrop;
use rules::{
    round::Fighter,
    versus::{self, BOUTS_TO_WIN, Match},
};
use serde::Serialize;
use serde_json::{Value, json};
use sound::{Music, Tune};
use spell::emblems;
use ui::{Canvas, input::Input, palette::GOLD};
use words::t;

use super::{
    bout::{Bout, FIGURES, SIDES, banner},
    draw, narration,
    pause::{Pause, Request},
    tally,
};
use crate::{
    fight::{Clock, Phase, Rounds, Stage, hud, take_seat},
    players::{Player, Players},
    screen::{
        Context, Greeter, Guides, Next, Output, Phrase, PlayerCards, Screen,
        events::{Caster, FightEvent, Outcome},
    },
};

/// Seconds for which a match waits for its first cards at an empty table.
const WAITING_SECONDS: f64 = 120.0;

/// Why a match is played.
#[derive(Clone)]
enum Occasion {
    /// Anybody can take a seat, and there can be another match.
    Friendly(Players, Greeter),
    /// The seats are given. This is told the winning side.
    KnockOut(Rc<dyn Fn(usize)>),
}

pub struct VersusScreen {
    occasion: Occasion,
    rounds: Rounds,
    bout: Bout,
    tally: Option<[u32; 2]>,
    /// What was chosen on the pause page.
    answer: Rc<Cell<Option<Request>>>,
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
    /// The matches that each has won against the other, if both have cards.
    tally: Option<[u32; 2]>,
    #[serde(flatten)]
    clock: Clock,
}

impl VersusScreen {
    pub fn friendly(Context { players, greeter, .. }: &Context) -> VersusScreen {
        VersusScreen::new(Occasion::Friendly(players.clone(), greeter.clone()), players.seats())
    }

    pub fn in_knock_out(seats: [Player; 2], record_win: impl Fn(usize) + 'static) -> VersusScreen {
        VersusScreen::new(Occasion::KnockOut(Rc::new(record_win)), seats)
    }

    fn new(occasion: Occasion, seats: [Player; 2]) -> VersusScreen {
        let game = Match::new(seats.each_ref().map(|seat| seat.preferences.handicap));
        VersusScreen::before_bout(occasion, Bout { game, seats, is_first: true, ..Bout::default() })
    }

    fn before_bout(occasion: Occasion, mut bout: Bout) -> VersusScreen {
        let words = match bout.game.wins {
            wins if wins == [BOUTS_TO_WIN - 1; 2] => t!("versus-final-bout"),
            [left, right] => t!("versus-ready", bout = left + right + 1),
        };
        bout.covers.sweep();
        let rounds = Rounds::new(Stage::new(Backdrop::Arena, FIGURES), bout.clock(), banner(words, GOLD[3]));
        let rounds = rounds.played_by(0, &bout.seats[0]).played_by(1, &bout.seats[1]);
        VersusScreen { occasion, rounds, tally: tally::between(&bout.seats), bout, answer: Rc::default() }
    }

    /// The winner, once the last blow has been seen.
    fn shown_winner(&self) -> Option<usize> {
        self.bout.game.winner().filter(|_| self.rounds.is_over())
    }

    fn restart(&self, out: &mut Output) -> Next {
        out.emit(FightEvent::Restart(Outcome::Wins { wins: self.bout.game.wins }));
        let afresh = VersusScreen::new(self.occasion.clone(), self.bout.seats.clone());
        Next::replace(|_, _| afresh)
    }

    /// Stores the result as the last blow is cast, so that neither leaving nor a power cut undoes it.
    fn keep_result(&mut self, winner: usize) {
        self.bout.seats[0].saves.atomically(|| {
            tally::record_win(&self.bout.seats, winner);
            if let Occasion::KnockOut(record_win) = &self.occasion {
                record_win(winner);
            }
        });
        self.tally = tally::between(&self.bout.seats);
    }

    fn play(&mut self, input: &Input, out: &mut Output) -> Next {
        let VersusScreen { rounds, bout, .. } = self;
        bout.halves.watch(&input.table);
        bout.hidden = bout.covers.watch(input);
        let (was_choosing, was_won) = (matches!(rounds.phase(), Phase::Round), bout.game.winner().is_some());
        rounds.update(bout, input, out);
        if was_choosing && !matches!(rounds.phase(), Phase::Round) {
            // A back that is still there is a spare pile, not the next round's card.
            out.response.ignore_emblems(input, emblems::BACK);
        }
        match bout.game.winner() {
            Some(winner) if !was_won => self.keep_result(winner),
            None if rounds.is_over() && !bout.attended => return Next::Pop,
            None if rounds.is_over() => {
                bout.game.next_bout();
                // A card thrown down too late for the last bout must not open this one.
                out.response.turn_page();
                let next = Bout { game: bout.game.clone(), seats: bout.seats.clone(), ..Bout::default() };
                *self = VersusScreen::before_bout(self.occasion.clone(), next);
            }
            _ => {}
        }
        Next::Stay
    }
}

impl Screen for VersusScreen {
    fn name(&self) -> &'static str {
        "versus"
    }

    fn enter(&mut self, _: &Input, out: &mut Output) -> Next {
        match self.answer.take() {
            Some(Request::PlayOn) => out.emit(FightEvent::Resume),
            Some(Request::Restart) => return self.restart(out),
            Some(Request::Leave) => return Next::Pop,
            None => {}
        }
        Next::Stay
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        if input.cancelled() || self.bout.awaits_players() && input.idle_for > WAITING_SECONDS {
            return Next::Pop;
        }
        match &self.occasion {
            Occasion::KnockOut(_) if input.confirmed() && self.shown_winner().is_some() => Next::Pop,
            Occasion::Friendly(..) if input.confirmed() && self.shown_winner().is_some() => self.restart(out),
            _ if input.confirmed() && self.bout.game.winner().is_none() => {
                out.emit(FightEvent::Pause);
                let answer = self.answer.clone();
                Next::popup(|_| Pause::new(answer))
            }
            Occasion::Friendly(players, greeter) if self.bout.takes_seats() => {
                // A seat's face may have been photographed since it was taken.
                let is_new = take_seat(players, greeter, input, out).is_some();
                let seats = players.seats();
                let portraits =
                    |seats: &[Player; 2]| seats.each_ref().map(|seat| seat.portrait.as_ref().map(Rc::as_ptr));
                if is_new || portraits(&seats) != portraits(&self.bout.seats) {
                    *self = VersusScreen::new(self.occasion.clone(), seats);
                    return Next::Stay;
                }
                self.play(input, out)
            }
            _ => self.play(input, out),
        }
    }

    fn player_cards(&self) -> PlayerCards {
        PlayerCards::Ignored
    }

    fn is_at_break(&self) -> bool {
        self.bout.awaits_players() || self.shown_winner().is_some()
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        draw::draw(canvas, &self.rounds, &self.bout, input);
        if let Some(winner) = self.shown_winner() {
            let hint = match self.occasion {
                Occasion::Friendly(..) => hud::restart_hint(input),
                Occasion::KnockOut(_) => t!("knock-out-go-on", controller = input.controller.id()),
            };
            draw::draw_result(canvas, &self.bout, winner, self.tally, &hint, input);
        }
    }

    fn guides(&self) -> Guides {
        Guides::exit_at(hud::EXIT)
    }

    fn music(&self) -> Option<Music> {
        let is_won = self.shown_winner().is_some();
        Some(if is_won { Tune::Victory } else { Tune::Battle }.into())
    }

    fn narration(&self, input: &Input) -> Vec<Phrase> {
        match (self.shown_winner(), &self.occasion) {
            (Some(winner), Occasion::Friendly(..)) => narration::of_result(&self.bout, winner, "say-play-again"),
            (Some(winner), Occasion::KnockOut(_)) => narration::of_result(&self.bout, winner, "say-go-on"),
            (None, _) => narration::of_bout(&self.bout, self.rounds.phase(), input),
        }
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
            tally: self.tally,
            clock
        })
    }
}
