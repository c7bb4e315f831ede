// Part of cdna-llvm. SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A canvas whose horizontal axis pans and zooms, and in which a click chooses
// an instruction.

/// The visible part of [0, limit]. Charts that share one move together.
class Axis {
  static NARROWEST = 24;

  constructor(limit) {
    Object.assign(this, {limit, begin: 0, width: limit, charts: []});
  }

  show(begin, width) {
    this.width = Math.min(width, this.limit);
    this.begin = clamp(begin, 0, this.limit - this.width);
    for (const chart of this.charts)
      chart.draw();
  }

  /// Keeps `fixed` where it is.
  zoom(factor, fixed) {
    const width = Math.max(this.width / factor, Axis.NARROWEST);
    this.show(fixed - (fixed - this.begin) * width / this.width, width);
  }

  shows(value) {
    return value >= this.begin && value <= this.begin + this.width;
  }

  /// About `count` round values.
  ticks(count) {
    const rough = Math.max(this.width / count, 1);
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * [1, 2, 5, 10].find(n => n * power >= rough);
    const values = [];
    for (let v = Math.ceil(this.begin / step) * step; this.shows(v); v += step)
      values.push(v);
    return values;
  }
}

/// A subclass gives paintLabels() and paint(), pick(value, y) for the
/// instruction at a point, and locate(index) for an instruction's value.
class Chart {
  static LEFT = 58;
  static RIGHT = 4;
  static SCALE_HEIGHT = 16;

  constructor(side, axis, height) {
    Object.assign(this, {side, axis, height, bottom: height - Chart.SCALE_HEIGHT});
    this.canvas = styled(element('canvas'), {height: height + 'px'});
    this.canvas.setAttribute('role', 'img');
    this.pen = this.canvas.getContext('2d');
    axis.charts.push(this);
    side.observe(index => this.reveal(index));
    new ResizeObserver(() => this.draw()).observe(this.canvas);
    this.followPointer();
  }

  x(value) {
    return Chart.LEFT + (value - this.axis.begin) * this.scale;
  }

  valueAt(event) {
    return this.axis.begin + (event.offsetX - Chart.LEFT) / this.scale;
  }

  indexAt(event) {
    const value = this.valueAt(event);
    return this.axis.shows(value) ? this.pick(value, event.offsetY) : undefined;
  }

  followPointer() {
    const {canvas, axis, side} = this;
    let press = null;
    canvas.onpointerdown = event => {
      press = {x: event.clientX, begin: axis.begin, dragged: false};
    };
    canvas.onpointermove = event => {
      if (press && event.buttons && (press.dragged ||= Math.abs(event.clientX - press.x) > 3)) {
        axis.show(press.begin - (event.clientX - press.x) / this.scale, axis.width);
        return showTooltip(event, null);
      }
      const index = this.indexAt(event);
      showTooltip(event, index !== undefined && [side.code[index].text, ...side.describe(index)]);
    };
    canvas.onpointerleave = event => showTooltip(event, null);
    canvas.onclick = event => {
      const index = this.indexAt(event);
      if (index !== undefined && !press?.dragged)
        side.choose(index);
      press = null;
    };
    canvas.ondblclick = event => axis.zoom(3, this.valueAt(event));
    canvas.addEventListener('wheel', event => {
      if (!event.ctrlKey && !event.metaKey)
        return;
      event.preventDefault();
      axis.zoom(2 ** clamp(-event.deltaY / 100, -1, 1), this.valueAt(event));
    }, {passive: false});
  }

  reveal(index) {
    const {axis} = this, value = this.locate(index);
    const stays = value === undefined || axis.shows(value);
    axis.show(stays ? axis.begin : value - axis.width / 2, axis.width);
  }

  /// Zooms about the chosen instruction, if it is in view.
  zoom(factor) {
    const {axis} = this, value = this.locate(this.side.chosen);
    axis.zoom(factor, axis.shows(value) ? value : axis.begin + axis.width / 2);
  }

  use(colour, alpha = 1) {
    this.pen.fillStyle = this.pen.strokeStyle =
        this.colours[colour] ??= this.style.getPropertyValue('--' + colour);
    this.pen.globalAlpha = alpha;
    return this.pen;
  }

  write(text, x, y, align, colour = 'faint') {
    this.use(colour).textAlign = align;
    this.pen.fillText(text, x, y);
  }

  draw() {
    const {canvas, pen, height} = this, width = canvas.clientWidth;
    this.plotWidth = width - Chart.LEFT - Chart.RIGHT;
    if (this.plotWidth <= 0)
      return;
    this.scale = this.plotWidth / this.axis.width;
    this.style = getComputedStyle(canvas);
    this.colours = {};
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = '11px ' + this.style.fontFamily;
    pen.textBaseline = 'middle';

    this.paintLabels();
    for (const value of this.axis.ticks(this.plotWidth / 70)) {
      const x = Math.round(this.x(value));
      this.use('line').fillRect(x, this.bottom, 1, 4);
      this.write(whole(value), x, height - 5, x > width - 24 ? 'right' : 'center');
    }
    pen.beginPath();
    pen.rect(Chart.LEFT, 0, this.plotWidth, this.bottom);
    pen.clip();
    this.paint();
  }
}
