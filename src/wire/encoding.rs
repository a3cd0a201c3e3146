//! Compressed bodies, decoded as they arrive and never beyond a limit.

use std::io::{self, Read, Write};

use flate2::write::{DeflateDecoder, MultiGzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Gzip,
    Deflate,
    Zstd,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Error {
    Unknown,
    Damaged,
    TooLarge,
}

impl Encoding {
    /// Reads `content-encoding`. `None` is a plain body; several encodings on top of each other are not read.
    pub fn parse(header: &[u8]) -> Result<Option<Self>, Error> {
        let header = String::from_utf8_lossy(header).to_ascii_lowercase();
        let mut names = header.split(',').map(str::trim).filter(|name| !matches!(*name, "" | "identity"));
        match (names.next(), names.next()) {
            (None, _) => Ok(None),
            (Some("gzip" | "x-gzip"), None) => Ok(Some(Self::Gzip)),
            (Some("deflate"), None) => Ok(Some(Self::Deflate)),
            (Some("zstd"), None) => Ok(Some(Self::Zstd)),
            _ => Err(Error::Unknown),
        }
    }

    pub fn decode(self, bytes: &[u8], limit: usize) -> Result<Vec<u8>, Error> {
        Decoder::new(self, limit).push(bytes, true)
    }
}

pub struct Decoder {
    state: State,
    limit: usize,
}

enum State {
    Gzip(Box<MultiGzDecoder<Sink>>),
    /// `deflate` should have a zlib header, and some senders leave it out: two bytes tell.
    DeflateHeader(Vec<u8>),
    Zlib(ZlibDecoder<Sink>),
    Deflate(DeflateDecoder<Sink>),
    /// The decoder gives nothing out before a window is full, so the input waits for its end.
    Zstd(Vec<u8>),
}

impl Decoder {
    /// `limit` bounds what one call of [`Decoder::push`] may give.
    pub fn new(encoding: Encoding, limit: usize) -> Self {
        let state = match encoding {
            Encoding::Gzip => State::Gzip(Box::new(MultiGzDecoder::new(Sink::new(limit)))),
            Encoding::Deflate => State::DeflateHeader(Vec::new()),
            Encoding::Zstd => State::Zstd(Vec::new()),
        };
        Self { state, limit }
    }

    pub fn held(&self) -> usize {
        if let State::Zstd(input) = &self.state { input.len() } else { 0 }
    }

    pub fn push(&mut self, bytes: &[u8], end: bool) -> Result<Vec<u8>, Error> {
        let (result, sink) = match &mut self.state {
            State::Gzip(decoder) => {
                (feed(decoder, bytes).and_then(|()| if end { decoder.try_finish() } else { Ok(()) }), decoder.get_mut())
            }
            State::Zlib(decoder) => (feed(decoder, bytes), decoder.get_mut()),
            State::Deflate(decoder) => (feed(decoder, bytes), decoder.get_mut()),
            State::DeflateHeader(start) => {
                start.extend_from_slice(bytes);
                let Some(&header) = start.first_chunk() else { return Ok(Vec::new()) };
                let (start, sink) = (std::mem::take(start), Sink::new(self.limit));
                self.state = match u16::from_be_bytes(header) {
                    header if header & 0x0f00 == 0x0800 && header % 31 == 0 => State::Zlib(ZlibDecoder::new(sink)),
                    _ => State::Deflate(DeflateDecoder::new(sink)),
                };
                return self.push(&start, end);
            }
            State::Zstd(input) => {
                input.extend_from_slice(bytes);
                return if end { zstd(&std::mem::take(input), self.limit) } else { Ok(Vec::new()) };
            }
        };
        result.map_err(cause).map(|()| std::mem::take(&mut sink.bytes))
    }
}

fn feed(decoder: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
    decoder.write_all(bytes).and_then(|()| decoder.flush())
}

fn zstd(mut input: &[u8], limit: usize) -> Result<Vec<u8>, Error> {
    let mut sink = Sink::new(limit);
    while !input.is_empty() {
        match StreamingDecoder::new(input.by_ref()) {
            Ok(mut frame) => drop(io::copy(&mut frame, &mut sink).map_err(cause)?),
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame { length, .. })) => {
                input = input.get(length as usize..).ok_or(Error::Damaged)?;
            }
            Err(_) => return Err(Error::Damaged),
        }
    }
    Ok(sink.bytes)
}

fn cause(error: io::Error) -> Error {
    if error.kind() == io::ErrorKind::FileTooLarge { Error::TooLarge } else { Error::Damaged }
}

struct Sink {
    bytes: Vec<u8>,
    limit: usize,
}

impl Sink {
    fn new(limit: usize) -> Self {
        Self { bytes: Vec::new(), limit }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + bytes.len() > self.limit {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use flate2::Compression;
    use flate2::read::{DeflateEncoder, GzEncoder, ZlibEncoder};
    use ruzstd::encoding::{CompressionLevel, compress_to_vec};

    use super::*;

    fn samples(plain: &[u8]) -> [(Encoding, Vec<u8>); 4] {
        let all = |encoder: &mut dyn Read| {
            let mut bytes = Vec::new();
            encoder.read_to_end(&mut bytes).unwrap();
            bytes
        };
        [
            (Encoding::Gzip, all(&mut GzEncoder::new(plain, Compression::fast()))),
            (Encoding::Deflate, all(&mut ZlibEncoder::new(plain, Compression::fast()))),
            (Encoding::Deflate, all(&mut DeflateEncoder::new(plain, Compression::fast()))),
            (Encoding::Zstd, compress_to_vec(plain, CompressionLevel::Fastest)),
        ]
    }

    #[test]
    fn a_body_fed_a_byte_at_a_time_is_decoded() {
        let plain = "текст and text ".repeat(50).into_bytes();
        for (encoding, packed) in samples(&plain) {
            let mut decoder = Decoder::new(encoding, plain.len());
            let mut decoded: Vec<u8> = packed.iter().flat_map(|byte| decoder.push(&[*byte], false).unwrap()).collect();
            decoded.extend(decoder.push(&[], true).unwrap());
            assert_eq!(decoded, plain, "{encoding:?}");
        }
    }

    #[test]
    fn the_limit_holds_after_decoding() {
        for (encoding, packed) in samples(&[b'x'; 100_000]) {
            assert_eq!(encoding.decode(&packed, 99_999), Err(Error::TooLarge), "{encoding:?}");
        }
    }

    #[test]
    fn a_body_that_is_not_compressed_is_damaged() {
        for encoding in [Encoding::Gzip, Encoding::Zstd] {
            assert_eq!(encoding.decode(br#"{"plain": "text"}"#, 1000), Err(Error::Damaged));
        }
    }

    #[test]
    fn the_header_is_read_in_any_letter_case() {
        assert_eq!(Encoding::parse(b"identity, GZip"), Ok(Some(Encoding::Gzip)));
        assert_eq!(Encoding::parse(b""), Ok(None));
        assert_eq!(Encoding::parse(b"br"), Err(Error::Unknown));
    }
}
