//===- Verify.cpp - Checking a kernel against its source ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Verify.h"
#include "CDNA/Signature.h"
#include "CDNA/Sizes.h"
#include "CDNA/Tiling.h"
#include "Process.h"
#include "Reference.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

#include <cmath>

using namespace mlir;
using namespace mlir::cdna;
using llvm::formatv;

static constexpr uint64_t MaxBytesToVerify = uint64_t(1) << 32;

namespace {
class Verifier {
public:
  Verifier(LLVM::LLVMFuncOp Kernel, const Signature &Call,
           ArrayRef<int64_t> Sizes)
      : Kernel(Kernel), Call(Call), Sizes(Sizes) {}
  LogicalResult run(ModuleOp Input, StringRef CodeObject, uint64_t Seed);

private:
  LogicalResult makeValues(uint64_t Seed);
  FailureOr<std::string> simulatorArgument(size_t I);
  LogicalResult simulate(StringRef CodeObject);
  double tolerance(Type Element, double Expected, double Typical) const;
  LogicalResult compare(size_t I);
  std::string outputPath(size_t I) const {
    return Files.path(Twine(I) + ".out");
  }

  LLVM::LLVMFuncOp Kernel;
  const Signature &Call;
  ArrayRef<int64_t> Sizes;
  SmallVector<HostValue, 4> Values;
  Scratch Files;
  uint64_t Compared = 0, Identical = 0;
  double LargestDifference = 0;
};
} // namespace

LogicalResult Verifier::makeValues(uint64_t Seed) {
  if (Sizes.size() != Call.NumSizes) {
    InFlightDiagnostic Error = Kernel.emitError("--verify needs ")
                               << Call.NumSizes
                               << " dynamic sizes, and --sizes gives "
                               << Sizes.size();
    for (auto [I, P] : llvm::enumerate(Call.Parameters))
      if (!P.IsResult && !llvm::all_of(P.Place.Sizes, [](AffineExpr E) {
            return constantOf(E).has_value();
          }))
        Error.attachNote(UnknownLoc::get(Kernel.getContext()))
            << formatv(
                   "argument {0} has the shape {1:$[ x ]}", I,
                   llvm::make_range(P.Place.Sizes.begin(), P.Place.Sizes.end()))
                   .str();
    return Error;
  }
  uint64_t Total = 0;
  for (const Parameter &P : Call.Parameters)
    Total = llvm::SaturatingAdd(Total, Values.emplace_back(P, Sizes).extent());
  if (Total > MaxBytesToVerify)
    return Kernel.emitError("--verify takes buffers of at most ")
           << MaxBytesToVerify << " bytes in all, and these have " << Total;

  // Narrow factors get coarse values throughout, so that their sums are exact.
  std::mt19937_64 Random(Seed);
  for (auto [P, V] : llvm::zip(Call.Parameters, Values))
    if (!P.IsResult)
      V.randomize(Random, /*Fine=*/Call.Factor.getIntOrFloatBitWidth() >= 32);
  return success();
}

FailureOr<std::string> Verifier::simulatorArgument(size_t I) {
  const Parameter &P = Call.Parameters[I];
  const HostValue &V = Values[I];
  if (!P.isBuffer()) {
    if (P.kernelType().isF32())
      return formatv("f32:{0:e9}", V.valueAt(0)).str();
    return V.ElementBytes == 8 ? formatv("i64:{0}", int64_t(V.bitsAt(0))).str()
                               : formatv("i32:{0}", int32_t(V.bitsAt(0))).str();
  }
  if (V.extent() == 0 || (!P.IsRead && !P.IsWritten))
    return std::string("null");
  if (P.IsResult)
    return formatv("out:{0}:{1}", outputPath(I), V.extent()).str();
  std::string Path = Files.path(Twine(I) + ".in");
  if (failed(writeFile(Path, V.Bytes)))
    return failure();
  return P.IsWritten ? "inout:" + Path + ":" + outputPath(I) : "in:" + Path;
}

LogicalResult Verifier::simulate(StringRef CodeObject) {
  auto Grid = llvm::map_to_vector(
      Call.Grid, [&](AffineExpr E) { return evaluate(E, Sizes); });
  if (llvm::is_contained(Grid, 0))
    return success();
  std::string Object = Files.path("kernels.hsaco");
  if (failed(writeFile(Object, CodeObject)))
    return failure();
  SmallVector<std::string> Args = {
      Object, "--kernel=" + Kernel.getName().str(),
      formatv("--grid={0},{1},{2}", Grid[0], Grid[1], Grid[2]),
      formatv("--block={0}", Tiling::of(Kernel).threads())};
  for (auto [I, P] : llvm::enumerate(Call.Parameters)) {
    if (!P.kernelType())
      continue;
    FailureOr<std::string> Arg = simulatorArgument(I);
    if (failed(Arg))
      return failure();
    Args.push_back(*Arg);
  }
  for (int64_t Size : Sizes)
    Args.push_back(formatv("i32:{0}", Size));
  return runTool("cdna-sim", Args);
}

