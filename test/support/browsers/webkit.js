// Drives WebKitGTK through WebDriver, on a virtual screen.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Whether `check` comes true within some seconds. */
async function eventually(seconds, check) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(20)) {
    if (await check()) return true;
  }
  return false;
}

async function startDriver() {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    [
      '--auto-servernum',
      '--server-args=-screen 0 1920x1440x24',
      'WebKitWebDriver',
      `--port=${port}`,
    ],
    { detached: true, stdio: 'ignore', env: { ...process.env, NO_AT_BRIDGE: '1' } },
  );
  await once(driver, 'spawn');
  // The screen, the driver and the browser are one process group.
  const kill = () => {
    process.off('exit', kill);
    if (driver.exitCode === null) process.kill(-driver.pid);
  };
  process.once('exit', kill);
  driver.unref();

  async function request(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  if (!(await eventually(30, () => request('GET', '/status').catch(() => false)))) {
    throw new Error('WebKitWebDriver did not start. Install webkit2gtk-driver, xvfb and xauth.');
  }
  return { request, kill };
}

export async function startWebKit() {
  const { request, kill } = await startDriver();
  const { sessionId } = await request('POST', '/session', { capabilities: {} });
  const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
  const run = (script) => send('POST', '/execute/sync', { script, args: [] });
  const measure = () => run('return { width: innerWidth, height: innerHeight }');
  const toolbar = (await send('GET', '/window/rect')).height - (await measure()).height;
  const scrolled = { deltaX: 0, deltaY: 0 };

  return {
    lacks: [
      'touch',
      'touch scrolling',
      'keys held with the wheel',
      'narrow windows',
      'file pickers',
      // It presses them, but never lets go.
      'other mouse buttons',
      'fingerprinting defences',
      // Not even with a `tabindex`. The text field beside each one sets the same colour.
      'Tab to colour pickers',
    ],
    open: (url) => send('POST', '/url', { url }),
    url: () => send('GET', '/url'),
    perform(sources) {
      const [action] = sources[0].actions;
      if (action.type === 'scroll') {
        // It scrolls by the difference from the last scroll.
        scrolled.deltaX += action.deltaX;
        scrolled.deltaY += action.deltaY;
        Object.assign(action, scrolled);
      }
      return send('POST', '/actions', { actions: sources });
    },
    async reset() {
      scrolled.deltaX = scrolled.deltaY = 0;
      await send('DELETE', '/actions');
      await send('POST', '/url', { url: 'about:blank' });
    },
    async screenshot() {
      // It shows the last frame, and does not wait for one with the latest changes.
      // An animation ends in a frame, even while a test holds back `requestAnimationFrame`.
      const script = `const frame = () => document.documentElement.animate(null, 1).finished;
        frame().then(frame).then(() => arguments[0]())`;
      await send('POST', '/execute/async', { script, args: [] });
      return send('GET', '/screenshot');
    },
    async resize({ width, height }) {
      const fits = async () => {
        const size = await measure();
        return size.width === width && size.height === height;
      };
      if (await fits()) return;
      await send('POST', '/window/rect', { width, height: height + toolbar });
      if (!(await eventually(5, fits)))
        throw new Error(`The window did not become ${width} × ${height}.`);
    },
    close: () => send('DELETE', ''),
    kill,
  };
}
