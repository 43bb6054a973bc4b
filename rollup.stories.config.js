// Builds the stories page to static files in site/. Every address in them is relative.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { buildSync } from 'esbuild';
import esbuild from 'rollup-plugin-esbuild';

const page = {
  name: 'page',
  renderStart: () => rmSync('site', { recursive: true, force: true }),
  generateBundle() {
    const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
    const styles = buildSync({
      entryPoints: ['stories/styles/index.css'],
      bundle: true,
      external: ['*.svg'],
      minify: true,
      write: false,
    });
    emit('styles/index.css', styles.outputFiles[0].text);
    emit('icon.svg', readFileSync('stories/icon.svg'));
    for (const name of readdirSync('stories/village')) {
      emit(`village/${name}`, readFileSync(`stories/village/${name}`));
    }
    emit('article/article.css', readFileSync('stories/article/article.css'));
    for (const name of ['index.html', 'article/index.html']) {
      emit(name, readFileSync(`stories/${name}`, 'utf8').replace('main.ts', 'main.js'));
    }
  },
};

export default {
  input: { main: 'stories/main.ts', 'article/main': 'stories/article/main.ts' },
  output: { dir: 'site', format: 'es' },
  preserveEntrySignatures: false,
  plugins: [
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    esbuild(),
    terser(),
    page,
  ],
};
