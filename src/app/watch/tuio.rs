//! Sends the cards on the table as the objects of TUIO 1.1, in its profile `/tuio/2Dobj`.
//!
//! Every frame tells the whole table, so a lost datagram or a client that starts late misses nothing.

use std::{
    collections::BTreeMap,
    f32::consts::TAU,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket},
};

use anyhow::Context;
use rosc::{OscBundle, OscMessage, OscPacket, OscType};
use ui::input::{Face, TrackedCard};

const USUAL_PORT: u16 = 3333;
/// With the ids of all the cards that the tracker can hold, a bundle of this many still fits one Ethernet frame.
const OBJECTS_PER_BUNDLE: usize = 10;
/// The class of the first spell. Emblems have their own numbers, which are all lower.
const FIRST_SPELL_CLASS: i32 = 50;
/// A card that has not moved for this long has stopped.
const STOPPED_SECONDS: f64 = 0.2;

/// Reads `HOST:PORT`, either part alone, or nothing at all. The host is this machine unless one is named.
pub fn address(text: &str) -> Result<SocketAddr, String> {
    let found = match text.parse::<IpAddr>() {
        Ok(host) => Ok(vec![(host, USUAL_PORT).into()].into_iter()),
        Err(_) if text.is_empty() => Ok(vec![(Ipv4Addr::LOCALHOST, USUAL_PORT).into()].into_iter()),
        Err(_) if text.bytes().all(|byte| byte.is_ascii_digit()) => format!("127.0.0.1:{text}").to_socket_addrs(),
        Err(_) if text.starts_with(':') => format!("127.0.0.1{text}").to_socket_addrs(),
        Err(_) if text.contains(':') => text.to_socket_addrs(),
        Err(_) => (text, USUAL_PORT).to_socket_addrs(),
    };
    let cure = "write a host and a port from 1 to 65535, such as 127.0.0.1:3333";
    // Most clients listen only on IPv4, and `localhost` stands for both kinds.
    let best = found.map_err(|error| format!("{error}: {cure}"))?.min_by_key(SocketAddr::is_ipv6);
    best.filter(|address| address.port() != 0).ok_or_else(|| cure.to_owned())
}

/// What reacTIVision would call the id of its fiducial.
pub(super) fn class(face: Face) -> i32 {
    match face {
        Face::Blank => 0,
        Face::Emblem(number) => number.into(),
        Face::Spell(spell) => FIRST_SPELL_CLASS + spell.index() as i32,
    }
}

/// A card as TUIO measures it. Distances are shares of the view, and turns are whole turns.
#[derive(Clone, Copy)]
struct Object {
    class: i32,
    centre: [f32; 2],
    turn: f32,
    /// When it last moved, in seconds since the start.
    moved_at: f64,
    velocity: [f32; 2],
    turning: f32,
    /// How fast its speed and its turning have changed.
    acceleration: [f32; 2],
}

impl Object {
    fn at_rest(card: &TrackedCard, now: f64) -> Object {
        let (class, centre, turn) = (class(card.face), super::centre(card), f32::from(card.place.turn) / 360.0);
        Object { class, centre, turn, moved_at: now, velocity: [0.0; 2], turning: 0.0, acceleration: [0.0; 2] }
    }

    /// The same object, now that it lies as `card` does.
    fn followed(self, card: &TrackedCard, now: f64) -> Object {
        let (next, passed) = (Object::at_rest(card, now), now - self.moved_at);
        if (next.centre, next.turn) == (self.centre, self.turn) {
            return if passed < STOPPED_SECONDS { self } else { Object { moved_at: self.moved_at, ..next } };
        }
        // A recording may hold a frame that took no time.
        let seconds = passed.clamp(0.001, STOPPED_SECONDS) as f32;
        let velocity = [0, 1].map(|axis| (next.centre[axis] - self.centre[axis]) / seconds);
        let turning = ((next.turn - self.turn + 0.5).rem_euclid(1.0) - 0.5) / seconds;
        let speed = |[x, y]: [f32; 2]| x.hypot(y);
        let acceleration = [speed(velocity) - speed(self.velocity), turning - self.turning].map(|gain| gain / seconds);
        Object { velocity, turning, acceleration, ..next }
    }

    /// The message `set s i x y a X Y A m r`.
    fn set(&self, session: i32) -> OscPacket {
        let measures = [&self.centre[..], &[self.turn * TAU], &self.velocity, &[self.turning], &self.acceleration];
        let ids = [session, self.class].map(OscType::Int);
        message("set", ids.into_iter().chain(measures.concat().into_iter().map(OscType::Float)))
    }
}

fn message(command: &str, values: impl IntoIterator<Item = OscType>) -> OscPacket {
    let args = [OscType::String(command.to_owned())].into_iter().chain(values).collect();
    OscPacket::Message(OscMessage { addr: "/tuio/2Dobj".to_owned(), args })
}

/// It tells the client of an empty table when it is dropped.
pub struct Sender {
    socket: UdpSocket,
    client: SocketAddr,
    /// By their sessions' ids, which are those of the events.
    objects: BTreeMap<i32, Object>,
    frame: i32,
    is_failing: bool,
}

impl Sender {
    pub fn new(client: SocketAddr) -> anyhow::Result<Sender> {
        let own: IpAddr = match client.ip() {
            // Then nothing is open to the network.
            host if host.is_loopback() => host,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let socket = UdpSocket::bind((own, 0)).with_context(|| format!("cannot send TUIO to {client}"))?;
        log::info!("tuio: sending to {client}");
        Ok(Sender { socket, client, objects: BTreeMap::new(), frame: 0, is_failing: false })
    }

    /// Sends one frame. A network that is down is logged, and tried again with the next.
    pub fn send<'a>(&mut self, now: f64, cards: impl Iterator<Item = &'a TrackedCard>) {
        let object = |card: &TrackedCard| {
            let session = card.id as i32;
            let known = self.objects.get(&session);
            (session, known.map_or_else(|| Object::at_rest(card, now), |known| known.followed(card, now)))
        };
        self.objects = cards.map(object).collect();
        self.frame = self.frame.checked_add(1).unwrap_or(1);
        let sent = self.bundles().iter().try_for_each(|bundle| self.socket.send_to(bundle, self.client).map(drop));
        if let (Err(error), false) = (&sent, self.is_failing) {
            log::warn!("tuio: cannot send to {}: {error}", self.client);
        }
        self.is_failing = sent.is_err();
    }

    /// Each names all the objects that are alive, as the protocol asks, and gives the places of some.
    fn bundles(&self) -> Vec<Vec<u8>> {
        let sets: Vec<OscPacket> = self.objects.iter().map(|(&session, object)| object.set(session)).collect();
        let bundle = |sets: &[OscPacket]| {
            let source = message("source", [OscType::String("spellbox".to_owned())]);
            let alive = message("alive", self.objects.keys().copied().map(OscType::Int));
            let content = [&[source, alive], sets, &[message("fseq", [OscType::Int(self.frame)])]].concat();
            // This time means "at once".
            let bundle = OscPacket::Bundle(OscBundle { timetag: (0, 1).into(), content });
            rosc::encoder::encode(&bundle).expect("writing to memory cannot fail")
        };
        if sets.is_empty() { vec![bundle(&[])] } else { sets.chunks(OBJECTS_PER_BUNDLE).map(bundle).collect() }
    }
}

impl Drop for Sender {
    fn drop(&mut self) {
        self.send(0.0, [].into_iter());
    }
}
