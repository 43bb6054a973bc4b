// The `iso-map-elements` entry: registers every element and exports everything.

import './iso-map/define.js';

export * from '../src/core.js';
export * from './elements.js';
