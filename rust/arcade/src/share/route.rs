//! `GET /share/{game}`. It refuses no link, and gives its page even while the database is away.

use super::games::Game;
use super::link::Link;
use super::page::Page;
use super::words::Words;
use crate::arcade::Shared;
use crate::calendar;
use crate::http::public_base;
use crate::players::Player;
use axum::extract::State;
use axum::http::{HeaderMap, Uri};
use axum::response::IntoResponse;
use jiff::civil::Date;
use std::time::Duration;

/// A person is waiting to be sent on, and needs nothing from the database.
const PATIENCE: Duration = Duration::from_secs(1);

pub async fn share(State(arcade): State<Shared>, uri: Uri, headers: HeaderMap) -> impl IntoResponse {
    let (game, query) = (Game::named(uri.path().rsplit('/').next().unwrap_or_default()), uri.query().unwrap_or(""));
    let (link, base) = (Link::read(query), public_base(arcade, &headers));
    let words = Words::of(link.word("lang").unwrap_or_default());
    let name_of_game = game.title(words.language);
    let (title, description) = match link.number("beat") {
        Some(score) => {
            let found = tokio::time::timeout(PATIENCE, look_up(arcade, game, &link)).await;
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
    let address = with_query(format!("{base}share/{}", game.slug), query);
    let picture = format!("{base}pictures/{}.jpg", game.slug);
    Page { words, game: name_of_game, title, description, address, picture, onward }
}

/// The name of the player who shared it, and the day that its round was of.
async fn look_up(arcade: Shared, game: &Game, link: &Link) -> sqlx::Result<(Option<String>, Option<Date>)> {
    let (mut transaction, mut name, mut day) = (arcade.database.read().await?, None, None);
    if let Some(handle) = link.word("by") {
        name = Player::by_handle(&mut transaction, handle)
            .await?
            .filter(|it| !it.is_banned)
            .map(|player| player.shown_name());
    }
    if let Some(seed) = link.number("block") {
        let statement = "SELECT MAX(day) FROM days WHERE game = $1 AND seed = $2 AND day <= $3";
        let today = calendar::today(&arcade.settings.zone);
        (day,) = transaction.one(statement, &[&game.slug, &i64::from(seed), &today]).await?;
    }
    Ok((name, day.and_then(calendar::date_of)))
}

/// A proxy may not have said that the arcade is on HTTPS.
fn is_own(origin: &str, base: &str) -> bool {
    let origin = format!("{origin}/");
    base.starts_with(&origin) || base.replacen("http:", "https:", 1).starts_with(&origin)
}

fn with_query(address: String, query: &str) -> String {
    if query.is_empty() { address } else { format!("{address}?{query}") }
}
