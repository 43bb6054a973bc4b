import { showWith } from './phaser.js';

export const show = (url, zoom) => showWith('WEBGL', url, zoom);
