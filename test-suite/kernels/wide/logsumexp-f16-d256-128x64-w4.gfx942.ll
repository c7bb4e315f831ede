; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@global_smem = external local_unnamed_addr addrspace(3) global [0 x i8], align 16

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.amdgcn.exp2.f32(float) #0

; Function Attrs: nofree norecurse nounwind
define amdgpu_kernel void @logsumexp(ptr addrspace(1) inreg readonly captures(none) %0, ptr addrspace(1) inreg readonly captures(none) %1, i32 inreg %2, ptr addrspace(1) inreg writeonly captures(none) %3, ptr addrspace(1) inreg readnone captures(none) %4, ptr addrspace(1) inreg readnone captures(none) %5) local_unnamed_addr #1 {
  %7 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %8 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %9 = and i32 %8, 255
  %10 = and i32 %8, 63
  %11 = lshr i32 %9, 6
  %12 = and i32 %8, 31
  %13 = shl i32 %7, 15
  %14 = shl nuw nsw i32 %8, 3
  %15 = and i32 %14, 2040
  %16 = or disjoint i32 %15, 2048
  %17 = or disjoint i32 %15, 4096
  %18 = or i32 %14, 6144
  %19 = or disjoint i32 %15, 8192
  %20 = or disjoint i32 %15, 10240
  %21 = or disjoint i32 %15, 12288
  %22 = or i32 %14, 14336
  %23 = or disjoint i32 %15, %13
  %24 = or disjoint i32 %16, %13
  %25 = or disjoint i32 %17, %13
  %26 = or disjoint i32 %18, %13
  %27 = or disjoint i32 %19, %13
  %28 = or disjoint i32 %20, %13
  %29 = or disjoint i32 %21, %13
  %30 = or disjoint i32 %22, %13
  %31 = or disjoint i32 %14, %13
  %32 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %0, i16 0, i64 2147483646, i32 159744)
  %33 = shl i32 %23, 1
  %34 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %33, i32 0, i32 0)
  %35 = shl i32 %24, 1
  %36 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %35, i32 0, i32 0)
  %37 = shl i32 %25, 1
  %38 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %37, i32 0, i32 0)
  %39 = shl i32 %26, 1
  %40 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %39, i32 0, i32 0)
  %41 = shl i32 %27, 1
  %42 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %41, i32 0, i32 0)
  %43 = shl i32 %28, 1
  %44 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %43, i32 0, i32 0)
  %45 = shl i32 %29, 1
  %46 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %45, i32 0, i32 0)
  %47 = shl i32 %30, 1
  %48 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %47, i32 0, i32 0)
  %49 = or disjoint i32 %33, 32768
  %50 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %49, i32 0, i32 0)
  %51 = or disjoint i32 %33, 36864
  %52 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %51, i32 0, i32 0)
  %53 = or disjoint i32 %33, 40960
  %54 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %53, i32 0, i32 0)
  %55 = shl i32 %31, 1
  %56 = or i32 %55, 45056
  %57 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %56, i32 0, i32 0)
  %58 = or disjoint i32 %33, 49152
  %59 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %58, i32 0, i32 0)
  %60 = or disjoint i32 %33, 53248
  %61 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %60, i32 0, i32 0)
  %62 = or disjoint i32 %33, 57344
  %63 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %62, i32 0, i32 0)
  %64 = or i32 %55, 61440
  %65 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %32, i32 %64, i32 0, i32 0)
  %66 = shl nuw nsw i32 %8, 4
  %67 = and i32 %66, 4080
  %68 = lshr i32 %8, 1
  %69 = and i32 %68, 112
  %70 = xor i32 %67, %69
  %71 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %70
  store <4 x i32> %34, ptr addrspace(3) %71, align 16
  %72 = getelementptr inbounds nuw i8, ptr addrspace(3) %71, i32 8192
  store <4 x i32> %38, ptr addrspace(3) %72, align 16
  %73 = getelementptr inbounds nuw i8, ptr addrspace(3) %71, i32 16384
  store <4 x i32> %42, ptr addrspace(3) %73, align 16
  %74 = getelementptr inbounds nuw i8, ptr addrspace(3) %71, i32 24576
  store <4 x i32> %46, ptr addrspace(3) %74, align 16
  %75 = getelementptr inbounds nuw i8, ptr addrspace(3) %71, i32 32768
  store <4 x i32> %50, ptr addrspace(3) %75, align 16
  %76 = getelementptr inbounds nuw i8, ptr addrspace(3) %71, i32 40960
  store <4 x i32> %54, ptr addrspace(3) %76, align 16
  %77 = getelementptr inbounds nuw i8, ptr addrspace(3) %71, i32 49152
  store <4 x i32> %59, ptr addrspace(3) %77, align 16
  %78 = getelementptr inbounds nuw i8, ptr addrspace(3) %71, i32 57344
  store <4 x i32> %63, ptr addrspace(3) %78, align 16
  %79 = xor i32 %70, 4224
  %80 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %79
  store <4 x i32> %36, ptr addrspace(3) %80, align 16
  %81 = getelementptr inbounds nuw i8, ptr addrspace(3) %80, i32 8192
  store <4 x i32> %40, ptr addrspace(3) %81, align 16
  %82 = getelementptr inbounds nuw i8, ptr addrspace(3) %80, i32 16384
  store <4 x i32> %44, ptr addrspace(3) %82, align 16
  %83 = getelementptr inbounds nuw i8, ptr addrspace(3) %80, i32 24576
  store <4 x i32> %48, ptr addrspace(3) %83, align 16
  %84 = getelementptr inbounds nuw i8, ptr addrspace(3) %80, i32 32768
  store <4 x i32> %52, ptr addrspace(3) %84, align 16
  %85 = getelementptr inbounds nuw i8, ptr addrspace(3) %80, i32 40960
  store <4 x i32> %57, ptr addrspace(3) %85, align 16
  %86 = getelementptr inbounds nuw i8, ptr addrspace(3) %80, i32 49152
  store <4 x i32> %61, ptr addrspace(3) %86, align 16
  %87 = getelementptr inbounds nuw i8, ptr addrspace(3) %80, i32 57344
  store <4 x i32> %65, ptr addrspace(3) %87, align 16
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %88 = shl nuw nsw i32 %12, 9
  %89 = and i32 %66, 240
  %90 = and i32 %68, 16
  %91 = and i32 %8, 128
  %92 = shl nuw nsw i32 %91, 7
  %93 = or disjoint i32 %88, %89
  %94 = xor i32 %93, %90
  %95 = or disjoint i32 %94, %92
  %96 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %95
  %97 = load <8 x half>, ptr addrspace(3) %96, align 16
  %98 = getelementptr inbounds nuw i8, ptr addrspace(3) %96, i32 256
  %99 = load <8 x half>, ptr addrspace(3) %98, align 16
  %100 = getelementptr inbounds nuw i8, ptr addrspace(3) %96, i32 32768
  %101 = load <8 x half>, ptr addrspace(3) %100, align 16
  %102 = getelementptr inbounds nuw i8, ptr addrspace(3) %96, i32 33024
  %103 = load <8 x half>, ptr addrspace(3) %102, align 16
  %104 = xor i32 %95, 32
  %105 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %104
  %106 = load <8 x half>, ptr addrspace(3) %105, align 16
  %107 = getelementptr inbounds nuw i8, ptr addrspace(3) %105, i32 256
  %108 = load <8 x half>, ptr addrspace(3) %107, align 16
  %109 = getelementptr inbounds nuw i8, ptr addrspace(3) %105, i32 32768
  %110 = load <8 x half>, ptr addrspace(3) %109, align 16
  %111 = getelementptr inbounds nuw i8, ptr addrspace(3) %105, i32 33024
  %112 = load <8 x half>, ptr addrspace(3) %111, align 16
  %113 = xor i32 %95, 64
  %114 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %113
  %115 = load <8 x half>, ptr addrspace(3) %114, align 16
  %116 = getelementptr inbounds nuw i8, ptr addrspace(3) %114, i32 256
  %117 = load <8 x half>, ptr addrspace(3) %116, align 16
  %118 = getelementptr inbounds nuw i8, ptr addrspace(3) %114, i32 32768
  %119 = load <8 x half>, ptr addrspace(3) %118, align 16
  %120 = getelementptr inbounds nuw i8, ptr addrspace(3) %114, i32 33024
  %121 = load <8 x half>, ptr addrspace(3) %120, align 16
  %122 = xor i32 %95, 96
  %123 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %122
  %124 = load <8 x half>, ptr addrspace(3) %123, align 16
  %125 = getelementptr inbounds nuw i8, ptr addrspace(3) %123, i32 256
  %126 = load <8 x half>, ptr addrspace(3) %125, align 16
  %127 = getelementptr inbounds nuw i8, ptr addrspace(3) %123, i32 32768
  %128 = load <8 x half>, ptr addrspace(3) %127, align 16
  %129 = getelementptr inbounds nuw i8, ptr addrspace(3) %123, i32 33024
  %130 = load <8 x half>, ptr addrspace(3) %129, align 16
  %131 = xor i32 %95, 128
  %132 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %131
  %133 = load <8 x half>, ptr addrspace(3) %132, align 16
  %134 = getelementptr inbounds nuw i8, ptr addrspace(3) %132, i32 256
  %135 = load <8 x half>, ptr addrspace(3) %134, align 16
  %136 = getelementptr inbounds nuw i8, ptr addrspace(3) %132, i32 32768
  %137 = load <8 x half>, ptr addrspace(3) %136, align 16
  %138 = getelementptr inbounds nuw i8, ptr addrspace(3) %132, i32 33024
  %139 = load <8 x half>, ptr addrspace(3) %138, align 16
  %140 = xor i32 %95, 160
  %141 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %140
  %142 = load <8 x half>, ptr addrspace(3) %141, align 16
  %143 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 256
  %144 = load <8 x half>, ptr addrspace(3) %143, align 16
  %145 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 32768
  %146 = load <8 x half>, ptr addrspace(3) %145, align 16
  %147 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 33024
  %148 = load <8 x half>, ptr addrspace(3) %147, align 16
  %149 = xor i32 %95, 192
  %150 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %149
  %151 = load <8 x half>, ptr addrspace(3) %150, align 16
  %152 = getelementptr inbounds nuw i8, ptr addrspace(3) %150, i32 256
  %153 = load <8 x half>, ptr addrspace(3) %152, align 16
  %154 = getelementptr inbounds nuw i8, ptr addrspace(3) %150, i32 32768
  %155 = load <8 x half>, ptr addrspace(3) %154, align 16
  %156 = getelementptr inbounds nuw i8, ptr addrspace(3) %150, i32 33024
  %157 = load <8 x half>, ptr addrspace(3) %156, align 16
  %158 = xor i32 %95, 224
  %159 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %158
  %160 = load <8 x half>, ptr addrspace(3) %159, align 16
  %161 = getelementptr inbounds nuw i8, ptr addrspace(3) %159, i32 256
  %162 = load <8 x half>, ptr addrspace(3) %161, align 16
  %163 = getelementptr inbounds nuw i8, ptr addrspace(3) %159, i32 32768
  %164 = load <8 x half>, ptr addrspace(3) %163, align 16
  %165 = getelementptr inbounds nuw i8, ptr addrspace(3) %159, i32 33024
  %166 = load <8 x half>, ptr addrspace(3) %165, align 16
  %167 = icmp sgt i32 %2, 0
  %168 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %1, i16 0, i64 2147483646, i32 159744)
  %169 = shl nuw nsw i32 %15, 1
  %170 = select i1 %167, i32 %169, i32 -2147483648
  %171 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %170, i32 0, i32 0)
  %172 = shl nuw nsw i32 %16, 1
  %173 = select i1 %167, i32 %172, i32 -2147483648
  %174 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %173, i32 0, i32 0)
  %175 = shl nuw nsw i32 %17, 1
  %176 = select i1 %167, i32 %175, i32 -2147483648
  %177 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %176, i32 0, i32 0)
  %178 = shl nuw nsw i32 %18, 1
  %179 = select i1 %167, i32 %178, i32 -2147483648
  %180 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %179, i32 0, i32 0)
  %181 = shl nuw nsw i32 %19, 1
  %182 = select i1 %167, i32 %181, i32 -2147483648
  %183 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %182, i32 0, i32 0)
  %184 = shl nuw nsw i32 %20, 1
  %185 = select i1 %167, i32 %184, i32 -2147483648
  %186 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %185, i32 0, i32 0)
  %187 = shl nuw nsw i32 %21, 1
  %188 = select i1 %167, i32 %187, i32 -2147483648
  %189 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %188, i32 0, i32 0)
  %190 = shl nuw nsw i32 %22, 1
  %191 = select i1 %167, i32 %190, i32 -2147483648
  %192 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %191, i32 0, i32 0)
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %193 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %67
  store <4 x i32> %171, ptr addrspace(3) %193, align 16
  %194 = getelementptr inbounds nuw i8, ptr addrspace(3) %193, i32 4096
  store <4 x i32> %174, ptr addrspace(3) %194, align 16
  %195 = getelementptr inbounds nuw i8, ptr addrspace(3) %193, i32 8192
  store <4 x i32> %177, ptr addrspace(3) %195, align 16
  %196 = or i32 %66, 12288
  %197 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %196
  store <4 x i32> %180, ptr addrspace(3) %197, align 16
  %198 = getelementptr inbounds nuw i8, ptr addrspace(3) %193, i32 16384
  store <4 x i32> %183, ptr addrspace(3) %198, align 16
  %199 = getelementptr inbounds nuw i8, ptr addrspace(3) %193, i32 20480
  store <4 x i32> %186, ptr addrspace(3) %199, align 16
  %200 = getelementptr inbounds nuw i8, ptr addrspace(3) %193, i32 24576
  store <4 x i32> %189, ptr addrspace(3) %200, align 16
  %201 = or i32 %66, 28672
  %202 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %201
  store <4 x i32> %192, ptr addrspace(3) %202, align 16
  %203 = add i32 %2, -64
  %204 = icmp sgt i32 %203, 0
  br i1 %204, label %.lr.ph, label %._crit_edge

