// Uses a page of hostile.s as a reader would, and writes down what it shows.
addEventListener('load', () => {
  const log = [];
  const all = selector => [...document.querySelectorAll(selector)];
  const chosen = () => all('.listing').map(listing =>
      listing.querySelector('.chosen .clipped')?.textContent).join(' | ');
  const [timeline, , registers] = all('canvas');
  const click = (canvas, share, y) => {
    const box = canvas.getBoundingClientRect();
    const clientX = box.left + Chart.LEFT + share * (box.width - Chart.LEFT - Chart.RIGHT);
    canvas.dispatchEvent(new MouseEvent('click', {clientX, clientY: box.top + y}));
  };
  const select = (id, index) =>
      Object.assign(document.getElementById(id), {selectedIndex: index}).onchange();

  log.push('injected: ' + all('#injected, img').length);
  log.push('title: ' + document.querySelector('h1').textContent);
  log.push('at first: ' + chosen());
  log.push('detail: ' + document.querySelector('.detail').textContent);
  all('.stall')[1].click();
  log.push('second stall: ' + chosen());
  click(timeline, 0.009, Timeline.TOP + 5);
  log.push('timeline: ' + chosen());
  click(registers, 0.9999, 40);
  log.push('registers: ' + chosen());

  const pictures = () => [timeline, registers].map(canvas => canvas.toDataURL());
  const before = pictures();
  for (let i = 0; i < 9; ++i)
    all('.listing')[0].dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowUp'}));
  log.push('keys: ' + chosen());
  log.push('charts follow: ' + pictures().map((picture, i) => picture !== before[i]));
  log.push('rows: ' + all('.rows')[0].children.length);

  select('Kernel', 1);
  select('Loop', 1);
  log.push('other loop: ' + all('.busy').map(busy => busy.textContent)[0]);
  document.body.textContent = '\n' + log.join('\n') + '\n';
});
