import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { describe, expect, test } from 'vitest';
import { startEngine } from '../../src/node/index.js';

const PATIENCE = 20_000;
/** Names a process that it has started, and then ignores its input and polite signals. */
const STUBBORN = `trap '' INT TERM HUP; sleep 600 & echo $!; wait`;
const BUILT = new URL('../../dist/node/index.js', import.meta.url).href;
const START_STUBBORN = `import(${JSON.stringify(BUILT)}).then(({ startEngine }) => {
  setInterval(() => {}, 1000);
  return startEngine(${JSON.stringify(STUBBORN)}).nextLine(${PATIENCE});
})`;

function isRunning(pid) {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' });
  return new RegExp(`^\\s*${pid} +[^Z ]`, 'm').test(table);
}

const expectGone = (pid) => expect.poll(() => isRunning(pid), { timeout: PATIENCE }).toBe(false);

describe('an engine process', () => {
  test('answers a line at a time', async () => {
    const engine = startEngine('cat');
    engine.send('one');
    engine.send('two\r');
    expect([await engine.nextLine(PATIENCE), await engine.nextLine(PATIENCE)]).toEqual([
      'one',
      'two',
    ]);
    engine.close();
    await expect(engine.nextLine(PATIENCE)).rejects.toThrow('has been closed');
  });

  test.each([
    ['no-such-engine --fast', 'The engine "no-such-engine --fast" was not found.'],
    ['package.json', 'was not found. Install it, or give its full path.'],
    ['./package.json', 'cannot be run: permission is denied'],
    ['echo no network file >&2; exit 3', 'ended with exit code 3, saying: no network file'],
    ['kill -s SEGV $$', 'was killed by SIGSEGV'],
    ['cat /dev/zero', 'something other than lines of text'],
    ['yes | tr -d "\\n"', 'something other than lines of text'],
  ])('says what became of %s', async (command, words) => {
    const engine = startEngine(command);
    engine.send('hello');
    await expect(engine.nextLine(PATIENCE)).rejects.toMatchObject({
      code: 'engine-failed',
      message: expect.stringContaining(words),
    });
  });

  test('that babbles is out of time once none is left', async () => {
    const engine = startEngine('yes');
    expect(await engine.nextLine(PATIENCE)).toBe('y');
    await expect(engine.nextLine(0)).rejects.toThrow('did not answer in time');
  });

  test('that stalls is ended, with what it started', async () => {
    const engine = startEngine(STUBBORN);
    const pid = await engine.nextLine(PATIENCE);
    expect(isRunning(pid)).toBe(true);
    await expect(engine.nextLine(20)).rejects.toThrow('did not answer in time');
    await expectGone(pid);
  });

  test.each(['SIGINT', 'SIGKILL'] as const)('ends when its owner gets %s', async (signal) => {
    const owner = spawn(process.execPath, ['-e', `${START_STUBBORN}.then(console.log)`]);
    const pid = String(await once(owner.stdout, 'data')).trim();
    expect(isRunning(pid)).toBe(true);
    owner.kill(signal);
    await expectGone(pid);
  });

  test('ends when the thread that started it is terminated', async () => {
    const report = `(pid) => require('node:worker_threads').parentPort.postMessage(pid)`;
    const thread = new Worker(`${START_STUBBORN}.then(${report})`, { eval: true });
    const [pid] = await once(thread, 'message');
    expect(isRunning(pid)).toBe(true);
    await thread.terminate();
    await expectGone(pid);
  });
});
