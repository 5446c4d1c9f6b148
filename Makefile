# `make` leaves ./Checkers and ./Fission. See README.md.

CARGO ?= cargo
BUILD := target/make

# Bit counting and wide vectors make the games much faster, so use them where this CPU has them.
# `make CPU_FLAGS=` builds programs for any CPU of this kind.
CPU_FLAGS ?= $(shell rustc --print cfg -C target-cpu=native 2>/dev/null \
	| grep -cE '"(avx2|bmi2|fma|lzcnt|movbe)"' | sed -n 's/^5$$/-C target-cpu=x86-64-v3/p')

.PHONY: all play test test-slow test-browser lint clean need-cargo

all: need-cargo
	RUSTFLAGS="$(CPU_FLAGS) $$RUSTFLAGS" $(CARGO) build --release --locked --package damson --target-dir $(BUILD)
	@rm -f Checkers Fission
	cp $(BUILD)/release/checkers Checkers
	cp $(BUILD)/release/fission Fission

Checkers Fission: all ;

play: all
	./Checkers 8

test: need-cargo
	$(CARGO) test --workspace --locked

test-slow: need-cargo
	$(CARGO) test --workspace --locked --release -- --ignored

test-browser: need-cargo
	$(CARGO) test --workspace --locked --no-run
	browser-tests/run

lint: need-cargo
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace --all-targets --locked -- -D warnings
	RUSTDOCFLAGS="-D warnings -D missing-docs" $(CARGO) doc --workspace --lib --no-deps --locked
	$(CARGO) xtask style

clean:
	rm -rf target Checkers Fission fission_output.html

need-cargo:
	@command -v $(CARGO) >/dev/null || { \
		echo "Damson needs Rust 1.95 or later, and cargo was not found."; \
		echo "Install Rust from https://rustup.rs, open a new terminal, and run make again."; \
		exit 1; } >&2
