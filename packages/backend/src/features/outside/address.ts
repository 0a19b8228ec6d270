import type { Subscription } from '@skillhub/contract';
import { sha256, sourceKey, sourceOfOrigin } from '@skillhub/core';
import type { Address } from './outside.entities';

export function describeAddress(address: Address): Pick<Subscription, 'kind' | 'title' | 'url'> {
  const url = address.kind === 'git' ? address.repository : address.base;
  const { host, pathname } = new URL(url);
  const title =
    address.kind === 'git'
      ? pathname.slice(1).replace(/\.git$/, '') + (address.skill ? `@${address.skill}` : '')
      : host + pathname.replace(/\/$/, '');
  return { kind: address.kind, title, url };
}

export const repositoryKey = (url: string): string => sourceKey({ source: sourceOfOrigin(new URL(url).origin), url });

export function keyOfAddress(address: Address): string {
  if (address.kind === 'well-known') return sha256(address.base);
  const { repository, version, branch, ref, refAndPath = [], path, skill } = address;
  const place = [version ?? branch ?? ref, ...refAndPath, path].filter(Boolean).join('/');
  return sha256(JSON.stringify([repositoryKey(repository), place, skill]));
}
