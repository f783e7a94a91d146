import { html, LitElement } from 'lit';
import '../../element/index.js';
import { PlayView } from '../play/play-view.js';
import { ReviewView } from '../review/review-view.js';
import { RobotView } from '../robot/robot-view.js';
import { ScriptView } from '../script/script-view.js';
import { icon } from '../widgets/icons.js';
import type { View } from './view.js';

const LOGO = new URL('../logo.svg', import.meta.url);
const TABS = [
  { name: 'play', title: 'Play', Element: PlayView },
  { name: 'script', title: 'Script', Element: ScriptView },
  { name: 'robot', title: 'Robot', Element: RobotView },
  { name: 'review', title: 'Review', Element: ReviewView },
] as const;

type Tab = (typeof TABS)[number];

/** The header and the tabs. A view is made when it is first shown, and then kept. */
class PlaygroundApp extends LitElement {
  readonly #views = new Map<Tab, View>();

  constructor() {
    super();
    window.addEventListener('hashchange', () => this.requestUpdate());
    window.addEventListener('dragover', (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
    window.addEventListener('drop', (event) => this.#takeDrop(event));
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(): void {
    const shown = this.#viewOf(currentTab());
    for (const view of this.#views.values()) view.hidden = view !== shown;
    document.title = `${currentTab().title} · gridwright`;
  }

  protected override render(): unknown {
    const renderTab = (tab: Tab) =>
      html`<a href="#${tab.name}" aria-current=${tab === currentTab() ? 'page' : 'false'}>
        ${tab.title}
      </a>`;
    return html`<header>
        <h1><img src=${LOGO.href} alt="" />gridwright</h1>
        <nav aria-label="Views">${TABS.map(renderTab)}</nav>
        <button class="quiet" aria-label="Switch light and dark" @click=${switchTheme}>
          ${icon('theme')}
        </button>
      </header>
      <main>${this.#views.values()}</main>`;
  }

  #viewOf(tab: Tab): View {
    const view = this.#views.get(tab) ?? new tab.Element();
    this.#views.set(tab, view);
    return view;
  }

  /** Files go to the view in sight. Play opens none, so there they are taken for records. */
  #takeDrop(event: DragEvent): void {
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (files.length === 0) return;
    event.preventDefault();
    if (!this.#viewOf(currentTab()).openFiles) location.hash = 'review';
    const view = this.#viewOf(currentTab());
    void view.attempt(() => view.openFiles?.(files));
  }
}

function currentTab(): Tab {
  return TABS.find(({ name }) => location.hash === `#${name}`) ?? TABS[0];
}

function switchTheme(): void {
  const { style } = document.documentElement;
  const preferred = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  style.colorScheme = (style.colorScheme || preferred) === 'dark' ? 'light' : 'dark';
}

for (const { name, Element } of TABS) customElements.define(`${name}-view`, Element);
customElements.define('playground-app', PlaygroundApp);
