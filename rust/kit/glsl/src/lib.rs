//! Shrinks the shaders for the bundle: drops comments and spaces, and gives each declared name a short one.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

/// Uniforms that Rust looks up by name, and the entry point.
const KEPT: [&str; 7] = ["view", "atlas", "sharpSunMap", "bones", "skins", "manner", "main"];
const TYPES: [&str; 9] = ["float", "int", "bool", "vec2", "vec3", "vec4", "mat3", "mat4", "sampler2D"];

/// Writes each file of these folders into `OUT_DIR`. Names are given out in order, so a game that lists the renderer's
/// folder before its own gets pieces that fit the renderer's.
pub fn shrink(folders: &[&str]) {
    let mut paths = Vec::new();
    for folder in folders {
        println!("cargo::rerun-if-changed={folder}");
        let first = paths.len();
        paths.extend(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
        paths[first..].sort();
    }
    let shaders: Vec<_> =
        paths.iter().map(|path| inline_numbers(&tokens(&fs::read_to_string(path).unwrap()))).collect();

    let mut short_names = BTreeMap::new();
    for pair in shaders.iter().flat_map(|tokens| tokens.windows(2)) {
        let (kind, name) = (pair[0].as_str(), pair[1].as_str());
        if TYPES.contains(&kind) && name.starts_with(char::is_alphabetic) && !KEPT.contains(&name) {
            let next = short_name(short_names.len());
            short_names.entry(name).or_insert(next);
        }
    }

    for (path, tokens) in paths.iter().zip(&shaders) {
        let mut text = String::new();
        for token in tokens {
            let is_member = text.ends_with('.');
            let token = short_names.get(token.as_str()).filter(|_| !is_member).unwrap_or(token);
            if text.ends_with(is_word) && token.starts_with(is_word) {
                text.push(' ');
            }
            text.push_str(token);
        }
        fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join(path.file_name().unwrap()), text).unwrap();
    }
}

/// Drops each `const float NAME = number;` whose name is in capitals, and writes the number where the file names it.
fn inline_numbers(tokens: &[String]) -> Vec<String> {
    let (mut numbers, mut inlined) = (BTreeMap::new(), Vec::new());
    let tokens: Vec<_> = tokens.iter().map(String::as_str).collect();
    let mut rest = &tokens[..];
    loop {
        rest = match rest {
            ["const", "float", name, "=", number, ";", after @ ..] if !name.contains(char::is_lowercase) => {
                numbers.insert(name, number);
                after
            }
            [token, after @ ..] => {
                inlined.push(numbers.get(token).unwrap_or(&token).to_string());
                after
            }
            [] => return inlined,
        };
    }
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn short_name(number: usize) -> String {
    let letters: Vec<char> = ('a'..='z').chain('A'..='Z').collect();
    let letter = letters[number % letters.len()];
    if number < letters.len() { letter.to_string() } else { format!("{letter}{}", number / letters.len()) }
}

/// Words, numbers without their idle zeros, and single marks.
fn tokens(source: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    for line in source.lines() {
        let mut rest = line.split("//").next().unwrap().trim();
        while let Some(first) = rest.chars().next() {
            let is_number = first.is_ascii_digit();
            let length = rest.find(|next| !(is_word(next) || is_number && next == '.')).unwrap_or(rest.len()).max(1);
            let token = if is_number && rest[..length].contains('.') {
                rest[..length].trim_matches('0')
            } else {
                &rest[..length]
            };
            tokens.push(if is_number && token == "." { "0." } else { token }.to_owned());
            rest = rest[length..].trim_start();
        }
    }
    tokens
}
