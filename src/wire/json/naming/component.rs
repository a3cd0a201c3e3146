//! An item of an address as geocoders give it: `{"long_name": "14", "types": ["street_number"]}`, `{"kind": "house", "name": "14"}`.

use crate::wire::json::Node;

const HOLDERS: [&str; 5] = ["long_name", "short_name", "longText", "shortText", "name"];

pub fn is_a_holder(member: &str) -> bool {
    HOLDERS.contains(&member)
}

/// The field that such an item would fill, if the member gives its sort.
pub fn field(member: &str, value: Node<'_>) -> Option<&'static str> {
    let sort = match member {
        "types" => value.elements().next()?,
        "kind" => value,
        _ => return None,
    };
    Some(match (member, &*sort.as_str()?) {
        ("types", "street_number") | ("kind", "house") => "house_number",
        ("types", "route") | ("kind", "street") => "street",
        ("types", "subpremise") => "apartment_number",
        ("types", "postal_code") => "postal_code",
        _ => return None,
    })
}
