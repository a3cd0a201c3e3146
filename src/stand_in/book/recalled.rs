//! Values that no kind finds again, as typed and as tools print them: with escapes, cut short or wrapped.

use std::ops::Range;

use crate::detect::chars;
use crate::label::Label;
use crate::stand_in::fact::{FactId, Recall};
use crate::stand_in::literals::Literals;
use crate::text::{Change, Rewritten, encoded, places_of, slice};

/// How much of a secret's start or end shows it. It is fixed, so that a guess cannot be lengthened letter by letter.
const END_BYTES: usize = 10;
/// An issuer's prefix ends within this many.
const PREFIX_BYTES: usize = 16;
/// What a program puts where it cuts a text or a line.
const CUTS: [&str; 7] = ["..", "…", "**", "\n", "\r", "|", "│"];

#[derive(Default)]
pub struct Recalled {
    exact: Literals<(Label, FactId)>,
    /// Those with a sign, by what is left of them once [`escapes`] are undone.
    unescaped: Literals<(Label, FactId)>,
    ends: Literals<End>,
}

struct End {
    label: Label,
    id: FactId,
    is_start: bool,
    /// Of the whole secret.
    length: usize,
}

impl Recalled {
    pub fn learn(&mut self, id: FactId, label: Label, typed: &str, recall: Recall) {
        let mut learn_unescaped = |text: &str| {
            let unescaped = unescape(text);
            self.unescaped.insert(
                unescaped.as_ref().map_or(text, |it| &it.text),
                recall != Recall::Anywhere,
                (label, id),
            );
        };
        if recall == Recall::Nowhere {
            // Its kind reads `O''Neill` as two words.
            let is_joined = |word: &&str| word.len() > 4 && word.contains('\'') && !word.ends_with("'s");
            if label == Label::NAME && typed.contains('\'') {
                typed.split([' ', ',', '-']).filter(is_joined).for_each(learn_unescaped);
            }
            return;
        }
        if typed.contains(|c: char| c.is_ascii_punctuation()) {
            learn_unescaped(typed);
        }
        self.exact.insert(typed, recall == Recall::WholeWords, (label, id));
        // The first line of one private key is that of another.
        if recall == Recall::Anywhere && label != Label::PRIVATE_KEY && typed.len() >= 2 * END_BYTES {
            self.learn_ends(id, label, typed);
        }
    }

    pub fn find(&self, text: &str, applies: &dyn Fn(FactId) -> bool) -> Vec<(Range<usize>, Label)> {
        let exact = self.exact.find(text, 0, |(_, id)| applies(*id));
        let mut found: Vec<_> = exact.into_iter().map(|(range, (label, _))| (range, *label)).collect();
        if let Some(unescaped) = (!self.unescaped.is_empty()).then(|| unescape(text)).flatten() {
            let all = self.unescaped.find(&unescaped.text, 0, |(_, id)| applies(*id)).into_iter();
            let all = all.map(|(range, (label, _))| (range.len(), unescaped.original(&range), *label));
            // A quote or a backslash beside an exact copy is no part of it.
            let is_new = |length: usize, range: &Range<usize>| {
                let next = found.partition_point(|(exact, _)| exact.end <= range.start);
                range.len() > length
                    && found.get(next).is_none_or(|(exact, _)| exact.start >= range.end || exact.len() < length)
            };
            let new: Vec<_> = all.filter(|(length, range, _)| is_new(*length, range)).collect();
            found.extend(new.into_iter().map(|(_, range, label)| (range, label)));
        }
        let ends = self.ends.find(text, 0, |end| applies(end.id)).into_iter();
        found.extend(ends.filter_map(|(range, end)| Some((end.cut_off(text, range)?, end.label))));
        found
    }

    fn learn_ends(&mut self, id: FactId, label: Label, typed: &str) {
        let prefix =
            slice(typed, ..PREFIX_BYTES.min(typed.len() - END_BYTES - 1)).rfind(['_', '-']).map_or(0, |at| at + 1);
        let [start, end] = [slice(typed, ..prefix + END_BYTES), slice(typed, typed.len() - END_BYTES..)];
        for (part, own, is_start) in [(start, slice(start, prefix..), true), (end, end, false)] {
            let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_uppercase());
            if own.as_bytes().array_windows().filter(|[one, other]| class(one) != class(other)).nth(1).is_some() {
                self.ends.insert(part, false, End { label, id, is_start, length: typed.len() });
            }
        }
    }
}

