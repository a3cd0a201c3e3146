//! Finds the text in a request. Everything is read unless a rule exempts its path.

use super::json::{Kind, Node};

/// How an API arranges a request.
pub struct Layout {
    /// The members that the model reads before the history, in that order.
    pub preamble: &'static [&'static str],
    /// The member that lists the messages.
    pub history: &'static str,
    /// Who wrote one element of the history.
    pub speaker: fn(Node<'_>) -> Speaker,
    pub shape: Shape,
}

/// The rule for a member, given its object's `type` (or else `role`) and its name.
pub type Shape = fn(kind: &str, name: &str) -> Rule;

#[derive(Clone, Copy)]
pub enum Rule {
    /// Never altered.
    Keep,
    /// Every string below.
    Text,
    /// A tool's arguments or result: numbers too.
    Data,
    /// A person's name.
    Name,
    /// Never altered in the model's own turn, where a signature covers it.
    Signed,
    /// Content that is not read.
    Media,
    /// A media address: `data:` or one to fetch.
    Link,
    /// Text, which might be given as token ids.
    Prompt,
    /// An object or a list of them. A string in its place is text.
    Each(Shape),
    /// The same, written by someone other than the turn's speaker. In the model's turn the provider has written all.
    By(Speaker, Shape),
    /// The rule depends on more than the name.
    Ask(fn(Node<'_>) -> Rule),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speaker {
    System,
    User,
    Model,
    /// Tools' results and descriptions, documents, and all whose author is unknown.
    Other,
}

/// A request's text in the order the model reads it: the preamble, each message, then all the rest.
pub struct Request<'a> {
    pub turns: Vec<Turn<'a>>,
    /// How many images, recordings and files pass unread.
    pub media: u32,
    pub has_token_ids: bool,
}

pub struct Turn<'a> {
    pub speaker: Speaker,
    pub slots: Vec<Slot<'a>>,
}

/// A value whose leaves are all read.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    pub node: Node<'a>,
    pub speaker: Speaker,
    pub content: Content,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Text,
    Data,
    Name,
}

impl<'a> Request<'a> {
    pub fn read(root: Node<'a>, layout: &Layout) -> Self {
        let mut request = Self { turns: Vec::new(), media: 0, has_token_ids: false };
        let rule = |name: &str| (layout.shape)("", name);
        for name in layout.preamble {
            root.all(name).for_each(|value| request.turn(value, rule(name), Speaker::Other));
        }
        for history in root.all(layout.history) {
            if history.kind() != Kind::Array {
                request.turn(history, rule(layout.history), Speaker::User);
            }
            history.elements().for_each(|item| request.turn(item, rule(layout.history), (layout.speaker)(item)));
        }
        request.turns.push(Turn { speaker: Speaker::Other, slots: Vec::new() });
        if root.kind() != Kind::Object {
            request.add(root, Speaker::Other, Content::Text);
        }
        for (key, value) in root.members() {
            let name = key.text();
            if name != layout.history && !layout.preamble.contains(&&*name) {
                request.member(key, value, rule(&name), Speaker::Other);
            }
        }
        request
    }

