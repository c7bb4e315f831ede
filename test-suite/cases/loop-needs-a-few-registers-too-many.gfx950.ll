; -mcpu=gfx950. Generated. At four waves its loop does not fit 128 registers, in any order that we find.
; Right outcome: the loop is still planned, and has under half of LLVM's spills.
; launch: {"cpu": "gfx950", "grid": 6, "block": 64, "input": 98304, "output": 319488, "n": [7614992], "flags": []}
target triple = "amdgcn-amd-amdhsa"

@loop_needs_a_few_registers_too_many.lds7 = internal addrspace(3) global [2048 x i8] poison, align 16

define amdgpu_kernel void @loop_needs_a_few_registers_too_many(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {

entry:
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = mul nuw nsw i32 %v1, 16
  %v4 = shl i32 %v2, 2
  %v5 = lshr i32 %n, %v4
  %v6 = and i32 %v5, 7
  %v9 = add i32 %v3, 58368
  %v10 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v9
  %v11 = load <4 x i8>, ptr addrspace(1) %v10, align 16
  %v12 = extractelement <4 x i8> %v11, i32 0
  %v13 = extractelement <4 x i8> %v11, i32 1
  %v14 = extractelement <4 x i8> %v11, i32 2
  %v15 = extractelement <4 x i8> %v11, i32 3
  %v16 = and i32 %v2, 1
  %v17 = add i32 %v16, 1
  br label %loop19
loop19:
  %v21 = phi float [ 0.000000, %entry ], [ %v21, %exit74 ]
  %v22 = phi float [ -8.000000, %entry ], [ %v22, %exit74 ]
  %v23 = phi i64 [ zeroinitializer, %entry ], [ %v23, %exit74 ]
  %v24 = phi i8 [ %v12, %entry ], [ %v24, %exit74 ]
  %v25 = phi i8 [ %v13, %entry ], [ %v25, %exit74 ]
  %v26 = phi i8 [ %v14, %entry ], [ %v26, %exit74 ]
  %v27 = phi i8 [ %v15, %entry ], [ %v27, %exit74 ]
  %v28 = phi i32 [ 0, %entry ], [ %v187, %exit74 ]
  %v29 = mul i32 %v2, 2
  %v30 = add i32 %v29, %v28
  %v31 = mul i32 %v30, 26624
  %v32 = getelementptr inbounds i8, ptr addrspace(1) %out, i32 %v31
  %v33 = add i32 %v3, 23552
  %v34 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v33
  %v35 = load <4 x i32>, ptr addrspace(1) %v34, align 16
  %v36 = or i32 %v1, 512
  %v37 = uitofp i32 %v36 to float
  %v38 = fmul float %v37, 0x3F50000000000000
  %v39 = or i32 %v1, 512
  %v40 = uitofp i32 %v39 to float
  %v41 = fmul float %v40, 0x3F50000000000000
  %v42 = add i32 %v3, 56320
  %v43 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v42
  %v44 = load <32 x float>, ptr addrspace(1) %v43, align 16
  %v45 = add i32 %v3, 51200
  %v46 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v45
  %v47 = load <32 x float>, ptr addrspace(1) %v46, align 16
  %v48 = add i32 %v3, 23552
  %v49 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v48
  %v50 = load <4 x i32>, ptr addrspace(1) %v49, align 16
  %v51 = add i32 %v3, 64512
  %v52 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v51
  %v53 = load <4 x i32>, ptr addrspace(1) %v52, align 16
  %v54 = xor i32 %v6, %v28
  %v55 = call i32 @llvm.smax(i32 %v54, i32 1)
  %v56 = add i32 %v55, 1
  %v57 = mul i32 %v56, 1024
  %v58 = sub i32 98304, %v57
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v59 = add i32 %v58, 1024
  %v60 = add i32 %v58, %v3
  %v61 = add i32 %v60, 0
  %v62 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v61
  %v63 = load <4 x i32>, ptr addrspace(1) %v62, align 16
  %v64 = getelementptr inbounds i8, ptr addrspace(3) @loop_needs_a_few_registers_too_many.lds7, i32 0
  %v65 = getelementptr inbounds i8, ptr addrspace(3) %v64, i32 %v3
  %v66 = getelementptr inbounds i8, ptr addrspace(3) %v65, i32 0
  store <4 x i32> %v63, ptr addrspace(3) %v66, align 16
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v67 = getelementptr inbounds i8, ptr addrspace(3) @loop_needs_a_few_registers_too_many.lds7, i32 0
  %v68 = xor i32 %v3, 592
  %v69 = getelementptr inbounds i8, ptr addrspace(3) %v67, i32 %v68
  %v70 = getelementptr inbounds i8, ptr addrspace(3) %v69, i32 0
  %v71 = load <4 x i32>, ptr addrspace(3) %v70, align 16
  br label %loop73
loop73:
  %v83 = phi <32 x float> [ %v44, %loop19 ], [ %v132, %loop73 ]
  %v84 = phi <32 x float> [ %v47, %loop19 ], [ %v123, %loop73 ]
  %v87 = phi i32 [ %v59, %loop19 ], [ %v93, %loop73 ]
  %v90 = phi <4 x i32> [ %v63, %loop19 ], [ %v97, %loop73 ]
  %v91 = phi <4 x i32> [ %v71, %loop19 ], [ %v140, %loop73 ]
  %v92 = phi i32 [ 0, %loop19 ], [ %v141, %loop73 ]
  %v93 = add i32 %v87, 1024
  %v94 = add i32 %v87, %v3
  %v95 = add i32 %v94, 0
  %v96 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v95
  %v97 = load <4 x i32>, ptr addrspace(1) %v96, align 16
  %v98 = shufflevector <4 x i32> %v91, <4 x i32> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %v99 = bitcast <2 x i32> %v98 to <4 x half>
  %v100 = shufflevector <4 x i32> %v50, <4 x i32> zeroinitializer, <2 x i32> <i32 2, i32 3>
  %v101 = bitcast <2 x i32> %v100 to <4 x half>
  %v102 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %v99, <4 x half> %v101, <32 x float> %v83, i32 0, i32 0, i32 0)
  %v103 = shufflevector <4 x i32> %v91, <4 x i32> zeroinitializer, <2 x i32> <i32 2, i32 3>
  %v104 = bitcast <2 x i32> %v103 to <4 x half>
  %v105 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %v104, <4 x half> %v101, <32 x float> %v84, i32 0, i32 0, i32 0)
  %v106 = shufflevector <4 x i32> %v53, <4 x i32> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %v107 = bitcast <2 x i32> %v106 to <4 x half>
  %v108 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %v107, <4 x half> %v104, <32 x float> %v102, i32 0, i32 0, i32 0)
  %v109 = add i32 %v3, 38912
  %v110 = mul i32 %v92, 1024
  %v111 = add i32 %v109, %v110
  %v112 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v111
  %v113 = load float, ptr addrspace(1) %v112, align 16
  %v114 = shufflevector <4 x i32> %v50, <4 x i32> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %v115 = bitcast <2 x i32> %v114 to <4 x half>
  %v116 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %v115, <4 x half> %v107, <32 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %v117 = insertelement <1 x float> zeroinitializer, float %v113, i32 0
  %v118 = shufflevector <1 x float> %v117, <1 x float> zeroinitializer, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v119 = fmul <32 x float> %v116, %v118
  %v120 = fadd <32 x float> %v105, %v119
  %v121 = shufflevector <4 x i32> %v53, <4 x i32> zeroinitializer, <2 x i32> <i32 2, i32 3>
  %v122 = bitcast <2 x i32> %v121 to <4 x half>
  %v123 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %v122, <4 x half> %v104, <32 x float> %v120, i32 0, i32 0, i32 0)
  %v124 = or i32 %v1, 512
  %v125 = uitofp i32 %v124 to float
  %v126 = fmul float %v125, 0x3F50000000000000
  %v127 = insertelement <1 x float> zeroinitializer, float %v126, i32 0
  %v128 = shufflevector <1 x float> %v127, <1 x float> zeroinitializer, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v129 = fmul <32 x float> %v108, %v128
  %v130 = mul i32 %v92, 37
  %v131 = icmp ult i32 %v1, %v130
  %v132 = select i1 %v131, <32 x float> %v129, <32 x float> %v108
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v133 = getelementptr inbounds i8, ptr addrspace(3) @loop_needs_a_few_registers_too_many.lds7, i32 0
  %v134 = getelementptr inbounds i8, ptr addrspace(3) %v133, i32 %v3
  %v135 = getelementptr inbounds i8, ptr addrspace(3) %v134, i32 0
  store <4 x i32> %v97, ptr addrspace(3) %v135, align 16
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v136 = getelementptr inbounds i8, ptr addrspace(3) @loop_needs_a_few_registers_too_many.lds7, i32 0
  %v137 = xor i32 %v3, 592
  %v138 = getelementptr inbounds i8, ptr addrspace(3) %v136, i32 %v137
  %v139 = getelementptr inbounds i8, ptr addrspace(3) %v138, i32 0
  %v140 = load <4 x i32>, ptr addrspace(3) %v139, align 16
  %v141 = add nuw nsw i32 %v92, 1
  %v142 = icmp slt i32 %v141, %v55
  br i1 %v142, label %loop73, label %exit74
