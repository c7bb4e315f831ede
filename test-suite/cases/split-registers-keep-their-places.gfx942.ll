; -mcpu=gfx942. Generated. It needs 253 of 256 registers, and computing the intervals of its rotated
; loops splits four of them.
; Right outcome: no scratch, as the parts keep the places that were chosen for the whole.
; launch: {"cpu": "gfx942", "grid": 6, "block": 256, "input": 101376, "output": 1351680, "n": [7614992], "flags": []}
target triple = "amdgcn-amd-amdhsa"

@split_registers_keep_their_places.lds7 = internal addrspace(3) global [32768 x i8] poison, align 16

define amdgpu_kernel void @split_registers_keep_their_places(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %aux, ptr addrspace(1) noalias %out, i32 %n) #0 {

entry:
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = mul nuw nsw i32 %v1, 16
  %v4 = shl i32 %v2, 2
  %v5 = lshr i32 %n, %v4
  %v6 = and i32 %v5, 7
  %v9 = mul i32 %v2, 1
  %v10 = add i32 %v9, 0
  %v11 = mul i32 %v10, 225280
  %v12 = getelementptr inbounds i8, ptr addrspace(1) %out, i32 %v11
  %v13 = add i32 %v3, 28672
  %v14 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v13
  %v15 = load <4 x i32>, ptr addrspace(1) %v14, align 16
  %v16 = or i32 %v1, 512
  %v17 = uitofp i32 %v16 to float
  %v18 = fmul float %v17, 0x3F50000000000000
  %v19 = xor i32 %v6, 0
  %v20 = add i32 %v19, 1
  %v21 = mul i32 %v20, 4096
  %v22 = sub i32 98304, %v21
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v23 = add i32 %v22, 4096
  %v24 = add i32 %v22, %v3
  %v25 = add i32 %v24, 0
  %v26 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v25
  %v27 = load <4 x i32>, ptr addrspace(1) %v26, align 16
  %v28 = add i32 %v24, 1024
  %v29 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v28
  %v30 = load <4 x i32>, ptr addrspace(1) %v29, align 16
  %v31 = add i32 %v24, 2048
  %v32 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v31
  %v33 = load <4 x i32>, ptr addrspace(1) %v32, align 16
  %v34 = add i32 %v24, 3072
  %v35 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v34
  %v36 = load <4 x i32>, ptr addrspace(1) %v35, align 16
  %v38 = icmp sgt i32 %v19, 0
  br i1 %v38, label %then39, label %join41
then39:
  br label %loop42
