//===----------------------------------------------------------------------===//
//
// Part of cdna-llvm, under the Apache License v2.0 with LLVM Exceptions.
// See LICENSE.TXT for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the functions of an ELF file, linked or not, with their resources,
/// labels and source lines.
///
//===----------------------------------------------------------------------===//

#include "Chip.h"
#include "Decoder.h"
#include "Input.h"
#include "Metadata.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/DebugInfo/DWARF/DWARFDebugLine.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/AMDHSAKernelDescriptor.h"
#include "llvm/Support/Path.h"
#include <map>

using namespace llvm;
using namespace llvm::cdnareport;
using namespace llvm::object;

/// More code than this takes gigabytes to hold as instructions.
static constexpr uint64_t MaxFunctionBytes = 16 << 20;

namespace {
/// A section's index, and an address in it.
using Place = std::pair<uint64_t, uint64_t>;

struct Symbol {
  StringRef Name;
  Place Where;
  uint64_t Size;
  bool IsFunction;
};

class ObjectReader {
public:
  ObjectReader(const ELF64LEObjectFile &File, const cdna::MCObjects &C,
               StringRef OnlyKernel)
      : File(File), Instructions(C), OnlyKernel(OnlyKernel) {}

  Error read(Program &P);

private:
  Error readSymbols();
  Error readNotes();
  void readLines(Program &P);
  Error readSection(SectionRef Section, Program &P);
  void readResources(StringRef Name, CodeFunction &F) const;
  void annotate(uint64_t Section, CodeFunction &F) const;

  const ELF64LEObjectFile &File;
  Decoder Instructions;
  StringRef OnlyKernel;
  std::vector<Symbol> Symbols;
  std::map<Place, StringRef> Labels;
  std::map<Place, SourceLine> Lines;
  StringMap<amdhsa::kernel_descriptor_t> Descriptors;
  StringMap<KernelFigures> Metadata;
};
} // namespace

Error ObjectReader::readSymbols() {
  auto Table = File.symbols();
  if (Table.empty())
    Table = File.getDynamicSymbolIterators();
  for (ELFSymbolRef S : Table) {
    StringRef Name;
    uint64_t Address = 0;
    section_iterator Section = File.section_end();
    if (Error E = S.getName().moveInto(Name))
      return E;
    if (Error E = S.getAddress().moveInto(Address))
      return E;
    if (Error E = S.getSection().moveInto(Section))
      return E;
    if (Section == File.section_end() || S.getELFType() == ELF::STT_SECTION)
      continue;

    if (Name.ends_with(".kd")) {
      StringRef Bytes;
      if (Error E = Section->getContents().moveInto(Bytes))
        return E;
      Bytes = Bytes.substr(Address - Section->getAddress());
      amdhsa::kernel_descriptor_t &Descriptor = Descriptors[Name.drop_back(3)];
      if (Bytes.size() < sizeof(Descriptor))
        return createStringError("'" + printable(Name) +
                                 "' lies outside its section");
      memcpy(&Descriptor, Bytes.data(), sizeof(Descriptor));
    } else if (Section->isText()) {
      Place Where{Section->getIndex(), Address};
      Symbols.push_back(
          {Name, Where, S.getSize(), S.getELFType() == ELF::STT_FUNC});
      if (!Name.starts_with(".Ltmp") && !Name.starts_with(".Lfunc"))
        Labels[Where] = Name;
    }
  }
  // Hand-written kernels often leave their symbol's type out.
  erase_if(Symbols, [&](const Symbol &S) {
    return !S.IsFunction && !Descriptors.contains(S.Name);
  });
  stable_sort(Symbols, [](const Symbol &A, const Symbol &B) {
    return A.Where < B.Where;
  });
  return Error::success();
}

Error ObjectReader::readNotes() {
  for (ELFSectionRef Section : File.sections()) {
    if (Section.getType() != ELF::SHT_NOTE)
      continue;
    StringRef Bytes;
    if (Error E = Section.getContents().moveInto(Bytes))
      return E;
    DataExtractor Notes(Bytes, /*IsLittleEndian=*/true, /*AddressSize=*/8);
    DataExtractor::Cursor At(0);
    while (At && !Notes.eof(At)) {
      uint64_t NameSize = Notes.getU32(At), Size = Notes.getU32(At);
      uint32_t Type = Notes.getU32(At);
      StringRef Owner = Notes.getBytes(At, alignTo(NameSize, 4));
      StringRef Blob = Notes.getBytes(At, alignTo(Size, 4)).take_front(Size);
      if (At && Type == ELF::NT_AMDGPU_METADATA && Owner.starts_with("AMDGPU"))
        if (Error E = readMetadata(Blob, Metadata))
          return E;
    }
    if (Error E = At.takeError())
      return E;
  }
  return Error::success();
}

