# One whole reply for each API. The provider writes a stand-in for each mark; the client must get the value for BACK and
# the stand-in for STAY.

- path: /v1/chat/completions
  body:
    id: STAY
    metadata: { owner: BACK }
    choices:
      - index: 0
        logprobs: { content: [{ token: STAY }] }
        message:
          role: assistant
          content: BACK
          refusal: BACK
          reasoning_content: BACK
          reasoning: BACK
          reasoning_details: [{ type: reasoning.text, text: STAY, signature: STAY }]
          audio: { id: STAY, data: STAY, transcript: BACK }
          annotations: [{ type: url_citation, url_citation: { title: BACK, url: "https://a.example/?u=STAY" } }]
          function_call: { name: mail, arguments: '{"to": "BACK"}' }
          tool_calls:
            - { id: STAY, type: function, function: { name: mail, arguments: '{"to" : ["BACK"], "n": 1.50}' } }
            - { id: STAY, type: custom, custom: { name: note, input: write to BACK } }
      - { index: 1, message: { role: assistant, content: [{ type: text, text: BACK }] } }

- path: /v1/completions
  body: { choices: [{ index: 0, text: BACK, logprobs: { tokens: [STAY] } }, { index: 1, text: BACK }] }

- path: /v1/embeddings
  body: { model: STAY, data: [{ embedding: [0.5] }] }

- path: /v1/responses
  body:
    id: resp_1
    object: response
    instructions: BACK
    tools: [{ type: function, name: mail, description: BACK }]
    prompt: { variables: { to: BACK } }
    text: { format: { type: json_schema, description: BACK } }
    metadata: { owner: BACK }
    user: BACK
    safety_identifier: BACK
    prompt_cache_key: BACK
    output:
      - type: message
        content:
          - { type: output_text, text: BACK, annotations: [{ type: url_citation, title: BACK }] }
          - { type: refusal, refusal: BACK }
      - type: reasoning
        encrypted_content: STAY
        summary: [{ type: summary_text, text: BACK }]
        content: [{ type: reasoning_text, text: BACK }]
      - { type: function_call, call_id: STAY, name: mail, arguments: '{"to": "BACK"}' }
      - { type: custom_tool_call, name: note, input: BACK }
      - { type: shell_call, action: { commands: [echo BACK] } }
      - { type: local_shell_call, action: { type: exec, command: [echo, BACK], env: { TO: BACK } } }
      - { type: apply_patch_call, operation: { type: update_file, path: a.txt, diff: "+ BACK" } }
      - { type: computer_call, action: { type: type, text: BACK } }
      - { type: tool_search_call, execution: client, arguments: { query: BACK } }
      - { type: tool_search_call, execution: server, arguments: { query: STAY } }
      - { type: shell_call, environment: { type: container_reference }, action: { commands: [echo STAY] } }
      - { type: mcp_call, name: mail, arguments: '{"to": "STAY"}', output: STAY }
      - { type: mcp_approval_request, name: mail, arguments: '{"to": "STAY"}' }
      - { type: web_search_call, action: { type: search, query: STAY } }
      - { type: code_interpreter_call, code: STAY }
      - { type: compaction, id: cmp_1, encrypted_content: STAY }

- path: /v1/messages
  body:
    id: msg_1
    type: message
    stop_sequence: BACK
    stop_details: { explanation: BACK, resumption: { token: STAY } }
    content:
      - { type: thinking, thinking: STAY, signature: STAY }
      - { type: redacted_thinking, data: STAY }
      - { type: compaction, content: STAY }
      - type: text
        text: BACK
        citations: [{ cited_text: BACK, document_title: BACK, title: BACK, source: BACK, encrypted_index: STAY }]
      - { type: tool_use, id: STAY, name: mail, input: { id: BACK, copies: [{ to: BACK }] } }
      - { type: server_tool_use, name: web_search, input: { query: STAY } }
      - { type: web_search_tool_result, content: [{ type: web_search_result, title: STAY }] }
      - { type: mcp_tool_use, name: mail, input: { to: STAY } }
