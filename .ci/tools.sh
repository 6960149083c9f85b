# shellcheck shell=bash
# Installs whatever `run` needs and this machine lacks (Debian or Ubuntu), and says where it is.

tools="${XDG_CACHE_HOME:-$HOME/.cache}/grid-practice-ci"

has() { command -v "$1" >/dev/null; }

from_debian() {
    local missing=() sudo=() wanted
    # Each is a package, or a program and the package that brings it.
    for wanted in "$@"; do
        case $wanted in
            *:*) has "${wanted%%:*}" ;;
            *) dpkg -s "$wanted" >/dev/null 2>&1 ;;
        esac || missing+=("${wanted#*:}")
    done
    if ((${#missing[@]})); then
        ((EUID == 0)) || sudo=(sudo)
        "${sudo[@]}" apt-get update -qq
        "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
    fi
}

# Takes a folder under $tools, a program that it should hold, and the packages that bring it.
from_conda_forge() {
    [[ -x $tools/$1/bin/$2 ]] && return
    has micromamba || { echo 'Install micromamba first: it brings Kotlin and other versions of each language.' && return 1; }
    micromamba create -y -q -p "$tools/$1" -c conda-forge "${@:3}"
}

# Windows builds, for Wine. Each has its own folder, since their libraries clash.
from_conda_forge_for_windows() {
    [[ -d $tools/windows/$1/conda-meta ]] && return
    micromamba create -y -q --platform win-64 -p "$tools/windows/$1" -c conda-forge "$2"
}

install_tools() {
    from_debian g++:g++ javac:default-jdk-headless pypy3:pypy3 go:golang-go node:nodejs npm:npm \
        chromium:chromium shellcheck:shellcheck git:git clang:clang pgrep:procps fonts-nanum python3-venv
    cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
    cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt

    mkdir -p "$tools"
    if [[ ! -x $tools/python/bin/vermin ]]; then
        # The system's own is built with optimisations that pyenv's lacks.
        /usr/bin/python3 -m venv "$tools/python"
        "$tools/python/bin/pip" install --quiet 'ruff==0.14.*' 'mypy==1.18.*' 'vermin==1.*'
    fi
    if [[ ! -d $tools/node_modules/puppeteer-core ]]; then
        npm install --silent --prefix "$tools" eslint@9 @eslint/js@9 globals@16 typescript@5 \
            @types/node@20 puppeteer-core@24
    fi
    from_conda_forge rust-1.70 rustc rust=1.70
    from_conda_forge kotlin kotlinc 'kotlin>=2'
    from_conda_forge cross cargo rust=1.94.0 \
        rust-std-aarch64-apple-darwin=1.94.0 rust-std-x86_64-pc-windows-msvc=1.94.0
    from_conda_forge versions/oldest javac python=3.8 openjdk=8
    from_conda_forge versions/newest javac python=3.14 openjdk=25
}

# What only `run --all` uses.
install_further_tools() {
    from_debian firefox-esr:firefox-esr wine:wine wine64 x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64
    if [[ ! -x $tools/python/bin/python-zig ]]; then
        "$tools/python/bin/pip" install --quiet 'maturin==1.*' 'ziglang==0.15.*'
    fi
    if [[ ! -d $tools/cross/lib/rustlib/src ]]; then
        micromamba install -y -q -p "$tools/cross" -c conda-forge rust-src=1.94.0
    fi
    from_conda_forge_for_windows python python=3.12
    from_conda_forge_for_windows jdk openjdk=17
    from_conda_forge_for_windows gcc m2w64-gcc
}

use_tools() {
    export OTHER_VERSIONS="$tools/versions"
    export WINDOWS_TOOLS="$tools/windows"
    # The environment's own Python starts sooner than one with many packages, or behind a shim.
    export PATH="$tools/python/bin:$PATH:$tools/kotlin/libexec/kotlin/bin:$tools/node_modules/.bin"
    # Thousands of starts of rustc are quicker without rustup's proxy.
    PATH="$(rustc --print sysroot)/bin:$PATH"
    export NODE_PATH="$tools/node_modules"
}
