//! Text files as editors save them.

use std::io::{self, Read};
use std::path::Path;
use std::{fs, str};

use anyhow::{Context, Result, anyhow, ensure};

/// Reads UTF-8, or UTF-16 with a byte order mark. `-` is standard input.
pub fn read(path: &Path) -> Result<String> {
    let bytes = if path == Path::new("-") {
        let mut bytes = Vec::new();
        io::stdin().read_to_end(&mut bytes).map(|_| bytes)
    } else {
        fs::read(path)
    };
    bytes.map_err(Into::into).and_then(|bytes| decode(&bytes)).with_context(|| format!("cannot read {}", name(path)))
}

pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

fn decode(bytes: &[u8]) -> Result<String> {
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => utf8(rest)?,
    };
    // UTF-16 with no mark can pass for UTF-8, and no value would be found in it.
    ensure!(!text.contains('\0'), "it holds NUL bytes, so it is binary or UTF-16 with no byte order mark");
    Ok(text)
}

fn utf8(bytes: &[u8]) -> Result<String> {
    str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        anyhow!("line {line} is not UTF-8; convert the text first, as in `iconv -f CP1251 -t UTF-8`")
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, rest) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    text.ok().filter(|_| rest.is_empty()).context("it starts as UTF-16 but is damaged")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marked_encodings_give_the_same_text() {
        let units = || "\u{feff}Ёж 🦔".encode_utf16();
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        for bytes in [&little, &big, "\u{feff}Ёж 🦔".as_bytes(), "Ёж 🦔".as_bytes()] {
            assert_eq!(decode(bytes).unwrap(), "Ёж 🦔");
        }
    }

    #[test]
    fn other_encodings_are_refused_with_the_cause() {
        let cause = |bytes| decode(bytes).unwrap_err().to_string();
        assert!(cause(b"one\ntwo \xc8\xe2\n").starts_with("line 2 is not UTF-8"));
        assert!(cause(b"h\0i\0").contains("UTF-16 with no byte order mark"));
        assert!(cause(b"\xff\xfeh\0i").contains("damaged"));
    }
}
