//! The duel: takes cards to the rules, and hands what they resolve to the round loop.

mod bot;
mod draw;
mod simulate;
#[cfg(test)]
mod tests;

use art::{
    arena::{Backdrop, Figure},
    menus::Picture,
    tunes::Cue,
};
use rand::{SeedableRng, seq::SliceRandom};
use rules::{
    Dice, Pace,
    duel::{Duel, Round},
    quest,
    round::{Fighter, Refusal},
};
use serde::Serialize;
use serde_json::{Value, json};
use sound::{Music, Tune};
use spell::Spell;
use ui::{Canvas, input::Input, palette::GOLD};
use words::t;

use crate::{
    fight::{
        Banner, Cards, Clock, Contest, Exchange, Phase, Refused, Rounds, Stage, StandIn, hud,
        scores::{Entry, ScoreTable},
    },
    games::GameInfo,
    monsters::{self, Kept},
    players::{Player, Players},
    screen::{
        Entry as TitleEntry, Guides, Next, Output, Phrase, Screen,
        events::{FightEvent, Outcome},
    },
};
pub use bot::{Bot, RaisedCard};

pub const GAME: GameInfo = GameInfo {
    bots: Some(simulate::run),
    has_scores: true,
    ..GameInfo::new(TitleEntry {
        id: "duel",
        name: "title-duel",
        picture: Picture::Duel,
        sign: Some(Spell::BASTION),
        open: |context, _| {
            context.note_played();
            let seed = context.seeds.draw();
            Box::new(DuelScreen::new(seed, &context.players.current()).with_monsters(&context.players, seed))
        },
    })
};

/// Seconds before the first round, while the figures walk on.
const READY_SECONDS: f64 = 1.2;
/// The animation between rounds takes at most this many seconds,
const EXCHANGE_SECONDS: f64 = 1.0;
/// and at most this share of a round's time.
const EXCHANGE_SHARE: f64 = 0.25;
/// The tune quickens by this power of how much the rounds have shortened, up to a limit,
const HASTE_POWER: f64 = 0.4;
const MOST_HASTE: f64 = 1.55;
/// and by this much more in a round's last seconds.
const TICKING_HASTE: f64 = 1.15;
/// The foes in the order in which they come, each in its own land. After the last, the first comes again.
const LANDS: [(Backdrop, &[Figure]); 3] = [
    (Backdrop::Forest, &[Figure::Slime, Figure::Toadstool, Figure::Wolf, Figure::Goblin, Figure::Treant]),
    (Backdrop::Caves, &[Figure::Crab, Figure::Wisp, Figure::Skeleton, Figure::Serpent]),
    (Backdrop::Citadel, &[Figure::Imp, Figure::Harpy, Figure::Knight, Figure::Dragon]),
];

/// A monster from the Workshop is seen in place of every so many foes, but never of a boss.
const MONSTER_EVERY: u32 = 2;

/// One run of the duel.
pub struct DuelScreen {
    rounds: Rounds,
    run: DuelRun,
}

struct DuelRun {
    duel: Duel,
    player: Player,
    last: Option<Round>,
    refused: Option<Refused<Refusal>>,
    scores: ScoreTable,
    /// This run's number in the score table, once it is there.
    entry: Option<u32>,
    /// The table as the run left it.
    best: Vec<Entry>,
    /// Those that may turn up, with the next one first.
    monsters: Vec<Kept>,
}

#[derive(Serialize)]
struct DuelState {
    phase: &'static str,
    score: u32,
    hero: Fighter,
    foe: Fighter,
    pace: Pace,
    #[serde(flatten)]
    clock: Clock,
}

impl DuelScreen {
    pub(crate) fn new(seed: u64, player: &Player) -> DuelScreen {
        let (duel, scores) = (Duel::new(seed), ScoreTable::new(&player.saves, GAME.entry.id, player.preferences.pace));
        let run = DuelRun {
            duel,
            player: player.clone(),
            last: None,
            refused: None,
            scores,
            entry: None,
            best: Vec::new(),
            monsters: Vec::new(),
        };
        let (backdrop, foe) = land_and_foe(0);
        let ready = Banner { words: t!("duel-ready"), color: GOLD[3], seconds: READY_SECONDS };
        let rounds = Rounds::new(Stage::new(backdrop, [Figure::Hero, foe]), run.clock(), ready);
        DuelScreen { rounds: rounds.played_by(0, player), run }
    }

    fn with_monsters(mut self, players: &Players, seed: u64) -> DuelScreen {
        self.run.monsters = monsters::ladder(players).into_iter().filter(|kept| kept.monster.is_proved()).collect();
        self.run.monsters.shuffle(&mut Dice::seed_from_u64(seed));
        self
    }

    pub fn score(&self) -> u32 {
        self.run.duel.score
    }

    pub fn is_over(&self) -> bool {
        self.rounds.is_over()
    }

    fn haste(&self) -> f64 {
        let clock = self.rounds.clock();
        let first = self.run.player.preferences.pace.stretch(spell::duel_numbers().first_round_seconds);
        let shortened = first.zip(clock.seconds()).map_or(1.0, |(first, now)| first / now);
        let ticking = clock.is_ticking() && matches!(self.rounds.phase(), Phase::Round);
        shortened.powf(HASTE_POWER).min(MOST_HASTE) * if ticking { TICKING_HASTE } else { 1.0 }
    }
}

