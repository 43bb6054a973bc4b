import { showCrowdWith } from '../phaser-crowd.js';

export const showCrowd = (...scene) => showCrowdWith('WEBGL', ...scene);