.lr.ph:                                           ; preds = %6
  %205 = shl nuw nsw i32 %8, 8
  %206 = and i32 %205, 16384
  %207 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %90
  %208 = getelementptr inbounds nuw i8, ptr addrspace(3) %207, i32 %206
  %209 = getelementptr inbounds nuw i8, ptr addrspace(3) %208, i32 %88
  %210 = getelementptr inbounds nuw i8, ptr addrspace(3) %209, i32 32
  %211 = getelementptr inbounds nuw i8, ptr addrspace(3) %209, i32 64
  %212 = getelementptr inbounds nuw i8, ptr addrspace(3) %209, i32 96
  %213 = getelementptr inbounds nuw i8, ptr addrspace(3) %209, i32 128
  %214 = getelementptr inbounds nuw i8, ptr addrspace(3) %209, i32 160
  %215 = getelementptr inbounds nuw i8, ptr addrspace(3) %209, i32 192
  %216 = getelementptr inbounds nuw i8, ptr addrspace(3) %209, i32 224
  %217 = getelementptr inbounds nuw i8, ptr addrspace(3) %209, i32 256
  %218 = getelementptr inbounds nuw i8, ptr addrspace(3) %209, i32 288
  %219 = getelementptr inbounds nuw i8, ptr addrspace(3) %209, i32 320
  %220 = getelementptr inbounds nuw i8, ptr addrspace(3) %209, i32 352
  %221 = getelementptr inbounds nuw i8, ptr addrspace(3) %209, i32 384
  %222 = getelementptr inbounds nuw i8, ptr addrspace(3) %209, i32 416
  %223 = getelementptr inbounds nuw i8, ptr addrspace(3) %209, i32 448
  %224 = getelementptr inbounds nuw i8, ptr addrspace(3) %209, i32 480
  %225 = shufflevector <8 x half> %97, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %226 = shufflevector <8 x half> %97, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %227 = shufflevector <8 x half> %106, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %228 = shufflevector <8 x half> %106, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %229 = shufflevector <8 x half> %115, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %230 = shufflevector <8 x half> %115, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %231 = shufflevector <8 x half> %124, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %232 = shufflevector <8 x half> %124, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %233 = shufflevector <8 x half> %133, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %234 = shufflevector <8 x half> %133, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %235 = shufflevector <8 x half> %142, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %236 = shufflevector <8 x half> %142, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %237 = shufflevector <8 x half> %151, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %238 = shufflevector <8 x half> %151, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %239 = shufflevector <8 x half> %160, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %240 = shufflevector <8 x half> %160, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %241 = shufflevector <8 x half> %99, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %242 = shufflevector <8 x half> %99, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %243 = shufflevector <8 x half> %108, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %244 = shufflevector <8 x half> %108, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %245 = shufflevector <8 x half> %117, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %246 = shufflevector <8 x half> %117, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %247 = shufflevector <8 x half> %126, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %248 = shufflevector <8 x half> %126, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %249 = shufflevector <8 x half> %135, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %250 = shufflevector <8 x half> %135, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %251 = shufflevector <8 x half> %144, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %252 = shufflevector <8 x half> %144, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %253 = shufflevector <8 x half> %153, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %254 = shufflevector <8 x half> %153, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %255 = shufflevector <8 x half> %162, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %256 = shufflevector <8 x half> %162, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %257 = shufflevector <8 x half> %101, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %258 = shufflevector <8 x half> %101, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %259 = shufflevector <8 x half> %110, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %260 = shufflevector <8 x half> %110, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %261 = shufflevector <8 x half> %119, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %262 = shufflevector <8 x half> %119, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %263 = shufflevector <8 x half> %128, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %264 = shufflevector <8 x half> %128, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %265 = shufflevector <8 x half> %137, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %266 = shufflevector <8 x half> %137, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %267 = shufflevector <8 x half> %146, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %268 = shufflevector <8 x half> %146, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %269 = shufflevector <8 x half> %155, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %270 = shufflevector <8 x half> %155, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %271 = shufflevector <8 x half> %164, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %272 = shufflevector <8 x half> %164, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %273 = shufflevector <8 x half> %103, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %274 = shufflevector <8 x half> %103, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %275 = shufflevector <8 x half> %112, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %276 = shufflevector <8 x half> %112, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %277 = shufflevector <8 x half> %121, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %278 = shufflevector <8 x half> %121, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %279 = shufflevector <8 x half> %130, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %280 = shufflevector <8 x half> %130, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %281 = shufflevector <8 x half> %139, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %282 = shufflevector <8 x half> %139, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %283 = shufflevector <8 x half> %148, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %284 = shufflevector <8 x half> %148, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %285 = shufflevector <8 x half> %157, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %286 = shufflevector <8 x half> %157, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %287 = shufflevector <8 x half> %166, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %288 = shufflevector <8 x half> %166, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %289 = lshr exact i32 %91, 2
  %290 = or disjoint i32 %289, %12
  %291 = shl nuw nsw i32 %9, 2
  %292 = xor i32 %291, 128
  %293 = and i32 %11, 1
  %294 = icmp samesign ult i32 %10, 32
  %.idx = shl nuw nsw i32 %290, 3
  %295 = getelementptr i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 32768), i32 %.idx
  %296 = getelementptr float, ptr addrspace(3) %295, i32 %293
  %297 = getelementptr i8, ptr addrspace(3) %295, i32 512
  %298 = getelementptr float, ptr addrspace(3) %297, i32 %293
  %299 = getelementptr float, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 32768), i32 %9
  %300 = and i32 %8, 1
  %301 = icmp eq i32 %300, 0
  br label %302

