//! The answer that tells a page who its player is.

use super::cookie::GuestCookie;
use super::identity;
use super::player::Player;
use crate::arcade::Shared;
use crate::http::is_from_elsewhere;
use axum::Json;
use axum::http::HeaderMap;
use axum_extra::extract::cookie::SignedCookieJar;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Default, Serialize, ToSchema)]
pub struct Me {
    #[schema(required)]
    player: Option<Known>,
    /// A guest's bearer token, if one was asked for. It works wherever the cookie does, until they sign out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    token: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(as = Player)]
struct Known {
    /// It is public, and proves nothing. A guest who is linked to another takes that one's.
    id: String,
    /// As others see it: a made-up one while the owner's rules refuse theirs. Show it as text.
    name: String,
    is_guest: bool,
    /// Whether `PUT /api/me` can change the name. It can't an HS256 account's, a locked one, or any where all are made up.
    can_rename: bool,
    /// They are on no board, and can only save, export and erase.
    is_banned: bool,
}

impl From<Player> for Known {
    fn from(player: Player) -> Self {
        Self {
            is_guest: player.is_guest(),
            can_rename: player.can_rename(),
            is_banned: player.is_banned,
            name: player.shown_name(),
            id: player.handle,
        }
    }
}

pub type Welcome = (SignedCookieJar, Json<Me>);

/// It sets or renews a guest's cookie. Another site's page that goes by tokens gets none, since the browser may have
/// another guest on the arcade's own pages.
pub fn answer(arcade: Shared, headers: &HeaderMap, player: Option<Player>, token: Option<String>) -> Welcome {
    let goes_by_token = token.is_some() || identity::token(headers).is_some();
    let holder = player.as_ref().filter(|_| !(goes_by_token && is_from_elsewhere(headers)));
    (GuestCookie::jar_for(arcade, headers, holder), Json(Me { player: player.map(Known::from), token }))
}
