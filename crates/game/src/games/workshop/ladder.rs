//! The family's ladder: each monster with its maker's face, and each player's best against the marked one.

use art::{
    arena::{Backdrop, Icon},
    menus::Picture,
};
use ui::{
    Canvas, Choice, Font, Menu, Rect,
    input::Input,
    menu::{Cursor, Tile},
    palette::{BLACK, GOLD, GREEN, ORANGE, WHITE},
    widgets::{self, CardSize, PANEL},
};
use words::t;

use super::{lifting, tiles};
use crate::{
    Key,
    fight::{StandIn, puzzle::draw_stars},
    monsters::{self, Bests, Kept},
    players::{Player, Players, Size},
    screen::footer,
};

const PER_PAGE: usize = 5;
const STOPS: Rect = Rect::SCREEN.below(100).head(98);
const STOP_WIDTH: i32 = 92;
/// The room for the players' bests, between the sign for the way out and the camera's view.
const BESTS: Rect = Rect::centred(40, 261, 33);
const BESTS_IN_A_ROW: usize = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    Open(usize),
    /// Goes to the page that holds this monster.
    Turn(usize),
    New,
    TakePacks,
    Leave,
}

pub struct Ladder {
    pub monsters: Vec<Kept>,
    /// How many the box held when this was read, hidden ones included.
    pub count: usize,
    /// The first monster on this page.
    first: usize,
    stops: Vec<Stop>,
    cursor: Cursor,
}

struct Stop {
    miniature: Canvas,
    /// The present player's.
    stars: u8,
    /// Everybody who has beaten it.
    bests: Vec<(Player, u8)>,
}

impl Ladder {
    /// Opens on the page of the monster with this key, or else the first.
    pub fn at(key: Option<&Key>, players: &Players) -> Ladder {
        let (monsters, count) = (monsters::ladder(players), monsters::count(&players.guest().saves));
        let marked = monsters.iter().position(|kept| Some(&kept.key) == key).unwrap_or(0);
        let mut ladder = Ladder { monsters, count, first: 0, stops: Vec::new(), cursor: Cursor::default() };
        ladder.turn_to(marked, players);
        ladder
    }

    pub fn turn_to(&mut self, marked: usize, players: &Players) {
        let load = |player: Player| (player.saves.load::<Bests>().unwrap_or_default(), player);
        let everybody: Vec<_> = players.everybody().into_iter().map(load).collect();
        let stop = |Kept { monster, .. }: &Kept| {
            let bests = everybody.iter().map(|(bests, player)| (player.clone(), bests.stars(monster)));
            let bests: Vec<_> = bests.filter(|&(_, stars)| stars > 0).collect();
            let own = bests.iter().find(|(player, _)| player.number == players.current_number());
            Stop { miniature: StandIn::new(&monster.look, None).miniature(), stars: own.map_or(0, |it| it.1), bests }
        };
        self.first = marked - marked % PER_PAGE;
        self.stops = self.monsters.iter().skip(self.first).take(PER_PAGE).map(stop).collect();
        self.cursor.mark(marked - self.first);
    }

    pub fn is_full(&self) -> bool {
        self.count >= monsters::MOST
    }

    /// `needs_key` is why a pack cannot be taken in, if it cannot.
    pub fn menu(&self, needs_key: Option<String>) -> Menu<Pick> {
        let end = self.first + self.stops.len();
        let stop = |index: usize| {
            let label = t!("workshop-number", number = index + 1);
            Choice::new(Pick::Open(index), &label).note(label)
        };
        let mut choices: Vec<_> = (self.first..end).map(stop).collect();
        choices.push(
            tiles::choice(Pick::New, t!("workshop-new"), Picture::Pencil)
                .unless(self.is_full().then(|| t!("workshop-full"))),
        );
        choices.extend(
            (end < self.monsters.len()).then(|| tiles::choice(Pick::Turn(end), t!("trials-next"), Picture::Next)),
        );
        choices.extend(
            self.first.checked_sub(1).map(|last| tiles::choice(Pick::Turn(last), t!("trials-previous"), Picture::Back)),
        );
        choices.push(tiles::choice(Pick::TakePacks, t!("workshop-take-packs"), Picture::Gift).unless(needs_key));
        choices.push(tiles::back(Pick::Leave).icon(Picture::Home));
        Menu::with_cursor(&self.cursor, choices)
    }

