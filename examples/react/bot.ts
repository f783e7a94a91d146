import { serveBot } from 'gridwright/bots';
import { draughts, draughtsEngine } from 'gridwright/draughts';

const game = draughts();
serveBot(game, draughtsEngine(game));
