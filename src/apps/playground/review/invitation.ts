import { html, type TemplateResult } from 'lit';
import { fileButton } from '../widgets/fields.js';

/** The first part of two games that our own bots played. */
const SAMPLES = [
  {
    title: 'A draughts game',
    file: 'sample.pdn',
    text: `[Black "Club bot"]
[White "Casual bot"]
[GameType "21"]

1. 11-15 24-19 2. 15x24 28x19 3. 8-11 22-18 4. 9-14 18x9 5. 5x14 25-22 6. 11-15 23-18
7. 14x23 27x11 {Two men in one move.} 8. 7x23 {And two in reply.} 26x19 9. 10-14 19-15
10. 4-8 29-25 11. 3-7 22-17 12. 7-10 17-13 13. 10x19 {Black is a man ahead.} 25-22
14. 6-9 13x6 15. 1x10 32-27 16. 8-11 22-17 17. 11-15 17-13 18. 2-6 27-23 19. 19x26 31x22
20. 15-18 22x15 21. 10x19 30-26 *
`,
  },
  {
    title: 'A crossword game',
    file: 'sample.gcg',
    text: `#player1 Club_bot Club bot
#player2 Casual_bot Casual bot
>Club_bot: AAEENOO 8H AEON +8 8
>Casual_bot: CIIORTZ J6 TR.OZ +36 36
>Club_bot: ABEKOOW K10 AWOKE +35 43
>Casual_bot: CCDIITW L12 WIT +30 66
>Club_bot: BDEFGOV M11 DEF +40 83
>Casual_bot: CCDGIOT 14H DOC..IC +44 110
>Club_bot: BEGIOUV 15D VOUGE +48 131
>Casual_bot: EGIORTT N8 TIGER +20 130
>Club_bot: BEFIMNX O5 MIXEN +50 181
>Casual_bot: AGLNOST L3 ALONGST +74 204
#note All seven tiles, for 50 more.
>Club_bot: BFILQSU N4 SUQ +67 248
>Casual_bot: AAAEHRY K1 RAYAH +39 243
>Club_bot: ABFILPT M1 FAP +32 280
>Casual_bot: ?AEINRU 1D UNwARIE. +74 317
#note The W is a blank.
>Club_bot: BILLOTT 1M .IB +24 304
>Casual_bot: AADEINS 9B NAIADES +62 379
`,
  },
] as const;

export function renderInvitation(
  open: (files: readonly File[]) => void,
  setUp: () => void,
): TemplateResult {
  const renderSample = ({ title, file, text }: (typeof SAMPLES)[number]) =>
    html`<button @click=${() => open([new File([text], file)])}>${title}</button>`;
  return html`<section class="invitation">
    <h2>Drop a game record here</h2>
    <p>
      One game or thousands, or a saved match. Every move is checked and set beside the best ones,
      and you can try your own. The file stays on this computer.
    </p>
    <div class="row">
      ${fileButton('Open a record', open)}
      <button @click=${setUp}>Paste or set up</button>
    </div>
    <p class="aside">Or try one of ours:</p>
    <div class="row">${SAMPLES.map(renderSample)}</div>
  </section>`;
}
