FROM swift:6.3.1-bookworm AS build
WORKDIR /src
COPY . .
RUN scripts/install /out --traits PostgreSQL

FROM debian:bookworm-slim
# Debian keeps only the newest version of each package, so pinned ones would soon fail to install.
# hadolint ignore=DL3008
RUN apt-get update \
  && apt-get install -y --no-install-recommends \
    ca-certificates curl libcurl4 libdeflate0 libexpat1 libpq5 libsodium23 libsqlite3-0 libssl3 libstdc++6 \
    libvips-tools libzip4 zlib1g \
  && rm -rf /var/lib/apt/lists/* \
  && useradd --uid 10001 --user-group --no-create-home --home-dir /data marquee \
  && install -d -o marquee -g marquee /data
COPY --from=build /out /usr/local
# Every request needs a key. Set MARQUEE_API_KEY, or run with a terminal (-it) to be shown a temporary one.
ENV MARQUEE_HOST=0.0.0.0 MARQUEE_DB=/data/marquee.db
ENV SWIFT_BACKTRACE=enable=yes,interactive=no,swift-backtrace=/usr/local/libexec/marquee/swift-backtrace-static
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s \
  CMD ["sh", "-c", "curl -fsk --noproxy '*' \"http${MARQUEE_TLS_CERT:+s}://127.0.0.1:${MARQUEE_PORT:-8080}/readyz\""]
ENTRYPOINT ["marquee"]
CMD ["serve"]
