/** Each by words that only its text has. One that extends another comes before it. */
const TEXTS: [name: string, words: RegExp][] = [
  ['Commons Clause', /commons clause/],
  ['BUSL-1.1', /^.{0,300}business source license 1 1/],
  ['Elastic-2.0', /^.{0,300}elastic license 2 0/],
  ['PolyForm', /^.{0,300}polyform \w+ /],
  ['AGPL-3.0', /^.{0,300}gnu affero general public license version 3/],
  ['LGPL-3.0', /^.{0,300}gnu lesser general public license version 3/],
  ['LGPL-2.1', /^.{0,300}gnu lesser general public license version 2 1/],
  ['GPL-3.0', /^.{0,300}gnu general public license version 3/],
  ['GPL-2.0', /^.{0,300}gnu general public license version 2/],
  ['MPL-2.0', /^.{0,300}mozilla public license (?:version|v) 2 0/],
  ['Apache-2.0', /^.{0,300}apache license version 2 0/],
  ['CC-BY-NC-ND-4.0', /^.{0,300}attribution noncommercial noderivatives 4 0/],
  ['CC-BY-NC-SA-4.0', /^.{0,300}attribution noncommercial sharealike 4 0/],
  ['CC-BY-NC-4.0', /^.{0,300}attribution noncommercial 4 0/],
  ['CC-BY-SA-4.0', /^.{0,300}attribution sharealike 4 0/],
  ['CC-BY-4.0', /^.{0,300}attribution 4 0 international/],
  ['CC0-1.0', /^.{0,300}cc0 1 0 universal/],
  ['Unlicense', /^.{0,300}free and unencumbered software released into the public domain/],
  ['MIT-0', /^.{0,300}mit no attribution/],
  ['MIT', /^.{0,500}permission is hereby granted free of charge .{0,200}to deal in the software without restriction/],
  [
    'ISC',
    /^.{0,500}permission to use copy modify and (?:or )?distribute this software for any purpose .{0,40}provided/,
  ],
  ['BSD-3-Clause', /^.{0,500}redistribution and use in source and binary forms .{0,900}neither the name/],
  ['BSD-2-Clause', /^.{0,500}redistribution and use in source and binary forms/],
];

/** The licence that a file opens with, by its SPDX id where it has one. It does not notice terms that were added. */
export function identifyLicence(text: string): string | null {
  const words = text
    .slice(0, 20_000)
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ');
  return TEXTS.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}
