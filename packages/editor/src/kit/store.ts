import { createStore, type StoreApi } from 'zustand';

/** A zustand store to extend with methods. */
export class Store<State> implements StoreApi<State> {
  readonly getState: StoreApi<State>['getState'];
  readonly getInitialState: StoreApi<State>['getInitialState'];
  readonly setState: StoreApi<State>['setState'];
  readonly subscribe: StoreApi<State>['subscribe'];

  constructor(initial: State) {
    const store = createStore<State>(() => initial);
    this.getState = store.getState;
    this.getInitialState = store.getInitialState;
    this.setState = store.setState;
    this.subscribe = store.subscribe;
  }
}
