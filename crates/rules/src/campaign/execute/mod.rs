//! Turns a checked command into events. Each is applied as it is made, so the next step sees its result.

mod items;

use rand::RngExt;
use spell::Spell;

use super::{
    Command, EXPERIENCE_PER_LEVEL, Event, Game, Goal, Line, MAX_MANA, Pos, Refusal, Skill, Stat, Stats, Team, Terrain,
    Trigger, Unit, UnitAction, UnitId, fight::Combatant, tables::MAX_STAT,
};
use crate::Dice;

/// Nine heals make a level, so a busy healer keeps up with the fighters.
const HEALING_EXPERIENCE: i32 = 12;
const BOSS_EXPERIENCE: i32 = 40;

fn roll(dice: &mut Dice, percent: i32) -> bool {
    dice.random_range(0..100) < percent
}

impl Game {
    /// Checks a command and carries it out. The events have already been applied to [`Game::battle`].
    pub fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        Ok(Execution::run(self, command))
    }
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
            Command::Choose { member } => {
                self.game.save.company[member].resting ^= true;
                self.set_out();
            }
            Command::Decline => {
                self.game.next_chapter(self.game.company().to_vec());
                self.set_out();
            }
            Command::Proceed => self.proceed(),
        }
    }

    fn proceed(&mut self) {
        let (company, chapter) = (self.game.survivors(), self.game.chapter());
        let quest = chapter.optional.then_some(chapter.id);
        self.game.save.quests_won.extend(quest);
        if self.game.is_last_chapter() {
            self.say(None, &self.game.campaign().ending.clone(), &company);
            self.emit(Event::Finished);
        } else {
            self.game.next_chapter(company);
            self.set_out();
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
            UnitAction::Next if unit == UnitId::LORD => return self.win(),
            UnitAction::Next => self.emit(Event::Escaped { unit }),
            UnitAction::Buy { item } => return self.buy(unit, item),
            UnitAction::Sell { slot } => return self.sell(unit, slot),
            UnitAction::Visit => self.visit(unit, to),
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
                self.use_item(unit, 0, target);
                self.learn(unit, HEALING_EXPERIENCE);
            }
            UnitAction::Use { slot } => self.use_item(unit, slot, unit),
            UnitAction::Pass { target, slot } => self.emit(Event::Passed { unit, slot, target }),
            UnitAction::Wait => {}
        }
        if self.game.battle().unit(unit).is_some() {
            self.emit(Event::Acted { unit });
        }
        self.judge();
    }

    /// Ends the chapter or the phase, if what has just happened has decided it.
    fn judge(&mut self) {
        if self.game.is_lost() {
            self.emit(Event::Lost);
        } else if self.game.foes_are_beaten() {
            self.win();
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
        beaten.iter().for_each(|unit| self.take_drop(unit, None));
        self.judge();
    }

    fn equip(&mut self, unit: UnitId, slot: usize) {
        if slot > 0 {
            self.emit(Event::Equipped { unit, slot });
        }
    }

    fn arrive(&mut self, unit: &Unit) {
        if let Some(entrance) = self.game.entrance(self.game.battle(), unit) {
            self.emit(entrance);
        }
    }

    fn attack(&mut self, attacker: UnitId, defender: UnitId, spell: Option<Spell>) {
        for who in [attacker, defender].map(|id| self.unit(id).who).into_iter().flatten() {
            self.scene(Trigger::Fight(who));
        }
        let fight = self
            .game
            .fight(Combatant { spell, ..Combatant::of(self.unit(attacker)) }, Combatant::shielded(self.unit(defender)));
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
            if foe.hp == 0 {
                self.take_drop(foe, Some(unit.id));
            }
            if unit.team == Team::Player && unit.hp > 0 {
                if foe.hp == 0 {
                    self.reward(unit, foe);
                }
                if unit.is_badly_hurt() {
                    self.scene(Trigger::Hurt);
                }
            }
        }
    }

    fn fall(&mut self, unit: &Unit) {
        if let Some(character) = self.game.campaign().character(unit)
            && let Some(text) = character.farewell.clone()
        {
            let line = Line {
                name: Some(character.name.clone()),
                portrait: character.portrait,
                text,
                who: unit.who,
                condition: None,
            };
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
            self.game.due(turn).iter().for_each(|unit| self.arrive(unit));
            let mana = self.game.chapter().mana_per_turn.min(MAX_MANA - self.game.battle().mana);
            if self.game.options().spells && mana > 0 {
                self.emit(Event::Mana(mana));
            }
        }
        self.scene(Trigger::Turn(turn));
        self.game.remember_turn();
    }

    fn begin_phase(&mut self, team: Team, turn: u32) {
        self.emit(Event::PhaseBegan { team, turn });
        let mend = |unit: &Unit| {
            let graced = self.game.campaign().class(unit.class).skill == Some(Skill::Grace);
            let in_fort = self.game.map()[unit.pos] == Terrain::Fort;
            let amount = Skill::GRACE_HP * i32::from(graced) + self.game.chapter().forts_heal * i32::from(in_fort);
            (amount > 0 && unit.wounds() > 0).then(|| Event::mending(unit, amount))
        };
        let roused = self.game.roused(team).into_iter().map(|unit| Event::Roused { unit });
        let events: Vec<Event> = self.game.battle().team(team).filter_map(mend).chain(roused).collect();
        events.into_iter().for_each(|event| self.emit(event));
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
        let lines: Vec<Line> =
            lines.iter().filter(heard).filter(|line| self.game.meets(line.condition)).cloned().collect();
        if !lines.is_empty() {
            self.emit(Event::Dialogue { trigger, lines });
        }
    }
}
