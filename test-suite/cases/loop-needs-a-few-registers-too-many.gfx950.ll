; -mcpu=gfx950. Generated. At two waves its loop does not fit 256 registers, in any order that we find.
; Right outcome: the loop is still planned, and has under half of LLVM's spills.
; launch: {"cpu": "gfx950", "grid": 6, "block": 128, "input": 99328, "output": 417792, "n": [7614992], "flags": ["-global-isel", "-global-isel-abort=0"]}
target triple = "amdgcn-amd-amdhsa"

@loop_needs_a_few_registers_too_many.lds7 = internal addrspace(3) global [8192 x i8] poison, align 16

define amdgpu_kernel void @loop_needs_a_few_registers_too_many(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {

entry:
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = mul nuw nsw i32 %v1, 16
  %v4 = shl i32 %v2, 2
  %v5 = lshr i32 %n, %v4
  %v6 = and i32 %v5, 7
  %v9 = add i32 %v3, 44032
  %v10 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v9
  %v11 = load <4 x i8>, ptr addrspace(1) %v10, align 16
  %v12 = extractelement <4 x i8> %v11, i32 0
  %v13 = extractelement <4 x i8> %v11, i32 1
  %v14 = extractelement <4 x i8> %v11, i32 2
  %v15 = extractelement <4 x i8> %v11, i32 3
  %v16 = mul i32 %v2, 1
  %v17 = add i32 %v16, 0
  %v18 = mul i32 %v17, 69632
  %v19 = getelementptr inbounds i8, ptr addrspace(1) %out, i32 %v18
  %v20 = add i32 %v3, 32768
  %v21 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v20
  %v22 = load <4 x i32>, ptr addrspace(1) %v21, align 16
  %v23 = or i32 %v1, 512
  %v24 = uitofp i32 %v23 to float
  %v25 = fmul float %v24, 0x3F50000000000000
  %v26 = add i32 %v3, 36864
  %v27 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v26
  %v28 = load <4 x i32>, ptr addrspace(1) %v27, align 16
  %v29 = add i32 %v3, 40960
  %v30 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v29
  %v31 = load <4 x i32>, ptr addrspace(1) %v30, align 16
  %v32 = add i32 %v3, 43008
  %v33 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v32
  %v34 = load <4 x i32>, ptr addrspace(1) %v33, align 16
  %v35 = add i32 %v3, 64512
  %v36 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v35
  %v37 = load <4 x i32>, ptr addrspace(1) %v36, align 16
  %v38 = add i32 %v3, 25600
  %v39 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v38
  %v40 = load <4 x i32>, ptr addrspace(1) %v39, align 16
  %v41 = add i32 %v3, 25600
  %v42 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v41
  %v43 = load <4 x i32>, ptr addrspace(1) %v42, align 16
  %v44 = xor i32 %v6, 0
  %v45 = call i32 @llvm.smax(i32 %v44, i32 1)
  %v46 = add i32 %v45, 1
  %v47 = mul i32 %v46, 2048
  %v48 = sub i32 98304, %v47
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v49 = add i32 %v48, 2048
  %v50 = add i32 %v48, %v3
  %v51 = add i32 %v50, 0
  %v52 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %in, i16 0, i64 99328, i32 159744)
  %v53 = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v52, i32 %v51, i32 0, i32 0)
  %v54 = add i32 %v50, 1024
  %v55 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %in, i16 0, i64 99328, i32 159744)
  %v56 = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v55, i32 %v54, i32 0, i32 0)
  br label %loop58
loop58:
  %v60 = phi float [ 0.000000, %entry ], [ %v160, %loop58 ]
  %v62 = phi i64 [ zeroinitializer, %entry ], [ %v191, %loop58 ]
  %v67 = phi <16 x float> [ splat (float 0.500000), %entry ], [ %v130, %loop58 ]
  %v68 = phi <16 x float> [ splat (float 0.500000), %entry ], [ %v133, %loop58 ]
  %v69 = phi <16 x float> [ splat (float 0.500000), %entry ], [ %v136, %loop58 ]
  %v70 = phi <16 x float> [ splat (float 0.500000), %entry ], [ %v139, %loop58 ]
  %v71 = phi <16 x float> [ splat (float 0.500000), %entry ], [ %v140, %loop58 ]
  %v72 = phi <16 x float> [ splat (float 0.500000), %entry ], [ %v141, %loop58 ]
  %v73 = phi <16 x float> [ splat (float 0.500000), %entry ], [ %v151, %loop58 ]
  %v74 = phi <16 x float> [ splat (float 0.500000), %entry ], [ %v145, %loop58 ]
  %v75 = phi <16 x float> [ splat (float 0.500000), %entry ], [ %v192, %loop58 ]
  %v76 = phi <16 x float> [ splat (float 0.500000), %entry ], [ %v195, %loop58 ]
  %v77 = phi <16 x float> [ splat (float 0.500000), %entry ], [ %v196, %loop58 ]
  %v78 = phi <16 x float> [ splat (float 0.500000), %entry ], [ %v197, %loop58 ]
  %v79 = phi <16 x float> [ splat (float 0.500000), %entry ], [ %v200, %loop58 ]
  %v80 = phi <16 x float> [ splat (float 0.500000), %entry ], [ %v201, %loop58 ]
  %v83 = phi i32 [ %v49, %entry ], [ %v93, %loop58 ]
  %v86 = phi <4 x i32> [ %v53, %entry ], [ %v97, %loop58 ]
  %v87 = phi <4 x i32> [ %v56, %entry ], [ %v100, %loop58 ]
  %v88 = phi i32 [ 0, %entry ], [ %v202, %loop58 ]
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v89 = getelementptr inbounds i8, ptr addrspace(3) @loop_needs_a_few_registers_too_many.lds7, i32 0
  %v90 = getelementptr inbounds i8, ptr addrspace(3) %v89, i32 %v3
  %v91 = getelementptr inbounds i8, ptr addrspace(3) %v90, i32 0
  store <4 x i32> %v86, ptr addrspace(3) %v91, align 16
  %v92 = getelementptr inbounds i8, ptr addrspace(3) %v90, i32 2048
  store <4 x i32> %v87, ptr addrspace(3) %v92, align 16
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v93 = add i32 %v83, 2048
  %v94 = add i32 %v83, %v3
  %v95 = add i32 %v94, 0
  %v96 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %in, i16 0, i64 99328, i32 159744)
  %v97 = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v96, i32 %v95, i32 0, i32 0)
  %v98 = add i32 %v94, 1024
  %v99 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %in, i16 0, i64 99328, i32 159744)
  %v100 = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v99, i32 %v98, i32 0, i32 0)
  %v101 = getelementptr inbounds i8, ptr addrspace(3) @loop_needs_a_few_registers_too_many.lds7, i32 0
  %v102 = xor i32 %v3, 848
  %v103 = getelementptr inbounds i8, ptr addrspace(3) %v101, i32 %v102
  %v104 = getelementptr inbounds i8, ptr addrspace(3) %v103, i32 0
  %v105 = load <2 x i32>, ptr addrspace(3) %v104, align 8
  %v106 = getelementptr inbounds i8, ptr addrspace(3) %v103, i32 2056
  %v107 = load <2 x i32>, ptr addrspace(3) %v106, align 8
  %v108 = shufflevector <2 x i32> %v105, <2 x i32> %v107, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v109 = getelementptr inbounds i8, ptr addrspace(3) %v103, i32 2048
  %v110 = load <2 x i32>, ptr addrspace(3) %v109, align 8
  %v111 = getelementptr inbounds i8, ptr addrspace(3) %v103, i32 8
  %v112 = load <2 x i32>, ptr addrspace(3) %v111, align 8
  %v113 = shufflevector <2 x i32> %v110, <2 x i32> %v112, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v114 = xor i32 %v3, 928
  %v115 = getelementptr inbounds i8, ptr addrspace(3) %v101, i32 %v114
  %v116 = getelementptr inbounds i8, ptr addrspace(3) %v115, i32 0
  %v117 = load <2 x i32>, ptr addrspace(3) %v116, align 8
  %v118 = getelementptr inbounds i8, ptr addrspace(3) %v115, i32 2056
  %v119 = load <2 x i32>, ptr addrspace(3) %v118, align 8
  %v120 = shufflevector <2 x i32> %v117, <2 x i32> %v119, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v121 = getelementptr inbounds i8, ptr addrspace(3) %v115, i32 2048
  %v122 = load <2 x i32>, ptr addrspace(3) %v121, align 8
  %v123 = getelementptr inbounds i8, ptr addrspace(3) %v115, i32 8
  %v124 = load <2 x i32>, ptr addrspace(3) %v123, align 8
  %v125 = shufflevector <2 x i32> %v122, <2 x i32> %v124, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v126 = shufflevector <4 x i32> %v108, <4 x i32> zeroinitializer, <1 x i32> <i32 0>
  %v127 = bitcast <1 x i32> %v126 to float
  %v128 = shufflevector <4 x i32> %v108, <4 x i32> zeroinitializer, <1 x i32> <i32 3>
  %v129 = bitcast <1 x i32> %v128 to float
  %v130 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v127, float %v129, <16 x float> %v67, i32 0, i32 0, i32 0)
  %v131 = shufflevector <4 x i32> %v108, <4 x i32> zeroinitializer, <1 x i32> <i32 1>
  %v132 = bitcast <1 x i32> %v131 to float
  %v133 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v132, float %v129, <16 x float> %v68, i32 0, i32 0, i32 0)
  %v134 = shufflevector <4 x i32> %v108, <4 x i32> zeroinitializer, <1 x i32> <i32 2>
  %v135 = bitcast <1 x i32> %v134 to float
  %v136 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v135, float %v129, <16 x float> %v69, i32 0, i32 0, i32 0)
  %v137 = shufflevector <4 x i32> %v113, <4 x i32> zeroinitializer, <1 x i32> <i32 0>
  %v138 = bitcast <1 x i32> %v137 to float
  %v139 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v127, float %v138, <16 x float> %v70, i32 0, i32 0, i32 0)
  %v140 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v132, float %v138, <16 x float> %v71, i32 0, i32 0, i32 0)
  %v141 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v135, float %v138, <16 x float> %v72, i32 0, i32 0, i32 0)
  %v142 = shufflevector <4 x i32> %v113, <4 x i32> zeroinitializer, <1 x i32> <i32 1>
  %v143 = bitcast <1 x i32> %v142 to float
  %v144 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v127, float %v143, <16 x float> %v73, i32 0, i32 0, i32 0)
  %v145 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v132, float %v143, <16 x float> %v74, i32 0, i32 0, i32 0)
  %v146 = shufflevector <4 x i32> %v125, <4 x i32> zeroinitializer, <1 x i32> <i32 2>
  %v147 = bitcast <1 x i32> %v146 to float
  %v148 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v147, float %v135, <16 x float> %v144, i32 0, i32 0, i32 0)
  %v149 = shufflevector <4 x i32> %v120, <4 x i32> zeroinitializer, <1 x i32> <i32 1>
  %v150 = bitcast <1 x i32> %v149 to float
  %v151 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v150, float %v143, <16 x float> %v144, i32 0, i32 0, i32 0)
  %v152 = shufflevector <4 x i32> %v120, <4 x i32> zeroinitializer, <1 x i32> <i32 3>
  %v153 = bitcast <1 x i32> %v152 to float
  %v154 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v153, float %v127, <16 x float> %v151, i32 0, i32 0, i32 0)
  %v155 = extractelement <16 x float> %v148, i32 12
  %v156 = fmul float %v60, 0.750000
  %v157 = fadd float %v156, %v155
  %v158 = extractelement <16 x float> %v154, i32 7
  %v159 = fmul float %v157, 0.750000
  %v160 = fadd float %v159, %v158
  %v161 = shufflevector <4 x i32> %v125, <4 x i32> zeroinitializer, <1 x i32> <i32 0>
  %v162 = bitcast <1 x i32> %v161 to i32
  %v163 = xor i32 %v162, %v1
  %v164 = mul i32 %v163, 409261261
  %v165 = lshr i32 %v164, 25
  %v166 = lshr i32 %v164, 20
  %v167 = lshr i32 %v164, 0
  %v168 = lshr i32 %v164, 6
  %v169 = ashr i32 %v165, 1
  %v170 = and i32 %v169, 7
  %v171 = sub i32 %v170, 0
  %v172 = sitofp i32 %v171 to half
  %v173 = ashr i32 %v166, 1
  %v174 = and i32 %v173, 7
  %v175 = sub i32 %v174, 0
  %v176 = sitofp i32 %v175 to half
  %v177 = ashr i32 %v167, 1
  %v178 = and i32 %v177, 7
  %v179 = sub i32 %v178, 0
  %v180 = sitofp i32 %v179 to half
  %v181 = ashr i32 %v168, 1
  %v182 = and i32 %v181, 7
  %v183 = sub i32 %v182, 0
  %v184 = sitofp i32 %v183 to half
  %v185 = insertelement <4 x half> zeroinitializer, half %v172, i32 0
  %v186 = insertelement <4 x half> %v185, half %v176, i32 1
  %v187 = insertelement <4 x half> %v186, half %v180, i32 2
  %v188 = insertelement <4 x half> %v187, half %v184, i32 3
  %v189 = mul i64 %v62, 3
  %v190 = bitcast <4 x half> %v188 to i64
  %v191 = xor i64 %v189, %v190
  %v192 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v135, float %v143, <16 x float> %v75, i32 0, i32 0, i32 0)
  %v193 = shufflevector <4 x i32> %v113, <4 x i32> zeroinitializer, <1 x i32> <i32 2>
  %v194 = bitcast <1 x i32> %v193 to float
  %v195 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v127, float %v194, <16 x float> %v76, i32 0, i32 0, i32 0)
  %v196 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v132, float %v194, <16 x float> %v77, i32 0, i32 0, i32 0)
  %v197 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v135, float %v194, <16 x float> %v78, i32 0, i32 0, i32 0)
  %v198 = shufflevector <4 x i32> %v113, <4 x i32> zeroinitializer, <1 x i32> <i32 3>
  %v199 = bitcast <1 x i32> %v198 to float
  %v200 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v127, float %v199, <16 x float> %v79, i32 0, i32 0, i32 0)
  %v201 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v132, float %v199, <16 x float> %v80, i32 0, i32 0, i32 0)
  %v202 = add nuw nsw i32 %v88, 1
  %v203 = icmp slt i32 %v202, %v45
  br i1 %v203, label %loop58, label %exit59
exit59:
  %v204 = add i32 %v3, 61440
  %v205 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v204
  %v206 = load <4 x i32>, ptr addrspace(1) %v205, align 16
  %v207 = add i32 %v3, 14336
  %v208 = mul i32 %v6, 1024
  %v209 = add i32 %v207, %v208
  %v210 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v209
  %v211 = load float, ptr addrspace(1) %v210, align 16
  %v212 = shufflevector <4 x i32> %v206, <4 x i32> zeroinitializer, <1 x i32> <i32 2>
  %v213 = bitcast <1 x i32> %v212 to float
  %v214 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v213, float %v213, <16 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %v215 = shufflevector <4 x i32> %v206, <4 x i32> zeroinitializer, <1 x i32> <i32 3>
  %v216 = bitcast <1 x i32> %v215 to float
  %v217 = shufflevector <4 x i32> %v206, <4 x i32> zeroinitializer, <1 x i32> <i32 1>
  %v218 = bitcast <1 x i32> %v217 to float
  %v219 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v216, float %v218, <16 x float> %v214, i32 0, i32 0, i32 0)
  %v220 = insertelement <1 x float> zeroinitializer, float %v211, i32 0
  %v221 = shufflevector <1 x float> %v220, <1 x float> zeroinitializer, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v222 = fmul <16 x float> %v219, %v221
  %v223 = fadd <16 x float> %v139, %v222
  %v224 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %v218, float %v218, <16 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %v225 = insertelement <1 x float> zeroinitializer, float %v211, i32 0
  %v226 = shufflevector <1 x float> %v225, <1 x float> zeroinitializer, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v227 = fmul <16 x float> %v224, %v226
  %v228 = fadd <16 x float> %v200, %v227
  %v229 = fmul <16 x float> %v130, splat (float 0.500000)
  %v230 = fmul <16 x float> %v229, splat (float 0.062500)
  %v231 = fptrunc <16 x float> %v230 to <16 x half>
  %v232 = mul i32 %v1, 32
  %v233 = add i32 %v232, 0
  %v234 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v233
  store <16 x half> %v231, ptr addrspace(1) %v234, align 4
  %v235 = fmul <16 x float> %v133, splat (float 0.500000)
  %v236 = fmul <16 x float> %v235, splat (float 0.062500)
  %v237 = fptrunc <16 x float> %v236 to <16 x half>
  %v238 = mul i32 %v1, 32
  %v239 = add i32 %v238, 4096
  %v240 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v239
  store <16 x half> %v237, ptr addrspace(1) %v240, align 4
  %v241 = fmul <16 x float> %v136, splat (float 0.500000)
  %v242 = fmul <16 x float> %v241, splat (float 0.062500)
  %v243 = fptrunc <16 x float> %v242 to <16 x half>
  %v244 = mul i32 %v1, 32
  %v245 = add i32 %v244, 8192
  %v246 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v245
  store <16 x half> %v243, ptr addrspace(1) %v246, align 4
  %v247 = fmul <16 x float> %v223, splat (float 0.500000)
  %v248 = fmul <16 x float> %v247, splat (float 0.062500)
  %v249 = fptrunc <16 x float> %v248 to <16 x half>
  %v250 = mul i32 %v1, 32
  %v251 = add i32 %v250, 12288
  %v252 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v251
  store <16 x half> %v249, ptr addrspace(1) %v252, align 4
  %v253 = fmul <16 x float> %v140, splat (float 0.500000)
  %v254 = fmul <16 x float> %v253, splat (float 0.062500)
  %v255 = fptrunc <16 x float> %v254 to <16 x half>
  %v256 = mul i32 %v1, 32
  %v257 = add i32 %v256, 16384
  %v258 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v257
  store <16 x half> %v255, ptr addrspace(1) %v258, align 4
  %v259 = fmul <16 x float> %v141, splat (float 0.500000)
  %v260 = fmul <16 x float> %v259, splat (float 0.062500)
  %v261 = fptrunc <16 x float> %v260 to <16 x half>
  %v262 = mul i32 %v1, 32
  %v263 = add i32 %v262, 20480
  %v264 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v263
  store <16 x half> %v261, ptr addrspace(1) %v264, align 4
  %v265 = fmul <16 x float> %v151, splat (float 0.500000)
  %v266 = fmul <16 x float> %v265, splat (float 0.062500)
  %v267 = fptrunc <16 x float> %v266 to <16 x half>
  %v268 = mul i32 %v1, 32
  %v269 = add i32 %v268, 24576
  %v270 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v269
  store <16 x half> %v267, ptr addrspace(1) %v270, align 4
  %v271 = fmul <16 x float> %v145, splat (float 0.500000)
  %v272 = fmul <16 x float> %v271, splat (float 0.062500)
  %v273 = fptrunc <16 x float> %v272 to <16 x half>
  %v274 = mul i32 %v1, 32
  %v275 = add i32 %v274, 28672
  %v276 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v275
  store <16 x half> %v273, ptr addrspace(1) %v276, align 4
  %v277 = fmul <16 x float> %v192, splat (float 0.500000)
  %v278 = fmul <16 x float> %v277, splat (float 0.062500)
  %v279 = fptrunc <16 x float> %v278 to <16 x half>
  %v280 = mul i32 %v1, 32
  %v281 = add i32 %v280, 32768
  %v282 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v281
  store <16 x half> %v279, ptr addrspace(1) %v282, align 4
  %v283 = fmul <16 x float> %v195, splat (float 0.500000)
  %v284 = fmul <16 x float> %v283, splat (float 0.062500)
  %v285 = fptrunc <16 x float> %v284 to <16 x half>
  %v286 = mul i32 %v1, 32
  %v287 = add i32 %v286, 36864
  %v288 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v287
  store <16 x half> %v285, ptr addrspace(1) %v288, align 4
  %v289 = fmul <16 x float> %v196, splat (float 0.500000)
  %v290 = fmul <16 x float> %v289, splat (float 0.062500)
  %v291 = fptrunc <16 x float> %v290 to <16 x half>
  %v292 = mul i32 %v1, 32
  %v293 = add i32 %v292, 40960
  %v294 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v293
  store <16 x half> %v291, ptr addrspace(1) %v294, align 4
  %v295 = fmul <16 x float> %v197, splat (float 0.500000)
  %v296 = fmul <16 x float> %v295, splat (float 0.062500)
  %v297 = fptrunc <16 x float> %v296 to <16 x half>
  %v298 = mul i32 %v1, 32
  %v299 = add i32 %v298, 45056
  %v300 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v299
  store <16 x half> %v297, ptr addrspace(1) %v300, align 4
  %v301 = fmul <16 x float> %v228, splat (float 0.500000)
  %v302 = fmul <16 x float> %v301, splat (float 0.062500)
  %v303 = fptrunc <16 x float> %v302 to <16 x half>
  %v304 = mul i32 %v1, 32
  %v305 = add i32 %v304, 49152
  %v306 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v305
  store <16 x half> %v303, ptr addrspace(1) %v306, align 4
  %v307 = fmul <16 x float> %v201, splat (float 0.500000)
  %v308 = fmul <16 x float> %v307, splat (float 0.062500)
  %v309 = fptrunc <16 x float> %v308 to <16 x half>
  %v310 = mul i32 %v1, 32
  %v311 = add i32 %v310, 53248
  %v312 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v311
  store <16 x half> %v309, ptr addrspace(1) %v312, align 4
  %v313 = mul i32 %v1, 4
  %v314 = add i32 %v313, 57344
  %v315 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v314
  store float %v160, ptr addrspace(1) %v315, align 4
  %v316 = mul i32 %v1, 4
  %v317 = add i32 %v316, 57856
  %v318 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v317
  store float -8.000000, ptr addrspace(1) %v318, align 4
  %v319 = mul i32 %v1, 8
  %v320 = add i32 %v319, 58368
  %v321 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v320
  store i64 %v191, ptr addrspace(1) %v321, align 4
  %v322 = mul i32 %v1, 64
  %v323 = add i32 %v322, 59392
  %v324 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v323
  store <16 x float> zeroinitializer, ptr addrspace(1) %v324, align 4
  %v325 = mul i32 %v1, 16
  %v326 = add i32 %v325, 67584
  %v327 = getelementptr inbounds i8, ptr addrspace(1) %v19, i32 %v326
  store <4 x i32> zeroinitializer, ptr addrspace(1) %v327, align 4
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="128,128" "amdgpu-waves-per-eu"="2,2" }
