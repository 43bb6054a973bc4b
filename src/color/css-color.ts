import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import { otherColors } from './rgb.js';

extend([names]);

otherColors.read = (text) => {
  const color = colord(String(text).trim());
  if (!color.isValid() || color.alpha() < 1) {
    throw new RangeError(`Expected an opaque CSS colour such as #4a7c3f, got "${text}".`);
  }
  const { r, g, b } = color.toRgb();
  return (r << 16) | (g << 8) | b;
};
