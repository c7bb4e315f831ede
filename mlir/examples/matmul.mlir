// relu(a * b + bias) as one kernel, checked against the CPU:
//
//   cdna-compile matmul.mlir --mcpu=gfx942 --verify -o matmul.hsaco

!a = tensor<500x1024xf16>
!b = tensor<1024x768xf16>
!c = tensor<500x768xf32>

func.func @linear_relu(%a: !a, %b: !b, %bias: tensor<768xf32>) -> !c {
  %empty = tensor.empty() : !c
  %start = linalg.broadcast ins(%bias : tensor<768xf32>) outs(%empty : !c) dimensions = [0]
  %sums = linalg.matmul ins(%a, %b : !a, !b) outs(%start : !c) -> !c
  %zeros = arith.constant dense<0.0> : !c
  %result = arith.maximumf %sums, %zeros : !c
  return %result : !c
}
