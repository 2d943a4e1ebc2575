# A team installation: Neo4j, Redis, a gateway and two workers. docs/deployment.md explains it.
# Secrets, and any further CODEREACH_* settings, go in a file named .env beside this one.
name: codereach

x-settings: &settings
  CODEREACH_HOME: /data
  CODEREACH_NEO4J_URL: bolt://neo4j:7687
  CODEREACH_NEO4J_USER: neo4j
  CODEREACH_NEO4J_PASSWORD: ${NEO4J_PASSWORD:?set it in .env to the output of openssl rand -hex 24}
  CODEREACH_REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env to the output of openssl rand -hex 24}@redis:6379

x-codereach: &codereach
  build:
    context: .
    dockerfile: infra/Dockerfile
  env_file:
    - path: .env
      required: false
  init: true
  restart: unless-stopped
  stop_grace_period: 20s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    neo4j:
      condition: service_healthy
    redis:
      condition: service_healthy
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:4000/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
    interval: 10s
    timeout: 10s
    retries: 3
    start_period: 60s

services:
  gateway:
    <<: *codereach
    command: [serve, --host, 0.0.0.0, --port, "4000"]
    environment:
      <<: *settings
      CODEREACH_ADMIN_TOKEN: ${CODEREACH_ADMIN_TOKEN:?set it in .env to the output of openssl rand -hex 24}
    ports:
      - 127.0.0.1:${CODEREACH_PORT:-4000}:4000

  worker:
    <<: *codereach
    command: [worker, --port, "4000"]
    environment:
      <<: *settings
      # Workers have no use for the token that .env holds.
      CODEREACH_ADMIN_TOKEN: ""
    volumes:
      - mirrors:/data
    deploy:
      replicas: 2

  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    stop_grace_period: 2m
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?set it in .env to the output of openssl rand -hex 24}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_bolt_telemetry_enabled: "false"
      NEO4J_server_memory_heap_max__size: ${NEO4J_HEAP:-2G}
      NEO4J_server_memory_pagecache_size: ${NEO4J_PAGE_CACHE:-1G}
    volumes:
      - graph:/data
    healthcheck:
      test: [CMD-SHELL, 'NEO4J_PASSWORD="$${NEO4J_AUTH#neo4j/}" cypher-shell -u neo4j "RETURN 1"']
      interval: 15s
      timeout: 15s
      retries: 5
      start_period: 2m

  redis:
    image: redis:7.2-bookworm
    restart: unless-stopped
    user: redis
    # The queue needs every key kept, and kept across a restart.
    command:
      - sh
      - -c
      - exec redis-server --requirepass "$$REDISCLI_AUTH" --appendonly yes --appendfsync always --maxmemory-policy noeviction
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env to the output of openssl rand -hex 24}
    volumes:
      - queue:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      timeout: 5s
      retries: 5

volumes:
  graph:
  queue:
  mirrors:
