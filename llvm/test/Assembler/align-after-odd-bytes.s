// Stock's assembler never ends on this. The padding is zeros up to a whole word, and then nops.
// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx950 -filetype=obj %s | llvm-objdump -s -j .text - | FileCheck %s

// CHECK: 01000000 000080bf 000080bf 000080bf
// CHECK-NEXT: 000081bf
.byte 1
.p2align 4
s_endpgm
