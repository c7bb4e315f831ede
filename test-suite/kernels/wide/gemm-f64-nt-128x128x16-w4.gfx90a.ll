; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@global_smem = external addrspace(3) global [0 x i8], align 16

; Function Attrs: nofree norecurse nounwind
define amdgpu_kernel void @gemm_f64(ptr addrspace(1) inreg readonly captures(none) %0, ptr addrspace(1) inreg readonly captures(none) %1, ptr addrspace(1) inreg writeonly captures(none) %2, i32 inreg %3, i32 inreg %4, i32 inreg %5, i32 inreg %6, i32 inreg %7, i32 inreg %8, ptr addrspace(1) inreg readnone captures(none) %9, ptr addrspace(1) inreg readnone captures(none) %10) local_unnamed_addr #0 {
  %12 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %13 = add i32 %4, 127
  %14 = sdiv i32 %13, 128
  %15 = shl nsw i32 %14, 2
  %.frozen = freeze i32 %15
  %16 = sdiv i32 %12, %.frozen
  %17 = shl i32 %16, 2
  %18 = add i32 %3, 127
  %19 = sdiv i32 %18, 128
  %20 = sub i32 %19, %17
  %21 = tail call i32 @llvm.smin.i32(i32 %20, i32 4)
  %22 = mul i32 %16, %.frozen
  %.decomposed = sub i32 %12, %22
  %.frozen448 = freeze i32 %21
  %23 = sdiv i32 %.decomposed, %.frozen448
  %24 = mul i32 %23, %.frozen448
  %.decomposed449 = sub i32 %.decomposed, %24
  %25 = add i32 %.decomposed449, %17
  %26 = shl i32 %25, 7
  %27 = shl i32 %23, 7
  %28 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %29 = lshr i32 %28, 3
  %30 = and i32 %29, 31
  %31 = or disjoint i32 %30, 32
  %32 = or disjoint i32 %30, 64
  %33 = or i32 %29, 96
  %34 = and i32 %28, 15
  %35 = and i32 %28, 128
  %36 = and i32 %28, 48
  %37 = and i32 %28, 64
  %38 = shl nuw nsw i32 %28, 1
  %39 = and i32 %38, 14
  %40 = icmp sgt i32 %5, 0
  %41 = mul i32 %26, %6
  %42 = mul i32 %6, %30
  %43 = mul i32 %6, %31
  %44 = mul i32 %6, %32
  %45 = mul i32 %6, %33
  %46 = add i32 %42, %39
  %47 = add i32 %43, %39
  %48 = add i32 %44, %39
  %49 = add i32 %45, %39
  %50 = add i32 %41, %46
  %51 = add i32 %41, %47
  %52 = add i32 %41, %48
  %53 = add i32 %41, %49
  %54 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %0, i16 0, i64 2147483646, i32 159744)
  %55 = shl i32 %50, 3
  %56 = select i1 %40, i32 %55, i32 -2147483648
  %57 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %54, i32 %56, i32 0, i32 0)
  %58 = shl i32 %51, 3
  %59 = select i1 %40, i32 %58, i32 -2147483648
  %60 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %54, i32 %59, i32 0, i32 0)
  %61 = shl i32 %52, 3
  %62 = select i1 %40, i32 %61, i32 -2147483648
  %63 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %54, i32 %62, i32 0, i32 0)
  %64 = shl i32 %53, 3
  %65 = select i1 %40, i32 %64, i32 -2147483648
  %66 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %54, i32 %65, i32 0, i32 0)
  %67 = mul i32 %27, %7
  %68 = mul i32 %7, %30
  %69 = mul i32 %7, %31
  %70 = mul i32 %7, %32
  %71 = mul i32 %7, %33
  %72 = add i32 %68, %39
  %73 = add i32 %69, %39
  %74 = add i32 %70, %39
  %75 = add i32 %71, %39
  %76 = add i32 %67, %72
  %77 = add i32 %67, %73
  %78 = add i32 %67, %74
  %79 = add i32 %67, %75
  %80 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %1, i16 0, i64 2147483646, i32 159744)
  %81 = shl i32 %76, 3
  %82 = select i1 %40, i32 %81, i32 -2147483648
  %83 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %80, i32 %82, i32 0, i32 0)
  %84 = shl i32 %77, 3
  %85 = select i1 %40, i32 %84, i32 -2147483648
  %86 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %80, i32 %85, i32 0, i32 0)
  %87 = shl i32 %78, 3
  %88 = select i1 %40, i32 %87, i32 -2147483648
  %89 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %80, i32 %88, i32 0, i32 0)
  %90 = shl i32 %79, 3
  %91 = select i1 %40, i32 %90, i32 -2147483648
  %92 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %80, i32 %91, i32 0, i32 0)
  %93 = shl nuw nsw i32 %28, 4
  %94 = and i32 %93, 4080
  %95 = and i32 %28, 120
  %96 = xor i32 %94, %95
  %97 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %96
  %98 = shufflevector <2 x double> %57, <2 x double> poison, <1 x i32> zeroinitializer
  store <1 x double> %98, ptr addrspace(3) %97, align 8
  %99 = getelementptr inbounds nuw i8, ptr addrspace(3) %97, i32 4096
  %100 = shufflevector <2 x double> %60, <2 x double> poison, <1 x i32> zeroinitializer
  store <1 x double> %100, ptr addrspace(3) %99, align 8
  %101 = getelementptr inbounds nuw i8, ptr addrspace(3) %97, i32 8192
  %102 = shufflevector <2 x double> %63, <2 x double> poison, <1 x i32> zeroinitializer
  store <1 x double> %102, ptr addrspace(3) %101, align 8
  %103 = getelementptr inbounds nuw i8, ptr addrspace(3) %97, i32 12288
  %104 = shufflevector <2 x double> %66, <2 x double> poison, <1 x i32> zeroinitializer
  store <1 x double> %104, ptr addrspace(3) %103, align 8
  %105 = xor i32 %96, 8
  %106 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %105
  %107 = shufflevector <2 x double> %57, <2 x double> poison, <1 x i32> <i32 1>
  store <1 x double> %107, ptr addrspace(3) %106, align 8
  %108 = getelementptr inbounds nuw i8, ptr addrspace(3) %106, i32 4096
  %109 = shufflevector <2 x double> %60, <2 x double> poison, <1 x i32> <i32 1>
  store <1 x double> %109, ptr addrspace(3) %108, align 8
  %110 = getelementptr inbounds nuw i8, ptr addrspace(3) %106, i32 8192
  %111 = shufflevector <2 x double> %63, <2 x double> poison, <1 x i32> <i32 1>
  store <1 x double> %111, ptr addrspace(3) %110, align 8
  %112 = getelementptr inbounds nuw i8, ptr addrspace(3) %106, i32 12288
  %113 = shufflevector <2 x double> %66, <2 x double> poison, <1 x i32> <i32 1>
  store <1 x double> %113, ptr addrspace(3) %112, align 8
  %114 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 16384), i32 %94
  store <2 x double> %83, ptr addrspace(3) %114, align 16
  %115 = getelementptr inbounds nuw i8, ptr addrspace(3) %114, i32 4096
  store <2 x double> %86, ptr addrspace(3) %115, align 16
  %116 = getelementptr inbounds nuw i8, ptr addrspace(3) %114, i32 8192
  store <2 x double> %89, ptr addrspace(3) %116, align 16
  %117 = or i32 %93, 12288
  %118 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 16384), i32 %117
  store <2 x double> %92, ptr addrspace(3) %118, align 16
  %119 = add i32 %5, -16
  %120 = icmp sgt i32 %119, 0
  br i1 %120, label %.lr.ph, label %._crit_edge

.lr.ph:                                           ; preds = %11
  %121 = shl nuw nsw i32 %34, 7
  %122 = lshr exact i32 %36, 1
  %123 = shl nuw nsw i32 %35, 4
  %124 = mul nuw nsw i32 %34, 136
  %125 = xor i32 %124, %122
  %126 = or disjoint i32 %125, %123
  %127 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %126
  %128 = getelementptr inbounds nuw i8, ptr addrspace(3) %127, i32 4096
  %129 = getelementptr inbounds nuw i8, ptr addrspace(3) %127, i32 8192
  %130 = getelementptr inbounds nuw i8, ptr addrspace(3) %127, i32 12288
  %131 = xor i32 %126, 32
  %132 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %131
  %133 = getelementptr inbounds nuw i8, ptr addrspace(3) %132, i32 4096
  %134 = getelementptr inbounds nuw i8, ptr addrspace(3) %132, i32 8192
  %135 = getelementptr inbounds nuw i8, ptr addrspace(3) %132, i32 12288
  %136 = xor i32 %126, 64
  %137 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %136
  %138 = getelementptr inbounds nuw i8, ptr addrspace(3) %137, i32 4096
  %139 = getelementptr inbounds nuw i8, ptr addrspace(3) %137, i32 8192
  %140 = getelementptr inbounds nuw i8, ptr addrspace(3) %137, i32 12288
  %141 = xor i32 %126, 96
  %142 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %141
  %143 = getelementptr inbounds nuw i8, ptr addrspace(3) %142, i32 4096
  %144 = getelementptr inbounds nuw i8, ptr addrspace(3) %142, i32 8192
  %145 = getelementptr inbounds nuw i8, ptr addrspace(3) %142, i32 12288
  %146 = shl nuw nsw i32 %37, 5
  %147 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 16384), i32 %122
  %148 = getelementptr inbounds nuw i8, ptr addrspace(3) %147, i32 %146
  %149 = getelementptr inbounds nuw i8, ptr addrspace(3) %148, i32 %121
  %150 = getelementptr inbounds nuw i8, ptr addrspace(3) %149, i32 32
  %151 = getelementptr inbounds nuw i8, ptr addrspace(3) %149, i32 64
  %152 = getelementptr inbounds nuw i8, ptr addrspace(3) %149, i32 96
  %153 = getelementptr inbounds nuw i8, ptr addrspace(3) %149, i32 4096
  %154 = getelementptr inbounds nuw i8, ptr addrspace(3) %149, i32 4128
  %155 = getelementptr inbounds nuw i8, ptr addrspace(3) %149, i32 4160
  %156 = getelementptr inbounds nuw i8, ptr addrspace(3) %149, i32 4192
  %157 = getelementptr inbounds nuw i8, ptr addrspace(3) %149, i32 8192
  %158 = getelementptr inbounds nuw i8, ptr addrspace(3) %149, i32 8224
  %159 = getelementptr inbounds nuw i8, ptr addrspace(3) %149, i32 8256
  %160 = getelementptr inbounds nuw i8, ptr addrspace(3) %149, i32 8288
  %161 = getelementptr inbounds nuw i8, ptr addrspace(3) %149, i32 12288
  %162 = getelementptr inbounds nuw i8, ptr addrspace(3) %149, i32 12320
  %163 = getelementptr inbounds nuw i8, ptr addrspace(3) %149, i32 12352
  %164 = getelementptr inbounds nuw i8, ptr addrspace(3) %149, i32 12384
  br label %165

