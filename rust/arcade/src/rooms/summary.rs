//! What a reader is told of a room.

use super::bout::Outcome;
use super::lobby::Member;
use super::orders::Authority;
use crate::players::{self, Player};
use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(as = Room)]
pub struct Summary {
    pub room: String,
    /// The arcade's. A page whose game can't follow the room's match can say that it has another.
    pub version: &'static str,
    /// Its owner's name, which is empty in a quick room.
    pub owner: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub owner_mark: Option<String>,
    pub is_owner_here: bool,
    pub is_yours: bool,
    /// A quick match opened it. It has no owner, and starts by itself.
    pub is_quick: bool,
    /// While anyone waits for a quick match.
    #[schema(required)]
    pub starts_in_ms: Option<u64>,
    pub is_playing: bool,
    /// Those of the next match.
    #[schema(value_type = Object)]
    pub rules: Map<String, Value>,
    /// Whether the match under way, or else the next, counts toward the top tens.
    pub counts: bool,
    /// In the order that they came.
    pub people: Vec<Person>,
    #[schema(required)]
    pub last: Option<LastMatch>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Person {
    /// Show it as text.
    name: String,
    /// Tells them from another whose name looks the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    mark: Option<String>,
    /// In the match under way, or else in the last.
    #[schema(required)]
    seat: Option<usize>,
    is_here: bool,
    is_you: bool,
    /// They want a seat in the next match. In a room with an owner, so does everyone who is here.
    is_ready: bool,
}

/// The last match to have ended
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LastMatch {
    /// From 1 in each room.
    number: u32,
    #[schema(required)]
    stopped_by: Option<Authority>,
    /// Whether it counts toward the top tens.
    counts: bool,
    /// It counts, but the top tens don't have it yet.
    is_pending: bool,
    /// The seat of the last toy standing. It is a bot's unless one of `people` sat there.
    #[schema(required)]
    winner: Option<usize>,
    /// Those who had a seat, by seat.
    people: Vec<Played>,
}

/// What one person did. What their bot did for them isn't in it, so the winner's seat may not have `won`
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Played {
    /// Show it as text.
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    mark: Option<String>,
    is_you: bool,
    won: bool,
    knockouts: u32,
    times_picked: u32,
    turns_survived: u32,
}

/// The marks of those whose names look alike.
pub struct Marks(Vec<(Player, String)>);

impl Marks {
    pub fn among<'a>(everyone: impl Iterator<Item = &'a Player>) -> Self {
        let mut distinct: Vec<&Player> = Vec::new();
        for player in everyone {
            if !distinct.iter().any(|known| known.is(player)) {
                distinct.push(player);
            }
        }
        let names = Vec::from_iter(distinct.iter().map(|player| player.shown_name()));
        let people =
            Vec::from_iter(distinct.iter().zip(&names).map(|(player, name)| (player.id.as_str(), name.as_str())));
        let marked = distinct.iter().zip(players::marks(&people));
        Self(marked.filter_map(|(&player, mark)| Some((player.clone(), mark?))).collect())
    }

    pub fn of(&self, player: &Player) -> Option<String> {
        self.0.iter().find(|(marked, _)| marked.is(player)).map(|(_, mark)| mark.clone())
    }

    /// For the game, which has only one text for each toy.
    pub fn full_name(&self, player: &Player) -> String {
        self.of(player).map_or_else(|| player.shown_name(), |mark| format!("{} #{mark}", player.shown_name()))
    }
}

/// Describes people to one reader.
pub struct Reading<'a> {
    pub reader: Option<&'a Player>,
    pub marks: &'a Marks,
}

impl Reading<'_> {
    pub fn is_you(&self, player: &Player) -> bool {
        self.reader.is_some_and(|reader| reader.is(player))
    }

    pub fn person(&self, Member { player, seat, line, .. }: &Member, wants_to_play: bool) -> Person {
        Person {
            name: player.shown_name(),
            mark: self.marks.of(player),
            seat: *seat,
            is_here: line.is_some(),
            is_you: self.is_you(player),
            is_ready: line.is_some() && wants_to_play,
        }
    }

    pub fn last_match(&self, outcome: &Outcome) -> LastMatch {
        let people = outcome.people.iter().map(|(player, record)| Played {
            name: player.shown_name(),
            mark: self.marks.of(player),
            is_you: self.is_you(player),
            won: record.won,
            knockouts: record.knockouts,
            times_picked: record.times_picked,
            turns_survived: record.turns_survived,
        });
        LastMatch {
            number: outcome.number,
            stopped_by: outcome.stopped_by,
            counts: outcome.counts,
            is_pending: outcome.storing.is_some(),
            winner: outcome.winner,
            people: people.collect(),
        }
    }
}