302:                                              ; preds = %.lr.ph, %675
  %303 = phi float [ 0xC6293E5940000000, %.lr.ph ], [ %557, %675 ]
  %304 = phi float [ 0xC6293E5940000000, %.lr.ph ], [ %558, %675 ]
  %305 = phi i32 [ 0, %.lr.ph ], [ %307, %675 ]
  %306 = phi <2 x float> [ zeroinitializer, %.lr.ph ], [ %680, %675 ]
  %307 = add i32 %305, 64
  %308 = shl i32 %307, 8
  %309 = or disjoint i32 %308, %15
  %310 = or disjoint i32 %308, %16
  %311 = or disjoint i32 %308, %17
  %312 = or disjoint i32 %308, %18
  %313 = or disjoint i32 %308, %19
  %314 = or disjoint i32 %308, %20
  %315 = or disjoint i32 %308, %21
  %316 = or disjoint i32 %308, %22
  %317 = shl i32 %309, 1
  %318 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %317, i32 0, i32 0)
  %319 = shl i32 %310, 1
  %320 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %319, i32 0, i32 0)
  %321 = shl i32 %311, 1
  %322 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %321, i32 0, i32 0)
  %323 = shl i32 %312, 1
  %324 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %323, i32 0, i32 0)
  %325 = shl i32 %313, 1
  %326 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %325, i32 0, i32 0)
  %327 = shl i32 %314, 1
  %328 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %327, i32 0, i32 0)
  %329 = shl i32 %315, 1
  %330 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %329, i32 0, i32 0)
  %331 = shl i32 %316, 1
  %332 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %168, i32 %331, i32 0, i32 0)
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %333 = load <8 x half>, ptr addrspace(3) %209, align 16
  %334 = load <8 x half>, ptr addrspace(3) %210, align 16
  %335 = load <8 x half>, ptr addrspace(3) %211, align 16
  %336 = load <8 x half>, ptr addrspace(3) %212, align 16
  %337 = load <8 x half>, ptr addrspace(3) %213, align 16
  %338 = load <8 x half>, ptr addrspace(3) %214, align 16
  %339 = load <8 x half>, ptr addrspace(3) %215, align 16
  %340 = load <8 x half>, ptr addrspace(3) %216, align 16
  %341 = load <8 x half>, ptr addrspace(3) %217, align 16
  %342 = load <8 x half>, ptr addrspace(3) %218, align 16
  %343 = load <8 x half>, ptr addrspace(3) %219, align 16
  %344 = load <8 x half>, ptr addrspace(3) %220, align 16
  %345 = load <8 x half>, ptr addrspace(3) %221, align 16
  %346 = load <8 x half>, ptr addrspace(3) %222, align 16
  %347 = load <8 x half>, ptr addrspace(3) %223, align 16
  %348 = load <8 x half>, ptr addrspace(3) %224, align 16
  %349 = shufflevector <8 x half> %333, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %350 = shufflevector <8 x half> %333, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %351 = shufflevector <8 x half> %334, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %352 = shufflevector <8 x half> %334, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %353 = shufflevector <8 x half> %335, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %354 = shufflevector <8 x half> %335, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %355 = shufflevector <8 x half> %336, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %356 = shufflevector <8 x half> %336, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %357 = shufflevector <8 x half> %337, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %358 = shufflevector <8 x half> %337, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %359 = shufflevector <8 x half> %338, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %360 = shufflevector <8 x half> %338, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %361 = shufflevector <8 x half> %339, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %362 = shufflevector <8 x half> %339, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %363 = shufflevector <8 x half> %340, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %364 = shufflevector <8 x half> %340, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %365 = shufflevector <8 x half> %341, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %366 = shufflevector <8 x half> %341, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %367 = shufflevector <8 x half> %342, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %368 = shufflevector <8 x half> %342, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %369 = shufflevector <8 x half> %343, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %370 = shufflevector <8 x half> %343, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %371 = shufflevector <8 x half> %344, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %372 = shufflevector <8 x half> %344, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %373 = shufflevector <8 x half> %345, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %374 = shufflevector <8 x half> %345, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %375 = shufflevector <8 x half> %346, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %376 = shufflevector <8 x half> %346, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %377 = shufflevector <8 x half> %347, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %378 = shufflevector <8 x half> %347, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %379 = shufflevector <8 x half> %348, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %380 = shufflevector <8 x half> %348, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %381 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %349, <4 x half> %225, <16 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %382 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %350, <4 x half> %226, <16 x float> %381, i32 0, i32 0, i32 0)
  %383 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %351, <4 x half> %227, <16 x float> %382, i32 0, i32 0, i32 0)
  %384 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %352, <4 x half> %228, <16 x float> %383, i32 0, i32 0, i32 0)
  %385 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %353, <4 x half> %229, <16 x float> %384, i32 0, i32 0, i32 0)
  %386 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %354, <4 x half> %230, <16 x float> %385, i32 0, i32 0, i32 0)
  %387 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %355, <4 x half> %231, <16 x float> %386, i32 0, i32 0, i32 0)
  %388 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %356, <4 x half> %232, <16 x float> %387, i32 0, i32 0, i32 0)
  %389 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %357, <4 x half> %233, <16 x float> %388, i32 0, i32 0, i32 0)
  %390 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %358, <4 x half> %234, <16 x float> %389, i32 0, i32 0, i32 0)
  %391 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %359, <4 x half> %235, <16 x float> %390, i32 0, i32 0, i32 0)
  %392 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %360, <4 x half> %236, <16 x float> %391, i32 0, i32 0, i32 0)
  %393 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %361, <4 x half> %237, <16 x float> %392, i32 0, i32 0, i32 0)
  %394 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %362, <4 x half> %238, <16 x float> %393, i32 0, i32 0, i32 0)
  %395 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %363, <4 x half> %239, <16 x float> %394, i32 0, i32 0, i32 0)
  %396 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %364, <4 x half> %240, <16 x float> %395, i32 0, i32 0, i32 0)
  %397 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %365, <4 x half> %241, <16 x float> %396, i32 0, i32 0, i32 0)
  %398 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %366, <4 x half> %242, <16 x float> %397, i32 0, i32 0, i32 0)
  %399 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %367, <4 x half> %243, <16 x float> %398, i32 0, i32 0, i32 0)
  %400 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %368, <4 x half> %244, <16 x float> %399, i32 0, i32 0, i32 0)
  %401 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %369, <4 x half> %245, <16 x float> %400, i32 0, i32 0, i32 0)
  %402 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %370, <4 x half> %246, <16 x float> %401, i32 0, i32 0, i32 0)
  %403 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %371, <4 x half> %247, <16 x float> %402, i32 0, i32 0, i32 0)
  %404 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %372, <4 x half> %248, <16 x float> %403, i32 0, i32 0, i32 0)
  %405 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %373, <4 x half> %249, <16 x float> %404, i32 0, i32 0, i32 0)
  %406 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %374, <4 x half> %250, <16 x float> %405, i32 0, i32 0, i32 0)
  %407 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %375, <4 x half> %251, <16 x float> %406, i32 0, i32 0, i32 0)
  %408 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %376, <4 x half> %252, <16 x float> %407, i32 0, i32 0, i32 0)
  %409 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %377, <4 x half> %253, <16 x float> %408, i32 0, i32 0, i32 0)
  %410 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %378, <4 x half> %254, <16 x float> %409, i32 0, i32 0, i32 0)
  %411 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %379, <4 x half> %255, <16 x float> %410, i32 0, i32 0, i32 0)
  %412 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %380, <4 x half> %256, <16 x float> %411, i32 0, i32 0, i32 0)
  %413 = extractelement <16 x float> %412, i64 0
  %414 = extractelement <16 x float> %412, i64 1
  %415 = extractelement <16 x float> %412, i64 2
  %416 = extractelement <16 x float> %412, i64 3
  %417 = extractelement <16 x float> %412, i64 4
  %418 = extractelement <16 x float> %412, i64 5
  %419 = extractelement <16 x float> %412, i64 6
  %420 = extractelement <16 x float> %412, i64 7
  %421 = extractelement <16 x float> %412, i64 8
  %422 = extractelement <16 x float> %412, i64 9
  %423 = extractelement <16 x float> %412, i64 10
  %424 = extractelement <16 x float> %412, i64 11
  %425 = extractelement <16 x float> %412, i64 12
  %426 = extractelement <16 x float> %412, i64 13
  %427 = extractelement <16 x float> %412, i64 14
  %428 = extractelement <16 x float> %412, i64 15
  %429 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %349, <4 x half> %257, <16 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %430 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %350, <4 x half> %258, <16 x float> %429, i32 0, i32 0, i32 0)
  %431 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %351, <4 x half> %259, <16 x float> %430, i32 0, i32 0, i32 0)
  %432 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %352, <4 x half> %260, <16 x float> %431, i32 0, i32 0, i32 0)
  %433 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %353, <4 x half> %261, <16 x float> %432, i32 0, i32 0, i32 0)
  %434 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %354, <4 x half> %262, <16 x float> %433, i32 0, i32 0, i32 0)
  %435 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %355, <4 x half> %263, <16 x float> %434, i32 0, i32 0, i32 0)
  %436 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %356, <4 x half> %264, <16 x float> %435, i32 0, i32 0, i32 0)
  %437 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %357, <4 x half> %265, <16 x float> %436, i32 0, i32 0, i32 0)
  %438 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %358, <4 x half> %266, <16 x float> %437, i32 0, i32 0, i32 0)
  %439 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %359, <4 x half> %267, <16 x float> %438, i32 0, i32 0, i32 0)
  %440 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %360, <4 x half> %268, <16 x float> %439, i32 0, i32 0, i32 0)
  %441 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %361, <4 x half> %269, <16 x float> %440, i32 0, i32 0, i32 0)
  %442 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %362, <4 x half> %270, <16 x float> %441, i32 0, i32 0, i32 0)
  %443 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %363, <4 x half> %271, <16 x float> %442, i32 0, i32 0, i32 0)
  %444 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %364, <4 x half> %272, <16 x float> %443, i32 0, i32 0, i32 0)
  %445 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %365, <4 x half> %273, <16 x float> %444, i32 0, i32 0, i32 0)
  %446 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %366, <4 x half> %274, <16 x float> %445, i32 0, i32 0, i32 0)
  %447 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %367, <4 x half> %275, <16 x float> %446, i32 0, i32 0, i32 0)
  %448 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %368, <4 x half> %276, <16 x float> %447, i32 0, i32 0, i32 0)
  %449 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %369, <4 x half> %277, <16 x float> %448, i32 0, i32 0, i32 0)
  %450 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %370, <4 x half> %278, <16 x float> %449, i32 0, i32 0, i32 0)
  %451 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %371, <4 x half> %279, <16 x float> %450, i32 0, i32 0, i32 0)
  %452 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %372, <4 x half> %280, <16 x float> %451, i32 0, i32 0, i32 0)
  %453 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %373, <4 x half> %281, <16 x float> %452, i32 0, i32 0, i32 0)
  %454 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %374, <4 x half> %282, <16 x float> %453, i32 0, i32 0, i32 0)
  %455 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %375, <4 x half> %283, <16 x float> %454, i32 0, i32 0, i32 0)
  %456 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %376, <4 x half> %284, <16 x float> %455, i32 0, i32 0, i32 0)
  %457 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %377, <4 x half> %285, <16 x float> %456, i32 0, i32 0, i32 0)
  %458 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %378, <4 x half> %286, <16 x float> %457, i32 0, i32 0, i32 0)
  %459 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %379, <4 x half> %287, <16 x float> %458, i32 0, i32 0, i32 0)
  %460 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %380, <4 x half> %288, <16 x float> %459, i32 0, i32 0, i32 0)
  %461 = extractelement <16 x float> %460, i64 0
  %462 = extractelement <16 x float> %460, i64 1
  %463 = extractelement <16 x float> %460, i64 2
  %464 = extractelement <16 x float> %460, i64 3
  %465 = extractelement <16 x float> %460, i64 4
  %466 = extractelement <16 x float> %460, i64 5
  %467 = extractelement <16 x float> %460, i64 6
  %468 = extractelement <16 x float> %460, i64 7
  %469 = extractelement <16 x float> %460, i64 8
  %470 = extractelement <16 x float> %460, i64 9
  %471 = extractelement <16 x float> %460, i64 10
  %472 = extractelement <16 x float> %460, i64 11
  %473 = extractelement <16 x float> %460, i64 12
  %474 = extractelement <16 x float> %460, i64 13
  %475 = extractelement <16 x float> %460, i64 14
  %476 = extractelement <16 x float> %460, i64 15
  %477 = fmul float %413, 0x3FF7154760000000
  %478 = fmul float %414, 0x3FF7154760000000
  %479 = fmul float %415, 0x3FF7154760000000
  %480 = fmul float %416, 0x3FF7154760000000
  %481 = fmul float %417, 0x3FF7154760000000
  %482 = fmul float %418, 0x3FF7154760000000
  %483 = fmul float %419, 0x3FF7154760000000
  %484 = fmul float %420, 0x3FF7154760000000
  %485 = fmul float %421, 0x3FF7154760000000
  %486 = fmul float %422, 0x3FF7154760000000
  %487 = fmul float %423, 0x3FF7154760000000
  %488 = fmul float %424, 0x3FF7154760000000
  %489 = fmul float %425, 0x3FF7154760000000
  %490 = fmul float %426, 0x3FF7154760000000
  %491 = fmul float %427, 0x3FF7154760000000
  %492 = fmul float %428, 0x3FF7154760000000
  %493 = fmul float %461, 0x3FF7154760000000
  %494 = fmul float %462, 0x3FF7154760000000
  %495 = fmul float %463, 0x3FF7154760000000
  %496 = fmul float %464, 0x3FF7154760000000
  %497 = fmul float %465, 0x3FF7154760000000
  %498 = fmul float %466, 0x3FF7154760000000
  %499 = fmul float %467, 0x3FF7154760000000
  %500 = fmul float %468, 0x3FF7154760000000
  %501 = fmul float %469, 0x3FF7154760000000
  %502 = fmul float %470, 0x3FF7154760000000
  %503 = fmul float %471, 0x3FF7154760000000
  %504 = fmul float %472, 0x3FF7154760000000
  %505 = fmul float %473, 0x3FF7154760000000
  %506 = fmul float %474, 0x3FF7154760000000
  %507 = fmul float %475, 0x3FF7154760000000
  %508 = fmul float %476, 0x3FF7154760000000
  %509 = tail call float @llvm.maxnum.f32(float %477, float %478)
  %510 = tail call float @llvm.maxnum.f32(float %509, float %479)
  %511 = tail call float @llvm.maxnum.f32(float %510, float %480)
  %512 = tail call float @llvm.maxnum.f32(float %511, float %481)
  %513 = tail call float @llvm.maxnum.f32(float %512, float %482)
  %514 = tail call float @llvm.maxnum.f32(float %513, float %483)
  %515 = tail call float @llvm.maxnum.f32(float %514, float %484)
  %516 = tail call float @llvm.maxnum.f32(float %515, float %485)
  %517 = tail call float @llvm.maxnum.f32(float %516, float %486)
  %518 = tail call float @llvm.maxnum.f32(float %517, float %487)
  %519 = tail call float @llvm.maxnum.f32(float %518, float %488)
  %520 = tail call float @llvm.maxnum.f32(float %519, float %489)
  %521 = tail call float @llvm.maxnum.f32(float %520, float %490)
  %522 = tail call float @llvm.maxnum.f32(float %521, float %491)
  %523 = tail call float @llvm.maxnum.f32(float %522, float %492)
  %524 = tail call float @llvm.maxnum.f32(float %493, float %494)
  %525 = tail call float @llvm.maxnum.f32(float %524, float %495)
  %526 = tail call float @llvm.maxnum.f32(float %525, float %496)
  %527 = tail call float @llvm.maxnum.f32(float %526, float %497)
  %528 = tail call float @llvm.maxnum.f32(float %527, float %498)
  %529 = tail call float @llvm.maxnum.f32(float %528, float %499)
  %530 = tail call float @llvm.maxnum.f32(float %529, float %500)
  %531 = tail call float @llvm.maxnum.f32(float %530, float %501)
  %532 = tail call float @llvm.maxnum.f32(float %531, float %502)
  %533 = tail call float @llvm.maxnum.f32(float %532, float %503)
  %534 = tail call float @llvm.maxnum.f32(float %533, float %504)
  %535 = tail call float @llvm.maxnum.f32(float %534, float %505)
  %536 = tail call float @llvm.maxnum.f32(float %535, float %506)
  %537 = tail call float @llvm.maxnum.f32(float %536, float %507)
  %538 = tail call float @llvm.maxnum.f32(float %537, float %508)
  %539 = bitcast float %523 to i32
  %540 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %292, i32 %539)
  %541 = bitcast float %538 to i32
  %542 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %292, i32 %541)
  br i1 %294, label %543, label %.critedge6

543:                                              ; preds = %302
  %544 = bitcast i32 %542 to float
  %545 = tail call float @llvm.maxnum.f32(float %538, float %544)
  %546 = bitcast i32 %540 to float
  %547 = tail call float @llvm.maxnum.f32(float %523, float %546)
  store float %547, ptr addrspace(3) %296, align 4
  store float %545, ptr addrspace(3) %298, align 4
  br label %.critedge6

.critedge6:                                       ; preds = %302, %543
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %548 = load float, ptr addrspace(3) %299, align 4
  %549 = bitcast float %548 to i32
  %550 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 %549, i32 %549, i32 177, i32 15, i32 15, i1 false)
  br i1 %301, label %551, label %554

551:                                              ; preds = %.critedge6
  %552 = bitcast i32 %550 to float
  %553 = tail call float @llvm.maxnum.f32(float %548, float %552)
  store float %553, ptr addrspace(3) %299, align 4
  br label %554

554:                                              ; preds = %551, %.critedge6
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %555 = load float, ptr addrspace(3) %295, align 8
  %556 = load float, ptr addrspace(3) %297, align 8
  %557 = tail call float @llvm.maxnum.f32(float %303, float %555)
  %558 = tail call float @llvm.maxnum.f32(float %304, float %556)
  %559 = fsub float %303, %557
  %560 = fsub float %304, %558
  %561 = tail call float @llvm.amdgcn.exp2.f32(float %559)
  %562 = tail call float @llvm.amdgcn.exp2.f32(float %560)
  %563 = insertelement <2 x float> poison, float %561, i64 0
  %564 = insertelement <2 x float> %563, float %562, i64 1
  %565 = fmul <2 x float> %306, %564
  %566 = fsub float %477, %557
  %567 = fsub float %478, %557
  %568 = fsub float %479, %557
  %569 = fsub float %480, %557
  %570 = fsub float %481, %557
  %571 = fsub float %482, %557
  %572 = fsub float %483, %557
  %573 = fsub float %484, %557
  %574 = fsub float %485, %557
  %575 = fsub float %486, %557
  %576 = fsub float %487, %557
  %577 = fsub float %488, %557
  %578 = fsub float %489, %557
  %579 = fsub float %490, %557
  %580 = fsub float %491, %557
  %581 = fsub float %492, %557
  %582 = fsub float %493, %558
  %583 = fsub float %494, %558
  %584 = fsub float %495, %558
  %585 = fsub float %496, %558
  %586 = fsub float %497, %558
  %587 = fsub float %498, %558
  %588 = fsub float %499, %558
  %589 = fsub float %500, %558
  %590 = fsub float %501, %558
  %591 = fsub float %502, %558
  %592 = fsub float %503, %558
  %593 = fsub float %504, %558
  %594 = fsub float %505, %558
  %595 = fsub float %506, %558
  %596 = fsub float %507, %558
  %597 = fsub float %508, %558
  %598 = tail call float @llvm.amdgcn.exp2.f32(float %566)
  %599 = tail call float @llvm.amdgcn.exp2.f32(float %567)
  %600 = tail call float @llvm.amdgcn.exp2.f32(float %568)
  %601 = tail call float @llvm.amdgcn.exp2.f32(float %569)
  %602 = tail call float @llvm.amdgcn.exp2.f32(float %570)
  %603 = tail call float @llvm.amdgcn.exp2.f32(float %571)
  %604 = tail call float @llvm.amdgcn.exp2.f32(float %572)
  %605 = tail call float @llvm.amdgcn.exp2.f32(float %573)
  %606 = tail call float @llvm.amdgcn.exp2.f32(float %574)
  %607 = tail call float @llvm.amdgcn.exp2.f32(float %575)
  %608 = tail call float @llvm.amdgcn.exp2.f32(float %576)
  %609 = tail call float @llvm.amdgcn.exp2.f32(float %577)
  %610 = tail call float @llvm.amdgcn.exp2.f32(float %578)
  %611 = tail call float @llvm.amdgcn.exp2.f32(float %579)
  %612 = tail call float @llvm.amdgcn.exp2.f32(float %580)
  %613 = tail call float @llvm.amdgcn.exp2.f32(float %581)
  %614 = tail call float @llvm.amdgcn.exp2.f32(float %582)
  %615 = tail call float @llvm.amdgcn.exp2.f32(float %583)
  %616 = tail call float @llvm.amdgcn.exp2.f32(float %584)
  %617 = tail call float @llvm.amdgcn.exp2.f32(float %585)
  %618 = tail call float @llvm.amdgcn.exp2.f32(float %586)
  %619 = tail call float @llvm.amdgcn.exp2.f32(float %587)
  %620 = tail call float @llvm.amdgcn.exp2.f32(float %588)
  %621 = tail call float @llvm.amdgcn.exp2.f32(float %589)
  %622 = tail call float @llvm.amdgcn.exp2.f32(float %590)
  %623 = tail call float @llvm.amdgcn.exp2.f32(float %591)
  %624 = tail call float @llvm.amdgcn.exp2.f32(float %592)
  %625 = tail call float @llvm.amdgcn.exp2.f32(float %593)
  %626 = tail call float @llvm.amdgcn.exp2.f32(float %594)
  %627 = tail call float @llvm.amdgcn.exp2.f32(float %595)
  %628 = tail call float @llvm.amdgcn.exp2.f32(float %596)
  %629 = tail call float @llvm.amdgcn.exp2.f32(float %597)
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %630 = fadd float %598, %599
  %631 = fadd float %600, %630
  %632 = fadd float %601, %631
  %633 = fadd float %602, %632
  %634 = fadd float %603, %633
  %635 = fadd float %604, %634
  %636 = fadd float %605, %635
  %637 = fadd float %606, %636
  %638 = fadd float %607, %637
  %639 = fadd float %608, %638
  %640 = fadd float %609, %639
  %641 = fadd float %610, %640
  %642 = fadd float %611, %641
  %643 = fadd float %612, %642
  %644 = fadd float %613, %643
  %645 = fadd float %614, %615
  %646 = fadd float %616, %645
  %647 = fadd float %617, %646
  %648 = fadd float %618, %647
  %649 = fadd float %619, %648
  %650 = fadd float %620, %649
  %651 = fadd float %621, %650
  %652 = fadd float %622, %651
  %653 = fadd float %623, %652
  %654 = fadd float %624, %653
  %655 = fadd float %625, %654
  %656 = fadd float %626, %655
  %657 = fadd float %627, %656
  %658 = fadd float %628, %657
  %659 = fadd float %629, %658
  %660 = bitcast float %644 to i32
  %661 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %292, i32 %660)
  %662 = bitcast float %659 to i32
  %663 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %292, i32 %662)
  br i1 %294, label %664, label %.critedge

