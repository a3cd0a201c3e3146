# The fleet's balancer. It takes the gateways in turn, with no affinity: the shared vault carries the conversation.
static_resources:
  listeners:
    - address:
        socket_address: { address: 0.0.0.0, port_value: 8080 }
      filter_chains:
        - filters:
            - name: envoy.filters.network.http_connection_manager
              typed_config:
                "@type": type.googleapis.com/envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager
                stat_prefix: balancer
                stream_idle_timeout: 1800s
                route_config:
                  virtual_hosts:
                    - name: gateways
                      domains: ["*"]
                      routes:
                        - match: { prefix: / }
                          route:
                            cluster: gateways
                            timeout: 0s
                            retry_policy: { retry_on: connect-failure, num_retries: 2 }
                http_filters:
                  - name: envoy.filters.http.router
                    typed_config:
                      "@type": type.googleapis.com/envoy.extensions.filters.http.router.v3.Router
  clusters:
    - name: gateways
      type: STRICT_DNS
      dns_lookup_family: V4_ONLY
      connect_timeout: 1s
      load_assignment:
        cluster_name: gateways
        endpoints:
          - lb_endpoints:
              - endpoint: { address: { socket_address: { address: gateway-a, port_value: 8080 } } }
              - endpoint: { address: { socket_address: { address: gateway-b, port_value: 8080 } } }
