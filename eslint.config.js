import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Imports point one way. Each folder of src may import only the folders listed for it.
const LAYERS = {
  color: [],
  model: ['color'],
  rules: ['model', 'color'],
  editing: ['formats', 'model', 'color'],
  formats: ['model', 'color'],
  generate: ['model', 'color'],
  camera: ['model'],
  raster: ['camera', 'model', 'color'],
  input: [],
  engine: ['input', 'raster', 'camera', 'formats', 'model', 'color'],
};
const MAY_USE_DOM = ['input', 'engine'];
const DOM_GLOBALS = ['window', 'document', 'navigator', 'requestAnimationFrame', 'OffscreenCanvas'];

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const banned = [...Object.keys(LAYERS), 'components'].filter(
    (other) => other !== layer && !allowed.includes(other),
  );
  const patterns = [
    { regex: `\\.\\./(${banned.join('|')})/`, message: `src/${layer} may not depend on that.` },
    { regex: '^@?lit', message: 'Only components may import Lit.' },
  ];
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': MAY_USE_DOM.includes(layer) ? 'off' : ['error', ...DOM_GLOBALS],
    },
  };
});

export default typescript.config(
  { ignores: ['dist', 'site', '.cache', 'bench/out', 'test/docs/files'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['components/**', 'stories/**'], ...lit.configs['flat/recommended'] },
  { files: ['components/**'], ...wc.configs['flat/recommended'] },
  {
    files: ['src/**', 'components/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['getImageData', 'toDataURL', 'readPixels'].map((property) => ({
          property,
          message: 'Privacy settings alter what is read back from a canvas.',
        })),
      ],
    },
  },
  ...layerRules,
  // Chai asserts with property reads, such as `to.be.null`.
  { files: ['test/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
);
