import { contributions, type Tool } from '../session/feature.ts';
import { perSession, sessionStore } from '../session/parts.ts';
import type { Session } from '../session/session.ts';

interface View {
  /** The id of the chosen tool; the first one otherwise. */
  tool?: string;
  /** The camera keeps the selected creature in sight. */
  following: boolean;
  /** Sense ranges, references and steering are drawn for the selected creature. */
  showSenses: boolean;
}

export const useView = sessionStore<View>(() => ({ following: true, showSenses: true }));

export function chosenTool(session: Session): Tool | undefined {
  const tools = contributions(session, 'tools');
  return tools.find(({ id }) => id === useView.of(session).getState().tool) ?? tools[0];
}

export const chooseTool = (session: Session, tool: string | undefined): void => useView.of(session).setState({ tool });

const pictureOf = perSession((session) => {
  const picture = { stale: true };
  useView.of(session).subscribe(() => (picture.stale = true));
  return picture;
});

/** Has the world drawn again, though it stands still. */
export function redraw(session: Session): void {
  pictureOf(session).stale = true;
}

export function takeRedraw(session: Session): boolean {
  const picture = pictureOf(session);
  const wanted = picture.stale;
  picture.stale = false;
  return wanted;
}