/// Reads the line tables directly, as assembly may have .loc and no more. The
/// figures do not depend on them, so damage there is passed over.
void ObjectReader::readLines(Program &P) {
  auto Dwarf =
      DWARFContext::create(File, DWARFContext::ProcessDebugRelocations::Process,
                           nullptr, "", consumeError, consumeError);
  const DWARFObject &Sections = Dwarf->getDWARFObj();
  DWARFDataExtractor Data(Sections, Sections.getLineSection(),
                          /*IsLittleEndian=*/true, /*AddressSize=*/8);
  StringMap<unsigned> FileNumbers;
  for (DWARFDebugLine::SectionParser Parser(Data, *Dwarf,
                                            Dwarf->normal_units());
       !Parser.done();) {
    DWARFDebugLine::LineTable Table =
        Parser.parseNext(consumeError, consumeError);
    for (const DWARFDebugLine::Row &Row : Table.Rows) {
      // A linked file has one address space.
      Place Where{File.isRelocatableObject() ? Row.Address.SectionIndex : 0,
                  Row.Address.Address};
      std::string Path;
      if (Row.EndSequence ||
          !Table.getFileNameByIndex(
              Row.File, "",
              DILineInfoSpecifier::FileLineInfoKind::RelativeFilePath, Path)) {
        Lines.try_emplace(Where);
        continue;
      }
      auto [Known, IsNew] = FileNumbers.try_emplace(Path, FileNumbers.size());
      if (IsNew)
        P.SourceFiles.push_back(
            printable(sys::path::remove_leading_dotslash(Path)));
      Lines[Where] = {Known->second, Row.Line};
    }
  }
  P.HasDebugInfo = !P.SourceFiles.empty();
}

void ObjectReader::readResources(StringRef Name, CodeFunction &F) const {
  using namespace amdhsa;
  auto Found = Descriptors.find(Name);
  F.IsKernel = Found != Descriptors.end();
  if (!F.IsKernel)
    return;
  const kernel_descriptor_t &Descriptor = Found->second;
  KernelFigures Figures = Metadata.lookup((Name + ".kd").str());
  Resources &R = F.Needs;
  R.StaticLDS = Descriptor.group_segment_fixed_size;
  R.Scratch = Descriptor.private_segment_fixed_size;
  R.AllocatedRegisters =
      8 *
      (1 + AMDHSA_BITS_GET(Descriptor.compute_pgm_rsrc1,
                           COMPUTE_PGM_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT));
  R.Registers = Figures[".vgpr_count"];
  R.AGPRs = Figures[".agpr_count"];
  R.SGPRs = Figures[".sgpr_count"];
  R.WorkgroupSize = Figures[".reqd_workgroup_size"];
  if (!R.WorkgroupSize)
    R.WorkgroupSize = Figures[".max_flat_workgroup_size"];
}

/// Completes the metadata, which may be missing, and which gives only the sum
/// of the banks. That sum also covers callees.
static void countRegisters(CodeFunction &F) {
  unsigned Used[2] = {0, 0};
  for (const CodeInst &I : F.Code)
    for (RegisterRange Range : concat<const RegisterRange>(I.Reads, I.Writes)) {
      unsigned &Bank = Used[Range.First / BankSize];
      Bank = std::max(Bank, Range.First % BankSize + Range.Count);
    }
  Resources &R = F.Needs;
  R.AGPRs = std::clamp(R.AGPRs, Used[1], BankSize);
  unsigned Own = R.AGPRs ? alignTo(Used[0], 4) + R.AGPRs : Used[0];
  R.Registers = std::clamp(R.Registers, Own, 2 * BankSize);
  R.VGPRs =
      R.Registers == Own ? Used[0] : std::min(R.Registers - R.AGPRs, BankSize);
  if (!F.IsKernel)
    R.AllocatedRegisters = alignTo(std::max(R.Registers, 1u), 8);
}

void ObjectReader::annotate(uint64_t Section, CodeFunction &F) const {
  uint64_t LineSection = File.isRelocatableObject() ? Section : 0;
  for (CodeInst &I : F.Code) {
    if (auto Label = Labels.find({Section, I.Address}); Label != Labels.end())
      I.Label = printable(Label->second);
    auto Next = Lines.upper_bound({LineSection, I.Address});
    if (Next != Lines.begin() && std::prev(Next)->first.first == LineSection)
      I.Source = std::prev(Next)->second;
    // The disassembler prints a branch's distance in words.
    if (!I.Target || StringRef(I.Text).starts_with("s_setpc"))
      continue;
    auto Label = Labels.find({Section, *I.Target});
    I.Text.resize(I.Text.rfind(' ') + 1);
    I.Text += Label != Labels.end() ? printable(Label->second)
                                    : "0x" + utohexstr(*I.Target, true);
  }
}

