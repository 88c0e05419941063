import { Popover } from 'radix-ui';
import { use, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { HeldTextContext, useHeldText } from '../kit/held-text.ts';

interface Props {
  label: string;
  value: string;
  /** In the window. */
  over: DOMRect;
  /** Returns the reason if the text is refused. */
  onCommit: (text: string) => Promise<string | undefined>;
  onClose: () => void;
}

/** A field over a part of the chart. Enter, Save or leaving it commits; Escape does not. Refused text stays, with the reason. */
export function InlineField({ label, value, over, onCommit, onClose }: Props) {
  const [text, setText] = useState(value);
  const [problem, setProblem] = useState<string>();
  const held = use(HeldTextContext)!;
  const underway = useRef<Promise<string | undefined>>(undefined);
  const send = async (): Promise<string | undefined> => {
    if (underway.current) return underway.current;
    const refusal = text.trim() === value ? undefined : await (underway.current = held.follow(onCommit(text.trim())));
    underway.current = undefined;
    if (refusal) setProblem(refusal);
    else onClose();
    return refusal;
  };
  useHeldText(text.trim() !== value, send);
  const commit = (event: { preventDefault(): void }) => {
    event.preventDefault();
    void send();
  };
  return createPortal(
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Anchor
        className="chart-anchor"
        style={{ left: over.left + over.width / 2, top: over.top + over.height / 2 - 18 }}
      />
      <Popover.Content
        className="chart-inline"
        aria-label={`Edit: ${label}`}
        collisionPadding={8}
        onPointerDownOutside={problem ? undefined : commit}
        onFocusOutside={(event) => event.preventDefault()}
        onCloseAutoFocus={(event) => event.preventDefault()}
      >
        <input
          className="input"
          aria-label={label}
          aria-invalid={problem !== undefined}
          placeholder={label}
          value={text}
          size={Math.min(60, Math.max(18, text.length + 2))}
          spellCheck={false}
          onChange={(event) => {
            setText(event.target.value);
            setProblem(undefined);
          }}
          onKeyDown={(event) => event.key === 'Enter' && !event.nativeEvent.isComposing && commit(event)}
        />
        {problem && <p role="alert">{problem}</p>}
      </Popover.Content>
    </Popover.Root>,
    document.body,
  );
}
