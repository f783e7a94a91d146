/** What a page with no bundler downloads from dist/browser, with each file gzipped on its own. */
import { downloadSize, withEngine } from '../download-size.js';
import { report } from '../report.js';

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

report('the element alone', kilobytes(downloadSize('grid-board')));
report('with playOn and the session', kilobytes(downloadSize('element')));
report('those with the rules of draughts', kilobytes(downloadSize('element', 'draughts-rules')));
report('and the general bots', kilobytes(downloadSize('element', 'draughts-rules', 'bots')));
report('with PDN instead', kilobytes(downloadSize('element', 'draughts')));
for (const family of ['english', 'russian', 'international']) {
  const engine = downloadSize(...withEngine(family)) - downloadSize('draughts');
  report(`then the engine, for ${family}`, kilobytes(engine));
}
report('the element at an online table', kilobytes(downloadSize('grid-board', 'online')));