exit74:
  %v143 = shufflevector <4 x i32> %v140, <4 x i32> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %v144 = bitcast <2 x i32> %v143 to <4 x half>
  %v145 = shufflevector <4 x i32> %v50, <4 x i32> zeroinitializer, <2 x i32> <i32 2, i32 3>
  %v146 = bitcast <2 x i32> %v145 to <4 x half>
  %v147 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %v144, <4 x half> %v146, <32 x float> %v132, i32 0, i32 0, i32 0)
  %v148 = shufflevector <4 x i32> %v140, <4 x i32> zeroinitializer, <2 x i32> <i32 2, i32 3>
  %v149 = bitcast <2 x i32> %v148 to <4 x half>
  %v150 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %v149, <4 x half> %v146, <32 x float> %v123, i32 0, i32 0, i32 0)
  %v151 = shufflevector <4 x i32> %v53, <4 x i32> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %v152 = bitcast <2 x i32> %v151 to <4 x half>
  %v153 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %v152, <4 x half> %v149, <32 x float> %v147, i32 0, i32 0, i32 0)
  %v154 = shufflevector <4 x i32> %v53, <4 x i32> zeroinitializer, <2 x i32> <i32 2, i32 3>
  %v155 = bitcast <2 x i32> %v154 to <4 x half>
  %v156 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %v155, <4 x half> %v149, <32 x float> %v150, i32 0, i32 0, i32 0)
  %v157 = shufflevector <4 x i32> %v50, <4 x i32> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %v158 = bitcast <2 x i32> %v157 to <4 x half>
  %v159 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %v158, <4 x half> %v155, <32 x float> %v153, i32 0, i32 0, i32 0)
  %v160 = call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %v146, <4 x half> %v155, <32 x float> %v156, i32 0, i32 0, i32 0)
  %v161 = add i32 %v3, 47104
  %v162 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v161
  %v163 = load <4 x i32>, ptr addrspace(1) %v162, align 16
  %v164 = fmul <32 x float> %v159, splat (float 0.750000)
  %v165 = mul i32 %v1, 128
  %v166 = add i32 %v165, 0
  %v167 = getelementptr inbounds i8, ptr addrspace(1) %v32, i32 %v166
  store <32 x float> %v164, ptr addrspace(1) %v167, align 4
  %v168 = fmul <32 x float> %v160, splat (float 0.750000)
  %v169 = mul i32 %v1, 128
  %v170 = add i32 %v169, 8192
  %v171 = getelementptr inbounds i8, ptr addrspace(1) %v32, i32 %v170
  store <32 x float> %v168, ptr addrspace(1) %v171, align 4
  %v172 = mul i32 %v1, 4
  %v173 = add i32 %v172, 16384
  %v174 = getelementptr inbounds i8, ptr addrspace(1) %v32, i32 %v173
  store float %v21, ptr addrspace(1) %v174, align 4
  %v175 = mul i32 %v1, 4
  %v176 = add i32 %v175, 16640
  %v177 = getelementptr inbounds i8, ptr addrspace(1) %v32, i32 %v176
  store float %v22, ptr addrspace(1) %v177, align 4
  %v178 = mul i32 %v1, 8
  %v179 = add i32 %v178, 16896
  %v180 = getelementptr inbounds i8, ptr addrspace(1) %v32, i32 %v179
  store i64 %v23, ptr addrspace(1) %v180, align 4
  %v181 = mul i32 %v1, 128
  %v182 = add i32 %v181, 17408
  %v183 = getelementptr inbounds i8, ptr addrspace(1) %v32, i32 %v182
  store <32 x float> zeroinitializer, ptr addrspace(1) %v183, align 4
  %v184 = mul i32 %v1, 16
  %v185 = add i32 %v184, 25600
  %v186 = getelementptr inbounds i8, ptr addrspace(1) %v32, i32 %v185
  store <4 x i32> zeroinitializer, ptr addrspace(1) %v186, align 4
  %v187 = add nuw nsw i32 %v28, 1
  %v188 = icmp slt i32 %v187, %v17
  br i1 %v188, label %loop19, label %exit20
exit20:
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" "amdgpu-waves-per-eu"="4,4" }
