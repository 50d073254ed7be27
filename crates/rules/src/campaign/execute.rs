//! Turns a checked command into events. Each is applied as it is made, so the next step sees its result.

use rand::RngExt;
use spell::Spell;

use super::{
    Command, EXPERIENCE_PER_LEVEL, Event, Game, Goal, Item, Line, MAX_MANA, Pos, Purpose, Skill, Stat, Stats, Team,
    Trigger, Unit, UnitAction, UnitId, fight::Combatant, tables::MAX_STAT,
};
use crate::Dice;

/// Nine heals make a level, so a busy healer keeps up with the fighters.
const HEALING_EXPERIENCE: i32 = 12;
const BOSS_EXPERIENCE: i32 = 40;
/// A plain card every other turn.
const MANA_PER_TURN: i32 = 10;

fn roll(dice: &mut Dice, percent: i32) -> bool {
    dice.random_range(0..100) < percent
}

/// A command on its way through.
pub(super) struct Execution<'a> {
    game: &'a mut Game,
    events: Vec<Event>,
}

impl Execution<'_> {
    pub fn run(game: &mut Game, command: Command) -> Vec<Event> {
        let mut execution = Execution { game, events: Vec::new() };
        execution.command(command);
        execution.events
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Begin => {
                self.scene(Trigger::Start);
                self.begin_turn(1);
            }
            Command::Act { unit, to, action } => self.act(unit, to, action),
            Command::Equip { unit, slot } => self.equip(unit, slot),
            Command::Discard { unit, slot } => self.emit(Event::Discarded { unit, slot }),
            Command::Cast { spell, at } => self.cast(spell, at),
            Command::EndPhase => self.end_phase(),
            Command::Rewind => {
                let battle = self.game.spend_rewind();
                let turn = battle.turn;
                self.emit(Event::Reset(Box::new(battle)));
                self.emit(Event::PhaseBegan { team: Team::Player, turn });
            }
            Command::Restart => self.set_out(),
            Command::Proceed => {
                let company = self.game.survivors();
                if self.game.chapter_number() < self.game.campaign().chapters.len() {
                    self.game.next_chapter(company);
                    self.set_out();
                } else {
                    self.say(None, &self.game.campaign().ending.clone(), &company);
                    self.emit(Event::Finished);
                }
            }
        }
    }

    fn set_out(&mut self) {
        let battle = self.game.set_out();
        self.emit(Event::Reset(Box::new(battle)));
    }

    fn emit(&mut self, event: Event) {
        self.game.save.battle.apply(&event);
        self.events.push(event);
    }

    fn unit(&self, id: UnitId) -> &Unit {
        self.game.battle().unit(id).expect("the command was checked")
    }

    fn act(&mut self, unit: UnitId, to: Pos, action: UnitAction) {
        if to != self.unit(unit).pos {
            self.emit(Event::Walked { unit, path: self.game.reach(self.unit(unit)).path(to) });
        }
        match action {
            UnitAction::Next => return self.win(),
            UnitAction::Buy { item } => {
                let kind = self.game.campaign().item(item);
                return self.emit(Event::Bought { unit, item: Item { id: item, uses: kind.uses }, price: kind.price });
            }
            UnitAction::Visit => self.visit(to),
            UnitAction::Talk { target } => {
                let talk = self.game.talk(self.unit(unit), self.unit(target)).expect("the command was checked");
                self.dialogue(None, &talk.lines.clone());
                self.emit(Event::Recruited { unit: target });
            }
            UnitAction::Attack { target, slot, spell } => {
                self.equip(unit, slot);
                self.attack(unit, target, spell);
            }
            UnitAction::Heal { target, slot } => {
                self.equip(unit, slot);
                self.heal(unit, 0, target);
                self.learn(unit, HEALING_EXPERIENCE);
            }
            UnitAction::Use { slot } => self.heal(unit, slot, unit),
            UnitAction::Pass { target, slot } => self.emit(Event::Passed { unit, slot, target }),
            UnitAction::Wait => {}
        }
        if self.game.battle().unit(unit).is_some() {
            self.emit(Event::Acted { unit });
        }
        if self.game.battle().unit(UnitId::LORD).is_none() {
            self.emit(Event::Lost);
        } else if self.game.battle().waiting().next().is_none() {
            self.end_phase();
        }
    }

    fn cast(&mut self, spell: Spell, at: Pos) {
        let effects = self.game.cast_effects(spell, at).expect("the command was checked");
        self.emit(Event::CastOnMap { spell, at });
        effects.into_iter().for_each(|event| self.emit(event));
        let beaten: Vec<Unit> = self.game.battle().units.iter().filter(|unit| unit.hp == 0).cloned().collect();
        beaten.iter().for_each(|unit| self.fall(unit));
    }

    fn equip(&mut self, unit: UnitId, slot: usize) {
        if slot > 0 {
            self.emit(Event::Equipped { unit, slot });
        }
    }

    fn visit(&mut self, at: Pos) {
        let village =
            self.game.open_villages().find(|village| village.at == at).expect("the command was checked").clone();
        self.emit(Event::Visited { village: at });
        if let Some(recruit) = &village.recruit {
            self.arrive(recruit);
        }
        self.dialogue(None, &village.lines);
        if village.gold > 0 {
            self.emit(Event::Gold(village.gold));
        }
    }

    fn arrive(&mut self, unit: &Unit) {
        if let Some(unit) = self.game.place(self.game.battle(), unit) {
            self.emit(Event::Arrived(unit));
        }
    }

    fn heal(&mut self, by: UnitId, slot: usize, unit: UnitId) {
        let item = self.unit(by).bag[slot];
        if let Purpose::Staff { heals } | Purpose::Potion { heals } = self.game.campaign().item(item.id).purpose {
            self.emit(Event::Healed { unit, by, amount: heals.min(self.unit(unit).wounds()) });
        }
        self.emit(Event::Worn { unit: by, slot });
        if item.uses == 1 {
            self.emit(Event::Broke { unit: by, slot, item: Item { uses: 0, ..item } });
        }
    }

    fn attack(&mut self, attacker: UnitId, defender: UnitId, spell: Option<Spell>) {
        for who in [attacker, defender].map(|id| self.unit(id).who).into_iter().flatten() {
            self.scene(Trigger::Fight(who));
        }
        let fight =
            self.game.fight(Combatant { spell, ..Combatant::of(self.unit(attacker)) }, Combatant::shielded(self.unit(defender)));
        self.emit(Event::FightBegan { attacker, defender, forecast: fight.forecast() });
        if let Some(spell) = spell {
            self.emit(Event::Cast { unit: attacker, spell, mana: spell.effect().mana });
        }
        if let Some(spell) = self.unit(defender).shield {
            self.emit(Event::Shielded { unit: defender, spell: None });
            self.emit(Event::Cast { unit: defender, spell, mana: 0 });
        }
        let mut blows = Vec::new();
        fight.run(|_, percent| roll(&mut self.game.save.dice, percent), |event| blows.push(event));
        blows.into_iter().for_each(|event| self.emit(event));
        self.emit(Event::FightEnded);

        let pair = [attacker, defender].map(|id| self.unit(id).clone());
        pair.iter().filter(|unit| unit.hp == 0).for_each(|unit| self.fall(unit));
        for (unit, foe) in [(&pair[0], &pair[1]), (&pair[1], &pair[0])] {
            if unit.team == Team::Player && unit.hp > 0 {
                if foe.hp == 0 {
                    self.reward(unit, foe);
                }
                if unit.hp <= unit.wounds() {
                    self.scene(Trigger::Hurt);
                }
            }
        }
    }

    fn fall(&mut self, unit: &Unit) {
        if let Some(character) = self.game.campaign().character(unit)
            && let Some(text) = character.farewell.clone()
        {
            let line = Line { name: Some(character.name.clone()), portrait: character.portrait, text, who: unit.who };
            self.dialogue(None, &[line]);
        }
        self.emit(Event::Fell { unit: unit.id });
        if let Some(who) = unit.who {
            self.scene(Trigger::Fall(who));
        }
    }

    fn reward(&mut self, victor: &Unit, victim: &Unit) {
        let campaign = self.game.campaign();
        let worth = if victim.boss { BOSS_EXPERIENCE } else { campaign.class(victim.class).experience };
        if campaign.class(victor.class).skill == Some(Skill::Pickpocket) {
            self.emit(Event::Gold(Skill::PICKPOCKET_GOLD));
        }
        self.learn(victor.id, worth);
        self.scene(Trigger::Kill);
    }

    fn learn(&mut self, unit: UnitId, amount: i32) {
        if self.unit(unit).team != Team::Player || self.unit(unit).level >= MAX_STAT {
            return;
        }
        self.emit(Event::Experience { unit, amount });
        if self.unit(unit).experience >= EXPERIENCE_PER_LEVEL {
            let (growth, stats) = (self.game.campaign().growth(self.unit(unit)), self.unit(unit).stats);
            let rises = Stat::ALL.map(|stat| roll(&mut self.game.save.dice, growth[stat]) && stats[stat] < MAX_STAT);
            self.emit(Event::LevelUp { unit, gains: Stats(rises.map(i32::from)) });
            self.scene(Trigger::Level);
        }
    }

    fn end_phase(&mut self) {
        let battle = self.game.battle();
        let later: &[Team] = match battle.phase {
            Team::Player => &[Team::Enemy, Team::Ally],
            Team::Enemy => &[Team::Ally],
            Team::Ally => &[],
        };
        match later.iter().find(|&&team| battle.team(team).next().is_some()) {
            Some(&team) => self.begin_phase(team, battle.turn),
            None if matches!(self.game.chapter().goal, Goal::HoldOut(turns) if battle.turn >= turns) => self.win(),
            None => self.begin_turn(battle.turn.saturating_add(1)),
        }
    }

    /// Reinforcements come as the player's phase begins, so none of them strikes unseen.
    fn begin_turn(&mut self, turn: u32) {
        self.begin_phase(Team::Player, turn);
        if turn > 1 {
            let due = self.game.chapter().arrivals.iter().filter(|(due, _)| *due == turn);
            due.cloned().collect::<Vec<_>>().iter().for_each(|(_, unit)| self.arrive(unit));
            let mana = MANA_PER_TURN.min(MAX_MANA - self.game.battle().mana);
            if self.game.options().spells && mana > 0 {
                self.emit(Event::Mana(mana));
            }
        }
        self.scene(Trigger::Turn(turn));
        self.game.remember_turn();
    }

    fn begin_phase(&mut self, team: Team, turn: u32) {
        self.emit(Event::PhaseBegan { team, turn });
        let graced =
            |unit: &&Unit| unit.wounds() > 0 && self.game.campaign().class(unit.class).skill == Some(Skill::Grace);
        let mend = |unit: &Unit| Event::mending(unit, Skill::GRACE_HP);
        let mended: Vec<Event> = self.game.battle().team(team).filter(graced).map(mend).collect();
        mended.into_iter().for_each(|event| self.emit(event));
    }

    fn win(&mut self) {
        self.scene(Trigger::Victory);
        self.emit(Event::Won);
    }

    fn scene(&mut self, trigger: Trigger) {
        let scenes = self.game.chapter().scenes.iter().filter(|(own, _)| *own == trigger);
        let lines: Vec<Line> = scenes.flat_map(|(_, lines)| lines).cloned().collect();
        if !self.game.battle().told.contains(&trigger) {
            self.dialogue(Some(trigger), &lines);
        }
    }

    fn dialogue(&mut self, trigger: Option<Trigger>, lines: &[Line]) {
        if !lines.is_empty() {
            self.say(trigger, lines, &self.game.battle().units.clone());
        }
    }

    /// Leaves out the lines of companions who are not `present`: the fallen, and those who never joined.
    fn say(&mut self, trigger: Option<Trigger>, lines: &[Line], present: &[Unit]) {
        let companion = |who| self.game.campaign().cast.get(who).is_some_and(|character| character.joins);
        let heard = |line: &&Line| !line.who.is_some_and(companion) || present.iter().any(|unit| unit.who == line.who);
        let lines: Vec<Line> = lines.iter().filter(heard).cloned().collect();
        if !lines.is_empty() {
            self.emit(Event::Dialogue { trigger, lines });
        }
    }
}
