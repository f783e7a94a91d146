import { chromium, type Browser } from 'playwright-core';
import { findProgram } from './programs.js';

/** The shell comes first: a whole browser spends as long on each window as a test does on its page. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chrome.exe',
];

export function launchChromium(): Promise<Browser> {
  const executablePath = findProgram('CHROMIUM', NAMES);
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
