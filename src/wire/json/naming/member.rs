//! Members whose names say only which part they play in an object, and nothing of their subject.

use crate::detect::chars;
use crate::language::memo::remembered;
use crate::text::{key, key_set};
use crate::wire::json::Node;

pub const MAX_NAME_BYTES: usize = 96;

/// Whether the member says that its object is somebody: `"@type": "Person"`, `"object": "customer"`.
pub fn makes_a_person(member: &str, value: Node<'_>) -> bool {
    const SORTS: [&str; 7] = ["type", "@type", "object", "role", "kind", "resourceType", "__typename"];
    key_set!(PEOPLE = "person" "individual" "customer" "patient" "contact" "employee" "passenger" "guest" "practitioner" "student" "user");
    SORTS.contains(&member) && value.raw().len() < 16 && PEOPLE.contains(key(value.raw().trim_matches('"')))
}

/// A member that holds a value. One whose name has words of several sorts is of the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wrapper {
    /// `value`, `old_value`, `stringValue`, DynamoDB's `S`
    Value,
    /// `text`, `content`
    Text,
    /// `old`, `to`
    Version,
    /// `date`, `_seconds`
    Time,
    /// A type, a language, a comparison or an index: `String`, `en`, `$eq`, `0`.
    Form,
    /// `number`, `document_number`
    Number,
    /// What a validator was given.
    Input,
}

impl Wrapper {
    pub fn of(member: &str) -> Option<Self> {
        remembered!(member => Option<Wrapper>, Self::read(member))
    }

    fn read(member: &str) -> Option<Self> {
        key_set!(NUMBERS = "number" "no" "num");
        match member {
            "S" | "N" | "v" | "$date" | "#text" | "ValueDetection" => Some(Self::Value),
            "invalidValue" | "invalid_value" | "attemptedValue" | "AttemptedValue" => Some(Self::Value),
            "input" => Some(Self::Input),
            "_" | "$" | "$in" => Some(Self::Form),
            "$numberLong" => Some(Self::Time),
            "data" | "address" => Some(Self::Number),
            _ if member.len() > MAX_NAME_BYTES => None,
            _ if member.bytes().all(|byte| byte.is_ascii_digit()) => (!member.is_empty()).then_some(Self::Form),
            _ => {
                let mut words = chars::parts_backwards(member).map(key);
                match words.next()? {
                    last if NUMBERS.contains(last) => Some(Self::Number),
                    last => words.try_fold(Self::of_word(last)?, |sort, word| Some(sort.min(Self::of_word(word)?))),
                }
            }
        }
    }

    fn of_word(word: u64) -> Option<Self> {
        key_set!(VALUES = "value" "values" "val" "answer" "answers");
        key_set!(TEXTS = "text" "content" "words");
        key_set!(VERSIONS = "old" "new" "from" "to" "before" "after" "previous" "prev" "current" "original" "rejected");
        key_set!(TIMES = "date" "time" "timestamp" "iso" "seconds" "start");
        key_set!(FORMS = "string" "str" "int" "integer" "long" "var" "char" "raw" "plain" "rich" "display" "meta" "field"
            "anchor" "en" "ru" "zh" "eq" "equals" "contains" "like" "query");
        [
            (VALUES.contains(word), Self::Value),
            (TEXTS.contains(word), Self::Text),
            (VERSIONS.contains(word), Self::Version),
            (TIMES.contains(word), Self::Time),
            (FORMS.contains(word), Self::Form),
        ]
        .into_iter()
        .find_map(|(is_listed, sort)| is_listed.then_some(sort))
    }
}

/// A member whose value may name what a wrapper beside it holds. The surest is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Caption {
    /// `field`, `meta_key`, `attribute_code`
    Field,
    /// The `loc` of a validator's error.
    Place,
    /// `name`, `label`, `question`
    Label,
    /// `type`, `document_type`. It may say only of which sort a value is: `"type": "home"`.
    Sort,
    /// `id`, `title` and the like, which most records have for themselves.
    Loose,
}

impl Caption {
    pub fn of(member: &str) -> Option<Self> {
        key_set!(FIELDS = "field" "key" "property" "attribute" "column" "slot" "param" "parameter");
        key_set!(LABELS = "name" "label" "question");
        key_set!(SORTS = "type" "kind" "system" "channel");
        key_set!(LOOSE = "id" "code" "title" "path" "pointer");
        let mut words = chars::parts_backwards(member).map(key);
        let (last, owner) = (words.next().filter(|_| member.len() <= MAX_NAME_BYTES)?, words.next());
        let is_of_a_field = owner.is_some_and(|owner| FIELDS.contains(owner));
        match () {
            () if member == "loc" => Some(Self::Place),
            () if SORTS.contains(last) => Some(Self::Sort),
            () if is_of_a_field => (LABELS.contains(last) || LOOSE.contains(last)).then_some(Self::Field),
            () if owner.is_some_and(|owner| !const { [key("meta"), key("custom")] }.contains(&owner)) => None,
            () if FIELDS.contains(last) => Some(Self::Field),
            () if LABELS.contains(last) => Some(Self::Label),
            () => LOOSE.contains(last).then_some(Self::Loose),
        }
    }
}
