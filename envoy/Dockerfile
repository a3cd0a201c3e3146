# The official Envoy image, with the module and the `understudy` command added.

ARG RUST_IMAGE=rust:1-bookworm
ARG ENVOY_IMAGE=envoyproxy/envoy:v1.40.2

FROM ${RUST_IMAGE} AS build
LABEL understudy.stage=build
WORKDIR /src
COPY . .
ARG PROFILE=release
ARG COMMAND_PROFILE=release
RUN make install-understudy PREFIX=/out PROFILE=${PROFILE} COMMAND_PROFILE=${COMMAND_PROFILE}

FROM ${ENVOY_IMAGE}
# A new volume takes its owner from this folder.
RUN install --directory --owner envoy --mode 700 /var/lib/understudy
COPY --from=build /out /usr/local
ENV XDG_CONFIG_HOME=/var/lib
USER envoy
CMD ["understudy", "--help"]
