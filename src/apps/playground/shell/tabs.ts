import { OnlineView } from '../online/online-view.js';
import { PlayView } from '../play/play-view.js';
import { ReviewView } from '../review/review-view.js';
import { RobotView } from '../../../games/eenvg/playground/robot-view.js';
import { ScriptView } from '../script/script-view.js';
import type { Site } from '../site.js';
import type { View } from './view.js';

export interface Tab {
  /** Its route, and with `-view` the name of its element. */
  readonly name: string;
  readonly title: string;
  readonly Element: new () => View;
  /** Further routes that lead to it. */
  readonly routes?: readonly string[];
  /** Whether a site lists it. The default is that every site does. */
  readonly isListed?: (site: Site) => boolean;
}

const hasBuiltInGames = ({ onlyModules }: Site) => !onlyModules;

export const TABS: readonly [Tab, ...Tab[]] = [
  { name: 'play', title: 'Play', Element: PlayView },
  {
    name: 'online',
    title: 'Online',
    Element: OnlineView,
    routes: ['table'],
    isListed: (site) => site.hasTables,
  },
  { name: 'script', title: 'Script', Element: ScriptView, isListed: hasBuiltInGames },
  { name: 'robot', title: 'Robot', Element: RobotView, isListed: hasBuiltInGames },
  { name: 'review', title: 'Review', Element: ReviewView },
];

export function tabFor(route: string): Tab {
  return TABS.find(({ name, routes }) => name === route || routes?.includes(route)) ?? TABS[0];
}
