import './kit/theme.css';
import './kit/kit.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followPreferredTheme } from './kit/theme.ts';
import { contribute, type Feature } from './session/feature.ts';
import { Session } from './session/session.ts';
import { startSession } from './session/start.ts';
import { App } from './shell/app.tsx';
import { listenForShortcuts } from './shell/shortcuts.ts';
import { findServer } from './workspace/server-backend.ts';

const features = import.meta.glob<Feature>('./features/*/feature.tsx', { eager: true, import: 'feature' });

const worker = new Worker(new URL('./worker-main.ts', import.meta.url), { type: 'module' });
// A hidden page gets no animation frames, and so no updates either.
const session = new Session({ port: worker, nextFrame: (then) => requestAnimationFrame(then) });
worker.addEventListener('error', ({ message }) =>
  session.toast(`The simulation failed: ${message ?? 'no script'}`, 'error'),
);
contribute(session, Object.values(features));

followPreferredTheme();
listenForShortcuts(session);
findServer()
  .then((server) => startSession(session, server))
  .catch(session.reportError);
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App session={session} />
  </StrictMode>,
);
