/** For Node in the sandbox, whose `fetch`, `http` and `https` take no notice of the proxy variables. */
export const nodePreload = (relayPort: number): string => `
const [http, https, net, tls] = ['http', 'https', 'net', 'tls'].map((name) => require('node:' + name));
const direct = (process.env.no_proxy ?? '').split(',');

function connect(host, port, secure, done) {
  const finish = (socket) =>
    done(null, secure ? tls.connect({ ...secure, socket, host, servername: secure.servername || (net.isIP(host) ? '' : host) }) : socket);
  if (direct.includes(host) || (host === '127.0.0.1' && port == ${relayPort})) return finish(net.connect(port, host));
  const path = (net.isIPv6(host) ? '[' + host + ']' : host) + ':' + port;
  http
    .request({ host: '127.0.0.1', port: ${relayPort}, method: 'CONNECT', path, agent: false })
    .on('connect', ({ statusCode }, socket) => {
      if (statusCode === 200) return finish(socket);
      socket.destroy();
      done(new Error('The proxy answered ' + statusCode + ' for ' + path));
    })
    .on('error', done)
    .end();
}

for (const { globalAgent } of [http, https]) {
  const { createConnection } = globalAgent;
  globalAgent.createConnection = (options, done) =>
    options.socketPath
      ? createConnection.call(globalAgent, options, done)
      : connect(options.host, options.port, globalAgent === https.globalAgent && options, done);
}

// Node does not export fetch's agent, but makes one when Response is first used. That is slow, so it waits for a fetch.
const { fetch } = globalThis;
let dispatcher;
globalThis.fetch = (input, options) => {
  if (!dispatcher) {
    void Response;
    const key = Object.getOwnPropertySymbols(globalThis).find((key) => key.description?.startsWith('undici.globalDispatcher'));
    dispatcher = new globalThis[key].constructor({
      connect({ hostname, port, protocol }, done) {
        const secure = protocol === 'https:';
        connect(hostname.replace(/^\\[|\\]$/g, ''), port || (secure ? 443 : 80), secure && {}, (error, socket) => {
          if (error || !(secure || socket.connecting)) return done(error, socket);
          socket.once('error', done).once(secure ? 'secureConnect' : 'connect', () => done(null, socket.off('error', done)));
        });
      },
    });
  }
  return fetch(input, { dispatcher, ...options });
};
`;
