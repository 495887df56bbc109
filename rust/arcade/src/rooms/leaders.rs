//! Who leads in each of Mallet Ring's counts.

use super::counts::{STATISTICS, TOTAL};
use crate::arcade::Shared;
use crate::database::Transaction;
use crate::http::Params;
use crate::naming;
use crate::players::{self, Player};
use crate::refusal::{Answer, Reason};
use crate::{calendar, settings};
use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Which {
    /// Without it, this one.
    #[param(nullable = false, min_length = 1, max_length = 40, pattern = r"^[^\x00-\x1f\x7f-\x9f]+$")]
    season: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Leaders {
    season: String,
    in_season: Tables,
    total: Tables,
}

/// In the order of [`STATISTICS`].
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(description = "A table for each count")]
struct Tables {
    wins: Table,
    knockouts: Table,
    times_picked: Table,
    matches: Table,
    turns_survived: Table,
}

#[derive(Default, Serialize, ToSchema)]
struct Table {
    #[schema(max_items = 10)]
    top: Vec<Leader>,
    /// The reader's own count.
    yours: i64,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Leader {
    place: usize,
    /// Show it as text.
    name: String,
    /// Tells them from another whose name looks the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    mark: Option<String>,
    count: i64,
    is_you: bool,
}

/// Mallet Ring's top tens, for a season and in total
#[utoipa::path(get, path = "/leaders", security((), ("guest" = []), ("account" = [])), params(Which),
    responses((status = 200, description = "The tables", body = Leaders)))]
pub async fn leaders(
    State(arcade): State<Shared>,
    player: Option<Player>,
    Params(Which { season }): Params<Which>,
) -> Answer<Json<Leaders>> {
    let season = season.as_deref().map_or_else(|| Ok(calendar::season(&arcade.settings)), settings::season);
    let season = season.map_err(|why| Reason::BadRequest.because(format!("{why}.")))?;
    let reader = player.as_ref().map_or("", |player| &player.id);
    let transaction = &mut arcade.database.read().await?;
    let (in_season, total) = (tables(transaction, &season, reader).await?, tables(transaction, TOTAL, reader).await?);
    Ok(Json(Leaders { season, in_season, total }))
}

async fn tables(transaction: &mut Transaction, season: &str, reader: &str) -> Answer<Tables> {
    let statement = "SELECT statistic, amount FROM counts WHERE season = $1 AND player = $2";
    let own: Vec<(String, i64)> = transaction.all(statement, &[&season, &reader]).await?;
    let mut tables: [Table; 5] = Default::default();
    for (table, statistic) in tables.iter_mut().zip(STATISTICS) {
        let statement = "SELECT player, (SELECT name FROM players WHERE id = player), amount FROM counts
            WHERE season = $1 AND statistic = $2 AND (SELECT banned_ms FROM players WHERE id = player) IS NULL
            ORDER BY amount DESC LIMIT 10";
        let mut rows: Vec<(String, String, i64)> = transaction.all(statement, &[&season, &statistic]).await?;
        naming::show(transaction, rows.iter_mut().map(|(id, name, _)| (id.as_str(), name)).collect()).await?;
        let marks = players::marks(&Vec::from_iter(rows.iter().map(|(id, name, _)| (id.as_str(), name.as_str()))));
        for ((id, name, count), mark) in rows.into_iter().zip(marks) {
            let place = 1 + table.top.iter().filter(|above| above.count > count).count();
            table.top.push(Leader { place, name, mark, count, is_you: id == reader });
        }
        table.yours = own.iter().find(|(name, _)| name == statistic).map_or(0, |(_, amount)| *amount);
    }
    let [wins, knockouts, times_picked, matches, turns_survived] = tables;
    Ok(Tables { wins, knockouts, times_picked, matches, turns_survived })
}
