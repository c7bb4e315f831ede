//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Halves LDS writes that are too long to hide under an MFMA.
///
//===----------------------------------------------------------------------===//

#include "CDNAWideWrites.h"
#include "CDNAInstrTiming.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;
using namespace llvm::cdna;

namespace {

struct Half {
  Register Data;
  Lanes Span;
  int64_t Offset;
};

} // namespace

/// Empty unless \p MI is a plain 16-byte write.
static SmallVector<Half, 2> halvesOf(const Context &C, const MachineInstr &MI) {
  using Name = AMDGPU::OpName;
  unsigned Opcode = MI.getOpcode();
  bool Whole = Opcode == AMDGPU::DS_WRITE_B128_gfx9;
  bool Strided = Opcode == AMDGPU::DS_WRITE2ST64_B64_gfx9;
  if ((!Whole && !Strided && Opcode != AMDGPU::DS_WRITE2_B64_gfx9) ||
      MI.hasOrderedMemoryRef())
    return {};
  SmallVector<Half, 2> Halves;
  for (unsigned I : {0, 1}) {
    const MachineOperand &Data =
        *C.TII.getNamedOperand(MI, Whole || !I ? Name::data0 : Name::data1);
    int64_t Offset =
        Whole ? uint16_t(C.TII.getNamedImmOperand(MI, Name::offset)) + 8 * I
              : uint8_t(C.TII.getNamedImmOperand(MI, I ? Name::offset1
                                                       : Name::offset0)) *
                    (Strided ? 512 : 8);
    if (!C.isVirtual(Data) || Data.isUndef() || !isUInt<16>(Offset))
      return {};
    Halves.push_back({Data.getReg(),
                      {C.lanes(Data).First + (Whole ? 2 * I : 0), 2},
                      Offset});
  }
  return Halves;
}

unsigned cdna::halveWideWrites(const Context &C, MachineBasicBlock &Loop) {
  constexpr float MaxUse = 0.9;
  const Op Narrow = describe(AMDGPU::DS_WRITE_B64_gfx9, {}, C.TII, C.ST);
  SmallVector<MachineInstr *> Writes;
  Load Total(C, Loop);
  int Window = 0, WideIssue = 0;
  for (MachineInstr &MI : Loop) {
    Op O = timingOf(C, MI);
    if (O.Kind == Unit::Matrix)
      Window = std::max(Window, O.Busy - Slot);
    if (halvesOf(C, MI).empty())
      continue;
    Writes.push_back(&MI);
    WideIssue = O.Issue;
    Total.Issue += 2 * Narrow.Issue - O.Issue;
    Total.LDS += MI.getOpcode() == AMDGPU::DS_WRITE_B128_gfx9 ? O.Busy : 0;
  }
  if (WideIssue <= Window || Narrow.Issue > Window ||
      std::max(Total.Issue, Total.LDS) > MaxUse * Total.Matrix)
    return 0;

  for (MachineInstr *MI : Writes) {
    for (const Half &H : halvesOf(C, *MI))
      BuildMI(Loop, MI, MI->getDebugLoc(), C.TII.get(AMDGPU::DS_WRITE_B64_gfx9))
          .add(*C.TII.getNamedOperand(*MI, AMDGPU::OpName::addr))
          .addUse(H.Data, {}, C.subRegIndex(H.Data, H.Span))
          .addImm(H.Offset)
          .add(*C.TII.getNamedOperand(*MI, AMDGPU::OpName::gds))
          .cloneMemRefs(*MI);
    MI->eraseFromParent();
  }
  return Writes.size();
}
