import { Dices, Pause, Play, RotateCcw, StepForward } from 'lucide-react';
import { useShallow } from 'zustand/shallow';
import { IconButton } from '../../kit/button.tsx';
import { formatBadge, formatTime } from '../../kit/format.ts';
import { NumberField } from '../../kit/number-field.tsx';
import { Select } from '../../kit/select.tsx';
import { useSession, useSimulation } from '../../session/context.ts';
import type { Session } from '../../session/session.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 5, 10, 30, Infinity];
const LARGEST_SEED = 999_999_999;
const speedKey = (speed: number) => (speed === Infinity ? 'max' : String(speed));

export const togglePlay = (session: Session) =>
  session.simulation.getState().running ? session.controls.pause() : session.controls.play();

export function WorldPicker() {
  const session = useSession();
  const [worlds = [], world, seed] = useSimulation(
    useShallow((it) => [it.content?.worlds, it.world, it.seed] as const),
  );
  if (worlds.length === 0) return null;
  const options = worlds.map(({ id, label }) => ({
    value: id,
    label: worlds.some((other) => other.label === label && other.id !== id) ? id : label,
  }));
  // A scenario's own world is not among them.
  if (!worlds.some(({ id }) => id === world))
    options.unshift({ value: world ?? '', label: world?.split('/').at(-1) ?? 'No world' });
  return (
    <div className="row">
      <Select
        label="World"
        style={{ maxWidth: 150 }}
        value={world ?? ''}
        options={options}
        onChange={(id) => session.simulation.runWorld({ world: id })}
      />
      <span className="muted" aria-hidden>
        Seed
      </span>
      <NumberField
        label="Seed"
        whole
        min={0}
        max={LARGEST_SEED}
        value={seed}
        onCommit={(next) => session.simulation.runWorld({ world, seed: next })}
      />
      <IconButton
        icon={Dices}
        label="Try a random seed"
        onClick={() => session.simulation.runWorld({ world, seed: Math.floor(Math.random() * 100_000) })}
      />
    </div>
  );
}

function Clock() {
  const { tick, time, stepSeconds, frame } = useSimulation();
  return (
    <>
      <span className="numeric" role="timer" aria-label="World time" title={`Step ${tick}`} data-tick={tick}>
        {formatTime(time, stepSeconds)}
      </span>
      {frame?.badges.map(({ name, value }) => (
        <span key={name} className="chip numeric">
          {formatBadge({ name, value })}
        </span>
      ))}
    </>
  );
}

export function Transport() {
  const session = useSession();
  const [running, speed, absent] = useSimulation(useShallow((it) => [it.running, it.speed, !it.world] as const));
  return (
    <div className="row" role="group" aria-label="Playback">
      <IconButton icon={RotateCcw} label="Restart" hint="R" onClick={() => session.controls.restart()} />
      <IconButton
        variant="primary"
        icon={running ? Pause : Play}
        label={running ? 'Pause' : 'Play'}
        hint="Space"
        disabled={absent}
        onClick={() => togglePlay(session)}
      />
      <IconButton icon={StepForward} label="Step" hint="." disabled={absent} onClick={() => session.controls.step()} />
      <Select
        label="Speed"
        value={speedKey(speed)}
        options={SPEEDS.map((each) => ({ value: speedKey(each), label: each === Infinity ? 'Max' : `${each}×` }))}
        onChange={(key) => session.controls.setSpeed(key === 'max' ? Infinity : Number(key))}
      />
      <Clock />
    </div>
  );
}
