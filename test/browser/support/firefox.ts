/** Playwright drives only its own build of Firefox, so a stock one is driven by Puppeteer. */
import { launch, type Browser, type ElementHandle, type Page } from 'puppeteer-core';
import { findProgram } from './programs.js';

/** With no name looked up, none of Firefox's own services can leave the machine. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
};

export function launchFirefox(): Promise<Browser> {
  return launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox', 'firefox.exe']),
    extraPrefsFirefox: OFFLINE,
    defaultViewport: { width: 1366, height: 900 },
    timeout: 120_000,
  });
}

/** A person at the view that is in sight, who finds things by what they say. */
export class Visitor {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Waits for a match of `selector`, in the view or in its board, whose words start with `words`. */
  async find(selector: string, words = ''): Promise<ElementHandle> {
    const found = await this.page.waitForFunction(
      (css, start) => {
        const view = document.querySelector('main > :not([hidden])');
        const roots = [
          document.querySelector('header'),
          view,
          view?.querySelector('grid-board')?.shadowRoot,
        ];
        return roots
          .flatMap((root) => Array.from(root?.querySelectorAll(css) ?? []))
          .find((element) => (element.ariaLabel ?? element.textContent).trim().startsWith(start));
      },
      { polling: 100, timeout: 60_000 },
      selector,
      words,
    );
    return found as ElementHandle;
  }

  async press(...labels: string[]): Promise<void> {
    for (const label of labels)
      await (await this.find(':is(button:enabled, label, summary, a)', label)).click();
  }

  async choose(label: string, option: string): Promise<void> {
    const select = await (await this.find('label:has(select)', label)).$('select');
    await select?.select(option);
  }

  async touch(...squares: string[]): Promise<void> {
    for (const name of squares) await (await this.square(name)).click();
  }

  square(name: string): Promise<ElementHandle> {
    return this.find(`[role=gridcell]:is([aria-label="${name}"], [aria-label^="${name},"])`);
  }

  async open(paths: string[], input = 'input[type=file]'): Promise<void> {
    await ((await this.find(input)) as ElementHandle<HTMLInputElement>).uploadFile(...paths);
  }

  /** What the board's message and the view say. */
  read(): Promise<string> {
    return this.page.$eval('main > :not([hidden])', (view) => {
      const message = view.querySelector('grid-board')?.shadowRoot?.querySelector('[role=status]');
      return `${message?.textContent} ${(view as HTMLElement).innerText}`.replaceAll(/\s+/g, ' ');
    });
  }
}
