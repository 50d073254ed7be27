//! A battle that gives the enemy the most to think about.

use std::sync::Arc;

use rules::campaign::{Command, Game, RuleOptions};

const ENEMIES: usize = 17;

/// Wooded country with four ranges of peaks across it, open at alternate ends: the same landscape at any size. The
/// enemy is at one end and the lord at the other. If they are `blocked` by a fifth, there is no path.
pub fn ranges(width: usize, height: usize, blocked: bool) -> Game {
    let valley = width / 4;
    let tile = |x: usize, y: usize| {
        let peak = x % valley == valley / 2 && y != (x / valley % 2) * (height - 1);
        if peak || (blocked && x == width - 3) {
            'A'
        } else if (x * 7 + y * 13).is_multiple_of(9) {
            't'
        } else {
            '.'
        }
    };
    let map: Vec<String> = (0..height).map(|y| (0..width).map(|x| tile(x, y)).collect()).collect();
    let enemy =
        |n: usize| format!("{{ class = 'fighter', items = ['iron_axe'], at = [{}, {}] }}", width - n % 2, 1 + n / 2);
    let enemies: Vec<String> = (0..ENEMIES).map(enemy).collect();
    let chapter = format!(
        "title = 'A'\nhold_out = 9\nstart = [[1, 1]]\nmap = '''{}'''\nenemies = [{}]",
        map.join("\n"),
        enemies.join(",")
    );
    let main = "version = 1\ntitle = 'A'\ncompany = ['lord']\nchapters = ['a']\ncast.lord.class = 'lord'";
    let files = [("campaign.toml", main), ("a.toml", &chapter)];
    let campaign = story::load(|name| Ok(files.iter().find(|file| file.0 == name).map(|file| file.1.to_owned())));
    let mut game = Game::new(Arc::new(campaign.unwrap()), RuleOptions::default(), 1);
    game.play(Command::Begin).unwrap();
    game.play(Command::EndPhase).unwrap();
    game
}
