# `docker compose up` serves the game on port 8000, or on SOLITAIRE_PORT.
services:
  server:
    build: .
    environment:
      SOLITAIRE_STORE: redis://redis:6379/0
    ports:
      - "${SOLITAIRE_PORT:-8000}:8000"
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped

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

volumes:
  games:
