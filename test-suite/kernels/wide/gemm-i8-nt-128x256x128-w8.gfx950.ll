; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@global_smem = external addrspace(3) global [0 x i8], align 16

; Function Attrs: nofree norecurse nounwind
define amdgpu_kernel void @gemm(ptr addrspace(1) inreg readonly captures(none) %0, ptr addrspace(1) inreg readonly captures(none) %1, ptr addrspace(1) inreg writeonly captures(none) %2, i32 inreg %3, i32 inreg %4, i32 inreg %5, i32 inreg %6, i32 inreg %7, i32 inreg %8, ptr addrspace(1) inreg readnone captures(none) %9, ptr addrspace(1) inreg readnone captures(none) %10) local_unnamed_addr #0 {
  %12 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %13 = tail call i32 @llvm.amdgcn.readfirstlane.i32(i32 %12)
  %14 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %15 = add i32 %4, 255
  %16 = sdiv i32 %15, 256
  %17 = shl nsw i32 %16, 2
  %.frozen = freeze i32 %17
  %18 = sdiv i32 %14, %.frozen
  %19 = shl i32 %18, 2
  %20 = add i32 %3, 127
  %21 = sdiv i32 %20, 128
  %22 = sub i32 %21, %19
  %23 = tail call i32 @llvm.smin.i32(i32 %22, i32 4)
  %24 = mul i32 %18, %.frozen
  %.decomposed = sub i32 %14, %24
  %.frozen432 = freeze i32 %23
  %25 = sdiv i32 %.decomposed, %.frozen432
  %26 = mul i32 %25, %.frozen432
  %.decomposed433 = sub i32 %.decomposed, %26
  %27 = add i32 %.decomposed433, %19
  %28 = shl i32 %27, 7
  %29 = shl i32 %25, 8
  %30 = and i32 %12, 63
  %31 = lshr i32 %12, 3
  %32 = and i32 %31, 63
  %33 = or i32 %31, 64
  %34 = and i32 %12, 15
  %35 = or disjoint i32 %32, 128
  %36 = or i32 %31, 192
  %37 = shl nuw nsw i32 %12, 4
  %38 = and i32 %37, 112
  %39 = mul i32 %28, %6
  %40 = mul i32 %6, %32
  %41 = mul i32 %6, %33
  %42 = or disjoint i32 %39, %38
  %43 = add i32 %42, %40
  %44 = add i32 %42, %41
  %45 = mul i32 %29, %7
  %46 = mul i32 %7, %32
  %47 = mul i32 %7, %33
  %48 = mul i32 %7, %35
  %49 = mul i32 %7, %36
  %50 = or disjoint i32 %45, %38
  %51 = add i32 %50, %46
  %52 = add i32 %50, %47
  %53 = add i32 %50, %48
  %54 = add i32 %50, %49
  %55 = and i32 %37, 8176
  %56 = and i32 %12, 112
  %57 = xor i32 %55, %56
  %58 = sub nsw i32 %57, %55
  %59 = ashr exact i32 %58, 4
  %60 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %0, i16 0, i64 2147483646, i32 159744)
  %61 = shl i32 %13, 4
  %62 = and i32 %61, 7168
  %63 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 65536), i32 %62
  %64 = add nsw i32 %59, %30
  %65 = shl nsw i32 %64, 2
  %66 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %65, i32 %43)
  %67 = tail call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %68 = zext i32 %64 to i64
  %69 = lshr i64 %67, %68
  %70 = trunc i64 %69 to i1
  %71 = select i1 %70, i32 %66, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %60, ptr addrspace(3) %63, i32 16, i32 %71, i32 0, i32 0, i32 0), !alias.scope !2
  %72 = or disjoint i32 %62, 8192
  %73 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 65536), i32 %72
  %74 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %65, i32 %44)
  %75 = select i1 %70, i32 %74, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %60, ptr addrspace(3) nonnull %73, i32 16, i32 %75, i32 0, i32 0, i32 0), !alias.scope !2
  %76 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %1, i16 0, i64 2147483646, i32 159744)
  %77 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %62
  %78 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %65, i32 %51)
  %79 = select i1 %70, i32 %78, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %76, ptr addrspace(3) %77, i32 16, i32 %79, i32 0, i32 0, i32 0), !alias.scope !2
  %80 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %72
  %81 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %65, i32 %52)
  %82 = select i1 %70, i32 %81, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %76, ptr addrspace(3) nonnull %80, i32 16, i32 %82, i32 0, i32 0, i32 0), !alias.scope !2
  %83 = or disjoint i32 %62, 16384
  %84 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %83
  %85 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %65, i32 %53)
  %86 = select i1 %70, i32 %85, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %76, ptr addrspace(3) nonnull %84, i32 16, i32 %86, i32 0, i32 0, i32 0), !alias.scope !2
  %87 = or disjoint i32 %62, 24576
  %88 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %87
  %89 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %65, i32 %54)
  %90 = select i1 %70, i32 %89, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %76, ptr addrspace(3) nonnull %88, i32 16, i32 %90, i32 0, i32 0, i32 0), !alias.scope !2
  %91 = icmp sgt i32 %5, 255
  br i1 %91, label %.lr.ph, label %.._crit_edge_crit_edge

.._crit_edge_crit_edge:                           ; preds = %11
  %.pre = shl nuw nsw i32 %34, 7
  %.pre205 = shl nuw nsw i32 %12, 3
  %.pre207 = and i32 %.pre205, 2160
  %.pre209 = and i32 %12, 48
  %.pre211 = or disjoint i32 %.pre, %.pre207
  %.pre213 = xor i32 %.pre211, %.pre209
  %.pre215 = xor i32 %.pre213, 64
  %.pre217 = shl nuw nsw i32 %12, 5
  %.pre219 = and i32 %.pre217, 6144
  %.pre221 = and i32 %.pre205, 112
  %.pre223 = xor i32 %.pre221, %.pre209
  %.pre225 = or disjoint i32 %.pre219, %.pre223
  %.pre227 = or disjoint i32 %.pre225, %.pre
  %.pre229 = xor i32 %.pre227, 64
  br label %._crit_edge

