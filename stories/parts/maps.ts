import type { TileHit } from '../../components/index.js';

export type IsoMap = HTMLElementTagNameMap['iso-map'];

export const mapsOn = (stage: Element): IsoMap[] => [...stage.querySelectorAll('iso-map')];

/** Calls `show` now, and whenever the tile under the pointer or key cursor changes. */
export function followHover(stage: HTMLElement, show: (hit?: TileHit) => void): void {
  stage.addEventListener('tile-hover', ({ detail }) => show(detail));
  stage.addEventListener('tile-leave', () => show());
  show();
}

/** Copies attribute changes from each map to the others, except those that tell them apart. */
export function shareAttributes(maps: IsoMap[], except: string[]): void {
  const observer = new MutationObserver((records) => {
    for (const { target, attributeName } of records) {
      const name = attributeName!;
      if (['id', 'alt', 'controls', ...except].includes(name)) continue;
      const value = (target as Element).getAttribute(name);
      for (const map of maps.filter((map) => map !== target)) {
        if (value === null) map.removeAttribute(name);
        else map.setAttribute(name, value);
      }
    }
    // The copies are not news.
    observer.takeRecords();
  });
  for (const map of maps) observer.observe(map, { attributes: true });
}

/** Makes two maps show the same view, whichever is moved. */
export function linkCameras(one: IsoMap, other: IsoMap): void {
  const cameraOf = (map: IsoMap) => JSON.stringify(map.camera);
  const copied = new Map<IsoMap, string>();
  const follow = (leader: IsoMap, follower: IsoMap) =>
    leader.addEventListener('camera-change', () => {
      const camera = cameraOf(leader);
      const isEcho = camera === copied.get(leader);
      if (isEcho || !follower.map || camera === cameraOf(follower)) return;
      copied.delete(leader);
      follower.jumpTo(leader.camera);
      // A camera has no height, so it cannot say how far up a cliff the middle of the view is.
      const [wanted, shown] = [leader, follower].map((map) => map.project(leader.camera));
      follower.panBy(shown.x - wanted.x, shown.y - wanted.y);
      copied.set(follower, cameraOf(follower));
    });
  follow(one, other);
  follow(other, one);
}
