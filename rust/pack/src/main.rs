//! Writes standard input to standard output as LZMA with an end marker and no header, in the settings that
//! `unpack.ts` takes for granted.

use lzma_rust2::{EncodeMode, LzmaOptions, LzmaWriter, MfType};
use std::error::Error;
use std::io::{self, Read, Write};

/// How many high bits of the byte before choose a literal's probabilities.
const LITERAL_CONTEXT_BITS: u32 = 3;
const DICTIONARY_BYTES: u32 = 1 << 20;
/// The encoder settles for a match this long. Which is best differs from one input to the next.
const NICE_LENGTHS: [u32; 3] = [24, 48, 128];

fn main() -> Result<(), Box<dyn Error>> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    let mut attempts = Vec::new();
    for nice in NICE_LENGTHS {
        let options =
            LzmaOptions::new(DICTIONARY_BYTES, LITERAL_CONTEXT_BITS, 0, 0, EncodeMode::Normal, nice, MfType::Bt4, 999);
        let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, true)?;
        writer.write_all(&input)?;
        attempts.push(writer.finish()?);
    }
    Ok(io::stdout().write_all(&attempts.into_iter().min_by_key(Vec::len).unwrap())?)
}