static double unitRoundoff(Type T) {
  auto Float = dyn_cast_if_present<FloatType>(T);
  return Float ? std::ldexp(1, -int(Float.getFPMantissaWidth())) : 0;
}

/// The two sides add in different orders, and each may then round a sum to a
/// different neighbour. \p Typical is the root mean square of the result.
double Verifier::tolerance(Type Element, double Expected,
                           double Typical) const {
  if (!Call.Rounding && Call.Accumulator.isInteger())
    return 0;
  // Each of Depth additions errs in proportion to a sum of about sqrt(Depth) /
  // 3, unless the data are scaled.
  double Depth = std::max<double>(1, double(evaluate(Call.Depth, Sizes)));
  double Magnitude = std::abs(Expected) + Typical;
  double Scale = std::max(1.0, 3 * Magnitude / std::sqrt(Depth));
  // The polynomials for f32 math functions are a few units off.
  double Units = Call.Rounding && Call.Rounding.isF32() ? 16 : 2;
  return unitRoundoff(Call.Accumulator) * (2 * Depth + 16) * Scale +
         Units * unitRoundoff(Call.Rounding) * Magnitude + Element.isInteger();
}

LogicalResult Verifier::compare(size_t I) {
  const HostValue &Expected = Values[I];
  if (Expected.extent() == 0)
    return success();
  HostValue Actual(Call.Parameters[I], Sizes);
  auto Output = readFile(outputPath(I));
  if (failed(Output))
    return failure();
  Actual.Bytes = (*Output)->getBuffer().str();

  // The gaps of a strided buffer count too: they must be as they were.
  int64_t Count = Expected.Bytes.size() / Expected.ElementBytes;
  Compared += Count;
  if (Actual.Bytes == Expected.Bytes) {
    Identical += Count;
    return success();
  }
  double Squares = 0;
  for (int64_t Place = 0; Place < Count; ++Place)
    if (double V = Expected.valueAt(Place); std::isfinite(V))
      Squares += V * V;
  double Typical = std::sqrt(Squares / double(Count));
  for (int64_t Place = 0; Place < Count; ++Place) {
    if (Actual.bitsAt(Place) == Expected.bitsAt(Place)) {
      ++Identical;
      continue;
    }
    double Got = Actual.valueAt(Place), Wanted = Expected.valueAt(Place);
    if (std::isnan(Got) && std::isnan(Wanted))
      continue;
    double Allowed = tolerance(Expected.Element, Wanted, Typical);
    if (!std::isfinite(Wanted) || !(std::abs(Got - Wanted) <= Allowed))
      return Kernel.emitError(
          formatv("verification failed: element {0} of kernel argument {1} is "
                  "{2:e8} on cdna-sim and {3:e8} on the CPU (tolerance {4:e1})",
                  Place, I, Got, Wanted, Allowed)
              .str());
    LargestDifference = std::max(LargestDifference, std::abs(Got - Wanted));
  }
  return success();
}

LogicalResult Verifier::run(ModuleOp Input, StringRef CodeObject,
                            uint64_t Seed) {
  if (failed(makeValues(Seed)) || failed(simulate(CodeObject)) ||
      failed(runOnCpu(Input, Kernel.getName(), Values)))
    return failure();
  for (auto [I, P] : llvm::enumerate(Call.Parameters))
    if (P.IsWritten && failed(compare(I)))
      return failure();
  llvm::errs() << formatv(
      "{0}: verified on cdna-sim: {1} elements match the CPU, {2} bit for bit",
      Kernel.getName(), Compared, Identical);
  if (Identical != Compared)
    llvm::errs() << formatv(", the rest within {0:e1}", LargestDifference);
  llvm::errs() << '\n';
  return success();
}

LogicalResult cdna::verifyKernel(ModuleOp Input, LLVM::LLVMFuncOp Kernel,
                                 StringRef CodeObject, ArrayRef<int64_t> Sizes,
                                 uint64_t Seed) {
  std::optional<Signature> Call = Signature::of(Kernel);
  if (!Call)
    return Kernel.emitError(
        "--verify needs a linalg function: a kernel that is "
        "written for the GPU has no CPU lowering. Run it with cdna-sim");
  return Verifier(Kernel, *Call, Sizes).run(Input, CodeObject, Seed);
}
