# One request for each API, with every field that it is known to have. The test puts a value of its own in place of
# each HIDE, which the provider must not see, and of each KEEP, which it must get as it is.

- paths: [/v1/chat/completions]
  body:
    model: KEEP
    messages:
      - { role: system, name: HIDE, content: HIDE }
      - { role: developer, content: [{ type: text, text: HIDE, prompt_cache_breakpoint: { mode: KEEP } }] }
      - role: user
        name: HIDE
        content:
          - { type: text, text: HIDE, cache_control: { type: KEEP } }
          - { type: image_url, image_url: { url: "https://img.example/a.png?for=HIDE" } }
          - { type: image_url, image_url: { url: "https://img.example/a.png?for=KEEP&X-Amz-Signature=1" } }
          - { type: image_url, image_url: { url: "data:image/png;base64,KEEP" } }
          - { type: input_audio, input_audio: { data: KEEP, format: wav } }
          - { type: file, file: { filename: HIDE, file_data: KEEP, file_id: KEEP } }
          - { type: hologram, id: HIDE, data: HIDE }
      - role: assistant
        content: [{ type: text, text: HIDE }, { type: refusal, refusal: HIDE }]
        refusal: HIDE
        reasoning_content: HIDE
        reasoning_details: [{ type: reasoning.text, text: HIDE }, { type: reasoning.encrypted, id: KEEP, data: KEEP }]
        audio: { id: KEEP }
        function_call: { name: KEEP, arguments: '{"to": "HIDE"}' }
        tool_calls:
          - { id: KEEP, type: function, function: { name: KEEP, arguments: '{"id": "HIDE", "name": ["HIDE"]}' } }
          - { id: KEEP, type: custom, custom: { name: KEEP, input: write to HIDE } }
          - { id: KEEP, type: function, extra_content: { google: { thought_signature: KEEP } } }
      - { role: assistant, reasoning_details: [{ type: reasoning.text, text: KEEP, signature: KEEP }] }
      - { role: user, reasoning_details: [{ type: reasoning.text, text: HIDE, signature: HIDE }] }
      - { role: tool, tool_call_id: KEEP, content: '{"type": "HIDE", "rows": "[{\"data\": \"HIDE\"}]", "HIDE": 1}' }
      - { role: tool, tool_call_id: KEEP, content: [{ type: text, text: HIDE }] }
      - { role: tool, tool_call_id: KEEP, content: [{ type: HIDE, image_url: "data:,HIDE" }] }
      - { role: function, name: HIDE, content: HIDE }
    prediction: { type: content, content: HIDE }
    stop: [HIDE]
    tools:
      - type: function
        function:
          name: KEEP
          description: HIDE
          parameters:
            type: object
            required: [KEEP]
            properties:
              KEEP: { type: string, description: HIDE, enum: [HIDE], const: HIDE, default: HIDE }
              type: { anyOf: [{ description: HIDE }], default: { type: HIDE } }
      - type: custom
        custom: { name: KEEP, description: HIDE, format: { type: grammar, grammar: { definition: 'start: "HIDE"' } } }
    functions: [{ name: KEEP, description: HIDE, parameters: { description: HIDE } }]
    tool_choice: { type: function, function: { name: KEEP } }
    function_call: { name: KEEP }
    response_format: { type: json_schema, json_schema: { name: KEEP, description: HIDE, schema: { enum: [HIDE] } } }
    web_search_options: { user_location: { type: approximate, approximate: { city: HIDE } } }
    logit_bias: { KEEP: 1 }
    user: HIDE
    safety_identifier: HIDE
    prompt_cache_key: HIDE
    prompt_cache_options: { mode: KEEP }
    prompt_cache_retention: KEEP
    metadata: { id: HIDE, HIDE: owner }
    not_yet_invented: [{ model: HIDE }]

- paths: [/v1/chat/completions/chatcmpl-1]
  body: { metadata: { owner: HIDE } }

- paths: [/v1/completions]
  body: { model: KEEP, prompt: [HIDE, HIDE], suffix: HIDE, stop: HIDE, user: HIDE, logit_bias: { KEEP: 1 } }

- paths: [/v1/completions, /v1/embeddings, /v1/moderations, /v1/responses]
  body: { model: KEEP, prompt: HIDE, input: HIDE, user: HIDE }

- paths: [/v1/embeddings]
  body: { model: KEEP, input: [HIDE, HIDE] }

- paths: [/v1/moderations]
  body: { input: [HIDE, { type: text, text: HIDE }, { type: image_url, image_url: { url: "data:,KEEP" } }] }

