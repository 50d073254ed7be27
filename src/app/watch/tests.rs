use std::{collections::BTreeSet, net::UdpSocket, time::Duration};

use game::rig::StagedCamera;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use rosc::{OscPacket, OscType};
use simulated::{HeldCard, Room, Studio};
use ui::{
    Canvas,
    input::{Place, SeenEmblem, SightRequest},
};

use super::*;
use crate::app::rig::FilmedCamera;

const FRAME: f64 = 1.0 / 30.0;

/// A sight of emblems, each with its middle and its turn.
fn sight(cards: impl IntoIterator<Item = (u8, [f32; 2], u16)>) -> Sight {
    let seen = |(number, [x, y], turn): (u8, [f32; 2], u16)| {
        let corners = [[-0.02, -0.03], [0.02, -0.03], [0.02, 0.03], [-0.02, 0.03]].map(|[dx, dy]| [x + dx, y + dy]);
        SeenEmblem { number, place: Place { corners, turn } }
    };
    Sight { emblems: cards.into_iter().map(seen).collect(), ..Sight::of_cards(Vec::new(), Canvas::new(1, 1)) }
}

#[test]
fn cards_that_lie_still_under_a_noisy_camera_say_nothing_and_a_nudge_is_told() {
    let (mut camera, mut watcher) = (FilmedCamera::default(), Watcher::default());
    camera.studio = Studio::new(640, 480, 3).with_room(Room { brightness: 0.5, ..Room::default() });
    let mut watch = |x: f32, frames: usize| {
        camera.hold(&[
            HeldCard { centre: [x, 0.5], height: 0.35, turn: 30.5, ..HeldCard::emblem(7) },
            HeldCard { centre: [0.75, 0.5], height: 0.35, turn: 359.5, ..HeldCard::new(Spell::WARD) },
        ]);
        let events = (0..frames).flat_map(|_| watcher.advance(FRAME, camera.sight(SightRequest::default()).as_slice()));
        events.map(|event| (event.event, event.id)).collect::<Vec<_>>()
    };
    assert_eq!(watch(0.25, 30), [("arrived", 1), ("arrived", 2)]);
    assert_eq!(watch(0.26, 5), [("moved", 1)]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(200) })]

    #[test]
    fn each_id_arrives_once_then_moves_and_leaves_once(
        views in vec((vec((4..7u8, [0.0..1.0f32, 0.0..1.0f32], 0..360u16), 0..3), 1..12usize), 1..12),
    ) {
        let (mut watcher, mut present, mut used) = (Watcher::default(), BTreeSet::new(), BTreeSet::new());
        for (cards, frames) in views.into_iter().chain([(Vec::new(), 12)]) {
            for Event { event, id, .. } in (0..frames).flat_map(|_| watcher.advance(FRAME, &[sight(cards.clone())])) {
                let is_in_order = match event {
                    "arrived" => used.insert(id) && present.insert(id),
                    "moved" => present.contains(&id),
                    _ => present.remove(&id),
                };
                prop_assert!(is_in_order, "{} {}", event, id);
            }
            prop_assert!(watcher.cards().map(|card| card.id).eq(present.iter().copied()));
        }
        prop_assert!(present.is_empty());
    }
}

/// A watcher whose frames go as TUIO to a socket of the test's own.
struct Link {
    watcher: Watcher,
    sender: tuio::Sender,
    client: UdpSocket,
}

impl Link {
    fn new() -> Link {
        let client = UdpSocket::bind("127.0.0.1:0").unwrap();
        client.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Link { watcher: Watcher::default(), sender: tuio::Sender::new(client.local_addr().unwrap()).unwrap(), client }
    }

    /// The values of each message in the first bundle of a frame.
    fn show(&mut self, sight: Sight) -> Vec<Vec<OscType>> {
        self.watcher.advance(FRAME, &[sight]);
        self.sender.send(self.watcher.seconds(), self.watcher.cards());
        self.receive()
    }

    fn receive(&self) -> Vec<Vec<OscType>> {
        // What does not fit an Ethernet frame is cut off, and then does not decode.
        let mut datagram = [0; 1472];
        let length = self.client.recv(&mut datagram).unwrap();
        let Ok(([], OscPacket::Bundle(bundle))) = rosc::decoder::decode_udp(&datagram[..length]) else { panic!() };
        let values = |packet| if let OscPacket::Message(message) = packet { message.args } else { panic!() };
        bundle.content.into_iter().map(values).collect()
    }
}

#[test]
fn a_full_table_goes_in_bundles_that_each_fit_a_frame_and_name_every_card() {
    let mut link = Link::new();
    let table = || sight((0..96).map(|at| (4 + at % 46, [f32::from(at % 12) / 12.0, f32::from(at / 12) / 8.0], 0)));
    link.show(table());
    let bundles: Vec<_> = [link.show(table())].into_iter().chain((1..10).map(|_| link.receive())).collect();
    let mut placed = BTreeSet::new();
    for bundle in bundles {
        let [source, alive, sets @ .., frame] = &bundle[..] else { panic!() };
        assert_eq!((&source[0], &alive[0], alive.len()), (&"source".into(), &"alive".into(), 1 + 96));
        assert_eq!(frame, &["fseq".into(), OscType::Int(2)]);
        placed.extend(sets.iter().map(|set| set[1].clone().int().unwrap()));
    }
    assert!(placed.into_iter().eq(1..=96));
}

#[test]
fn speeds_are_in_views_and_turns_a_second_and_return_to_nothing() {
    let mut link = Link::new();
    let mut measures = |step: u16| {
        // The turn passes from 354 degrees through 0.
        let bundle = link.show(sight([(9, [0.2 + 0.01 * f32::from(step), 0.5], (336 + 6 * step) % 360)]));
        bundle[2].iter().filter_map(|value| value.clone().float()).collect::<Vec<f32>>()
    };
    let is_near =
        |got: &[f32], wanted: [f32; 8]| got.len() == 8 && got.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 0.01);
    let moving = (0..=4).map(&mut measures).collect::<Vec<_>>();
    assert!(is_near(&moving[2], [0.22, 0.5, 348_f32.to_radians(), 0.3, 0.0, 0.5, 9.0, 15.0]), "{moving:?}");
    assert!(is_near(&moving[4], [0.24, 0.5, 0.0, 0.3, 0.0, 0.5, 0.0, 0.0]), "{moving:?}");
    let resting = [4; 8].map(measures);
    assert!(is_near(&resting[7], [0.24, 0.5, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]), "{resting:?}");
}

/// Nothing is sent, and no name is looked up.
#[test]
fn an_address_is_this_machine_s_unless_it_names_another() {
    for (typed, meant) in [
        ("", "127.0.0.1:3333"),
        ("4000", "127.0.0.1:4000"),
        (":4000", "127.0.0.1:4000"),
        ("127.0.0.2", "127.0.0.2:3333"),
        ("127.0.0.2:9", "127.0.0.2:9"),
        ("::1", "[::1]:3333"),
        ("[::1]:9", "[::1]:9"),
    ] {
        assert_eq!(tuio::address(typed).unwrap().to_string(), meant);
    }
    for typed in ["0", "70000", "127.0.0.1:", "127.0.0.1:port"] {
        assert!(tuio::address(typed).unwrap_err().ends_with("such as 127.0.0.1:3333"), "{typed}");
    }
}

#[test]
fn the_manual_gives_each_spell_s_class() {
    for spell in Spell::ALL {
        let row = format!("| {} | `{spell}` |", tuio::class(Face::Spell(spell)));
        assert!(include_str!("../../../docs/watch.md").contains(&row), "{row}");
    }
}
