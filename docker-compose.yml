# One hub on MySQL. Put MYSQL_PASSWORD in a .env file beside this one; see docs/running.md.
services:
  hub:
    build: .
    init: true
    restart: unless-stopped
    # Docker's defaults forbid the namespaces that bubblewrap makes. Without these, agents get the embedded shell.
    security_opt:
      - seccomp=unconfined
      - apparmor=unconfined
      - systempaths=unconfined
      - no-new-privileges=true
    cap_drop:
      - ALL
    depends_on:
      mysql:
        condition: service_healthy
    ports:
      - '${SKILLHUB_BIND:-127.0.0.1:8003}:8003'
    environment:
      SKILLHUB_DATABASE_URL: mysql://skillhub:${MYSQL_PASSWORD:?Set it in .env, using letters and digits}@mysql:3306/skillhub
      SKILLHUB_PUBLIC_URL:
      SKILLHUB_ADMIN_PASSWORD:
      SKILLHUB_SECRET:
      SKILLHUB_GIT_HOSTS:
      SKILLHUB_MODEL_URL:
      SKILLHUB_MODEL_NAME:
      SKILLHUB_MODEL_KEY:
      SKILLHUB_EMBEDDING_MODEL:
      SKILLHUB_EMBEDDING_URL:
      SKILLHUB_EMBEDDING_KEY:
      HF_ENDPOINT:
      SKILLHUB_SKILLS_DIR: /skills
    volumes:
      - hub:/data
      - ./skills:/skills:ro

  mysql:
    image: mysql:8.4
    restart: unless-stopped
    environment:
      MYSQL_DATABASE: skillhub
      MYSQL_USER: skillhub
      MYSQL_PASSWORD: ${MYSQL_PASSWORD:?Set it in .env, using letters and digits}
      MYSQL_RANDOM_ROOT_PASSWORD: 'yes'
    volumes:
      - mysql:/var/lib/mysql
    healthcheck:
      # Over TCP, because the temporary server that sets up a new database listens only on its socket.
      test: ['CMD', 'mysqladmin', 'ping', '--host=127.0.0.1', '--silent']
      interval: 5s
      retries: 30

volumes:
  hub:
  mysql:
