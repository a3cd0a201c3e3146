//! A server that Envoy calls: the provider or the vault's store.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use url::{Position, Url};

/// An HTTP or HTTPS URL with at most a path after its host.
#[derive(Debug)]
pub struct Endpoint(Url);

impl Endpoint {
    pub fn uses_tls(&self) -> bool {
        self.0.scheme() == "https"
    }

    /// A name or an address, without the brackets of IPv6.
    pub fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default().trim_matches(['[', ']'])
    }

    pub fn is_ip_address(&self) -> bool {
        self.host().parse::<IpAddr>().is_ok()
    }

    pub fn port(&self) -> u16 {
        self.0.port_or_known_default().unwrap_or_default()
    }

    /// The value of the Host header.
    pub fn authority(&self) -> &str {
        &self.0[Position::BeforeHost..Position::AfterPort]
    }

    /// Empty, or a path with no slash at its end.
    pub fn base_path(&self) -> &str {
        self.0.path().trim_end_matches('/')
    }
}

impl FromStr for Endpoint {
    type Err = Error;

    /// No error quotes the URL, which may hold a password.
    fn from_str(text: &str) -> Result<Self> {
        let scheme = text.trim().split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase()).unwrap_or_default();
        ensure!(
            !scheme.starts_with("redis") && !scheme.starts_with("valkey"),
            "the filter speaks only HTTP: give the URL of a Webdis in front of the store"
        );
        ensure!(scheme == "http" || scheme == "https", "the URL must start with https:// or http://");
        let url = Url::parse(text).context("the URL is malformed")?;
        ensure!(
            url.username().is_empty() && url.password().is_none(),
            "the URL must hold no user or password; clients send their own API key"
        );
        ensure!(url.query().is_none() && url.fragment().is_none(), "the URL must end with its host or a base path");
        Ok(Self(url))
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.as_str().trim_end_matches('/'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_gives_what_envoy_needs() {
        for (url, expected) in [
            (" HTTPS://LLM.Example.com/ ", (true, "llm.example.com", 443, "llm.example.com", "")),
            ("https://llm.example.com:443/api/v1/", (true, "llm.example.com", 443, "llm.example.com", "/api/v1")),
            ("http://[::1]:11434", (false, "::1", 11434, "[::1]:11434", "")),
        ] {
            let found: Endpoint = url.parse().unwrap();
            assert_eq!((found.uses_tls(), found.host(), found.port(), found.authority(), found.base_path()), expected);
        }
    }

    #[test]
    fn a_bad_url_is_refused_without_being_quoted() {
        for (url, cause) in [
            ("llm.example.com:443/hush", "must start with https://"),
            ("redis://:hush@localhost", "Webdis"),
            ("https://me:hush@llm.example.com", "no user or password"),
            ("https://llm.example.com/?key=hush", "must end with its host"),
            ("https://llm.example.com:hush", "invalid port"),
        ] {
            let message = format!("{:#}", url.parse::<Endpoint>().unwrap_err());
            assert!(message.contains(cause) && !message.contains("hush"), "{message}");
        }
    }
}