664:                                              ; preds = %554
  %665 = bitcast i32 %661 to float
  %666 = fadd float %644, %665
  %667 = bitcast i32 %663 to float
  %668 = fadd float %659, %667
  store float %666, ptr addrspace(3) %296, align 4
  store float %668, ptr addrspace(3) %298, align 4
  br label %.critedge

.critedge:                                        ; preds = %554, %664
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %669 = load float, ptr addrspace(3) %299, align 4
  %670 = bitcast float %669 to i32
  %671 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 %670, i32 %670, i32 177, i32 15, i32 15, i1 false)
  br i1 %301, label %672, label %675

672:                                              ; preds = %.critedge
  %673 = bitcast i32 %671 to float
  %674 = fadd float %669, %673
  store float %674, ptr addrspace(3) %299, align 4
  br label %675

675:                                              ; preds = %672, %.critedge
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %676 = load float, ptr addrspace(3) %295, align 8
  %677 = load float, ptr addrspace(3) %297, align 8
  %678 = insertelement <2 x float> poison, float %676, i64 0
  %679 = insertelement <2 x float> %678, float %677, i64 1
  %680 = fadd <2 x float> %565, %679
  store <4 x i32> %318, ptr addrspace(3) %193, align 16
  store <4 x i32> %320, ptr addrspace(3) %194, align 16
  store <4 x i32> %322, ptr addrspace(3) %195, align 16
  store <4 x i32> %324, ptr addrspace(3) %197, align 16
  store <4 x i32> %326, ptr addrspace(3) %198, align 16
  store <4 x i32> %328, ptr addrspace(3) %199, align 16
  store <4 x i32> %330, ptr addrspace(3) %200, align 16
  store <4 x i32> %332, ptr addrspace(3) %202, align 16
  %681 = icmp slt i32 %307, %203
  br i1 %681, label %302, label %._crit_edge

._crit_edge:                                      ; preds = %675, %6
  %682 = phi float [ 0xC6293E5940000000, %6 ], [ %557, %675 ]
  %683 = phi float [ 0xC6293E5940000000, %6 ], [ %558, %675 ]
  %684 = phi <2 x float> [ zeroinitializer, %6 ], [ %680, %675 ]
  %685 = add i32 %2, 63
  %686 = icmp sgt i32 %685, 63
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  br i1 %686, label %687, label %916

