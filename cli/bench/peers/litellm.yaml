model_list:
  - model_name: "*"
    litellm_params:
      model: openai/*
      api_base: os.environ/UPSTREAM
      api_key: unused

guardrails:
  - guardrail_name: presidio
    litellm_params:
      guardrail: presidio
      mode: pre_call
      default_on: true
      # Puts the real values back into the reply.
      output_parse_pii: true
      # With the default, "both", the reply would be masked again after it was restored.
      presidio_filter_scope: input

litellm_settings:
  telemetry: false
  num_retries: 0
