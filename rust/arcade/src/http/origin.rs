//! Tells our own pages from other sites'. A proxy may hide the host's name, its port and the scheme, so the browser's
//! word counts for most.

use axum::http::HeaderMap;
use url::Url;

pub fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// The origin of the page that is asking, if the browser says.
pub fn asking_page(headers: &HeaderMap) -> Option<String> {
    let origin = Url::parse(text(headers, "origin").or(text(headers, "referer"))?).ok()?.origin();
    origin.is_tuple().then(|| origin.ascii_serialization())
}

/// The arcade's origin as this browser sees it, if the request is from one of its pages.
pub fn own_origin(headers: &HeaderMap) -> Option<String> {
    let page = asking_page(headers)?;
    let is_vouched_for = match text(headers, "sec-fetch-site") {
        Some(site) => site == "same-origin",
        // Browsers send that only to HTTPS and to localhost. No other origin's page is let send this one.
        None => headers.contains_key("x-requested-with"),
    };
    (is_vouched_for || is_host(headers, &page)).then_some(page)
}

/// Whether the request was sent to that origin's host.
pub fn is_host(headers: &HeaderMap, origin: &str) -> bool {
    let Some((_, host)) = origin.split_once("://") else { return false };
    ["host", "x-forwarded-host"].iter().filter_map(|name| text(headers, name)).any(|it| it.eq_ignore_ascii_case(host))
}

/// Whether a page of another origin is asking.
pub fn is_from_elsewhere(headers: &HeaderMap) -> bool {
    headers.contains_key("origin") && own_origin(headers).is_none()
}

/// Whether the browser's own leg of the request is HTTPS, where anything tells. A proxy's `http` tells nothing, since
/// another may stand before it.
pub fn is_https(headers: &HeaderMap) -> Option<bool> {
    let says =
        |name, words| text(headers, name).is_some_and(|text| text.to_lowercase().replace('"', "").contains(words));
    if says("x-forwarded-proto", "https") || says("forwarded", "proto=https") {
        return Some(true);
    }
    match asking_page(headers) {
        Some(page) if page.starts_with("https:") => Some(true),
        Some(_) => own_origin(headers).map(|_| false),
        None => headers.contains_key("sec-fetch-site").then_some(true),
    }
}