- paths: [/v1/responses, /v1/responses/input_tokens, /v1/responses/compact]
  body:
    model: KEEP
    instructions: HIDE
    prompt: { id: KEEP, variables: { id: HIDE, note: { type: input_text, text: HIDE } } }
    tools:
      - { type: function, name: KEEP, description: HIDE, parameters: { properties: { KEEP: { default: HIDE } } } }
      - { type: namespace, name: KEEP, description: HIDE, tools: [{ type: custom, name: KEEP, description: HIDE }] }
      - { type: file_search, vector_store_ids: [KEEP], filters: { type: eq, key: owner, value: HIDE } }
      - { type: web_search, user_location: { type: approximate, city: HIDE } }
      - &mcp
        type: mcp
        server_label: KEEP
        server_description: HIDE
        server_url: "https://mcp.example/KEEP"
        authorization: KEEP
        headers: { x-user: KEEP }
        allowed_tools: [KEEP]
        require_approval: { never: { tool_names: [KEEP] } }
      - { type: code_interpreter, container: KEEP }
      - type: shell
        environment:
          type: container_auto
          file_ids: [KEEP]
          network_policy: { type: allowlist, domain_secrets: [{ domain: a.example, name: KEY, value: KEEP }] }
          skills: [{ type: inline, description: HIDE, source: { type: base64, data: KEEP } }]
    tool_choice: { type: function, name: KEEP }
    text: { format: { type: json_schema, name: KEEP, description: HIDE, schema: { const: HIDE } } }
    user: HIDE
    safety_identifier: HIDE
    prompt_cache_key: HIDE
    prompt_cache_options: { comparison_response_id: KEEP }
    metadata: { owner: HIDE }
    input: &items
      - { role: developer, content: HIDE }
      - type: message
        role: user
        content:
          - { type: input_text, text: HIDE, prompt_cache_breakpoint: { mode: KEEP } }
          - { type: input_image, image_url: "https://img.example/?for=HIDE" }
          - { type: input_image, image_url: "data:image/png;base64,KEEP", file_id: KEEP }
          - { type: input_file, filename: HIDE, file_url: "https://img.example/?for=HIDE", file_data: KEEP }
          - { type: input_audio, input_audio: { data: KEEP, format: wav } }
          - { type: input_audio, audio_url: "data:audio/wav;base64,KEEP" }
      - type: message
        id: KEEP
        role: assistant
        content:
          - { type: output_text, text: HIDE, annotations: [{ type: file_citation, file_id: KEEP, filename: HIDE }] }
          - { type: refusal, refusal: HIDE }
      - type: reasoning
        id: KEEP
        encrypted_content: KEEP
        summary: [{ type: summary_text, text: HIDE }]
        content: [{ type: reasoning_text, text: HIDE }]
      - { type: function_call, call_id: KEEP, name: KEEP, namespace: KEEP, arguments: '{"id": "HIDE"}' }
      - { type: function_call_output, call_id: KEEP, name: KEEP, caller: { caller_id: KEEP }, output: HIDE }
      - { type: function_call_output, output: [{ type: input_text, text: HIDE }, { type: input_file, file_data: KEEP }] }
      - { type: custom_tool_call, call_id: KEEP, name: KEEP, input: HIDE }
      - { type: custom_tool_call_output, call_id: KEEP, output: HIDE }
      - { type: shell_call, call_id: KEEP, action: { commands: [mail HIDE] } }
      - { type: shell_call_output, call_id: KEEP, output: [{ stdout: HIDE, stderr: HIDE }] }
      - { type: local_shell_call, action: { command: [HIDE], env: { TO: HIDE }, user: HIDE, working_directory: HIDE } }
      - { type: local_shell_call_output, id: KEEP, output: HIDE }
      - { type: apply_patch_call, operation: { type: update_file, path: HIDE, diff: "+ HIDE" } }
      - { type: apply_patch_call_output, output: HIDE }
      - { type: computer_call, action: { type: type, text: HIDE }, actions: [{ type: type, text: HIDE }] }
      - { type: computer_call_output, output: { type: computer_screenshot, image_url: "data:image/png;base64,KEEP" } }
      - type: video_read_call_output
        output: { audio: { audio_url: "data:,KEEP" }, frames: [{ image_url: "data:,KEEP" }] }
      - { type: tool_search_call, arguments: { name: HIDE } }
      - { type: tool_search_output, tools: [{ type: function, name: KEEP, description: HIDE }] }
      - { type: additional_tools, role: developer, tools: [*mcp] }
      - { type: configuration_update, tools: { add: [{ definition: *mcp }] } }
      - { type: mcp_list_tools, server_label: KEEP, tools: [{ name: KEEP, description: HIDE }], error: HIDE }
      - { type: mcp_approval_request, id: KEEP, name: KEEP, arguments: '{"to": "HIDE"}' }
      - { type: mcp_approval_response, approval_request_id: KEEP, reason: HIDE }
      - { type: mcp_call, name: KEEP, arguments: '{"to": "HIDE"}', output: HIDE, error: { message: HIDE } }
      - { type: web_search_call, action: { type: search, query: HIDE }, results: [{ snippet: HIDE }] }
      - { type: file_search_call, queries: [HIDE], results: [{ filename: HIDE, text: HIDE }] }
      - { type: code_interpreter_call, container_id: KEEP, code: HIDE, outputs: [{ type: logs, logs: HIDE }] }
      - { type: image_generation_call, revised_prompt: HIDE, result: KEEP }
      - { type: program, code: HIDE, fingerprint: KEEP }
      - { type: program_output, result: HIDE }
      - { type: compaction, id: KEEP, encrypted_content: KEEP }
      - { type: item_reference, id: KEEP }
      - { type: not_yet_invented, name: HIDE, payload: { id: HIDE } }

