// Part of cdna-llvm. SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The live VGPRs and AGPRs after each instruction of the kernel.

class RegisterChart extends Chart {
  static BANK = 256;
  static TOP = 8;

  constructor(side) {
    super(side, new Axis(side.code.length), 104);
    this.canvas.setAttribute('aria-label', 'Live registers along the code');
    /// The loop, as runs of consecutive instructions.
    this.runs = [];
    for (const index of [...side.body].sort((a, b) => a - b)) {
      if (this.runs.at(-1)?.end !== index)
        this.runs.push({begin: index});
      this.runs.at(-1).end = index + 1;
    }
  }

  showLoop() {
    const {begin} = this.runs[0];
    this.axis.show(begin, this.runs.at(-1).end - begin);
  }

  y(count) {
    return this.bottom - 1 - (this.bottom - RegisterChart.TOP) * count / RegisterChart.BANK;
  }

  locate(index) {
    return index + 0.5;
  }

  pick(value) {
    return Math.min(Math.floor(value), this.side.code.length - 1);
  }

  paintLabels() {
    for (const count of [0, RegisterChart.BANK / 2, RegisterChart.BANK]) {
      this.write(count, Chart.LEFT - 8, this.y(count), 'right');
      this.use('line').fillRect(Chart.LEFT, Math.round(this.y(count)), this.plotWidth, 1);
    }
  }

  /// Where several instructions share a pixel, their peak is drawn.
  paintBank(bank) {
    const {code} = this.side, {begin, width} = this.axis, pen = this.use(bank);
    const step = Math.ceil(1 / this.scale), end = Math.min(code.length, begin + width);
    pen.beginPath();
    for (let index = Math.floor(begin); index < end; index += step) {
      const peak = code.slice(index, index + step).reduce((most, i) => Math.max(most, i[bank]), 0);
      pen.lineTo(this.x(index), this.y(peak));
      pen.lineTo(this.x(index + step), this.y(peak));
    }
    pen.lineWidth = 1.5;
    pen.lineJoin = 'round';
    pen.stroke();
  }

  paint() {
    const top = this.y(RegisterChart.BANK);
    for (const {begin, end} of this.runs)
      this.use('matrix', 0.12).fillRect(this.x(begin), top, (end - begin) * this.scale, this.bottom - top);
    this.paintBank('agprs');
    this.paintBank('vgprs');
    this.use('text').fillRect(Math.floor(this.x(this.locate(this.side.chosen))), 0, 1, this.bottom);
  }
}
