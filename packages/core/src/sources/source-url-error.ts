import { HubError } from '@skillhub/contract';

const EXAMPLE = "Paste a repository's address, such as https://github.com/owner/repo, or type owner/repo.";

export function badUrl(message: string, hint = EXAMPLE): HubError {
  return new HubError('BAD_URL', message, { hint });
}

export function credentialsInUrl(): HubError {
  return badUrl(
    'The address holds a user name, password or token.',
    'Remove everything up to the @ before the host. An address is stored and shown, so it must hold no secret: store a token in Settings, under Git hosts.',
  );
}

export function refuseControlCharacters(text: string): void {
  if (/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/u.test(text)) {
    throw badUrl('The address holds a line break or a control character.', 'Paste one address, on one line.');
  }
}

export function otherScheme(): HubError {
  return badUrl('Only http, https and SSH addresses can be read.');
}
