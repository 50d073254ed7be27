//! Somebody who looks at the screen and works the keys, or a blank card and the button.

use rules::campaign::{ActionKind, Command, Game, Id, Pos, Unit, UnitAction, UnitId};
use serde_json::Value;
use spell::layout::CARD;
use ui::{
    input::{Controller, Key, Signals},
    menu::MenuState,
};

use crate::{
    FRAME_RATE,
    games::campaign::{CampaignScreen, play::Play, scene::Scene},
    screen::events::{Mode, Page},
    shell::rig::StagedCamera,
    testing::{HeldCard, Rig},
};

/// The table that the camera sees, in mm.
const TABLE: [f32; 2] = [280.0, 210.0];
/// How many steps the card can go from the middle before it must be lifted back.
const ROOM: [i32; 2] = [9, 5];

pub struct Player {
    pub rig: Rig,
    /// How many steps from the middle the blank card lies, if that is what they play with.
    card: Option<[i32; 2]>,
    /// They accept every side quest and every party without a look.
    pub takes_what_is_offered: bool,
}

impl Player {
    pub fn with_keys(mut rig: Rig) -> Player {
        rig.camera.unplug();
        Player { rig, card: None, takes_what_is_offered: true }
    }

    pub fn with_card(rig: Rig) -> Player {
        let mut player = Player { rig, card: None, takes_what_is_offered: true };
        player.put_card_down();
        player
    }

    fn film_card(&mut self, steps: [f32; 2], frames: u32) {
        let centre = [0, 1].map(|axis| 0.5 + steps[axis] * 10.0 / TABLE[axis]);
        let card = HeldCard { centre, height: CARD[1] / TABLE[1], ..HeldCard::blank() };
        self.rig.hold(&[card]);
        (0..frames).for_each(|_| self.glimpse());
    }

    /// Plays a frame in front of the camera, without drawing it.
    pub fn glimpse(&mut self) {
        let sights = self.rig.camera.sight(self.rig.game.sight_request()).into_iter().collect();
        self.rig.events.extend(self.rig.game.step(1.0 / FRAME_RATE, Signals { sights, ..Signals::default() }).lines());
    }

    fn put_card_down(&mut self) {
        self.rig.hold(&[]);
        self.rig.wait(0.3);
        self.card = Some([0, 0]);
        self.film_card([0.0; 2], 7);
    }

    pub fn key(&mut self, key: Key) {
        let Some(from) = self.card else {
            // Drawing takes most of a frame's time, and other tests draw every mode.
            let signals = Signals {
                actions: vec![(Controller::Keyboard, key.action())],
                camera_away: true,
                ..Signals::default()
            };
            return self.rig.events.extend(self.rig.game.step(1.0 / FRAME_RATE, signals).lines());
        };
        let to = match key {
            Key::Enter => return self.rig.press(0.0),
            Key::Backspace | Key::Escape => return self.rig.press(0.8),
            Key::Left => [from[0] - 1, from[1]],
            Key::Right => [from[0] + 1, from[1]],
            Key::Up => [from[0], from[1] - 1],
            Key::Down => [from[0], from[1] + 1],
            _ => panic!("{key:?} is not a slide or a press"),
        };
        if (0..2).any(|axis| to[axis].abs() > ROOM[axis]) {
            self.put_card_down();
            return self.key(key);
        }
        self.card = Some(to);
        self.film_card(to.map(|steps| steps as f32), 5);
    }

