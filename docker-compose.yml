# `docker compose up` serves the game on port 8000, or on SOLITAIRE_PORT, under / or SITE_PATH.
x-node: &node
  build: . # The image has the health check, and does not run as root.
  environment:
    SOLITAIRE_STORE: redis://redis:6379/0
    SOLITAIRE_PROXIES: 172.29.52.10
  depends_on:
    redis:
      condition: service_healthy
  restart: unless-stopped

services:
  proxy:
    image: nginxinc/nginx-unprivileged:stable-alpine
    environment:
      LISTEN: "8080"
      SITE_PATH: ${SITE_PATH:-/}
      FIRST_NODE: 172.29.52.11:8000
      SECOND_NODE: 172.29.52.12:8000
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/site.conf.template:/etc/nginx/templates/default.conf.template:ro
    ports:
      - "${SOLITAIRE_PORT:-8000}:8080"
    networks:
      default:
        ipv4_address: 172.29.52.10
    depends_on:
      node1:
        condition: service_healthy
      node2:
        condition: service_healthy
    healthcheck:
      test: ["CMD-SHELL", "wget -q -O /dev/null http://127.0.0.1:8080$${SITE_PATH}healthz"]
      interval: 10s
      timeout: 5s
    restart: unless-stopped

  node1:
    <<: *node
    networks:
      default:
        ipv4_address: 172.29.52.11

  node2:
    <<: *node
    networks:
      default:
        ipv4_address: 172.29.52.12

  redis:
    image: redis:7-alpine
    # A move is on disk before it is acknowledged, and a full Redis refuses moves rather than drop games.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - games:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 2s
      timeout: 2s
      retries: 30
    restart: unless-stopped

# Addresses are fixed: nginx looks a name up only when it starts, and the nodes trust the proxy by its address.
networks:
  default:
    ipam:
      config:
        - subnet: 172.29.52.0/24
          ip_range: 172.29.52.128/25

volumes:
  games:
