#!/bin/sh
# Runs cdna-sim, then changes a mantissa byte of element 7 of its f32 output.
cdna-sim "$@" || exit
for argument; do
  case $argument in
  inout:*) printf '\125' | dd of="${argument##*:}" bs=1 seek=30 conv=notrunc status=none ;;
  esac
done
