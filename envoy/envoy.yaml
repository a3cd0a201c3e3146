# Understudy in front of one provider. `understudy serve` and the compose stack start from this file; it also runs as
# it is, from a folder that holds the module:
#
#   UNDERSTUDY_KEY=$(understudy keygen) envoy -c envoy.yaml

# The admin interface shows the settings and can stop the proxy, so it gets no port: only its owner may open the socket.
admin:
  address:
    pipe: { path: understudy-admin.sock, mode: 384 }

# Turns the end of a metric's name, as in values_hidden.label.PHONE, into a Prometheus label.
stats_config:
  stats_tags:
    - { tag_name: label, regex: '^wasmcustom\.understudy\.\w+(\.label\.(\w+))$' }
    - { tag_name: cause, regex: '^wasmcustom\.understudy\.\w+(\.cause\.(\w+))$' }
    - { tag_name: outcome, regex: '^wasmcustom\.understudy\.\w+(\.outcome\.(\w+))$' }

static_resources:
  listeners:
    - name: understudy
      address:
        socket_address: { address: 127.0.0.1, port_value: 8080 }
      # The filter holds a request until it has read all of it. Envoy's limits stay above `max_body_bytes`, so that a
      # body that is too large gets the filter's error, in the API's own shape.
      per_connection_buffer_limit_bytes: 67108864
      filter_chains:
        - filters:
            - name: envoy.filters.network.http_connection_manager
              typed_config:
                "@type": type.googleapis.com/envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager
                stat_prefix: understudy
                # A reasoning model can be silent for many minutes.
                stream_idle_timeout: 1800s
                http2_protocol_options:
                  initial_stream_window_size: 67108864
                  initial_connection_window_size: 67108864
                access_log:
                  # One audit record per exchange. It has no path and no header, since those can hold values.
                  - name: envoy.access_loggers.stdout
                    filter:
                      extension_filter:
                        name: envoy.access_loggers.extension_filters.cel
                        typed_config:
                          "@type": type.googleapis.com/envoy.extensions.access_loggers.filters.cel.v3.ExpressionFilter
                          expression: "'wasm.understudy' in filter_state"
                    typed_config:
                      "@type": type.googleapis.com/envoy.extensions.access_loggers.stream.v3.StdoutAccessLog
                      log_format:
                        text_format_source:
                          inline_string: |
                            {"time":"%START_TIME%","status":%RESPONSE_CODE%,"understudy":%FILTER_STATE(wasm.understudy:PLAIN)%}
                  # The client's 503 does not say why, and a refused certificate looks like a provider that is down.
                  - name: envoy.access_loggers.stderr
                    filter:
                      response_flag_filter: { flags: [UF, UH] }
                    typed_config:
                      "@type": type.googleapis.com/envoy.extensions.access_loggers.stream.v3.StderrAccessLog
                      log_format:
                        omit_empty_values: true
                        text_format_source:
                          inline_string: |
                            %START_TIME% cannot reach the provider: %RESPONSE_FLAGS_LONG% %UPSTREAM_TRANSPORT_FAILURE_REASON%
                route_config:
                  name: provider
                  virtual_hosts:
                    - name: provider
                      domains: ["*"]
                      routes:
                        - match: { prefix: / }
                          route:
                            cluster: provider
                            host_rewrite_literal: api.openai.com
                            timeout: 0s
                http_filters:
                  - name: understudy
                    typed_config:
                      "@type": type.googleapis.com/envoy.extensions.filters.http.wasm.v3.Wasm
                      config:
                        name: understudy
                        # After a crash FAIL_OPEN would forward unmasked text, and FAIL_CLOSED answer 503 for good.
                        failure_policy: FAIL_RELOAD
                        configuration:
                          "@type": type.googleapis.com/google.protobuf.StringValue
                          value: |
                            {"other_routes": "deny"}
                        vm_config:
                          # Every module with the same id can overwrite this one's shared data.
                          vm_id: understudy
                          runtime: envoy.wasm.runtime.v8
                          code:
                            local: { filename: understudy.wasm }
                          environment_variables:
                            host_env_keys: [UNDERSTUDY_KEY, UNDERSTUDY_OLD_KEYS, UNDERSTUDY_ADMIN_TOKEN, UNDERSTUDY_VAULT_AUTH]
                  # Gives the masked body a content-length, and keeps the headers back until the body is accepted.
                  - name: envoy.filters.http.buffer
                    typed_config:
                      "@type": type.googleapis.com/envoy.extensions.filters.http.buffer.v3.Buffer
                      max_request_bytes: 67108864
                  - name: envoy.filters.http.router
                    typed_config:
                      "@type": type.googleapis.com/envoy.extensions.filters.http.router.v3.Router
                      suppress_envoy_headers: true

    - name: metrics
      address:
        socket_address: { address: 127.0.0.1, port_value: 9090 }
      filter_chains:
        - filters:
            - name: envoy.filters.network.http_connection_manager
              typed_config:
                "@type": type.googleapis.com/envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager
                stat_prefix: metrics
                route_config:
                  virtual_hosts:
                    - name: metrics
                      domains: ["*"]
                      routes:
                        - { match: { path: /stats/prometheus }, route: { cluster: admin } }
                        - { match: { path: /ready }, route: { cluster: admin } }
                http_filters:
                  - name: envoy.filters.http.router
                    typed_config:
                      "@type": type.googleapis.com/envoy.extensions.filters.http.router.v3.Router

  clusters:
    - name: provider
      type: LOGICAL_DNS
      dns_lookup_family: V4_PREFERRED
      connect_timeout: 10s
      per_connection_buffer_limit_bytes: 67108864
      load_assignment:
        cluster_name: provider
        endpoints:
          - lb_endpoints:
              - endpoint:
                  address:
                    socket_address: { address: api.openai.com, port_value: 443 }
      transport_socket:
        name: envoy.transport_sockets.tls
        typed_config:
          "@type": type.googleapis.com/envoy.extensions.transport_sockets.tls.v3.UpstreamTlsContext
          sni: api.openai.com
          common_tls_context:
            tls_params: { tls_maximum_protocol_version: TLSv1_3 }
            # Without both of these Envoy accepts any certificate.
            validation_context:
              trusted_ca: { filename: /etc/ssl/certs/ca-certificates.crt }
              match_typed_subject_alt_names:
                - san_type: DNS
                  matcher: { exact: api.openai.com }

    - name: admin
      load_assignment:
        cluster_name: admin
        endpoints:
          - lb_endpoints:
              - endpoint:
                  address:
                    pipe: { path: understudy-admin.sock }
