//! The battle screen. The company's side stands on the left.

use art::{
    arena::{draw_block, draw_spell},
    campaign::{Arm, BLOW, RELEASE, Stance, battle_backdrop, draw_fighter, draw_missile},
};
use rules::campaign::{Blow, Campaign, Event, Strike, Unit};
use ui::{
    Canvas, Color, Font, Rect, WIDTH,
    palette::{BLACK, GOLD, GREEN, GREY, PURPLE, RED, WHITE},
    widgets::{self, CardSize},
};
use words::{Named, t};

use super::{forecast, panels};
use crate::games::campaign::{
    pictures,
    playback::{Animation, Fighter},
    scene::Scene,
    viewport::MAP_WINDOW,
};

/// The row on which fighters stand.
const GROUND: i32 = 176;
/// The row of their chests.
const CHEST: i32 = GROUND - 42;
/// The strip that holds their panels.
const PANELS: Rect = MAP_WINDOW.foot(66);
/// The share of a fight's opening that is spent on the map, before the shutters have closed.
const ON_THE_MAP: f32 = 0.6;
/// The share that the shutters take to close, and to open.
const SHUTTERS: f32 = 0.2;

/// Whether the battle screen hides the map.
pub fn fills_screen(scene: &Scene, animation: &Animation) -> bool {
    let opening = matches!(animation.event, Event::FightBegan { .. });
    scene.playback.fighters().is_some() && (!opening || animation.progress() >= ON_THE_MAP)
}

/// Draws the fight, if there is one.
pub fn draw(canvas: &mut Canvas, scene: &Scene, animation: &Animation, seconds: f32) {
    let Some(fighters) = scene.playback.fighters() else { return };
    if fills_screen(scene, animation) {
        stage(canvas, scene, fighters, animation, seconds);
    }
    if let Event::FightBegan { .. } = animation.event {
        let shut = (1.0 - (animation.progress() - ON_THE_MAP).abs() / SHUTTERS).max(0.0);
        let height = (shut * MAP_WINDOW.bottom() as f32 / 2.0) as i32;
        canvas.fill(Rect::SCREEN.head(height), BLACK);
        canvas.fill(MAP_WINDOW.foot(height), BLACK);
    }
}

fn stage(canvas: &mut Canvas, scene: &Scene, fighters: &[Fighter; 2], animation: &Animation, seconds: f32) {
    let (campaign, progress) = (scene.campaign, animation.progress());
    let ranged = fighters[0].unit.pos.distance(fighters[1].unit.pos) > 1;
    let jolt = match animation.event {
        Event::Struck(Strike { blow: Blow::Critical, .. }) if (BLOW..BLOW + 0.2).contains(&progress) => {
            [3, -3][(animation.seconds * 30.0) as usize % 2]
        }
        _ => 0,
    };
    let feet = [-1, 1].map(|side| WIDTH / 2 + side * if ranged { 100 } else { 43 } + jolt);
    canvas.fill(Rect::SCREEN, BLACK);
    canvas.blit(battle_backdrop(pictures::tile_kind(scene.game.map()[fighters[1].unit.pos])), 0, jolt - 4);
    if matches!(animation.event, Event::Cast { .. }) || jolt != 0 {
        canvas.recolor(Rect::SCREEN, Color::darker);
    }

    let now = |side: usize| scene.battle.unit(fighters[side].unit.id).unwrap_or(&fighters[side].unit);
    let stances = [0, 1].map(|side| stance(now(side), animation, seconds));
    // Whoever strikes is in front.
    for side in if stances[0].0 == Stance::Strike { [1, 0] } else { [0, 1] } {
        let (unit, (stance, t)) = (&fighters[side].unit, stances[side]);
        let (look, colours) = (story::costume(campaign, unit), pictures::colours(unit.team));
        draw_fighter(canvas, feet[side], GROUND, look, colours, held(campaign, unit), stance, t, side == 1);
    }
    effects(canvas, campaign, fighters, feet, ranged, animation);

    canvas.fill(PANELS, BLACK);
    for (side, area) in [0, 1].into_iter().zip(PANELS.below(1).past(1).columns(WIDTH / 2 - 2, 2)) {
        panel(canvas, campaign, &fighters[side], now(side), area);
    }
    if let Some(spell) = fighters[0].spell {
        widgets::panel(canvas, Rect::new(4, 4, 56 + Font::Body.width(&spell.name()), 55), PURPLE);
        canvas.blit(widgets::card(spell, CardSize::Large), 9, 9);
        canvas.text(&spell.name(), 49, 27, Font::Body.pen(GOLD[3]));
    }
}

