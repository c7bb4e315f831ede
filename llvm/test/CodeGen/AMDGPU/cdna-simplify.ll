; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -verify-machineinstrs -amdgpu-cdna-rotate=false -disable-lsr < %s \
; RUN:   | FileCheck --check-prefixes=CHECK,ON %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -amdgpu-cdna-simplify=false -amdgpu-cdna-rotate=false -disable-lsr < %s \
; RUN:   | FileCheck --check-prefixes=CHECK,OFF %s

; Each loop loses the instructions that it has with the switch off. The generated kernels check the bits.

; Flipping its top bit makes a nibble less 8 a signed field. The second half of each pair is converted in place.
; CHECK-LABEL: biased_nibbles:
; OFF: v_pk_add_f16
; ON-NOT: v_pk_add_f16
; ON: v_cvt_f16_i16_sdwa {{.*}} dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE
; ON-NOT: v_pk_add_f16
; CHECK: s_endpgm
define amdgpu_kernel void @biased_nibbles(ptr addrspace(1) %p, ptr addrspace(8) %buffer, i32 %n, i32 %step) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %tid
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %at = getelementptr [1024 x i32], ptr addrspace(1) %mine, i32 %i
  %bytes = load <4 x i8>, ptr addrspace(1) %at
  %high = lshr <4 x i8> %bytes, splat (i8 4)
  %wide = uitofp <4 x i8> %high to <4 x half>
  %a = fadd <4 x half> %wide, splat (half -8.0)
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}

; A nibble less 7 is no field, so the addition stays.
; CHECK-LABEL: other_bias:
; CHECK: v_{{(pk_)?}}add_f16
; CHECK: s_endpgm
define amdgpu_kernel void @other_bias(ptr addrspace(1) %p, ptr addrspace(8) %buffer, i32 %n, i32 %step) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %tid
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %at = getelementptr [1024 x i32], ptr addrspace(1) %mine, i32 %i
  %bytes = load <4 x i8>, ptr addrspace(1) %at
  %high = lshr <4 x i8> %bytes, splat (i8 4)
  %wide = uitofp <4 x i8> %high to <4 x half>
  %a = fadd <4 x half> %wide, splat (half -7.0)
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}

; Two bytes that cross the back edge share a register, and are taken apart where they are used.
; CHECK-LABEL: carried_bytes:
; OFF: v_cvt_f32_ubyte0_e32
; ON-DAG: v_cvt_f32_ubyte0_{{.*}}, [[BOTH:v[0-9]+]]
; ON-DAG: {{v_cvt_f32_ubyte0_sdwa|v_cvt_f32_ubyte2_e32}} v{{[0-9]+}}, [[BOTH]]
; CHECK: s_endpgm
define amdgpu_kernel void @carried_bytes(ptr addrspace(1) %p, ptr addrspace(8) %buffer, i32 %n, i32 %step) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %tid
  %old = load <4 x i8>, ptr addrspace(1) %mine
  %old.0 = extractelement <4 x i8> %old, i32 0
  %old.2 = extractelement <4 x i8> %old, i32 2
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %byte.0 = phi i8 [ %old.0, %entry ], [ %new.0, %loop ]
  %byte.2 = phi i8 [ %old.2, %entry ], [ %new.2, %loop ]
  %at = getelementptr [1024 x i32], ptr addrspace(1) %mine, i32 %i
  %new = load <4 x i8>, ptr addrspace(1) %at
  %new.0 = extractelement <4 x i8> %new, i32 0
  %new.2 = extractelement <4 x i8> %new, i32 2
  %f.0 = uitofp i8 %byte.0 to float
  %f.2 = uitofp i8 %byte.2 to float
  %one = insertelement <2 x float> poison, float %f.0, i32 0
  %two = insertelement <2 x float> %one, float %f.2, i32 1
  %a = bitcast <2 x float> %two to <4 x half>
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}

; The permute takes the high halves, so no shift is left.
; CHECK-LABEL: high_halves:
; OFF: v_lshrrev_b32
; ON-NOT: v_lshrrev_b32
; ON: v_perm_b32
; ON-NOT: v_lshrrev_b32
; CHECK: s_endpgm
define amdgpu_kernel void @high_halves(ptr addrspace(1) %p, ptr addrspace(8) %buffer, i32 %n, i32 %step) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %tid
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %at = getelementptr [1024 x i32], ptr addrspace(1) %mine, i32 %i
  %x = load <4 x float>, ptr addrspace(1) %at
  %nan = fcmp uno <4 x float> %x, %x
  %bits = bitcast <4 x float> %x to <4 x i32>
  %rounded = add <4 x i32> %bits, splat (i32 32767)
  %shifted = lshr <4 x i32> %rounded, splat (i32 16)
  %halves = trunc <4 x i32> %shifted to <4 x i16>
  %chosen = select <4 x i1> %nan, <4 x i16> splat (i16 32767), <4 x i16> %halves
  %a = bitcast <4 x i16> %chosen to <4 x half>
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}