impl End {
    /// This end and all up to the cut, whether or not that is the secret's too.
    fn cut_off(&self, text: &str, own: Range<usize>) -> Option<Range<usize>> {
        let is_inside = |c: char| c.is_ascii_graphic() && !".*|\"'".contains(c);
        let (range, is_cut) = if self.is_start {
            let near = chars::ahead(text, own.end, self.length - own.len());
            let end = own.end + near.len() - near.trim_start_matches(is_inside).len();
            let rest = slice(text, end..).trim_start_matches(' ');
            (own.start..end, rest.is_empty() || CUTS.iter().any(|cut| rest.starts_with(cut)))
        } else {
            let near = chars::behind(text, own.start, self.length - own.len());
            let start = own.start - near.len() + near.trim_end_matches(is_inside).len();
            let lead = slice(text, ..start).trim_end_matches(' ');
            (start..own.end, lead.is_empty() || CUTS.iter().any(|cut| lead.ends_with(cut)))
        };
        (is_cut && range.len() < self.length).then_some(range)
    }
}

fn unescape(text: &str) -> Option<Rewritten> {
    Rewritten::of(text, escapes(text))
}

/// What a language adds around a sign, at any number of levels: backslashes, a second quote or `$`, or the sign's code.
fn escapes(text: &str) -> impl Iterator<Item = Change> {
    let (mut read_to, bytes) = (0, text.as_bytes());
    places_of(text, [*b"\\'\"", *b"$%&"]).filter_map(move |at| {
        let rest = slice(text, at..);
        let run = |signs: &[u8]| chars::run_len(rest, |byte| signs.contains(&byte));
        let (length, sign) = match bytes.get(at).filter(|_| at >= read_to)? {
            b'%' | b'&' => encoded::sign(rest).map(|(length, sign)| (length, Some(sign)))?,
            b'$' => (run(b"$"), Some('$')),
            _ => {
                let (marks, next) = rest.split_at(run(b"\\'\""));
                let is_own = !next.starts_with(|c: char| c.is_ascii_punctuation() || c == ' ');
                (marks.len(), marks.chars().find(|mark| *mark != '\\').or(is_own.then_some('\\')))
            }
        };
        read_to = at + length;
        (length > 1 || sign.is_none()).then_some((at..read_to, sign))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each text has what is found of the secret between ⟦ and ⟧.
    fn check(secret: &str, cases: &[&str]) {
        let mut recalled = Recalled::default();
        recalled.learn(0, Label::API_KEY, secret, Recall::Anywhere);
        for case in cases {
            let text = case.replace(['⟦', '⟧'], "");
            let found: Vec<_> = recalled.find(&text, &|_| true).into_iter().map(|(it, _)| slice(&text, it)).collect();
            assert_eq!(found, case.split(['⟦', '⟧']).skip(1).step_by(2).collect::<Vec<_>>(), "{text}");
            assert_eq!(recalled.find(&text, &|_| false), []);
        }
    }

    #[test]
    fn a_secret_is_found_in_the_escapes_of_other_languages() {
        check(
            "a7&b<\"c$d'e/f+",
            &[
                "<p>⟦a7&amp;b&lt;&quot;c$d&#x27;e/f+⟧</p>",
                "?p=⟦a7%26b%3c%22c%24d%27e/f%2B⟧&n=1",
                r#"1,"⟦a7&b<""c$d'e/f+⟧",2"#,
                r#"'⟦a7&b<"c$$d''e/f+⟧'"#,
                r#"\"⟦a7&b<\\\"c$d'e\\\/f+⟧\""#,
                r#"echo ⟦a7\&b\<\"c\$d\'e/f\+⟧ '⟦a7&b<"c$d'"'"'e/f+⟧'"#,
                r#"a7&b<c$de/f+"#,
            ],
        );
        check(r"k9\Wq2-x'", &[r"⟦k9\\Wq2-x\'⟧", r#""⟦k9\Wq2-x'⟧""#]);
    }

    #[test]
    fn a_long_secret_is_found_where_it_is_cut() {
        check(
            "acme_live_Zk3v9QpLm2xT7bRw8Yc5Ne1Hs6Ud4",
            &[
                "assert '⟦acme_live_Zk3v9QpLm2x⟧...⟦5Ne1Hs6Ud4⟧' == ''",
                "│ ⟦acme_live_Zk3v9QpLm2xT7b⟧ │\n│ ⟦Rw8Yc5Ne1Hs6Ud4⟧         │",
                "⟦acme_live_Zk3v9QpLm2WRONG⟧…",
                "key=⟦acme_live_Zk3v9QpLm2xT7bRw8Yc5Ne1Hs6Ud4⟧/more",
                "acme_live_... acme_live_Zk3v9... acme_live_Zk3v9QpLm2 is",
            ],
        );
        check("my-favourite-horse-battery", &["my-favourite-horse-b...", "...se-battery"]);
    }
}