.lr.ph:                                           ; preds = %11
  %92 = lshr i32 %5, 7
  %93 = shl nuw nsw i32 %34, 7
  %94 = shl nuw nsw i32 %12, 3
  %95 = and i32 %94, 2160
  %96 = and i32 %12, 48
  %97 = or disjoint i32 %93, %95
  %98 = xor i32 %97, %96
  %99 = xor i32 %98, 64
  %100 = shl nuw nsw i32 %12, 5
  %101 = and i32 %100, 6144
  %102 = and i32 %94, 112
  %103 = xor i32 %102, %96
  %104 = or disjoint i32 %101, %103
  %105 = or disjoint i32 %104, %93
  %106 = xor i32 %105, 64
  %107 = add nsw i32 %92, -2
  br label %108

108:                                              ; preds = %.lr.ph, %108
  %109 = phi ptr addrspace(3) [ @global_smem, %.lr.ph ], [ %214, %108 ]
  %110 = phi ptr addrspace(3) [ getelementptr (i8, ptr addrspace(3) @global_smem, i32 65536), %.lr.ph ], [ %187, %108 ]
  %111 = phi i32 [ 0, %.lr.ph ], [ %185, %108 ]
  %.pn95199 = phi i32 [ %54, %.lr.ph ], [ %182, %108 ]
  %.pn127198 = phi i32 [ %53, %.lr.ph ], [ %181, %108 ]
  %.pn159197 = phi i32 [ %52, %.lr.ph ], [ %180, %108 ]
  %.pn191196 = phi i32 [ %51, %.lr.ph ], [ %179, %108 ]
  %.pn31195 = phi i32 [ %44, %.lr.ph ], [ %178, %108 ]
  %.pn63194 = phi i32 [ %43, %.lr.ph ], [ %177, %108 ]
  %112 = phi i32 [ 0, %.lr.ph ], [ %249, %108 ]
  %113 = phi i32 [ 0, %.lr.ph ], [ %250, %108 ]
  %114 = phi i32 [ 0, %.lr.ph ], [ %251, %108 ]
  %115 = phi i32 [ 0, %.lr.ph ], [ %252, %108 ]
  %116 = phi i32 [ 0, %.lr.ph ], [ %259, %108 ]
  %117 = phi i32 [ 0, %.lr.ph ], [ %260, %108 ]
  %118 = phi i32 [ 0, %.lr.ph ], [ %261, %108 ]
  %119 = phi i32 [ 0, %.lr.ph ], [ %262, %108 ]
  %120 = phi i32 [ 0, %.lr.ph ], [ %269, %108 ]
  %121 = phi i32 [ 0, %.lr.ph ], [ %270, %108 ]
  %122 = phi i32 [ 0, %.lr.ph ], [ %271, %108 ]
  %123 = phi i32 [ 0, %.lr.ph ], [ %272, %108 ]
  %124 = phi i32 [ 0, %.lr.ph ], [ %279, %108 ]
  %125 = phi i32 [ 0, %.lr.ph ], [ %280, %108 ]
  %126 = phi i32 [ 0, %.lr.ph ], [ %281, %108 ]
  %127 = phi i32 [ 0, %.lr.ph ], [ %282, %108 ]
  %128 = phi i32 [ 0, %.lr.ph ], [ %289, %108 ]
  %129 = phi i32 [ 0, %.lr.ph ], [ %290, %108 ]
  %130 = phi i32 [ 0, %.lr.ph ], [ %291, %108 ]
  %131 = phi i32 [ 0, %.lr.ph ], [ %292, %108 ]
  %132 = phi i32 [ 0, %.lr.ph ], [ %299, %108 ]
  %133 = phi i32 [ 0, %.lr.ph ], [ %300, %108 ]
  %134 = phi i32 [ 0, %.lr.ph ], [ %301, %108 ]
  %135 = phi i32 [ 0, %.lr.ph ], [ %302, %108 ]
  %136 = phi i32 [ 0, %.lr.ph ], [ %309, %108 ]
  %137 = phi i32 [ 0, %.lr.ph ], [ %310, %108 ]
  %138 = phi i32 [ 0, %.lr.ph ], [ %311, %108 ]
  %139 = phi i32 [ 0, %.lr.ph ], [ %312, %108 ]
  %140 = phi i32 [ 0, %.lr.ph ], [ %319, %108 ]
  %141 = phi i32 [ 0, %.lr.ph ], [ %320, %108 ]
  %142 = phi i32 [ 0, %.lr.ph ], [ %321, %108 ]
  %143 = phi i32 [ 0, %.lr.ph ], [ %322, %108 ]
  %144 = phi i32 [ 0, %.lr.ph ], [ %329, %108 ]
  %145 = phi i32 [ 0, %.lr.ph ], [ %330, %108 ]
  %146 = phi i32 [ 0, %.lr.ph ], [ %331, %108 ]
  %147 = phi i32 [ 0, %.lr.ph ], [ %332, %108 ]
  %148 = phi i32 [ 0, %.lr.ph ], [ %339, %108 ]
  %149 = phi i32 [ 0, %.lr.ph ], [ %340, %108 ]
  %150 = phi i32 [ 0, %.lr.ph ], [ %341, %108 ]
  %151 = phi i32 [ 0, %.lr.ph ], [ %342, %108 ]
  %152 = phi i32 [ 0, %.lr.ph ], [ %349, %108 ]
  %153 = phi i32 [ 0, %.lr.ph ], [ %350, %108 ]
  %154 = phi i32 [ 0, %.lr.ph ], [ %351, %108 ]
  %155 = phi i32 [ 0, %.lr.ph ], [ %352, %108 ]
  %156 = phi i32 [ 0, %.lr.ph ], [ %359, %108 ]
  %157 = phi i32 [ 0, %.lr.ph ], [ %360, %108 ]
  %158 = phi i32 [ 0, %.lr.ph ], [ %361, %108 ]
  %159 = phi i32 [ 0, %.lr.ph ], [ %362, %108 ]
  %160 = phi i32 [ 0, %.lr.ph ], [ %369, %108 ]
  %161 = phi i32 [ 0, %.lr.ph ], [ %370, %108 ]
  %162 = phi i32 [ 0, %.lr.ph ], [ %371, %108 ]
  %163 = phi i32 [ 0, %.lr.ph ], [ %372, %108 ]
  %164 = phi i32 [ 0, %.lr.ph ], [ %379, %108 ]
  %165 = phi i32 [ 0, %.lr.ph ], [ %380, %108 ]
  %166 = phi i32 [ 0, %.lr.ph ], [ %381, %108 ]
  %167 = phi i32 [ 0, %.lr.ph ], [ %382, %108 ]
  %168 = phi i32 [ 0, %.lr.ph ], [ %389, %108 ]
  %169 = phi i32 [ 0, %.lr.ph ], [ %390, %108 ]
  %170 = phi i32 [ 0, %.lr.ph ], [ %391, %108 ]
  %171 = phi i32 [ 0, %.lr.ph ], [ %392, %108 ]
  %172 = phi i32 [ 0, %.lr.ph ], [ %399, %108 ]
  %173 = phi i32 [ 0, %.lr.ph ], [ %400, %108 ]
  %174 = phi i32 [ 0, %.lr.ph ], [ %401, %108 ]
  %175 = phi i32 [ 0, %.lr.ph ], [ %402, %108 ]
  %176 = phi i32 [ 0, %.lr.ph ], [ %403, %108 ]
  tail call void @llvm.amdgcn.s.waitcnt(i32 -49168)
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %177 = add i32 %.pn63194, 128
  %178 = add i32 %.pn31195, 128
  %179 = add i32 %.pn191196, 128
  %180 = add i32 %.pn159197, 128
  %181 = add i32 %.pn127198, 128
  %182 = add i32 %.pn95199, 128
  %183 = add i32 %111, 1
  %184 = icmp slt i32 %183, 2
  %185 = select i1 %184, i32 %183, i32 0
  %186 = shl i32 %185, 14
  %187 = getelementptr i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 65536), i32 %186
  %188 = getelementptr inbounds nuw i8, ptr addrspace(3) %187, i32 %62
  %189 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %65, i32 %177)
  %190 = tail call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %191 = lshr i64 %190, %68
  %192 = trunc i64 %191 to i1
  %193 = select i1 %192, i32 %189, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %60, ptr addrspace(3) %188, i32 16, i32 %193, i32 0, i32 0, i32 0), !alias.scope !2
  %194 = getelementptr inbounds nuw i8, ptr addrspace(3) %187, i32 %72
  %195 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %65, i32 %178)
  %196 = select i1 %192, i32 %195, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %60, ptr addrspace(3) nonnull %194, i32 16, i32 %196, i32 0, i32 0, i32 0), !alias.scope !2
  %197 = getelementptr inbounds nuw i8, ptr addrspace(3) %110, i32 %98
  %198 = load <4 x i32>, ptr addrspace(3) %197, align 16, !alias.scope !5, !noalias !2
  %199 = getelementptr inbounds nuw i8, ptr addrspace(3) %197, i32 4096
  %200 = load <4 x i32>, ptr addrspace(3) %199, align 16, !alias.scope !5, !noalias !2
  %201 = getelementptr inbounds nuw i8, ptr addrspace(3) %197, i32 8192
  %202 = load <4 x i32>, ptr addrspace(3) %201, align 16, !alias.scope !5, !noalias !2
  %203 = getelementptr inbounds nuw i8, ptr addrspace(3) %197, i32 12288
  %204 = load <4 x i32>, ptr addrspace(3) %203, align 16, !alias.scope !5, !noalias !2
  %205 = getelementptr inbounds nuw i8, ptr addrspace(3) %110, i32 %99
  %206 = load <4 x i32>, ptr addrspace(3) %205, align 16, !alias.scope !5, !noalias !2
  %207 = getelementptr inbounds nuw i8, ptr addrspace(3) %205, i32 4096
  %208 = load <4 x i32>, ptr addrspace(3) %207, align 16, !alias.scope !5, !noalias !2
  %209 = getelementptr inbounds nuw i8, ptr addrspace(3) %205, i32 8192
  %210 = load <4 x i32>, ptr addrspace(3) %209, align 16, !alias.scope !5, !noalias !2
  %211 = getelementptr inbounds nuw i8, ptr addrspace(3) %205, i32 12288
  %212 = load <4 x i32>, ptr addrspace(3) %211, align 16, !alias.scope !5, !noalias !2
  %213 = shl i32 %185, 15
  %214 = getelementptr i8, ptr addrspace(3) @global_smem, i32 %213
  %215 = getelementptr inbounds nuw i8, ptr addrspace(3) %214, i32 %62
  %216 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %65, i32 %179)
  %217 = select i1 %192, i32 %216, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %76, ptr addrspace(3) %215, i32 16, i32 %217, i32 0, i32 0, i32 0), !alias.scope !2
  %218 = getelementptr inbounds nuw i8, ptr addrspace(3) %214, i32 %72
  %219 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %65, i32 %180)
  %220 = select i1 %192, i32 %219, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %76, ptr addrspace(3) nonnull %218, i32 16, i32 %220, i32 0, i32 0, i32 0), !alias.scope !2
  %221 = getelementptr inbounds nuw i8, ptr addrspace(3) %214, i32 %83
  %222 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %65, i32 %181)
  %223 = select i1 %192, i32 %222, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %76, ptr addrspace(3) nonnull %221, i32 16, i32 %223, i32 0, i32 0, i32 0), !alias.scope !2
  %224 = getelementptr inbounds nuw i8, ptr addrspace(3) %214, i32 %87
  %225 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %65, i32 %182)
  %226 = select i1 %192, i32 %225, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %76, ptr addrspace(3) nonnull %224, i32 16, i32 %226, i32 0, i32 0, i32 0), !alias.scope !2
  %227 = getelementptr inbounds nuw i8, ptr addrspace(3) %109, i32 %105
  %228 = load <4 x i32>, ptr addrspace(3) %227, align 16, !alias.scope !5, !noalias !2
  %229 = getelementptr inbounds nuw i8, ptr addrspace(3) %227, i32 8192
  %230 = load <4 x i32>, ptr addrspace(3) %229, align 16, !alias.scope !5, !noalias !2
  %231 = getelementptr inbounds nuw i8, ptr addrspace(3) %227, i32 16384
  %232 = load <4 x i32>, ptr addrspace(3) %231, align 16, !alias.scope !5, !noalias !2
  %233 = getelementptr inbounds nuw i8, ptr addrspace(3) %227, i32 24576
  %234 = load <4 x i32>, ptr addrspace(3) %233, align 16, !alias.scope !5, !noalias !2
  %235 = getelementptr inbounds nuw i8, ptr addrspace(3) %109, i32 %106
  %236 = load <4 x i32>, ptr addrspace(3) %235, align 16, !alias.scope !5, !noalias !2
  %237 = getelementptr inbounds nuw i8, ptr addrspace(3) %235, i32 8192
  %238 = load <4 x i32>, ptr addrspace(3) %237, align 16, !alias.scope !5, !noalias !2
  %239 = getelementptr inbounds nuw i8, ptr addrspace(3) %235, i32 16384
  %240 = load <4 x i32>, ptr addrspace(3) %239, align 16, !alias.scope !5, !noalias !2
  %241 = getelementptr inbounds nuw i8, ptr addrspace(3) %235, i32 24576
  %242 = load <4 x i32>, ptr addrspace(3) %241, align 16, !alias.scope !5, !noalias !2
  %243 = insertelement <4 x i32> poison, i32 %112, i64 0
  %244 = insertelement <4 x i32> %243, i32 %113, i64 1
  %245 = insertelement <4 x i32> %244, i32 %114, i64 2
  %246 = insertelement <4 x i32> %245, i32 %115, i64 3
  %247 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %228, <4 x i32> %198, <4 x i32> %246, i32 0, i32 0, i32 0)
  %248 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %236, <4 x i32> %206, <4 x i32> %247, i32 0, i32 0, i32 0)
  %249 = extractelement <4 x i32> %248, i64 0
  %250 = extractelement <4 x i32> %248, i64 1
  %251 = extractelement <4 x i32> %248, i64 2
  %252 = extractelement <4 x i32> %248, i64 3
  %253 = insertelement <4 x i32> poison, i32 %116, i64 0
  %254 = insertelement <4 x i32> %253, i32 %117, i64 1
  %255 = insertelement <4 x i32> %254, i32 %118, i64 2
  %256 = insertelement <4 x i32> %255, i32 %119, i64 3
  %257 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %230, <4 x i32> %198, <4 x i32> %256, i32 0, i32 0, i32 0)
  %258 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %238, <4 x i32> %206, <4 x i32> %257, i32 0, i32 0, i32 0)
  %259 = extractelement <4 x i32> %258, i64 0
  %260 = extractelement <4 x i32> %258, i64 1
  %261 = extractelement <4 x i32> %258, i64 2
  %262 = extractelement <4 x i32> %258, i64 3
  %263 = insertelement <4 x i32> poison, i32 %120, i64 0
  %264 = insertelement <4 x i32> %263, i32 %121, i64 1
  %265 = insertelement <4 x i32> %264, i32 %122, i64 2
  %266 = insertelement <4 x i32> %265, i32 %123, i64 3
  %267 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %232, <4 x i32> %198, <4 x i32> %266, i32 0, i32 0, i32 0)
  %268 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %240, <4 x i32> %206, <4 x i32> %267, i32 0, i32 0, i32 0)
  %269 = extractelement <4 x i32> %268, i64 0
  %270 = extractelement <4 x i32> %268, i64 1
  %271 = extractelement <4 x i32> %268, i64 2
  %272 = extractelement <4 x i32> %268, i64 3
  %273 = insertelement <4 x i32> poison, i32 %124, i64 0
  %274 = insertelement <4 x i32> %273, i32 %125, i64 1
  %275 = insertelement <4 x i32> %274, i32 %126, i64 2
  %276 = insertelement <4 x i32> %275, i32 %127, i64 3
  %277 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %234, <4 x i32> %198, <4 x i32> %276, i32 0, i32 0, i32 0)
  %278 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %242, <4 x i32> %206, <4 x i32> %277, i32 0, i32 0, i32 0)
  %279 = extractelement <4 x i32> %278, i64 0
  %280 = extractelement <4 x i32> %278, i64 1
  %281 = extractelement <4 x i32> %278, i64 2
  %282 = extractelement <4 x i32> %278, i64 3
  %283 = insertelement <4 x i32> poison, i32 %128, i64 0
  %284 = insertelement <4 x i32> %283, i32 %129, i64 1
  %285 = insertelement <4 x i32> %284, i32 %130, i64 2
  %286 = insertelement <4 x i32> %285, i32 %131, i64 3
  %287 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %228, <4 x i32> %200, <4 x i32> %286, i32 0, i32 0, i32 0)
  %288 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %236, <4 x i32> %208, <4 x i32> %287, i32 0, i32 0, i32 0)
  %289 = extractelement <4 x i32> %288, i64 0
  %290 = extractelement <4 x i32> %288, i64 1
  %291 = extractelement <4 x i32> %288, i64 2
  %292 = extractelement <4 x i32> %288, i64 3
  %293 = insertelement <4 x i32> poison, i32 %132, i64 0
  %294 = insertelement <4 x i32> %293, i32 %133, i64 1
  %295 = insertelement <4 x i32> %294, i32 %134, i64 2
  %296 = insertelement <4 x i32> %295, i32 %135, i64 3
  %297 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %230, <4 x i32> %200, <4 x i32> %296, i32 0, i32 0, i32 0)
  %298 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %238, <4 x i32> %208, <4 x i32> %297, i32 0, i32 0, i32 0)
  %299 = extractelement <4 x i32> %298, i64 0
  %300 = extractelement <4 x i32> %298, i64 1
  %301 = extractelement <4 x i32> %298, i64 2
  %302 = extractelement <4 x i32> %298, i64 3
  %303 = insertelement <4 x i32> poison, i32 %136, i64 0
  %304 = insertelement <4 x i32> %303, i32 %137, i64 1
  %305 = insertelement <4 x i32> %304, i32 %138, i64 2
  %306 = insertelement <4 x i32> %305, i32 %139, i64 3
  %307 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %232, <4 x i32> %200, <4 x i32> %306, i32 0, i32 0, i32 0)
  %308 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %240, <4 x i32> %208, <4 x i32> %307, i32 0, i32 0, i32 0)
  %309 = extractelement <4 x i32> %308, i64 0
  %310 = extractelement <4 x i32> %308, i64 1
  %311 = extractelement <4 x i32> %308, i64 2
  %312 = extractelement <4 x i32> %308, i64 3
  %313 = insertelement <4 x i32> poison, i32 %140, i64 0
  %314 = insertelement <4 x i32> %313, i32 %141, i64 1
  %315 = insertelement <4 x i32> %314, i32 %142, i64 2
  %316 = insertelement <4 x i32> %315, i32 %143, i64 3
  %317 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %234, <4 x i32> %200, <4 x i32> %316, i32 0, i32 0, i32 0)
  %318 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %242, <4 x i32> %208, <4 x i32> %317, i32 0, i32 0, i32 0)
  %319 = extractelement <4 x i32> %318, i64 0
  %320 = extractelement <4 x i32> %318, i64 1
  %321 = extractelement <4 x i32> %318, i64 2
  %322 = extractelement <4 x i32> %318, i64 3
  %323 = insertelement <4 x i32> poison, i32 %144, i64 0
  %324 = insertelement <4 x i32> %323, i32 %145, i64 1
  %325 = insertelement <4 x i32> %324, i32 %146, i64 2
  %326 = insertelement <4 x i32> %325, i32 %147, i64 3
  %327 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %228, <4 x i32> %202, <4 x i32> %326, i32 0, i32 0, i32 0)
  %328 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %236, <4 x i32> %210, <4 x i32> %327, i32 0, i32 0, i32 0)
  %329 = extractelement <4 x i32> %328, i64 0
  %330 = extractelement <4 x i32> %328, i64 1
  %331 = extractelement <4 x i32> %328, i64 2
  %332 = extractelement <4 x i32> %328, i64 3
  %333 = insertelement <4 x i32> poison, i32 %148, i64 0
  %334 = insertelement <4 x i32> %333, i32 %149, i64 1
  %335 = insertelement <4 x i32> %334, i32 %150, i64 2
  %336 = insertelement <4 x i32> %335, i32 %151, i64 3
  %337 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %230, <4 x i32> %202, <4 x i32> %336, i32 0, i32 0, i32 0)
  %338 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %238, <4 x i32> %210, <4 x i32> %337, i32 0, i32 0, i32 0)
  %339 = extractelement <4 x i32> %338, i64 0
  %340 = extractelement <4 x i32> %338, i64 1
  %341 = extractelement <4 x i32> %338, i64 2
  %342 = extractelement <4 x i32> %338, i64 3
  %343 = insertelement <4 x i32> poison, i32 %152, i64 0
  %344 = insertelement <4 x i32> %343, i32 %153, i64 1
  %345 = insertelement <4 x i32> %344, i32 %154, i64 2
  %346 = insertelement <4 x i32> %345, i32 %155, i64 3
  %347 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %232, <4 x i32> %202, <4 x i32> %346, i32 0, i32 0, i32 0)
  %348 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %240, <4 x i32> %210, <4 x i32> %347, i32 0, i32 0, i32 0)
  %349 = extractelement <4 x i32> %348, i64 0
  %350 = extractelement <4 x i32> %348, i64 1
  %351 = extractelement <4 x i32> %348, i64 2
  %352 = extractelement <4 x i32> %348, i64 3
  %353 = insertelement <4 x i32> poison, i32 %156, i64 0
  %354 = insertelement <4 x i32> %353, i32 %157, i64 1
  %355 = insertelement <4 x i32> %354, i32 %158, i64 2
  %356 = insertelement <4 x i32> %355, i32 %159, i64 3
  %357 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %234, <4 x i32> %202, <4 x i32> %356, i32 0, i32 0, i32 0)
  %358 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %242, <4 x i32> %210, <4 x i32> %357, i32 0, i32 0, i32 0)
  %359 = extractelement <4 x i32> %358, i64 0
  %360 = extractelement <4 x i32> %358, i64 1
  %361 = extractelement <4 x i32> %358, i64 2
  %362 = extractelement <4 x i32> %358, i64 3
  %363 = insertelement <4 x i32> poison, i32 %160, i64 0
  %364 = insertelement <4 x i32> %363, i32 %161, i64 1
  %365 = insertelement <4 x i32> %364, i32 %162, i64 2
  %366 = insertelement <4 x i32> %365, i32 %163, i64 3
  %367 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %228, <4 x i32> %204, <4 x i32> %366, i32 0, i32 0, i32 0)
  %368 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %236, <4 x i32> %212, <4 x i32> %367, i32 0, i32 0, i32 0)
  %369 = extractelement <4 x i32> %368, i64 0
  %370 = extractelement <4 x i32> %368, i64 1
  %371 = extractelement <4 x i32> %368, i64 2
  %372 = extractelement <4 x i32> %368, i64 3
  %373 = insertelement <4 x i32> poison, i32 %164, i64 0
  %374 = insertelement <4 x i32> %373, i32 %165, i64 1
  %375 = insertelement <4 x i32> %374, i32 %166, i64 2
  %376 = insertelement <4 x i32> %375, i32 %167, i64 3
  %377 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %230, <4 x i32> %204, <4 x i32> %376, i32 0, i32 0, i32 0)
  %378 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %238, <4 x i32> %212, <4 x i32> %377, i32 0, i32 0, i32 0)
  %379 = extractelement <4 x i32> %378, i64 0
  %380 = extractelement <4 x i32> %378, i64 1
  %381 = extractelement <4 x i32> %378, i64 2
  %382 = extractelement <4 x i32> %378, i64 3
  %383 = insertelement <4 x i32> poison, i32 %168, i64 0
  %384 = insertelement <4 x i32> %383, i32 %169, i64 1
  %385 = insertelement <4 x i32> %384, i32 %170, i64 2
  %386 = insertelement <4 x i32> %385, i32 %171, i64 3
  %387 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %232, <4 x i32> %204, <4 x i32> %386, i32 0, i32 0, i32 0)
  %388 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %240, <4 x i32> %212, <4 x i32> %387, i32 0, i32 0, i32 0)
  %389 = extractelement <4 x i32> %388, i64 0
  %390 = extractelement <4 x i32> %388, i64 1
  %391 = extractelement <4 x i32> %388, i64 2
  %392 = extractelement <4 x i32> %388, i64 3
  %393 = insertelement <4 x i32> poison, i32 %172, i64 0
  %394 = insertelement <4 x i32> %393, i32 %173, i64 1
  %395 = insertelement <4 x i32> %394, i32 %174, i64 2
  %396 = insertelement <4 x i32> %395, i32 %175, i64 3
  %397 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %234, <4 x i32> %204, <4 x i32> %396, i32 0, i32 0, i32 0)
  %398 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %242, <4 x i32> %212, <4 x i32> %397, i32 0, i32 0, i32 0)
  %399 = extractelement <4 x i32> %398, i64 0
  %400 = extractelement <4 x i32> %398, i64 1
  %401 = extractelement <4 x i32> %398, i64 2
  %402 = extractelement <4 x i32> %398, i64 3
  %403 = add nuw nsw i32 %176, 1
  %exitcond.not = icmp eq i32 %176, %107
  br i1 %exitcond.not, label %._crit_edge, label %108

