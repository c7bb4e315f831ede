"""Needs Triton, and CDNA_LLC. `test-suite/clients triton` provides both."""

import contextlib
import io
import os
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import cdna_triton
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource

LLC = os.environ["CDNA_LLC"]
GFX942 = GPUTarget("hip", "gfx942", 64)


@triton.jit
def square(x, out):
    at = tl.arange(0, 32)[:, None] * 32 + tl.arange(0, 32)[None, :]
    tile = tl.load(x + at)
    tl.store(out + at, tl.dot(tile, tile) * tl.load(out + at) + 0.1)


@triton.jit
def copy(x, out):
    tl.store(out, tl.load(x).to(tl.float32))


def build(function=square, target=GFX942, **options):
    source = ASTSource(function, {"x": "*fp16", "out": "*fp32"})
    return triton.compile(source, target=target, options=options)


def is_ours(kernel):
    return hasattr(kernel.metadata, "cdna_llvm")


class Test(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.set(TRITON_CACHE_DIR=str(self.folder), TRITON_ALWAYS_COMPILE="0")
        self.addCleanup(cdna_triton.disable)

    def set(self, **variables):
        self.enterContext(mock.patch.dict(os.environ, variables))

    def script(self, body):
        """An llc that is ours, but does something else first."""
        path = self.folder / "a folder" / "llc"
        path.parent.mkdir(exist_ok=True)
        path.write_text(f'#!/bin/sh\n{body}\nexec "{LLC}" "$@"\n')
        path.chmod(0o755)
        return path

    def raises(self, pattern):
        return self.assertRaisesRegex(cdna_triton.Error, pattern)

    def test_disk_cache_keeps_back_ends_apart(self):
        stock = build()
        cdna_triton.enable()
        ours = build()
        self.assertEqual((is_ours(stock), is_ours(ours)), (False, True))
        self.assertEqual(ours.metadata.name, "square")
        self.assertTrue(ours.asm["hsaco"].startswith(b"\x7fELF"))
        cdna_triton.enable()
        self.assertEqual(build().hash, ours.hash)
        cdna_triton.disable()
        self.assertEqual(build().hash, stock.hash)
        self.assertFalse(is_ours(build()))

    def test_key_follows_flags_and_builds(self):
        llc = self.script("")
        cdna_triton.enable(llc)
        keys = {build().hash}
        self.script("# rebuilt")
        keys.add(build().hash)
        cdna_triton.enable(llc, ["-amdgpu-cdna-opt=false"])
        keys.add(build().hash)
        self.assertEqual(len(keys), 3)

    def test_memory_cache_keeps_back_ends_apart(self):
        driver = mock.Mock(**{"get_current_target.return_value": GFX942})
        driver.get_current_device.return_value = 0
        self.enterContext(mock.patch.object(triton.runtime.driver, "_active", driver))
        # With buffer operations, Triton asks PyTorch for the size of each tensor.
        self.set(AMDGCN_USE_BUFFER_OPS="0")

        def warm_up():
            tensors = map(triton.MockTensor, (tl.float16, tl.float32))
            return square.run(*tensors, grid=(1,), warmup=True)

        self.assertFalse(is_ours(warm_up()))
        cdna_triton.enable()
        self.assertTrue(is_ours(warm_up()))
        self.assertIs(warm_up(), warm_up())
        cdna_triton.disable()
        self.assertFalse(is_ours(warm_up()))

    def test_other_kernels_stay_with_triton(self):
        cdna_triton.enable()
        self.assertFalse(is_ours(build(copy)))
        self.assertFalse(is_ours(build(target=GPUTarget("hip", "gfx1100", 32))))

    def test_options_reach_the_back_end(self):
        cdna_triton.enable()
        fma = r"v_(pk_)?fma"
        self.assertRegex(build(enable_fp_fusion=True).asm["amdgcn"], fma)
        self.assertNotRegex(build(enable_fp_fusion=False).asm["amdgcn"], fma)
        for flush, mode in (True, 0), (False, 3):
            assembly = build(allow_flush_denorm=flush).asm["amdgcn"]
            self.assertIn(f".amdhsa_float_denorm_mode_32 {mode}", assembly)

    def test_environment_reaches_the_back_end(self):
        cdna_triton.enable(self.script('echo "$@" >&2'))
        self.set(DISABLE_LLVM_OPT="disable-lsr")
        with contextlib.redirect_stderr(io.StringIO()) as messages:
            build()
        self.assertIn("-O3 -disable-lsr", messages.getvalue())

    def test_failures_name_their_cause(self):
        cdna_triton.enable(flags=["-no-such-option"])
        with self.raises("(?s)kernel 'square'.*Unknown command line argument"):
            build()
        cdna_triton.enable(self.script('[ "$1" = --version ] || kill -SEGV $$'))
        with self.raises("Segmentation fault"):
            build()
        cdna_triton.enable()
        with mock.patch.object(triton.knobs.amd, "dump_mir", "folder", create=True):
            self.assertRaisesRegex(cdna_triton.Error, "TRITON_DUMP_MIR", build)

    def test_only_our_llc_is_taken(self):
        with self.raises("cannot run .*missing: No such file"):
            cdna_triton.enable(self.folder / "missing")
        stock = self.script("echo LLVM version 22.1.8; exit")
        with self.raises("is not cdna-llvm's llc"):
            cdna_triton.enable(stock)
        self.set(CDNA_LLC="", PATH=f"{stock.parent}:{Path(LLC).parent}")
        self.assertEqual(cdna_triton.llc.Llc.find().path, Path(LLC).resolve())

    def test_other_releases_are_refused(self):
        for release in "3.5.1", "3.10.0+git1234":
            with (
                mock.patch.object(triton, "__version__", release),
                self.raises("is not supported, only 3.6 to 3.9"),
            ):
                cdna_triton.enable()
        with mock.patch.object(triton, "__version__", "3.10.0"):
            cdna_triton.enable(allow_untested=True)


if __name__ == "__main__":
    unittest.main()
