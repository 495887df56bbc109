//! An entrant's address to write to.

use crate::refusal::{Answer, Reason};
use email_address::{EmailAddress, Options};
use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::props::{BinaryProperty, DefaultIgnorableCodePoint};

/// In bytes. No mail can be sent to a longer one.
const LONGEST: usize = 254;

/// Takes off what comes along when one is typed on a phone or pasted, and makes full-width letters plain.
fn tidy(text: &str) -> String {
    let plain = ComposingNormalizerBorrowed::new_nfkc().normalize(text);
    let plain = plain.replace(DefaultIgnorableCodePoint::for_char, "").replace('。', ".");
    let bare = plain.trim().trim_end_matches(['.', ',', ';']);
    let named = bare.strip_suffix('>').and_then(|rest| rest.split_once('<'));
    let bare = named.map_or(bare, |(_, address)| address).trim();
    bare.strip_prefix("mailto:").unwrap_or(bare).to_owned()
}

/// What all ways of writing one address have in common.
pub fn mailbox(text: &str) -> String {
    tidy(text).to_lowercase()
}

/// Its message never repeats the address.
pub fn check(text: &str) -> Answer<String> {
    let address = tidy(text);
    let options = Options::default().with_required_tld().without_domain_literal().without_display_text();
    // Quotes would be one more way to write the same address.
    let is_plain = !address.contains(|it: char| it == '"' || it.is_whitespace() || it.is_control());
    if is_plain && address.len() <= LONGEST && EmailAddress::parse_with_options(&address, options).is_ok() {
        return Ok(address);
    }
    Err(Reason::BadAddress.because("Give one email address, such as ada@example.com.").about("address"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_people_type_and_paste_gives_the_plain_address() {
        for typed in [
            " Ada@example.com\r\n",
            "Ａｄａ＠ｅｘａｍｐｌｅ。ｃｏｍ",
            "\u{200f}Ada@example.com\u{200b}",
            "mailto:Ada@example.com",
            "Lovelace, Ada <Ada@example.com>;",
            "Ada@example.com.",
        ] {
            assert_eq!(check(typed).unwrap(), "Ada@example.com", "{typed}");
            assert_eq!(mailbox(typed), "ada@example.com");
        }
        for address in ["o'neil+shop@mail.example.co.uk", "小明@例子.中国", "jörg@bücher.example", "=1+1@example.com"]
        {
            assert_eq!(check(address).unwrap(), address);
        }
    }

    #[test]
    fn what_no_mail_could_reach_is_refused() {
        let long = format!("ada@{}com", "example.".repeat(31));
        let lists = ["a@example.com, b@example.com", "a@example.com\nb@example.com", "A <a@x.com>, B <b@x.com>"];
        let others =
            ["", "ada", "ada@example", "ada@example,com", "a da@x.com", "\"ada\"@x.com", "a\0@x.com", "a@x..com"];
        for typed in lists.into_iter().chain(others).chain(["ada@[127.0.0.1]", &long]) {
            assert_eq!(check(typed).map_err(|refusal| refusal.reason), Err(Reason::BadAddress), "{typed}");
        }
    }
}
