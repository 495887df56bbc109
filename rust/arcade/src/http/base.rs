//! The arcade's own address, for what must give one in full. No setting has it, so each request's headers tell.

use super::origin::text;
use crate::arcade::Shared;
use axum::http::HeaderMap;
use url::Url;

/// As the asker sees it, ending in a slash. It has no character that HTML would need escaped.
pub fn public_base(arcade: Shared, headers: &HeaderMap) -> String {
    format!("{}{}/", public_origin(headers), arcade.settings.path)
}

/// A visitor may have come by a link from anywhere, so `Origin` and `Referer` tell nothing here. No page can make
/// someone else's browser send the headers that do.
fn public_origin(headers: &HeaderMap) -> String {
    // Each proxy adds its own entry, and the first is the browser's leg.
    let first = |name| text(headers, name)?.split(',').next().map(str::trim);
    let forwarded = |name| {
        let mut pairs = first("forwarded")?.split(';').filter_map(|pair| pair.trim().split_once('='));
        pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim_matches('"'))
    };
    let schemes = [first("x-forwarded-proto"), forwarded("proto")];
    let scheme = if schemes.iter().flatten().any(|it| it.eq_ignore_ascii_case("https")) { "https" } else { "http" };
    let is_plain = |host: &&str| host.chars().all(|it| it.is_ascii_alphanumeric() || ".-_:[]".contains(it));
    let hosts = [first("x-forwarded-host"), forwarded("host"), text(headers, "host")].into_iter().flatten();
    let url = hosts.filter(is_plain).find_map(|host| Url::parse(&format!("{scheme}://{host}")).ok());
    url.map_or_else(|| format!("{scheme}://localhost"), |url| url.origin().ascii_serialization())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_is_the_outermost_proxys_and_never_another_pages() {
        for (lines, expected) in [
            (&["host: 127.0.0.1:5174", "referer: https://chat.example/"][..], "http://127.0.0.1:5174"),
            (&["host: Arcade.example:443", "x-forwarded-proto: https, http"], "https://arcade.example"),
            (&["host: 10.0.0.1", "x-forwarded-host: arcade.example:8080, inner"], "http://arcade.example:8080"),
            (&["host: 10.0.0.1", "forwarded: Proto=https; host=\"[::1]:8443\", host=inner"], "https://[::1]:8443"),
            (&["host: arcade.example", "x-forwarded-host: a\"onload=\"b"], "http://arcade.example"),
            (&["host: a.example@b.example"], "http://localhost"),
            (&[], "http://localhost"),
        ] {
            let pairs = lines.iter().filter_map(|line| line.split_once(": "));
            let headers = pairs.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect();
            assert_eq!(public_origin(&headers), expected);
        }
    }
}