165:                                              ; preds = %.lr.ph, %165
  %166 = phi double [ 0.000000e+00, %.lr.ph ], [ %328, %165 ]
  %167 = phi double [ 0.000000e+00, %.lr.ph ], [ %329, %165 ]
  %168 = phi double [ 0.000000e+00, %.lr.ph ], [ %330, %165 ]
  %169 = phi double [ 0.000000e+00, %.lr.ph ], [ %331, %165 ]
  %170 = phi double [ 0.000000e+00, %.lr.ph ], [ %340, %165 ]
  %171 = phi double [ 0.000000e+00, %.lr.ph ], [ %341, %165 ]
  %172 = phi double [ 0.000000e+00, %.lr.ph ], [ %342, %165 ]
  %173 = phi double [ 0.000000e+00, %.lr.ph ], [ %343, %165 ]
  %174 = phi double [ 0.000000e+00, %.lr.ph ], [ %352, %165 ]
  %175 = phi double [ 0.000000e+00, %.lr.ph ], [ %353, %165 ]
  %176 = phi double [ 0.000000e+00, %.lr.ph ], [ %354, %165 ]
  %177 = phi double [ 0.000000e+00, %.lr.ph ], [ %355, %165 ]
  %178 = phi double [ 0.000000e+00, %.lr.ph ], [ %364, %165 ]
  %179 = phi double [ 0.000000e+00, %.lr.ph ], [ %365, %165 ]
  %180 = phi double [ 0.000000e+00, %.lr.ph ], [ %366, %165 ]
  %181 = phi double [ 0.000000e+00, %.lr.ph ], [ %367, %165 ]
  %182 = phi double [ 0.000000e+00, %.lr.ph ], [ %376, %165 ]
  %183 = phi double [ 0.000000e+00, %.lr.ph ], [ %377, %165 ]
  %184 = phi double [ 0.000000e+00, %.lr.ph ], [ %378, %165 ]
  %185 = phi double [ 0.000000e+00, %.lr.ph ], [ %379, %165 ]
  %186 = phi double [ 0.000000e+00, %.lr.ph ], [ %388, %165 ]
  %187 = phi double [ 0.000000e+00, %.lr.ph ], [ %389, %165 ]
  %188 = phi double [ 0.000000e+00, %.lr.ph ], [ %390, %165 ]
  %189 = phi double [ 0.000000e+00, %.lr.ph ], [ %391, %165 ]
  %190 = phi double [ 0.000000e+00, %.lr.ph ], [ %400, %165 ]
  %191 = phi double [ 0.000000e+00, %.lr.ph ], [ %401, %165 ]
  %192 = phi double [ 0.000000e+00, %.lr.ph ], [ %402, %165 ]
  %193 = phi double [ 0.000000e+00, %.lr.ph ], [ %403, %165 ]
  %194 = phi double [ 0.000000e+00, %.lr.ph ], [ %412, %165 ]
  %195 = phi double [ 0.000000e+00, %.lr.ph ], [ %413, %165 ]
  %196 = phi double [ 0.000000e+00, %.lr.ph ], [ %414, %165 ]
  %197 = phi double [ 0.000000e+00, %.lr.ph ], [ %415, %165 ]
  %198 = phi double [ 0.000000e+00, %.lr.ph ], [ %424, %165 ]
  %199 = phi double [ 0.000000e+00, %.lr.ph ], [ %425, %165 ]
  %200 = phi double [ 0.000000e+00, %.lr.ph ], [ %426, %165 ]
  %201 = phi double [ 0.000000e+00, %.lr.ph ], [ %427, %165 ]
  %202 = phi double [ 0.000000e+00, %.lr.ph ], [ %436, %165 ]
  %203 = phi double [ 0.000000e+00, %.lr.ph ], [ %437, %165 ]
  %204 = phi double [ 0.000000e+00, %.lr.ph ], [ %438, %165 ]
  %205 = phi double [ 0.000000e+00, %.lr.ph ], [ %439, %165 ]
  %206 = phi double [ 0.000000e+00, %.lr.ph ], [ %448, %165 ]
  %207 = phi double [ 0.000000e+00, %.lr.ph ], [ %449, %165 ]
  %208 = phi double [ 0.000000e+00, %.lr.ph ], [ %450, %165 ]
  %209 = phi double [ 0.000000e+00, %.lr.ph ], [ %451, %165 ]
  %210 = phi double [ 0.000000e+00, %.lr.ph ], [ %460, %165 ]
  %211 = phi double [ 0.000000e+00, %.lr.ph ], [ %461, %165 ]
  %212 = phi double [ 0.000000e+00, %.lr.ph ], [ %462, %165 ]
  %213 = phi double [ 0.000000e+00, %.lr.ph ], [ %463, %165 ]
  %214 = phi double [ 0.000000e+00, %.lr.ph ], [ %472, %165 ]
  %215 = phi double [ 0.000000e+00, %.lr.ph ], [ %473, %165 ]
  %216 = phi double [ 0.000000e+00, %.lr.ph ], [ %474, %165 ]
  %217 = phi double [ 0.000000e+00, %.lr.ph ], [ %475, %165 ]
  %218 = phi double [ 0.000000e+00, %.lr.ph ], [ %484, %165 ]
  %219 = phi double [ 0.000000e+00, %.lr.ph ], [ %485, %165 ]
  %220 = phi double [ 0.000000e+00, %.lr.ph ], [ %486, %165 ]
  %221 = phi double [ 0.000000e+00, %.lr.ph ], [ %487, %165 ]
  %222 = phi double [ 0.000000e+00, %.lr.ph ], [ %496, %165 ]
  %223 = phi double [ 0.000000e+00, %.lr.ph ], [ %497, %165 ]
  %224 = phi double [ 0.000000e+00, %.lr.ph ], [ %498, %165 ]
  %225 = phi double [ 0.000000e+00, %.lr.ph ], [ %499, %165 ]
  %226 = phi double [ 0.000000e+00, %.lr.ph ], [ %508, %165 ]
  %227 = phi double [ 0.000000e+00, %.lr.ph ], [ %509, %165 ]
  %228 = phi double [ 0.000000e+00, %.lr.ph ], [ %510, %165 ]
  %229 = phi double [ 0.000000e+00, %.lr.ph ], [ %511, %165 ]
  %230 = phi i32 [ 0, %.lr.ph ], [ %231, %165 ]
  %231 = add i32 %230, 16
  %232 = add i32 %50, %231
  %233 = add i32 %51, %231
  %234 = add i32 %52, %231
  %235 = add i32 %53, %231
  %236 = shl i32 %232, 3
  %237 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %54, i32 %236, i32 0, i32 0)
  %238 = shl i32 %233, 3
  %239 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %54, i32 %238, i32 0, i32 0)
  %240 = shl i32 %234, 3
  %241 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %54, i32 %240, i32 0, i32 0)
  %242 = shl i32 %235, 3
  %243 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %54, i32 %242, i32 0, i32 0)
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %244 = load <1 x double>, ptr addrspace(3) %127, align 8
  %245 = extractelement <1 x double> %244, i64 0
  %246 = load <1 x double>, ptr addrspace(3) %128, align 8
  %247 = extractelement <1 x double> %246, i64 0
  %248 = load <1 x double>, ptr addrspace(3) %129, align 8
  %249 = extractelement <1 x double> %248, i64 0
  %250 = load <1 x double>, ptr addrspace(3) %130, align 8
  %251 = extractelement <1 x double> %250, i64 0
  %252 = load <1 x double>, ptr addrspace(3) %132, align 8
  %253 = extractelement <1 x double> %252, i64 0
  %254 = load <1 x double>, ptr addrspace(3) %133, align 8
  %255 = extractelement <1 x double> %254, i64 0
  %256 = load <1 x double>, ptr addrspace(3) %134, align 8
  %257 = extractelement <1 x double> %256, i64 0
  %258 = load <1 x double>, ptr addrspace(3) %135, align 8
  %259 = extractelement <1 x double> %258, i64 0
  %260 = load <1 x double>, ptr addrspace(3) %137, align 8
  %261 = extractelement <1 x double> %260, i64 0
  %262 = load <1 x double>, ptr addrspace(3) %138, align 8
  %263 = extractelement <1 x double> %262, i64 0
  %264 = load <1 x double>, ptr addrspace(3) %139, align 8
  %265 = extractelement <1 x double> %264, i64 0
  %266 = load <1 x double>, ptr addrspace(3) %140, align 8
  %267 = extractelement <1 x double> %266, i64 0
  %268 = load <1 x double>, ptr addrspace(3) %142, align 8
  %269 = extractelement <1 x double> %268, i64 0
  %270 = load <1 x double>, ptr addrspace(3) %143, align 8
  %271 = extractelement <1 x double> %270, i64 0
  %272 = load <1 x double>, ptr addrspace(3) %144, align 8
  %273 = extractelement <1 x double> %272, i64 0
  %274 = load <1 x double>, ptr addrspace(3) %145, align 8
  %275 = extractelement <1 x double> %274, i64 0
  %276 = add i32 %76, %231
  %277 = add i32 %77, %231
  %278 = add i32 %78, %231
  %279 = add i32 %79, %231
  %280 = shl i32 %276, 3
  %281 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %80, i32 %280, i32 0, i32 0)
  %282 = shl i32 %277, 3
  %283 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %80, i32 %282, i32 0, i32 0)
  %284 = shl i32 %278, 3
  %285 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %80, i32 %284, i32 0, i32 0)
  %286 = shl i32 %279, 3
  %287 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %80, i32 %286, i32 0, i32 0)
  %288 = load <1 x double>, ptr addrspace(3) %149, align 8
  %289 = extractelement <1 x double> %288, i64 0
  %290 = load <1 x double>, ptr addrspace(3) %150, align 8
  %291 = extractelement <1 x double> %290, i64 0
  %292 = load <1 x double>, ptr addrspace(3) %151, align 8
  %293 = extractelement <1 x double> %292, i64 0
  %294 = load <1 x double>, ptr addrspace(3) %152, align 8
  %295 = extractelement <1 x double> %294, i64 0
  %296 = load <1 x double>, ptr addrspace(3) %153, align 8
  %297 = extractelement <1 x double> %296, i64 0
  %298 = load <1 x double>, ptr addrspace(3) %154, align 8
  %299 = extractelement <1 x double> %298, i64 0
  %300 = load <1 x double>, ptr addrspace(3) %155, align 8
  %301 = extractelement <1 x double> %300, i64 0
  %302 = load <1 x double>, ptr addrspace(3) %156, align 8
  %303 = extractelement <1 x double> %302, i64 0
  %304 = load <1 x double>, ptr addrspace(3) %157, align 8
  %305 = extractelement <1 x double> %304, i64 0
  %306 = load <1 x double>, ptr addrspace(3) %158, align 8
  %307 = extractelement <1 x double> %306, i64 0
  %308 = load <1 x double>, ptr addrspace(3) %159, align 8
  %309 = extractelement <1 x double> %308, i64 0
  %310 = load <1 x double>, ptr addrspace(3) %160, align 8
  %311 = extractelement <1 x double> %310, i64 0
  %312 = load <1 x double>, ptr addrspace(3) %161, align 8
  %313 = extractelement <1 x double> %312, i64 0
  %314 = load <1 x double>, ptr addrspace(3) %162, align 8
  %315 = extractelement <1 x double> %314, i64 0
  %316 = load <1 x double>, ptr addrspace(3) %163, align 8
  %317 = extractelement <1 x double> %316, i64 0
  %318 = load <1 x double>, ptr addrspace(3) %164, align 8
  %319 = extractelement <1 x double> %318, i64 0
  %320 = insertelement <4 x double> poison, double %166, i64 0
  %321 = insertelement <4 x double> %320, double %167, i64 1
  %322 = insertelement <4 x double> %321, double %168, i64 2
  %323 = insertelement <4 x double> %322, double %169, i64 3
  %324 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %289, double %245, <4 x double> %323, i32 0, i32 0, i32 0)
  %325 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %291, double %253, <4 x double> %324, i32 0, i32 0, i32 0)
  %326 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %293, double %261, <4 x double> %325, i32 0, i32 0, i32 0)
  %327 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %295, double %269, <4 x double> %326, i32 0, i32 0, i32 0)
  %328 = extractelement <4 x double> %327, i64 0
  %329 = extractelement <4 x double> %327, i64 1
  %330 = extractelement <4 x double> %327, i64 2
  %331 = extractelement <4 x double> %327, i64 3
  %332 = insertelement <4 x double> poison, double %170, i64 0
  %333 = insertelement <4 x double> %332, double %171, i64 1
  %334 = insertelement <4 x double> %333, double %172, i64 2
  %335 = insertelement <4 x double> %334, double %173, i64 3
  %336 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %297, double %245, <4 x double> %335, i32 0, i32 0, i32 0)
  %337 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %299, double %253, <4 x double> %336, i32 0, i32 0, i32 0)
  %338 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %301, double %261, <4 x double> %337, i32 0, i32 0, i32 0)
  %339 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %303, double %269, <4 x double> %338, i32 0, i32 0, i32 0)
  %340 = extractelement <4 x double> %339, i64 0
  %341 = extractelement <4 x double> %339, i64 1
  %342 = extractelement <4 x double> %339, i64 2
  %343 = extractelement <4 x double> %339, i64 3
  %344 = insertelement <4 x double> poison, double %174, i64 0
  %345 = insertelement <4 x double> %344, double %175, i64 1
  %346 = insertelement <4 x double> %345, double %176, i64 2
  %347 = insertelement <4 x double> %346, double %177, i64 3
  %348 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %305, double %245, <4 x double> %347, i32 0, i32 0, i32 0)
  %349 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %307, double %253, <4 x double> %348, i32 0, i32 0, i32 0)
  %350 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %309, double %261, <4 x double> %349, i32 0, i32 0, i32 0)
  %351 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %311, double %269, <4 x double> %350, i32 0, i32 0, i32 0)
  %352 = extractelement <4 x double> %351, i64 0
  %353 = extractelement <4 x double> %351, i64 1
  %354 = extractelement <4 x double> %351, i64 2
  %355 = extractelement <4 x double> %351, i64 3
  %356 = insertelement <4 x double> poison, double %178, i64 0
  %357 = insertelement <4 x double> %356, double %179, i64 1
  %358 = insertelement <4 x double> %357, double %180, i64 2
  %359 = insertelement <4 x double> %358, double %181, i64 3
  %360 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %313, double %245, <4 x double> %359, i32 0, i32 0, i32 0)
  %361 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %315, double %253, <4 x double> %360, i32 0, i32 0, i32 0)
  %362 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %317, double %261, <4 x double> %361, i32 0, i32 0, i32 0)
  %363 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %319, double %269, <4 x double> %362, i32 0, i32 0, i32 0)
  %364 = extractelement <4 x double> %363, i64 0
  %365 = extractelement <4 x double> %363, i64 1
  %366 = extractelement <4 x double> %363, i64 2
  %367 = extractelement <4 x double> %363, i64 3
  %368 = insertelement <4 x double> poison, double %182, i64 0
  %369 = insertelement <4 x double> %368, double %183, i64 1
  %370 = insertelement <4 x double> %369, double %184, i64 2
  %371 = insertelement <4 x double> %370, double %185, i64 3
  %372 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %289, double %247, <4 x double> %371, i32 0, i32 0, i32 0)
  %373 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %291, double %255, <4 x double> %372, i32 0, i32 0, i32 0)
  %374 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %293, double %263, <4 x double> %373, i32 0, i32 0, i32 0)
  %375 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %295, double %271, <4 x double> %374, i32 0, i32 0, i32 0)
  %376 = extractelement <4 x double> %375, i64 0
  %377 = extractelement <4 x double> %375, i64 1
  %378 = extractelement <4 x double> %375, i64 2
  %379 = extractelement <4 x double> %375, i64 3
  %380 = insertelement <4 x double> poison, double %186, i64 0
  %381 = insertelement <4 x double> %380, double %187, i64 1
  %382 = insertelement <4 x double> %381, double %188, i64 2
  %383 = insertelement <4 x double> %382, double %189, i64 3
  %384 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %297, double %247, <4 x double> %383, i32 0, i32 0, i32 0)
  %385 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %299, double %255, <4 x double> %384, i32 0, i32 0, i32 0)
  %386 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %301, double %263, <4 x double> %385, i32 0, i32 0, i32 0)
  %387 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %303, double %271, <4 x double> %386, i32 0, i32 0, i32 0)
  %388 = extractelement <4 x double> %387, i64 0
  %389 = extractelement <4 x double> %387, i64 1
  %390 = extractelement <4 x double> %387, i64 2
  %391 = extractelement <4 x double> %387, i64 3
  %392 = insertelement <4 x double> poison, double %190, i64 0
  %393 = insertelement <4 x double> %392, double %191, i64 1
  %394 = insertelement <4 x double> %393, double %192, i64 2
  %395 = insertelement <4 x double> %394, double %193, i64 3
  %396 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %305, double %247, <4 x double> %395, i32 0, i32 0, i32 0)
  %397 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %307, double %255, <4 x double> %396, i32 0, i32 0, i32 0)
  %398 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %309, double %263, <4 x double> %397, i32 0, i32 0, i32 0)
  %399 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %311, double %271, <4 x double> %398, i32 0, i32 0, i32 0)
  %400 = extractelement <4 x double> %399, i64 0
  %401 = extractelement <4 x double> %399, i64 1
  %402 = extractelement <4 x double> %399, i64 2
  %403 = extractelement <4 x double> %399, i64 3
  %404 = insertelement <4 x double> poison, double %194, i64 0
  %405 = insertelement <4 x double> %404, double %195, i64 1
  %406 = insertelement <4 x double> %405, double %196, i64 2
  %407 = insertelement <4 x double> %406, double %197, i64 3
  %408 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %313, double %247, <4 x double> %407, i32 0, i32 0, i32 0)
  %409 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %315, double %255, <4 x double> %408, i32 0, i32 0, i32 0)
  %410 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %317, double %263, <4 x double> %409, i32 0, i32 0, i32 0)
  %411 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %319, double %271, <4 x double> %410, i32 0, i32 0, i32 0)
  %412 = extractelement <4 x double> %411, i64 0
  %413 = extractelement <4 x double> %411, i64 1
  %414 = extractelement <4 x double> %411, i64 2
  %415 = extractelement <4 x double> %411, i64 3
  %416 = insertelement <4 x double> poison, double %198, i64 0
  %417 = insertelement <4 x double> %416, double %199, i64 1
  %418 = insertelement <4 x double> %417, double %200, i64 2
  %419 = insertelement <4 x double> %418, double %201, i64 3
  %420 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %289, double %249, <4 x double> %419, i32 0, i32 0, i32 0)
  %421 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %291, double %257, <4 x double> %420, i32 0, i32 0, i32 0)
  %422 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %293, double %265, <4 x double> %421, i32 0, i32 0, i32 0)
  %423 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %295, double %273, <4 x double> %422, i32 0, i32 0, i32 0)
  %424 = extractelement <4 x double> %423, i64 0
  %425 = extractelement <4 x double> %423, i64 1
  %426 = extractelement <4 x double> %423, i64 2
  %427 = extractelement <4 x double> %423, i64 3
  %428 = insertelement <4 x double> poison, double %202, i64 0
  %429 = insertelement <4 x double> %428, double %203, i64 1
  %430 = insertelement <4 x double> %429, double %204, i64 2
  %431 = insertelement <4 x double> %430, double %205, i64 3
  %432 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %297, double %249, <4 x double> %431, i32 0, i32 0, i32 0)
  %433 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %299, double %257, <4 x double> %432, i32 0, i32 0, i32 0)
  %434 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %301, double %265, <4 x double> %433, i32 0, i32 0, i32 0)
  %435 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %303, double %273, <4 x double> %434, i32 0, i32 0, i32 0)
  %436 = extractelement <4 x double> %435, i64 0
  %437 = extractelement <4 x double> %435, i64 1
  %438 = extractelement <4 x double> %435, i64 2
  %439 = extractelement <4 x double> %435, i64 3
  %440 = insertelement <4 x double> poison, double %206, i64 0
  %441 = insertelement <4 x double> %440, double %207, i64 1
  %442 = insertelement <4 x double> %441, double %208, i64 2
  %443 = insertelement <4 x double> %442, double %209, i64 3
  %444 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %305, double %249, <4 x double> %443, i32 0, i32 0, i32 0)
  %445 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %307, double %257, <4 x double> %444, i32 0, i32 0, i32 0)
  %446 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %309, double %265, <4 x double> %445, i32 0, i32 0, i32 0)
  %447 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %311, double %273, <4 x double> %446, i32 0, i32 0, i32 0)
  %448 = extractelement <4 x double> %447, i64 0
  %449 = extractelement <4 x double> %447, i64 1
  %450 = extractelement <4 x double> %447, i64 2
  %451 = extractelement <4 x double> %447, i64 3
  %452 = insertelement <4 x double> poison, double %210, i64 0
  %453 = insertelement <4 x double> %452, double %211, i64 1
  %454 = insertelement <4 x double> %453, double %212, i64 2
  %455 = insertelement <4 x double> %454, double %213, i64 3
  %456 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %313, double %249, <4 x double> %455, i32 0, i32 0, i32 0)
  %457 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %315, double %257, <4 x double> %456, i32 0, i32 0, i32 0)
  %458 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %317, double %265, <4 x double> %457, i32 0, i32 0, i32 0)
  %459 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %319, double %273, <4 x double> %458, i32 0, i32 0, i32 0)
  %460 = extractelement <4 x double> %459, i64 0
  %461 = extractelement <4 x double> %459, i64 1
  %462 = extractelement <4 x double> %459, i64 2
  %463 = extractelement <4 x double> %459, i64 3
  %464 = insertelement <4 x double> poison, double %214, i64 0
  %465 = insertelement <4 x double> %464, double %215, i64 1
  %466 = insertelement <4 x double> %465, double %216, i64 2
  %467 = insertelement <4 x double> %466, double %217, i64 3
  %468 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %289, double %251, <4 x double> %467, i32 0, i32 0, i32 0)
  %469 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %291, double %259, <4 x double> %468, i32 0, i32 0, i32 0)
  %470 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %293, double %267, <4 x double> %469, i32 0, i32 0, i32 0)
  %471 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %295, double %275, <4 x double> %470, i32 0, i32 0, i32 0)
  %472 = extractelement <4 x double> %471, i64 0
  %473 = extractelement <4 x double> %471, i64 1
  %474 = extractelement <4 x double> %471, i64 2
  %475 = extractelement <4 x double> %471, i64 3
  %476 = insertelement <4 x double> poison, double %218, i64 0
  %477 = insertelement <4 x double> %476, double %219, i64 1
  %478 = insertelement <4 x double> %477, double %220, i64 2
  %479 = insertelement <4 x double> %478, double %221, i64 3
  %480 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %297, double %251, <4 x double> %479, i32 0, i32 0, i32 0)
  %481 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %299, double %259, <4 x double> %480, i32 0, i32 0, i32 0)
  %482 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %301, double %267, <4 x double> %481, i32 0, i32 0, i32 0)
  %483 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %303, double %275, <4 x double> %482, i32 0, i32 0, i32 0)
  %484 = extractelement <4 x double> %483, i64 0
  %485 = extractelement <4 x double> %483, i64 1
  %486 = extractelement <4 x double> %483, i64 2
  %487 = extractelement <4 x double> %483, i64 3
  %488 = insertelement <4 x double> poison, double %222, i64 0
  %489 = insertelement <4 x double> %488, double %223, i64 1
  %490 = insertelement <4 x double> %489, double %224, i64 2
  %491 = insertelement <4 x double> %490, double %225, i64 3
  %492 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %305, double %251, <4 x double> %491, i32 0, i32 0, i32 0)
  %493 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %307, double %259, <4 x double> %492, i32 0, i32 0, i32 0)
  %494 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %309, double %267, <4 x double> %493, i32 0, i32 0, i32 0)
  %495 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %311, double %275, <4 x double> %494, i32 0, i32 0, i32 0)
  %496 = extractelement <4 x double> %495, i64 0
  %497 = extractelement <4 x double> %495, i64 1
  %498 = extractelement <4 x double> %495, i64 2
  %499 = extractelement <4 x double> %495, i64 3
  %500 = insertelement <4 x double> poison, double %226, i64 0
  %501 = insertelement <4 x double> %500, double %227, i64 1
  %502 = insertelement <4 x double> %501, double %228, i64 2
  %503 = insertelement <4 x double> %502, double %229, i64 3
  %504 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %313, double %251, <4 x double> %503, i32 0, i32 0, i32 0)
  %505 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %315, double %259, <4 x double> %504, i32 0, i32 0, i32 0)
  %506 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %317, double %267, <4 x double> %505, i32 0, i32 0, i32 0)
  %507 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %319, double %275, <4 x double> %506, i32 0, i32 0, i32 0)
  %508 = extractelement <4 x double> %507, i64 0
  %509 = extractelement <4 x double> %507, i64 1
  %510 = extractelement <4 x double> %507, i64 2
  %511 = extractelement <4 x double> %507, i64 3
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %512 = shufflevector <2 x double> %237, <2 x double> poison, <1 x i32> zeroinitializer
  store <1 x double> %512, ptr addrspace(3) %97, align 8
  %513 = shufflevector <2 x double> %239, <2 x double> poison, <1 x i32> zeroinitializer
  store <1 x double> %513, ptr addrspace(3) %99, align 8
  %514 = shufflevector <2 x double> %241, <2 x double> poison, <1 x i32> zeroinitializer
  store <1 x double> %514, ptr addrspace(3) %101, align 8
  %515 = shufflevector <2 x double> %243, <2 x double> poison, <1 x i32> zeroinitializer
  store <1 x double> %515, ptr addrspace(3) %103, align 8
  %516 = shufflevector <2 x double> %237, <2 x double> poison, <1 x i32> <i32 1>
  store <1 x double> %516, ptr addrspace(3) %106, align 8
  %517 = shufflevector <2 x double> %239, <2 x double> poison, <1 x i32> <i32 1>
  store <1 x double> %517, ptr addrspace(3) %108, align 8
  %518 = shufflevector <2 x double> %241, <2 x double> poison, <1 x i32> <i32 1>
  store <1 x double> %518, ptr addrspace(3) %110, align 8
  %519 = shufflevector <2 x double> %243, <2 x double> poison, <1 x i32> <i32 1>
  store <1 x double> %519, ptr addrspace(3) %112, align 8
  store <2 x double> %281, ptr addrspace(3) %114, align 16
  store <2 x double> %283, ptr addrspace(3) %115, align 16
  store <2 x double> %285, ptr addrspace(3) %116, align 16
  store <2 x double> %287, ptr addrspace(3) %118, align 16
  %520 = icmp slt i32 %231, %119
  br i1 %520, label %165, label %._crit_edge

._crit_edge:                                      ; preds = %165, %11
  %521 = phi double [ 0.000000e+00, %11 ], [ %328, %165 ]
  %522 = phi double [ 0.000000e+00, %11 ], [ %329, %165 ]
  %523 = phi double [ 0.000000e+00, %11 ], [ %330, %165 ]
  %524 = phi double [ 0.000000e+00, %11 ], [ %331, %165 ]
  %525 = phi double [ 0.000000e+00, %11 ], [ %340, %165 ]
  %526 = phi double [ 0.000000e+00, %11 ], [ %341, %165 ]
  %527 = phi double [ 0.000000e+00, %11 ], [ %342, %165 ]
  %528 = phi double [ 0.000000e+00, %11 ], [ %343, %165 ]
  %529 = phi double [ 0.000000e+00, %11 ], [ %352, %165 ]
  %530 = phi double [ 0.000000e+00, %11 ], [ %353, %165 ]
  %531 = phi double [ 0.000000e+00, %11 ], [ %354, %165 ]
  %532 = phi double [ 0.000000e+00, %11 ], [ %355, %165 ]
  %533 = phi double [ 0.000000e+00, %11 ], [ %364, %165 ]
  %534 = phi double [ 0.000000e+00, %11 ], [ %365, %165 ]
  %535 = phi double [ 0.000000e+00, %11 ], [ %366, %165 ]
  %536 = phi double [ 0.000000e+00, %11 ], [ %367, %165 ]
  %537 = phi double [ 0.000000e+00, %11 ], [ %376, %165 ]
  %538 = phi double [ 0.000000e+00, %11 ], [ %377, %165 ]
  %539 = phi double [ 0.000000e+00, %11 ], [ %378, %165 ]
  %540 = phi double [ 0.000000e+00, %11 ], [ %379, %165 ]
  %541 = phi double [ 0.000000e+00, %11 ], [ %388, %165 ]
  %542 = phi double [ 0.000000e+00, %11 ], [ %389, %165 ]
  %543 = phi double [ 0.000000e+00, %11 ], [ %390, %165 ]
  %544 = phi double [ 0.000000e+00, %11 ], [ %391, %165 ]
  %545 = phi double [ 0.000000e+00, %11 ], [ %400, %165 ]
  %546 = phi double [ 0.000000e+00, %11 ], [ %401, %165 ]
  %547 = phi double [ 0.000000e+00, %11 ], [ %402, %165 ]
  %548 = phi double [ 0.000000e+00, %11 ], [ %403, %165 ]
  %549 = phi double [ 0.000000e+00, %11 ], [ %412, %165 ]
  %550 = phi double [ 0.000000e+00, %11 ], [ %413, %165 ]
  %551 = phi double [ 0.000000e+00, %11 ], [ %414, %165 ]
  %552 = phi double [ 0.000000e+00, %11 ], [ %415, %165 ]
  %553 = phi double [ 0.000000e+00, %11 ], [ %424, %165 ]
  %554 = phi double [ 0.000000e+00, %11 ], [ %425, %165 ]
  %555 = phi double [ 0.000000e+00, %11 ], [ %426, %165 ]
  %556 = phi double [ 0.000000e+00, %11 ], [ %427, %165 ]
  %557 = phi double [ 0.000000e+00, %11 ], [ %436, %165 ]
  %558 = phi double [ 0.000000e+00, %11 ], [ %437, %165 ]
  %559 = phi double [ 0.000000e+00, %11 ], [ %438, %165 ]
  %560 = phi double [ 0.000000e+00, %11 ], [ %439, %165 ]
  %561 = phi double [ 0.000000e+00, %11 ], [ %448, %165 ]
  %562 = phi double [ 0.000000e+00, %11 ], [ %449, %165 ]
  %563 = phi double [ 0.000000e+00, %11 ], [ %450, %165 ]
  %564 = phi double [ 0.000000e+00, %11 ], [ %451, %165 ]
  %565 = phi double [ 0.000000e+00, %11 ], [ %460, %165 ]
  %566 = phi double [ 0.000000e+00, %11 ], [ %461, %165 ]
  %567 = phi double [ 0.000000e+00, %11 ], [ %462, %165 ]
  %568 = phi double [ 0.000000e+00, %11 ], [ %463, %165 ]
  %569 = phi double [ 0.000000e+00, %11 ], [ %472, %165 ]
  %570 = phi double [ 0.000000e+00, %11 ], [ %473, %165 ]
  %571 = phi double [ 0.000000e+00, %11 ], [ %474, %165 ]
  %572 = phi double [ 0.000000e+00, %11 ], [ %475, %165 ]
  %573 = phi double [ 0.000000e+00, %11 ], [ %484, %165 ]
  %574 = phi double [ 0.000000e+00, %11 ], [ %485, %165 ]
  %575 = phi double [ 0.000000e+00, %11 ], [ %486, %165 ]
  %576 = phi double [ 0.000000e+00, %11 ], [ %487, %165 ]
  %577 = phi double [ 0.000000e+00, %11 ], [ %496, %165 ]
  %578 = phi double [ 0.000000e+00, %11 ], [ %497, %165 ]
  %579 = phi double [ 0.000000e+00, %11 ], [ %498, %165 ]
  %580 = phi double [ 0.000000e+00, %11 ], [ %499, %165 ]
  %581 = phi double [ 0.000000e+00, %11 ], [ %508, %165 ]
  %582 = phi double [ 0.000000e+00, %11 ], [ %509, %165 ]
  %583 = phi double [ 0.000000e+00, %11 ], [ %510, %165 ]
  %584 = phi double [ 0.000000e+00, %11 ], [ %511, %165 ]
  %585 = add i32 %5, 15
  %586 = icmp sgt i32 %585, 15
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  br i1 %586, label %587, label %._crit_edge._crit_edge

