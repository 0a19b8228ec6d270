import { nodePreload } from './node-preload';

/** socat holds further ones back until one ends. */
export const MAX_CONNECTIONS = 64;
const PORT = 31280;

/** The file beside a proxy's socket that holds the command's NO_PROXY. */
export const directListOf = (socket: string): string => `${socket}.direct`;

/** What bubblewrap needs to let a command use the proxy at this socket of the host. */
export const relayArguments = (socket: string): string[] => [
  ...['--ro-bind', socket, '/run/proxy.sock'],
  ...['--ro-bind', directListOf(socket), '/run/proxy.direct'],
];

const RELAY = `
socat -t 30 TCP4-LISTEN:${PORT},bind=127.0.0.1,fork,nodelay,backlog=1024,max-children=${MAX_CONNECTIONS} UNIX-CONNECT:/run/proxy.sock &>/dev/null &
until : 2>/dev/null <>/dev/tcp/127.0.0.1/${PORT}; do
  kill -0 $! 2>/dev/null || { echo 'The relay to the network could not start.'; break; }
  sleep 0.001
done
read -r direct </run/proxy.direct
export {http_proxy,https_proxy,HTTP_PROXY,HTTPS_PROXY}=http://127.0.0.1:${PORT} {no_proxy,NO_PROXY}="$direct"
export NODE_OPTIONS="--require \${BASH_SOURCE%/*}/proxy.cjs"
`;

/** Files for /run/hub. Bash sources `relay.sh` before a command that has a proxy, and ends what it started afterwards. */
export const relayFiles = (): Record<string, string | Buffer> => ({
  'relay.sh': RELAY,
  'proxy.cjs': nodePreload(PORT),
});

export const canRelay = (programs: readonly string[]): boolean => programs.includes('socat');
