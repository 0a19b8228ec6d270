import { HubError, type ErrorCode } from '@skillhub/contract';
import type { Transport } from './git-route';
import { withoutLogin } from './read-connection';
import type { GitExit } from './run-git';
import { sshMissing } from './ssh-keys';

export const isMissingRef = ({ stderr }: GitExit): boolean =>
  /Remote branch .* not found|couldn't find remote ref|not our ref|unadvertised object|invalid refspec/.test(stderr);

export const isRedirect = ({ stderr }: GitExit): boolean => /returned error: 30[12378]/.test(stderr);

/** Over HTTP, and as sshd and the forges word it over SSH. */
export const isMissingRepository = ({ stderr }: GitExit): boolean =>
  /repository (?:'.*' )?not found|returned error: 404|not appear to be a git repo|could not be found|repository does not exist/i.test(
    stderr,
  );

export const asksForLogin = ({ stderr }: GitExit): boolean =>
  /could not read Username|Authentication failed|returned error: 40[13]/.test(stderr);

const SETTINGS = 'in Settings, under Git hosts';

/** Git's last words as a cause and a fix. `data.scope` names the connection setting that would mend it. */
export function explainGitExit(exit: GitExit, repository: string, transport: Transport, mirror?: string): HubError {
  const { stderr } = exit;
  const { credential, proxy } = transport;
  const said = (/^(?:fatal|error|ssh): (.*)/m.exec(stderr)?.[1] ?? stderr).trim().slice(-300);
  const cause = said.replace(/^unable to access '.*?': /, '');
  const { origin } = new URL(repository);
  const host = `${mirror ? 'The mirror ' : ''}${new URL(transport.url).host}`;
  const fault = (code: ErrorCode, message: string, hint: string, scope = origin) =>
    new HubError(code, message, { hint, data: { scope, repository } });

  if (credential?.kind === 'ssh') {
    const { scope } = credential;
    if (/Host key verification failed/.test(stderr)) {
      const shown = /SHA256:[\w+/]+/.exec(stderr)?.[0] ?? 'another key';
      const hint = `Ask the host's admin whether it changed. If so, forget the pinned key ${SETTINGS}.`;
      return fault('GIT_HOST_KEY_CHANGED', `${host} shows ${shown}, which is not its pinned SSH key.`, hint, scope);
    }
    if (/Permission denied \(/.test(stderr)) {
      const hint = `Add the public key, shown ${SETTINGS}, to the repository as a deploy key.`;
      return fault('GIT_AUTH_REFUSED', `${host} refused the SSH key that is stored for ${scope}.`, hint, scope);
    }
    if (/ssh: (?:command )?not found/.test(stderr)) return sshMissing();
    if (/^ssh: |kex_exchange|Connection (?:closed|reset)/m.test(stderr)) {
      const hint = `Check the SSH address and its port ${SETTINGS}. SSH does not go through a proxy.`;
      return fault('HOST_UNREACHABLE', `${host} could not be reached over SSH: ${said}`, hint, scope);
    }
  }
  if (mirror && (isMissingRepository(exit) || asksForLogin(exit))) {
    const hint = `Check the spelling. If it is private, store a token or a key for it ${SETTINGS}.`;
    return fault('REPO_NOT_FOUND', `The mirror ${mirror} does not have ${repository}.`, hint);
  }
  if (isMissingRepository(exit)) {
    const hint = credential
      ? `Check the spelling, and that what is stored for ${credential.scope} may read it.`
      : `Check the spelling. If it is private, store a token or a key ${SETTINGS}.`;
    return fault('REPO_NOT_FOUND', `There is no repository at ${repository}.`, hint, credential?.scope);
  }
  if (/CONNECT|returned error: 407|resolve proxy|SOCKS/.test(said) || (proxy && /Failed to connect/.test(said))) {
    const hint = `Check the proxy, and its user name and password, ${SETTINGS} or in HTTPS_PROXY.`;
    return fault('GIT_PROXY_FAILED', `The proxy ${proxy ? `${withoutLogin(proxy)} ` : ''}failed: ${cause}`, hint);
  }
  if (asksForLogin(exit) && credential) {
    const hint = `It may have expired, or lack the right to read this repository. Replace it ${SETTINGS}.`;
    const message = `${host} refused the token that is stored for ${credential.scope}.`;
    return fault('GIT_AUTH_REFUSED', message, hint, credential.scope);
  }
  if (asksForLogin(exit)) {
    const hint = `Check the spelling. If it is private, store a token or a key ${SETTINGS}.`;
    const message = `${transport.url} asks for a log-in, and none applies to it: it is private or does not exist.`;
    return fault('GIT_AUTH_REQUIRED', message, hint);
  }
  if (/certificate/i.test(cause) && /unable to access/.test(said)) {
    const hint = `If a company CA issued it, paste that CA's certificate ${SETTINGS}. It must also be in date, and for this host's name.`;
    return fault(
      'GIT_CA_UNKNOWN',
      `${host} has a certificate that is not trusted: ${cause.replace(/ CAfile:.*/, '')}`,
      hint,
    );
  }
  if (/is this a git repository|dumb http transport/.test(stderr))
    return new HubError('REPO_NOT_FOUND', `${transport.url} answers, but not as a git server does.`, {
      hint: 'Paste the URL that you would give to git clone.',
    });
  if (/unable to access/.test(stderr)) {
    const hint = `Check the server's network. A proxy or a mirror can be set ${SETTINGS}.`;
    return fault('HOST_UNREACHABLE', `${host} could not be reached: ${cause}`, hint);
  }
  return new HubError('GIT_FAILED', `Fetching ${repository} failed: ${said}`, { hint: 'Try again.', cause: exit });
}
