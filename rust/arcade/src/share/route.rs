//! `GET /share/{game}`. It refuses no link, and gives its page even while the database is away.

use super::games::Game;
use super::link::Link;
use super::page::Page;
use super::words::Words;
use crate::arcade::Shared;
use crate::calendar;
use crate::daily::{Board, DailyGame, Overlay};
use crate::database::Transaction;
use crate::http::public_base;
use crate::players::Player;
use crate::refusal::Answer;
use axum::extract::State;
use axum::http::{HeaderMap, Uri};
use axum::response::IntoResponse;
use jiff::civil::Date;
use std::time::Duration;
use tokio::time::timeout;

/// A person is waiting to be sent on, and needs nothing from the database.
const PATIENCE: Duration = Duration::from_secs(1);

pub async fn share(State(arcade): State<Shared>, uri: Uri, headers: HeaderMap) -> impl IntoResponse {
    let game = Game::named(uri.path().rsplit('/').next().unwrap_or_default());
    let mut query = uri.query().unwrap_or("").to_owned();
    let (mut link, base) = (Link::read(&query), public_base(arcade, &headers));
    // A ghost is a replay, so none of a sealed day's round is passed on.
    if link.word("ghost").is_some() && matches!(timeout(PATIENCE, is_sealed(arcade, game, &link)).await, Ok(Ok(true))) {
        link = link.without_ghost();
        query = link.query();
    }
    let words = Words::of(link.word("lang").unwrap_or_default());
    let name_of_game = game.title(words.language);
    let (title, description) = match link.number("beat") {
        Some(score) => {
            let found = timeout(PATIENCE, look_up(arcade, game, &link)).await;
            let (name, date) = found.ok().and_then(Result::ok).unwrap_or_default();
            (words.headline(name.as_deref(), score, name_of_game), words.challenge(date))
        }
        None => (name_of_game.to_owned(), words.invitation.to_owned()),
    };
    let onward = match link.page(|origin| is_own(origin, &base) || arcade.settings.lists_origin(origin.as_bytes())) {
        Some(page) => page.into(),
        // This is relative, so it is right whatever a proxy hides.
        None => with_query(format!("../{}", game.page), &link.challenge()),
    };
    let address = with_query(format!("{base}share/{}", game.slug), &query);
    let picture = format!("{base}pictures/{}.jpg", game.slug);
    Page { words, game: name_of_game, title, description, address, picture, onward }
}

/// The name of the player who shared it, and the day that its round was of.
async fn look_up(arcade: Shared, game: &Game, link: &Link) -> sqlx::Result<(Option<String>, Option<Date>)> {
    let (mut transaction, mut name) = (arcade.database.read().await?, None);
    if let Some(handle) = link.word("by") {
        name = Player::by_handle(&mut transaction, handle)
            .await?
            .filter(|it| !it.is_banned)
            .map(|player| player.shown_name());
    }
    Ok((name, day_of(arcade, &mut transaction, game, link).await?.and_then(calendar::date_of)))
}

async fn is_sealed(arcade: Shared, game: &Game, link: &Link) -> Answer<bool> {
    let transaction = &mut arcade.database.read().await?;
    let Some(day) = day_of(arcade, transaction, game, link).await? else { return Ok(false) };
    Ok(Overlay::find(transaction, &arcade.settings, Board { game: DailyGame::of(game.slug)?, day }).await?.is_sealed)
}

async fn day_of(arcade: Shared, transaction: &mut Transaction, game: &Game, link: &Link) -> sqlx::Result<Option<i64>> {
    let Some(seed) = link.number("block") else { return Ok(None) };
    let statement = "SELECT MAX(day) FROM days WHERE game = $1 AND seed = $2 AND day <= $3";
    let today = calendar::today(&arcade.settings.zone);
    transaction.one(statement, &[&game.slug, &i64::from(seed), &today]).await.map(|(day,)| day)
}

/// A proxy may not have said that the arcade is on HTTPS.
fn is_own(origin: &str, base: &str) -> bool {
    let origin = format!("{origin}/");
    base.starts_with(&origin) || base.replacen("http:", "https:", 1).starts_with(&origin)
}

fn with_query(address: String, query: &str) -> String {
    if query.is_empty() { address } else { format!("{address}?{query}") }
}
