import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** Starts the browser named by `CHROMIUM`, or else the one on `PATH`. */
export function launchChromium(): Promise<Browser> {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (executablePath === undefined) {
    throw new Error('These tests need Chromium. Put it on PATH, or set CHROMIUM to its path.');
  }
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
