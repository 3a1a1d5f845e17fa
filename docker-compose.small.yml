# One node on SQLite behind Caddy, with HTTPS and a daily backup, on a Linux server:
#   DOMAIN=cards.example docker compose -f docker-compose.small.yml up -d
name: double-solitaire-small

x-service: &service
  # On a network of Docker's own, all who come by IPv6 can seem to have one address, and would share its limits.
  network_mode: host
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # It rotates, which the default does not.
  restart: unless-stopped

services:
  caddy:
    <<: *service
    image: caddy:2-alpine
    environment:
      DOMAIN: ${DOMAIN:?set it to the site's name, as in DOMAIN=cards.example}
      SOLITAIRE_PORT: ${SOLITAIRE_PORT:-8000}
      # On its usual port, Caddy would take orders from every user of the server.
      CADDY_ADMIN: unix//tmp/admin.sock
    cap_add: [NET_BIND_SERVICE]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
      - caddy-config:/config

  node:
    <<: *service
    build: . # The image has the health check, and does not run as root.
    env_file: &settings
      - path: .env
        required: false
    environment:
      SOLITAIRE_HOST: 127.0.0.1
      SOLITAIRE_PORT: ${SOLITAIRE_PORT:-8000}
      SOLITAIRE_PROXIES: 127.0.0.1
      SOLITAIRE_METRICS_PORT: ${SOLITAIRE_METRICS_PORT:-8001}
    volumes:
      - games:/data

  backup:
    <<: *service
    build: .
    env_file: *settings
    command: export /backups --keep ${BACKUPS_KEPT:-7} --every-hours ${BACKUP_HOURS:-24}
    healthcheck:
      disable: true # The image's is for a node.
    volumes:
      - games:/data
      - backups:/backups
    depends_on:
      node:
        condition: service_healthy

volumes:
  games:
  backups:
  certificates:
  caddy-config:
