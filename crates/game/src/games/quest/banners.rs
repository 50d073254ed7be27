//! The banners of a fight, whether one hero fights it or two.

use art::tunes::Cue;
use rules::quest::{Opponent, Rank, book::Act};
use ui::{
    Color,
    palette::{GOLD, ORANGE, RED},
};
use words::t;

use super::looks;
use crate::{
    fight::{Banner, Phase},
    screen::{Output, events::FightEvent},
};

/// Seconds for which a banner holds up the fight.
const BANNER_SECONDS: f64 = 1.4;
/// Seconds in which a round is acted out.
pub const EXCHANGE_SECONDS: f64 = 1.2;

/// What a round came to, as far as banners go.
pub struct RoundResult {
    pub lost: bool,
    pub won: bool,
    pub revived: bool,
    pub new_phase: bool,
    /// Its time ran out with no card in view.
    pub unattended: bool,
}

/// Reports a fight, and returns the banner that opens it.
pub fn opening(&Opponent { foe, rank, .. }: &Opponent, act: &Act, out: &mut Output) -> Banner {
    out.emit(FightEvent::Fight { foe, rank });
    let name = looks::foe_name(foe);
    match rank {
        Rank::Teacher => banner(looks::act_name(act), GOLD[3]),
        Rank::Common => banner(t!("quest-meet-common", name = name), GOLD[3]),
        Rank::Elite => banner(t!("quest-meet-elite", name = name), ORANGE[3]),
        Rank::Boss => banner(t!("quest-meet-boss", name = name), RED[3]),
    }
}

/// What follows a round. After an unattended one it is always a banner, behind which the game pauses.
pub fn follow(news: RoundResult, opponent: &Opponent, out: &mut Output) -> Phase {
    if news.new_phase {
        out.emit(FightEvent::BossPhase { phase: opponent.phase + 1 });
    }
    let (cue, words, color) = match news {
        RoundResult { lost: true, .. } => (Cue::Defeat, t!("quest-fall"), RED[3]),
        RoundResult { won: true, .. } => (Cue::Victory, t!("quest-victory"), GOLD[3]),
        RoundResult { revived: true, .. } => (Cue::Reward, t!("quest-revived"), ORANGE[4]),
        RoundResult { new_phase: true, .. } => {
            (Cue::Hit, t!("quest-rage", name = looks::foe_name(opponent.foe)), RED[3])
        }
        RoundResult { unattended: true, .. } => return Phase::Banner(banner(t!("quest-ready"), GOLD[3])),
        RoundResult { .. } => return Phase::Round,
    };
    out.buzz(cue);
    Phase::Banner(banner(words, color))
}

fn banner(words: String, color: Color) -> Banner {
    Banner { words, color, seconds: BANNER_SECONDS }
}
