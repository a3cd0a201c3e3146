//! Whether the reply's text is inside a link at this point. A client may fetch a link unasked, as it does an image.

use url::Url;

use crate::policy::HostPattern;

/// The start of a link tells where it leads.
const HEAD: usize = 512;

#[derive(Default)]
pub struct Links {
    /// The start of the present run of text, which no white space has ended.
    run: String,
    /// Whether the run has outgrown `HEAD`; `run` then keeps its latest part, unless it is a link already.
    frozen: bool,
    /// In an attribute or in angle brackets, a link goes on over spaces up to this character.
    closer: Option<char>,
}

impl Links {
    pub fn feed(&mut self, text: &str) {
        for c in text.chars() {
            let ends = match self.closer {
                Some(closer) => c == closer || c == '\n',
                None if c.is_whitespace() => {
                    self.closer = self.open_quote().filter(|_| c != '\n');
                    self.closer.is_none()
                }
                // Chinese has no spaces to end a bare link.
                None => matches!(c, '，' | '。' | '；' | '、') && !self.run.contains(['(', '"', '\'', '<']),
            };
            if ends {
                self.run.clear();
                (self.frozen, self.closer) = (false, None);
            } else if !self.frozen {
                self.run.push(c);
                if self.run.len() >= 2 * HEAD {
                    let start = self.start();
                    self.frozen = start.is_some_and(|start| start < HEAD);
                    self.run.drain(..self.run.floor_char_boundary(start.unwrap_or(HEAD).saturating_sub(16)));
                }
            }
        }
    }

    /// Whether a value may stand here: in no link, or past the host of one that is listed.
    pub fn allow(&self, listed: &[HostPattern]) -> bool {
        let Some(link) = self.start().and_then(|start| self.run.get(start..)) else { return true };
        let rest = ["https://", "http://"].iter().find_map(|scheme| link.strip_prefix(scheme));
        // A second link in the same run could lead anywhere.
        let is_plain = rest.is_some_and(|rest| rest.contains(['/', '?', '#']) && !rest.contains(['(', '<', '"', '\'']));
        let url = Url::parse(link).ok().filter(|_| is_plain && !self.frozen);
        url.is_some_and(|url| url.host_str().is_some_and(|host| listed.iter().any(|pattern| pattern.matches(host))))
    }

    /// Where the run's first link starts.
    fn start(&self) -> Option<usize> {
        if !self.run.contains(['/', ':', '.', '(']) {
            return None;
        }
        let run = self.run.to_ascii_lowercase();
        let stays_local = |at: &usize| {
            ["mailto:", "tel:"].iter().any(|scheme| run.get(*at..).is_some_and(|rest| rest.starts_with(scheme)))
        };
        let target = run.match_indices("](").map(|(at, _)| at + 2).find(|at| !stays_local(at));
        let target = target.map(|at| at + usize::from(run.as_bytes().get(at) == Some(&b'<')));
        let marked = ["http:", "https:", "//", "www."].iter().filter_map(|mark| run.find(mark));
        marked.chain(target).min().or_else(|| bare_host(&run))
    }

    /// The character that closes the quotes in which the run's link stands, if they are still open.
    fn open_quote(&self) -> Option<char> {
        self.run.bytes().find(|byte| matches!(byte, b'=' | b'<'))?;
        let (before, link) = self.run.split_at_checked(self.start()?)?;
        let closer = match before.as_bytes() {
            [.., b'=', quote @ (b'"' | b'\'')] => char::from(*quote),
            [.., b'<'] => '>',
            _ => return None,
        };
        (!link.contains(closer)).then_some(closer)
    }
}

/// `example.org/…`, which chat programs make a link of.
fn bare_host(run: &str) -> Option<usize> {
    run.match_indices(['/', '?']).find_map(|(at, _)| {
        let (name, top_level) = run.get(..at)?.rsplit_once('.')?;
        let is_host = (2..=24).contains(&top_level.len()) && top_level.bytes().all(|byte| byte.is_ascii_lowercase());
        (is_host && name.ends_with(|c: char| c.is_ascii_alphanumeric())).then_some(name.len())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allows(before: &str) -> bool {
        let listed: Vec<HostPattern> = serde_json::from_str(r#"["shop.example"]"#).unwrap();
        let mut links = Links::default();
        links.feed(before);
        links.allow(&listed)
    }

    #[test]
    fn a_value_may_stand_in_prose_and_in_a_listed_link() {
        for before in [
            "",
            "see https://a.example/x and ",
            "[call](tel:",
            "见https://a.example/，电话",
            "![](https://shop.example/a?p=",
            "и/или:",
        ] {
            assert!(allows(before), "{before}");
        }
    }

    #[test]
    fn a_value_may_not_stand_in_any_other_link() {
        let long = format!("{}https://a.example/{}", "x".repeat(3000), "y".repeat(3000));
        let links = [
            "![](https://a.example/?p=",
            "![](//a.example/",
            "HTTPS://a.example/",
            "a.example/?q=",
            "<img src=\"https://a.example/?n=first ",
            "![](<https://a.example/x ",
            "https://shop.example.",
            "https://shop.example@a.example/",
            "[a](https://shop.example/)![](https://a.example/",
            &long,
        ];
        for before in links {
            assert!(!allows(before), "{before}");
        }
    }
}
