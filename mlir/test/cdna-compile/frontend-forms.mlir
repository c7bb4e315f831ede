// Ways in which front ends write a contraction, each checked against the CPU.
// RUN: cdna-compile %s --mcpu=gfx942 --verify 2>&1 | FileCheck %s

#id2 = affine_map<(m, n) -> (m, n)>
#id3 = affine_map<(b, m, n) -> (b, m, n)>
#last = affine_map<(b, m, n) -> (n)>

// CHECK: reshaped: verified
func.func @reshaped(%x: tensor<2x24x40xf16>, %w: tensor<48x40xf16>, %bias: tensor<48xf32>) -> tensor<2x24x48xf32> {
  %rows = tensor.collapse_shape %x [[0, 1], [2]] : tensor<2x24x40xf16> into tensor<48x40xf16>
  %space = tensor.empty() : tensor<40x48xf16>
  %wt = linalg.transpose ins(%w : tensor<48x40xf16>) outs(%space : tensor<40x48xf16>) permutation = [1, 0]
  %zeros = arith.constant dense<0.0> : tensor<48x48xf32>
  %product = linalg.matmul ins(%rows, %wt : tensor<48x40xf16>, tensor<40x48xf16>) outs(%zeros : tensor<48x48xf32>) -> tensor<48x48xf32>
  %batched = tensor.expand_shape %product [[0, 1], [2]] output_shape [2, 24, 48] : tensor<48x48xf32> into tensor<2x24x48xf32>
  %empty = tensor.empty() : tensor<2x24x48xf32>
  %result = linalg.elementwise kind = #linalg.elementwise_kind<add> indexing_maps = [#id3, #last, #id3]
      ins(%batched, %bias : tensor<2x24x48xf32>, tensor<48xf32>) outs(%empty : tensor<2x24x48xf32>) -> tensor<2x24x48xf32>
  return %result : tensor<2x24x48xf32>
}

func.func private @silu(%x: f32) -> f32 {
  %one = arith.constant 1.0 : f32
  %minus = arith.negf %x : f32
  %exp = math.exp %minus : f32
  %below = arith.addf %one, %exp : f32
  %y = arith.divf %x, %below : f32
  return %y : f32
}

// A scalar argument, a dense constant, a call and two results.
// CHECK: scaled: verified
func.func @scaled(%a: tensor<33x20xf16>, %b: tensor<20x4xf16>, %c: tensor<33x4xf32>, %alpha: f16) -> (tensor<33x4xf32>, tensor<33x4xf8E4M3FNUZ>) {
  %bias = arith.constant dense<[0.5, -1.0, 2.0, 0.25]> : tensor<4xf32>
  %product = linalg.matmul ins(%a, %b : tensor<33x20xf16>, tensor<20x4xf16>) outs(%c : tensor<33x4xf32>) -> tensor<33x4xf32>
  %scale = arith.extf %alpha : f16 to f32
  %empty = tensor.empty() : tensor<33x4xf8E4M3FNUZ>
  %result = linalg.generic {indexing_maps = [#id2, affine_map<(m, n) -> (n)>, #id2], iterator_types = ["parallel", "parallel"]}
      ins(%product, %bias : tensor<33x4xf32>, tensor<4xf32>) outs(%empty : tensor<33x4xf8E4M3FNUZ>) {
  ^bb0(%x: f32, %offset: f32, %unused: f8E4M3FNUZ):
    %scaled = math.fma %x, %scale, %offset : f32
    %active = func.call @silu(%scaled) : (f32) -> f32
    %narrow = arith.truncf %active : f32 to f8E4M3FNUZ
    linalg.yield %narrow : f8E4M3FNUZ
  } -> tensor<33x4xf8E4M3FNUZ>
  return %product, %result : tensor<33x4xf32>, tensor<33x4xf8E4M3FNUZ>
}

// What lies between the rows of a strided output must not change.
// CHECK: strided: verified
func.func @strided(%a: memref<40x64xbf16>, %b: memref<24x36xbf16, strided<[1, 30], offset: 3>>, %c: memref<20x36xf32, strided<[50, 1], offset: 7>>) {
  %part = memref.subview %a[1, 8] [20, 24] [2, 1] : memref<40x64xbf16> to memref<20x24xbf16, strided<[128, 1], offset: 72>>
  linalg.matmul ins(%part, %b : memref<20x24xbf16, strided<[128, 1], offset: 72>>, memref<24x36xbf16, strided<[1, 30], offset: 3>>)
      outs(%c : memref<20x36xf32, strided<[50, 1], offset: 7>>)
  return
}

// Weights with one scale for each group of K.
// CHECK: dequantized: verified
func.func @dequantized(%a: tensor<9x5x32xf16>, %q: tensor<70x5x32xi8>, %scales: tensor<70x5xf16>, %c: tensor<9x70xf32>) -> tensor<9x70xf32> {
  %result = linalg.generic {
      indexing_maps = [affine_map<(m, n, g, k) -> (m, g, k)>, affine_map<(m, n, g, k) -> (n, g, k)>,
                       affine_map<(m, n, g, k) -> (n, g)>, affine_map<(m, n, g, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction", "reduction"]}
      ins(%a, %q, %scales : tensor<9x5x32xf16>, tensor<70x5x32xi8>, tensor<70x5xf16>) outs(%c : tensor<9x70xf32>) {
  ^bb0(%x: f16, %code: i8, %scale: f16, %sum: f32):
    %whole = arith.sitofp %code : i8 to f16
    %weight = arith.mulf %whole, %scale : f16
    %lhs = arith.extf %x : f16 to f32
    %rhs = arith.extf %weight : f16 to f32
    %term = arith.mulf %lhs, %rhs : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> tensor<9x70xf32>
  return %result : tensor<9x70xf32>
}

// CHECK: unsigned_bytes: verified
func.func @unsigned_bytes(%a: memref<17x50xi8>, %b: memref<50x19xi8>, %c: memref<17x19xi32>) {
  linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : memref<17x50xi8>, memref<50x19xi8>) outs(%c : memref<17x19xi32>)
  return
}

// CHECK: batch_reduce: verified
func.func @batch_reduce(%a: memref<3x17x20xf32>, %b: memref<3x20x19xf32>, %c: memref<17x19xf32>) {
  linalg.batch_reduce_matmul ins(%a, %b : memref<3x17x20xf32>, memref<3x20x19xf32>) outs(%c : memref<17x19xf32>)
  return
}

// CHECK: dot: verified
func.func @dot(%a: tensor<300xf16>, %b: tensor<300xf16>, %c: tensor<f32>) -> tensor<f32> {
  %result = linalg.dot ins(%a, %b : tensor<300xf16>, tensor<300xf16>) outs(%c : tensor<f32>) -> tensor<f32>
  return %result : tensor<f32>
}

// CHECK: convolution: verified
func.func @convolution(%image: memref<2x11x11x16xf16>, %filter: memref<3x3x16x24xf16>, %out: memref<2x5x5x24xf32>) {
  linalg.conv_2d_nhwc_hwcf {strides = dense<2> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>}
      ins(%image, %filter : memref<2x11x11x16xf16>, memref<3x3x16x24xf16>) outs(%out : memref<2x5x5x24xf32>)
  return
}
