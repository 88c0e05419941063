import type { ReactNode } from 'react';

export function Fold({ title, shut, children }: { title: string; shut?: boolean; children: ReactNode }) {
  return (
    <details className="section fold" open={!shut}>
      <summary className="heading">{title}</summary>
      {children}
    </details>
  );
}
