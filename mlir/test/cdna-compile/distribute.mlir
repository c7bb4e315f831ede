// RUN: cdna-compile %s --mcpu=gfx942 --tile=64x128x32 --waves=2x2 --stages=2 \
// RUN:   --emit-after=cdna-distribute --mlir-print-local-scope | FileCheck %s --implicit-check-not=linalg.

// CHECK-LABEL: gpu.func @batched(
// CHECK-SAME:    known_block_size = array<i32: 256, 1, 1>
// CHECK:       gpu.block_id z
// CHECK:       %[[FIRST:.*]] = vector.transfer_read {{.*}} : memref<64x128xf32>, vector<32x64xf32>
// CHECK:       %[[SUM:.*]] = scf.for %[[K:.*]] = %{{.*}} to %c96 step %c32{{.*}} iter_args(%{{.*}} = %[[FIRST]])
// CHECK:         cdna.tile {{.*}}, %[[K]]] extent [64, 32]
// CHECK:         %[[A:.*]] = vector.transfer_read {{.*}} vector<32x32xf16>
// CHECK:         cdna.tile {{.*}}, %[[K]]] extent [128, 32]
// CHECK:         %[[B:.*]] = vector.transfer_read {{.*}} vector<64x32xf16>
// CHECK:         vector.contract {{.*}} %[[A]], %[[B]],
// CHECK:       vector.transfer_write %[[SUM]]
func.func @batched(%a: memref<3x100x96xf16>, %b: memref<3x96x512xf16>, %c: memref<3x100x512xf32>) {
  linalg.batch_matmul ins(%a, %b : memref<3x100x96xf16>, memref<3x96x512xf16>) outs(%c : memref<3x100x512xf32>)
  return
}

// A producer need not turn zero into zero, so past the end of K it is masked. Rows
// of unknown length could put a tile beyond a descriptor's reach.
// CHECK-LABEL: gpu.func @producer(
// CHECK:       llvm.intr.trap
// CHECK:       scf.for
// CHECK:         %[[EXP:.*]] = math.exp
// CHECK:         %[[INSIDE:.*]] = vector.create_mask
// CHECK:         arith.select %[[INSIDE]], %[[EXP]]
// CHECK-NOT:     vector.create_mask
// CHECK:         vector.contract
func.func @producer(%a: memref<64x?xf16>, %b: memref<?x128xf16>, %c: memref<64x128xf32>, %k: index) {
  %exp = memref.alloc(%k) : memref<64x?xf16>
  linalg.exp ins(%a : memref<64x?xf16>) outs(%exp : memref<64x?xf16>)
  linalg.matmul ins(%exp, %b : memref<64x?xf16>, memref<?x128xf16>) outs(%c : memref<64x128xf32>)
  return
}
