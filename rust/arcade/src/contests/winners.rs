//! Whom a draw's first lots stand for now.

use super::contest::Contest;
use crate::calendar;
use crate::database::Transaction;
use serde::Serialize;
use utoipa::ToSchema;

/// There are as many reserves as winners, or else this many.
const FEWEST_RESERVES: i64 = 10;

#[derive(Serialize, ToSchema)]
#[schema(as = Entrant)]
pub struct Named {
    pub id: String,
    /// Show it as text.
    pub name: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Winner {
    pub lot: String,
    /// Null once they have been erased, or have withdrawn. Of several who gave one address, it is the first to have
    /// entered who isn't banned.
    #[schema(required)]
    pub player: Option<Named>,
    #[schema(required)]
    pub address: Option<String>,
    pub is_banned: bool,
    /// The id that no answer shows.
    #[serde(skip)]
    pub holder: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Draw {
    #[schema(format = DateTime)]
    pub at: String,
    seed: String,
    /// How many there were.
    lots: i64,
    pub winners: Vec<Winner>,
    /// The next lots, in order: as many as the winners, and at least ten.
    pub reserves: Vec<Winner>,
}

impl Draw {
    /// There is none until it has been made.
    pub async fn find(transaction: &mut Transaction, contest: &Contest) -> sqlx::Result<Option<Self>> {
        let Some(drawn_ms) = contest.drawn_ms else { return Ok(None) };
        let (lots,) = transaction.one("SELECT lots FROM contests WHERE id = $1", &[&contest.id]).await?;
        let statement = "SELECT drawn.lot, drawn.player, handle, name, address, banned_ms IS NOT NULL
            FROM (
              SELECT hash, lot, (
                SELECT player FROM holders WHERE lot = lots.lot
                ORDER BY (SELECT banned_ms IS NOT NULL FROM players WHERE id = player), entered_ms, player LIMIT 1
              ) AS player
              FROM lots WHERE contest = $1 ORDER BY hash LIMIT $2
            ) AS drawn
              LEFT JOIN holders ON holders.lot = drawn.lot AND holders.player = drawn.player
              LEFT JOIN players ON players.id = drawn.player
            ORDER BY hash";
        let count = contest.plan.winners;
        let rows = transaction.all(statement, &[&contest.id, &(count + count.max(FEWEST_RESERVES))]).await?;
        let mut drawn = rows.into_iter().map(|(lot, holder, id, name, address, is_banned)| {
            let player = Option::zip(id, name).map(|(id, name)| Named { id, name });
            Winner { lot, player, address, is_banned, holder }
        });
        let winners = drawn.by_ref().take(count as usize).collect();
        Ok(Some(Self {
            at: calendar::moment(drawn_ms),
            seed: contest.seed.clone(),
            lots,
            winners,
            reserves: drawn.collect(),
        }))
    }
}
