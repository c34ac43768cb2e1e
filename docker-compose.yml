# See docs/hosting.md. Settings go in .env, beside this file.
name: ecoecho

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-app: &app
  <<: *service
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 20s
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgresql://ecoecho@postgres:5432/ecoecho
    # Apart from the address, so that it needs no percent-encoding.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?Put a long random POSTGRES_PASSWORD in .env}
    REDIS_URL: redis://redis:6379/0
    # These two beat a .env that was written for ./run.
    ECOECHO_DATA_DIR: /data
    ECOECHO_HOST: 0.0.0.0
    ECOECHO_PORT: ${ECOECHO_PORT:-8000}
    # A proxy on the host arrives from the network's gateway.
    ECOECHO_TRUSTED_PROXIES: ${ECOECHO_TRUSTED_PROXIES:-172.29.87.1}
  # One volume for all three, because it holds the secret key that signs the links in mail.
  volumes:
    - data:/data

x-health: &health
  interval: 15s
  timeout: 10s
  retries: 4
  # The first start downloads the encoder and embeds the catalogue.
  start_period: 20m

services:
  web:
    <<: *app
    command: [ecoecho, serve, --only, web]
    ports:
      - 127.0.0.1:${ECOECHO_PORT:-8000}:${ECOECHO_PORT:-8000}
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
    healthcheck:
      <<: *health
      test: [CMD, ecoecho, health, web]

  worker:
    <<: *app
    command: [ecoecho, serve, --only, worker]
    depends_on:
      web: {condition: service_healthy}
    healthcheck:
      <<: *health
      test: [CMD, ecoecho, health, worker]

  beat:
    <<: *app
    command: [ecoecho, serve, --only, beat]
    depends_on:
      web: {condition: service_healthy}
    healthcheck:
      <<: *health
      test: [CMD, ecoecho, health, beat]

  postgres:
    <<: *service
    image: pgvector/pgvector:pg18
    # Failed statements and rows are not logged, because they can hold gardeners' coordinates.
    # A busy web process or worker can take 28 connections.
    command:
      [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse, -c, jit=off, -c, max_connections=200]
    environment:
      POSTGRES_USER: ecoecho
      POSTGRES_DB: ecoecho
      POSTGRES_PASSWORD: *password
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --locale-provider=builtin --builtin-locale=C.UTF-8
    shm_size: 256mb
    stop_grace_period: 1m
    # From version 18 the image keeps its cluster in a folder below this one, and no longer in data/.
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      <<: *health
      interval: 5s
      start_period: 2m
      # Over TCP, because a passing server answers on the socket while the cluster is being made.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=ecoecho]

  redis:
    <<: *service
    image: redis:8-alpine
    # Nothing is kept on disk: each task has a sweep that makes up for a lost one.
    command: [redis-server, --save, ""]
    healthcheck:
      <<: *health
      interval: 5s
      start_period: 10s
      test: [CMD, redis-cli, ping]

volumes:
  data:
  postgres:

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.87.0/24
          gateway: 172.29.87.1
