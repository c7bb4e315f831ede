; With debug info, stalls are also summed by source line.
; RUN: cdna-report --mcpu=gfx942 %s | FileCheck %s
; RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -I %S -filetype=obj %s -o %t.o
; RUN: cdna-report %t.o | FileCheck %s
; RUN: ld.lld -shared %t.o -o %t.hsaco
; RUN: cdna-report %t.hsaco | FileCheck %s
; RUN: cdna-report %t.hsaco --json --top=1 | FileCheck %s --check-prefix=JSON

; CHECK:      Worst stalls, in idle clocks
; CHECK-NEXT:   56.0 LDS {{.*}} s_waitcnt lgkmcnt(0), for ds_read_b32 {{.*}} (tile.py:7)
; CHECK-NEXT:   32.0 padding {{.*}} s_nop 7 (gemm.py:20)
; CHECK-NEXT:   32.0 padding {{.*}} s_nop 7 (gemm.py:20)
; CHECK-EMPTY:
; CHECK-NEXT: Worst source lines, in idle clocks
; CHECK-NEXT:   64.0 padding gemm.py:20
; CHECK-NEXT:   56.0 LDS tile.py:7

; JSON:      "debug_info": true,
; JSON:      "source_lines": [
; JSON-NEXT:   {
; JSON-NEXT:     "clocks": 64.0,
; JSON-NEXT:     "cause": "padding",
; JSON-NEXT:     "address":
; JSON-NEXT:     "file": "gemm.py",
; JSON-NEXT:     "line": 20
; JSON-NEXT:   }
; JSON-NEXT: ]

.include "Inputs/macros.inc"
.file 1 "gemm.py"
.file 2 "tile.py"

loop kernel
  .loc 1 10
  short_mfma
  .loc 2 7
  ds_read_b32 v4, v8
  s_waitcnt lgkmcnt(0)
  .loc 1 20
  times 2, s_nop 7
  .loc 1 11
  long_mfma
repeat
