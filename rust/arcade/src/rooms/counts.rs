//! What each player has done in all their matches, for the season and in total, and who leads in each.

use crate::arcade::Shared;
use crate::http::Params;
use crate::players::Player;
use crate::refusal::{Answer, Reason};
use crate::settings;
use axum::Json;
use axum::extract::State;
use online::Record;
use serde_json::{Map, Value, json};

const STATISTICS: [&str; 5] = ["wins", "knockouts", "timesPicked", "matches", "turnsSurvived"];
/// The season that the totals are kept under.
const TOTAL: &str = "";

/// Takes each player's id, and their record of a finished match.
pub async fn add(arcade: Shared, mut records: Vec<(String, Record)>) {
    // Two matches can share players, and must not wait for each other.
    records.sort_by(|(one, _), (other, _)| one.cmp(other));
    let season = arcade.settings.season();
    let written = async {
        let mut transaction = arcade.database.writer.begin().await?;
        for (player, Record { won, knockouts, times_picked, turns_survived }) in records {
            for (statistic, amount) in STATISTICS.iter().zip([won.into(), knockouts, times_picked, 1, turns_survived]) {
                let upsert = sqlx::query(
                    "INSERT INTO counts VALUES ($1, $3, $4, $5), ($2, $3, $4, $5)
                     ON CONFLICT (season, player, statistic) DO UPDATE SET amount = counts.amount + $5",
                );
                if amount > 0 {
                    let upsert = upsert.bind(TOTAL).bind(&season).bind(&player).bind(*statistic);
                    upsert.bind(i64::from(amount)).execute(&mut *transaction).await?;
                }
            }
        }
        transaction.commit().await
    };
    if let Err(error) = written.await {
        tracing::error!("A match's counts are lost: {error}");
    }
}

#[derive(serde::Deserialize)]
pub struct Which {
    season: Option<String>,
}

pub async fn leaders(
    State(arcade): State<Shared>,
    player: Option<Player>,
    Params(Which { season }): Params<Which>,
) -> Answer<Json<Value>> {
    let season = season.as_deref().map_or_else(|| Ok(arcade.settings.season()), settings::season);
    let season = season.map_err(|why| Reason::BadRequest.because(format!("{why}.")))?;
    let reader = player.as_ref().map_or("", |player| &player.id);
    let (in_season, total) = (tables(arcade, &season, reader).await?, tables(arcade, TOTAL, reader).await?);
    Ok(Json(json!({ "season": season, "inSeason": in_season, "total": total })))
}

/// For each statistic, the top ten and the reader's own count.
async fn tables(arcade: Shared, season: &str, reader: &str) -> sqlx::Result<Map<String, Value>> {
    let own = sqlx::query_as("SELECT statistic, amount FROM counts WHERE season = $1 AND player = $2");
    let own: Vec<(String, i64)> = own.bind(season).bind(reader).fetch_all(&arcade.database.reader).await?;
    let mut tables = Map::new();
    for statistic in STATISTICS {
        let rows: Vec<(String, String, i64)> = sqlx::query_as(
            "SELECT player, (SELECT name FROM players WHERE id = player), amount FROM counts
             WHERE season = $1 AND statistic = $2 ORDER BY amount DESC LIMIT 10",
        )
        .bind(season)
        .bind(statistic)
        .fetch_all(&arcade.database.reader)
        .await?;
        let top = rows.iter().map(|(id, name, amount)| {
            let place = 1 + rows.iter().filter(|(.., other)| other > amount).count();
            json!({ "place": place, "name": name, "count": amount, "isYou": id == reader })
        });
        let yours = own.iter().find(|(name, _)| name == statistic).map_or(0, |(_, amount)| *amount);
        tables.insert(statistic.to_owned(), json!({ "top": Vec::from_iter(top), "yours": yours }));
    }
    Ok(tables)
}
