FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM python:3.13-slim-bookworm AS uv
RUN pip install --no-cache-dir uv==0.12.21

FROM node:22-bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates git openssh-client \
    bubblewrap socat python3 curl jq zip unzip \
  && rm -rf /var/lib/apt/lists/*
COPY --from=uv /usr/local/bin/uv /usr/local/bin/
COPY --from=build /tmp/neta-skillhub-*.tgz /tmp/
RUN npm install --global /tmp/neta-skillhub-*.tgz \
  && npm cache clean --force \
  && install -d -o node -g node /data

USER node
WORKDIR /data
VOLUME /data
ENV SKILLHUB_HOST=0.0.0.0
EXPOSE 8003
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + (process.env.SKILLHUB_PORT || 8003) + '/health').then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["skillhub", "serve"]
