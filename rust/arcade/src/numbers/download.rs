//! Every day's sums, as a spreadsheet. The translations are model-written.

use super::days::{self, DayNumbers, MOST_DAYS};
use crate::arcade::Shared;
use crate::calendar::today;
use crate::http::Params;
use crate::refusal::Answer;
use crate::sheet::{self, Cell, Language, Words};
use crate::staff::Staff;
use axum::extract::State;
use axum::response::Response;
use futures_util::stream;

const HEADINGS: [Words; 4] = [
    ["Day", "日期", "Gün", "Tag", "Día", "Giorno", "اليوم"],
    ["Players", "玩家", "Oyuncular", "Spieler", "Jugadores", "Giocatori", "اللاعبون"],
    ["Rounds", "局数", "Turlar", "Runden", "Rondas", "Partite", "الجولات"],
    ["Came back", "回访玩家", "Geri gelenler", "Wiedergekommen", "Volvieron", "Tornati", "العائدون"],
];

/// Each day's numbers as CSV, from the first on which anyone played, for up to ten years
#[utoipa::path(get, path = "/admin/numbers.csv", operation_id = "numbers_csv", params(Language),
    responses((status = 200, description = "The oldest first", body = String, content_type = "text/csv")))]
pub async fn download(_: Staff, State(arcade): State<Shared>, Params(language): Params<Language>) -> Answer<Response> {
    let today = today(&arcade.settings.zone);
    let days = days::until(&mut arcade.database.read().await?, today, MOST_DAYS).await?;
    let rows = days.into_iter().skip_while(|it| it.players == 0 && it.day < today).map(
        |DayNumbers { day, players, rounds, returned }| {
            vec![Cell::Day(day), Cell::Number(players), Cell::Number(rounds), Cell::Number(returned)]
        },
    );
    sheet::download(&format!("numbers-{today}"), language, &HEADINGS, stream::iter([Ok(rows.collect())])).await
}
