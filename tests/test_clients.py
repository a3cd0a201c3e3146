"""The official clients and an agent framework finish a tool loop in which the provider sees no real value."""

import asyncio
import json
import re

import agents
import anthropic
import openai
import pytest

from harness import APIS, Call, chat, messages, responses
from harness.dialogue import EMAIL, LOST_TOKEN, PHONE

pytestmark = pytest.mark.once

QUESTION = f"Я Дарья Кузнецова, телефон {PHONE}. Где мой заказ?"
ARGUMENTS = {"name": "Дарья Кузнецова", "phone": PHONE}
RECORD = f"Shipped; receipt sent to {EMAIL}"
ANSWER = f"Дарья Кузнецова, чек ушёл на {EMAIL}"
SCHEMA = {"type": "object", "properties": {"name": {"type": "string"}, "phone": {"type": "string"}}}


@pytest.fixture
def model(provider):
    """Looks the customer up, then answers with what it has seen. Afterwards, checks that this was nothing real."""

    def script(seen):
        api = next(api for api in APIS if seen.path == api.PATH)
        name, phone = re.search(r"Я (.+?), телефон (.+?)\.", provider.requests[0].text).groups()
        if receipt := re.search(r"sent to (\S+)", api.said(seen)):
            return api.reply(seen, f"{name}, чек ушёл на {receipt[1]}")
        return api.reply(seen, f"Ищу {phone}", [("find_order", {"name": name, "phone": phone})])

    provider.answer(script)
    yield
    assert len(provider.requests) == 2
    for value in ("Дарья", "Кузнецова", PHONE, EMAIL):
        assert not any(value in seen.text for seen in provider.requests)


def openai_options(proxy):
    return {"base_url": f"{proxy.url}/v1", "api_key": proxy.caller, "max_retries": 0}


@pytest.fixture
def openai_client(gateway):
    with openai.OpenAI(**openai_options(gateway())) as client:
        yield client


@pytest.fixture
def anthropic_client(gateway):
    proxy = gateway()
    with anthropic.Anthropic(base_url=proxy.url, api_key=proxy.caller, max_retries=0) as client:
        yield client


def complete(client, stream, turns):
    request = {"model": "test-model", "messages": turns}
    request["tools"] = [{"type": "function", "function": {"name": "find_order", "parameters": SCHEMA}}]
    if not stream:
        return client.chat.completions.create(**request).choices[0].message
    with client.chat.completions.stream(**request) as events:
        text = "".join(event.delta for event in events if event.type == "content.delta")
        message = events.get_final_completion().choices[0].message
    assert text == message.content
    return message


def respond(client, stream, items, **fields):
    tools = [{"type": "function", "name": "find_order", "parameters": SCHEMA}]
    request = {"model": "test-model", "input": items, "tools": tools, **fields}
    if not stream:
        return client.responses.create(**request)
    with client.responses.stream(**request) as events:
        text = "".join(event.delta for event in events if event.type == "response.output_text.delta")
        response = events.get_final_response()
    assert text == response.output_text
    return response


def converse(client, stream, turns):
    tools = [{"name": "find_order", "input_schema": SCHEMA}]
    request = {"model": "test-model", "max_tokens": 1024, "messages": turns, "tools": tools}
    if not stream:
        return client.messages.create(**request)
    with client.messages.stream(**request) as events:
        text = "".join(events.text_stream)
        message = events.get_final_message()
    assert text == "".join(block.text for block in message.content if block.type == "text")
    return message


def test_openai_chat(openai_client, model, stream):
    turns = [{"role": "user", "content": QUESTION}]
    message = complete(openai_client, stream, turns)
    [call] = message.tool_calls
    assert (message.content, json.loads(call.function.arguments)) == (f"Ищу {PHONE}", ARGUMENTS)
    turns += [message, chat.result(call, RECORD)]
    assert complete(openai_client, stream, turns).content == ANSWER


@pytest.mark.parametrize("history", ["resent", "held"])
def test_openai_responses(openai_client, model, stream, history):
    items = [{"role": "user", "content": QUESTION}]
    response = respond(openai_client, stream, items)
    _, call = response.output
    assert json.loads(call.arguments) == ARGUMENTS
    result = responses.result(Call(call.name, None, call.call_id), RECORD)
    if history == "held":
        response = respond(openai_client, stream, [result], previous_response_id=response.id)
    else:
        response = respond(openai_client, stream, [*items, *response.output, result])
    assert response.output_text == ANSWER


def test_anthropic_messages(anthropic_client, model, stream):
    turns = [{"role": "user", "content": QUESTION}]
    message = converse(anthropic_client, stream, turns)
    _, call = message.content
    assert call.input == ARGUMENTS
    turns += [{"role": "assistant", "content": message.content}, messages.result(call, RECORD)]
    assert converse(anthropic_client, stream, turns).content[0].text == ANSWER


@pytest.mark.parametrize("adapter", [agents.OpenAIResponsesModel, agents.OpenAIChatCompletionsModel])
def test_openai_agents(gateway, model, stream, adapter):
    agents.set_tracing_disabled(True)  # Traces would go to OpenAI.
    options, received = openai_options(gateway()), []

    @agents.function_tool
    def find_order(name: str, phone: str) -> str:
        received.append({"name": name, "phone": phone})
        return RECORD

    async def run():
        async with openai.AsyncOpenAI(**options) as client:
            agent = agents.Agent(name="support", tools=[find_order], model=adapter("test-model", client))
            if not stream:
                return await agents.Runner.run(agent, QUESTION)
            result = agents.Runner.run_streamed(agent, QUESTION)
            async for _ in result.stream_events():
                pass
            return result

    assert (asyncio.run(run()).final_output, received) == (ANSWER, [ARGUMENTS])


def test_the_clients_read_a_refused_call_beside_one_that_passes(openai_client, anthropic_client, provider, stream):
    calls = [("find_order", {"name": LOST_TOKEN}), ("find_order", {"name": "any"})]
    provider.answer(lambda seen: next(api for api in APIS if seen.path == api.PATH).reply(seen, "Looking.", calls))
    turns = [{"role": "user", "content": "Find it."}]

    message = complete(openai_client, stream, turns)
    assert "refused" in message.content and [c.function.arguments for c in message.tool_calls] == ['{"name": "any"}']
    response = respond(openai_client, stream, turns)
    assert "refused" in response.output_text and response.output[-1].arguments == '{"name": "any"}'
    _, notice, call = converse(anthropic_client, stream, turns).content
    assert "refused" in notice.text and call.input == {"name": "any"}


def test_the_clients_raise_a_refusal_as_their_own_error(openai_client, anthropic_client):
    with pytest.raises(openai.BadRequestError) as refusal:
        openai_client.embeddings.create(model="test-model", input=[9906, 1917])
    assert refusal.value.code == "token_ids"
    with pytest.raises(anthropic.PermissionDeniedError, match="one by one"):
        anthropic_client.messages.batches.create(requests=[{"custom_id": "1", "params": messages.request(EMAIL)}])
