//! What anyone can read of a contest. The only address in it is the reader's own.

use super::contest::{Contest, Shown};
use super::winners::Draw;
use crate::arcade::Shared;
use crate::calendar::{self, now_ms};
use crate::daily::rows;
use crate::database::Transaction;
use crate::http::Segment;
use crate::naming;
use crate::players::Player;
use crate::refusal::Answer;
use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ContestStandings)]
pub struct Standings {
    contest: Shown,
    /// The arcade's own clock.
    #[schema(format = DateTime)]
    now: String,
    #[schema(max_items = 10)]
    top: Vec<Row>,
    /// The reader's row, with up to two above it and two below. Empty if they have none.
    #[schema(max_items = 5)]
    around: Vec<Row>,
    #[schema(required)]
    you: Option<Row>,
    /// The reader's.
    #[schema(required)]
    entry: Option<Entry>,
    #[schema(required)]
    draw: Option<Drawn>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(as = ContestRow)]
struct Row {
    place: i64,
    /// Show it as text.
    name: String,
    /// Tells this entrant from another in the same answer whose name looks alike.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    mark: Option<String>,
    score: i64,
    is_you: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Entry {
    address: String,
    /// After the draw, the one that stood for the address.
    lot: String,
    #[schema(format = DateTime)]
    entered_at: String,
    /// A run that counts has won bronze or better, as the draw asks.
    has_medal: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Drawn {
    #[schema(format = DateTime)]
    at: String,
    winners: Vec<DrawnLot>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct DrawnLot {
    lot: String,
    /// Null for one who has since been banned or erased, or has withdrawn. Show it as text.
    #[schema(required)]
    name: Option<String>,
    is_you: bool,
}

/// A contest, its top ten, and the player's own place and entry
#[utoipa::path(get, path = "/contests/{id}", operation_id = "read_contest", params(("id" = String, Path)),
    security((), ("guest" = []), ("guestToken" = []), ("account" = [])),
    responses((status = 200, description = "Equal scores share a place", body = Standings)))]
pub async fn read(
    State(arcade): State<Shared>,
    player: Option<Player>,
    Segment(id): Segment,
) -> Answer<Json<Standings>> {
    Standings::find(arcade, &mut arcade.database.read().await?, &id, player.as_ref()).await.map(Json)
}

impl Standings {
    pub(super) async fn find(
        arcade: Shared,
        transaction: &mut Transaction,
        id: &str,
        reader: Option<&Player>,
    ) -> Answer<Self> {
        let contest = Contest::find(transaction, id).await?.unless_deleted()?;
        let (ladder, mut around, mut entry, mut held) = (contest.ladder(), Vec::new(), None, Vec::new());
        if let Some(reader) = reader {
            if let Some(standing) = ladder.standing(transaction, &reader.id).await? {
                around = rows::around(transaction, ladder, reader, &standing).await?;
            }
            held = lots_held(transaction, &contest, reader).await?;
            entry = Entry::find(transaction, id, reader, &held).await?;
        }
        let mut top = rows::top(transaction, ladder, 10, reader).await?;
        let shown = Vec::from_iter(top.iter_mut().chain(&mut around));
        rows::name(transaction, shown).await?;
        let draw = match Draw::find(transaction, &contest).await? {
            Some(draw) => Some(Drawn::of(transaction, draw, &held).await?),
            None => None,
        };
        Ok(Self {
            contest: contest.shown(transaction, &arcade.settings.zone).await?,
            now: calendar::moment(now_ms()),
            top: top.iter().map(Row::from).collect(),
            you: around.iter().find(|row| row.is_you).map(Row::from),
            around: around.iter().map(Row::from).collect(),
            entry,
            draw,
        })
    }
}

/// Two guests who were linked after the draw hold the lots of both.
async fn lots_held(transaction: &mut Transaction, contest: &Contest, reader: &Player) -> sqlx::Result<Vec<String>> {
    if contest.drawn_ms.is_none() {
        return Ok(Vec::new());
    }
    let statement = "SELECT lot FROM holders WHERE player = $1 AND contest || '' = $2 ORDER BY entered_ms";
    Ok(transaction.all(statement, &[&reader.id, &contest.id]).await?.into_iter().map(|(lot,)| lot).collect())
}

impl From<&rows::Row> for Row {
    fn from(row: &rows::Row) -> Self {
        Self { place: row.place, name: row.name.clone(), mark: row.mark.clone(), score: row.score, is_you: row.is_you }
    }
}

impl Entry {
    async fn find(
        transaction: &mut Transaction,
        id: &str,
        reader: &Player,
        held: &[String],
    ) -> sqlx::Result<Option<Self>> {
        let statement = "SELECT address, lot, entered_ms, has_medal = 1 FROM entries JOIN totals USING (player)
            WHERE player = $1 AND contest || '' = $2 AND game || '' = $2";
        let found = transaction.first(statement, &[&reader.id, &id]).await?;
        Ok(found.map(|(address, own, entered_ms, has_medal)| {
            let lot = held.first().filter(|_| !held.contains(&own)).cloned().unwrap_or(own);
            Self { address, lot, entered_at: calendar::moment(entered_ms), has_medal }
        }))
    }
}

impl Drawn {
    async fn of(transaction: &mut Transaction, mut draw: Draw, held: &[String]) -> Answer<Self> {
        let named =
            draw.winners.iter_mut().filter_map(|it| Some((it.holder.as_deref()?, &mut it.player.as_mut()?.name)));
        let named = Vec::from_iter(named);
        naming::show(transaction, named).await?;
        let winners = draw.winners.into_iter().map(|winner| DrawnLot {
            name: winner.player.filter(|_| !winner.is_banned).map(|player| player.name),
            is_you: held.contains(&winner.lot),
            lot: winner.lot,
        });
        Ok(Self { at: draw.at, winners: winners.collect() })
    }
}
