; RUN: llc -mtriple=amdgpu9.50-amd-amdhsa < %s | FileCheck %s

define i32 @only_on_gfx950(i32 %a, i32 %b, i32 %c) {
  %d = call i32 @llvm.amdgcn.bitop3.i32(i32 %a, i32 %b, i32 %c, i32 15)
  ret i32 %d
}
