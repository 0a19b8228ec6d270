/** What bubblewrap needs to let a command use the proxy at this socket of the host. */
export const relayArguments = (socket: string): string[] => ['--ro-bind', socket, '/run/proxy.sock'];

/** Files for /run/hub. Bash sources `relay.sh` before a command that has a proxy, and ends what it started afterwards. */
export const relayFiles = (): Record<string, string | Buffer> => ({ 'relay.sh': '' });

export const canRelay = (programs: readonly string[]): boolean => programs.includes('socat');
