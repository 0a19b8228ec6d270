import { Hub } from '@skillhub/testkit';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

type Scope = Page | Locator;

export const button = (scope: Scope, name: string) => scope.getByRole('button', { name, exact: true });
export const link = (scope: Scope, name: string) => scope.getByRole('link', { name, exact: true });
export const field = (scope: Scope, label: string) => scope.getByRole('textbox', { name: label, exact: true });
export const tick = (scope: Scope, name: string) => scope.getByRole('checkbox', { name, exact: true });
export const tab = (scope: Scope, name: string) => scope.getByRole('tab', { name });
export const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
/** The one on top. */
export const dialog = (page: Page) => page.getByRole('dialog').last();

/** Both keep looking until what they expect is so. */
export const textOf = (locator: Locator) => expect.poll(async () => (await locator.allInnerTexts()).join('\n'));
export const cardNames = (page: Page) => expect.poll(() => page.locator('article h2').allInnerTexts());

export async function logIn(page: Page, username = 'admin', password = Hub.PASSWORD) {
  await field(page, 'User name').fill(username);
  await field(page, 'Password').fill(password);
  await page.keyboard.press('Enter');
}

export async function choose(page: Page, label: string, option: string) {
  await page.getByRole('combobox', { name: label, exact: true }).press('Enter');
  await page.getByRole('option', { name: option, exact: true }).click();
}

/** In the open install dialog. */
export async function findSkills(page: Page, url: string) {
  await field(page, 'Repository address').fill(url);
  await button(page, 'Find skills').click();
}

export async function say(page: Page, message: string) {
  await field(page, 'Message').fill(message);
  await button(page, 'Send').click();
}

export const group = (scope: Scope, name: string) => scope.getByRole('group', { name, exact: true });
/** The lines that the diffs in view add and remove. */
export const addedLines = (scope: Scope) => textOf(scope.locator('.cm-changedLine'));
export const removedLines = (scope: Scope) => textOf(scope.locator('.cm-deletedLine'));

/** Replaces all the text in the code editor for a file. */
export async function retype(page: Page, path: string, text: string) {
  await field(page.locator('.code'), path).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}
