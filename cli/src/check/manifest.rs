//! Finds the plugin's configuration in the files that deploy it.

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::Value;

/// Members that mark a document as Kubernetes' or Envoy's, rather than the plugin's own.
const DEPLOYMENT_MEMBERS: [&str; 5] = ["apiVersion", "static_resources", "resources", "configs", "typed_config"];

#[derive(Debug)]
pub struct Plugin {
    /// The resource that holds the configuration; none if the file is the configuration.
    pub owner: Option<String>,
    /// What the filter would be given.
    pub json: String,
    /// Whether its name or its module's says so. A file can deploy other plugins too.
    is_ours: bool,
}

pub fn plugins(text: &str) -> Result<Vec<Plugin>> {
    let alone = |json: String| Ok(vec![Plugin { owner: None, json, is_ours: true }]);
    ensure!(!text.trim().is_empty(), "it is empty; the smallest configuration is {{}}");
    let documents = if text.trim_start().starts_with(['{', '[', '/']) {
        match serde_json::from_str(text) {
            Ok(document) if is_deployment(&document) => vec![document],
            // The filter's parser sees the very bytes, and reports a syntax error in its own words.
            _ => return alone(text.to_owned()),
        }
    } else {
        yaml_documents(text)?
    };
    if let [document @ Value::Object(_)] = documents.as_slice()
        && !is_deployment(document)
    {
        return alone(document.to_string());
    }

    let mut found = Vec::new();
    documents.iter().for_each(|document| search(document, &mut found));
    ensure!(
        !found.is_empty(),
        "it holds no JSON object, WasmPlugin, TrafficExtension, EnvoyExtensionPolicy or Wasm filter"
    );
    if found.iter().any(|plugin| plugin.is_ours) {
        found.retain(|plugin| plugin.is_ours);
    }
    Ok(found)
}

fn yaml_documents(text: &str) -> Result<Vec<Value>> {
    let mut documents = Vec::new();
    for document in serde_norway::Deserializer::from_str(text) {
        // YAML's own value type refuses a repeated key, which JSON's would swallow.
        let mut document = serde_norway::Value::deserialize(document)?;
        document.apply_merge()?;
        if !document.is_null() {
            documents.push(serde_json::to_value(document)?);
        }
    }
    Ok(documents)
}

fn is_deployment(document: &Value) -> bool {
    DEPLOYMENT_MEMBERS.iter().any(|name| document.get(name).is_some())
}

fn search(node: &Value, found: &mut Vec<Plugin>) {
    let mut add = |kind: &str, name: &Value, holder: &Value, settings: &Value| {
        let json = match settings {
            Value::Null => "{}".to_owned(),
            Value::String(json) => json.clone(),
            other => other.to_string(),
        };
        let owner = format!("{kind} {}", name.as_str().unwrap_or("without a name"));
        found.push(Plugin { is_ours: format!("{name}{holder}").contains("understudy"), owner: Some(owner), json });
    };
    let (name, spec) = (&node["metadata"]["name"], &node["spec"]);
    match node["kind"].as_str() {
        Some(kind @ "WasmPlugin") => add(kind, name, spec, &spec["pluginConfig"]),
        Some(kind @ "TrafficExtension") if spec["wasm"].is_object() => {
            add(kind, name, spec, &spec["wasm"]["pluginConfig"]);
        }
        Some(kind @ "EnvoyExtensionPolicy") => {
            spec["wasm"].as_array().into_iter().flatten().for_each(|wasm| add(kind, name, wasm, &wasm["config"]));
        }
        _ if node["vm_config"].is_object() => add("Wasm filter", &node["name"], node, &node["configuration"]["value"]),
        _ => match node {
            Value::Array(items) => items.iter().for_each(|item| search(item, found)),
            Value::Object(members) => members.values().for_each(|member| search(member, found)),
            _ => {}
        },
    }
}
