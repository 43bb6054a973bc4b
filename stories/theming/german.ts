import { IsoMap, IsoMarker, setWords, TerrainPalette } from '../../components/index.js';

/** Puts the controls of the story's elements into German. Gives a function that undoes it. */
export function speakGerman(): () => void {
  const map = setWords(IsoMap, {
    map: 'Karte',
    loading: 'Karte wird geladen',
    dismiss: 'Schließen',
    keys: 'Die Pfeiltasten führen von Feld zu Feld, die Eingabetaste wählt eines. Plus und Minus zoomen.',
    twoFingers: 'Karte mit zwei Fingern bewegen',
    holdToZoom: (key) => `Zum Zoomen ${key === 'Ctrl' ? 'Strg' : key} halten und scrollen`,
    zoomIn: 'Vergrößern',
    zoomOut: 'Verkleinern',
    showAll: 'Ganze Karte zeigen',
    fullScreen: 'Vollbild',
    leaveFullScreen: 'Vollbild beenden',
    angles: 'Drehen und neigen',
    turnLeft: 'Nach links drehen',
    turnRight: 'Nach rechts drehen',
    resetAngles: 'Drehung und Neigung zurücksetzen',
    higher: 'Von weiter oben schauen',
    lower: 'Von weiter unten schauen',
    elevation: 'Höhe',
  });
  const marker = setWords(IsoMarker, { marker: 'Markierung' });
  const palette = setWords(TerrainPalette, { legend: 'Legende', noTerrains: 'Kein Gelände' });
  return () => {
    setWords(IsoMap, map);
    setWords(IsoMarker, marker);
    setWords(TerrainPalette, palette);
  };
}

/** The page's own text, and the names in the map's terrain table. */
export const GERMAN: Record<string, string> = {
  'An island': 'Eine Insel',
  'The trees stand thickest here.': 'Hier stehen die Bäume am dichtesten.',
  Grass: 'Gras',
  Meadow: 'Wiese',
  Pasture: 'Weide',
  Scrub: 'Buschland',
  Woodland: 'Hain',
  Forest: 'Wald',
  Conifers: 'Nadelwald',
  Heath: 'Heide',
  Marsh: 'Sumpf',
  Scree: 'Geröll',
  Rock: 'Fels',
  Snow: 'Schnee',
  Ocean: 'Ozean',
  'Deep sea': 'Tiefsee',
  Sea: 'Meer',
  Shallows: 'Flachwasser',
  Lagoon: 'Lagune',
  River: 'Fluss',
};

export const ENGLISH = Object.fromEntries(Object.entries(GERMAN).map((pair) => pair.toReversed()));