impl DuelRun {
    fn clock(&self) -> Clock {
        Clock::new(self.player.preferences.pace.stretch(self.duel.round_seconds()))
    }

    fn is_new_best(&self) -> bool {
        self.best.first().is_some_and(|entry| Some(entry.run) == self.entry)
    }

    fn foe_fell(&self) -> bool {
        self.last.is_some_and(|round| round.after[1].has_fallen())
    }

    /// Plays the hero's spell, or none if time ran out.
    fn play(&mut self, spell: Option<Spell>, out: &mut Output) -> Result<Exchange, Refusal> {
        let round @ Round { spells, reports, after } = self.duel.play(spell)?;
        self.last = Some(round);
        self.refused = None;
        let seconds = self.clock().seconds().map_or(EXCHANGE_SECONDS, |all| EXCHANGE_SECONDS.min(all * EXCHANGE_SHARE));
        let exchange = Exchange { spells, elements: [None; 2], reports, after, seconds };
        exchange.announce(out);
        if self.foe_fell() {
            out.emit(FightEvent::FoeDown { foe: None, score: self.duel.score });
        }
        if self.foe_fell() || self.duel.is_over() {
            self.entry = Some(self.scores.record(self.entry, self.duel.score));
        }
        Ok(exchange)
    }
}

impl Contest for DuelRun {
    fn open_round(&mut self, out: &mut Output) -> Clock {
        out.emit(FightEvent::Round { seconds: self.clock().seconds(), number: None, intent: None });
        self.clock()
    }

    fn take_cards(&mut self, input: &Input, out: &mut Output) -> Cards {
        let Some(spell) = out.response.use_card(input).map(|shown| shown.spell) else { return Cards::Nothing };
        self.play(Some(spell), out).map(Cards::Played).unwrap_or_else(|why| {
            let event = FightEvent::Refused { by: None, spell, element: None, reason: quest::Refusal::Cost(why) };
            self.refused = Refused::announce(why, event, input, out);
            Cards::Nothing
        })
    }

    fn time_out(&mut self, out: &mut Output) -> Exchange {
        out.emit(FightEvent::Timeout { by: None });
        self.play(None, out).expect("doing nothing is never refused")
    }

    fn after_exchange(&mut self, stage: &mut Stage, out: &mut Output) -> Phase {
        if self.is_over() {
            out.emit(FightEvent::GameOver(Outcome::Score { score: self.duel.score }));
            out.buzz(Cue::Defeat);
            self.best = self.scores.best();
            return Phase::Over;
        }
        if self.foe_fell() {
            out.buzz(Cue::Victory);
            let (backdrop, foe) = land_and_foe(self.duel.score);
            stage.bring_on(backdrop, foe);
            let has_its_turn = self.duel.score % MONSTER_EVERY == 1 && !Figure::BOSSES.contains(&foe);
            if let Some(Kept { monster, maker, .. }) = self.monsters.first().filter(|_| has_its_turn) {
                stage.stand_in(StandIn::new(&monster.look, maker.as_ref()));
                self.monsters.rotate_left(1);
            }
        }
        Phase::Round
    }

    fn is_over(&self) -> bool {
        self.duel.is_over()
    }
}

fn land_and_foe(beaten: u32) -> (Backdrop, Figure) {
    let all = LANDS.iter().flat_map(|&(land, foes)| foes.iter().map(move |&foe| (land, foe)));
    all.cycle().nth(beaten as usize).expect("the foes never run out")
}

impl Screen for DuelScreen {
    fn name(&self) -> &'static str {
        "duel"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        if input.cancelled() {
            return Next::Pop;
        }
        if input.tapped || self.is_over() && input.confirmed() {
            out.emit(FightEvent::Restart(Outcome::Score { score: self.run.duel.score }));
            return Next::Replace(GAME.entry.opener());
        }
        self.rounds.update(&mut self.run, input, out);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        draw::draw(canvas, &self.rounds, &self.run, input);
    }

    fn is_at_break(&self) -> bool {
        match self.rounds.phase() {
            Phase::Banner(_) | Phase::Over => true,
            Phase::Round => self.run.foe_fell(),
            Phase::Exchange => false,
        }
    }

    fn guides(&self) -> Guides {
        Guides::exit_at(hud::EXIT)
    }

    fn music(&self) -> Option<Music> {
        Some(if self.is_over() { Tune::Defeat.into() } else { Music { tune: Tune::Duel, haste: self.haste() as f32 } })
    }

    fn narration(&self, input: &Input) -> Vec<Phrase> {
        match self.rounds.phase() {
            Phase::Over => {
                let result = if self.run.is_new_best() { "duel-new-best" } else { "duel-game-over" };
                vec![Phrase::id(result), Phrase::id("say-play-again").instruction()]
            }
            Phase::Round if input.sight.is_none() => vec![Phrase::id("no-camera").advice()],
            Phase::Round if self.run.last.is_none() => {
                ["duel-prompt", "duel-shapes.detail"].map(|id| Phrase::id(id).instruction()).into()
            }
            _ => Vec::new(),
        }
    }

    fn state(&self) -> Value {
        let phase = if let Phase::Banner(_) = self.rounds.phase() { "ready" } else { self.rounds.phase().id() };
        let Duel { fighters: [hero, foe], score, .. } = self.run.duel;
        json!(DuelState { phase, score, hero, foe, pace: self.run.player.preferences.pace, clock: self.rounds.clock() })
    }
}
