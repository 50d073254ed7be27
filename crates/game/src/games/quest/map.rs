//! The act's map: a parchment that is painted once, with the ways ahead picked out over it.

use art::arena::{Icon, parchment};
use rules::quest::{Map, Node, Rank, Run};
use ui::{
    Canvas, Choice, Color, Font, Menu, Rect, WIDTH,
    input::Input,
    menu::SignPlace,
    palette::{BLACK, BROWN, GOLD, RED, WHITE},
    widgets::{self, CardSize},
};
use words::t;

use super::{
    looks,
    rebus::{self, Rebus},
    status,
};
use crate::fight::map_pieces::{dots, miniature};

pub const SHEET: Rect = Rect::new(8, 36, WIDTH - 16, 168);
/// The row of the middle lane, and the pixels in half a lane.
const MIDDLE_Y: i32 = 120;
const HALF_LANE: i32 = 23;

type Pixel = (i32, i32);

pub struct MapPage {
    /// The lanes ahead.
    pub menu: Menu<usize>,
    sheet: Canvas,
    heroes: Vec<Canvas>,
}

impl MapPage {
    pub fn new(run: &Run) -> MapPage {
        let ways = run.map.ahead().into_iter().map(|(lane, node)| describe(lane, node));
        let heroes = run.terms.heroes().map(|hero| miniature(looks::hero(hero))).collect();
        MapPage { menu: Menu::new(ways), sheet: paint_sheet(run), heroes }
    }

    pub fn draw(&self, canvas: &mut Canvas, run: &Run, input: &Input) {
        let (map, act, seconds) = (&run.map, run.current_act(), input.animation_time());
        looks::backdrop(act).draw(canvas, seconds);
        canvas.blit(&self.sheet, 0, 0);
        status::strip(canvas, run, &t!("quest-act", act = run.act + 1, name = looks::act_name(act)));

        let (column, here) = (map.trail.len(), place_before(map, map.trail.len(), map.trail.last().copied()));
        let places = Rect::SCREEN.inset(3).foot(59).middle_columns(self.menu.choices().len(), 158);
        let places = places.map(|place| place.padded(1, 0));
        self.menu.draw_panels(canvas, places, SignPlace::Left, input, |canvas, tile, room| {
            let way = tile.choice;
            let at = place(map, column, way.value);
            dots(canvas, here, at, RED[2], seconds.fract());
            let hop = if tile.is_marked { (2.0 * (seconds * 5.0).sin()).round() as i32 } else { 0 };
            if let Some(sign) = tile.sign {
                canvas.blit(widgets::card(sign, CardSize::Small), at.0 - 38, at.1 - 15 + hop);
            }
            Rebus::of_place(map.columns[column][way.value]).draw(canvas, room.foot(rebus::HEIGHT).moved(0, 1));
            canvas
                .column(room)
                .line(&way.label, Font::Body.or_smaller(&way.label, room.width).pen(GOLD[3]))
                .gap(2)
                .paragraph(&way.note, Font::Small.pen(WHITE));
        });
        self.menu.draw_hint(canvas, SHEET.head(20).moved(0, -2), "", input);
        let bob = i32::from(seconds.fract() < 0.5);
        for (ahead, hero) in (1 - self.heroes.len() as i32..).zip(&self.heroes) {
            canvas.blit(hero, here.0 - hero.width() / 2 - 4 + 18 * ahead, here.1 + 14 - hero.height() - bob);
        }
    }
}

/// A place's name, and what to expect there.
fn describe(lane: usize, node: Node) -> Choice<usize> {
    let (name, note) = match node {
        Node::Fight { foe, rank: Rank::Elite } => (looks::foe_name(foe), t!("quest-way-elite")),
        Node::Fight { foe, rank: Rank::Boss } => (looks::foe_name(foe), t!("quest-way-boss")),
        Node::Fight { foe, .. } => (looks::foe_name(foe), t!(&format!("quest-way-foe-of-{}", foe.nature().id()))),
        Node::Camp => (t!("quest-camp"), t!("quest-camp.way")),
        Node::Forge => (t!("quest-forge"), t!("quest-forge.way")),
        Node::Chest => (t!("quest-chest"), t!("quest-chest.way")),
    };
    Choice::new(lane, name).note(note).lasting()
}

fn place(map: &Map, column: usize, lane: usize) -> Pixel {
    let across = (SHEET.width - 76) * (column as i32 + 1) / map.columns.len() as i32;
    (SHEET.x + 26 + across, MIDDLE_Y + HALF_LANE * map.offset(column, lane))
}

/// Where a way into `column` starts: at a lane of the column before, or at the act's start.
fn place_before(map: &Map, column: usize, from: Option<usize>) -> Pixel {
    from.map_or((SHEET.x + 26, MIDDLE_Y), |lane| place(map, column - 1, lane))
}

fn paint_sheet(run: &Run) -> Canvas {
    let (map, mut sheet) = (&run.map, parchment().clone());
    let pen = Font::Small.pen(BROWN[1]).flat().centred();
    sheet.write(&looks::act_story(run.current_act()), SHEET.foot(16), pen);
    let taken = |column: usize, lane: usize| map.trail.get(column) == Some(&lane);
    let mut starts = vec![None];
    for (column, nodes) in map.columns.iter().enumerate() {
        for &from in &starts {
            for lane in map.ways(column, from) {
                let (start, end) = (place_before(map, column, from), place(map, column, lane));
                if taken(column, lane) && from.is_none_or(|from| taken(column - 1, from)) {
                    sheet.line(start, end, 3, RED[1]);
                } else {
                    dots(&mut sheet, start, end, BROWN[3], 0.0);
                }
            }
        }
        starts = (0..nodes.len()).map(Some).collect();
    }
    let start = place_before(map, 0, None);
    sheet.blit_centred(Icon::Banner.sprite(), (start.0, start.1 - 4));
    for (column, nodes) in map.columns.iter().enumerate() {
        for (lane, &node) in nodes.iter().enumerate() {
            let at = place(map, column, lane);
            sheet.ellipse((at.0, at.1 + 11), (16, 5), BROWN[3]);
            if column + 1 != map.trail.len() || !taken(column, lane) {
                paint_node(&mut sheet, node, at, column < map.trail.len());
            }
        }
    }
    sheet
}

/// Draws a place. One that has been left behind fades into the paper.
fn paint_node(sheet: &mut Canvas, node: Node, (x, y): Pixel, passed: bool) {
    let picture = match node {
        Node::Fight { foe, .. } => miniature(looks::figure(foe)),
        Node::Camp => Icon::Campfire.sprite().scaled(2),
        Node::Forge => Icon::Anvil.sprite().scaled(2),
        Node::Chest => Icon::Chest.sprite().scaled(2),
    };
    let faded = |color: Color| if color == BLACK { BROWN[3] } else { BROWN[4] };
    let (left, top) = (x - picture.width() / 2, y + 14 - picture.height());
    sheet.blit_recolored(&picture, left, top, |color| if passed { faded(color) } else { color });
    match node {
        Node::Fight { rank: Rank::Elite, .. } if !passed => sheet.blit_centred(Icon::Skull.sprite(), (x + 16, y + 9)),
        Node::Fight { rank: Rank::Boss, .. } => sheet.blit_centred(Icon::Crown.sprite(), (x, y + 22)),
        _ => {}
    }
}
