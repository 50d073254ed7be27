//! A disk in memory that can stop at any operation, and then lose, tear or reorder whatever was not synced.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    path::Path,
    sync::{Arc, Mutex},
};

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use crate::app::store::{Disk, lock};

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
        (self.synced_names, self.synced_bytes) = (self.names(), self.bytes.clone());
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
    ignores_sync: fn(&Path) -> bool,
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
pub struct SimulatedDisk(Mutex<State>);

impl SimulatedDisk {
    pub fn empty() -> Arc<SimulatedDisk> {
        SimulatedDisk::holding(vec![Node::default()], |_| false)
    }

    fn holding(nodes: Vec<Node>, ignores_sync: fn(&Path) -> bool) -> Arc<SimulatedDisk> {
        Arc::new(SimulatedDisk(Mutex::new(State { nodes, operations_left: usize::MAX, stopped: false, ignores_sync })))
    }

    /// Has every change fail after this many more.
    pub fn stop_after(&self, operations: usize) {
        lock(&self.0).operations_left = operations;
    }

    pub fn has_stopped(&self) -> bool {
        lock(&self.0).stopped
    }

    /// Makes syncing these paths do nothing, which is the same as taking that sync out of the program.
    pub fn ignore_sync(&self, of: fn(&Path) -> bool) {
        lock(&self.0).ignores_sync = of;
    }

    /// One of the ways in which this disk could come back after a power cut.
    pub fn after_cut(&self, seed: u64) -> Arc<SimulatedDisk> {
        let (state, mut dice) = (lock(&self.0), Pcg32::seed_from_u64(seed));
        let mut nodes = state.nodes.clone();
        nodes.iter_mut().for_each(|node| node.lose_power(&mut dice));
        SimulatedDisk::holding(nodes, state.ignores_sync)
    }

    fn operate(&self, operation: impl FnOnce(&mut State) -> io::Result<()>) -> io::Result<()> {
        let state = &mut *lock(&self.0);
        state.stopped |= state.operations_left == 0;
        state.operations_left = state.operations_left.checked_sub(1).ok_or(ErrorKind::StorageFull)?;
        operation(state)
    }
}

impl Disk for SimulatedDisk {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        let state = lock(&self.0);
        Ok(state.nodes[state.find(file)?].bytes.clone())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let state = lock(&self.0);
        Ok(state.nodes[state.find(folder)?].names().into_keys().collect())
    }

    fn exists(&self, path: &Path) -> bool {
        lock(&self.0).find(path).is_ok()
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

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.operate(|state| state.find(file).and_then(|_| state.change(&[(file, None)])))
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        self.operate(|state| {
            let node = state.find(path)?;
            if !(state.ignores_sync)(path) {
                state.nodes[node].sync();
            }
            Ok(())
        })
    }

    fn lock(&self, _: &Path) -> io::Result<Box<dyn Send>> {
        Ok(Box::new(()))
    }
}
