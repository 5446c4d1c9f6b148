# shellcheck shell=bash
# Source this from the project's root. It puts on PATH a Rust that has the standard libraries for
# the site, Windows and macOS: the usual Rust if it has them, and otherwise conda-forge's.

cross_targets=(wasm32-unknown-unknown x86_64-pc-windows-msvc aarch64-apple-darwin)

has_cross_targets() {
    local target
    for target in "${cross_targets[@]}"; do
        [ -d "$(rustc --print target-libdir --target "$target")" ] || return 1
    done
}

# conda_tools NAME PACKAGE... installs the packages in target/tools/NAME, once, and puts them on PATH.
conda_tools() {
    local folder=$PWD/target/tools/$1
    shift
    if [ "$(cat "$folder/.installed" 2>/dev/null)" != "$*" ]; then
        rm -rf "$folder"
        micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@" >&2 || return
        echo "$*" >"$folder/.installed"
    fi
    export PATH=$folder/bin:$PATH
}

if has_cross_targets; then
    :
elif command -v micromamba >/dev/null; then
    conda_tools rust rust=1.96.0 "${cross_targets[@]/#/rust-std-}"
else
    rustup target add "${cross_targets[@]}"
fi
