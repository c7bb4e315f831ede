"""Fetches LLVM's source, applies the patch series and plans what to recompile."""
