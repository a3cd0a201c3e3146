# docker compose up                                    the gateway on 127.0.0.1:8080, with a scripted provider
# UPSTREAM=https://api.openai.com docker compose up    the same with a real one
# docker compose --profile fleet up                    also two gateways that share a vault, on 127.0.0.1:8081
#
# docs/compose.md lists the variables.

x-service: &service
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-check: &check
  interval: 2s
  timeout: 5s
  retries: 5
  start_period: 120s

# Envoy opens its port only when it is ready, and its image has no curl.
x-listening: &listening
  <<: *check
  test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/8080"]

x-gateway: &gateway
  <<: *service
  image: ${UNDERSTUDY_IMAGE:-understudy:local}
  pull_policy: never
  user: envoy
  environment: [UNDERSTUDY_KEY, UNDERSTUDY_OLD_KEYS, UNDERSTUDY_ADMIN_TOKEN]
  volumes:
    # Without UNDERSTUDY_KEY, the first gateway to start makes a key here for all of them.
    - key:/var/lib/understudy
    - ${UNDERSTUDY_CONFIG:-./envoy/compose/understudy.json}:/etc/understudy.json:ro
  healthcheck: *listening

x-fleet-gateway: &fleet-gateway
  <<: *gateway
  profiles: [fleet]
  command: >
    understudy serve --listen 0.0.0.0:8080 --metrics 0.0.0.0:9090 --config /etc/understudy.json
    --upstream ${UPSTREAM:-http://provider:8080} --vault-url http://webdis:7379
  networks: [default, vault]
  depends_on:
    provider: { condition: service_healthy }
    webdis: { condition: service_healthy }

services:
  provider:
    <<: *service
    # The gateways run this image too.
    image: ${UNDERSTUDY_IMAGE:-understudy:local}
    pull_policy: build
    build:
      context: .
      dockerfile: envoy/Dockerfile
      args:
        RUST_IMAGE: ${RUST_IMAGE:-rust:1-bookworm}
        ENVOY_IMAGE: ${ENVOY_IMAGE:-envoyproxy/envoy:v1.40.2}
        PROFILE: ${PROFILE:-release}
        COMMAND_PROFILE: ${COMMAND_PROFILE:-release}
    user: envoy
    init: true
    command: understudy provider --listen 0.0.0.0:8080
    healthcheck: *listening

  gateway:
    <<: *gateway
    command: >
      understudy serve --listen 0.0.0.0:8080 --metrics 0.0.0.0:9090 --config /etc/understudy.json
      --upstream ${UPSTREAM:-http://provider:8080}
    ports: ["127.0.0.1:${GATEWAY_PORT:-8080}:8080"]
    depends_on:
      provider: { condition: service_healthy }

  gateway-a: *fleet-gateway
  gateway-b: *fleet-gateway

  balancer:
    <<: *service
    profiles: [fleet]
    image: ${ENVOY_IMAGE:-envoyproxy/envoy:v1.40.2}
    user: envoy
    command: envoy --config-path /etc/envoy/envoy.yaml --concurrency 1 --log-level warn
    volumes: ["./envoy/compose/balancer.yaml:/etc/envoy/envoy.yaml:ro"]
    ports: ["127.0.0.1:${FLEET_PORT:-8081}:8080"]
    healthcheck: *listening
    depends_on:
      gateway-a: { condition: service_healthy }
      gateway-b: { condition: service_healthy }

  redis:
    <<: *service
    profiles: [fleet]
    image: ${REDIS_IMAGE:-redis:7.2}
    user: redis
    command: redis-server --appendonly yes --protected-mode no
    volumes: ["vault:/data"]
    networks: [vault]
    healthcheck:
      <<: *check
      test: [CMD, redis-cli, ping]

  webdis:
    <<: *service
    profiles: [fleet]
    image: ${WEBDIS_IMAGE:-nicolas/webdis:0.1.22}
    user: nobody
    command: /usr/local/bin/webdis /etc/webdis.json
    volumes: ["./envoy/compose/webdis.json:/etc/webdis.json:ro"]
    networks: [vault]
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:7379/PING"]
    depends_on:
      redis: { condition: service_healthy }

  prometheus:
    <<: *service
    profiles: [fleet]
    image: ${PROMETHEUS_IMAGE:-prom/prometheus:v3.5.0}
    user: nobody
    volumes: ["./envoy/compose/prometheus.yml:/etc/prometheus/prometheus.yml:ro"]
    ports: ["127.0.0.1:${PROMETHEUS_PORT:-9090}:9090"]
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9090/-/ready"]

networks:
  # Only the fleet's gateways can reach the store.
  vault: { internal: true }

volumes:
  key:
  vault:
