//! A small HTTP/1.1 server that writes each piece of a stream at once, as its own chunk.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value as Json, json};

const MAX_BYTES: u64 = 64 << 20;

pub enum Reply {
    Json(Json),
    /// The data of server-sent events.
    Events(Vec<String>),
}

/// Answers every request's JSON body with the handler's reply, until it is dropped.
pub struct Server {
    address: SocketAddr,
    stopped: Arc<AtomicBool>,
}

impl Server {
    pub fn start(address: SocketAddr, handler: impl Fn(Json) -> Result<Reply> + Send + Sync + 'static) -> Result<Self> {
        let listener = TcpListener::bind(address).with_context(|| format!("cannot listen on {address}"))?;
        let server = Self { address: listener.local_addr()?, stopped: Arc::default() };
        let (stopped, handler) = (server.stopped.clone(), Arc::new(handler));
        thread::spawn(move || {
            for stream in listener.incoming().take_while(|_| !stopped.load(Ordering::SeqCst)).flatten() {
                let handler = handler.clone();
                // A broken connection ends its thread; the client reports what it missed.
                thread::spawn(move || serve(&stream, &*handler).ok());
            }
        });
        Ok(server)
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::SeqCst);
        // Wakes the thread that waits for a connection.
        TcpStream::connect(self.address).ok();
    }
}

fn serve(mut stream: &TcpStream, handler: &dyn Fn(Json) -> Result<Reply>) -> Result<()> {
    stream.set_nodelay(true)?;
    let mut reader = BufReader::new(stream);
    loop {
        let body = read_request(&mut (&mut reader).take(MAX_BYTES))?;
        let (status, json) = match serde_json::from_slice(&body).context("the body is not JSON").and_then(handler) {
            Ok(Reply::Events(events)) => {
                write_events(stream, &events)?;
                continue;
            }
            Ok(Reply::Json(json)) => ("200 OK", json),
            Err(error) => ("400 Bad Request", json!({"error": {"message": format!("{error:#}")}})),
        };
        let body = json.to_string();
        let head = format!("HTTP/1.1 {status}\r\ncontent-type: application/json\r\ncontent-length: {}", body.len());
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes())?;
    }
}

fn write_events(mut stream: &TcpStream, events: &[String]) -> Result<()> {
    stream.write_all(b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n")?;
    for data in events {
        let event = format!("data: {data}\n\n");
        stream.write_all(format!("{:x}\r\n{event}\r\n", event.len()).as_bytes())?;
    }
    Ok(stream.write_all(b"0\r\n\r\n")?)
}

fn read_request(reader: &mut impl BufRead) -> Result<Vec<u8>> {
    let head = read_to_blank_line(reader)?;
    let mut headers = [httparse::EMPTY_HEADER; 128];
    let mut request = httparse::Request::new(&mut headers);
    request.parse(&head)?;
    let header = |name| request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
    let mut body = Vec::new();
    if header("transfer-encoding").is_none() {
        let length = header("content-length").map_or(Ok("0"), |header| str::from_utf8(header.value))?;
        reader.take(length.parse()?).read_to_end(&mut body)?;
        return Ok(body);
    }
    loop {
        let Ok(httparse::Status::Complete((_, size))) = httparse::parse_chunk_size(&read_line(reader)?) else {
            bail!("a chunk has no size");
        };
        reader.take(size).read_to_end(&mut body)?;
        read_to_blank_line(reader)?;
        if size == 0 {
            return Ok(body);
        }
    }
}

fn read_to_blank_line(reader: &mut impl BufRead) -> Result<Vec<u8>> {
    let mut lines = Vec::new();
    loop {
        let line = read_line(reader)?;
        lines.extend(&line);
        if line.trim_ascii().is_empty() {
            return Ok(lines);
        }
    }
}

fn read_line(reader: &mut impl BufRead) -> Result<Vec<u8>> {
    let mut line = Vec::new();
    ensure!(reader.read_until(b'\n', &mut line)? > 0, "the connection closed");
    Ok(line)
}

#[cfg(test)]
mod tests {
    use super::read_request;

    #[test]
    fn a_chunked_request_and_the_next_one_are_both_read() {
        let mut wire = "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nab\r\n1\r\nc\r\n0\r\n\r\n\
                        POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\nde"
            .as_bytes();
        assert_eq!(read_request(&mut wire).unwrap(), b"abc");
        assert_eq!(read_request(&mut wire).unwrap(), b"de");
    }
}
