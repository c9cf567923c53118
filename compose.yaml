# upcard with PostgreSQL. The variables come from a file .env beside this one: see docs/hosting.md.
services:
  upcard:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    environment:
      UPCARD_DATABASE_URL: postgresql://upcard@database/upcard
      # Not in the URL, where a password would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
      UPCARD_PUBLIC_URL: ${UPCARD_PUBLIC_URL:-}
      UPCARD_DISCORD_TOKEN: ${UPCARD_DISCORD_TOKEN:-}
      UPCARD_TWITCH_CLIENT_ID: ${UPCARD_TWITCH_CLIENT_ID:-}
      UPCARD_TWITCH_CHANNELS: ${UPCARD_TWITCH_CHANNELS:-}
    ports:
      - 127.0.0.1:8750:8750
    volumes:
      - home:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: upcard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it first sets itself up, the server answers on its socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=upcard]
      interval: 5s
      retries: 12

volumes:
  home:
  database:
