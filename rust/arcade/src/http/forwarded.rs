//! Finds the visitor's address behind a proxy. Where it can't, all visitors share one allowance, so the log says why.

use crate::log::warn_sparingly;
use crate::settings::Proxy;
use axum::http::HeaderMap;
use axum::http::header::FORWARDED;
use std::net::IpAddr;

const SHARED: &str = "so all visitors share one address's limits";

pub fn visitor(headers: &HeaderMap, proxy: Option<&Proxy>, peer: IpAddr) -> IpAddr {
    let Some(Proxy { header, hops }) = proxy else {
        if is_internal(peer)
            && ["x-forwarded-for", "x-real-ip", "forwarded"].iter().any(|&name| headers.contains_key(name))
        {
            warn_sparingly(
                "proxy",
                format_args!("A request came through a proxy, but ARCADE_BEHIND_PROXY is off, {SHARED}"),
            );
        }
        return peer;
    };
    let lines: Vec<_> = headers.get_all(header).iter().map(|line| String::from_utf8_lossy(line.as_bytes())).collect();
    let entries: Vec<_> =
        lines.iter().flat_map(|line| line.split(',')).filter(|entry| !entry.trim().is_empty()).collect();
    let read = |entry: &str| address(if header == FORWARDED { for_of(entry)? } else { entry });
    // Each proxy adds whom it heard from. What stands before their entries is the visitor's own claim.
    let Some((entry, claims)) = entries[..(entries.len() + 1).saturating_sub(*hops)].split_last() else {
        let count = entries.len();
        let settings = "Mend the proxy, ARCADE_PROXY_HEADER or ARCADE_PROXY_HOPS";
        warn_sparingly("proxy", format_args!("{header} has {count} entries and needs {hops}, {SHARED}. {settings}"));
        return peer;
    };
    let Some(address) = read(entry) else {
        let entry: String = entry.trim().chars().take(60).collect();
        let settings = "Mend the proxy, ARCADE_PROXY_HEADER or ARCADE_PROXY_HOPS";
        warn_sparingly(
            "proxy",
            format_args!("{header} has {entry:?} where an address should be, {SHARED}. {settings}"),
        );
        return peer;
    };
    if is_internal(address) && claims.iter().any(|claim| read(claim).is_some_and(|claim| !is_internal(claim))) {
        let cure = "If that is a balancer's, all visitors share its limits: raise ARCADE_PROXY_HOPS";
        warn_sparingly(
            "hops",
            format_args!("{header} gives the private address {address}, after a public one. {cure}"),
        );
    }
    address
}

/// The `for` of an entry of the standard's `Forwarded`.
fn for_of(entry: &str) -> Option<&str> {
    let mut pairs = entry.split(';').filter_map(|pair| pair.split_once('='));
    pairs.find(|(name, _)| name.trim().eq_ignore_ascii_case("for")).map(|(_, value)| value)
}

/// With or without quotes, brackets and a port.
fn address(text: &str) -> Option<IpAddr> {
    let text = text.trim().trim_matches('"');
    let bare = |text: &str| text.trim_matches(['[', ']']).parse().ok();
    bare(text).or_else(|| bare(text.rsplit_once(':')?.0))
}

fn is_internal(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(short) => short.is_loopback() || short.is_private() || short.is_link_local(),
        IpAddr::V6(long) => long.is_loopback() || long.is_unique_local() || long.is_unicast_link_local(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_visitor_is_the_entry_of_the_outermost_proxy() {
        let peer = "127.0.0.1";
        for (header, lines, hops, expected) in [
            ("x-forwarded-for", &["192.0.2.9, 192.0.2.1"][..], 1, "192.0.2.1"),
            ("x-forwarded-for", &["192.0.2.1:51234"], 1, "192.0.2.1"),
            ("x-forwarded-for", &["[2001:db8::1]:443"], 1, "2001:db8::1"),
            ("x-forwarded-for", &["[2001:db8::1],"], 1, "2001:db8::1"),
            ("x-forwarded-for", &["é, 192.0.2.1", "10.0.0.7"], 2, "192.0.2.1"),
            ("x-forwarded-for", &["192.0.2.1"], 2, peer),
            ("x-forwarded-for", &["192.0.2.1"], 9, peer),
            ("x-forwarded-for", &["192.0.2.1, unknown"], 1, peer),
            ("x-forwarded-for", &[], 1, peer),
            ("forwarded", &["for=192.0.2.9, proto=https;For=\"[2001:db8::1]:4711\""], 1, "2001:db8::1"),
            ("cloudfront-viewer-address", &["2001:db8:1:2:3:4:5:6:46532"], 1, "2001:db8:1:2:3:4:5:6"),
        ] {
            let proxy = Proxy { header: header.parse().unwrap(), hops };
            let headers =
                lines.iter().map(|line| (proxy.header.clone(), line.as_bytes().try_into().unwrap())).collect();
            assert_eq!(visitor(&headers, Some(&proxy), peer.parse().unwrap()).to_string(), expected, "{lines:?}");
            assert_eq!(visitor(&headers, None, peer.parse().unwrap()).to_string(), peer);
        }
    }
}
