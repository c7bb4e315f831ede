// Part of cdna-llvm. SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The figures of the text report: resources, clocks by cause, and worst stalls.

function facts(...pairs) {
  return element('p.facts', pairs.map(([value, name]) =>
      element('span', element('b', whole(value)), ' ' + name)));
}

/// `longest` is the clocks that fill the bar, so that both builds share a scale.
function clocksByCause(loop, longest) {
  const parts = [['matrix', loop.mfma_clocks], ...Object.entries(loop.idle)];
  const bar = element('div.bar', parts.map(([cause, clocks]) =>
      styled(element('span'), {flex: `${clocks} 0 0`, background: cssColour(cause)})));
  return [
    element('p.busy', element('b', loop.busy.toFixed(1) + '%'),
        ` MFMA busy, ${whole(loop.clocks)} clocks an iteration. `,
        element('span.faint', `At best ${whole(loop.demand[loop.limiting_resource])}, ` +
                              `limited by ${spell(loop.limiting_resource)}.`)),
    styled(bar, {width: percent(loop.clocks / longest)}),
    element('div.causes', parts.map(([cause, clocks]) => element(clocks ? 'div' : 'div.none',
        element('span', swatch(cause), cause === 'matrix' ? 'MFMA' : 'idle: ' + spell(cause)),
        element('span', whole(clocks)), element('span.number.faint', percent(clocks / loop.clocks))))),
    facts([loop.instructions, 'instructions'], [loop.mfmas, 'MFMAs'], [loop.copies, 'AGPR copies'],
          [loop.moves, 'moves'], [loop.spills, 'spills and reloads']),
  ];
}

function summary({name, build, kernel, loop}, longest) {
  const file = element('p.file', name ? element('span.side', name) : null, element('b', build.file),
      element('span.faint', [build.cpu, build.variant].filter(Boolean).join(', ')));
  if (!kernel)
    return [file, element('p.note', build.kernels.length ? 'This build lacks the kernel.'
                                                         : 'This file has no kernel and no MFMA loop.')];
  const notes = [...kernel.notes];
  if (!loop && kernel.loops.length)
    notes.push('this build has fewer MFMA loops');
  const limit = kernel.is_kernel ? ', limited by ' + spell(kernel.waves_limited_by) : '';
  return [
    file,
    ...(loop ? clocksByCause(loop, longest) : []),
    facts([kernel.vgprs, 'VGPRs'], [kernel.agprs, 'AGPRs'], [kernel.lds_bytes, 'B LDS'],
          [kernel.scratch_bytes, 'B scratch'],
          [kernel.waves, `${kernel.waves === 1 ? 'wave' : 'waves'} per SIMD${limit}`]),
    ...notes.map(note => element('p.note', `Note: ${note}.`)),
  ];
}

/// `cells` gives a stall's text and its place.
function stallList(side, stalls, cells) {
  if (!stalls.length)
    return element('p.faint', 'None.');
  return stalls.map((stall, rank) => {
    const [text, place] = cells(stall);
    const row = button('button.stall', () => side.choose(stall.index), element('span.faint', rank + 1),
        element('b.number', stall.clocks.toFixed(1)), element('span', swatch(stall.cause), spell(stall.cause)),
        element('code.clipped', text), element('span.faint.clipped', place));
    side.observe(index => row.classList.toggle('chosen', index === stall.index));
    return Object.assign(row, {title: `${text}\n${place}`});
  });
}

function worstStalls(side, count) {
  return stallList(side, side.loop.stalls.slice(0, count), stall => [
    stall.instruction + (stall.waits_for ? ', for ' + stall.waits_for.instruction.split(' ')[0] : ''),
    side.placeOf(stall.index).split('/').at(-1) || hex(stall.address),
  ]);
}

function worstLines(side) {
  return side.build.debug_info
      ? stallList(side, side.loop.source_lines, stall => [side.placeOf(stall.index), ''])
      : element('p.faint', 'This build has no debug info.');
}
