//! Turns lists of `word<TAB>value` into the files that `understudy::language::table` reads.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use understudy::language::table::{Forms, Table};
use understudy::text::key;

pub fn run(lists: &Path, out: &Path) -> Result<()> {
    for language in ["russian", "english", "chinese"] {
        let list = read(&lists.join(format!("{language}.tsv")))?;
        fs::write(out.join(format!("{language}.table")), table(&list)?)?;
    }
    fs::write(out.join("russian.forms"), forms(&read(&lists.join("russian-forms.tsv"))?)?)?;
    fs::copy(lists.join("characters.bin"), out.join("characters.bin"))?;
    Ok(())
}

/// Words with indexes into a palette, whose most used values come first.
struct List {
    words: Vec<(String, u16)>,
    palette: Vec<u32>,
}

fn read(path: &Path) -> Result<List> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let row = |line| str::split_once(line, '\t').and_then(|(word, value)| Some((word, value.parse().ok()?)));
    let rows: Option<Vec<(&str, u32)>> = text.lines().map(row).collect();
    List::new(&rows.with_context(|| format!("{} has a line that is no word and number", path.display()))?)
}

impl List {
    fn new(rows: &[(&str, u32)]) -> Result<Self> {
        let mut uses = HashMap::<u32, usize>::new();
        for (_, value) in rows {
            *uses.entry(*value).or_default() += 1;
        }
        let mut palette: Vec<u32> = uses.keys().copied().collect();
        palette.sort_by_key(|value| (Reverse(uses[value]), *value));
        u16::try_from(palette.len()).context("too many distinct values for a palette")?;
        let indexes: HashMap<u32, u16> = palette.iter().copied().zip(0..).collect();
        Ok(Self { words: rows.iter().map(|(word, value)| (word.to_string(), indexes[value])).collect(), palette })
    }
}

/// Of two words with one fingerprint in one bucket, the earlier in the list is found.
fn table(list: &List) -> Result<Vec<u8>> {
    let count = list.words.len().div_ceil(Table::SLOTS_PER_BUCKET);
    let mut buckets = vec![Vec::new(); count];
    for (word, index) in &list.words {
        let (bucket, fingerprint) = Table::place(key(word), count);
        buckets[bucket].push(u32::from(fingerprint) << 16 | u32::from(*index));
    }
    let mut bytes = [u32::try_from(count)?, u32::try_from(list.words.len())?].map(u32::to_le_bytes).concat();
    let mut drift = 0;
    bytes.extend([0, 0]);
    for bucket in &buckets {
        drift += bucket.len() as isize - Table::SLOTS_PER_BUCKET as isize;
        bytes.extend(i16::try_from(drift).context("the words are spread too unevenly for a table")?.to_le_bytes());
    }
    bytes.extend(buckets.iter().flatten().chain(&list.palette).flat_map(|cell| cell.to_le_bytes()));
    Ok(bytes)
}

fn forms(list: &List) -> Result<Vec<u8>> {
    let spelt = |word: &str| word.chars().map(Forms::byte).collect::<Option<Vec<u8>>>();
    let mut words: Vec<_> = list.words.iter().filter_map(|(word, index)| Some((spelt(word)?, *index))).collect();
    words.sort();
    let header = [list.palette.len() as u32].into_iter().chain(list.palette.iter().copied());
    let fst = fst::Map::from_iter(words.into_iter().map(|(word, index)| (word, u64::from(index))))?;
    Ok(header.flat_map(u32::to_le_bytes).chain(fst.into_fst().into_inner()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_packed_is_found_in_any_letter_case() {
        let list = List::new(&[("еж", 7), ("ежик", 1 << 31), ("уж", 7), ("я", 0), ("стриж", 9)]).unwrap();
        let (table, forms) = (table(&list).unwrap(), forms(&list).unwrap());
        let asked = ["Ёж", "ЕЖИК", "уж", "я", "ежи", "hedgehog"];
        let expected = [Some(7), Some(1 << 31), Some(7), Some(0), None, None];
        assert_eq!(asked.map(|word| Table::new(&table).get(key(word))), expected);
        assert_eq!(asked.map(|word| Forms::new(&forms).unwrap().get(word)), expected);
    }

    #[test]
    fn a_word_is_found_in_whichever_bucket_it_falls() {
        let words: Vec<_> = (0..1000).map(|number| format!("word{number}")).collect();
        let rows: Vec<_> = words.iter().map(String::as_str).zip(0..).collect();
        let bytes = table(&List::new(&rows).unwrap()).unwrap();
        assert!(rows.iter().all(|(word, value)| Table::new(&bytes).get(key(word)) == Some(*value)));
    }
}