687:                                              ; preds = %._crit_edge
  %688 = shl nuw nsw i32 %8, 8
  %689 = and i32 %688, 16384
  %690 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %90
  %691 = getelementptr inbounds nuw i8, ptr addrspace(3) %690, i32 %689
  %692 = getelementptr inbounds nuw i8, ptr addrspace(3) %691, i32 %88
  %693 = getelementptr inbounds nuw i8, ptr addrspace(3) %692, i32 480
  %694 = load <8 x half>, ptr addrspace(3) %693, align 16
  %695 = getelementptr inbounds nuw i8, ptr addrspace(3) %692, i32 448
  %696 = load <8 x half>, ptr addrspace(3) %695, align 16
  %697 = getelementptr inbounds nuw i8, ptr addrspace(3) %692, i32 416
  %698 = load <8 x half>, ptr addrspace(3) %697, align 16
  %699 = getelementptr inbounds nuw i8, ptr addrspace(3) %692, i32 384
  %700 = load <8 x half>, ptr addrspace(3) %699, align 16
  %701 = getelementptr inbounds nuw i8, ptr addrspace(3) %692, i32 352
  %702 = load <8 x half>, ptr addrspace(3) %701, align 16
  %703 = getelementptr inbounds nuw i8, ptr addrspace(3) %692, i32 320
  %704 = load <8 x half>, ptr addrspace(3) %703, align 16
  %705 = getelementptr inbounds nuw i8, ptr addrspace(3) %692, i32 288
  %706 = load <8 x half>, ptr addrspace(3) %705, align 16
  %707 = getelementptr inbounds nuw i8, ptr addrspace(3) %692, i32 256
  %708 = load <8 x half>, ptr addrspace(3) %707, align 16
  %709 = getelementptr inbounds nuw i8, ptr addrspace(3) %692, i32 224
  %710 = load <8 x half>, ptr addrspace(3) %709, align 16
  %711 = getelementptr inbounds nuw i8, ptr addrspace(3) %692, i32 192
  %712 = load <8 x half>, ptr addrspace(3) %711, align 16
  %713 = getelementptr inbounds nuw i8, ptr addrspace(3) %692, i32 160
  %714 = load <8 x half>, ptr addrspace(3) %713, align 16
  %715 = getelementptr inbounds nuw i8, ptr addrspace(3) %692, i32 128
  %716 = load <8 x half>, ptr addrspace(3) %715, align 16
  %717 = getelementptr inbounds nuw i8, ptr addrspace(3) %692, i32 96
  %718 = load <8 x half>, ptr addrspace(3) %717, align 16
  %719 = getelementptr inbounds nuw i8, ptr addrspace(3) %692, i32 64
  %720 = load <8 x half>, ptr addrspace(3) %719, align 16
  %721 = getelementptr inbounds nuw i8, ptr addrspace(3) %692, i32 32
  %722 = load <8 x half>, ptr addrspace(3) %721, align 16
  %723 = load <8 x half>, ptr addrspace(3) %692, align 16
  %724 = shufflevector <8 x half> %97, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %725 = shufflevector <8 x half> %97, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %726 = shufflevector <8 x half> %106, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %727 = shufflevector <8 x half> %106, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %728 = shufflevector <8 x half> %115, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %729 = shufflevector <8 x half> %115, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %730 = shufflevector <8 x half> %124, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %731 = shufflevector <8 x half> %124, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %732 = shufflevector <8 x half> %133, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %733 = shufflevector <8 x half> %133, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %734 = shufflevector <8 x half> %142, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %735 = shufflevector <8 x half> %142, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %736 = shufflevector <8 x half> %151, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %737 = shufflevector <8 x half> %151, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %738 = shufflevector <8 x half> %160, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %739 = shufflevector <8 x half> %160, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %740 = shufflevector <8 x half> %99, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %741 = shufflevector <8 x half> %99, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %742 = shufflevector <8 x half> %108, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %743 = shufflevector <8 x half> %108, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %744 = shufflevector <8 x half> %117, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %745 = shufflevector <8 x half> %117, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %746 = shufflevector <8 x half> %126, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %747 = shufflevector <8 x half> %126, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %748 = shufflevector <8 x half> %135, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %749 = shufflevector <8 x half> %135, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %750 = shufflevector <8 x half> %144, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %751 = shufflevector <8 x half> %144, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %752 = shufflevector <8 x half> %153, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %753 = shufflevector <8 x half> %153, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %754 = shufflevector <8 x half> %162, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %755 = shufflevector <8 x half> %162, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %756 = shufflevector <8 x half> %101, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %757 = shufflevector <8 x half> %101, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %758 = shufflevector <8 x half> %110, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %759 = shufflevector <8 x half> %110, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %760 = shufflevector <8 x half> %119, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %761 = shufflevector <8 x half> %119, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %762 = shufflevector <8 x half> %128, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %763 = shufflevector <8 x half> %128, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %764 = shufflevector <8 x half> %137, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %765 = shufflevector <8 x half> %137, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %766 = shufflevector <8 x half> %146, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %767 = shufflevector <8 x half> %146, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %768 = shufflevector <8 x half> %155, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %769 = shufflevector <8 x half> %155, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %770 = shufflevector <8 x half> %164, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %771 = shufflevector <8 x half> %164, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %772 = shufflevector <8 x half> %103, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %773 = shufflevector <8 x half> %103, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %774 = shufflevector <8 x half> %112, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %775 = shufflevector <8 x half> %112, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %776 = shufflevector <8 x half> %121, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %777 = shufflevector <8 x half> %121, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %778 = shufflevector <8 x half> %130, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %779 = shufflevector <8 x half> %130, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %780 = shufflevector <8 x half> %139, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %781 = shufflevector <8 x half> %139, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %782 = shufflevector <8 x half> %148, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %783 = shufflevector <8 x half> %148, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %784 = shufflevector <8 x half> %157, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %785 = shufflevector <8 x half> %157, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %786 = shufflevector <8 x half> %166, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %787 = shufflevector <8 x half> %166, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %788 = shufflevector <8 x half> %723, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %789 = shufflevector <8 x half> %723, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %790 = shufflevector <8 x half> %722, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %791 = shufflevector <8 x half> %722, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %792 = shufflevector <8 x half> %720, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %793 = shufflevector <8 x half> %720, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %794 = shufflevector <8 x half> %718, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %795 = shufflevector <8 x half> %718, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %796 = shufflevector <8 x half> %716, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %797 = shufflevector <8 x half> %716, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %798 = shufflevector <8 x half> %714, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %799 = shufflevector <8 x half> %714, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %800 = shufflevector <8 x half> %712, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %801 = shufflevector <8 x half> %712, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %802 = shufflevector <8 x half> %710, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %803 = shufflevector <8 x half> %710, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %804 = shufflevector <8 x half> %708, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %805 = shufflevector <8 x half> %708, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %806 = shufflevector <8 x half> %706, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %807 = shufflevector <8 x half> %706, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %808 = shufflevector <8 x half> %704, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %809 = shufflevector <8 x half> %704, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %810 = shufflevector <8 x half> %702, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %811 = shufflevector <8 x half> %702, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %812 = shufflevector <8 x half> %700, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %813 = shufflevector <8 x half> %700, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %814 = shufflevector <8 x half> %698, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %815 = shufflevector <8 x half> %698, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %816 = shufflevector <8 x half> %696, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %817 = shufflevector <8 x half> %696, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %818 = shufflevector <8 x half> %694, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %819 = shufflevector <8 x half> %694, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %820 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %788, <4 x half> %724, <16 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %821 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %789, <4 x half> %725, <16 x float> %820, i32 0, i32 0, i32 0)
  %822 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %790, <4 x half> %726, <16 x float> %821, i32 0, i32 0, i32 0)
  %823 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %791, <4 x half> %727, <16 x float> %822, i32 0, i32 0, i32 0)
  %824 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %792, <4 x half> %728, <16 x float> %823, i32 0, i32 0, i32 0)
  %825 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %793, <4 x half> %729, <16 x float> %824, i32 0, i32 0, i32 0)
  %826 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %794, <4 x half> %730, <16 x float> %825, i32 0, i32 0, i32 0)
  %827 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %795, <4 x half> %731, <16 x float> %826, i32 0, i32 0, i32 0)
  %828 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %796, <4 x half> %732, <16 x float> %827, i32 0, i32 0, i32 0)
  %829 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %797, <4 x half> %733, <16 x float> %828, i32 0, i32 0, i32 0)
  %830 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %798, <4 x half> %734, <16 x float> %829, i32 0, i32 0, i32 0)
  %831 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %799, <4 x half> %735, <16 x float> %830, i32 0, i32 0, i32 0)
  %832 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %800, <4 x half> %736, <16 x float> %831, i32 0, i32 0, i32 0)
  %833 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %801, <4 x half> %737, <16 x float> %832, i32 0, i32 0, i32 0)
  %834 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %802, <4 x half> %738, <16 x float> %833, i32 0, i32 0, i32 0)
  %835 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %803, <4 x half> %739, <16 x float> %834, i32 0, i32 0, i32 0)
  %836 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %804, <4 x half> %740, <16 x float> %835, i32 0, i32 0, i32 0)
  %837 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %805, <4 x half> %741, <16 x float> %836, i32 0, i32 0, i32 0)
  %838 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %806, <4 x half> %742, <16 x float> %837, i32 0, i32 0, i32 0)
  %839 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %807, <4 x half> %743, <16 x float> %838, i32 0, i32 0, i32 0)
  %840 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %808, <4 x half> %744, <16 x float> %839, i32 0, i32 0, i32 0)
  %841 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %809, <4 x half> %745, <16 x float> %840, i32 0, i32 0, i32 0)
  %842 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %810, <4 x half> %746, <16 x float> %841, i32 0, i32 0, i32 0)
  %843 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %811, <4 x half> %747, <16 x float> %842, i32 0, i32 0, i32 0)
  %844 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %812, <4 x half> %748, <16 x float> %843, i32 0, i32 0, i32 0)
  %845 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %813, <4 x half> %749, <16 x float> %844, i32 0, i32 0, i32 0)
  %846 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %814, <4 x half> %750, <16 x float> %845, i32 0, i32 0, i32 0)
  %847 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %815, <4 x half> %751, <16 x float> %846, i32 0, i32 0, i32 0)
  %848 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %816, <4 x half> %752, <16 x float> %847, i32 0, i32 0, i32 0)
  %849 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %817, <4 x half> %753, <16 x float> %848, i32 0, i32 0, i32 0)
  %850 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %818, <4 x half> %754, <16 x float> %849, i32 0, i32 0, i32 0)
  %851 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %819, <4 x half> %755, <16 x float> %850, i32 0, i32 0, i32 0)
  %852 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %788, <4 x half> %756, <16 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %853 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %789, <4 x half> %757, <16 x float> %852, i32 0, i32 0, i32 0)
  %854 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %790, <4 x half> %758, <16 x float> %853, i32 0, i32 0, i32 0)
  %855 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %791, <4 x half> %759, <16 x float> %854, i32 0, i32 0, i32 0)
  %856 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %792, <4 x half> %760, <16 x float> %855, i32 0, i32 0, i32 0)
  %857 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %793, <4 x half> %761, <16 x float> %856, i32 0, i32 0, i32 0)
  %858 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %794, <4 x half> %762, <16 x float> %857, i32 0, i32 0, i32 0)
  %859 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %795, <4 x half> %763, <16 x float> %858, i32 0, i32 0, i32 0)
  %860 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %796, <4 x half> %764, <16 x float> %859, i32 0, i32 0, i32 0)
  %861 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %797, <4 x half> %765, <16 x float> %860, i32 0, i32 0, i32 0)
  %862 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %798, <4 x half> %766, <16 x float> %861, i32 0, i32 0, i32 0)
  %863 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %799, <4 x half> %767, <16 x float> %862, i32 0, i32 0, i32 0)
  %864 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %800, <4 x half> %768, <16 x float> %863, i32 0, i32 0, i32 0)
  %865 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %801, <4 x half> %769, <16 x float> %864, i32 0, i32 0, i32 0)
  %866 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %802, <4 x half> %770, <16 x float> %865, i32 0, i32 0, i32 0)
  %867 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %803, <4 x half> %771, <16 x float> %866, i32 0, i32 0, i32 0)
  %868 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %804, <4 x half> %772, <16 x float> %867, i32 0, i32 0, i32 0)
  %869 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %805, <4 x half> %773, <16 x float> %868, i32 0, i32 0, i32 0)
  %870 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %806, <4 x half> %774, <16 x float> %869, i32 0, i32 0, i32 0)
  %871 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %807, <4 x half> %775, <16 x float> %870, i32 0, i32 0, i32 0)
  %872 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %808, <4 x half> %776, <16 x float> %871, i32 0, i32 0, i32 0)
  %873 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %809, <4 x half> %777, <16 x float> %872, i32 0, i32 0, i32 0)
  %874 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %810, <4 x half> %778, <16 x float> %873, i32 0, i32 0, i32 0)
  %875 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %811, <4 x half> %779, <16 x float> %874, i32 0, i32 0, i32 0)
  %876 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %812, <4 x half> %780, <16 x float> %875, i32 0, i32 0, i32 0)
  %877 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %813, <4 x half> %781, <16 x float> %876, i32 0, i32 0, i32 0)
  %878 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %814, <4 x half> %782, <16 x float> %877, i32 0, i32 0, i32 0)
  %879 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %815, <4 x half> %783, <16 x float> %878, i32 0, i32 0, i32 0)
  %880 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %816, <4 x half> %784, <16 x float> %879, i32 0, i32 0, i32 0)
  %881 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %817, <4 x half> %785, <16 x float> %880, i32 0, i32 0, i32 0)
  %882 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %818, <4 x half> %786, <16 x float> %881, i32 0, i32 0, i32 0)
  %883 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %819, <4 x half> %787, <16 x float> %882, i32 0, i32 0, i32 0)
  %884 = shufflevector <16 x float> %851, <16 x float> poison, <2 x i32> <i32 0, i32 1>
  %885 = fmul <2 x float> %884, splat (float 0x3FF7154760000000)
  %886 = shufflevector <16 x float> %851, <16 x float> poison, <2 x i32> <i32 2, i32 3>
  %887 = fmul <2 x float> %886, splat (float 0x3FF7154760000000)
  %888 = shufflevector <16 x float> %851, <16 x float> poison, <2 x i32> <i32 4, i32 5>
  %889 = fmul <2 x float> %888, splat (float 0x3FF7154760000000)
  %890 = shufflevector <16 x float> %851, <16 x float> poison, <2 x i32> <i32 6, i32 7>
  %891 = fmul <2 x float> %890, splat (float 0x3FF7154760000000)
  %892 = shufflevector <16 x float> %851, <16 x float> poison, <2 x i32> <i32 8, i32 9>
  %893 = fmul <2 x float> %892, splat (float 0x3FF7154760000000)
  %894 = shufflevector <16 x float> %851, <16 x float> poison, <2 x i32> <i32 10, i32 11>
  %895 = fmul <2 x float> %894, splat (float 0x3FF7154760000000)
  %896 = shufflevector <16 x float> %851, <16 x float> poison, <2 x i32> <i32 12, i32 13>
  %897 = fmul <2 x float> %896, splat (float 0x3FF7154760000000)
  %898 = shufflevector <16 x float> %851, <16 x float> poison, <2 x i32> <i32 14, i32 15>
  %899 = fmul <2 x float> %898, splat (float 0x3FF7154760000000)
  %900 = shufflevector <16 x float> %883, <16 x float> poison, <2 x i32> <i32 0, i32 1>
  %901 = fmul <2 x float> %900, splat (float 0x3FF7154760000000)
  %902 = shufflevector <16 x float> %883, <16 x float> poison, <2 x i32> <i32 2, i32 3>
  %903 = fmul <2 x float> %902, splat (float 0x3FF7154760000000)
  %904 = shufflevector <16 x float> %883, <16 x float> poison, <2 x i32> <i32 4, i32 5>
  %905 = fmul <2 x float> %904, splat (float 0x3FF7154760000000)
  %906 = shufflevector <16 x float> %883, <16 x float> poison, <2 x i32> <i32 6, i32 7>
  %907 = fmul <2 x float> %906, splat (float 0x3FF7154760000000)
  %908 = shufflevector <16 x float> %883, <16 x float> poison, <2 x i32> <i32 8, i32 9>
  %909 = fmul <2 x float> %908, splat (float 0x3FF7154760000000)
  %910 = shufflevector <16 x float> %883, <16 x float> poison, <2 x i32> <i32 10, i32 11>
  %911 = fmul <2 x float> %910, splat (float 0x3FF7154760000000)
  %912 = shufflevector <16 x float> %883, <16 x float> poison, <2 x i32> <i32 12, i32 13>
  %913 = fmul <2 x float> %912, splat (float 0x3FF7154760000000)
  %914 = shufflevector <16 x float> %883, <16 x float> poison, <2 x i32> <i32 14, i32 15>
  %915 = fmul <2 x float> %914, splat (float 0x3FF7154760000000)
  br label %916

