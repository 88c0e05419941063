import { Component, Suspense, type ReactNode } from 'react';
import { Button } from './button.tsx';
import { messageOf } from './messages.ts';

/** Waits for a lazy part, and keeps its failure from taking the page, and the unsaved edits, with it. */
export class Guarded extends Component<{ children: ReactNode }, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { failure: messageOf(error) };
  }

  override render() {
    if (this.state.failure === undefined) return <Suspense>{this.props.children}</Suspense>;
    return (
      <div className="empty" role="alert">
        <p>This part of the editor failed: {this.state.failure}</p>
        <Button onClick={() => this.setState({ failure: undefined })}>Try again</Button>
      </div>
    );
  }
}
