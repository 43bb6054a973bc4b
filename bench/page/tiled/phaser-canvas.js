import { showWith } from './phaser.js';

export const show = (url, zoom) => showWith('CANVAS', url, zoom);