loop42:
  %v44 = phi float [ 0.000000, %then39 ], [ %v117, %loop42 ]
  %v46 = phi i64 [ zeroinitializer, %then39 ], [ %v138, %loop42 ]
  %v47 = phi <16 x float> [ zeroinitializer, %then39 ], [ %v104, %loop42 ]
  %v48 = phi <16 x float> [ zeroinitializer, %then39 ], [ %v107, %loop42 ]
  %v49 = phi <16 x float> [ zeroinitializer, %then39 ], [ %v110, %loop42 ]
  %v50 = phi <16 x float> [ zeroinitializer, %then39 ], [ %v113, %loop42 ]
  %v51 = phi <16 x float> [ zeroinitializer, %then39 ], [ %v114, %loop42 ]
  %v52 = phi <16 x float> [ zeroinitializer, %then39 ], [ %v125, %loop42 ]
  %v53 = phi <16 x float> [ zeroinitializer, %then39 ], [ %v128, %loop42 ]
  %v54 = phi <16 x float> [ zeroinitializer, %then39 ], [ %v129, %loop42 ]
  %v55 = phi <16 x float> [ zeroinitializer, %then39 ], [ %v130, %loop42 ]
  %v56 = phi <16 x float> [ zeroinitializer, %then39 ], [ %v133, %loop42 ]
  %v57 = phi <16 x float> [ zeroinitializer, %then39 ], [ %v134, %loop42 ]
  %v58 = phi <16 x float> [ zeroinitializer, %then39 ], [ %v139, %loop42 ]
  %v61 = phi i32 [ %v23, %then39 ], [ %v75, %loop42 ]
  %v64 = phi <4 x i32> [ %v27, %then39 ], [ %v79, %loop42 ]
  %v65 = phi <4 x i32> [ %v30, %then39 ], [ %v82, %loop42 ]
  %v66 = phi <4 x i32> [ %v33, %then39 ], [ %v85, %loop42 ]
  %v67 = phi <4 x i32> [ %v36, %then39 ], [ %v88, %loop42 ]
  %v68 = phi i32 [ 0, %then39 ], [ %v140, %loop42 ]
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v69 = getelementptr inbounds i8, ptr addrspace(3) @split_registers_keep_their_places.lds7, i32 0
  %v70 = getelementptr inbounds i8, ptr addrspace(3) %v69, i32 %v3
  %v71 = getelementptr inbounds i8, ptr addrspace(3) %v70, i32 0
  store <4 x i32> %v64, ptr addrspace(3) %v71, align 16
  %v72 = getelementptr inbounds i8, ptr addrspace(3) %v70, i32 4096
  store <4 x i32> %v65, ptr addrspace(3) %v72, align 16
  %v73 = getelementptr inbounds i8, ptr addrspace(3) %v70, i32 8192
  store <4 x i32> %v66, ptr addrspace(3) %v73, align 16
  %v74 = getelementptr inbounds i8, ptr addrspace(3) %v70, i32 12288
  store <4 x i32> %v67, ptr addrspace(3) %v74, align 16
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v75 = add i32 %v61, 4096
  %v76 = add i32 %v61, %v3
  %v77 = add i32 %v76, 0
  %v78 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v77
  %v79 = load <4 x i32>, ptr addrspace(1) %v78, align 16
  %v80 = add i32 %v76, 1024
  %v81 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v80
  %v82 = load <4 x i32>, ptr addrspace(1) %v81, align 16
  %v83 = add i32 %v76, 2048
  %v84 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v83
  %v85 = load <4 x i32>, ptr addrspace(1) %v84, align 16
  %v86 = add i32 %v76, 3072
  %v87 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v86
  %v88 = load <4 x i32>, ptr addrspace(1) %v87, align 16
  %v89 = getelementptr inbounds i8, ptr addrspace(3) @split_registers_keep_their_places.lds7, i32 0
  %v90 = xor i32 %v3, 3216
  %v91 = getelementptr inbounds i8, ptr addrspace(3) %v89, i32 %v90
  %v92 = getelementptr inbounds i8, ptr addrspace(3) %v91, i32 0
  %v93 = load <4 x i32>, ptr addrspace(3) %v92, align 16
  %v94 = getelementptr inbounds i8, ptr addrspace(3) %v91, i32 4096
  %v95 = load <4 x i32>, ptr addrspace(3) %v94, align 16
  %v96 = getelementptr inbounds i8, ptr addrspace(3) %v91, i32 8192
  %v97 = load <4 x i32>, ptr addrspace(3) %v96, align 16
  %v98 = getelementptr inbounds i8, ptr addrspace(3) %v91, i32 12288
  %v99 = load <4 x i32>, ptr addrspace(3) %v98, align 16
  %v100 = shufflevector <4 x i32> %v93, <4 x i32> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %v101 = bitcast <2 x i32> %v100 to <4 x i16>
  %v102 = shufflevector <4 x i32> %v95, <4 x i32> zeroinitializer, <2 x i32> <i32 2, i32 3>
  %v103 = bitcast <2 x i32> %v102 to <4 x i16>
  %v104 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v101, <4 x i16> %v103, <16 x float> %v47, i32 0, i32 0, i32 0)
  %v105 = shufflevector <4 x i32> %v93, <4 x i32> zeroinitializer, <2 x i32> <i32 2, i32 3>
  %v106 = bitcast <2 x i32> %v105 to <4 x i16>
  %v107 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v106, <4 x i16> %v103, <16 x float> %v48, i32 0, i32 0, i32 0)
  %v108 = shufflevector <4 x i32> %v95, <4 x i32> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %v109 = bitcast <2 x i32> %v108 to <4 x i16>
  %v110 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v109, <4 x i16> %v103, <16 x float> %v49, i32 0, i32 0, i32 0)
  %v111 = shufflevector <4 x i32> %v97, <4 x i32> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %v112 = bitcast <2 x i32> %v111 to <4 x i16>
  %v113 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v101, <4 x i16> %v112, <16 x float> %v50, i32 0, i32 0, i32 0)
  %v114 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v106, <4 x i16> %v112, <16 x float> %v51, i32 0, i32 0, i32 0)
  %v115 = extractelement <16 x float> %v53, i32 3
  %v116 = fmul float %v44, 0.750000
  %v117 = fadd float %v116, %v115
  %v118 = zext i32 %v68 to i64
  %v119 = or i64 %v118, 1
  %v120 = mul i64 %v119, 2654435769
  %v121 = add i64 %v46, %v120
  %v122 = mul i32 %v68, 37
  %v123 = icmp ult i32 %v1, %v122
  %v124 = select i1 %v123, i64 %v121, i64 %v118
  %v125 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v109, <4 x i16> %v112, <16 x float> %v52, i32 0, i32 0, i32 0)
  %v126 = shufflevector <4 x i32> %v97, <4 x i32> zeroinitializer, <2 x i32> <i32 2, i32 3>
  %v127 = bitcast <2 x i32> %v126 to <4 x i16>
  %v128 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v101, <4 x i16> %v127, <16 x float> %v53, i32 0, i32 0, i32 0)
  %v129 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v106, <4 x i16> %v127, <16 x float> %v54, i32 0, i32 0, i32 0)
  %v130 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v109, <4 x i16> %v127, <16 x float> %v55, i32 0, i32 0, i32 0)
  %v131 = shufflevector <4 x i32> %v99, <4 x i32> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %v132 = bitcast <2 x i32> %v131 to <4 x i16>
  %v133 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v101, <4 x i16> %v132, <16 x float> %v56, i32 0, i32 0, i32 0)
  %v134 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v106, <4 x i16> %v132, <16 x float> %v57, i32 0, i32 0, i32 0)
  %v135 = zext i32 %v1 to i64
  %v136 = or i64 %v135, 1
  %v137 = mul i64 %v136, 2654435769
  %v138 = add i64 %v124, %v137
  %v139 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v109, <4 x i16> %v132, <16 x float> %v58, i32 0, i32 0, i32 0)
  %v140 = add nuw nsw i32 %v68, 1
  %v141 = icmp slt i32 %v140, %v19
  br i1 %v141, label %loop42, label %exit43
