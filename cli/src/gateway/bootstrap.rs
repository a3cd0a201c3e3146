//! Envoy's configuration: envoy/envoy.yaml, with its addresses and settings replaced.

use std::fs;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::{Endpoint, Plan};
use crate::settings::{self, Settings};

const TEMPLATE: &str = include_str!("../../../envoy/envoy.yaml");
const VAULT_CLUSTER: &str = "vault";
/// Where Debian, Red Hat, SUSE, and Alpine or macOS keep the trusted certificates.
const SYSTEM_CA_FILES: [&str; 4] = [
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/pki/tls/certs/ca-bundle.crt",
    "/etc/ssl/ca-bundle.pem",
    "/etc/ssl/cert.pem",
];

pub fn build(plan: &Plan, listen: SocketAddr, module: &Path) -> Result<Value> {
    let mut config: Value = serde_norway::from_str(TEMPLATE)?;
    let resources = config["static_resources"].take();
    let [mut listener, mut metrics_listener] = serde_json::from_value::<[Value; 2]>(resources["listeners"].clone())?;
    let [provider, admin] = serde_json::from_value::<[Value; 2]>(resources["clusters"].clone())?;

    listener["address"] = socket(&listen.ip().to_string(), listen.port());
    let http = &mut listener["filter_chains"][0]["filters"][0]["typed_config"];
    let routes = &mut http["route_config"]["virtual_hosts"][0]["routes"];
    *routes = routes_to(&plan.upstream, &routes[0]);
    let plugin = &mut http["http_filters"][0]["typed_config"]["config"];
    plugin["vm_config"]["code"]["local"]["filename"] = serde_json::to_value(module)?;
    plugin["configuration"]["value"] = serde_json::to_string(&plugin_settings(plan)?)?.into();

    let mut listeners = vec![listener];
    let mut clusters = vec![cluster(&provider, "provider", &plan.upstream, plan)?];
    if let Some(vault) = &plan.vault {
        clusters.push(cluster(&provider, VAULT_CLUSTER, vault, plan)?);
    }
    if let Some(metrics) = plan.metrics {
        metrics_listener["address"] = socket(&metrics.ip().to_string(), metrics.port());
        listeners.push(metrics_listener);
        clusters.push(admin);
    }
    config["static_resources"] = json!({"listeners": listeners, "clusters": clusters});
    Ok(config)
}

fn plugin_settings(plan: &Plan) -> Result<Settings> {
    let mut all = plan.settings.clone();
    all.entry("other_routes").or_insert("deny".into());
    if let Some(vault) = &plan.vault {
        ensure!(vault.base_path().is_empty(), "--vault-url: Webdis has no base path; end the URL with its port");
        let remote = &mut all.entry("vault").or_insert(json!({}))["remote"];
        remote["cluster"] = VAULT_CLUSTER.into();
        remote["authority"] = vault.authority().into();
    } else {
        let is_local = all.get("vault").is_none_or(|vault| vault["remote"].is_null());
        ensure!(is_local, "the configuration sets `vault.remote`: say where the store is with --vault-url");
    }
    // An error from here is clearer than Envoy's account of a module that would not start.
    settings::load(&all, &plan.key)?;
    Ok(all)
}

/// The base path goes before the client's path, but a `/v1` that both have is not doubled.
fn routes_to(upstream: &Endpoint, template: &Value) -> Value {
    let base = upstream.base_path();
    let prefixes: &[&str] = if base.ends_with("/v1") { &["/v1/", "/"] } else { &["/"] };
    let route = |prefix: &&str| {
        let mut route = template.clone();
        route["match"]["prefix"] = (*prefix).into();
        route["route"]["prefix_rewrite"] = format!("{base}/").into();
        route["route"]["host_rewrite_literal"] = upstream.authority().into();
        route
    };
    prefixes.iter().map(route).collect()
}

fn cluster(template: &Value, name: &str, server: &Endpoint, plan: &Plan) -> Result<Value> {
    let mut cluster = template.clone();
    cluster["name"] = name.into();
    cluster["load_assignment"]["cluster_name"] = name.into();
    cluster["load_assignment"]["endpoints"][0]["lb_endpoints"][0]["endpoint"]["address"] =
        socket(server.host(), server.port());
    if server.is_ip_address() {
        cluster["type"] = "STATIC".into();
    }
    if !server.uses_tls() {
        cluster["transport_socket"] = Value::Null;
        return Ok(cluster);
    }
    let tls = &mut cluster["transport_socket"]["typed_config"];
    let (sni, name_type) = if server.is_ip_address() { ("", "IP_ADDRESS") } else { (server.host(), "DNS") };
    tls["sni"] = sni.into();
    tls["common_tls_context"]["validation_context"] = json!({
        "trusted_ca": {"filename": trusted_certificates(plan.ca_file.as_deref())?},
        "match_typed_subject_alt_names": [{"san_type": name_type, "matcher": {"exact": server.host()}}],
    });
    Ok(cluster)
}

fn trusted_certificates(named: Option<&Path>) -> Result<PathBuf> {
    let system = || SYSTEM_CA_FILES.iter().map(PathBuf::from).find(|path| path.is_file());
    let path = named.map(Into::into).or_else(|| settings::variable("SSL_CERT_FILE").map(Into::into)).or_else(system);
    let path = path.context("the system has no trusted certificates: install ca-certificates, or use --ca-file")?;
    let content = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let is_pem = String::from_utf8_lossy(&content).contains("-----BEGIN CERTIFICATE-----");
    ensure!(is_pem, "{} holds no certificate in PEM form", path.display());
    Ok(std::path::absolute(path)?)
}

fn socket(host: &str, port: u16) -> Value {
    json!({"socket_address": {"address": host, "port_value": port}})
}
