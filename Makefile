# `make` leaves ./Checkers and ./Fission. See README.md.

CARGO ?= cargo
BUILD := target/make
SITE_BUILD := target/wasm
WASM := wasm32-unknown-unknown

# Bit counting and wide vectors make the games much faster, so use them where this CPU has them.
# `make CPU_FLAGS=` builds programs for any CPU of this kind.
CPU_FLAGS ?= $(shell rustc --print cfg -C target-cpu=native 2>/dev/null \
	| grep -cE '"(avx2|bmi2|fma|lzcnt|movbe)"' | sed -n 's/^5$$/-C target-cpu=x86-64-v3/p')

.PHONY: all play site test test-slow test-browser test-site test-python bench-site lint lint-format lint-clippy lint-docs style clean need-cargo need-wasm node-modules

all: need-cargo
	RUSTFLAGS="$(CPU_FLAGS) $$RUSTFLAGS" $(CARGO) build --release --locked --package damson --target-dir $(BUILD)
	@rm -f Checkers Fission
	cp $(BUILD)/release/checkers Checkers
	cp $(BUILD)/release/fission Fission

Checkers Fission: all ;

play: all
	./Checkers 8

site: need-cargo need-wasm node-modules
	RUSTFLAGS="-C target-feature=+simd128" $(CARGO) rustc --locked --package damson-site \
		--crate-type cdylib --profile site --target $(WASM) --target-dir $(SITE_BUILD)
	$(CARGO) run --quiet --locked --package damson-site-bindgen --features tool --target-dir $(SITE_BUILD) \
		-- $(SITE_BUILD)/$(WASM)/site/damson_site.wasm crates/engine/weights crates/puzzles/data languages $(SITE_BUILD)/module
	node crates/site/pack/main.js $(SITE_BUILD)/module/parts target/site

test: need-cargo
	$(CARGO) test --workspace --locked

test-slow: need-cargo
	$(CARGO) test --workspace --locked --release -- --ignored

test-browser: need-cargo node-modules
	$(CARGO) test --workspace --locked --no-run
	browser-tests/run

test-site: site
	test -x target/debug/checkers || $(CARGO) build --locked --package damson
	DAMSON_HOST=site browser-tests/run

test-python: need-cargo
	python/check

bench-site: all site
	node browser-tests/bench-site.js

lint: lint-format lint-clippy lint-docs style

lint-format: need-cargo
	$(CARGO) fmt --all --check

lint-clippy: need-cargo
	PYO3_BUILD_EXTENSION_MODULE=1 PYO3_NO_PYTHON=1 \
		$(CARGO) clippy --workspace --all-targets --locked --features damson-python/extension -- -D warnings

lint-docs: need-cargo
	@# With the examples, the libraries have the features that they were checked with.
	RUSTDOCFLAGS="-D warnings -D missing-docs" $(CARGO) doc --workspace --lib --examples --no-deps --locked

style: need-cargo
	@# `cargo xtask` would compile the games again, with fewer features than the tests have.
	$(CARGO) build --workspace --all-targets --locked
	target/debug/xtask style

clean:
	rm -rf target Checkers Fission fission_output.html

need-cargo:
	@command -v $(CARGO) >/dev/null || { \
		echo "Damson needs Rust 1.95 or later, and cargo was not found."; \
		echo "Install Rust from https://rustup.rs, open a new terminal, and run make again."; \
		exit 1; } >&2

need-wasm: need-cargo
	@test -d "$$(rustc --print target-libdir --target $(WASM))" || { \
		echo "The site needs Rust's WebAssembly target. Install it, and run make site again:"; \
		echo "    rustup target add $(WASM)"; \
		exit 1; } >&2

node-modules:
	@command -v npm >/dev/null || { echo "This needs Node.js 20 or later, and npm."; exit 1; } >&2
	@test node_modules/.package-lock.json -nt package-lock.json || npm ci --no-audit --no-fund