exit43:
  br label %join41
join41:
  %v142 = phi float [ 0.000000, %entry ], [ %v117, %exit43 ]
  %v143 = phi float [ -8.000000, %entry ], [ -8.000000, %exit43 ]
  %v144 = phi i64 [ zeroinitializer, %entry ], [ %v138, %exit43 ]
  %v145 = phi <16 x float> [ zeroinitializer, %entry ], [ %v104, %exit43 ]
  %v146 = phi <16 x float> [ zeroinitializer, %entry ], [ %v107, %exit43 ]
  %v147 = phi <16 x float> [ zeroinitializer, %entry ], [ %v110, %exit43 ]
  %v148 = phi <16 x float> [ zeroinitializer, %entry ], [ %v113, %exit43 ]
  %v149 = phi <16 x float> [ zeroinitializer, %entry ], [ %v114, %exit43 ]
  %v150 = phi <16 x float> [ zeroinitializer, %entry ], [ %v125, %exit43 ]
  %v151 = phi <16 x float> [ zeroinitializer, %entry ], [ %v128, %exit43 ]
  %v152 = phi <16 x float> [ zeroinitializer, %entry ], [ %v129, %exit43 ]
  %v153 = phi <16 x float> [ zeroinitializer, %entry ], [ %v130, %exit43 ]
  %v154 = phi <16 x float> [ zeroinitializer, %entry ], [ %v133, %exit43 ]
  %v155 = phi <16 x float> [ zeroinitializer, %entry ], [ %v134, %exit43 ]
  %v156 = phi <16 x float> [ zeroinitializer, %entry ], [ %v139, %exit43 ]
  %v157 = phi <16 x float> [ zeroinitializer, %entry ], [ zeroinitializer, %exit43 ]
  %v158 = phi <4 x i32> [ zeroinitializer, %entry ], [ zeroinitializer, %exit43 ]
  %v159 = phi i32 [ %v23, %entry ], [ %v75, %exit43 ]
  %v160 = phi i32 [ 0, %entry ], [ 0, %exit43 ]
  %v161 = phi i32 [ 0, %entry ], [ 0, %exit43 ]
  %v162 = phi <4 x i32> [ %v27, %entry ], [ %v79, %exit43 ]
  %v163 = phi <4 x i32> [ %v30, %entry ], [ %v82, %exit43 ]
  %v164 = phi <4 x i32> [ %v33, %entry ], [ %v85, %exit43 ]
  %v165 = phi <4 x i32> [ %v36, %entry ], [ %v88, %exit43 ]
  %v166 = phi i32 [ 0, %entry ], [ %v140, %exit43 ]
  %v167 = add i32 %v6, 2
  %v168 = and i32 %v167, 3
  %v169 = add i32 %v168, 1
  %v170 = mul i32 %v169, 4096
  %v171 = sub i32 98304, %v170
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v172 = add i32 %v171, 4096
  %v173 = add i32 %v171, %v3
  %v174 = add i32 %v173, 0
  %v175 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v174
  %v176 = load <4 x i32>, ptr addrspace(1) %v175, align 16
  %v177 = add i32 %v173, 1024
  %v178 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v177
  %v179 = load <4 x i32>, ptr addrspace(1) %v178, align 16
  %v180 = add i32 %v173, 2048
  %v181 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v180
  %v182 = load <4 x i32>, ptr addrspace(1) %v181, align 16
  %v183 = add i32 %v173, 3072
  %v184 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v183
  %v185 = load <4 x i32>, ptr addrspace(1) %v184, align 16
  %v186 = getelementptr inbounds i8, ptr addrspace(3) @split_registers_keep_their_places.lds7, i32 0
  %v187 = getelementptr inbounds i8, ptr addrspace(3) %v186, i32 %v3
  %v188 = getelementptr inbounds i8, ptr addrspace(3) %v187, i32 0
  store <4 x i32> %v176, ptr addrspace(3) %v188, align 16
  %v189 = getelementptr inbounds i8, ptr addrspace(3) %v187, i32 4096
  store <4 x i32> %v179, ptr addrspace(3) %v189, align 16
  %v190 = getelementptr inbounds i8, ptr addrspace(3) %v187, i32 8192
  store <4 x i32> %v182, ptr addrspace(3) %v190, align 16
  %v191 = getelementptr inbounds i8, ptr addrspace(3) %v187, i32 12288
  store <4 x i32> %v185, ptr addrspace(3) %v191, align 16
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v192 = getelementptr inbounds i8, ptr addrspace(3) @split_registers_keep_their_places.lds7, i32 0
  %v193 = xor i32 %v3, 1264
  %v194 = getelementptr inbounds i8, ptr addrspace(3) %v192, i32 %v193
  %v195 = getelementptr inbounds i8, ptr addrspace(3) %v194, i32 0
  %v196 = load <4 x i32>, ptr addrspace(3) %v195, align 16
  %v197 = getelementptr inbounds i8, ptr addrspace(3) %v194, i32 4096
  %v198 = load <4 x i32>, ptr addrspace(3) %v197, align 16
  %v199 = getelementptr inbounds i8, ptr addrspace(3) %v194, i32 8192
  %v200 = load <4 x i32>, ptr addrspace(3) %v199, align 16
  %v201 = getelementptr inbounds i8, ptr addrspace(3) %v194, i32 12288
  %v202 = load <4 x i32>, ptr addrspace(3) %v201, align 16
  %v204 = icmp sgt i32 %v168, 0
  br i1 %v204, label %then205, label %join207
