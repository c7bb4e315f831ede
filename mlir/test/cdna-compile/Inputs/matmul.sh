#!/bin/sh
# Prints an accumulating matmul: matmul.sh M N K INPUT_TYPE OUTPUT_TYPE
a="memref<$1x$3x$4>" b="memref<$3x$2x$4>" c="memref<$1x$2x$5>"
cat <<END
func.func @matmul(%a: $a, %b: $b, %c: $c) {
  linalg.matmul ins(%a, %b : $a, $b) outs(%c : $c)
  return
}
END
