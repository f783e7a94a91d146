import type { Page } from 'playwright-core';
import { button } from './board.js';
import { chooseFiles } from './playground.js';

export async function openRecord(page: Page, name: string, text: string): Promise<void> {
  await page.goto('/#review');
  await chooseFiles(page, { [name]: text });
  await page.getByRole('heading', { name }).waitFor();
}

export function moves(page: Page) {
  return page.getByRole('group', { name: 'Moves' });
}

/** The button of a move in the list. What the judge says may follow its label. */
export function move(page: Page, label: string) {
  return moves(page)
    .getByRole('button')
    .filter({ has: page.getByText(label, { exact: true }) });
}

export async function typeMove(page: Page, text: string): Promise<void> {
  await page.getByLabel('Type a move').fill(text);
  await page.keyboard.press('Enter');
}

/** Spares the machine in a test that does not need verdicts. */
export function restTheJudge(page: Page): Promise<void> {
  return button(page, 'Judge').click();
}

/** Drops a file of `text`, repeated `times`, on the page. */
export async function drop(page: Page, name: string, text: string, times = 1): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text.repeat(file.times)], file.name));
      return transfer;
    },
    { name, text, times },
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}