587:                                              ; preds = %._crit_edge
  %588 = lshr exact i32 %36, 1
  %589 = shl nuw nsw i32 %37, 5
  %590 = shl nuw nsw i32 %34, 7
  %591 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 16384), i32 %588
  %592 = getelementptr inbounds nuw i8, ptr addrspace(3) %591, i32 %589
  %593 = getelementptr inbounds nuw i8, ptr addrspace(3) %592, i32 %590
  %594 = getelementptr inbounds nuw i8, ptr addrspace(3) %593, i32 12384
  %595 = load <1 x double>, ptr addrspace(3) %594, align 8
  %596 = extractelement <1 x double> %595, i64 0
  %597 = getelementptr inbounds nuw i8, ptr addrspace(3) %593, i32 12352
  %598 = load <1 x double>, ptr addrspace(3) %597, align 8
  %599 = extractelement <1 x double> %598, i64 0
  %600 = getelementptr inbounds nuw i8, ptr addrspace(3) %593, i32 12320
  %601 = load <1 x double>, ptr addrspace(3) %600, align 8
  %602 = extractelement <1 x double> %601, i64 0
  %603 = getelementptr inbounds nuw i8, ptr addrspace(3) %593, i32 12288
  %604 = load <1 x double>, ptr addrspace(3) %603, align 8
  %605 = extractelement <1 x double> %604, i64 0
  %606 = getelementptr inbounds nuw i8, ptr addrspace(3) %593, i32 8288
  %607 = load <1 x double>, ptr addrspace(3) %606, align 8
  %608 = extractelement <1 x double> %607, i64 0
  %609 = getelementptr inbounds nuw i8, ptr addrspace(3) %593, i32 8256
  %610 = load <1 x double>, ptr addrspace(3) %609, align 8
  %611 = extractelement <1 x double> %610, i64 0
  %612 = getelementptr inbounds nuw i8, ptr addrspace(3) %593, i32 8224
  %613 = load <1 x double>, ptr addrspace(3) %612, align 8
  %614 = extractelement <1 x double> %613, i64 0
  %615 = getelementptr inbounds nuw i8, ptr addrspace(3) %593, i32 8192
  %616 = load <1 x double>, ptr addrspace(3) %615, align 8
  %617 = extractelement <1 x double> %616, i64 0
  %618 = getelementptr inbounds nuw i8, ptr addrspace(3) %593, i32 4192
  %619 = load <1 x double>, ptr addrspace(3) %618, align 8
  %620 = extractelement <1 x double> %619, i64 0
  %621 = getelementptr inbounds nuw i8, ptr addrspace(3) %593, i32 4160
  %622 = load <1 x double>, ptr addrspace(3) %621, align 8
  %623 = extractelement <1 x double> %622, i64 0
  %624 = getelementptr inbounds nuw i8, ptr addrspace(3) %593, i32 4128
  %625 = load <1 x double>, ptr addrspace(3) %624, align 8
  %626 = extractelement <1 x double> %625, i64 0
  %627 = getelementptr inbounds nuw i8, ptr addrspace(3) %593, i32 4096
  %628 = load <1 x double>, ptr addrspace(3) %627, align 8
  %629 = extractelement <1 x double> %628, i64 0
  %630 = getelementptr inbounds nuw i8, ptr addrspace(3) %593, i32 96
  %631 = load <1 x double>, ptr addrspace(3) %630, align 8
  %632 = extractelement <1 x double> %631, i64 0
  %633 = getelementptr inbounds nuw i8, ptr addrspace(3) %593, i32 64
  %634 = load <1 x double>, ptr addrspace(3) %633, align 8
  %635 = extractelement <1 x double> %634, i64 0
  %636 = getelementptr inbounds nuw i8, ptr addrspace(3) %593, i32 32
  %637 = load <1 x double>, ptr addrspace(3) %636, align 8
  %638 = extractelement <1 x double> %637, i64 0
  %639 = load <1 x double>, ptr addrspace(3) %593, align 8
  %640 = extractelement <1 x double> %639, i64 0
  %641 = shl nuw nsw i32 %35, 4
  %642 = mul nuw nsw i32 %34, 136
  %643 = xor i32 %642, %588
  %644 = or disjoint i32 %643, %641
  %645 = xor i32 %644, 96
  %646 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %645
  %647 = getelementptr inbounds nuw i8, ptr addrspace(3) %646, i32 12288
  %648 = load <1 x double>, ptr addrspace(3) %647, align 8
  %649 = extractelement <1 x double> %648, i64 0
  %650 = getelementptr inbounds nuw i8, ptr addrspace(3) %646, i32 8192
  %651 = load <1 x double>, ptr addrspace(3) %650, align 8
  %652 = extractelement <1 x double> %651, i64 0
  %653 = getelementptr inbounds nuw i8, ptr addrspace(3) %646, i32 4096
  %654 = load <1 x double>, ptr addrspace(3) %653, align 8
  %655 = extractelement <1 x double> %654, i64 0
  %656 = load <1 x double>, ptr addrspace(3) %646, align 8
  %657 = extractelement <1 x double> %656, i64 0
  %658 = xor i32 %644, 64
  %659 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %658
  %660 = getelementptr inbounds nuw i8, ptr addrspace(3) %659, i32 12288
  %661 = load <1 x double>, ptr addrspace(3) %660, align 8
  %662 = extractelement <1 x double> %661, i64 0
  %663 = getelementptr inbounds nuw i8, ptr addrspace(3) %659, i32 8192
  %664 = load <1 x double>, ptr addrspace(3) %663, align 8
  %665 = extractelement <1 x double> %664, i64 0
  %666 = getelementptr inbounds nuw i8, ptr addrspace(3) %659, i32 4096
  %667 = load <1 x double>, ptr addrspace(3) %666, align 8
  %668 = extractelement <1 x double> %667, i64 0
  %669 = load <1 x double>, ptr addrspace(3) %659, align 8
  %670 = extractelement <1 x double> %669, i64 0
  %671 = xor i32 %644, 32
  %672 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %671
  %673 = getelementptr inbounds nuw i8, ptr addrspace(3) %672, i32 12288
  %674 = load <1 x double>, ptr addrspace(3) %673, align 8
  %675 = extractelement <1 x double> %674, i64 0
  %676 = getelementptr inbounds nuw i8, ptr addrspace(3) %672, i32 8192
  %677 = load <1 x double>, ptr addrspace(3) %676, align 8
  %678 = extractelement <1 x double> %677, i64 0
  %679 = getelementptr inbounds nuw i8, ptr addrspace(3) %672, i32 4096
  %680 = load <1 x double>, ptr addrspace(3) %679, align 8
  %681 = extractelement <1 x double> %680, i64 0
  %682 = load <1 x double>, ptr addrspace(3) %672, align 8
  %683 = extractelement <1 x double> %682, i64 0
  %684 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %644
  %685 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 12288
  %686 = load <1 x double>, ptr addrspace(3) %685, align 8
  %687 = extractelement <1 x double> %686, i64 0
  %688 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 8192
  %689 = load <1 x double>, ptr addrspace(3) %688, align 8
  %690 = extractelement <1 x double> %689, i64 0
  %691 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 4096
  %692 = load <1 x double>, ptr addrspace(3) %691, align 8
  %693 = extractelement <1 x double> %692, i64 0
  %694 = load <1 x double>, ptr addrspace(3) %684, align 8
  %695 = extractelement <1 x double> %694, i64 0
  %696 = insertelement <4 x double> poison, double %521, i64 0
  %697 = insertelement <4 x double> %696, double %522, i64 1
  %698 = insertelement <4 x double> %697, double %523, i64 2
  %699 = insertelement <4 x double> %698, double %524, i64 3
  %700 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %640, double %695, <4 x double> %699, i32 0, i32 0, i32 0)
  %701 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %638, double %683, <4 x double> %700, i32 0, i32 0, i32 0)
  %702 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %635, double %670, <4 x double> %701, i32 0, i32 0, i32 0)
  %703 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %632, double %657, <4 x double> %702, i32 0, i32 0, i32 0)
  %704 = extractelement <4 x double> %703, i64 0
  %705 = extractelement <4 x double> %703, i64 1
  %706 = extractelement <4 x double> %703, i64 2
  %707 = extractelement <4 x double> %703, i64 3
  %708 = insertelement <4 x double> poison, double %525, i64 0
  %709 = insertelement <4 x double> %708, double %526, i64 1
  %710 = insertelement <4 x double> %709, double %527, i64 2
  %711 = insertelement <4 x double> %710, double %528, i64 3
  %712 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %629, double %695, <4 x double> %711, i32 0, i32 0, i32 0)
  %713 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %626, double %683, <4 x double> %712, i32 0, i32 0, i32 0)
  %714 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %623, double %670, <4 x double> %713, i32 0, i32 0, i32 0)
  %715 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %620, double %657, <4 x double> %714, i32 0, i32 0, i32 0)
  %716 = extractelement <4 x double> %715, i64 0
  %717 = extractelement <4 x double> %715, i64 1
  %718 = extractelement <4 x double> %715, i64 2
  %719 = extractelement <4 x double> %715, i64 3
  %720 = insertelement <4 x double> poison, double %529, i64 0
  %721 = insertelement <4 x double> %720, double %530, i64 1
  %722 = insertelement <4 x double> %721, double %531, i64 2
  %723 = insertelement <4 x double> %722, double %532, i64 3
  %724 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %617, double %695, <4 x double> %723, i32 0, i32 0, i32 0)
  %725 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %614, double %683, <4 x double> %724, i32 0, i32 0, i32 0)
  %726 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %611, double %670, <4 x double> %725, i32 0, i32 0, i32 0)
  %727 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %608, double %657, <4 x double> %726, i32 0, i32 0, i32 0)
  %728 = extractelement <4 x double> %727, i64 0
  %729 = extractelement <4 x double> %727, i64 1
  %730 = extractelement <4 x double> %727, i64 2
  %731 = extractelement <4 x double> %727, i64 3
  %732 = insertelement <4 x double> poison, double %533, i64 0
  %733 = insertelement <4 x double> %732, double %534, i64 1
  %734 = insertelement <4 x double> %733, double %535, i64 2
  %735 = insertelement <4 x double> %734, double %536, i64 3
  %736 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %605, double %695, <4 x double> %735, i32 0, i32 0, i32 0)
  %737 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %602, double %683, <4 x double> %736, i32 0, i32 0, i32 0)
  %738 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %599, double %670, <4 x double> %737, i32 0, i32 0, i32 0)
  %739 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %596, double %657, <4 x double> %738, i32 0, i32 0, i32 0)
  %740 = extractelement <4 x double> %739, i64 0
  %741 = extractelement <4 x double> %739, i64 1
  %742 = extractelement <4 x double> %739, i64 2
  %743 = extractelement <4 x double> %739, i64 3
  %744 = insertelement <4 x double> poison, double %537, i64 0
  %745 = insertelement <4 x double> %744, double %538, i64 1
  %746 = insertelement <4 x double> %745, double %539, i64 2
  %747 = insertelement <4 x double> %746, double %540, i64 3
  %748 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %640, double %693, <4 x double> %747, i32 0, i32 0, i32 0)
  %749 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %638, double %681, <4 x double> %748, i32 0, i32 0, i32 0)
  %750 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %635, double %668, <4 x double> %749, i32 0, i32 0, i32 0)
  %751 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %632, double %655, <4 x double> %750, i32 0, i32 0, i32 0)
  %752 = extractelement <4 x double> %751, i64 0
  %753 = extractelement <4 x double> %751, i64 1
  %754 = extractelement <4 x double> %751, i64 2
  %755 = extractelement <4 x double> %751, i64 3
  %756 = insertelement <4 x double> poison, double %541, i64 0
  %757 = insertelement <4 x double> %756, double %542, i64 1
  %758 = insertelement <4 x double> %757, double %543, i64 2
  %759 = insertelement <4 x double> %758, double %544, i64 3
  %760 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %629, double %693, <4 x double> %759, i32 0, i32 0, i32 0)
  %761 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %626, double %681, <4 x double> %760, i32 0, i32 0, i32 0)
  %762 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %623, double %668, <4 x double> %761, i32 0, i32 0, i32 0)
  %763 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %620, double %655, <4 x double> %762, i32 0, i32 0, i32 0)
  %764 = extractelement <4 x double> %763, i64 0
  %765 = extractelement <4 x double> %763, i64 1
  %766 = extractelement <4 x double> %763, i64 2
  %767 = extractelement <4 x double> %763, i64 3
  %768 = insertelement <4 x double> poison, double %545, i64 0
  %769 = insertelement <4 x double> %768, double %546, i64 1
  %770 = insertelement <4 x double> %769, double %547, i64 2
  %771 = insertelement <4 x double> %770, double %548, i64 3
  %772 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %617, double %693, <4 x double> %771, i32 0, i32 0, i32 0)
  %773 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %614, double %681, <4 x double> %772, i32 0, i32 0, i32 0)
  %774 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %611, double %668, <4 x double> %773, i32 0, i32 0, i32 0)
  %775 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %608, double %655, <4 x double> %774, i32 0, i32 0, i32 0)
  %776 = extractelement <4 x double> %775, i64 0
  %777 = extractelement <4 x double> %775, i64 1
  %778 = extractelement <4 x double> %775, i64 2
  %779 = extractelement <4 x double> %775, i64 3
  %780 = insertelement <4 x double> poison, double %549, i64 0
  %781 = insertelement <4 x double> %780, double %550, i64 1
  %782 = insertelement <4 x double> %781, double %551, i64 2
  %783 = insertelement <4 x double> %782, double %552, i64 3
  %784 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %605, double %693, <4 x double> %783, i32 0, i32 0, i32 0)
  %785 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %602, double %681, <4 x double> %784, i32 0, i32 0, i32 0)
  %786 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %599, double %668, <4 x double> %785, i32 0, i32 0, i32 0)
  %787 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %596, double %655, <4 x double> %786, i32 0, i32 0, i32 0)
  %788 = extractelement <4 x double> %787, i64 0
  %789 = extractelement <4 x double> %787, i64 1
  %790 = extractelement <4 x double> %787, i64 2
  %791 = extractelement <4 x double> %787, i64 3
  %792 = insertelement <4 x double> poison, double %553, i64 0
  %793 = insertelement <4 x double> %792, double %554, i64 1
  %794 = insertelement <4 x double> %793, double %555, i64 2
  %795 = insertelement <4 x double> %794, double %556, i64 3
  %796 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %640, double %690, <4 x double> %795, i32 0, i32 0, i32 0)
  %797 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %638, double %678, <4 x double> %796, i32 0, i32 0, i32 0)
  %798 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %635, double %665, <4 x double> %797, i32 0, i32 0, i32 0)
  %799 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %632, double %652, <4 x double> %798, i32 0, i32 0, i32 0)
  %800 = extractelement <4 x double> %799, i64 0
  %801 = extractelement <4 x double> %799, i64 1
  %802 = extractelement <4 x double> %799, i64 2
  %803 = extractelement <4 x double> %799, i64 3
  %804 = insertelement <4 x double> poison, double %557, i64 0
  %805 = insertelement <4 x double> %804, double %558, i64 1
  %806 = insertelement <4 x double> %805, double %559, i64 2
  %807 = insertelement <4 x double> %806, double %560, i64 3
  %808 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %629, double %690, <4 x double> %807, i32 0, i32 0, i32 0)
  %809 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %626, double %678, <4 x double> %808, i32 0, i32 0, i32 0)
  %810 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %623, double %665, <4 x double> %809, i32 0, i32 0, i32 0)
  %811 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %620, double %652, <4 x double> %810, i32 0, i32 0, i32 0)
  %812 = extractelement <4 x double> %811, i64 0
  %813 = extractelement <4 x double> %811, i64 1
  %814 = extractelement <4 x double> %811, i64 2
  %815 = extractelement <4 x double> %811, i64 3
  %816 = insertelement <4 x double> poison, double %561, i64 0
  %817 = insertelement <4 x double> %816, double %562, i64 1
  %818 = insertelement <4 x double> %817, double %563, i64 2
  %819 = insertelement <4 x double> %818, double %564, i64 3
  %820 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %617, double %690, <4 x double> %819, i32 0, i32 0, i32 0)
  %821 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %614, double %678, <4 x double> %820, i32 0, i32 0, i32 0)
  %822 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %611, double %665, <4 x double> %821, i32 0, i32 0, i32 0)
  %823 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %608, double %652, <4 x double> %822, i32 0, i32 0, i32 0)
  %824 = extractelement <4 x double> %823, i64 0
  %825 = extractelement <4 x double> %823, i64 1
  %826 = extractelement <4 x double> %823, i64 2
  %827 = extractelement <4 x double> %823, i64 3
  %828 = insertelement <4 x double> poison, double %565, i64 0
  %829 = insertelement <4 x double> %828, double %566, i64 1
  %830 = insertelement <4 x double> %829, double %567, i64 2
  %831 = insertelement <4 x double> %830, double %568, i64 3
  %832 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %605, double %690, <4 x double> %831, i32 0, i32 0, i32 0)
  %833 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %602, double %678, <4 x double> %832, i32 0, i32 0, i32 0)
  %834 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %599, double %665, <4 x double> %833, i32 0, i32 0, i32 0)
  %835 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %596, double %652, <4 x double> %834, i32 0, i32 0, i32 0)
  %836 = extractelement <4 x double> %835, i64 0
  %837 = extractelement <4 x double> %835, i64 1
  %838 = extractelement <4 x double> %835, i64 2
  %839 = extractelement <4 x double> %835, i64 3
  %840 = insertelement <4 x double> poison, double %569, i64 0
  %841 = insertelement <4 x double> %840, double %570, i64 1
  %842 = insertelement <4 x double> %841, double %571, i64 2
  %843 = insertelement <4 x double> %842, double %572, i64 3
  %844 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %640, double %687, <4 x double> %843, i32 0, i32 0, i32 0)
  %845 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %638, double %675, <4 x double> %844, i32 0, i32 0, i32 0)
  %846 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %635, double %662, <4 x double> %845, i32 0, i32 0, i32 0)
  %847 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %632, double %649, <4 x double> %846, i32 0, i32 0, i32 0)
  %848 = extractelement <4 x double> %847, i64 0
  %849 = extractelement <4 x double> %847, i64 1
  %850 = extractelement <4 x double> %847, i64 2
  %851 = extractelement <4 x double> %847, i64 3
  %852 = insertelement <4 x double> poison, double %573, i64 0
  %853 = insertelement <4 x double> %852, double %574, i64 1
  %854 = insertelement <4 x double> %853, double %575, i64 2
  %855 = insertelement <4 x double> %854, double %576, i64 3
  %856 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %629, double %687, <4 x double> %855, i32 0, i32 0, i32 0)
  %857 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %626, double %675, <4 x double> %856, i32 0, i32 0, i32 0)
  %858 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %623, double %662, <4 x double> %857, i32 0, i32 0, i32 0)
  %859 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %620, double %649, <4 x double> %858, i32 0, i32 0, i32 0)
  %860 = extractelement <4 x double> %859, i64 0
  %861 = extractelement <4 x double> %859, i64 1
  %862 = extractelement <4 x double> %859, i64 2
  %863 = extractelement <4 x double> %859, i64 3
  %864 = insertelement <4 x double> poison, double %577, i64 0
  %865 = insertelement <4 x double> %864, double %578, i64 1
  %866 = insertelement <4 x double> %865, double %579, i64 2
  %867 = insertelement <4 x double> %866, double %580, i64 3
  %868 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %617, double %687, <4 x double> %867, i32 0, i32 0, i32 0)
  %869 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %614, double %675, <4 x double> %868, i32 0, i32 0, i32 0)
  %870 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %611, double %662, <4 x double> %869, i32 0, i32 0, i32 0)
  %871 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %608, double %649, <4 x double> %870, i32 0, i32 0, i32 0)
  %872 = extractelement <4 x double> %871, i64 0
  %873 = extractelement <4 x double> %871, i64 1
  %874 = extractelement <4 x double> %871, i64 2
  %875 = extractelement <4 x double> %871, i64 3
  %876 = insertelement <4 x double> poison, double %581, i64 0
  %877 = insertelement <4 x double> %876, double %582, i64 1
  %878 = insertelement <4 x double> %877, double %583, i64 2
  %879 = insertelement <4 x double> %878, double %584, i64 3
  %880 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %605, double %687, <4 x double> %879, i32 0, i32 0, i32 0)
  %881 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %602, double %675, <4 x double> %880, i32 0, i32 0, i32 0)
  %882 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %599, double %662, <4 x double> %881, i32 0, i32 0, i32 0)
  %883 = tail call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %596, double %649, <4 x double> %882, i32 0, i32 0, i32 0)
  %884 = extractelement <4 x double> %883, i64 0
  %885 = extractelement <4 x double> %883, i64 1
  %886 = extractelement <4 x double> %883, i64 2
  %887 = extractelement <4 x double> %883, i64 3
  br label %._crit_edge._crit_edge

