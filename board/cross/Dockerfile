# The image for `cross` (see cross.toml): the Debian release under Raspberry Pi OS, with its arm64 OpenCV.
# `cross` mounts the user's own Rust into it.
FROM debian:trixie

RUN dpkg --add-architecture arm64 \
    && apt-get update \
    && apt-get install -y --no-install-recommends \
        ca-certificates clang cmake g++ g++-aarch64-linux-gnu libclang-dev make pkg-config qemu-user \
        libasound2-dev:arm64 libopencv-imgproc-dev:arm64 \
    && rm -rf /var/lib/apt/lists/*

ENV CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER=qemu-aarch64 \
    PKG_CONFIG_ALLOW_CROSS=1 \
    PKG_CONFIG_LIBDIR_aarch64_unknown_linux_gnu=/usr/lib/aarch64-linux-gnu/pkgconfig \
    OPENCV_INCLUDE_PATHS=/usr/include/opencv4,/usr/include/aarch64-linux-gnu/opencv4 \
    OPENCV_LINK_PATHS=/usr/lib/aarch64-linux-gnu \
    OPENCV_LINK_LIBS=opencv_core,opencv_imgproc
