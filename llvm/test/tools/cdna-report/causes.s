; Each loop loses clocks in one way. The figures follow from docs/timing-model.md.
; RUN: cdna-report --mcpu=gfx942 --json %s | %python %S/Inputs/loops.py | FileCheck %s --match-full-lines
; RUN: cdna-report --mcpu=gfx942 --kernel=lds_latency %s | FileCheck %s --check-prefix=TEXT

.include "Inputs/macros.inc"

; Work that fits under the MFMA costs nothing, whatever it is.
; CHECK: hidden: 5 instructions, 32 clocks: mfma=32; limit matrix
loop hidden
  long_mfma
  v_accvgpr_read_b32 v9, a40
  s_nop 0
  s_barrier
repeat

; Three of the ten fit.
; CHECK: copies: 13 instructions, 76 clocks: mfma=48 copies=28; limit issue
loop copies
  short_mfma
  times 5, v_accvgpr_read_b32 v9, a40
  times 5, v_mov_b32 v10, v9
  long_mfma
repeat

; Setting a constant is no copy.
; CHECK: valu: 13 instructions, 76 clocks: mfma=48 valu=28; limit issue
loop valu
  short_mfma
  times 5, v_add_f32 v9, v9, v9
  times 5, v_mov_b32 v10, 0
  long_mfma
repeat

; CHECK: padding: 4 instructions, 68 clocks: mfma=48 padding=20; limit issue
loop padding
  short_mfma
  s_nop 7
  long_mfma
repeat

; CHECK: scalar: 8 instructions, 56 clocks: mfma=48 scalar=8; limit matrix
loop scalar
  short_mfma
  times 5, s_add_u32 s0, s0, 1
  long_mfma
repeat

; CHECK: barrier: 7 instructions, 52 clocks: mfma=48 barriers=4; limit matrix
loop barrier
  short_mfma
  times 3, s_add_u32 s0, s0, 1
  s_barrier
  long_mfma
repeat

; The read issues at 4, ends at 68, and the wait takes a slot after that.
; CHECK: lds_latency: 5 instructions, 104 clocks: mfma=48 lds=56; limit matrix
; TEXT:      Clocks are modelled, not measured, with a memory latency of 500.
; TEXT:      Function lds_latency
; TEXT:      clocks per iteration 104
; TEXT-NEXT:   MFMA busy 48 46.2%
; TEXT-NEXT:   idle: copies 0 0.0%
; TEXT-NEXT:   idle: spills 0 0.0%
; TEXT-NEXT:   idle: LDS 56 53.8%
; TEXT:      Worst stalls, in idle clocks
; TEXT-NEXT:   56.0 LDS 0x{{[0-9a-f]+}} s_waitcnt lgkmcnt(0), for ds_read_b128 at 0x{{[0-9a-f]+}} (line [[#@LINE+5]])
; TEXT-NOT:  {{.}}
loop lds_latency
  short_mfma
  ds_read_b128 v[4:7], v8
  s_waitcnt lgkmcnt(0)
  long_mfma
repeat

; CHECK: memory_latency: 5 instructions, 540 clocks: mfma=48 memory=492; limit memory
; RUN: cdna-report --mcpu=gfx942 --json --latency=900 %s | %python %S/Inputs/loops.py | FileCheck %s --check-prefix=SLOW
; SLOW: memory_latency: 5 instructions, 940 clocks: mfma=48 memory=892;
loop memory_latency
  short_mfma
  global_load_dwordx4 v[4:7], v[8:9], off
  s_waitcnt vmcnt(0)
  long_mfma
repeat

; The wait is charged to what it waits for: here the reload, not the later load.
; CHECK: reload: 6 instructions, 540 clocks: mfma=48 spills=492; limit matrix
loop reload
  short_mfma
  scratch_load_dword v4, off, off
  global_load_dword v5, v[8:9], off
  s_waitcnt vmcnt(1)
  long_mfma
repeat

; Throughput alone: 32 clocks a read, and 64 a load. Nothing waits for the data.
; CHECK: lds_throughput: 18 instructions, 512 clocks: mfma=32 lds=480; limit lds
loop lds_throughput
  times 16, ds_read_b128 v[4:7], v8
  long_mfma
repeat

; CHECK: memory_throughput: 10 instructions, 512 clocks: mfma=32 memory=480; limit memory
loop memory_throughput
  times 8, global_load_dwordx4 v[4:7], v[8:9], off
  long_mfma
repeat
