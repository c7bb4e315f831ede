//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// llvm-mca still runs its own pipeline and follows the registers, so all of
/// its views work. The timing model runs in step with it, a slot to a cycle,
/// for one wave. An instruction issues when both allow it.
///
/// LLVM's scheduling tables are not touched, so code generation is the same.
///
//===----------------------------------------------------------------------===//

#include "CDNABehaviour.h"
#include "CDNATimingModel.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/Support/FormatVariadic.h"
#include <climits>

using namespace llvm;
using namespace llvm::cdna;

namespace {
class Latencies : public mca::InstrumentManager {
public:
  using InstrumentManager::InstrumentManager;

  unsigned
  getSchedClassID(const MCInstrInfo &MII, const MCInst &Inst,
                  const SmallVector<mca::Instrument *> &) const override;
  bool canCustomize(ArrayRef<mca::Instrument *>) const override { return true; }
  void customize(ArrayRef<mca::Instrument *> Instruments,
                 mca::InstrDesc &Desc) const override;

private:
  /// customize() is not told its instruction, but follows getSchedClassID().
  mutable Op Current;
};

/// The model's state. Only a view learns the time and what has issued.
class ModelView : public mca::View {
public:
  ModelView(ArrayRef<MCInst> Insts, const MCInstrInfo &MII,
            const MCSubtargetInfo &STI)
      : Units(STI, FastMemory) {
    for (const MCInst &Inst : Insts)
      Ops.push_back(describe(Inst, MII, STI));
  }

  unsigned cyclesUntilIssue(const mca::InstRef &IR) const {
    return divideCeil(std::max(Units.earliest(Only, opOf(IR)) - Now, 0), Slot);
  }

  void onCycleEnd() override;
  void onEvent(const mca::HWInstructionEvent &Event) override;

  StringRef getNameAsString() const override { return "CDNAView"; }
  void printView(raw_ostream &OS) const override {
    OS << formatv("Modelled for one wave on each SIMD. A cycle is {0} clocks.\n"
                  "MFMA Busy:         {1:F1}%\n\n",
                  Slot, busy());
  }
  json::Value toJSON() const override {
    return json::Object{{"MFMACycles", MatrixClocks / Slot},
                        {"MFMABusy", busy()}};
  }

private:
  const Op &opOf(const mca::InstRef &IR) const {
    return Ops[IR.getSourceIndex() % Ops.size()];
  }
  double busy() const { return 100.0 * MatrixClocks / Now; }

  std::vector<Op> Ops;
  SIMD Units;
  Wave Only;
  int Now = 0, MatrixClocks = 0;
};

class Behaviour : public mca::CustomBehaviour {
public:
  using CustomBehaviour::CustomBehaviour;

  std::vector<std::unique_ptr<mca::View>>
  getStartViews(MCInstPrinter &, ArrayRef<MCInst> Insts) override {
    std::vector<std::unique_ptr<mca::View>> Views;
    Views.emplace_back(Model = new ModelView(Insts, MCII, STI));
    return Views;
  }

  unsigned checkCustomHazard(ArrayRef<mca::InstRef>,
                             const mca::InstRef &IR) override {
    return Model ? Model->cyclesUntilIssue(IR) : 0;
  }

private:
  /// llvm-mca owns it, for as long as the pipeline runs.
  ModelView *Model = nullptr;
};
} // namespace

unsigned
Latencies::getSchedClassID(const MCInstrInfo &MII, const MCInst &Inst,
                           const SmallVector<mca::Instrument *> &) const {
  Current = describe(Inst, MII, STI);
  unsigned Class = MII.get(Inst.getOpcode()).getSchedClass();
  if (Current.Kind != Unit::Matrix ||
      !STI.getSchedModel().getSchedClassDesc(Class)->isVariant())
    return Class;
  // The class of an f8f6f4 MFMA depends on its formats, which LLVM reads only
  // from a MachineInstr. Borrow that of an MFMA with as many passes.
  int Passes = Current.Busy / Slot;
  return MII
      .get(Passes == 4   ? AMDGPU::V_MFMA_F32_16X16X16F16_e64
           : Passes == 8 ? AMDGPU::V_MFMA_F32_32X32X8F16_e64
                         : AMDGPU::V_MFMA_F32_32X32X2F32_e64)
      .getSchedClass();
}

/// The cycles until \p O is done, where LLVM's tables say otherwise.
static std::optional<unsigned> latencyOf(const Op &O) {
  switch (O.Kind) {
  case Unit::Matrix:
  case Unit::Scalar:
    return std::nullopt;
  case Unit::LDS:
    return LDSLatency / Slot;
  case Unit::Memory:
    return FastMemory / Slot;
  default:
    return O.Issue / Slot;
  }
}

void Latencies::customize(ArrayRef<mca::Instrument *> Instruments,
                          mca::InstrDesc &Desc) const {
  // The tables give a second one to a VALU instruction that also writes an
  // SGPR. It takes no slot, and whatever finished during it would never retire.
  Desc.NumMicroOps = 1;
  if (std::optional<unsigned> Cycles = latencyOf(Current)) {
    Desc.MaxLatency = *Cycles;
    for (mca::WriteDescriptor &Write : Desc.Writes)
      Write.Latency = *Cycles;
  }
  if (Current.Kind == Unit::Vector)
    for (auto &[Resource, Usage] : Desc.Resources)
      Usage.CS.setEnd(Current.Busy / Slot);
  // The user's LLVM-MCA-LATENCY comments have the last word.
  InstrumentManager::customize(Instruments, Desc);
}

void ModelView::onCycleEnd() {
  Now += Slot;
  if (Now > INT_MAX / 2)
    reportFatalUsageError("the timing model counts to 2^30 clocks; use fewer "
                          "iterations");
}

void ModelView::onEvent(const mca::HWInstructionEvent &Event) {
  if (Event.Type != mca::HWInstructionEvent::Issued)
    return;
  const Op &O = opOf(Event.IR);
  if (O.Kind == Unit::Matrix)
    MatrixClocks += O.Busy;
  if (O.Kind == Unit::Memory)
    Units.setMemoryLatency(std::min<uint64_t>(
        uint64_t(Slot) * Event.IR.getInstruction()->getLatency(), INT_MAX / 4));
  Units.issue(Only, O, Now);
}

mca::InstrumentManager *
cdna::createInstrumentManager(const MCSubtargetInfo &STI,
                              const MCInstrInfo &MII) {
  return isModelled(STI) ? new Latencies(STI, MII) : nullptr;
}

/// A load does not wait for earlier stores, nor a result for earlier results:
/// s_waitcnt does all such ordering.
void cdna::relaxOrder(mca::Instruction &Inst, const MCSubtargetInfo &STI) {
  if (!isModelled(STI))
    return;
  Inst.setMayLoad(false);
  Inst.setMayStore(false);
  Inst.setRetireOOO(true);
}

mca::CustomBehaviour *cdna::createBehaviour(const MCSubtargetInfo &STI,
                                            const mca::SourceMgr &Source,
                                            const MCInstrInfo &MII) {
  return isModelled(STI) ? new Behaviour(STI, Source, MII) : nullptr;
}
