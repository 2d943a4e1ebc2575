# One image for the gateway and the workers. Build it from the project's root:
#   docker build -f infra/Dockerfile -t codereach .
ARG NODE_VERSION=20

# The manifests alone, so that a change to the source does not install the dependencies again.
FROM node:${NODE_VERSION}-bookworm AS manifests
WORKDIR /app
COPY . .
RUN find . -type f ! -name package.json ! -name package-lock.json -delete && find . -type d -empty -delete

FROM node:${NODE_VERSION}-bookworm AS build
WORKDIR /app
COPY --from=manifests /app ./
# No dependency needs its script. The rebuild compiles the faster, native parser, whose prebuilt binary needs a newer
# system than this one; on ARM it compiles Java's grammar too.
RUN npm ci --ignore-scripts --include=dev --no-audit --no-fund && JOBS=max npm rebuild tree-sitter tree-sitter-java
COPY . .
# The workspaces and their libraries are bundled into dist, so only the root package's dependencies stay.
RUN npm run build && npm pkg delete workspaces && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:${NODE_VERSION}-bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates git openssh-client \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN chmod +x dist/codereach.js && ln -s /app/dist/codereach.js /usr/local/bin/codereach
ENV NODE_ENV=production CODEREACH_HOME=/data
USER node
EXPOSE 4000
ENTRYPOINT ["codereach"]
CMD ["serve", "--host", "0.0.0.0"]