then205:
  br label %loop208
loop208:
  %v210 = phi float [ %v142, %then205 ], [ %v412, %loop208 ]
  %v211 = phi float [ %v143, %then205 ], [ %v302, %loop208 ]
  %v213 = phi <16 x float> [ %v145, %then205 ], [ %v257, %loop208 ]
  %v214 = phi <16 x float> [ %v146, %then205 ], [ %v260, %loop208 ]
  %v215 = phi <16 x float> [ %v147, %then205 ], [ %v263, %loop208 ]
  %v216 = phi <16 x float> [ %v148, %then205 ], [ %v266, %loop208 ]
  %v217 = phi <16 x float> [ %v149, %then205 ], [ %v267, %loop208 ]
  %v218 = phi <16 x float> [ %v150, %then205 ], [ %v268, %loop208 ]
  %v219 = phi <16 x float> [ %v151, %then205 ], [ %v396, %loop208 ]
  %v220 = phi <16 x float> [ %v152, %then205 ], [ %v397, %loop208 ]
  %v221 = phi <16 x float> [ %v153, %then205 ], [ %v398, %loop208 ]
  %v222 = phi <16 x float> [ %v154, %then205 ], [ %v401, %loop208 ]
  %v223 = phi <16 x float> [ %v155, %then205 ], [ %v413, %loop208 ]
  %v224 = phi <16 x float> [ %v156, %then205 ], [ %v414, %loop208 ]
  %v227 = phi i32 [ %v172, %then205 ], [ %v239, %loop208 ]
  %v230 = phi <4 x i32> [ %v176, %then205 ], [ %v243, %loop208 ]
  %v231 = phi <4 x i32> [ %v179, %then205 ], [ %v246, %loop208 ]
  %v232 = phi <4 x i32> [ %v182, %then205 ], [ %v249, %loop208 ]
  %v233 = phi <4 x i32> [ %v185, %then205 ], [ %v252, %loop208 ]
  %v234 = phi <4 x i32> [ %v196, %then205 ], [ %v425, %loop208 ]
  %v235 = phi <4 x i32> [ %v198, %then205 ], [ %v427, %loop208 ]
  %v236 = phi <4 x i32> [ %v200, %then205 ], [ %v429, %loop208 ]
  %v237 = phi <4 x i32> [ %v202, %then205 ], [ %v431, %loop208 ]
  %v238 = phi i32 [ 0, %then205 ], [ %v432, %loop208 ]
  %v239 = add i32 %v227, 4096
  %v240 = add i32 %v227, %v3
  %v241 = add i32 %v240, 0
  %v242 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v241
  %v243 = load <4 x i32>, ptr addrspace(1) %v242, align 16
  %v244 = add i32 %v240, 1024
  %v245 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v244
  %v246 = load <4 x i32>, ptr addrspace(1) %v245, align 16
  %v247 = add i32 %v240, 2048
  %v248 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v247
  %v249 = load <4 x i32>, ptr addrspace(1) %v248, align 16
  %v250 = add i32 %v240, 3072
  %v251 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 %v250
  %v252 = load <4 x i32>, ptr addrspace(1) %v251, align 16
  %v253 = shufflevector <4 x i32> %v234, <4 x i32> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %v254 = bitcast <2 x i32> %v253 to <4 x i16>
  %v255 = shufflevector <4 x i32> %v235, <4 x i32> zeroinitializer, <2 x i32> <i32 2, i32 3>
  %v256 = bitcast <2 x i32> %v255 to <4 x i16>
  %v257 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v254, <4 x i16> %v256, <16 x float> %v213, i32 0, i32 0, i32 0)
  %v258 = shufflevector <4 x i32> %v234, <4 x i32> zeroinitializer, <2 x i32> <i32 2, i32 3>
  %v259 = bitcast <2 x i32> %v258 to <4 x i16>
  %v260 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v259, <4 x i16> %v256, <16 x float> %v214, i32 0, i32 0, i32 0)
  %v261 = shufflevector <4 x i32> %v235, <4 x i32> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %v262 = bitcast <2 x i32> %v261 to <4 x i16>
  %v263 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v262, <4 x i16> %v256, <16 x float> %v215, i32 0, i32 0, i32 0)
  %v264 = shufflevector <4 x i32> %v236, <4 x i32> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %v265 = bitcast <2 x i32> %v264 to <4 x i16>
  %v266 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v254, <4 x i16> %v265, <16 x float> %v216, i32 0, i32 0, i32 0)
  %v267 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v259, <4 x i16> %v265, <16 x float> %v217, i32 0, i32 0, i32 0)
  %v268 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v262, <4 x i16> %v265, <16 x float> %v218, i32 0, i32 0, i32 0)
  %v269 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v259, <4 x i16> %v265, <16 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %v270 = fmul <16 x float> %v269, splat (float 0.125000)
  %v271 = extractelement <16 x float> %v270, i32 0
  %v272 = call float @llvm.maxnum(float %v211, float %v271)
  %v273 = extractelement <16 x float> %v270, i32 1
  %v274 = call float @llvm.maxnum(float %v272, float %v273)
  %v275 = extractelement <16 x float> %v270, i32 2
  %v276 = call float @llvm.maxnum(float %v274, float %v275)
  %v277 = extractelement <16 x float> %v270, i32 3
  %v278 = call float @llvm.maxnum(float %v276, float %v277)
  %v279 = extractelement <16 x float> %v270, i32 4
  %v280 = call float @llvm.maxnum(float %v278, float %v279)
  %v281 = extractelement <16 x float> %v270, i32 5
  %v282 = call float @llvm.maxnum(float %v280, float %v281)
  %v283 = extractelement <16 x float> %v270, i32 6
  %v284 = call float @llvm.maxnum(float %v282, float %v283)
  %v285 = extractelement <16 x float> %v270, i32 7
  %v286 = call float @llvm.maxnum(float %v284, float %v285)
  %v287 = extractelement <16 x float> %v270, i32 8
  %v288 = call float @llvm.maxnum(float %v286, float %v287)
  %v289 = extractelement <16 x float> %v270, i32 9
  %v290 = call float @llvm.maxnum(float %v288, float %v289)
  %v291 = extractelement <16 x float> %v270, i32 10
  %v292 = call float @llvm.maxnum(float %v290, float %v291)
  %v293 = extractelement <16 x float> %v270, i32 11
  %v294 = call float @llvm.maxnum(float %v292, float %v293)
  %v295 = extractelement <16 x float> %v270, i32 12
  %v296 = call float @llvm.maxnum(float %v294, float %v295)
  %v297 = extractelement <16 x float> %v270, i32 13
  %v298 = call float @llvm.maxnum(float %v296, float %v297)
  %v299 = extractelement <16 x float> %v270, i32 14
  %v300 = call float @llvm.maxnum(float %v298, float %v299)
  %v301 = extractelement <16 x float> %v270, i32 15
  %v302 = call float @llvm.maxnum(float %v300, float %v301)
  %v303 = extractelement <16 x float> %v270, i32 0
  %v304 = fsub float %v303, %v302
  %v305 = call float @llvm.maxnum(float %v304, float -4.000000)
  %v306 = call float @llvm.amdgcn.exp2(float %v305)
  %v307 = insertelement <16 x float> zeroinitializer, float %v306, i32 0
  %v308 = extractelement <16 x float> %v270, i32 1
  %v309 = fsub float %v308, %v302
  %v310 = call float @llvm.maxnum(float %v309, float -4.000000)
  %v311 = call float @llvm.amdgcn.exp2(float %v310)
  %v312 = insertelement <16 x float> %v307, float %v311, i32 1
  %v313 = extractelement <16 x float> %v270, i32 2
  %v314 = fsub float %v313, %v302
  %v315 = call float @llvm.maxnum(float %v314, float -4.000000)
  %v316 = call float @llvm.amdgcn.exp2(float %v315)
  %v317 = insertelement <16 x float> %v312, float %v316, i32 2
  %v318 = extractelement <16 x float> %v270, i32 3
  %v319 = fsub float %v318, %v302
  %v320 = call float @llvm.maxnum(float %v319, float -4.000000)
  %v321 = call float @llvm.amdgcn.exp2(float %v320)
  %v322 = insertelement <16 x float> %v317, float %v321, i32 3
  %v323 = extractelement <16 x float> %v270, i32 4
  %v324 = fsub float %v323, %v302
  %v325 = call float @llvm.maxnum(float %v324, float -4.000000)
  %v326 = call float @llvm.amdgcn.exp2(float %v325)
  %v327 = insertelement <16 x float> %v322, float %v326, i32 4
  %v328 = extractelement <16 x float> %v270, i32 5
  %v329 = fsub float %v328, %v302
  %v330 = call float @llvm.maxnum(float %v329, float -4.000000)
  %v331 = call float @llvm.amdgcn.exp2(float %v330)
  %v332 = insertelement <16 x float> %v327, float %v331, i32 5
  %v333 = extractelement <16 x float> %v270, i32 6
  %v334 = fsub float %v333, %v302
  %v335 = call float @llvm.maxnum(float %v334, float -4.000000)
  %v336 = call float @llvm.amdgcn.exp2(float %v335)
  %v337 = insertelement <16 x float> %v332, float %v336, i32 6
  %v338 = extractelement <16 x float> %v270, i32 7
  %v339 = fsub float %v338, %v302
  %v340 = call float @llvm.maxnum(float %v339, float -4.000000)
  %v341 = call float @llvm.amdgcn.exp2(float %v340)
  %v342 = insertelement <16 x float> %v337, float %v341, i32 7
  %v343 = extractelement <16 x float> %v270, i32 8
  %v344 = fsub float %v343, %v302
  %v345 = call float @llvm.maxnum(float %v344, float -4.000000)
  %v346 = call float @llvm.amdgcn.exp2(float %v345)
  %v347 = insertelement <16 x float> %v342, float %v346, i32 8
  %v348 = extractelement <16 x float> %v270, i32 9
  %v349 = fsub float %v348, %v302
  %v350 = call float @llvm.maxnum(float %v349, float -4.000000)
  %v351 = call float @llvm.amdgcn.exp2(float %v350)
  %v352 = insertelement <16 x float> %v347, float %v351, i32 9
  %v353 = extractelement <16 x float> %v270, i32 10
  %v354 = fsub float %v353, %v302
  %v355 = call float @llvm.maxnum(float %v354, float -4.000000)
  %v356 = call float @llvm.amdgcn.exp2(float %v355)
  %v357 = insertelement <16 x float> %v352, float %v356, i32 10
  %v358 = extractelement <16 x float> %v270, i32 11
  %v359 = fsub float %v358, %v302
  %v360 = call float @llvm.maxnum(float %v359, float -4.000000)
  %v361 = call float @llvm.amdgcn.exp2(float %v360)
  %v362 = insertelement <16 x float> %v357, float %v361, i32 11
  %v363 = extractelement <16 x float> %v270, i32 12
  %v364 = fsub float %v363, %v302
  %v365 = call float @llvm.maxnum(float %v364, float -4.000000)
  %v366 = call float @llvm.amdgcn.exp2(float %v365)
  %v367 = insertelement <16 x float> %v362, float %v366, i32 12
  %v368 = extractelement <16 x float> %v270, i32 13
  %v369 = fsub float %v368, %v302
  %v370 = call float @llvm.maxnum(float %v369, float -4.000000)
  %v371 = call float @llvm.amdgcn.exp2(float %v370)
  %v372 = insertelement <16 x float> %v367, float %v371, i32 13
  %v373 = extractelement <16 x float> %v270, i32 14
  %v374 = fsub float %v373, %v302
  %v375 = call float @llvm.maxnum(float %v374, float -4.000000)
  %v376 = call float @llvm.amdgcn.exp2(float %v375)
  %v377 = insertelement <16 x float> %v372, float %v376, i32 14
  %v378 = extractelement <16 x float> %v270, i32 15
  %v379 = fsub float %v378, %v302
  %v380 = call float @llvm.maxnum(float %v379, float -4.000000)
  %v381 = call float @llvm.amdgcn.exp2(float %v380)
  %v382 = insertelement <16 x float> %v377, float %v381, i32 15
  %v383 = fsub float %v211, %v302
  %v384 = call float @llvm.maxnum(float %v383, float -4.000000)
  %v385 = call float @llvm.amdgcn.exp2(float %v384)
  %v386 = call float @llvm.vector.reduce.fadd(float %v385, <16 x float> %v382)
  %v387 = fmul float %v210, 0.750000
  %v388 = fadd float %v387, %v386
  %v389 = shufflevector <16 x float> %v382, <16 x float> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %v390 = bitcast <2 x float> %v389 to <2 x i32>
  %v391 = and <2 x i32> %v390, splat (i32 1061109567)
  %v392 = bitcast <2 x i32> %v391 to <4 x i16>
  %v393 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v392, <4 x i16> %v256, <16 x float> %v221, i32 0, i32 0, i32 0)
  %v394 = shufflevector <4 x i32> %v236, <4 x i32> zeroinitializer, <2 x i32> <i32 2, i32 3>
  %v395 = bitcast <2 x i32> %v394 to <4 x i16>
  %v396 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v254, <4 x i16> %v395, <16 x float> %v219, i32 0, i32 0, i32 0)
  %v397 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v259, <4 x i16> %v395, <16 x float> %v220, i32 0, i32 0, i32 0)
  %v398 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v262, <4 x i16> %v395, <16 x float> %v393, i32 0, i32 0, i32 0)
  %v399 = shufflevector <4 x i32> %v237, <4 x i32> zeroinitializer, <2 x i32> <i32 0, i32 1>
  %v400 = bitcast <2 x i32> %v399 to <4 x i16>
  %v401 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v254, <4 x i16> %v400, <16 x float> %v222, i32 0, i32 0, i32 0)
  %v402 = shufflevector <16 x float> %v398, <16 x float> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v403 = mul i32 %v1, 16
  %v404 = add i32 %v403, 0
  %v405 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v404
  store <4 x float> %v402, ptr addrspace(1) %v405, align 4
  %v406 = add i32 %v238, %v1
  %v407 = and i32 %v406, 3
  %v408 = shl i32 %v407, 2
  %v409 = getelementptr inbounds i8, ptr addrspace(1) %v405, i32 %v408
  %v410 = load float, ptr addrspace(1) %v409, align 4
  %v411 = fmul float %v388, 0.750000
  %v412 = fadd float %v411, %v410
  %v413 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v259, <4 x i16> %v400, <16 x float> %v223, i32 0, i32 0, i32 0)
  %v414 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %v262, <4 x i16> %v400, <16 x float> %v224, i32 0, i32 0, i32 0)
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v415 = getelementptr inbounds i8, ptr addrspace(3) @split_registers_keep_their_places.lds7, i32 0
  %v416 = getelementptr inbounds i8, ptr addrspace(3) %v415, i32 %v3
  %v417 = getelementptr inbounds i8, ptr addrspace(3) %v416, i32 0
  store <4 x i32> %v243, ptr addrspace(3) %v417, align 16
  %v418 = getelementptr inbounds i8, ptr addrspace(3) %v416, i32 4096
  store <4 x i32> %v246, ptr addrspace(3) %v418, align 16
  %v419 = getelementptr inbounds i8, ptr addrspace(3) %v416, i32 8192
  store <4 x i32> %v249, ptr addrspace(3) %v419, align 16
  %v420 = getelementptr inbounds i8, ptr addrspace(3) %v416, i32 12288
  store <4 x i32> %v252, ptr addrspace(3) %v420, align 16
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v421 = getelementptr inbounds i8, ptr addrspace(3) @split_registers_keep_their_places.lds7, i32 0
  %v422 = xor i32 %v3, 1264
  %v423 = getelementptr inbounds i8, ptr addrspace(3) %v421, i32 %v422
  %v424 = getelementptr inbounds i8, ptr addrspace(3) %v423, i32 0
  %v425 = load <4 x i32>, ptr addrspace(3) %v424, align 16
  %v426 = getelementptr inbounds i8, ptr addrspace(3) %v423, i32 4096
  %v427 = load <4 x i32>, ptr addrspace(3) %v426, align 16
  %v428 = getelementptr inbounds i8, ptr addrspace(3) %v423, i32 8192
  %v429 = load <4 x i32>, ptr addrspace(3) %v428, align 16
  %v430 = getelementptr inbounds i8, ptr addrspace(3) %v423, i32 12288
  %v431 = load <4 x i32>, ptr addrspace(3) %v430, align 16
  %v432 = add nuw nsw i32 %v238, 1
  %v433 = icmp slt i32 %v432, %v168
  br i1 %v433, label %loop208, label %exit209
