/** The board as a player meets it: by the names and the words that it shows and speaks. */
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

/** The square whose spoken name starts with `name`. */
export function square(page: Page, name: string): Locator {
  return page.getByRole('gridcell', { name: new RegExp(`^${name}(,|$)`) });
}

export function spoken(page: Page, name: string): Promise<string | null> {
  return square(page, name).getAttribute('aria-label');
}

/** The names of the squares that are spoken with `words`. */
export function squaresWith(page: Page, words: string): Promise<string[]> {
  return page
    .getByRole('gridcell', { name: words })
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel?.split(',')[0] ?? ''));
}

export async function clickSquares(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await square(page, name).click();
}

export async function expectText(locator: Locator, text: string | RegExp): Promise<void> {
  await expect.poll(() => locator.innerText()).toMatch(text);
}

export function expectMessage(page: Page, text: string | RegExp): Promise<void> {
  return expectText(page.getByRole('status'), text);
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

export async function pressKeys(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

export async function centreOf(locator: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Waits until all of an element is inside the window, and inside whatever scrolls around it. */
export async function expectInSight(locator: Locator): Promise<void> {
  const shareInSight = (element: Element) =>
    new Promise<number>((resolve) => {
      new IntersectionObserver(([entry]) => resolve(entry!.intersectionRatio)).observe(element);
    });
  await expect.poll(() => locator.evaluate(shareInSight)).toBeGreaterThan(0.98);
}

export async function drag(page: Page, from: Locator, to: Locator): Promise<void> {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}
