"""The copyright file, which is all that an update says of other people's work."""

import subprocess
import unittest

from system import BOARD


class CopyrightTest(unittest.TestCase):
    def test_it_credits_all_that_is_in_the_program_and_nothing_that_only_builds_or_tests_it(self) -> None:
        command = ". board/package/common.sh && print_copyright --filter-platform aarch64-unknown-linux-gnu"
        text = subprocess.check_output(["bash", "-c", command], cwd=BOARD.parent, text=True, timeout=300)
        for credit in (
            *("Kokoro", "SIWIS", "SIL OPEN FONT LICENSE", "Xiph.Org", "Independent JPEG Group"),
            *("Mozilla Public License Version 2.0", "Apache License", "\nsymphonia-core ", "\nrubato "),
        ):
            self.assertTrue(credit in text, f"it lacks {credit!r}")
        for crate in ("cmake", "proptest", "serde_derive", "voices"):
            self.assertFalse(f"\n{crate} 0." in text or f"\n{crate} 1." in text, f"it lists {crate}")
