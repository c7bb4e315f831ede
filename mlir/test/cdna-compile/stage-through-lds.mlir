// DEFINE: %{stage} = cdna-compile %s --mcpu=gfx942 --tile=64x128x32 --waves=2 --emit-after=cdna-stage-through-lds
// RUN: %{stage} --stages=2 | FileCheck %s
// RUN: %{stage} --stages=1 | FileCheck %s --check-prefix=ONE
// RUN: %{stage} --stages=3 | FileCheck %s --check-prefix=THREE

// Loads are 16 bytes wide, and are carried round the loop. The ragged tile, at 96,
// is loaded first. B is transposed in registers.
// CHECK:         workgroup(%{{.*}} : memref<2048xf16, {{.*}} : memref<4096xf16,
// CHECK:         cdna.tile {{.*}}, %c96{{.*}}] extent [64, 32]
// CHECK-COUNT-6: vector.transfer_read {{.*}}, vector<8xf16>
// CHECK:         scf.for {{.*}} -> (vector<{{.*}}xf32>{{(, vector<4xi32>){6}[)]}}
// CHECK:           amdgpu.lds_barrier
// CHECK:           vector.transfer_write {{.*}} : vector<8xf16>, memref<64x32xf16, #gpu.address_space<workgroup>>
// CHECK:           cdna.tile {{.*}} extent [64, 32] interior
// CHECK:           llvm.amdgcn.perm
// CHECK:           cdna.tile {{.*}} extent [128, 32] interior
// CHECK:           amdgpu.lds_barrier
// CHECK:           %[[A:.*]] = vector.transfer_read {{.*}} : memref<64x32xf16, #gpu.address_space<workgroup>>
// CHECK:           %[[B:.*]] = vector.transfer_read {{.*}} : memref<128x32xf16, #gpu.address_space<workgroup>>
// CHECK:           vector.contract {{.*}} %[[A]], %[[B]],

// ONE:     scf.for {{.*}} -> (vector<{{[0-9x]+}}xf32>) {
// ONE-NOT: interior

// Two tiles in flight have an LDS buffer each, and then need one barrier each.
// THREE-COUNT-4: cdna.swizzle
// THREE:         scf.for {{.*}} step %c64
// THREE:           amdgpu.lds_barrier
// THREE-NOT:       amdgpu.lds_barrier
// THREE:           vector.contract
// THREE:           amdgpu.lds_barrier
// THREE-NOT:       amdgpu.lds_barrier
// THREE:           vector.contract
func.func @matmul(%a: memref<64x104xf16>, %b: memref<104x128xf16>, %c: memref<64x128xf32>) {
  linalg.matmul ins(%a, %b : memref<64x104xf16>, memref<104x128xf16>) outs(%c : memref<64x128xf32>)
  return
}
