import { expect, it } from 'vitest';
import { licenceOf } from './find-licences';
import { identifyLicence } from './identify-licence';

it.each([
  ['\n   Apache License\r\n   Version 2.0, January 2004', 'Apache-2.0'],
  [`GNU GENERAL PUBLIC LICENSE\nVersion 3${' word'.repeat(99)} GNU Affero General Public License version 3`, 'GPL-3.0'],
  ['Attribution-NonCommercial 4.0 International', 'CC-BY-NC-4.0'],
  ['Apache License, Version 2.0, with the "Commons Clause"', 'Commons Clause'],
  ['All rights reserved.', null],
])('knows a licence by how it opens (%#)', (text, name) => {
  expect(identifyLicence(text)).toBe(name);
});

it.each([
  ['MIT License', 'MIT License'],
  ['Complete terms in LICENSE.txt', 'Apache-2.0'],
  ['See LICENSE', 'Apache-2.0'],
  ['Proprietary. See LICENSE.txt', 'Proprietary. See LICENSE.txt'],
  ['SEE LICENSE IN LICENSE.md', 'Apache-2.0'],
  ['CC-BY-NC-4.0, see LICENSE', 'CC-BY-NC-4.0, see LICENSE'],
  ['Not for use in products without a license', 'Not for use in products without a license'],
  [null, 'Apache-2.0'],
])('takes the declared licence %j over the file, unless it only points there', (declared, name) => {
  expect(licenceOf(declared, { name: 'Apache-2.0', from: 'skill', file: 'LICENSE.txt' })?.name).toBe(name);
});
