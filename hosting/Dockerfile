# From the root of a clone: docker build -f hosting/Dockerfile -t matchem .

FROM node:24-slim AS build
WORKDIR /src
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
# By name, so that a clone's data folder can't get into the image.
COPY tsconfig.json openapi.yaml ./
COPY api api
COPY clients clients
COPY engine engine
COPY messages messages
COPY scripts scripts
RUN npm run build -- site client cli
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-slim
WORKDIR /opt/matchem
COPY --from=build /src/package.json ./
COPY --from=build /src/node_modules node_modules
COPY --from=build /src/dist dist
COPY hosting/backup.sh hosting/
RUN install -d -m 700 -o node -g node /var/lib/matchem
ENV HOST=0.0.0.0 PORT=8787 MATCHEM_DATA_DIR=/var/lib/matchem/data
USER node
VOLUME /var/lib/matchem
EXPOSE 8787
HEALTHCHECK --start-period=1m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/v1/ready`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["node", "dist/cli.js", "serve"]
