"""Compiles Triton's MFMA kernels with cdna-llvm.

    import cdna_triton
    cdna_triton.enable()

Only the step from LLVM IR to assembly is replaced, and only for kernels with MFMAs
on gfx90a, gfx942 and gfx950. Triton's stage inspection hook stays free for the user.
"""

import gc
import os
import re
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

from .llc import Error, Llc

__all__ = ["Error", "disable", "enable"]

CPUS = ("gfx90a", "gfx942", "gfx950")
OLDEST, NEWEST = (3, 6), (3, 9)
MFMA = re.compile(r"@llvm\.amdgcn\.(?:mfma|smfmac)\.")
KERNEL = re.compile(r"^define [^@\n]*amdgpu_kernel void @(\w+)", re.MULTILINE)

_restore = ExitStack()
# Triton unloads a kernel that nothing refers to, though a HIP graph may launch it.
_retired_kernels: list[object] = []


def enable(
    llc: str | os.PathLike[str] | None = None,
    flags: Sequence[str] = (),
    *,
    allow_untested: bool = False,
) -> None:
    """Sends every later compilation in this process through cdna-llvm.

    `llc` defaults to $CDNA_LLC, then to the first one of cdna-llvm's on PATH, then to
    the Debian package's. `flags` are further options for it. `allow_untested` accepts
    a Triton that is newer than this package.
    """
    if isinstance(flags, str):
        raise Error(f"flags must be a list of options, such as [{flags!r}]")
    triton = _import_triton(allow_untested)
    compiler = Llc.at(llc) if llc else Llc.find()
    extra_flags = tuple(flags)
    disable()

    backend = triton.backends.backends["amd"].compiler
    stock_hash, stock_make_amdgcn = backend.hash, backend.make_amdgcn

    def cache_key(self: Any) -> str:
        key: str = stock_hash(self)
        if self.target.arch not in CPUS:
            return key
        return f"{key}-{compiler.fingerprint()}-{extra_flags}"

    def make_amdgcn(src: str, metadata: dict[str, Any], options: Any) -> Any:
        if options.arch not in CPUS or not MFMA.search(src):
            return stock_make_amdgcn(src, metadata, options)
        names = KERNEL.findall(src)
        if len(names) != 1:
            raise Error(f"expected one kernel in Triton's LLVM IR, found {names}")
        metadata.update(name=names[0], cdna_llvm=compiler.version)
        command = [*_triton_flags(triton.knobs, src, options), *extra_flags]
        try:
            assembly = compiler.compile(src, command)
        except Error as error:
            raise Error(f"cannot compile kernel '{names[0]}': {error}") from None
        if triton.knobs.amd.dump_amdgcn:
            print("// -----// AMDGCN Dump //----- //", assembly, sep="\n")
        return assembly

    # Callbacks run in reverse order.
    _restore.callback(_forget_compiled_kernels, triton)
    for name, method in ("hash", cache_key), ("make_amdgcn", staticmethod(make_amdgcn)):
        _restore.callback(setattr, backend, name, vars(backend)[name])
        setattr(backend, name, method)
    _forget_compiled_kernels(triton)


def disable() -> None:
    """Returns to Triton's own back end."""
    _restore.close()


def _import_triton(allow_untested: bool) -> Any:
    try:
        import triton  # type: ignore[import-not-found, import-untyped, unused-ignore]
    except ImportError as error:
        raise Error(f"cannot import Triton: {error}") from error
    release = tuple(map(int, re.findall(r"\d+", triton.__version__)[:2]))
    if release < OLDEST or (release > NEWEST and not allow_untested):
        supported = "{}.{} to {}.{}".format(*OLDEST, *NEWEST)
        advice = "; enable(allow_untested=True) tries it" if release > NEWEST else ""
        raise Error(
            f"Triton {triton.__version__} is not supported, only {supported}{advice}"
        )
    if "amd" not in triton.backends.backends:
        raise Error("this Triton was built without its AMD back end")
    return triton


def _forget_compiled_kernels(triton: Any) -> None:
    """Each @triton.jit function also caches in memory, whatever the back end."""
    for function in gc.get_objects():
        if issubclass(type(function), triton.JITFunction):
            caches = vars(function).get("device_caches", {})
            _retired_kernels.extend(caches.values())
            caches.clear()


def _triton_flags(knobs: Any, ir: str, options: Any) -> list[str]:
    """What Triton asks of its own LLVM, as options of llc."""
    for knob in "dump_mir", "swap_mir":
        if getattr(knobs.amd, knob, None):
            raise Error(f"TRITON_{knob.upper()} needs Triton's own back end")
    flags = ["-mtriple=amdgcn-amd-amdhsa", f"-mcpu={options.arch}"]
    flags += ["-relocation-model=pic", "-trap-unreachable"]
    if options.enable_fp_fusion:
        flags.append("-fp-contract=fast")
    if ir.count("\ndefine ") > 1:
        # Inlines every function that is not marked noinline.
        flags.append("-amdgpu-function-calls=false")

    # Either a Boolean or a list of options that turn passes off.
    disabled = os.environ.get("DISABLE_LLVM_OPT", "")
    flags.append("-O0" if _is_true(disabled) else "-O3")
    if not _is_true(disabled) and disabled.lower() not in ("0", "false", "off"):
        flags += [f"-{name}" for name in disabled.split(",") if name]
    if _is_true(os.environ.get("LLVM_IR_ENABLE_DUMP", "")):
        flags.append("-print-after-all")
    if _is_true(os.environ.get("LLVM_ENABLE_TIMING", "")):
        flags.append("-time-passes")
    return flags


def _is_true(value: str) -> bool:
    return value.lower() in ("1", "true", "on")
