//! The two cookies of a member's browser. It sends them to the admin routes alone, and no script can read them.

use crate::arcade::Shared;
use crate::http::{cookies, is_https};
use axum::http::HeaderMap;

pub struct Cookie {
    name: &'static str,
    pub days: i64,
}

pub const SESSION: Cookie = Cookie { name: "arcade-staff", days: 30 };
/// It lets nobody in. It shows that the browser has signed in before, so that a stranger's tries don't use up its own.
pub const DEVICE: Cookie = Cookie { name: "arcade-device", days: 400 };

impl Cookie {
    /// Something else on the host may have set one of the same name.
    pub fn values(&self, headers: &HeaderMap) -> Vec<String> {
        cookies(headers).filter(|it| it.name() == self.name).map(|it| it.value().to_owned()).take(4).collect()
    }

    /// A `Set-Cookie` line. With no value, it makes the browser forget the cookie.
    pub fn line(&self, arcade: Shared, headers: &HeaderMap, value: &str) -> String {
        let (name, path) = (self.name, &arcade.settings.path);
        let seconds = if value.is_empty() { 0 } else { self.days * 86_400 };
        let secure = if is_https(headers) == Some(true) { "; Secure" } else { "" };
        format!("{name}={value}; Path={path}/api/admin; HttpOnly; SameSite=Strict; Max-Age={seconds}{secure}")
    }
}
