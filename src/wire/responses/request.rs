//! Where a Responses request keeps its text.

use crate::wire::json::{Kind, Node};
use crate::wire::request::{Rule, Speaker, schema, speaker_by_role};

pub fn shape(_: &str, name: &str) -> Rule {
    match name {
        "model" | "previous_response_id" | "conversation" | "tool_choice" | "include" => Rule::Keep,
        "prompt_cache_options" | "prompt_cache_retention" => Rule::Keep,
        "instructions" => Rule::By(Speaker::System, item),
        "input" | "items" => Rule::Each(item),
        "tools" | "text" => Rule::Each(definition),
        "prompt" => Rule::Each(prompt),
        _ => Rule::Text,
    }
}

pub fn speaker(item: Node<'_>) -> Speaker {
    match &*item.text_of("type") {
        "reasoning" | "program" | "mcp_approval_request" => Speaker::Model,
        kind if kind.ends_with("_call") => Speaker::Model,
        _ => speaker_by_role(item),
    }
}

fn item(kind: &str, name: &str) -> Rule {
    let is_call = kind.ends_with("_call") || kind == "mcp_approval_request";
    match (kind, name) {
        (_, "type" | "role" | "status" | "id" | "call_id" | "approval_request_id" | "container_id") => Rule::Keep,
        (_, "server_label" | "namespace" | "encrypted_content" | "cache_control") | ("program", "fingerprint") => {
            Rule::Keep
        }
        (_, "caller" | "file_id" | "video_id") => Rule::Keep,
        (_, "name") if is_call || kind.ends_with("_call_output") => Rule::Keep,
        ("video_read_call_output", "output") => Rule::Each(part),
        ("image_generation_call", "result") => Rule::Media,
        (_, "content" | "summary" | "outputs") => Rule::Each(part),
        (_, "output") => Rule::Ask(output),
        (_, "tools") | ("configuration_update", "text") => Rule::Each(definition),
        (_, "environment") => Rule::Ask(container),
        (_, "arguments" | "action" | "actions" | "operation" | "result" | "results") => Rule::Data,
        _ => Rule::Text,
    }
}

/// Parts, a screenshot, or the tool's own data.
fn output(output: Node<'_>) -> Rule {
    let is_part =
        |part: Node<'_>| ["input_", "output_", "computer_"].iter().any(|start| part.text_of("type").starts_with(start));
    let parts = if output.kind() == Kind::Array { output.elements().all(is_part) } else { is_part(output) };
    if parts { Rule::Each(part) } else { Rule::Data }
}

fn part(kind: &str, name: &str) -> Rule {
    match (kind, name) {
        (_, "type" | "cache_control" | "prompt_cache_breakpoint") => Rule::Keep,
        ("input_image" | "input_file" | "input_audio" | "computer_screenshot", "file_id" | "file_data") => Rule::Media,
        ("input_video_reference", "file_id" | "video_id") | ("input_audio", "data") => Rule::Media,
        (_, "file_id" | "container_id") => Rule::Keep,
        (_, "image_url" | "file_url" | "audio_url") | ("image", "url") => Rule::Link,
        ("input_audio", "input_audio") => crate::wire::chat::part(kind, name),
        (_, "annotations" | "audio" | "frames") => Rule::Each(part),
        _ => Rule::Text,
    }
}

fn prompt(_: &str, name: &str) -> Rule {
    match name {
        "id" | "version" => Rule::Keep,
        // With no image or file among them, the variables are read as data, where their names are cues.
        "variables" => {
            Rule::Ask(|variables| match variables.members().all(|(_, value)| value.kind() == Kind::String) {
                true => Rule::Data,
                false => Rule::Each(|_, _| Rule::Each(part)),
            })
        }
        _ => Rule::Text,
    }
}

/// A tool or a text format.
fn definition(kind: &str, name: &str) -> Rule {
    match (kind, name) {
        (_, "type" | "name" | "server_label" | "vector_store_ids") => Rule::Keep,
        // Meant for the provider.
        ("mcp", "authorization" | "headers" | "server_url" | "connector_id" | "tunnel_id") => Rule::Keep,
        ("mcp", "allowed_tools" | "require_approval") | (_, "reference" | "remove") => Rule::Keep,
        (_, "format" | "tools" | "add" | "replace" | "definition") => Rule::Each(definition),
        (_, "parameters" | "schema" | "input_schema" | "output_schema") => Rule::Each(schema),
        (_, "container" | "environment") => Rule::Ask(container),
        ("image_generation", "input_image_mask") => Rule::Media,
        _ => Rule::Text,
    }
}

/// A container's id, or its description, in which the secrets are meant for the provider.
pub fn container(container: Node<'_>) -> Rule {
    fn shape(kind: &str, name: &str) -> Rule {
        match name {
            "data" if kind == "base64" => Rule::Media,
            "type" | "id" | "container_id" | "file_ids" | "skill_id" => Rule::Keep,
            "domain_secrets" => Rule::Each(|_, name| if name == "value" { Rule::Keep } else { Rule::Text }),
            _ => Rule::Each(shape),
        }
    }
    if container.kind() == Kind::String { Rule::Keep } else { Rule::Each(shape) }
}
