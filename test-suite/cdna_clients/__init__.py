"""Takes kernels from the real clients through cdna-llvm, and runs them."""
