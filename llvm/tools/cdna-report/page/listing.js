// Part of cdna-llvm. SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The kernel's assembly. Only the rows in view exist, so any length is quick.

class Listing {
  static ROW_HEIGHT = 18;
  static ROWS_IN_VIEW = 22;
  static FULL_BAR = 256;

  constructor(side) {
    this.side = side;
    this.rows = styled(element('div.rows'), {height: side.code.length * Listing.ROW_HEIGHT + 'px'});
    const columns = element('div.row.columns', element('span', 'address'),
        element('span.number', 'idle'), element('span', 'instruction'),
        ['V', 'A', 'line'].map(name => element('span.number', name)));
    this.scroller = Object.assign(element('div.listing', columns, this.rows), {tabIndex: 0});
    this.scroller.onscroll = () => this.draw();
    this.scroller.onkeydown = event => {
      const step = {ArrowUp: -1, ArrowDown: 1}[event.key];
      if (!step)
        return;
      event.preventDefault();
      side.choose(side.chosen + step);
    };
    this.detail = element('p.detail');
    side.observe(index => this.reveal(index));
  }

  reveal(index) {
    const {ROW_HEIGHT, ROWS_IN_VIEW} = Listing;
    const place = index - this.scroller.scrollTop / ROW_HEIGHT;
    if (place < 0 || place > ROWS_IN_VIEW - 2)
      this.scroller.scrollTop = (index - ROWS_IN_VIEW / 2) * ROW_HEIGHT;
    this.detail.textContent = this.side.describe(index).join(' ');
    this.draw();
  }

  /// The idle clocks, over a bar whose length grows with their root.
  cost(stall) {
    if (!stall)
      return element('span');
    const share = percent(Math.min(1, Math.sqrt(stall.clocks / Listing.FULL_BAR)));
    const colour = `color-mix(in srgb, ${cssColour(stall.cause)} 45%, transparent)`;
    return styled(element('span.cost.number', stall.clocks < 10 ? stall.clocks : Math.round(stall.clocks)),
                  {background: `linear-gradient(to right, ${colour} ${share}, transparent 0)`});
  }

  row(index) {
    const {side} = this, {address, label, text, colour, vgprs, agprs, line} = side.code[index];
    const row = element('div.row', element('span.faint', hex(address)), this.cost(side.stalls.get(index)),
        element('span.clipped', label ? element('span.label', label + ':') : null, text || '(data)'),
        [vgprs, agprs, line || ''].map(number => element('span.number.faint', number)));
    row.title = text;
    row.onclick = () => side.choose(index);
    row.classList.toggle('outside', !side.body.has(index));
    row.classList.toggle('chosen', index === side.chosen);
    row.classList.toggle('awaited', index === side.stalls.get(side.chosen)?.waits_for?.index);
    if (side.body.has(index))
      row.style.borderLeftColor = cssColour(colour);
    return styled(row, {top: index * Listing.ROW_HEIGHT + 'px'});
  }

  draw() {
    const {ROW_HEIGHT, ROWS_IN_VIEW} = Listing;
    const first = Math.floor(this.scroller.scrollTop / ROW_HEIGHT);
    const begin = Math.max(0, first - ROWS_IN_VIEW);
    const end = Math.min(this.side.code.length, first + 2 * ROWS_IN_VIEW);
    this.rows.replaceChildren(...Array.from({length: end - begin}, (_, i) => this.row(begin + i)));
  }
}
