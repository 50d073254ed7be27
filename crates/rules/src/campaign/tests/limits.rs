//! A company that outgrows its map, and a campaign that outgrows the box.

use super::*;

const HUT: &str = "title = 'Hut'\nmap = 'C.'\nstart = [[1, 1]]\n";

fn company_of_three(first_chapter: &str) -> Campaign {
    let main = CAMPAIGN.replace("[\"hero\"]", "['hero', 'friend', 'rogue']");
    load(&[("campaign.toml", &main), ("one.toml", first_chapter)]).unwrap()
}

fn win(game: &mut Game) {
    act(game, 0, at(1, 1), UnitAction::Next).unwrap();
    game.play(Command::Proceed).unwrap();
}

fn begun(campaign: Campaign) -> Game {
    let mut game = Game::new(Arc::new(campaign), RuleOptions::default(), 1);
    game.play(Command::Begin).unwrap();
    game
}

fn names_on_the_map(game: &Game) -> Vec<&str> {
    game.battle().units.iter().map(|unit| game.campaign().name(unit)).collect()
}

/// A campaign of these chapters, each of which has a title, a large map and a start already.
fn of_chapters(chapters: &[String]) -> Result<Campaign, Mistakes> {
    let ids: Vec<String> = (0..chapters.len()).map(|index| format!("'c{index}'")).collect();
    let main = CAMPAIGN.replace("\"one\", \"two\"", &ids.join(", "));
    let start = format!(
        "title = 'A'\nstart = [[1, 1]]\nmap = '''\nC{}'''\n",
        format!("{}\n.", ".".repeat(59)).repeat(4) + &".".repeat(59)
    );
    let files: Vec<_> =
        chapters.iter().zip(0..).map(|(rest, index)| (format!("c{index}.toml"), format!("{start}{rest}"))).collect();
    let files: Vec<_> =
        files.iter().map(|(name, text)| (&**name, &**text)).chain([("campaign.toml", &*main)]).collect();
    load(&files)
}

fn players(count: usize) -> String {
    let units: String = (1..=count).map(|x| format!("{{ class = 'thief', at = [{x}, 5] }},")).collect();
    format!("players = [{units}]")
}

fn dialogue(lines: usize) -> String {
    format!("[[scene]]\nwhen = 'start'\nlines = [{}]\n", "'hero: Hi.',".repeat(100)).repeat(lines / 100)
}

#[test]
fn those_who_find_no_tile_wait_for_the_next_chapter_and_the_author_is_warned() {
    let campaign = company_of_three(HUT);
    assert!(
        campaign.warnings.to_string().starts_with("one.toml:3: the map has no free tile for Rogue, who would wait")
    );
    let mut game = begun(campaign);
    assert_eq!(names_on_the_map(&game), ["Hero", "Friend"]);
    let stored = serde_json::to_string(game.save()).unwrap();
    let mut resumed = Game::resume(Arc::new(company_of_three(HUT)), serde_json::from_str(&stored).unwrap()).unwrap();
    let mut without_the_list = game.clone();
    without_the_list.save.battle.benched.clear();
    for game in [&mut game, &mut resumed, &mut without_the_list] {
        win(game);
        assert_eq!(names_on_the_map(game), ["Hero", "Friend", "Rogue"]);
    }
    assert!(company_of_three(&format!("{HUT}party = 2")).warnings.all().is_empty());
}

#[test]
fn a_recruit_who_arrives_at_a_full_map_joins_in_the_next_chapter() {
    let chapter = "title = 'Hut'\nmap = 'CV'\nstart = [[1, 1]]\nvillage = [{ at = [2, 1], recruit = 'friend' }]
        players = [{ class = 'thief', at = [2, 1] }, { class = 'mage', at = [2, 1], turn = 2 }]";
    let mut game = begun(load(&[("one.toml", chapter)]).unwrap());
    act(&mut game, 1, at(2, 1), UnitAction::Visit).unwrap();
    pass_turn(&mut game);
    assert_eq!(names_on_the_map(&game), ["Hero", "Thief"]);
    win(&mut game);
    assert_eq!(names_on_the_map(&game), ["Hero", "Thief", "Friend", "Mage"]);
}

#[test]
fn a_company_of_two_hundred_sends_sixty_and_a_larger_one_is_refused() {
    let chapters = |last| [players(60), players(60), players(60), players(last), String::new()];
    let mut game = begun(of_chapters(&chapters(19)).unwrap());
    for _ in 0..4 {
        win(&mut game);
        game.play(Command::Begin).unwrap();
    }
    assert_eq!((game.company().len(), game.battle().units.len(), game.party_limit()), (200, 60, Some(60)));
    let refusal = of_chapters(&chapters(20)).unwrap_err().to_string();
    assert_eq!(refusal, "c3.toml: this makes 201 members, counting all who can join: the company may have 200");
}

#[test]
fn reading_stops_at_the_first_file_that_passes_a_total() {
    assert!(of_chapters(&vec![dialogue(2000); 5]).is_ok());
    for (chapter, expected) in [
        (dialogue(2100), "c0.toml: this makes 2100 lines of dialogue: a chapter may have 2000"),
        (dialogue(2000), "c5.toml: this makes 12000 lines of dialogue in all: a campaign may have 10000"),
        ("#".repeat(250_000), "bytes of text in all: a campaign may have 4194304"),
        ("\n".repeat(30_000), "lines of text in all: a campaign may have 100000"),
    ] {
        let mistakes = of_chapters(&vec![chapter; 20]).unwrap_err();
        assert!(mistakes.all().len() == 1 && mistakes.to_string().ends_with(expected), "{mistakes}");
    }
}
