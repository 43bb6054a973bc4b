import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';

test(
  'the server behind `npm start` listens on this machine only',
  { timeout: 60_000 },
  async (context) => {
    // In a process of its own, since its file watcher can outlive being stopped.
    const server = spawn(process.execPath, ['scripts/start.js'], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    context.after(() => server.kill('SIGKILL'));
    const [message] = await once(server.stdout, 'data');
    const address = new URL(String(message).match(/http\S+/)[0]);
    assert.equal(address.hostname, '127.0.0.1');
    const response = await fetch(address);
    assert.equal(new URL(response.url).pathname, '/stories/');
    assert.match(await response.text(), /<script/);
  },
);
