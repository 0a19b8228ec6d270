import { once } from 'node:events';
import { mkdirSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { hasProgram, ProxyServer, scratchFolder, testCertificate, writeFiles } from '@skillhub/testkit';
import { SANDBOXES, useSandbox } from '@skillhub/testkit/use-sandbox';

const folder = scratchFolder();
const certificate = hasProgram('openssl') ? testCertificate() : undefined;
if (certificate) writeFiles(folder, { 'ca.pem': certificate.ca });
// Too long to hold a socket.
const longFolder = join(folder, 'x'.repeat(110));
mkdirSync(longFolder);
const upstream = await ProxyServer.start('me:p@ss');
afterAll(() => upstream.stop());

/** A site on loopback, which says what it was sent. */
async function listen(tls?) {
  const site = { port: 0, connections: 0, open: 0 };
  const answer = async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://site');
    if (pathname === '/hang') return;
    if (pathname === '/go') return response.writeHead(302, { location: searchParams.get('to') }).end();
    if (pathname === '/odd') return response.writeHead(200, ['constructor', 'a', '__proto__', 'b']).end('odd');
    if (pathname === '/switch') return response.writeHead(101, { connection: 'upgrade', upgrade: 'other' }).end();
    if (pathname === '/bytes') return response.end(Buffer.alloc(3_000_000, 0xfe));
    response.end(
      `${request.method} ${pathname} ${Buffer.concat(await request.toArray())}${request.headers.authorization ?? ''}`,
    );
  };
  const server = tls ? createSecureServer(tls, answer) : createServer(answer);
  server.on('connection', (socket) => {
    site.connections++;
    site.open++;
    socket.on('close', () => site.open--);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  return Object.assign(site, { port, host: `127.0.0.1:${port}`, url: `${tls ? 'https' : 'http'}://127.0.0.1:${port}` });
}

const canConnect = (kind) => kind === 'embedded' || (hasProgram('socat') && hasProgram('curl'));

describe.each(SANDBOXES.filter(canConnect))('the network of the %s sandbox', (kind) => {
  const isReal = kind === 'bubblewrap';
  const kit = useSandbox(kind, {
    TMPDIR: isReal ? longFolder : folder,
    HTTPS_PROXY: upstream.url.replace('//', '//me:p%40ss@'),
    ...(certificate && { NODE_EXTRA_CA_CERTS: join(folder, 'ca.pem') }),
  });

  it('keeps a grant in its normal form, and refuses one that it cannot read', async () => {
    const { id } = await kit.shell({ network: ['HTTPS://Api.Example.test./v1', '*.b.test, 10.1.2.3/8'] });
    expect((await kit.hub.admin.call('agentInfo', { id })).network).toEqual([
      'api.example.test',
      '*.b.test',
      '10.0.0.0/8',
    ]);
    expect(await kit.hub.admin.fail('agentUpdate', { id, network: ['a.*.test'] })).toMatchObject({
      error: 'VALIDATION',
      message: expect.stringContaining('a.*.test'),
    });
  });

  it('reaches a granted host, with bodies both ways', async () => {
    const site = await listen();
    const agent = await kit.shell({ network: [site.host, `localhost:${site.port}`] });
    expect(await agent.output(`curl -sS -d 你好 ${site.url}/a`)).toBe('POST /a 你好');
    expect(await agent.output(`curl -sS http://LOCALHOST:${site.port}/b`)).toBe('GET /b');
    expect(await agent.output(`curl -sS -o got ${site.url}/bytes; wc -c < got`)).toBe('3000000');
    expect(readdirSync(folder).filter((name) => name.startsWith('skillhub-proxy'))).toEqual([]);
  });

  it.runIf(isReal)('passes on headers of any name, and does not wait on a site that leaves HTTP', async () => {
    const site = await listen();
    const agent = await kit.shell({ network: [site.host] });
    expect(await agent.output(`curl -sSi -H 'constructor: c' ${site.url}/odd`)).toMatch(/constructor: a[^]*odd$/);
    expect(await agent.output(`curl -sS ${site.url}/switch`)).toContain('its reply is not HTTP');
  });

  it('refuses another port, also after a redirect, and tells the model', async () => {
    const [site, other] = [await listen(), await listen()];
    const agent = await kit.shell({ network: [site.host] });
    for (const url of [other.url, `${site.url}/go?to=${other.url}`])
      expect(await agent.run(`curl -sSfL '${url}'`)).toMatchObject({
        isError: true,
        text: expect.stringContaining(
          `[Refused a connection to ${other.host}: it is not in this agent's network grant`,
        ),
      });
    expect(other.connections).toBe(0);
  });

  it('takes no credentials along to another host', async () => {
    const [site, other] = [await listen(), await listen()];
    const agent = await kit.shell({ network: ['127.0.0.1'] });
    const follow = (to) => agent.output(`curl -sSL -H 'Authorization: key' '${site.url}/go?to=${to}/end'`);
    expect([await follow(site.url), await follow(other.url)]).toEqual(['GET /end key', 'GET /end']);
  });

  it('does not let a wildcard reach loopback, by name or in any spelling', async () => {
    const site = await listen();
    const agent = await kit.shell({ network: ['*'] });
    for (const host of ['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])
      expect((await agent.run(`no_proxy= NO_PROXY= curl -sSf 'http://${host}:${site.port}/'`)).text).toContain(
        'private or special address',
      );
    expect(site.connections).toBe(0);
  });

  it('ends its connections with the command, and loses a grant that is taken away', async () => {
    const site = await listen();
    const agent = await kit.shell({ network: [site.host] });
    expect((await agent.run(`curl -sS -m 1 ${site.url}/hang`)).text).toContain('Exit code: 28');
    await expect.poll(() => site.open).toBe(0);
    await kit.hub.admin.call('agentUpdate', { id: agent.id, network: [] });
    expect((await agent.run(`curl -sS ${site.url}`)).isError).toBe(true);
    expect(site.connections).toBe(1);
  });

  it("goes through the server's own proxy, and shows nothing of it", async () => {
    const site = await listen();
    const agent = await kit.shell({ network: ['site.test'] });
    const before = upstream.passed;
    expect(await agent.output(`curl -sS http://site.test:${site.port}/far`)).toBe('GET /far');
    expect(upstream.passed).toBe(before + 1);
    expect(await agent.output('env')).not.toContain(new URL(upstream.url).port);
  });

  const CLIENTS = {
    curl: 'curl -sS $URL',
    ...(isReal && {
      fetch: `node -e 'fetch(process.env.URL).then((reply) => reply.text()).then(console.log)'`,
      'node:http': `node -e 'require(process.env.URL.split(":")[0]).get(process.env.URL, (reply) => reply.pipe(process.stdout))'`,
    }),
    ...(isReal &&
      hasProgram('python3') && {
        urllib: `python3 -c 'import os, urllib.request as r; print(r.urlopen(os.environ["URL"]).read().decode())'`,
      }),
  };

  it.runIf(certificate).each(Object.entries(CLIENTS))('serves %s, over TLS too', async (_, command) => {
    const [plain, secure, other] = [await listen(), await listen(certificate), await listen(certificate)];
    const stranger = await listen(testCertificate());
    const agent = await kit.shell({ network: [plain.host, secure.host, stranger.host] });
    await agent.tool('write_file', { path: 'ca.pem', content: certificate.ca });
    const get = async ({ url }) =>
      (
        await agent.run(
          `export CURL_CA_BUNDLE=ca.pem SSL_CERT_FILE=ca.pem NODE_EXTRA_CA_CERTS=ca.pem URL=${url}/x; ${command}`,
        )
      ).text;
    for (const site of [plain, secure]) expect(await get(site)).toBe('GET /x\n[Exit code: 0]');
    expect(await get(stranger)).toMatch(/certificate/i);
    expect(await get(other)).toContain(`Refused a connection to ${other.host}`);
    expect(other.connections).toBe(0);
  });

  it.runIf(!isReal || hasProgram('python3'))('has no way out but the proxy', async () => {
    const site = await listen();
    const agent = await kit.shell({ network: [site.host] });
    const direct = `python3 -c 'import socket; socket.create_connection(("127.0.0.1", ${site.port}))'`;
    expect((await agent.run(direct)).text).toMatch(/Connection refused|Not supported/);
    expect(site.connections).toBe(0);
  });

  it.runIf(isReal)('serves more requests at once than it has connections', async () => {
    const site = await listen();
    const agent = await kit.shell({ network: [site.host] });
    const one = `fetch("${site.url}", { headers: { connection: "close" } }).then((reply) => reply.text())`;
    expect(
      await agent.output(
        `node -e 'Promise.all(Array.from({ length: 200 }, () => ${one})).then((all) => console.log(all.length))'`,
      ),
    ).toBe('200');
  });

  it.runIf(isReal)('lets a command talk to a server of its own', async () => {
    const agent = await kit.shell({ network: ['site.test'] });
    const script = `http.createServer((_, reply) => reply.end("own")).listen(8000, "127.0.0.1", async () => {
      console.log(await (await fetch("http://127.0.0.1:8000")).text()); process.exit() })`;
    expect(await agent.output(`node -e '${script}'`)).toBe('own');
  });
});
