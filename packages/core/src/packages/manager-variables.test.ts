import { expect, it } from 'vitest';
import { scratchFolder, writeFiles } from '@skillhub/testkit';
import { npmVariables, uvVariables } from './manager-variables';
import { withoutCredentials } from './run-manager';

it("gives the managers none of the server's other variables", () => {
  const unwanted = [
    'SKILLHUB_SECRET',
    'AWS_SECRET_ACCESS_KEY',
    'NODE_OPTIONS',
    'PYTHONPATH',
    'VIRTUAL_ENV',
    'UV_PYTHON',
  ];
  const exported = ['npm_config_prefix', 'npm_config_local_prefix', 'npm_config_cache', 'npm_lifecycle_event'];
  const server = Object.fromEntries([...unwanted, ...exported].map((name) => [name, 'leak']));
  const wanted = {
    HOME: scratchFolder(),
    https_proxy: 'a',
    'npm_config_@acme:registry': 'b',
    UV_INDEX_TEAM_PASSWORD: 'c',
  };
  const given = { ...npmVariables({ ...server, ...wanted }), ...uvVariables({ ...server, ...wanted }) };
  expect(given).toMatchObject(wanted);
  expect(Object.values(given)).not.toContain('leak');
});

it.each([
  ['', 'pip'],
  ['# index-url = "a"\nextra-index-url = ["b"]', 'pip'],
  ['[pip]\nindex-url = "a"', undefined],
  ['index = [{ url = "a", default = true }]', undefined],
])("gives uv pip's index only if it has none of its own, with the settings %j", (settings, expected) => {
  const folder = scratchFolder();
  writeFiles(folder, { 'uv.toml': settings });
  expect(uvVariables({ UV_CONFIG_FILE: `${folder}/uv.toml`, PIP_INDEX_URL: 'pip' }).UV_DEFAULT_INDEX).toBe(expected);
});

it("takes logins and queries out of URLs, and leaves a scope's @", () => {
  expect(withoutCredentials('GET https://me:p@ss@a.test/@acme/x?sig=1 via `http://token@b.test`')).toBe(
    'GET https://a.test/@acme/x via `http://b.test`',
  );
});
