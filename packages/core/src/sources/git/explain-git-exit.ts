import { HubError } from '@skillhub/contract';
import type { GitExit } from './run-git';

export const isMissingRef = ({ stderr }: GitExit): boolean =>
  /Remote branch .* not found|couldn't find remote ref|not our ref|unadvertised object|invalid refspec/.test(stderr);

export const isRedirect = ({ stderr }: GitExit): boolean => /returned error: 30[12378]/.test(stderr);

export const isMissingRepository = ({ stderr }: GitExit): boolean =>
  /repository '.*' not found|returned error: 404/.test(stderr);

/** Git's last words as a cause and a fix. */
export function explainGitExit(exit: GitExit, repository: string): HubError {
  const { stderr } = exit;
  const said = (/^(?:fatal|error): (.*)/m.exec(stderr)?.[1] ?? stderr.trim()).slice(-300);

  if (isMissingRepository(exit))
    return new HubError('REPO_NOT_FOUND', `There is no repository at ${repository}.`, {
      hint: 'Check the spelling, and that the repository is public.',
    });
  if (/could not read Username|Authentication failed|returned error: 40[13]/.test(stderr))
    return new HubError('REPO_NOT_FOUND', `${repository} asks for a log-in: it is private or does not exist.`, {
      hint: 'Check the spelling. For a private repository, clone it into a watched skills folder.',
    });
  if (/is this a git repository|dumb http transport/.test(stderr))
    return new HubError('REPO_NOT_FOUND', `${repository} answers, but not as a git server does.`, {
      hint: 'Paste the URL that you would give to git clone.',
    });
  if (/unable to access/.test(stderr))
    return new HubError(
      'HOST_UNREACHABLE',
      `${new URL(repository).host} could not be reached: ${said.replace(/^unable to access '.*?': /, '')}`,
      { hint: "Check the server's network. HTTPS_PROXY and GIT_SSL_CAINFO are passed on to git." },
    );
  return new HubError('GIT_FAILED', `Fetching ${repository} failed: ${said}`, { hint: 'Try again.', cause: exit });
}
