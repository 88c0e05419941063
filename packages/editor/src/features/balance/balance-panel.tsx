import { Tabs } from '../../kit/tabs.tsx';
import { useSession, useSimulation } from '../../session/context.ts';
import type { Session } from '../../session/session.ts';
import { useQuery } from '../../session/use-query.ts';
import { SUGGESTIONS, type FormProps } from './form-parts.tsx';
import { newForm, setForm, useForms } from './form-store.ts';
import { useJobs } from './jobs.ts';
import { balanceOf } from './open-run.ts';
import { SweepForm } from './sweep-form.tsx';
import { SweepResult } from './sweep-result.tsx';
import { TuningForm } from './tuning-form.tsx';
import { TuningResult } from './tuning-result.tsx';
import './balance.css';

const MODES = [
  { id: 'sweep', title: 'Sweep' },
  { id: 'tune', title: 'Tune' },
];

function setMode(session: Session, mode: string): void {
  useForms.of(session).setState({ mode });
  useJobs.of(session).setState({ mistake: undefined });
}

export function BalancePanel() {
  const session = useSession();
  const world = useSimulation((state) => state.world);
  const content = useSimulation((state) => state.content);
  const stepSeconds = useSimulation((state) => state.stepSeconds);
  const { mode, forms } = useForms();
  const offers = useQuery(() => (world === undefined ? undefined : balanceOf(session).offers(world)), [world, content]);
  if (world === undefined || !offers) return <p className="empty">Choose a world to sweep or tune it.</p>;
  const form = forms.get(world) ?? newForm(stepSeconds);
  const props: FormProps = { world, form, offers, change: (part) => setForm(session, world, { ...form, ...part }) };
  return (
    <div className="balance">
      <div className="balance-form">
        <Tabs label="Way to balance" tabs={MODES} value={mode} onChange={(mode) => setMode(session, mode)}>
          {mode === 'sweep' ? <SweepForm {...props} /> : <TuningForm {...props} />}
        </Tabs>
        <datalist id={SUGGESTIONS}>
          {offers.measures.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      </div>
      <section className="balance-result" aria-label="Result">
        {mode === 'sweep' ? <SweepResult /> : <TuningResult />}
      </section>
    </div>
  );
}
