// Part of cdna-llvm. SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Elements, names and numbers. Text enters the page only as text nodes.

/// `tag` is a name with classes, as in "span.faint.number".
function element(tag, ...children) {
  const [name, ...classes] = tag.split('.');
  const node = document.createElement(name);
  node.classList.add(...classes);
  node.append(...children.flat().filter(child => child !== null));
  return node;
}

function styled(node, style) {
  Object.assign(node.style, style);
  return node;
}

function button(tag, action, ...children) {
  return Object.assign(element(tag, ...children), {onclick: action});
}

const cssColour = name => `var(--${name})`;
const swatch = name => styled(element('span.swatch'), {background: cssColour(name)});

const SPELLINGS = {lds: 'LDS', valu: 'VALU', sgprs: 'SGPRs'};
const spell = key => SPELLINGS[key] ?? key;
const hex = address => '0x' + address.toString(16);
const whole = number => Math.round(number).toLocaleString('en');
const percent = share => (100 * share).toFixed(1) + '%';
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/// Hides the tooltip if there are no `lines`.
function showTooltip(event, lines) {
  const tip = document.getElementById('tooltip');
  tip.hidden = !lines;
  if (!lines)
    return;
  tip.textContent = lines.join('\n');
  tip.style.left = '0';
  const above = event.clientY + tip.offsetHeight + 20 > innerHeight;
  styled(tip, {
    left: clamp(event.clientX + 12, 0, innerWidth - tip.offsetWidth - 20) + 'px',
    top: event.clientY + (above ? -tip.offsetHeight - 10 : 18) + 'px',
  });
}
