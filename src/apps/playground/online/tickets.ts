/** The tickets that this browser holds, newest first. */
import { formatLink, parseLink } from '../../../online/client/links.js';
import { siteUrl } from '../site.js';
import { preference, setPreference } from '../storage/preferences.js';

/** The address of the host, which is this page. */
export function hostUrl(): string {
  return siteUrl('./').href;
}

/** Several hosts may share an origin, each in a folder of its own. */
const KEY = `tickets:${siteUrl('./').pathname}`;

export function heldTickets(): string[] {
  const stored = preference(KEY);
  return Array.isArray(stored) ? stored.filter((ticket) => typeof ticket === 'string') : [];
}

export function ticketsTo(table: string): string[] {
  return heldTickets().filter((ticket) => ticket.startsWith(formatLink({ url: hostUrl(), table })));
}

export function keepTicket(ticket: string): void {
  if (parseLink(ticket).secret)
    setPreference(KEY, [ticket, ...heldTickets().filter((other) => other !== ticket)]);
}
