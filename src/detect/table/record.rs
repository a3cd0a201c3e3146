//! Records whose fields are told by their place: a vCard's name, the segments of HL7 v2 and of X12, a line of `/etc/passwd`.

use std::ops::Range;

use super::{Reader, split};
use crate::text::{Field, Passage, slice};

/// What the parts of a field are. An empty name skips one.
type Parts = &'static [&'static str];

const NAME: Parts = &["last_name", "first_name", "middle_name"];
const ADDRESS: Parts = &["street_address", "address_line_2", "", "", "zip"];
const BORN: Parts = &["dob"];
const PHONE: Parts = &["phone"];

/// The patient, the next of kin, the guarantor and the insured, with the numbers of their fields.
const SEGMENTS: [(&str, &[(usize, Parts)]); 4] = [
    ("PID|", &[(5, NAME), (6, NAME), (7, BORN), (9, NAME), (11, ADDRESS), (13, PHONE), (14, PHONE), (19, &["ssn"])]),
    ("NK1|", &[(2, NAME), (4, ADDRESS), (5, PHONE), (6, PHONE), (16, BORN)]),
    ("GT1|", &[(3, NAME), (5, ADDRESS), (6, PHONE), (7, PHONE), (8, BORN), (12, &["ssn"])]),
    ("IN1|", &[(16, NAME), (18, BORN), (19, ADDRESS)]),
];

/// Of X12: a person as against an organisation, a street, a birth date and a social security number.
const ELEMENTS: [(&str, Parts); 4] =
    [("NM1*??*1*", NAME), ("N3*", &["street_address", "address_line_2"]), ("DMG*D8*", BORN), ("REF*SY*", &["ssn"])];

pub(super) fn read(reader: &mut Reader<'_>) {
    let (text, mut start) = (reader.text, 0);
    // HL7 ends a segment with a bare carriage return.
    for end in memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).chain([text.len()]) {
        let line = std::mem::replace(&mut start, end + 1)..end;
        match slice(text, line.clone()).as_bytes() {
            [b'N', b':' | b';', ..] => in_vcard(reader, line),
            [b'A'..=b'Z', _, _, b'|', ..] => in_segment(reader, line),
            [b'A'..=b'Z', _, b'*', ..] | [b'A'..=b'Z', _, _, b'*', ..] => in_x12(reader, line),
            [b'a'..=b'z', .., b's', b'h'] => in_passwd(reader, line),
            _ => {}
        }
    }
}

/// `N:Stone;Hope;;;`
fn in_vcard(reader: &mut Reader<'_>, line: Range<usize>) {
    let Some((_, value)) = slice(reader.text, line.clone()).split_once(':') else { return };
    if value.matches(';').count() == 4 || value.contains(';') && !value.contains(' ') {
        read_parts(reader, line.end - value.len()..line.end, ';', NAME);
    }
}

fn in_segment(reader: &mut Reader<'_>, line: Range<usize>) {
    let text = reader.text;
    let Some((_, known)) = SEGMENTS.iter().find(|(id, _)| slice(text, line.clone()).starts_with(id)) else { return };
    for (number, parts) in *known {
        for field in split(text, line.clone(), '|').skip(*number).take(1) {
            split(text, field, '~').for_each(|repeat| read_parts(reader, repeat, '^', parts));
        }
    }
}

/// `NM1*IL*1*STONE*HOPE~N3*12 OAK ST~`, on one line or several.
fn in_x12(reader: &mut Reader<'_>, line: Range<usize>) {
    for segment in split(reader.text, line, '~') {
        let bytes = slice(reader.text, segment.clone()).as_bytes();
        let starts_so = |(start, _): &&(&str, Parts)| {
            bytes.len() > start.len() && start.bytes().zip(bytes).all(|(own, byte)| own == b'?' || own == *byte)
        };
        if let Some((start, parts)) = ELEMENTS.iter().find(starts_so) {
            read_parts(reader, segment.start + start.len()..segment.end, '*', parts);
        }
    }
}

/// `hstone:x:1001:1001:Hope Stone,,,:/home/hstone:/bin/bash`. Only an account with a shell is a person's.
fn in_passwd(reader: &mut Reader<'_>, line: Range<usize>) {
    let fields: Vec<_> = split(reader.text, line, ':').take(8).collect();
    if let [_, _, id, _, about, _, _] = &fields[..]
        && slice(reader.text, id.clone()).parse().is_ok_and(|id: u32| id >= 500)
    {
        read_parts(reader, about.clone(), ',', &["full_name", "", "phone", "phone"]);
    }
}

fn read_parts(reader: &mut Reader<'_>, field: Range<usize>, separator: char, parts: Parts) {
    for (part, name) in
        split(reader.text, field, separator).zip(parts).filter(|(it, name)| !it.is_empty() && !name.is_empty())
    {
        let passage = Passage::new(slice(reader.text, part.clone()), Field { name, parent: "", siblings: &[] });
        reader.found.extend((reader.find)(&passage).into_iter().map(|span| span.shifted(part.start)));
    }
}
