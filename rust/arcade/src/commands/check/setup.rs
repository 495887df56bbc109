//! Says what the settings come to.

use super::findings::Findings;
use crate::calendar::{date_of, today};
use crate::players::Provider;
use crate::settings::Settings;

pub async fn check(settings: &Settings, findings: &mut Findings) {
    match settings.check() {
        Err(error) => findings.wrong(format_args!("The server won't start. {error}")),
        Ok(()) if settings.site().has("admin/index.html") => findings.fine("The site has the admin page"),
        Ok(()) => findings.note("ARCADE_SITE has no admin page. Give it the site of this release"),
    }
    let (zone, date) = (settings.zone.iana_name().unwrap_or("UTC"), date_of(today(&settings.zone)).unwrap_or_default());
    findings.fine(format_args!("A day begins at midnight in {zone}, where it is now {date} (ARCADE_ZONE)"));
    who_plays(settings, findings).await;
    match Vec::from_iter(settings.origins().map(String::as_str)).join(", ") {
        none if none.is_empty() => findings.fine("Only its own pages may use it (ARCADE_ORIGINS)"),
        origins => findings.fine(format_args!("Pages at {origins} may use it too (ARCADE_ORIGINS)")),
    }
    match (settings.proxy(), settings.address.is_loopback()) {
        (Some(_), true) => findings.fine("It takes each visitor's address from a proxy"),
        (Some(_), false) => findings.note("It trusts a proxy's word, so let nothing else reach it at ARCADE_ADDRESS"),
        (None, true) => findings.note("Only this machine can reach it. Behind a proxy, set ARCADE_BEHIND_PROXY"),
        (None, false) => findings.note("With no proxy it has no HTTPS, so passwords and cookies travel unprotected"),
    }
    findings.fine(match settings.admin_token {
        Some(_) => "Programs with ARCADE_ADMIN_TOKEN can use the admin routes and /metrics",
        None => "No program can use the admin routes or /metrics (ARCADE_ADMIN_TOKEN)",
    });
}

async fn who_plays(settings: &Settings, findings: &mut Findings) {
    match (settings.guests > 0, settings.jwt_secret.is_some() || settings.oidc_issuer.is_some()) {
        (true, true) => findings.fine("Guests and accounts can play"),
        (true, false) => findings.fine("Guests can play, and there are no accounts"),
        (false, true) => findings.fine("Only accounts can play (ARCADE_GUESTS)"),
        (false, false) => {
            findings.wrong("Nobody can play. Raise ARCADE_GUESTS, or set ARCADE_JWT_SECRET or ARCADE_OIDC_ISSUER");
        }
    }
    let Some(provider) = Provider::new(settings) else { return };
    match provider.fetch().await {
        Ok(keys) if keys.is_empty() => findings.wrong("ARCADE_OIDC_ISSUER has no RS256 or ES256 key"),
        Ok(_) => findings.fine("The keys of ARCADE_OIDC_ISSUER can be fetched"),
        Err(error) => findings.wrong(format_args!("Can't fetch the keys of ARCADE_OIDC_ISSUER: {error:#}")),
    }
}
