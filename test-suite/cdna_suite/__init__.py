"""Compiles MFMA kernels, runs them on cdna-sim and measures them."""
