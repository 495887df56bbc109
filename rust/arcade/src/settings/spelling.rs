//! Reads each kind of setting as people really type or paste it.

use jiff::tz::{TimeZone, TimeZoneDatabase};
use std::net::{IpAddr, Ipv4Addr};
use std::num::NonZeroU32;
use std::str::FromStr;
use url::{Host, Url};

/// Where an OpenID provider describes itself, below its issuer.
pub const DISCOVERY_PATH: &str = "/.well-known/openid-configuration";

/// Drops what a file, an editor or `docker --env-file` leaves round a value.
pub fn tidy(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}').trim();
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    quotes.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close)).map_or(text, str::trim)
}

pub fn whole<Number: FromStr>(text: &str) -> Result<Number, &'static str> {
    text.parse().map_err(|_| "It is a whole number, with no unit")
}

pub fn positive<Number: FromStr + From<u8> + PartialOrd>(text: &str) -> Result<Number, &'static str> {
    whole(text).ok().filter(|number| *number > 0.into()).ok_or("It is a whole number from 1, with no unit")
}

pub fn nonzero(text: &str) -> Result<NonZeroU32, &'static str> {
    positive(text).map(|number| NonZeroU32::new(number).expect("It is positive"))
}

pub fn address(text: &str) -> Result<IpAddr, &'static str> {
    match text.trim_matches(['[', ']']) {
        name if name.eq_ignore_ascii_case("localhost") => Ok(Ipv4Addr::LOCALHOST.into()),
        address => address.parse().map_err(|_| "An address is like 127.0.0.1, 0.0.0.0 or ::, and PORT has the port"),
    }
}

/// The system's rules come first, since they are kept up to date.
pub fn zone(name: &str) -> Result<TimeZone, &'static str> {
    let found = TimeZone::get(name).or_else(|_| TimeZoneDatabase::bundled().get(name));
    found.map_err(|_| "A zone is a name such as Europe/Istanbul or UTC")
}

pub fn season(name: &str) -> Result<String, &'static str> {
    let is_sound = (1..=40).contains(&name.chars().count()) && !name.contains(char::is_control);
    is_sound
        .then(|| name.to_owned())
        .ok_or("A season has 1 to 40 characters, and no tab, line break or other control character")
}

/// Gives each as a browser would send it.
pub fn origins(list: &str) -> Result<Vec<String>, String> {
    let origin = |text: &str| {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https") && !text.contains('*'));
        let origin = url.map(|url| (url.origin().ascii_serialization(), url));
        let bare = origin.filter(|(origin, url)| url.as_str().trim_end_matches('/') == origin);
        let wrong = || format!("{text} is no origin. One is like https://example.com, with no path and no wildcard");
        bare.map(|(origin, _)| origin).ok_or_else(wrong)
    };
    let entries = list.split(|character: char| character.is_whitespace() || ",;\"'".contains(character));
    entries.filter(|text| !text.is_empty()).map(origin).collect()
}

/// Gives it with no last slash. The address of a provider's description does as well.
pub fn issuer(text: &str) -> Result<String, &'static str> {
    let is_bare = |url: &Url| url.query().or(url.fragment()).or(url.password()).is_none() && url.username().is_empty();
    let is_sound = Url::parse(text).is_ok_and(|url| is_private_line(&url) && is_bare(&url));
    let issuer = text.trim_end_matches('/').trim_end_matches(DISCOVERY_PATH);
    (is_sound && (issuer.starts_with("https://") || issuer.starts_with("http://")))
        .then(|| issuer.to_owned())
        .ok_or("An issuer is like https://accounts.example, as its tokens' iss has it. Only localhost may have http://")
}

/// With no scheme, it is HTTPS.
pub fn public_address(text: &str) -> Result<Url, &'static str> {
    let text = tidy(text);
    let url = Url::parse(&if text.contains("://") { text.to_owned() } else { format!("https://{text}") }).ok();
    url.filter(|url| matches!(url.scheme(), "http" | "https") && url.username().is_empty())
        .ok_or("An address is like https://arcade.example or https://shop.example/games")
}

/// Whether nobody on the way can change what is fetched from there.
pub fn is_private_line(url: &Url) -> bool {
    let is_local = match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    };
    url.scheme() == "https" || url.scheme() == "http" && is_local
}

/// Gives `/games` for a path, and nothing for the root.
pub fn path(text: &str) -> Result<String, &'static str> {
    let is_sound = text.chars().all(|it| it.is_ascii_alphanumeric() || "/-_.~%".contains(it));
    let path = text.split('/').filter(|part| !part.is_empty()).flat_map(|part| ["/", part]).collect();
    is_sound.then_some(path).ok_or("A path is like /games")
}

pub fn instance(name: &str) -> Result<String, &'static str> {
    let is_sound = (1..=16).contains(&name.len()) && name.chars().all(|it| it.is_ascii_alphanumeric());
    is_sound.then(|| name.to_owned()).ok_or("An instance's name is 1 to 16 letters and digits")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn origins_come_out_as_a_browser_sends_them() {
        let read =
            origins(" HTTPS://Shop.Example:443/ , http://localhost:3000;https://çiçek.example\nhttp://[::1]:80,");
        let sent = ["https://shop.example", "http://localhost:3000", "https://xn--iek-1lab.example", "http://[::1]"];
        assert_eq!(read.unwrap(), sent);
        for wrong in ["*", "https://*.example", "shop.example", "localhost:3000", "https://a.example/b", "https://a@b"]
        {
            assert!(origins(wrong).unwrap_err().starts_with(wrong));
        }
    }

    #[test]
    fn an_issuer_is_https_or_on_this_machine() {
        for bare in ["https://id.example", "https://id.example/realms/Shop", "http://localhost:8080", "http://[::1]"] {
            for ending in ["", "/", DISCOVERY_PATH] {
                assert_eq!(issuer(&format!("{bare}{ending}")).as_deref(), Ok(bare));
            }
        }
        for wrong in ["id.example", "http://id.example", "https:id.example", "https://id.example?a", "https://a:b@c"] {
            assert!(issuer(wrong).is_err(), "{wrong}");
        }
    }

    #[test]
    fn what_surrounds_a_value_is_dropped() {
        assert_eq!(["\u{feff}a b\r\n", " \"a b\" ", "'a b'", "“a b”"].map(tidy), ["a b"; 4]);
        assert_eq!(["\"", "'a\"", " \n", "\"\""].map(tidy), ["\"", "'a\"", "", ""]);
        assert_eq!(["games", "/games/", "/"].map(|text| path(text).unwrap()), ["/games", "/games", ""]);
    }
}
