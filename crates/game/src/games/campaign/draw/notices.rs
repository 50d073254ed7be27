//! What is laid over the map to announce an event: banners, ribbons, experience and a new level.

use art::{
    arena::Icon,
    campaign::{Badge, coin_icon},
};
use rules::campaign::{Campaign, EXPERIENCE_PER_LEVEL, Event, Stat, Stats, Team, Unit};
use ui::{
    Canvas, Font, Rect, WIDTH,
    palette::{BLACK, GOLD, GREEN, GREY, Ramp, TEAL, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use super::{panels::line_icon, places::dim};
use crate::games::campaign::{
    pictures::{self, item_icon},
    playback::Animation,
    scene::Scene,
    wording,
};

/// The row of a ribbon that announces an event.
const RIBBON_ROW: i32 = 40;

/// Draws the notice of the event on screen, if it has one.
pub fn draw(canvas: &mut Canvas, scene: &Scene, animation: &Animation, seconds: f32) -> Option<()> {
    let (campaign, battle, progress) = (scene.campaign, scene.battle, animation.progress());
    let mut announce = |text: String, icon| ribbon(canvas, &text, Some(icon), RIBBON_ROW);
    let joins = |unit| t!("announce-joins", name = campaign.name(unit));
    match animation.event {
        Event::Arrived(ref unit) if unit.team == Team::Player => announce(joins(unit), Icon::Banner.sprite()),
        Event::Recruited { unit } => announce(joins(battle.unit(unit)?), Icon::Banner.sprite()),
        Event::Gold(gold) => announce(t!("announce-gold", gold = gold), coin_icon()),
        Event::Broke { item, .. } => {
            let kind = campaign.item(item.id);
            let id = if kind.weapon().is_some() { "announce-broke" } else { "announce-used-up" };
            announce(t!(id, item = &*kind.name), item_icon(kind));
        }
        Event::Passed { target, .. } => {
            let unit = battle.unit(target)?;
            let kind = campaign.item(unit.bag.last()?.id);
            announce(t!("announce-passed", name = campaign.name(unit), item = &*kind.name), item_icon(kind));
        }
        Event::Found { unit, item } => {
            let (name, kind) = (campaign.name(battle.unit(unit)?), campaign.item(item.id));
            announce(t!("announce-passed", name = name, item = &*kind.name), item_icon(kind));
        }
        Event::Raided { at, .. } => {
            let chest = scene.game.chapter().sites.iter().any(|site| site.at == at && site.chest);
            announce(if chest { t!("announce-robbed") } else { t!("announce-raided") }, Badge::Raider.sprite());
        }
        Event::Roused { .. } => announce(t!("announce-roused"), Icon::Skull.sprite()),
        Event::PhaseBegan { team, turn } => {
            let text = match team {
                Team::Player => t!("announce-player-phase"),
                Team::Enemy => t!("announce-enemy-phase"),
                Team::Ally => t!("announce-ally-phase"),
            };
            banner(canvas, &text, &t!("chapter-turn", turn = turn), pictures::team_ramp(team), progress);
        }
        Event::Won => banner(canvas, &t!("chapter-victory"), &scene.game.chapter().title, GOLD, progress),
        Event::Lost => {
            let cause = scene
                .lost_ward()
                .map_or_else(|| t!("chapter-defeat.cause"), |name| t!("chapter-defeat.ward", name = name));
            banner(canvas, &t!("chapter-defeat"), &cause, GREY, progress);
        }
        Event::Experience { unit, amount } => experience(canvas, campaign, battle.unit(unit)?, amount, progress),
        Event::LevelUp { unit, gains } => {
            let unit = battle.unit(unit)?;
            let words = [t!("announce-level-up"), t!("announce-level-up.level", level = unit.level)];
            stats_risen(canvas, campaign, unit, words, gains, progress, seconds);
        }
        Event::Promoted { unit, gains } => {
            let unit = battle.unit(unit)?;
            let words = [t!("announce-promoted"), campaign.class_name(unit).to_owned()];
            stats_risen(canvas, campaign, unit, words, gains, progress, seconds);
        }
        _ => return None,
    }
    Some(())
}

/// One line in a gold frame.
pub fn ribbon(canvas: &mut Canvas, text: &str, icon: Option<&Canvas>, y: i32) {
    let (text, lead) = (Font::Body.fitted(text, WIDTH - 60), icon.map_or(0, |icon| icon.width() + 5));
    let area = Rect::centred(y, lead + Font::Body.width(&text) + 24, 25);
    widgets::panel(canvas, area, GOLD);
    icon.into_iter().for_each(|icon| line_icon(canvas, icon, area.padded(12, 8)));
    canvas.write(&text, area.padded(12, 8).past(lead), Font::Body.pen(WHITE));
}

/// A band that opens across the screen while its words sweep through.
fn banner(canvas: &mut Canvas, text: &str, under: &str, ramp: Ramp, progress: f32) {
    const OPEN: Rect = Rect::centred(98, WIDTH, 64);
    let half = (32.0 * (progress.min(1.0 - progress) * 8.0).min(1.0)) as i32;
    let band = OPEN.padded(0, 32 - half);
    canvas.fill(band.inset(-3), BLACK);
    canvas.fill(band.inset(-2), GOLD[3]);
    canvas.fill(band, ramp[1]);
    canvas.dither(band.head(half), ramp[2], 0.25);
    canvas.dither(band.head(half / 2), ramp[2], 0.75);
    canvas.dither(band.foot(half / 2), ramp[0], 0.5);
    if band == OPEN {
        let sweep = ((1.0 - 2.0 * progress).powi(9) * 4000.0) as i32;
        ui::adrift(|| {
            canvas.write_heading(text, band.moved(sweep, 9), Font::Huge, WHITE);
            canvas.write_heading(under, band.foot(16).padded(10, 0).moved(-sweep, 0), Font::Body, GOLD[4]);
        });
    }
}

fn experience(canvas: &mut Canvas, campaign: &Campaign, unit: &Unit, gained: i32, progress: f32) {
    let area = Rect::centred(206, 240, 40);
    let shown = (unit.experience - (gained as f32 * (1.0 - progress * 1.6).max(0.0)) as i32).min(EXPERIENCE_PER_LEVEL);
    widgets::panel(canvas, area, PANEL);
    let (inside, gauge) = (area.inset(8), area.inset(8).below(15).head(10));
    canvas.write_name(campaign.name(unit), inside.left_part(120), GOLD[3]);
    canvas.write(&t!("announce-experience", amount = gained), inside, Font::Body.pen(TEAL[4]).right());
    widgets::bar(canvas, gauge.left_part(gauge.width - 28), shown as f32 / EXPERIENCE_PER_LEVEL as f32, TEAL);
    canvas.write(&shown.to_string(), gauge, Font::Body.pen(WHITE).right());
}

/// The stats that rose light up one after another.
fn stats_risen(
    canvas: &mut Canvas,
    campaign: &Campaign,
    unit: &Unit,
    [heading, rank]: [String; 2],
    gains: Stats,
    progress: f32,
    seconds: f32,
) {
    dim(canvas);
    canvas.write_heading(&heading, Rect::SCREEN.below(46), Font::Huge, GOLD[3]);
    for (index, x) in [-128, -106, 106, 128].into_iter().enumerate() {
        let bob = (5.0 * (seconds * 4.0 + index as f32 * 1.7).sin()) as i32;
        canvas.blit(Icon::Star.sprite(), WIDTH / 2 + x - 6, 54 + bob);
    }
    let area = Rect::centred(88, 300, 124);
    let (title, body) = (area.padded(10, 12), area.padded(10, 12).below(24));
    widgets::panel(canvas, area, PANEL);
    pictures::face(canvas, campaign, unit, body);
    canvas.write_name(campaign.name(unit), title.left_part(title.width - Font::Body.width(&rank) - 8), GOLD[3]);
    canvas.write(&rank, title, Font::Body.pen(WHITE).right());
    canvas.fill(area.padded(8, 28).head(1), PANEL[2]);
    let cells = body.past(pictures::FACE.0 + 10).columns(98, 6).flat_map(|column| column.rows(18, 2).take(4));
    for (index, (stat, cell)) in Stat::ALL.into_iter().zip(cells).enumerate() {
        let risen = gains[stat] > 0 && progress * 8.0 >= index as f32 + 1.0;
        widgets::rounded(canvas, cell, if risen { GREEN[1] } else { PANEL[1] });
        let value = unit.stats[stat] - if risen { 0 } else { gains[stat] };
        canvas.write_figure(&wording::stat(stat), value, cell.padded(6, 4).left_part(52), WHITE);
        if risen {
            canvas.write(&format!("+{}", gains[stat]), cell.padded(8, 4), Font::Body.pen(GOLD[3]).right());
        }
    }
}
