import type { RuleReport } from '@ethogram/tools/debug';
import { SourceLink, TermView } from './term-view.tsx';

const TONES: Partial<Record<RuleReport['outcome'], string>> = {
  fired: 'tone-success',
  ran: 'tone-success',
  holding: 'tone-accent',
  blocked: 'tone-danger',
  faulted: 'tone-danger',
  outranked: 'tone-warning',
};

export const leadsOn = ({ targets, rules }: RuleReport): boolean => targets.length > 0 || rules.some(leadsOn);

export function RuleView({ rule }: { rule: RuleReport }) {
  const { name, outcome, reason, guard, outrankedBy, rules, at } = rule;
  const ran = outcome === 'ran' || outcome === 'fired';
  const clauses = !guard ? [] : guard.kind === 'all' ? guard.parts : [guard];
  const inner = ran ? rules : rules.filter(leadsOn);
  return (
    <div className="why-rule" role="group" aria-label={`Rule ${name}`}>
      <div className="why-head">
        <span className={`chip ${TONES[outcome] ?? ''}`}>{outcome}</span>
        <strong title={rule.state ? `In ${rule.state}` : 'In any state'}>{name}</strong>
        <SourceLink at={at} />
      </div>
      {outrankedBy ? (
        <p>
          <SourceLink at={outrankedBy.at}>{reason}</SourceLink>
        </p>
      ) : (
        !ran && outcome !== 'blocked' && <p className="muted">{reason}</p>
      )}
      {clauses.map((clause, i) => (
        <TermView key={i} term={clause} test />
      ))}
      {inner.length > 0 && (
        <div className="why-parts">
          <Rules rules={inner} />
        </div>
      )}
    </div>
  );
}

export function Rules({ rules }: { rules: readonly RuleReport[] }) {
  return rules.map((rule) => (
    <RuleView key={`${rule.state} ${rule.trigger} ${rule.at.file} ${rule.at.offset}`} rule={rule} />
  ));
}
