# shellcheck shell=bash disable=SC2034 # board/image/build uses the variables.
# A USB stick that starts an x86-64 laptop, through Debian's signed shim, GRUB and kernel.

PACKAGES=(linux-image-amd64 shim-signed grub-efi-amd64-signed)
# These are the image's only drivers for disks, so it cannot see an internal one.
FIRST_DRIVERS=(usb_storage uas sd_mod xhci_pci xhci_pci_renesas ehci_pci)
LATE_DRIVERS=()
MORE_UNUSED=("$RECIPE/flavours/pc-unused.txt")

more_sources() { :; }

# add_loader FOLDER: adds all that starts the system, and says in the read-me how to start it.
add_loader() {
    cp -r "$RECIPE/boot-pc/EFI" "$1"
    # Shim's fallback program is left out, since it would add itself to the laptop's boot menu.
    install -D "$UNPACKED/usr/lib/shim/shimx64.efi.signed" "$1/EFI/BOOT/BOOTX64.EFI"
    cp "$UNPACKED/usr/lib/grub/x86_64-efi-signed/grubx64.efi.signed" "$1/EFI/BOOT/grubx64.efi"
    cp "$UNPACKED/boot/vmlinuz-$KERNEL" "$1/EFI/debian/vmlinuz"
    make_initramfs "$1/EFI/debian/initramfs"
    fill_in "$1/README.txt" START "$RECIPE/boot-pc/start.txt"
    sed -i -e 's/^pin = .*/pin = "none"/; s/^faces = .*/faces = "player"/' \
        -e '1s/is the default,/is the default, but for the pins and camera.faces,/' "$1/spellbox.toml"
}