Error ObjectReader::readSection(SectionRef Section, Program &P) {
  StringRef Bytes;
  if (Error E = Section.getContents().moveInto(Bytes))
    return E;
  uint64_t Base = Section.getAddress(), Index = Section.getIndex();
  auto Before = [&](uint64_t Limit) {
    return partition_point(
        Symbols, [&](const Symbol &S) { return S.Where.first < Limit; });
  };
  std::vector<Symbol> Own(Before(Index), Before(Index + 1));
  // A fragment of assembly declares no function.
  if (Own.empty() && !Bytes.empty()) {
    auto Label = Labels.find({Index, Base});
    Own.push_back({Label == Labels.end() ? "(unnamed)" : Label->second,
                   {Index, Base},
                   /*Size=*/0,
                   /*IsFunction=*/true});
  }

  for (auto [I, S] : enumerate(Own)) {
    uint64_t Start = S.Where.second - Base;
    if (Start > Bytes.size() || S.Size > Bytes.size() - Start)
      return createStringError("'" + printable(S.Name) +
                               "' lies outside its section");
    StringRef Code = Bytes.substr(Start, S.Size ? S.Size : StringRef::npos);
    // Of several names for the same code, a kernel's counts, or else the last.
    if (I + 1 != Own.size() &&
        (Own[I + 1].Where != S.Where || !Descriptors.contains(S.Name)))
      Code = Code.take_front(Own[I + 1].Where.second - S.Where.second);
    if (Code.empty())
      continue;

    CodeFunction &F = P.Functions.emplace_back();
    F.Name = printable(S.Name);
    if (!OnlyKernel.empty() && F.Name != OnlyKernel)
      continue;
    if (Code.size() > MaxFunctionBytes)
      return createStringError("'" + F.Name +
                               "' is larger than the limit of 16 MiB");
    readResources(S.Name, F);
    Instructions.decode(arrayRefFromStringRef(Code), S.Where.second, F);
    countRegisters(F);
    annotate(Index, F);
  }
  return Error::success();
}

Error ObjectReader::read(Program &P) {
  if (Error E = readSymbols())
    return E;
  if (Error E = readNotes())
    return E;
  readLines(P);
  for (SectionRef Section : File.sections())
    if (Section.isText())
      if (Error E = readSection(Section, P))
        return E;
  return Error::success();
}

/// The chip that the header names. ELFObjectFile's own answer is undefined for
/// chips newer than itself.
static Expected<StringRef> chipOf(const ELFObjectFileBase &File) {
  if (File.getEMachine() != ELF::EM_AMDGPU)
    return otherTarget(Triple::getArchTypeName(File.getArch()));
  switch (File.getPlatformFlags() & ELF::EF_AMDGPU_MACH) {
  case ELF::EF_AMDGPU_MACH_AMDGCN_GFX90A:
    return "gfx90a";
  case ELF::EF_AMDGPU_MACH_AMDGCN_GFX942:
    return "gfx942";
  case ELF::EF_AMDGPU_MACH_AMDGCN_GFX950:
    return "gfx950";
  }
  // The metadata spells the name out.
  StringRef Name = File.getData().split("--gfx").second.take_while(isAlnum);
  return otherTarget(Name.empty() ? Twine("another AMDGPU chip")
                                  : "gfx" + Name);
}

Expected<Program> cdnareport::readObject(MemoryBufferRef Object,
                                         const InputOptions &Options) {
  auto Damaged = [](Error E) {
    return createStringError("cannot read the code object, which is damaged "
                             "or cut short: " +
                             toString(std::move(E)));
  };
  auto Parsed = ObjectFile::createELFObjectFile(Object);
  if (!Parsed)
    return Damaged(Parsed.takeError());
  auto *File = dyn_cast<ELF64LEObjectFile>(Parsed->get());
  if (!File)
    return otherTarget("a 32-bit or big-endian target");
  Expected<StringRef> CPU = chipOf(*File);
  if (!CPU)
    return CPU.takeError();

  cdna::MCObjects C(*CPU);
  Program P;
  if (Error E = ObjectReader(*File, C, Options.Kernel).read(P))
    return Damaged(std::move(E));
  P.Subtarget = std::move(C.Subtarget);
  return P;
}
