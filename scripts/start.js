import { startDevServer } from '@web/dev-server';

// The server's own message names a network address, where it does not listen.
const { config } = await startDevServer({ logStartMessage: false });
console.log(`The stories are at http://${config.hostname}:${config.port}/`);
