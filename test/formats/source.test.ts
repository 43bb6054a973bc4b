import { expect } from '@open-wc/testing';
import { readSource } from '../../src/formats/source.js';
import { expectRefusal } from './files.js';

describe('readSource', () => {
  const realFetch = globalThis.fetch;
  const answerWith = (answer) => (globalThis.fetch = async () => answer());
  afterEach(() => (globalThis.fetch = realFetch));

  it('reads addresses, blobs, buffers and bytes', async () => {
    const bytes = Uint8Array.of(65, 66);
    const address = 'data:,AB';
    for (const source of [address, new URL(address), new Blob([bytes]), bytes.buffer, bytes]) {
      expect([...(await readSource(source)).bytes]).to.deep.equal([65, 66]);
    }
    expect((await readSource(new File([bytes], 'hill.csv'))).url).to.equal('hill.csv');
  });

  it('reads past the declared length of a compressed answer, with progress', async () => {
    const pieces = [[1, 2], [3], [4, 5, 6, 7, 8, 9]];
    const body = new ReadableStream({
      pull: (stream) =>
        pieces.length ? stream.enqueue(Uint8Array.from(pieces.shift())) : stream.close(),
    });
    answerWith(() => new Response(body, { headers: { 'content-length': '4' } }));
    const progress = [];
    const { bytes } = await readSource('/hill', { onProgress: (done) => progress.push(done) });
    expect([...bytes]).to.deep.equal([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(progress).to.deep.equal([0.5, 0.75, 1]);
  });

  it('names HTTP errors, empty files and things that are no source', async () => {
    const error = await expectRefusal(readSource('/missing.png'), 'http', /404/);
    expect(error.url).to.equal(`${location.origin}/missing.png`);
    await expectRefusal(readSource(new Blob([])), 'empty', /empty/);
    await expectRefusal(readSource(null), 'bad-option', /got null/);
    await expectRefusal(readSource('http://'), 'bad-option', /not a valid address/);
  });

  it('explains a request that fails by where it went', async () => {
    answerWith(() => Promise.reject(new TypeError('Failed to fetch')));
    await expectRefusal(readSource('/hill.png'), 'network', /network or the server/);
    await expectRefusal(readSource('https://maps.invalid/a.png'), 'network', /cross-origin/);
    await expectRefusal(readSource('file:///hill.png'), 'network', /Serve the page/);
  });

  it('names a connection that breaks', async () => {
    answerWith(() => new Response(new ReadableStream({ pull: (stream) => stream.error() })));
    await expectRefusal(readSource('/hill'), 'network', /stopped arriving/);
  });

  it('refuses a declared or an endless excess of bytes', async () => {
    answerWith(() => new Response('1', { headers: { 'content-length': '9000000000' } }));
    await expectRefusal(readSource('/hill'), 'too-large', /limit of 500 MB/);
    const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1e5)) });
    answerWith(() => new Response(endless));
    await expectRefusal(readSource('/hill', { maxBytes: 1e6 }), 'too-large', /limit of 1 MB/);
  });

  it("rejects with the signal's reason", async () => {
    const controller = new AbortController();
    const reading = readSource('data:,AB', { signal: controller.signal });
    controller.abort('enough');
    expect(await reading.catch((reason) => reason)).to.equal('enough');
  });
});
