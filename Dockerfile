# Builds the arcade from this checkout, with the site inside. docs/hosting.md tells how to run it.
FROM node:20-bookworm-slim AS node

FROM rust:1.96.0-bookworm AS build
COPY --from=node /usr/local /usr/local
WORKDIR /source
COPY . .
RUN npm run release -- server \
  && mkdir /arcade \
  && tar -xzf release/arcade-*.tar.gz -C /arcade --strip-components=1

FROM debian:12-slim
RUN useradd --system --uid 999 arcade && install -d -o arcade -m 0700 /data
COPY --from=build /arcade/arcade /usr/local/bin/
COPY --from=build /arcade/LICENSES.txt /arcade/CHANGELOG.md /usr/share/doc/arcade/
USER 999
# The database is made here, unless DATABASE_URL names another.
WORKDIR /data
VOLUME /data
ENV ARCADE_ADDRESS=0.0.0.0
EXPOSE 5174
ENTRYPOINT ["arcade"]
