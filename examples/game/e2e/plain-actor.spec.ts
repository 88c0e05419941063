import { createRequire } from 'node:module';
import { createActor, createMachine } from 'xstate';
import { expect, test } from '../../../test/support/editor-fixture.ts';

const { createWebSocketInspector } = createRequire(new URL('../../../package.json', import.meta.url))(
  '@statelyai/inspect',
);

test('any XState actor inspected to our address appears as a live chart', async ({ page, edit }) => {
  const { url } = await edit({ packs: ['examples/flocking'] });
  await page.goto(`${url}?paused`);
  const inspector = createWebSocketInspector({ url: `ws://${new URL(url).host}/inspect` });
  const door = createMachine({
    id: 'door',
    context: { label: '<b>front</b>' },
    initial: 'shut',
    states: { shut: { on: { push: 'open' } }, open: {} },
  });
  const actor = createActor(door, { inspect: inspector.inspect }).start();
  try {
    await page.getByRole('tab', { name: 'Game' }).click();
    await expect(page.getByRole('button', { name: 'State shut' })).toHaveAttribute('aria-current', 'true');
    actor.send({ type: 'push' });
    await expect(page.getByRole('button', { name: 'State open' })).toHaveAttribute('aria-current', 'true');
    await expect(page.getByRole('region', { name: 'Values in the game' })).toContainText('<b>front</b>');
  } finally {
    inspector.stop();
  }
});
