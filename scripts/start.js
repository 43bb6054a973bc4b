import { startDevServer } from '@web/dev-server';

// The server's own message names a network address, where it does not listen.
const { server } = await startDevServer({ logStartMessage: false });
const { address, port } = server.address();
console.log(`The stories are at http://${address}:${port}/`);
