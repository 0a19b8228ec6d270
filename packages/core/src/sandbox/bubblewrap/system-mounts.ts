import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { isWithin } from '../../tree/paths';
import { INVOKED, PACKAGES, PLUGINS, SKILLS, WORKSPACE } from '../layout';
import type { Mount } from '../sandbox';

export interface HostFolders {
  /** Shown beside the system's, with their programs on PATH. */
  extra: readonly string[];
  /** The server's own. One that lies inside a shown folder is covered up. */
  hidden: readonly string[];
}

export interface SystemMounts {
  arguments: string[];
  /** The folders of PATH. */
  path: Mount[];
  node: string;
}

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];
/** Settings, which may hold credentials, and where container images keep their application. */
const NOT_PROGRAMS = ['/usr/etc', '/usr/local/etc', '/usr/src'];
/** What programs need of /etc and /var. None of it tells of the server or its users. */
const IN_ETC = /^(?:alternatives|ld\.so\.cache|fonts|mime\.types|texmf|libreoffice|ImageMagick-\d+|java-\d+-openjdk)$/;
const DATA = [
  '/etc/ssl/certs',
  '/etc/pki/tls/certs',
  '/etc/pki/ca-trust/extracted',
  '/etc/ca-certificates/extracted',
  '/var/lib/texmf',
];
const TAKEN = ['/tmp', '/var/tmp', '/run', '/dev', '/proc', WORKSPACE, SKILLS, INVOKED, PLUGINS, PACKAGES];

/** The host's programs and libraries, read-only, and nothing else of it. */
export function systemMounts({ extra, hidden }: HostFolders): SystemMounts {
  const system = SYSTEM.filter((path) => existsSync(path));
  const links = system.filter((path) => lstatSync(path).isSymbolicLink());
  const data = [
    ...readdirSync('/etc')
      .filter((name) => IN_ETC.test(name))
      .map((name) => `/etc/${name}`),
    ...DATA,
  ];
  // A mount point must never be made where a command could have left a link.
  const extras = present(extra).map((from, index) => ({
    from,
    to: TAKEN.some((taken) => isWithin(taken, from)) ? `/run/extra/${index}` : from,
  }));
  const shown = [
    ...[...system.filter((path) => !links.includes(path)), ...data.filter((path) => existsSync(path))].map(inPlace),
    ...extras,
  ];
  const path = [
    ...extras.map(({ from, to }) =>
      existsSync(`${from}/bin`) ? { from: `${from}/bin`, to: `${to}/bin` } : { from, to },
    ),
    ...SYSTEM_PATH.filter((folder) => existsSync(folder) && !links.includes(folder)).map(inPlace),
  ];

  const covered = present([...hidden, ...NOT_PROGRAMS])
    // A server may have been started in /usr/bin.
    .filter((folder) => !path.some(({ from }) => isWithin(folder, from)))
    .flatMap((folder) =>
      shown.filter(({ from }) => isWithin(from, folder)).map(({ from, to }) => to + folder.slice(from.length)),
    );
  const covers = [...new Set(covered)].filter(
    (folder) => !covered.some((other) => other !== folder && isWithin(other, folder)),
  );
  const steps = [
    ...shown.map(({ from, to }) => ({ to, step: ['--ro-bind', from, to] })),
    ...covers.map((to) => ({ to, step: ['--tmpfs', to] })),
  ].sort((a, b) => a.to.length - b.to.length);

  const node = realpathSync(process.execPath);
  const showsNode =
    shown.some(({ from, to }) => from === to && isWithin(from, node)) && !covers.some((to) => isWithin(to, node));
  return {
    arguments: [
      ...steps.flatMap(({ step }) => step),
      ...covers.flatMap((to) => ['--remount-ro', to]),
      ...links.flatMap((link) => ['--symlink', readlinkSync(link), link]),
      ...(showsNode ? [] : ['--ro-bind', node, '/run/node']),
    ],
    path,
    node: showsNode ? node : '/run/node',
  };
}

const inPlace = (path: string): Mount => ({ from: path, to: path });

const present = (paths: readonly string[]) =>
  paths.filter((path) => existsSync(path)).map((path) => realpathSync(path));
