"""The element types of kernel arguments, under their names in launch descriptions."""

from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


@dataclass(frozen=True)
class Format:
    storage: type

    @property
    def epsilon(self) -> float:
        """Zero for an integer type."""
        if issubclass(self.storage, np.integer):
            return 0.0
        return float(ml_dtypes.finfo(self.storage).eps)  # type: ignore[no-untyped-call]

    def encode(self, values: Array) -> Array:
        return values.astype(self.storage)

    def rounded(self, values: Array) -> Array:
        return self.encode(values).astype(np.float64)


FORMATS = {
    "i8": Format(np.int8),
    "u8": Format(np.uint8),
    "i32": Format(np.int32),
    "fp16": Format(np.float16),
    "fp32": Format(np.float32),
    "fp64": Format(np.float64),
    "bf16": Format(ml_dtypes.bfloat16),
    "fp8e4nv": Format(ml_dtypes.float8_e4m3fn),
    "fp8e4b8": Format(ml_dtypes.float8_e4m3fnuz),
    "fp8e5": Format(ml_dtypes.float8_e5m2),
    "e4m3": Format(ml_dtypes.float8_e4m3fn),
    "e2m1": Format(ml_dtypes.float4_e2m1fn),
}


def pack_nibbles(codes: Array) -> Array:
    """Two 4-bit codes to a byte along the last axis, the even one in the low half."""
    packed: Array = codes[..., 0::2] | codes[..., 1::2] << 4
    return packed.astype(np.uint8)
