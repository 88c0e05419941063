import './kit/theme.css';
import './kit/kit.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { reportError } from './kit/toast.tsx';
import { App } from './shell/app.tsx';
import { contribute, contributions, type Feature } from './shell/feature.ts';
import { listenForShortcuts } from './shell/shortcuts.ts';
import { connectSimulation } from './simulation/connect.ts';
import { findServer } from './workspace/server-backend.ts';
import { openWorkspace } from './workspace/disk.ts';

contribute(Object.values(import.meta.glob<Feature>('./features/*/feature.tsx', { eager: true, import: 'feature' })));

async function start(): Promise<void> {
  let backend = await findServer();
  for (const open of contributions('backends')) backend ??= await open();
  await openWorkspace(backend).catch(reportError);
  // One feature that cannot start must not keep the world from running.
  for (const run of contributions('startup')) await Promise.resolve().then(run).catch(reportError);
  connectSimulation();
}

listenForShortcuts();
start().catch(reportError);
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
