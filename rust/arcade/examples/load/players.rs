//! Many people in many rooms, on loopback. Each keeps steering, and notes when every beat arrives.

use futures_util::{SinkExt, StreamExt};
use online::BEAT_TICKS;
use online::wire::{self, SNAPSHOT, TICK};
use serde::{Deserialize, Serialize};
use sim::{Command, TICK_MS};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Instant;
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};

/// A stick that is always turning gives a new command this often.
const STEERING_TICKS: u32 = 8;
const ON_TIME_MS: f64 = 10.0;

#[derive(Deserialize)]
pub struct Room {
    id: String,
    tokens: Vec<String>,
}

#[derive(Default)]
struct Notes {
    /// By room and match, for each beat: when its match would have begun, if the beat had come just on time.
    starts_ms: HashMap<(usize, u8), Vec<f64>>,
    /// By person, with the WebSocket's framing.
    bytes: HashMap<usize, usize>,
    closed: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    beats: usize,
    on_time: f64,
    p99_ms: f64,
    most_bytes: usize,
    closed: usize,
}

#[derive(Clone)]
pub struct Crowd {
    began: Instant,
    notes: Arc<Mutex<Notes>>,
}

impl Crowd {
    pub async fn enter(port: u16, rooms: Vec<Room>) -> anyhow::Result<Self> {
        let crowd = Self { began: Instant::now(), notes: Arc::default() };
        let config = WebSocketConfig::default().read_buffer_size(4096).write_buffer_size(0);
        for (room, Room { id, tokens }) in rooms.into_iter().enumerate() {
            for (seat, token) in tokens.into_iter().enumerate() {
                let address = format!("ws://127.0.0.1:{port}/api/rooms/{id}/socket").parse()?;
                let request =
                    ClientRequestBuilder::new(address).with_header("authorization", format!("Bearer {token}"));
                let stream = TcpStream::connect(("127.0.0.1", port)).await?;
                stream.set_nodelay(true)?;
                let (socket, _) = tokio_tungstenite::client_async_with_config(request, stream, Some(config)).await?;
                tokio::spawn(crowd.clone().play(socket, room, room * world::SEATS + seat));
            }
        }
        Ok(crowd)
    }

    async fn play(self, mut socket: WebSocketStream<TcpStream>, room: usize, person: usize) {
        let mut match_number = 0;
        while let Some(Ok(message)) = socket.next().await {
            let framing = if message.len() < 126 { 2 } else { 4 };
            *self.notes.lock().unwrap().bytes.entry(person).or_default() += message.len() + framing;
            let Message::Binary(bytes) = message else { continue };
            let words = wire::from_bytes(&bytes).expect("The server sends whole words");
            if Command(words[0]).lane() == SNAPSHOT {
                match_number = (words[0] >> 16) as u8;
                continue;
            }
            let last = words.iter().rfind(|&&word| Command(word).lane() == TICK).expect("A beat has ticks");
            let tick = Command(*last).in_lane(0).0;
            let start_ms = self.began.elapsed().as_secs_f64() * 1000.0 - f64::from(tick * TICK_MS);
            self.notes.lock().unwrap().starts_ms.entry((room, match_number)).or_default().push(start_ms);

            // Round and round on the spot, each at a moment of their own.
            let moment = tick + person as u32 * BEAT_TICKS;
            if moment.is_multiple_of(STEERING_TICKS) {
                let input = wire::input(tick + 2 * BEAT_TICKS, Command::keyed(moment / STEERING_TICKS % 8, 0));
                let _ = socket.send(Message::binary(input.to_le_bytes().to_vec())).await;
            }
        }
        self.notes.lock().unwrap().closed += 1;
    }

    /// Covers the time since the last report. A match's earliest beat is taken to be on time.
    pub fn report(&self) -> Report {
        let Notes { starts_ms, bytes, closed } = std::mem::take(&mut *self.notes.lock().unwrap());
        let mut late_ms = Vec::new();
        for starts in starts_ms.into_values() {
            let earliest = starts.iter().copied().fold(f64::INFINITY, f64::min);
            late_ms.extend(starts.iter().map(|start| start - earliest));
        }
        let (beats, on_time) = (late_ms.len(), late_ms.iter().filter(|&&late| late <= ON_TIME_MS).count());
        Report {
            beats,
            on_time: on_time as f64 / beats.max(1) as f64,
            p99_ms: if beats == 0 { 0.0 } else { *late_ms.select_nth_unstable_by(beats * 99 / 100, f64::total_cmp).1 },
            most_bytes: bytes.into_values().max().unwrap_or(0),
            closed,
        }
    }
}