916:                                              ; preds = %687, %._crit_edge
  %917 = phi <2 x float> [ %885, %687 ], [ zeroinitializer, %._crit_edge ]
  %918 = phi <2 x float> [ %887, %687 ], [ zeroinitializer, %._crit_edge ]
  %919 = phi <2 x float> [ %889, %687 ], [ zeroinitializer, %._crit_edge ]
  %920 = phi <2 x float> [ %891, %687 ], [ zeroinitializer, %._crit_edge ]
  %921 = phi <2 x float> [ %893, %687 ], [ zeroinitializer, %._crit_edge ]
  %922 = phi <2 x float> [ %895, %687 ], [ zeroinitializer, %._crit_edge ]
  %923 = phi <2 x float> [ %897, %687 ], [ zeroinitializer, %._crit_edge ]
  %924 = phi <2 x float> [ %899, %687 ], [ zeroinitializer, %._crit_edge ]
  %925 = phi <2 x float> [ %901, %687 ], [ zeroinitializer, %._crit_edge ]
  %926 = phi <2 x float> [ %903, %687 ], [ zeroinitializer, %._crit_edge ]
  %927 = phi <2 x float> [ %905, %687 ], [ zeroinitializer, %._crit_edge ]
  %928 = phi <2 x float> [ %907, %687 ], [ zeroinitializer, %._crit_edge ]
  %929 = phi <2 x float> [ %909, %687 ], [ zeroinitializer, %._crit_edge ]
  %930 = phi <2 x float> [ %911, %687 ], [ zeroinitializer, %._crit_edge ]
  %931 = phi <2 x float> [ %913, %687 ], [ zeroinitializer, %._crit_edge ]
  %932 = phi <2 x float> [ %915, %687 ], [ zeroinitializer, %._crit_edge ]
  %933 = lshr exact i32 %91, 2
  %934 = or disjoint i32 %933, %12
  %935 = extractelement <2 x float> %917, i64 0
  %936 = extractelement <2 x float> %917, i64 1
  %937 = tail call float @llvm.maxnum.f32(float %935, float %936)
  %938 = extractelement <2 x float> %918, i64 0
  %939 = tail call float @llvm.maxnum.f32(float %937, float %938)
  %940 = extractelement <2 x float> %918, i64 1
  %941 = tail call float @llvm.maxnum.f32(float %939, float %940)
  %942 = extractelement <2 x float> %919, i64 0
  %943 = tail call float @llvm.maxnum.f32(float %941, float %942)
  %944 = extractelement <2 x float> %919, i64 1
  %945 = tail call float @llvm.maxnum.f32(float %943, float %944)
  %946 = extractelement <2 x float> %920, i64 0
  %947 = tail call float @llvm.maxnum.f32(float %945, float %946)
  %948 = extractelement <2 x float> %920, i64 1
  %949 = tail call float @llvm.maxnum.f32(float %947, float %948)
  %950 = extractelement <2 x float> %921, i64 0
  %951 = tail call float @llvm.maxnum.f32(float %949, float %950)
  %952 = extractelement <2 x float> %921, i64 1
  %953 = tail call float @llvm.maxnum.f32(float %951, float %952)
  %954 = extractelement <2 x float> %922, i64 0
  %955 = tail call float @llvm.maxnum.f32(float %953, float %954)
  %956 = extractelement <2 x float> %922, i64 1
  %957 = tail call float @llvm.maxnum.f32(float %955, float %956)
  %958 = extractelement <2 x float> %923, i64 0
  %959 = tail call float @llvm.maxnum.f32(float %957, float %958)
  %960 = extractelement <2 x float> %923, i64 1
  %961 = tail call float @llvm.maxnum.f32(float %959, float %960)
  %962 = extractelement <2 x float> %924, i64 0
  %963 = tail call float @llvm.maxnum.f32(float %961, float %962)
  %964 = extractelement <2 x float> %924, i64 1
  %965 = tail call float @llvm.maxnum.f32(float %963, float %964)
  %966 = extractelement <2 x float> %925, i64 0
  %967 = extractelement <2 x float> %925, i64 1
  %968 = tail call float @llvm.maxnum.f32(float %966, float %967)
  %969 = extractelement <2 x float> %926, i64 0
  %970 = tail call float @llvm.maxnum.f32(float %968, float %969)
  %971 = extractelement <2 x float> %926, i64 1
  %972 = tail call float @llvm.maxnum.f32(float %970, float %971)
  %973 = extractelement <2 x float> %927, i64 0
  %974 = tail call float @llvm.maxnum.f32(float %972, float %973)
  %975 = extractelement <2 x float> %927, i64 1
  %976 = tail call float @llvm.maxnum.f32(float %974, float %975)
  %977 = extractelement <2 x float> %928, i64 0
  %978 = tail call float @llvm.maxnum.f32(float %976, float %977)
  %979 = extractelement <2 x float> %928, i64 1
  %980 = tail call float @llvm.maxnum.f32(float %978, float %979)
  %981 = extractelement <2 x float> %929, i64 0
  %982 = tail call float @llvm.maxnum.f32(float %980, float %981)
  %983 = extractelement <2 x float> %929, i64 1
  %984 = tail call float @llvm.maxnum.f32(float %982, float %983)
  %985 = extractelement <2 x float> %930, i64 0
  %986 = tail call float @llvm.maxnum.f32(float %984, float %985)
  %987 = extractelement <2 x float> %930, i64 1
  %988 = tail call float @llvm.maxnum.f32(float %986, float %987)
  %989 = extractelement <2 x float> %931, i64 0
  %990 = tail call float @llvm.maxnum.f32(float %988, float %989)
  %991 = extractelement <2 x float> %931, i64 1
  %992 = tail call float @llvm.maxnum.f32(float %990, float %991)
  %993 = extractelement <2 x float> %932, i64 0
  %994 = tail call float @llvm.maxnum.f32(float %992, float %993)
  %995 = extractelement <2 x float> %932, i64 1
  %996 = tail call float @llvm.maxnum.f32(float %994, float %995)
  %997 = bitcast float %965 to i32
  %998 = shl nuw nsw i32 %9, 2
  %999 = xor i32 %998, 128
  %1000 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %999, i32 %997)
  %1001 = bitcast float %996 to i32
  %1002 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %999, i32 %1001)
  %1003 = bitcast i32 %1002 to float
  %1004 = tail call float @llvm.maxnum.f32(float %996, float %1003)
  %1005 = and i32 %11, 1
  %1006 = icmp samesign ult i32 %10, 32
  %.idx10 = shl nuw nsw i32 %934, 3
  %1007 = getelementptr i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 32768), i32 %.idx10
  %1008 = getelementptr float, ptr addrspace(3) %1007, i32 %1005
  br i1 %1006, label %1009, label %1012

1009:                                             ; preds = %916
  %1010 = bitcast i32 %1000 to float
  %1011 = tail call float @llvm.maxnum.f32(float %965, float %1010)
  store float %1011, ptr addrspace(3) %1008, align 4
  br label %1012

1012:                                             ; preds = %1009, %916
  %1013 = getelementptr i8, ptr addrspace(3) %1007, i32 512
  %1014 = getelementptr float, ptr addrspace(3) %1013, i32 %1005
  br i1 %1006, label %1015, label %1016

1015:                                             ; preds = %1012
  store float %1004, ptr addrspace(3) %1014, align 4
  br label %1016

1016:                                             ; preds = %1015, %1012
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %1017 = getelementptr float, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 32768), i32 %9
  %1018 = load float, ptr addrspace(3) %1017, align 4
  %1019 = bitcast float %1018 to i32
  %1020 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 %1019, i32 %1019, i32 177, i32 15, i32 15, i1 false)
  %1021 = and i32 %8, 1
  %1022 = icmp eq i32 %1021, 0
  br i1 %1022, label %1023, label %1026

1023:                                             ; preds = %1016
  %1024 = bitcast i32 %1020 to float
  %1025 = tail call float @llvm.maxnum.f32(float %1018, float %1024)
  store float %1025, ptr addrspace(3) %1017, align 4
  br label %1026