    pub fn draw(&self, canvas: &mut Canvas, menu: &Menu<Pick>, input: &Input) {
        let seconds = input.animation_time();
        Backdrop::Forge.draw(canvas, seconds);
        if self.stops.is_empty() {
            lifting::draw_lesson(canvas, seconds % 4.0);
        }
        let buttons = tiles::places(menu.choices().len() - self.stops.len());
        for tile in menu.lay_out(canvas, STOPS.middle_columns(self.stops.len(), STOP_WIDTH).chain(buttons)) {
            match tile.choice.value {
                Pick::Open(index) => self.draw_stop(canvas, &tile, index, seconds),
                _ => tiles::draw(canvas, &tile, None),
            }
        }
        footer::draw(canvas, menu, input);
    }

    fn draw_stop(&self, canvas: &mut Canvas, tile: &Tile<Pick>, index: usize, seconds: f32) {
        let (Kept { monster, maker, .. }, stop) = (&self.monsters[index], &self.stops[index - self.first]);
        let ramp = match stop.stars {
            _ if !monster.is_proved() => ORANGE,
            0 => PANEL,
            3 => GOLD,
            _ => GREEN,
        };
        let (x, y) = (tile.area.centre_x(), tile.area.bottom() - 38);
        canvas.ellipse((x, y), (30, 9), if tile.is_marked { WHITE } else { BLACK });
        canvas.ellipse((x, y), (28, 7), ramp[2]);
        let hop = if tile.is_marked { (4.0 * (5.0 * seconds).sin().abs()) as i32 } else { 0 };
        canvas.blit(&stop.miniature, x - stop.miniature.width() / 2, y + 4 - stop.miniature.height() - hop);

        let plaque = tile.area.foot(29).padded(2, 0);
        widgets::rounded(canvas, plaque, if tile.is_marked { GOLD[3] } else { BLACK });
        widgets::rounded(canvas, plaque.inset(1), ramp[1]);
        let face = maker.as_ref().map_or(Icon::Chest.sprite(), |maker| maker.picture(Size::Small));
        canvas.blit_centred(face, plaque.left_part(24).centre());
        let middle = plaque.padded(22, 0);
        canvas.write(&(index + 1).to_string(), middle.below(3), Font::Body.pen(WHITE).centred());
        if monster.is_proved() {
            draw_stars(canvas, middle.foot(16), stop.stars, 1, 13);
        } else {
            canvas.blit_centred(Icon::Lock.sprite(), middle.foot(16).centre());
        }
        if let Some(sign) = tile.sign {
            canvas.blit(widgets::card(sign, CardSize::Small), middle.right(), middle.y + 1);
        }
        if tile.is_marked {
            draw_bests(canvas, &stop.bests);
        }
    }
}

fn draw_bests(canvas: &mut Canvas, bests: &[(Player, u8)]) {
    for (bests, row) in bests.chunks(BESTS_IN_A_ROW).zip(BESTS.rows(BESTS.height, 0)) {
        let pitch = (row.width / bests.len() as i32).min(44);
        widgets::panel(canvas, row.middle(pitch * bests.len() as i32 + 6).padded(0, -3), PANEL);
        for ((player, stars), place) in bests.iter().zip(row.middle_columns(bests.len(), pitch)) {
            canvas.blit_centred(player.picture(Size::Small), place.head(20).centre());
            draw_stars(canvas, place.foot(13), *stars, 1, (pitch - 14) / 2);
        }
    }
}
