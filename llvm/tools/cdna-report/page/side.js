// Part of cdna-llvm. SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// One column of the page: a loop of one build, and the instruction that is
// chosen in it. Its views are linked by observing that choice.

class Side {
  /// `kernel` and `loop` are undefined where the build lacks them.
  constructor(name, build, kernel, loop) {
    Object.assign(this, {name, build, kernel, loop, observers: []});
    if (!loop)
      return;
    this.causes = Object.keys(loop.idle);
    this.code = kernel.code.map(
        ([address, label, text, unit, cause, vgprs, agprs, file, line]) => ({
          address, label, text, unit, vgprs, agprs, file, line,
          colour: unit === 'matrix' ? unit : this.causes[cause],
        }));
    this.body = new Set(loop.body);
    this.stalls = new Map(loop.stalls.map(stall => [stall.index, stall]));
    this.chosen = loop.stalls[0]?.index ?? loop.body[0];
  }

  /// Calls `observer` with the chosen index, whenever one is chosen.
  observe(observer) {
    this.observers.push(observer);
  }

  choose(index) {
    this.chosen = clamp(index, 0, this.code.length - 1);
    for (const observer of this.observers)
      observer(this.chosen);
  }

  /// The source line if there is debug info, else the assembly's, or nothing.
  placeOf(index) {
    const {file, line} = this.code[index];
    if (!line)
      return '';
    return this.build.debug_info ? `${this.build.source_files[file]}:${line}` : `line ${line}`;
  }

  /// What is known of an instruction, a sentence a line.
  describe(index) {
    const {vgprs, agprs} = this.code[index];
    const stall = this.stalls.get(index);
    const awaited = stall?.waits_for;
    return [
      stall && `${stall.clocks} idle clocks an iteration: ${spell(stall.cause)}.`,
      awaited && `Waits for ${awaited.instruction.split(' ')[0]} at ${hex(awaited.address)}.`,
      `${vgprs} VGPRs and ${agprs} AGPRs live.`,
      this.placeOf(index),
    ].filter(Boolean);
  }
}
