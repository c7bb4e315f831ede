//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads a code object with LLVM's ELF and MessagePack readers.
///
//===----------------------------------------------------------------------===//

#include "CodeObject.h"
#include "Memory.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/BinaryFormat/AMDGPUMetadataVerifier.h"
#include "llvm/BinaryFormat/MsgPackDocument.h"
#include "llvm/Object/ELF.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::cdnasim;
using namespace llvm::amdhsa;

using ELFFile = object::ELF64LEFile;

static constexpr uint64_t MaxImageBytes = 1 << 30;

StringRef cdnasim::getChipName(Chip Target) {
  static constexpr StringLiteral Names[] = {"gfx90a", "gfx942", "gfx950"};
  return Names[static_cast<unsigned>(Target)];
}

unsigned Kernel::getNumVectorRegs() const {
  return 8 * (1 + AMDHSA_BITS_GET(
                      Descriptor.compute_pgm_rsrc1,
                      COMPUTE_PGM_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT));
}

unsigned Kernel::getNumVGPRs() const {
  unsigned FirstAGPR =
      4 * (1 + AMDHSA_BITS_GET(Descriptor.compute_pgm_rsrc3,
                               COMPUTE_PGM_RSRC3_GFX90A_ACCUM_OFFSET));
  return std::min(FirstAGPR, getNumVectorRegs());
}

static Error readHeader(const ELFFile &File, CodeObject &Object) {
  const ELFFile::Elf_Ehdr &Header = File.getHeader();
  if (!Header.checkMagic() || Header.getFileClass() != ELF::ELFCLASS64 ||
      Header.e_machine != ELF::EM_AMDGPU)
    return createStringError("not an AMDGPU code object");
  if (Header.e_type != ELF::ET_DYN)
    return createStringError("not linked; link it with 'ld.lld -shared'");
  switch (Header.e_flags & ELF::EF_AMDGPU_MACH) {
  case ELF::EF_AMDGPU_MACH_AMDGCN_GFX90A:
    Object.Target = Chip::GFX90A;
    break;
  case ELF::EF_AMDGPU_MACH_AMDGCN_GFX942:
    Object.Target = Chip::GFX942;
    break;
  case ELF::EF_AMDGPU_MACH_AMDGCN_GFX950:
    Object.Target = Chip::GFX950;
    break;
  default:
    return createStringError("not built for gfx90a, gfx942 or gfx950");
  }
  Object.SRAMECC = (Header.e_flags & ELF::EF_AMDGPU_FEATURE_SRAMECC_V4) !=
                   ELF::EF_AMDGPU_FEATURE_SRAMECC_OFF_V4;
  return Error::success();
}

static Error readSegments(const ELFFile &File, CodeObject &Object) {
  auto Segments = File.program_headers();
  if (!Segments)
    return Segments.takeError();
  for (const ELFFile::Elf_Phdr &Segment : *Segments) {
    if (Segment.p_type != ELF::PT_LOAD)
      continue;
    Expected<ArrayRef<uint8_t>> Bytes = File.getSegmentContents(Segment);
    if (!Bytes)
      return Bytes.takeError();
    uint64_t Start = Segment.p_vaddr, Size = Segment.p_memsz;
    if (Start > MaxImageBytes || Size > MaxImageBytes - Start)
      return createStringError("the image is larger than the limit of 1 GiB");
    if (Bytes->size() > Size || Start < Object.Image.size())
      return createStringError("segments overlap");
    Object.Image.resize(Start + Size);
    llvm::copy(*Bytes, Object.Image.data() + Start);
    if (!(Segment.p_flags & ELF::PF_W))
      Object.DataStart = Start + Size;
    if (Segment.p_flags & ELF::PF_X) {
      if (Object.CodeEnd == 0)
        Object.CodeStart = Start;
      Object.CodeEnd = Start + Size;
    }
  }
  return Error::success();
}

