import { showWith } from '../phaser.js';

export const show = (world, tileWidth) => showWith('WEBGL', world, tileWidth);
