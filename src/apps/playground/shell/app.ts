import { html, LitElement } from 'lit';
import { loadDefinition } from '../games.js';
import { loadSite, type Site } from '../site.js';
import { preference, setPreference } from '../storage/stored-item.js';
import { icon } from '../widgets/icons.js';
import { droppedFiles } from './files.js';
import { currentRoute, setTitle } from './routes.js';
import type { View } from './view.js';
import { OnlineView } from '../online/online-view.js';
import { PlayView } from '../play/play-view.js';
import { ReviewView } from '../review/review-view.js';
import { RobotView } from '../../../games/eenvg/playground/robot-view.js';
import { ScriptView } from '../script/script-view.js';
import '../../../view/element/index.js';

const LOGO = new URL('../logo.svg', import.meta.url);

interface Tab {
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

const TABS: readonly [Tab, ...Tab[]] = [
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

/** The header and the tabs. A view is made when it is first shown, and then kept. */
class PlaygroundApp extends LitElement {
  readonly #views = new Map<Tab, View>();
  #tabs = tabsOf({ modules: [], hasTables: false });
  #name = 'gridwright';

  constructor() {
    super();
    window.addEventListener('hashchange', () => this.#follow());
    window.addEventListener('dragover', (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
    window.addEventListener('drop', (event) => this.#takeDrop(event));
    this.addEventListener('hand-over', ({ detail }) => this.#handOver(detail.to, detail.files));
    this.#follow();
    void this.#listTabs();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(): void {
    const shown = this.#viewOf(currentTab());
    for (const view of this.#views.values()) view.show(view === shown);
    setTitle({ page: `${currentTab().title} · ${this.#name}` });
  }

  protected override render(): unknown {
    const renderTab = (tab: Tab) =>
      html`<a href="#${tab.name}" aria-current=${tab === currentTab() ? 'page' : 'false'}>
        ${tab.title}
      </a>`;
    return html`<header>
        <h1><img src=${LOGO.href} alt="" /><span>${this.#name}</span></h1>
        <nav aria-label="Views">${this.#tabs.map(renderTab)}</nav>
        <button class="quiet" aria-label="Switch light and dark" @click=${switchTheme}>
          ${icon('theme')}
        </button>
      </header>
      <main>${this.#views.values()}</main>`;
  }

  /** If the site cannot be loaded, the view that needs it says so. */
  async #listTabs(): Promise<void> {
    const site = await loadSite().catch(() => undefined);
    if (!site) return;
    this.#tabs = tabsOf(site);
    const [only, ...others] = site.onlyModules ? site.modules : [];
    if (only && others.length === 0) {
      this.#name = await loadDefinition(only.name).then(
        ({ title }) => title,
        () => this.#name,
      );
    }
    this.requestUpdate();
  }

  #viewOf(tab: Tab): View {
    const view = this.#views.get(tab) ?? new tab.Element();
    this.#views.set(tab, view);
    return view;
  }

  #follow(): void {
    const route = currentRoute();
    const view = this.#viewOf(currentTab());
    this.requestUpdate();
    if (route.args.length > 0) void view.attemptOnceStarted(() => view.openRoute?.(route));
  }

  #handOver(to: string, files: readonly File[] | Promise<readonly File[]>): void {
    location.hash = to;
    const view = this.#viewOf(currentTab());
    void view.attemptOnceStarted(async () => view.openFiles?.(await files));
  }

  /** Files go to the view in sight. If that opens none, they are taken for records. */
  #takeDrop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const tab = currentTab();
    const to = this.#viewOf(tab).openFiles ? tab.name : 'review';
    this.#handOver(to, droppedFiles(event.dataTransfer));
  }
}

function tabsOf(site: Site): Tab[] {
  return TABS.filter(({ isListed }) => isListed?.(site) ?? true);
}

function currentTab(): Tab {
  return tabFor(currentRoute().name);
}

function restoreTheme(): void {
  const theme = preference('theme');
  if (theme === 'light' || theme === 'dark') document.documentElement.style.colorScheme = theme;
}

function switchTheme(): void {
  const preferred = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const current = document.documentElement.style.colorScheme || preferred;
  setPreference('theme', current === 'dark' ? 'light' : 'dark');
  restoreTheme();
}

function tabFor(route: string): Tab {
  return TABS.find(({ name, routes }) => name === route || routes?.includes(route)) ?? TABS[0];
}

restoreTheme();
for (const { name, Element } of TABS) customElements.define(`${name}-view`, Element);
customElements.define('playground-app', PlaygroundApp);
