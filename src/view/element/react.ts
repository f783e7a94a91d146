/** Defines `<grid-board>`, and lets JSX use it. React 19 sets its properties and hears its events. */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { BoardEvents } from './events.js';
import './grid-board.js';
import type { GridBoard } from './grid-board.js';

type Properties = Partial<Pick<GridBoard, keyof typeof GridBoard.properties>>;
type Handlers = {
  [Type in keyof BoardEvents as `on${Type}`]?: (event: CustomEvent<BoardEvents[Type]>) => void;
};

type GridBoardProps = DetailedHTMLProps<HTMLAttributes<GridBoard>, GridBoard> &
  Properties &
  Handlers;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'grid-board': GridBoardProps;
    }
  }
}
