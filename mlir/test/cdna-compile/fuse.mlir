// RUN: cdna-compile %s --mcpu=gfx942 --emit-after=cdna-fuse --mlir-print-local-scope \
// RUN:   | FileCheck %s --implicit-check-not=tensor. --implicit-check-not="memref.alloc("
// RUN: cdna-compile %s --mcpu=gfx942 --emit-after=cdna-fuse | grep -c gpu.func | FileCheck %s --check-prefix=KERNELS
// KERNELS: 4

#id = affine_map<(m, n) -> (m, n)>
#column = affine_map<(m, n) -> (n)>

// A fill, a bias and an activation become the start value and the epilogue.
// The bf16 sum is formed in f32 and rounded once.
// CHECK-LABEL: gpu.func @bias_relu(
// CHECK-SAME:    %[[A:arg0]]: !llvm.ptr<1>, %[[B:arg1]]: !llvm.ptr<1>, %[[BIAS:arg2]]: !llvm.ptr<1>, %[[OUT:arg3]]: !llvm.ptr<1>)
// CHECK:       cdna.view %[[BIAS]] {{.*}} strides [affine_map<() -> ()>, affine_map<() -> (0)>, affine_map<() -> (1)>]
// CHECK:       "reduction"
// CHECK-SAME:    cdna.factors = [bf16, bf16]
// CHECK:         arith.mulf {{.*}} : f32
// CHECK-NEXT:    arith.addf {{.*}} : f32
// CHECK:       linalg.generic
// CHECK:         %[[SUM:.*]] = arith.truncf {{.*}} : f32 to bf16
// CHECK-NEXT:    arith.addf %[[SUM]]
// CHECK:         arith.maximumf
func.func @bias_relu(%a: tensor<40x24xbf16>, %b: tensor<24x56xbf16>, %bias: tensor<56xbf16>) -> tensor<40x56xbf16> {
  %zero = arith.constant 0.0 : bf16
  %empty = tensor.empty() : tensor<40x56xbf16>
  %start = linalg.fill ins(%zero : bf16) outs(%empty : tensor<40x56xbf16>) -> tensor<40x56xbf16>
  %product = linalg.matmul ins(%a, %b : tensor<40x24xbf16>, tensor<24x56xbf16>) outs(%start : tensor<40x56xbf16>) -> tensor<40x56xbf16>
  %result = linalg.generic {indexing_maps = [#id, #column, #id], iterator_types = ["parallel", "parallel"]}
      ins(%product, %bias : tensor<40x56xbf16>, tensor<56xbf16>) outs(%empty : tensor<40x56xbf16>) {
  ^bb0(%x: bf16, %y: bf16, %unused: bf16):
    %sum = arith.addf %x, %y : bf16
    %relu = arith.maximumf %sum, %zero : bf16
    linalg.yield %relu : bf16
  } -> tensor<40x56xbf16>
  return %result : tensor<40x56xbf16>
}

// Broadcast weights are read in place, and their batch becomes more rows. The two
// sizes are passed once each. f32 times f16 runs in f32.
// CHECK-LABEL: gpu.func @broadcast_weights(
// CHECK-SAME:    %arg3: !llvm.ptr<1>, %arg4: index, %arg5: index)
// CHECK:       cdna.view %arg0 {{.*}} sizes [affine_map<()[s0, s1] -> ()>, affine_map<()[s0, s1] -> (s0 * s1)>, {{.*}} -> memref<1x?x24xf32>
// CHECK:       cdna.view %arg1 {{.*}} -> memref<1x56x24xf16>
// CHECK:       cdna.factors = [f32, f32]
func.func @broadcast_weights(%a: tensor<?x?x24xf32>, %w: tensor<24x56xf16>, %c: tensor<?x?x56xf32>) -> tensor<?x?x56xf32> {
  %first = arith.constant 0 : index
  %batch = tensor.dim %a, %first : tensor<?x?x24xf32>
  %empty = tensor.empty(%batch) : tensor<?x24x56xf16>
  %b = linalg.broadcast ins(%w : tensor<24x56xf16>) outs(%empty : tensor<?x24x56xf16>) dimensions = [0]
  %result = linalg.batch_matmul ins(%a, %b : tensor<?x?x24xf32>, tensor<?x24x56xf16>) outs(%c : tensor<?x?x56xf32>) -> tensor<?x?x56xf32>
  return %result : tensor<?x?x56xf32>
}

// On memrefs too, a temporary disappears, and so does an extension that the MFMA
// does not need.
// CHECK-LABEL: gpu.func @extended(
// CHECK:       cdna.factors = [f16, f16]
func.func @extended(%a: memref<40x24xf16>, %b: memref<24x56xi8>, %c: memref<40x56xf32>) {
  %wide = memref.alloc() : memref<40x24xf32>
  linalg.copy ins(%a : memref<40x24xf16>) outs(%wide : memref<40x24xf32>)
  linalg.matmul ins(%wide, %b : memref<40x24xf32>, memref<24x56xi8>) outs(%c : memref<40x56xf32>)
  memref.dealloc %wide : memref<40x24xf32>
  return
}

// Neither 16-bit float holds the other.
// CHECK-LABEL: gpu.func @half_times_bfloat(
// CHECK:       cdna.factors = [f32, f32]
func.func @half_times_bfloat(%a: memref<40x24xf16>, %b: memref<24x56xbf16>, %c: memref<40x56xf32>) {
  linalg.matmul ins(%a, %b : memref<40x24xf16>, memref<24x56xbf16>) outs(%c : memref<40x56xf32>)
  return
}
