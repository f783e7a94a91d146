import { html, nothing, type TemplateResult } from 'lit';
import { messageOf } from '../../../core/error.js';
import type { JsonObject } from '../../../core/json.js';
import { askHost, type OpenTableOptions } from '../../../online/client/join.js';
import type { HostedGame } from '../../../online/client/types.js';
import type { TimeControl } from '../../../session/types.js';
import type { View } from '../shell/view.js';
import { clockField, gameField, renderOptions, type Remark } from '../table/options-form.js';
import { selectField } from '../widgets/fields.js';
import { nameField, playerName, seatField } from './parts.js';
import { hostUrl } from './tickets.js';

/** The form for a new table. */
export class NewTableForm {
  games: readonly HostedGame[] = [];
  hasList = false;
  readonly #view: View;
  #game: HostedGame | undefined;
  #values: JsonObject = {};
  #sides: readonly string[] = [];
  #remarks: readonly Remark[] = [];
  #clock: TimeControl | undefined;
  #seat = 0;
  #bots: Readonly<Record<number, string | undefined>> = {};
  #isListed = false;

  constructor(view: View) {
    this.#view = view;
  }

  async load(): Promise<void> {
    const { games, hasList } = await askHost(hostUrl(), 'games', {});
    this.games = games.filter(({ sides, options }) => sides.length > 1 || options.players);
    this.hasList = hasList;
    if (!this.#game) this.#chooseGame(this.games[0]?.name);
  }

  render(onOpen: (choices: OpenTableOptions) => void): TemplateResult {
    const game = this.#game;
    const edit =
      <Value>(change: (value: Value) => unknown) =>
      (value: Value) => {
        change(value);
        this.#view.requestUpdate();
      };
    const others = [...this.#sides.keys()].filter((seat) => seat !== this.#seat);
    const bots = others.flatMap((seat) =>
      this.#bots[seat] ? [[seat, this.#bots[seat]] as const] : [],
    );
    const canList = this.hasList && bots.length < others.length;
    const submit = (event: Event) => {
      event.preventDefault();
      onOpen({
        game: game?.name ?? '',
        name: playerName(),
        options: this.#values,
        clock: this.#clock,
        seat: this.#seat,
        bots: Object.fromEntries(bots),
        listed: canList && this.#isListed,
      });
    };
    const renderOther = (seat: number) =>
      seatField(
        this.#sides[seat] ?? '',
        game,
        this.#bots[seat],
        edit((bot) => (this.#bots = { ...this.#bots, [seat]: bot })),
      );
    const sides = this.#sides.map((title, value) => ({ value, title }));
    const list = html`<label class="check">
      <input
        type="checkbox"
        .checked=${this.#isListed}
        @change=${edit(() => (this.#isListed = !this.#isListed))}
      />
      List it, for anyone to join
    </label>`;
    return html`<form @submit=${submit}>
      <h2>New table</h2>
      ${gameField(
        this.games,
        game?.name ?? '',
        edit((name) => this.#chooseGame(name)),
      )}
      ${
        game
          ? renderOptions(
              game,
              this.#values,
              edit((values) => this.#setValues(game, values)),
              this.#remarks,
            )
          : nothing
      }
      ${selectField({ label: 'You play', options: sides, value: this.#seat, onChange: edit((seat) => this.#takeSeat(seat)) })}
      ${others.map(renderOther)}
      ${clockField(
        this.#clock,
        edit((clock) => (this.#clock = clock)),
      )}
      ${nameField()} ${canList ? list : nothing}
      <button class="primary" ?disabled=${!game}>Open a table</button>
    </form>`;
  }

  #chooseGame(name: string | undefined): void {
    this.#game = this.games.find((game) => game.name === name);
    [this.#values, this.#seat, this.#bots, this.#remarks] = [{}, 0, {}, []];
    this.#sides = this.#game?.sides ?? [];
  }

  /** Whoever had that seat gets the one that is given up. */
  #takeSeat(seat: number): void {
    this.#bots = { ...this.#bots, [this.#seat]: this.#bots[seat] };
    this.#seat = seat;
  }

  /** Only the host knows how many play with these options, or whether they go together. */
  async #setValues({ name }: HostedGame, options: JsonObject): Promise<void> {
    this.#values = options;
    const answer = await askHost(hostUrl(), 'sides', { game: name, options }).catch(messageOf);
    if (this.#values !== options) return;
    if (typeof answer === 'string')
      this.#remarks = [{ option: undefined, message: answer, isWarning: false }];
    else [this.#sides, this.#remarks] = [answer.sides, []];
    if (this.#seat >= this.#sides.length) this.#seat = 0;
    this.#view.requestUpdate();
  }
}
