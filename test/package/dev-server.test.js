import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startDevServer } from '@web/dev-server';

test('the server behind `npm start` listens on this machine only', async (context) => {
  const devServer = await startDevServer({
    argv: [],
    logStartMessage: false,
    autoExitProcess: false,
  });
  context.after(() => devServer.stop());
  const { address, port } = devServer.server.address();
  assert.equal(address, '127.0.0.1');
  const response = await fetch(`http://${address}:${port}/`);
  assert.equal(new URL(response.url).pathname, '/stories/');
  assert.match(await response.text(), /<script/);
});
