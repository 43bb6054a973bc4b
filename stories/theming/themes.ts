/** Each theme is the CSS that a page would write. */
export const THEMES: Record<string, string> = {
  Default: '',
  Atlas: `.themed {
  --iso-panel: light-dark(#f8efd9, #2d2418);
  --iso-text: light-dark(#43301a, #f1e2c2);
  --iso-accent: light-dark(#9c3d17, #f0a868);
  --iso-marker-color: #9c3d17;
  --iso-label: var(--iso-panel);
  --iso-label-text: var(--iso-text);
  --iso-font: 14px/1.35 Georgia, serif;
  --iso-radius: 3px;
}
.themed ::part(label) {
  border: 1px solid;
  border-radius: 0;
  font-style: italic;
}
.themed ::part(popup) {
  border: 3px double;
}`,
  Orchid: `.themed {
  --iso-panel: light-dark(#fbf3ff, #251536);
  --iso-text: light-dark(#40195e, #f1e2ff);
  --iso-accent: light-dark(#8a24c9, #dba1ff);
  --iso-marker-color: #b537f2;
  --iso-hover-color: #ffb8f4;
  --iso-label: #6b1a9e;
  --iso-radius: 20px;
  --iso-button-size: 34px;
}
.themed ::part(controls) {
  inset-inline: 10px auto;
  align-items: start;
}
.themed ::part(legend-item) {
  font-weight: 600;
}`,
};
