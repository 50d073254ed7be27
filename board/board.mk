# Building and testing for the Raspberry Pi and the laptop's stick; see docs/building.md and docs/testing.md.

# Where the Pi's libraries, the cross build and the emulated box are kept between runs.
BOARD_CACHE ?= target/board
export BOARD_CACHE

FLAVOUR ?= pi
PACKAGE_TARGET = $(if $(filter pc,$(FLAVOUR)),deb-pc,deb)

.PHONY: deb deb-pc update-pc pc-image vm-test-pc deb-desktop print self-test image update release publish image-test image-test-pi debian-image deploy test-arm64 bench-arm64 vm-test vm-test-pi3 lint-board

deb: ## Cross-compile dist/spellbox_VERSION_arm64.deb
	board/package/build

deb-pc: ## Write dist/spellbox_VERSION_amd64.deb, from which the pc image is made
	BOARD_ARCH=amd64 board/package/build

deb-desktop: setup ## Write dist/spellbox-desktop_VERSION_ARCH.deb, for desktops with this computer's system
	cargo build --release --locked --bin spellbox
	board/package/desktop/build "$${CARGO_TARGET_DIR:-target}/release/spellbox"

print: ## Copy the deck and the kit, in each language, to dist/print
	install -D -m 644 -t dist/print cards/*.pdf

self-test: image ## Check an image as a release does: make self-test FLAVOUR=pi|debian|pc
	board/image/self-test '$(FLAVOUR)'

image: $(PACKAGE_TARGET) ## Write dist/spellbox-FLAVOUR.img.xz: make image FLAVOUR=pi|debian|pc
	board/image/build '$(FLAVOUR)'

update: deb ## Write dist/spellbox-VERSION.update, which replaces the game on a Pi
	board/image/make-update

update-pc: deb-pc ## Write dist/spellbox-VERSION-pc.update, which replaces the game on a laptop's stick
	BOARD_ARCH=amd64 board/image/make-update

debian-image: deb
	board/image/build debian

pc-image: deb-pc
	board/image/build pc

# A part that fails does not stop the others.
release: ## Write and check the images, and write the updates, the packages and the cards
	$(MAKE) --keep-going print update update-pc deb-desktop released-image-debian released-image-pi released-image-pc

released-image-%:
	$(MAKE) self-test FLAVOUR=$*

publish: ## Attach what `make release` wrote to a tag's GitHub release: make publish TAG=vVERSION
	board/publish '$(TAG)'

deploy: ## Install the package on a Pi: make deploy HOST=USER@ADDRESS
	$(if $(HOST),,$(error name the Pi: make deploy HOST=USER@ADDRESS))
	package=$$(board/package/build) && board/deploy '$(HOST)' "$$package"

test-arm64: ## Run the tests as arm64, under qemu-user
	timeout --foreground 2h board/cross/cargo test --no-fail-fast

image-test: debian-image ## Test the debian image on both emulated boxes; STAGES="a b" picks stages
	board/vm/run both $(STAGES)

image-test-pi: debian-image ## Build the pi image from a stand-in for Raspberry Pi's archive, and self-test it
	board/image/try-pi

bench-arm64: ## Count the Pi's instructions in each frame; ONLY=vision, screens or a golden script's name
	timeout --foreground 2h board/bench $(if $(ONLY),--only '$(ONLY)') $(PICTURES)

vm-test: debian-image ## The part of image-test that runs on an emulated arm64 machine
	board/vm/run virt $(STAGES)

vm-test-pi3: debian-image ## The part that runs on an emulated Pi 3
	board/vm/run pi3 $(STAGES)

vm-test-pc: pc-image ## Test the pc image on an emulated laptop with Secure Boot
	board/vm/run pc $(STAGES)

lint-board: ## Lint the board's scripts and run their quick tests
	board/lint
