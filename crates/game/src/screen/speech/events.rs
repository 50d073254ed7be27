//! What is said when something happens.

use rules::{
    campaign::Team,
    quest::{Offer, Refusal},
    round,
};
use words::Named;

use super::Phrase;
use crate::{
    players::name_of_card,
    screen::events::{CampaignEvent, Caster, Event, FightEvent, WorkshopEvent},
};

pub fn news_of_event(event: &Event) -> Option<Phrase> {
    Some(match event {
        Event::Player { number: number @ Some(_) } => Phrase::shown(name_of_card(*number)),
        Event::Face { .. } => Phrase::id("say-face"),
        Event::TimeWarning { .. } => Phrase::id("time-warning"),
        Event::PowerOff => Phrase::id("power-off.advice"),
        Event::Workshop(WorkshopEvent::MonsterOver { stars, .. }) => Phrase::id(format!("say-stars-{stars}")),
        Event::Fight(event) => of_fight(event)?,
        Event::Campaign(event) => of_campaign(event)?,
        _ => return None,
    })
}

fn of_fight(event: &FightEvent) -> Option<Phrase> {
    Some(match *event {
        FightEvent::Cast { by, spell, .. } if by != Caster::Foe => Phrase::shown(spell.name()).introduction(),
        FightEvent::Refused { reason, .. } => Phrase::id(match reason {
            Refusal::Cost(round::Refusal::Mana) => "fight-no-mana",
            Refusal::Cost(round::Refusal::Health) => "fight-no-health",
            Refusal::Resting => "say-card-rests",
        }),
        FightEvent::Barred { .. } => Phrase::id("trials-barred"),
        FightEvent::Timeout { .. } => Phrase::id("fight-too-slow").advice(),
        FightEvent::TrialOver { stars, .. } => Phrase::id(format!("say-stars-{stars}")),
        FightEvent::Take { offer: Offer::Item(_), .. } => Phrase::id("say-yours"),
        FightEvent::Reveal => Phrase::id("versus-turn-over"),
        _ => return None,
    })
}

fn of_campaign(event: &CampaignEvent) -> Option<Phrase> {
    Some(match event {
        CampaignEvent::Cast { spell, .. } | CampaignEvent::CastOnMap { spell, .. } => {
            Phrase::shown(spell.name()).introduction()
        }
        CampaignEvent::Phase { team: Team::Player, .. } => Phrase::id("announce-player-phase"),
        CampaignEvent::Phase { team: Team::Enemy, .. } => Phrase::id("announce-enemy-phase"),
        CampaignEvent::Phase { .. } => Phrase::id("announce-ally-phase"),
        CampaignEvent::LevelUp { .. } => Phrase::id("announce-level-up"),
        CampaignEvent::Promoted { .. } => Phrase::id("announce-promoted"),
        CampaignEvent::Recruited { .. } => Phrase::id("say-joins"),
        CampaignEvent::Gold { .. } => Phrase::id("say-gold").advice(),
        CampaignEvent::Found { .. } => Phrase::id("say-yours").advice(),
        CampaignEvent::Refused { reason } => Phrase::shown(reason),
        CampaignEvent::ChapterWon { .. } => Phrase::id("chapter-victory"),
        CampaignEvent::SideQuestWon { .. } => Phrase::id("side-quest.won"),
        CampaignEvent::GameOver { .. } => Phrase::id("chapter-defeat"),
        CampaignEvent::Finished => Phrase::id("campaign-the-end"),
        _ => return None,
    })
}
