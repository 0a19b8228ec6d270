import { relayFiles } from '../network/relay';

/** Where these files are in the sandbox. */
export const RUNTIME = '/run/hub';
/** The descriptor on which `run.sh` says that the sandbox stands. */
export const READY_FD = 5;

export const quote = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

/** Process 1. SKILLHUB_LIMITS holds the limits on a file's size and a process's data, in KiB. */
const RUN = `
set -- $SKILLHUB_LIMITS
unset SKILLHUB_LIMITS
ulimit -c 0 -f "$1" -d "$2" -u 2048 -n 1024 || exit
echo 1000 >/proc/self/oom_score_adj
echo >&${READY_FD}
# The server may have been started with descriptors that it passes on unawares. 255 is this script.
for open in /proc/1/fd/*; do
  open=\${open##*/}
  (( open > 2 && open != 255 )) && exec {open}>&-
done
# The server's end is a socket, which scripts could not open as /dev/stdout.
exec > >(exec cat) 2>&1
copier=$!
[[ -S /run/proxy.sock ]] && . ${RUNTIME}/relay.sh
exec 2>/dev/null
BASH_ENV=${RUNTIME}/bash-env.sh bash /run/command 2>&1
code=$?
exec >&- 2>&-
for process in /proc/[0-9]*; do
  [[ $process == /proc/1 || $process == /proc/$copier ]] || kill -9 "\${process#/proc/}"
done
wait "$copier"
exit "$code"
`;

/** Given an interpreter's arguments, takes on the packages and secrets of the skill whose script they name. */
const ENTER = `
skillhub_enter() {
  [ -s /run/provisions.sh ] || return 0
  local place=. word
  for word; do
    case $word in
      -c | -m | -e | -p | -) break ;;
      -*) ;;
      *) if [ -f "$word" ]; then place=$word; break; fi ;;
    esac
  done
  place=$(readlink -f -- "$place") || return 0
  . /run/provisions.sh
}
`;

const shim = (program: string, ...before: string[]) =>
  ['#!/bin/sh', `. ${RUNTIME}/enter.sh`, 'skillhub_enter "$@"', ...before, `exec ${program} "$@"`, ''].join('\n');

/** The sandbox's own files, by path. Those in `bin/` stand in front of the interpreters that they name. */
export function runtimeFiles({
  node,
  python,
}: {
  node: string;
  python: string | undefined;
}): Record<string, string | Buffer> {
  const pythonShim = python && shim('"$python"', `python=\${SKILLHUB_PYTHON:-${quote(python)}}`);
  return {
    'run.sh': RUN,
    'enter.sh': ENTER,
    'bash-env.sh': `. ${RUNTIME}/enter.sh\n[ "$0" = /run/command ] || skillhub_enter "$0"\n`,
    'bin/node': shim(quote(node)),
    'bin/sh': shim('/bin/sh'),
    ...(pythonShim && { 'bin/python3': pythonShim, 'bin/python': pythonShim }),
    passwd: 'agent:x:1000:1000::/workspace:/bin/bash\n',
    group: 'agent:x:1000:\n',
    hosts: '127.0.0.1 localhost sandbox\n::1 localhost\n',
    ...relayFiles(),
  };
}
