import { GitServer, Hub, ModelServer, startHub } from '@skillhub/testkit';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';

/** A name that leads to loopback. Unlike localhost, a page there is not a secure context. */
export const PLAIN_HOST = 'skillhub.test';

const FLAGS = ['--disable-gpu', '--disable-quic', `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`];

/** A browser, a git host and a model for a test file. A page error or a breach of the CSP fails the test. */
export function useConsole() {
  let browser: Browser;
  const hubs: Hub[] = [];
  const faults: string[] = [];

  const kit = {
    git: undefined as unknown as GitServer,
    model: undefined as unknown as ModelServer,

    /** A fresh server that may fetch from the git host. It is stopped after the test. */
    async hub(env: Record<string, string> = {}) {
      const hub = await startHub({ env: { SKILLHUB_GIT_HOSTS: kit.git.origin, ...env } });
      hubs.push(hub);
      return hub;
    },

    hubWithModel: () => kit.hub({ SKILLHUB_MODEL_URL: kit.model.url, SKILLHUB_MODEL_NAME: 'scripted' }),

    /** A browser of its own, not logged in. */
    async visit(url: string, options: BrowserContextOptions = {}): Promise<Page> {
      const context = await browser.newContext({
        viewport: { width: 1360, height: 860 },
        locale: 'en-US',
        reducedMotion: 'reduce',
        ...options,
      });
      context.setDefaultTimeout(15_000);
      context.on('weberror', (error) => faults.push(error.error().stack ?? ''));
      context.on('console', (message) => {
        // The browser logs every refused request, and many tests ask for a refusal.
        if (message.type() === 'error' && !/^(Failed to load resource|WebSocket connection)/.test(message.text()))
          faults.push(message.text());
      });
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', (event) =>
          console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`),
        ),
      );
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },

    /** A browser of its own, logged in. */
    async open(hub: Hub, path: string, username = 'admin'): Promise<Page> {
      const localStorage = [{ name: 'skillhub.token', value: (await hub.logIn(username)).token }];
      return kit.visit(hub.url + path, { storageState: { cookies: [], origins: [{ origin: hub.url, localStorage }] } });
    },
  };

  beforeAll(async () => {
    [kit.git, kit.model, browser] = await Promise.all([
      GitServer.start(),
      ModelServer.start(),
      chromium.launch({ executablePath: inject('chromium'), args: FLAGS }),
    ]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await Promise.all(hubs.splice(0).map((hub) => hub.stop()));
    kit.git.intercept = undefined;
    kit.model.reset();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser.close(), kit.git.stop(), kit.model.stop()]));
  return kit;
}
