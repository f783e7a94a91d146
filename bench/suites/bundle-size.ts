/** What a page with no bundler downloads from dist/browser, with each file gzipped on its own. */
import { downloadSize } from '../download-size.js';
import { report, reportTarget } from '../report.js';

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

function reportAtMost(label: string, bytes: number, most: number): void {
  reportTarget(label, kilobytes(bytes), `at most ${kilobytes(most)}`, bytes <= most);
}

reportAtMost('the element alone', downloadSize('grid-board'), 20_000);
report('with playOn and the session', kilobytes(downloadSize('element')));
reportAtMost('those with draughts', downloadSize('element', 'draughts-rules'), 40_000);
report('and the general bots', kilobytes(downloadSize('element', 'draughts-rules', 'bots')));
report('with PDN and the engine instead', kilobytes(downloadSize('element', 'draughts')));
