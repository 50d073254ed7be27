//! `spellbox watch`, from outside: its lines, a TUIO client that is not ours, and the manual's game.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;

const SPELLBOX: &str = env!("CARGO_BIN_EXE_spellbox");
const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// Three cards come, one slides and then turns, another is lifted, and two are still there at the end.
const STEPS: &str = "wait 0.1
hold triangle+circle red at 0.2 0.5 size 0.35, blank at 0.5 0.5 size 0.35, emblem 17 at 0.8 0.4 size 0.35
wait 0.2
hold triangle+circle red at 0.2 0.5 size 0.35, blank at 0.5 0.5 size 0.35, emblem 17 at 0.8 0.6 size 0.35
wait 0.2
key enter
hold triangle+circle red at 0.2 0.5 size 0.35, blank at 0.5 0.5 size 0.35, emblem 17 at 0.8 0.6 size 0.35 turn 90
wait 0.2
hold triangle+circle red at 0.2 0.5 size 0.35, emblem 17 at 0.8 0.6 size 0.35 turn 90
wait 0.5";

/// A home folder that holds a script named `steps`.
fn home(steps: &str) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("steps"), steps).unwrap();
    home
}

fn spellbox(home: &TempDir, args: &str) -> Command {
    let mut command = Command::new(SPELLBOX);
    command.args(args.split(' ')).current_dir(home).env("HOME", home.path()).env("XDG_CONFIG_HOME", home.path());
    command
}

