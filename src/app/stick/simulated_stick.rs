//! A stick in memory that can be pulled out at any operation, and then lose, tear or reorder whatever was not synced.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    path::Path,
    sync::{Arc, Mutex},
};

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use crate::app::store::Disk;

const SECTOR_BYTES: usize = 512;

/// Names in one folder that change together, and the nodes that they then lead to.
type Change = Vec<(String, Option<usize>)>;

/// A file or a folder.
#[derive(Clone, Default)]
struct Node {
    bytes: Vec<u8>,
    synced_bytes: Vec<u8>,
    synced_names: BTreeMap<String, usize>,
    unsynced_changes: Vec<Change>,
}

impl Node {
    fn names(&self) -> BTreeMap<String, usize> {
        let mut names = self.synced_names.clone();
        for (name, node) in self.unsynced_changes.iter().flatten().cloned() {
            match node {
                Some(node) => names.insert(name, node),
                None => names.remove(&name),
            };
        }
        names
    }

    fn sync(&mut self) {
        self.synced_names = self.names();
        self.synced_bytes = self.bytes.clone();
        self.unsynced_changes.clear();
    }

    fn lose_power(&mut self, dice: &mut Pcg32) {
        self.unsynced_changes.retain(|_| dice.random());
        self.unsynced_changes.shuffle(dice);
        if self.bytes != self.synced_bytes {
            match dice.random_range(0..4) {
                0 => self.bytes.clone_from(&self.synced_bytes),
                1 => self.bytes.truncate(dice.random_range(0..=self.bytes.len())),
                2 => self.bytes.chunks_mut(SECTOR_BYTES).filter(|_| dice.random()).for_each(|sector| sector.fill(0)),
                _ => {}
            }
        }
        self.sync();
    }
}

struct State {
    /// The first is the root.
    nodes: Vec<Node>,
    operations_left: usize,
    stopped: bool,
}

impl State {
    fn find(&self, path: &Path) -> io::Result<usize> {
        let step = |node: usize, name: &std::ffi::OsStr| self.nodes[node].names().get(name.to_str()?).copied();
        Ok(path.iter().skip(1).try_fold(0, step).ok_or(ErrorKind::NotFound)?)
    }

    /// Changes names that are all in one folder.
    fn change(&mut self, names: &[(&Path, Option<usize>)]) -> io::Result<()> {
        let folder = self.find(names[0].0.parent().unwrap())?;
        let change = names.iter().map(|(path, node)| (path.file_name().unwrap().display().to_string(), *node));
        self.nodes[folder].unsynced_changes.push(change.collect());
        Ok(())
    }

    fn create(&mut self, path: &Path) -> io::Result<usize> {
        self.nodes.push(Node::default());
        let node = self.nodes.len() - 1;
        self.change(&[(path, Some(node))]).map(|()| node)
    }
}

/// Its paths start with `/`.
pub struct SimulatedStick(Mutex<State>);

impl SimulatedStick {
    pub fn empty() -> Arc<SimulatedStick> {
        SimulatedStick::holding(vec![Node::default()])
    }

    fn holding(nodes: Vec<Node>) -> Arc<SimulatedStick> {
        Arc::new(SimulatedStick(Mutex::new(State { nodes, operations_left: usize::MAX, stopped: false })))
    }

    /// Has every change fail after this many more.
    pub fn stop_after(&self, operations: usize) {
        self.0.lock().unwrap().operations_left = operations;
    }

    pub fn has_stopped(&self) -> bool {
        self.0.lock().unwrap().stopped
    }

    /// One of the ways in which this stick could be found after it was pulled out.
    pub fn after_cut(&self, seed: u64) -> Arc<SimulatedStick> {
        let (state, mut dice) = (self.0.lock().unwrap(), Pcg32::seed_from_u64(seed));
        let mut nodes = state.nodes.clone();
        nodes.iter_mut().for_each(|node| node.lose_power(&mut dice));
        SimulatedStick::holding(nodes)
    }

    fn operate(&self, operation: impl FnOnce(&mut State) -> io::Result<()>) -> io::Result<()> {
        let state = &mut *self.0.lock().unwrap();
        state.stopped |= state.operations_left == 0;
        state.operations_left = state.operations_left.checked_sub(1).ok_or(ErrorKind::StorageFull)?;
        operation(state)
    }
}

impl Disk for SimulatedStick {
    fn read(&self, file: &Path, _limit: usize) -> io::Result<Vec<u8>> {
        let state = self.0.lock().unwrap();
        Ok(state.nodes[state.find(file)?].bytes.clone())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let state = self.0.lock().unwrap();
        Ok(state.nodes[state.find(folder)?].names().into_keys().collect())
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.operate(|state| {
            let node = state.find(file).or_else(|_| state.create(file))?;
            state.nodes[node].bytes = bytes.to_vec();
            Ok(())
        })
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        self.operate(|state| match state.find(folder) {
            Ok(_) => Err(ErrorKind::AlreadyExists.into()),
            Err(_) => state.create(folder).map(drop),
        })
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.operate(|state| state.change(&[(to, Some(state.find(from)?)), (from, None)]))
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        self.operate(|state| {
            let node = state.find(path)?;
            state.nodes[node].sync();
            Ok(())
        })
    }
}
