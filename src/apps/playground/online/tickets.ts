/** The tickets that this browser holds, newest first. */
import { formatLink, parseLink } from '../../../online/client/links.js';
import { siteUrl } from '../site.js';
import { StoredItem } from '../storage/stored-item.js';

/** Several hosts may share an origin, each in a folder of its own. */
const item = new StoredItem(`preference.tickets:${siteUrl('./').pathname}`);

/** The address of the host, which is this page. */
export function hostUrl(): string {
  return siteUrl('./').href;
}

export function heldTickets(): string[] {
  const stored = item.read(({ data }) => data);
  return Array.isArray(stored) ? stored.filter((ticket) => typeof ticket === 'string') : [];
}

export function isTicketTo(table: string, ticket: unknown): ticket is string {
  return (
    typeof ticket === 'string' && ticket.startsWith(`${formatLink({ url: hostUrl(), table })}/`)
  );
}

export function keepTicket(ticket: string): void {
  if (parseLink(ticket).secret)
    item.write([ticket, ...heldTickets().filter((other) => other !== ticket)]);
}

export function forgetTicket(ticket: string): void {
  item.write(heldTickets().filter((other) => other !== ticket));
}

/** False if storage is full or turned off, so that the ticket lasts only as long as this tab. */
export function isStored(ticket: string): boolean {
  try {
    return localStorage.getItem(item.key)?.includes(JSON.stringify(ticket)) ?? false;
  } catch {
    return false;
  }
}
