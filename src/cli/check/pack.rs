//! `spellbox check` on a pack of monsters.

use toml_fields::quoted;

use crate::{app::campaign_folder::Folder, terminal::print};

pub fn run(folder: &Folder) -> anyhow::Result<()> {
    let trials = folder.load_pack()?;
    print("The pack is ready to play. Each trial can be won, with three stars for:")?;
    for ((id, monster), number) in trials.into_iter().zip(1..) {
        let solution: Vec<String> = monster.solution.into_iter().map(String::from).collect();
        print(format!("{number:3}. {}: {}", quoted(&id), solution.join(", ")))?;
    }
    Ok(folder.notes().into_iter().try_for_each(print)?)
}
