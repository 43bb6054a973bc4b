// Builds the input actions of the WebDriver standard, which Firefox and WebKitGTK both take.
const BUTTONS = ['left', 'middle', 'right'];
/** In the order of their bits in the DevTools protocol. */
const MODIFIERS = ['Alt', 'Control', 'Meta', 'Shift'];
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: ' ',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Insert: '\uE016',
  Delete: '\uE017',
  Meta: '\uE03D',
  '\n': '\uE006',
};

export const keyAction = (type, key) => ({ type, value: KEYS[key] ?? key });
export const buttonAction = (type, button = 'left') => ({ type, button: BUTTONS.indexOf(button) });
/** These browsers' pointers stand on whole pixels. */
const pixelOf = ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) });
export const moveAction = (point) => ({ type: 'pointerMove', ...pixelOf(point), duration: 0 });
export const modifierKeys = (bits = 0) => MODIFIERS.filter((_, bit) => bits & (1 << bit));

export const keyboard = (...actions) => ({ type: 'key', id: 'keyboard', actions });

const pointer = (pointerType, id, actions) => ({
  type: 'pointer',
  id,
  parameters: { pointerType },
  actions,
});
export const mouse = (...actions) => pointer('mouse', 'mouse', actions);
export const finger = (id, ...actions) => pointer('touch', `finger ${id}`, actions);

export function wheel({ x, y, deltaX, deltaY }) {
  const scroll = { type: 'scroll', ...pixelOf({ x, y }), deltaX, deltaY };
  return { type: 'wheel', id: 'wheel', actions: [scroll] };
}
