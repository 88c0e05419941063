import { ChevronLast, Download, FolderOpen, Scissors, StepBack } from 'lucide-react';
import { useState, type PointerEvent } from 'react';
import { Button, IconButton } from '../../kit/button.tsx';
import { formatValue } from '../../kit/format.ts';
import { NumberField } from '../../kit/number-field.tsx';
import { Select } from '../../kit/select.tsx';
import { useSelection, useSession, useSimulation } from '../../session/context.ts';
import { StateBand } from './bands.tsx';
import { debugOf, seek, useLive } from './client.ts';
import { cssColor, Plot } from './plot.tsx';
import { chooseRecording, exportRecording } from './recordings.ts';
import { plotsOf } from './timeline-plots.ts';
import './debug.css';

const WHOLE_RUN = 2 ** 32;
const WINDOWS = [WHOLE_RUN, 10_000, 2000, 400].map((steps) => ({
  value: String(steps),
  label: steps === WHOLE_RUN ? 'Whole run' : `${steps.toLocaleString('en')} steps`,
}));

export function TimelinePanel() {
  const session = useSession();
  const { creature, species } = useSelection();
  const tick = useSimulation((state) => state.tick);
  const running = useSimulation((state) => state.running);
  const [steps, setSteps] = useState(WHOLE_RUN);
  const [plotted, setPlotted] = useState('');
  const history = useLive(() => debugOf(session).history(creature, species, steps), [creature, species, steps]);
  if (!history) return <p className="empty">The timeline begins when a world runs.</p>;

  const { from, to, ticks, bands, inputs } = history;
  const end = Math.max(history.end, running ? tick : 0);
  const plots = plotsOf(session, history);
  const plot = plots.find(({ value }) => value === plotted) ?? plots[0]!;
  const sample = ticks.findLastIndex((each) => each <= tick);
  const shareOf = (at: number) => `${100 * Math.min(1, Math.max(0, (at - from) / Math.max(1, to - from)))}%`;
  const drag = (event: PointerEvent<HTMLElement>) => {
    const { currentTarget, target, pointerId, clientX } = event;
    const { left, width } = currentTarget.querySelector('.timeline-over')!.getBoundingClientRect();
    const starts = event.type === 'pointerdown' && event.button === 0 && target instanceof Element;
    if (starts && clientX >= left && target.closest('canvas, .debug-plot')) currentTarget.setPointerCapture(pointerId);
    if (currentTarget.hasPointerCapture(pointerId))
      void seek(session, Math.round(from + Math.min(1, Math.max(0, (clientX - left) / width)) * (to - from)));
  };

  return (
    <div className="timeline">
      <div className="debug-bar">
        <IconButton
          icon={StepBack}
          label="Step back"
          hint=","
          onClick={() => debugOf(session).stepBack().catch(session.reportError)}
        />
        <span className="muted">Step</span>
        <NumberField label="Go to step" whole min={0} max={end} value={tick} onCommit={(tick) => seek(session, tick)} />
        <span className="muted numeric">of {end.toLocaleString('en')}</span>
        <IconButton
          icon={ChevronLast}
          label="Go to the latest step"
          disabled={tick >= end}
          onClick={() => seek(session, end)}
        />
        {tick < end && (
          <>
            <Button icon={Scissors} onClick={() => debugOf(session).goOnFromHere().catch(session.reportError)}>
              Forget later steps
            </Button>
            <span className="muted truncate">Play repeats what happened. Any change starts a new history.</span>
          </>
        )}
        <span className="spacer" />
        <Select label="Steps shown" value={String(steps)} options={WINDOWS} onChange={(it) => setSteps(Number(it))} />
        <IconButton icon={Download} label="Export recording" onClick={() => exportRecording(session)} />
        <IconButton icon={FolderOpen} label="Open recording" onClick={() => chooseRecording(session)} />
      </div>
      <div className="timeline-body" onPointerDown={drag} onPointerMove={drag}>
        <input
          className="timeline-slider"
          type="range"
          aria-label="Rewind"
          min={from}
          max={to}
          value={running ? Math.min(tick, to) : tick}
          onChange={(event) => seek(session, Number(event.target.value))}
        />
        <div className="timeline-bands">
          {bands.map((band) => (
            <div key={band.creature}>
              <button
                className="link truncate"
                aria-current={band.creature === creature}
                onClick={() => session.selection.selectCreature(band.creature, band.species)}
              >
                {band.label}
              </button>
              <StateBand band={band} from={from} to={to} />
            </div>
          ))}
        </div>
        <div className="timeline-plot">
          <div className="timeline-legend">
            <Select label="Plot" value={plot.value} options={plots} onChange={setPlotted} />
            <ul aria-label="Curves" tabIndex={0}>
              {plot.curves.map(({ name, color, values }) => (
                <li key={name} className="row">
                  <i style={{ background: cssColor(color) }} />
                  <span className="truncate spacer">{name}</span>
                  <span className="numeric">{formatValue(values[sample])}</span>
                </li>
              ))}
            </ul>
          </div>
          <div>
            <Plot
              label={`Plot of ${[plot.label, ...(plot.levels ?? []).map(({ label }) => label)].join(', ')}`}
              {...{ ticks, from, to }}
              curves={plot.curves}
              levels={plot.levels}
            />
          </div>
        </div>
        <div className="timeline-over">
          <div className="timeline-future" style={{ left: shareOf(tick) }} />
          {inputs.map(({ tick: at, text }) => (
            <span key={at} className="timeline-input" style={{ left: shareOf(at) }} title={`Step ${at}: ${text}`} />
          ))}
        </div>
      </div>
    </div>
  );
}