1026:                                             ; preds = %1023, %1016
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %1027 = load float, ptr addrspace(3) %1007, align 8
  %1028 = load float, ptr addrspace(3) %1013, align 8
  %1029 = tail call float @llvm.maxnum.f32(float %682, float %1027)
  %1030 = tail call float @llvm.maxnum.f32(float %683, float %1028)
  %1031 = fsub float %935, %1029
  %1032 = fsub float %936, %1029
  %1033 = fsub float %938, %1029
  %1034 = fsub float %940, %1029
  %1035 = fsub float %942, %1029
  %1036 = fsub float %944, %1029
  %1037 = fsub float %946, %1029
  %1038 = fsub float %948, %1029
  %1039 = fsub float %950, %1029
  %1040 = fsub float %952, %1029
  %1041 = fsub float %954, %1029
  %1042 = fsub float %956, %1029
  %1043 = fsub float %958, %1029
  %1044 = fsub float %960, %1029
  %1045 = fsub float %962, %1029
  %1046 = fsub float %964, %1029
  %1047 = fsub float %966, %1030
  %1048 = fsub float %967, %1030
  %1049 = fsub float %969, %1030
  %1050 = fsub float %971, %1030
  %1051 = fsub float %973, %1030
  %1052 = fsub float %975, %1030
  %1053 = fsub float %977, %1030
  %1054 = fsub float %979, %1030
  %1055 = fsub float %981, %1030
  %1056 = fsub float %983, %1030
  %1057 = fsub float %985, %1030
  %1058 = fsub float %987, %1030
  %1059 = fsub float %989, %1030
  %1060 = fsub float %991, %1030
  %1061 = fsub float %993, %1030
  %1062 = fsub float %995, %1030
  %1063 = tail call float @llvm.amdgcn.exp2.f32(float %1031)
  %1064 = tail call float @llvm.amdgcn.exp2.f32(float %1032)
  %1065 = tail call float @llvm.amdgcn.exp2.f32(float %1033)
  %1066 = tail call float @llvm.amdgcn.exp2.f32(float %1034)
  %1067 = tail call float @llvm.amdgcn.exp2.f32(float %1035)
  %1068 = tail call float @llvm.amdgcn.exp2.f32(float %1036)
  %1069 = tail call float @llvm.amdgcn.exp2.f32(float %1037)
  %1070 = tail call float @llvm.amdgcn.exp2.f32(float %1038)
  %1071 = tail call float @llvm.amdgcn.exp2.f32(float %1039)
  %1072 = tail call float @llvm.amdgcn.exp2.f32(float %1040)
  %1073 = tail call float @llvm.amdgcn.exp2.f32(float %1041)
  %1074 = tail call float @llvm.amdgcn.exp2.f32(float %1042)
  %1075 = tail call float @llvm.amdgcn.exp2.f32(float %1043)
  %1076 = tail call float @llvm.amdgcn.exp2.f32(float %1044)
  %1077 = tail call float @llvm.amdgcn.exp2.f32(float %1045)
  %1078 = tail call float @llvm.amdgcn.exp2.f32(float %1046)
  %1079 = tail call float @llvm.amdgcn.exp2.f32(float %1047)
  %1080 = tail call float @llvm.amdgcn.exp2.f32(float %1048)
  %1081 = tail call float @llvm.amdgcn.exp2.f32(float %1049)
  %1082 = tail call float @llvm.amdgcn.exp2.f32(float %1050)
  %1083 = tail call float @llvm.amdgcn.exp2.f32(float %1051)
  %1084 = tail call float @llvm.amdgcn.exp2.f32(float %1052)
  %1085 = tail call float @llvm.amdgcn.exp2.f32(float %1053)
  %1086 = tail call float @llvm.amdgcn.exp2.f32(float %1054)
  %1087 = tail call float @llvm.amdgcn.exp2.f32(float %1055)
  %1088 = tail call float @llvm.amdgcn.exp2.f32(float %1056)
  %1089 = tail call float @llvm.amdgcn.exp2.f32(float %1057)
  %1090 = tail call float @llvm.amdgcn.exp2.f32(float %1058)
  %1091 = tail call float @llvm.amdgcn.exp2.f32(float %1059)
  %1092 = tail call float @llvm.amdgcn.exp2.f32(float %1060)
  %1093 = tail call float @llvm.amdgcn.exp2.f32(float %1061)
  %1094 = tail call float @llvm.amdgcn.exp2.f32(float %1062)
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %1095 = fadd float %1063, %1064
  %1096 = fadd float %1065, %1095
  %1097 = fadd float %1066, %1096
  %1098 = fadd float %1067, %1097
  %1099 = fadd float %1068, %1098
  %1100 = fadd float %1069, %1099
  %1101 = fadd float %1070, %1100
  %1102 = fadd float %1071, %1101
  %1103 = fadd float %1072, %1102
  %1104 = fadd float %1073, %1103
  %1105 = fadd float %1074, %1104
  %1106 = fadd float %1075, %1105
  %1107 = fadd float %1076, %1106
  %1108 = fadd float %1077, %1107
  %1109 = fadd float %1078, %1108
  %1110 = fadd float %1079, %1080
  %1111 = fadd float %1081, %1110
  %1112 = fadd float %1082, %1111
  %1113 = fadd float %1083, %1112
  %1114 = fadd float %1084, %1113
  %1115 = fadd float %1085, %1114
  %1116 = fadd float %1086, %1115
  %1117 = fadd float %1087, %1116
  %1118 = fadd float %1088, %1117
  %1119 = fadd float %1089, %1118
  %1120 = fadd float %1090, %1119
  %1121 = fadd float %1091, %1120
  %1122 = fadd float %1092, %1121
  %1123 = fadd float %1093, %1122
  %1124 = fadd float %1094, %1123
  %1125 = bitcast float %1109 to i32
  %1126 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %999, i32 %1125)
  %1127 = bitcast float %1124 to i32
  %1128 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %999, i32 %1127)
  br i1 %1006, label %1129, label %.critedge2

1129:                                             ; preds = %1026
  %1130 = bitcast i32 %1126 to float
  %1131 = fadd float %1109, %1130
  %1132 = bitcast i32 %1128 to float
  %1133 = fadd float %1124, %1132
  store float %1131, ptr addrspace(3) %1008, align 4
  store float %1133, ptr addrspace(3) %1014, align 4
  br label %.critedge2

.critedge2:                                       ; preds = %1026, %1129
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %1134 = load float, ptr addrspace(3) %1017, align 4
  %1135 = bitcast float %1134 to i32
  %1136 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 %1135, i32 %1135, i32 177, i32 15, i32 15, i1 false)
  br i1 %1022, label %1137, label %1140

1137:                                             ; preds = %.critedge2
  %1138 = bitcast i32 %1136 to float
  %1139 = fadd float %1134, %1138
  store float %1139, ptr addrspace(3) %1017, align 4
  br label %1140

1140:                                             ; preds = %1137, %.critedge2
  %1141 = fsub float %683, %1030
  %1142 = tail call float @llvm.amdgcn.exp2.f32(float %1141)
  %1143 = extractelement <2 x float> %684, i64 1
  %1144 = fmul float %1143, %1142
  %1145 = fsub float %682, %1029
  %1146 = tail call float @llvm.amdgcn.exp2.f32(float %1145)
  %1147 = extractelement <2 x float> %684, i64 0
  %1148 = fmul float %1147, %1146
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %1149 = load float, ptr addrspace(3) %1007, align 8
  %1150 = load float, ptr addrspace(3) %1013, align 8
  %1151 = fadd float %1148, %1149
  %1152 = fadd float %1144, %1150
  %1153 = select i1 %686, float %1029, float %682
  %1154 = select i1 %686, float %1030, float %683
  %1155 = select i1 %686, float %1151, float %1147
  %1156 = select i1 %686, float %1152, float %1143
  %1157 = tail call noundef float @llvm.log2.f32(float %1155)
  %1158 = tail call noundef float @llvm.log2.f32(float %1156)
  %1159 = fadd float %1153, %1157
  %1160 = fadd float %1154, %1158
  %1161 = shl nuw nsw i32 %12, 2
  %1162 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %91
  %1163 = getelementptr inbounds nuw i8, ptr addrspace(3) %1162, i32 %1161
  %1164 = insertelement <1 x float> poison, float %1159, i64 0
  store <1 x float> %1164, ptr addrspace(3) %1163, align 4
  %1165 = getelementptr inbounds nuw i8, ptr addrspace(3) %1163, i32 256
  %1166 = insertelement <1 x float> poison, float %1160, i64 0
  store <1 x float> %1166, ptr addrspace(3) %1165, align 4
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %1167 = shl nuw nsw i32 %8, 2
  %1168 = and i32 %1167, 508
  %1169 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %1168
  %1170 = load float, ptr addrspace(3) %1169, align 4
  %1171 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %3, i16 0, i64 2147483646, i32 159744)
  %1172 = icmp samesign ult i32 %9, 128
  %1173 = shl i32 %7, 9
  %1174 = or disjoint i32 %1168, %1173
  %1175 = select i1 %1172, i32 %1174, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f32(float %1170, ptr addrspace(8) %1171, i32 %1175, i32 0, i32 0)
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) readnone, i16, i64, i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) readonly captures(none), i32, i32, i32 immarg) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.waitcnt(i32 immarg) #3

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half>, <4 x half>, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #0

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.ds.bpermute(i32, i32) #6

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32 immarg, i32 immarg, i32 immarg, i1 immarg) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.amdgcn.raw.ptr.buffer.store.f32(float, ptr addrspace(8) writeonly captures(none), i32, i32, i32 immarg) #7

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.log2.f32(float) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #1 = { nofree norecurse nounwind "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="1, 1" "denormal-fp-math-f32"="ieee" "uniform-work-group-size"="true" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn }
attributes #4 = { convergent mustprogress nocallback nofree nounwind willreturn }
attributes #5 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { convergent mustprogress nocallback nofree nounwind willreturn memory(none) }
attributes #7 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!0, !1, !2, !3}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!2 = !{i32 1, !"wchar_size", i32 4}
!3 = !{i32 8, !"PIC Level", i32 0}
