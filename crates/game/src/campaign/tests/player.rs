//! Somebody who reads the screen's state and works the keys, or a blank card and the button.

use rules::campaign::{Action, Choice, Command, Game, Pos, UnitId};
use serde_json::Value;
use spell::layout::CARD;
use ui::input::{Controller, Key, Signals};

use crate::{
    FRAME_RATE,
    imagined::{HeldCard, Rig},
    rig::StagedCamera,
};

/// The table that the camera sees, in mm.
const TABLE: [f32; 2] = [280.0, 210.0];
/// How many steps the card can go from the middle before it must be lifted back.
const ROOM: [i32; 2] = [9, 5];
/// The modes that need only be confirmed, or that pass by themselves.
const PASSING: [&str; 8] =
    ["chapter_title", "dialogue", "banner", "battle", "animation", "level_up", "walk", "victory"];

pub struct Player {
    pub rig: Rig,
    /// How many steps from the middle the blank card lies, if that is what they play with.
    card: Option<[i32; 2]>,
}

impl Player {
    pub fn with_keys(mut rig: Rig) -> Player {
        rig.camera.unplug();
        Player { rig, card: None }
    }

    pub fn with_card(rig: Rig) -> Player {
        let mut player = Player { rig, card: None };
        player.put_card_down();
        player
    }

    fn film_card(&mut self, steps: [f32; 2], frames: u32) {
        let centre = [0, 1].map(|axis| 0.5 + steps[axis] * 10.0 / TABLE[axis]);
        let card = HeldCard { centre, height: CARD[1] / TABLE[1], ..HeldCard::blank() };
        self.rig.hold(&[card]);
        self.rig.wait(f64::from(frames) / FRAME_RATE);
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

    pub fn mode(&self) -> String {
        self.state()["mode"].as_str().unwrap_or_default().to_owned()
    }

    pub fn choices(&self) -> Vec<String> {
        serde_json::from_value(self.state()["menu"]["choices"].clone()).unwrap_or_default()
    }

    pub fn cursor(&self) -> Pos {
        serde_json::from_value(self.state()["cursor"].clone()).expect("the map is on screen")
    }

    pub fn unit(&self, name: &str) -> Value {
        let state = self.state();
        state["units"].as_array().unwrap().iter().find(|unit| unit["name"] == name).cloned().unwrap_or_default()
    }

    /// Goes through whatever is being shown, until there is something to decide.
    pub fn skip(&mut self) {
        for _ in 0..5000 {
            match self.mode().as_str() {
                // A tap takes two frames, and would land on whatever follows these.
                "banner" | "battle" | "animation" | "walk" if self.card.is_some() => {
                    self.rig.events.extend(self.rig.game.step(0.5, Signals::default()).lines());
                }
                mode if PASSING.contains(&mode) => self.key(Key::Enter),
                _ => return,
            }
        }
        panic!("stuck: {}", self.state());
    }

    /// Starts a new game from the campaign's menu.
    pub fn begin(&mut self) {
        self.choose("New game");
        self.choose("Begin");
        self.skip();
    }

    /// Picks the row whose label begins so.
    pub fn choose(&mut self, label: &str) {
        let row = self.choices().iter().position(|choice| choice.starts_with(label));
        self.choose_row(row.unwrap_or_else(|| panic!("no {label} in {}", self.state())));
    }

    fn choose_row(&mut self, row: usize) {
        let marked = self.state()["menu"]["marked"].as_u64().unwrap() as usize;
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

    fn aim_at(&mut self, tile: Pos) {
        for _ in 0..20 {
            if self.cursor() == tile {
                return self.key(Key::Enter);
            }
            self.key(Key::Right);
        }
        panic!("{tile:?} is not a target: {}", self.state());
    }

    /// Does on screen what a bot would do in `game`, which stands as the screen's game does.
    pub fn perform(&mut self, game: &Game, command: Command) {
        let Command::Act { unit, to, action } = command else { panic!("{command:?} is not a unit's turn") };
        let unit = game.battle().unit(unit).unwrap();
        if self.mode() != "shop" {
            self.walk(&game.reach(unit).path(to));
        }
        let tile = |id: UnitId| game.battle().unit(id).unwrap().pos;
        match action {
            Action::Wait if self.mode() == "shop" => self.choose("Leave"),
            Action::Wait => self.choose("Wait"),
            Action::Next => self.choose("Next"),
            Action::Visit => self.choose("Visit"),
            Action::Talk { target } => {
                self.choose("Talk");
                self.aim_at(tile(target));
            }
            Action::Buy { item } => {
                if self.mode() != "shop" {
                    self.choose("Armory");
                }
                self.choose(&game.campaign().item(item).name);
            }
            Action::Attack { target, slot, .. } | Action::Heal { target, slot } => {
                let choice = if matches!(action, Action::Attack { .. }) { Choice::Attack } else { Choice::Target };
                self.choose(choice.label());
                self.aim_at(tile(target));
                self.choose_row(game.tools(unit, to, choice, target).iter().position(|&tool| tool == slot).unwrap());
                if choice == Choice::Attack {
                    assert_eq!(self.mode(), "forecast");
                    self.choose("Fight");
                }
            }
            Action::Use { slot } => {
                self.choose("Item");
                self.choose_row(slot);
                self.choose("Use");
            }
            Action::Pass { target, slot } => {
                self.choose("Item");
                self.choose_row(slot);
                self.choose("Pass");
                self.aim_at(tile(target));
            }
        }
        self.skip();
    }
}
