export interface TokenCredential {
  kind: 'token';
  username: string;
  token: string;
}

export interface SshCredential {
  kind: 'ssh';
  /** `user@host`, with an optional `:port`. */
  address: string;
  privateKey: string;
  /** `<type> <base64>`. Without one, the first that the host shows is given to `trust`. */
  hostKey: string;
  trust(hostKey: string): Promise<void>;
}

/** How one repository is reached. */
export interface GitRoute {
  /** `scope` is the origin and path that it was stored for. It is used nowhere else. */
  credential?: (TokenCredential | SshCredential) & { scope: string };
  /** Stands in for the repository's origin, and is never given the credential. */
  mirror?: string;
  proxy?: string;
  /** PEM certificates to trust beside the public ones. */
  ca?: string;
}

/** What one run of git is given. */
export type Transport = Pick<GitRoute, 'credential' | 'proxy' | 'ca'> & { url: string };

/** Whether the URL is the scope or lies below it. Forges ignore case, and `.git` at the end. */
export function inScope(scope: string, url: string): boolean {
  const bare = (text: string) => `${text.toLowerCase().replace(/\.git$/, '')}/`;
  return bare(url).startsWith(bare(scope));
}
