import { useEffect, useState, type ComponentType } from 'react';
import { Failure } from '../controls/errors';

/**
 * A component whose code is fetched when it is first shown. Unlike with `lazy`, it appears as soon
 * as it arrives: React holds a suspended component back for 300 ms.
 */
export function lazyComponent<Props extends object>(fetch: () => Promise<ComponentType<Props>>) {
  let fetched: { Component: ComponentType<Props> } | null = null;

  return function Lazy(props: Props) {
    const [outcome, setOutcome] = useState<typeof fetched | 'failed'>(fetched);
    useEffect(() => {
      if (outcome) return;
      fetch().then(
        (Component) => setOutcome((fetched = { Component })),
        () => setOutcome('failed'),
      );
    }, [outcome]);
    if (outcome === 'failed') return <Failure />;
    return outcome && <outcome.Component {...props} />;
  };
}