._crit_edge._crit_edge:                           ; preds = %._crit_edge, %587
  %888 = phi double [ %887, %587 ], [ %584, %._crit_edge ]
  %889 = phi double [ %886, %587 ], [ %583, %._crit_edge ]
  %890 = phi double [ %885, %587 ], [ %582, %._crit_edge ]
  %891 = phi double [ %884, %587 ], [ %581, %._crit_edge ]
  %892 = phi double [ %875, %587 ], [ %580, %._crit_edge ]
  %893 = phi double [ %874, %587 ], [ %579, %._crit_edge ]
  %894 = phi double [ %873, %587 ], [ %578, %._crit_edge ]
  %895 = phi double [ %872, %587 ], [ %577, %._crit_edge ]
  %896 = phi double [ %863, %587 ], [ %576, %._crit_edge ]
  %897 = phi double [ %862, %587 ], [ %575, %._crit_edge ]
  %898 = phi double [ %861, %587 ], [ %574, %._crit_edge ]
  %899 = phi double [ %860, %587 ], [ %573, %._crit_edge ]
  %900 = phi double [ %851, %587 ], [ %572, %._crit_edge ]
  %901 = phi double [ %850, %587 ], [ %571, %._crit_edge ]
  %902 = phi double [ %849, %587 ], [ %570, %._crit_edge ]
  %903 = phi double [ %848, %587 ], [ %569, %._crit_edge ]
  %904 = phi double [ %839, %587 ], [ %568, %._crit_edge ]
  %905 = phi double [ %838, %587 ], [ %567, %._crit_edge ]
  %906 = phi double [ %837, %587 ], [ %566, %._crit_edge ]
  %907 = phi double [ %836, %587 ], [ %565, %._crit_edge ]
  %908 = phi double [ %827, %587 ], [ %564, %._crit_edge ]
  %909 = phi double [ %826, %587 ], [ %563, %._crit_edge ]
  %910 = phi double [ %825, %587 ], [ %562, %._crit_edge ]
  %911 = phi double [ %824, %587 ], [ %561, %._crit_edge ]
  %912 = phi double [ %815, %587 ], [ %560, %._crit_edge ]
  %913 = phi double [ %814, %587 ], [ %559, %._crit_edge ]
  %914 = phi double [ %813, %587 ], [ %558, %._crit_edge ]
  %915 = phi double [ %812, %587 ], [ %557, %._crit_edge ]
  %916 = phi double [ %803, %587 ], [ %556, %._crit_edge ]
  %917 = phi double [ %802, %587 ], [ %555, %._crit_edge ]
  %918 = phi double [ %801, %587 ], [ %554, %._crit_edge ]
  %919 = phi double [ %800, %587 ], [ %553, %._crit_edge ]
  %920 = phi double [ %791, %587 ], [ %552, %._crit_edge ]
  %921 = phi double [ %790, %587 ], [ %551, %._crit_edge ]
  %922 = phi double [ %789, %587 ], [ %550, %._crit_edge ]
  %923 = phi double [ %788, %587 ], [ %549, %._crit_edge ]
  %924 = phi double [ %779, %587 ], [ %548, %._crit_edge ]
  %925 = phi double [ %778, %587 ], [ %547, %._crit_edge ]
  %926 = phi double [ %777, %587 ], [ %546, %._crit_edge ]
  %927 = phi double [ %776, %587 ], [ %545, %._crit_edge ]
  %928 = phi double [ %767, %587 ], [ %544, %._crit_edge ]
  %929 = phi double [ %766, %587 ], [ %543, %._crit_edge ]
  %930 = phi double [ %765, %587 ], [ %542, %._crit_edge ]
  %931 = phi double [ %764, %587 ], [ %541, %._crit_edge ]
  %932 = phi double [ %755, %587 ], [ %540, %._crit_edge ]
  %933 = phi double [ %754, %587 ], [ %539, %._crit_edge ]
  %934 = phi double [ %753, %587 ], [ %538, %._crit_edge ]
  %935 = phi double [ %752, %587 ], [ %537, %._crit_edge ]
  %936 = phi double [ %743, %587 ], [ %536, %._crit_edge ]
  %937 = phi double [ %742, %587 ], [ %535, %._crit_edge ]
  %938 = phi double [ %741, %587 ], [ %534, %._crit_edge ]
  %939 = phi double [ %740, %587 ], [ %533, %._crit_edge ]
  %940 = phi double [ %731, %587 ], [ %532, %._crit_edge ]
  %941 = phi double [ %730, %587 ], [ %531, %._crit_edge ]
  %942 = phi double [ %729, %587 ], [ %530, %._crit_edge ]
  %943 = phi double [ %728, %587 ], [ %529, %._crit_edge ]
  %944 = phi double [ %719, %587 ], [ %528, %._crit_edge ]
  %945 = phi double [ %718, %587 ], [ %527, %._crit_edge ]
  %946 = phi double [ %717, %587 ], [ %526, %._crit_edge ]
  %947 = phi double [ %716, %587 ], [ %525, %._crit_edge ]
  %948 = phi double [ %707, %587 ], [ %524, %._crit_edge ]
  %949 = phi double [ %706, %587 ], [ %523, %._crit_edge ]
  %950 = phi double [ %705, %587 ], [ %522, %._crit_edge ]
  %951 = phi double [ %704, %587 ], [ %521, %._crit_edge ]
  %952 = lshr exact i32 %37, 2
  %953 = lshr exact i32 %36, 4
  %954 = or disjoint i32 %952, %953
  %955 = or disjoint i32 %954, 108
  %956 = or disjoint i32 %954, 104
  %957 = or disjoint i32 %954, 100
  %958 = or disjoint i32 %954, 96
  %959 = or disjoint i32 %954, 76
  %960 = or disjoint i32 %954, 72
  %961 = or disjoint i32 %954, 68
  %962 = or disjoint i32 %954, 64
  %963 = or disjoint i32 %954, 44
  %964 = or disjoint i32 %954, 40
  %965 = or disjoint i32 %954, 36
  %966 = or disjoint i32 %954, 32
  %967 = or disjoint i32 %954, 12
  %968 = or disjoint i32 %954, 8
  %969 = or disjoint i32 %954, 4
  %970 = lshr exact i32 %35, 3
  %971 = or disjoint i32 %970, %34
  %972 = or disjoint i32 %971, 96
  %973 = or disjoint i32 %971, 64
  %974 = or disjoint i32 %971, 32
  %975 = mul i32 %26, %8
  %976 = mul i32 %8, %971
  %977 = mul i32 %8, %974
  %978 = mul i32 %8, %973
  %979 = mul i32 %8, %972
  %980 = add i32 %975, %27
  %981 = add i32 %980, %976
  %982 = add i32 %981, %954
  %983 = add i32 %981, %969
  %984 = add i32 %981, %968
  %985 = add i32 %981, %967
  %986 = add i32 %981, %966
  %987 = add i32 %981, %965
  %988 = add i32 %981, %964
  %989 = add i32 %981, %963
  %990 = add i32 %981, %962
  %991 = add i32 %981, %961
  %992 = add i32 %981, %960
  %993 = add i32 %981, %959
  %994 = add i32 %981, %958
  %995 = add i32 %981, %957
  %996 = add i32 %981, %956
  %997 = add i32 %981, %955
  %998 = add i32 %980, %977
  %999 = add i32 %998, %954
  %1000 = add i32 %998, %969
  %1001 = add i32 %998, %968
  %1002 = add i32 %998, %967
  %1003 = add i32 %998, %966
  %1004 = add i32 %998, %965
  %1005 = add i32 %998, %964
  %1006 = add i32 %998, %963
  %1007 = add i32 %998, %962
  %1008 = add i32 %998, %961
  %1009 = add i32 %998, %960
  %1010 = add i32 %998, %959
  %1011 = add i32 %998, %958
  %1012 = add i32 %998, %957
  %1013 = add i32 %998, %956
  %1014 = add i32 %998, %955
  %1015 = add i32 %980, %978
  %1016 = add i32 %1015, %954
  %1017 = add i32 %1015, %969
  %1018 = add i32 %1015, %968
  %1019 = add i32 %1015, %967
  %1020 = add i32 %1015, %966
  %1021 = add i32 %1015, %965
  %1022 = add i32 %1015, %964
  %1023 = add i32 %1015, %963
  %1024 = add i32 %1015, %962
  %1025 = add i32 %1015, %961
  %1026 = add i32 %1015, %960
  %1027 = add i32 %1015, %959
  %1028 = add i32 %1015, %958
  %1029 = add i32 %1015, %957
  %1030 = add i32 %1015, %956
  %1031 = add i32 %1015, %955
  %1032 = add i32 %980, %979
  %1033 = add i32 %1032, %954
  %1034 = add i32 %1032, %969
  %1035 = add i32 %1032, %968
  %1036 = add i32 %1032, %967
  %1037 = add i32 %1032, %966
  %1038 = add i32 %1032, %965
  %1039 = add i32 %1032, %964
  %1040 = add i32 %1032, %963
  %1041 = add i32 %1032, %962
  %1042 = add i32 %1032, %961
  %1043 = add i32 %1032, %960
  %1044 = add i32 %1032, %959
  %1045 = add i32 %1032, %958
  %1046 = add i32 %1032, %957
  %1047 = add i32 %1032, %956
  %1048 = add i32 %1032, %955
  %1049 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %2, i16 0, i64 2147483646, i32 159744)
  %1050 = shl i32 %982, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %951, ptr addrspace(8) %1049, i32 %1050, i32 0, i32 0)
  %1051 = shl i32 %983, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %950, ptr addrspace(8) %1049, i32 %1051, i32 0, i32 0)
  %1052 = shl i32 %984, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %949, ptr addrspace(8) %1049, i32 %1052, i32 0, i32 0)
  %1053 = shl i32 %985, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %948, ptr addrspace(8) %1049, i32 %1053, i32 0, i32 0)
  %1054 = shl i32 %986, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %947, ptr addrspace(8) %1049, i32 %1054, i32 0, i32 0)
  %1055 = shl i32 %987, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %946, ptr addrspace(8) %1049, i32 %1055, i32 0, i32 0)
  %1056 = shl i32 %988, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %945, ptr addrspace(8) %1049, i32 %1056, i32 0, i32 0)
  %1057 = shl i32 %989, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %944, ptr addrspace(8) %1049, i32 %1057, i32 0, i32 0)
  %1058 = shl i32 %990, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %943, ptr addrspace(8) %1049, i32 %1058, i32 0, i32 0)
  %1059 = shl i32 %991, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %942, ptr addrspace(8) %1049, i32 %1059, i32 0, i32 0)
  %1060 = shl i32 %992, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %941, ptr addrspace(8) %1049, i32 %1060, i32 0, i32 0)
  %1061 = shl i32 %993, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %940, ptr addrspace(8) %1049, i32 %1061, i32 0, i32 0)
  %1062 = shl i32 %994, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %939, ptr addrspace(8) %1049, i32 %1062, i32 0, i32 0)
  %1063 = shl i32 %995, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %938, ptr addrspace(8) %1049, i32 %1063, i32 0, i32 0)
  %1064 = shl i32 %996, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %937, ptr addrspace(8) %1049, i32 %1064, i32 0, i32 0)
  %1065 = shl i32 %997, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %936, ptr addrspace(8) %1049, i32 %1065, i32 0, i32 0)
  %1066 = shl i32 %999, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %935, ptr addrspace(8) %1049, i32 %1066, i32 0, i32 0)
  %1067 = shl i32 %1000, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %934, ptr addrspace(8) %1049, i32 %1067, i32 0, i32 0)
  %1068 = shl i32 %1001, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %933, ptr addrspace(8) %1049, i32 %1068, i32 0, i32 0)
  %1069 = shl i32 %1002, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %932, ptr addrspace(8) %1049, i32 %1069, i32 0, i32 0)
  %1070 = shl i32 %1003, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %931, ptr addrspace(8) %1049, i32 %1070, i32 0, i32 0)
  %1071 = shl i32 %1004, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %930, ptr addrspace(8) %1049, i32 %1071, i32 0, i32 0)
  %1072 = shl i32 %1005, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %929, ptr addrspace(8) %1049, i32 %1072, i32 0, i32 0)
  %1073 = shl i32 %1006, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %928, ptr addrspace(8) %1049, i32 %1073, i32 0, i32 0)
  %1074 = shl i32 %1007, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %927, ptr addrspace(8) %1049, i32 %1074, i32 0, i32 0)
  %1075 = shl i32 %1008, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %926, ptr addrspace(8) %1049, i32 %1075, i32 0, i32 0)
  %1076 = shl i32 %1009, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %925, ptr addrspace(8) %1049, i32 %1076, i32 0, i32 0)
  %1077 = shl i32 %1010, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %924, ptr addrspace(8) %1049, i32 %1077, i32 0, i32 0)
  %1078 = shl i32 %1011, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %923, ptr addrspace(8) %1049, i32 %1078, i32 0, i32 0)
  %1079 = shl i32 %1012, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %922, ptr addrspace(8) %1049, i32 %1079, i32 0, i32 0)
  %1080 = shl i32 %1013, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %921, ptr addrspace(8) %1049, i32 %1080, i32 0, i32 0)
  %1081 = shl i32 %1014, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %920, ptr addrspace(8) %1049, i32 %1081, i32 0, i32 0)
  %1082 = shl i32 %1016, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %919, ptr addrspace(8) %1049, i32 %1082, i32 0, i32 0)
  %1083 = shl i32 %1017, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %918, ptr addrspace(8) %1049, i32 %1083, i32 0, i32 0)
  %1084 = shl i32 %1018, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %917, ptr addrspace(8) %1049, i32 %1084, i32 0, i32 0)
  %1085 = shl i32 %1019, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %916, ptr addrspace(8) %1049, i32 %1085, i32 0, i32 0)
  %1086 = shl i32 %1020, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %915, ptr addrspace(8) %1049, i32 %1086, i32 0, i32 0)
  %1087 = shl i32 %1021, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %914, ptr addrspace(8) %1049, i32 %1087, i32 0, i32 0)
  %1088 = shl i32 %1022, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %913, ptr addrspace(8) %1049, i32 %1088, i32 0, i32 0)
  %1089 = shl i32 %1023, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %912, ptr addrspace(8) %1049, i32 %1089, i32 0, i32 0)
  %1090 = shl i32 %1024, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %911, ptr addrspace(8) %1049, i32 %1090, i32 0, i32 0)
  %1091 = shl i32 %1025, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %910, ptr addrspace(8) %1049, i32 %1091, i32 0, i32 0)
  %1092 = shl i32 %1026, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %909, ptr addrspace(8) %1049, i32 %1092, i32 0, i32 0)
  %1093 = shl i32 %1027, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %908, ptr addrspace(8) %1049, i32 %1093, i32 0, i32 0)
  %1094 = shl i32 %1028, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %907, ptr addrspace(8) %1049, i32 %1094, i32 0, i32 0)
  %1095 = shl i32 %1029, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %906, ptr addrspace(8) %1049, i32 %1095, i32 0, i32 0)
  %1096 = shl i32 %1030, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %905, ptr addrspace(8) %1049, i32 %1096, i32 0, i32 0)
  %1097 = shl i32 %1031, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %904, ptr addrspace(8) %1049, i32 %1097, i32 0, i32 0)
  %1098 = shl i32 %1033, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %903, ptr addrspace(8) %1049, i32 %1098, i32 0, i32 0)
  %1099 = shl i32 %1034, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %902, ptr addrspace(8) %1049, i32 %1099, i32 0, i32 0)
  %1100 = shl i32 %1035, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %901, ptr addrspace(8) %1049, i32 %1100, i32 0, i32 0)
  %1101 = shl i32 %1036, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %900, ptr addrspace(8) %1049, i32 %1101, i32 0, i32 0)
  %1102 = shl i32 %1037, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %899, ptr addrspace(8) %1049, i32 %1102, i32 0, i32 0)
  %1103 = shl i32 %1038, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %898, ptr addrspace(8) %1049, i32 %1103, i32 0, i32 0)
  %1104 = shl i32 %1039, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %897, ptr addrspace(8) %1049, i32 %1104, i32 0, i32 0)
  %1105 = shl i32 %1040, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %896, ptr addrspace(8) %1049, i32 %1105, i32 0, i32 0)
  %1106 = shl i32 %1041, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %895, ptr addrspace(8) %1049, i32 %1106, i32 0, i32 0)
  %1107 = shl i32 %1042, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %894, ptr addrspace(8) %1049, i32 %1107, i32 0, i32 0)
  %1108 = shl i32 %1043, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %893, ptr addrspace(8) %1049, i32 %1108, i32 0, i32 0)
  %1109 = shl i32 %1044, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %892, ptr addrspace(8) %1049, i32 %1109, i32 0, i32 0)
  %1110 = shl i32 %1045, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %891, ptr addrspace(8) %1049, i32 %1110, i32 0, i32 0)
  %1111 = shl i32 %1046, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %890, ptr addrspace(8) %1049, i32 %1111, i32 0, i32 0)
  %1112 = shl i32 %1047, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %889, ptr addrspace(8) %1049, i32 %1112, i32 0, i32 0)
  %1113 = shl i32 %1048, 3
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %888, ptr addrspace(8) %1049, i32 %1113, i32 0, i32 0)
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) readnone, i16, i64, i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) readonly captures(none), i32, i32, i32 immarg) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.waitcnt(i32 immarg) #3

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double, double, <4 x double>, i32 immarg, i32 immarg, i32 immarg) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.amdgcn.raw.ptr.buffer.store.f64(double, ptr addrspace(8) writeonly captures(none), i32, i32, i32 immarg) #6

attributes #0 = { nofree norecurse nounwind "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="1, 1" "denormal-fp-math-f32"="ieee" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn }
attributes #4 = { convergent mustprogress nocallback nofree nounwind willreturn }
attributes #5 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{i32 1, !"amdhsa_code_object_version", i32 500}
