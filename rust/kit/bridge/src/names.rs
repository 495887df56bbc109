//! The names that both sides use. The compiler writes them as text into a custom section of the module, which the build
//! turns into TypeScript and then strips.
//!
//! A line `# <kind> <name>` opens a table, and each line after it is a member's name and its value.

use crate::game::MOST_ACTIONS;
use crate::gauges::numbers_in;
use crate::{CommonCue, CommonGauges, Game, Gauges, Names, Subject};
use props::Shot;
use sim::replay::Length;
use sim::{Named, Rules};

/// So that a frame's cues stay a positive 32-bit integer.
const MOST_CUES: usize = 31;

/// A `for` loop, which constant functions can't have.
macro_rules! each {
    ($index:ident in $items:expr => $body:expr) => {{
        let mut $index = 0;
        while $index < $items.len() {
            $body;
            $index += 1;
        }
    }};
}

pub const fn length<G: Game>() -> usize {
    write::<G>(&mut [])
}

pub const fn text<G: Game, const LENGTH: usize>() -> [u8; LENGTH] {
    let mut text = [0; LENGTH];
    write::<G>(&mut text);
    text
}

/// Writes as much as fits, and returns the whole length.
const fn write<G: Game>(bytes: &mut [u8]) -> usize {
    assert!(G::Action::ALL.len() <= MOST_ACTIONS, "The game has too many actions");
    assert!(CommonCue::ALL.len() + G::Cue::ALL.len() <= MOST_CUES, "The game has too many cues");
    let mut text = Text { bytes, length: 0 };
    text.list("common-enum", "Shot", Shot::NAMES);
    text.list("common-enum", "Subject", Subject::NAMES);
    text.bits("common-enum", "CommonCue", CommonCue::NAMES, 0);
    text.fields("common-enum", "CommonGauge", CommonGauges::FIELDS, 0);
    text.bits("enum", "Action", G::Action::NAMES, 0);
    text.bits("enum", "Cue", G::Cue::NAMES, CommonCue::ALL.len());
    text.fields("enum", "Gauge", G::Gauges::FIELDS, numbers_in::<CommonGauges>());
    text.open("sizes", "Sizes");
    text.numbered("gauges", numbers_in::<CommonGauges>() + numbers_in::<G::Gauges>());
    text.numbered("text", <G::World as Rules>::Length::CHARACTERS);
    each!(table in G::NAMES => match G::NAMES[table] {
        Names::Swatches(swatches) => text.record("SWATCHES", swatches),
        Names::Record(name, entries) => text.record(name, entries),
        Names::List(name, members) => text.list("list", name, members),
        Names::Fields(name, fields, count) => {
            text.fields("enum", name, fields, 0);
            text.numbered("count", count);
        }
    });
    text.length
}

struct Text<'a> {
    bytes: &'a mut [u8],
    length: usize,
}

impl Text<'_> {
    const fn record(&mut self, name: &str, entries: &[(&str, &str)]) {
        self.open("record", name);
        each!(entry in entries => self.put(&[entries[entry].0, " ", entries[entry].1, "\n"]));
    }

    const fn list(&mut self, kind: &str, name: &str, members: &[&str]) {
        self.open(kind, name);
        each!(member in members => self.numbered(members[member], member));
    }

    const fn bits(&mut self, kind: &str, name: &str, members: &[&str], first: usize) {
        self.open(kind, name);
        each!(member in members => self.numbered(members[member], 1 << (first + member)));
    }

    const fn fields(&mut self, kind: &str, name: &str, fields: &[(&str, usize)], first: usize) {
        self.open(kind, name);
        each!(field in fields => self.numbered(fields[field].0, first + fields[field].1));
    }

    const fn open(&mut self, kind: &str, name: &str) {
        self.put(&["# ", kind, " ", name, "\n"]);
    }

    const fn numbered(&mut self, name: &str, number: usize) {
        self.put(&[name, " "]);
        self.digits(number);
        self.put(&["\n"]);
    }

    const fn digits(&mut self, number: usize) {
        if number >= 10 {
            self.digits(number / 10);
        }
        self.byte(b'0' + (number % 10) as u8);
    }

    const fn put(&mut self, pieces: &[&str]) {
        each!(piece in pieces => each!(at in pieces[piece] => self.byte(pieces[piece].as_bytes()[at])));
    }

    const fn byte(&mut self, byte: u8) {
        if self.length < self.bytes.len() {
            self.bytes[self.length] = byte;
        }
        self.length += 1;
    }
}
