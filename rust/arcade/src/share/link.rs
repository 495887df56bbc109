//! Reads a shared link, and finds where it leads. A chat app may have cut it short, left a sentence's punctuation on
//! its end, or escaped its ampersands, so each part is read as `packages/core/src/contract/challenge.ts` reads it.

use url::{Url, form_urlencoded};

/// The parts that the game reads.
const CHALLENGE: [&str; 4] = ["block", "beat", "edition", "ghost"];

pub struct Link(Vec<(String, String)>);

impl Link {
    pub fn read(query: &str) -> Self {
        Self(form_urlencoded::parse(query.replace("&amp;", "&").as_bytes()).into_owned().collect())
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| own == name).map(|(_, text)| text.as_str())
    }

    pub fn word(&self, name: &str) -> Option<&str> {
        let word = self.text(name)?.split(|it: char| !it.is_ascii_alphanumeric() && it != '_' && it != '-').next();
        word.filter(|word| !word.is_empty())
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        let (text, word) = (self.text(name)?, self.word(name)?.split('-').next()?);
        let is_fraction = matches!(text.as_bytes()[word.len()..], [b'.' | b',', b'0'..=b'9', ..]);
        word.parse().ok().filter(|_| !is_fraction)
    }

    pub fn without_ghost(self) -> Self {
        Self(self.0.into_iter().filter(|(name, _)| name != "ghost").collect())
    }

    /// All its parts.
    pub fn query(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish()
    }

    /// As a query.
    pub fn challenge(&self) -> String {
        let numbers = CHALLENGE[..2].iter().filter_map(|name| Some(format!("{name}={}", self.number(name)?)));
        let words = CHALLENGE[2..].iter().filter_map(|name| Some(format!("{name}={}", self.word(name)?)));
        Vec::from_iter(numbers.chain(words)).join("&")
    }

    /// The page that it was shared from, with the challenge in place of any that it had. Only a web page on an origin
    /// that `is_allowed` is ever given.
    pub fn page(&self, is_allowed: impl Fn(&str) -> bool) -> Option<Url> {
        let mut page = Url::parse(self.text("page")?).ok()?;
        let is_plain = matches!(page.scheme(), "http" | "https") && !page.authority().contains('@');
        if !is_plain || !is_allowed(&page.origin().ascii_serialization()) {
            return None;
        }
        // The rest of its query stays just as it was written.
        let is_own = |pair: &&str| !CHALLENGE.contains(&pair.split('=').next().unwrap_or_default());
        let (own, challenge) = (page.query().unwrap_or_default().split('&').filter(is_own), self.challenge());
        let query = Vec::from_iter(own.chain([challenge.as_str()]).filter(|pair| !pair.is_empty())).join("&");
        page.set_query(Some(query.as_str()).filter(|query| !query.is_empty()));
        Some(page)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn leads_to(page: &str) -> Option<String> {
        let page = String::from_iter(form_urlencoded::byte_serialize(page.as_bytes()));
        let link = Link::read(&format!("page={page}&block=7&beat=90"));
        link.page(|origin| origin == "https://shop.example").map(String::from)
    }

    #[test]
    fn a_mangled_challenge_keeps_what_can_be_read() {
        for (query, expected) in [
            ("block=7&beat=90&edition=grand&ghost=a-B_1", "block=7&beat=90&edition=grand&ghost=a-B_1"),
            ("block=7&amp;beat=90).", "block=7&beat=90"),
            ("block=7&block=8&beat=90-&ghost=ab%22%3E", "block=7&beat=90&ghost=ab"),
            ("block=4294967296&beat=1,500&edition=", ""),
            ("block=%2B7&beat=9e3&ghost=%ff%", ""),
            ("block=-7&beat", ""),
        ] {
            assert_eq!(Link::read(query).challenge(), expected, "{query}");
        }
    }

    #[test]
    fn the_page_keeps_all_but_its_old_challenge() {
        let led = leads_to("https://SHOP.example:443/play?a%20b&ghost=old&p=1+2#top");
        assert_eq!(led.as_deref(), Some("https://shop.example/play?a%20b&p=1+2&block=7&beat=90#top"));
    }

    #[test]
    fn it_leads_to_no_other_origin() {
        for page in [
            "https://other.example/",
            "https://shop.example.other.example/",
            "https://shop.example@other.example/",
            "https://other.example\\@shop.example/",
            "https://other.example@shop.example/",
            "https://shop.example:8443/",
            "http://shop.example/",
            "//other.example/",
            "/\\other.example/",
            "blob:https://shop.example/1",
            "javascript://shop.example/%0Aalert(1)",
            "",
        ] {
            assert_eq!(leads_to(page), None, "{page}");
        }
    }
}
