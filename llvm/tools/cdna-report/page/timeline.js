// Part of cdna-llvm. SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// One iteration in time: a lane for each unit, and one for the matrix unit's
// idle clocks, coloured by their cause.

class Timeline extends Chart {
  static LANES = {stalls: 'Stalls', matrix: 'Matrix', valu: 'VALU', lds: 'LDS', memory: 'Memory', scalar: 'Scalar'};
  static TOP = 15;
  static PITCH = 18;
  static THICKNESS = 15;

  /// The first `marked` stalls get their rank written above them.
  constructor(side, axis, marked) {
    const units = Object.keys(Timeline.LANES);
    super(side, axis, Timeline.TOP + units.length * Timeline.PITCH + Chart.SCALE_HEIGHT);
    this.canvas.setAttribute('aria-label', 'Timeline of one iteration');
    this.lanes = units.map(() => []);
    const gaps = this.lanes[0];
    for (const [index, begin, end, cause] of side.loop.gaps)
      gaps.push({index, begin, end, colour: side.causes[cause], own: true});
    for (const [index, begin, end, wave] of side.loop.work) {
      const {unit, colour} = side.code[index];
      this.lanes[units.indexOf(unit)].push({index, begin, end, colour, own: wave === 0});
    }
    this.marks = side.loop.stalls.slice(0, marked).map(
        ({index}) => gaps.find(gap => gap.index === index));
  }

  top(lane) {
    return Timeline.TOP + lane * Timeline.PITCH;
  }

  /// The first wave's spans for an instruction, each with its lane.
  spansOf(index) {
    return this.lanes.flatMap((spans, lane) =>
        spans.filter(span => span.own && span.index === index).map(span => ({...span, lane})));
  }

  locate(index) {
    const [span] = this.spansOf(index);
    return span && (span.begin + span.end) / 2;
  }

  /// The nearest span of the lane, within a few pixels.
  pick(clock, y) {
    let nearest, least = 4 / this.scale;
    const lane = Math.max(0, Math.floor((y - Timeline.TOP) / Timeline.PITCH));
    for (const span of this.lanes[lane] ?? []) {
      const distance = Math.max(span.begin - clock, clock - span.end);
      if (distance < least)
        [nearest, least] = [span.index, distance];
    }
    return nearest;
  }

  paintLabels() {
    Object.values(Timeline.LANES).forEach((name, lane) =>
        this.write(name, 0, this.top(lane) + Timeline.THICKNESS / 2, 'left'));
    this.write('clocks', 0, this.height - 5, 'left');
  }

  /// Spans that are too narrow to tell apart are joined, or seams would pale them.
  paintSpans(spans, y, height, alpha) {
    let run = null;
    const flush = () => run && this.use(run.colour, run.own ? alpha : 0.45 * alpha)
        .fillRect(this.x(run.begin), y, (run.end - run.begin) * this.scale - run.seam, height);
    for (const span of spans) {
      if (span.end < this.axis.begin || span.begin > this.axis.begin + this.axis.width)
        continue;
      if (run && !run.seam && run.end === span.begin && run.colour === span.colour &&
          run.own === span.own) {
        run.end = span.end;
        continue;
      }
      flush();
      run = {...span, seam: alpha === 1 && (span.end - span.begin) * this.scale > 6 ? 1 : 0};
    }
    flush();
  }

  paintMarks() {
    const taken = [];
    this.marks.forEach((gap, rank) => {
      const middle = gap && (gap.begin + gap.end) / 2;
      if (!gap || !this.axis.shows(middle))
        return;
      const x = clamp(this.x(middle), Chart.LEFT + 4, Chart.LEFT + this.plotWidth - 4);
      if (taken.some(other => Math.abs(other - x) < 15))
        return;
      taken.push(x);
      this.write(rank + 1, x, 7, 'center', 'text');
    });
  }

  paint() {
    const {THICKNESS} = Timeline;
    const length = this.x(this.side.loop.timeline_clocks) - Chart.LEFT;
    this.lanes.forEach((_, lane) =>
        this.use('lane').fillRect(Chart.LEFT, this.top(lane), Math.max(length, 0), THICKNESS));
    this.paintSpans(this.lanes[0], this.top(1), this.bottom - this.top(1) - 3, 0.13);
    this.lanes.forEach((spans, lane) => this.paintSpans(spans, this.top(lane), THICKNESS, 1));
    this.paintMarks();
    for (const {begin, end, lane} of this.spansOf(this.side.chosen)) {
      this.use('text').lineWidth = 1.5;
      this.pen.strokeRect(this.x(begin) - 0.5, this.top(lane) - 1,
                          (end - begin) * this.scale + 1, THICKNESS + 2);
    }
  }
}
