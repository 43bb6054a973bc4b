// Opens one story in the page, and works it with the real mouse.
import { nextFrame } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import '../../stories/main.js';
import { mouse, onPage } from '../support/input.js';
import { screenshotPage } from '../support/pictures.js';

export const $ = (selector) => document.querySelector(selector);
export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
export const named = (selector, text) =>
  [...document.querySelectorAll(selector)].find((element) => textOf(element).startsWith(text));

export async function settle() {
  await nextFrame();
  await $('iso-map').idle();
  await nextFrame();
}

/** Gives each test of a suite the story, freshly opened. */
export function useStory(id) {
  const address = location.href;
  before(async () => {
    const link = document.createElement('link');
    Object.assign(link, { rel: 'stylesheet', href: '/stories/styles/index.css' });
    await new Promise((onload) => document.head.append(Object.assign(link, { onload })));
    await setViewport({ width: 1280, height: 800 });
  });
  beforeEach(async () => {
    history.replaceState(null, '', `${address}&story=${id}`);
    document.body.append(document.createElement('story-book'));
    await settle();
  });
  afterEach(async () => {
    await mouse.reset();
    $('story-book').remove();
    history.replaceState(null, '', address);
  });
}

/** Where a position of the map is on the page. */
export const spotOf = (position) => onPage($('iso-map'), $('iso-map').project(position));

export async function pointAt(position) {
  await mouse.move(spotOf(position));
  await settle();
}

export async function clickAt(position) {
  await mouse.click(spotOf(position));
  await settle();
}

/** Clicks an element, by default halfway across. */
export async function clickOn(element, across = 0.5) {
  const { width, height } = element.getBoundingClientRect();
  await mouse.click(onPage(element, { x: width * across, y: height / 2 }));
  await settle();
}

export const push = (text) => clickOn(named('.notes button', text));

/** How light the picture is at a position of the map, from a screenshot. */
export async function lightAt(position) {
  const { width, data } = await screenshotPage();
  const { x, y } = spotOf(position);
  const [red, green, blue] = data.subarray((Math.round(y) * width + Math.round(x)) * 4);
  return (red + green + blue) / 3;
}
