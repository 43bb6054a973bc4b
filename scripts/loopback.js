import { once } from 'node:events';

/**
 * Keeps a dev server to this machine; give it `hostname: ''` too. Left to itself, it listens on
 * every interface when its hostname is `localhost` or `127.0.0.1`.
 */
export const loopbackPlugin = () => ({
  name: 'loopback',
  async serverStart({ server, config }) {
    if (server.listening) return;
    await once(server.listen(config.port, '127.0.0.1'), 'listening');
    config.hostname = 'localhost';
  },
});
