//! `spellbox lines`: all that the box can say, for those who record it.

use serde_json::json;

use crate::{app::languages, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// en, fr, zh-TW or a .ftl file
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: String,
    /// Print JSON lines, with each line's speaker in the campaign
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    words::speak(languages::given(&args.language)?);
    for line in game::spoken_lines() {
        terminal::print(match args.json {
            true => json!({ "id": line.id, "text": line.text, "speaker": line.speaker }).to_string(),
            false => format!("{} = {}", line.id, line.text.replace('\n', " ")),
        })?;
    }
    Ok(())
}
