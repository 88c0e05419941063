import { Film } from 'lucide-react';
import { Button } from '../../kit/button.tsx';
import { useSession } from '../../session/context.ts';
import { debugOf } from './client.ts';
import { closeRecording, useRecording } from './recordings.ts';

export function RecordingBanner() {
  const session = useSession();
  const { opened, costly, setAside } = useRecording();
  if (costly) {
    const text = `Not opened yet: ${costly.name} needs more than the limit "${costly.budget}" allows. Replaying it may take very long, and the world cannot be stopped in the middle of a step.`;
    return (
      <section className="banner tone-warning" aria-label="Recording">
        <Film size={15} aria-hidden />
        <span className="spacer">{text}</span>
        <Button onClick={() => costly.replay()}>Replay anyway</Button>
        <Button onClick={() => useRecording.of(session).setState({ costly: undefined })}>Cancel</Button>
      </section>
    );
  }
  if (!opened) return null;
  const { name, progress, matches, corrections = [], note } = opened;
  const cause =
    corrections.length > 0 ? `, likely because it comes from an earlier release: ${corrections.join('; ')}` : '';
  const text =
    progress === undefined
      ? `Opened ${name}${setAside ? ', with its own packs' : ''}. It replays to ${matches ? 'the same hash' : `another hash than it recorded${cause}`}. ${note ?? ''}`
      : `Replaying ${name}: ${Math.floor(progress * 100)}%`;
  return (
    <section className={`banner ${matches === false ? 'tone-warning' : 'tone-accent'}`} aria-label="Recording">
      <Film size={15} aria-hidden />
      <span className="spacer truncate" title={text}>
        {text}
      </span>
      {progress !== undefined ? (
        <Button onClick={() => debugOf(session).stopReplaying()}>Stop</Button>
      ) : (
        <Button onClick={() => closeRecording(session).catch(session.reportError)}>
          {setAside ? 'Back to my packs' : 'Close'}
        </Button>
      )}
    </section>
  );
}