; A maximum puts the NaN that rounds to 0x7fff in place of any other.
; CHECK-LABEL: nans_first:
; OFF: v_cndmask_b32
; ON: s_mov_b32 [[NAN:s[0-9]+]], 0x7ffe8001
; ON-NOT: v_cndmask_b32
; ON-COUNT-4: v_max3_f32 v{{[0-9]+}}, [[NAN]], v{{[0-9]+}}, [[NAN]]
; ON-NOT: v_cndmask_b32
; CHECK: s_endpgm
define amdgpu_kernel void @nans_first(ptr addrspace(1) %p, ptr addrspace(8) %buffer, i32 %n, i32 %step) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %tid
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %at = getelementptr [1024 x i32], ptr addrspace(1) %mine, i32 %i
  %x = load <4 x float>, ptr addrspace(1) %at
  %nan = fcmp uno <4 x float> %x, %x
  %bits = bitcast <4 x float> %x to <4 x i32>
  %kept = lshr <4 x i32> %bits, splat (i32 16)
  %odd = and <4 x i32> %kept, splat (i32 1)
  %nearly = add <4 x i32> %bits, splat (i32 32767)
  %rounded = add <4 x i32> %nearly, %odd
  %shifted = lshr <4 x i32> %rounded, splat (i32 16)
  %halves = trunc <4 x i32> %shifted to <4 x i16>
  %chosen = select <4 x i1> %nan, <4 x i16> splat (i16 32767), <4 x i16> %halves
  %a = bitcast <4 x i16> %chosen to <4 x half>
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}

; Only a signalling NaN would round to this one, so the select stays.
; CHECK-LABEL: lowest_quiet_nan:
; CHECK-NOT: v_max3_f32
; CHECK: v_cndmask_b32
; CHECK: s_endpgm
define amdgpu_kernel void @lowest_quiet_nan(ptr addrspace(1) %p, ptr addrspace(8) %buffer, i32 %n, i32 %step) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %tid
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %at = getelementptr [1024 x i32], ptr addrspace(1) %mine, i32 %i
  %x = load <4 x float>, ptr addrspace(1) %at
  %nan = fcmp uno <4 x float> %x, %x
  %bits = bitcast <4 x float> %x to <4 x i32>
  %kept = lshr <4 x i32> %bits, splat (i32 16)
  %odd = and <4 x i32> %kept, splat (i32 1)
  %nearly = add <4 x i32> %bits, splat (i32 32767)
  %rounded = add <4 x i32> %nearly, %odd
  %shifted = lshr <4 x i32> %rounded, splat (i32 16)
  %halves = trunc <4 x i32> %shifted to <4 x i16>
  %chosen = select <4 x i1> %nan, <4 x i16> splat (i16 32704), <4 x i16> %halves
  %a = bitcast <4 x i16> %chosen to <4 x half>
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}

; Four columns share one distance from the row.
; CHECK-LABEL: mask:
; OFF-NOT: clamp
; ON: v_sub_i32 [[DISTANCE:v[0-9]+]], {{.*}} clamp
; ON: v_cmp_{{.*}}, -16, [[DISTANCE]]
; CHECK: s_endpgm
define amdgpu_kernel void @mask(ptr addrspace(1) %p, ptr addrspace(8) %buffer, i32 %n, i32 %step) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %tid
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %at = getelementptr [1024 x i32], ptr addrspace(1) %mine, i32 %i
  %x = load <4 x float>, ptr addrspace(1) %at
  %start = shl i32 %i, 8
  %first = or disjoint i32 %start, %tid
  %first.v = insertelement <4 x i32> poison, i32 %first, i32 0
  %firsts = shufflevector <4 x i32> %first.v, <4 x i32> poison, <4 x i32> zeroinitializer
  %columns = or disjoint <4 x i32> %firsts, <i32 0, i32 16, i32 32, i32 48>
  %row.v = insertelement <4 x i32> poison, i32 %step, i32 0
  %rows = shufflevector <4 x i32> %row.v, <4 x i32> poison, <4 x i32> zeroinitializer
  %keep = icmp slt <4 x i32> %columns, %rows
  %masked = select <4 x i1> %keep, <4 x float> %x, <4 x float> zeroinitializer
  %a = fptrunc <4 x float> %masked to <4 x half>
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}

