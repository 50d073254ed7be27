# `make run` plays and `make test` tests. Both first install what is missing.

.PHONY: run setup test test-slow films goldens lint bench cards pictures voices weights

PACKAGES = build-essential cmake clang libclang-dev pkg-config libopencv-dev libasound2-dev poppler-utils libx11-6 libxcursor1
SPELLBOX = cargo run --release --locked --quiet --

run: setup
	cargo run --release --locked -- $(ARGS)

setup:
	@if command -v apt-get >/dev/null; then bash -ec '. board/common.sh; need_packages $(PACKAGES)'; \
	else echo "Not Debian or Ubuntu: install your system's equivalents of $(PACKAGES)"; fi

test: setup
	@bash -ec '. board/common.sh; need_python'
	cargo test --locked --workspace

# A thousand simulated films of hands and camera faults, in which each card must act once. SEED=N picks the first.
films: setup
	cargo test --release --locked --test table -- --ignored --nocapture

# The tests that take minutes: a chapter won with filmed hero cards, and every byte of the database damaged in turn.
test-slow: setup
	cargo test --locked --workspace --test hero_cards -- --include-ignored --nocapture
	cargo test --locked --workspace --lib -- --ignored

# After a change that players are meant to see. Look at the pictures that change. ONLY=NAME picks scripts.
goldens: setup
	RENEW=1 cargo test --locked --test goldens

lint: setup lint-board
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --locked --no-default-features -- -D warnings
	c++ -std=c++17 -fsyntax-only -Wall -Wextra -Werror $$(pkg-config --cflags opencv4 | sed 's/-I/-isystem /g') benches/stock/stock.cpp
	cc -std=gnu2x -fsyntax-only -Wall -Wextra -Werror -DPLUGIN_VERSION=1 benches/arm64/count.c

bench: setup
	cargo bench --locked --bench speed -- $(if $(PYTHON),--python $(PYTHON)) $(PICTURES)

# The deck and kit that are committed, after a change to cards/spells.toml the cards' design or their words.
cards: setup
	$(SPELLBOX) cards --language en --out cards/deck.pdf
	$(SPELLBOX) cards --language en --set all --out cards/kit.pdf
	for tag in fr zh-TW; do \
	    $(SPELLBOX) cards --language $$tag --out cards/deck-$$tag.pdf && \
	    $(SPELLBOX) cards --language $$tag --set all --out cards/kit-$$tag.pdf || exit; done

# The network that names drawn shapes, after a change to it, to what it is shown or to the sketches that it learns from.
weights: setup
	cargo run --release --locked -p vision --example train -- crates/vision/src/read/weights.bin

# Records the spoken lines whose text has changed, and reports how well a recogniser hears them all.
voices: setup
	cargo build --locked --bin spellbox
	assets/voices/remake/run "$${CARGO_TARGET_DIR:-target}/debug/spellbox"

# The README's pictures.
pictures: setup
	$(SPELLBOX) demo --out target/demo --seconds 14
	cp target/demo/demo.gif docs/pictures/duel.gif
	for game in quest versus campaign; do $(SPELLBOX) play $$game --script docs/pictures/$$game.script >/dev/null || exit; done
	pdftoppm -png -singlefile -r 110 -x 62 -y 56 -W 1162 -H 798 cards/deck.pdf docs/pictures/cards
	pdftoppm -png -singlefile -r 130 -f 18 -x 768 -y 190 -W 655 -H 600 cards/kit.pdf docs/pictures/box

include board/board.mk