exit209:
  br label %join207
join207:
  %v434 = phi float [ %v142, %join41 ], [ %v412, %exit209 ]
  %v435 = phi float [ %v143, %join41 ], [ %v302, %exit209 ]
  %v436 = phi i64 [ %v144, %join41 ], [ %v144, %exit209 ]
  %v437 = phi <16 x float> [ %v145, %join41 ], [ %v257, %exit209 ]
  %v438 = phi <16 x float> [ %v146, %join41 ], [ %v260, %exit209 ]
  %v439 = phi <16 x float> [ %v147, %join41 ], [ %v263, %exit209 ]
  %v440 = phi <16 x float> [ %v148, %join41 ], [ %v266, %exit209 ]
  %v441 = phi <16 x float> [ %v149, %join41 ], [ %v267, %exit209 ]
  %v442 = phi <16 x float> [ %v150, %join41 ], [ %v268, %exit209 ]
  %v443 = phi <16 x float> [ %v151, %join41 ], [ %v396, %exit209 ]
  %v444 = phi <16 x float> [ %v152, %join41 ], [ %v397, %exit209 ]
  %v445 = phi <16 x float> [ %v153, %join41 ], [ %v398, %exit209 ]
  %v446 = phi <16 x float> [ %v154, %join41 ], [ %v401, %exit209 ]
  %v447 = phi <16 x float> [ %v155, %join41 ], [ %v413, %exit209 ]
  %v448 = phi <16 x float> [ %v156, %join41 ], [ %v414, %exit209 ]
  %v449 = phi <16 x float> [ %v157, %join41 ], [ %v157, %exit209 ]
  %v450 = phi <4 x i32> [ %v158, %join41 ], [ %v158, %exit209 ]
  %v451 = phi i32 [ %v172, %join41 ], [ %v239, %exit209 ]
  %v452 = phi i32 [ 0, %join41 ], [ 0, %exit209 ]
  %v453 = phi i32 [ 0, %join41 ], [ 0, %exit209 ]
  %v454 = phi <4 x i32> [ %v176, %join41 ], [ %v243, %exit209 ]
  %v455 = phi <4 x i32> [ %v179, %join41 ], [ %v246, %exit209 ]
  %v456 = phi <4 x i32> [ %v182, %join41 ], [ %v249, %exit209 ]
  %v457 = phi <4 x i32> [ %v185, %join41 ], [ %v252, %exit209 ]
  %v458 = phi <4 x i32> [ %v196, %join41 ], [ %v425, %exit209 ]
  %v459 = phi <4 x i32> [ %v198, %join41 ], [ %v427, %exit209 ]
  %v460 = phi <4 x i32> [ %v200, %join41 ], [ %v429, %exit209 ]
  %v461 = phi <4 x i32> [ %v202, %join41 ], [ %v431, %exit209 ]
  %v462 = phi i32 [ 0, %join41 ], [ %v432, %exit209 ]
  %v463 = add i32 %v3, 17408
  %v464 = getelementptr inbounds i8, ptr addrspace(1) %aux, i32 %v463
  %v465 = load <4 x i32>, ptr addrspace(1) %v464, align 16
  %v466 = or i32 %v1, 512
  %v467 = uitofp i32 %v466 to float
  %v468 = fmul float %v467, 0x3F50000000000000
  %v469 = insertelement <1 x float> zeroinitializer, float %v468, i32 0
  %v470 = shufflevector <1 x float> %v469, <1 x float> zeroinitializer, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v471 = fmul <16 x float> %v437, %v470
  %v472 = mul i32 %v1, 64
  %v473 = add i32 %v472, 4096
  %v474 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v473
  store <16 x float> %v471, ptr addrspace(1) %v474, align 4
  %v475 = insertelement <1 x float> zeroinitializer, float %v468, i32 0
  %v476 = shufflevector <1 x float> %v475, <1 x float> zeroinitializer, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v477 = fmul <16 x float> %v438, %v476
  %v478 = mul i32 %v1, 64
  %v479 = add i32 %v478, 20480
  %v480 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v479
  store <16 x float> %v477, ptr addrspace(1) %v480, align 4
  %v481 = insertelement <1 x float> zeroinitializer, float %v468, i32 0
  %v482 = shufflevector <1 x float> %v481, <1 x float> zeroinitializer, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v483 = fmul <16 x float> %v439, %v482
  %v484 = mul i32 %v1, 64
  %v485 = add i32 %v484, 36864
  %v486 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v485
  store <16 x float> %v483, ptr addrspace(1) %v486, align 4
  %v487 = insertelement <1 x float> zeroinitializer, float %v468, i32 0
  %v488 = shufflevector <1 x float> %v487, <1 x float> zeroinitializer, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v489 = fmul <16 x float> %v440, %v488
  %v490 = mul i32 %v1, 64
  %v491 = add i32 %v490, 53248
  %v492 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v491
  store <16 x float> %v489, ptr addrspace(1) %v492, align 4
  %v493 = insertelement <1 x float> zeroinitializer, float %v468, i32 0
  %v494 = shufflevector <1 x float> %v493, <1 x float> zeroinitializer, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v495 = fmul <16 x float> %v441, %v494
  %v496 = mul i32 %v1, 64
  %v497 = add i32 %v496, 69632
  %v498 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v497
  store <16 x float> %v495, ptr addrspace(1) %v498, align 4
  %v499 = insertelement <1 x float> zeroinitializer, float %v468, i32 0
  %v500 = shufflevector <1 x float> %v499, <1 x float> zeroinitializer, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v501 = fmul <16 x float> %v442, %v500
  %v502 = mul i32 %v1, 64
  %v503 = add i32 %v502, 86016
  %v504 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v503
  store <16 x float> %v501, ptr addrspace(1) %v504, align 4
  %v505 = insertelement <1 x float> zeroinitializer, float %v468, i32 0
  %v506 = shufflevector <1 x float> %v505, <1 x float> zeroinitializer, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v507 = fmul <16 x float> %v443, %v506
  %v508 = mul i32 %v1, 64
  %v509 = add i32 %v508, 102400
  %v510 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v509
  store <16 x float> %v507, ptr addrspace(1) %v510, align 4
  %v511 = insertelement <1 x float> zeroinitializer, float %v468, i32 0
  %v512 = shufflevector <1 x float> %v511, <1 x float> zeroinitializer, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v513 = fmul <16 x float> %v444, %v512
  %v514 = mul i32 %v1, 64
  %v515 = add i32 %v514, 118784
  %v516 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v515
  store <16 x float> %v513, ptr addrspace(1) %v516, align 4
  %v517 = insertelement <1 x float> zeroinitializer, float %v468, i32 0
  %v518 = shufflevector <1 x float> %v517, <1 x float> zeroinitializer, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v519 = fmul <16 x float> %v445, %v518
  %v520 = mul i32 %v1, 64
  %v521 = add i32 %v520, 135168
  %v522 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v521
  store <16 x float> %v519, ptr addrspace(1) %v522, align 4
  %v523 = insertelement <1 x float> zeroinitializer, float %v468, i32 0
  %v524 = shufflevector <1 x float> %v523, <1 x float> zeroinitializer, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v525 = fmul <16 x float> %v446, %v524
  %v526 = mul i32 %v1, 64
  %v527 = add i32 %v526, 151552
  %v528 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v527
  store <16 x float> %v525, ptr addrspace(1) %v528, align 4
  %v529 = insertelement <1 x float> zeroinitializer, float %v468, i32 0
  %v530 = shufflevector <1 x float> %v529, <1 x float> zeroinitializer, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v531 = fmul <16 x float> %v447, %v530
  %v532 = mul i32 %v1, 64
  %v533 = add i32 %v532, 167936
  %v534 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v533
  store <16 x float> %v531, ptr addrspace(1) %v534, align 4
  %v535 = insertelement <1 x float> zeroinitializer, float %v468, i32 0
  %v536 = shufflevector <1 x float> %v535, <1 x float> zeroinitializer, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v537 = fmul <16 x float> %v448, %v536
  %v538 = mul i32 %v1, 64
  %v539 = add i32 %v538, 184320
  %v540 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v539
  store <16 x float> %v537, ptr addrspace(1) %v540, align 4
  %v541 = mul i32 %v1, 4
  %v542 = add i32 %v541, 200704
  %v543 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v542
  store float %v434, ptr addrspace(1) %v543, align 4
  %v544 = mul i32 %v1, 4
  %v545 = add i32 %v544, 201728
  %v546 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v545
  store float %v435, ptr addrspace(1) %v546, align 4
  %v547 = mul i32 %v1, 8
  %v548 = add i32 %v547, 202752
  %v549 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v548
  store i64 %v436, ptr addrspace(1) %v549, align 4
  %v550 = mul i32 %v1, 64
  %v551 = add i32 %v550, 204800
  %v552 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v551
  store <16 x float> %v449, ptr addrspace(1) %v552, align 4
  %v553 = mul i32 %v1, 16
  %v554 = add i32 %v553, 221184
  %v555 = getelementptr inbounds i8, ptr addrspace(1) %v12, i32 %v554
  store <4 x i32> %v450, ptr addrspace(1) %v555, align 4
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="256,256" "amdgpu-waves-per-eu"="2,2" "amdgpu-agpr-alloc"="0" }
