//! A reply's bytes in, the client's bytes out: decoded, told apart as a stream or one document, and restored.

use super::budget::Lease;
use super::head::Headers;
use super::refusal::Refusal;
use super::restore::Restorer;
use crate::wire::Api;
use crate::wire::encoding::{Decoder, Encoding};
use crate::wire::json::Balance;
use crate::wire::reply::{EventStream, error_event, restore_whole};

const BOM: &[u8] = "\u{feff}".as_bytes();

pub struct Reply {
    pub restorer: Restorer,
    api: &'static dyn Api,
    decoder: Option<Decoder>,
    body: Body,
    lease: Lease,
    limit: usize,
}

enum Body {
    /// The first character tells, because a stream may come with no content type.
    Unknown(Vec<u8>),
    Document(Vec<u8>, Balance),
    Events(EventStream),
    Other,
    Dropped,
}

impl Reply {
    pub fn new(api: &'static dyn Api, restorer: Restorer, mut lease: Lease, limit: usize) -> Result<Self, Refusal> {
        lease.hold(restorer.weight())?;
        Ok(Self { restorer, api, decoder: None, body: Body::Unknown(Vec::new()), lease, limit })
    }

    /// An error is the body to answer with instead.
    pub fn head(&mut self, headers: &dyn Headers) -> Result<(), String> {
        if let Some(encoding) = headers.get("content-encoding") {
            let encoding = Encoding::parse(&encoding).map_err(|_| self.fail(&Refusal::Encoding))?;
            self.decoder = encoding.map(|encoding| Decoder::new(encoding, self.limit));
            headers.set("content-encoding", None);
        }
        headers.set("content-length", None);
        Ok(())
    }

    /// What to send in the piece's place. Whatever waits is kept here, where Envoy's buffer limit does not reach.
    /// `unsent` is how much of the earlier output the caller still holds.
    pub fn push(&mut self, piece: Vec<u8>, end: bool, unsent: usize) -> Vec<u8> {
        self.restore(piece, end, unsent).unwrap_or_else(|refusal| {
            // The status has left, so the error can only be the body, or its last event.
            let is_stream = matches!(self.body, Body::Events(_));
            let error = self.fail(&refusal);
            if is_stream { error_event(&error) } else { error }.into_bytes()
        })
    }

    fn restore(&mut self, piece: Vec<u8>, end: bool, unsent: usize) -> Result<Vec<u8>, Refusal> {
        let piece = match &mut self.decoder {
            Some(decoder) => decoder.push(&piece, end).map_err(|error| Refusal::of_encoding(error, self.limit))?,
            None => piece,
        };
        let out = self.route(piece, end);
        let held = self.decoder.as_ref().map_or(0, Decoder::held)
            + match &self.body {
                Body::Document(bytes, _) => bytes.len(),
                Body::Events(events) => events.held(),
                _ => 0,
            };
        if held > self.limit {
            return Err(Refusal::TooLarge(self.limit));
        }
        // A document comes out once, and was counted while it was gathered.
        let unsent = if matches!(self.body, Body::Events(_)) { unsent } else { 0 };
        self.lease.hold(held + unsent + self.restorer.weight()).map(|()| out)
    }

    fn route(&mut self, piece: Vec<u8>, end: bool) -> Vec<u8> {
        match &mut self.body {
            Body::Events(events) => events.push(&piece, end, &mut self.restorer).into_bytes(),
            Body::Document(bytes, balance) => {
                bytes.extend_from_slice(&piece);
                // Trailers would come in place of the end, too late to send anything, so the last bracket counts.
                if !end && !balance.closes(&piece) {
                    return Vec::new();
                }
                let bytes = std::mem::take(bytes);
                self.body = Body::Other;
                restore_whole(self.api, &String::from_utf8_lossy(&bytes), &mut self.restorer)
                    .map_or(bytes, String::into_bytes)
            }
            Body::Unknown(start) => {
                let mut solid = if start.is_empty() { piece } else { [std::mem::take(start), piece].concat() };
                // Some providers send blanks to keep a slow reply alive, so they pass at once and are no part of it.
                let blanks: Vec<_> = solid.drain(..blank_len(&solid)).collect();
                self.body = match solid.first() {
                    None => return blanks,
                    Some(_) if BOM.starts_with(&solid) && !end => {
                        self.body = Body::Unknown(solid);
                        return blanks;
                    }
                    Some(b'{' | b'[') => Body::Document(Vec::new(), Balance::default()),
                    Some(b'd' | b'e' | b'i' | b'r' | b':') => {
                        self.api.stream().map_or(Body::Other, |stream| Body::Events(EventStream::new(stream)))
                    }
                    Some(_) => Body::Other,
                };
                let out = self.route(solid, end);
                if blanks.is_empty() { out } else { [blanks, out].concat() }
            }
            Body::Other => piece,
            Body::Dropped => Vec::new(),
        }
    }

    fn fail(&mut self, refusal: &Refusal) -> String {
        log::warn!("a reply was dropped: {refusal}");
        (self.body, self.decoder) = (Body::Dropped, None);
        self.restorer.tally.cause = Some("unreadable_reply");
        refusal.of_reply(self.api)
    }
}

/// The length of the white space and byte order marks that the bytes start with.
fn blank_len(bytes: &[u8]) -> usize {
    let mut rest = bytes.trim_ascii_start();
    while let Some(after) = rest.strip_prefix(BOM) {
        rest = after.trim_ascii_start();
    }
    bytes.len() - rest.len()
}