    /// What the user wrote, turn by turn.
    pub fn user_texts(&self) -> impl Iterator<Item = Vec<Node<'a>>> {
        self.turns.iter().map(|turn| turn.texts_by(Speaker::User)).filter(|texts| !texts.is_empty())
    }

    /// The last message, if it is one text by the user.
    pub fn last_user_text(&self) -> Option<Node<'a>> {
        match self.turns.iter().nth_back(1)?.texts_by(Speaker::User).as_slice() {
            [only] => Some(*only),
            _ => None,
        }
    }

    fn turn(&mut self, node: Node<'a>, rule: Rule, speaker: Speaker) {
        self.turns.push(Turn { speaker, slots: Vec::new() });
        self.follow(node, rule, speaker);
    }

    fn member(&mut self, key: Node<'a>, value: Node<'a>, rule: Rule, speaker: Speaker) {
        if matches!(rule, Rule::Text) && key.may_be_data() {
            self.add(key, speaker, Content::Text);
        }
        self.follow(value, rule, speaker);
    }

    fn follow(&mut self, node: Node<'a>, rule: Rule, speaker: Speaker) {
        match (rule, node.kind()) {
            (Rule::Keep, _) | (_, Kind::Word) => {}
            (Rule::Signed, _) if speaker == Speaker::Model => {}
            (Rule::Ask(ask), _) => self.follow(node, ask(node), speaker),
            (Rule::By(_, shape), _) if speaker == Speaker::Model => self.follow(node, Rule::Each(shape), speaker),
            (Rule::By(speaker, shape), _) => self.follow(node, Rule::Each(shape), speaker),
            (Rule::Data, _) => self.add(node, speaker, Content::Data),
            (Rule::Name, _) => self.add(node, speaker, Content::Name),
            (Rule::Media, _) => self.media += 1,
            (Rule::Link, Kind::String) => {
                self.media += 1;
                if !breaks_if_edited(&node.text()) {
                    self.add(node, speaker, Content::Text);
                }
            }
            (Rule::Link, Kind::Object) => {
                self.follow(node, Rule::Each(|_, name| if name == "url" { Rule::Link } else { Rule::Text }), speaker);
            }
            (Rule::Prompt, Kind::Number) => self.has_token_ids = true,
            (Rule::Prompt | Rule::Each(_), Kind::Array) => {
                node.elements().for_each(|each| self.follow(each, rule, speaker))
            }
            (Rule::Each(shape), Kind::Object) => {
                let kind = kind_of(node);
                for (key, value) in node.members() {
                    self.member(key, value, shape(&kind, &key.text()), speaker);
                }
            }
            (_, Kind::Number) => {}
            _ => self.add(node, speaker, Content::Text),
        }
    }

    fn add(&mut self, node: Node<'a>, speaker: Speaker, content: Content) {
        if let Some(turn) = self.turns.last_mut() {
            turn.slots.push(Slot { node, speaker, content });
        }
    }
}

impl<'a> Turn<'a> {
    pub fn texts_by(&self, speaker: Speaker) -> Vec<Node<'a>> {
        let texts = self.slots.iter().filter(|slot| slot.speaker == speaker && slot.content == Content::Text);
        texts.map(|slot| slot.node).collect()
    }
}

/// Who writes under that `role`.
pub fn speaker_by_role(message: Node<'_>) -> Speaker {
    match &*only(message, "role") {
        "system" | "developer" => Speaker::System,
        "user" => Speaker::User,
        "assistant" => Speaker::Model,
        _ => Speaker::Other,
    }
}

/// The shape of text with no exempt member.
pub fn plain(_kind: &str, _name: &str) -> Rule {
    Rule::Text
}

/// The shape of a JSON schema: its structure stays, its descriptions and literals are read.
pub fn schema(_kind: &str, name: &str) -> Rule {
    match name {
        "type" | "required" | "format" | "$ref" | "$schema" => Rule::Keep,
        "properties" | "patternProperties" | "$defs" | "definitions" => Rule::Each(|_, _| Rule::Each(schema)),
        "enum" | "const" | "default" | "examples" => Rule::Text,
        _ => Rule::Each(schema),
    }
}

fn kind_of(object: Node<'_>) -> std::borrow::Cow<'_, str> {
    Some(only(object, "type")).filter(|kind| !kind.is_empty()).unwrap_or_else(|| only(object, "role"))
}

/// A member given twice earns no exemption, since the provider may read either.
fn only<'a>(object: Node<'a>, name: &str) -> std::borrow::Cow<'a, str> {
    let mut values = object.all(name);
    values.next().filter(|_| values.next().is_none()).map(Node::text).unwrap_or_default()
}

/// A `data:` URL, or one whose query holds a signature.
fn breaks_if_edited(url: &str) -> bool {
    if url.trim_start().get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data:")) {
        return true;
    }
    let mut names = url.split(['?', '&']).skip(1).filter_map(|pair| Some(pair.split_once('=')?.0.to_ascii_lowercase()));
    names.any(|name| name == "sig" || name.ends_with("signature"))
}
