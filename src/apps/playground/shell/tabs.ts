import { OnlineView } from '../online/online-view.js';
import { PlayView } from '../play/play-view.js';
import { ReviewView } from '../review/review-view.js';
import { RobotView } from '../../../games/eenvg/playground/robot-view.js';
import { ScriptView } from '../script/script-view.js';
import type { View } from './view.js';

export interface Tab {
  /** Its route, and with `-view` the name of its element. */
  readonly name: string;
  readonly title: string;
  readonly Element: new () => View;
  /** Further routes that lead to it. */
  readonly routes?: readonly string[];
  /** It is listed only where the server hosts tables. */
  readonly needsTables?: boolean;
}

export const TABS: readonly [Tab, ...Tab[]] = [
  { name: 'play', title: 'Play', Element: PlayView },
  { name: 'online', title: 'Online', Element: OnlineView, routes: ['table'], needsTables: true },
  { name: 'script', title: 'Script', Element: ScriptView },
  { name: 'robot', title: 'Robot', Element: RobotView },
  { name: 'review', title: 'Review', Element: ReviewView },
];

export function tabFor(route: string): Tab {
  return TABS.find(({ name, routes }) => name === route || routes?.includes(route)) ?? TABS[0];
}