- paths: [/v1/conversations]
  body: { metadata: { owner: HIDE }, items: *items }

- paths: [/v1/messages, /v1/messages/count_tokens]
  body:
    model: KEEP
    system: [{ type: text, text: HIDE, cache_control: { type: KEEP } }]
    stop_sequences: [HIDE]
    metadata: { user_id: HIDE }
    tools:
      - name: KEEP
        description: HIDE
        input_schema: { type: object, properties: { KEEP: { description: HIDE } } }
        input_examples: [{ name: HIDE }]
      - { type: web_search_20250305, name: web_search, user_location: { type: approximate, city: HIDE } }
    tool_choice: { type: tool, name: KEEP }
    output_config: { format: { type: json_schema, schema: { enum: [HIDE] } } }
    compaction: { type: summarize, instructions: HIDE }
    mcp_servers: [{ type: url, name: KEEP, url: "https://mcp.example/KEEP", authorization_token: KEEP }]
    container: KEEP
    fallback_credit_token: { token: KEEP }
    fallbacks: [{ model: KEEP }]
    resumption: { type: enabled, token: KEEP }
    diagnostics: { previous_message_id: KEEP }
    messages:
      - { role: user, content: HIDE }
      - role: system
        content:
          - { type: text, text: HIDE }
          - { type: tool_addition, tool: { type: tool_definition, definition: { name: KEEP, description: HIDE } } }
      - role: user
        content:
          - { type: image, source: { type: base64, media_type: image/png, data: KEEP } }
          - { type: image, source: { type: url, url: "https://img.example/?for=HIDE" } }
          - { type: document, title: HIDE, context: HIDE, source: { type: text, data: HIDE } }
          - { type: document, source: { type: base64, media_type: application/pdf, data: KEEP } }
          - { type: document, source: { type: content, content: [{ type: text, text: HIDE }] } }
          - { type: document, source: { type: file, file_id: KEEP } }
          - { type: search_result, source: HIDE, title: HIDE, content: [{ type: text, text: HIDE }] }
          - { type: thinking, thinking: HIDE, signature: HIDE }
      - role: assistant
        content:
          - { type: thinking, thinking: KEEP, signature: KEEP }
          - { type: redacted_thinking, data: KEEP }
          - { type: compaction, content: KEEP, encrypted_content: KEEP, signature: KEEP }
          - type: text
            text: HIDE
            citations: [{ type: web_search_result_location, cited_text: HIDE, title: HIDE, encrypted_index: KEEP }]
          - { type: tool_use, id: KEEP, name: KEEP, input: { id: HIDE, name: HIDE, data: [{ type: HIDE }] } }
          - { type: server_tool_use, id: KEEP, name: web_search, input: { query: HIDE } }
          - type: web_search_tool_result
            tool_use_id: KEEP
            content: [{ type: web_search_result, title: HIDE, encrypted_content: KEEP }]
          - type: code_execution_tool_result
            content: { type: encrypted_code_execution_result, encrypted_stdout: KEEP, stderr: HIDE }
          - { type: mcp_tool_use, id: KEEP, name: KEEP, server_name: KEEP, input: { to: HIDE } }
          - { type: mcp_tool_result, tool_use_id: KEEP, content: [{ type: text, text: HIDE }] }
      - role: user
        content:
          - { type: tool_result, tool_use_id: KEEP, content: HIDE }
          - type: tool_result
            tool_use_id: KEEP
            content:
              - { type: text, text: '{"data": "HIDE"}' }
              - { type: image, source: { type: base64, data: KEEP } }
              - { type: tool_reference, tool_name: KEEP }
              - { type: browser_state, tabs: [{ title: HIDE, url: "https://a.example/?u=HIDE" }] }
          - { type: not_yet_invented, id: HIDE, data: HIDE }
