; What llvm-mca takes from the timing model. Cycles are slots, for 100 iterations.
; RUN: llvm-mca -mtriple=amdgcn -mcpu=gfx90a %s | FileCheck %s --check-prefixes=CHECK,NARROW,GFX90A
; RUN: llvm-mca -mtriple=amdgcn -mcpu=gfx942 %s | FileCheck %s --check-prefixes=CHECK,NARROW,GFX942
; RUN: llvm-mca -mtriple=amdgcn -mcpu=gfx950 %s | FileCheck %s --check-prefixes=CHECK,GFX950

; CHECK-LABEL: - nop
; CHECK: Total Cycles: 801
; LLVM-MCA-BEGIN nop
s_nop 7
; LLVM-MCA-END

; LLVM's tables guess 500 cycles.
; CHECK-LABEL: - barrier
; CHECK: Total Cycles: 101
; LLVM-MCA-BEGIN barrier
s_barrier
; LLVM-MCA-END

; 8 cycles each, or 4 on gfx950, less the queue at the start.
; CHECK-LABEL: - lds throughput
; NARROW: Total Cycles: {{7[5-9].}}
; GFX950: Total Cycles: {{(3[89]|40).}}
; LLVM-MCA-BEGIN lds throughput
ds_read_b128 v[4:7], v0
; LLVM-MCA-END

; CHECK-LABEL: - lds latency
; CHECK: Total Cycles: 1701
; LLVM-MCA-BEGIN lds latency
ds_read_b32 v4, v0
s_waitcnt lgkmcnt(0)
; LLVM-MCA-END

; 16 cycles each, and the latency of the last.
; CHECK-LABEL: - memory throughput
; CHECK: Total Cycles: {{16[5-9].}}
; LLVM-MCA-BEGIN memory throughput
global_load_dwordx4 v[4:7], v[0:1], off
; LLVM-MCA-END

; CHECK-LABEL: - memory latency
; CHECK: Total Cycles: 12601
; LLVM-MCA-BEGIN memory latency
global_load_dword v4, v[0:1], off
s_waitcnt vmcnt(0)
; LLVM-MCA-END

; An LDS write does not wait for a load before it.
; CHECK-LABEL: - independent accesses
; CHECK: Total Cycles: {{5..$}}
; LLVM-MCA-BEGIN independent accesses
global_load_dword v4, v[0:1], off
ds_write_b32 v2, v3
; LLVM-MCA-END

; CHECK-LABEL: - plain
; CHECK: MFMA Busy: 99.9%
; LLVM-MCA-BEGIN plain
v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]
v_add_f32 v4, v5, v6
v_add_co_u32 v4, vcc, v5, v6
v_add_co_u32 v4, vcc, v5, v6
v_add_co_u32 v4, vcc, v5, v6
v_add_co_u32 v4, vcc, v5, v6
v_add_co_u32 v4, vcc, v5, v6
; LLVM-MCA-END

; CHECK-LABEL: - packed
; GFX90A: Total Cycles: 1901
; GFX942: Total Cycles: 1101
; GFX950: Total Cycles: 1201
; LLVM-MCA-BEGIN packed
v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]
v_pk_mul_f32 v[4:5], v[6:7], v[6:7]
; LLVM-MCA-END

; CHECK-LABEL: - transcendental
; GFX90A: Total Cycles: 1601
; GFX942: Total Cycles: 1301
; GFX950: Total Cycles: 801
; LLVM-MCA-BEGIN transcendental
v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]
v_exp_f32 v4, v5
v_exp_f32 v6, v5
v_exp_f32 v7, v5
; LLVM-MCA-END

; CHECK-LABEL: - chosen latency
; CHECK: Total Cycles: 22601
; LLVM-MCA-BEGIN chosen latency
; LLVM-MCA-LATENCY 225
global_load_dword v4, v[0:1], off
; LLVM-MCA-LATENCY
s_waitcnt vmcnt(0)
; LLVM-MCA-END
