//! A chapter's talks and scenes.

use toml_fields::Field;

use super::{MAX_TURN, Reader};
use crate::campaign::{
    Line, Team, Trigger,
    load::{cast, fields::CampaignField, tables::names},
    story::Talk,
};

impl Reader<'_> {
    pub(super) fn talk(&mut self, row: Field) -> Option<Talk> {
        row.table(&["by", "to", "lines"])?;
        let lines = cast::lines(row.get("lines"), self.campaign, self.assets);
        let [by, to] = ["by", "to"].map(|key| row.need(key)?.one_of("character", names(&self.campaign.cast)));
        let (by, to) = (by?, to?);
        if !self.campaign.cast.get(by)?.joins {
            row.need("by")?.note(format!("\"{by}\" is not in the company by now, and so cannot talk anybody round"));
        }
        if !self.arrivals.iter().any(|other| other.unit.who == Some(to) && other.unit.team == Team::Enemy) {
            row.need("to")?.note(format!("\"{to}\" is not among this chapter's enemies"));
        }
        cast::mark_joined(to, self.campaign);
        Some(Talk { by, to, lines })
    }

    pub(super) fn scene(&self, row: Field) -> Option<(Trigger, Vec<Line>)> {
        row.table(&["when", "lines"])?;
        let lines = cast::lines(row.need("lines"), self.campaign, self.assets);
        let when = row.need("when")?;
        let text = when.text()?.trim();
        let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
        let word = when.among(
            "moment",
            word,
            ["start", "victory", "hurt", "kill", "level", "raid", "turn", "fight", "fall"].into_iter(),
        )?;
        let who = || when.among("character", rest, names(&self.campaign.cast));
        let trigger =
            match &*word {
                "turn" => {
                    let turn = rest.trim().parse().ok().filter(|turn| (1..=MAX_TURN as u32).contains(turn));
                    Trigger::Turn(turn.or_else(|| {
                        when.fail(format!("\"turn\" needs a number from 1 to {MAX_TURN}, as in \"turn 2\""))
                    })?)
                }
                "fight" => Trigger::Fight(who()?),
                "fall" => Trigger::Fall(who()?),
                _ if !rest.is_empty() => return when.fail(format!("nothing may follow \"{word}\"")),
                "start" => Trigger::Start,
                "victory" => Trigger::Victory,
                "hurt" => Trigger::Hurt,
                "kill" => Trigger::Kill,
                "raid" => Trigger::Raid,
                _ => Trigger::Level,
            };
        Some((trigger, lines))
    }
}
