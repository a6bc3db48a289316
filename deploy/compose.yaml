# Two servers, PostgreSQL and Caddy. docs/hosting.md says how to start them.
# `docker compose config` accepts this file, but it has never run under a container engine.

name: sternhalma

x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  command: serve --proxy --lan --proxy-from 172.28.0.0/24 --port 8121 --metrics 0.0.0.0:9121 --retain-days 90 --log-format json
  environment:
    # No TLS, because this network never leaves the machine.
    STERNHALMA_DATABASE: postgres://sternhalma:${PASSWORD:?put a PASSWORD in .env}@database/sternhalma?sslmode=disable
  depends_on:
    database:
      condition: service_healthy
  restart: unless-stopped

services:
  server1: *server
  server2: *server

  database:
    image: docker.io/library/postgres:17
    environment:
      POSTGRES_USER: sternhalma
      POSTGRES_PASSWORD: ${PASSWORD}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username sternhalma
      interval: 2s
      start_period: 60s
    volumes:
      - database:/var/lib/postgresql/data
    restart: unless-stopped

  caddy:
    image: docker.io/library/caddy:2
    environment:
      SITE: ${SITE:?put the SITE's host name in .env}
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.0.0/24

volumes:
  database:
  certificates:
