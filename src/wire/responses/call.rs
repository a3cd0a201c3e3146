//! The items that ask the client to run something.

use serde_json::json;

use super::OUR_ID;
use crate::wire::json::{Node, Patch};
use crate::wire::reply::{self, Restorer, restore_call};

/// The only output that a computer call takes is a screenshot. This one has one pixel.
const BLANK_SCREEN: &str = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg==";

pub struct Call<'a> {
    item: Node<'a>,
    kind: std::borrow::Cow<'a, str>,
}

#[derive(Clone)]
pub struct Refused {
    /// For the message that takes the call's place.
    pub id: String,
    pub notice: String,
    /// The item that answers the call in the history that the provider holds.
    pub output: String,
}

impl<'a> Call<'a> {
    /// `None` also for a call that the provider runs itself.
    pub fn of(item: Node<'a>) -> Option<Self> {
        let kind = item.text_of("type");
        let for_client = match &*kind {
            "function_call" | "custom_tool_call" | "local_shell_call" | "apply_patch_call" | "computer_call" => true,
            "shell_call" => {
                item.at(&["environment", "type"]).is_none_or(|place| !place.text().starts_with("container"))
            }
            "tool_search_call" => item.text_of("execution") == "client",
            _ => false,
        };
        for_client.then_some(Self { item, kind })
    }

    pub fn restore(&self, restorer: &mut dyn Restorer, patch: &mut Patch) -> Result<(), Refused> {
        let tool = self.item.get("name").map_or_else(|| self.kind.trim_end_matches("_call").into(), Node::text);
        for name in ["arguments", "input", "action", "actions", "operation"] {
            let read = if name == "input" { reply::free } else { reply::json };
            if let Some(input) = self.item.get(name) {
                restore_call(&tool, input, read, restorer, patch).map_err(|notice| self.refused(notice))?;
            }
        }
        Ok(())
    }

    fn refused(&self, notice: String) -> Refused {
        let call_id = self.item.text_of("call_id");
        let kind = format!("{}_output", self.kind);
        let output = match &*self.kind {
            "shell_call" => {
                let failure = json!({"stdout": "", "stderr": notice, "outcome": {"type": "exit", "exit_code": 1}});
                json!({"type": kind, "call_id": call_id, "output": [failure]})
            }
            "local_shell_call" => json!({"type": kind, "id": call_id, "output": notice}),
            "apply_patch_call" => json!({"type": kind, "call_id": call_id, "status": "failed", "output": notice}),
            "computer_call" => {
                json!({"type": kind, "call_id": call_id, "output": {"type": "computer_screenshot", "image_url": BLANK_SCREEN}})
            }
            "tool_search_call" => {
                json!({"type": "tool_search_output", "call_id": call_id, "execution": "client", "tools": []})
            }
            _ => json!({"type": kind, "call_id": call_id, "output": notice}),
        };
        Refused { id: format!("{OUR_ID}_{call_id}"), notice, output: output.to_string() }
    }
}

/// The text that a call's deltas add up to.
pub fn streamed_text<'a>(item: Node<'a>, command: u32) -> Option<Node<'a>> {
    let command = || item.get("action")?.list("commands").nth(command as usize);
    item.get("arguments").or(item.get("input")).or_else(command).or_else(|| item.at(&["operation", "diff"]))
}
