//! What is laid over the map to announce an event: banners, ribbons, experience and a new level.

use art::{arena::Icon, campaign::coin_icon};
use rules::campaign::{Campaign, EXPERIENCE_PER_LEVEL, Event, Stat, Stats, Team, Unit};
use ui::{
    Canvas, Font, Rect, WIDTH,
    palette::{BLACK, GOLD, GREEN, GREY, Ramp, TEAL, WHITE},
    widgets::{self, PANEL},
};

use super::{
    dim, fitted,
    furniture::{figure, heading, name},
    item_icon, looks,
};
use crate::campaign::{field::Field, playback::Show};

/// The row of a ribbon that announces an event.
const RIBBON_ROW: i32 = 40;

pub fn draw(canvas: &mut Canvas, field: &Field, show: &Show, seconds: f32) {
    let (campaign, progress) = (field.game.campaign(), show.progress());
    let joins = |unit: &Unit| (format!("{} joins the company!", campaign.name(unit)), Icon::Banner.sprite());
    let unit = |id| field.shown.unit(id);
    let announcement = match show.event {
        Event::Arrived(ref unit) if unit.team == Team::Player => Some(joins(unit)),
        Event::Recruited { unit: id } => unit(id).map(joins),
        Event::Gold(amount) => Some((format!("Got {amount} gold"), coin_icon())),
        Event::Broke { item, .. } => {
            let kind = campaign.item(item.id);
            let fate = if kind.weapon().is_some() { "broke!" } else { "is used up" };
            Some((format!("{} {fate}", kind.name), item_icon(kind)))
        }
        Event::Passed { target, .. } => unit(target).and_then(|unit| {
            let kind = campaign.item(unit.bag.last()?.id);
            Some((format!("{} takes the {}", campaign.name(unit), kind.name), item_icon(kind)))
        }),
        _ => None,
    };
    if let Some((text, icon)) = announcement {
        ribbon(canvas, &text, Some(icon), RIBBON_ROW);
    }
    match show.event {
        Event::PhaseBegan { team, turn } => {
            let text = match team {
                Team::Player => "Player phase",
                Team::Enemy => "Enemy phase",
                Team::Ally => "Ally phase",
            };
            banner(canvas, text, &format!("Turn {turn}"), looks::team_ramp(team), progress);
        }
        Event::Won => banner(canvas, "Victory!", &field.game.chapter().title, GOLD, progress),
        Event::Lost => banner(canvas, "Defeat", "Your leader has fallen", GREY, progress),
        Event::Experience { unit: id, amount } => {
            unit(id).into_iter().for_each(|unit| experience(canvas, campaign, unit, amount, progress));
        }
        Event::LevelUp { unit: id, gains } => {
            unit(id).into_iter().for_each(|unit| level_up(canvas, campaign, unit, gains, progress, seconds));
        }
        _ => {}
    }
}

/// One line in a gold frame.
pub fn ribbon(canvas: &mut Canvas, text: &str, icon: Option<&Canvas>, y: i32) {
    let (text, lead) = (fitted(Font::Body, text, WIDTH - 60), icon.map_or(0, |icon| icon.width() + 5));
    let area = Rect::centred(y, lead + Font::Body.width(&text) + 24, 25);
    widgets::panel(canvas, area, GOLD);
    icon.into_iter().for_each(|icon| canvas.blit(icon, area.x + 12, y + 6));
    canvas.text(&text, area.x + 12 + lead, y + 8, Font::Body.pen(WHITE));
}

/// A band that opens across the screen while its words sweep through.
fn banner(canvas: &mut Canvas, text: &str, under: &str, ramp: Ramp, progress: f32) {
    const MIDDLE: i32 = 130;
    let half = (32.0 * (progress.min(1.0 - progress) * 8.0).min(1.0)) as i32;
    let band = Rect::new(0, MIDDLE - half, WIDTH, 2 * half);
    canvas.fill(band.inset(-3), BLACK);
    canvas.fill(band.inset(-2), GOLD[3]);
    canvas.fill(band, ramp[1]);
    canvas.dither(Rect { height: half, ..band }, ramp[2], 0.25);
    canvas.dither(Rect { height: half / 2, ..band }, ramp[2], 0.75);
    canvas.dither(Rect { y: band.bottom() - half / 2, height: half / 2, ..band }, ramp[0], 0.5);
    if half == 32 {
        let sweep = ((1.0 - 2.0 * progress).powi(9) * 4000.0) as i32;
        heading(canvas, text, (WIDTH / 2 + sweep, MIDDLE - 23), WIDTH, Font::Huge, WHITE);
        heading(canvas, under, (WIDTH / 2 - sweep, MIDDLE + 16), WIDTH - 20, Font::Body, GOLD[4]);
    }
}

fn experience(canvas: &mut Canvas, campaign: &Campaign, unit: &Unit, gained: i32, progress: f32) {
    let area = Rect::centred(206, 240, 40);
    let shown = (unit.experience - (gained as f32 * (1.0 - progress * 1.6).max(0.0)) as i32).min(EXPERIENCE_PER_LEVEL);
    widgets::panel(canvas, area, PANEL);
    let inside = area.inset(8);
    name(canvas, campaign.name(unit), Rect { width: 120, ..inside }, GOLD[3]);
    canvas.text(&format!("+{gained} experience"), inside.right(), inside.y, Font::Body.pen(TEAL[4]).right());
    let share = shown as f32 / EXPERIENCE_PER_LEVEL as f32;
    widgets::bar(canvas, Rect::new(inside.x, inside.y + 15, inside.width - 28, 10), share, TEAL);
    canvas.text(&shown.to_string(), inside.right(), inside.y + 15, Font::Body.pen(WHITE).right());
}

/// The stats that rose light up one after another.
fn level_up(canvas: &mut Canvas, campaign: &Campaign, unit: &Unit, gains: Stats, progress: f32, seconds: f32) {
    dim(canvas);
    let area = Rect::centred(88, 300, 124);
    heading(canvas, "Level up!", (WIDTH / 2, 46), WIDTH, Font::Huge, GOLD[3]);
    for (index, x) in [-128, -106, 106, 128].into_iter().enumerate() {
        let bob = (5.0 * (seconds * 4.0 + index as f32 * 1.7).sin()) as i32;
        canvas.blit(Icon::Star.sprite(), WIDTH / 2 + x - 6, 54 + bob);
    }
    widgets::panel(canvas, area, PANEL);
    looks::face(canvas, campaign, unit, area.x + 10, area.y + 36);
    name(canvas, campaign.name(unit), Rect::new(area.x + 10, area.y + 12, 170, 0), GOLD[3]);
    canvas.text(&format!("Level {}", unit.level), area.right() - 10, area.y + 12, Font::Body.pen(WHITE).right());
    canvas.fill(Rect::new(area.x + 8, area.y + 28, area.width - 16, 1), PANEL[2]);
    for (index, stat) in (0..).zip(Stat::ALL) {
        let risen = gains[stat] > 0 && progress * 8.0 >= index as f32 + 1.0;
        let row = Rect::new(area.x + 88 + index / 4 * 104, area.y + 36 + index % 4 * 20, 98, 18);
        widgets::rounded(canvas, row, if risen { GREEN[1] } else { PANEL[1] });
        let value = unit.stats[stat] - if risen { 0 } else { gains[stat] };
        figure(canvas, stat.label(), value, Rect::new(row.x + 6, row.y + 4, 52, 0), WHITE);
        if risen {
            canvas.text(&format!("+{}", gains[stat]), row.right() - 8, row.y + 4, Font::Body.pen(GOLD[3]).right());
        }
    }
}
