FROM docker.io/library/rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY . .
# The host's own target, so that amd64 and arm64 build alike. Naming it keeps the static flag away
# from procedural macros, which cannot take it.
RUN target="$(rustc --print host-tuple)" \
    && RUSTFLAGS="-C target-feature=+crt-static" cargo build --release --locked --target "$target" \
    && cp "target/$target/release/snakeladder" /snakeladder

FROM scratch
COPY --from=build /snakeladder /snakeladder
USER 65532:65532
# Only the host is set, so that PORT and SNAKELADDER_LISTEN are left to whoever runs the image.
ENV SNAKELADDER_HOST=0.0.0.0
# Large buffers go back to the system when freed, where glibc would otherwise learn to keep them.
ENV GLIBC_TUNABLES=glibc.malloc.mmap_threshold=262144
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=2s CMD ["/snakeladder", "health"]
ENTRYPOINT ["/snakeladder"]
