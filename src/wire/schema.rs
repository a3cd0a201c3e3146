//! Which of a tool's parameters take only numbers, and which take strings, by the schemas in a request.

use super::json::{Kind, Node};
use crate::keys::Set;

/// By the names of a tool and of a parameter at any depth, with a NUL between.
#[derive(Default)]
pub struct Parameters {
    numbers: Set<String>,
    strings: Set<String>,
}

/// Past this many, a parameter counts as not declared.
const MAX_PARAMETERS: usize = 4096;
const MAX_NAME_BYTES: usize = 128;

impl Parameters {
    pub fn read(request: Node<'_>) -> Self {
        let mut parameters = Self::default();
        request.list("tools").chain(request.list("functions")).for_each(|tool| parameters.tool(tool));
        parameters
    }

    /// `None` if the parameter has no declared type, or only another one. That of a list is its items'.
    pub fn takes_only_numbers(&self, tool: &str, parameter: &str) -> Option<bool> {
        let key = key(tool, parameter)?;
        if self.strings.contains(&key) { Some(false) } else { self.numbers.contains(&key).then_some(true) }
    }

    fn tool(&mut self, tool: Node<'_>) {
        if let Some(schema) = tool.get("parameters").or(tool.get("input_schema")) {
            self.schema(&tool.text_of("name"), schema);
        }
        // A namespace lists its own.
        tool.get("function").into_iter().chain(tool.list("tools")).for_each(|inner| self.tool(inner));
    }

    fn schema(&mut self, tool: &str, schema: Node<'_>) {
        for (name, property) in schema.get("properties").into_iter().flat_map(Node::members) {
            let has_room = self.numbers.len() + self.strings.len() < MAX_PARAMETERS;
            let Some(key) = has_room.then(|| key(tool, &name.text())).flatten() else { continue };
            if allows(property, &["string"]) {
                self.strings.insert(key);
            } else if allows(property, &["integer", "number"]) {
                self.numbers.insert(key);
            }
        }
        let below = schema.members().map(|(_, value)| value).chain(schema.elements());
        below.filter(|it| matches!(it.kind(), Kind::Object | Kind::Array)).for_each(|it| self.schema(tool, it));
    }
}

fn key(tool: &str, parameter: &str) -> Option<String> {
    (tool.len().max(parameter.len()) <= MAX_NAME_BYTES).then(|| [tool, parameter].join("\0"))
}

fn allows(schema: Node<'_>, types: &[&str]) -> bool {
    let mut own = schema.get("type").into_iter().chain(schema.list("type"));
    let mut inner = schema.list("anyOf").chain(schema.list("oneOf")).chain(schema.get("items"));
    own.any(|it| types.contains(&&*it.text())) || inner.any(|it| allows(it, types))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::wire::json::Document;

    #[test]
    fn types_are_read_from_every_api_s_tools_at_any_depth() {
        let schema = json!({"$defs": {"Home": {"properties": {"flat": {"type": ["integer", "null"]}, "id": {"type": "string"}}}},
            "properties": {"id": {"type": "integer"}, "on": {"type": "boolean"}, "home": {"$ref": "#/$defs/Home"},
                "pin": {"anyOf": [{"type": "integer"}, {"type": "string"}]}, "days": {"items": {"type": "number"}}}});
        for request in [
            json!({"tools": [{"type": "function", "function": {"name": "t", "parameters": schema}}]}),
            json!({"functions": [{"name": "t", "parameters": schema}]}),
            json!({"tools": [{"name": "t", "input_schema": schema}]}),
            json!({"tools": [{"type": "namespace", "name": "n", "tools": [{"name": "t", "parameters": schema}]}]}),
        ] {
            let text = request.to_string();
            let parameters = Parameters::read(Document::parse(&text, 64).unwrap().root());
            let types = ["flat", "days", "pin", "id", "on", "home"].map(|it| parameters.takes_only_numbers("t", it));
            assert_eq!(types, [Some(true), Some(true), Some(false), Some(false), None, None], "{text}");
            assert_eq!(parameters.takes_only_numbers("other", "flat"), None);
        }
    }
}
