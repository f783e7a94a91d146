/** Tells a player who is looking elsewhere that a table waits for them. */
import { html, nothing } from 'lit';
import { setTitle } from '../shell/routes.js';

type Calls = ReadonlyMap<string, { readonly alert: string; readonly title: string }>;

let lastCalls: Calls = new Map();

/** `calls` is by ticket. A new one gets a notification, unless the player can see that table. */
export function showAlerts(
  calls: Calls,
  inSight: string | undefined,
  onPick: (ticket: string) => void,
): void {
  const [first] = inSight === undefined ? calls.values() : [calls.get(inSight)];
  setTitle({ alert: first?.alert ?? '' });
  for (const [ticket, { alert, title }] of calls) {
    if (ticket !== inSight && lastCalls.get(ticket)?.alert !== alert)
      notify(alert, title, ticket, () => onPick(ticket));
  }
  lastCalls = calls;
}

export function renderNotifyButton(onAnswer: () => void): unknown {
  if (permission() !== 'default') return nothing;
  const ask = () => void Notification.requestPermission().then(onAnswer);
  return html`<button @click=${ask}>Notify me of my turn</button>`;
}

/** A page that came by plain HTTP has no notifications. */
function permission(): NotificationPermission {
  return 'Notification' in window && isSecureContext ? Notification.permission : 'denied';
}

function notify(alert: string, body: string, ticket: string, onClick: () => void): void {
  if (permission() !== 'granted') return;
  try {
    // Without its secret, since the system keeps the tag.
    const tag = ticket.slice(0, ticket.lastIndexOf('/'));
    new Notification(alert, { body, tag }).addEventListener('click', () => {
      window.focus();
      onClick();
    });
  } catch {
    // Chrome on Android takes them only from a service worker. The title still tells.
  }
}
