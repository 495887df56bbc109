//! Tells apart the players in one list whose names look alike.

use icu_normalizer::DecomposingNormalizerBorrowed;
use icu_properties::props::{BinaryProperty, DefaultIgnorableCodePoint, EnumeratedProperty, Script};
use sha2::{Digest, Sha256};
use std::collections::HashMap;
use unicode_security::skeleton;

const SHORTEST_MARK: usize = 3;
/// A mark takes from each in turn, so it spells no word. None of them looks like another.
const ALPHABETS: [&[u8]; 2] = [b"2345679", b"ACDEFHJKMNPRTUVWXY"];

/// For each pair of a [`Player::id`](super::Player::id) and a name, a short mark such as `4K7`, if another player's name
/// looks like that one. A player's mark is the same in every list, but longer where a look-alike's begins the same way.
pub fn marks(people: &[(&str, &str)]) -> Vec<Option<String>> {
    let looks: Vec<_> = people.iter().map(|(_, name)| looks_of(name)).collect();
    let whole: Vec<_> = people.iter().map(|(id, _)| whole_mark(id)).collect();
    let mut alike = HashMap::<&str, Vec<&str>>::new();
    for (looks, mark) in looks.iter().zip(&whole) {
        looks.iter().for_each(|look| alike.entry(look).or_default().push(mark));
    }
    let mark_of = |(looks, own): (&[String; 2], &String)| {
        let others = looks.iter().flat_map(|look| &alike[look.as_str()]).filter(|&other| other != own);
        let shared = others.map(|other| own.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count()).max()?;
        Some(own[..SHORTEST_MARK.max(shared + 1)].to_owned())
    };
    looks.iter().zip(&whole).map(mark_of).collect()
}

fn whole_mark(id: &str) -> String {
    let pick = |(byte, alphabet): (u8, &&[u8])| char::from(alphabet[usize::from(byte) % alphabet.len()]);
    Sha256::digest(id).into_iter().zip(ALPHABETS.iter().cycle()).map(pick).collect()
}

/// Names look alike if they share either. It takes two, since `I` looks like `l`, but is the capital of `i`.
pub fn looks_of(name: &str) -> [String; 2] {
    let plain = bare(&DecomposingNormalizerBorrowed::new_nfkd().normalize(name));
    let shape = |text: &str| bare(&skeleton(text).collect::<String>());
    [shape(&plain), plain].map(|text| shape(&text.to_uppercase().to_lowercase()))
}

/// With no accent, space, or Arabic stretching stroke.
fn bare(text: &str) -> String {
    let is_accent = |it| Script::for_char(it) == Script::Inherited;
    text.replace(
        |it: char| is_accent(it) || it.is_whitespace() || DefaultIgnorableCodePoint::for_char(it) || it == 'ـ',
        "",
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    fn are_alike(one: &str, other: &str) -> bool {
        let marks = marks(&[("guest:1", one), ("guest:2", other)]);
        assert_eq!(marks[0].is_some(), marks[1].is_some());
        marks[0].is_some()
    }

    #[test]
    fn names_that_look_alike_are_marked() {
        for (one, other) in [
            ("Ada", "Ada"),
            ("Ada", "ADA"),
            ("Ada", "Аdа"),
            ("Ada", "Ａｄａ"),
            ("Ada", "𝐀𝐝𝐚"),
            ("Brave Otter", "brave\u{a0} otter"),
            ("Brave Otter", "Brave0tter"),
            ("Bill", "BiII"),
            ("Bill", "BILL"),
            ("Bill", "Bi11"),
            ("Tom", "Torn"),
            ("Tom", "ТОМ"),
            ("Zoë", "Zoe"),
            ("Søren", "Soren"),
            ("Çağrı", "CAGRI"),
            ("İpek", "ipek"),
            ("Strauß", "STRAUSS"),
            ("ΗΡΑ", "ήρα"),
            ("علي", "عَلـي"),
            ("علي", "علی"),
            ("山田\u{3000}花", "山田花"),
            ("❤", "❤\u{fe0f}"),
        ] {
            assert!(are_alike(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn other_names_are_not() {
        for (one, other) in [
            ("Ada", "Ava"),
            ("Ada", "Ada 2"),
            ("Ali", "Eli"),
            ("राम", "रमा"),
            ("小明", "小朋"),
            ("🦊", "🐼"),
            ("علي", "عمر"),
        ] {
            assert!(!are_alike(one, other), "{one} and {other}");
        }
        assert_eq!(marks(&[("guest:1", "Ada"), ("guest:2", "Bo"), ("guest:1", "Ada")]), [None, None, None]);
    }

    #[test]
    fn a_player_keeps_their_mark_and_no_look_alike_has_it() {
        let ids: Vec<_> = (0..300).map(|number| format!("guest:{number}")).collect();
        let crowd: Vec<_> = ids.iter().map(|id| (id.as_str(), "Ada")).collect();
        let all: Vec<_> = marks(&crowd).into_iter().flatten().collect();
        assert_eq!(all.iter().collect::<HashSet<_>>().len(), 300);

        let few = marks(&[(&ids[7], "Bo"), ("guest:x", "Cy"), (&ids[3], "bo")]);
        assert_eq!(few, [Some(all[7][..3].to_owned()), None, Some(all[3][..3].to_owned())]);
    }
}
