import { showWith } from '../phaser.js';

export const show = (world, tileWidth) => showWith('CANVAS', world, tileWidth);
