//! `understudy demo`: a support agent talks to the scripted provider through a real Envoy.

mod view;

use std::collections::BTreeMap;
use std::io::Write;
use std::net::Ipv4Addr;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use self::view::Side;
use crate::gateway::{Gateway, Plan, Programs};
use crate::provider::{Exchange, Provider};
use crate::style::{FAINT, GOOD, REAL, STAND_IN, STRONG};

#[derive(clap::Args)]
pub struct Args {
    /// The language of the dialogue
    #[arg(long, default_value = "en", value_parser = ["en", "ru", "zh"])]
    language: String,
    #[command(flatten)]
    programs: Programs,
}

/// See dialogues.yaml.
#[derive(Deserialize)]
struct Turn {
    user: String,
    tool: String,
    arguments: BTreeMap<String, String>,
    result: String,
    private: Vec<String>,
}

pub fn run(args: Args) -> Result<()> {
    let mut dialogues: BTreeMap<String, Vec<Turn>> = serde_norway::from_str(include_str!("dialogues.yaml"))?;
    let turns = dialogues.remove(&args.language).context("there is no dialogue in that language")?;
    let programs = args.programs.find()?;
    let mut out = anstream::stdout();
    writeln!(
        out,
        "\n{STRONG}Understudy{STRONG:#}: the model sees {STAND_IN}stand-ins{STAND_IN:#}, tools get {REAL}real values{REAL:#}."
    )?;
    writeln!(out, "{FAINT}Starting Envoy with the filter, in front of a scripted model…{FAINT:#}\n")?;

    let provider = Provider::bind((Ipv4Addr::LOCALHOST, 0).into())?;
    let gateway = Gateway::start(&programs, &Plan::throwaway(provider.url().parse()?, crate::key::generate()?))?;
    let (witness, witnessed) = mpsc::channel();
    thread::spawn(move || provider.serve(&|exchange| drop(witness.send(exchange))));

    let mut agent = Agent { url: gateway.url(), turns: &turns, history: Vec::new(), witnessed };
    for (number, turn) in (1..).zip(&turns) {
        writeln!(out, "{STRONG}Turn {number}{STRONG:#}")?;
        agent.play(turn, &mut out)?;
    }
    writeln!(out, "{GOOD}✓{GOOD:#} The provider saw no real name, phone, address or e-mail.")?;
    writeln!(out, "{GOOD}✓{GOOD:#} The tools got the real ones, the phone in the form that the model chose.\n")?;
    writeln!(out, "Try your own text:    {STRONG}understudy scan FILE{STRONG:#}")?;
    Ok(writeln!(out, "Or a real provider:   {STRONG}understudy serve --upstream https://api.openai.com{STRONG:#}\n")?)
}

struct Agent<'a> {
    url: String,
    turns: &'a [Turn],
    history: Vec<Value>,
    witnessed: Receiver<Exchange>,
}

impl Agent<'_> {
    /// Fails unless the tool gets what the dialogue says it must.
    fn play(&mut self, turn: &Turn, out: &mut impl Write) -> Result<()> {
        let (seen, written, reply) = self.send(json!({"role": "user", "content": turn.user}))?;
        view::pair(out, Side::Client("client sent", &turn.user), Side::Model("model saw", &seen))?;

        let call = &reply["tool_calls"][0];
        let (name, arguments) = parse_call(call)?;
        let (_, as_written) = parse_call(&written["tool_calls"][0])?;
        let (called, received) = (view::call(name, &as_written), view::call(name, &arguments));
        view::pair(out, Side::Model("model called", &called), Side::Client("tool received", &received))?;
        ensure!(name == turn.tool && arguments == turn.arguments, "the tool did not get the real values");

        let (seen, written, reply) =
            self.send(json!({"role": "tool", "tool_call_id": call["id"], "content": turn.result}))?;
        view::pair(out, Side::Client("tool returned", &turn.result), Side::Model("model saw", &seen))?;
        Ok(view::pair(out, Side::Model("model wrote", text(&written)), Side::Client("client read", text(&reply)))?)
    }

    /// Gives `message` as the model saw it, then the answer as it was written and as it arrived. Fails on a leak.
    fn send(&mut self, message: Value) -> Result<(String, Value, Value)> {
        self.history.push(message);
        let tools: Vec<Value> = self.turns.iter().map(Turn::tool_definition).collect();
        let request = json!({"model": "scripted", "messages": self.history, "tools": tools});
        // A proxy from the environment must not get between the demo and its own gateway.
        let config = ureq::config::Config::builder().proxy(None).http_status_as_error(false);
        let mut response = (config.timeout_global(Some(Duration::from_secs(60))).build().new_agent())
            .post(format!("{}/v1/chat/completions", self.url))
            .header("x-conversation-id", "demo")
            .content_type("application/json")
            .send(request.to_string())?;
        let body = response.body_mut().read_to_string()?;
        ensure!(response.status().is_success(), "the gateway answered {}: {body}", response.status());
        let reply = serde_json::from_str::<Value>(&body)?["choices"][0]["message"].clone();

        let exchange = self.witnessed.try_recv().context("the request did not reach the provider")?;
        let seen = exchange.request.to_string();
        for word in self.turns.iter().flat_map(|turn| &turn.private) {
            ensure!(!seen.contains(word), "the provider saw `{word}`");
        }
        let seen = text(&exchange.request["messages"][self.history.len() - 1]).to_owned();
        self.history.push(reply.clone());
        Ok((seen, exchange.message, reply))
    }
}

impl Turn {
    fn tool_definition(&self) -> Value {
        let properties: BTreeMap<_, _> = self.arguments.keys().map(|name| (name, json!({"type": "string"}))).collect();
        json!({"type": "function", "function": {"name": self.tool, "parameters": {"type": "object", "properties": properties}}})
    }
}

fn parse_call(call: &Value) -> Result<(&str, BTreeMap<String, String>)> {
    let name = call["function"]["name"].as_str().context("the reply holds no tool call")?;
    Ok((name, serde_json::from_str(call["function"]["arguments"].as_str().unwrap_or_default())?))
}

fn text(message: &Value) -> &str {
    message["content"].as_str().unwrap_or_default()
}
