//! Gives a player all that is kept of them. A table that holds anything of a player's needs a line in [`TABLES`].

use crate::arcade::Shared;
use crate::calendar::{self, now_ms};
use crate::database::Record;
use crate::players::{Player, remains};
use crate::refusal::{Answer, Refusal};
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use utoipa::ToSchema;

/// Each table's name, and its rows for the player `$1`. A column whose name ends in `_at` is a moment in milliseconds,
/// and one in `_json` is JSON. Staff can read an export too, so it has nothing that would let them act as the player.
const TABLES: &[(&str, &str)] = &[
    (
        "players",
        "SELECT handle AS id, id AS stored_as, name, banned_ms AS banned_at, name_locked_ms AS name_locked_at,
          name_given_ms AS name_given_at, seen_ms AS seen_at, token_expires_ms AS token_expires_at
        FROM players WHERE id = $1 OR merged_into = $1 ORDER BY merged_into IS NOT NULL, 1",
    ),
    ("name_keys", "SELECT key FROM name_keys WHERE player = $1 ORDER BY 1"),
    ("tokens", "SELECT issued_ms AS issued_at, ended_ms AS ended_at FROM tokens WHERE player = $1 ORDER BY 1"),
    ("passes", "SELECT expires_ms AS expires_at FROM passes WHERE player = $1"),
    (
        "saves",
        "SELECT game, version, state AS state_json FROM saves
        WHERE player IN (SELECT id FROM players WHERE id = $1 OR merged_into = $1) ORDER BY 1, 2",
    ),
    (
        "attempts",
        "SELECT game, day, number, issued_ms AS issued_at, backdated_ms FROM attempts WHERE player = $1 ORDER BY 2, 1, 3",
    ),
    (
        "runs",
        "SELECT id, game, day, number AS attempt, score, play_ms, took_ms, repeats, hidden_ms AS hidden_at, replay
        FROM attempts JOIN runs USING (ticket) WHERE player = $1 ORDER BY 3, 2, 4",
    ),
    (
        "struck",
        "SELECT game, day, number AS attempt FROM attempts JOIN struck USING (ticket) WHERE player = $1 ORDER BY 2, 1, 3",
    ),
    (
        "flags",
        "SELECT run, reason, sign, amount, other FROM attempts JOIN runs USING (ticket) JOIN flags ON run = id
        WHERE player = $1 ORDER BY 1, 2",
    ),
    (
        "doubts",
        "SELECT run, dismissed_ms AS dismissed_at FROM attempts JOIN runs USING (ticket) JOIN doubts ON run = id
        WHERE player = $1 ORDER BY 1",
    ),
    (
        "unexamined",
        "SELECT run FROM attempts JOIN runs USING (ticket) JOIN unexamined ON run = id WHERE player = $1 ORDER BY 1",
    ),
    // The hash of the address is shown to nobody.
    (
        "newcomers",
        "SELECT since_ms AS crowd_began_at, guests AS guests_with_runs FROM newcomers JOIN crowds ON id = crowd
        WHERE player = $1",
    ),
    ("bests", "SELECT game, day, score, set_ms AS set_at, run FROM bests WHERE player = $1 ORDER BY 2, 1"),
    ("visits", "SELECT day FROM visits WHERE player = $1 ORDER BY 1"),
    ("counts", "SELECT NULLIF(season, '') AS season, statistic, amount FROM counts WHERE player = $1 ORDER BY 1, 2"),
    (
        "members",
        "SELECT name AS league, joined_ms AS joined_at FROM members JOIN leagues ON id = league
        WHERE player = $1 ORDER BY 2",
    ),
    ("leagues", "SELECT name FROM leagues WHERE named_by = $1 ORDER BY 1"),
    (
        "entries",
        "SELECT contest, name, address, lot, entered_ms AS entered_at, consented_ms AS consented_at, terms
        FROM entries JOIN contests ON id = contest JOIN wordings ON hash = entries.wording WHERE player = $1 ORDER BY 5",
    ),
    ("totals", "SELECT game AS contest, score, set_ms AS set_at, has_medal FROM totals WHERE player = $1 ORDER BY 1"),
    ("holders", "SELECT contest, lot, address, entered_ms AS entered_at FROM holders WHERE player = $1 ORDER BY 4"),
    ("deeds", "SELECT at_ms AS done_at, kind, subject, was, became FROM deeds WHERE player = $1 ORDER BY 1"),
];

/// The same, for what an earlier erasure of the account has left. Here `$1` is the hash that it is kept under.
const REMAINS: &[(&str, &str)] = &[
    (
        "kept_attempts",
        "SELECT game, day, used, until_ms AS dropped_at FROM kept_attempts WHERE account = $1 ORDER BY 2, 1",
    ),
    (
        "ended_tokens",
        "SELECT erased_ms AS erased_at, issued_ms AS issued_at, expires_ms AS expires_at, until_ms AS dropped_at
        FROM ended_tokens WHERE account = $1",
    ),
];

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Export {
    #[schema(format = DateTime)]
    exported_at: String,
    /// The player's rows of each table, as docs/privacy.md describes them. Later releases may add tables and fields.
    #[schema(value_type = BTreeMap<String, Vec<Object>>)]
    data: BTreeMap<String, Vec<Map<String, Value>>>,
}

/// All that is kept of the player, as a file
#[utoipa::path(get, path = "/me/export", operation_id = "export_me",
    responses((status = 200, description = "The file", body = Export)))]
pub async fn own(State(arcade): State<Shared>, player: Player) -> Answer<Response> {
    file(arcade, &player).await
}

pub async fn file(arcade: Shared, player: &Player) -> Answer<Response> {
    let (mut transaction, mut tables) = (arcade.database.read().await?, Vec::new());
    for (list, key) in [(TABLES, &player.id), (REMAINS, &remains::hash(arcade, &player.id))] {
        for (table, statement) in list {
            tables.push((*table, transaction.all::<Record>(statement, &[key]).await?));
        }
    }
    drop(transaction);
    // Saves and replays may come to megabytes.
    let json = tokio::task::spawn_blocking(|| {
        let data =
            tables.into_iter().map(|(table, rows)| (camel_case(table), rows.into_iter().map(readable).collect()));
        serde_json::to_vec_pretty(&Export { exported_at: calendar::moment(now_ms()), data: data.collect() })
    });
    let name = format!("attachment; filename=\"arcade-player-{}.json\"", player.handle);
    let headers = [(CONTENT_TYPE, "application/json"), (CONTENT_DISPOSITION, &name)];
    Ok((headers, json.await?.map_err(Refusal::fault)?).into_response())
}

fn readable(Record(columns): Record) -> Map<String, Value> {
    let field = |(name, value): (String, Value)| match (name.strip_suffix("_json"), value.as_str(), value.as_i64()) {
        (Some(name), Some(text), _) => (camel_case(name), serde_json::from_str(text).unwrap_or_else(|_| text.into())),
        (_, _, Some(ms)) if name.ends_with("_at") => (camel_case(&name), calendar::moment(ms).into()),
        _ => (camel_case(&name), value),
    };
    columns.into_iter().map(field).collect()
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}
