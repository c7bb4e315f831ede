// Part of cdna-llvm. SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Lays the page out for one loop of one kernel, with a column for each build.
// The data is that of --json, with the additions that JSONReport.cpp describes.

const report = JSON.parse(document.getElementById('data').textContent);
const builds = report.baseline ? [report.baseline, report] : [report];
/// Each kernel in every build, with the speed-up if there is one.
const pairs = (report.comparison ?? report.kernels.map((_, index) => ({kernels: [index]})))
    .map(pair => ({...pair, kernels: pair.kernels.map((index, side) => builds[side].kernels[index])}));
let charts = [];

const loopCount = pair => Math.max(0, ...pair.kernels.map(kernel => kernel?.loops.length ?? 0));

function nameOf(pair) {
  const kernel = pair.kernels.findLast(Boolean);
  return kernel ? kernel.demangled ?? kernel.name : 'No kernel';
}

/// A heading, and under it a card from `fill` for each side that has the loop.
function section(sides, {title, hint, controls = [], card = 'div.card'}, fill) {
  return element('section', element('div.heading', element('h2', title), element('p', hint), controls),
      element('div.sides', sides.map(side => !side.loop ? element('div')
          : element(card, side.name ? element('p.side', side.name) : null, fill(side)))));
}

/// `make` gives a side's chart. `views` adds buttons, each an action on a chart.
function chartSection(sides, heading, make, views) {
  const made = new Map(sides.filter(side => side.loop).map(side => [side, make(side)]));
  charts.push(...made.values());
  const oneForEachAxis = [...new Map([...made.values()].reverse().map(chart => [chart.axis, chart])).values()];
  const actions = {
    'Zoom in': chart => chart.zoom(2),
    'Zoom out': chart => chart.zoom(0.5),
    ...views,
    'All': chart => chart.axis.show(0, chart.axis.limit),
  };
  const controls = Object.entries(actions).map(([name, action]) =>
      button('button', () => oneForEachAxis.forEach(action), name));
  return section(sides, {...heading, controls}, side => made.get(side).canvas);
}

function loopSections(sides) {
  const looped = sides.filter(side => side.loop);
  if (!looped.length)
    return [];
  const clocks = new Axis(Math.max(1, ...looped.map(side => side.loop.timeline_clocks)));
  const severalWaves = looped.some(side => side.kernel.waves > 1);
  return [
    report.top && section(sides, {title: 'Worst stalls', hint: 'Idle clocks in an iteration.'},
        side => worstStalls(side, report.top)),
    looped.some(side => side.loop.source_lines.length) &&
        section(sides, {title: 'Worst source lines', hint: 'Idle clocks in an iteration.'}, worstLines),
    chartSection(sides, {
      title: 'Timeline',
      hint: (severalWaves ? 'One iteration of one wave; the other waves are pale.' : 'One iteration.') +
            ' Click to choose an instruction, drag to pan, Ctrl and the wheel to zoom.',
    }, side => new Timeline(side, clocks, report.top)),
    chartSection(sides, {
      title: 'Live registers',
      hint: [swatch('vgprs'), 'VGPRs and ', swatch('agprs'), 'AGPRs along the kernel, by instruction. The loop is shaded.'],
    }, side => new RegisterChart(side), {'Loop': chart => chart.showLoop()}),
    section(sides, {
      title: 'Assembly',
      hint: 'With idle clocks, and live VGPRs and AGPRs. The arrow keys step through it.',
      card: 'div.card.flush',
    }, side => {
      const listing = new Listing(side);
      return [listing.scroller, listing.detail];
    }),
  ].filter(Boolean);
}

/// A menu, if there is a choice.
function menu(name, options, chosen, choose) {
  const select = element('select', options.map(text => element('option', text)));
  select.selectedIndex = chosen;
  select.onchange = () => {
    choose(select.selectedIndex);
    document.getElementById(name).focus();
  };
  select.id = name;
  return options.length > 1 ? [element('label.faint', name + ' ', select)] : [];
}

function show(pairNumber, loopNumber) {
  const pair = pairs[pairNumber] ?? {kernels: []};
  const sides = builds.map((build, number) => new Side(
      builds.length === 2 ? ['Before', 'After'][number] : '', build, pair.kernels[number],
      pair.kernels[number]?.loops[loopNumber]));

  document.title = nameOf(pair) + ' - cdna-report';
  document.getElementById('title').textContent = nameOf(pair);
  document.getElementById('choices').replaceChildren(
      ...menu('Kernel', pairs.map(nameOf), pairNumber, number => show(number, 0)),
      ...menu('Loop', Array.from({length: loopCount(pair)}, (_, n) => `${n + 1} of ${loopCount(pair)}`),
              loopNumber, number => show(pairNumber, number)));
  document.getElementById('verdict').replaceChildren(
      pair.speedup ? element('b', `MFMA busy ${pair.busy_before.toFixed(1)}% \u2192 ${pair.busy_after.toFixed(1)}%: ` +
                                  `${pair.speedup.toFixed(2)} times the MFMAs per clock. `) : '',
      `Clocks are modelled, not measured, with a memory latency of ${report.memory_latency}.`);

  charts = [];
  const longest = Math.max(...sides.map(side => side.loop?.clocks ?? 0));
  document.getElementById('report').replaceChildren(
      element('section', element('div.sides', sides.map(side => element('div.card', summary(side, longest))))),
      ...loopSections(sides));
  for (const side of sides.filter(side => side.loop))
    side.choose(side.chosen);
}

matchMedia('(prefers-color-scheme: dark)').onchange = () => charts.forEach(chart => chart.draw());
show(Math.max(0, pairs.findIndex(loopCount)), 0);
