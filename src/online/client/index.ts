/** The client of `gridwright host`. It runs in a browser and in Node, and needs no game's rules. */
export { playOnline } from './board.js';
export { hostedGames, joinTable, listTables, openTable, peekAtTable } from './join.js';
export type { JoinTableOptions, OpenTableOptions, TableSummary } from './join.js';
export type { OnlineTable } from './table.js';
export type {
  Claim,
  HostedGame,
  ListedTable,
  TableAction,
  TableRecord,
  TableSetup,
  TableStatus,
} from './types.js';
