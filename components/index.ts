// The `iso-map-elements` entry: registers every element and exports everything.

import './barrier-editor/define.js';
import './iso-map/define.js';
import './iso-marker/define.js';
import './iso-minimap/define.js';
import './iso-toolbar/define.js';
import './pattern-editor/define.js';
import './terrain-palette/define.js';

export * from '../src/core.js';
export * from './elements.js';
