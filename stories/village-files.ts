// The built page has this module at its root too, so the folder is beside it in both.
const FOLDER = new URL('village/', import.meta.url);
const VILLAGE_PARTS = ['ground', 'flats', 'props', 'sheep'];

export const villageUrl = (name = 'village.tmx'): string => new URL(name, FOLDER).href;

/** The village's map, tilesets and images, as if they had been dropped. */
export function villageFiles(): Promise<File[]> {
  const names = ['village.tmx', ...VILLAGE_PARTS.flatMap((part) => [`${part}.xml`, `${part}.png`])];
  return Promise.all(
    names.map(async (name) => new File([await (await fetch(villageUrl(name))).blob()], name)),
  );
}
