//! `--replay`: the events of a recording, as a script would print them.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use game::Destination;

use crate::{app::recording::Replay, terminal};

/// A recording knows its own game and seed. Those that the command line gave must agree with it.
pub fn run(path: &Path, game: Option<&str>, given: Destination, seed: Option<u64>) -> Result<()> {
    let play = || {
        let replay = Replay::open(path)?;
        let opening = &replay.opening;
        ensure!(seed.is_none_or(|seed| seed == opening.seed), "its seed is {}: leave out --seed", opening.seed);
        let recorded = opening.game.as_deref().map_or(Some(Destination::Title), Destination::with_id);
        let recorded = recorded.context("it is of a game that this Spellbox lacks")?;
        ensure!(
            game.is_none() || game == opening.game.as_deref(),
            "it opens on another screen: use `spellbox --replay FILE`"
        );
        ensure!(
            given.chapter().is_none() || given.chapter() == opening.chapter,
            "it does not open on that chapter: leave out --chapter"
        );
        let first = match (&opening.from, given.own_campaign()) {
            // Its saves go by the folder's name at that time.
            (Some(from), Some((campaign, _))) => Destination::CampaignFolder(campaign.clone(), from.into()),
            (Some(from), _) => {
                bail!("it is of the campaign in {from}: use `spellbox play campaign --from DIR --replay FILE`")
            }
            (None, Some(_)) => bail!("it is of the built-in campaign: leave out --from"),
            (None, None) => recorded,
        };
        let first = match opening.chapter {
            Some(index) => first.at_chapter(|campaign| {
                campaign.chapters.get(index).map(|_| index).context("it is of a chapter that the campaign now lacks")
            })?,
            None => first,
        };
        replay.play(first, |event| Ok(terminal::print(event)?))
    };
    play().with_context(|| format!("cannot replay {}", path.display()))
}
