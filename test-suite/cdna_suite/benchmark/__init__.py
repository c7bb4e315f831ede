"""Measures what each compiler makes of the real kernels."""
