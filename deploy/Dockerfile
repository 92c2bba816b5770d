# From the repository's root: docker build -f deploy/Dockerfile -t podloom .
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN node --input-type=module --eval 'import { installAndBuild } from "./scripts/setup/prepare.mjs"; installAndBuild();'
RUN npm pack --ignore-scripts --silent && npm install --global --ignore-scripts --prefix /podloom ./podloom-*.tgz

FROM node:24-slim
COPY --from=build /podloom /podloom
# Nothing is written outside /data, and nothing at all with PostgreSQL.
RUN mkdir -m 1777 /data
ENV PODLOOM_HOST=0.0.0.0 PODLOOM_PORT=8080 PODLOOM_DATA_DIR=/data
USER 1000:1000
EXPOSE 8080
ENTRYPOINT ["/podloom/bin/podloom"]
CMD ["serve"]
