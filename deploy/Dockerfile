# From the repository's root: docker build -f deploy/Dockerfile -t sternhalma .
# It has never been tried under a container engine.

FROM docker.io/library/rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM docker.io/library/debian:bookworm-slim
# The certificates are for a database that is reached over TLS.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates && rm -r /var/lib/apt/lists
RUN useradd --uid 10001 sternhalma && install -d -m 700 -o sternhalma /var/lib/sternhalma
COPY --from=build /source/target/release/sternhalma /usr/local/bin/
USER 10001
# This makes /var/lib/sternhalma the data folder of every command.
ENV XDG_DATA_HOME=/var/lib
EXPOSE 8121
ENTRYPOINT ["sternhalma"]
CMD ["serve", "--lan", "--no-open", "--port", "8121"]