; These columns may wrap round, which a distance would not.
; CHECK-LABEL: mask_that_may_wrap:
; CHECK-NOT: clamp
; CHECK: s_endpgm
define amdgpu_kernel void @mask_that_may_wrap(ptr addrspace(1) %p, ptr addrspace(8) %buffer, i32 %n, i32 %step) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %tid
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %at = getelementptr [1024 x i32], ptr addrspace(1) %mine, i32 %i
  %x = load <4 x float>, ptr addrspace(1) %at
  %start = shl i32 %i, 8
  %first = add i32 %start, %tid
  %first.v = insertelement <4 x i32> poison, i32 %first, i32 0
  %firsts = shufflevector <4 x i32> %first.v, <4 x i32> poison, <4 x i32> zeroinitializer
  %columns = add <4 x i32> %firsts, <i32 0, i32 16, i32 32, i32 48>
  %row.v = insertelement <4 x i32> poison, i32 %step, i32 0
  %rows = shufflevector <4 x i32> %row.v, <4 x i32> poison, <4 x i32> zeroinitializer
  %keep = icmp slt <4 x i32> %columns, %rows
  %masked = select <4 x i1> %keep, <4 x float> %x, <4 x float> zeroinitializer
  %a = fptrunc <4 x float> %masked to <4 x half>
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}

; A maximum from another lane is already quiet.
; CHECK-LABEL: maximum_across_lanes:
; OFF: v_permlane32_swap
; OFF: v_max_f32_e32 v{{[0-9]+}}, [[X:v[0-9]+]], [[X]]{{$}}
; ON: v_permlane32_swap
; ON-NOT: v_max_f32_e32 v{{[0-9]+}}, [[X:v[0-9]+]], [[X]]{{$}}
; CHECK: s_endpgm
define amdgpu_kernel void @maximum_across_lanes(ptr addrspace(1) %p, ptr addrspace(8) %buffer, i32 %n, i32 %step) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %tid
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %at = getelementptr [1024 x i32], ptr addrspace(1) %mine, i32 %i
  %x = load <2 x float>, ptr addrspace(1) %at
  %x.0 = extractelement <2 x float> %x, i32 0
  %x.1 = extractelement <2 x float> %x, i32 1
  %own = call float @llvm.maxnum(float %x.0, float %x.1)
  %bits = bitcast float %own to i32
  %both = call {i32, i32} @llvm.amdgcn.permlane32.swap(i32 %bits, i32 %bits, i1 false, i1 false)
  %left = extractvalue {i32, i32} %both, 0
  %right = extractvalue {i32, i32} %both, 1
  %l = bitcast i32 %left to float
  %r = bitcast i32 %right to float
  %all = call float @llvm.maxnum(float %l, float %r)
  %pair = insertelement <2 x float> %x, float %all, i32 0
  %a = bitcast <2 x float> %pair to <4 x half>
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}

; The address itself steps.
; CHECK-LABEL: whole_sum:
; CHECK: Loop Header
; OFF: v_add_u32_e32 [[SUM:v[0-9]+]],
; OFF: buffer_load_dwordx2 {{.*}}, [[SUM]],
; ON-NOT: v_add
; ON: buffer_load_dwordx2 {{.*}}, [[SUM:v[0-9]+]],
; ON: v_add_u32_e32 [[SUM]], s{{[0-9]+}}, [[SUM]]
; CHECK: s_endpgm
define amdgpu_kernel void @whole_sum(ptr addrspace(1) %p, ptr addrspace(8) %buffer, i32 %n, i32 %step) {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %tid
  %base = load i32, ptr addrspace(1) %mine
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %acc = phi <4 x float> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %row = phi i32 [ %tid, %entry ], [ %row.next, %loop ]
  %at = getelementptr [1024 x i32], ptr addrspace(1) %mine, i32 %i
  %offset = add i32 %base, %row
  %row.next = add i32 %row, %step
  %a = call <4 x half> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 %offset, i32 0, i32 0)
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> %acc, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store <4 x float> %sum, ptr addrspace(1) %mine
  ret void
}
