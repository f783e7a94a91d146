import { chromium, type Browser } from 'playwright-core';
import { findProgram } from './programs.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

export function launchChromium(): Promise<Browser> {
  const executablePath = findProgram('CHROMIUM', NAMES);
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