._crit_edge:                                      ; preds = %108, %.._crit_edge_crit_edge
  %.pre-phi230 = phi i32 [ %.pre229, %.._crit_edge_crit_edge ], [ %106, %108 ]
  %.pre-phi228 = phi i32 [ %.pre227, %.._crit_edge_crit_edge ], [ %105, %108 ]
  %.pre-phi216 = phi i32 [ %.pre215, %.._crit_edge_crit_edge ], [ %99, %108 ]
  %.pre-phi214 = phi i32 [ %.pre213, %.._crit_edge_crit_edge ], [ %98, %108 ]
  %404 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %249, %108 ]
  %405 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %250, %108 ]
  %406 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %251, %108 ]
  %407 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %252, %108 ]
  %408 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %259, %108 ]
  %409 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %260, %108 ]
  %410 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %261, %108 ]
  %411 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %262, %108 ]
  %412 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %269, %108 ]
  %413 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %270, %108 ]
  %414 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %271, %108 ]
  %415 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %272, %108 ]
  %416 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %279, %108 ]
  %417 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %280, %108 ]
  %418 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %281, %108 ]
  %419 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %282, %108 ]
  %420 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %289, %108 ]
  %421 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %290, %108 ]
  %422 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %291, %108 ]
  %423 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %292, %108 ]
  %424 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %299, %108 ]
  %425 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %300, %108 ]
  %426 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %301, %108 ]
  %427 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %302, %108 ]
  %428 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %309, %108 ]
  %429 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %310, %108 ]
  %430 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %311, %108 ]
  %431 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %312, %108 ]
  %432 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %319, %108 ]
  %433 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %320, %108 ]
  %434 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %321, %108 ]
  %435 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %322, %108 ]
  %436 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %329, %108 ]
  %437 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %330, %108 ]
  %438 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %331, %108 ]
  %439 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %332, %108 ]
  %440 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %339, %108 ]
  %441 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %340, %108 ]
  %442 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %341, %108 ]
  %443 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %342, %108 ]
  %444 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %349, %108 ]
  %445 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %350, %108 ]
  %446 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %351, %108 ]
  %447 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %352, %108 ]
  %448 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %359, %108 ]
  %449 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %360, %108 ]
  %450 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %361, %108 ]
  %451 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %362, %108 ]
  %452 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %369, %108 ]
  %453 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %370, %108 ]
  %454 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %371, %108 ]
  %455 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %372, %108 ]
  %456 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %379, %108 ]
  %457 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %380, %108 ]
  %458 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %381, %108 ]
  %459 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %382, %108 ]
  %460 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %389, %108 ]
  %461 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %390, %108 ]
  %462 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %391, %108 ]
  %463 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %392, %108 ]
  %464 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %399, %108 ]
  %465 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %400, %108 ]
  %466 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %401, %108 ]
  %467 = phi i32 [ 0, %.._crit_edge_crit_edge ], [ %402, %108 ]
  %.lcssa192 = phi ptr addrspace(3) [ getelementptr (i8, ptr addrspace(3) @global_smem, i32 65536), %.._crit_edge_crit_edge ], [ %187, %108 ]
  %.lcssa = phi ptr addrspace(3) [ @global_smem, %.._crit_edge_crit_edge ], [ %214, %108 ]
  %468 = lshr i32 %12, 2
  %469 = and i32 %468, 60
  %470 = or disjoint i32 %469, 192
  %471 = or disjoint i32 %469, 128
  %472 = or disjoint i32 %469, 64
  %473 = lshr i32 %12, 4
  %474 = and i32 %473, 16
  %475 = or disjoint i32 %474, %34
  %476 = or disjoint i32 %475, 96
  %477 = or disjoint i32 %475, 64
  %478 = or disjoint i32 %475, 32
  tail call void @llvm.amdgcn.s.waitcnt(i32 -49168)
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %479 = getelementptr inbounds nuw i8, ptr addrspace(3) %.lcssa192, i32 %.pre-phi214
  %480 = load <4 x i32>, ptr addrspace(3) %479, align 16, !alias.scope !5, !noalias !2
  %481 = getelementptr inbounds nuw i8, ptr addrspace(3) %479, i32 4096
  %482 = load <4 x i32>, ptr addrspace(3) %481, align 16, !alias.scope !5, !noalias !2
  %483 = getelementptr inbounds nuw i8, ptr addrspace(3) %479, i32 8192
  %484 = load <4 x i32>, ptr addrspace(3) %483, align 16, !alias.scope !5, !noalias !2
  %485 = getelementptr inbounds nuw i8, ptr addrspace(3) %479, i32 12288
  %486 = load <4 x i32>, ptr addrspace(3) %485, align 16, !alias.scope !5, !noalias !2
  %487 = getelementptr inbounds nuw i8, ptr addrspace(3) %.lcssa192, i32 %.pre-phi216
  %488 = load <4 x i32>, ptr addrspace(3) %487, align 16, !alias.scope !5, !noalias !2
  %489 = getelementptr inbounds nuw i8, ptr addrspace(3) %487, i32 4096
  %490 = load <4 x i32>, ptr addrspace(3) %489, align 16, !alias.scope !5, !noalias !2
  %491 = getelementptr inbounds nuw i8, ptr addrspace(3) %487, i32 8192
  %492 = load <4 x i32>, ptr addrspace(3) %491, align 16, !alias.scope !5, !noalias !2
  %493 = getelementptr inbounds nuw i8, ptr addrspace(3) %487, i32 12288
  %494 = load <4 x i32>, ptr addrspace(3) %493, align 16, !alias.scope !5, !noalias !2
  %495 = getelementptr inbounds nuw i8, ptr addrspace(3) %.lcssa, i32 %.pre-phi228
  %496 = load <4 x i32>, ptr addrspace(3) %495, align 16, !alias.scope !5, !noalias !2
  %497 = getelementptr inbounds nuw i8, ptr addrspace(3) %495, i32 8192
  %498 = load <4 x i32>, ptr addrspace(3) %497, align 16, !alias.scope !5, !noalias !2
  %499 = getelementptr inbounds nuw i8, ptr addrspace(3) %495, i32 16384
  %500 = load <4 x i32>, ptr addrspace(3) %499, align 16, !alias.scope !5, !noalias !2
  %501 = getelementptr inbounds nuw i8, ptr addrspace(3) %495, i32 24576
  %502 = load <4 x i32>, ptr addrspace(3) %501, align 16, !alias.scope !5, !noalias !2
  %503 = getelementptr inbounds nuw i8, ptr addrspace(3) %.lcssa, i32 %.pre-phi230
  %504 = load <4 x i32>, ptr addrspace(3) %503, align 16, !alias.scope !5, !noalias !2
  %505 = getelementptr inbounds nuw i8, ptr addrspace(3) %503, i32 8192
  %506 = load <4 x i32>, ptr addrspace(3) %505, align 16, !alias.scope !5, !noalias !2
  %507 = getelementptr inbounds nuw i8, ptr addrspace(3) %503, i32 16384
  %508 = load <4 x i32>, ptr addrspace(3) %507, align 16, !alias.scope !5, !noalias !2
  %509 = getelementptr inbounds nuw i8, ptr addrspace(3) %503, i32 24576
  %510 = load <4 x i32>, ptr addrspace(3) %509, align 16, !alias.scope !5, !noalias !2
  %511 = insertelement <4 x i32> poison, i32 %404, i64 0
  %512 = insertelement <4 x i32> %511, i32 %405, i64 1
  %513 = insertelement <4 x i32> %512, i32 %406, i64 2
  %514 = insertelement <4 x i32> %513, i32 %407, i64 3
  %515 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %496, <4 x i32> %480, <4 x i32> %514, i32 0, i32 0, i32 0)
  %516 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %504, <4 x i32> %488, <4 x i32> %515, i32 0, i32 0, i32 0)
  %517 = insertelement <4 x i32> poison, i32 %408, i64 0
  %518 = insertelement <4 x i32> %517, i32 %409, i64 1
  %519 = insertelement <4 x i32> %518, i32 %410, i64 2
  %520 = insertelement <4 x i32> %519, i32 %411, i64 3
  %521 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %498, <4 x i32> %480, <4 x i32> %520, i32 0, i32 0, i32 0)
  %522 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %506, <4 x i32> %488, <4 x i32> %521, i32 0, i32 0, i32 0)
  %523 = insertelement <4 x i32> poison, i32 %412, i64 0
  %524 = insertelement <4 x i32> %523, i32 %413, i64 1
  %525 = insertelement <4 x i32> %524, i32 %414, i64 2
  %526 = insertelement <4 x i32> %525, i32 %415, i64 3
  %527 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %500, <4 x i32> %480, <4 x i32> %526, i32 0, i32 0, i32 0)
  %528 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %508, <4 x i32> %488, <4 x i32> %527, i32 0, i32 0, i32 0)
  %529 = insertelement <4 x i32> poison, i32 %416, i64 0
  %530 = insertelement <4 x i32> %529, i32 %417, i64 1
  %531 = insertelement <4 x i32> %530, i32 %418, i64 2
  %532 = insertelement <4 x i32> %531, i32 %419, i64 3
  %533 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %502, <4 x i32> %480, <4 x i32> %532, i32 0, i32 0, i32 0)
  %534 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %510, <4 x i32> %488, <4 x i32> %533, i32 0, i32 0, i32 0)
  %535 = insertelement <4 x i32> poison, i32 %420, i64 0
  %536 = insertelement <4 x i32> %535, i32 %421, i64 1
  %537 = insertelement <4 x i32> %536, i32 %422, i64 2
  %538 = insertelement <4 x i32> %537, i32 %423, i64 3
  %539 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %496, <4 x i32> %482, <4 x i32> %538, i32 0, i32 0, i32 0)
  %540 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %504, <4 x i32> %490, <4 x i32> %539, i32 0, i32 0, i32 0)
  %541 = insertelement <4 x i32> poison, i32 %424, i64 0
  %542 = insertelement <4 x i32> %541, i32 %425, i64 1
  %543 = insertelement <4 x i32> %542, i32 %426, i64 2
  %544 = insertelement <4 x i32> %543, i32 %427, i64 3
  %545 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %498, <4 x i32> %482, <4 x i32> %544, i32 0, i32 0, i32 0)
  %546 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %506, <4 x i32> %490, <4 x i32> %545, i32 0, i32 0, i32 0)
  %547 = insertelement <4 x i32> poison, i32 %428, i64 0
  %548 = insertelement <4 x i32> %547, i32 %429, i64 1
  %549 = insertelement <4 x i32> %548, i32 %430, i64 2
  %550 = insertelement <4 x i32> %549, i32 %431, i64 3
  %551 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %500, <4 x i32> %482, <4 x i32> %550, i32 0, i32 0, i32 0)
  %552 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %508, <4 x i32> %490, <4 x i32> %551, i32 0, i32 0, i32 0)
  %553 = insertelement <4 x i32> poison, i32 %432, i64 0
  %554 = insertelement <4 x i32> %553, i32 %433, i64 1
  %555 = insertelement <4 x i32> %554, i32 %434, i64 2
  %556 = insertelement <4 x i32> %555, i32 %435, i64 3
  %557 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %502, <4 x i32> %482, <4 x i32> %556, i32 0, i32 0, i32 0)
  %558 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %510, <4 x i32> %490, <4 x i32> %557, i32 0, i32 0, i32 0)
  %559 = insertelement <4 x i32> poison, i32 %436, i64 0
  %560 = insertelement <4 x i32> %559, i32 %437, i64 1
  %561 = insertelement <4 x i32> %560, i32 %438, i64 2
  %562 = insertelement <4 x i32> %561, i32 %439, i64 3
  %563 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %496, <4 x i32> %484, <4 x i32> %562, i32 0, i32 0, i32 0)
  %564 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %504, <4 x i32> %492, <4 x i32> %563, i32 0, i32 0, i32 0)
  %565 = insertelement <4 x i32> poison, i32 %440, i64 0
  %566 = insertelement <4 x i32> %565, i32 %441, i64 1
  %567 = insertelement <4 x i32> %566, i32 %442, i64 2
  %568 = insertelement <4 x i32> %567, i32 %443, i64 3
  %569 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %498, <4 x i32> %484, <4 x i32> %568, i32 0, i32 0, i32 0)
  %570 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %506, <4 x i32> %492, <4 x i32> %569, i32 0, i32 0, i32 0)
  %571 = insertelement <4 x i32> poison, i32 %444, i64 0
  %572 = insertelement <4 x i32> %571, i32 %445, i64 1
  %573 = insertelement <4 x i32> %572, i32 %446, i64 2
  %574 = insertelement <4 x i32> %573, i32 %447, i64 3
  %575 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %500, <4 x i32> %484, <4 x i32> %574, i32 0, i32 0, i32 0)
  %576 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %508, <4 x i32> %492, <4 x i32> %575, i32 0, i32 0, i32 0)
  %577 = insertelement <4 x i32> poison, i32 %448, i64 0
  %578 = insertelement <4 x i32> %577, i32 %449, i64 1
  %579 = insertelement <4 x i32> %578, i32 %450, i64 2
  %580 = insertelement <4 x i32> %579, i32 %451, i64 3
  %581 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %502, <4 x i32> %484, <4 x i32> %580, i32 0, i32 0, i32 0)
  %582 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %510, <4 x i32> %492, <4 x i32> %581, i32 0, i32 0, i32 0)
  %583 = insertelement <4 x i32> poison, i32 %452, i64 0
  %584 = insertelement <4 x i32> %583, i32 %453, i64 1
  %585 = insertelement <4 x i32> %584, i32 %454, i64 2
  %586 = insertelement <4 x i32> %585, i32 %455, i64 3
  %587 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %496, <4 x i32> %486, <4 x i32> %586, i32 0, i32 0, i32 0)
  %588 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %504, <4 x i32> %494, <4 x i32> %587, i32 0, i32 0, i32 0)
  %589 = insertelement <4 x i32> poison, i32 %456, i64 0
  %590 = insertelement <4 x i32> %589, i32 %457, i64 1
  %591 = insertelement <4 x i32> %590, i32 %458, i64 2
  %592 = insertelement <4 x i32> %591, i32 %459, i64 3
  %593 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %498, <4 x i32> %486, <4 x i32> %592, i32 0, i32 0, i32 0)
  %594 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %506, <4 x i32> %494, <4 x i32> %593, i32 0, i32 0, i32 0)
  %595 = insertelement <4 x i32> poison, i32 %460, i64 0
  %596 = insertelement <4 x i32> %595, i32 %461, i64 1
  %597 = insertelement <4 x i32> %596, i32 %462, i64 2
  %598 = insertelement <4 x i32> %597, i32 %463, i64 3
  %599 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %500, <4 x i32> %486, <4 x i32> %598, i32 0, i32 0, i32 0)
  %600 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %508, <4 x i32> %494, <4 x i32> %599, i32 0, i32 0, i32 0)
  %601 = insertelement <4 x i32> poison, i32 %464, i64 0
  %602 = insertelement <4 x i32> %601, i32 %465, i64 1
  %603 = insertelement <4 x i32> %602, i32 %466, i64 2
  %604 = insertelement <4 x i32> %603, i32 %467, i64 3
  %605 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %502, <4 x i32> %486, <4 x i32> %604, i32 0, i32 0, i32 0)
  %606 = tail call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %510, <4 x i32> %494, <4 x i32> %605, i32 0, i32 0, i32 0)
  %607 = mul i32 %28, %8
  %608 = mul i32 %8, %475
  %609 = mul i32 %8, %478
  %610 = mul i32 %8, %477
  %611 = mul i32 %8, %476
  %612 = add i32 %607, %29
  %613 = or disjoint i32 %612, %469
  %614 = add i32 %613, %608
  %615 = or disjoint i32 %612, %472
  %616 = add i32 %615, %608
  %617 = add i32 %612, %471
  %618 = add i32 %617, %608
  %619 = add i32 %612, %470
  %620 = add i32 %619, %608
  %621 = add i32 %613, %609
  %622 = add i32 %615, %609
  %623 = add i32 %617, %609
  %624 = add i32 %619, %609
  %625 = add i32 %613, %610
  %626 = add i32 %615, %610
  %627 = add i32 %617, %610
  %628 = add i32 %619, %610
  %629 = add i32 %613, %611
  %630 = add i32 %615, %611
  %631 = add i32 %617, %611
  %632 = add i32 %619, %611
  %633 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %2, i16 0, i64 2147483646, i32 159744)
  %634 = shl i32 %614, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %516, ptr addrspace(8) %633, i32 %634, i32 0, i32 0)
  %635 = shl i32 %616, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %522, ptr addrspace(8) %633, i32 %635, i32 0, i32 0)
  %636 = shl i32 %618, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %528, ptr addrspace(8) %633, i32 %636, i32 0, i32 0)
  %637 = shl i32 %620, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %534, ptr addrspace(8) %633, i32 %637, i32 0, i32 0)
  %638 = shl i32 %621, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %540, ptr addrspace(8) %633, i32 %638, i32 0, i32 0)
  %639 = shl i32 %622, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %546, ptr addrspace(8) %633, i32 %639, i32 0, i32 0)
  %640 = shl i32 %623, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %552, ptr addrspace(8) %633, i32 %640, i32 0, i32 0)
  %641 = shl i32 %624, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %558, ptr addrspace(8) %633, i32 %641, i32 0, i32 0)
  %642 = shl i32 %625, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %564, ptr addrspace(8) %633, i32 %642, i32 0, i32 0)
  %643 = shl i32 %626, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %570, ptr addrspace(8) %633, i32 %643, i32 0, i32 0)
  %644 = shl i32 %627, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %576, ptr addrspace(8) %633, i32 %644, i32 0, i32 0)
  %645 = shl i32 %628, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %582, ptr addrspace(8) %633, i32 %645, i32 0, i32 0)
  %646 = shl i32 %629, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %588, ptr addrspace(8) %633, i32 %646, i32 0, i32 0)
  %647 = shl i32 %630, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %594, ptr addrspace(8) %633, i32 %647, i32 0, i32 0)
  %648 = shl i32 %631, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %600, ptr addrspace(8) %633, i32 %648, i32 0, i32 0)
  %649 = shl i32 %632, 2
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %606, ptr addrspace(8) %633, i32 %649, i32 0, i32 0)
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.readfirstlane.i32(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) readnone, i16, i64, i32) #1

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.ds.bpermute(i32, i32) #2

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn memory(none)
declare i64 @llvm.amdgcn.ballot.i64(i1) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) readonly captures(none), ptr addrspace(3) writeonly captures(none), i32 immarg, i32, i32, i32 immarg, i32 immarg) #3

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.waitcnt(i32 immarg) #4

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32>, <4 x i32>, <4 x i32>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32>, ptr addrspace(8) writeonly captures(none), i32, i32, i32 immarg) #7

attributes #0 = { nofree norecurse nounwind "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,512" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="2, 2" "denormal-fp-math-f32"="ieee" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent mustprogress nocallback nofree nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn }
attributes #5 = { convergent mustprogress nocallback nofree nounwind willreturn }
attributes #6 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #7 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!2 = !{!3}
!3 = !{!"amdg.AsyncCopies", !4, !"Scope containing all AsyncCopyGlobalToLocal and BufferLoadToLocal ops"}
!4 = !{!"amdg.AsyncOps", !"Domain to hold alias scopes to specify aliasing information between AsyncCopyGlobalToLocal, BufferLoadToLocal and LocalLoad ops"}
!5 = !{!6}
!6 = !{!"amdg.LocalLoads", !4, !"Scope containing all LocalLoad ops"}