fn output(mut command: Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// Each event without its time, and with its place to the nearest hundredth.
fn events(home: &TempDir, args: &str) -> Vec<Value> {
    let event = |line: &str| {
        let mut event: Value = serde_json::from_str(line).unwrap();
        event.as_object_mut().unwrap().remove("t").unwrap();
        ["x", "y"].into_iter().for_each(|axis| event[axis] = hundredths(&event[axis]));
        event
    };
    output(spellbox(home, args)).unwrap().lines().map(event).collect()
}

fn hundredths(number: &Value) -> Value {
    json!((number.as_f64().unwrap() * 100.0).round() / 100.0)
}

/// The Python that `make test` installs.
fn python(script: &str) -> Command {
    let mut command = Command::new("bash");
    command.args(["-ec", ". board/common.sh; need_python; exec python3 \"$@\"", "bash", script]).current_dir(PROJECT);
    command
}

#[test]
fn cards_arrive_move_turn_and_leave_under_steady_ids_in_a_script_and_in_its_recording() {
    let home = home(STEPS);
    let expected = [
        json!({ "event": "arrived", "id": 1, "emblem": 17, "x": 0.8, "y": 0.4, "turn": 0 }),
        json!({ "event": "arrived", "id": 2, "spell": "triangle+circle", "ink": "red", "x": 0.2, "y": 0.5, "turn": 0 }),
        json!({ "event": "arrived", "id": 3, "blank": true, "x": 0.5, "y": 0.5, "turn": 0 }),
        json!({ "event": "moved", "id": 1, "emblem": 17, "x": 0.8, "y": 0.6, "turn": 0 }),
        json!({ "event": "moved", "id": 1, "emblem": 17, "x": 0.8, "y": 0.6, "turn": 90 }),
        json!({ "event": "left", "id": 3, "blank": true, "x": 0.5, "y": 0.5, "turn": 0 }),
    ];
    assert_eq!(events(&home, "watch --script steps"), expected);
    output(spellbox(&home, "play duel --script steps --record film.mkv")).unwrap();
    assert_eq!(events(&home, "watch --replay film.mkv"), expected);
}

#[test]
fn the_table_is_the_way_up_that_the_settings_or_set_up_chose() {
    let home = home("hold circle at 0.3 0.5\nwait 0.1");
    let place = |args: &str| {
        let card = events(&home, &format!("watch --script steps {args}")).remove(0);
        json!([card["x"], card["y"], card["turn"]])
    };
    fs::write(home.path().join("box.toml"), "camera.rotation = 180").unwrap();
    assert_eq!(place("--config box.toml"), json!([0.7, 0.5, 180]));
    fs::write(home.path().join("set-up"), "open setup\nhold rectangle+rectangle turn 270\nwait 0.9").unwrap();
    output(spellbox(&home, "--script set-up --data-dir data")).unwrap();
    let saves = || fs::read(home.path().join("data/saves.db")).unwrap();
    let before = saves();
    assert_eq!(place("--data-dir data"), json!([0.5, 0.3, 90]));
    assert!(saves() == before);
}

#[test]
fn it_ends_quietly_when_its_reader_goes_though_it_has_nothing_more_to_say() {
    let home = home("hold circle\nwait 86400");
    let mut watch =
        spellbox(&home, "watch --script steps").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(watch.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(
        first.starts_with(r#"{"t":0.067,"event":"arrived","id":1,"spell":"circle","ink":"black","x":0.5"#),
        "{first}"
    );
    let ended = watch.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &*String::from_utf8_lossy(&ended.stderr)), (Some(0), ""));
}

#[test]
fn mistakes_are_named() {
    let home = home("hold circle\njump");
    for (args, complaint) in [
        ("watch --script steps", "steps: line 2: \"jump\" is not a step"),
        ("watch --replay steps", "cannot replay steps: this is not a recording"),
        ("watch --script steps --tuio 70000", "a port from 1 to 65535"),
    ] {
        let said = output(spellbox(&home, args)).unwrap_err();
        assert!(said.contains(complaint), "{said}");
    }
}

#[test]
fn python_tuio_sees_the_same_cards_and_an_empty_table_at_the_end() {
    let mut client = python("tests/watch/tuio_client.py").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(client.stdout.take().unwrap()).lines().map(Result::unwrap);
    let port: u16 = lines.next().expect("the client did not start").parse().unwrap();
    let (sender, told) = mpsc::channel();
    thread::spawn(move || lines.try_for_each(|line| sender.send(line)));

    assert_eq!(events(&home(STEPS), &format!("watch --script steps --tuio 127.0.0.1:{port}")).len(), 6);
    for expected in [
        json!(["add", 1, 17, 0.8, 0.4, 0.0]),
        json!(["add", 2, 59, 0.2, 0.5, 0.0]),
        json!(["add", 3, 0, 0.5, 0.5, 0.0]),
        json!(["update", 1, 17, 0.8, 0.6, 0.0]),
        json!(["update", 1, 17, 0.8, 0.6, 1.57]),
        json!(["remove", 3, 0, 0.5, 0.5, 0.0]),
        json!(["remove", 1, 17, 0.8, 0.6, 1.57]),
        json!(["remove", 2, 59, 0.2, 0.5, 0.0]),
    ] {
        let mut object: Value = serde_json::from_str(&told.recv_timeout(PATIENCE).unwrap()).unwrap();
        (3..6).for_each(|measure| object[measure] = hundredths(&object[measure]));
        assert_eq!(object, expected);
    }
    drop(client.stdin.take());
    assert!(client.wait().unwrap().success());
}

#[test]
fn the_manual_s_game_can_be_won_and_lost() {
    let page = include_str!("../../docs/watch.md");
    assert!(page.contains(&format!("```python\n{}```", include_str!("../../docs/examples/treasure.py"))));
    // The seed 7 buries the treasure at 0.61, 0.65.
    let play = |places: &[(f32, u16)]| {
        let step = |(x, turn): &(f32, u16)| format!("hold emblem 4 at {x} 0.65 size 0.3 turn {turn}\nwait 0.1\n");
        let home = home(&places.iter().map(step).collect::<String>());
        let mut watch = spellbox(&home, "watch --script steps").stdout(Stdio::piped()).spawn().unwrap();
        let mut game = python("docs/examples/treasure.py");
        game.arg("7").stdin(watch.stdout.take().unwrap());
        let said = output(game).unwrap();
        assert!(watch.wait().unwrap().success());
        said.lines().collect::<Vec<_>>().join(" / ")
    };
    assert_eq!(
        play(&[(0.26, 0), (0.36, 0), (0.36, 90), (0.46, 90), (0.56, 90), (0.56, 0)]),
        "Freezing / Cool / Only sand. Digs left: 2 / Warm / Burning! / You have found the treasure!"
    );
    let lost = play(&[(0.46, 0), (0.46, 90), (0.46, 180), (0.46, 270)]);
    assert!(lost.ends_with("Digs left: 1 / Your spade breaks. The treasure is lost."), "{lost}");
}