static Error relocate(const ELFFile &File, const ELFFile::Elf_Shdr &Section,
                      MutableArrayRef<uint8_t> Image) {
  auto Relocations = File.relas(Section);
  if (!Relocations)
    return Relocations.takeError();
  for (const ELFFile::Elf_Rela &Rel : *Relocations) {
    uint32_t Type = Rel.getType(/*isMips64EL=*/false);
    if ((Type != ELF::R_AMDGPU_ABS64 && Type != ELF::R_AMDGPU_RELATIVE64) ||
        !fits(Rel.r_offset, 8, Image.size()))
      return createStringError("cannot apply the " +
                               File.getRelocationTypeName(Type) +
                               " relocation at 0x" + utohexstr(Rel.r_offset));
    uint64_t Value = ImageBase + Rel.r_addend;
    if (Type == ELF::R_AMDGPU_ABS64) {
      auto Table = File.getSection(Section.sh_link);
      if (!Table)
        return Table.takeError();
      auto Symbol = File.getEntry<ELFFile::Elf_Sym>(
          **Table, Rel.getSymbol(/*isMips64EL=*/false));
      if (!Symbol)
        return Symbol.takeError();
      Value = (*Symbol)->isUndefined() ? 0 : Value + (*Symbol)->st_value;
    }
    support::endian::write64le(&Image[Rel.r_offset], Value);
  }
  return Error::success();
}

static Error readSymbols(const ELFFile &File, const ELFFile::Elf_Shdr &Section,
                         CodeObject &Object) {
  auto Symbols = File.symbols(&Section);
  if (!Symbols)
    return Symbols.takeError();
  Expected<StringRef> Names = File.getStringTableForSymtab(Section);
  if (!Names)
    return Names.takeError();
  for (const ELFFile::Elf_Sym &Symbol : *Symbols) {
    Expected<StringRef> Name = Symbol.getName(*Names);
    if (!Name)
      return Name.takeError();
    if (Symbol.isUndefined() && Symbol.getBinding() == ELF::STB_GLOBAL)
      return createStringError("undefined symbol '" + *Name + "'");
    if (!Name->consume_back(".kd"))
      continue;
    Kernel &K = Object.Kernels.emplace_back();
    K.Name = Name->str();
    K.DescriptorAddress = Symbol.st_value;
    if (!fits(K.DescriptorAddress, sizeof(K.Descriptor), Object.Image.size()))
      return createStringError("the descriptor of '" + *Name +
                               "' is outside the image");
    memcpy(&K.Descriptor, &Object.Image[K.DescriptorAddress],
           sizeof(K.Descriptor));
  }
  return Error::success();
}

static uint64_t getNumber(msgpack::DocNode &Node) {
  return Node.getKind() == msgpack::Type::Int ? Node.getInt() : Node.getUInt();
}

static void describeKernel(msgpack::MapDocNode &Fields, Kernel &K) {
  K.HasMetadata = true;
  K.MaxWorkgroupSize = getNumber(Fields[".max_flat_workgroup_size"]);
  if (msgpack::DocNode &Size = Fields[".reqd_workgroup_size"]; !Size.isEmpty())
    K.RequiredWorkgroupSize = {getNumber(Size.getArray()[0]),
                               getNumber(Size.getArray()[1]),
                               getNumber(Size.getArray()[2])};
  K.Parameters.clear();
  for (msgpack::DocNode &Node : Fields[".args"].getArray(/*Convert=*/true)) {
    msgpack::MapDocNode &Arg = Node.getMap();
    msgpack::DocNode &Name = Arg[".name"];
    K.Parameters.push_back({Name.isEmpty() ? "" : Name.getString().str(),
                            Arg[".value_kind"].getString().str(),
                            getNumber(Arg[".offset"]),
                            getNumber(Arg[".size"])});
  }
}

/// Whether \p Blob is MessagePack whose map keys are all strings. A Document
/// cannot order other keys, and does not check for them.
static bool hasStringKeys(StringRef Blob) {
  struct Level {
    uint64_t Left;
    bool IsMap;
  };
  SmallVector<Level> Open = {{1, false}};
  msgpack::Reader Reader(Blob);
  while (!Open.empty()) {
    msgpack::Object Item;
    if (!expectedToOptional(Reader.read(Item)).value_or(false))
      return false;
    bool IsKey = Open.back().IsMap && Open.back().Left % 2 == 0;
    if (IsKey && Item.Kind != msgpack::Type::String)
      return false;
    --Open.back().Left;
    bool IsMap = Item.Kind == msgpack::Type::Map;
    if (IsMap || Item.Kind == msgpack::Type::Array)
      Open.push_back({Item.Length * (IsMap ? 2 : 1), IsMap});
    while (!Open.empty() && Open.back().Left == 0)
      Open.pop_back();
  }
  return true;
}

