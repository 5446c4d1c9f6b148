# The steps of .ci/run, and which of them may run at once.
#
# 1. The installs and the two builds run together.
# 2. The tests run one after another, since some of them watch a clock. Each script in .ci/steps is one.
# 3. The check for other systems runs beside those, in whatever processor time is left over.

STEP = .ci/step $@
SCRIPTS := $(wildcard .ci/steps/*.sh)
TESTS := lint-format style lint-scripts test test-python $(SCRIPTS) page-on-server page-on-site

# Code that is built once gains nothing from incremental state, and one unit to a crate is the least work.
export CARGO_INCREMENTAL = 0
export CARGO_PROFILE_DEV_CODEGEN_UNITS = 1
# Clippy is the compiler of the tests and of the Python module, so that nothing is compiled again to lint it.
export RUSTC_WORKSPACE_WRAPPER = clippy-driver
export RUSTFLAGS = -D warnings
site systems: RUSTC_WORKSPACE_WRAPPER =
# Many tests wait for a program or a clock.
export RUST_TEST_THREADS = 4

.PHONY: all browsers build site tests $(TESTS) systems

all: tests systems

browsers:
	$(STEP) bash .ci/browsers.sh

build:
	$(STEP) cargo build --workspace --all-targets --locked

site:
	$(STEP) bash -c 'source .ci/toolchain.sh && make site'

tests: browsers build site
	$(MAKE) --file .ci/plan.mk --jobs=1 $(TESTS)

lint-format style test test-python:
	$(STEP) make $@

lint-scripts:
	$(STEP) npm run --silent lint

$(SCRIPTS):
	$(STEP) bash $@

page-on-server:
	$(STEP) browser-tests/run

page-on-site:
	DAMSON_HOST=site $(STEP) browser-tests/run

# It uses the toolchain that the site has installed.
systems: site
	$(STEP) nice -n 19 bash .ci/systems.sh