    pub fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.key(key));
    }

    pub fn state(&self) -> Value {
        self.rig.state()
    }

    pub fn screen(&self) -> &CampaignScreen {
        self.rig.game.screen().expect("the campaign is open")
    }

    /// False on the campaign's own menu.
    pub fn is_playing(&self) -> bool {
        self.screen().play.is_some()
    }

    pub fn scene(&self) -> Scene<'_> {
        self.screen().play.as_ref().map(Play::scene).expect("a game is being played")
    }

    pub fn mode(&self) -> Mode {
        self.scene().mode()
    }

    fn menu(&self) -> MenuState {
        let start = &self.screen().start_menu.menu;
        if self.is_playing() { self.scene().prompts.menu().expect("a menu is open").1.state() } else { start.state() }
    }

    pub fn choices(&self) -> Vec<String> {
        self.menu().choices
    }

    pub fn cursor(&self) -> Pos {
        self.scene().viewport.cursor
    }

    pub fn unit(&self, name: &str) -> &Unit {
        let Scene { battle, campaign, .. } = self.scene();
        battle.units.iter().find(|unit| campaign.name(unit) == name).expect("it is on the map")
    }

    /// Goes through whatever is being shown, until there is something to decide.
    pub fn skip(&mut self) {
        for _ in 0..5000 {
            match self.mode() {
                // A tap takes two frames, and would land on whatever follows these.
                Mode::Banner | Mode::Battle | Mode::Animation | Mode::Walk | Mode::Blow if self.card.is_some() => {
                    self.rig.events.extend(self.rig.game.step(0.5, Signals::default()).lines());
                }
                Mode::Menu(Page::Offer | Page::Party) if self.takes_what_is_offered => self.key(Key::Enter),
                Mode::Map
                | Mode::Inspect
                | Mode::Move
                | Mode::Target
                | Mode::Cast
                | Mode::Hero
                | Mode::End
                | Mode::Menu(_) => return,
                _ => self.key(Key::Enter),
            }
        }
        panic!("stuck: {}", self.state());
    }

    /// Starts a new game from the campaign's menu.
    pub fn begin(&mut self) {
        self.choose("campaign-new-game");
        self.choose("campaign-begin");
        self.skip();
    }

    /// Picks the row with the text, or else the item, that has this id.
    pub fn choose(&mut self, id: &str) {
        let label =
            words::find(id).unwrap_or_else(|| self.scene().campaign.item(Id::new(id).unwrap()).name.to_string());
        let row = self.choices().iter().position(|choice| choice.starts_with(&label));
        self.choose_row(row.unwrap_or_else(|| panic!("no {label} in {}", self.state())));
    }

    fn choose_row(&mut self, row: usize) {
        let marked = self.menu().marked;
        self.keys(&vec![if row < marked { Key::Up } else { Key::Down }; row.abs_diff(marked)]);
        self.key(Key::Enter);
    }

    /// Takes the cursor to a tile: across, then down.
    pub fn point_at(&mut self, tile: Pos) {
        let from = self.cursor();
        self.keys(&vec![if tile.x < from.x { Key::Left } else { Key::Right }; tile.x.abs_diff(from.x) as usize]);
        self.keys(&vec![if tile.y < from.y { Key::Up } else { Key::Down }; tile.y.abs_diff(from.y) as usize]);
        assert_eq!(self.cursor(), tile);
    }

    /// Picks the unit on the first tile and walks it by way of the rest, up to its menu.
    pub fn walk(&mut self, path: &[Pos]) {
        self.point_at(path[0]);
        self.key(Key::Enter);
        path.iter().for_each(|&tile| self.point_at(tile));
        self.key(Key::Enter);
        self.skip();
    }

    /// A card's player has no need, if there is only one target.
    fn aim_at(&mut self, tile: Pos) {
        let arrows = [Key::Right, Key::Down, Key::Left, Key::Up];
        for arrow in arrows.into_iter().chain(arrows.into_iter().rev()).flat_map(|arrow| [arrow; 2]) {
            if self.mode() != Mode::Target {
                return;
            }
            let Pos { x, y } = self.cursor();
            let (across, down) = arrow.action().heading().unwrap();
            if self.cursor() == tile {
                self.key(Key::Enter);
            } else if (tile.x - x) * across + (tile.y - y) * down > 0 {
                self.key(arrow);
            }
        }
        assert_ne!(self.mode(), Mode::Target, "{tile:?} is not a target: {}", self.state());
    }

    /// Does on screen what a bot would do in `game`, which stands as the screen's game does.
    pub fn perform(&mut self, game: &Game, command: Command) {
        let Command::Act { unit, to, action } = command else { panic!("{command:?} is not a unit's turn") };
        let unit = game.battle().unit(unit).unwrap();
        if self.mode() != Mode::Menu(Page::Shop) {
            self.walk(&game.reach(unit).path(to));
        }
        let tile = |id: UnitId| game.battle().unit(id).unwrap().pos;
        match action {
            UnitAction::Wait if self.mode() == Mode::Menu(Page::Shop) => self.choose("armory-leave"),
            UnitAction::Wait => self.choose("choice-wait"),
            // Either is the first row, whatever it is called on this tile.
            UnitAction::Next | UnitAction::Visit => self.choose_row(0),
            UnitAction::Sell { .. } => panic!("no bot sells"),
            UnitAction::Talk { target } => {
                self.choose("choice-talk");
                self.aim_at(tile(target));
            }
            UnitAction::Buy { item } => {
                if self.mode() != Mode::Menu(Page::Shop) {
                    self.choose("choice-armory");
                }
                self.choose(&item);
            }
            UnitAction::Attack { target, slot, .. } | UnitAction::Heal { target, slot } => {
                let choice =
                    if matches!(action, UnitAction::Attack { .. }) { ActionKind::Attack } else { ActionKind::Target };
                self.choose(&format!("choice-{}", choice.id()));
                self.aim_at(tile(target));
                if self.mode() == Mode::Menu(Page::Weapon) {
                    self.choose_row(
                        game.tools(unit, to, choice, target).iter().position(|&tool| tool == slot).unwrap(),
                    );
                }
                if choice == ActionKind::Attack {
                    assert_eq!(self.mode(), Mode::Menu(Page::Forecast));
                    self.choose("forecast-fight");
                }
            }
            UnitAction::Use { slot } => {
                self.choose("choice-item");
                self.choose_row(slot);
                self.choose("bag-use");
            }
            UnitAction::Pass { target, slot } => {
                self.choose("choice-item");
                self.choose_row(slot);
                self.choose("bag-pass");
                self.aim_at(tile(target));
            }
        }
        self.skip();
    }
}