fn held(campaign: &Campaign, unit: &Unit) -> Option<Arm> {
    campaign.usable(unit, 0).and_then(pictures::arm)
}

/// The progress from 0 to 1 through what follows a blow.
fn after_blow(animation: &Animation) -> Option<f32> {
    Some((animation.progress() - BLOW) / (1.0 - BLOW)).filter(|&progress| progress >= 0.0)
}

fn stance(unit: &Unit, animation: &Animation, seconds: f32) -> (Stance, f32) {
    let progress = animation.progress();
    match animation.event {
        Event::Struck(strike) if strike.by == unit.id => (Stance::Strike, progress),
        // A dodge begins just before the blow would land.
        Event::Struck(Strike { blow: Blow::Miss, .. }) if progress > 0.5 => (Stance::Dodge, progress * 2.0 - 1.0),
        Event::Struck(Strike { damage: 1.., .. }) => {
            after_blow(animation).map_or((Stance::Idle, seconds), |progress| (Stance::Hurt, progress))
        }
        Event::Hurt { unit: hurt, .. } if hurt == unit.id => (Stance::Hurt, progress),
        Event::FightEnded if unit.hp == 0 => (Stance::Fall, progress),
        _ => (Stance::Idle, seconds),
    }
}

fn effects(
    canvas: &mut Canvas,
    campaign: &Campaign,
    fighters: &[Fighter; 2],
    feet: [i32; 2],
    far: bool,
    animation: &Animation,
) {
    let side_of = |id| usize::from(fighters[1].unit.id == id);
    let (chests, progress) = (feet.map(|x| (x, CHEST)), animation.progress());
    let float = |canvas: &mut Canvas, side: usize, text: &str, color, progress: f32| {
        let rise = (22.0 * (1.0 - (1.0 - progress).powi(3))) as i32;
        canvas.write_heading(text, Rect::SCREEN.moved(feet[side] - WIDTH / 2, GROUND - 92 - rise), Font::Large, color);
    };
    match animation.event {
        Event::Cast { spell, .. } => draw_spell(canvas, spell, None, chests[0], chests[1], progress),
        Event::Healed { unit, amount, .. } => float(canvas, side_of(unit), &format!("+{amount}"), GREEN[4], progress),
        Event::Hurt { unit, amount } => float(canvas, side_of(unit), &format!("-{amount}"), RED[4], progress),
        Event::Struck(strike) => {
            let (by, target) = (side_of(strike.by), side_of(strike.target));
            if let Some(arm) = held(campaign, &fighters[by].unit).filter(|_| far && (RELEASE..BLOW).contains(&progress))
            {
                draw_missile(canvas, arm, chests[by], chests[target], (progress - RELEASE) / (BLOW - RELEASE));
            }
            if strike.blow == Blow::Critical {
                canvas.write_heading(&t!("blow-critical"), Rect::SCREEN.below(22), Font::Huge, GOLD[3]);
            }
            let Some(progress) = after_blow(animation) else { return };
            if strike.shielded {
                draw_block(canvas, (chests[target].0 + 20, CHEST), progress);
            }
            let (text, color) = match (strike.blow, strike.damage) {
                (Blow::Miss, _) => (t!("blow-miss"), WHITE),
                (_, 0) => (if strike.shielded { t!("blow-blocked") } else { t!("blow-harmless") }, GREY[4]),
                (_, damage) => (format!("-{damage}"), GOLD[3]),
            };
            float(canvas, target, &text, color, progress);
        }
        _ => {}
    }
}

fn panel(canvas: &mut Canvas, campaign: &Campaign, fighter: &Fighter, now: &Unit, area: Rect) {
    let (unit, inside) = (&fighter.unit, area.inset(7));
    widgets::panel(canvas, area, pictures::team_ramp(unit.team));
    canvas.write_name(campaign.name(unit), inside.left_part(112), GOLD[3]);
    // Once the weapon has broken, the bag's first item is not what the unit fought with.
    if let Some(&item) = now.bag.first().filter(|_| now.bag.len() == unit.bag.len()) {
        panels::item_line(canvas, campaign, item, inside.right_part(108));
    }
    canvas.write(&format!("{:.0}", fighter.hp), inside.left_part(44).below(24), Font::Large.pen(WHITE).centred());
    pictures::health_bar(canvas, inside.past(48).below(15).head(10), fighter.hp, unit);
    forecast::odds(canvas, fighter.odds, inside.past(48).below(29));
}