static Error readMetadata(StringRef Blob, CodeObject &Object) {
  msgpack::Document Doc;
  if (!hasStringKeys(Blob) || !Doc.readFromBlob(Blob, /*Multi=*/false) ||
      !AMDGPU::HSAMD::V3::MetadataVerifier(/*Strict=*/true)
           .verify(Doc.getRoot()))
    return createStringError("malformed kernel metadata");
  StringMap<msgpack::MapDocNode> BySymbol;
  for (msgpack::DocNode &Node :
       Doc.getRoot().getMap()["amdhsa.kernels"].getArray())
    BySymbol[Node.getMap()[".symbol"].getString()] = Node.getMap();
  for (Kernel &K : Object.Kernels)
    if (auto Fields = BySymbol.find(K.Name + ".kd"); Fields != BySymbol.end())
      describeKernel(Fields->second, K);
  return Error::success();
}

static Error readNotes(const ELFFile &File, const ELFFile::Elf_Shdr &Section,
                       CodeObject &Object) {
  if (!fits(Section.sh_offset, Section.sh_size, File.getBufSize()) ||
      Section.sh_offset % 4)
    return createStringError("a note lies outside the file");
  SmallVector<StringRef, 1> Blobs;
  Error Err = Error::success();
  for (const ELFFile::Elf_Note &Note : File.notes(Section, Err))
    if (Note.getType() == ELF::NT_AMDGPU_METADATA && Note.getName() == "AMDGPU")
      Blobs.push_back(Note.getDescAsStringRef(4));
  if (Err)
    return Err;
  for (StringRef Blob : Blobs)
    if (Error E = readMetadata(Blob, Object))
      return E;
  return Error::success();
}

static Error readObject(StringRef Bytes, CodeObject &Object) {
  if (Bytes.starts_with("__CLANG_OFFLOAD_BUNDLE__") ||
      Bytes.starts_with("CCOB"))
    return createStringError("an offload bundle; compile it for one chip, with "
                             "--no-gpu-bundle-output");
  if (!Bytes.starts_with(ELF::ElfMagic))
    return createStringError("not an AMDGPU code object");
  auto Damaged = [](Error E) {
    return createStringError("truncated or damaged code object: " +
                             toString(std::move(E)));
  };
  Expected<ELFFile> File = ELFFile::create(Bytes);
  if (!File)
    return Damaged(File.takeError());
  if (Error E = readHeader(*File, Object))
    return E;
  auto Sections = File->sections();
  if (!Sections)
    return Damaged(Sections.takeError());
  if (Error E = readSegments(*File, Object))
    return Damaged(std::move(E));

  // Metadata describes the kernels that the symbols name, so it comes last.
  for (const ELFFile::Elf_Shdr &Section : *Sections) {
    if (Section.sh_type == ELF::SHT_DYNSYM)
      if (Error E = readSymbols(*File, Section, Object))
        return E;
    if (Section.sh_type == ELF::SHT_RELA && (Section.sh_flags & ELF::SHF_ALLOC))
      if (Error E = relocate(*File, Section, Object.Image))
        return E;
  }
  for (const ELFFile::Elf_Shdr &Section : *Sections)
    if (Section.sh_type == ELF::SHT_NOTE)
      if (Error E = readNotes(*File, Section, Object))
        return E;
  return Error::success();
}

Expected<CodeObject> CodeObject::load(MemoryBufferRef Buffer) {
  CodeObject Object;
  if (Error E = readObject(Buffer.getBuffer(), Object))
    return createFileError(Buffer.getBufferIdentifier(), std::move(E));
  return Object;
}

Expected<const Kernel &> CodeObject::findKernel(StringRef Name) const {
  if (Kernels.empty())
    return createStringError("the object holds no kernel");
  if (Name.empty() && Kernels.size() == 1)
    return Kernels.front();
  SmallVector<StringRef> Names;
  for (const Kernel &K : Kernels) {
    if (K.Name == Name)
      return K;
    Names.push_back(K.Name);
  }
  llvm::sort(Names);
  if (Name.empty())
    return createStringError("choose a kernel with --kernel: " +
                             join(Names, ", "));
  return createStringError("no kernel named '" + Name + "'; the object holds " +
                           join(Names, ", "));
}
