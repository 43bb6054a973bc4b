import { loopbackPlugin } from './scripts/loopback.js';
import { typescriptPlugin } from './scripts/typescript-plugin.js';

/** Sends the address that the server prints to the stories page. */
function openOnStories(context, next) {
  if (context.path !== '/' && context.path !== '/stories') return next();
  context.redirect(`/stories/${context.search}`);
}

export default {
  hostname: '',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  watch: true,
  middleware: [openOnStories],
  plugins: [loopbackPlugin(), typescriptPlugin()],
};
