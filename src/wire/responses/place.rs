//! Which output item an event is about. Some servers give no `output_index`, only the item's id.

use std::collections::BTreeMap;

use crate::wire::json::Node;

/// What an entry of the map takes beside its id.
const ENTRY_BYTES: usize = 64;

#[derive(Default)]
pub struct Places {
    /// Output indexes, which go by the order in which items begin.
    by_id: BTreeMap<String, u32>,
    held: usize,
}

impl Places {
    pub fn note(&mut self, event: Node<'_>) {
        if let Some(id) = event.get("item").and_then(id_of).filter(|id| !self.by_id.contains_key(&**id)) {
            let index = event.number_of("output_index").unwrap_or(self.by_id.len() as u32);
            self.held += id.len() + ENTRY_BYTES;
            self.by_id.insert(id.into_owned(), index);
        }
    }

    pub fn of(&self, event: Node<'_>) -> Option<u32> {
        let id = || event.get("item_id").and_then(Node::as_str).or_else(|| id_of(event.get("item")?));
        event.number_of("output_index").or_else(|| self.by_id.get(&*id()?).copied())
    }

    pub fn held(&self) -> usize {
        self.held
    }
}

fn id_of(item: Node<'_>) -> Option<std::borrow::Cow<'_, str>> {
    item.get("id").or(item.get("call_id"))?.as_str()
}
