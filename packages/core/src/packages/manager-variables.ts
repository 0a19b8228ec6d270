import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export type Variables = Record<string, string>;

/** HOME and XDG lead the managers to the operator's own settings files. */
const COMMON = /^(?:PATH|HOME|XDG_CONFIG_(?:HOME|DIRS)|(?:HTTPS?|ALL|NO)_PROXY|SSL_CERT_(?:FILE|DIR))$/i;
/** By name, since `npm start` exports settings of its own, such as where to install. */
const NPM =
  /^(?:NODE_EXTRA_CA_CERTS|npm_config_(?:(?:@.+:)?registry|\/\/.+|_auth|(?:https[_-]|no)?proxy|ca|cafile|strict[_-]ssl|(?:user|global)config|fetch[_-].+))$/i;
const UV =
  /^(?:NETRC|SSL_CLIENT_CERT|UV_(?:(?:DEFAULT_|EXTRA_|NO_)?INDEX(?:_.+)?|FIND_LINKS|CONFIG_FILE|INSECURE_HOST|KEYRING_PROVIDER|EXCLUDE_NEWER|HTTP_.+))$/;

/** Left to itself, npm waits a quarter of an hour for a registry that says nothing. */
const NPM_PATIENCE = {
  npm_config_fetch_timeout: '60000',
  npm_config_fetch_retry_mintimeout: '1000',
  npm_config_fetch_retry_maxtimeout: '5000',
};

/** What npm gets of the server's variables: registries, proxies, certificates, and those that its settings refer to. */
export function npmVariables(server: NodeJS.ProcessEnv): Variables {
  const own = pick(server, (name) => COMMON.test(name) || NPM.test(name));
  const files = [
    own.npm_config_userconfig ?? own.NPM_CONFIG_USERCONFIG ?? join(own.HOME ?? homedir(), '.npmrc'),
    own.npm_config_globalconfig ?? own.NPM_CONFIG_GLOBALCONFIG,
  ];
  const named = [...readAll(files).matchAll(/\$\{(\w+)\??\}/g)].map(([, name]) => name);
  const patience = Object.entries(NPM_PATIENCE).filter(([name]) => !(name.toUpperCase() in own));
  return { ...Object.fromEntries(patience), ...pick(server, (name) => named.includes(name)), ...own };
}

/** The same for uv, with pip's index if uv has been given none. */
export function uvVariables(server: NodeJS.ProcessEnv): Variables {
  const own = pick(server, (name) => COMMON.test(name) || UV.test(name));
  const folders = [
    own.XDG_CONFIG_HOME ?? join(own.HOME ?? homedir(), '.config'),
    ...(own.XDG_CONFIG_DIRS ?? '/etc/xdg').split(':'),
    '/etc',
  ];
  const settings = readAll(own.UV_CONFIG_FILE ? [own.UV_CONFIG_FILE] : folders.map((at) => join(at, 'uv/uv.toml')));
  const hasIndex =
    own.UV_DEFAULT_INDEX ?? own.UV_INDEX_URL ?? /^[^#\n]*(?<![\w-])(?:index-url *=|default *= *true)/m.test(settings);
  return {
    ...own,
    ...(!hasIndex && server.PIP_INDEX_URL && { UV_DEFAULT_INDEX: server.PIP_INDEX_URL }),
    // Else uv trusts only the roots that it was built with. The second is the older name.
    UV_SYSTEM_CERTS: '1',
    UV_NATIVE_TLS: '1',
  };
}

const pick = (server: NodeJS.ProcessEnv, wanted: (name: string) => boolean): Variables =>
  Object.fromEntries(Object.entries(server).flatMap(([name, value]) => (value && wanted(name) ? [[name, value]] : [])));

function readAll(files: (string | undefined)[]): string {
  const read = (file: string | undefined) => {
    try {
      return file ? readFileSync(file, 'utf8') : '';
    } catch {
      // Most servers have none, and the manager speaks up about one that it cannot read.
      return '';
    }
  };
  return files.map(read).join('\n');
}
