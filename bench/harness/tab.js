import { setTimeout } from 'node:timers/promises';

/** A page of the benchmark, and the gauges that DevTools has on it. */
export class Tab {
  static async open(context, url) {
    const tab = new Tab();
    tab.page = await context.newPage();
    await tab.page.goto(url);
    tab.devtools = await tab.page.createCDPSession();
    tab.system = await context.browser().target().createCDPSession();
    await tab.devtools.send('Performance.enable');
    return tab;
  }

  /** Runs a function in the page, where it can import the files of bench/page by name. */
  run(work, ...values) {
    return this.page.evaluate(work, ...values);
  }

  /** Shows the test map with one contender, and leaves it in the page as the global `view`. */
  show(contender, size, tileWidth, properties = {}, world = 'hilly') {
    return this.run(
      async (contender, size, tileWidth, properties, world) => {
        const { makeWorld } = await import('/world.js');
        const { show } = await import(`/contenders/${contender}.js`);
        globalThis.view = await show(makeWorld(size, world), tileWidth, properties);
        await globalThis.view.idle();
      },
      contender,
      size,
      tileWidth,
      properties,
      world,
    );
  }

  /** Like `run`, and adds to the result the milliseconds that it cost the browser. */
  async time(work, ...values) {
    const before = await this.clocks();
    const result = await this.run(work, ...values);
    const after = await this.clocks();
    const spent = (clock) => (after[clock] - before[clock]) * 1000;
    return { ...result, busy: spent('busy'), mainCpu: spent('mainCpu'), allCpu: spent('allCpu') };
  }

  /** Waits until the browser has finished opening its window, which takes a core for a while. */
  async rest() {
    for (
      let before = -Infinity, now;
      (now = (await this.clocks()).allCpu) - before > 0.011;
      before = now
    ) {
      await setTimeout(150);
    }
  }

  /** The events of one category that the browser traces during `work`. */
  async trace(category, work) {
    await this.page.tracing.start({ categories: ['-*', category] });
    await work();
    return JSON.parse(new TextDecoder().decode(await this.page.tracing.stop())).traceEvents;
  }

  /** Seconds so far: the main thread in tasks (waits included), its CPU, and every process's CPU. */
  async clocks() {
    const { metrics } = await this.devtools.send('Performance.getMetrics');
    const { processInfo } = await this.system.send('SystemInfo.getProcessInfo');
    const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
    return {
      busy: metric('TaskDuration'),
      mainCpu: metric('ThreadTime'),
      allCpu: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    };
  }

  /** Bytes still held after garbage collection: the heap, array buffers, canvases and bitmaps. */
  async memory() {
    let pixels = 0;
    for (const kind of ['HTMLCanvasElement', 'OffscreenCanvas', 'ImageBitmap']) {
      const prototype = await this.page.evaluateHandle((kind) => globalThis[kind].prototype, kind);
      const images = await this.page.queryObjects(prototype);
      pixels += await images.evaluate((all) => all.reduce((sum, i) => sum + i.width * i.height, 0));
      await images.dispose();
    }
    // Array buffers are freed one collection after their owners.
    await this.devtools.send('HeapProfiler.collectGarbage');
    await this.devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await this.devtools.send('Runtime.getHeapUsage');
    return usedSize + backingStorageSize + pixels * 4;
  }
}
